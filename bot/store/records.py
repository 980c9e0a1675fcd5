"""The rows that go in and out of the store. Bodies are JSON, which the store never reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

DOCUMENT_VERSION = 1


class Document(NamedTuple):
    shelf: str
    key: str
    revision: int  # of the command that last wrote it
    owner: int | None
    body: str | None  # None deletes it

    @property
    def version(self) -> int:
        return DOCUMENT_VERSION


@cache
def document_of(version: int) -> type[Document]:
    """The type of one version's rows. It is no field, so that a row still unpacks into five."""
    return type("Document", (Document,), {"version": version})


class Entry(NamedTuple):
    """One command in the journal. `offer` is what a button on its card needs, until pressed."""

    revision: int
    interaction: int
    channel: int
    author: int | None
    author_name: str
    at: int
    events: str
    offer: str | None = None
    undone: int = 0
    card: int | None = None


class Image(NamedTuple):
    """What the documents were before the command with this revision."""

    channel: int
    revision: int
    body: str
    version: int = DOCUMENT_VERSION


class Redo(NamedTuple):
    """What the documents were before someone's last undo, and the events that it took back."""

    author: int
    events: str
    image: Image


class Asking(NamedTuple):
    """A message that shows an open prompt. `remains` is what it is to show afterwards."""

    message: int
    channel: int
    prompt: str
    remains: str


class Saved(NamedTuple):
    guild: int
    revision: int
    channels: list[int]
    documents: list[Document]


class Board(NamedTuple):
    """A channel's pinned tracker, and the revision that it shows."""

    shown: int = 0
    message: int | None = None
    fight: str = ""
    pinned: int = 0
    hinted: int = 0


class Roll(NamedTuple):
    id: int
    author: int
    at: int
    dice: str
    label: str
    visibility: str


@dataclass(slots=True)
class Commit:
    """One command's changes, written in one transaction."""

    campaign: int
    entry: Entry
    documents: Sequence[Document] = ()
    image: str | None = None  # what the documents were before, for undo
    redraw: Sequence[int] = ()  # channels whose tracker this outdates
    founds: int | None = None  # the server, if this starts the campaign
    links: int | None = None  # a channel that joins the campaign
    unlinks: int | None = None  # a channel that leaves it
    undoes: int | None = None  # a revision
    spends: int | None = None  # the revision whose offer was taken up
    forgets: int | None = None  # a user whose journal entries are blanked
    clears_undo: bool = False
    restores: bool = False  # it brings back what a file held, so limits on size give way
    rewrites: Sequence[Image] = ()  # earlier images, as they are to be
    drops: Sequence[Image] = ()  # earlier images that go
    redo: str | None = None  # what the documents were before this undo
    redoes: int | None = None  # the revision of an undo
    settles: Sequence[int] = ()  # messages whose prompt this closes
    echoes: Sequence[tuple[int, str]] = ()  # other channels, with the events for their logs
    pictures: Sequence[tuple[str, bytes]] = ()  # that its documents are the first to name, by key
    deadlines: Sequence[tuple[int, int | None]] = ()  # channels, with when the bot is next due

    @property
    def from_a_file(self) -> bool:
        """Tell whether it may hold an export's contents, for which limits on size give way."""
        return self.restores or self.founds is not None
