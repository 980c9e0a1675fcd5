"""A wasteland character or NPC, and what it carries."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from bot.sdk import MAX_LIST, Count, Item, Model, Name, Notation, Sheet, Signed

Attribute = Literal["STR", "AGI", "END", "PER", "MIN", "CHA"]
ATTRIBUTES: dict[Attribute, str] = {
    "STR": "strength",
    "AGI": "agility",
    "END": "endurance",
    "PER": "perception",
    "MIN": "mind",
    "CHA": "charisma",
}
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
SIZES: tuple[Size, ...] = get_args(Size)

DamageType = Literal[
    "bludgeoning",
    "slashing",
    "piercing",
    "ballistic",
    "fire",
    "cold",
    "electric",
    "laser",
    "acid",
    "poison",
    "radiation",
    "mental",
]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
CATEGORIES = ("physical", "energy", "chemical", "radiation")

ACTION_POINTS = 2
Score = Annotated[int, Field(ge=1, le=30)]
Positive = Annotated[Count, Field(ge=1)]


def _shots(ammo: object) -> object:
    """A file's values all arrive as text, and digits are a count, never an item's name."""
    return int(ammo) if isinstance(ammo, str) and ammo.isdecimal() and len(ammo) < 7 else ammo


Ammo = Annotated[Count | Name | None, BeforeValidator(_shots)]


def modifier_for(score: int) -> int:
    """The author's table for 2 to 12, carried on at the same rate past it (house rule)."""
    return (score - 6) // 2 if score >= 7 else (score - 7) // 2


class Strike(Model):
    """The numbers of an attack. With a `range` it is ranged: `accuracy` goes band by band."""

    name: Name
    damage: Notation | None = None
    type: DamageType = "bludgeoning"
    defense: Count = 0
    ap: Annotated[int, Field(ge=0, le=ACTION_POINTS)] = 1
    ends_turn: bool = True
    range: Annotated[tuple[Positive, ...], Field(max_length=6)] = ()
    accuracy: tuple[Signed, ...] = ()
    ammo: Ammo = None  # shots left in it, or the item that each shot uses up
    launched: bool = False
    targets: Annotated[int, Field(ge=1, le=20)] = 1

    @model_validator(mode="after")
    def _bands_match(self) -> Self:
        if self.accuracy and len(self.accuracy) != len(self.range):
            raise ValueError("give one accuracy for each range, as in range=10 30, accuracy=0 -2")
        if list(self.range) != sorted(set(self.range)):
            raise ValueError("ranges must go from nearest to farthest")
        return self


class Thresholds(Model):
    dt_physical: Count = 0
    dt_energy: Count = 0
    dt_chemical: Count = 0
    dt_radiation: Count = 0


class Gear(Item, Strike, Thresholds):
    light: bool = False  # takes no body slot
    heals: Notation | None = None
    slight: bool = False  # adds no STR bonus
    lights: bool = False
    weight: Count = 0  # in kg
    slows: Count | None = None  # None goes by its DT
    wear: Count = 0  # item damage: comes off its damage, its Defense and its DT

    @property
    def use(self) -> str:
        if self.damage:
            return "weapon"
        if self.dt_physical or self.dt_energy or self.dt_chemical or self.dt_radiation:
            return "armour"
        return "shield" if self.defense else ""


class Ability(Strike):
    """A stat block's action. Its numbers are as printed, with the modifiers already in them.

    `attack` is a melee or ranged attack, and a hit brings the condition. With `resist`, each target
    checks that attribute or takes the damage and the condition. `guard` gives `amount` Defense, and
    `mend` heals that much. `text` only spends the points. A `radius` takes in foes, but allies for
    `guard` and `mend`.
    """

    does: Literal["attack", "resist", "guard", "mend", "text"] = "text"
    text: str = ""
    amount: Notation = "1"
    attribute: Attribute = "END"
    psionic: bool = False  # the user's MIN modifier adds to the target number
    condition: Name | None = None
    rounds: Count = 0
    radius: Count = 0

    @model_validator(mode="after")
    def _attack_has_damage(self) -> Self:
        if self.does == "attack" and not self.damage:
            raise ValueError("an attack needs damage")
        return self


