"""Makes a world of stored rows. One that cannot be read is put by, and the rest is played."""

import json
import logging
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.content import collector, uploaded
from bot.content.games import Game, fetch
from bot.content.missing import MISSING
from bot.engine import names
from bot.engine.book import Homebrew
from bot.engine.campaign import Campaign, GameFile, GameMaster
from bot.engine.model import Model
from bot.engine.sheet import Sheet
from bot.service.core import breath
from bot.service.core.world import (
    AGENDAS,
    BESTIARY,
    CAMPAIGN,
    CHARACTERS,
    GAME,
    GMS,
    MAPS,
    NPCS,
    SCENES,
    World,
    document_type,
)
from bot.store.records import DOCUMENT_VERSION, Document, Saved

_ID = re.compile(r"[0-9]{1,19}")
_SAMPLED = 200

log = logging.getLogger(__name__)


async def world_of(campaign: int, saved: Saved, games: Mapping[str, Game]) -> World:
    head = next((row for row in saved.documents if (row.shelf, row.key) == CAMPAIGN), None)
    stated = fields_of(head)
    named = stated.get("system")
    await (fetch(games, named) if isinstance(named, str) else fetch(games))
    game = games.get(named, MISSING) if isinstance(named, str) else _likeliest(saved, games)
    own = next((_read(game, row) for row in saved.documents if (row.shelf, row.key) == GAME), None)
    if isinstance(own, GameFile):
        game = await uploaded.loaded(own.source)
    world = World(campaign, saved.guild, game, saved.revision)
    world.channels = saved.channels
    known: dict[object, object] = {}
    for row in breath.paced(saved.documents):
        if document := _read(game, row):
            breath.pause()
            collector.spare(document := document.compacted(known))
            world.set((row.shelf, row.key), document, row.revision, size_of(row))
        else:
            world.unreadable[row.shelf, row.key] = row
    if world.unreadable:
        log.warning("Campaign %d has %d unreadable documents.", campaign, len(world.unreadable))
    _stand_in(world, stated)
    _unseat_strays(world)
    return world


def size_of(row: Document) -> int:
    return len((row.body or "").encode())


def fields_of(row: Document | None) -> dict[str, Any]:
    """Read a row as plain JSON. It is empty unless the row is a set of fields."""
    with suppress(ValueError, RecursionError):
        if row and isinstance(fields := json.loads(row.body or ""), dict):
            return fields
    return {}


def _read(game: Game, row: Document) -> Model | None:
    if row.version > DOCUMENT_VERSION:
        return None
    if row.shelf in (GMS, SCENES, MAPS, AGENDAS) and not _ID.fullmatch(row.key):
        return None
    if row.shelf.startswith(NPCS) and not _ID.fullmatch(row.shelf.removeprefix(NPCS)):
        return None
    if game is MISSING and row.shelf not in (CAMPAIGN[0], GAME[0], GMS):
        return None
    try:
        document = document_type(game, row.shelf).model_validate_json(row.body or "")
        if isinstance(document, Homebrew):
            breath.pause()
            game.extended(document)  # which checks its gear
    except (ValueError, LookupError):
        return None
    return document


def _likeliest(saved: Saved, games: Mapping[str, Game]) -> Game:
    """Find the one game that reads the most sheets of a campaign that names none."""
    shelves = (CHARACTERS, BESTIARY, NPCS)
    rows: Sequence[Document] = [r for r in saved.documents if r.shelf.startswith(shelves)]
    read = {
        name: sum(_read(game, row) is not None for row in breath.paced(rows[:_SAMPLED]))
        for name, game in games.items()
    }
    best = [name for name, count in read.items() if count and count == max(read.values())]
    return games[best[0]] if len(best) == 1 else MISSING


def _stand_in(world: World, stated: Mapping[str, Any]) -> None:
    """Keep what a campaign cannot do without: a name, and its GMs, whose keys say who they are."""
    for (shelf, key), row in world.unreadable.items():
        if shelf == GMS and _ID.fullmatch(key):
            world.set((GMS, key), GameMaster(owner=int(key)), row.revision)
    if world.get(CAMPAIGN) is not None:
        return
    head = Campaign(name=f"Campaign {names.code(str(world.id))[:6]}", system=world.game.id)
    for field in ("name", "system", "rules"):
        with suppress(ValueError, KeyError):
            head = Campaign.model_validate({**dict(head), field: stated[field]})
    world.set(CAMPAIGN, head, 0)


def _unseat_strays(world: World) -> None:
    """Take out of the fight anyone who has no slot in one. Their next change stores it."""
    seated = {
        (int(channel), member)
        for channel, scene in world.shelf(SCENES).items()
        for slot in (scene.fight.slots if scene.fight else ())
        for member in slot.members
    }
    for shelf in [name for name in world.shelves if name.startswith((CHARACTERS, NPCS))]:
        sheets: Mapping[str, Sheet] = world.shelf(shelf)
        for key, sheet in list(sheets.items()):
            if sheet.fighting and (sheet.scene, sheet.id) not in seated:
                out = world.game.fresh(sheet).but(
                    fighting=False, done=False, moved=0, scene=sheet.scene if sheet.npc else None
                )
                world.set((shelf, key), out, world.written[shelf, key], world.sizes[shelf, key])
