"""One campaign in memory: its documents, by shelf and key."""

from collections.abc import Container, Iterable, Mapping
from types import MappingProxyType
from typing import Any

from bot.content import collector, uploaded
from bot.content.games import Game
from bot.content.missing import unplayable
from bot.engine.book import Homebrew
from bot.engine.campaign import (
    Avatar,
    Call,
    Campaign,
    Clocks,
    Encounter,
    GameFile,
    GameMaster,
    Handout,
    Request,
)
from bot.engine.map.grid import Grid
from bot.engine.model import Model
from bot.engine.pace import Agenda
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.store.records import Document

Place = tuple[str, str]  # a shelf and a key
Changes = Mapping[Place, Model | None]

CAMPAIGN: Place = ("campaign", "")
GAME: Place = ("game", "")
HOMEBREW: Place = ("homebrew", "")
STASH: Place = ("stash", "")
GMS, CHARACTERS, BESTIARY, ENCOUNTERS = "gm", "character", "bestiary", "encounter"
SCENES, MAPS, CALLS = "scene", "map", "call"  # keyed by channel, but for calls
CLOCKS: Place = ("clocks", "")
NOTES, REQUESTS = "note", "request"
AGENDAS = "agenda"  # keyed by channel
AVATARS = "avatar"  # keyed by picture
NPCS = "npc/"  # one shelf for each channel
ASIDE = "unreadable/"  # before the shelf of an unreadable row whose place was needed
PAST_UNDOING = (GMS, AGENDAS, CALLS, AVATARS, GAME[0])

_EMPTY: Mapping[str, Any] = MappingProxyType({})
_NO_SCENE = Scene()
_NO_HOMEBREW = Homebrew()
_RENEWED_EVERY = 100  # commits
_TYPES: dict[str, type[Model]] = {
    CAMPAIGN[0]: Campaign,
    GAME[0]: GameFile,
    HOMEBREW[0]: Homebrew,
    GMS: GameMaster,
    SCENES: Scene,
    MAPS: Grid,
    AGENDAS: Agenda,
    CALLS: Call,
    AVATARS: Avatar,
    CLOCKS[0]: Clocks,
    NOTES: Handout,
    REQUESTS: Request,
}


def document_type(game: Game, shelf: str) -> type[Model]:
    """Give the model of a shelf's documents.

    Raises `KeyError` for a shelf that this version does not know.
    """
    if shelf == ENCOUNTERS:
        return Encounter[game.sheet_type]  # type: ignore[name-defined]
    if shelf in (CHARACTERS, BESTIARY, STASH[0]) or shelf.startswith(NPCS):
        sheet_type: type[Model] = game.sheet_type
        return sheet_type
    return _TYPES[shelf]


class World:
    """A campaign's documents.

    Changed only after a commit. Shelves stay sorted by key, as they are when loaded.
    `game` is the campaign's own: the shipped one or its file's, with its homebrew and house rules.
    """

    def __init__(self, campaign_id: int, guild: int, game: Game, revision: int = 0) -> None:
        self.id = campaign_id
        self.guild = guild
        self.game = self._plain = game
        self._own = False  # whether `game` is a copy that was made for this campaign
        self.revision = revision
        self.channels: list[int] = []
        self.shelves: dict[str, dict[str, Any]] = {}
        self.written: dict[Place, int] = {}  # the revision that last wrote each document
        self.sizes: dict[Place, int] = {}  # in bytes, as stored
        self.size = 0
        self.unreadable: dict[Place, Document] = {}

    def shelf(self, name: str) -> Mapping[str, Any]:
        return self.shelves.get(name, _EMPTY)

    def get(self, place: Place) -> Any:
        return self.shelves.get(place[0], _EMPTY).get(place[1])

    def set(self, place: Place, document: Model | None, revision: int, size: int = 0) -> None:
        self.set_all([(place, document, revision, size)])

    def set_all(self, rows: Iterable[tuple[Place, Model | None, int, int]]) -> None:
        """As `set` for each, but a shelf is sorted only once."""
        disordered, places = set(), set()
        for place, document, revision, size in rows:
            places.add(place)
            if self._shelve(place, document, revision, size):
                disordered.add(place[0])
        for name in disordered & self.shelves.keys():
            shelf = self.shelves[name]
            self.shelves[name] = {key: shelf[key] for key in sorted(shelf)}
        if not places.isdisjoint((CAMPAIGN, HOMEBREW, GAME)):
            self._follow(places)

    def _follow(self, changed: Container[Place]) -> None:
        """Bring the game up to date with the campaign's file, house rules and homebrew."""
        if GAME in changed and self.game_file:
            self._plain = uploaded.stored(self.game_file.source)
            self._play_by(self._plain)
        if not unplayable(self._plain):
            rules = head.rules if (head := self.get(CAMPAIGN)) else {}
            base = self._plain if HOMEBREW in changed or not self.get(HOMEBREW) else self.game
            self._play_by(base.extended(self.homebrew).under(rules))
            for item in self.game.gear.values() if self.get(HOMEBREW) else ():
                collector.spare(item)

    def advance(self, revision: int) -> None:
        """Take a commit's revision.

        A game's caches grow to megabytes with play. That is too much for each campaign that has a
        game of its own, so such a game is renewed now and then.
        """
        self.revision = revision
        own = revision % _RENEWED_EVERY == 0 and (self.game_file or self.get(HOMEBREW))
        if own and not unplayable(self.game):
            self._play_by(self.game.renewed())

    def _play_by(self, game: Game) -> None:
        """Change games, and free the campaign's old one, since a pile would stall the collector."""
        if self._own and game is not self.game:
            self.game.forget()
        self.game = game
        self._own = game is not self._plain and bool(self.game_file or self.get(HOMEBREW))

    def __del__(self) -> None:
        if self._own:
            self.game.forget()

    def _shelve(self, place: Place, document: Model | None, revision: int, size: int) -> bool:
        """Put a document at the end of its shelf, and tell whether that is out of order."""
        name, key = place
        self.size -= self.sizes.pop(place, 0)
        shelf = self.shelves.setdefault(name, {})
        if document is None:
            shelf.pop(key, None)
            self.written.pop(place, None)
            if not shelf:
                del self.shelves[name]
            return False
        out_of_order = key not in shelf and key < next(reversed(shelf), "")
        shelf[key] = document
        self.written[place], self.sizes[place] = revision, size
        self.size += size
        return out_of_order

    @property
    def campaign(self) -> Campaign:
        campaign: Campaign = self.get(CAMPAIGN)
        return campaign

    @property
    def game_file(self) -> GameFile | None:
        stored: GameFile | None = self.get(GAME)
        return stored

    @property
    def homebrew(self) -> Homebrew:
        return self.get(HOMEBREW) or _NO_HOMEBREW

    @property
    def gms(self) -> tuple[int, ...]:
        return tuple(map(int, self.shelf(GMS)))

    def scene(self, channel: int) -> Scene:
        return self.get((SCENES, str(channel))) or _NO_SCENE

    def sheets(self, channel: int) -> dict[str, Sheet]:
        return {**self.shelf(CHARACTERS), **self.shelf(f"{NPCS}{channel}")}

    def scene_channels(self) -> list[int]:
        """List every channel that has NPCs, a scene or a map."""
        with_npcs = (name.removeprefix(NPCS) for name in self.shelves if name.startswith(NPCS))
        return sorted(set(map(int, (*with_npcs, *self.shelf(SCENES), *self.shelf(MAPS)))))
