"""Draws the place: its floor or the GM's picture, its terrain, its walls and its doors."""

import io
import math
import random
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.map.grid import COVER, DIFFICULT, HIGH, WALL, Square
from bot.pictures.drawing import INK, Canvas, Edges, Sketch, edges
from bot.pictures.framing import Window, sight
from bot.pictures.tokens import DARK, SEEN, Door, MapView, Segment

_VARIANTS = 12
_SHADOW = "#00000048"


def _variant(square: Square) -> int:
    x, y = square
    return (x * 73_856_093 ^ y * 19_349_663) % 1_009 % _VARIANTS


def _toned(colour: tuple[int, int, int], shift: int) -> tuple[int, ...]:
    return tuple(level + shift for level in colour)


@lru_cache(maxsize=256)
def _flagstone(cell: int, variant: int) -> Image.Image:
    chance, stone = random.Random(variant), (190, 178, 154)
    tone, tile = chance.randint(-7, 7), Sketch(cell, _toned(stone, -44))
    tile.box((0.02, 0.02), (0.98, 0.98), _toned(stone, tone + 12), 0.07)
    tile.box((0.045, 0.045), (0.98, 0.98), _toned(stone, tone), 0.07)
    for _ in range(4):
        spot = chance.uniform(0.15, 0.85), chance.uniform(0.15, 0.85)
        tile.disc(spot, chance.uniform(0.015, 0.04), _toned(stone, tone - 14))
    if variant == 0:
        tile.line([(0.62, 0.03), (0.55, 0.2), (0.66, 0.3), (0.6, 0.44)], _toned(stone, -36), 0.02)
    elif variant == 1:
        for spot, radius in (((0.14, 0.86), 0.1), ((0.28, 0.91), 0.06), ((0.09, 0.72), 0.05)):
            tile.disc(spot, radius, "#9aa172")
    return tile.done().convert("RGB")


def _wall(tile: Sketch, ends: Edges, variant: int) -> None:
    chance = random.Random(variant)
    tile.patch(ends, 0, "#24252b")
    for row in range(3):
        for left in (-0.25, 0.25, 0.75) if row % 2 else (0, 0.5):
            tone = _toned((84, 86, 96), chance.randint(-9, 9) * (0 <= left <= 0.5))
            tile.box((left + 0.02, row / 3 + 0.02), (left + 0.48, row / 3 + 0.31), tone, 0.04)
    _outline(tile, ends, INK, 0.1)


def _water(tile: Sketch, ends: Edges, variant: int) -> None:
    tile.patch(ends, 0.02, "#85805f", 0.32)
    tile.patch(ends, 0.08, "#5b9096e8", 0.27)
    _waves(tile, "#c3e3df", 0.04)


def _crate(tile: Sketch, ends: Edges, variant: int) -> None:
    tile.box((0.16, 0.18), (0.95, 0.97), _SHADOW, 0.08)
    tile.box((0.1, 0.1), (0.88, 0.88), "#43290f", 0.06)
    tile.box((0.14, 0.14), (0.84, 0.84), "#bd8846", 0.03)
    tile.box((0.23, 0.23), (0.75, 0.75), "#5e3d1a")
    for left in (0.25, 0.415, 0.58):
        tile.box((left, 0.25), (left + 0.148, 0.73), "#96652f")
    tile.line([(0.24, 0.74), (0.74, 0.24)], "#5e3d1a", 0.13)
    tile.line([(0.22, 0.76), (0.76, 0.22)], "#bd8846", 0.09)


def _ledge(tile: Sketch, ends: Edges, variant: int) -> None:
    tile.patch(ends, 0, "#6e5733", 0.16)
    tile.patch(ends, 0.04, "#c2a266", 0.13)
    tile.patch(ends, 0.13, _toned((232, 208, 152), variant % 3 * 3), 0.08)
    _peak(tile, "#a27f3e", 0.07)


def _waves(tile: Sketch, colour: str, width: float) -> None:
    for y in (0.38, 0.62):
        wave = [(0.24 + 0.04 * n, y + 0.035 * math.sin(n)) for n in range(14)]
        tile.line(wave, colour, width)


def _peak(tile: Sketch, colour: str, width: float) -> None:
    tile.line([(0.32, 0.6), (0.5, 0.38), (0.68, 0.6)], colour, width)


def _outline(tile: Sketch, ends: Edges, colour: str, width: float) -> None:
    corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]
    for side in range(4):
        if ends[side]:
            tile.line(corners[side : side + 2], colour, width)


_BUILT = {WALL: _wall, DIFFICULT: _water, COVER: _crate, HIGH: _ledge}
_TINTS = {WALL: "#14161b", DIFFICULT: "#6fc3e8", COVER: "#f0b25e", HIGH: "#ffe9a8"}


@lru_cache(maxsize=1_024)
def _built(terrain: str, ends: Edges, cell: int, variant: int) -> Image.Image:
    _BUILT[terrain](tile := Sketch(cell), ends, variant)
    return tile.done()


@lru_cache(maxsize=256)
def _marked(terrain: str, ends: Edges, cell: int) -> Image.Image:
    """A sign for terrain, through which the GM's picture shows."""
    tint = _TINTS[terrain]
    tile = Sketch(cell, tint + ("60" if terrain == WALL else "10"))
    if terrain != COVER:
        _outline(tile, ends, tint + ("e0" if terrain == WALL else "70"), 0.06)
    for colour, width in (("#00000040", 0.075), ("#ffffffa0", 0.035)):
        if terrain == DIFFICULT:
            _waves(tile, colour, width)
        elif terrain == HIGH:
            _peak(tile, colour, width)
        elif terrain == COVER:
            shield = [(0.5, 0.31), (0.66, 0.36), (0.64, 0.57), (0.5, 0.7), (0.36, 0.57)]
            tile.line([*shield, (0.34, 0.36), shield[0]], colour, width)
    return tile.done()


