"""The campaign's own stat blocks."""

from collections.abc import Sequence

from bot.engine import conditions, edits, names, roster
from bot.engine.abilities import boosts
from bot.engine.campaign import MAX_BESTIARY
from bot.engine.events import GMS, Viewer
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import breath
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Choice, Form, Offer, Page
from bot.service.core.world import BESTIARY
from bot.service.prep import mending
from bot.service.show import sheets


def _own(table: Table) -> dict[str, Sheet]:
    return {block.name: block for block in table.world.shelf(BESTIARY).values() if table.gm}


def form(table: Table, name: str, replace: bool) -> Form:
    table.require_gm("add to the bestiary")
    fields = {"Name": name, "Stats": table.game.starter_stats(npc=True)}
    return Form(f"block:{replace:d}", "New stat block", fields)


def create(
    table: Table, name: str, stats: str | None, base: str | None = None, replace: bool = False
) -> None:
    table.require_gm("add to the bestiary")
    game, name = table.game, names.tidy(name)
    if base is None:
        shelve(table, [edits.created(game, name, True, stats)], replace)
        return
    model = names.find(base, sheets.bestiary(table), "stat block", "See /npc list.").but(name=name)
    block = edits.edited(game, model, stats)
    shelve(table, [block], replace)
    sheets.tell_changes(table, model, block)


def edit(table: Table, block: Sheet, stats: str) -> None:
    """Change one of the campaign's own stat blocks. NPCs that were spawned from it stay so."""
    if not stats.strip(" ,;\n"):
        raise Refusal(sheets.NO_STATS)
    changed = edits.edited(table.game, block, stats, by_gm=True)
    renamed = names.fold(changed.name) != names.fold(block.name)
    if renamed and names.fold(changed.name) in table.world.shelf(BESTIARY):
        raise Refusal(f"The bestiary already has {changed.name}. Choose another name.")
    table.writes[BESTIARY, names.fold(block.name)] = None
    table.writes[BESTIARY, names.fold(changed.name)] = changed
    table.play.veil = GMS
    table.play.lead(f"The stat block {block.name} is changed.")
    sheets.tell_changes(table, block, changed)
    for advice in table.game.review(changed):
        table.play.note(advice)


def save(table: Table, name: str, called: str | None = None, replace: bool = False) -> None:
    table.require_gm("add to the bestiary")
    sheet = table.find(name)
    name = names.tidy(called or sheet.stem or sheet.name)
    place, data = (BESTIARY, names.fold(name)), {"name": name}
    if table.world.get(place) is None or not replace:
        keep(table, sheet, name, replace)
        mending.offer_fresh(table, [sheet], place, data)
    elif not mending.offer_fresh(table, [sheet], place, data):
        keep(table, sheet, name, replace)


def keep(table: Table, sheet: Sheet, name: str, replace: bool, fresh: bool = False) -> None:
    """Shelve a copy of someone in the scene, as they are or else `fresh`."""
    sheet = (mending.mended if fresh else mending.out_of_fight)(table.game, sheet)
    sheet = boosts.brought_up_to_date(table.game, conditions.untimed(sheet))
    shelve(table, [roster.stat_block(sheet).but(name=name, npc=True)], replace)
    if fresh:
        table.play.note("It is saved fresh. The one in the scene is as it was.")


def shelve(table: Table, blocks: Sequence[Sheet], replace: bool) -> None:
    shelf, play = table.world.shelf(BESTIARY), table.play
    taken = [block.name for block in blocks if names.fold(block.name) in shelf]
    if taken and not replace:
        raise Refusal(
            f"The bestiary already has {names.listed(taken)}. Nothing was changed. "
            "Use another name, or add replace:True to the command."
        )
    if len(shelf) + len(blocks) - len(taken) > MAX_BESTIARY:
        raise Refusal(f"A bestiary holds {MAX_BESTIARY:,} stat blocks. Use /npc delete first.")
    for block in blocks:
        old = shelf.get(key := names.fold(block.name))
        portrait = block.portrait or (old.portrait if old else "")
        table.writes[BESTIARY, key] = block.but(portrait=portrait)
    play.veil = GMS
    play.lead(f"In the bestiary, ready for /npc spawn: {names.listed(b.name for b in blocks)}.")
    if len(blocks) == 1:
        for advice in table.game.review(blocks[0]):
            play.note(advice)
        table.page = Page("", sheets.sections(play, blocks[0], Viewer(gm=True)))


def listing(table: Table) -> Page:
    sheets.require_bestiary(table)

    def entries(blocks: Sequence[Sheet]) -> list[Entry]:
        return [
            Entry(block.name, names.listed(table.game.weapons(block), most=4))
            for block in breath.paced(blocks)
        ]

    own, everything = _own(table), sheets.bestiary(table)
    shipped = [block for name, block in everything.items() if name not in own]
    sections = [
        Section("This campaign's", entries(list(own.values()))),
        Section("With the game", entries(shipped)),
        Section("", [Entry("", "/sheet shows any of them in full.")]),
    ]
    return Page("Bestiary", sections, offers=[menu(table)] if table.gm and everything else [])


def menu(table: Table) -> Offer:
    """Offer a GM the stat blocks, with the campaign's own first."""
    return Offer("foe", (), [Choice(name, name) for name in _own(table) | sheets.bestiary(table)])


def ask_to_delete(table: Table, name: str) -> Page:
    table.require_gm("delete stat blocks")
    hint = "Only the campaign's own can be deleted; see /npc list."
    block = names.find(name, _own(table), "stat block of this campaign's", hint)
    offers = [Offer("delete-block", (names.code(names.fold(block.name)),)), Offer("cancel")]
    warning = Entry("", "NPCs already spawned from it stay. /npc export keeps a copy.")
    return Page(f"Delete {block.name}?", [Section("", [warning])], offers=offers)


def delete(table: Table, code: str) -> None:
    table.require_gm("delete stat blocks")
    shelf = table.world.shelf(BESTIARY)
    key = next((key for key in shelf if names.code(key) == code), None)
    if key is None:
        raise OutOfDate(": that stat block is already gone")
    table.writes[BESTIARY, key] = None
    table.play.veil = GMS
    table.play.lead(f"{shelf[key].name} is deleted from the bestiary.")
