"""The names that a sentence may use: a game's own, and those on some of its sheets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from bot.engine import names
from bot.engine.abilities import scope
from bot.engine.abilities.sentences import named
from bot.engine.holdings import MONEY
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet

if TYPE_CHECKING:
    from bot.engine.system import System

Kind = Literal[
    "condition", "trait", "check", "meter", "weapon", "table", "rest", "damage type", "stat",
    "modifier", "difficulty", "value",
]  # fmt: skip
Holder = Literal["sheet", "item", "condition"]
Known = dict[Kind, Mapping[str, str]]


@dataclass(frozen=True)
class Vocabulary:
    """The names that a sentence may use. `known` has each kind's, by their folded spellings.

    A `lenient` one takes any name, as reading what is already stored must. Without `prying`, no
    formula may read another sheet's numbers. `holder` is what the sentence is written on.
    """

    game: System[Any]
    known: Mapping[Kind, Mapping[str, str]]
    lenient: bool = False
    prying: bool = True
    holder: Holder = "sheet"
    ruling: bool = False  # it is for a game's own rule, which may be given a `margin`

    def shown(self, kind: Kind) -> list[str]:
        return list(dict.fromkeys(self.known[kind].values()))

    def longest(self, kind: Kind) -> int:
        return max(map(len, self.known[kind]), default=0)

    def plus(self, kind: Kind, more: Iterable[str]) -> Vocabulary:
        return replace(self, known={**self.known, kind: {**_spelled(more), **self.known[kind]}})

    def with_definitions(self) -> Vocabulary:
        """With the conditions, weapons and tables of one campaign's game."""
        game = self.game
        weapons = (name for name, item in game.gear.items() if item.use == "weapon")
        defined: Known = {
            "condition": _spelled(game.known_conditions),
            "weapon": {**self.known["weapon"], **_spelled(weapons)},
            "table": _spelled(name for name, t in game.known_tables.items() if not t.hidden),
        }
        if len(spelled := game.supplied.get(MONEY, ())) > 1:
            for kind in ("meter", "value"):  # stored as Money, which outlasts the next renaming
                defined[kind] = {**self.known[kind], **dict.fromkeys(spelled, MONEY.name)}
        return replace(self, known={**self.known, **defined})

    def with_sheets(self, sheets: Iterable[Sheet]) -> Vocabulary:
        """With the skills, trackers and weapons that these sheets have."""
        game, known = self.game, {kind: dict(found) for kind, found in self.known.items()}
        for sheet in sheets:
            meters = [meter.name for meter in game.all_meters(sheet.but(fighting=True))]
            found: dict[Kind, dict[str, str]] = {
                "check": _traits(game.traits(sheet)),
                "meter": _spelled(meters),
                "weapon": _spelled(game.weapons(sheet)),
                "value": _spelled([*meters, *scope.members(game, sheet)]),
            }
            if game.open_sheets:
                found["trait"] = found["check"]
            for kind, spellings in found.items():
                known[kind] = spellings | known[kind]
        return replace(self, known=known)


def _spelled(found: Iterable[str]) -> dict[str, str]:
    return {names.fold(name): name for name in found}


def _traits(traits: Mapping[str, str]) -> dict[str, str]:
    return {names.fold(s): t if named(t) == t else s for s, t in traits.items()}


def of(game: System[Any]) -> Vocabulary:
    """What any sheet of a game has, whatever its campaign defines."""
    blanks = game.language.blanks
    shipped = (*blanks, *game.ready.values())
    checks = _traits({s: t for sheet in shipped for s, t in game.traits(sheet).items()})
    anyones = {}
    for spelling, trait in checks.items():
        with suppress(Refusal):
            game.trait(blanks[0], trait)
            anyones[spelling] = trait
    stats = {names.fold(s): o.key for o in game.stats for s in (o.key, *o.aliases) if "." not in s}
    numbers = {spelling: key for spelling, key in stats.items() if scope.is_number(game, key)}
    modifiers = (o for o in game.modifiers if o.key[0].isalpha())
    known: Known = {
        "trait": anyones,
        "check": _spelled(game.kinds_of_check) | checks,
        "meter": _spelled(game.passing_meters),
        "weapon": {},
        "rest": _spelled(game.rests),
        "damage type": _spelled(game.damage_types)
        | {names.fold(alias): kind for alias, kind in game.damage_aliases.items()},
        "stat": numbers,
        "modifier": {names.fold(s): o.key for o in modifiers for s in (o.key, *o.aliases)},
        "difficulty": _spelled(game.difficulties),
        "value": _spelled(game.values) | numbers | checks,
    }
    return Vocabulary(game, known).with_sheets(blanks)
