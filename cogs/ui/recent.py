"""Bounds what is remembered of messages and channels, by forgetting the oldest."""

from collections import OrderedDict
from typing import TypeVar

V = TypeVar("V")


def remember(known: OrderedDict[int, V], key: int, value: V, most: int) -> V:
    """Store a value as the newest, and give it back."""
    known[key] = value
    known.move_to_end(key)
    if len(known) > most:
        known.popitem(last=False)
    return value
