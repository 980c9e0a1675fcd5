"""Prepared scenes: saved ones, and the groups that /encounter build proposes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.engine import conditions, names, roster
from bot.engine.book import ReadyEncounter
from bot.engine.campaign import MAX_ENCOUNTERS, Encounter
from bot.engine.events import AUTHOR, GMS, Note
from bot.engine.map import placing
from bot.engine.model import Refusal
from bot.engine.results import Proposal
from bot.engine.scene import Scene
from bot.engine.sheet import ENEMIES, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.ledger import body_of
from bot.service.core.table import Table
from bot.service.core.views import Offer, Page
from bot.service.core.world import ENCOUNTERS
from bot.service.play import maps
from bot.service.prep import mending, npcs
from bot.service.show import sheets


def _roll_call(group: Sequence[Sheet]) -> str:
    counts = Counter(sheet.stem or sheet.name for sheet in group)
    return names.listed((name + f" × {n}" * (n > 1) for name, n in counts.items()), most=20)


def save(table: Table, name: str, replace: bool = False) -> None:
    """Save the scene as an encounter, less players' companions and any fight."""
    table.require_gm("save encounters")
    name, shelf = names.tidy(name), table.world.shelf(ENCOUNTERS)
    if names.fold(name) in shelf and not replace:
        raise Refusal(f"{name} is saved already. Choose another name, or add replace:True.")
    if names.fold(name) not in shelf and len(shelf) >= MAX_ENCOUNTERS:
        raise Refusal(f"A campaign holds {MAX_ENCOUNTERS} encounters. Use /encounter delete first.")
    place = ENCOUNTERS, names.fold(name)
    if place[1] not in shelf:
        keep(table, name)
        mending.offer_fresh(table, _cast(table), place, {"name": name})
    elif not mending.offer_fresh(table, _cast(table), place, {"name": name}):
        keep(table, name)


def _cast(table: Table) -> list[Sheet]:
    return [sheet for sheet in table.play.sheets.values() if sheet.npc and sheet.owner is None]


def keep(table: Table, name: str, fresh: bool = False) -> None:
    """Write the scene as an encounter, with its hurt NPCs as they are or else `fresh`."""
    play, game = table.play, table.game
    cast = (mending.mended(game, s) if fresh and mending.hurt(game, s) else s for s in _cast(table))
    kept = [
        conditions.untimed(game.fresh(s)).but(scene=None, fighting=False, done=False, moved=0)
        for s in cast
    ]
    if not kept and not play.grid:
        raise Refusal("There is nothing here to save. Use /npc spawn or /map new first.")
    ids, grid = {sheet.id for sheet in kept}, play.grid
    grid = grid and grid.but(tokens={key: at for key, at in grid.tokens.items() if key in ids})
    grid = grid and grid.but(trail=(), fog=grid.fog and grid.fog.but(known=None))
    scene = Scene(trackers=play.scene.trackers)
    table.writes[ENCOUNTERS, names.fold(name)] = Encounter(
        name=name, npcs=tuple(kept), scene=scene, map=grid
    )
    play.veil = GMS
    play.lead(f"Saved {name}: {_roll_call(kept) or 'no NPCs'}{', with the map' * bool(grid)}.")
    if fresh:
        play.note("They are saved fresh. Those in the scene are as they were.")


def _find(table: Table, name: str, doing: str) -> Encounter[Sheet]:
    table.require_gm(doing)
    saved = {kept.name: kept for kept in table.world.shelf(ENCOUNTERS).values()}
    hint = "" if saved else "Save a scene with /encounter save."
    found: Encounter[Sheet] = names.find(name, saved, "saved encounter", hint)
    return found


def delete(table: Table, name: str) -> None:
    saved = _find(table, name, "delete encounters")
    table.writes[ENCOUNTERS, names.fold(saved.name)] = None
    table.play.veil = GMS
    table.play.lead(f"{saved.name} is deleted. /undo brings it back.")


def loadable(table: Table) -> dict[str, Encounter[Sheet] | ReadyEncounter]:
    shelf = table.world.shelf(ENCOUNTERS)
    ready = {e.name: e for e in table.game.book.encounters if names.fold(e.name) not in shelf}
    return {**{kept.name: kept for kept in shelf.values()}, **ready} if table.gm else {}


def _hint(table: Table) -> str:
    return "" if loadable(table) else "Save a scene with /encounter save."


def _set_up(table: Table, ready: ReadyEncounter) -> None:
    play, game = table.play, table.game
    laid = ready.map if play.grid is None else None
    if laid:
        play.grid = laid.grid()
        play.lead(f"A map of {laid.width} by {laid.height} squares is laid out.")
    elif ready.map:
        play.note("This scene has a map already, which is kept.")
    spawned = []
    for spawn in ready.npcs:
        block = game.bestiary[spawn.name]
        group = roster.spawn(play, block, spawn.count, ENEMIES)
        for npc, square in zip(group, spawn.at if laid else (), strict=False):
            placing.place(play, npc, placing.grid_of(play).square(square))
        for npc in group:
            if spawn.variant:
                game.vary(play, npc, block, None if spawn.variant == "random" else spawn.variant)
            play.told(npc)
            spawned.append(play[npc.id])
    if ready.npcs:
        sheets.warn_if_open(table, game.bestiary[ready.npcs[0].name])
    if laid:
        placing.set_out(play, play.fighters() if play.scene.fight else play.present())
    npcs.arrive(table, spawned)
    if ready.about:
        play.events.append(Note(f"{ready.name}: {ready.about}", False, AUTHOR))


