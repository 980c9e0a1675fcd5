"""A New Standard character or NPC, and what it carries."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from bot.sdk import MAX_LIST, Count, Item, Model, Name, Sheet, names

# Each stat's field, and the skill that every creature has from it.
STATS = {"ST": "strength", "DX": "dexterity", "HT": "health", "IQ": "intelligence", "WI": "will"}
LINKED = {
    "ST": "Athletics",
    "DX": "Agility",
    "HT": "Fortitude",
    "IQ": "Awareness",
    "WI": "Persuasion",
}
STAT_SPELLINGS = {
    **{spelling: short for short, full in STATS.items() for spelling in (short, full.title())},
    "STR": "ST",
    "DEX": "DX",
    "INT": "IQ",
    "WIL": "WI",
    "Willpower": "WI",
}
_LINKED_FIELD = {skill: STATS[stat] for stat, skill in LINKED.items()}

Wound = Literal["none", "serious", "critical", "mortal"]
WOUNDS: tuple[Wound, ...] = get_args(Wound)
ArmourKind = Literal["full", "low-velocity"]
ARMOUR_KINDS: tuple[ArmourKind, ...] = get_args(ArmourKind)

Use = Literal[
    "heals", "shields", "inspires", "hides", "flies",
    "holds", "hurls", "dazzles", "frightens", "stuns",
]  # fmt: skip
USES: tuple[Use, ...] = get_args(Use)

# What resists a mental effect. It comes from WI as Persuasion does, but nobody trains it.
WILL = "Will"

MAX_POWERS = 20
MAX_SIZE = 4
Score = Annotated[int, Field(ge=-100, le=100)]
Amount = Annotated[int, Field(ge=0, le=9_999)]
Positive = Annotated[Amount, Field(ge=1)]


def task_number(stat: int) -> int:
    """8 plus a fifth of the stat. House rule: the fifth rounds to the nearest."""
    return 8 + (stat + 2) // 5


class Qualities(Model):
    """What weapons and powers have in common. `range` is in metres."""

    ballistic: bool = False
    penetrating: bool = False
    impact: bool = False
    ignores: Amount = 0
    range: Positive | None = None


class Weapon(Qualities):
    """A weapon or a natural attack. Any `bonus` adds to ST, unless it has a `base` of its own."""

    name: Name
    bonus: Score | None = None
    base: Amount | None = None
    skill: Name | None = None
    reach: Positive | None = None

    @model_validator(mode="after")
    def _one_source_of_damage(self) -> Self:
        if self.bonus is not None and self.base is not None:
            raise ValueError("a weapon has a bonus or a base, so set the other to auto")
        return self

    @property
    def melee(self) -> bool:
        return self.range is None and not self.ballistic


class Armoured(Model):
    armor: Amount = 0
    armor_kind: ArmourKind = "full"


class Gear(Item, Weapon, Armoured):
    @property
    def use(self) -> str:
        if self.bonus is not None or self.base is not None:
            return "weapon"
        if self.armor:
            return "armour"
        marked = self.ballistic or self.penetrating or self.impact or self.ignores
        return "weapon" if marked or self.skill or self.range or self.reach else ""


class Power(Qualities):
    """A power at some rank. With no `range` it reaches whatever is in sight.

    A `harmless` one is no attack, and nor is one with a `use`. A `mental` one is resisted with
    Will.
    """

    rank: Score
    cost: Amount = 0
    radius: Amount = 0
    melee: bool = False
    harmless: bool = False
    mental: bool = False
    use: Use | None = None

    @model_validator(mode="after")
    def _no_idle_quality(self) -> Self:
        bodily = self.ballistic or self.penetrating or self.impact or self.ignores
        if bodily and (self.use or self.mental):
            kind = f"that {self.use}" if self.use else "that is mental"
            raise ValueError(
                f"a power {kind} strikes no blow, so leave out ballistic, penetrating, impact "
                "and ignores"
            )
        return self

    @property
    def harms(self) -> bool:
        return not (self.harmless or self.use)


class Hero(Sheet, Armoured):
    """A character or an NPC. A number that is None is derived.

    `attacks` are natural weapons, which nobody can loot.
    """

    items: Annotated[tuple[Gear, ...], Field(max_length=MAX_LIST)] = ()

    strength: Score = 5
    dexterity: Score = 5
    health: Score = 5
    intelligence: Score = 5
    will: Score = 5

    concept: str = ""
    backgrounds: str = ""
    skills: Annotated[dict[Name, Score], Field(max_length=MAX_LIST)] = {}
    powers: Annotated[dict[Name, Power], Field(max_length=MAX_POWERS)] = {}
    attacks: Annotated[tuple[Weapon, ...], Field(max_length=MAX_POWERS)] = ()
    size: Annotated[int, Field(ge=1, le=MAX_SIZE)] = 1
    drain: Literal["ST", "HT"] | None = None

    vitality: Positive | None = None
    reactions: Score | None = None
    movement: Amount | None = None
    thresholds: tuple[Positive, Positive, Positive] | None = None

    damage: Count = 0  # Vitality lost or spent
    wound: Wound = "none"
    drained_st: Count = 0
    drained_ht: Count = 0
    stable: bool = False
    rounds_dead: Count = 0  # rounds that have begun since a Mortal wound killed it
    parries: Count = 0  # since its last turn ended, while they cost its attack anything

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.thresholds and sorted(self.thresholds) != list(self.thresholds):
            raise ValueError("the thresholds must go from lowest to highest")
        for name in (*self.skills, *self.powers):
            if names.lookup(name, STAT_SPELLINGS):
                raise ValueError(f"{name} is a stat, so a skill or power needs another name")
        for name in self.powers:
            if names.lookup(name, _LINKED_FIELD):
                raise ValueError(f"{name} is a skill, so a power needs another name")
        return self

    def score(self, stat: str) -> int:
        score: int = getattr(self, STATS[stat])
        return score

    def trained(self, skill: str) -> int | None:
        """The number that the sheet states for a skill, if it does."""
        return names.lookup(skill, self.skills) if self.skills else None

    def knows(self, skill: str) -> bool:
        return skill in _LINKED_FIELD or self.trained(skill) is not None

    def number(self, skill: str) -> int:
        """What to roll at or under, unhurt. A power's rank is used as a stat is."""
        if (stated := self.trained(skill)) is not None:
            return stated
        if skill in _LINKED_FIELD:
            return task_number(getattr(self, _LINKED_FIELD[skill]))
        return task_number(self.will if skill == WILL else self.powers[skill].rank)

    # The four derived stats. House rule: each has a floor, since stats can be negative.

    @property
    def max_vitality(self) -> int:
        derived = (self.health + self.will) * 2
        return self.vitality or (derived if derived > 0 else 1)

    @property
    def quickness(self) -> int:
        derived = (self.intelligence + self.dexterity) // 2
        return derived if self.reactions is None else self.reactions

    @property
    def pace(self) -> int:
        derived = max(1, (self.dexterity + self.health) // 2)
        return derived if self.movement is None else self.movement

    @property
    def wound_thresholds(self) -> tuple[int, int, int]:
        strength = max(1, self.strength)
        return self.thresholds or (strength, strength * 2, strength * 4)

    # Harm

    @property
    def vitality_left(self) -> int:
        return max(0, self.max_vitality - self.damage)

    @property
    def wound_level(self) -> int:
        return WOUNDS.index(self.wound)

    @property
    def penalty(self) -> int:
        return -2 * self.wound_level

    def reserve(self, stat: str) -> int:
        """The ST or HT there is to drain. House rule: a living creature has at least 1."""
        return max(1, self.score(stat))

    def undrained(self, stat: str) -> int:
        return max(0, self.reserve(stat) - (self.drained_st if stat == "ST" else self.drained_ht))

    @property
    def bled_out(self) -> bool:
        drained = self.drained_st or self.drained_ht
        return bool(drained) and not (self.undrained("ST") and self.undrained("HT"))

    @property
    def down(self) -> bool:
        if self.damage and self.damage >= self.max_vitality:
            return True
        return bool(self.drained_st or self.drained_ht) and self.bled_out

    @property
    def dead(self) -> bool:
        return self.bled_out or (self.wound == "mortal" and self.down)

    @property
    def dying(self) -> bool:
        return self.wound == "critical" and self.down and not (self.stable or self.bled_out)
