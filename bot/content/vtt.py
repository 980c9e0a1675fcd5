"""Reads a Universal VTT map: its size, its picture, and its walls and doors as edges.

A wall there is any line. It blocks the step between two squares if it crosses the line between
their centres, so that walls which enclose a room still do, however they slant.
"""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from bot.engine import names, validation
from bot.engine.map import building
from bot.engine.map.building import Spot
from bot.engine.map.grid import MAX_SIDE, Grid
from bot.engine.map.plan import AJAR, OPEN, SHUT, WALL
from bot.engine.model import Refusal

MAX_BYTES = 25 * 2**20
_MAX_POINTS = 200_000

_WHAT = "Attach a Universal VTT map: a .dd2vtt, .uvtt or .df2vtt file."
# Centres are nudged, each way by its own amount, so that no wall runs exactly through one.
_CENTRE = (0.5 + 0.00141, 0.5 + 0.00087)

Place = tuple[float, float]
_Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]


class _Point(BaseModel):
    x: _Coordinate
    y: _Coordinate


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Point


class _Portal(BaseModel):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _File(BaseModel):
    format: float = 0.3
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[object] | None = None
    image: str | None = None


@dataclass(frozen=True, slots=True)
class Imported:
    """A map that was read. `image` is the picture's file as it came, or empty if it has none."""

    grid: Grid
    image: bytes
    remarks: list[str]


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("A map's file can be at most 25 MB. Export it with fewer pixels a square.")


def read(data: bytes) -> Imported:
    require_size(len(data))
    file = _parsed(data)
    size, origin = file.resolution.map_size, file.resolution.map_origin
    width, height = ceil(size.x - 0.01), ceil(size.y - 0.01)
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise Refusal(
            f"That map is {size.x:g} by {size.y:g} squares, and a side can have from 1 to "
            f"{MAX_SIDE}. Crop it as you export it."
        )
    lines = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    if sum(map(len, lines)) + 2 * len(file.portals or ()) > _MAX_POINTS:
        raise Refusal(f"That map's walls have over {_MAX_POINTS:,} points. Export a simpler one.")

    def place(point: _Point) -> Place:
        return point.x - origin.x, point.y - origin.y

    grid = Grid(rows=(OPEN * width,) * height)
    segments = (pair for line in lines for pair in pairwise(map(place, line)))
    walls = {edge for start, end in segments for edge in _crossed(grid, start, end)}
    doors = [
        (edges, portal.closed)
        for portal in file.portals or ()
        if (edges := _doorway(grid, *map(place, portal.bounds)))
    ]
    grid = building.drawn(grid, walls, WALL)
    for sign, closed in ((AJAR, False), (SHUT, True)):
        edges = {edge for some, shut in doors if shut == closed for edge in some}
        grid = building.drawn(grid, edges, sign)

    remarks = [f"It has {'walls' if walls else 'no walls'} and {_doors(len(doors))}."]
    if max(width - size.x, height - size.y) > 0.01:
        remarks.append("Its size is not in whole squares, so its picture is stretched a little.")
    remarks += ["Its lights are left out: fog goes by walls alone."] * bool(file.lights)
    return Imported(grid, _image(file.image or ""), remarks)


def _doors(count: int) -> str:
    return names.counted(count, "door") if count else "no doors"


def _parsed(data: bytes) -> _File:
    try:
        found = json.loads(data)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            where = f"line {error.lineno}, column {error.colno}"
            raise Refusal(
                f"That file is cut short or damaged at {where}. Export it again."
            ) from None
        found = None
    except (ValueError, RecursionError):
        found = None
    if not (isinstance(found, dict) and "resolution" in found):
        raise Refusal(f"That is not a map file. {_WHAT} For a plain picture, use /map new.")
    try:
        file = _File.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
        where = " > ".join(map(str, problem["loc"]))
        raise Refusal(f"In that map, {where} {validation.complaint(problem)}.") from None
    if not 0 < file.format < 2:
        raise Refusal(f"That map is in format {file.format:g}, which is not known. Export as 0.3.")
    return file


def _image(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.rpartition("base64,")[2].split()), validate=True)
    except ValueError:
        raise Refusal("That map's picture is damaged. Export the map again.") from None


def _crossed(grid: Grid, start: Place, end: Place) -> Iterator[Spot]:
    """The edges whose squares a line parts. What lies off the map, as round a crop, parts none."""
    sides = grid.width, grid.height
    for across, along in ((0, 1), (1, 0)):
        low, high = sorted(at[along] - _CENTRE[along] for at in (start, end))
        for row in range(max(0, ceil(low)), min(sides[along], ceil(high))):
            share = (row + _CENTRE[along] - start[along]) / (end[along] - start[along])
            column = floor(start[across] + share * (end[across] - start[across]) - _CENTRE[across])
            if 0 <= column < sides[across] - 1:
                yield Spot("south", (row, column)) if across else Spot("east", (column, row))


def _doorway(grid: Grid, start: Place, end: Place) -> set[Spot]:
    """Find a door's edges. One too narrow to part any two squares is widened until it does."""
    length = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    if (edges := set(_crossed(grid, start, end))) or not 0 < length < 1:
        return edges
    more = (1 / length - 1) / 2
    x, y = (end[0] - start[0]) * more, (end[1] - start[1]) * more
    return set(_crossed(grid, (start[0] - x, start[1] - y), (end[0] + x, end[1] + y)))
