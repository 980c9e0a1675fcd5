"""The sheet, in the order of the author's stat block."""

import re

from bot.sdk import GM_APPLIES, OURS, Entry, Meter, Section, Stat, System, Values, Widget, names
from bot.systems.wasteland import innate, limits, moving, senses
from bot.systems.wasteland.settings import DEFAULTS
from bot.systems.wasteland.sheet import (
    ACTION_POINTS,
    ATTRIBUTES,
    CATEGORIES,
    Ability,
    Gear,
    Strike,
    Survivor,
)

ATTRIBUTE_ICONS = dict(zip(ATTRIBUTES, ("💪", "🖐️", "♻️", "👁️", "🧠", "🤠"), strict=True))
CATEGORY_ICONS = dict(zip(CATEGORIES, ("🛡️", "⚡", "🧪", "☢️"), strict=True))

# The gear that the author names, and the two of them that the author calls light.
_AUTHORS_LIGHT = ("Cast Iron Pan", "Box of Matches")
_AUTHORS_GEAR = (
    *("Wooden Club", "Sickle", "Pickaxe", "Food", "Water", "Ammunition", "Headlamp", "Guitar"),
    *("SweetDream", "Painkill", "DiscoAngel", "Fresh Food", "Fishing Rod", *_AUTHORS_LIGHT),
)

# The fields of a stat block's entry that each kind of entry makes use of.
_AIMED = {"range", "ammo", "targets", "radius", "condition", "rounds"}
_USED = {
    "attack": {*_AIMED, "damage", "type", "accuracy"},
    "resist": {*_AIMED, "damage", "type", "attribute", "psionic"},
    "guard": {*_AIMED, "amount"},
    "mend": {*_AIMED, "amount"},
    "text": set(),
}
_DEFAULTS = {name: field.default for name, field in Ability.model_fields.items()}


def meters(sheet: Survivor, rules: Values = DEFAULTS) -> list[Meter]:
    found = [
        Meter("Damage", sheet.damage, sheet.max_health, harm=True),
        Meter("Defense", sheet.defense, pinned=sheet.defense > 0),
    ]
    if not sheet.npc or sheet.fatigue or sheet.stress:
        willpower = limits.willpower(sheet, rules)
        found.append(Meter("Fatigue", sheet.fatigue, harm=True, pinned=sheet.fatigue > 0))
        found.append(Meter("Stress", sheet.stress, willpower, harm=True, pinned=sheet.stress > 0))
    if sheet.fighting:
        left = max(0, sheet.reaction_points - sheet.reacted)
        found.append(Meter("AP", sheet.ap, ACTION_POINTS, pinned=not sheet.done, quiet=True))
        found.append(Meter("Reactions", left, sheet.reaction_points, pinned=False, quiet=True))
    return found


def _heading(sheet: Survivor) -> str:
    """`Large brute, high threat, leader`"""
    threat = f"{sheet.threat} threat" * bool(sheet.threat)
    parts = (sheet.variant, f"{sheet.size} {sheet.role}".strip(), threat, "leader" * sheet.leader)
    return ", ".join(filter(None, parts)).capitalize()


def _thresholds(by_category: dict[str, int]) -> str:
    return ", ".join(f"{CATEGORY_ICONS[c]} {dt} {c}" for c, dt in by_category.items() if dt)


def describe(sheet: Survivor, game: System[Survivor] | None = None) -> list[Section]:
    rules = game.rules if game else DEFAULTS
    sensed = [s + f" {GM_APPLIES}" * (not senses.works(s)) for s in senses.listed(sheet)]
    speed = limits.speed(sheet, rules)
    lists = {
        "Types": ", ".join(sheet.types),
        "Special speeds": sheet.special_speeds + f" {GM_APPLIES}" * moving.unread(sheet),
        "Senses": ", ".join(sensed),
        "Glows": "It sees in the dark, and is seen." * sheet.glows,
        "Vulnerabilities": ", ".join(sheet.vulnerable),
        "Resistances": ", ".join(sheet.resist),
        "Immunities": ", ".join(sheet.immune),
        "Condition immunities": ", ".join(sheet.condition_immune),
    }
    vitals: list[Widget] = [
        Entry("", _heading(sheet) * (sheet.npc or sheet.size != "medium")),
        Stat("❤️ Health", sheet.max_health),
        Stat("🏃 Speed", f"{speed} m" + f" under its load {OURS}" * (speed != sheet.stride)),
        *meters(sheet, rules),
        Entry("DT", _thresholds({c: sheet.threshold(c) for c in CATEGORIES}) or "0"),
        *(Entry(name, text) for name, text in lists.items() if text),
    ]
    attributes = [
        Stat(f"{icon} {short}", f"{score} ({sheet.modifier(short):+})")
        for short, icon in ATTRIBUTE_ICONS.items()
        if (score := sheet.score(short))
    ]
    bounds: dict[str, str | int] = {
        "💀 Wound Threshold": limits.wound_threshold(sheet, rules),
        "🌀 Willpower": limits.willpower(sheet, rules),
        "Companions": limits.companions(sheet, rules),
    }
    load = {
        "🎒 Body slots": f"{sheet.slots_used}/{limits.slots(sheet, rules)}",
        "Heaviest item": f"{limits.capacity(sheet, rules)} kg",
    }
    traits = [Entry(t.name, f"{t.text} {GM_APPLIES}".lstrip()) for t in sheet.traits]
    actions = [Entry(a.name, f"{_cost(a)} {ability_text(a, game=game)}") for a in sheet.actions]

    def off_turn(part: str) -> list[Entry]:
        return [Entry(a.name, ability_text(a, part, game)) for a in getattr(sheet, part)]

    often = Entry("", f"Free, {rules['boss-actions']} a round {OURS}.")
    return [
        Section("", vitals),
        Section("Attributes", attributes),
        Section(f"Limits {OURS}", [] if sheet.npc else [Stat(*each) for each in bounds.items()]),
        Section(f"Load {OURS}", [] if sheet.npc else [Stat(*x) for x in load.items()], "gear"),
        Section("Traits", traits, "abilities"),
        Section("Actions", actions, "abilities"),
        Section("Reactions", off_turn("reactions"), "abilities"),
        Section(
            "Boss actions",
            [*off_turn("boss_actions"), *[often] * bool(sheet.boss_actions)],
            "abilities",
        ),
    ]


