"""The map without its tokens, as a viewer may know it: ground, walls, doors, fog and the trail."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from bot.engine.events import Viewer
from bot.engine.map import building, fog, placing
from bot.engine.map.grid import Floor
from bot.engine.map.plan import AJAR, DOORS, OPEN, UNKNOWN, WALL, Rows
from bot.engine.play import Play
from bot.engine.sheet import Sheet
from bot.pictures.tokens import DARK, DIM, SEEN, Door, MapView, Segment

_AS_GROUND = dict.fromkeys(map(ord, (*DOORS, UNKNOWN)), OPEN)


def view(play: Play[Sheet], viewer: Viewer) -> MapView:
    grid, known = placing.grid_of(play), fog.known(play)
    floor = grid if viewer.gm else known
    drawn = _built(floor.rows, floor.east, floor.south)
    drawn = replace(drawn, picture=grid.picture, trail=grid.trail)
    if grid.fog is None:
        return drawn
    shades = tuple(map(_shades, known.rows, grid.plan.as_rows(fog.in_sight(play))))
    trail = () if any(shades[y][x] == DARK for x, y in grid.trail) else grid.trail
    return replace(drawn, fog=shades, lifted=viewer.gm, trail=trail)


@lru_cache(maxsize=1024)
def _shades(known: str, seen: str) -> str:
    pairs = zip(known, seen, strict=True)
    return "".join(SEEN if bit == "1" else DARK if sign == UNKNOWN else DIM for sign, bit in pairs)


@lru_cache(maxsize=32)
def _built(rows: Rows, east: Rows, south: Rows) -> MapView:
    floor = Floor.model_construct(rows=rows, east=east, south=south)
    doors = (Door(_line(floor, door), door.sign(floor) == AJAR) for door in building.doors(floor))
    ground = tuple(row.translate(_AS_GROUND) for row in rows)
    return MapView(ground, walls=tuple(_walls(floor)), doors=tuple(doors))


def _walls(floor: Floor) -> Iterator[Segment]:
    """Yield each straight run of edges as one line."""
    for y, row in enumerate(floor.south, 1):
        yield from ((run.start(), y, run.end(), y) for run in re.finditer(f"{WALL}+", row))
    for x, column in enumerate(map("".join, zip(*floor.east, strict=True)), 1):
        yield from ((x, run.start(), x, run.end()) for run in re.finditer(f"{WALL}+", column))


def _line(floor: Floor, door: building.Spot) -> Segment:
    """Give the line that a door is drawn on.

    A door that fills a square lies across its middle, in line with the wall.
    """
    x, y = door.at
    if door.layer != "rows":
        return (x + 1, y, x + 1, y + 1) if door.layer == "east" else (x, y + 1, x + 1, y + 1)
    across, down = (
        sum(floor.terrain(at) in (WALL, *DOORS) for at in pair)
        for pair in (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
    )
    return (x, y + 0.5, x + 1, y + 0.5) if across >= down else (x + 0.5, y, x + 0.5, y + 1)
