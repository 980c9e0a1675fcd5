"""What an export can say and save of the rows that cannot be read."""

from typing import Any

from bot.content.bundle import FORMAT
from bot.engine.model import MAX_NAME
from bot.service.core.loading import fields_of
from bot.service.core.world import (
    ASIDE,
    AVATARS,
    BESTIARY,
    CALLS,
    CAMPAIGN,
    CHARACTERS,
    CLOCKS,
    ENCOUNTERS,
    GAME,
    GMS,
    HOMEBREW,
    MAPS,
    NOTES,
    NPCS,
    REQUESTS,
    SCENES,
    STASH,
    World,
)
from bot.store.records import DOCUMENT_VERSION, Document

_KINDS = {
    CAMPAIGN[0]: "the campaign's name and house rules",
    GAME[0]: "the game file",
    HOMEBREW[0]: "the campaign's own abilities, conditions, gear and tables",
    STASH[0]: "the party's stash",
    CLOCKS[0]: "the campaign's trackers",
    NOTES: "a note",
    REQUESTS: "a change that waited for a GM",
    GMS: "a GM's role",
    CHARACTERS: "a character",
    BESTIARY: "a stat block",
    ENCOUNTERS: "an encounter",
    SCENES: "a channel's fight and trackers",
    MAPS: "a map",
    AVATARS: "a link to a portrait",
    CALLS: "a check that was asked for",
}


def unread(world: World, shelf: str = "") -> list[str]:
    """Each unreadable row in words, or just those of one shelf."""
    rows = world.unreadable.values()
    return [_described(row) for row in rows if shelf in ("", row.shelf.removeprefix(ASIDE))]


def _described(row: Document) -> str:
    shelf = row.shelf.removeprefix(ASIDE)
    kind = "an NPC" if shelf.startswith(NPCS) else _KINDS.get(shelf, "a record of an unknown kind")
    name = fields_of(row).get("name") or (row.key if shelf in (BESTIARY, ENCOUNTERS) else "")
    called = f" ({' '.join(str(name).split())[:MAX_NAME]})" if name else ""
    return kind + called + ", stored by a newer Roundkeeper" * (row.version > DOCUMENT_VERSION)


def as_stored(world: World) -> dict[str, Any]:
    """Export a campaign whose game is missing, for a Roundkeeper that has it.

    Fights are left out.
    """
    shelves: dict[str, list[dict[str, Any]]] = {}
    for row in world.unreadable.values():
        if fields := fields_of(row):
            if row.shelf != ENCOUNTERS:
                fields = {k: v for k, v in fields.items() if k not in ("scene", "fighting")}
            shelves.setdefault(row.shelf, []).append(fields)
    scenes = [npcs for shelf, npcs in shelves.items() if shelf.startswith(NPCS)]
    return {
        "format": FORMAT,
        "system": world.campaign.system,
        "campaign": world.campaign.name,
        "house_rules": world.campaign.rules,
        **({"pace": world.campaign.pace.model_dump()} if world.campaign.pace else {}),
        "homebrew": next(iter(shelves.get(HOMEBREW[0], [])), {}),
        "characters": shelves.get(CHARACTERS, []),
        **({"stash": shelves[STASH[0]][0]} if STASH[0] in shelves else {}),
        "clocks": next(iter(shelves.get(CLOCKS[0], [])), dict[str, Any]()).get("trackers", []),
        "handouts": shelves.get(NOTES, []),
        "bestiary": shelves.get(BESTIARY, []),
        "encounters": [
            *shelves.get(ENCOUNTERS, []),
            *({"name": f"Channel {n}", "npcs": npcs} for n, npcs in enumerate(scenes, 1)),
        ],
    }
