"""Between the store and the worlds in memory: the locks, the cache, and the commit."""

import asyncio
from collections import OrderedDict
from collections.abc import Mapping
from weakref import WeakValueDictionary

from pydantic import ValidationError
from pydantic_core import to_json

from bot.content import collector
from bot.content.games import Game
from bot.engine.memo import keep
from bot.engine.model import Model, Refusal
from bot.engine.validation import complaints
from bot.service.core import breath, guard, limits, loading
from bot.service.core.caller import Caller
from bot.service.core.world import (
    ASIDE,
    BESTIARY,
    ENCOUNTERS,
    GMS,
    HOMEBREW,
    NOTES,
    PAST_UNDOING,
    Place,
    World,
    document_type,
)
from bot.service.core.world import Changes as Changes
from bot.store import Store
from bot.store.records import Commit, Document

CACHED_DOCUMENTS = 12_000  # at the most, however small they are
_DOCUMENT_BYTES = 2_000
CACHED_BYTES = CACHED_DOCUMENTS * _DOCUMENT_BYTES
_GAME_BYTES, _GAME_GROWTH = 60_000, 15  # for an uploaded game, and for each letter of its file
_CACHED_CHANNELS = 50_000
# The shelves that are large, and that play leaves alone.
_LIBRARY = (BESTIARY, ENCOUNTERS, NOTES, HOMEBREW[0])
_SMALL_BODY, _RECENT_BODIES = 8_000, 512

# What was written lately, by the document's id, since it is soon wanted again as a before-image.
_written: dict[int, tuple[Model, str]] = {}


class Ledger:
    def __init__(self, store: Store, games: Mapping[str, Game]) -> None:
        self.store = store
        self.games = games
        self._worlds: OrderedDict[int, World] = OrderedDict()
        self._campaigns: dict[int, int] = {}  # by channel
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._weight = 0

    def lock(self, campaign: int) -> asyncio.Lock:
        lock = self._locks.get(campaign)
        if lock is None:
            lock = self._locks[campaign] = asyncio.Lock()
        return lock

    async def campaign_at(self, caller: Caller) -> int | None:
        """Find the channel's own campaign, or else the one that its parent has."""
        if caller.guild is None:
            return None
        for channel in filter(None, (caller.channel, caller.parent)):
            if campaign := self._campaigns.get(channel) or await self.store.campaign_of(channel):
                return keep(self._campaigns, channel, campaign, _CACHED_CHANNELS)
        return None

    def still_at(self, caller: Caller, world: World) -> bool:
        """Tell whether what `campaign_at` said holds.

        If the channel has left, that is forgotten.
        """
        if caller.channel in world.channels or caller.parent in world.channels:
            return True
        self._campaigns.pop(caller.channel, None)
        self._campaigns.pop(caller.parent or 0, None)
        return False

    def held(self, campaign: int) -> World | None:
        """Give the world as this process last saw it, without asking the database."""
        return self._worlds.get(campaign)

    async def peek(self, campaign: int) -> World | None:
        """Give the world as last committed, without waiting for a command in progress."""
        if campaign in self._worlds and not self.store.database.shared:
            return self._worlds[campaign]
        async with self.lock(campaign):
            return await self.world(campaign)

    async def world(self, campaign: int) -> World | None:
        """Load a campaign, or give None if it has been deleted. The caller holds its lock."""
        world = self._worlds.get(campaign)
        shared = self.store.database.shared
        if world and shared and await self.store.revision(campaign) != world.revision:
            world = None
        if world is None and (world := await self._load(campaign)) is None:
            self.forget(campaign, gone=True)
            return None
        self._keep(world)
        return world

    def forget(self, campaign: int, gone: bool = False) -> None:
        self._worlds.pop(campaign, None)
        if gone:
            self._campaigns = {at: c for at, c in self._campaigns.items() if c != campaign}

    def _keep(self, world: World, added: int = 0) -> None:
        """Cache a world, and drop the least used if there is no room.

        `_weight` only ever overstates what is held, so it is recounted when it looks full.
        """
        self._weight += added if self._worlds.get(world.id) is world else _weight(world)
        self._worlds[world.id] = world
        self._worlds.move_to_end(world.id)
        if self._weight > CACHED_BYTES:
            self._weight = sum(map(_weight, self._worlds.values()))
            while self._weight > CACHED_BYTES * 0.95 and len(self._worlds) > 2:
                self._weight -= _weight(self._worlds.popitem(last=False)[1])

    async def _load(self, campaign: int) -> World | None:
        saved = await self.store.load(campaign)
        return saved and await breath.stepped(loading.world_of(campaign, saved, self.games))

    async def commit(
        self, world: World, changes: Changes, commit: Commit, restored: Mapping[Place, int]
    ) -> None:
        """Check, write, and only then change the world. `restored` gives undone documents their
        old revisions back, so that the change before can be undone in its turn."""
        revision, author = commit.entry.revision, commit.entry.author
        guard.require_sound(world, changes, undoing=bool(restored))
        put_back = commit.from_a_file or (bool(restored) and str(author) in world.shelf(GMS))
        scales = limits.Scales(world, changes, author, put_back)
        rows, image = [], []
        for place, document in breath.paced(changes.items()):
            body = None if document is None else _checked_body(world.game, place[0], document)
            if document and place[0] in _LIBRARY:
                collector.spare(document)
            owner = getattr(document, "owner", None)
            rows.append(Document(*place, restored.get(place, revision), owner, body))
            scales.add(place, loading.size_of(rows[-1]))
            if place[0] not in PAST_UNDOING and commit.founds is None and not commit.clears_undo:
                image.append(_before(world, place, document))
        scales.finish()
        moved = _moved(world, changes, commit) if world.unreadable else []
        commit.documents = [*moved, *rows]
        commit.image = f"[{','.join(image)}]" if image else None
        try:
            await self.store.commit(commit)
        except BaseException:
            self.forget(world.id)  # it may or may not have been written
            raise
        held = _weight(world)
        for row in moved:
            if row.body is None:
                del world.unreadable[row.shelf, row.key]
            else:
                world.unreadable[row.shelf, row.key] = row
        world.set_all(
            (place, document, row.revision, scales.sizes[place])
            for row, (place, document) in zip(rows, changes.items(), strict=True)
        )
        world.advance(revision)
        if commit.links is not None:
            world.channels.append(commit.links)
        if commit.unlinks is not None:
            world.channels.remove(commit.unlinks)
            self._campaigns.pop(commit.unlinks, None)
        self._keep(world, max(0, _weight(world) - held))


