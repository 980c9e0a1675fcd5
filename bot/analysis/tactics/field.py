"""The map as one combatant knows it: whom it sees, and where it can get to.

Places are sets of top left squares, as a `Plan` packs them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from bot.engine.map import movement, placing, routes, sight
from bot.engine.map.aim import Reach
from bot.engine.map.grid import Grid
from bot.engine.map.plan import Gait, Square
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.sheet import Sheet

_LOOKOUTS = 3  # the nearest allies, who tell one that sees no foe what they see
_MOST_HEEDED = 12  # foes, nearest first


@lru_cache(maxsize=8_192)
def _box(stride: int, height: int, at: Square, before: int, after: int) -> int:
    """Pack the squares from `before` to `after` a square, in both directions, within the map."""
    left, right = max(0, at[0] - before), min(stride - 2, at[0] + after)
    top, bottom = max(0, at[1] - before), min(height - 1, at[1] + after)
    row = (1 << right + 1) - (1 << left)
    return row * (((1 << stride * (bottom - top + 1)) - 1) // ((1 << stride) - 1)) << stride * top


class Field:
    """What one combatant sees and can walk to. It is good until anyone moves.

    `foes` are those that it knows of, nearest first, and `modifiers` are those of its move.
    """

    def __init__(
        self, play: Play[Sheet], grid: Grid, actor: Sheet, modifiers: Values | None = None
    ) -> None:
        game, plan, tokens = play.game, grid.plan, grid.tokens
        self.play, self.actor, self.plan, self.modifiers = play, actor, plan, modifiers or {}
        self._tokens, self._square = tokens, game.square
        self.at, self.span = tokens[actor.id], game.span(actor)
        (x, y), stride, sheets, team = self.at, plan.stride, play.sheets, actor.team
        self.here = 1 << y * stride + x
        self._size = plan.gait(self.span)
        self._search: tuple[Gait, Iterator[int]] | None = None
        self._fronts: list[int] = []
        self._spans, self._bodies = spans, bodies = {actor.id: self.span}, dict[str, int]()
        ours = theirs = 0
        foes = list[tuple[int, int, Sheet]]()
        for other, at, span, beaten in placing.upright(play):
            if (key := other.id) == actor.id:
                continue
            across, down = at
            if span == 1:
                body = 1 << down * stride + across
            else:
                spans[key], body = span, _box(stride, plan.height, at, 0, span - 1)
            bodies[key] = body
            if other.team == team:
                ours |= body
            else:
                theirs |= body
                if other.fighting and not beaten:
                    foes.append((max(abs(across - x), abs(down - y)), len(foes), other))
        self._barred = theirs
        self.free = self._size.stands & ~self._size.touching(ours | theirs) | self.here  # to stop
        foes.sort()
        seen = self._seen = self._view(actor)
        self.foes = [foe for _, _, foe in foes if seen & bodies[foe.id]][:_MOST_HEEDED]
        if not self.foes:
            allies = [sheets[key] for key in bodies if sheets[key].team == team]
            for ally in sorted(allies, key=self.distance)[:_LOOKOUTS]:
                seen |= self._view(ally)
            self.foes = [foe for _, _, foe in foes if seen & bodies[foe.id]][:_MOST_HEEDED]

    def distance(self, other: Sheet) -> int:
        (x, y), (across, down) = self.at, self._tokens[other.id]
        return max(abs(across - x), abs(down - y))

    def _view(self, sheet: Sheet) -> int:
        at, plan, span = self._tokens[sheet.id], self.plan, self._spans.get(sheet.id, 1)
        if span == 1:
            return plan.views.get(at) or sight.view(plan, at)
        seen = 0
        for square in plan.unpacked(_box(plan.stride, plan.height, at, 0, span - 1)):
            seen |= sight.view(plan, square)
        return seen

    def near(self, other: Sheet, squares: int) -> int:
        """Find the places no more than so many squares from someone."""
        plan, key = self.plan, other.id
        before, after = squares + self.span - 1, squares + self._spans.get(key, 1) - 1
        return _box(plan.stride, plan.height, self._tokens[key], before, after)

    def near_any(self, others: Iterable[Sheet], squares: int) -> int:
        places = 0
        for other in others:
            places |= self.near(other, squares)
        return places

    def within(self, other: Sheet, reach: Reach) -> int:
        """Find the places from which something with that reach works on someone."""
        seen = self._size.touching(self._view(other))
        if reach.ranged and not reach.most:
            return seen
        return seen & self.near(other, reach.most // self._square or 1)

    def reached(self, others: Iterable[Sheet], reach: Reach) -> list[Sheet]:
        """List those on whom something with that reach works from here."""
        seen, plan, bodies = self._seen, self.plan, self._bodies
        if reach.most or not reach.ranged:
            most = reach.most // self._square or 1
            seen &= _box(plan.stride, plan.height, self.at, most, most + self.span - 1)
        return [other for other in others if seen & bodies.get(other.id, 0)]

    def sheltered(self, other: Sheet) -> bool:
        return not self._bodies[other.id] & ~self.plan.cover

    @property
    def cover(self) -> int:
        return ~self._size.touching(~self.plan.cover)

    @property
    def heights(self) -> int:
        return self._size.touching(self.plan.high)

    def _walking(self) -> tuple[Gait, Iterator[int]]:
        if self._search is None:
            play, actor = self.play, self.actor
            gait = movement.gait_of(play, actor, self.modifiers)
            if "foes" in play.game.passes(actor, self.modifiers):
                self._barred = 0
            self._search = gait, routes.spreading(gait, self.here, self._barred)
        return self._search

    def _costing(self, most: int) -> list[int]:
        """List the places that cost 0, 1 and so on, up to `most` squares of movement."""
        if (more := most + 1 - len(self._fronts)) > 0:
            self._fronts += islice(self._walking()[1], more)
        return self._fronts[: most + 1]

    def range(self, most: int) -> int:
        """Find where a move of that many squares could end."""
        return sum(self._costing(most)) & self.free

    def best(self, places: int, wishes: Iterable[int] = ()) -> Square:
        """Pick the nearest of some places in `range`, after each wish that any of them meets."""
        for wish in wishes:
            places = places & wish or places
        for front in self._fronts:
            if nearest := front & places:
                break
        if not nearest & nearest - 1:
            return self.plan.square(nearest.bit_length() - 1)
        x, y = self.at
        return min(self.plan.unpacked(nearest), key=lambda at: abs(at[0] - x) + abs(at[1] - y))

    def towards(self, goals: int, places: int, wishes: Sequence[int] = ()) -> Square | None:
        """Pick, of some places in `range`, the one with the least way left to any goal."""
        gait = self._walking()[0]
        for barred in (self._barred, 0):  # where foes block every way, it goes up to them
            for front in routes.spreading(gait, goals & gait.stands & ~barred, barred):
                if front & places:
                    return self.best(front & places, wishes)
        return None

    def closest_to(self, square: Square) -> int:
        """Find, of the places that it could ever walk to, those nearest to a square."""
        plan, places = self.plan, sum(routes.spreading(self._walking()[0], self.here))
        boxes = (_box(plan.stride, plan.height, square, far, far) for far in range(plan.size))
        return next((box & places for box in boxes if box & places), self.here)

    def way(self, to: Square) -> tuple[tuple[Square, ...], int]:
        """Trace a cheapest path to a place in `range`, straight where it can be, and its cost."""
        gait, plan, fronts = self._walking()[0], self.plan, self._fronts
        index, path, stride = plan.index(to), [to], plan.stride
        cost = left = next(n for n, front in enumerate(fronts) if front >> index & 1)
        while left:
            left -= 1 + (gait.slow_at[index] == "1")
            for (x, y), allowed in gait.steps_at.items():
                if allowed[index] == "1" and fronts[left] >> index + y * stride + x & 1:
                    index += y * stride + x
                    break
            path.append((index % stride, index // stride))
        return tuple(reversed(path)), cost
