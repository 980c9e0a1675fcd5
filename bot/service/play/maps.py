"""The battle map: making it, painting it, and moving on it."""

from collections.abc import Sequence

from bot.engine import names, validation
from bot.engine.events import GMS, Note
from bot.engine.map import building, fog, movement, placing, sighting
from bot.engine.map.grid import TERRAIN, Body, Fog, Grid, Square, is_square, square_name
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.sheet import Sheet
from bot.service.core.table import Table, playing
from bot.service.play import narration
from bot.service.play.fog import warn_if_blind

_ON_EDGES = ("wall", "door", "open")


def new(table: Table, width: int, height: int, fog: bool | None = None) -> None:
    table.require_gm("make a map")
    lay_out(table, validation.validated(Grid, {"rows": (TERRAIN["open"] * width,) * height}), fog)


def lay_out(table: Table, grid: Grid, foggy: bool | None = None) -> None:
    """Replace the scene's map. Unless told, the new one has fog if the old one had."""
    table.require_gm("make a map")
    play, game = table.play, table.game
    foggy = bool(play.grid and play.grid.fog) if foggy is None else foggy
    play.grid = grid.but(fog=Fog() if foggy else None)
    size = f"{grid.width} by {grid.height} squares, each {game.square} {game.unit} across"
    play.lead(f"A map of {size}{', under fog' * foggy}.")
    set_out(table)
    if not foggy:
        sighting.uncover(play)


def set_out(table: Table) -> None:
    """Give out a new map's tokens. Under fog, the party waits for a GM to say where it enters."""
    play = table.play
    sheets = play.fighters() if play.scene.fight else play.present()
    if placing.grid_of(play).fog:
        warn_if_blind(table)
        sheets = [sheet for sheet in sheets if sheet.scene == play.channel]
    placing.set_out(play, sheets)


def clear(table: Table) -> None:
    table.require_gm("clear the map")
    play = table.play
    placing.grid_of(play)
    play.grid = None
    play.lead("The map is put away. Distances are the GM's call again.")
    if fogged := [play.change(s, fogged=False) for s in list(play.sheets.values()) if s.fogged]:
        who = names.listed(sheet.name for sheet in fogged)
        play.events.append(Note(f"Still hidden, until /npc reveal: {who}.", False, GMS))


def place(table: Table, name: str, at: str) -> None:
    """Put one on a square, or several round it."""
    table.require_gm("place tokens; /move moves your own")
    play, sheets = table.play, table.group(name, whole_scene=True)
    grid = placing.grid_of(play)
    square = grid.square(at)
    if len(sheets) > 1:
        if not grid.fits(Body(square)):
            raise Refusal(f"{square_name(square)} is solid. Choose an open square.")
        placing.spread(play, sheets, square)
    else:
        taken = placing.squares_of(play, placing.in_the_way(play, sheet := sheets[0]))
        if not grid.fits(Body(square, table.game.span(sheet)), taken):
            where = square_name(square)
            raise Refusal(f"{sheet.name} does not fit at {where}. Choose a free square.")
        placing.place(play, sheet, square)
    seen = fog.showing(play, (sheet for sheet in sheets if not sheet.hidden))
    if not all(sheet.hidden for sheet in sheets):
        play.grid = placing.grid_of(play).but(trail=())
    shown = {sheet.id for sheet in seen}
    unseen = [sheet for sheet in sheets if sheet.id not in shown]
    if seen:
        play.lead(_standing(table, seen))
    if unseen:
        audience = unseen[0].id if len(unseen) == 1 else GMS
        play.events.append(Note(_standing(table, unseen), True, audience))


def _standing(table: Table, sheets: Sequence[Sheet]) -> str:
    tokens = placing.grid_of(table.play).tokens
    verb = "is at" if len(sheets) == 1 else "at"
    return names.listed(f"{s.name} {verb} {square_name(tokens[s.id])}" for s in sheets) + "."


