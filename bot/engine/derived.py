"""Remembers what follows from a sheet, for as long as it still follows."""

from collections.abc import Callable
from functools import wraps
from operator import itemgetter
from typing import Any, TypeVar, cast

from bot.engine.memo import keep
from bot.engine.play import Play
from bot.engine.sheet import Sheet

_F = TypeVar("_F", bound=Callable[..., Any])


def derived_from(*fields: str) -> Callable[[_F], _F]:
    """Decorate a function of a sheet, and of any hashable arguments, that fights call often.

    It is given a sheet with these fields alone, so to read another is an error and never a stale
    result. Its callers share the result, and must not change it.
    """
    kept = ("id", *fields)
    read = itemgetter(*kept)

    def decorate(work_out: _F) -> _F:
        known: dict[object, tuple[object, object]] = {}

        @wraps(work_out)
        def remembered(sheet: Sheet, *arguments: object, **named: object) -> object:
            if named:
                return work_out(sheet, *arguments, **named)
            # Copies of a sheet share their fields. Equal ones will not do: items go by identity.
            values = read(sheet.__dict__)
            if (found := known.get(key := (arguments, *map(id, values)))) is None:
                stripped = sheet.stripped_to(dict(zip(kept, values, strict=True)))
                result = work_out(stripped, *arguments)
                found = keep(known, key, (result, values))  # which keeps those ids in use
            return found[0]

        return cast("_F", remembered)

    return decorate


def figured_from(*fields: str) -> Callable[[_F], _F]:
    """Decorate a function of a sheet alone, as `derived_from` does but more quickly.

    Fields that are equal count as the same, so an item in the result may be only a twin of the
    sheet's own.
    """
    read = itemgetter("id", *fields)

    def decorate(work_out: _F) -> _F:
        known: dict[str, tuple[tuple[object, ...], object]] = {}

        @wraps(work_out)
        def remembered(sheet: Sheet) -> object:
            values = read(sheet.__dict__)
            last = known.get(values[0])
            if last is None or last[0] != values:
                stripped = sheet.stripped_to(dict(zip(("id", *fields), values, strict=True)))
                last = keep(known, values[0], (values, work_out(stripped)))
            return last[1]

        return cast("_F", remembered)

    return decorate


def while_unchanged(work_out: _F) -> _F:
    """Decorate a function of a play, a sheet and hashable arguments, that one prompt calls often.

    It may read the sheet and the game's rules, but nothing else that changes in a play.
    """

    @wraps(work_out)
    def remembered(play: Play[Any], sheet: Sheet, *arguments: object) -> object:
        last = play.worked_out.get(key := (work_out, arguments))
        if last is None or last[0] is not sheet or last[1] is not play.game:
            last = play.worked_out[key] = sheet, play.game, work_out(play, sheet, *arguments)
        return last[2]

    return cast("_F", remembered)
