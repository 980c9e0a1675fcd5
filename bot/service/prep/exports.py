"""Taking things away as files. No file holds a server's, channel's or message's id."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any, Literal

from bot.analysis.worker import TooHeavy
from bot.content import archives, parts, soundness, writing
from bot.content.bundle import Bundle
from bot.content.games import Game
from bot.content.missing import MISSING, unplayable
from bot.content.outline import MAX_BYTES
from bot.content.spreadsheets import writing as spreadsheets
from bot.content.spreadsheets.columns import Holds
from bot.engine import conditions, names, roster
from bot.engine.abilities import boosts
from bot.engine.campaign import Encounter, Part
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.scene import Pending, Prompt, Scene
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import breath, gallery
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Attachment, Page
from bot.service.core.world import (
    BESTIARY,
    CHARACTERS,
    CLOCKS,
    ENCOUNTERS,
    MAPS,
    NOTES,
    NPCS,
    REQUESTS,
    STASH,
    World,
)
from bot.service.prep import campaigns, characters, mending, salvage
from bot.service.show import sheets

_MOST_LISTED = 20
_SECONDS_TO_WRITE = 90  # a spreadsheet, each of whose rows is read back

Format = Literal["yaml", "csv", "xlsx"]
_Written = tuple[str, bytes, Bundle]  # the scene that a file continues, its text, and what it holds


def _stem(title: str, system: str) -> str:
    return re.sub("[^a-z0-9]+", "-", title.lower()).strip("-") or system


async def _pictures(service: Service, bundle: Bundle) -> dict[str, bytes]:
    return await service.gallery.fetch(gallery.named_in(bundle))


async def _written(
    service: Service, game: Game, bundle: Bundle, left_out: list[str]
) -> list[_Written]:
    """One file if it all fits in one, and otherwise as many as it takes."""

    async def written(some: Bundle) -> bytes:
        own = game.book.homebrew
        if bundle.campaign or not (own.conditions or own.tables):
            data = await service.worker.run(writing.contents, some)
        else:
            data = await service.worker.run(writing.with_conditions, game, some)
        pictures = await _pictures(service, some)
        if pictures and not await asyncio.to_thread(archives.fits, data, pictures):
            raise writing.TooLong
        return data

    async def weighed() -> tuple[list[list[parts.Piece]], int]:
        found = list(parts.batches(breath.paced(parts.pieces(bundle))))
        return found, sum(piece.size for batch in found[:3] for piece in breath.paced(batch))

    batches, size = await breath.stepped(weighed())
    if len(batches) > 1 and size < MAX_BYTES:
        with suppress(writing.TooLong, TooHeavy):
            return [("", await written(bundle), bundle)]
    files = []
    while batches:
        batch = batches.pop(0)
        try:
            data = await written(some := parts.bundled(bundle.system, batch))
        except (writing.TooLong, TooHeavy):
            if len(batch) > 1:
                batches[:0] = batch[: len(batch) // 2], batch[len(batch) // 2 :]
            else:
                left_out += [f"{piece.name}, which is too large for any file" for piece in batch]
        else:
            files.append((batch[0].continues if batch else "", data, some))
    return files or [("", b"", Bundle(bundle.system))]


async def _download(
    service: Service,
    game: Game,
    title: str,
    bundle: Bundle,
    command: str,
    unread: Sequence[str] = (),
) -> Page:
    left_out = [f"{what}, which could not be read" for what in unread]
    files = await _written(service, game, bundle, left_out)
    stem, remarks = _stem(title, bundle.system), [f"Left out: {what}." for what in left_out]
    export, pages = names.code(str(service.seed())), []
    for number, (continues, data, some) in enumerate(files, 1):
        head, name, label = bundle, stem, title
        if len(files) > 1:
            part = Part(number=number, of=len(files), export=export) if bundle.campaign else None
            head = replace(bundle, part=part, continues=continues)
            name, label = f"{stem}-{number}", f"{title}, part {number} of {len(files)}"
        file = Attachment(f"{name}.yaml", writing.heading(head, remarks) + data)
        if pictures := await _pictures(service, some):
            zipped = await asyncio.to_thread(archives.packed, file.name, file.data, pictures)
            file = Attachment(f"{name}.zip", zipped)
        pages.append(Page(label, file=file))
    return _handed(pages, command, left_out, bool(unread))


def _handed(
    pages: Sequence[Page], command: str, left_out: Sequence[str], unread: bool, *more: str
) -> Page:
    """The pages of an export's files, with what there is to say of them on the first."""
    hints = [f"{command} import reads it back, here or in any other server.", *more]
    if len(pages) > 1:
        hints.append(f"It takes {len(pages)} files. Import each in turn, in one channel.")
    if left_out:
        hints.append(f"Left out: {names.listed(left_out, most=_MOST_LISTED)}.")
    if unread:
        hints.append("What could not be read is still stored. Tell whoever hosts the bot.")
    sections = [Section("", [Entry("", hint) for hint in hints])]
    return replace(pages[0], sections=sections, more=pages[1:])


