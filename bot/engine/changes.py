"""Turns the difference between two versions of a sheet into events, so that no rule has to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from bot.engine.events import (
    EVERYONE,
    ConditionChanged,
    Event,
    MeterChanged,
    Note,
    audience_of,
    both,
)
from bot.engine.memo import keep
from bot.engine.sheet import Sheet
from bot.engine.widgets import Meter

if TYPE_CHECKING:
    from bot.engine.system import System


_MOST_REMEMBERED = 512


def _readings(game: System[Any], sheet: Sheet) -> tuple[list[Meter], str]:
    """A sheet's meters and state. One report's `after` is the next one's `before`."""
    last = game.reported.get(sheet.id)
    if last is None or last[0] is not sheet:
        readings = game.all_meters(sheet), game.state(sheet)
        last = keep(game.reported, sheet.id, (sheet, readings), _MOST_REMEMBERED)
    return last[1]


def between(game: System[Any], before: Sheet, after: Sheet, veil: str) -> Iterator[Event]:
    public = both(veil, after.id if after.hidden else EVERYONE)
    numbers = both(veil, audience_of(after))
    (old, was), (new, state) = _readings(game, before), _readings(game, after)
    if after.revealed == "health":
        yield from meters(after.name, old, new[:1], public)
        yield from meters(after.name, old, new[1:], numbers)
    else:
        yield from meters(after.name, old, new, numbers)
    if was != state:
        yield Note(f"{after.name} is {state}.", game.down(after) and not game.down(before), public)
    if before.conditions is after.conditions:
        return
    had = [condition.name for condition in before.conditions]
    for condition in after.conditions:
        if condition.name not in had:
            yield ConditionChanged(after.name, condition.name, True, public)
    for name in had:
        if not after.has(name):
            yield ConditionChanged(after.name, name, False, public)


def meters(who: str, old: Iterable[Meter], new: Iterable[Meter], audience: str) -> Iterator[Event]:
    was = {meter.name: meter for meter in old}
    for meter in new:
        if meter.quiet or (before := was.get(meter.name, meter)).value == meter.value:
            continue
        drawing = meter.short_drawing
        yield MeterChanged(who, meter.reading, meter.value - before.value, drawing, audience)
        if not (meter.statuses or before.statuses):
            continue
        gained = [status for status in meter.reached if status not in before.reached]
        lost = [status for status in before.reached if status not in meter.reached]
        # Where one status gives way to another, the new one says it all.
        yield from (ConditionChanged(who, s, bool(gained), audience) for s in gained or lost)
