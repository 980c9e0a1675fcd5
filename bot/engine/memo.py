"""Bounds the caches that `lru_cache` cannot serve: those keyed by identity, or checked on use.

They are plain dicts, since reading one is many times quicker than reading any cache class.
"""

from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


def keep(known: dict[_K, _V], key: _K, value: _V, most: int = 1_024) -> _V:
    """Store a value and give it back. A cache that is full is emptied first."""
    if len(known) >= most and key not in known:
        known.clear()
    known[key] = value
    return value
