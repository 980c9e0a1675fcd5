"""Moving on the map: walking, being pushed, and charging."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from typing import Generic

from bot.engine import actions, conditions
from bot.engine.events import Note, both
from bot.engine.facts import Moved
from bot.engine.map import fog, routes
from bot.engine.map.grid import MAX_TRAIL, TERRAIN, Body, Floor, Square, between, square_name
from bot.engine.map.placing import Crowd, grid_of, in_the_way, place, squares_of
from bot.engine.map.plan import LOCKED, OPEN, SHUT, UNKNOWN, WALL, Gait, Plan, Rows, plan_of
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S


def move(
    play: Play[S], mover: S, to: Square | S, modifiers: Values, part_way: bool = False
) -> None:
    """Take the cheapest path to a square, or to beside a combatant. Allies can be passed,
    and so can whatever the game says that the mover `passes`.

    Too far is refused, unless `part_way` says to go as far as possible.
    """
    Traffic(play).move(mover, to, modifiers, part_way)


def reachable(play: Play[S], mover: S, modifiers: Values) -> dict[Square, int]:
    """The squares that a move could end on now, with their distances, for all its player knows."""
    if (start := play.body(mover)) is None:
        return {}
    crowd, game, passed = Crowd(play), play.game, play.game.passes(mover, modifiers)
    floor = _as_known(play, mover, modifiers)
    plan, stands = _levelled(floor, passed), floor.plan.gait(start.span).stands
    barred = 0 if "foes" in passed else plan.packed(crowd.foes(mover) - set(start.squares))
    limited = play.in_fight(mover) and not modifiers.get("force")
    costs = game.allowance(play, mover, modifiers) // game.square + 1 if limited else None
    fronts = islice(routes.outwards(plan.gait(start.span), start.at, barred), 1, costs)
    return {
        at: cost * game.square
        for cost, front in enumerate(fronts, 1)
        for at in plan.unpacked(front & stands)
        if not crowd.blocks(mover, at, start.span)
    }


class AlreadyThere(Refusal):
    """Refuses a move that has nowhere to go."""


class Traffic(Generic[S]):
    """Makes moves one after another. Movers that are alike and have one goal share one search."""

    def __init__(self, play: Play[S], several: bool = False) -> None:
        """Take stock of the map. Nothing else may move a token while this is in use."""
        self.play, self.crowd, self.several = play, Crowd(play), several
        self._foes: dict[tuple[object, ...], int] = {}
        self._rings: dict[tuple[Body, int], list[Square]] = {}
        self._routes: dict[tuple[Gait, int, int], routes.Routes] = {}

    def move(self, mover: S, to: Square | S, modifiers: Values, part_way: bool = False) -> None:
        """As the function `move`."""
        play, game, forced = self.play, self.play.game, modifiers.get("force")
        actions.require_able(play, mover, modifiers, game.moves_off_turn)
        actions.require_free(play, mover, "moving", modifiers)
        start, paying = _body(play, mover), play.in_fight(mover) and not forced
        allowed = game.allowance(play, mover, modifiers) if paying else None
        floor, passed = _as_known(play, mover, modifiers), game.passes(mover, modifiers)
        most = allowed // game.square + 1 if allowed is not None and part_way else 0
        steps = self._way(mover, start, to, floor, passed, part_way, most)
        stops = [step for step in steps if allowed is None or step[1] * game.square <= allowed]
        stop = self._last_free(mover, start.span, floor, stops)
        if stop != steps[-1] and not (stop and part_way):
            if len(stops) == len(steps):
                raise _no_way(mover, to, floor)
            whole = self._way(mover, start, to, floor, passed, part_way, 0) if most else steps
            reach = f": as far as {square_name(stop[0])} on that path" if stop else ""
            raise Refusal(
                f"That is {whole[-1][1] * game.square} {game.unit}, and {mover.name} can move "
                f"{allowed} {game.unit} now{reach}."
            )
        steps = planned = steps[: steps.index(stop or steps[-1]) + 1]
        if floor is not (grid := grid_of(play)):
            steps = _as_far_as_open(_levelled(grid, passed).gait(start.span), start.at, steps)
            if (stop := self._last_free(mover, start.span, grid, steps)) is None:
                raise _no_way(mover, to, floor)
            steps = steps[: steps.index(stop) + 1]
        path, distance = (start.at, *(at for at, _ in steps)), steps[-1][1] * game.square
        _walk(play, mover, path, distance, modifiers, len(steps) < len(planned))
        self.crowd.put(mover, path[-1])
        self._foes = {key: foes for key, foes in self._foes.items() if key[0] == mover.team}
        _leave_trail(play, mover, path, glimpses=not self.several)
        if not forced:
            play.facts.append(Moved(mover.id, path))

    def _way(
        self,
        mover: S,
        start: Body,
        to: Square | S,
        floor: Floor,
        passed: Collection[str],
        part_way: bool,
        most: int,
    ) -> list[tuple[Square, int]]:
        """Find the cheapest path: each square, with the cost so far.

        With `part_way` and no room beside a combatant, it leads to a square that is taken.
        """
        plan, span = _levelled(floor, passed), start.span
        places = self._places(mover, span, to, floor)
        free = [at for at in places if not self.crowd.blocks(mover, at, span)]
        if start.at in free:
            raise AlreadyThere(f"{mover.name} is already there. Name another place.")
        barred = 0 if "foes" in passed else self._barred(mover) & ~plan.packed(start.squares)
        crowded = (lambda at: self.crowd.blocks(mover, at, span)) if self.several else None
        for goals in filter(None, (free, places * part_way)):
            if (key := (plan.gait(span), plan.packed(goals), barred)) not in self._routes:
                self._routes[key] = routes.Routes(*key)
            if steps := self._routes[key].path(start.at, crowded, most):
                return steps
        raise _no_way(mover, to, floor)

    def _places(self, mover: S, span: int, to: Square | S, floor: Floor) -> list[Square]:
        """Where the mover would have arrived."""
        grid = grid_of(self.play)
        if isinstance(to, tuple):
            if UNKNOWN in map(floor.terrain, Body(to, span).squares):
                raise Refusal(f"{square_name(to)} is under fog. Choose a square that was seen.")
            if not floor.fits(Body(to, span)) or self.crowd.blocks(mover, to, span):
                raise Refusal(f"There is no room at {square_name(to)}. Choose a free square.")
            return [to]
        goal = _body(self.play, to)
        if (goal, span) not in self._rings:
            around = Body((goal.at[0] - span, goal.at[1] - span), goal.span + span + 1).squares
            bodies = (Body(at, span) for at in around)
            self._rings[goal, span] = [
                b.at for b in bodies if b.gap(goal) == 1 and grid.fits(b) and grid.clear(b, goal)
            ]
        ring = self._rings[goal, span]
        return ring if floor is grid else [at for at in ring if floor.fits(Body(at, span))]

    def _barred(self, mover: S) -> int:
        if (key := (mover.team, mover.hidden, mover.fogged, mover.owner)) not in self._foes:
            self._foes[key] = grid_of(self.play).plan.packed(self.crowd.foes(mover))
        return self._foes[key]

    def _last_free(
        self, mover: S, span: int, floor: Floor, steps: Sequence[tuple[Square, int]]
    ) -> tuple[Square, int] | None:
        for step in reversed(steps):
            if not self.crowd.blocks(mover, step[0], span) and floor.fits(Body(step[0], span)):
                return step
        return None


def gait_of(play: Play[S], mover: S, modifiers: Values) -> Gait:
    """Where it can stand and step, for all that whoever runs it knows."""
    plan = _levelled(_as_known(play, mover, modifiers), play.game.passes(mover, modifiers))
    return plan.gait(play.game.span(mover))


def follow(play: Play[S], mover: S, path: tuple[Square, ...], cost: int, modifiers: Values) -> None:
    """As `move`, along a path of its `gait_of` that the caller knows to be clear and affordable.

    `cost` is in squares.
    """
    if grid_of(play).fog:  # what is remembered may have changed
        move(play, mover, path[-1], modifiers)
        return
    actions.require_able(play, mover, modifiers, play.game.moves_off_turn)
    _walk(play, mover, path, cost * play.game.square, modifiers)
    place(play, mover, path[-1])
    if play.narrating:
        _leave_trail(play, mover, path)
    play.facts.append(Moved(mover.id, path))


def _walk(
    play: Play[S],
    mover: S,
    path: Sequence[Square],
    distance: int,
    modifiers: Values,
    cut_short: bool = False,
) -> None:
    """Tell of a move, and pay for it."""
    with play.concerning(mover):
        if play.narrating:
            _tell(play, mover, path, distance)
        if cut_short:
            play.note("The way on is blocked now.", mover)
        if play.in_fight(mover) and not modifiers.get("force"):
            play.game.pay_for_move(play, mover, distance, modifiers)


def _as_known(play: Play[S], mover: S, modifiers: Values) -> Floor:
    """Give the map that a mover finds its way by.

    For a player's that is what the table has seen, so that no path tells of more.
    """
    mine = fog.is_players(mover) and not modifiers.get("force")
    return fog.known(play) if mine else grid_of(play)


def _levelled(floor: Floor, kinds: Collection[str]) -> Plan:
    """The plan with these kinds of terrain as open ground. What passes walls passes doors."""
    if not kinds:
        return floor.plan
    signs = "".join(sorted(TERRAIN[kind] for kind in kinds if kind in TERRAIN))
    signs += (SHUT + LOCKED) * (WALL in signs)
    return _opened((floor.rows, floor.east, floor.south), signs) if signs else floor.plan


@lru_cache(maxsize=16)
def _opened(layers: tuple[Rows, Rows, Rows], signs: str) -> Plan:
    opened = dict.fromkeys(map(ord, signs), OPEN)
    return plan_of(*(tuple(row.translate(opened) for row in rows) for rows in layers))


def _as_far_as_open(
    gait: Gait, start: Square, steps: list[tuple[Square, int]]
) -> list[tuple[Square, int]]:
    """A path that was found from memory, up to whatever has come to bar it since."""
    for count, (to, _) in enumerate(steps):
        if gait.steps_at[to[0] - start[0], to[1] - start[1]][gait.plan.index(start)] == "0":
            return steps[:count]
        start = to
    return steps


def _no_way(mover: S, to: Square | S, floor: Floor) -> Refusal:
    where = f"to {square_name(to)}" if isinstance(to, tuple) else f"next to {to.name}"
    shut = _has_shut_door(floor.rows, floor.east, floor.south)
    cure = "Try another square" + ", or open a door with /map door" * shut
    return Refusal(f"{mover.name} has no way to get {where}: walls or foes block it. {cure}.")


def _has_shut_door(*layers: Rows) -> bool:
    return any(SHUT in text or LOCKED in text for text in map("".join, layers))


def _tell(play: Play[S], mover: S, path: Sequence[Square], distance: int) -> None:
    """Report a move. Where an NPC went is its GM's to know, if that is under fog."""
    game, end = play.game, Body(path[-1], play.game.span(mover))
    covered = (len(path) - 1) * game.square
    slowed = f", which takes {distance} {game.unit} of movement" * (distance != covered)
    text = f"{mover.name} moves {covered} {game.unit} to {square_name(end.at)}{slowed}."
    if mover.hidden or fog.is_players(mover) or fog.sees(play, end.squares):
        play.lead(text, mover)
    elif play.narrating:
        play.events.append(Note(text, True, both(play.veil, mover.id)))


