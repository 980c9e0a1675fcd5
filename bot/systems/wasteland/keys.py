"""Everything that can be typed for this game: stats, modifiers and house rules."""

from bot.sdk import (
    METRES,
    Distance,
    Kind,
    Numbers,
    OneOf,
    Option,
    Roll,
    Text,
    Whole,
    Words,
    bonus,
    derived,
    entries_of,
    family,
    flag,
    names,
)
from bot.systems.wasteland import consequences, settings
from bot.systems.wasteland.sheet import ATTRIBUTES, CATEGORIES, DAMAGE_TYPES, SIZES

_AMOUNT = Whole(0, 9_999)
_ENTRY = Text(1_000)


class _Distances(Numbers):
    def read(self, text: str) -> tuple[int, ...]:
        return super().read(METRES.sub("", text))

    def stepped(self, old: tuple[int, ...], sign: int, text: str) -> tuple[int, ...]:
        return super().stepped(old, sign, METRES.sub("", text))


class _Endurance(Whole):
    def read(self, text: str) -> int | None:  # type: ignore[override]
        return None if names.fold(text) in ("none", "") and text else super().read(text)

    def amount(self, text: str) -> int:
        return super().read(text)


class _Ammo(Kind):
    range = "a number of shots, or the name of the item that each shot uses"
    steps = "+-"

    def read(self, text: str) -> int | str:
        return _AMOUNT.read(text) if text.strip("+-").isdigit() else Text().read(text)

    def stepped(self, old: int | str, sign: int, text: str) -> int:
        if isinstance(old, str):
            raise ValueError(text)
        return _AMOUNT.stepped(old, sign, text)


_THRESHOLDS = [
    Option(
        f"dt-{category}",
        _AMOUNT,
        f"{category.title()} damage threshold",
        ("armor", "armour") * (category == "physical"),
    )
    for category in CATEGORIES
]

STATS = (
    *(
        Option(short, _Endurance(1, 30), "Endurance; none for a synthetic", (full,), field=full)
        if short == "END"
        else Option(short, Whole(1, 30), full.title(), (full,), field=full)
        for short, full in ATTRIBUTES.items()
    ),
    Option("size", OneOf(SIZES), "Adds to Speed, and sets the token's size"),
    derived("health", "max_health", Whole(1, 9_999), "END unless given", "hp"),
    derived("speed", "stride", Distance(0, 9_999), "Metres in a stride"),
    Option("defense", _AMOUNT, "Absorbs damage and is used up", ("defence",)),
    Option("damage-taken", _AMOUNT, "Damage that it has already", field="damage"),
    *_THRESHOLDS,
    Option(
        "resist", Words(DAMAGE_TYPES), "Damage types that are halved", ("resistance", "resistances")
    ),
    Option(
        "immune", Words(DAMAGE_TYPES), "Damage types that are negated", ("immunity", "immunities")
    ),
    Option(
        "vulnerable",
        Words(DAMAGE_TYPES),
        "Damage types that are doubled",
        ("vulnerability", "vulnerabilities"),
    ),
    Option("condition-immune", Words(), "Conditions it cannot have", ("condition-immunities",)),
    Option("reaction-points", Whole(0, 10), "Reactions between its turns"),
    flag("leader", "Rolls initiative for its team"),
    Option("fatigue", _AMOUNT, "Fatigue already gained"),
    Option("stress", _AMOUNT, "Stress already gained"),
    derived("willpower", "max_stress", _AMOUNT, "The most Stress it can take"),
    derived("wound-threshold", "wound_limit", _AMOUNT, "Damage past Health that kills a character"),
    derived("body-slots", "max_slots", _AMOUNT, "Items it can carry"),
    derived("companions", "max_companions", _AMOUNT, "NPC companions it can keep"),
    Option("role", Text(), "Such as infantry"),
    Option("threat", Text(), "Such as low"),
    Option("types", Words(), "Such as humanoid", ("type",)),
    Option("senses", Text(200), "Such as darkvision, or scent 10 m"),
    flag("glows", "Sees in the dark, and is seen"),
    Option("special-speeds", Text(200), "Swim, fly, dig or climb, as in climb 3"),
    Option(
        "trait.",
        _ENTRY,
        "An ability such as start of turn: heal 1, or words; none removes it",
        now=lambda sheet: {**sheet.does, **entries_of("traits")(sheet)},
    ),
    family(
        "action.",
        "actions",
        _ENTRY,
        "An attack such as 1d6 piercing, an ability, or words; none removes it",
    ),
    family("reaction.", "reactions", _ENTRY, "As an action, with a trigger; it costs a reaction"),
    family("boss-action.", "boss_actions", _ENTRY, "As an action; it is free, and off turn"),
)

ITEM_STATS = (
    Option("damage", Roll(), "Makes it a weapon"),
    Option("type", OneOf(DAMAGE_TYPES), "Its damage type"),
    Option("defense", _AMOUNT, "Taken off an attack that it blocks", ("defence",)),
    Option("ap", Whole(0, 2), "Action points to attack: 1 unless given"),
    flag("ends-turn", "Whether attacking ends the turn: on unless given"),
    Option("range", _Distances(1, 9_999), "The far edge of each range band, in metres"),
    Option("accuracy", Numbers(-20, 20), "The modifier in each band"),
    Option("ammo", _Ammo(), "Shots left, or the item that each shot uses"),
    flag("launched", "Thrown, or a bow: adds the STR modifier to damage", "thrown"),
    Option("targets", Whole(1, 20), "How many one attack can take in"),
    *_THRESHOLDS,
    Option("heals", Roll(), "Used up with /act to heal this much"),
    flag("light", "Takes no body slot"),
    flag("slight", "Adds no STR bonus to damage"),
    flag("lights", "Its bearer sees in the dark, and is seen"),
    Option("weight", _AMOUNT, "In kg, against what STR can carry", ("kg",)),
    Option("slows", Distance(0, 99), "Metres off its wearer's Speed"),
    Option("wear", Whole(0, 99), "Item damage: comes off its damage, Defense and DT"),
)

_DICE = (
    Option(
        "boons",
        Whole(0, 10, bare=1),
        "Extra dice; keep the highest two",
        ("boon", "advantage"),
        lasting=True,
    ),
    Option(
        "banes",
        Whole(0, 10, bare=1),
        "Extra dice; keep the lowest two",
        ("bane", "disadvantage"),
        lasting=True,
    ),
    bonus("Added to the check"),
)
NONLETHAL = flag("nonlethal", "Knocks out instead of killing", "non-lethal")

_RISK = Option("risk", OneOf(consequences.RISKS), "What a failed roll costs")
_DARK = flag("dark", "A bane on a shot or a PER check, without a light or a sense for it")

MODIFIERS = (
    *_DICE,
    _RISK,
    _DARK,
    flag("cover", "The target of a ranged attack is in cover"),
    flag("elevation", "A ranged attack is from high ground"),
    Option("range", Distance(0, 9_999), "Metres to the target"),
    Option("damage", Whole(-999, 999), "Added to an attack's damage", lasting=True),
    NONLETHAL,
    flag("difficult", "Halves a stride"),
)
NOT_FOR_CHECKS = tuple(option.key for option in MODIFIERS if option not in (*_DICE, _RISK))

INITIATIVE_MODIFIERS = (
    Option("attribute", OneOf([*ATTRIBUTES.values()]), "What to roll in place of PER"),
    *(flag(short, f"Roll {full.title()}", full) for short, full in ATTRIBUTES.items()),
    *_DICE,
    _DARK,
)

HOUSE_RULES = settings.HOUSE_RULES
