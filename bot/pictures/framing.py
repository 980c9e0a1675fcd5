"""Which part of a map its picture shows, and that part in words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.engine import names
from bot.engine.map.grid import Body, Square, square_name
from bot.pictures.tokens import DARK, SEEN, MapView, Token

_MAX_ALT = 1_024
_LEAST, _MOST = (12, 9), (16, 13)  # squares in a crop; with more, a phone cannot show the marks


@dataclass(frozen=True, slots=True)
class Window:
    x: int
    y: int
    across: int
    down: int

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] - self.x < self.across and 0 <= square[1] - self.y < self.down

    def __iter__(self) -> Iterator[Square]:
        for y in range(self.y, self.y + self.down):
            for x in range(self.x, self.x + self.across):
                yield x, y

    def shows(self, token: Token) -> bool:
        return any(square in self for square in _body(token).squares)


def _body(token: Token) -> Body:
    return Body((token.x, token.y), token.span)


def sight(view: MapView, square: Square) -> str:
    """`SEEN`, `DIM` or `DARK`. What is off the map is dark."""
    x, y = square
    if not (0 <= y < len(view.rows) and 0 <= x < len(view.rows[0])):
        return DARK
    return view.fog[y][x] if view.fog else SEEN


def known(view: MapView) -> MapView:
    """The view with nothing on its dark squares, so that nothing there can sway its picture."""
    if view.lifted or not view.fog:
        return view

    def lit(square: Square) -> bool:
        return sight(view, square) != DARK

    rows = (
        "".join("." if fog == DARK else terrain for terrain, fog in zip(*pair, strict=True))
        for pair in zip(view.rows, view.fog, strict=True)
    )
    return replace(
        view,
        rows=tuple(rows),
        tokens=tuple(token for token in view.tokens if any(map(lit, _body(token).squares))),
        trail=tuple(filter(lit, view.trail)),
    )


def _action(view: MapView) -> Iterator[list[Square]]:
    """Groups of squares that a crop should hold, the most wanted first."""
    leads = [token for token in view.tokens if token.up] or sorted(
        view.tokens, key=lambda token: (token.fallen, token.side)
    )[:1]
    yield from (_body(token).squares for token in leads[:1])
    yield list(view.area)
    if not leads:
        everywhere = Window(0, 0, len(view.rows[0]), len(view.rows))
        lit = [square for square in everywhere if sight(view, square) != DARK]
        yield lit[len(lit) // 2 :][:1] if view.fog else []
        return
    lead = leads[0]
    nearest = sorted(view.tokens, key=lambda token: (token.fallen, _body(token).gap(_body(lead))))
    yield list(view.reach)
    yield from [_body(token).squares for token in nearest if token.side != lead.side][:1]
    yield from (_body(token).squares for token in nearest if token.up)
    yield list(view.trail)
    yield from (_body(token).squares for token in nearest)


def window(view: MapView) -> Window:
    """The whole map or, if it is `cropped`, as much of the action as can be read.

    A small map loses only columns in which nothing is happening.
    """
    size = len(view.rows[0]), len(view.rows)
    if not view.cropped:
        return Window(0, 0, *size)
    if size[0] <= _MOST[0] and size[1] <= _MOST[1]:
        used = [x for squares in _action(view) for x, _ in squares] if view.tokens else []
        x, across = _stretch(min(used, default=0), max(used, default=size[0]), _LEAST[0], size[0])
        return Window(x, 0, across, size[1])
    held: list[Square] = []
    for squares in filter(None, _action(view)):
        xs, ys = zip(*held, *squares, strict=True)
        if not held or (max(xs) - min(xs) < _MOST[0] - 2 and max(ys) - min(ys) < _MOST[1]):
            held = [(min(xs), min(ys)), (max(xs), max(ys))]
    first, last = held or [(size[0] // 2, size[1] // 2)] * 2
    (x, across), (y, down) = (
        _stretch(first[axis], last[axis], _LEAST[axis], size[axis]) for axis in (0, 1)
    )
    return Window(x, y, across, down)


def _stretch(first: int, last: int, least: int, side: int) -> tuple[int, int]:
    """The start and length of a run of squares round these, with one to spare at each end."""
    length = min(side, max(least, last - first + 3))
    return max(0, min(side - length, (first + last + 1 - length) // 2)), length


def _told(token: Token) -> str:
    states = ["up now"] * token.up + ["fallen"] * token.fallen + ["hidden"] * token.hidden
    states += token.conditions
    where = f"{token.name or token.mark} at {square_name((token.x, token.y))}"
    return where + f" ({', '.join(states)})" * bool(states)


def alt_text(view: MapView) -> str:
    view = known(view)
    frame, size = window(view), (len(view.rows[0]), len(view.rows))
    text = f"The battle map, {size[0]} by {size[1]} squares"
    if (frame.across, frame.down) != size:
        last = frame.x + frame.across - 1, frame.y + frame.down - 1
        text += f", from {square_name((frame.x, frame.y))} to {square_name(last)}"
    text += ", with fog." if view.fog else "."
    if len(view.trail) > 1:
        text += f" The last move: {square_name(view.trail[0])} to {square_name(view.trail[-1])}."
    for squares, what in ((view.reach, "Within reach"), (view.area, "In the area")):
        text += f" {what}: {names.counted(len(squares), 'square')}." * bool(squares)
    ending = " /map show lists everyone."
    for token in sorted(view.tokens, key=lambda token: (not token.up, not frame.shows(token))):
        more = f" {_told(token)}."
        if len((text + more + ending).encode("utf-16-le")) > 2 * _MAX_ALT:
            return text + ending
        text += more
    return text
