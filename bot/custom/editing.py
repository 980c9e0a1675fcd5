"""Making and changing a file game's sheets and items, from typed stats and from files."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from bot.custom import keys, kinds, standing
from bot.custom.attacks import DAMAGE
from bot.custom.kinds import Reading
from bot.custom.running import RuleScope
from bot.custom.sheet import MAX_OWN_METERS, Filed, Gear
from bot.custom.throws import Throw
from bot.engine import names, validation
from bot.engine.model import Refusal
from bot.engine.options import Options, Values
from bot.engine.play import Play
from bot.engine.value_types import Whole

if TYPE_CHECKING:
    from bot.custom.game import FileGame


def edit(game: FileGame, sheet: Filed, values: Values, new: bool = False) -> Filed:
    """Apply typed values to a sheet.

    Meters come last, since their maximums follow from the rest. A `new` sheet's are its own.
    """
    defined, stats, skills = game.definition, dict(sheet.stats), dict(sheet.skills)
    readings: dict[str, Reading | None] = {}
    shared = {}
    for key, value in sorted(values.items(), key=lambda each: each[0] not in defined.skills.ranks):
        if key in defined.stats:
            gear = game.standing(sheet).from_gear(key)
            kind = game.kinds[key]
            own = max(kind.low, value - gear) if gear and isinstance(kind, Whole) else value
            stats[key] = kinds.stored(own)
        elif key in defined.derived:
            stats[key] = value
        elif key in defined.meters:
            readings[key] = value
        elif key in defined.skills.ranks:
            skills = {name: rank for name, rank in skills.items() if rank != key}
            skills |= dict.fromkeys(value, key)
        elif key == keys.SKILL:
            listed = defined.skills.names
            skills |= {names.pick(name, listed, "skill"): rank for name, rank in value.items()}
        elif key in (keys.ATTACK, DAMAGE):
            attacks = value if key == keys.ATTACK else {game.unarmed.name: {DAMAGE: value}}
            sheet = _armed(game, sheet, attacks)
        elif key != keys.OWN:
            shared[key] = value
    sheet = sheet.but(stats=_given(stats), skills=_given(skills))
    sheet = _opened(game, sheet, values.get(keys.OWN, {}), readings, new)
    for key, reading in readings.items():
        sheet = _metered(game, sheet, key, reading)
    return validation.apply(sheet, game.stat_options, shared)


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in (None, "")}


def _opened(
    game: FileGame, sheet: Filed, typed: Values, readings: dict[str, Reading | None], new: bool
) -> Filed:
    """Set an open game's own stats, and put its meters among the `readings`."""
    if not typed:
        return sheet
    numbers, stats = game.standing(sheet), dict(sheet.stats)
    meters = {key: numbers.maximum(key) or 0 for key in numbers.gauges}
    known = {key: key for key in (*meters, *numbers.own_stats)}
    known |= {a: key for key, rule in game.definition.meters.items() for a in rule.aliases}
    for spelling, value in typed.items():
        name = names.lookup(spelling, known) or _new_name(game, spelling)
        if value is None and name not in known:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
        if value is None:
            meters.pop(name, None)
            stats.pop(name, None)
            sheet = standing.afresh(sheet, [name])
        elif isinstance(value, Reading) or name in meters:
            readings[name] = value if isinstance(value, Reading) else Reading(None, max(0, value))
        else:
            stats[name] = value
    if new and readings:
        meters = {}
    meters |= {name: meters.get(name, 0) for name in readings}
    if not 0 < len(meters) <= MAX_OWN_METERS:
        raise Refusal(f"A sheet has from 1 to {MAX_OWN_METERS} meters, the first being its health.")
    return sheet.but(stats=stats | meters, own_meters=tuple(meters))


def _new_name(game: FileGame, typed: str) -> str:
    if len(typed) > 32 or names.fold(typed) in game.declared:
        raise Refusal(f"“{typed[:40]}” cannot be a stat's name. Use another, of up to 32 letters.")
    return typed


def _metered(game: FileGame, sheet: Filed, key: str, reading: Reading | None) -> Filed:
    """Set a meter. No reading gives its maximum back to its formula."""
    if reading is None or reading.maximum is not None:
        sheet = sheet.but(stats=_given({**sheet.stats, key: reading and reading.maximum}))
    if reading is None or reading.value is None:
        return sheet
    numbers = game.standing(sheet)
    if reading.value > (most := numbers.maximum(key) or reading.value):
        start = reading.value * standing.starts_full(numbers.gauges[key])
        raise Refusal(f"{key} goes up to {most}. For more, write {key} {start}/{reading.value}.")
    return numbers.at(key, reading.value)


def _armed(game: FileGame, sheet: Filed, typed: Values) -> Filed:
    attacks = {attack.name: attack for attack in sheet.attacks}
    for spelling, values in typed.items():
        name = names.lookup(spelling, {name: name for name in attacks}) or spelling
        if values is not None:
            attacks[name] = edit_item(Gear(name=name, stats=game.unarmed.stats), values)
        elif attacks.pop(name, None) is None:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
    return sheet.but(attacks=tuple(attacks.values()))


def edit_item(item: Gear, values: Values) -> Gear:
    stats = {**item.stats, **{key: kinds.stored(value) for key, value in values.items()}}
    note = stats.pop("note", item.note)
    return validation.validated(Gear, {**dict(item), "stats": _given(stats), "note": note})


