"""Who is asking, and where."""

from dataclasses import dataclass
from random import Random
from typing import Self

from bot.engine.model import Refusal

UNASKED = range(2**52, 2**53)  # the ids of what the bot does by itself: below any of Discord's


@dataclass(frozen=True, slots=True)
class Caller:
    """Someone at a channel.

    `interaction` is Discord's id for the command or click; `parent` is a thread's channel.
    """

    interaction: int
    user: int
    channel: int
    guild: int | None = None
    parent: int | None = None
    name: str = ""
    manages_server: bool = False

    @classmethod
    def the_bot(cls, channel: int, chance: Random) -> Self:
        """Make the caller of something that no command or click has asked for just now."""
        return cls(chance.choice(UNASKED), 0, channel, name="Roundkeeper")

    @property
    def unasked(self) -> bool:
        return self.interaction in UNASKED


class Repeat(Exception):
    """This interaction has been applied already."""


class NoCampaign(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This channel has no campaign. Start one with /campaign start, "
            "or add the channel to one with /campaign link."
        )


class OutOfDate(Refusal):
    def __init__(self, why: str = "") -> None:
        super().__init__(f"That button is out of date{why}. /combat status shows where things are.")
