"""What one sheet's numbers come to: its stats, derived numbers, meters, skills and state."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.custom import definition, kinds
from bot.custom.sheet import Filed, Gear
from bot.engine import formulas, names
from bot.engine.abilities.scope import Scope, is_plain
from bot.engine.formulas import Dice
from bot.engine.memo import keep
from bot.engine.model import MAX_NUMBER, Refusal
from bot.engine.trackers import MAX_BOXES
from bot.engine.value_types import Whole
from bot.engine.widgets import Meter

if TYPE_CHECKING:
    from bot.custom.game import FileGame

MAX_CHAIN = 20  # numbers that are each worked out from the next

_OWN_METER = definition.Meter(maximum="0", style="bar")
_STATES = tuple(
    definition.State(say=say, fallen=say == "down") for say in ("down", "hurt", "unhurt")
)


def of(game: FileGame, sheet: Filed) -> Standing:
    """Find a sheet's standing, which its versions share while they have the same numbers."""
    if (latest := game.latest_standings.get(sheet.id)) and latest[0] is sheet:
        return latest[1]
    key = (
        id(sheet.stats), id(sheet.items), id(sheet.skills),
        id(sheet.own_meters), id(sheet.trackers), sheet.npc, sheet.fighting, sheet.money_held,
        sheet.xp_earned, tuple(sheet.lost.items()), tuple(sheet.counts.items()),
        *[condition.name for condition in sheet.conditions],
    )  # fmt: skip
    if (found := game.standings.get(key)) is None:
        found = keep(game.standings, key, Standing(game, sheet))  # which keeps those ids in use
    return keep(game.latest_standings, sheet.id, (sheet, found))[1]


def starts_full(meter: definition.Meter) -> bool:
    return bool(meter.maximum) and not (meter.harm or meter.empty)


def worn(item: Gear) -> bool:
    return item.equipped or not (item.use or item.stowed)


