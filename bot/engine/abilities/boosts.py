"""Keeps a sheet's stats raised or lowered by what lasts on it, and puts them back afterwards.

The sheet holds the changed number, so every rule and every view sees it. A stat stops at the
game's limit, and `Boosted.given` is what it really got.
"""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from bot.engine import edits
from bot.engine.abilities import lasting
from bot.engine.abilities.sentences import Boost
from bot.engine.model import Refusal
from bot.engine.sheet import Boosted, Sheet

if TYPE_CHECKING:
    from bot.engine.system import System

S = TypeVar("S", bound=Sheet)

_MOST = 999


def _stepped(game: System[Any], sheet: S, stat: str, unit: str, amount: int) -> tuple[S, int]:
    """The sheet with as much of a step as the game allows, and how much that is."""
    sign, best, low, high = 1 if amount > 0 else -1, (sheet, 0), 1, min(abs(amount), _MOST)
    size = high
    while low <= high:
        try:
            typed = f"{stat} {'+' if sign > 0 else '-'}= {size}{unit}"
            best, low = (edits.edited(game, sheet, typed), sign * size), size + 1
        except Refusal:
            high = size - 1
        size = (low + high) // 2
    return best


def unfit(game: System[Any], stat: str, unit: str) -> str:
    """Why a stat cannot be raised for a while; empty if it can."""
    for blank in game.language.blanks:
        raised, given = _stepped(game, blank, stat, unit, 1)
        if given:
            for old, new in zip(game.meters(blank), game.meters(raised), strict=False):
                if old.value != new.value and old.maximum == new.maximum:
                    return f"{old.name} changes in play. Write “gain 1 {old.name}”, with a trigger."
            return ""
    example = f"+1{'D' * (not unit)} {stat}"
    return f"{stat} cannot be changed in that way. Try “{example}”, or “+1 on checks”."


def without(game: System[Any], sheet: S) -> S:
    """Give a sheet its own stats back, taking off every boost."""
    for boost in reversed(sheet.boosts):
        if boost.derived:
            with suppress(Refusal):
                sheet = edits.edited(game, sheet, f"{boost.stat}=auto")
        elif boost.given and boost.stat in game.stat_options.by_key:
            sheet = _stepped(game, sheet, boost.stat, boost.unit, -boost.given)[0]
    return sheet.but(boosts=()) if sheet.boosts else sheet


def _derived(game: System[Any], sheet: S, stat: str) -> bool:
    """Whether a stat follows from others, as it must again once it is put back."""
    with suppress(Refusal):
        if game.stat_options.by_key[stat].derived:
            return bool(edits.edited(game, sheet, f"{stat}=auto") == sheet)
    return False


def brought_up_to_date(game: System[Any], sheet: S) -> S:
    """The sheet with the stats that its lasting effects give it now; itself if it has them."""
    standing = game.as_it_stands(sheet)
    borne = game.language.of(standing).effects.get(Boost, ())
    if not (borne or sheet.boosts):
        return sheet
    varies = any(each.provisos or "{" in each.effect.amount for each in borne)
    base = without(game, standing) if varies else standing
    wanted = Counter[tuple[str, str]]()
    for _, boost, amount in lasting.holding(game, base, Boost):
        wanted[boost.stat, boost.unit] += amount
    if [(b.stat, b.unit, b.wanted) for b in sheet.boosts] == [(*k, n) for k, n in wanted.items()]:
        return sheet
    sheet, boosts = without(game, sheet), []
    for (stat, unit), amount in wanted.items():
        derived = _derived(game, sheet, stat)
        sheet, given = _stepped(game, sheet, stat, unit, amount)
        amount = max(-_MOST, min(amount, _MOST))
        boosts.append(Boosted(stat=stat, unit=unit, wanted=amount, given=given, derived=derived))
    return sheet.but(boosts=tuple(boosts))
