"""What the parts of a map are drawn with. Only a worker process imports this."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.engine.map.grid import Square
from bot.pictures.framing import Window

NIGHT = "#14161b"
INK = "#1c1d22"

Point = tuple[float, float]
_Colour = str | tuple[int, ...]
Edges = tuple[bool, bool, bool, bool]  # whether a patch ends to the north, east, south and west

_SMOOTHING = 3  # a sketch is drawn this much larger, and scaled down


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(1, size))


def edges(patch: Container[Square], square: Square) -> Edges:
    x, y = square
    north, east, south, west = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
    return north not in patch, east not in patch, south not in patch, west not in patch


@dataclass(frozen=True, slots=True)
class Canvas:
    """The part of a map in a window, at `cell` pixels a square, and `margin` from the corner."""

    image: Image.Image
    window: Window
    cell: int
    margin: int = 0

    def at(self, x: float, y: float) -> tuple[int, int]:
        across, down = (x - self.window.x) * self.cell, (y - self.window.y) * self.cell
        return self.margin + round(across), self.margin + round(down)

    def stamp(self, sprite: Image.Image, x: float, y: float) -> None:
        """Lay a sprite with its middle on a point of the map."""
        left, top = self.at(x, y)
        corner = left - sprite.width // 2, top - sprite.height // 2
        self.image.paste(sprite, corner, sprite if sprite.mode == "RGBA" else None)


class Sketch:
    """A square sprite with smooth edges. Its points run from 0 to 1, with `spare` room all round.

    A colour with alpha replaces what is under it.
    """

    def __init__(self, pixels: int, fill: _Colour = "#0000", spare: float = 0) -> None:
        self.unit, self._spare = pixels * _SMOOTHING, round(pixels * spare) * _SMOOTHING
        self.image = Image.new("RGBA", (self.unit + 2 * self._spare,) * 2, fill)
        self._pen = ImageDraw.Draw(self.image)

    def at(self, *points: Point) -> list[Point]:
        return [(self._spare + x * self.unit, self._spare + y * self.unit) for x, y in points]

    def _round(self, centre: Point, across: float, down: float) -> list[Point]:
        x, y = centre
        return self.at((x - across, y - down), (x + across, y + down))

    def _width(self, width: float) -> int:
        return max(1, round(width * self.unit))

    def disc(self, centre: Point, radius: float, fill: _Colour, tall: float = 1) -> None:
        self._pen.ellipse(self._round(centre, radius, radius * tall), fill)

    def arc(self, centre: Point, radius: float, turn: Point, fill: _Colour, width: float) -> None:
        """Draw an arc. `turn` is from and to, in whole turns clockwise from the top."""
        start, end = (360 * part - 90 for part in turn)
        self._pen.arc(self._round(centre, radius, radius), start, end, fill, self._width(width))

    def box(self, start: Point, end: Point, fill: _Colour, radius: float = 0) -> None:
        self._pen.rounded_rectangle(self.at(start, end), radius * self.unit, fill)

    def shape(self, points: Sequence[Point], fill: _Colour) -> None:
        self._pen.polygon(self.at(*points), fill)

    def line(self, points: Sequence[Point], fill: _Colour, width: float) -> None:
        self._pen.line(self.at(*points), fill, self._width(width), "curve")
        for end in (points[0], points[-1]):
            self.disc(end, width / 2, fill)

    def patch(self, ends: Edges, inset: float, fill: _Colour, radius: float = 0) -> None:
        """This square's share of a patch, which stops `inset` short where it ends."""
        north, east, south, west = (inset if end else -1 for end in ends)
        self.box((west, north), (1 - east, 1 - south), fill, radius)

    def write(self, centre: Point, text: str, height: float, fill: _Colour) -> None:
        size = round(height * self.unit)
        self._pen.text(self.at(centre)[0], text, fill, font(size), "mm", stroke_width=size // 28)

    def breadth(self, text: str, height: float) -> float:
        return font(round(height * self.unit)).getlength(text) / self.unit

    def done(self) -> Image.Image:
        return self.image.reduce(_SMOOTHING)