def _cost(strike: Strike) -> str:
    """The author's icons, and what they mean."""
    points = f"{'➡️' * strike.ap} {strike.ap} AP" if strike.ap else "🆓 Free"
    return points + ", 🔚 ends turn" * strike.ends_turn + "."


def _strike_text(strike: Strike) -> str:
    accuracy = strike.accuracy or (0,) * len(strike.range)
    bands = " / ".join(f"{edge} m ({a:+})" for edge, a in zip(strike.range, accuracy, strict=True))
    parts = [f"Ranged {bands}" if bands else "Melee", f"{strike.damage} {strike.type}"]
    parts += [f"Defense {strike.defense}"] * bool(strike.defense)
    parts += [f"{strike.targets} targets"] * (strike.targets > 1)
    return ". ".join([*parts, *_ammo(strike)]) + "."


def _ammo(strike: Strike) -> list[str]:
    if strike.ammo is None or strike.ammo == strike.name:
        return []
    return [f"Uses {strike.ammo}" if isinstance(strike.ammo, str) else f"Ammo {strike.ammo}"]


def left_to_gm(ability: Ability, part: str, game: System[Survivor] | None) -> str:
    """The words of an entry that the bot does not run, and any field that it has no use for."""
    used = {"name", "does", "text", "ends_turn", *_USED[ability.does]}
    used |= {"ap", "defense"} if part == "actions" else {"ap"} if ability.ap < 2 else set()
    used -= set() if ability.condition else {"rounds"}
    idle = [
        f"{name} {' '.join(map(str, value)) if isinstance(value, tuple) else value}"
        for name, value in ability
        if name not in used and value != _DEFAULTS[name]
    ]
    runs = game and part == "reactions" and innate.triggered(game, ability)
    return " ".join(filter(None, (ability.text * (not runs), ", ".join(idle))))


def _rule(ability: Ability) -> str:
    if ability.does == "text":
        return ""
    rounds = f" for {names.counted(ability.rounds, 'round')}" * bool(ability.rounds)
    condition = [f"{ability.condition}{rounds}"] * bool(ability.condition)
    within = f"within {ability.radius} m" * bool(ability.radius)
    if ability.does == "attack":
        more = [f"Foes {within}"] * bool(within) + [f"A hit: {each}" for each in condition]
        return " ".join([_strike_text(ability), *(f"{each}." for each in more)])
    if ability.does == "resist":
        who = f"Foes {within} check" if within else "The target checks"
        effects = [f"{ability.damage} {ability.type}"] * bool(ability.damage) + condition
        power = " against the user's MIN" * ability.psionic
        parts = [f"{who} {ability.attribute}{power}", f"Failure: {', '.join(effects) or 'nothing'}"]
    else:
        gift = (
            f"Heals {ability.amount}"
            if ability.does == "mend"
            else f"Gives {ability.amount} Defense"
        )
        parts = [gift + f", for allies {within}" * bool(within), *(f"Then {c}" for c in condition)]
    parts += [f"Range {edge} m" for edge in ability.range[-1:]]
    parts += [f"{ability.targets} targets"] * (ability.targets > 1)
    return ". ".join([*parts, *_ammo(ability)]) + "."


def ability_text(
    ability: Ability, part: str = "actions", game: System[Survivor] | None = None
) -> str:
    left = left_to_gm(ability, part, game)
    running = ability.text * (not left.startswith(ability.text))
    mark = GM_APPLIES * bool(left or ability.does == "text")
    return " ".join(filter(None, (_rule(ability), running, left, mark)))


def item_text(item: Gear, game: System[Survivor] | None = None) -> str:
    """Word an item's numbers. With a game, what is ours in its gear is marked."""
    shipped = game is not None and any(entry["name"] == item.name for entry in game.book.gear)
    authors = shipped and item.name in _AUTHORS_GEAR
    added = f" {OURS}" * authors
    parts = []
    if item.damage:
        parts.append(f"{_cost(item)} {_strike_text(item)}")
    elif item.defense:
        parts.append(f"Defense {item.defense}.")
    armour = _thresholds({c: getattr(item, f"dt_{c}") for c in CATEGORIES})
    slows = limits.slowing(item, game.rules if game else DEFAULTS)
    parts += [f"DT {armour}."] * bool(armour) + [f"Slows {slows} m."] * bool(slows)
    parts += [f"Heals {item.heals}."] * bool(item.heals) + ["No STR bonus."] * item.slight
    parts += [f"Gives light{added}."] * item.lights
    parts += [f"Light{added * (item.name not in _AUTHORS_LIGHT)}."] * item.light
    parts += [f"{item.weight:,} kg."] * bool(item.weight)
    parts += [f"Wear {item.wear}: that much less damage, Defense and DT."] * bool(item.wear)
    if item.does and authors:
        parts.append(f"Has an effect {OURS}.")
    elif not item.does and re.fullmatch(r"d\d+ use", item.note):
        parts.append(f"Usage die {GM_APPLIES}:")
    return " ".join([*parts, *[OURS] * (shipped and not authors)])
