"""What is stored about one person: explaining it, handing it over, and deleting it."""

import secrets
from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.content import archives, own_log, writing
from bot.engine import roster, turns
from bot.engine.campaign import Request
from bot.engine.scene import Scene
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller, NoCampaign
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, Offer, Page
from bot.service.core.world import CHARACTERS, ENCOUNTERS, GMS, NOTES, NPCS, REQUESTS, SCENES
from bot.service.play import history
from bot.service.retention import KEPT_DAYS

_PORTRAITS_A_FILE = 250
_STRETCH = 4_000_000  # letters of stored log that are in memory, or in one file, at a time
_PAGE = 50

STORED = {
    "Your Discord id": "on your characters, companions and GM roles, until you delete them.",
    "Your characters' sheets": "with their notes, fields and portraits, until you delete them.",
    "Your commands in a campaign": "with your display name, the time and the dice, as its log.",
    "What you put in a party's stash": "as the campaign's, with nothing to say who gave it.",
    "Pictures that you upload": "without their metadata, while a sheet, a map or /undo has them.",
    "Your notes": "with your id, until you or a GM deletes them.",
    "Changes that you ask a GM for": "until they are allowed or declined.",
    "What you queue for a turn": "with your id and display name, until it runs or is cancelled.",
    "Your macros": "until you delete them.",
    "Your /roll dice and labels": f"for {KEPT_DAYS} days, for Roll again and your recent rolls.",
    "A server's campaigns": (
        f"until deleted, or {KEPT_DAYS} days after the bot was last in it or used there."
    ),
}


async def explain(service: Service, caller: Caller) -> Page:
    more = [
        Entry("", "The bot reads no messages, but for one that you hand it with Import NPC."),
        Entry("", "Nothing is shared. Whoever hosts this bot holds its database."),
        Entry("/privacy action:export", "downloads your data."),
        Entry("/privacy action:delete", "deletes it, in every server."),
    ]
    kept = [Entry(what, how_long) for what, how_long in STORED.items()]
    return Page("What Roundkeeper stores", [Section("", kept), Section("", more)])


async def export(service: Service, caller: Caller) -> Page:
    """The data's file has the start of their log, and the rest of a long one follows in zips."""
    store, room, files = service.store, _STRETCH, 0
    campaigns: list[dict[str, Any]] = []
    first: list[own_log.Stretch] = []
    zips = [b""]
    for campaign in await store.campaigns_of(caller.user):
        if not (world := await service.ledger.peek(campaign)):
            continue
        table = Table(world, caller, service.dice)
        async for stretch in _stretches(service, table, len(campaigns)):
            room -= sum(len(command[-1]) for command in stretch.commands)
            if room >= 0 or not first:
                first.append(stretch)
            else:
                files += 1
                job = own_log.zipped, zips.pop(), files, stretch, world.campaign.name
                zips += await service.worker.run(*job)
        campaigns.append(_share_of(table))
    data = {
        "user": caller.user,
        "macros": await store.macros(caller.user),
        "rolls": [roll._asdict() for roll in await store.rolls_by(caller.user)],
        "campaigns": campaigns,
    }
    file = await service.worker.run(own_log.with_data, data, first)
    keys = (sheet.get("portrait", "") for share in campaigns for sheet in share["sheets"])
    faces = sorted((await service.gallery.fetch(keys)).items())
    more = [
        Page("More of your log", file=Attachment(f"my-log-{number}.zip", zipped))
        for number, zipped in enumerate(filter(None, zips), 1)
    ]
    for number, start in enumerate(range(0, len(faces), _PORTRAITS_A_FILE), 1):
        zipped = archives.folder(dict(faces[start : start + _PORTRAITS_A_FILE]))
        more.append(Page("Your portraits", file=Attachment(f"portraits-{number}.zip", zipped)))
    return Page("Your data", file=Attachment(*file), more=more)


async def _stretches(service: Service, table: Table, place: int) -> AsyncIterator[own_log.Stretch]:
    """Their commands in one campaign, oldest first."""
    store, whose, after = service.store, (table.world.id, table.caller.user), 0
    stretch, size = own_log.Stretch(place, table.viewer, []), 0
    while page := await store.entries_by(*whose, after, _PAGE):
        echoes = await store.echoes_by(*whose, after, page[-1].revision)
        after = page[-1].revision
        for entry in sorted([*page, *echoes], key=lambda entry: entry.revision):
            if size and size + len(entry.events) > _STRETCH:
                yield stretch
                stretch, size = stretch._replace(commands=[]), 0
            stretch.commands.append((entry.at, entry.channel, entry.author_name, entry.events))
            size += len(entry.events)
    if size:
        yield stretch


