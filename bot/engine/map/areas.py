"""Who an attack or an ability that covers an area takes in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from math import hypot
from operator import or_
from typing import Literal

from bot.engine import names
from bot.engine.map import aim, fog, sight
from bot.engine.map.grid import MAX_SIDE, Body, Grid, Square
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S

Who = Literal["foes", "allies", "everyone"]


@dataclass(frozen=True, slots=True)
class Area:
    """The shape that an attack covers. `size` is in the game's unit, and 0 has no edge.

    Any shape but a circle faces the one named, or else the way that catches most. A cone is a
    quarter circle, and a line one square wide. Those named may be `thrown` farther than `size`.
    """

    size: int
    shape: Literal["circle", "half circle", "cone", "line"] = "circle"
    centre: Literal["self", "target"] = "self"
    who: Who = "foes"
    walls: bool = True  # whether they stop it
    thrown: int = 0


def caught(
    play: Play[S], actor: S, name: str, area: Area, named: Sequence[S], modifiers: Values
) -> list[S]:
    """Those whom `name` takes in. Refuses if that is nobody, or if one named is out of its reach.

    Targets that are named are all that it catches, but for one named to aim it: its centre, or the
    way that it faces. With no map and none named, it catches all whom `who` fits. Hidden NPCs are
    caught only by name.
    """
    play.swept, forced = area, modifiers.get("force")
    living = [target for target in named if forced or not play.game.dead(target)]
    if named and not living:
        dead = names.listed(target.name for target in named)
        raise Refusal(f"{name} would catch nobody: {dead} cannot be harmed. Name a living target.")
    for target in living if area.centre == "self" and not forced else ():
        _require_within(play, actor, target, name, area)

    aimed = len(living) == 1 and (area.centre == "target" or area.shape != "circle")
    found = {target.id: target for target in living}
    if not living or (aimed and play.body(living[0])):
        found |= {sheet.id: sheet for sheet in inside(play, actor, area, *living)}
    if not found:
        whom = {"foes": "no foe", "allies": "no ally", "everyone": "nobody"}[area.who]
        raise Refusal(f"{name} would catch {whom}. Move closer, or name its targets.")
    return list(found.values())


def _require_within(play: Play[S], actor: S, target: S, name: str, area: Area) -> None:
    line, most = play.line(actor, target), area.size + area.thrown
    if line and area.size and not line.adjacent and line.distance > most:
        raise aim.too_far(play, target, line.distance, name, most)
    if area.walls:
        aim.require_sight(play, actor, target, {})


def inside(play: Play[S], actor: S, area: Area, towards: S | None = None) -> list[S]:
    """Those standing in an area, of all that the table can see. With no map, that is all."""
    centre = towards if towards and area.centre == "target" else actor
    if play.grid is None or (middle := play.body(centre)) is None:
        standing = play.foes(actor) if area.who != "allies" else []
        return standing + (play.allies(actor) if area.who != "foes" else [])
    near = _round(play, play.grid, actor, area, middle)
    if area.shape == "circle":
        return near
    placed = [(sheet, _offset(play, centre, sheet), play.game.span(sheet)) for sheet in near]

    def ahead(mark: S) -> list[S]:
        play.pause()
        facing = _offset(play, centre, mark)
        return [sheet for sheet, offset, span in placed if _faces(area, facing, offset, span)]

    def worth(caught: list[S]) -> int:
        return sum(-1 if area.who == "everyone" and s.team == actor.team else 1 for s in caught)

    return max(filter(None, map(ahead, [towards] if towards else near)), key=worth, default=[])


def _round(play: Play[S], grid: Grid, actor: S, area: Area, middle: Body) -> list[S]:
    """Those in the whole circle. The cheapest tests come first, as a crowd has many auras."""
    play.pause()
    radius = max(1, area.size // play.game.square) if area.size else MAX_SIDE
    (left, top), near = middle.at, []
    right, bottom = left + middle.span - 1 + radius, top + middle.span - 1 + radius
    unwanted = {"foes": True, "allies": False}.get(area.who)  # whether it is on the actor's team
    sheets, team, span_of = play.sheets, actor.team, play.game.span
    for key, (x, y) in grid.tokens.items():
        if x > right or y > bottom or (sheet := sheets.get(key)) is None:
            continue
        if (sheet.team == team) is unwanted:
            continue
        span = span_of(sheet)
        if x + span <= left - radius or y + span <= top - radius:
            continue
        if play.stands_by(actor, sheet) and (
            not area.walls or grid.clear(middle, Body((x, y), span))
        ):
            near.append(sheet)
    return near


def squares(play: Play[S], actor: S, area: Area, towards: S | None = None) -> set[Square]:
    """The squares that an area covers, for all that the table knows of the map.

    A shape that faces nobody gives all that it could be turned to cover.
    """
    centre = towards if towards and area.centre == "target" else actor
    if play.grid is None or (middle := play.body(centre)) is None:
        return set()
    plan = fog.known(play).plan
    found, radius = plan.floor, max(1, area.size // play.game.square)
    if area.walls:
        found &= reduce(or_, (sight.view(plan, at) for at in filter(plan.holds, middle.squares)))
    facing = _offset(play, centre, towards) if towards and area.shape != "circle" else None
    left, top = middle.centre
    return {
        (x, y)
        for x, y in plan.unpacked(found)
        if not area.size or middle.gap(Body((x, y))) <= radius
        if facing is None or _faces(area, facing, (x + 0.5 - left, y + 0.5 - top), 1)
    }


def _faces(area: Area, facing: tuple[float, float], offset: tuple[float, float], span: int) -> bool:
    """Whether a shape that faces one way takes in a body that lies at an offset from its centre."""
    (across, down), (x, y), length = facing, offset, hypot(*facing) or 1
    along, aside = (x * across + y * down) / length, abs(x * down - y * across) / length
    width = along if area.shape == "cone" else span / 2
    return along >= 0 if area.shape == "half circle" else along > 0 and aside <= width + 1e-9


def _offset(play: Play[S], origin: S, sheet: S) -> tuple[float, float]:
    start, end = play.body(origin), play.body(sheet)
    if start is None or end is None:
        return 0, 0
    return end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
