"""The sheet, in the order of the author's template."""

from collections.abc import Sequence
from contextlib import suppress

from bot.sdk import (
    GM_APPLIES,
    MAX_NUMBER,
    OURS,
    Entry,
    Meter,
    Refusal,
    Section,
    Stat,
    Values,
    Widget,
    names,
)
from bot.systems.d6 import abilities, hardships, keys, levels, mechanics, skills, wounds
from bot.systems.d6.abilities import Ability, Affliction, Strike
from bot.systems.d6.defending import DODGE, PARRY
from bot.systems.d6.sheet import Creature, Gear, Injury
from bot.systems.d6.tables import D6Book, place
from bot.systems.d6.terms import ATTRIBUTES, SPELLINGS

WOUNDS, ACTIONS = "Wounds", "Actions"


def meters(sheet: Creature) -> list[Meter]:
    level = {sheet.wounds: levels.label(sheet.level)} if sheet.level else {}
    found = [Meter(WOUNDS, sheet.wounds, sum(sheet.track), statuses=level, harm=True)]
    if sheet.fighting:
        used = sheet.declared + sheet.reacted
        found.append(Meter(ACTIONS, used, harm=True, pinned=used > 0, quiet=True))
    return found


def describe(book: D6Book, sheet: Creature, rules: Values | None = None) -> list[Section]:
    """Lay out the sheet. `rules` are the campaign's house rules."""
    rules = rules or {rule.key: rule.default for rule in keys.HOUSE_RULES}
    authored = (sheet.stem or sheet.name) in book.game.from_source
    vitals: list[Widget] = [
        *_prose(Type=sheet.type, Environment=sheet.environment, Description=sheet.description),
        *(Meter(meter.name, meter.value, meter.maximum) for meter in meters(sheet)),
        Stat("Move", f"{sheet.move} m" + f" {OURS}" * authored),
        *[Stat("Size", f"{sheet.size} m")] * (sheet.size > 1),
        *[Stat("Armour", sheet.armor.signed)] * bool(sheet.armor),
        *[Stat("Initiative", sheet.initiative.signed)] * bool(sheet.initiative),
    ]
    if sheet.level:
        told = _level_text(book, rules, sheet.level)
        vitals.append(Entry(levels.label(sheet.level), told, small=True))
    closing = _prose(Tactics=sheet.tactics, Loot=sheet.loot, Difficulty=sheet.difficulty)
    if sheet.track != levels.STANDARD:
        closing.append(Entry("Wound track", levels.write_track(sheet.track)))
    return [
        Section("", vitals),
        Section("Injuries", [_injury(book, rules, injury) for injury in sheet.injuries]),
        Section("Combat rolls" + f" {OURS}" * authored, _combat_rolls(book, sheet)),
        Section("Attributes", [Stat(name, _code(sheet, name)) for name in ATTRIBUTES]),
        Section("Skills", _skills(sheet), "abilities"),
        Section(
            "Special abilities", _entries(sheet, sheet.abilities, rules, authored), "abilities"
        ),
        Section("Weaknesses", _entries(sheet, sheet.weaknesses, rules, authored), "abilities"),
        Section("Running it", closing, "notes"),
        Section(
            "Remarks on skills", [Entry(s.name, s.note) for s in sheet.skills if s.note], "notes"
        ),
    ]


def _injury(book: D6Book, rules: Values, injury: Injury) -> Entry:
    told = wounds.effect(injury, hardships.checked(book, rules, injury))
    return Entry(place(injury), told or "No penalty.")


def _level_text(book: D6Book, rules: Values, level: int) -> str:
    """What a wound level means, with its description's numbers, and what is left to the GM."""
    name, held = levels.NAMES[level], book.hardships_at(level) * (level < levels.EXPIRED)
    parts = [book.levels[name]]
    if own := book.hardships.get(name):
        told = [f"{-p.penalty} to {names.listed(p.on) or 'all'} rolls" for p in own.penalties]
        used = " (only with wound-penalties=description)" * (rules["wound-penalties"] == "heading")
        parts += [f"Its description gives {'; '.join(told)}{used}."] * bool(told)
    if level < levels.INCAPACITATED and (pace := hardships.pace(book, rules, level)):
        capped = pace.most < MAX_NUMBER
        limit = f"{pace.most} m a round" if capped else f"{pace.percent}% of its Move"
        parts.append(f"Moves {limit} {OURS}.")
    left = {
        "wounds-slow": any(h.pace for h in held),
        "effort-checks": any(h.effort for h in held) and level < levels.INCAPACITATED,
        "dying": any(h.dying for h in held),
    }
    if off := [switch for switch, applies in left.items() if applies and not rules[switch]]:
        parts.append(f"Switched off: {names.listed(off)} {GM_APPLIES}.")
    return " ".join(parts)


def _code(sheet: Creature, attribute: str) -> str:
    return str(sheet.code(SPELLINGS[attribute]) or "0D")


def _prose(**fields: str) -> list[Entry]:
    return [Entry(name, text) for name, text in fields.items() if text]