def _leave_trail(play: Play[S], mover: S, path: Sequence[Square], glimpses: bool = True) -> None:
    """Keep what the table saw of a move, and with `glimpses` what the mover saw on it."""
    if fog.is_players(mover) and not mover.hidden:
        seen = tuple(path)
        if glimpses:
            fog.remember(play, mover, path)
    elif not mover.hidden or (mover.fogged and fog.showing(play, [mover])):
        seen = fog.witnessed(play, path)
    else:
        return
    play.grid = grid_of(play).but(trail=seen[-MAX_TRAIL:] if len(seen) > 1 else ())


def _body(play: Play[S], sheet: S) -> Body:
    body = play.body(sheet)
    if body is None:
        raise Refusal(f"{sheet.name} is not on the map. A GM can use /map place.")
    return body


def walk_unmapped(play: Play[S], mover: S, modifiers: Values, how: str = "/move") -> None:
    """Allow a move in a scene with no map. `how` is what to use where there is one."""
    actions.require_free(play, mover, "moving", modifiers)
    if play.body(mover):
        raise Refusal(f"{mover.name} is on a map, and so moves by its squares. Use {how}.")
    conditions.let_go(play, mover)


def push(play: Play[S], actor: S, target: S, distance: int) -> int | None:
    """Push a token straight back, or for a negative distance pull it, until something stops it.

    Gives how far it went; None with no map.
    """
    ours, body = play.body(actor), play.body(target)
    if ours is None or body is None:
        return None
    away = [theirs - mine for mine, theirs in zip(ours.centre, body.centre, strict=True)]
    longest = max(abs(away[0]), abs(away[1])) or 1
    across, down = (round(part / longest) * (1 if distance > 0 else -1) for part in away)
    taken, squares = squares_of(play, in_the_way(play, target)), 0
    while (squares + 1) * play.game.square <= abs(distance) and (across or down):
        if distance < 0 and body.gap(ours) <= 1:
            break
        to = (body.at[0] + across, body.at[1] + down)
        if grid_of(play).step_cost(body, to, taken) is None:
            break
        body, squares = Body(to, body.span), squares + 1
    place(play, target, body.at)
    return squares * play.game.square


def charge(
    play: Play[S], actor: S, target: S, most: int, modifiers: Values | None = None
) -> int | None:
    """Run a token in a straight line to beside its target. How far it went; None with no map."""
    body, goal = play.body(actor), play.body(target)
    if body is None or goal is None:
        return None
    actions.require_free(play, actor, "moving", modifiers or {})
    taken, distance = squares_of(play, in_the_way(play, actor)), 0
    path = [body.at]
    for to in between(body.at, goal.at):
        if body.gap(goal) <= 1:
            break
        cost = grid_of(play).step_cost(body, to, taken)
        if cost is None:
            raise Refusal(f"{actor.name} has no straight, clear run at {target.name}. Move first.")
        body, distance = Body(to, body.span), distance + cost * play.game.square
        path.append(to)
    if distance > most:
        unit = play.game.unit
        raise Refusal(f"That charge is {distance} {unit}, and the most is {most}. Move first.")
    place(play, actor, body.at)
    _leave_trail(play, actor, path)
    play.facts.append(Moved(actor.id, tuple(path)))
    return distance
