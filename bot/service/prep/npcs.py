"""NPCs in the scene."""

from collections.abc import Sequence
from typing import Literal

from bot.engine import counting, edits, names, roster, turns
from bot.engine.events import AUTHOR, GMS, Note
from bot.engine.map import fog, placing, sighting
from bot.engine.model import Refusal
from bot.engine.sheet import ENEMIES, PARTY, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import scenes
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Offer, Page
from bot.service.core.world import BESTIARY
from bot.service.play import looting
from bot.service.prep import bestiary
from bot.service.prep.abilities import BLOCK
from bot.service.show import sheets

_MOST_NAMED = 10

Revealing = Literal["presence", "health", "stats"]


def spawn(
    table: Table,
    name: str,
    count: int = 1,
    team: str | None = None,
    variant: str | None = None,
    stats: str | None = None,
    hidden: bool = False,
    owner: int | None = None,
) -> None:
    table.require_gm("spawn NPCs")
    play, game = table.play, table.game
    typed, blocks = (stats or "").strip(" ,;"), sheets.bestiary(table)
    block = names.shortened(name, blocks)
    if block is None and not typed and (singular := counting.spelled(name, blocks)):
        block = blocks[singular]
    if block is None and not typed:
        hint = "See /npc list, or give it stats to make a one-off."
        own, start = table.world.shelf(BESTIARY), names.fold(name)
        fitting = {b.name: b for key, b in own.items() if key.startswith(start)}
        block = names.find(name, fitting or blocks, "stat block", hint)  # the GM's own come first
    if block:
        model = edits.edited(game, block, typed)
    else:
        model = edits.created(game, names.tidy(name), True, typed)
    side = table.team(team) if team else ENEMIES if owner is None else PARTY
    spawned = roster.spawn(play, model, count, side, hidden, owner)
    spawned = _in_or_out_of_fog(table, spawned)
    _announce(table, spawned)
    if block is None:
        play.events.append(
            Note(
                f"{model.name} is not in the bestiary, so it was made from the stats.",
                False,
                AUTHOR,
            )
        )
    for sheet in spawned if variant else ():
        with play.concerning(sheet):
            game.vary(play, sheet, block or model, _variant(table, block or model, variant or ""))
    if block:
        sheets.tell_changes(table, block, model, spawned[0])
        sheets.warn_if_open(table, block)
    for warning in game.review(model) if typed else ():
        play.working(warning, spawned[0])
    if owner is not None:
        table.people = (owner,)
        _count_companions(table, owner, spawned[0])
    enter(table, spawned)


def pick(table: Table, name: str) -> None:
    """Spawn from a menu. Until the fight starts, the menu follows the GM down the channel."""
    spawn(table, name)
    if not table.play.scene.fight:
        onward = Section("", [Entry("", "Add another, or start the fight.")])
        table.page = Page("", [onward], offers=[bestiary.menu(table), Offer("start-fight")])


def _in_or_out_of_fog(table: Table, spawned: Sequence[Sheet]) -> list[Sheet]:
    """Give squares to those that began under fog, and show any that turn out to be in sight."""
    play = table.play
    if fogged := [sheet for sheet in spawned if sheet.fogged]:
        placing.set_out(play, fogged)
        for sheet in sighting.show(play, fog.showing(play, fogged)):
            play.told(sheet)
    return sorted((play[sheet.id] for sheet in spawned), key=lambda sheet: sheet.hidden)


def _named(group: Sequence[Sheet]) -> str:
    """Name each, or fold those of a kind if they are too many to list."""
    each = [sheet.name for sheet in group]
    return names.listed(each if len(each) <= _MOST_NAMED else scenes.folded(group))


def _announce(table: Table, spawned: Sequence[Sheet]) -> None:
    play = table.play
    if spawned[0].hidden:
        play.veil = GMS
    for hidden, one, many in ((False, "appears", "appear"), (True, "lurks", "lurk")):
        if group := [sheet for sheet in spawned if sheet.hidden == hidden]:
            verb = one if len(group) == 1 else many
            verb += (" under fog" if group[0].fogged else " unseen") * hidden
            text = f"{_named(group)} {verb} ({group[0].team})."
            play.events.append(Note(text, True, GMS if hidden else play.veil))


def arrive(table: Table, spawned: Sequence[Sheet]) -> None:
    """Announce a mixed group, with its hidden members apart, and bring it into any fight."""
    if any(sheet.fogged for sheet in spawned):
        spawned = _in_or_out_of_fog(table, spawned)
    for hidden, one, many in ((False, "appears", "appear"), (True, "lurks", "lurk")):
        if group := [sheet for sheet in spawned if sheet.hidden == hidden]:
            verb = (one if len(group) == 1 else many) + " unseen" * hidden
            table.play.lead(f"{_named(group)} {verb}.", *group)
    enter(table, spawned)


def enter(table: Table, spawned: Sequence[Sheet]) -> None:
    """Bring new NPCs into the fight, if there is one. Bystanders stay out of it."""
    if table.play.scene.fight:
        turns.join(table.play, [sheet for sheet in spawned if not sheet.bystander])
    for sheet in spawned:
        table.play.told(sheet)


def _variant(table: Table, block: Sheet, typed: str) -> str | None:
    known = table.game.variants(block)
    if not known:
        raise Refusal(f"{block.name} has no variants. Leave that option out.")
    chosen = names.pick(typed, ["random", *known], "variant")
    return None if chosen == "random" else chosen