def load(table: Table, name: str) -> None:
    """Bring in a saved encounter. The campaign's own hides one of the game's with its name."""
    table.require_gm("load encounters")
    saved, play = names.find(name, loadable(table), "saved encounter", _hint(table)), table.play
    if isinstance(saved, ReadyEncounter):
        _set_up(table, saved)
        return
    if saved.scene.fight or saved.scene.prompts:
        resume(table, saved)
        return
    new_map = saved.map if play.grid is None else None
    if saved.map and not new_map:
        play.note("This scene has a map already, which is kept.")
    kin = Counter((sheet.stem, sheet.hidden) for sheet in saved.npcs)
    present = {names.fold(name) for s in play.sheets.values() for name in (s.name, s.stem) if name}
    as_saved = present.isdisjoint(names.fold(name) for s in saved.npcs for name in (s.name, s.stem))
    places, spawned = dict(saved.map.tokens if saved.map else {}), []
    in_order = sorted(saved.npcs, key=lambda sheet: sheet.hidden)
    play.grid = new_map or play.grid
    foggy = bool(play.grid and play.grid.fog)
    for sheet in in_order:
        block, among = sheet.but(name=sheet.stem or sheet.name), kin[sheet.stem, sheet.hidden]
        seat = sheet.team, sheet.hidden and not (sheet.fogged and foggy), sheet.owner
        spawned += roster.spawn(play, block, 1, *seat, numbered=bool(sheet.stem) and among > 1)
        if sheet.id in places:
            places[spawned[-1].id] = places.pop(sheet.id)
    if as_saved:
        spawned = [
            new if new.fogged and _numbered(old) else play.change(new, name=old.name)
            for new, old in zip(spawned, in_order, strict=True)
        ]
    if new_map:
        play.grid = new_map.but(tokens={k: at for k, at in places.items() if k in play.sheets})
        maps.set_out(table)
        play.lead(f"A map of {new_map.width} by {new_map.height} squares is laid out.")
    tracked = {names.fold(tracker.name) for tracker in play.scene.trackers}
    added = (tracker for tracker in saved.scene.trackers if names.fold(tracker.name) not in tracked)
    play.scene = play.scene.but(trackers=(*play.scene.trackers, *added))
    npcs.arrive(table, spawned)


def _numbered(sheet: Sheet) -> bool:
    """Tell whether an NPC has a number.

    Under fog it is lettered instead, or the first to be seen would tell how many there are.
    """
    return sheet.name.removeprefix(f"{sheet.stem} ").isdigit()


def resume(table: Table, saved: Encounter[Sheet]) -> None:
    """Set a scene out exactly as it was, fight and all."""
    play = table.play
    if play.scene.fight or any(sheet.npc for sheet in play.sheets.values()):
        raise Refusal(
            f"{saved.name} has a fight in it, so it needs an empty scene. Use a new thread."
        )
    for key in saved.fighters:
        if key in play.sheets and play[key].fighting:
            raise Refusal(f"{play[key].name} is in another fight. Use /combat leave first.")
        if key in play.sheets:
            play.change(play[key], fighting=True, scene=play.channel)
    for sheet in sorted(saved.npcs, key=lambda sheet: sheet.hidden):
        sheets.claim_name(table, sheet)
        play.put(sheet.but(scene=play.channel))
    play.scene, play.grid = saved.scene, saved.map
    if saved.scene.fight:
        play.change_fight(id=play.new_id(), turn=play.new_id())
        play.lead(f"The fight carries on in round {play.fight.round}.")


def offer(table: Table, proposal: Proposal[Sheet], difficulty: str, adjustment: int) -> None:
    table.require_gm("prepare encounters")
    lines = [Entry("Group", _roll_call(proposal.group))]
    lines += [Entry("Reinforcements", _roll_call(proposal.reinforcements))] * bool(
        proposal.reinforcements
    )
    offers = [
        Offer("spawn", (table.caller.interaction,)),
        Offer("reroll", (difficulty, adjustment)),
    ]
    table.page = Page(
        f"A {difficulty} encounter", [Section("", lines), *proposal.sections], True, offers
    )
    table.offer_data = [_packed(proposal.group), _packed(proposal.reinforcements)]


def _packed(group: Sequence[Sheet]) -> list[tuple[str, int]]:
    return list(Counter(map(body_of, group)).items())


def spawn_proposal(table: Table, data: Any) -> None:
    group, later = data
    reinforce(table, group)
    if later:
        waiting = [table.game.sheet_type.model_validate_json(b) for b, n in later for _ in range(n)]
        offers = [Offer("reinforce", (table.caller.interaction,))]
        table.page = Page(f"In reserve: {_roll_call(waiting)}", offers=offers)
        table.offer_data = later


def reinforce(table: Table, group: Any) -> None:
    table.require_gm("spawn NPCs")
    spawned = []
    for body, count in group:
        block = table.game.sheet_type.model_validate_json(body)
        spawned += roster.spawn(table.play, block, count, ENEMIES)
    npcs.arrive(table, spawned)
