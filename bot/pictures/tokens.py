"""A map as one viewer may see it: all that its picture is drawn from."""

from dataclasses import dataclass

from bot.engine.map.grid import Square

SEEN, DIM, DARK = ".-#"  # a square in sight, one that was seen before, and one that never was

Segment = tuple[float, float, float, float]  # from x, y to x, y, in squares from the top left


@dataclass(frozen=True, slots=True)
class Token:
    """One piece on the map. Its `mark` is a few ASCII characters.

    `side` picks the shape and colour, and the party's is 0. `portrait` is a stored picture's key.
    `health` is from 0 to 1, and None if it has no measure.
    """

    mark: str
    x: int
    y: int
    span: int = 1
    side: int = 0
    up: bool = False
    fallen: bool = False
    hidden: bool = False
    name: str = ""
    portrait: str = ""
    health: float | None = None
    conditions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Door:
    line: Segment
    open: bool = False


@dataclass(frozen=True, slots=True)
class MapView:
    """All that a map's picture shows. `fog` has rows of `SEEN`, `DIM` and `DARK`.

    Nothing shows on a dark square, unless the fog is `lifted`, as for a GM. `picture` is a stored
    picture's key. `trail` is the last move, from its first square. A large map that is `cropped`
    shows only where the action is.
    """

    rows: tuple[str, ...]
    tokens: tuple[Token, ...] = ()
    picture: str = ""
    walls: tuple[Segment, ...] = ()
    doors: tuple[Door, ...] = ()
    fog: tuple[str, ...] = ()
    lifted: bool = False
    trail: tuple[Square, ...] = ()
    reach: frozenset[Square] = frozenset()
    area: frozenset[Square] = frozenset()
    cropped: bool = False