@lru_cache(maxsize=1)
def _decoded(picture: bytes) -> Image.Image:
    return Image.open(io.BytesIO(picture), formats=("WEBP",)).convert("RGB")


@lru_cache(maxsize=3)
def _gridded(picture: bytes, size: Square, window: Window, cell: int) -> Image.Image:
    whole = _decoded(picture)
    across, down = whole.width / size[0], whole.height / size[1]
    left, top = window.x * across, window.y * down
    right = min(whole.width, left + window.across * across)
    bottom = min(whole.height, top + window.down * down)
    pixels = window.across * cell, window.down * cell
    image = whole.resize(pixels, Image.Resampling.BILINEAR, (left, top, right, bottom))
    pen = ImageDraw.Draw(image, "RGBA")
    for shift, colour in ((0, "#00000058"), (1, "#ffffff24")):
        for x in range(shift, image.width, cell):
            pen.line((x, 0, x, image.height), colour, 1 + cell // 64)
        for y in range(shift, image.height, cell):
            pen.line((0, y, image.width, y), colour, 1 + cell // 64)
    return image


def floor(view: MapView, window: Window, cell: int, picture: bytes | None) -> Canvas:
    """The ground, with its terrain."""
    if picture:
        size = len(view.rows[0]), len(view.rows)
        canvas = Canvas(_gridded(picture, size, window, cell).copy(), window, cell)
    else:
        canvas = Canvas(Image.new("RGB", (window.across * cell, window.down * cell)), window, cell)
        for square in window:
            canvas.image.paste(_flagstone(cell, _variant(square)), canvas.at(*square))
    patches: dict[str, set[Square]] = {terrain: set() for terrain in (DIFFICULT, HIGH, COVER, WALL)}
    for x, y in window:
        patches.get(view.rows[y][x], set()).add((x, y))
    shadow = Image.new("RGBA", (cell, cell), _SHADOW)
    for terrain, patch in patches.items():
        for x, y in patch if terrain in (WALL, HIGH) and not picture else ():
            canvas.stamp(shadow, x + 0.6, y + 0.64)
        for x, y in patch:
            ends, variant = edges(patch, (x, y)), _variant((x, y)) % 3
            tile = _marked(terrain, ends, cell) if picture else _built(terrain, ends, cell, variant)
            canvas.image.paste(tile, canvas.at(x, y), tile)
    return canvas


def _pieces(view: MapView, line: Segment) -> Iterator[tuple[Segment, bool]]:
    """A line in lengths of a square, less those in the dark, and whether each is in sight."""
    x, y, across, down = line[0], line[1], line[2] - line[0], line[3] - line[1]
    count = max(1, math.ceil(max(abs(across), abs(down))))
    across, down = across / count, down / count
    for n in range(count):
        left, top = x + n * across, y + n * down
        beside = {
            sight(view, (math.floor(left + across / 2 + by), math.floor(top + down / 2 + up)))
            for by, up in ((down / 4, -across / 4), (-down / 4, across / 4))
        }
        if view.lifted or beside != {DARK}:
            yield (left, top, left + across, top + down), view.lifted or SEEN in beside


def walls(canvas: Canvas, view: MapView, slim: bool) -> None:
    """Draw the walls between squares, and the doors: `slim`, over a picture that has its own."""
    pen = ImageDraw.Draw(canvas.image)
    pieces = [piece for line in view.walls for piece in _pieces(view, line)]
    for width, lit, dim in ((0.22, INK, INK), (0.11, "#8d909c", "#4b4e58")):
        reach = max(1, round(width * canvas.cell * (0.6 if slim else 1) / 2))
        for line, seen in pieces:
            ends = canvas.at(*line[:2]), canvas.at(*line[2:])
            pen.line(ends, lit if seen else dim, 2 * reach + 1)
            for x, y in ends:
                pen.rectangle((x - reach, y - reach, x + reach, y + reach), lit if seen else dim)
    doors(canvas, view, view.doors)


def doors(canvas: Canvas, view: MapView, drawn: Iterable[Door]) -> None:
    for door in drawn:
        for (left, top, right, bottom), seen in _pieces(view, door.line):
            upright = abs(bottom - top) > abs(right - left)
            sprite = _door(canvas.cell, door.open, upright, seen)
            canvas.stamp(sprite, (left + right) / 2, (top + bottom) / 2)


@lru_cache(maxsize=64)
def _door(cell: int, ajar: bool, upright: bool, seen: bool) -> Image.Image:
    """Draw a door, which fills its frame when shut, and is swung aside when open."""
    door, wood = Sketch(cell, spare=0.3), "#e09a3e" if seen else "#7d5a2c"
    if ajar:
        door.arc((0.1, 0.5), 0.74, (0.08, 0.25), "#1c1d22a0", 0.03)
        for colour, width in ((INK, 0.2), (wood, 0.11)):
            door.line([(0.1, 0.5), (0.4, -0.1)], colour, width)
    else:
        door.box((0.05, 0.34), (0.95, 0.66), INK, 0.04)
        door.box((0.12, 0.39), (0.88, 0.61), wood, 0.02)
        for x in (0.37, 0.63):
            door.line([(x, 0.4), (x, 0.6)], "#6b4214", 0.03)
    for x in (0.03, 0.97):
        door.box((x - 0.1, 0.33), (x + 0.1, 0.67), INK, 0.03)
    return door.done().transpose(Image.Transpose.TRANSPOSE) if upright else door.done()