async def _spreadsheet(
    service: Service,
    game: Game,
    title: str,
    holds: Holds,
    things: Sequence[Any],
    kind: spreadsheets.Format,
    unread: Sequence[str] = (),
) -> Page:
    faces = any(gallery.named_by(things))
    things = [each.but(portrait="") if isinstance(each, Sheet) else each for each in things]
    files, needed = await service.worker.run(
        spreadsheets.exported, game, game.rules, holds, things, kind, seconds=_SECONDS_TO_WRITE
    )
    stem, pages = _stem(title, game.id), []
    for number, data in enumerate(files, 1):
        name, label = stem, title
        if len(files) > 1:
            name, label = f"{stem}-{number}", f"{title}, part {number} of {len(files)}"
        pages.append(Page(label, file=Attachment(f"{name}.{kind}", data)))
    lacking = (
        f"It names this campaign's own {names.listed(needed)}. Another campaign must define "
        "that first, or take the export as yaml, which brings it along."
    )
    left_out = [f"{what}, which could not be read" for what in unread]
    left_out += ["portraits, which only the yaml format brings along"] * faces
    return _handed(pages, f"/{holds}", left_out, bool(unread), *[lacking] * bool(needed))


async def _template(
    service: Service, game: Game, title: str, holds: Holds, kind: Format | None
) -> Page:
    """Make a spreadsheet to fill in, for a campaign that has nothing to export."""
    what = "gear" if holds == "item" else "stat blocks"
    if why := unplayable(game):
        raise Refusal(why)
    if kind == "yaml":
        raise Refusal(
            f"This campaign has no {what} of its own. For a template, choose csv or xlsx."
        )
    kind = kind or "csv"
    data = await service.worker.run(spreadsheets.template, game, game.rules, holds, kind)
    hint = (
        f"This campaign has no {what} of its own, so here is a template. Put yours in place of the "
        f"example, one to a row, and use /{holds} import. An empty cell takes the default."
    )
    file = Attachment(f"{_stem(title, game.id)}.{kind}", data)
    return Page(title, [Section("", [Entry("", hint)])], file=file)


async def character(
    service: Service, caller: Caller, name: str | None = None, kind: Format | None = None
) -> Page:
    table = await service.table(caller)
    sheet = characters.find(table, name)
    game = table.game
    sheet = mending.out_of_fight(game, sheet) if sheet.fighting else sheet
    sheet = boosts.brought_up_to_date(game, roster.stat_block(conditions.portable(sheet)))
    if kind in ("csv", "xlsx"):
        return await _spreadsheet(service, game, sheet.name, "character", [sheet], kind)
    return await _download(service, game, sheet.name, Bundle(game.id, [sheet]), "/character")


async def blocks(
    service: Service, caller: Caller, name: str | None = None, kind: Format | None = None
) -> Page:
    table = await service.table(caller)
    table.require_gm("export the bestiary")
    chosen = list(table.world.shelf(BESTIARY).values())
    if name is not None:
        chosen = [names.find(name, sheets.bestiary(table), "stat block", "See /npc list.")]
    if not chosen:
        return await _template(service, table.game, "Bestiary", "npc", kind)
    title = chosen[0].name if name else "Bestiary"
    unread = () if name else salvage.unread(table.world, BESTIARY)
    if kind in ("csv", "xlsx"):
        return await _spreadsheet(service, table.game, title, "npc", chosen, kind, unread)
    bundle = Bundle(table.game.id, bestiary=chosen)
    return await _download(service, table.game, title, bundle, "/npc", unread)


async def gear(service: Service, caller: Caller, kind: Format | None = None) -> Page:
    """The campaign's own gear, and in YAML the conditions that it names."""
    table = await service.table(caller)
    table.require_gm("export the campaign's gear")
    game, own = table.game, table.world.homebrew
    if not own.gear:
        return await _template(service, game, "Gear", "item", kind)
    if kind in ("csv", "xlsx"):
        items = [game.gear[entry["name"]] for entry in own.gear]
        return await _spreadsheet(service, game, "Gear", "item", items, kind)
    data = await service.worker.run(writing.gear, game)
    return _handed([Page("Gear", file=Attachment("gear.yaml", data))], "/item", (), False)


