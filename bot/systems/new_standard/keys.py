"""Everything that can be typed for this game: stats, modifiers and house rules."""

import re
from operator import methodcaller
from typing import Any

from bot.sdk import (
    Distance,
    Kind,
    Numbers,
    OneOf,
    Option,
    Refusal,
    Text,
    Values,
    Whole,
    bonus,
    derived,
    family,
    flag,
    names,
    validation,
)
from bot.systems.new_standard import settings
from bot.systems.new_standard import sheet as sheets
from bot.systems.new_standard.notation import (
    AMOUNT,
    POSITIVE,
    POWER_NUMBERS,
    SCORE,
    AttackKind,
    PowerKind,
    titled,
)
from bot.systems.new_standard.sheet import ARMOUR_KINDS, LINKED, MAX_SIZE, WOUNDS, Hero

_SWALLOWED_RANK = re.compile(rf"\d .*\b(?:{'|'.join(POWER_NUMBERS)})$", re.IGNORECASE)


class _Skill(Kind):
    """A skill's number, which may be in the author's spelling, `12-`."""

    range = f"{SCORE.range}, or none to remove it"
    examples = ("12", "14")
    steps = "+"

    def read(self, text: str) -> int | None:
        return None if text.lower() == "none" else SCORE.read(text.removesuffix("-"))

    def stepped(self, old: int, sign: int, text: str) -> int:
        return SCORE.stepped(old, sign, text)


class _SkillName(Text):
    def read(self, text: str) -> str:
        return titled(super().read(text))


class _Thresholds(Numbers):
    def __init__(self) -> None:
        super().__init__(1, 9_999)
        self.range = "three numbers from lowest to highest, as in 5 10 20"
        self.examples = ("5 10 20",)

    def read(self, text: str) -> tuple[int, ...]:
        if len(numbers := super().read(text)) != 3:
            raise ValueError(text)
        return numbers


def _untrained(game: Any, sheet: Hero) -> dict[str, int]:
    return {skill: sheet.number(skill) for skill in LINKED.values()}


_ARMOUR = (
    Option("armor", AMOUNT, "Taken off each hit", ("armour",)),
    Option(
        "armor-kind",
        OneOf(ARMOUR_KINDS),
        "Bullets go straight through low-velocity armour",
        ("armour-kind",),
    ),
)
_BALLISTIC = flag("ballistic", "Passes through low-velocity armour")
_IMPACT = flag("impact", "A hit of Serious size stuns")
_PENETRATING = flag("penetrating", "A hit of Serious size bleeds, if that house rule is on")
_IGNORES = Option("ignores", AMOUNT, "Points of armour that do not count")

STATS = (
    *(
        Option(
            short,
            SCORE,
            full.title(),
            tuple(s.lower() for s, meant in sheets.STAT_SPELLINGS.items() if meant == short != s),
            field=full,
        )
        for short, full in sheets.STATS.items()
    ),
    Option(
        "skill.",
        _Skill(),
        "A skill's number, as in skill.guns=12, or none",
        field="skills",
        known=_untrained,
    ),
    Option("power.", PowerKind(), "A power, as in power.Blast=12 cost 2 impact", field="powers"),
    family("attack.", "attacks", AttackKind(), "A natural attack, such as a bite, or none"),
    *_ARMOUR,
    Option("concept", Text(200), "Such as Quick Spy who knows everyone"),
    Option(
        "backgrounds",
        Text(500),
        "What it knows from its past; quote several, parted by commas",
        ("background",),
    ),
    Option("drain", OneOf(("ST", "HT")), "Which stat is lost at 0 Vitality", derived=True),
    Option("size", Whole(1, MAX_SIZE), "Squares along each side of its token"),
    derived("vitality", "max_vitality", POSITIVE, "The maximum: (HT + WI) × 2 unless given", "hp"),
    derived("reactions", "quickness", SCORE, "The mean of IQ and DX unless given"),
    derived("movement", "pace", AMOUNT, "The mean of DX and HT unless given", "move"),
    derived("thresholds", "wound_thresholds", _Thresholds(), "ST × 1, 2 and 4 unless given"),
    *(
        derived(
            skill, methodcaller("number", skill), _Skill(), f"8 plus a fifth of {stat} unless given"
        )
        for stat, skill in LINKED.items()
    ),
    Option("damage", AMOUNT, "Vitality already lost"),
    Option("wound", OneOf(WOUNDS), "The worst wound that it has"),
)

