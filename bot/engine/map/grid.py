"""The battle map: squares, terrain, distances and lines of sight. Diagonals count as one."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.engine.map import sight
from bot.engine.map.plan import COVER as COVER
from bot.engine.map.plan import DIFFICULT as DIFFICULT
from bot.engine.map.plan import DOORS, OPEN, SHUT, UNKNOWN, Plan, Rows, plan_of
from bot.engine.map.plan import HIGH as HIGH
from bot.engine.map.plan import WALL as WALL
from bot.engine.map.plan import Square as Square
from bot.engine.map.routes import Routes
from bot.engine.model import Model, PictureKey, Refusal

MAX_SIDE = 100
MAX_TRAIL = 200
TERRAIN = {
    "open": OPEN,
    "wall": WALL,
    "difficult": DIFFICULT,
    "cover": COVER,
    "high ground": HIGH,
    "door": SHUT,
}
LIT, DARK = "ox"  # a GM's marks on the fog: always in sight, and never

_SQUARE = re.compile(r"([a-z]{1,2})\s*(\d{1,3})", re.IGNORECASE | re.ASCII)
_ON_EDGES = OPEN + WALL + "".join(DOORS)
_ON_SQUARES = _ON_EDGES + DIFFICULT + COVER + HIGH
_LINES_KEPT = 8_192
_NEAR = 12  # squares. Farther off, one look all round is quicker than a line to each of a crowd.


def column_name(x: int) -> str:
    """Name a column as a spreadsheet does, counting from 0: A, B, and after Z, AA."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


_COLUMNS = {column_name(x): x for x in range(MAX_SIDE)}


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


def is_square(text: str) -> bool:
    return bool(_SQUARE.fullmatch(text.strip()))


@dataclass(frozen=True, slots=True)
class Body:
    """The squares that a creature fills, from its top left corner."""

    at: Square
    span: int = 1

    @property
    def squares(self) -> list[Square]:
        x, y = self.at
        return [(x + across, y + down) for down in range(self.span) for across in range(self.span)]

    @property
    def centre(self) -> tuple[float, float]:
        return self.at[0] + self.span / 2, self.at[1] + self.span / 2

    def gap(self, other: "Body") -> int:
        """Squares between the nearest edges; neighbours are 1 apart."""
        across, down = self.at[0] - other.at[0], self.at[1] - other.at[1]
        ours, theirs = self.span - 1, other.span - 1
        return max(across - theirs, -across - ours, down - theirs, -down - ours, 0)


@dataclass(frozen=True, slots=True)
class Line:
    """What lies between an attacker and a target. `distance` is in the game's unit."""

    distance: int
    adjacent: bool
    clear: bool
    cover: bool
    elevation: bool


class Floor(Model):
    """A map's squares and edges.

    `rows` hold a sign for each square. `east` and `south` do for its edges, or are empty.
    """

    rows: Rows
    east: Rows = ()
    south: Rows = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def plan(self) -> Plan:
        return plan_of(self.rows, self.east, self.south)

    def filled(self, sign: str) -> Rows:
        return (sign * self.width,) * self.height

    def layer(self, old: Rows, squares: Collection[Square], sign: str) -> Rows:
        """Put a sign on some squares of a layer. Any but the ground is empty while it is blank."""
        touched = {y for _, y in squares}
        rows = tuple(
            "".join(sign if (x, y) in squares else was for x, was in enumerate(row))
            if y in touched
            else row
            for y, row in enumerate(old or self.filled(OPEN))
        )
        return () if old is not self.rows and rows == self.filled(OPEN) else rows

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < len(self.rows[0]) and 0 <= square[1] < len(self.rows)

    def terrain(self, square: Square) -> str:
        return self.rows[square[1]][square[0]] if self.holds(square) else WALL

    def fits(self, body: Body, blocked: Collection[Square] = ()) -> bool:
        plan = self.plan
        stands = self.holds(body.at) and plan.gait(body.span).stands_at[plan.index(body.at)] == "1"
        return stands and not (blocked and any(square in blocked for square in body.squares))

    def clear(self, one: Body, other: Body) -> bool:
        """Whether a `line` between two bodies would be clear."""
        plan = self.plan
        if one.gap(other) <= _NEAR:
            return any(_clear_lines(plan, one, other))
        theirs = plan.packed(other.squares)
        return any(sight.view(plan, at) & theirs for at in filter(plan.holds, one.squares))


class Fog(Model):
    """What the table knows of a map.

    `known` is the map as the table last saw it. `marks` is a layer of `LIT` and `DARK`.
    """

    known: Floor | None = None
    marks: Rows = ()


