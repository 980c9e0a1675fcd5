"""The Move menu: any square within reach, a way towards someone, cover, or a retreat."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import dist, inf

from bot.engine import actions as engine_actions
from bot.engine.map import fog, movement, placing
from bot.engine.map.grid import COVER, DIFFICULT, HIGH, Body, Grid, Square, column_name, square_name
from bot.engine.map.plan import LOCKED, SHUT, WALL
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.table import Table
from bot.service.core.views import Choice, Page
from bot.service.play import doors, previews
from bot.service.play import picks as picking
from bot.service.play.picks import Pages, Picks

_GROUND = {COVER: "cover", DIFFICULT: "difficult", HIGH: "high ground"}
_SHELTERING = COVER + WALL + SHUT + LOCKED
_GO = "to "  # starts a choice among the doors that is a square to move to
_NEAREST_FOES = 4  # from whom cover is sought
_NEAREST_SQUARES = 80  # from which lines of sight are traced

Reach = Mapping[Square, int]  # each square where a move can end, with the distance to it


def _pace(table: Table, mover: Sheet, picks: Picks) -> Values:
    return table.game.move_options.read(", ".join(picking.modifiers(table, mover, picks)))


def _reach(table: Table, mover: Sheet, pace: Values) -> Reach:
    """List where a move can end, with the nearest first. Refuses one who cannot move at all."""
    engine_actions.require_free(table.play, mover, "moving", pace)
    if (body := table.play.body(mover)) is None:
        raise Refusal(f"{mover.name} is not on the map. A GM can use /map place.")
    found = movement.reachable(table.play, mover, pace)
    return dict(sorted(found.items(), key=lambda each: (each[1], dist(each[0], body.at), each[0])))


def show(table: Table, mover: Sheet, picks: Picks, pages: Pages) -> Page:
    play, unit = table.play, table.game.unit
    placing.grid_of(play)
    title, body = f"{mover.name} moves", play.body(mover)
    offers = picks.menus(
        actor=picking.actors(table, picks, pages), pace=_paces(table, mover, picks)
    )
    handles = [
        Choice(name, f"{'Shut' if opened else 'Open'} {name}")
        for name, opened in doors.beside(play, mover).items()
    ]
    try:
        reach = _reach(table, mover, pace := _pace(table, mover, picks))
        if body is None or not reach:
            raise Refusal(f"{mover.name} cannot move any farther now.")
    except Refusal as why:
        offers += picks.menus(door=handles)
        return Page(title, [Section("", [Entry("", picking.reason(str(why)))])], offers=offers)
    handles += [
        Choice(f"{_GO}{square_name(at)} {name}", f"Go to {name}", f"{reach[at]} {unit}")
        for name, at in doors.approaches(play, mover, reach).items()
    ]
    offers += picks.menus(door=handles[: picking.MOST_CHOICES])
    how = "".join(f" ({key})" for key in pace)
    left = table.game.allowance(play, mover, pace)
    lines = [Entry("", f"From {square_name(body.at)}, up to {left} {unit}{how}.")]
    buttons = []
    for name, words, square in (
        ("take-cover", "Cover", _cover(table, mover, body, reach)),
        ("retreat", "Farthest from foes", _retreat(table, mover, body, reach)),
    ):
        if square:
            lines.append(Entry(words, f"{square_name(square)}, {reach[square]} {unit}"))
            buttons.append(picks.button(name, square_name(square)))
    apart = [
        Choice(other.id, other.name, picking.about(table, mover, other))
        for other in picking.others(table, mover)
        if (line := play.line(mover, other)) and not (line.adjacent and line.clear)
    ]
    offers += picks.menus(towards=picking.paged(apart, pages.get("towards")))
    offers += picks.menus(**_squares(table, reach, picks, pages))
    view = previews.reach(table, reach)
    return Page(title, [Section("", lines)], offers=[*offers, *buttons], map=view)


def _paces(table: Table, mover: Sheet, picks: Picks) -> list[Choice]:
    """Offer the game's other ways of moving, such as running, that this sheet has."""
    game, on = table.game, picking.modifiers(table, mover, picks)

    def possible(key: str) -> bool:
        return not picking.objection(table, lambda t: game.allowance(t.play, mover, {key: True}))

    return [
        Choice(str(1 << bit), key, game.move_options.by_key[key].help, key in on)
        for bit, key in enumerate(picking.on_offer(table, mover, picks))
        if key in on or possible(key)
    ]


