"""Checks: an attribute and any skill, against a difficulty or the other side's passive."""

import re
from collections.abc import Sequence

from bot.sdk import Odds, Part, Play, Pool, Refusal, System, Values, Verdict, names
from bot.systems.blackout import points, pools
from bot.systems.blackout.ranks import ATTRIBUTES, SPELLINGS, Attribute, Score
from bot.systems.blackout.sheet import MOST_DICE, Combatant, among

Against = tuple[Combatant, str] | None

# House rule: the attribute that a skill goes with when the check names none.
USUAL: dict[str, Attribute] = {
    "melee": "STR",
    "athletics": "STR",
    "guns": "DEX",
    "stealth": "DEX",
    "piloting": "DEX",
    "survival": "END",
    "hacking": "INT",
    "mechanics": "INT",
    "medicine": "INT",
    "perception": "INS",
    "persuasion": "CHA",
}
_PLAIN = {spelling: ATTRIBUTES[attribute].title() for spelling, attribute in SPELLINGS.items()}
_JOINT = " + "


def _name(attribute: Attribute, skill: str = "") -> str:
    return _JOINT.join(filter(None, (ATTRIBUTES[attribute].title(), skill)))


def proficient(sheet: Combatant, rules: Values) -> list[str]:
    """The skills that its proficiencies add dice to."""
    return _skills(sheet, sheet.proficiencies) if rules["proficiency-dice"] else []


def knacks(game: System[Combatant], sheet: Combatant) -> list[str]:
    """The skills that matter to a sheet with no dice in them: by a proficiency, or an ability."""
    found = proficient(sheet, game.rules)
    for effects in game.language.of(sheet).effects.values():
        found += (getattr(borne.effect, "trait", "") for borne in effects)
    return _skills(sheet, found) if found else []


def _skills(sheet: Combatant, found: Sequence[str]) -> list[str]:
    """Those that are no attribute, each under its usual spelling."""
    usual = {skill: skill for skill in (*sheet.skills, *USUAL)}
    skills = (name for name in found if name and not names.lookup(name, SPELLINGS))
    return [names.lookup(name, usual) or name for name in skills]


def traits(sheet: Combatant, knacks: Sequence[str] = ()) -> dict[str, str]:
    found = dict(_PLAIN)
    for skill in (*sheet.skills, *knacks):
        if usual := names.lookup(skill, USUAL):
            found[skill] = _name(usual, skill)
        else:
            found |= {f"{skill}{_JOINT}{a}": _name(a, skill) for a in ATTRIBUTES}
    return found


def trait(sheet: Combatant, typed: str, knacks: Sequence[str] = ()) -> str:
    """Read a typed trait: `DEX`, `guns`, or the two in either order.

    An NPC's skills are baked in, so for one the attribute stands alone.
    """
    words = re.sub(r"[+()]", " ", typed).split()
    skills = {names.fold(skill): skill for skill in (*USUAL, *knacks, *sheet.skills)}
    if len(words) > 1 and not names.lookup(typed, skills):
        for word, others in ((words[0], words[1:]), (words[-1], words[:-1])):
            if attribute := names.lookup(word, SPELLINGS):
                skill = " ".join(others)
                if sheet.npc and not sheet.skills and not among(skill, tuple(knacks)):
                    return _name(attribute)
                return _name(attribute, names.find(skill, skills, "skill"))
    known = names.find(typed, {**skills, **_PLAIN}, "trait")
    if known not in skills.values():
        return known
    if usual := names.lookup(known, USUAL):
        return _name(usual, known if sheet.skill(known) or among(known, tuple(knacks)) else "")
    raise Refusal(f"Name the attribute that goes with {known}, such as INT + {known}.")


def _split(trait: str) -> tuple[Attribute, str]:
    attribute, _, skill = trait.partition(_JOINT)
    return SPELLINGS[attribute.lower()], skill


def score(sheet: Combatant, trait: str) -> Score:
    attribute, skill = _split(trait)
    alone, trained = sheet.score(attribute), sheet.skill(skill)
    both = Score.of(alone.dice + trained)
    return Score(both.dice, max(both.passive, alone.passive)) if trained else alone


def _pool(play: Play[Combatant], sheet: Combatant, trait: str, modifiers: Values) -> Pool:
    attribute, skill = _split(trait)
    parts = [Part(skill, sheet.skill(skill), "D")]
    spellings, proficient = (skill, attribute, ATTRIBUTES[attribute]), sheet.proficiencies
    if proficient and any(among(name, proficient) for name in spellings):
        parts.append(Part("proficiency", play.rules["proficiency-dice"], "D"))
    return pools.gathered(play, sheet, sheet.score(attribute).dice, modifiers, *parts)


def _needed(play: Play[Combatant], difficulty: int | None, against: Against) -> int:
    if difficulty is None:
        return score(*against).passive if against else int(play.rules["check-difficulty"])
    if against:
        raise Refusal(f"{against[0].name}'s passive is the difficulty. Leave that option out.")
    if difficulty < 1:
        raise Refusal("The difficulty is how many successes it takes. Give 1 or more.")
    return difficulty


def check(
    play: Play[Combatant],
    sheet: Combatant,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Against,
) -> Verdict:
    needed, other = _needed(play, difficulty, against), against[0] if against else None
    sheet = points.spend_stamina(play, sheet, modifiers, on_a_pool=True)
    pool = _pool(play, sheet, trait, modifiers)
    margin = pools.roll(play, sheet, f"{trait} check", pool, needed, other) - needed
    won = Verdict(margin >= 0 and pool.size > 0, margin)
    versus = f" against {other.name}" if other else ""
    play.lead(f"{sheet.name}'s {trait} check{versus}: {won.band}.", sheet, other or sheet)
    return won


def odds(
    play: Play[Combatant],
    sheet: Combatant,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Against,
) -> Odds:
    needed, pool = _needed(play, difficulty, against), _pool(play, sheet, trait, modifiers)
    totals, size = pools.chances(play, pool), pool.size
    enough = sum([chance for successes, chance in totals.items() if successes >= needed], 0.0)
    notes = [f"{size}d6 ({pool.sums}), succeeding on {play.rules['success-face']} or more."]
    notes += [f"A pool is at most {MOST_DICE} dice."] * (size == MOST_DICE)
    return Odds(min(1.0, enough) if size else 0.0, totals, "Successes", needed, notes=notes)
