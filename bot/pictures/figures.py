"""Draws tokens. Nothing about one is told by its colour alone."""

import io
import math
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import lru_cache

from PIL import Image, ImageOps

from bot.engine.map.grid import Body, Square
from bot.pictures.drawing import INK, Canvas, Point, Sketch
from bot.pictures.tokens import Token

# Each side's colour, the corners of the base under its tokens, and where the first one points.
_SIDES = (
    ("#1668c4", 0, 0),
    ("#c92f1c", 4, 0.125),
    ("#08805c", 4, 0),
    ("#8a3fb0", 6, 0),
    ("#8a6500", 5, 0),
)
_MIDDLE = (0.5, 0.5)
_RIM, _RING, _FACE = 0.5, 0.475, 0.385  # radii
_GOLD = "#ffd21f"
_MOST_MARKS = 2
_TAG = 0.8  # of a square: the height of a tag's letters
_LETTERS = 33  # pixels high, which a phone shows at about 8 points


def _side(token: Token) -> tuple[str, int, float]:
    return _SIDES[token.side and 1 + (token.side - 1) % (len(_SIDES) - 1)]


def _round(turn: float, radius: float) -> Point:
    return 0.5 + radius * math.sin(math.tau * turn), 0.5 - radius * math.cos(math.tau * turn)


def _base(sketch: Sketch, token: Token) -> None:
    colour, corners, first = _side(token)
    sketch.disc((0.53, 0.55), _RIM, "#00000060")
    for fill, less in ((INK, 0), (colour, 0.025)):
        if first:
            sketch.box((less,) * 2, (1 - less,) * 2, fill, 0.14 - less)
        for corner in range(corners * (not first)):
            turn, wide = corner / corners, 0.075 - less / 2
            tip = _round(turn, 0.66 - 2 * less)
            sketch.shape([_round(turn - wide, 0.44), tip, _round(turn + wide, 0.44)], fill)
    sketch.disc(_MIDDLE, _RIM, INK)


def _ring(sketch: Sketch, token: Token, labelled: bool) -> None:
    """Draw the ring of health, clockwise from the foot. A sliver shows while any is left."""
    health, width, radius = token.health, _RING - _FACE - 0.012, _RING
    if token.fallen or health is None:
        sketch.arc(_MIDDLE, radius, (0, 1), "#c9ccd4", width)
        return
    colour = "#4fe06a" if health > 0.7 else "#ffb52e" if health > 0.35 else "#ff6f61"
    gap = 0.11 / token.span * labelled
    sketch.arc(_MIDDLE, radius, (0, 1), "#3a3c44", width)
    end = 0.5 + gap + (1 - 2 * gap) * max(0.07, health)
    sketch.arc(_MIDDLE, radius, (0.5 + gap / 2, end + gap / 2 * (health == 1)), colour, width)


def _face(sketch: Sketch, token: Token, portrait: bytes | None) -> None:
    sketch.disc(_MIDDLE, _FACE, _side(token)[0])
    if not portrait:
        height = min(0.52, 0.52 * 0.66 / sketch.breadth(token.mark or " ", 0.52))
        sketch.write(_MIDDLE, token.mark, height, "white")
        return
    ((left, top),), side = sketch.at((0.5 - _FACE,) * 2), round(2 * _FACE * sketch.unit)
    face = Image.open(io.BytesIO(portrait), formats=("WEBP",)).convert("RGBA")
    face, disc = face.resize((side, side), Image.Resampling.BICUBIC), Sketch(math.ceil(side / 3))
    disc.disc(_MIDDLE, 0.5, "white")
    cut = Image.new("RGBA", face.size)
    cut.paste(face, mask=disc.image.resize(face.size))
    sketch.image.alpha_composite(cut, (round(left), round(top)))


def _label(sketch: Sketch, token: Token, cell: int) -> None:
    """Write a token's mark under its portrait, which others may share.

    It takes more of a small token.
    """
    share = max(0.42, min(0.54, _LETTERS / cell))
    height = share * (1 if len(token.mark) < 3 else 0.8) / token.span**0.7
    half, y = sketch.breadth(token.mark, height) / 2 + 0.055, 1.06 - height / 2
    for fill, more in ((INK, 0.025), (_side(token)[0], 0)):
        wide, tall = half + more, height * 0.42 + more
        sketch.box((0.5 - wide, y - tall), (0.5 + wide, y + tall), fill, height / 3)
    sketch.write((0.5, y), token.mark, height, "white")


def _conditions(sketch: Sketch, token: Token) -> None:
    """Draw a badge with each condition's initial, in a top corner."""
    letters = [name[:1].upper() if name[:1].isascii() else "!" for name in token.conditions]
    if len(letters) > _MOST_MARKS:
        letters[_MOST_MARKS - 1 :] = "+"
    radius = 0.165 / token.span**0.6
    for place, letter in enumerate(letters):
        spot = (radius * 0.75 if place else 1 - radius * 0.75, radius * 0.75)
        sketch.disc(spot, radius, INK)
        sketch.disc(spot, radius * 0.85, "#fff3d0")
        sketch.write(spot, letter, radius * 1.5, INK)


