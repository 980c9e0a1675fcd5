"""Keeps an NPC in step with its stat block, wherever nobody has made it differ."""

from collections.abc import Mapping
from typing import TypeVar

from bot.custom.sheet import Filed

T = TypeVar("T")

_BY_NAME = ("stats", "skills", "texts", "fields", "does", "shelved", "kept")
_LISTED = ("attacks", "items")
_WHOLE = ("loot", "notes")


def followed(npc: Filed, was: Filed, now: Filed) -> Filed:
    """The NPC, with what its block has `now` in place of all that is still as the block `was`."""
    fields: dict[str, object] = {}
    for field in (*_BY_NAME, *_LISTED, *_WHOLE):
        own, old, new = (getattr(sheet, field) for sheet in (npc, was, now))
        if field in _BY_NAME:
            fields[field] = _merged(own, old, new)
        elif field in _LISTED:
            named = ({each.name: each for each in gear} for gear in (own, old, new))
            fields[field] = tuple(_merged(*named).values())
        else:
            fields[field] = new if own == old else own
    return npc.but(**fields)


def _merged(own: Mapping[str, T], was: Mapping[str, T], now: Mapping[str, T]) -> dict[str, T]:
    sources = {key: now if own.get(key) == was.get(key) else own for key in {**own, **now}}
    return {key: source[key] for key, source in sources.items() if key in source}
