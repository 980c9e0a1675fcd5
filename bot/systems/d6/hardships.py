"""Hands the engine the sentences in the game's data for injuries, wound levels and dying."""

from dataclasses import replace
from string import Template
from typing import NamedTuple

from bot.sdk import (
    MAX_NUMBER,
    OURS,
    Condition,
    ConditionRule,
    Play,
    Values,
    conditions,
    names,
    saves,
)
from bot.systems.d6 import levels
from bot.systems.d6.sheet import Creature, Injury
from bot.systems.d6.tables import D6Book, Effort, book_of

DYING, _PAIN = "dying", "Pain"

Innate = tuple[tuple[str, str], ...]


class Pace(NamedTuple):
    percent: int
    most: int


def _filled(text: str, rules: Values) -> str:
    """Put the campaign's numbers into a sentence from the game's data."""
    return Template(text).substitute(
        check=f"{{dealt + {rules['injury-difficulty']}}}",
        deep=rules["deep-wound"],
        grave=rules["grave-wound"],
        bleeds=f"bleeding for {names.counted(rules['bleeding-rounds'], 'round')}",
        fever=rules["infection-wounds"],
        agony=rules["effort-difficulty"] + rules["effort-step"],
        care=rules["care-difficulty"],
        critical=rules["care-difficulty"] + rules["care-step"],
        decline=rules["dying-wounds"],
    )


def ailments(book: D6Book, rules: Values) -> dict[str, ConditionRule]:
    """Make the conditions that injuries bring.

    One whose house rule is off does nothing, since a table may use the word as its own.
    """
    found = {}
    for name, ailment in book.ailments.items():
        does = _filled(ailment.does, rules)
        rule = ConditionRule(f"{OURS * (not ailment.theirs)} {does}".strip(), does=does)
        if ailment.switch and not rules[ailment.switch]:
            rule = replace(rule, help=f"Only with {ailment.switch} on: {rule.help}", does="")
        found[name] = rule
    return found


def innate(book: D6Book, rules: Values, level: int) -> Innate:
    """The sentences that everyone at a wound level bears."""
    held = book.hardships_at(level) if level < levels.INCAPACITATED else []
    acting = next((h.acting for h in held if h.acting and rules["effort-checks"]), "")
    return ((_PAIN, _filled(acting, rules)),) if acting else ()


def pace(book: D6Book, rules: Values, level: int) -> Pace | None:
    """What a wound level leaves of Move. As a sentence it would halve a simulation's speed."""
    slowing = next((h.pace for h in book.hardships_at(level) if h.pace), None)
    if not (slowing and rules["wounds-slow"]):
        return None
    return Pace(rules.get(slowing.percent, 100), rules.get(slowing.most, MAX_NUMBER))


def against_wounds(book: D6Book, save: saves.Save) -> bool:
    """Whether a save is one that these rules call for."""
    return save.name == _PAIN or save.name in book.injuries or save.name.lower() in book.ailments


def checked(book: D6Book, rules: Values, injury: Injury) -> bool:
    """Whether the bot rolls the check that an injury calls for."""
    return bool(rules["injury-checks"]) and injury.name in book.injuries


def injured(play: Play[Creature], sheet: Creature, injury: Injury, wounds: int) -> None:
    """Set off the check that a wound at one location calls for."""
    if checked(book_of(play), play.rules, injury):
        does = _filled(book_of(play).injuries[injury.name], play.rules)
        play.game.set_off(play, sheet, injury.name, f"when harmed: {does}", wounds)


def sink(play: Play[Creature], sheet: Creature) -> None:
    """Have a character who is wounded to Near Death or worse be dying, as befits its level."""
    held = book_of(play).hardships_at(sheet.level)
    if does := next((h.dying for h in held if h.dying), ""):
        dying = Condition(name=DYING, does=_filled(does, play.rules))
        if dying not in sheet.conditions:
            conditions.put_on(play, sheet, dying)


def effort(
    play: Play[Creature], sheet: Creature, involves: frozenset[str] = frozenset(), attack: str = ""
) -> saves.Save | None:
    """The save that a check, or a melee or ranged `attack`, must wait for: the worst level's."""
    if not play.rules["effort-checks"] or sheet.level >= levels.INCAPACITATED:
        return None
    for hardship in book_of(play).hardships_at(sheet.level):
        if attack and hardship.acting:
            return None
        if (due := hardship.effort) and _calls_for(due, involves, attack):
            harder = due.steps * play.rules["effort-step"]
            return saves.Save(_PAIN, due.save, play.rules["effort-difficulty"] + harder)
    return None


def _calls_for(due: Effort, involves: frozenset[str], attack: str) -> bool:
    return due.attacks == attack if attack else due.covers(involves)


def manages(play: Play[Creature], sheet: Creature, save: saves.Save | None) -> bool:
    """Roll any save from `effort`."""
    return save is None or bool(saves.roll(play, sheet, save, sheet, {}))
