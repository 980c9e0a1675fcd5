"""Reads the lasting effects: modifiers, stats, resistances, speeds and what cannot be done."""

from collections.abc import Callable, Iterator
from typing import Literal, TypeVar

from bot.engine import names
from bot.engine.abilities import amounts, boosts
from bot.engine.abilities.cursor import Cursor, Stuck
from bot.engine.abilities.sentences import (
    ALL,
    VERBS,
    Amount,
    Boost,
    Cannot,
    Effect,
    Fails,
    Flies,
    Guard,
    Modifier,
    Scope,
    Speed,
    named,
)
from bot.engine.model import Refusal
from bot.engine.options import BONUS, BONUS_DICE, Option
from bot.engine.results import Doing
from bot.engine.value_types import Flag, Whole

T = TypeVar("T")

_AND = r",?~(?:and|or|nor)|[,/]"
_ROLLS = r"(?:checks?|rolls?|tests?|saves|save(?![^;\n]*\sends))"
_SAVES = r"sav(?:es|ing throws?)"
_SAVING = "saving"  # the kind of check that a save is, in a game that tells them apart
_DOINGS: dict[Doing, str] = {
    "acting": r"act|(?:take )?actions?",
    "reacting": r"react|(?:take |use )?reactions?",
    "moving": "move",
    "attacking": r"(?:make )?attacks?(?! with)",
}
_GUARDS: dict[Literal["resist", "immune to", "vulnerable to"], str] = {
    "resist": r"resists?|(?:is )?resistan(?:t|ces?)(?: to)?",
    "immune to": r"(?:is )?immun(?:e|ity)(?: to)?",
    "vulnerable to": r"(?:is )?(?:vulnerab(?:le|ility)|weak(?:ness)?)(?: to)?",
}


def read(cursor: Cursor) -> list[Effect]:
    """The effects that are next: several for a list such as `resist fire and cold`, or none."""
    start = cursor.skip()
    for reader in (_guards, _cannot, _fails, _speed, _signed, _named_modifier, _stat_first):
        if found := reader(cursor):
            return found
        cursor.at = start
    return []


def _listed(cursor: Cursor, first: T | None, another: Callable[[Cursor], T | None]) -> list[T]:
    if first is None:
        raise Stuck
    found = [first]
    while True:
        start = cursor.at
        if not (cursor.take(_AND) and (more := another(cursor)) and _ends(cursor)):
            cursor.at = start
            return found
        found.append(more)


def _ends(cursor: Cursor) -> bool:
    return cursor.sees(rf"$|[;.\n(]|{_AND}|for|until|save|while|if")


def _guards(cursor: Cursor) -> list[Effect]:
    how = next((how for how, pattern in _GUARDS.items() if cursor.take(pattern, how)), None)
    if how is None:
        return []

    def kind(cursor: Cursor) -> Effect | None:
        start = cursor.skip()
        if (found := cursor.known("damage type")) and (cursor.take("damage") or _ends(cursor)):
            return Guard(how, found)
        cursor.at = start
        if cursor.take(r"all(?: damage)?") and _ends(cursor):
            return Guard(how, ALL)
        cursor.at = start
        if (
            how == "immune to"
            and cursor.take("(?:being\\b)?")
            and (found := cursor.known("condition"))
        ):
            listed = named(found) == found and _ends(cursor)
            return Guard(how, found, condition=True) if listed else None
        return None

    start = cursor.skip()
    if (first := kind(cursor)) or how != "immune to":
        return _listed(cursor, first, kind)
    cursor.at = start
    return [Guard(how, cursor.required("condition"), condition=True)]


def _cannot(cursor: Cursor) -> list[Effect]:
    def doing(cursor: Cursor) -> Doing | None:
        return next((d for d, verb in VERBS.items() if cursor.take(_DOINGS[d], verb)), None)

    if not cursor.take(r"can(?:not|'?t| not)", *(f"cannot {verb}" for verb in VERBS.values())):
        return []
    return [Cannot(each) for each in _listed(cursor, doing(cursor), doing)]


def _fails(cursor: Cursor) -> list[Effect]:
    if not cursor.take(r"(?:automatically |auto-?)?fails?(?: all)?", "fails"):
        return []
    traits = [cursor.name("check", "{} checks")]
    while traits[-1] and cursor.take(_AND):
        traits.append(cursor.name("check", "{} checks"))
    if not all(traits):
        raise Stuck
    listed = [trait for trait in traits if trait]
    if listed[-1].endswith(" save") or cursor.take("saving throws?"):
        cursor.take("checks?")
        return [Fails(_save_of(cursor, trait)) for trait in listed]
    cursor.need(_ROLLS, "checks")
    return [Fails(trait) for trait in listed]


