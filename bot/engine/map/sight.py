"""All that can be seen from a square: just those to which `Grid.line` finds a clear line.

Each eighth of the view is swept outwards a column at a time, keeping the spans of slopes that no
wall has yet shadowed. A line of slope m is at round(m * k) in column k.
"""

from collections.abc import Iterator
from math import ceil, floor

from bot.engine.map.plan import DIAGONAL, STRAIGHT, Plan, Square, Step
from bot.engine.memo import keep

_VIEWS_KEPT = 256
_TINY = 1e-9  # far less than any two slopes differ by

Span = tuple[float, float]


def view(plan: Plan, origin: Square) -> int:
    """Give the squares that can be seen from one, as a set of the plan."""
    if origin not in plan.views:
        seen = bytearray(b"0" * plan.size)
        seen[plan.index(origin)] = ord("1")
        for x, y in STRAIGHT:
            for aside in ((y, x), (-y, -x)):
                _sweep(plan, origin, (x, y), aside, seen)
        keep(plan.views, origin, int(seen[::-1], 2), _VIEWS_KEPT)
    return plan.views[origin]


def with_walls(plan: Plan, seen: int) -> int:
    """Add to what is seen the solid squares that bound it."""
    straight = {step: plan.uncrossed(step) for step in STRAIGHT}
    ways = straight | {step: int.__or__(*plan.corners(straight, step)) for step in DIAGONAL}
    bounds = 0
    for step, way in ways.items():
        bounds |= way & plan.before(seen & plan.floor, step)
    return seen | (bounds & ~plan.floor)


def _room(plan: Plan, origin: Square, step: Step) -> int:
    """Squares to the edge of the map."""
    at, side = (origin[0], plan.width) if step[0] else (origin[1], plan.height)
    return side - 1 - at if sum(step) > 0 else at


def _sweep(plan: Plan, origin: Square, ahead: Step, aside: Step, seen: bytearray) -> None:
    straight, slanting = plan.looks[ahead], plan.looks[ahead[0] + aside[0], ahead[1] + aside[1]]
    base, forward, sideways = plan.index(origin), plan.index(ahead), plan.index(aside)
    room, lit = _room(plan, origin, aside), [(0.0, 1.0)]

    def run(first: int, last: int) -> slice:
        stop = base + (last + 1) * sideways
        return slice(base + first * sideways, stop if stop >= 0 else None, sideways)

    for k in range(1, _room(plan, origin, ahead) + 1):
        base += forward
        spans, lit = lit, []
        for low, high in spans:
            first, last = floor(low * k + 0.5 + _TINY), min(floor(high * k + 0.5), room)
            if first <= last:
                cells = run(first, last)
                lit += _unshadowed((low, high), k, first, straight[cells], slanting[cells])
        if not lit:
            return
        for low, high in lit:
            first, last = ceil(low * k - _TINY), min(floor(high * k + _TINY), room)
            if first <= last:
                seen[run(first, last)] = b"1" * (last - first + 1)


def _unshadowed(span: Span, k: int, first: int, straight: str, slanting: str) -> Iterator[Span]:
    """What is left of a span in column k, given which of its squares each step can enter."""
    low, high = span
    if "0" in straight or "0" in slanting[not first :]:
        for j, enters in enumerate(zip(slanting, straight, strict=True), first):
            if "0" in enters:
                # Lines below this slope came from the row before, and those above it from this one.
                parting = (j - 0.5) / (k - 1) if k > 1 else 4 * j - 2
                start = (j - 0.5) / k if enters[0] == "0" and j else parting
                end = min(parting if enters[1] == "1" else 2, (j + 0.5) / k)
                if start < end:
                    if min(start, high) - low > _TINY:
                        yield low, min(start, high)
                    low = max(low, end)
    if high - low > _TINY:
        yield low, high