def paint(table: Table, kind: str, area: str) -> None:
    """Change squares, or the edges between them. `open` clears the edges inside its area too."""
    table.require_gm("change the terrain")
    play, kind = table.play, names.pick(kind, TERRAIN, "terrain")
    grid = placing.grid_of(play)
    spots = building.spots(grid, area)
    squares = {spot.at for spot in spots if spot.layer == "rows"}
    if (edges := len(spots) - len(squares)) and kind not in _ON_EDGES:
        raise Refusal("Only a wall or a door goes between squares. Leave out the side.")
    inner = building.inner_edges(grid, squares) if kind == "open" else ()
    touched = (square for spot in spots for square in spot.squares)
    watched = not grid.fog or not grid.plan.packed(touched) & ~fog.in_sight(play)
    play.grid = grid = building.drawn(grid, (*spots, *inner), TERRAIN[kind])
    counts = [
        names.counted(n, noun) for n, noun in ((len(squares), "square"), (edges, "edge")) if n
    ]
    play.events.append(
        Note(f"{kind.capitalize()}: {names.listed(counts)}.", True, GMS * (not watched))
    )
    placed = sorted(placing.on_map(play), key=lambda sheet: sheet.hidden)
    walled = [sheet for sheet in placed if (body := play.body(sheet)) and not grid.fits(body)]
    placing.make_way(play, walled)
    for sheet in walled:
        play.note(f"{sheet.name} is moved out of the wall.", sheet)


@playing
def move(
    table: Table,
    to: str,
    actor: str | None = None,
    modifiers: str | None = None,
    say: str | None = None,
) -> None:
    movers = table.actors(actor)
    walk(table, movers, destination(table, to, movers), modifiers, say)


def destination(table: Table, to: str, movers: Sequence[Sheet]) -> Square | Sheet:
    """A square wins over a name, unless someone has exactly that name."""
    grid = placing.grid_of(table.play)
    if not is_square(to) or names.lookup(to, table.visible()) is not None:
        return table.find(to)
    if len(movers) > 1:
        raise Refusal("Several cannot share a square. Move one, or name someone to close with.")
    return grid.square(to)


def walk(
    table: Table,
    movers: Sequence[Sheet],
    goal: Square | Sheet,
    modifiers: str | None,
    say: str | None,
    part_way: bool = False,
) -> None:
    """Move one to a square, or any number to someone. Several always go as far as they can."""
    play, values = table.play, table.modifiers(table.game.move_options, modifiers)
    if not placing.grid_of(play).fog or fog.lookouts(play):
        placing.set_out(play, movers)
    traffic = movement.Traffic(play, several=len(movers) > 1)
    if not isinstance(goal, Sheet):
        with narration.told(table, say, *movers):
            traffic.move(movers[0], goal, values)
        return
    with narration.told(table, say, *movers, goal):
        if len(movers) > 1:
            _advance(traffic, movers, goal, values)
        else:
            _close(traffic, movers[0], goal, values, part_way)


def _advance(
    traffic: movement.Traffic[Sheet], movers: Sequence[Sheet], goal: Sheet, values: Values
) -> None:
    """Each goes as far as it can. If none can move, the first says why."""
    stuck: list[tuple[Sheet, Refusal]] = []
    for mover in movers:
        try:
            _close(traffic, traffic.play[mover.id], goal, values, part_way=True)
        except Refusal as refusal:
            stuck.append((mover, refusal))
    if len(stuck) == len(movers):
        raise stuck[0][1]
    for mover, _ in stuck:
        traffic.play.note(f"{mover.name} does not move.", mover)


def _close(
    traffic: movement.Traffic[Sheet],
    mover: Sheet,
    goal: Sheet,
    values: Values,
    part_way: bool = False,
) -> None:
    if goal.id == mover.id:
        raise Refusal(f"{mover.name} is the one moving. Name a square, or someone else.")
    if goal.hidden and not mover.hidden:
        raise Refusal(f"{goal.name} is hidden, so name a square instead.")
    with traffic.play.concerning(goal if mover.hidden else mover):
        traffic.move(mover, goal, values, part_way)