ITEM_STATS = (
    Option(
        "bonus",
        Whole(-100, 100, signed=True),
        "Makes it a muscle-powered weapon: added to ST",
        derived=True,
    ),
    Option("base", AMOUNT, "Makes it a weapon with base damage of its own", derived=True),
    Option("skill", _SkillName(), "The skill that attacks and parries with it", derived=True),
    _BALLISTIC,
    flag("penetrating", "Rolls the next larger range die"),
    _IMPACT,
    _IGNORES,
    Option(
        "range",
        Distance(1, 9_999),
        "Makes it ranged: the most metres that it carries",
        derived=True,
    ),
    derived(
        "reach",
        lambda item: item.reach or 1,
        POSITIVE,
        "Metres that a melee weapon reaches: 1 unless given",
    ),
    *_ARMOUR,
)

MODIFIERS = (
    bonus("Added to the skill"),
    Option("push", Whole(0, 2, bare=1), "Damage added to a muscle-powered blow, for Vitality"),
    Option("damage", Whole(-999, 999), "Added to an attack's damage", lasting=True),
    flag("surprise", "The target does not defend"),
    Option("background", Text(), "One of the sheet's backgrounds, which helps a check (ours)"),
    flag("cover", "A penalty on a ranged attack, usually -2"),
    flag("elevation", "A bonus on a ranged attack, usually +1"),
    Option("range", Distance(0, 9_999), "Metres to the target; a penalty past half its range"),
)

DAMAGE_MODIFIERS = (_BALLISTIC, _IMPACT, _PENETRATING, _IGNORES)

HOUSE_RULES = settings.HOUSE_RULES


def by_field(sheet: Hero, values: Values) -> Values:
    """Typed stats as the sheet stores them: every skill in one family, and whole powers."""
    linked = LINKED.values()
    skills = {titled(name): number for name, number in values.get("skill.", {}).items()}
    skills |= {skill: values[skill] for skill in linked if skill in values}
    powers = {}
    for name, fields in values.get("power.", {}).items():
        if _SWALLOWED_RANK.search(name):
            raise Refusal("Put = between a power's name and its rank: power.Blast=12 cost 2.")
        known = names.lookup(name, sheet.powers)
        rank_alone = fields is not None and len(fields) == 1
        powers[titled(name)] = {**dict(known), **fields} if known and rank_alone else fields
    plain = {key: value for key, value in values.items() if key not in linked}
    return {**plain, "skill.": skills, "power.": powers}


def with_attacks(sheet: Hero, typed: Values) -> Hero:
    """The sheet with these natural attacks set, or removed."""
    attacks: dict[str, Any] = {attack.name: attack for attack in sheet.attacks}
    for spelling, fields in typed.items():
        name = names.lookup(spelling, {name: name for name in attacks}) or titled(spelling)
        if (
            names.lookup(name, {held: held for held in (*sheet.powers, *_weapons(sheet))})
            and fields
        ):
            raise Refusal(f"{sheet.name} has a power or a weapon called {name}. Use another name.")
        if fields:
            attacks[name] = {"name": name, **fields}
        elif attacks.pop(name, None) is None:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
    return validation.validated(Hero, {**dict(sheet), "attacks": tuple(attacks.values())})


def _weapons(sheet: Hero) -> list[str]:
    return [item.name for item in sheet.items if item.use == "weapon"]