class Trait(Model):
    name: Name
    text: str = ""


class Survivor(Sheet, Thresholds):
    """A character or an NPC.

    A number that is None is derived, but `endurance` is None for a synthetic.
    """

    items: Annotated[tuple[Gear, ...], Field(max_length=MAX_LIST)] = ()

    strength: Score = 7
    agility: Score = 7
    endurance: Score | None = 7
    perception: Score = 7
    mind: Score = 7
    charisma: Score = 7

    size: Size = "medium"
    role: str = ""
    threat: str = ""
    types: tuple[Name, ...] = ()
    variant: str = ""
    leader: bool = False
    special_speeds: str = ""
    senses: str = ""
    glows: bool = False

    health: Positive | None = None
    speed: Count | None = None
    willpower: Count | None = None
    wound_threshold: Count | None = None
    body_slots: Count | None = None
    companions: Count | None = None
    reaction_points: Annotated[int, Field(ge=0, le=10)] = 1

    resist: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    vulnerable: tuple[DamageType, ...] = ()
    condition_immune: tuple[Name, ...] = ()

    traits: Annotated[tuple[Trait, ...], Field(max_length=MAX_LIST)] = ()
    actions: Annotated[tuple[Ability, ...], Field(max_length=MAX_LIST)] = ()
    reactions: Annotated[tuple[Ability, ...], Field(max_length=MAX_LIST)] = ()
    boss_actions: Annotated[tuple[Ability, ...], Field(max_length=MAX_LIST)] = ()

    damage: Count = 0
    knocked_out: bool = False
    defense: Count = 0
    gained_defense: Count = 0  # the part of `defense` that was gained in this fight
    fatigue: Count = 0
    stress: Count = 0
    ap: Count = ACTION_POINTS
    reacted: Count = 0
    boss_acted: bool = False  # has no boss action left
    boss_actions_taken: Count = 0  # while it has some left

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.endurance is None and self.health is None:
            raise ValueError("a synthetic has no END, so it must state its health")
        for attribute in () if self.npc else ATTRIBUTES:
            if not 2 <= (score := self.score(attribute) or 7) <= 12:
                raise ValueError(f"a character's {attribute} is from 2 to 12, not {score}")
        return self

    def score(self, attribute: Attribute) -> int | None:
        score: int | None = getattr(self, ATTRIBUTES[attribute])
        return score

    def modifier(self, attribute: Attribute) -> int:
        return modifier_for(getattr(self, ATTRIBUTES[attribute]) or 7)

    def threshold(self, category: str) -> int:
        """Its own DT, plus that of the armour it wears."""
        field = f"dt_{category}"
        own: int = getattr(self, field)
        for item in self.items:
            if item.equipped and (worn := getattr(item, field) - item.wear) > 0:
                own += worn
        return own

    @property
    def max_health(self) -> int:
        return self.health or self.endurance or 1

    @property
    def stride(self) -> int:
        derived = (self.agility + SIZES.index(self.size) + 1) // 2
        return derived if self.speed is None else self.speed

    # House rules: the author says which attribute each of these comes from, but not how.

    @property
    def max_stress(self) -> int:
        return self.mind if self.willpower is None else self.willpower

    @property
    def wound_limit(self) -> int:
        derived = self.endurance or self.max_health
        return derived if self.wound_threshold is None else self.wound_threshold

    @property
    def max_slots(self) -> int:
        return self.strength if self.body_slots is None else self.body_slots

    @property
    def max_companions(self) -> int:
        return max(0, 1 + self.modifier("CHA")) if self.companions is None else self.companions

    @property
    def slots_used(self) -> int:
        return sum(item.count for item in self.items if not item.light)

    @property
    def fallen(self) -> bool:
        return is_fallen(self)

    @property
    def dead(self) -> bool:
        if self.npc:
            return is_fallen(self) and not self.knocked_out
        return self.damage >= self.max_health + self.wound_limit


def is_fallen(sheet: Survivor) -> bool:
    return sheet.damage >= (sheet.health or sheet.endurance or 1)