@lru_cache(maxsize=250)
def _sprite(token: Token, cell: int, portrait: bytes | None, tagged: bool) -> Image.Image:
    sketch = Sketch(cell * token.span, spare=0.18)
    _base(sketch, token)
    _ring(sketch, token, bool(portrait) and not tagged)
    _face(sketch, token, portrait)
    if token.fallen:
        faded = Image.blend(sketch.image, ImageOps.grayscale(sketch.image).convert("RGBA"), 0.85)
        faded.putalpha(sketch.image.getchannel("A").point(lambda level: level * 0.8))
        sketch.image.paste(faded)
        for colour, width in ((INK, 0.13), ("#f2f2f2", 0.07)):
            sketch.line([(0.26, 0.22), (0.74, 0.7)], colour, width)
            sketch.line([(0.74, 0.22), (0.26, 0.7)], colour, width)
    if token.hidden:
        sketch.image.putalpha(sketch.image.getchannel("A").point(lambda level: level * 0.6))
        for dash in range(10):
            sketch.arc(_MIDDLE, 0.53, (dash / 10, dash / 10 + 0.06), "white", 0.06)
    if (portrait or token.fallen) and not tagged:
        _label(sketch, token, cell)
    _conditions(sketch, token)
    return sketch.done()


@lru_cache(maxsize=64)
def _mat(pixels: int, cell: int, colour: str, beyond: float) -> Image.Image:
    sketch, reach = Sketch(pixels, spare=0.25), beyond * cell / pixels
    sketch.box((-reach, -reach), (1 + reach, 1 + reach), colour, 0.14 + reach)
    return sketch.done()


def highlight(canvas: Canvas, tokens: Sequence[Token]) -> None:
    """Lay a gold mat under each. Those of neighbours run together."""
    for colour, beyond in ((INK, 0.17), (_GOLD, 0.13)):
        for token in tokens:
            mat = _mat(canvas.cell * token.span, canvas.cell, colour, beyond)
            canvas.stamp(mat, token.x + token.span / 2, token.y + token.span / 2)


@lru_cache(maxsize=128)
def _tag(mark: str, colour: str, cell: int) -> Image.Image:
    sketch = Sketch(cell, spare=0.2)
    height = _TAG * min(1, 1.05 / sketch.breadth(mark or " ", _TAG))
    for fill, more in ((INK, 0.03), (colour, 0)):
        sketch.box((-0.12 - more, 0.1 - more), (1.12 + more, 0.9 + more), fill, 0.22)
    sketch.write(_MIDDLE, mark, height, "white")
    return sketch.done()


def free_sides(canvas: Canvas, tokens: Sequence[Token], busy: Set[Square]) -> dict[Token, int]:
    """Find the small tokens that have room for a tag: 1 on the right, or -1 on the left."""
    taken = {*busy, *(at for t in tokens for at in Body((t.x, t.y), t.span).squares)}
    sides = {}
    for token in (token for token in tokens if token.span == 1 and not token.fallen):
        for side in (1, -1):
            near, far = ((token.x + side * steps, token.y) for steps in (1, 2))
            if near in canvas.window and taken.isdisjoint((near, far)):
                sides[token] = side
                taken.add(near)
                break
    return sides


def draw(canvas: Canvas, token: Token, portrait: bytes | None, side: int = 0) -> None:
    """Draw a token. With a `side`, a portrait's mark is large, on a tag that way."""
    if tagged := bool(side and portrait):
        tag = _tag(token.mark, _side(token)[0], canvas.cell)
        canvas.stamp(tag, token.x + 0.5 + 1.02 * side, token.y + 0.5)
    sprite = _sprite(replace(token, x=0, y=0, name="", up=False), canvas.cell, portrait, tagged)
    canvas.stamp(sprite, token.x + token.span / 2, token.y + token.span / 2)


@lru_cache(maxsize=128)
def _pointer(colour: str, cell: int, heading: tuple[int, int]) -> Image.Image:
    sketch, turn = Sketch(cell), math.atan2(heading[0], -heading[1]) / math.tau
    corners = [_round(turn, 0.17), _round(turn + 0.3, 0.17), _round(turn - 0.3, 0.17)]
    sketch.line([*corners, corners[0]], "white", 0.08)
    sketch.shape(corners, colour)
    return sketch.done()


def point_to(canvas: Canvas, token: Token) -> None:
    """An arrowhead at the edge of a crop, towards a token beyond it."""
    frame = canvas.window
    x = max(frame.x, min(token.x, frame.x + frame.across - 1))
    y = max(frame.y, min(token.y, frame.y + frame.down - 1))
    heading = (token.x > x) - (token.x < x), (token.y > y) - (token.y < y)
    sprite = _pointer(_side(token)[0], canvas.cell, heading)
    canvas.stamp(sprite, x + 0.5 + 0.28 * heading[0], y + 0.5 + 0.28 * heading[1])
