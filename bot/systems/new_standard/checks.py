"""Checks: 3d6 at or under a skill, with the first die as the Critical Die."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from bot.sdk import BONUS, Face, Odds, Part, Play, Refusal, Save, Values, Verdict, names, sum_of
from bot.systems.new_standard.sheet import LINKED, WILL, Hero

CRITICAL = 6
CRITICAL_MARK = "★"

_THROWS = list(product(range(1, 7), repeat=3))
_TOTALS = {total: ways / 216 for total, ways in sorted(Counter(map(sum, _THROWS)).items())}


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Task:
    """A skill as it stands for one roll."""

    skill: str
    unmodified: int
    parts: Sequence[Part]

    @property
    def number(self) -> int:
        return self.unmodified + sum_of(self.parts)

    def __str__(self) -> str:
        changes = "".join(f", {part}" for part in self.parts if part.amount)
        if not changes:
            return f"{self.skill} {self.number}-"
        return f"{self.number}- ({self.skill} {self.unmodified}{changes})"


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Check:
    success: bool
    critical_die: int
    margin: int = 0  # by which the roll was under the skill

    @property
    def verdict(self) -> str:
        critical = self.critical_die == CRITICAL
        return "critical " * critical + ("success" if self.success else "failure")


def task(
    play: Play[Hero], sheet: Hero, trait: str, modifiers: Values, parts: Sequence[Part] = ()
) -> Task:
    """Work out the number to roll under.

    A stat stands for its linked skill. The worst wound counts against every skill.
    """
    skill = LINKED.get(trait, trait)
    wound = [Part(f"{sheet.wound.title()} wound", sheet.penalty)] if sheet.wound != "none" else []
    if "background" in modifiers:
        parts = [*parts, _background(play, sheet, modifiers["background"])]
    return Task(skill, sheet.number(skill), [*wound, *parts, *play.parts(sheet, modifiers, BONUS)])


def _background(play: Play[Hero], sheet: Hero, typed: str) -> Part:
    """Give what a background adds to a check that it bears on, which is a house rule."""
    if not (bonus := play.rules["background-bonus"]):
        raise Refusal(
            "Backgrounds add nothing in this campaign. "
            "A GM can change that: /campaign rule name:background-bonus value:2"
        )
    held = [each.strip() for each in re.split(r"[,;\n]", sheet.backgrounds) if each.strip()]
    if not held:
        raise Refusal(f"{sheet.name} has no background. The stat backgrounds=Police would add one.")
    spellings = {re.sub(r"(?i)^the ", "", each): each for each in held} | {e: e for e in held}
    return Part(names.find(typed, spellings, "background"), bonus)


def roll(
    play: Play[Hero], sheet: Hero, title: str, attempt: Task, against: Hero | None = None
) -> Check:
    """Roll a task. `against` is whoever set its difficulty, which may be their secret."""
    dice = play.dice(sheet)
    critical_die, second, third = dice.roll(6), dice.roll(6), dice.roll(6)
    total = critical_die + second + third
    margin = attempt.number - total
    result = Check(margin >= 0, critical_die, margin)
    if play.narrating:
        faces = [Face(critical_die, mark=CRITICAL_MARK), Face(second), Face(third)]
        play.rolled(
            sheet,
            title,
            "3d6",
            faces,
            (),
            total,
            target=str(attempt),
            verdict=result.verdict,
            against=against,
        )
    return result


def limited_win(critical_die: int, defenders: int) -> bool:
    """Tell whether an attacker wins when both succeed, by the higher Critical Die.

    House rule: a tie goes to the defender.
    """
    return critical_die > defenders


def _asked(
    play: Play[Hero], sheet: Hero, trait: str, difficulty: int | None, modifiers: Values
) -> Task:
    return task(play, sheet, trait, modifiers, [Part("difficulty", -(difficulty or 0))])


def check(
    play: Play[Hero],
    sheet: Hero,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: tuple[Hero, str] | None,
) -> Verdict:
    attempt = _asked(play, sheet, trait, difficulty, modifiers)
    ours = roll(play, sheet, "Check", attempt)
    critical = ours.critical_die == CRITICAL
    if against is None:
        play.lead(f"{sheet.name}'s {attempt.skill} check: {ours.verdict}.", sheet)
        if difficulty:
            play.note(f"In this game a difficulty is taken off the skill: {-difficulty:+}.", sheet)
        return Verdict(ours.success, ours.margin, critical)

    other = against[0]
    theirs = roll(play, other, "Opposing", task(play, other, against[1], {}))
    won = ours.success
    if ours.success and theirs.success:
        won = limited_win(ours.critical_die, theirs.critical_die)
        outcome = "limited success" if won else f"failure, and a limited win for {other.name}"
    elif ours.success:
        outcome = ours.verdict
    else:
        outcome = f"{ours.verdict}, and {other.name if theirs.success else 'nobody'} wins"
    heading = f"{sheet.name}'s {attempt.skill} check against {other.name}"
    play.lead(f"{heading}: {outcome}.", sheet, other)
    limited = won and theirs.success
    return Verdict(won, ours.margin, critical, "limited success" * limited)


def save(play: Play[Hero], sheet: Hero, save: Save, source: Hero, modifiers: Values) -> Verdict:
    """Roll a save. Will resists mental effects, so a WI save owes nothing to Persuasion."""
    trait = WILL if save.trait == "WI" else save.trait
    attempt = _asked(play, sheet, trait, save.difficulty, modifiers)
    result = roll(play, sheet, f"{save.name} save", attempt, against=source)
    return Verdict(result.success, result.margin, result.critical_die == CRITICAL)


@lru_cache(maxsize=256)
def successes(number: int) -> dict[int, float]:
    """For each face of the Critical Die, the chance of rolling it and succeeding."""
    ways = Counter(throw[0] for throw in _THROWS if sum(throw) <= number)
    return {face: ways[face] / 216 for face in range(1, 7)}


@lru_cache(maxsize=256)
def chance(number: int) -> float:
    return sum(sum(throw) <= number for throw in _THROWS) / 216


def outdone(critical_die: int, number: int) -> float:
    """The chance that a defender succeeds, and still loses to this Critical Die."""
    return sum([p for face, p in successes(number).items() if limited_win(critical_die, face)])


def odds(
    play: Play[Hero],
    sheet: Hero,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: tuple[Hero, str] | None,
) -> Odds:
    number = _asked(play, sheet, trait, difficulty, modifiers).number
    success, critical = chance(number), successes(number)[CRITICAL]
    others = {"Critical success": critical, "Critical failure": 1 / 6 - critical}
    notes = []
    if against:
        theirs = task(play, against[0], against[1], {}).number
        unopposed = 1 - chance(theirs)
        limited = sum(p * outdone(face, theirs) for face, p in successes(number).items())
        others["Critical success"] = critical * unopposed
        others |= {"Limited success": limited, "Both fail": (1 - success) * unopposed}
        success = success * unopposed + limited
        notes.append("Success includes a limited one. The chart is of the first side's roll.")
    return Odds(success, _TOTALS, target=number, roll_under=True, others=others, notes=notes)