class Standing:
    """Works out one sheet's numbers. A formula that fails is 0, and is listed in `faults`."""

    def __init__(self, game: FileGame, sheet: Filed) -> None:
        self.game, self.sheet = game, sheet
        self.faults: dict[str, None] = {}
        self._numbers: dict[tuple[str, str], int | None] = {}
        self._depth = 0
        # What rests on the sheet's build alone is shared with its versions that are hurt.
        build = id(sheet.stats), id(sheet.items), id(sheet.skills), id(sheet.own_meters), sheet.npc
        if (shared := game.builds.get(build)) is None:
            shared = keep(game.builds, build, (sheet, {}))  # which keeps those ids in use
        self._steady: dict[tuple[str, str], int] = shared[1]

    def work(self, formula: str, given: Mapping[str, int | Dice] | None = None) -> int:
        """What one of the game's formulas comes to for this sheet."""
        if formula.isdecimal():
            return min(int(formula), MAX_NUMBER)
        self._depth += 1
        try:
            if self._depth > MAX_CHAIN:
                raise Refusal(f"{formula} depends on itself.")
            self.game.passing_reads += not is_plain(formula)
            return formulas.read(formula).number(Scope(self.game, self.sheet, given=given))
        except Refusal as refusal:
            self.game.passing_reads += 1
            self.faults[str(refusal)] = None
            return 0
        finally:
            self._depth -= 1

    @cached_property
    def span(self) -> int:
        return max(1, min(self.work(self.game.definition.map.span), 4))

    def number(self, name: str, aspect: str = "") -> int | None:
        """What a folded name is, or its `max` or `mod`. None if the sheet has no such name."""
        if (found := self._steady.get(key := (name, aspect))) is not None:
            return found
        if key in self._numbers:
            self.game.passing_reads += 1
            return self._numbers[key]
        passing = self.game.passing_reads
        self._numbers[key] = 0  # for a formula that comes back to itself
        found = self._numbers[key] = self._number(name, aspect)
        if found is None:  # the sheet has no such name, so it may be read from anywhere
            self.game.passing_reads += 1
        elif passing == self.game.passing_reads:
            self._steady[key] = found
        return found

    def _number(self, name: str, aspect: str) -> int | None:
        game, sheet, defined = self.game, self.sheet, self.game.definition
        if aspect == "mod":
            return self.worth(trait) if (trait := names.lookup(name, self.traits)) else None
        what, key = game.declared.get(name, ("", ""))
        if what in ("", "meter") and sheet.own_meters:
            own = names.lookup(name, {key: key for key in sheet.own_meters})
            what, key = ("meter", own) if own else ("", "")
        if what == "meter":
            self.game.passing_reads += not aspect
            return (self.maximum(key) or 0) if aspect else self.value(key)
        if aspect:
            return None
        match what:
            case "stat":
                return kinds.number_of(self.stat(key), defined.stats[key].choices)
            case "derived":
                by_hand = sheet.stats.get(key)
                return self._derived(defined.derived[key]) if by_hand is None else int(by_hand)
            case "skill":
                return self.worth(key)
            case "house rule":
                return kinds.number_of(game.rules[key], defined.house_rules[key].choices)
        if name == "npc":
            return int(sheet.npc)
        if name == "in fight":
            self.game.passing_reads += 1
            return int(sheet.fighting)
        found = names.lookup(name, sheet.stats) if defined.open else None
        return found if isinstance(found, int) else None

    def _derived(self, rule: definition.Derived) -> int:
        if not rule.per_item:
            return self.work(rule.formula)
        game, total = self.game, 0
        for item in self.sheet.items:
            given = {
                names.fold(key): kinds.number_of(game.item_options.by_key[key].of(item), v.choices)
                for key, v in game.definition.item_stats.items()
            }
            total += self.work(rule.formula, {**given, "count": item.count})
        return min(total, MAX_NUMBER)

    def stat(self, key: str) -> Any:
        """A declared stat, with whatever its gear adds."""
        own = self.sheet.stats.get(key, self.game.defaults[key])
        kind = self.game.kinds[key]
        if isinstance(kind, Whole) and isinstance(own, int) and (more := self.from_gear(key)):
            return max(kind.low, min(own + more, kind.high))
        return own

    def from_gear(self, key: str) -> int:
        if not self.game.definition.stats[key].worn:
            return 0
        return sum(int(item.stats.get(key, 0)) for item in self.sheet.items if worn(item))

    @cached_property
    def own_stats(self) -> dict[str, int]:
        """In an open game, the stats that the sheet has brought itself."""
        declared, sheet = self.game.declared, self.sheet
        return {
            key: value
            for key, value in (sheet.stats.items() if self.game.definition.open else ())
            if isinstance(value, int)
            and key not in sheet.own_meters
            and names.fold(key) not in declared
        }

    # Meters

    @cached_property
    def gauges(self) -> Mapping[str, definition.Meter]:
        """The meters that the sheet can have, by name."""
        return dict.fromkeys(self.sheet.own_meters, _OWN_METER) or self.game.definition.meters

    def maximum(self, key: str) -> int | None:
        if (by_hand := self.sheet.stats.get(key)) is not None:
            return int(by_hand)
        formula = self.gauges[key].maximum
        return max(0, self.work(formula)) if formula else None

    def value(self, key: str) -> int:
        most = self.number(names.fold(key), "max") or 0
        if starts_full(self.gauges[key]):
            return max(0, most - self.sheet.lost.get(key, 0))
        count = self.sheet.counts.get(key, 0)
        return min(count, most) if self.gauges[key].maximum else count

    @cached_property
    def meters(self) -> dict[str, Meter]:
        """The meters that are on the sheet now, health first."""
        found: dict[str, Meter] = {}
        shown = [key for key, rule in self.gauges.items() if not rule.when or self.work(rule.when)]
        for key in shown or list(self.gauges)[:1]:
            rule = self.gauges[key]
            folded, capped = names.fold(key), rule.maximum or key in self.sheet.stats
            value, most = self.number(folded) or 0, self.number(folded, "max") if capped else None
            drawn = most and (rule.style != "boxes" or most <= MAX_BOXES)
            moved = key in self.sheet.lost or key in self.sheet.counts
            health = not found and not any(e.whole and e.meter == key for e in self.sinks)
            pinned = (health or moved) if rule.pinned is None else rule.pinned
            style = rule.style if drawn else "number"
            found[key] = Meter(
                key, value, most, style, rule.statuses, rule.harm, pinned, rule.quiet
            )
        return found

    def at(self, key: str, value: int) -> Filed:
        """The sheet with one meter at a value, and those that this takes off it started afresh."""
        sheet, most = self.sheet, self.maximum(key)
        value = max(0, value if most is None else min(value, most))
        field = "lost" if starts_full(self.gauges[key]) else "counts"
        amount = (most or 0) - value if field == "lost" else value
        held = {**getattr(sheet, field), key: amount}
        if not amount:
            del held[key]
        sheet = sheet.but(**{field: held})
        moved = sheet.lost.keys() | sheet.counts.keys()
        passing = [key for key, rule in self.gauges.items() if rule.when and key in moved]
        shown = of(self.game, sheet).meters if passing else ()
        return afresh(sheet, [key for key in passing if key not in shown])

    @cached_property
    def harm(self) -> int:
        """What the meters that take damage have taken."""
        sinks = (self.meters.get(sink.meter) for sink in self.sinks)
        return sum(
            meter.value if meter.harm else (meter.maximum or 0) - meter.value
            for meter in sinks
            if meter and (meter.harm or starts_full(self.gauges[meter.name]))
        )

    @cached_property
    def sinks(self) -> tuple[definition.Sink, ...]:
        declared = () if self.sheet.own_meters else self.game.sinks
        return declared or (definition.Sink(meter=next(iter(self.gauges))),)

    # States

    @cached_property
    def state(self) -> definition.State:
        if states := self.game.definition.states:
            return next((s for s in states[:-1] if not s.when or self.work(s.when)), states[-1])
        health = next(iter(self.meters.values()))
        out = health.value >= (health.maximum or MAX_NUMBER) if health.harm else not health.value
        return _STATES[0 if out else 1 if self.harm else 2]

    @cached_property
    def fallen(self) -> bool:
        return self.state.fallen or self.state.dying or self.state.dead

    @cached_property
    def innate(self) -> tuple[tuple[str, str], ...]:
        regular, state = self.game.regular, self.state
        given = (
            (name, rule.does)
            for name, rule in self.game.definition.everyone.items()
            if not rule.when or self.work(rule.when)
        )
        found = (*given, (state.say.capitalize(), state.does))
        return tuple((name, regular[does]) for name, does in found if does in regular)

    # Traits

    @cached_property
    def traits(self) -> Mapping[str, str]:
        own = {key: key for key in self.own_stats}
        return own | self.game.declared_traits if own else self.game.declared_traits

    def score(self, trait: str) -> int:
        """The number on the sheet that a trait's check rests on."""
        named = self.game.definition.checks.get(trait)
        return self.number(names.fold(named.trait if named else trait)) or 0

    def worth(self, trait: str) -> int:
        """What a trait is as `trait` in a roll."""
        defined = self.game.definition
        if named := defined.checks.get(trait):
            base = names.lookup(named.trait, self.traits)
            return self.worth(base) if base and base not in defined.checks else self.score(trait)
        if (stat := defined.skills.names.get(trait)) is None:
            score, mod = self.score(trait), defined.check.mod
            return self.work(mod, {"score": score}) if mod else score
        rank, ranks = self.sheet.skills.get(trait, 0), defined.skills.ranks
        start = defined.skills.start(trait)
        if (ranks or start) and isinstance(rank, int) and trait in self.sheet.skills:
            return rank
        what, key = self.game.declared.get(names.fold(stat), ("skill", ""))
        given = {
            "base": self.work(start) if start else 0 if what == "skill" else self.worth(key),
            "rank": kinds.number_of(rank, ranks),
        }
        return self.work(defined.skills.worth, given)


def afresh(sheet: Filed, meters: list[str]) -> Filed:
    """The sheet with these meters at their starts; itself if they are there already."""
    if not any(key in sheet.lost or key in sheet.counts for key in meters):
        return sheet
    lost, counts = (
        {k: v for k, v in d.items() if k not in meters} for d in (sheet.lost, sheet.counts)
    )
    return sheet.but(lost=lost, counts=counts)
