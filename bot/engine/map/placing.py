"""Putting tokens on the map. A hidden NPC takes up no room that anyone could notice."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, groupby, tee
from typing import Generic

from bot.engine.map import fog, routes
from bot.engine.map.grid import WALL, Body, Grid, Square, square_name
from bot.engine.model import Refusal
from bot.engine.play import Play, S
from bot.engine.sheet import PARTY, Sheet


def grid_of(play: Play[S]) -> Grid:
    if play.grid is None:
        raise Refusal("This scene has no map. A GM makes one with /map new.")
    return play.grid


def on_map(play: Play[S]) -> list[S]:
    return [play[key] for key in grid_of(play).tokens if key in play.sheets]


def squares_of(play: Play[S], sheets: Iterable[S]) -> set[Square]:
    return {square for sheet in sheets if (body := play.body(sheet)) for square in body.squares}


def in_the_way(play: Play[S], sheet: S) -> list[S]:
    """Those whose squares it cannot stop in."""
    return [
        other
        for other in on_map(play)
        if other.id != sheet.id and _knows_of(sheet, other) and not play.game.fallen(other)
    ]


def _knows_of(sheet: S, other: S) -> bool:
    """Tell whether one sheet would notice another in its way.

    A player's hidden NPC knows only of that player's, and one under fog only of its like.
    """
    if not (other.hidden and sheet.hidden):
        return not other.hidden
    return other.fogged if sheet.fogged else sheet.owner in (None, other.owner)


def _secrecy(sheet: Sheet) -> int:
    """Rank how secret a sheet is, so that the less secret are placed first.

    It is seen by all, by whoever comes near, by its player, or by the GMs alone.
    """
    return sheet.hidden and (1 if sheet.fogged else 2 + (sheet.owner is None))


class Crowd(Generic[S]):
    """Who stands on each square, so that moving many does not mean asking after all for each."""

    def __init__(self, play: Play[S], fallen: bool = False) -> None:
        """Note where everyone stands. With `fallen`, those take up room too."""
        self.play = play
        self._on: dict[Square, list[S]] = {}
        for sheet in on_map(play):
            if fallen or not play.game.fallen(sheet):
                self._enter(sheet)

    def _enter(self, sheet: S) -> None:
        for square in squares_of(self.play, [sheet]):
            self._on.setdefault(square, []).append(sheet)

    def blocks(self, sheet: S, at: Square, span: int) -> bool:
        """Whether anyone is in the way of its stopping there."""
        for square in Body(at, span).squares if span > 1 else (at,):
            for other in self._on.get(square, ()):
                if other.id != sheet.id and _knows_of(sheet, other):
                    return True
        return False

    def foes(self, sheet: S) -> set[Square]:
        """The squares that it cannot pass through."""
        return {
            square
            for square, sheets in self._on.items()
            if any(other.team != sheet.team and _knows_of(sheet, other) for other in sheets)
        }

    def lift(self, sheet: S) -> None:
        for square in squares_of(self.play, [sheet]):
            self._on[square] = [other for other in self._on.get(square, ()) if other.id != sheet.id]

    def put(self, sheet: S, at: Square) -> None:
        self.lift(sheet)
        place(self.play, sheet, at)
        self._enter(sheet)

    def seat(self, sheet: S, squares: Iterable[Square]) -> bool:
        """Put it on the first of these where it fits, if there is one."""
        plan, span = grid_of(self.play).plan, self.play.game.span(sheet)
        stands = plan.gait(span).stands_at
        for at in squares:
            if stands[plan.index(at)] == "1" and not self.blocks(sheet, at, span):
                self.put(sheet, at)
                return True
        return False

    def seat_all(self, sheets: Iterable[S], squares: Iterator[Square]) -> S | None:
        """Seat each in turn. Gives the first for whom there is no room."""
        left: dict[object, Iterator[Square]] = {}  # what did not fit one fits none like it
        for sheet in sheets:
            kind = self.play.game.span(sheet), sheet.hidden, sheet.fogged, sheet.owner
            if kind not in left:
                squares, left[kind] = tee(squares)
            if not self.seat(sheet, left[kind]):
                return sheet
        return None


def place(play: Play[S], sheet: S, at: Square) -> None:
    play.pause()
    grid = grid_of(play)
    play.grid = grid.but(tokens={**grid.tokens, sheet.id: at})


def set_out(play: Play[S], sheets: Iterable[S]) -> None:
    """Give a token to each that lacks one. The party has the left side; other teams the rest.

    Under fog a player's newcomer joins the others, since elsewhere it would see too much.
    """
    grid = grid_of(play)
    waiting = sorted((s for s in sheets if s.id not in grid.tokens), key=_secrecy)
    if not waiting:
        return
    rivals = sorted((s for s in (*on_map(play), *waiting) if s.team != PARTY), key=_secrecy)
    teams = list(dict.fromkeys(sheet.team for sheet in rivals))
    right, bottom = grid.width - 1, grid.height - 1
    homes = [(right, bottom // 2), (right // 2, 0), (right // 2, bottom), (right // 2, bottom // 2)]
    guides = [grid.tokens[sheet.id] for sheet in fog.lookouts(play)] if grid.fog else []

    def home_of(sheet: S) -> tuple[Square, bool]:
        if guides and fog.is_players(sheet):
            return guides[0], False
        return (0, bottom // 2) if sheet.team == PARTY else homes[teams.index(sheet.team) % 4], True

    crowd = Crowd(play, fallen=True)
    for (home, along_edge), group in groupby(waiting, home_of):
        squares = _along_edge(grid, home) if along_edge else _near(grid, home)
        if left_out := crowd.seat_all(group, squares):
            raise _no_room(left_out)


def spread(play: Play[S], sheets: Sequence[S], at: Square) -> None:
    """Put several on the squares that are the shortest walk from one."""
    crowd = Crowd(play)
    for sheet in sheets:
        crowd.lift(sheet)
    if left_out := crowd.seat_all(sorted(sheets, key=_secrecy), _walked(grid_of(play), at)):
        where = square_name(at)
        raise Refusal(f"There is no room for {left_out.name} near {where}. Choose another square.")


def make_room(play: Play[S], sheet: S) -> None:
    """Shift a token to the nearest free place, if it is in a wall or on top of another."""
    if (body := play.body(sheet)) is None:
        return
    grid, (left, top) = grid_of(play), body.at
    right, bottom, span = left + body.span, top + body.span, play.game.span
    shared = any(
        x + (side := span(play[key])) > left and y + side > top
        for key, (x, y) in grid.tokens.items()
        if x < right and y < bottom and key != sheet.id and key in play.sheets
    )
    if shared or not grid.fits(body):
        make_way(play, [sheet])


def make_way(play: Play[S], sheets: Iterable[S]) -> None:
    """As `make_room`, for each in turn."""
    if (grid := play.grid) is None:
        return
    crowd = Crowd(play)
    for sheet in sheets:
        play.pause()
        body = play.body(sheet)
        stuck = body and (not grid.fits(body) or crowd.blocks(sheet, body.at, body.span))
        if body and stuck and not crowd.seat(sheet, _near(grid, body.at)):
            raise _no_room(sheet)


def upright(play: Play[S]) -> list[tuple[S, Square, int, bool]]:
    """Those who stand on the map unhidden, each with its place, its span and whether it is down."""
    game, sheets, known, found = play.game, play.sheets, play.stances, []
    for key, at in grid_of(play).tokens.items():
        if (sheet := sheets.get(key)) is None or sheet.hidden:
            continue
        last = known.get(key)
        if last is None or last[0] is not sheet or last[1] is not game:
            span = 0 if game.fallen(sheet) else game.span(sheet)
            last = known[key] = sheet, game, span, game.down(sheet)
        if last[2]:
            found.append((sheet, at, last[2], last[3]))
    return found


def separate(play: Play[S]) -> None:
    """Where one who had fallen gets up under another, the one who got up steps aside."""
    covered = squares_taken = 0
    plan = grid_of(play).plan
    for _, (x, y), span, _ in (found := upright(play)):
        for row in range(y, y + span):
            covered |= (1 << span) - 1 << row * plan.stride + x
        squares_taken += span * span
    if covered.bit_count() == squares_taken:
        return
    standing = [sheet for sheet, *_ in found]
    taken: set[Square] = set()
    for sheet in sorted(standing, key=lambda sheet: sheet.id in play.touched):
        if not taken.isdisjoint(squares := squares_of(play, [sheet])):
            with suppress(Refusal):  # on a full map they go on sharing
                make_room(play, sheet)
                squares, at = squares_of(play, [sheet]), grid_of(play).tokens[sheet.id]
                where = f" to {square_name(at)}" * fog.sees(play, squares)
                play.note(f"{sheet.name} steps aside{where}.", sheet)
        taken |= squares


def _near(grid: Grid, home: Square) -> Iterator[Square]:
    """The squares round one. Where a wall may be thin, those on this side of it come first."""
    thin = grid.east or grid.south or grid.fog
    return chain(_walked(grid, home) if thin else (), _outwards(grid, home))


def _walked(grid: Grid, home: Square) -> Iterator[Square]:
    """The squares that can be walked to from one, nearest first."""
    plan, (x, y) = grid.plan, home
    for front in routes.outwards(plan.gait(1), home):
        yield from sorted(plan.unpacked(front), key=lambda at: abs(at[0] - x) + abs(at[1] - y))


def _outwards(grid: Grid, home: Square) -> Iterator[Square]:
    """Every square that is not solid, whatever lies between: nearest first, and then by rows."""
    plan = grid.plan
    front = reached = plan.packed([home])
    while front:
        if free := front & plan.floor:
            yield from plan.unpacked(free)
        front = (front << 1 | front >> 1 | front << plan.stride | front >> plan.stride) & ~reached
        front &= plan.everywhere
        reached |= front


def _along_edge(grid: Grid, home: Square) -> Iterator[Square]:
    """As `_outwards`, but spreading along the map's edge three times as fast as away from it."""
    across, down = (3, 1) if home[0] in (0, grid.width - 1) else (1, 3)
    (x, y), width, height, rows = home, grid.width, grid.height, grid.rows
    for far in range(across * width + down * height):
        for row in range(max(0, y - far // down), min(height, y + far // down + 1)):
            aside, spare = divmod(far - down * abs(row - y), across)
            for column in () if spare else (x - aside, x + aside)[: 1 + bool(aside)]:
                if 0 <= column < width and rows[row][column] != WALL:
                    yield column, row


def _no_room(sheet: Sheet) -> Refusal:
    return Refusal(f"The map has no room for {sheet.name}. A GM can make a larger one: /map new.")