def _stuck(world: World, channel: int) -> list[Prompt]:
    """Find the reactions that cannot be answered, which would have the file refused."""
    scene, grid = world.scene(channel), world.get((MAPS, str(channel)))
    if not scene.prompts:
        return []
    everyone, rules = world.sheets(channel), world.campaign.rules
    return soundness.stuck(world.game, scene, everyone, grid, rules, channel)


def _queue(world: World, scene: Scene, npcs: Sequence[Sheet]) -> tuple[Pending, ...]:
    """Give a scene's queue, less any sentence whose bearer has gone, which would never run."""
    if unplayable(world.game):
        return ()
    ids = {*world.shelf(CHARACTERS), *(npc.id for npc in npcs)}
    return tuple(each for each in scene.queue if soundness.runnable(world.game, each, ids))


def _kept(world: World, saved: Encounter[Sheet]) -> Encounter[Sheet]:
    scene = saved.scene.but(queue=_queue(world, saved.scene, saved.npcs))
    return Encounter(**{**dict(saved), "scene": scene})


def _scene(world: World, channel: int, name: str) -> Encounter[Sheet]:
    fighters = (s.id for s in world.shelf(CHARACTERS).values() if s.fighting and s.scene == channel)
    scene, grid = world.scene(channel), world.get((MAPS, str(channel)))
    if stuck := _stuck(world, channel):
        scene = scene.but(prompts=tuple(p for p in scene.prompts if p not in stuck))
    npcs = tuple(world.shelf(f"{NPCS}{channel}").values())
    scene = scene.but(queue=_queue(world, scene, npcs))
    return Encounter(name=name, npcs=npcs, scene=scene, map=grid, fighters=tuple(fighters))


def whole(world: World, here: int) -> Bundle:
    """Bundle a whole campaign.

    Other channels' scenes go among the encounters, to be loaded where they are wanted.
    """
    saved = world.shelf(ENCOUNTERS)
    free = (name for n in count(2) if names.fold(name := f"Scene {n}") not in saved)
    channels = world.scene_channels()
    this = next(free) if names.fold("This channel") in saved else "This channel"
    return Bundle(
        world.campaign.system,
        [sheet.but(fighting=False) for sheet in world.shelf(CHARACTERS).values()],
        list(world.shelf(BESTIARY).values()),
        world.campaign.name,
        world.campaign.rules,
        _scene(world, here, this) if here in channels else None,
        [
            *(_kept(world, kept) for kept in saved.values()),
            *(_scene(world, channel, next(free)) for channel in channels if channel != here),
        ],
        homebrew=world.homebrew,
        stash=world.get(STASH),
        notes=list(world.shelf(NOTES).values()),
        clocks=world.get(CLOCKS),
        pace=world.campaign.pace,
        game_file=world.game_file.source if world.game_file else "",
    )


async def campaign(service: Service, caller: Caller, name: str | None = None) -> Page:
    """Export a campaign. `name` is a campaign of this server, in place of this channel's."""
    table = await campaigns.reach(service, caller, name)
    table.require_gm("export the campaign, since it holds their secrets")
    world, name = table.world, table.world.campaign.name
    if world.game is MISSING:
        data, stem = salvage.as_stored(world), _stem(name, "campaign")
        file = Attachment(*await service.worker.run(writing.personal, data, stem))
        hint = (
            f"Its game ({world.campaign.system}) cannot be found, so its sheets could not be read. "
            "The file holds them as they are stored, without fights or maps, for a Roundkeeper "
            "that has the game. Tell whoever hosts the bot."
        )
        return Page(name, [Section("", [Entry("", hint)])], file=file)
    bundle = whole(world, caller.channel)
    unread = salvage.unread(world)
    for channel in world.scene_channels():
        unread += [f"the reaction “{p.text[:MAX_NAME]}”" for p in _stuck(world, channel)]
    page = await _download(service, world.game, name, bundle, "/campaign", unread)
    if world.shelf(REQUESTS):
        hint = "Changes that still wait for a GM are not in it. See /campaign requests."
        return replace(page, sections=[*page.sections, Section("", [Entry("", hint)])])
    return page
