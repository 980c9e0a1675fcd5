"""Bounds what is remembered of messages and channels, by forgetting the oldest."""

from collections import OrderedDict
from typing import TypeVar

_V = TypeVar("_V")


def remember(known: OrderedDict[int, _V], key: int, value: _V, most: int) -> _V:
    """Store a value as the newest, and give it back."""
    known[key] = value
    known.move_to_end(key)
    if len(known) > most:
        known.popitem(last=False)
    return value
