"""Draws what lies over the ground: fog, the squares on offer, and the last move."""

import math
from collections.abc import Set
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageFilter

from bot.engine.map.grid import Square
from bot.pictures.drawing import INK, NIGHT, Canvas, Edges, Sketch, edges
from bot.pictures.tokens import DARK, DIM, SEEN, MapView

_GRAIN = 8  # points a square at which the fog's edge is softened
_GRID = "#272b34"  # so that a square in the dark can still be named
_DEPTHS = {SEEN: 0, DIM: 150, DARK: 255}
_LIFTED = {SEEN: 0, DIM: 65, DARK: 115}


def fog(canvas: Canvas, view: MapView) -> None:
    """Draw the fog. A dark square is covered whole, so the soft edge lies on its neighbours."""
    if not view.fog:
        return
    frame, depths = canvas.window, _LIFTED if view.lifted else _DEPTHS
    levels = bytes(depths[view.fog[y][x]] for x, y in frame)
    squares = Image.frombytes("L", (frame.across, frame.down), levels)
    hard = squares.resize((frame.across * _GRAIN, frame.down * _GRAIN), Image.Resampling.NEAREST)
    # Scaling a picture smears each square a little way into the next, so that is covered too.
    dark = hard.point(lambda level: 255 * (level == 255)).filter(ImageFilter.BoxBlur(1))
    hard = ImageChops.lighter(hard, dark.point(lambda level: 255 * (level > 0)))
    soft = ImageChops.lighter(hard, hard.filter(ImageFilter.GaussianBlur(1.5)))
    night = Image.new("RGB", canvas.image.size, NIGHT)
    for x in range(0, night.width, canvas.cell):
        night.paste(_GRID, (x, 0, x + 1 + canvas.cell // 64, night.height))
    for y in range(0, night.height, canvas.cell):
        night.paste(_GRID, (0, y, night.width, y + 1 + canvas.cell // 64))
    canvas.image.paste(night, mask=soft.resize(night.size, Image.Resampling.BILINEAR))


@lru_cache(maxsize=128)
def _offered(ends: Edges, cell: int, harmful: bool) -> Image.Image:
    """Draw one square on offer: striped if it is in an area, and dotted if it is within reach."""
    colour, tile = "#ff5a1f" if harmful else "#35b6ff", Sketch(cell)
    tile.patch(ends, 0, colour + ("50" if harmful else "40"), 0.14)
    if harmful:
        for start in (-0.5, 0, 0.5, 1):
            tile.line([(start - 0.5, 1.25), (start + 1, -0.25)], colour + "a8", 0.09)
    else:
        tile.disc((0.5, 0.5), 0.085, "#0b3d66c0")
        tile.disc((0.5, 0.5), 0.06, "#ffffff")
    rim = Sketch(cell)
    rim.patch(ends, 0, "#ffffff", 0.14)
    rim.patch(ends, 0.03, colour, 0.11)
    rim.patch(ends, 0.09, "#0000", 0.06)
    return Image.alpha_composite(tile.done(), rim.done())


def patch(canvas: Canvas, squares: Set[Square], harmful: bool) -> None:
    for square in squares:
        if square in canvas.window:
            tile = _offered(edges(squares, square), canvas.cell, harmful)
            canvas.image.paste(tile, canvas.at(*square), tile)


@lru_cache(maxsize=128)
def _stride(cell: int, heading: Square | None, colour: str, width: float) -> Image.Image:
    """One step as an arrow, or with no heading the dot where a move began."""
    step = Sketch(cell, spare=0.15)
    if heading is None:
        step.disc((0.5, 0.5), 0.1 + width / 2, colour)
        return step.done()
    across, down = heading
    way = math.atan2(down, across)
    head = [
        (0.5 + far * math.cos(way + turn), 0.5 + far * math.sin(way + turn))
        for turn, far in ((2.1, 0.14), (0, 0.08), (-2.1, 0.14))
    ]
    step.line(
        [(0.5 - across / 2, 0.5 - down / 2), (0.5 + across / 2, 0.5 + down / 2)], colour, width
    )
    step.line(head, colour, width)
    return step.done()


def trail(canvas: Canvas, view: MapView) -> None:
    """Draw the last move, with a gap where the mover was out of sight."""
    if len(view.trail) < 2:
        return
    half = next((t.span for t in view.tokens if (t.x, t.y) == view.trail[-1]), 1) / 2
    for stroke in ((INK, 0.13), ("white", 0.06)):
        x, y = view.trail[0]
        canvas.stamp(_stride(canvas.cell, None, *stroke), x + half, y + half)
        for (x, y), (to_x, to_y) in pairwise(view.trail):
            if max(abs(to_x - x), abs(to_y - y)) == 1:
                sprite = _stride(canvas.cell, (to_x - x, to_y - y), *stroke)
                canvas.stamp(sprite, (x + to_x) / 2 + half, (y + to_y) / 2 + half)