def rehearse(world: World, changes: Changes, author: int) -> None:
    """Refuse changes as a commit of them would, and write nothing."""
    guard.require_sound(world, changes, undoing=False)
    scales = limits.Scales(world, changes, author, restored=False)
    for place, document in breath.paced(changes.items()):
        body = "" if document is None else _checked_body(world.game, place[0], document)
        scales.add(place, len(body.encode()))
    scales.finish()


def _weight(world: World) -> int:
    """What a world counts for in the cache: its bytes, and something for each document and game."""
    unread = sum(len(row.body or "") for row in world.unreadable.values())
    own = world.game_file
    compiled = _GAME_BYTES + _GAME_GROWTH * len(own.source) if own else 0
    return world.size + unread + compiled + len(world.written) * _DOCUMENT_BYTES


def _moved(world: World, changes: Changes, commit: Commit) -> list[Document]:
    """Put aside each unreadable row that is about to be written over, so that it can be mended.

    Only one whose owner has asked to be forgotten is deleted.
    """
    rows = []
    for place, row in world.unreadable.items():
        if commit.forgets is not None and row.owner == commit.forgets:
            rows.append(row._replace(body=None))
        elif place in changes:
            aside = row._replace(shelf=ASIDE + row.shelf, key=f"{row.key}@{commit.entry.revision}")
            rows += [row._replace(body=None), aside]
    return rows


def body_of(document: Model) -> str:
    return document.model_dump_json(exclude_defaults=True)


def _checked_body(game: Game, shelf: str, document: Model) -> str:
    """Write a document as JSON, and make sure that it will load, since rules do not validate."""
    body = body_of(document)
    if len(body) < _SMALL_BODY:
        keep(_written, id(document), (document, body), _RECENT_BODIES)
    try:
        document_type(game, shelf).model_validate_json(body)
    except ValidationError as error:
        raise Refusal(f"That would pass a limit: {complaints(error)}.") from error
    return body


def _before(world: World, place: Place, after: Model | None) -> str:
    old = world.get(place)
    _, body = _written.pop(id(old), None) or (old, body_of(old) if old else "null")
    return (
        f'{{"place":{to_json(place).decode()},"revision":{world.written.get(place, 0)},'
        f'"deleted":{"false" if after else "true"},"body":{body}}}'
    )
