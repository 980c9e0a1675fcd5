"""What happened, as plain data, and the one filter that decides who may see it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from bot.dice.result import Face, bracketed, show_faces
from bot.engine.sheet import Sheet

# An audience is one of these, or a sheet's id: the GMs and that sheet's owner.
EVERYONE = ""
GMS = "gm"
AUTHOR = "author"  # the GMs and whoever gave the command

Unasked = Literal["", "no choice", "orders"]


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Part:
    """A labelled modifier: `+1 AGI`, or with a unit `-1D Hurt`."""

    label: str
    amount: int
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.amount:+}{self.unit} {self.label}".strip()


def sum_of(parts: Iterable[Part]) -> int:
    total = 0
    for part in parts:
        total += part.amount
    return total


@dataclass(frozen=True, slots=True)
class Rolled:
    who: str
    title: str
    dice: str
    faces: list[Face]
    parts: tuple[Part, ...]
    total: str
    target: str = ""
    verdict: str = ""
    by_hand: bool = False
    audience: str = EVERYONE
    target_audience: str = EVERYONE
    kind: Literal["rolled"] = "rolled"

    def summary(self, dropped: Callable[[str], str] = bracketed, most: int = 40) -> str:
        """`2d6 [3, 5] +1 AGI = 9`. Parts that are dice are in the pool, so they go first."""
        pooled = ", ".join(str(part) for part in self.parts if part.unit)
        added = (str(part) for part in self.parts if not part.unit)
        faces = [show_faces(self.faces, dropped, most)] if self.faces else []
        return " ".join(
            [self.dice, *[f"({pooled})"] * bool(pooled), *faces, *added, "=", self.total]
        ).strip()


@dataclass(frozen=True, slots=True)
class MeterChanged:
    who: str
    reading: str
    change: int
    drawing: str = ""
    audience: str = EVERYONE
    kind: Literal["meter"] = "meter"


@dataclass(frozen=True, slots=True)
class ConditionChanged:
    who: str
    condition: str
    gained: bool
    audience: str = EVERYONE
    kind: Literal["condition"] = "condition"


@dataclass(frozen=True, slots=True)
class TurnChanged:
    round: int
    label: str
    audience: str = EVERYONE
    kind: Literal["turn"] = "turn"


@dataclass(frozen=True, slots=True)
class PromptChanged:
    """A prompt was opened or, if there is a `choice`, answered.

    `unasked` says why nobody was asked.
    """

    who: str
    text: str
    choice: str = ""
    audience: str = EVERYONE
    kind: Literal["prompt"] = "prompt"
    unasked: Unasked = ""
    prompt: Annotated[str, Field(exclude=True)] = field(default="", compare=False)  # not stored

    @property
    def answer(self) -> str:
        if self.unasked == "no choice":
            return f"{self.who} has no choice left: {self.choice}."
        return f"{self.who} chooses {self.choice}{' by standing orders' * bool(self.unasked)}."


@dataclass(frozen=True, slots=True)
class Note:
    """A line of text. A `lead` states an outcome, and heads the card. `working` is sums.

    The kinds `said` and `speech` are a person's own words: narration of a deed, and `/say`.
    `queued` tells of a change to what waits for a later turn, and to nothing else.
    """

    text: str
    lead: bool = False
    audience: str = EVERYONE
    kind: Literal["note", "said", "speech", "queued"] = "note"
    working: Annotated[bool, Field(exclude=True)] = field(default=False, compare=False)


Event = Annotated[
    Rolled | MeterChanged | ConditionChanged | TurnChanged | PromptChanged | Note,
    Field(discriminator="kind"),
]


def both(one: str, other: str) -> str:
    """The audience of those who are in each of two."""
    return f"{one}+{other}" if one and other and one != other else one or other


def audience_of(sheet: Sheet) -> str:
    """Who may see a sheet's numbers and dice."""
    return sheet.id if sheet.secret else EVERYONE


@dataclass(frozen=True, slots=True)
class Viewer:
    """Someone who is shown events: a GM, or the player who `owns` these sheets."""

    gm: bool = False
    owns: frozenset[str] = frozenset()

    def hears(self, audience: str, author: bool = False) -> bool:
        """Tell whether they are in an audience. `author` says that they gave the command."""
        return (
            self.gm
            or not audience
            or all(part in self.owns or (author and part == AUTHOR) for part in audience.split("+"))
        )

    def sees(self, sheet: Sheet) -> bool:
        """Tell whether they know that a sheet is there."""
        return not sheet.hidden or self.hears(sheet.id)

    def reads(self, sheet: Sheet) -> bool:
        """Tell whether they may read a sheet's numbers."""
        return self.hears(audience_of(sheet))

    def filter(self, events: Iterable[Event], author: bool = False) -> list[Event]:
        """The events as this viewer may know them. `author`: the viewer gave the command."""
        return [
            replace(event, target="")
            if isinstance(event, Rolled) and not self.hears(event.target_audience)
            else event
            for event in events
            if self.hears(event.audience, author)
        ]


PUBLIC = Viewer()
