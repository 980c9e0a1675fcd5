"""Fills a campaign from the file that was exported of it, or from each of its parts in turn."""

from bot.content import homebrew, parts, soundness
from bot.content.bundle import Bundle
from bot.engine import names, roster, trackers
from bot.engine.campaign import Encounter, Part
from bot.engine.map import placing
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.service.core import breath, clocks, stash
from bot.service.core.table import Table
from bot.service.core.views import Page
from bot.service.core.world import BESTIARY, CAMPAIGN, ENCOUNTERS, NOTES, Place
from bot.service.prep import encounters


def after(part: Part | None) -> Part | None:
    """The part that follows, if one does."""
    return part.but(number=part.number + 1) if part and part.number < part.of else None


def carry_on(table: Table, bundle: Bundle) -> None:
    """Import the next part of an export, and refuse any other."""
    campaign, part = table.world.campaign, bundle.part
    awaited = campaign.awaits
    if part is None or awaited is None or awaited.export != part.export:
        raise Refusal(
            f"{campaign.name} is not waiting for that file. "
            "Start with part 1 of the same export, in a channel with no campaign."
        )
    if part != awaited:
        raise Refusal(f"That is part {part.number}. Import part {awaited.number} next.")
    table.writes[CAMPAIGN] = campaign.but(awaits=after(part))
    table.play.lead(f"Part {part.number} of {part.of} is imported.")
    fill(table, bundle)


def fill(table: Table, bundle: Bundle) -> None:
    play = table.play
    table.pictures |= bundle.pictures
    if bundle.homebrew != homebrew.NONE:
        table.define(homebrew.joined(table.world.homebrew, bundle.homebrew))
    active = {sheet.owner for sheet in play.sheets.values() if sheet.active}
    for sheet in bundle.characters:
        if sheet.id in play.sheets:
            raise Refusal(f"{sheet.name} is in the campaign already. Nothing was changed.")
        first = sheet.active and sheet.owner is not None and sheet.owner not in active
        active |= {sheet.owner} if first else set()
        play.put(sheet.but(id=sheet.id or play.new_id(), fighting=False, active=first))
    if bundle.stash:
        stash.credit(table, held := stash.get(table), bundle.stash.money_held)
        for item in bundle.stash.items:
            stash.hand(table, held, item)
    for number, note in enumerate(bundle.notes):
        table.writes[NOTES, f"{play.stamp}-{number:04}"] = note
    if bundle.clocks:
        made = clocks.at(table, clocks.CAMPAIGN)
        for clock in bundle.clocks.trackers:
            trackers.added(made, clock.but(spill=""), ())  # which refuses a name that is taken
        clocks.put(table, clocks.CAMPAIGN, (*made, *bundle.clocks.trackers))
    for block in breath.paced(bundle.bestiary):
        table.writes[_free(table, BESTIARY, block.name)] = roster.stat_block(block)
    for kept in breath.paced(bundle.encounters):
        whole = _whole(table, bundle, kept, live=False)
        continued = kept.name == bundle.continues
        place = (ENCOUNTERS, names.fold(kept.name))
        table.writes[place if continued else _free(table, ENCOUNTERS, kept.name)] = whole
    if bundle.scene:
        encounters.resume(table, _whole(table, bundle, bundle.scene, live=True))
        if play.grid:
            placing.set_out(play, (s for s in play.sheets.values() if s.scene == play.channel))
        if bundle.scene.name == bundle.continues:
            table.writes[ENCOUNTERS, names.fold(bundle.continues)] = None
    if following := after(bundle.part):
        play.note(
            f"Next, use /campaign import here with part {following.number} of {following.of}."
        )
        return
    if bundle.part:
        play.note("That was the last, so the campaign is whole.")
    changed = {key: kept for (shelf, key), kept in table.writes.items() if shelf == ENCOUNTERS}
    saved = {**table.world.shelf(ENCOUNTERS), **changed}.values()
    if waiting := [kept.name for kept in saved if isinstance(kept, Encounter)]:
        table.page = Page(f"Kept for /encounter load: {names.listed(waiting)}")


def _free(table: Table, shelf: str, name: str) -> Place:
    if names.fold(name) in table.world.shelf(shelf):
        raise Refusal(f"{name} has been made here since the import began. Delete it, and go on.")
    return shelf, names.fold(name)


def _whole(table: Table, bundle: Bundle, saved: Encounter[Sheet], live: bool) -> Encounter[Sheet]:
    """Join a part's scene to what the earlier parts held of it, and check the whole."""
    if bundle.part is None:
        return saved
    if saved.name == bundle.continues:
        begun = table.world.get((ENCOUNTERS, names.fold(saved.name)))
        if begun is None:
            raise Refusal(f"The start of {saved.name} has been deleted. /undo brings it back.")
        saved = parts.joined(begun, saved)
    party = [sheet for sheet in table.play.sheets.values() if not sheet.npc]
    around = Bundle(bundle.system, party, house_rules=bundle.house_rules)
    if fault := next(soundness.of_scene(table.game, saved, around, live), None):
        raise Refusal(f"Nothing was read. {saved.name}: {fault}")
    return saved
