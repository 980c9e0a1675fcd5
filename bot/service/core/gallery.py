"""A campaign's pictures: taking them in, weighing them, handing them out and letting them go.

A sheet or a map names a picture by its key. The bytes stay while a document or the undo history
names them.
"""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from bot import pictures
from bot.analysis.worker import Worker
from bot.content import archives
from bot.content.bundle import Bundle
from bot.engine.campaign import MAX_PICTURE_BYTES, Encounter, Request
from bot.engine.map.grid import Grid
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.pictures.artwork import MAX_UPLOAD_BYTES, Artwork
from bot.service.core.limits import written
from bot.service.core.views import Attachment
from bot.service.core.world import Changes, World
from bot.store import Store, StoreError

_UNDO_BYTES = 2 * MAX_PICTURE_BYTES  # of pictures that only the undo history names
_CACHED_BYTES = 16_000_000


def named_by(documents: Iterable[object]) -> Iterator[str]:
    """Yield the keys of the pictures on these sheets, maps, encounters and waiting changes."""
    for document in documents:
        if isinstance(document, Sheet) and document.portrait:
            yield document.portrait
        elif isinstance(document, Grid) and document.picture:
            yield document.picture
        elif isinstance(document, Encounter):
            yield from named_by((*document.npcs, document.map))
        elif isinstance(document, Request):
            yield from filter(None, ((p.after or {}).get("portrait") for p in document.patches))


def named_in(bundle: Bundle) -> set[str]:
    return set(named_by((*bundle.characters, *bundle.bestiary, *bundle.encounters, bundle.scene)))


def in_use(world: World, changes: Changes | None = None) -> set[str]:
    stored = {(name, key): d for name, shelf in world.shelves.items() for key, d in shelf.items()}
    return set(named_by({**stored, **(changes or {})}.values()))


def require_size(size: int) -> None:
    if size > MAX_UPLOAD_BYTES:
        most = written(MAX_UPLOAD_BYTES)
        raise Refusal(f"A picture can be at most {most}. Scale it down, or save it as a JPEG.")


class Gallery:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cached: OrderedDict[str, bytes] = OrderedDict()
        self._bulk = 0
        self._swept: dict[int, int] = {}  # by campaign, the revision at which it was

    async def fetch(self, keys: Iterable[str]) -> dict[str, bytes]:
        """Read pictures by key, leaving out any that are not stored."""
        found = {}
        for key in sorted(set(keys) - {""}):
            if data := self._cached.get(key) or await self._store.picture(key):
                self._bulk += len(data) * (key not in self._cached)
                found[key] = self._cached[key] = data
                self._cached.move_to_end(key)
        while self._bulk > _CACHED_BYTES:
            self._bulk -= len(self._cached.popitem(last=False)[1])
        return found

    async def portrait(self, sheet: Sheet | None) -> Attachment | None:
        """Fetch a portrait for someone who may see its sheet.

        If it cannot be had, their card goes without.
        """
        if sheet and sheet.portrait:
            with suppress(StoreError):
                for data in (await self.fetch([sheet.portrait])).values():
                    return Attachment("portrait.webp", data, f"A portrait of {sheet.name}")
        return None

    async def held(self, world: World) -> int:
        """Add up the bytes that count towards the quota."""
        sizes = await self._store.picture_sizes(world.id)
        return sum(sizes.get(key, 0) for key in in_use(world))

    async def admit(
        self, world: World, changes: Changes, brought: Mapping[str, bytes], restored: bool
    ) -> dict[str, bytes]:
        """Pick the pictures `brought` that the changes use, and refuse growth past the quota.

        What is `restored` from an export may pass it by as much as undo can.
        """
        before, after = in_use(world), in_use(world, changes)
        new = {key: data for key, data in brought.items() if key in after}
        sizes = await self._store.picture_sizes(world.id) | {k: len(d) for k, d in new.items()}
        was, now = (sum(sizes.get(key, 0) for key in keys) for keys in (before, after))
        if now > max(was, MAX_PICTURE_BYTES + _UNDO_BYTES * restored):
            raise Refusal(
                f"A campaign's pictures can take {written(MAX_PICTURE_BYTES)}, and that would pass "
                "it. A GM makes room with /map clear, /encounter delete or /npc portrait."
            )
        return new

    async def sweep(self, campaign: int) -> None:
        """Delete what nothing names, and the oldest of what only the undo history does."""
        with suppress(StoreError):  # the next sweep finds what is left
            await self._sweep(campaign)

    async def _sweep(self, campaign: int) -> None:
        store = self._store
        revision = await store.revision(campaign)
        if revision is None or self._swept.get(campaign) == revision:
            return
        if not (sizes := await store.picture_sizes(campaign)):
            return
        used, undoable = set[str](), set[str]()
        for present, body in await store.naming_pictures(campaign):
            (used if present else undoable).update(archives.named_in(body))
        room, gone = _UNDO_BYTES, []
        for key, size in sizes.items():
            if key not in used:
                room -= size * (key in undoable)
                gone += [key] * (key not in undoable or room < 0)
        if gone:
            await store.delete_pictures(campaign, revision, gone)
        self._swept[campaign] = revision
        for key in gone:
            self._bulk -= len(self._cached.pop(key, b""))


async def backdrop(worker: Worker, data: bytes, across: int, down: int) -> Artwork:
    """Make an upload fit to go under a map of this many squares."""
    require_size(len(data))
    return await worker.run(pictures.backdrop, data, across, down)
