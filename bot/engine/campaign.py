"""The documents that belong to a campaign as a whole."""

from typing import Annotated, Any, Generic

from pydantic import Field, StringConstraints

from bot.engine.book import Homebrew
from bot.engine.map.grid import Grid
from bot.engine.model import Count, Model, Name
from bot.engine.pace import Pace
from bot.engine.play import S
from bot.engine.scene import MAX_COMBATANTS, Scene
from bot.engine.trackers import MAX_TRACKERS, Tracker

MAX_CHARACTERS = 200
MAX_BESTIARY = 5_000
MAX_ENCOUNTERS = 200
MAX_GMS = 50
MAX_CHANNELS = 200
MAX_PLAYER_CHARACTERS = 25
MAX_NOTES = 2_000
MAX_PLAYER_NOTES = 100
MAX_REQUESTS = 10  # that one player has waiting

# Sizes are of documents as they are stored.
MAX_SHEET_BYTES = 100_000
MAX_GAME_BYTES = 256 * 1024
MAX_PLAYER_BYTES = 1_000_000
MAX_CAMPAIGN_BYTES = 24_000_000
MAX_PICTURE_BYTES = 8_000_000  # so that an export is one zip that Discord takes
SPARE_BYTES = 4_000_000  # for characters, NPCs and maps, however full the campaign is
MAX_RESTORED_BYTES = 250_000_000  # of a campaign that is imported in parts

_Source = Annotated[str, StringConstraints(strip_whitespace=False, max_length=MAX_GAME_BYTES)]


class Part(Model):
    """One file's place in an export that took several. `export` is the same in all of them."""

    number: Annotated[Count, Field(ge=1)]
    of: Annotated[Count, Field(ge=1)]
    export: Name


class Campaign(Model):
    name: Name
    system: Name
    rules: dict[Name, bool | int | str] = {}  # only the house rules that were changed
    bestiary_told: bool = False  # whether a GM knows that players can read shipped stat blocks
    awaits: Part | None = None  # the next file of an import that is not yet whole
    pace: Pace | None = None


class GameFile(Model):
    """The text of a campaign's own game, and of the version before it.

    What is `kept` are its own definitions and house rules that this version has no place for.
    """

    source: _Source
    previous: _Source = ""
    kept: Homebrew = Homebrew()
    kept_rules: dict[Name, bool | int | str] = {}


class GameMaster(Model):
    owner: int


class Encounter(Model, Generic[S]):
    """A scene put by: its NPCs and its map. `scene` holds a fight only if it came from a file."""

    name: Name
    npcs: Annotated[tuple[S, ...], Field(max_length=MAX_COMBATANTS)] = ()
    scene: Scene = Scene()
    map: Grid | None = None
    fighters: tuple[str, ...] = ()  # the ids of the characters in that fight


class Avatar(Model):
    """Where a portrait has been posted, since speech can take one only by its link."""

    channel: int
    message: int
    url: str


class Call(Model):
    """A check that a GM asked several to make. `results` is by sheet id; None is still to roll."""

    trait: str
    difficulty: str | None = None
    against: str | None = None
    modifiers: str | None = None
    results: dict[str, bool | None]
    lines: tuple[str, ...] = ()


class Handout(Model):
    """A note. A `secret` one is known only to its `owner`, who wrote it, and to the GMs."""

    name: Name
    text: Annotated[str, Field(min_length=1)]
    owner: Annotated[int, Field(gt=0, lt=2**63)] | None = None
    secret: bool = False


class Clocks(Model):
    """The trackers that belong to the whole campaign."""

    trackers: Annotated[tuple[Tracker, ...], Field(max_length=MAX_TRACKERS)] = ()


class Line(Model):
    text: str
    audience: str = ""


class Patch(Model):
    """Some fields of one document, as JSON. With no `before` it is made; with no `after`, gone."""

    place: tuple[str, str]
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None


class Request(Model):
    """A player's change that waits for a GM. `own` has the ids of the sheets that they played."""

    owner: int
    channel: int
    own: tuple[str, ...] = ()
    patches: tuple[Patch, ...]
    leads: tuple[Line, ...] = ()  # what the command said of it
    details: tuple[Line, ...] = ()
