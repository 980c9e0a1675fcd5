"""A character or NPC. A number that is not given follows from rank, type, role and armour."""

import re
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from bot.sdk import MAX_LIST, Count, Item, Model, Name, Sheet, Signed, derived_from, names
from bot.systems.blackout import ranks
from bot.systems.blackout.ranks import (
    ARMOURS,
    ATTRIBUTES,
    RANKS,
    Armour,
    Attribute,
    Rank,
    Role,
    Score,
    Type,
)

DamageType = Literal["physical", "shock", "fire", "cold", "chemical"]
Size = Literal["small", "medium", "large", "huge"]

DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
SIZES: tuple[Size, ...] = get_args(Size)
PROOFS = {"shock": "Shockproof", "fire": "Fireproof", "cold": "Coldproof", "chemical": "Chemproof"}
COUP_DE_GRACE = "Coup de Grace"
STEALTH, SHIELD = "Stealth", "Shield Projector"
FLYING = ("Flying", "Flight", "Flies", "Fly")

ACTION_POINTS = 3
MOST_DICE = 100
MOST_HUMAN_MELEE = 7
STARTING_SCORE = 3
SEASONED_XP = 501

_SCORE = re.compile(r"(\d{1,2})\s*d?\s*(?:[(\[（]\s*(\d{1,2})\s*[)\]）])?", re.IGNORECASE)

_USABLE = ("items", "actions", "special_reactions")


def read_score(value: Any) -> Score:
    found = _SCORE.fullmatch(str(value).strip())
    if not found or not int(found[1]):
        raise ValueError("should be dice from 1 to 99 and any passive, such as 5(2)")
    return Score(int(found[1]), int(found[2])) if found[2] else Score.of(int(found[1]))


Printed = Annotated[Score, PlainValidator(read_score), PlainSerializer(str)]
Dice = Annotated[int, Field(ge=0, le=MOST_DICE)]
Positive = Annotated[Count, Field(ge=1)]
Names = Annotated[tuple[Name, ...], Field(max_length=MAX_LIST)]


def among(name: str, listed: tuple[str, ...]) -> bool:
    return bool(listed) and names.fold(name) in map(names.fold, listed)


class Usable(Model):
    """What gear and a stat block's own actions have in common.

    With `attack`, its dice are baked in: nothing of the wielder's is added to either roll.
    """

    name: Name
    ap: Annotated[int, Field(ge=0, le=9)] = 1
    attack: Dice | None = None
    skill: Name | None = None
    damage: Dice | None = None
    type: DamageType = "physical"
    clip: tuple[Positive, Positive] | None = None  # rounds for each attack, then capacity
    range: tuple[Positive, Positive] | None = None  # the best, then the most
    blast: Count = 0
    qualities: Names = ()
    heals: Dice = 0
    wounds: Annotated[int, Field(ge=0, le=20)] = 0  # that a hit takes directly
    uses: Count = 0  # a day; none means no limit
    fired: Count = 0
    used: Count = 0

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.clip and self.clip[0] > self.clip[1]:
            raise ValueError("a clip is the rounds for each attack, then the capacity, as in 3-30")
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("a range is the best, then the most, as in 60-120")
        return self

    @property
    def strikes(self) -> bool:
        return self.damage is not None or self.attack is not None or self.wounds > 0

    @property
    def rounds(self) -> int:
        return max(0, self.clip[1] - self.fired) if self.clip else 0

    @property
    def empty(self) -> bool:
        return self.clip is not None and self.rounds < self.clip[0]

    @property
    def uses_left(self) -> int:
        return max(0, self.uses - self.used)


class Gear(Usable, Item):
    armor: Armour | None = None
    dr: Count = 0
    expendable: bool = False

    @property
    def use(self) -> str:
        return "weapon" if self.strikes else "armour" if self.armor else ""

    @property
    def protects(self) -> bool:
        """Whether it is armour that is worn, or an accessory."""
        return not self.strikes and (self.equipped or not self.armor)


class Ability(Usable):
    text: str = ""


class SpecialRule(Model):
    name: Name
    text: str = ""


