"""Money and experience: the two counts that every sheet has, unless its game has them already.

A meter, a tracker or a stat with the name is the one that is used.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from bot.engine import names
from bot.engine.model import MAX_NUMBER
from bot.engine.options import Option, Options
from bot.engine.sheet import Sheet
from bot.engine.value_types import Text, Whole
from bot.engine.widgets import Meter

if TYPE_CHECKING:
    from bot.engine.system import System


@dataclass(frozen=True, slots=True)
class Holding:
    """Money, or experience. `field` is where a sheet keeps it, if its game does not."""

    name: str
    field: str
    help: str
    aliases: tuple[str, ...] = ()


MONEY = Holding("Money", "money_held", "What it has to spend, which takes no slot")
XP = Holding("XP", "xp_earned", "The experience that it has earned", ("experience",))
FIELDS = (MONEY.field, XP.field)


class _Currency(Text):
    examples = (MONEY.name, "Gold", "Caps", "Credits")

    def __init__(self) -> None:
        super().__init__(24)
        self.range = "a word or two, such as Gold or Bottle Caps"

    def read(self, text: str) -> str:
        text = super().read(text)
        if not re.fullmatch(r"[^\W\d_]+(?: [^\W\d_]+)?", text):
            raise ValueError(text)
        return names.capitalised(text)


CURRENCY = Option("currency", _Currency(), "What money is called", default=MONEY.name)


def label(game: System[Any], holding: Holding) -> str:
    """What the campaign calls it."""
    return str(game.rules.get(CURRENCY.key, MONEY.name)) if holding is MONEY else holding.name


def spellings(game: System[Any], holding: Holding) -> tuple[str, ...]:
    """Its folded names, the campaign's own first."""
    words = (label(game, holding), holding.name, *holding.aliases)
    return tuple(dict.fromkeys(map(names.fold, words)))


def called(game: System[Any], typed: str) -> Holding | None:
    return next((h for h in (MONEY, XP) if names.fold(typed) in spellings(game, h)), None)


def supplied(game: System[Any]) -> dict[Holding, tuple[str, ...]]:
    """Give the holdings that a game does not declare itself, with their spellings."""
    own, values = Options("stat", game.stats), set(map(names.fold, game.values))
    spelled = {holding: spellings(game, holding) for holding in (MONEY, XP)}
    return {
        holding: words
        for holding, words in spelled.items()
        if not any(own.named(word) or word in values for word in words)
    }


def options(game: System[Any]) -> Iterator[Option]:
    """Yield the keys of `stats` that set the holdings which the engine keeps."""
    for holding, words in game.supplied.items():
        key = holding.name.lower()
        aliases = tuple(word for word in words if word != key)
        yield Option(key, Whole(0, MAX_NUMBER), holding.help, aliases, field=holding.field)


@lru_cache(maxsize=1_024)
def _meter(name: str, value: int) -> Meter:
    return Meter(name, value, pinned=False)


@lru_cache(maxsize=1_024)
def _folded(typed: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(names.fold, typed))


def meters(game: System[Any], sheet: Sheet, others: Sequence[Meter]) -> list[Meter]:
    """Make a meter for each holding that none of a sheet's `others` stands in for."""
    taken = _folded(tuple([meter.name for meter in others]))
    return [
        _meter(label(game, holding), getattr(sheet, holding.field))
        for holding, words in game.supplied.items()
        if taken.isdisjoint(words)
    ]


def meter(game: System[Any], sheet: Sheet, holding: Holding) -> Meter | None:
    """The meter that holds it on a sheet, whoever supplies that."""
    known = {names.fold(each.name): each for each in game.all_meters(sheet)}
    words = spellings(game, holding)
    keys = (names.fold(option.key) for option in map(game.stat_options.named, words) if option)
    return next((known[word] for word in (*words, *keys) if word in known), None)


def field_of(game: System[Any], sheet: Sheet, name: str) -> str:
    """The field that a name stands for; empty if it is no holding that the engine keeps."""
    for holding, words in game.supplied.items():
        if names.fold(name) in words:
            own = [m.name for m in game.meters(sheet)] + [t.name for t in sheet.trackers]
            return holding.field * all(names.fold(each) not in words for each in own)
    return ""


def stat(game: System[Any], holding: Holding) -> Option | None:
    """The game's own stat for it, where that is a plain number."""
    found = map(game.stat_options.named, spellings(game, holding))
    plain = (o for o in found if o and isinstance(o.kind, Whole) and not o.derived)
    return next((option for option in plain if option.field not in FIELDS), None)


def amount(game: System[Any], sheet: Sheet, holding: Holding) -> int:
    """Give how much of a holding a sheet has, wherever that is kept."""
    if found := meter(game, sheet, holding):
        return found.value
    option = stat(game, holding)
    return max(0, option.of(sheet) or 0) if option else 0


def read(game: System[Any], sheet: Sheet, holding: Holding) -> int:
    """As `amount`, for a formula. It asks for no meter of a game whose meters may be formulas."""
    if game.values and not sheet.trackers:
        return int(getattr(sheet, holding.field))
    return amount(game, sheet, holding)


def stranded(game: System[Any], sheet: Sheet) -> list[Holding]:
    """List the holdings whose count is out of reach, now that something has their name."""
    held = (holding for holding in (MONEY, XP) if getattr(sheet, holding.field))
    return [holding for holding in held if not field_of(game, sheet, holding.name)]
