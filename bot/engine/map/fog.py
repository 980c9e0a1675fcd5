"""What the table can see under fog, and what it remembers. It shares one view: all its eyes'."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from bot.engine.map import sight
from bot.engine.map.grid import DARK, LIT, Body, Floor, Grid
from bot.engine.map.plan import LOCKED, OPEN, SHUT, UNKNOWN, Plan, Rows, Square
from bot.engine.play import Play, S
from bot.engine.sheet import Sheet

_GLIMPSES = 8  # places on a path that are looked from


def is_players(sheet: Sheet) -> bool:
    """Whether a player runs it. Fog never covers such a one."""
    return not sheet.npc or sheet.owner is not None


def lookouts(play: Play[S]) -> list[S]:
    """List those whom the table sees by. A hidden one is left out, or it would be given away."""
    placed = map(play.sheets.get, play.grid.tokens if play.grid else ())
    return [sheet for sheet in placed if sheet and is_players(sheet) and not sheet.hidden]


def in_sight(play: Play[S], also: Iterable[Body] = ()) -> int:
    """The squares that the table can see now, or from `also`, as a set of the map's plan."""
    grid = play.grid
    if grid is None or grid.fog is None:
        return grid.plan.everywhere if grid else 0
    eyes = (*filter(None, map(play.body, lookouts(play))), *also)
    return _seen(grid.plan, grid.fog.marks, eyes, play.pause)


@lru_cache(maxsize=256)
def _seen(plan: Plan, marks: Rows, eyes: tuple[Body, ...], pause: Callable[[], None]) -> int:
    seen = felt = 0
    for body in eyes:
        for square in filter(plan.holds, body.squares):
            pause()
            seen |= sight.view(plan, square)
        if marks:  # in the dark, one still finds the next square
            felt |= plan.packed(Body((body.at[0] - 1, body.at[1] - 1), body.span + 2).squares)
    dark = plan.where(marks, DARK) & ~felt
    return (sight.with_walls(plan, seen & ~dark) & ~dark) | plan.where(marks, LIT)


def sees(play: Play[S], squares: Iterable[Square]) -> bool:
    """Whether the table can see any of these squares."""
    grid = play.grid
    return not (grid and grid.fog) or bool(in_sight(play) & grid.plan.packed(squares))


def showing(play: Play[S], sheets: Iterable[S]) -> list[S]:
    """Those of some sheets that fog does not cover. One who was seen to fall lies where it fell."""
    grid = play.grid
    if grid is None or grid.fog is None:
        return list(sheets)
    plan, seen = grid.plan, in_sight(play)
    charted = plan.everywhere & ~plan.where(known(play).rows, UNKNOWN)

    def shows(sheet: S) -> bool:
        squares = plan.packed(body.squares) if (body := play.body(sheet)) else 0
        lying = not sheet.hidden and play.game.fallen(sheet)
        return bool(squares & (charted if lying else seen))

    return [sheet for sheet in sheets if is_players(sheet) or shows(sheet)]


def known(play: Play[S], also: Iterable[Body] = ()) -> Floor:
    """The map as the table last saw each part of it. A locked door looks like a shut one."""
    grid = play.grid
    assert grid, "only a map can be known"
    if grid.fog is None:
        return grid
    real = Floor.model_construct(rows=grid.rows, east=grid.east, south=grid.south)
    return _learnt(grid.fog.known, real, in_sight(play, also))


@lru_cache(maxsize=64)
def _learnt(old: Floor | None, real: Floor, seen: int) -> Floor:
    plan = real.plan
    old = old or real.but(rows=real.filled(UNKNOWN), east=(), south=())

    def layer(was: Rows, now: Rows, squares: int) -> Rows:
        blank = real.filled(OPEN)
        rows = tuple(map(_row, was or blank, now or blank, plan.as_rows(squares)))
        return was if rows == (was or blank) else rows

    return old.but(
        rows=layer(old.rows, real.rows, seen),
        east=layer(old.east, real.east, seen | plan.before(seen, (1, 0))),
        south=layer(old.south, real.south, seen | plan.before(seen, (0, 1))),
    )


def _row(was: str, now: str, seen: str) -> str:
    now = now.replace(LOCKED, SHUT)
    if was == now or "1" not in seen:
        return was
    return "".join(
        [new if bit == "1" else old for old, new, bit in zip(was, now, seen, strict=True)]
    )


def remember(play: Play[S], mover: S | None = None, path: Sequence[Square] = ()) -> None:
    """Store what the table sees now, and what a mover saw on its way."""
    grid = play.grid
    if grid is None or grid.fog is None:
        return
    passed = path[:: len(path) // _GLIMPSES + 1] if mover in lookouts(play) else ()
    if (floor := known(play, map(Body, passed))) != grid.fog.known:
        play.grid = grid.but(fog=grid.fog.but(known=floor))


def marked(grid: Grid, squares: set[Square], mark: str) -> Grid:
    """Mark squares as always in sight, never, or neither. The last two are also forgotten."""
    fog = grid.fog
    assert fog, "only fog has marks"
    marks, floor = grid.layer(fog.marks, squares, mark), fog.known
    if floor and mark != LIT:
        floor = floor.but(
            rows=grid.layer(floor.rows, squares, UNKNOWN),
            east=grid.layer(floor.east, squares | {(x - 1, y) for x, y in squares}, OPEN),
            south=grid.layer(floor.south, squares | {(x, y - 1) for x, y in squares}, OPEN),
        )
    return grid.but(fog=fog.but(marks=marks, known=floor))


def witnessed(play: Play[S], path: Sequence[Square]) -> tuple[Square, ...]:
    """The last stretch of a path that is in sight."""
    grid = play.grid
    if grid is None or grid.fog is None:
        return tuple(path)
    plan, stretch = grid.plan, list[Square]()
    seen = plan.spelled(in_sight(play))
    for square in reversed(path):
        if seen[plan.index(square)] == "1":
            stretch.append(square)
        elif stretch:
            break
    return tuple(stretch[::-1])
