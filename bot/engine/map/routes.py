"""The cheapest ways across a map. A search spreads a whole front of squares at a time."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from bot.engine.map.plan import Gait, Square

_CROWD = 24  # squares from a goal, within which all who reach it will have found a place

_Onward = tuple[int, int, Square]  # where a step leads, as an index; the cost left; the square


def _beside(gait: Gait, squares: int) -> int:
    """The places one step from any of these. A step that can be made can be made back."""
    found = 0
    for offset, onward, back in gait.shifts:
        found |= onward & squares >> offset | back & squares << offset
    return found


def outwards(gait: Gait, start: Square, barred: int = 0) -> Iterator[int]:
    """The places that cost 0, 1, 2 and so on to reach from a square."""
    return spreading(gait, 1 << gait.plan.index(start), barred)


def spreading(gait: Gait, front: int, barred: int = 0) -> Iterator[int]:
    """As `outwards`, from the nearest of several places."""
    left, wading = gait.stands & ~(front | gait.touching(barred)), 0
    while front or wading:
        yield front
        new = _beside(gait, front) & left
        left ^= new
        front, wading = wading | (new & ~gait.slow), new & gait.slow


class Routes:
    """The ways to some goals from everywhere. It searches from them, only as far as it is asked.

    So one search serves any number of movers. `barred` are squares that none may enter.
    """

    def __init__(self, gait: Gait, goals: int, barred: int = 0) -> None:
        self._gait = gait
        self._allowed = gait.stands & ~gait.touching(barred)
        self._allowed_at = gait.plan.spelled(self._allowed)
        self._front, self._wading = goals, 0
        self._within = [goals]  # by cost, the places from which a goal costs no more
        self._best: dict[int, _Onward] = {}
        self._steps = [(gait.plan.index(step), ways) for step, ways in gait.steps_at.items()]

    def _cost(self, index: int) -> int | None:
        gait, within, bit = self._gait, self._within, 1 << index
        while not within[-1] & bit:
            if not (self._front or self._wading):
                return None
            entered = self._front & self._allowed
            wading = entered & gait.slow
            self._front = _beside(gait, (entered ^ wading) | self._wading) & ~within[-1]
            self._wading = wading
            within.append(within[-1] | self._front)
        return bisect_left(within, True, key=lambda squares: bool(squares & bit))

    def _onward(self, here: int, left: int) -> Iterator[_Onward]:
        """The steps that bring a goal nearer by all that they cost, straight ones first."""
        plan, slow = self._gait.plan, self._gait.slow_at
        for offset, allowed in self._steps:
            there = here + offset
            if allowed[here] == "1" and self._allowed_at[there] == "1":
                rest = left - 1 - (slow[there] == "1")
                if rest >= 0 and self._within[rest] >> there & 1:
                    yield there, rest, plan.square(there)

    def path(
        self, start: Square, crowded: Callable[[Square], bool] | None = None, most: int = 0
    ) -> list[tuple[Square, int]] | None:
        """Each square of a cheapest way, with the cost so far; None if there is no way.

        Of equally good steps it takes a straight one, and before that one that is not `crowded`.
        With `most`, it stops at the first square that costs more.
        """
        here = self._gait.plan.index(start)
        if (total := self._cost(here)) is None:
            return None
        left, steps, best = total, list[tuple[Square, int]](), self._best
        while left and not 0 < most < total - left:
            step = best.get(here) or best.setdefault(here, next(self._onward(here, left)))
            if crowded and (most or left < _CROWD) and crowded(step[2]):
                step = next((s for s in self._onward(here, left) if not crowded(s[2])), step)
            here, left, square = step
            steps.append((square, total - left))
        return steps
