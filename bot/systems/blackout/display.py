"""The sheet, in the order of the author's complex stat block."""

from bot.sdk import GM_APPLIES, OURS, Entry, Section, Stat, Values, Widget
from bot.systems.blackout import attacks, meters, notation, unrun
from bot.systems.blackout.ranks import ATTRIBUTES
from bot.systems.blackout.settings import DEFAULTS
from bot.systems.blackout.sheet import SHIELD, STEALTH, Ability, Combatant, Gear, Usable, among


def heading(sheet: Combatant) -> str:
    """Word a sheet's rank, types and role, as in `Veteran Human Cyborg Tank Boss`."""
    role = sheet.role if sheet.role != sheet.rank else None
    words = [sheet.rank * sheet.npc, *sheet.types, role, "boss" * sheet.boss]
    words += ["hazard"] * sheet.hazard
    return " ".join(word.title() for word in words if word)


def describe(sheet: Combatant, rules: Values = DEFAULTS) -> list[Section]:
    health, wounds, resistance, *others = meters.vitals(sheet)
    rolled = f"2d6{sum(sheet.initiative_bonuses.values()):+}".removesuffix("+0")
    vitals: list[Widget] = [
        health,
        wounds,
        Stat("AV", sheet.armour_value),
        resistance,
        Stat("Evasion", sheet.passive_evasion),
        Stat("Speed", "{}/{} ft".format(*sheet.pace)),
        Stat("Initiative", rolled if sheet.fixed_initiative is None else sheet.fixed_initiative),
        *meters.turn(sheet),
        *others,
    ]
    build: list[Widget] = [Entry(heading(sheet)), Stat("Armour", sheet.armour)]
    build += [Stat("Size", sheet.size)] * (sheet.size != "medium")
    build += [Stat("Encounter Points", _price(sheet, rules))] * sheet.npc
    knack = rules["proficiency-dice"]
    proficient = f"(+{knack}D) {OURS}" if knack else GM_APPLIES
    lists = {
        "Qualities": [_quality(name, rules) for name in sheet.all_qualities],
        "Condition immunities": sheet.immunities,
        "Proficiencies": [f"{name} {proficient}" for name in sheet.proficiencies],
    }
    actions = {**attacks.weapons(sheet), **{action.name: action for action in sheet.actions}}
    return [
        Section("", build),
        Section(
            "Attributes", [Stat(n.title(), str(sheet.score(a))) for a, n in ATTRIBUTES.items()]
        ),
        Section("Skills", [Stat(n.capitalize(), d) for n, d in sheet.skills.items()], "abilities"),
        Section("Combat", vitals),
        Section(
            "",
            [Entry(name, ", ".join(listed)) for name, listed in lists.items() if listed],
            "abilities",
        ),
        Section("", [Entry("By house rule", f"{', '.join(_ours(sheet))} {OURS}")], "notes"),
        Section(
            "Actions",
            [Entry(f"({u.ap}) {n}", marked(sheet, u, rules)) for n, u in actions.items()],
            "abilities",
        ),
        Section("Clips and daily uses", meters.supplies(sheet), "gear"),
        Section(
            "Special reactions",
            [Entry(r.name, marked(sheet, r, rules)) for r in sheet.special_reactions],
            "abilities",
        ),
        Section(
            "Special rules",
            [
                Entry(
                    rule.name,
                    f"{rule.text} {GM_APPLIES * unrun.words(sheet, rule, rules)}".strip(),
                )
                for rule in sheet.special_rules
            ],
            "abilities",
        ),
    ]


def _ours(sheet: Combatant) -> list[str]:
    """The numbers that a house rule has worked out, since the chapter and the sheet give none."""
    character, minion = not sheet.npc, sheet.rank == "minion"
    found = {
        "HP": character and sheet.hp is None,
        "Wounds": sheet.wounds is None and (character or (sheet.boss and sheet.rank == "novice")),
        "AV": sheet.av is None and (character or minion or not sheet.beast),
        "Evasion": sheet.evasion is None and (character or minion),
        "Speed": sheet.speed is None and not sheet.human,
        "Initiative": sheet.fixed_initiative is None,
        "AP": character and sheet.ap is None,
        "Reactions": sheet.reactions is None,
        "Stamina": character and sheet.stamina is None,
        "the Unarmed attack": True,
    }
    return [name for name, ours in found.items() if ours]


def _price(sheet: Combatant, rules: Values) -> int | str:
    if sheet.swarms and rules["minions-per-enemy"] > 1:
        return f"{sheet.cost} for {rules['minions-per-enemy']} {OURS}"
    return f"{sheet.cost} {OURS}" if sheet.hazard else sheet.cost


def _quality(name: str, rules: Values) -> str:
    if unrun.quality(name, rules):
        return f"{name} {GM_APPLIES}"
    if among(name, (SHIELD,)):
        return f"{name} (+{rules['shield-av']} AV) {OURS}"
    return f"{name} ({rules['stealth-dice']}D) {OURS}" if among(name, (STEALTH,)) else name


def marked(sheet: Combatant, usable: Usable, rules: Values) -> str:
    """Its `effect`, with a mark on whatever is left to the GM."""
    words = isinstance(usable, Ability) and unrun.words(sheet, usable, rules)
    return " ".join(filter(None, (effect(sheet, usable), GM_APPLIES * words, _odd(usable, rules))))


def _odd(usable: Usable, rules: Values) -> str:
    odd = unrun.parts(usable, rules)
    return f"{', '.join(odd)} {GM_APPLIES}" if odd else ""


def effect(sheet: Combatant, usable: Usable) -> str:
    """Write an action in the author's notation, with this sheet's dice baked in."""
    attack, damage = attacks.attack_dice(sheet, usable), attacks.damage_dice(sheet, usable)
    text = usable.text if isinstance(usable, Ability) else ""
    return f"{notation.write(usable, f'{attack.size}D', f'{damage.size}D')} {text}".strip()


def item_text(item: Gear, rules: Values = DEFAULTS) -> str:
    pool = f"{'DEX' if item.range else 'STR'} + {attacks.skill_of(item)}"
    attack = pool if item.attack is None else f"{item.attack}D"
    damage = f"{item.damage or 0}D"
    if attacks.adds_strength(item):
        damage = f"STR + {damage}" if item.damage else "STR"
    parts = [
        f"{item.ap} AP" * (item.ap != 1),
        f"{(item.armor or '').title()} armour." * bool(item.armor),
        f"DR {item.dr}." * bool(item.dr),
        notation.write(item, attack, damage),
        "Expendable." * item.expendable,
        _odd(item, rules),
    ]
    return " ".join(filter(None, parts))
