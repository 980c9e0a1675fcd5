"""Carries a sheet's stats, meters and skills over to another version of its game."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.custom import keys, kinds, standing
from bot.custom.game import FileGame
from bot.custom.sheet import Filed, Stored
from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.options import Option
from bot.engine.value_types import Whole

# What `kept` puts before the name of anything but a stat.
_LOST, _COUNT, _SKILL, _METER = "lost.", "count.", "skill.", "meter."


@dataclass(frozen=True, slots=True)
class Renumbering:
    """Fits numbers to the `new` game. `name` gives a new name, and `tell` notes a loss."""

    old: FileGame | None
    new: FileGame
    name: Callable[[str], str]
    tell: Callable[[str, str], None]

    def placed(self, sheet: Filed) -> Filed:
        """Put each number under its new name, or else among those `kept`."""
        new, kept = self.new, dict[str, Stored]()
        held = {self._kept_name(key): value for key, value in self._all_values(sheet)}
        own = sorted((n, key[len(_METER) :]) for key, n in held.items() if key.startswith(_METER))
        own_meters = tuple(name for _, name in own if new.definition.open)
        meters = {key: key for key in own_meters or new.definition.meters}
        fields: dict[str, dict[str, Stored]] = {"": {}, _LOST: {}, _COUNT: {}, _SKILL: {}}
        for key, value in held.items():
            prefix, name = _parted(key)
            if prefix == _METER and own_meters:
                continue
            place, fitted = self._place(sheet, prefix, name, value, meters)
            if place:
                fields[prefix][place] = fitted
            if not place or str(fitted).casefold() != str(value).casefold():
                kept[key] = value
                if key not in sheet.kept and prefix != _METER:
                    became = f"no longer fits, and is now {fitted}" if place else "has gone"
                    self.tell(f"{name} {became}. Its old value is kept on the sheet", sheet.name)
        return sheet.but(
            stats={**new.blank_stats, **self._once_derived(sheet), **fields[""]},
            lost=fields[_LOST],
            counts=fields[_COUNT],
            skills=fields[_SKILL],
            own_meters=own_meters,
            kept=kept,
        )

    def _all_values(self, sheet: Filed) -> Iterator[tuple[str, Stored]]:
        """List a sheet's numbers. A kept one comes back, unless its stand-in has been changed."""
        live: dict[str, Stored] = dict(sheet.stats)
        for prefix, field in ((_LOST, sheet.lost), (_COUNT, sheet.counts), (_SKILL, sheet.skills)):
            live |= {prefix + key: value for key, value in field.items()}
        live |= {_METER + key: place for place, key in enumerate(sheet.own_meters)}
        yield from live.items()
        for key, value in sheet.kept.items():
            option = self.old and self.old.stat_options.by_key.get(key)
            if key not in live or (option and _nearest(option, value, live[key]) == live[key]):
                yield key, value

    def _kept_name(self, key: str) -> str:
        prefix, name = _parted(key)
        return prefix + self.name(name)

    def _place(
        self, sheet: Filed, prefix: str, name: str, value: Stored, meters: Mapping[str, str]
    ) -> tuple[str, Stored]:
        """The name that a value goes under, or none, and the nearest value that fits there."""
        new = self.new
        what, key = new.declared.get(names.fold(name), ("", name))
        if prefix in (_LOST, _COUNT):
            return names.lookup(name, meters) or meters.get(key, ""), value
        if prefix == _SKILL and what == "skill":
            with suppress(Refusal):
                return key, new.stat_options.by_key[keys.SKILL].read(str(value))
        if prefix:
            return "", value
        if what == "stat":
            return key, _nearest(new.stat_options.by_key[key], value, new.blank_stats.get(key, ""))
        by_hand = what == "meter" or (what == "derived" and self._was(name) != "stat")
        fits = isinstance(value, int) and (by_hand or (new.definition.open and not what))
        return (names.lookup(name, meters) or key) * fits, value

    def _was(self, name: str) -> str:
        """What kind of thing the old game had under what is now this name."""
        declared = self.old.declared.items() if self.old else ()
        folded = names.fold(name)
        return next((what for k, (what, _) in declared if names.fold(self.name(k)) == folded), "")

    def _once_derived(self, sheet: Filed) -> dict[str, Stored]:
        """The values of stats that were derived numbers, which start as they stood."""
        found: dict[str, Stored] = {}
        for was in self.old.definition.derived if self.old else ():
            what, key = self.new.declared.get(names.fold(self.name(was)), ("", ""))
            if self.old and what == "stat":
                value = self.old.standing(sheet).number(names.fold(was)) or 0
                option, blank = self.new.stat_options.by_key[key], self.new.blank_stats.get(key, "")
                found[key] = _nearest(option, value, blank)
        return found

    def same_readings(self, before: Filed, sheet: Filed) -> Filed:
        """Keep the reading of a meter that now starts full and was empty, or the reverse."""
        old = self.old and self.old.standing(before)
        for was, meter in old.meters.items() if old else ():
            now = self.new.standing(sheet)
            key = names.lookup(self.new.key(self.name(was)), {key: key for key in now.gauges})
            gauges = (old.gauges[was], now.gauges[key]) if old and key else ()
            if key and len(set(map(standing.starts_full, gauges))) > 1:
                amount = (before.lost | before.counts).get(was, 0)
                mirrored = (now.maximum(key) or 0) - amount if meter.harm else amount
                value = mirrored if meter.harm != now.gauges[key].harm else meter.value
                sheet = self.new.standing(standing.afresh(sheet, [key])).at(key, value)
        return sheet


def _parted(key: str) -> tuple[str, str]:
    """Part a key of `kept` into its prefix, which is empty for a stat, and its name."""
    prefix = next((p for p in (_LOST, _COUNT, _SKILL, _METER) if key.startswith(p)), "")
    return prefix, key.removeprefix(prefix)


def _nearest(option: Option, value: Stored, otherwise: Stored) -> Stored:
    """The value, or the end of the stat's range that is nearest to it, or else `otherwise`."""
    try:
        return kinds.stored(option.read(str(value)))
    except Refusal:
        if isinstance(option.kind, Whole) and isinstance(value, int):
            return max(option.kind.low, min(value, option.kind.high))
        return otherwise