def _squares(table: Table, reach: Reach, picks: Picks, pages: Pages) -> dict[str, list[Choice]]:
    """Offer every square in one menu if they fit, and else by column."""
    grid, menus, squares = fog.known(table.play), {}, sorted(reach)
    if len(squares) > picking.MOST_CHOICES:
        columns: dict[str, list[Square]] = {}
        for square in squares:
            columns.setdefault(column_name(square[0]), []).append(square)
        found = [
            Choice(name, name, f"{square_name(s[0])} to {square_name(s[-1])}", name == picks.what)
            for name, s in columns.items()
        ]
        menus["column"] = picking.paged(found, pages.get("column"), picks.what)
        squares = columns.get(picks.what, [])

    def choice(square: Square) -> Choice:
        about = (f"{reach[square]} {table.game.unit}", _GROUND.get(grid.terrain(square)))
        return Choice(square_name(square), square_name(square), ", ".join(filter(None, about)))

    return menus | {"square": picking.paged(list(map(choice, squares)), pages.get("square"))}


def _known(table: Table) -> Grid:
    """Give the map as the table has seen it, so that no advice tells of what is under fog."""
    seen = fog.known(table.play)
    return placing.grid_of(table.play).but(rows=seen.rows, east=seen.east, south=seen.south)


def _foes(table: Table, mover: Sheet) -> list[Body]:
    """List the bodies of the standing foes that the table knows of, with the nearest first."""
    standing = (s for s in picking.others(table, mover) if not table.game.fallen(s))
    return [body for s in standing if s.team != mover.team and (body := table.play.body(s))]


def _better(body: Body, squares: Iterable[Square], worth: Callable[[Body], int]) -> Square | None:
    """Pick the first of the best squares, unless none is better than staying."""
    best = max((body.at, *squares), key=lambda square: worth(Body(square, body.span)))
    return None if best == body.at else best


def _cover(table: Table, mover: Sheet, body: Body, reach: Reach) -> Square | None:
    """Find the square, beside cover or a wall, that shelters from most of the nearest foes."""
    grid, foes = _known(table), _foes(table, mover)[:_NEAREST_FOES]

    def shelter(there: Body) -> int:
        lines = (grid.line(foe, there, 1) for foe in foes)
        return sum(not line.clear or (line.cover and not line.adjacent) for line in lines)

    solid = {
        (x, y)
        for layer in (grid.rows, grid.east, grid.south)
        for y, row in enumerate(layer)
        for x, sign in enumerate(row)
        if sign in _SHELTERING
    }
    beside = (
        (x, y)
        for x, y in reach
        if not solid.isdisjoint(Body((x - 1, y - 1), body.span + 2).squares)
    )
    return _better(body, islice(beside, _NEAREST_SQUARES), shelter)


def _retreat(table: Table, mover: Sheet, body: Body, reach: Reach) -> Square | None:
    foes = _foes(table, mover)[: picking.MOST_CHOICES]
    return _better(body, reach, lambda there: min(map(there.gap, foes), default=0))


def in_range(table: Table, mover: Sheet, target: Sheet, weapon: str) -> Square | None:
    """Find the nearest square, of those that can be reached now, from which a weapon works."""
    play, game = table.play, table.game
    grid, works, goal = _known(table), game.reach(mover, weapon), play.body(target)
    farthest = works.most or (inf if works.ranged else 0)
    for square in _reach(table, mover, {}):
        there = Body(square, game.span(mover))
        near = goal and there.gap(goal) * game.square <= max(farthest, game.square)
        if goal and near and grid.line(there, goal, 1).clear:
            return square
    return None


def towards(table: Table, mover: Sheet, picks: Picks, goal: Sheet) -> None:
    movement.move(table.play, mover, goal, _pace(table, mover, picks), part_way=True)


def go(table: Table, picks: Picks, square: str) -> None:
    mover = picking.actor(table, picks)
    to = placing.grid_of(table.play).square(square)
    movement.move(table.play, mover, to, _pace(table, mover, picks))


def work_door(table: Table, picks: Picks, door: str) -> None:
    """Open or shut a door, or else go to one. That is a pick of its own, as a move can be met."""
    if door.startswith(_GO):
        go(table, picks, door.removeprefix(_GO).split()[0])
    else:
        doors.work(table, door, None, picking.actor(table, picks))
