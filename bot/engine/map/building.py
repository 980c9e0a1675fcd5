"""Drawing on a map by hand: terrain on squares, and walls and doors on the edges between them."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from bot.engine.map.grid import Floor, Grid, square_name
from bot.engine.map.plan import DOORS, OPEN, WALL, Square
from bot.engine.model import Refusal

_Layer = Literal["rows", "east", "south"]

_COMPASS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_SIDES = {
    **{word: [step] for side, step in _COMPASS.items() for word in (side, side[0])},
    **{word: [_COMPASS[side]] for word, side in (("top", "north"), ("bottom", "south"))},
    **{word: [_COMPASS[side]] for word, side in (("left", "west"), ("right", "east"))},
    "around": list(_COMPASS.values()),
}
_SIDED = re.compile(r"(.*\d)\s+([a-z]+)(?:\s+(?:side|edge))?\s*", re.IGNORECASE | re.DOTALL)


class Spot(NamedTuple):
    """A square, or the edge to its east or south."""

    layer: _Layer
    at: Square

    @property
    def squares(self) -> set[Square]:
        """Itself, or the two that it lies between."""
        x, y = self.at
        return {self.at, (x + (self.layer == "east"), y + (self.layer == "south"))}

    def sign(self, floor: Floor) -> str:
        rows = getattr(floor, self.layer)
        return str(rows[self.at[1]][self.at[0]]) if rows else OPEN

    def name(self, beside: Square | None = None) -> str:
        """As it is typed. An edge goes by the square that it is `beside`."""
        if self.layer == "rows":
            return square_name(self.at)
        if beside and beside in self.squares - {self.at}:
            return f"{square_name(beside)} {'west' if self.layer == 'east' else 'north'}"
        return f"{square_name(self.at)} {self.layer}"


def spots(grid: Grid, text: str) -> set[Spot]:
    """What `C4:F6`, `C4:C8 east` or `C4:F6 around` names, or several with commas between."""
    found: set[Spot] = set()
    for part in [part for part in re.split("[,;]", text) if part.strip()] or [""]:
        if not (sided := _SIDED.fullmatch(part)):
            found |= {Spot("rows", square) for square in grid.area(part)}
            continue
        if (steps := _SIDES.get(sided[2].lower())) is None:
            sides = "north, east, south, west or around"
            raise Refusal(f"“{sided[2][:20]}” is not a side. After a square, put {sides}.")
        if not (edges := set(_edges(grid, grid.area(sided[1]), steps))):
            raise Refusal(f"“{part.strip()[:40]}” is the edge of the map, which nobody crosses.")
        found |= edges
    return found


def _edges(grid: Grid, squares: set[Square], steps: Iterable[Square]) -> Iterator[Spot]:
    """Those on the outside of an area."""
    for across, down in steps:
        for x, y in squares:
            if (beyond := (x + across, y + down)) not in squares and grid.holds(beyond):
                yield Spot("east" if across else "south", min((x, y), beyond))


def inner_edges(floor: Floor, squares: set[Square]) -> list[Spot]:
    """The walls and doors that have one of these squares on each side."""
    edges = _spots_with(floor, WALL + "".join(DOORS), ("east", "south"))
    return [edge for edge in edges if edge.squares <= squares]


def drawn(grid: Grid, where: Iterable[Spot], sign: str) -> Grid:
    layers: dict[str, set[Square]] = {}
    for layer, at in where:
        layers.setdefault(layer, set()).add(at)
    return grid.but(**{key: grid.layer(getattr(grid, key), at, sign) for key, at in layers.items()})


def doors(floor: Floor) -> list[Spot]:
    return _spots_with(floor, "".join(DOORS), ("rows", "east", "south"))


def _spots_with(floor: Floor, signs: str, layers: Iterable[_Layer]) -> list[Spot]:
    plan = floor.plan
    return [
        Spot(layer, at)
        for layer in layers
        for at in plan.unpacked(plan.where(getattr(floor, layer), signs))
    ]


def doors_at(floor: Floor, where: set[Spot]) -> list[Spot]:
    """The doors that are named, or else those on the edges of the squares that are."""
    every, squares = doors(floor), {at for layer, at in where if layer == "rows"}
    named = [door for door in every if door in where]
    squares -= {door.at for door in named if door.layer == "rows"}
    return named + [door for door in every if door not in where and door.squares & squares]
