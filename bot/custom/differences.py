"""Says how two versions of a game differ, and what that does to a sheet's numbers."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from bot.custom.building import quoted
from bot.custom.definition import Definition
from bot.custom.game import FileGame
from bot.custom.sheet import Filed
from bot.custom.upgrading import Upgrade
from bot.engine import names
from bot.engine.widgets import Meter, Stat

_MOST_NAMED = 6
_LONGEST = 60  # of a value that is shown
_STATED = re.compile(r'(?:^|, )([^=,]+)="([^"]*)"')  # as `editing.as_typed` writes a stat


def of_rules(old: Definition, upgrade: Upgrade) -> Iterator[tuple[str, str]]:
    """Each part of the file that differs, and how."""
    before, after = _parts(old), _parts(upgrade.new.definition)
    for part, was in before.items():
        if part != "renamed" and was != (now := after[part]):
            both = isinstance(was, dict) and isinstance(now, dict)
            if text := "; ".join(_entries(was, now, upgrade)) if both else _change(was, now):
                yield part, text


def _parts(defined: Definition) -> dict[str, Any]:
    parts = defined.model_dump(by_alias=True)
    for part in ("gear", "bestiary", "characters"):
        parts[part] = {name: _spread(each) for name, each in parts[part].items()}
    return parts


def _spread(thing: dict[str, Any]) -> dict[str, Any]:
    """An item or a block with each stat as a key of its own, as the file had it."""
    attacks = {name: _spread(each) for name, each in thing.get("attacks", {}).items()}
    rest = _STATED.sub("", thing["stats"])
    return dict(_STATED.findall(thing["stats"])) | thing | {"stats": rest, "attacks": attacks}


def _entries(was: dict[str, Any], now: dict[str, Any], upgrade: Upgrade) -> Iterator[str]:
    heirs = {key: names.lookup(upgrade.name(key), {k: k for k in now}) for key in was}
    changed = []
    for key, heir in heirs.items():
        if heir and heir != key:
            yield f"{key} is now {heir}"
        if heir and (then := _renamed(was[key], now[heir], upgrade)) != now[heir]:
            changed.append(f"{heir} {_change(then, now[heir])}")
    yield from changed[:_MOST_NAMED]
    if more := changed[_MOST_NAMED:]:
        yield f"{len(more)} more changed"
    if added := [key for key in now if key not in heirs.values()]:
        yield f"new: {names.listed(added, most=_MOST_NAMED)}"
    if gone := [key for key, heir in heirs.items() if not heir]:
        yield f"gone: {names.listed(gone, most=_MOST_NAMED)}"
    if list(heirs.values()) != list(now) and not (added or gone or changed):
        yield "in another order"


def _renamed(was: Any, now: Any, upgrade: Upgrade) -> Any:
    """The old value, less the differences that only follow a new name."""
    if isinstance(was, dict) and isinstance(now, dict):
        heirs = {key: heir if (heir := upgrade.name(key)) in now else key for key in was}
        return {heir: _renamed(was[key], now.get(heir), upgrade) for key, heir in heirs.items()}
    if isinstance(was, tuple) and isinstance(now, tuple) and len(was) == len(now):
        return tuple(_renamed(*pair, upgrade) for pair in zip(was, now, strict=True))
    return now if isinstance(was, str) and upgrade.reworded(was) == now else was


def _member(value: Any) -> str:
    """One of a list. Gear that is carried goes by its name."""
    if isinstance(value, dict) and "gear" in value:
        return f"{value['gear']} ×{value['count']}".removesuffix(" ×1")
    return quoted(value)


def _change(was: Any, now: Any) -> str:
    """Say how a value has changed: `1d6 → 1d8`, where that is short."""
    if isinstance(was, dict) and isinstance(now, dict):
        keys = [key for key in was | now if was.get(key) != now.get(key)]
        said = [f"{key} {_change(was.get(key), now.get(key))}" for key in keys[:3]]
        return ", ".join(said) + f" and {len(keys) - 3} more" * (len(keys) > 3)
    if isinstance(was, tuple) and isinstance(now, tuple):
        lost = [_member(each) for each in was if each not in now]
        gained = [_member(each) for each in now if each not in was]
        said = [
            f"{verb} {names.listed(some)}"
            for verb, some in (("without", lost), ("with", gained))
            if some
        ]
        if 0 < len(text := ", ".join(said)) <= 2 * _LONGEST:
            return text
    old, new = (quoted(value) if value or value == 0 else "none" for value in (was, now))
    return f"{old} → {new}" if max(len(old), len(new)) <= _LONGEST else "is changed"


def likely_renames(old: FileGame, upgrade: Upgrade) -> dict[str, str]:
    """Guess at new names, where just one of a kind has gone and just one has come."""
    found = {}
    for before, after in zip(_nameable(old), _nameable(upgrade.new), strict=True):
        was = {names.fold(upgrade.name(key)): key for key in before}
        now = {names.fold(key): key for key in after}
        gone, come = was.keys() - now.keys(), now.keys() - was.keys()
        if len(gone) == len(come) == 1:
            found[was[gone.pop()]] = now[come.pop()]
    return found


def _nameable(game: FileGame) -> tuple[Iterable[str], ...]:
    defined = game.definition
    return defined.stats, defined.derived, defined.meters, defined.skills.names, defined.conditions


def left_behind(old: FileGame, character: Filed, upgrade: Upgrade) -> bool:
    """Whether the file has changed the ready character of that name."""
    name = character.name
    was, now = (names.lookup(name, game.definition.characters) for game in (old, upgrade.new))
    if not (was and now):
        return False
    before, after = (_spread(each.model_dump(exclude={"notes"})) for each in (was, now))
    return bool(_renamed(before, after, upgrade) != after)


def of_sheet(old: FileGame, before: Filed, upgrade: Upgrade, after: Filed) -> str:
    """The numbers on a sheet that read otherwise, as `hp 10/10 → 12/12`."""
    now = {names.fold(name): text for name, text in _readings(upgrade.new, after)}
    changed = (
        f"{name} {text} → {found}"
        for name, text in _readings(old, before)
        if (found := now.get(names.fold(upgrade.name(name)), text)) != text
    )
    return ", ".join(changed)


def _readings(game: FileGame, sheet: Filed) -> Iterator[tuple[str, str]]:
    for widget in game.describe(sheet.but(kept={}))[0].widgets:
        if isinstance(widget, Meter):
            yield widget.name, widget.reading.removeprefix(widget.name).strip()
        elif isinstance(widget, Stat):
            yield widget.name, str(widget.value)