def _combat_rolls(book: D6Book, sheet: Creature) -> list[Stat]:
    """Each attack and reaction before any penalty, whichever skill or attribute it falls to."""
    rated = [(name, skills.attack_rating(sheet, s)) for name, s in skills.strikes(sheet).items()]
    rated += [(name, skills.rating(book, sheet, name)) for name in (DODGE, PARRY)]
    return [Stat(name, str(rating.code or "0D")) for name, rating in rated]


def _skills(sheet: Creature) -> list[Entry]:
    groups: dict[str, list[str]] = {}
    for skill in sheet.skills:
        heading = skill.category or skill.attribute or "Other"
        if skill.category and skill.attribute:
            heading += f" ({skill.attribute})"
        groups.setdefault(heading, []).append(f"{skill.name} {skill.code}")
    return [Entry(heading, ", ".join(listed)) for heading, listed in groups.items()]


def _entries(
    sheet: Creature, held: Sequence[Ability], rules: Values, authored: bool
) -> list[Entry]:
    return [
        Entry(
            a.name + " (used)" * (a.name in sheet.spent),
            _ability_text(a, a in sheet.weaknesses, rules["monster-limits"], authored),
        )
        for a in held
    ]


def _ability_text(ability: Ability, weakness: bool, limited: bool, authored: bool) -> str:
    """Word an ability. Its written mechanic is left out where the rule says all that it does."""
    story, labelled, _ = ability.text.partition("Mechanic:")
    rule, text = rule_text(ability, limited), ability.text
    if authored:  # the author gives a retreat no length, and a spell no skill
        rule = rule.replace("fleeing for 1 round", f"fleeing for 1 round {OURS}")
        rule = rule.replace(", Magic", f", Magic {OURS}")
    if rule and labelled:
        with suppress(Refusal):
            if mechanics.read(ability.name, text, weakness) == mechanics.Understood(ability, True):
                text = story
    return f"{rule} {text}".strip() if rule else f"{text} {GM_APPLIES}".strip()


def _strike_text(strike: Strike) -> str:
    parts = [f"{strike.damage} {strike.type} damage"]
    parts += [strike.skill] if strike.skill else []
    parts += [f"range {strike.range} m"] * bool(strike.range)
    parts += [f"reach {strike.reach} m"] * bool(strike.reach)
    parts += [f"speed {strike.speed.signed}"] * bool(strike.speed)
    return ", ".join(parts)


def _check_text(what: Affliction) -> str:
    physical = " to physical rolls" * isinstance(what, abilities.Overheating)
    penalty = f" ({-what.penalty}{physical})" if what.penalty else ""
    rounds = f" for {names.counted(what.rounds, 'round')}" if what.rounds else ""
    return f"{what.attribute} against {what.difficulty}, or {what.condition}{penalty}{rounds}"


def rule_text(ability: Ability, limited: bool = True) -> str:
    """What the bot does with an ability, whatever it says. Our limits hold if `limited`."""
    match ability:
        case abilities.Attack():
            shape = "in a half circle of" if ability.arc else "within"
            rule = f"Attacks every foe {shape} {ability.radius} m" if ability.radius else "Attack"
            rule += f": {_strike_text(ability)}"
        case abilities.Charge():
            rule = f"Runs up to {ability.distance} m straight, and attacks for +{ability.damage}"
        case abilities.Save():
            near = f" within {ability.radius} m" * bool(ability.radius)
            lesser = f" with lower {ability.attribute}" * ability.lesser
            rule = f"Foes{near}{lesser}: {_check_text(ability)}"
        case abilities.Sensitivity():
            rule = f"Exposed to anything {ability.type}: {_check_text(ability)}"
        case abilities.Overheating():
            after = names.counted(ability.after, "strenuous round")
            rule = f"After {after}: {_check_text(ability)} until a round of rest"
        case abilities.Hide():
            rule = ", ".join(f"+{code} against {k} damage" for k, code in ability.resists.items())
        case abilities.Bonus():
            tags = names.either(ability.on)
            rolls = f"{ability.only} rolls tagged {tags}" if ability.only else f"{tags} rolls"
            rule = f"+{ability.amount} to {rolls}" + " in its territory" * ability.territorial
        case abilities.Healing():
            rule = f"Heals {ability.amount} wounds for each {names.counted(ability.days, 'day')}"
        case abilities.WeakSpot():
            rule = f"called={ability.spot}: {-ability.penalty} to hit, +{ability.damage} damage"
            rule += ", no natural armour" * ability.bare
        case _:
            return ""
    if not (isinstance(ability, abilities.Active) and ability.once_a):
        return f"{rule}."
    if abilities.limit_is_ours(ability):
        return f"{rule}." + f" Once a {ability.once_a} {OURS}." * limited
    return f"{rule}. Once a {ability.once_a}."


def item_text(item: Gear, shipped: bool = False) -> str:
    """Word an item's numbers. The source has no equipment, so all that is `shipped` is ours."""
    parts = [_strike_text(item)] * bool(item.damage) + [f"Armour +{item.armor}"] * bool(item.armor)
    return " ".join(
        [*(f"{part}." for part in parts), *[OURS] * (shipped and bool(parts or item.does))]
    )