def _count_companions(table: Table, owner: int, newest: Sheet) -> None:
    theirs = [sheet for sheet in table.play.sheets.values() if sheet.owner == owner]
    kept = sum(sheet.npc and not sheet.hidden and not table.game.fallen(sheet) for sheet in theirs)
    for sheet in theirs:
        most = table.game.most_companions(sheet) if sheet.active else None
        if most is not None and kept > most:
            table.play.note(f"{sheet.name} now leads {kept}, and the limit is {most}.", newest)


def _npcs(table: Table, typed: str, doing: str) -> list[Sheet]:
    table.require_gm(doing)
    found = table.group(typed, whole_scene=True)
    if not any(sheet.npc for sheet in found):
        raise Refusal(f"{found[0].name} is a character, not an NPC. Use the /character commands.")
    return [sheet for sheet in found if sheet.npc]


def edit(table: Table, name: str, stats: str) -> None:
    """Change NPCs in the scene or, if the name is none of theirs, one of the GM's stat blocks."""
    table.require_gm("edit NPCs")
    own = {block.name: block for block in table.world.shelf(BESTIARY).values()}
    if name.lower().endswith(BLOCK):
        bestiary.edit(table, names.find(name[: -len(BLOCK)], own, "stat block of yours"), stats)
        return
    try:
        found = _npcs(table, name, "edit NPCs")
    except names.Unknown:
        if not any(names.fold(each).startswith(names.fold(name)) for each in own):
            raise
        bestiary.edit(table, names.find(name, own, "stat block"), stats)
        return
    table.play.veil = GMS
    for sheet in found:
        table.play.lead(f"{sheet.name} is changed.")
        sheets.edit(table, table.play[sheet.id], stats)
    if block := names.lookup(name, own):
        rest = f'Its stat block is as it was. To change that, give name:"{block.name}{BLOCK}".'
        table.play.events.append(Note(rest, False, GMS))


def remove(table: Table, name: str) -> None:
    _remove(table, _npcs(table, name, "remove NPCs"))


def clear(table: Table, ended_by: int) -> None:
    """After a fight, remove the NPCs that fell and the foes that fought, and say who stays."""
    table.require_gm("remove NPCs")
    play, then = table.play, f"{ended_by:016x}"
    npcs = [sheet for sheet in play.sheets.values() if sheet.npc]

    def finished(npc: Sheet) -> bool:
        foe = npc.team != PARTY and not npc.bystander and npc.id not in play.scene.sat_out
        return npc.owner is None and not npc.hidden and (foe or table.game.fallen(npc))

    found = [npc for npc in npcs if npc.id < then and finished(npc)]
    if play.scene.fight or not found:
        raise OutOfDate
    unlooted = [npc.name for npc in looting.lootable(table, ended_by) if npc in found]
    _remove(table, found)
    if unlooted:
        gone = f"Nobody looted {names.listed(unlooted)}. For that, use /undo and then press Loot."
        play.events.append(Note(gone, False, AUTHOR))
    if staying := [npc.name + " (hidden)" * npc.hidden for npc in npcs if npc not in found]:
        stay = f"Still in the scene: {names.listed(staying, most=20)}. /npc remove takes any out."
        play.events.append(Note(stay, False, AUTHOR))


def _remove(table: Table, found: Sequence[Sheet]) -> None:
    for hidden in (False, True):
        if group := [sheet for sheet in found if sheet.hidden == hidden]:
            verb = "leaves" if len(group) == 1 else "leave"
            table.play.lead(f"{names.listed(s.name for s in group)} {verb} the scene.", *group)
    for sheet in found:
        roster.remove(table.play, sheet)


def reveal(table: Table, name: str, what: Revealing | None = None) -> None:
    """Show the table more of some NPCs.

    By default a hidden NPC shows itself, and one that is already seen shows its stats.
    """
    play = table.play
    for sheet in _npcs(table, name, "reveal NPCs"):
        showing = what or ("presence" if sheet.hidden else "stats")
        if sheet.hidden and play.body(sheet) and not fog.showing(play, [sheet]):
            sheet = play.change(sheet, fogged=True)
            play.lead(f"{sheet.name} is under fog, and will be seen once it is in sight.", sheet)
        elif sheet.hidden:
            sheet = roster.unhide(play, play[sheet.id])
            placing.make_room(play, sheet)
            play.lead(f"{sheet.name} appears ({sheet.team}).")
        elif showing == "presence":
            play.lead(f"{sheet.name} is in plain sight.")
        if showing != "presence":
            sheet = play.change(sheet, revealed=showing)
            where = table.game.meters(sheet)[0].reading if showing == "health" else "see /sheet"
            play.lead(f"{sheet.name}'s {showing} can be seen: {where}.", sheet)


def hide(table: Table, name: str, what: Literal["presence", "stats"] = "presence") -> None:
    table.play.veil = GMS
    for sheet in _npcs(table, name, "hide NPCs"):
        if what == "presence" and any(
            sheet.id in (p.who, p.source) for p in table.play.scene.prompts
        ):
            raise Refusal(f"{sheet.name} is in the middle of an attack. Answer its reaction first.")
        hiding = {"hidden": True, "fogged": False} if what == "presence" else {}
        table.play.change(sheet, revealed="nothing", **hiding)
        whose = " is" if what == "presence" else "'s numbers are"
        table.play.lead(f"{sheet.name}{whose} hidden from the players.")
