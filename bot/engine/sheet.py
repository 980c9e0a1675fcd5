"""What every character and NPC has, whatever the game. Each game's sheet extends `Sheet`."""

from typing import Annotated, Literal, TypeVar

from pydantic import Field, StringConstraints

from bot.engine.model import MAX_LIST, Count, Model, Name, PictureKey, Signed
from bot.engine.trackers import MAX_TRACKERS, Tracker

T = TypeVar("T")

PARTY = "Party"
ENEMIES = "Enemies"
BYSTANDERS = "Bystanders"
OWED = "none"
MAX_CONDITIONS = 50
MAX_ABILITIES = 50
MAX_FIELDS = 100
MAX_DOES = 1_000  # characters in the sentences of one ability, condition or item
MAX_ROUNDS = 1_000

Does = Annotated[str, StringConstraints(max_length=MAX_DOES)]

_NEUTRAL = frozenset(
    word + plural
    for word in ("bystander", "neutral", "civilian", "friendly", "friendlies", "townsfolk")
    for plural in ("", "s")
)


# Dicts here have a factory, since pydantic deep-copies a default of `{}` for every sheet it loads.


class Item(Model):
    name: Name
    count: Annotated[Count, Field(ge=1)] = 1
    note: str = ""
    equipped: bool = False
    stowed: bool = False  # a weapon that was handed over: never the default until it is equipped
    does: Does = ""
    tally: dict[str, Count] = Field(default_factory=dict)  # of its limited uses

    @property
    def use(self) -> str:
        """`weapon`, `armour` or the like; one item of each use is equipped. Empty for the rest."""
        return ""


class Rounds(Model):
    """Covers that many of its bearer's turns, however the order changes.

    Once it has covered one, it counts down when the `slot` in which it began comes round, or
    sooner if the bearer's next turn does. `covered` names that turn, or is `OWED`.
    """

    left: Annotated[Count, Field(ge=1)]
    slot: str = ""
    covered: str = ""

    @property
    def begun(self) -> bool:
        """Whether a turn has begun that it has yet to count."""
        return self.covered not in ("", OWED)


class Turn(Model):
    """Ends at one edge of a combatant's slot."""

    edge: Literal["start", "end"]
    of: str
    skips: bool = False  # the turn in progress does not count


class Ending(Model):
    """A save against whoever it is `by`: as each of its bearer's turns ends, or as an `action`."""

    trait: Name
    difficulty: Count | None = None
    by: str = ""
    action: bool = False


class Condition(Model):
    """`does` is its own sentences, in place of any that are defined under its name."""

    name: Name
    until: Rounds | Turn | None = None
    modifiers: dict[Name, Signed] = Field(default_factory=dict)
    by: str = ""  # the id of whoever must keep hold for it to last
    ends: Literal["", "rest", "fight"] = ""
    save: Ending | None = None
    does: Does = ""
    aura: bool = False  # it is borne only while its source is near


class Boosted(Model):
    """A change to a stat, which the sheet's number includes. `derived` is what the stat was."""

    stat: Name
    unit: Literal["", "D"] = ""
    wanted: Signed
    given: Signed
    derived: bool = False


class Sheet(Model):
    """A character, an NPC in a scene, or a stat block that they are copied from."""

    name: Name
    npc: bool = False
    id: str = ""
    owner: int | None = None
    active: bool = False
    team: Name = PARTY
    defend: Name | None = None
    autoplay: bool = False  # the bot takes its turns, and answers its reactions

    scene: int | None = None  # an NPC's channel, or the one that a character is fighting in
    stem: str = ""  # the name before it was numbered
    hidden: bool = False
    fogged: bool = False  # it is hidden only until the table has it in sight
    revealed: Literal["nothing", "health", "stats"] = "nothing"

    fighting: bool = False
    done: bool = False  # has ended its turn
    moved: Count = 0  # distance covered on the map since its turn began

    items: Annotated[tuple[Item, ...], Field(max_length=MAX_LIST)] = ()
    conditions: Annotated[tuple[Condition, ...], Field(max_length=MAX_CONDITIONS)] = ()
    trackers: Annotated[tuple[Tracker, ...], Field(max_length=MAX_TRACKERS)] = ()
    money_held: Count = 0  # see `holdings`, for these two
    xp_earned: Count = 0
    notes: str = ""
    portrait: PictureKey = ""
    loot: str = ""  # a random table's name, or one row
    # Free text, by name
    fields: dict[Name, str] = Field(default_factory=dict, max_length=MAX_FIELDS)

    # Abilities, by name
    does: dict[Name, Does] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    tally: dict[str, Count] = Field(default_factory=dict)  # of their limited uses
    boosts: tuple[Boosted, ...] = ()

    def has(self, condition: str) -> bool:
        return any(c.name == condition for c in self.conditions) if self.conditions else False

    def stowed_last(self, weapons: dict[str, T]) -> dict[str, T]:
        """Move the weapons that it was handed, and has never equipped, to the end."""
        for item in self.items:
            if item.stowed and item.name in weapons:
                weapons[item.name] = weapons.pop(item.name)
        return weapons

    @property
    def bystander(self) -> bool:
        """Whether it is an NPC on a team, such as Bystanders, that fights only if told to join."""
        return self.npc and not self.fighting and self.team.lower() in _NEUTRAL

    @property
    def secret(self) -> bool:
        """Whether its numbers are kept from the players."""
        return self.npc and (self.hidden or self.revealed != "stats")


def knows(actor: Sheet, other: Sheet) -> bool:
    """Whether the bot, playing one, may go by another's numbers. Only the GM's own know all."""
    return not other.secret or (actor.secret and actor.owner is None) or other.id == actor.id


# The fields that tie a sheet to one table. A stat block has none of them.
SEAT = frozenset(
    {"id", "owner", "active", "team", "scene", "stem", "hidden", "fogged", "revealed"}
    | {"fighting", "done", "moved", "autoplay"}
)
