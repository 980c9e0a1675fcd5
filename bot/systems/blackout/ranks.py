"""The Bestiary's tables: what an NPC's rank, type, role and armour give it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

Attribute = Literal["STR", "DEX", "END", "INT", "INS", "CHA"]
Rank = Literal["minion", "novice", "regular", "veteran", "elite", "deadly"]
Type = Literal["human", "mutant", "cyborg", "psion", "animal", "mechanical", "alien"]
Role = Literal[
    "minion", "tank", "brawler", "assassin", "specialist", "marksman", "heavy", "leader", "diplomat"
]
Armour = Literal["none", "light", "medium", "heavy"]

ATTRIBUTES: dict[Attribute, str] = {
    "STR": "strength",
    "DEX": "dexterity",
    "END": "endurance",
    "INT": "intelligence",
    "INS": "insight",
    "CHA": "charisma",
}
SPELLINGS = {spelling: short for short, full in ATTRIBUTES.items() for spelling in (short, full)}
TYPES: tuple[Type, ...] = get_args(Type)
ROLES: tuple[Role, ...] = get_args(Role)
ARMOURS: tuple[Armour, ...] = get_args(Armour)
HUMANS = frozenset({"human", "mutant", "cyborg", "psion"})
BEASTS = frozenset({"animal", "alien"})


class Score(NamedTuple):
    """An attribute: the dice that it rolls, and the difficulty that it sets for others."""

    dice: int
    passive: int

    @classmethod
    def of(cls, dice: int) -> "Score":
        """House rule: a passive that is not given is a third of the dice."""
        return cls(dice, dice // 3)

    def __str__(self) -> str:
        return f"{self.dice}({self.passive})"


@dataclass(frozen=True, slots=True)
class Row:
    """One rank. `av` and `evasion` go by armour, from none to heavy."""

    scores: tuple[tuple[int, int], ...]  # low, medium, high
    hp: int  # times END
    av: tuple[int, ...]
    evasion: tuple[int, ...]
    most: int  # Wounds, and for animals and aliens DR as a multiple of END
    boss: int  # the Wounds, AP and reactions that a boss gains
    cost: int


# House rule: a Novice boss gains what a Regular one does, and a Minion uses the Novice's rows.
_NOVICE = Row(((4, 1), (6, 2), (8, 2)), 3, (4, 4, 7, 10), (3, 3, 2, 1), 1, 1, 2)
RANKS: dict[Rank, Row] = {
    "minion": replace(_NOVICE, hp=1, boss=0, cost=1),
    "novice": _NOVICE,
    "regular": Row(((5, 1), (7, 2), (10, 3)), 4, (4, 6, 9, 12), (4, 4, 3, 2), 1, 1, 4),
    "veteran": Row(((6, 2), (9, 2), (12, 4)), 6, (6, 9, 11, 14), (5, 4, 3, 2), 2, 1, 8),
    "elite": Row(((7, 2), (10, 3), (14, 4)), 10, (7, 10, 12, 16), (5, 5, 3, 2), 2, 2, 16),
    "deadly": Row(((9, 3), (12, 4), (16, 5)), 15, (10, 12, 14, 18), (5, 5, 4, 3), 3, 2, 32),
}

WALK = 30
RUN = (70, 60, 55, 50)  # by armour

# House rule: each role's attributes, from best to worst. The Minion role has no leaning.
_LEANINGS: dict[Role | None, tuple[Attribute, ...]] = {
    "tank": ("END", "STR", "INS", "CHA", "INT", "DEX"),
    "brawler": ("STR", "END", "DEX", "INS", "CHA", "INT"),
    "assassin": ("DEX", "INS", "STR", "INT", "CHA", "END"),
    "specialist": ("INT", "INS", "DEX", "END", "CHA", "STR"),
    "marksman": ("DEX", "INS", "INT", "END", "STR", "CHA"),
    "heavy": ("END", "DEX", "STR", "INS", "INT", "CHA"),
    "leader": ("CHA", "INS", "DEX", "END", "INT", "STR"),
    "diplomat": ("CHA", "INT", "INS", "DEX", "END", "STR"),
}


@lru_cache(maxsize=1024)
def scores(
    rank: Rank, role: Role | None, high: tuple[Attribute, ...], low: tuple[Attribute, ...]
) -> dict[Attribute, Score]:
    """Give an NPC's attributes by its rank.

    The role suggests whichever of `high` and `low` is left out. The rest are medium.
    """
    leaning = _LEANINGS.get(role, ())
    high = high or tuple(a for a in leaning if a not in low)[:2]
    low = low or tuple(a for a in leaning if a not in high)[-2:]
    return {a: Score(*RANKS[rank].scores[1 + (a in high) - (a in low)]) for a in ATTRIBUTES}