class Combatant(Sheet):
    rank: Rank = "novice"
    types: Annotated[tuple[Type, ...], Field(min_length=1)] = ("human",)
    role: Role | None = None
    boss: bool = False
    hazard: bool = False
    high: tuple[Attribute, ...] = ()
    low: tuple[Attribute, ...] = ()
    size: Size = "medium"
    xp: Count = 0
    xp_spent: Count = 0

    strength: Printed | None = None
    dexterity: Printed | None = None
    endurance: Printed | None = None
    intelligence: Printed | None = None
    insight: Printed | None = None
    charisma: Printed | None = None
    skills: Annotated[dict[Name, Dice], Field(max_length=MAX_LIST)] = {}

    armor: Armour | None = None
    hp: Positive | None = None
    wounds: Positive | None = None
    av: Count | None = None
    dr: Count | None = None
    evasion: Count | None = None
    initiative: Count | None = None
    speed: tuple[Count, Count] | None = None
    ap: Positive | None = None
    reactions: Count | None = None
    stamina: Count | None = None

    items: Annotated[tuple[Gear, ...], Field(max_length=MAX_LIST)] = ()
    qualities: Names = ()
    immunities: Names = ()
    proficiencies: Names = ()
    actions: Annotated[tuple[Ability, ...], Field(max_length=MAX_LIST)] = ()
    special_reactions: Annotated[tuple[Ability, ...], Field(max_length=MAX_LIST)] = ()
    special_rules: Annotated[tuple[SpecialRule, ...], Field(max_length=MAX_LIST)] = ()

    hp_lost: Count = 0
    wounds_lost: Count = 0
    dr_used: Count = 0
    stamina_used: Count = 0
    killed: bool = False
    ap_used: Signed = 0
    reacted: Count = 0
    feet_left: Count = 0  # of a move that is paid for

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.boss and self.rank == "minion":
            raise ValueError("a Minion cannot be a boss; raise its rank")
        if both := [attribute for attribute in self.high if attribute in self.low]:
            raise ValueError(f"{names.listed(both)} cannot be both high and low")
        own = [names.fold(a.name) for a in (*self.actions, *self.special_reactions)]
        if twice := next((name for name in own if own.count(name) > 1), None):
            raise ValueError(f"two actions or reactions are called “{twice}”; rename one")
        return self

    # Attributes

    @property
    def total_xp(self) -> int:
        """All that it has earned, which sets its band whether or not it is spent."""
        return self.xp + self.xp_spent

    def score(self, attribute: Attribute) -> Score:
        given: Score | None = getattr(self, ATTRIBUTES[attribute])
        if given:
            return given
        if not self.npc:
            return Score.of(STARTING_SCORE)
        return ranks.scores(self.rank, self.role, self.high, self.low)[attribute]

    def skill(self, name: str | None) -> int:
        return (names.lookup(name, self.skills) or 0) if name else 0

    @property
    def human(self) -> bool:
        return not ranks.HUMANS.isdisjoint(self.types)

    @property
    def beast(self) -> bool:
        return not ranks.BEASTS.isdisjoint(self.types)

    @property
    def melee_dice(self) -> int:
        strength = self.score("STR").dice
        return min(strength, MOST_HUMAN_MELEE) if self.human else strength

    # Protection

    @property
    def worn(self) -> Gear | None:
        for item in self.items:
            if item.equipped and item.armor:
                return item
        return None

    @property
    def armour(self) -> Armour:
        return self.armor or (worn.armor if (worn := self.worn) else None) or "none"

    @property
    def _protecting(self) -> list[Gear]:
        """The armour that it wears, and its accessories."""
        return [i for i in self.items if i.protects]

    @property
    def all_qualities(self) -> tuple[str, ...]:
        found = self.qualities
        for item in self.items:
            if item.qualities and item.protects:
                found += item.qualities
        return tuple(dict.fromkeys(found)) if found else ()

    @property
    def armour_value(self) -> int:
        """House rule: a character uses the Regular row, and the Veteran one once seasoned."""
        if self.av is not None:
            return self.av
        rank = self.rank if self.npc else "veteran" if self.total_xp >= SEASONED_XP else "regular"
        return RANKS[rank].av[ARMOURS.index(self.armour)]

    @property
    def passive_evasion(self) -> int:
        if self.evasion is not None:
            return self.evasion
        return RANKS[self.rank if self.npc else "regular"].evasion[ARMOURS.index(self.armour)]

    @property
    def max_dr(self) -> int:
        if self.dr is not None:
            return self.dr
        natural = self.score("END").dice if self.beast else 0
        return self.scaled_dr(natural + sum([item.dr for item in self._protecting]))

    def scaled_dr(self, usual: int) -> int:
        return usual // 2 if self.rank == "minion" else usual * (1 + self.boss)

    @property
    def dr_left(self) -> int:
        return max(0, self.max_dr - self.dr_used)

    # Health

    @property
    def boss_bonus(self) -> int:
        return RANKS[self.rank].boss * self.boss

    @property
    def max_hp(self) -> int:
        """House rule: a character has 6 × END, and 10 × END once seasoned."""
        if self.hp:
            return self.hp
        dice = (self.endurance or self.score("END")).dice
        if not self.npc:
            return dice * (10 if self.total_xp >= SEASONED_XP else 6)
        return dice * RANKS[self.rank].hp * (1 + self.boss)

    @property
    def hp_left(self) -> int:
        return max(0, self.max_hp - self.hp_lost)

    @property
    def max_wounds(self) -> int:
        return self.wounds or (1 + self.boss_bonus if self.npc else 3)

    @property
    def wounds_left(self) -> int:
        return max(0, self.max_wounds - self.wounds_lost)

    @property
    def max_stamina(self) -> int:
        return 2 * self.score("END").dice if self.stamina is None else self.stamina

    @property
    def stamina_left(self) -> int:
        return max(0, self.max_stamina - self.stamina_used)

    @property
    def fallen(self) -> bool:
        """Out of the Fight. House rule: so is anyone at 0 HP."""
        if self.killed or self.hp_lost >= self.max_hp:
            return True
        return self.wounds_lost > 0 and self.wounds_lost >= self.max_wounds

    # A turn

    @property
    def max_ap(self) -> int:
        return self.ap or ACTION_POINTS + self.boss_bonus

    @property
    def ap_left(self) -> int:
        return max(0, self.max_ap - self.ap_used)

    @property
    def max_reactions(self) -> int:
        if self.reactions is not None:
            return self.reactions
        return 0 if self.hazard else 1 + self.boss_bonus

    @property
    def reactions_left(self) -> int:
        return max(0, self.max_reactions - self.reacted)

    @property
    def initiative_bonuses(self) -> dict[str, int]:
        over = {"END": self.score("END").dice - 3, "AV": self.armour_value - 6}
        return {label: max(0, amount // 3) for label, amount in over.items()}

    @property
    def fixed_initiative(self) -> int | None:
        """None for a character, who rolls."""
        if self.initiative is not None or not self.npc:
            return self.initiative
        return 6 + sum(self.initiative_bonuses.values())

    @property
    def pace(self) -> tuple[int, int]:
        """Feet walked and run. House rule: another type that states none moves as a human."""
        if self.hazard:
            return 0, 0
        return self.speed or (ranks.WALK, ranks.RUN[ARMOURS.index(self.armour)])

    @property
    def cost(self) -> int:
        """In Encounter Points."""
        return RANKS[self.rank].cost * (1 + self.boss)

    @property
    def swarms(self) -> bool:
        """Whether several count as one enemy. The Minion rank has a price for each."""
        return self.role == "minion" and self.rank != "minion" and not (self.boss or self.hazard)

    # What it can use

    @property
    def usables(self) -> dict[str, Usable]:
        """Its own actions and reactions, then its gear. An action hides an item of its name."""
        found: dict[str, Usable] = {a.name: a for a in (*self.actions, *self.special_reactions)}
        own = tuple(found)
        return found | {item.name: item for item in self.items if not among(item.name, own)}

    def with_changed(self, usable: Usable, **fields: int) -> Self:
        return self.but(**_changed(self, id(usable), *fields.items()))


@derived_from(*_USABLE)
def _changed(sheet: Combatant, which: int, *fields: tuple[str, int]) -> dict[str, object]:
    """Give a sheet's lists, with new fields on the usable whose id is `which`.

    It is remembered, since simulated fights fire the same rounds, and so share all that is derived
    from what is left.
    """
    for name in _USABLE:
        for usable in getattr(sheet, name):
            if id(usable) == which:
                sheet = sheet.swapped(usable, usable.but(**dict(fields)), [name])
    return {name: getattr(sheet, name) for name in _USABLE}
