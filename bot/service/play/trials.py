"""Finds out whether something would be accepted, without doing it."""

from collections.abc import Callable
from contextlib import suppress

from bot.dice import DiceError
from bot.engine.model import Refusal
from bot.service.core.table import Table


class _Accepted(Exception):
    """A trial has got as far as rolling."""


class _NoDice:
    def roll(self, sides: int) -> int:
        raise _Accepted


def objection(table: Table, deed: Callable[[Table], object], mapped: bool = True) -> str:
    """Try something on a copy of the table, and give its refusal; empty if it would be accepted.

    So a menu knows what is legal in any game. Rules refuse before they roll, so the trial ends
    at its first die.
    """
    copy = table.afresh(_NoDice())
    if not mapped:
        copy.play.grid = copy.play.heeded_grid = None
    try:
        with suppress(_Accepted):
            deed(copy)
    except (Refusal, DiceError) as refusal:
        return str(refusal)
    return ""
