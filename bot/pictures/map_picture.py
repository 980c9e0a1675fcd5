"""Puts a map's picture together. Only a worker process imports this."""

import io
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.engine.map.grid import Square, column_name
from bot.pictures import figures, framing, ground, overlays
from bot.pictures.drawing import NIGHT, Canvas, font
from bot.pictures.tokens import Door, MapView, Token

MAX_BYTES = 400_000  # unless a very large map would be blurred by it
_PIXELS = 1_040  # across a small map: three to each point of a phone's screen
_PHONE = 18  # squares, past which a map is zoomed into, and so is labelled on every side
_TAGGED = range(14, _PHONE + 1)  # squares across, at which a mark on its token is too small
_LABEL, _LIT = "#b4b9c4", "#ffd21f"


def draw(view: MapView, pictures: Mapping[str, bytes] | None = None) -> bytes:
    """Draw a map: as a JPEG over a GM's picture, and otherwise as a PNG. `pictures` are by key."""
    image = compose(view, pictures or {})
    if view.picture:
        for quality in (84, 70, 55):
            image.save(file := io.BytesIO(), "JPEG", quality=quality)
            if file.tell() <= MAX_BYTES:
                break
        return file.getvalue()
    image.save(file := io.BytesIO(), "PNG", compress_level=3)
    if file.tell() > MAX_BYTES:
        image.quantize(256, Image.Quantize.FASTOCTREE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def compose(view: MapView, pictures: Mapping[str, bytes]) -> Image.Image:
    view = framing.known(view)
    window, backdrop = framing.window(view), pictures.get(view.picture)
    side = max(window.across, window.down)
    cell = max(32 if side <= 64 else 24, min(96, _PIXELS // side // 8 * 8))
    canvas = ground.floor(view, window, cell, backdrop)
    overlays.fog(canvas, view)
    overlays.patch(canvas, view.reach, harmful=False)
    overlays.patch(canvas, view.area, harmful=True)
    ground.walls(canvas, view, slim=bool(backdrop))
    overlays.trail(canvas, view)
    for token in view.tokens:
        if not (window.shows(token) or token.fallen):
            figures.point_to(canvas, token)
    canvas, shown = _framed(canvas, view), list(filter(window.shows, view.tokens))
    figures.highlight(canvas, up := [token for token in shown if token.up])
    ground.doors(canvas, view, (d for d in view.doors if any(_beside(d, token) for token in up)))
    tight = window.across in _TAGGED
    sides = figures.free_sides(canvas, shown, _features(view, window)) if tight else {}
    # Lower rows go first, so that no token covers the label of the one above it.
    for token in sorted(shown, key=lambda token: (not token.fallen, -token.y)):
        figures.draw(canvas, token, pictures.get(token.portrait), sides.get(token, 0))
    return canvas.image


def _features(view: MapView, window: framing.Window) -> set[Square]:
    """The squares that a tag must not cover, since they show something."""
    doors = (
        (int((left + right) / 2 - dx), int((top + bottom) / 2))
        for left, top, right, bottom in (door.line for door in view.doors)
        for dx in (0, 0.5)
    )
    terrain = ((x, y) for x, y in window if view.rows[y][x] != ".")
    return {*doors, *terrain, *view.reach, *view.area, *view.trail}


def _beside(door: Door, token: Token) -> bool:
    """Tell whether a door's middle is on a token's edge, where its mat would hide the door."""
    left, top, right, bottom = door.line
    x, y = (left + right) / 2 - token.x, (top + bottom) / 2 - token.y
    return 0 <= x <= token.span and 0 <= y <= token.span


@lru_cache(maxsize=1_024)
def _label(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (2 * size, 2 * size))
    ImageDraw.Draw(mask).text((size, size), text, 255, font(size), "mm", stroke_width=size / 40)
    return mask


def _framed(canvas: Canvas, view: MapView) -> Canvas:
    """Add the names of the columns and rows. Those of whoever is up are lit."""
    window, cell, (width, height) = canvas.window, canvas.cell, canvas.image.size
    large = max(window.across, window.down) > _PHONE
    size = int(cell * (0.55 if large else 0.5))
    edge = int(size * (1.8 if window.y + window.down >= 100 else 1.5))
    far = edge if large else cell // 5
    image = Image.new("RGB", (edge + width + far, edge + height + far), NIGHT)
    image.paste(canvas.image, (edge, edge))
    up = [token for token in view.tokens if token.up and window.shows(token)]

    def write(text: str, x: int, y: int, lit: bool) -> None:
        image.paste(_LIT if lit else _LABEL, (x - size, y - size), _label(text, size))

    for beyond in range(1 + large):
        for n, x in enumerate(range(window.x, window.x + window.across)):
            at = edge + n * cell + cell // 2, edge // 2 + beyond * (edge + height)
            write(column_name(x), *at, any(token.x == x for token in up))
        for n, y in enumerate(range(window.y, window.y + window.down)):
            at = edge // 2 + beyond * (edge + width), edge + n * cell + cell // 2
            write(str(y + 1), *at, any(token.y == y for token in up))
    return Canvas(image, window, cell, edge)
