"""Checks: a die code's total, against a difficulty or someone else's roll."""

from bot.sdk import Odds, Play, Refusal, Values, Verdict, saves
from bot.systems.d6 import chances, effort, hardships, pools, simultaneous, skills
from bot.systems.d6.pools import Pool
from bot.systems.d6.sheet import Creature
from bot.systems.d6.tables import book_of

DIFFICULTY = 10
DIFFICULTIES = {
    "very easy": 5,
    "easy": 10,
    "moderate": 15,
    "difficult": 20,
    "very difficult": 25,
    "heroic": 30,
}
_ATTACKS_ONLY = ("called", "cover", "elevation", "range", "damage", "type")

Opponent = tuple[Creature, str] | None


def pool(play: Play[Creature], sheet: Creature, trait: str, modifiers: Values) -> Pool:
    rating = skills.rating(book_of(play), sheet, trait)
    return skills.pool(play, sheet, rating, modifiers, effort.counted(sheet, modifiers))


def save_pool(play: Play[Creature], sheet: Creature, save: saves.Save, modifiers: Values) -> Pool:
    """Make the pool for a save.

    House rule: as against damage, nothing hinders a save against one's own wounds.
    """
    if hardships.against_wounds(book_of(play), save):
        return Pool(skills.rating(book_of(play), sheet, save.trait).code)
    return pool(play, simultaneous.as_it_was(sheet), save.trait, modifiers)


def _effort(
    play: Play[Creature], sheet: Creature, trait: str, modifiers: Values
) -> saves.Save | None:
    if not play.rules["effort-checks"]:
        return None
    involves = skills.rating(book_of(play), sheet, trait).involves.union(modifiers.get("tag", ()))
    return hardships.effort(play, simultaneous.as_it_acts(sheet), involves)


def _terms(
    play: Play[Creature],
    sheet: Creature,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Opponent,
) -> tuple[Pool, int]:
    if stray := next((key for key in _ATTACKS_ONLY if key in modifiers), None):
        raise Refusal(f"{stray} is for attacks. Leave it out, or give a modifier such as -1D.")
    if difficulty is None:
        difficulty = modifiers.get("difficulty")
    if against and difficulty is not None:
        raise Refusal("In an opposed check the other roll is the difficulty. Leave it out.")
    ours = pool(play, simultaneous.as_it_acts(sheet), trait, modifiers)
    return ours, play.rules["check-difficulty"] if difficulty is None else difficulty


def _theirs(play: Play[Creature], against: tuple[Creature, str]) -> Pool:
    return pool(play, simultaneous.as_it_acts(against[0]), against[1], {})


def check(
    play: Play[Creature],
    sheet: Creature,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Opponent,
) -> Verdict:
    ours, number = _terms(play, sheet, trait, difficulty, modifiers, against)
    if not (ours.failing or hardships.manages(play, sheet, _effort(play, sheet, trait, modifiers))):
        play.lead(f"{sheet.name}'s {trait} check: failure, in too much pain.", sheet)
        return Verdict(False)
    thrown, other = pools.throw(play, sheet, ours), against[0] if against else None
    answer = pools.throw(play, against[0], _theirs(play, against)) if against else None
    success = thrown.beats(answer) if answer else thrown.meets(number)
    outcome = "success" if success else "failure"
    target = str(answer.total) if answer else f"difficulty {number}"
    pools.report(play, sheet, f"{trait} check", thrown, outcome, target, other)
    if against and answer:
        pools.report(play, against[0], f"{against[1]} check", answer)
    versus = f" against {other.name}" if other else ""
    verdict = outcome if sheet.secret else thrown.verdict(outcome)
    play.lead(f"{sheet.name}'s {trait} check{versus}: {verdict}.", sheet, other or sheet)
    band = thrown.verdict(outcome)
    return Verdict(success, thrown.total - (answer.total if answer else number), band=band)


def odds(
    play: Play[Creature],
    sheet: Creature,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Opponent,
) -> Odds:
    ours, number = _terms(play, sheet, trait, difficulty, modifiers, against)
    if ours.failing:
        return Odds(0, {0: 1}, notes=[f"It fails unrolled: {ours.failing}."])
    wild_die = play.rules["wild-die"]
    totals, notes, others = chances.totals(ours.code, wild_die), [f"Rolls {ours.code}."], {}
    if wild_die != "off":
        notes.append(
            f"The Wild Die is rolled again at most {pools.MOST_REROLLS} times, as in play."
        )
        others = {"Complication": 1 / 6, "Wild Die explodes": 1 / 6}
    able = 1.0
    if first := _effort(play, sheet, trait, modifiers):
        code, needed = save_pool(play, sheet, first, {}).code, first.difficulty or 0
        able = chances.to_meet(code, needed, wild_die) if code.dice > 0 else 0
        notes.append(f"Success counts the {first.trait} save that comes first: {able:.0%}.")
    if against is None:
        success = able * chances.to_meet(ours.code, number, wild_die)
        return Odds(success, totals, target=number, others=others, notes=notes)
    theirs = _theirs(play, against)
    if theirs.failing:
        notes.append(f"{against[0].name} fails unrolled: {theirs.failing}.")
        return Odds(able, totals, others=others, notes=notes)
    margins = chances.margins(totals, chances.totals(theirs.code, wild_die))
    return Odds(
        able * chances.at_least(margins, 0), margins, "Margin", 0, others=others, notes=notes
    )
