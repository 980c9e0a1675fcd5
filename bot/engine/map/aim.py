"""Aiming at one target: reach, range, walls, cover and high ground. A game gives the numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.events import Part
from bot.engine.map.grid import Line
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Reach:
    """How far a weapon works, in the game's unit. With no `most`, a melee weapon reaches the next
    square and a ranged one whatever is in sight. `verb` is the game's word for it."""

    most: int = 0
    ranged: bool = False
    verb: str = "reaches"


MELEE = Reach()


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Ground:
    """What cover and high ground add to an attack. With `in_melee`, typed ones count there too."""

    cover: int
    elevation: int
    unit: str = ""
    in_melee: bool = False


@dataclass(frozen=True, slots=True)
class Aim:
    """How an attack lies: its distance, and what cover and high ground add to it.

    `distance` is 0 where neither the map nor a modifier gives one.
    """

    distance: int = 0
    parts: Sequence[Part] = ()


_UNMEASURED = Aim()
_LIE = ("cover", "elevation")


def take(
    play: Play[S],
    actor: S,
    target: S,
    weapon: str,
    modifiers: Values,
    reach: Reach = MELEE,
    ground: Ground | None = None,
) -> Aim:
    """Measure an attack, and refuse one that is too far or behind a wall.

    A typed `range`, `cover` or `elevation` overrides the map, and `force` overrides both refusals.
    """
    if play.rolling and play.rolling.who == actor.id:
        play.rolling.target = target.id
    line = play.line(actor, target)
    if line is None and not modifiers:
        return _UNMEASURED
    distance = modifiers.get("range", line.distance if line else 0)
    most = reach.most if reach.ranged else max(reach.most, play.game.square)
    if not reach.ranged and "range" not in modifiers:
        require_reach(play, actor, target, modifiers, reach.most)
    elif most and distance > most and not modifiers.get("force"):
        raise too_far(play, target, distance, weapon, most, reach.verb)
    elif not (reach.ranged and "cover" in modifiers):
        _require_clear(line, actor, target, modifiers)

    mapped = line if reach.ranged else None
    lie = [key for key in _LIE if modifiers.get(key, getattr(mapped, key, False))]
    if mapped:
        play.note(f"{', '.join([f'Range {distance} {play.game.unit}', *lie])}.", actor, target)
    if ground is None:
        return Aim(distance)
    if lie and not (reach.ranged or ground.in_melee):
        play.note("Cover and elevation count only at range.", actor, target)
        return Aim(distance)
    return Aim(distance, [Part(key, getattr(ground, key), ground.unit) for key in lie])


def within(play: Play[S], actor: S, target: S, reach: Reach) -> bool:
    """Whether the map, if there is one, lets a weapon reach a target."""
    if (line := play.line(actor, target)) is None:
        return True
    unlimited = reach.ranged and not reach.most
    return line.clear and (unlimited or line.adjacent or line.distance <= reach.most)


def typed(modifiers: Values, ground: Ground) -> Sequence[Part]:
    """What typed cover and elevation add to an attack that is not aimed, such as an area's."""
    lie = (key for key in _LIE if modifiers.get(key))
    return [Part(key, getattr(ground, key), ground.unit) for key in lie]


def too_far(
    play: Play[S], target: S, distance: int, what: str, most: int, verb: str = "reaches"
) -> Refusal:
    unit = play.game.unit
    return Refusal(
        f"{target.name} is {distance} {unit} away, and {what} {verb} {most} {unit}. Move closer."
    )


def require_reach(play: Play[S], actor: S, target: S, modifiers: Values, reach: int = 0) -> None:
    """Refuse to touch a target that the map puts past `reach`, or else past one square."""
    line = play.line(actor, target)
    if line is None or modifiers.get("force"):
        return
    if not line.adjacent and line.distance > reach:
        raise Refusal(
            f"{target.name} is {line.distance} {play.game.unit} away, out of {actor.name}'s "
            f"reach. Close in with the Move button, or /move to:{target.name}."
        )
    _require_clear(line, actor, target, modifiers)


def require_sight(
    play: Play[S], actor: S, target: S, modifiers: Values, shot: bool = False
) -> None:
    """Refuse what a wall blocks. For a `shot`, a typed cover stands in for the wall."""
    if not (shot and "cover" in modifiers):
        _require_clear(play.line(actor, target), actor, target, modifiers)


def _require_clear(line: Line | None, actor: S, target: S, modifiers: Values) -> None:
    if line and not line.clear and not modifiers.get("force"):
        raise Refusal(f"A wall is between {actor.name} and {target.name}. Move first, with /move.")


def note_overrides(play: Play[S], actor: S, target: S, modifiers: Values) -> None:
    """Tell the table when what was typed stands in for what the map shows."""
    if modifiers.keys().isdisjoint(("range", "cover")) or not (line := play.line(actor, target)):
        return
    if modifiers.get("range", line.distance) != line.distance:
        away = f"{line.distance} {play.game.unit} away"
        play.note(f"The range was typed: the map has {target.name} {away}.", actor, target)
    if "cover" in modifiers and not line.clear:
        play.note(f"The cover was typed: the map has {target.name} behind a wall.", actor, target)
