"""A map's walls and ground as sets of squares, in the form that searches are quick on.

A set is one integer, with a bit for each square, row by row. Shifting it moves every square at
once. Each row has a spare bit at its end, so that no step wraps round to the next.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

OPEN, WALL, DIFFICULT, COVER, HIGH = ".#~+^"
SHUT, AJAR, LOCKED = DOORS = ("D", "/", "L")
UNKNOWN = "?"  # only in what the players remember
_SOLID = WALL + SHUT + LOCKED + UNKNOWN
_CLEAR = OPEN + DIFFICULT + COVER + HIGH + AJAR

Square = tuple[int, int]
Step = tuple[int, int]
Rows = tuple[str, ...]

STRAIGHT: tuple[Step, ...] = ((1, 0), (-1, 0), (0, 1), (0, -1))
DIAGONAL: tuple[Step, ...] = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Plan:
    """What stops movement and sight on one map. It never changes, so it keeps what it works out."""

    def __init__(self, rows: Rows, east: Rows, south: Rows) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.stride = self.width + 1
        self.size = self.stride * self.height
        self.everywhere = int(("0" + "1" * self.width) * self.height, 2)
        self.floor = self.where(rows, _CLEAR)
        self.difficult = self.where(rows, DIFFICULT)
        self.cover, self.high = self.where(rows, COVER), self.where(rows, HIGH)
        self.open_east = self.everywhere & ~self.where(east, _SOLID)
        self.open_south = self.everywhere & ~self.where(south, _SOLID)
        self.views: dict[Square, int] = {}  # kept by `sight`
        self._gaits: dict[int, Gait] = {}

    def where(self, rows: Rows, signs: str) -> int:
        """The squares at which a layer has any of these signs."""
        digits = {code: "01"[chr(code) in signs] for code in range(128)}
        return int("\0".join(rows).translate(digits)[::-1] or "0", 2)

    def index(self, square: Square) -> int:
        return square[1] * self.stride + square[0]

    def square(self, index: int) -> Square:
        return index % self.stride, index // self.stride

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def packed(self, squares: Iterable[Square]) -> int:
        bits = bytearray(self.size // 8 + 1)
        for index in map(self.index, filter(self.holds, squares)):
            bits[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(bits, "little")

    def unpacked(self, squares: int) -> Iterator[Square]:
        digits, index = f"{squares:b}"[::-1], -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield self.square(index)

    def spelled(self, squares: int) -> str:
        """A set as a `0` or a `1` for each index, which is quicker to ask about one square."""
        return f"{squares:0{self.size}b}"[::-1]

    def as_rows(self, squares: int) -> list[str]:
        digits = self.spelled(squares)
        return [digits[start : start + self.width] for start in range(0, self.size, self.stride)]

    def before(self, squares: int, step: Step) -> int:
        """The squares from which a step leads into these."""
        offset = self.index(step)
        return (squares >> offset if offset > 0 else squares << -offset) & self.everywhere

    def uncrossed(self, step: Step) -> int:
        """The squares from which a straight step crosses no wall or shut door between squares."""
        edges = self.open_east if step[0] else self.open_south
        return edges if sum(step) > 0 else self.before(edges, step)

    def corners(self, straight: dict[Step, int], step: Step) -> tuple[int, int]:
        """Where a diagonal step can be made as two straight ones, for each way round."""
        across, down = (step[0], 0), (0, step[1])
        return (
            straight[across] & self.before(straight[down], across),
            straight[down] & self.before(straight[across], down),
        )

    @cached_property
    def looks(self) -> dict[Step, str]:
        """By step, the squares that sight enters by it. It passes one corner, but not two."""
        ways = {step: self.uncrossed(step) & self.before(self.floor, step) for step in STRAIGHT}
        for step in DIAGONAL:
            one, other = self.corners(ways, step)
            ways[step] = one | other
        return {(x, y): self.spelled(self.before(way, (-x, -y))) for (x, y), way in ways.items()}

    def gait(self, span: int) -> "Gait":
        if span not in self._gaits:
            self._gaits[span] = Gait(self, span)
        return self._gaits[span]


class Gait:
    """Where a body of one size can stand and step, by its top left square."""

    def __init__(self, plan: Plan, span: int) -> None:
        self.plan, self.span = plan, span
        self.stands = (
            self._all(plan.floor, span, span)
            & self._all(plan.open_east, span - 1, span)
            & self._all(plan.open_south, span, span - 1)
        )
        self.slow = self.touching(plan.difficult)
        self.steps = {
            step: self.stands & plan.before(self.stands, step) & plan.uncrossed(step)
            for step in STRAIGHT
        }
        for step in DIAGONAL:  # no step cuts a corner
            one, other = plan.corners(self.steps, step)
            self.steps[step] = one & other
        self.shifts = [
            (plan.index((x, y)), self.steps[x, y], self.steps[-x, -y])
            for x, y in ((1, 0), (0, 1), (1, 1), (-1, 1))
        ]  # each step and its opposite, by how far they shift a set
        self.stands_at, self.slow_at = plan.spelled(self.stands), plan.spelled(self.slow)
        self.steps_at = {step: plan.spelled(squares) for step, squares in self.steps.items()}

    def _all(self, squares: int, across: int, down: int) -> int:
        """The top left corners of the rectangles that lie wholly in a set."""
        in_row = found = -1
        for x in range(across):
            in_row &= squares >> x
        for y in range(down):
            found &= in_row >> y * self.plan.stride
        return found

    def touching(self, squares: int) -> int:
        """The places at which the body would have any part in a set."""
        if self.span == 1:
            return squares & self.plan.everywhere
        return ~self._all(~squares, self.span, self.span) & self.plan.everywhere


@lru_cache(maxsize=64)
def plan_of(rows: Rows, east: Rows, south: Rows) -> Plan:
    return Plan(rows, east, south)
