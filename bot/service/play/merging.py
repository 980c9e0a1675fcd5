"""Makes one change to a document that has since had another, as JSON values."""

from typing import Any

_ABSENT: Any = object()
_AMOUNTS = ("money_held", "count")


class Clash(Exception):
    """Both changes set the same value."""


def merged(base: Any, now: Any, wanted: Any) -> Any:
    """`now`, with whatever differs between `base` and `wanted`."""
    if wanted in (base, now):
        return now
    if now == base:
        return wanted
    if all(isinstance(value, dict) for value in (base, now, wanted)):
        values = (
            (key, merged(*(side.get(key, _ABSENT) for side in (base, now, wanted))))
            for key in {**wanted, **now}
        )
        return {key: value for key, value in values if value is not _ABSENT}
    if all(isinstance(value, list) for value in (base, now, wanted)):
        return _merged_lists(_keyed(base), _keyed(now), _keyed(wanted))
    raise Clash


def _keyed(items: list[Any]) -> dict[str, Any]:
    """Key a list by name. Only distinct names, or things that have them, can be merged."""
    keys: list[Any] = [
        item.get("key") or item.get("id") or item.get("name") if isinstance(item, dict) else item
        for item in items
    ]
    if not all(isinstance(key, str) for key in keys) or len(set(keys)) < len(keys):
        raise Clash
    return dict(zip(keys, items, strict=True))


def _merged_lists(base: dict[str, Any], now: dict[str, Any], wanted: dict[str, Any]) -> list[Any]:
    """In the wanted order, with each newcomer after the item that it follows now."""
    items = merged(base, now, wanted)
    order = [key for key in wanted if key in items]
    place = 0
    for key in filter(items.__contains__, now):
        if key not in order:
            order.insert(place, key)
        place = order.index(key) + 1
    return [items[key] for key in order]


def patched(base: Any, now: Any, wanted: Any, field: str = "") -> Any:
    """As `merged`, for a change that is still to be made, so one just like it is a clash too.

    Money and the count of an item move by as much as was wanted.
    """
    if wanted == base:
        return now
    if now == base:
        return wanted
    sides = (base, now, wanted)
    if field in _AMOUNTS and all(type(value) is int for value in sides):
        return now + wanted - base
    if all(isinstance(value, dict) for value in sides):
        values = (
            (
                key,
                patched(
                    base.get(key, _ABSENT), now.get(key, _ABSENT), wanted.get(key, _ABSENT), key
                ),
            )
            for key in {**now, **wanted, **base}
        )
        return {key: value for key, value in values if value is not _ABSENT}
    if all(isinstance(value, list) for value in sides):
        return list(patched(_keyed(base), _keyed(now), _keyed(wanted)).values())
    raise Clash
