"""Opening, shutting and locking the map's doors."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bot.engine import actions, names
from bot.engine.events import GMS
from bot.engine.map import building, fog, placing
from bot.engine.map.building import Spot
from bot.engine.map.grid import Body, Floor, Square
from bot.engine.map.plan import AJAR, LOCKED, SHUT
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import Sheet
from bot.service.core.table import Table, playing

State = Literal["open", "shut", "locked"]

_SIGNS = {"open": AJAR, "shut": SHUT, "locked": LOCKED}


def beside(play: Play[Sheet], sheet: Sheet) -> dict[str, bool]:
    """The doors that a sheet can reach, by name, and whether each is open."""
    if play.grid is None or (body := play.body(sheet)) is None:
        return {}
    floor = fog.known(play) if fog.is_players(sheet) else play.grid
    near = (door for door in building.doors(floor) if _reaches(floor, body, door))
    return {door.name(body.at): door.sign(floor) == AJAR for door in near}


def approaches(play: Play[Sheet], sheet: Sheet, reach: Mapping[Square, int]) -> dict[str, Square]:
    """The shut doors that a move can bring into reach, nearest first, each with where to stand.

    Of squares that are as near, one in front of the door is taken, to see most through it.
    """
    if play.grid is None or (body := play.body(sheet)) is None:
        return {}
    floor, found = fog.known(play) if fog.is_players(sheet) else play.grid, []
    for door in building.doors(floor):
        play.pause()
        if door.sign(floor) == AJAR or _reaches(floor, body, door):
            continue
        (x, y), span = door.at, body.span
        near = (Body(at, span) for at in Body((x - span, y - span), span + 2).squares)
        if stands := [b.at for b in near if b.at in reach and _reaches(floor, b, door)]:
            at = min(stands, key=lambda at: (reach[at], _askew(door, at), at))
            found.append((reach[at], door.name(at), at))
    return {name: at for _, name, at in sorted(found)}


def _askew(door: Spot, at: Square) -> int:
    return min(abs(at[0] - x) + abs(at[1] - y) for x, y in door.squares)


def _reaches(floor: Floor, body: Body, door: Spot) -> bool:
    """Tell whether a body is next to a door's square, or on one at either end of its edge."""
    if any(body.gap(Body(square)) > 1 for square in door.squares):
        return False
    if door.layer == "rows":
        floor = floor.but(rows=floor.layer(floor.rows, door.squares, AJAR))
    return any(floor.clear(body, Body(square)) for square in door.squares)


@playing
def work(table: Table, at: str, state: State | None = None, actor: Sheet | None = None) -> None:
    """Open a shut door or shut an open one. A GM may work any, and a player those in reach."""
    play, grid = table.play, placing.grid_of(table.play)
    if state == "locked":
        table.require_gm("lock a door")
    floor = grid if table.gm else fog.known(play)
    doors = _named(floor, building.spots(grid, at))
    if actor or not table.gm:
        actor = _hand(table, floor, doors, actor)
    signs = {door.sign(grid) for door in doors}
    if not signs <= set(_SIGNS.values()):  # a hidden companion goes by what the table remembers
        raise Refusal("There is no door there now.")
    if actor and LOCKED in signs and state != "shut":
        raise Refusal("That door is locked. A GM can open it with /map door.")
    state = state or ("shut" if signs == {AJAR} else "open")
    if {SHUT if actor and sign == LOCKED else sign for sign in signs} == {_SIGNS[state]}:
        raise Refusal(f"That door is {state} already.")

    play.grid = building.drawn(grid, doors, _SIGNS[state])
    _clear_doorway(play)
    _tell(table, doors, state, actor, moved=state == "open" or AJAR in signs)


def _named(floor: Floor, where: set[Spot]) -> list[Spot]:
    doors = building.doors_at(floor, where)
    if not doors:
        raise Refusal("No door is known there. Name its square, or a square that it borders.")
    if len(where) == 1 < len(doors):
        sides = names.either(door.name(min(where).at) for door in doors)
        raise Refusal(f"That square has several doors. Name one: {sides}.")
    return doors


def _hand(table: Table, floor: Floor, doors: Sequence[Spot], actor: Sheet | None) -> Sheet:
    """Who works the doors: one of the caller's that is beside them all, and can act."""
    play = table.play
    table.require_control([actor] if actor else [])
    near = [
        sheet
        for sheet in ([actor] if actor else sorted(table.own(), key=lambda s: not s.active))
        if (body := play.body(sheet)) and all(_reaches(floor, body, door) for door in doors)
    ]
    if not near:
        raise Refusal("Nobody of yours is beside that door. Use /move first, or ask a GM.")
    if table.gm and near[0].hidden:  # it has no turn, so its move cannot have ended one
        return near[0]
    off_turn = play.game.moves_off_turn
    able = next((sheet for sheet in near if not actions.obstacle(play, sheet, off_turn)), None)
    if able is None:
        raise Refusal(actions.obstacle(play, near[0], off_turn))
    return able


def _clear_doorway(play: Play[Sheet]) -> None:
    """One who can be seen holds a door open. One who is hidden slips aside."""
    grid = placing.grid_of(play)
    caught = [s for s in placing.on_map(play) if (body := play.body(s)) and not grid.fits(body)]
    if seen := [sheet.name for sheet in caught if not sheet.hidden]:
        raise Refusal(f"{seen[0]} is in the doorway. The door shuts once it is clear.")
    placing.make_way(play, caught)


def _tell(
    table: Table, doors: Sequence[Spot], state: State, actor: Sheet | None, moved: bool
) -> None:
    """Tell the table only of the doors that it sees move. A lock is the GMs' secret."""
    play = table.play
    seen = [door for door in doors if moved and fog.sees(play, door.squares)]

    def words(some: Sequence[Spot]) -> str:
        where = names.listed((door.name() for door in some), most=4)
        return f"door{'s' * (len(some) > 1)} at {where}"

    verb = "open" if state == "open" else "shut"
    if actor and (not actor.hidden or not seen):
        play.lead(f"{actor.name} {verb}s the {words(seen or doors)}.", actor)
        return
    if seen:
        play.lead(f"The {words(seen)} {verb}{'s' * (len(seen) == 1)}.")
    if not actor and (state == "locked" or len(seen) < len(doors)):
        play.veil = GMS
        play.lead(f"The {words(doors)} {'is' if len(doors) == 1 else 'are'} {state}.")
