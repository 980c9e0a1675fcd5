"""The sheet: three stats, then the trackers with their statuses."""

from dataclasses import replace

from bot.sdk import GM_APPLIES, OURS, Entry, Meter, Section, Stat, Values, Widget, names
from bot.systems.yadn import boxes, guard, position, settings
from bot.systems.yadn.boxes import YadnBook
from bot.systems.yadn.effects import Effects
from bot.systems.yadn.sheet import MOST_DEATHS, MOST_STRESS, MOST_WOUNDS, STATS, Creature, Power

_ALWAYS_PINNED = ("Wounds", "Stress")
_DEFAULTS = {rule.key: rule.default for rule in settings.HOUSE_RULES}


def meters(book: YadnBook, sheet: Creature) -> list[Meter]:
    found = [tracker.meter() for tracker in boxes.trackers(book, sheet)]
    if not sheet.npc:
        found.append(Meter("Anguish", sheet.anguish, harm=True))
        gifts = boxes.labels(book, sheet, "Deaths")
        found.append(Meter("Deaths", sheet.deaths, MOST_DEATHS, "boxes", gifts, harm=True))
    return [m if m.value or m.name in _ALWAYS_PINNED else replace(m, pinned=False) for m in found]


def state(sheet: Creature, burnt_out: int = MOST_STRESS) -> str:
    if sheet.fallen:
        return "down" if sheet.npc else "dead for good" if sheet.consigned else "dead"
    if not (sheet.wounds or sheet.stress or sheet.torment):
        return "unhurt"
    if sheet.npc:
        return "badly hurt" if 2 * sheet.wounds > sheet.track else "hurt"
    failing = sheet.wounds == MOST_WOUNDS or sheet.stress >= burnt_out or sheet.torment
    return "badly hurt" if failing else "hurt"


def _ahead(meter: Meter) -> list[Widget]:
    """List the statuses that a meter has yet to reach. It shows the others itself."""
    ahead = [f"{at}: {status}" for at, status in sorted(meter.statuses.items()) if meter.value < at]
    return [Entry(meter.name, "at " + " · ".join(ahead))] * bool(ahead)


def describe(
    book: YadnBook, sheet: Creature, rules: Values = _DEFAULTS, effects: Effects | None = None
) -> list[Section]:
    stats: list[Widget] = []
    for stat in STATS:
        parts = effects.bonuses(sheet, stat) if effects else boxes.bonuses(book, sheet, stat)
        extra = sum(part.amount for part in parts)
        stats.append(Stat(stat.title(), f"{sheet.score(stat)}" + f" ({extra:+}D)" * bool(extra)))
    about = [Stat("Speed", f"{sheet.speed} m {OURS}")]
    about += [Stat("Size", f"{sheet.size}×{sheet.size} squares")] * (sheet.size > 1)
    if not sheet.npc:
        about += [Stat("Minions", f"up to {sheet.gloom + rules['extra-minions']} {OURS}")]
        about += [Stat("Playbook", sheet.playbook or "")] * bool(sheet.playbook)
    elif rules["weak-spot"] or rules["foes-resist"] != "off":
        weak = names.listed(stat.title() for stat in STATS if guard.weakest(sheet, stat))
        about += [Stat("Weak spot", f"{weak} {OURS}")] * bool(weak)
    gauges = meters(book, sheet)
    trackers: list[Widget] = [*gauges]
    if sheet.torment and (cost := rules["torment-cost"]):
        lost = f"{names.counted(cost, 'success', 'successes')} {OURS}"
        trackers.append(Entry("", f"Torment costs {lost} on rolls against a spill or a Condition."))
    uncanny = rules["uncanny-range"]
    return [
        Section("", stats),
        Section("", trackers),
        Section("", about),
        Section("Statuses", _statuses(effects, sheet) if effects else [], "abilities"),
        Section("Statuses ahead", [line for m in gauges for line in _ahead(m)], "abilities"),
        Section(
            "Powers",
            [Entry(n, power_text(p, uncanny)) for n, p in sheet.powers.items()],
            "abilities",
        ),
    ]


def _statuses(effects: Effects, sheet: Creature) -> list[Entry]:
    """What the statuses ahead will do, and which are ours. Those reached are among Abilities."""
    found, ours = [], []
    reached = set(boxes.reached(effects.book, sheet))
    for status in boxes.hung(effects.book, sheet):
        does = effects.meaning(status.text).removeprefix("always: ")
        if effects.idle(status):
            found.append(Entry(status.box, f"{status.text} {GM_APPLIES}"))
        elif does and status not in reached and not status.own:
            found.append(Entry(status.text, f"{does} {OURS}"))
        elif status.ours and status.tracker == "Deaths":
            ours.append("the gifts of Deaths")
        elif status.ours or (does and not status.own):
            ours.append(status.text if does else f"{status.text} at {status.box}")
    ours += [name for name, _ in effects.of_quirks(sheet)]
    return found + [Entry("", f"Ours: {', '.join(dict.fromkeys(ours))}.")] * bool(ours)


def power_text(power: Power, uncanny: int = position.UNCANNY_RANGE) -> str:
    parts = []
    if power.is_attack:
        near = position.range_of(power, uncanny)
        reach = f"range {near} m" if near else "hand to hand"
        reach = f"every foe within {power.radius} m" if power.radius else reach
        parts.append(f"{power.attacks_with.title()} attack, {reach}.")
        parts += [f"Harm {power.harm}."] * bool(power.harm)
    if power.dice:
        to = power.stat.title() if power.stat else "any roll"
        parts.append(f"+{names.counted(power.dice, 'die', 'dice')} to {to}, as a modifier.")
    if unused := unused_numbers(power):
        parts.append(f"Its {unused} {GM_APPLIES}.")
    return " ".join(parts)


def unused_numbers(power: Power) -> str:
    """The numbers of a power that no rule reads."""
    found = [f"stat is {power.stat}"] * bool(power.stat and not (power.is_attack or power.dice))
    found += [f"range is {power.range} m"] * bool(power.range and (power.radius or not power.harm))
    return " and its ".join(found)