def rolled(game: FileGame, play: Play[Filed]) -> Values:
    """Roll a random character's stats. With no `roll` in the file, each is any in its range."""
    defined, found = game.definition, dict[str, Any]()
    rolls = {key: rule.roll for key, rule in (defined.stats | defined.meters).items() if rule.roll}
    for key in () if rolls else game.declared_traits.values():
        kind = game.kinds.get(key)
        if isinstance(kind, Whole) and key in defined.stats and defined.stats[key].high is not None:
            rolls[key] = f"1d{kind.high - kind.low + 1}{kind.low - 1:+}"
    if not rolls:
        play.note("This game has no dice for stats, so each has its default.")
    for key, template in rolls.items():
        scope = RuleScope(game, game.create("Blank", False, found))
        throw = Throw.of(template, scope)
        total = play.roll(None, throw.notation or "0", key, throw.parts)
        if isinstance(kind := game.kinds.get(key), Whole):
            found[key] = max(kind.low, min(total, kind.high))
        elif defined.open:
            found.setdefault(keys.OWN, {})[key] = Reading(None, max(1, total))
        else:
            found[key] = Reading(None, max(1, total))
    return found


# Sheets in files


def load(game: FileGame, entry: Mapping[str, Any], npc: bool) -> Filed:
    """Read a sheet as it is exported, or with its stats as keys of its own. Names are checked."""
    fields = validation.with_gear({**entry, "npc": npc}, game.gear)
    typed = {key: fields.pop(key) for key in list(fields) if key not in Filed.model_fields}
    if isinstance(fields.get("stats"), str):
        typed[""] = fields.pop("stats")
    for field in ("items", "attacks"):
        if isinstance(fields.get(field), list):
            fields[field] = [_flat(game, item) for item in fields[field]]
    sheet = Filed.model_validate(fields)
    sheet = sheet.but(
        stats={**game.blank_stats, **_sheet_stats(game, sheet)},
        skills=_skills(game, sheet),
        kept=_numbered(sheet.kept),
        lost=_by_meter(game, sheet, sheet.lost),
        counts=_by_meter(game, sheet, sheet.counts),
        items=tuple(checked_item(game, item) for item in sheet.items),
        attacks=tuple(checked_item(game, item) for item in sheet.attacks),
    )
    if sheet.own_meters and not game.definition.open:
        raise Refusal("own_meters is only for a game whose sheets have meters of their own.")
    return edit(game, sheet, game.stat_options.read(as_typed(typed)), True) if typed else sheet


def as_typed(values: Mapping[str, Any]) -> str:
    """Keys and values as they would be typed. The value of no key is typed already."""
    return ", ".join(f'{key}="{value}"' if key else value for key, value in values.items())


def _flat(game: FileGame, item: Any) -> Any:
    """An item whose stats may be keys of its own."""
    if not isinstance(item, Mapping) or not isinstance(item.get("stats", {}), Mapping):
        return item
    own = {key: value for key, value in item.items() if key not in (*Gear.model_fields, "gear")}
    rest = {key: value for key, value in item.items() if key not in own}
    return {**rest, "stats": {**item.get("stats", {}), **own}}


def _read(options: Options, key: str, value: int | str) -> tuple[str, int | str]:
    if (option := options.named(key)) is None or option.key.endswith("."):
        options.read(f"{key}={value}")
        raise Refusal(f"There is no {options.what} called “{key}” here.")
    return option.key, kinds.stored(option.read(str(value)))


def checked_item(game: FileGame, item: Gear) -> Gear:
    stats = dict(_read(game.item_options, *each) for each in item.stats.items())
    return item.but(stats=stats, kept=_numbered(item.kept))


def _numbered(kept: Mapping[str, int | str]) -> dict[str, int | str]:
    """Turn kept values back into numbers, since a file gives each as text."""
    return {k: int(v) if re.fullmatch(r"-?[0-9]{1,6}", str(v)) else v for k, v in kept.items()}


def _sheet_stats(game: FileGame, sheet: Filed) -> dict[str, int | str]:
    found: dict[str, int | str] = {}
    for typed, value in sheet.stats.items():
        what, key = game.declared.get(names.fold(typed), ("", typed))
        if what in ("meter", "derived") or (not what and game.definition.open):
            try:
                found[typed if typed in sheet.own_meters else key] = int(value)
            except ValueError:
                raise Refusal(f"{key} takes a whole number here, not “{value}”.") from None
        elif what == "stat" or not what:
            found.update([_read(game.stat_options, key, value)])
        else:
            raise Refusal(f"{key} is a {what}, and does not go among the stats.")
    return found


def _skills(game: FileGame, sheet: Filed) -> dict[str, Any]:
    listed = game.definition.skills.names
    return _given(
        {
            names.pick(name, listed, "skill"): game.stat_options.by_key[keys.SKILL].read(str(rank))
            for name, rank in sheet.skills.items()
        }
    )


def _by_meter(game: FileGame, sheet: Filed, amounts: Mapping[str, int]) -> dict[str, int]:
    meters = sheet.own_meters or game.definition.meters
    return {names.pick(name, meters, "meter"): amount for name, amount in amounts.items()}
