"""Says which stats differ between two versions of a sheet or an item, as `STR 7 → 8`."""

from collections.abc import Iterator
from typing import Any

from bot.engine import names
from bot.engine.edits import family_of
from bot.engine.options import Option, Options
from bot.engine.sheet import Item, Sheet
from bot.engine.system import System
from bot.engine.value_types import Text
from bot.engine.widgets import Entry

_INITIALS = ("xp", "hp", "ap", "ac", "av", "dr")
_MOST_SHOWN = 200  # characters of one value


def of_sheets(game: System[Any], before: Sheet, after: Sheet) -> list[str]:
    """Each stat that differs, derived ones too, as `STR 7 → 8`."""
    found = _plain_differences(game.stat_options, before, after)
    for option in game.stat_options:
        if option.key.endswith("."):
            found |= dict(_member_differences(game, option, before, after))
    return list(found.values())


def of_items(game: System[Any], before: Item, after: Item) -> list[str]:
    return list(_plain_differences(game.item_options, before, after).values())


def _plain_differences(options: Options, before: Any, after: Any) -> dict[str, str]:
    found = {}
    for option in options:
        if not option.key.endswith(".") and (old := option.of(before)) != (new := option.of(after)):
            label = option.key.replace("-", " ")
            found[names.fold(label)] = _change(label, option.write(old), option.write(new))
    return found


def _member_differences(
    game: System[Any], option: Option, before: Sheet, after: Sheet
) -> Iterator[tuple[str, str]]:
    old, new = option.of(before) or {}, option.of(after) or {}
    for name in old | new:
        if old.get(name) != new.get(name):
            label = name if isinstance(name, str) else f"{option.key}{name}"
            was, now = (member_text(game, sheet, option, name) for sheet in (before, after))
            yield names.fold(label), _change(label, was, now)


def member_text(game: System[Any], sheet: Sheet, option: Option, name: Any) -> str:
    """An entry that was typed in words is given as the sheet shows it."""
    value = (family_of(game, sheet, option) if option.known else option.of(sheet)).get(name)
    if value is None or isinstance(value, str) or not isinstance(option.kind, Text):
        return option.write(value)
    shown = [w for part in game.describe(sheet) for w in part.widgets if isinstance(w, Entry)]
    naming = sorted((entry for entry in shown if name in entry.name), key=lambda e: len(e.name))
    return option.write(naming[0].text if naming else value.text)


def _change(label: str, old: str, new: str) -> str:
    label = label.upper() if label in _INITIALS else names.capitalised(label)
    old, new = (text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN) for text in (old, new))
    return f"{label} is changed" if old == new else f"{label} {old} → {new}"