class Grid(Floor):
    """A scene's map.

    `tokens` hold the top left square, by sheet id. `trail` is the last move that was seen.
    """

    tokens: dict[str, Square] = {}
    picture: PictureKey = ""
    trail: Annotated[tuple[Square, ...], Field(max_length=MAX_TRAIL)] = ()
    fog: Fog | None = None

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if not (1 <= len(self.rows) <= MAX_SIDE and 1 <= self.width <= MAX_SIDE):
            raise ValueError(f"a map has from 1 to {MAX_SIDE} squares a side")
        layers = [(self.rows, _ON_SQUARES), (self.east, _ON_EDGES), (self.south, _ON_EDGES)]
        if self.fog:
            layers.append((self.fog.marks, OPEN + LIT + DARK))
        if known := self.fog and self.fog.known:
            layers.append((known.rows or ("",), _ON_SQUARES + UNKNOWN))
            layers += [(known.east, _ON_EDGES), (known.south, _ON_EDGES)]
        for rows, signs in layers:
            if any(len(row) != self.width or row.strip(signs) for row in rows):
                raise ValueError(f"the rows must be equally long, and hold only {' '.join(signs)}")
            if len(rows) not in (0, self.height):
                raise ValueError("its walls and its fog must have as many rows as the map")
        if not all(map(self.holds, (*self.tokens.values(), *self.trail))):
            raise ValueError("a token is off the map")
        return self

    def square(self, text: str) -> Square:
        found = _SQUARE.fullmatch(text.strip())
        square = (_COLUMNS.get(found[1].upper(), -1), int(found[2]) - 1) if found else (-1, -1)
        if not self.holds(square):
            last = square_name((self.width - 1, self.height - 1))
            raise Refusal(f"“{text.strip()[:20]}” is not on this map. Name a square, A1 to {last}.")
        return square

    def area(self, text: str) -> set[Square]:
        """The squares of `C4`, `C4:F6`, or several of those with commas between."""
        squares: set[Square] = set()
        for part in filter(str.strip, re.split("[,;]", text)):
            corners = [self.square(corner) for corner in re.split("[-–:]", part, maxsplit=1)]
            xs, ys = sorted(x for x, _ in corners), sorted(y for _, y in corners)
            squares |= {(x, y) for x in range(xs[0], xs[-1] + 1) for y in range(ys[0], ys[-1] + 1)}
        if not squares:
            raise Refusal("Name a square such as C4, or an area such as C4:F6.")
        return squares

    def painted(self, squares: Collection[Square], terrain: str) -> "Grid":
        return self.but(rows=self.layer(self.rows, squares, terrain))

    def step_cost(self, body: Body, to: Square, blocked: Collection[Square]) -> int | None:
        """Squares of movement for one step; None if it is barred. No step cuts a wall's corner."""
        if not (self.holds(body.at) and self.fits(Body(to, body.span), blocked)):
            return None
        plan = self.plan
        gait, step = plan.gait(body.span), (to[0] - body.at[0], to[1] - body.at[1])
        if step in gait.steps_at and gait.steps_at[step][plan.index(body.at)] == "0":
            return None
        return 1 + (gait.slow_at[plan.index(to)] == "1")

    def path(
        self, body: Body, blocked: Collection[Square], arrived: Callable[[Body], bool]
    ) -> list[tuple[Square, int]] | None:
        """The cheapest way to where `arrived` holds: each square, with the cost so far."""
        plan = self.plan
        goals = (at for at in plan.unpacked(plan.floor) if arrived(Body(at, body.span)))
        return Routes(plan.gait(body.span), plan.packed(goals), plan.packed(blocked)).path(body.at)

    def line(self, attacker: Body, target: Body, unit: int) -> Line:
        """Measure the distance, sight, cover and high ground between two bodies.

        Sight is clear if it is from any square of one to any square of the other. A target has
        cover if it stands in some, or every clear line crosses some that is not right beside the
        attacker, who shoots over that.
        """
        return _line(self.plan, attacker.at, attacker.span, target.at, target.span, unit)


@lru_cache(maxsize=_LINES_KEPT)
def _line(plan: Plan, start: Square, ours: int, end: Square, theirs: int, unit: int) -> Line:
    attacker, target = Body(start, ours), Body(end, theirs)

    def on(terrain: int, square: Square) -> bool:
        return plan.holds(square) and bool(terrain >> plan.index(square) & 1)

    lines = list(_clear_lines(plan, attacker, target))
    sheltered = all(on(plan.cover, square) for square in target.squares)
    crossed = bool(lines) and all(
        any(on(plan.cover, s) and attacker.gap(Body(s)) > 1 for s in line[1:-1]) for line in lines
    )
    high = [any(on(plan.high, s) for s in body.squares) for body in (attacker, target)]
    gap = max(1, attacker.gap(target))
    return Line(gap * unit, gap == 1, bool(lines), sheltered or crossed, high == [True, False])


def _clear_lines(plan: Plan, one: Body, other: Body) -> Iterator[list[Square]]:
    """Yield the clear lines between two bodies' squares.

    They are traced from each end, so that sight is always mutual.
    """
    looks, stride = plan.looks, plan.stride
    for start in filter(plan.holds, one.squares):
        for end in filter(plan.holds, other.squares):
            for inner in (between(start, end), between(end, start)[::-1]):
                line = [start, *inner, end]
                if start == end or all(
                    looks[x - from_x, y - from_y][y * stride + x] == "1"
                    for (from_x, from_y), (x, y) in pairwise(line)
                ):
                    yield line


def between(start: Square, end: Square) -> list[Square]:
    """List the squares on a straight line, less its two ends."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return [
        (
            start[0] + _towards_zero(across * step, steps),
            start[1] + _towards_zero(down * step, steps),
        )
        for step in range(1, steps)
    ]


def _towards_zero(top: int, bottom: int) -> int:
    """The nearest whole number to a fraction, with halves going towards zero."""
    nearest = (2 * abs(top) + bottom - 1) // (2 * bottom)
    return nearest if top >= 0 else -nearest