def _share_of(table: Table) -> dict[str, Any]:
    world, user = table.world, table.caller.user
    shelves = (
        shelf for name, shelf in world.shelves.items() if name.startswith((CHARACTERS, NPCS))
    )
    theirs = [sheet for shelf in shelves for sheet in shelf.values() if sheet.owner == user]
    return {
        "name": world.campaign.name,
        "system": world.campaign.system,
        "gm": table.gm,
        "sheets": list(map(writing.sheet, theirs)),
        "waiting": _waiting(table, {sheet.id: sheet.name for sheet in theirs}),
        "queued": [
            intent.model_dump(include={"by", "text", "rolled", "say"})
            for scene in _scenes(table)
            for intent in scene.intents
            if intent.owner == user
        ],
        "notes": [
            {"title": note.name, "text": note.text, "secret": note.secret}
            for note in world.shelf(NOTES).values()
            if note.owner == user
        ],
        "requests": [_asked(table, r) for r in world.shelf(REQUESTS).values() if r.owner == user],
        "unreadable": [row.body for row in world.unreadable.values() if row.owner == user],
        "log": [],
    }


def _asked(table: Table, request: Request) -> dict[str, Any]:
    """What they were told of a change that waits, and what it would put on their own sheets."""
    lines = (*request.leads, *request.details)
    return {
        "says": [line.text for line in lines if table.viewer.hears(line.audience, author=True)],
        "sheets": [
            patch.after
            for patch in request.patches
            if patch.place[0] == CHARACTERS and (not patch.before or patch.place[1] in request.own)
        ],
    }


def _scenes(table: Table) -> list[Scene]:
    saved = (kept.scene for kept in table.world.shelf(ENCOUNTERS).values())
    return [*table.world.shelf(SCENES).values(), *saved]


def _waiting(table: Table, theirs: dict[str, str]) -> list[dict[str, str]]:
    """The sentences of their sheets that have been set off or offered, and have yet to run."""
    offer, found = table.game.referee.offer.name, []
    for scene in _scenes(table):
        offered = (prompt.resume for prompt in scene.prompts if prompt.kind == offer)
        found += [
            {"sheet": theirs[each["who"]], "name": each["name"], "does": each["does"]}
            for each in (*map(dict, scene.queue), *offered)
            if each.get("who") in theirs
        ]
    return found


async def ask_to_delete(service: Service, caller: Caller) -> Page:
    warning = Entry(
        "",
        "Your characters, portraits, notes, macros, rolls, GM roles and log entries go for good, "
        "in every server. So does the undo history that holds them. "
        "/privacy action:export keeps a copy.",
    )
    offers = [Offer("delete-me"), Offer("cancel")]
    return Page("Delete all your data?", [Section("", [warning])], offers=offers)


async def delete(service: Service, caller: Caller) -> Page:
    async def forget(table: Table) -> None:
        theirs = [sheet.id for sheet in table.own()]
        _erase(table)
        images = await service.store.images(table.world.id)
        held = list(history.holding(images, caller.user, theirs, table.changes()))
        await service.commit(table, forgets=caller.user, drops=held)

    for campaign in await service.store.campaigns_of(caller.user):
        # One journal row for each campaign, so each needs an id: one below any of Discord's.
        nobody = replace(caller, interaction=1 + secrets.randbelow(2**52), channel=0)
        with suppress(NoCampaign):
            await service.locked(nobody, forget, campaign)
    await service.store.delete_personal(caller.user)
    return Page("Your data is deleted.")


def _erase(table: Table) -> None:
    """Delete all that is the caller's in one campaign.

    Companions stay in their scenes, as the GM's.
    """
    world, user = table.world, table.caller.user
    table.at_play = True  # what follows from their leaving waits for nobody
    theirs = [sheet.id for sheet in table.own()]
    for channel in world.scene_channels():
        with table.elsewhere(channel) as there:
            play = there.play
            if play.scene.queue or play.scene.intents:
                play.scene = _without(play.scene, theirs, user).but(prompts=play.scene.prompts)
            for sheet in there.own():
                if sheet.npc:
                    play.change(sheet, owner=None)
                elif play.in_fight(sheet):
                    turns.leave(play, sheet)
                if not sheet.npc:
                    roster.remove(play, sheet)
            turns.settle(play)
    for key in theirs:
        roster.remove(table.play, table.play[key])
    for key, saved in world.shelf(ENCOUNTERS).items():
        npcs = tuple(npc.but(owner=None) if npc.owner == user else npc for npc in saved.npcs)
        scene = _without(saved.scene, theirs, user)
        table.writes[ENCOUNTERS, key] = saved.but(npcs=npcs, scene=scene)
    for key, note in world.shelf(NOTES).items():
        if note.owner == user:
            table.writes[NOTES, key] = None
    for key, request in world.shelf(REQUESTS).items():
        if request.owner == user or any(patch.place[1] in theirs for patch in request.patches):
            table.writes[REQUESTS, key] = None
    table.writes[GMS, str(user)] = None


def _without(scene: Scene, gone: Collection[str], user: int) -> Scene:
    """Drop the sentences and reactions that these sheets are party to, and what a user queued."""
    return scene.but(
        intents=tuple(i for i in scene.intents if i.owner != user and i.who not in gone),
        queue=tuple(p for p in scene.queue if p.who not in gone and p.other not in gone),
        prompts=tuple(p for p in scene.prompts if p.who not in gone and p.source not in gone),
    )
