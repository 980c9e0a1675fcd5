"""What the service hands to the cogs. All text in it is plain, and already fit for its viewer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from bot.engine.campaign import Avatar
from bot.engine.cues import Mood
from bot.engine.events import Event
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Meter, Section
from bot.pictures.tokens import MapView

Visibility = Literal["public", "private", "gm"]
RollVisibility = Literal["public", "private", "gm", "blind"]


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    help: str = ""
    chosen: bool = False  # the menu shows it as already picked


class Explained(str):
    """A suggestion whose `label` says more than its value."""

    label: str

    def __new__(cls, value: object, meaning: str) -> Self:
        explained = super().__new__(cls, value)
        explained.label = f"{value} · {meaning}"[:100]
        return explained


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that can be done next with a button, or with a menu if it has choices."""

    name: str
    arguments: tuple[str | int, ...] = ()
    choices: Sequence[Choice] = ()
    label: str = ""  # in place of its name's own
    chosen: bool = False  # it is the one in use
    most: int = 0  # choices that can be picked together, if not all
    beside: str = ""  # the words that it sits beside, on a page


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    description: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    """Something to read: a sheet, a list, a question with its answers on offer."""

    title: str
    sections: Sequence[Section] = ()
    private: bool = True
    offers: Sequence[Offer] = ()
    file: Attachment | None = None
    more: Sequence["Page"] = ()  # further messages, sent after this one
    face: Sheet | None = None  # whose `portrait` the service is to fetch
    portrait: Attachment | None = None
    subtitle: str = ""
    map: MapView | None = None  # drawn once the words have gone out


@dataclass(frozen=True, slots=True)
class Field:
    """More about one of a form's fields. With `choices` it is a menu."""

    help: str = ""
    example: str = ""  # shown while it is empty
    longest: int = 0
    choices: Sequence[Choice] = ()


@dataclass(frozen=True, slots=True)
class Form:
    """Fields to fill in: each a label and what it starts with. The last is the long one."""

    name: str
    title: str
    fields: dict[str, str]
    optional: tuple[str, ...] = ()
    parts: Mapping[str, Field] = field(default_factory=dict)  # by label


class Redirect(Refusal):
    """A refusal that comes with a way on."""

    def __init__(self, why: str, offers: Sequence[Offer]) -> None:
        super().__init__(why)
        self.offers = offers


class Unfinished(Refusal):
    """Hands back what was `typed`, as the fields of a `form`. It may lack an `undefined` name."""

    def __init__(self, why: str, form: str, typed: Sequence[str], undefined: str = "") -> None:
        super().__init__(why)
        self.form, self.typed, self.undefined = form, typed, undefined


@dataclass(frozen=True, slots=True)
class PromptView:
    id: str
    who: str
    text: str
    choices: Sequence[str]
    users: tuple[int, ...]
    private: bool = False
    deadline: int | None = None
    always: Sequence[Choice] = ()  # the standing orders that would answer it


@dataclass(frozen=True, slots=True)
class TurnView:
    id: str
    round: int
    label: str
    up: Sequence[str]
    users: tuple[int, ...]
    decided: bool  # at most one side is left standing
    has_map: bool
    events: Sequence[Event] = ()
    board: "BoardView | None" = field(default=None, compare=False)
    up_folded: Sequence[str] = field(default=(), compare=False)  # with `Raider ×12` for a crowd
    hint: str = ""  # a rule of the game's turns that its buttons do not show
    campaign: int = 0
    deadline: int | None = None
    stop: str = ""  # why the bot is holding back: a `Stop`, or "decided"
    paced: bool = False  # turns have deadlines, so people come and go
    fog: bool = False  # the map has fog, so the table cannot tell who else is standing


@dataclass(frozen=True, slots=True)
class Status:
    turn: TurnView | None
    prompts: Sequence[PromptView]
    page: Page


@dataclass(frozen=True, slots=True)
class Settled:
    """A message whose prompt has been closed, with how, and what else it showed."""

    channel: int
    message: int
    how: str
    remains: str


@dataclass(frozen=True, slots=True)
class Speech:
    """Words to post under a name. `key` is the portrait's, and `avatar` where it was posted."""

    name: str
    text: str
    face: Attachment | None = None
    key: str = ""
    avatar: Avatar | None = None


@dataclass(slots=True)
class Outcome:
    """A committed command. `events` make its card; `aside` is for the caller alone."""

    id: int
    events: Sequence[Event]
    private: bool
    aside: Sequence[Event] = ()
    offers: list[Offer] = field(default_factory=list)
    people: tuple[int, ...] = ()
    page: Page | None = None
    prompts: Sequence[PromptView] = ()
    turn: TurnView | None = None
    undone_card: int | None = None
    pings: tuple[int, ...] = ()  # people whom the card calls on
    settled: Sequence[Settled] = ()
    map: MapView | None = None  # to be drawn and sent once the card has gone out
    undone_events: Sequence[Event] = ()  # what the undone card showed
    portrait: Attachment | None = None
    mood: Mood = ""
    speech: Speech | None = None  # the first of its events, to be posted in character
    retold: bool = False  # turns that the bot played, whose moves and ranges are small


@dataclass(frozen=True, slots=True)
class Row:
    """One combatant on the tracker: meters if the table may read them, and words."""

    name: str
    up: bool
    fallen: bool
    meters: Sequence[Meter]
    words: Sequence[str]
    mark: str = ""  # what its token on the map says
    team: str = ""
    kind: str = ""  # what it shares with the NPCs that it may be folded with
    state: str = ""  # its health in a word
    reacting: bool = False  # it is on either end of a reaction that is waited for


@dataclass(frozen=True, slots=True)
class Group:
    label: str  # empty where the slot is one combatant
    current: bool
    rows: Sequence[Row]


@dataclass(frozen=True, slots=True)
class BoardView:
    fight: str
    round: int
    label: str
    groups: Sequence[Group]
    meters: Sequence[Meter]
    waiting: Sequence[str]
    map: MapView | None = None


@dataclass(frozen=True, slots=True)
class Everyone:
    """One page of a fight's whole order, with nobody folded."""

    board: BoardView
    page: int = 0
