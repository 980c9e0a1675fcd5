"""The map as one combatant knows it: whom it sees, and where it can get to.

Places are sets of top left squares, as a `Plan` packs them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice

from bot.engine.map import routes, sight
from bot.engine.map.aim import Reach
from bot.engine.map.grid import Grid
from bot.engine.map.plan import COVER, HIGH, Plan, Rows, Square
from bot.engine.play import Play
from bot.engine.sheet import Sheet

_LOOKOUTS = 3  # the nearest allies, who tell one that sees no foe what they see
_MOST_HEEDED = 12  # foes, nearest first


@lru_cache(maxsize=4_096)
def _box(stride: int, height: int, x: int, y: int, before: int, after: int) -> int:
    left, right = max(0, x - before), min(stride - 2, x + after)
    top, bottom = max(0, y - before), min(height - 1, y + after)
    row = (1 << right + 1) - (1 << left)
    return row * (((1 << stride * (bottom - top + 1)) - 1) // ((1 << stride) - 1)) << stride * top


@lru_cache(maxsize=64)
def _terrain(plan: Plan, rows: Rows) -> tuple[int, int]:
    return plan.where(rows, COVER), plan.where(rows, HIGH)


class Field:
    """Good until anyone moves. `foes` are those that it knows of, nearest first."""

    def __init__(self, play: Play[Sheet], grid: Grid, actor: Sheet) -> None:
        self.play, self.actor, self.plan, self._grid = play, actor, grid.plan, grid
        game, plan = play.game, self.plan
        self.at, self.span = grid.tokens[actor.id], game.span(actor)
        self.here = 1 << plan.index(self.at)
        self._gait = plan.gait(self.span)
        self._spans, self._bodies = {actor.id: self.span}, dict[str, int]()
        self._taken = self._barred = 0
        self._fronts: list[int] = []
        (x, y), stride, sheets, fallen = self.at, plan.stride, play.sheets, game.fallen
        foes, allies = list[tuple[int, int, Sheet]](), list[tuple[int, int, Sheet]]()
        for order, (key, (across, down)) in enumerate(grid.tokens.items()):
            other = sheets.get(key)
            if other is None or key == actor.id or other.hidden or fallen(other):
                continue
            span = self._spans[key] = game.span(other)
            body = 1 << down * stride + across if span == 1 else self._around(other, 0, 0)
            self._bodies[key] = body
            self._taken |= body
            entry = max(abs(across - x), abs(down - y)), order, other
            if other.team == actor.team:
                allies.append(entry)
            else:
                self._barred |= body
                if other.fighting and not game.down(other):
                    foes.append(entry)
        foes.sort()
        seen = self._view(actor)
        self.foes = [foe for _, _, foe in foes if seen & self._bodies[foe.id]][:_MOST_HEEDED]
        if not self.foes:
            for _, _, ally in sorted(allies)[:_LOOKOUTS]:
                seen |= self._view(ally)
            self.foes = [foe for _, _, foe in foes if seen & self._bodies[foe.id]][:_MOST_HEEDED]

    def _view(self, sheet: Sheet) -> int:
        at, plan = self._grid.tokens[sheet.id], self.plan
        if self._spans.get(sheet.id, 1) == 1:
            return sight.view(plan, at)
        seen = 0
        for square in plan.unpacked(self._around(sheet, 0, 0)):
            seen |= sight.view(plan, square)
        return seen

    def _around(self, sheet: Sheet, before: int, after: int) -> int:
        plan, (x, y) = self.plan, self._grid.tokens[sheet.id]
        return _box(
            plan.stride, plan.height, x, y, before, after + self._spans.get(sheet.id, 1) - 1
        )

    def near(self, other: Sheet, squares: int) -> int:
        """The places no more than so many squares from someone."""
        return self._around(other, squares + self.span - 1, squares)

    def near_any(self, others: Iterable[Sheet], squares: int) -> int:
        places = 0
        for other in others:
            places |= self.near(other, squares)
        return places

    def within(self, other: Sheet, reach: Reach) -> int:
        """The places from which something with that reach works on someone."""
        seen = self._view(other) if self.span == 1 else self._gait.touching(self._view(other))
        if reach.ranged and not reach.most:
            return seen
        return seen & self.near(other, max(1, reach.most // self.play.game.square))

    def reaches(self, other: Sheet, reach: Reach) -> bool:
        game = self.play.game
        most = max(1, reach.most // game.square)
        if (reach.most or not reach.ranged) and not self.here & self.near(other, most):
            return False
        return bool(self._view(self.actor) & self._around(other, 0, 0))

    def sheltered(self, other: Sheet) -> bool:
        return not self._around(other, 0, 0) & ~_terrain(self.plan, self._grid.rows)[0]

    @property
    def cover(self) -> int:
        return ~self._gait.touching(~_terrain(self.plan, self._grid.rows)[0])

    @property
    def heights(self) -> int:
        return self._gait.touching(_terrain(self.plan, self._grid.rows)[1])

    @cached_property
    def free(self) -> int:
        """Where it could stop."""
        return self._gait.stands & ~self._gait.touching(self._taken) | self.here

    @cached_property
    def _search(self) -> Iterator[int]:
        passes = "foes" in self.play.game.passes(self.actor, {})
        return routes.outwards(self._gait, self.at, 0 if passes else self._barred)

    def fronts(self, most: int) -> list[int]:
        """The places that cost 0, 1 and so on, up to `most` squares of movement."""
        if (more := most + 1 - len(self._fronts)) > 0:
            self._fronts += islice(self._search, more)
        return self._fronts[: most + 1]

    def range(self, most: int) -> int:
        """Where a move of that many squares could end."""
        return sum(self.fronts(most)) & self.free

    def best(self, places: int, most: int, wishes: Iterable[int] = ()) -> Square:
        """The nearest of some places in `range`, after each wish in turn that any of them meets."""
        for wish in wishes:
            places = places & wish or places
        nearest = next(front & places for front in self.fronts(most) if front & places)
        if not nearest & nearest - 1:
            return self.plan.square(nearest.bit_length() - 1)
        x, y = self.at
        return min(self.plan.unpacked(nearest), key=lambda at: abs(at[0] - x) + abs(at[1] - y))

    def towards(self, goals: int, most: int, wishes: Sequence[int] = ()) -> Square | None:
        """How far along the way to any goal a move gets; None if there is no way."""
        places, gait = self.range(most), self._gait
        for barred in (self._barred, 0):  # where foes block every way, it goes up to them
            for front in routes.spreading(gait, goals & gait.stands & ~barred, barred):
                if front & places:
                    return self.best(front & places, most, wishes)
        return None

    def closest_to(self, square: Square) -> int:
        """Of the places that it could ever walk to, those nearest to a square."""
        plan, places = self.plan, sum(routes.outwards(self._gait, self.at))
        boxes = (_box(plan.stride, plan.height, *square, far, far) for far in range(plan.size))
        return next((box & places for box in boxes if box & places), self.here)