def _save_of(cursor: Cursor, trait: str) -> str:
    """A trait's own save, where the game has one."""
    return cursor.words.known["check"].get(names.fold(f"{trait} save"), trait)


def _speed(cursor: Cursor) -> list[Effect]:
    if cursor.take(r"(?:moves at )?half speed|speed (?:is )?halved", "half speed"):
        return [Speed()]
    if cursor.take(r"flies|flying|(?:can )?fly", "flies"):
        return [Flies()] if _ends(cursor) else []
    if cursor.take(r"speed(?: is|~=)?(?=~[\d{])", f"speed {2 * cursor.game.square}"):
        return [Speed(amounts.distance(cursor, least=0))]
    return []


def _signed(cursor: Cursor) -> list[Effect]:
    """`+1`, `-1D on attacks`, `+2 STR` or `+1 boon`."""
    game, start = cursor.game, cursor.skip()
    keys = game.condition_options.by_key
    units = ["D"] * (BONUS_DICE in keys) + [""] * (BONUS in keys)
    sign = cursor.take("[-+]", *(f"{sign}1{unit}" for unit in units for sign in "+-"))
    if sign is None:
        return []
    amount = sign[0][-1] + amounts.needed(amounts.number(cursor, "1"))
    unit: Literal["", "D"] = "D" if cursor.take(r"d6?|dice|die") else ""
    if not unit and cursor.take(r"d\d+"):
        raise cursor.mistake(start, "A modifier is a number. For more dice: on hit: 1d4 damage")
    if unit and cursor.take(r"[-+]\d+"):
        raise cursor.mistake(
            start, "Write the dice and the rest apart: +1D on checks; +1 on checks"
        )
    if not unit and cursor.take("pips?") and BONUS not in keys:
        raise cursor.mistake(start, "This game has no pips. Write +1D.")

    cursor.take(r"bonus|penalty")
    after = cursor.at
    if not cursor.sees(rf"(?:to )?(?:damage|harm|\w+ {_ROLLS})(?![-\w])"):
        cursor.take("to")
        if (stat := cursor.known("stat")) and not cursor.sees(_ROLLS):
            return [_boost(cursor, start, Boost(stat, amount, unit))]
        cursor.at = after
        with cursor.quietly():
            key = cursor.known("modifier")
        if key:
            return _scoped(cursor, start, game.roll_options().by_key[key], amount)
    cursor.at = after
    return [_bonus(cursor, start, amount, unit, *scope) for scope in _scopes(cursor, bare=True)]


def _stat_first(cursor: Cursor) -> list[Effect]:
    """`STR +2`, as stats are edited."""
    start = cursor.skip()
    with cursor.quietly():
        if (stat := cursor.known("stat")) and (sign := cursor.take("[-+]")):
            amount = sign[0][-1] + amounts.needed(amounts.number(cursor))
            unit: Literal["", "D"] = "D" if cursor.take("d6?") else ""
            return [_boost(cursor, start, Boost(stat, amount, unit))]
    return []


def _boost(cursor: Cursor, start: int, boost: Boost) -> Boost:
    if not cursor.words.lenient and (fault := boosts.unfit(cursor.game, boost.stat, boost.unit)):
        raise cursor.mistake(start, fault)
    return boost


def _bonus(
    cursor: Cursor, start: int, amount: Amount, unit: str, scope: Scope, trait: str
) -> Modifier:
    """Make the modifier for a bare `+1` or `+1D`. In a game of pools, a number alone is dice."""
    game = cursor.game
    offered = {"": BONUS, "D": BONUS_DICE}
    offered = {u: key for u, key in offered.items() if key in game.condition_options.by_key}
    keys = game.damage_bonuses if scope == "on damage" else offered
    unit = unit if unit in keys else "D"
    if unit not in keys:
        cure = "Write a plain number, such as +1." if keys else "Try on hit: 1 damage"
        raise cursor.mistake(start, f"This game has no such modifier. {cure}")
    if option := game.condition_options.by_key.get(keys[unit]):
        _require_range(cursor, start, option, amount)
    return Modifier(keys[unit], amount, f"#{unit}", scope, trait)


def _named_modifier(cursor: Cursor) -> list[Effect]:
    """`boon`, `2 banes`, `initiative=-2` or `cover against it`."""
    start = cursor.skip()
    cursor.take(r"ha(?:s|ve)|gets?|gains?")
    amount = amounts.number(cursor)
    cursor.expect(_lasting_modifiers(cursor), "modifier")
    with cursor.quietly():
        key = cursor.known("modifier")
    if key is None or (key in cursor.game.damage_bonuses.values() and not cursor.sees("=")):
        return []
    if amount is None and cursor.take("="):
        sign = cursor.take("[-+]")
        amount = (sign[0] if sign else "") + amounts.needed(amounts.number(cursor, "1"))
    if not (_ends(cursor) or cursor.sees("on|to|against")):
        return []
    option = cursor.game.roll_options().by_key[key]
    meant = option.lasting or isinstance(option.kind, Flag) or not _ends(cursor)
    return _scoped(cursor, start, option, amount) if meant else []


