"""The sheet, in the author's four parts: statistics, skills, backgrounds and powers."""

from bot.sdk import GM_APPLIES, OURS, Entry, Meter, Section, Stat, Widget, names
from bot.systems.new_standard import damage, recovery, strikes
from bot.systems.new_standard.sheet import (
    LINKED,
    STATS,
    WILL,
    WOUNDS,
    Armoured,
    Gear,
    Hero,
    Qualities,
    Weapon,
)
from bot.systems.new_standard.strikes import Strike

_AT_ZERO = {
    "exhausted": "Each action needs a Fortitude check, and failing gives a Serious wound.",
    "incapacitated": "Acting drains ST or HT by 1d6. Either at 0 is death.",
    "dying": "Each round drains ST or HT by 1d6, until stabilised or healed. Either at 0 is death.",
}
_LINKED = {skill: stat for stat, skill in LINKED.items()}


def meters(sheet: Hero) -> list[Meter]:
    wound = Meter("Wound", sheet.wound_level, len(WOUNDS) - 1, harm=True, pinned=False, quiet=True)
    return [Meter("Vitality", sheet.vitality_left, sheet.max_vitality), wound, *_reserves(sheet)]


def _reserves(sheet: Hero) -> list[Meter]:
    readings = {stat: (sheet.undrained(stat), sheet.reserve(stat)) for stat in ("ST", "HT")}
    return [Meter(stat, left, most, pinned=left < most) for stat, (left, most) in readings.items()]


def marks(sheet: Hero) -> list[str]:
    """List the tracker's words for a wound and for parries.

    An NPC whose numbers are secret has its wound in its state already.
    """
    shown = sheet.penalty and not (sheet.secret or sheet.down)
    found = [f"{sheet.wound.title()} wound {sheet.penalty}"] if shown else []
    return [*found, f"parried ×{sheet.parries}"] if sheet.parries and not sheet.down else found


def describe(sheet: Hero) -> list[Section]:
    vitals: list[Widget] = [Entry(sheet.concept)] if sheet.concept else []
    vitals += [meters(sheet)[0], Stat("Thresholds", " / ".join(map(str, sheet.wound_thresholds)))]
    if armour := [_armour_text(layer) for layer in damage.layers(sheet) if layer.armor]:
        vitals.append(Stat("Armour", " + ".join(armour)))
    if sheet.penalty:
        vitals.append(Entry(f"{sheet.wound.title()} wound", f"{sheet.penalty} to all skills."))
    if (state := recovery.state(sheet)) in _AT_ZERO:
        vitals.append(Entry(state.title(), _AT_ZERO[state]))

    drained = {meter.name: meter for meter in _reserves(sheet) if meter.pinned}
    stats: list[Widget] = [drained.get(stat) or Stat(stat, sheet.score(stat)) for stat in STATS]
    stats += [Stat("Reactions", sheet.quickness), Stat("Movement", sheet.pace)]
    stats += [Stat("Size", f"{sheet.size} m")] * (sheet.size > 1)
    stats += [Stat("Drain", sheet.drain)] if sheet.drain else []

    elsewhere = {name: name for name in (*_LINKED, *sheet.powers)}
    skills = [*_LINKED, *(name for name in sheet.skills if not names.lookup(name, elsewhere))]
    attacks = [s for s in strikes.available(sheet).values() if isinstance(s.qualities, Weapon)]
    return [
        Section("", vitals),
        Section("Statistics", stats),
        Section("Skills", [Stat(skill, f"{sheet.number(skill)}-") for skill in skills]),
        Section(
            "Backgrounds", [Entry("", sheet.backgrounds)] if sheet.backgrounds else [], "notes"
        ),
        Section(
            "Powers", [Entry(name, power_text(sheet, name)) for name in sheet.powers], "abilities"
        ),
        Section("Attacks", [Entry(s.name, _attack_text(sheet, s)) for s in attacks], "abilities"),
    ]


def _armour_text(layer: Armoured) -> str:
    return f"{layer.armor}" + " (low-velocity)" * (layer.armor_kind == "low-velocity")


def _damage_text(strike: Strike) -> str:
    return f"{strike.base}+1d{strike.die} damage"


def _attack_text(sheet: Hero, strike: Strike) -> str:
    words = [_damage_text(strike), *_quality_words(strike.qualities)]
    return f"{strike.skill} {sheet.number(strike.skill)}-, {', '.join(words)}."


def _quality_words(qualities: Qualities) -> list[str]:
    words = [word for word in ("ballistic", "penetrating", "impact") if getattr(qualities, word)]
    words += [f"ignores {qualities.ignores} armour"] * bool(qualities.ignores)
    words += [f"range {qualities.range} m"] * bool(qualities.range)
    if isinstance(qualities, Weapon) and qualities.reach:
        words.append(f"reach {qualities.reach} m")
    return words


def power_text(sheet: Hero, name: str) -> str:
    power = sheet.powers[name]
    words = [f"Rank {power.rank}", f"rolls {sheet.number(name)}-"]
    if power.use and not names.lookup(name, sheet.does):
        return f"Rank {power.rank}, {power.use} {OURS}."
    if power.harms:
        words += [_damage_text(strikes.of_power(name, power)), *_quality_words(power)]
        words += ["melee"] * power.melee + [f"foes within {power.radius} m"] * bool(power.radius)
    words += [f"against {WILL}"] * power.mental
    cost = f" Costs {power.cost} Vitality." * bool(power.cost)
    return f"{', '.join(words)}.{cost}" + f" {GM_APPLIES}" * left_to_gm(sheet, name)


def left_to_gm(sheet: Hero, name: str) -> bool:
    power = sheet.powers[name]
    return power.harmless and not power.use and not names.lookup(name, sheet.does)


def item_text(item: Gear) -> str:
    sentences = []
    if item.use == "weapon":
        harm = f"ST{item.bonus:+}" if item.bonus else "ST"
        if item.base is not None:
            harm = f"{item.base}+1d{strikes.range_die(item.base, item.penetrating)}"
        skill = f"{item.skill}, " if item.skill else ""
        sentences.append(f"{skill}{', '.join([f'{harm} damage', *_quality_words(item)])}.")
    if item.armor:
        sentences.append(f"Armour {_armour_text(item)}.")
    return " ".join(sentences)
