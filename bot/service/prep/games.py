"""A campaign's game file: starting from one, taking it away, replacing it and going back."""

import json
from typing import Any

from bot.analysis import assay
from bot.content import game_files, missing, uploaded
from bot.content.games import fetch
from bot.custom.game import FileGame
from bot.engine import names
from bot.engine.campaign import GameFile
from bot.engine.events import AUTHOR, GMS, Note
from bot.engine.model import Refusal
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller, OutOfDate
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, Choice, Offer, Outcome, Page
from bot.service.core.world import GAME, SCENES
from bot.service.prep import campaigns, upgrades
from bot.service.prep.imports import Upload

_CHANGING = "change the game's rules"
_GOING_BACK = "/undo stops here. /game revert goes back."


async def _tried(service: Service, upload: Upload) -> tuple[FileGame, str]:
    game_files.require_size(upload.size)
    found = await service.worker.run(assay.of, await upload.fetch())
    game = await uploaded.compiled(found.source)
    await fetch(service.games)
    uploaded.require_free_id(game, service.games)
    return game, found.tried


async def start(
    service: Service, caller: Caller, system: str | None, name: str | None, upload: Upload | None
) -> Outcome | Page:
    """Start a campaign of a shipped game or of a file. With neither, offer the games."""
    if system is not None and upload:
        raise Refusal("Give a system or a file, and not both.")
    if system is not None:
        return await campaigns.start(service, caller, system, name)
    await campaigns.require_free(service, caller)
    if upload is None:
        await fetch(service.games)
        return _menu(service, name)
    game, tried = await _tried(service, upload)

    def keep(table: Table) -> None:
        table.writes[GAME] = GameFile(source=game.source)
        table.play.events.append(Note(f"{tried} /game upload takes a new version.", audience=GMS))

    return await campaigns.begin(service, caller, game, name, keep)


def _menu(service: Service, name: str | None) -> Page:
    about = {key: game.book.game for key, game in service.games.items()}
    choices = [Choice(key, each.title, each.summary) for key, each in about.items()]
    own = Entry("", "For a game of your own, attach its file to /campaign start.")
    offer = Offer("start-game", (names.tidy(name) if name else "", ""), choices)
    return Page("Which game?", [Section("", [own])], offers=[offer])


async def picked(service: Service, caller: Caller, *given: str) -> Outcome:
    """Start the game picked from the menu, whose id holds any name, colons and all."""
    *name, _, system = given
    return await campaigns.start(service, caller, system, ":".join(name) or None)


def _file(table: Table, doing: str) -> GameFile:
    """The campaign's game file, which is the shipped one until a GM uploads another."""
    table.require_gm(doing)
    game = table.world.game
    if stored := table.world.game_file:
        return stored
    if isinstance(game, FileGame):
        return GameFile(source=game.source)
    raise Refusal(
        missing.unplayable(game)
        or f"{game.book.game.title} is written in Python, and has no game file. Change it with "
        "/campaign rule and /ability add, or start another campaign with a file."
    )


def export(table: Table) -> Page:
    source = _file(table, "export the game, since it holds their stat blocks").source
    name = table.world.campaign.system
    hint = Entry("", "Edit it, and give it to /game upload. It shows what would change first.")
    file = Attachment(f"{name}.game.yaml", source.encode())
    return Page(f"The rules of {table.world.campaign.name}", [Section("", [hint])], file=file)


def _hindrance(table: Table, then: str) -> str:
    """Say what must end before the rules can change, and what to do `then`; empty if nothing must.

    A fight's order, spent actions and queued turns were all settled by the old rules. A game that
    cannot be played cannot end its fights, so new rules end them.
    """
    scenes = table.world.shelf(SCENES).items()
    busy = {int(at): scene for at, scene in scenes if scene.fight or scene.prompts}
    if not busy or missing.unplayable(table.world.game):
        return ""
    here = busy.get(table.caller.channel)
    fight = (here or next(iter(busy.values()))).fight
    what, cure = ("fight", "Finish it, or /combat end") if fight else ("reaction", "Use /react")
    where = "here" if here else "in another channel"
    return f"The rules cannot change while a {what} is open {where}. {cure}, and then {then}."


async def upload(service: Service, caller: Caller, upload: Upload) -> Outcome:
    """Show what a file would change. It waits in the journal for the button."""
    _file(await service.table(caller), _CHANGING)
    game, tried = await _tried(service, upload)

    async def run(table: Table) -> Outcome:
        held = _file(table, _CHANGING)
        if held.source == game.source:
            raise Refusal("The campaign plays by that very file. Edit it, and upload it again.")
        plan = await upgrades.plan(table.world, held, game)
        table.play.veil = GMS
        table.play.lead(f"{game.book.game.title} is sound. Nothing has changed yet.")
        table.play.note(tried)
        wait = _hindrance(table, "press Apply")
        table.page = Page(
            "", [*plan.sections, *[Section("Not yet", [Entry("", wait)])] * bool(wait)]
        )
        table.offers += [Offer("new-rules", (caller.interaction,)), Offer("cancel")]
        table.offer_data = {"source": game.source, "over": table.world.written.get(GAME, 0)}
        return await service.commit(table, {})

    return await service.locked(caller, run)


async def confirm(service: Service, caller: Caller, card: int) -> Outcome:
    """Apply the file that an upload showed."""

    async def run(table: Table) -> Outcome:
        held = _file(table, _CHANGING)
        entry = await service.store.entry(table.world.id, card)
        if entry is None or entry.offer is None:
            raise OutOfDate
        offered = json.loads(entry.offer)
        if offered["over"] != table.world.written.get(GAME, 0):
            raise OutOfDate(": the rules have changed since")
        if wait := _hindrance(table, "press Apply again"):
            raise Refusal(wait)
        game = await uploaded.compiled(offered["source"])
        table.play.lead(f"{table.world.campaign.name} has new rules.")
        table.play.note(_GOING_BACK)
        plan = await upgrades.plan(table.world, held, game)
        return await _commit(service, table, plan, spends=entry.revision)

    return await service.locked(caller, run)


async def revert(service: Service, caller: Caller) -> Outcome:
    """Go back to the earlier rules. Those that it leaves become the earlier ones."""

    async def run(table: Table) -> Outcome:
        if not (held := _file(table, _CHANGING)).previous:
            raise Refusal("There is no earlier version: /game upload has not been used here.")
        if wait := _hindrance(table, "revert"):
            raise Refusal(wait)
        try:
            game = await uploaded.compiled(held.previous)
        except Refusal as refusal:
            raise Refusal(f"The earlier version cannot be read. {refusal}") from None
        table.play.lead(f"{table.world.campaign.name} is back to its earlier rules.")
        table.play.note("/undo stops here. Another /game revert brings back those that it left.")
        plan = await upgrades.plan(table.world, held, game, reverting=True)
        table.play.events += [Note(line, audience=AUTHOR) for line in plan.lines]
        return await _commit(service, table, plan)

    return await service.locked(caller, run)


async def _commit(service: Service, table: Table, plan: upgrades.Plan, **extras: Any) -> Outcome:
    table.writes |= plan.writes
    table.game = table.play.game = plan.game
    return await service.commit(table, {}, clears_undo=True, restores=True, **extras)