def _lasting_modifiers(cursor: Cursor) -> Iterator[str]:
    """The names of those that `_scoped` takes as they stand."""
    for option in cursor.game.modifiers:
        named = option.key[0].isalpha() and option.key not in cursor.game.damage_bonuses.values()
        counted = option.lasting and isinstance(option.kind, Whole) and option.kind.low >= 0
        if named and (counted or isinstance(option.kind, Flag)):
            yield option.key


def _scoped(cursor: Cursor, start: int, option: Option, amount: Amount | None) -> list[Effect]:
    """Read what one of the game's named modifiers counts for, and make its effects."""
    game, key = cursor.game, option.key
    if isinstance(option.kind, Flag) and amount is None:
        scopes = _scopes(cursor)
        if option.lasting and all(scope != "on damage" for scope, _ in scopes):
            return [Modifier(key, "", key, *scope) for scope in scopes]
        if any(scope in ("on checks", "on damage") for scope, _ in scopes):
            raise cursor.mistake(start, f"{key} goes “on attacks” or “against it”.")
        return [Modifier(key, "", key, scope or "on attacks") for scope, _ in scopes]
    if not option.lasting or not isinstance(option.kind, Whole):
        raise cursor.mistake(start, f"{key} is chosen for each roll, and cannot last.")
    amount = amount or "1"
    signed = amount if amount[0] in "+-" else f"+{amount}"
    _require_range(cursor, start, option, amount)
    if units := [unit for unit, bonus in game.damage_bonuses.items() if bonus == key]:
        cursor.take(r"(?:on|to) (?:attacks?|damage)")
        return [Modifier(key, signed, f"#{units[0]}", "on damage")]
    scopes = _scopes(cursor)
    if any(scope == "on damage" for scope, _ in scopes):
        raise cursor.mistake(start, f"{key} does not go on damage. Write a number, such as +1.")
    if option.kind.low < 0:
        return [Modifier(key, signed, f"{key}=#", *scope) for scope in scopes]
    amount, one = amount.lstrip("+"), key.removesuffix("s")
    form = f"# {one if amount == '1' and one in option.aliases else key}"
    return [Modifier(key, amount, form, *scope) for scope in scopes]


def _require_range(cursor: Cursor, start: int, option: Option, amount: Amount) -> None:
    try:
        option.read(amount if "{" not in amount else f"{amount[0] * (amount[0] == '-')}1")
    except Refusal:
        name = "That modifier" if option.key in (BONUS, BONUS_DICE) else option.key
        raise cursor.mistake(start, f"{name} takes {option.kind.range}.") from None


def _scopes(cursor: Cursor, bare: bool = False) -> list[tuple[Scope, str]]:
    """What a modifier counts for; with nothing said, every roll."""
    start = cursor.skip()
    if cursor.take(
        r"(?:(?:on|to) (?:attacks?|attack rolls?) )?against (?:it|them|him|her|you|me|self)"
        r"|to be hit",
        "against it",
    ):
        return [("against it", "")]
    if not cursor.take(r"(?:on|to)(?: all)?", "on attacks", "on checks", "on damage"):
        return [(bare and _scope(cursor)) or _unscoped(cursor, start)]
    scopes = _listed(cursor, _scope(cursor), _scope)
    if cursor.sees(r"(?<=saves)|(?<=saves\s)"):  # `on STR and DEX saves`
        return [(scope, trait and _save_of(cursor, trait)) for scope, trait in scopes]
    return scopes


def _unscoped(cursor: Cursor, start: int) -> tuple[Scope, str]:
    cursor.at = start
    return "", ""


def _scope(cursor: Cursor) -> tuple[Scope, str] | None:
    if cursor.take(r"attack rolls?|attacks?|hit", "attacks"):
        return "on attacks", ""
    if cursor.take(r"damage rolls?|damage|harm", "damage"):
        return "on damage", ""
    if cursor.take(r"checks?|tests?", "checks"):
        return "on checks", ""
    if cursor.take("rolls?"):
        return "", ""
    if _SAVING in cursor.words.known["check"] and cursor.take(_SAVES):
        return "on checks", _SAVING
    trait = cursor.name("check", "{} checks")
    if trait and cursor.take("saving throws?"):
        return "on checks", _save_of(cursor, trait)
    if trait and (
        cursor.take(_ROLLS, "checks") or names.fold(trait) in cursor.words.known["check"]
    ):
        return "on checks", trait
    return None
