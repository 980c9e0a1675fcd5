"""The one sheet and the one item of every game that is a file. Their numbers go by name."""

from typing import Annotated

from pydantic import Field

from bot.engine.model import MAX_LIST, Count, Name, Signed
from bot.engine.sheet import Does, Item, Sheet

MAX_ATTACKS = 50
MAX_OWN_METERS = 20

Stored = Signed | Name
Values = Annotated[dict[Name, Stored], Field(max_length=2 * MAX_LIST)]


class Gear(Item):
    """An item, or a natural attack. `kept` has values whose stat the game no longer has."""

    stats: Values = Field(default_factory=dict)
    kept: Values = Field(default_factory=dict)
    shelved: Does = ""  # sentences that the game can no longer read

    @property
    def use(self) -> str:
        """Its slot if it is worn, and otherwise `weapon` if it deals damage."""
        return str(self.stats.get("slot") or "weapon" * ("damage" in self.stats))


class Filed(Sheet):
    """A sheet in any game that is a file.

    `stats` has every stat, and any maximum or derived number that was set by hand. A meter that
    starts full is stored as what it has `lost`, so that harm outlasts a change of its maximum, and
    any other among `counts`. `kept` has values whose stat the game no longer has.
    """

    stats: Values = Field(default_factory=dict)
    lost: dict[Name, Count] = Field(default_factory=dict, max_length=MAX_LIST)
    counts: dict[Name, Count] = Field(default_factory=dict, max_length=MAX_LIST)
    skills: Values = Field(default_factory=dict)
    own_meters: Annotated[tuple[Name, ...], Field(max_length=MAX_OWN_METERS)] = ()
    attacks: Annotated[tuple[Gear, ...], Field(max_length=MAX_ATTACKS)] = ()
    items: Annotated[tuple[Gear, ...], Field(max_length=MAX_LIST)] = ()
    texts: dict[Name, str] = Field(default_factory=dict, max_length=MAX_LIST)  # for the GM to apply
    kept: Values = Field(default_factory=dict)
    # Unreadable abilities
    shelved: dict[Name, Does] = Field(default_factory=dict, max_length=MAX_LIST)
    acted: Count = 0  # the actions that it has taken in this turn
    spare: Count = 0  # the attacks that it has paid for, and has yet to make
