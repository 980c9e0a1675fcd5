"""Draws the picture under the demo's map. A seed always gives the same one."""

import math
import random
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from bot.demo.art import Rgb, png, shade
from bot.engine.map.grid import COVER, DIFFICULT, HIGH, WALL

_SQUARE = 72
_URBAN = re.compile(r"drone|robot|gunman|ganger|thug", re.IGNORECASE)


class _Landscape:
    """Paints in layers, each through a mask whose edge is roughened by noise."""

    def __init__(self, rows: Sequence[str], seed: str, square: int) -> None:
        self.rows, self.chance, self.square = rows, random.Random(seed), square
        self.size = len(rows[0]) * square, len(rows) * square
        self.image = Image.new("RGB", self.size)

    def noise(self, *grains: float) -> Image.Image:
        """Clouds, with `grains` to a square at each scale. The first counts most."""
        total = Image.new("L", self.size, 128)
        for count, grain in enumerate(grains, 1):
            size = int(len(self.rows[0]) * grain) + 2, int(len(self.rows) * grain) + 2
            layer = Image.frombytes("L", size, self.chance.randbytes(size[0] * size[1]))
            total = Image.blend(total, layer.resize(self.size, Image.Resampling.BICUBIC), 1 / count)
        return total

    def mask(self, holds: Callable[[float, float], bool], grown: int = 0) -> Image.Image:
        across, down = 4 * len(self.rows[0]), 4 * len(self.rows)
        levels = bytes(255 * holds(x / 4, y / 4) for y in range(down) for x in range(across))
        soft = Image.frombytes("L", (across, down), levels).filter(ImageFilter.GaussianBlur(1.2))
        rough = Image.blend(soft.resize(self.size), self.noise(1.5, 5), 0.42)
        return rough.point(lambda level: (level - 118 + grown) * 24)

    def of(self, terrain: str, grown: int = 0) -> Image.Image:
        return self.mask(lambda x, y: self.rows[int(y)][int(x)] == terrain, grown)

    def paint(self, mask: Image.Image | None, dark: str, light: str, *grains: float) -> None:
        self.image.paste(ImageOps.colorize(self.noise(*grains), dark, light), mask=mask)

    def shadow(self, mask: Image.Image) -> None:
        cast = mask.transform(self.size, Image.Transform.AFFINE, (1, 0, -6, 0, 1, -10))
        cast = ImageChops.lighter(cast, mask).filter(ImageFilter.BoxBlur(5))
        self.image.paste("#10160c", mask=cast.point(lambda level: level * 0.6))

    def boulder(self, x: float, y: float, radius: float, stone: Rgb) -> None:
        pen, turn = ImageDraw.Draw(self.image, "RGBA"), self.chance.random() * math.tau
        reach = [radius * self.chance.uniform(0.82, 1.08) for _ in range(7)]
        for shift, scale, fill in (
            (0.24, 1, (12, 18, 8, 100)),
            (0, 1.04, shade(stone, 0.4)),
            (0, 0.96, shade(stone, 0.8)),
            (-0.16, 0.68, stone),
            (-0.28, 0.34, shade(stone, 1.14)),
        ):
            corners = [
                (
                    (x + shift * radius + far * scale * math.cos(turn + n * 0.9)) * self.square,
                    (y + shift * radius + far * scale * math.sin(turn + n * 0.9)) * self.square,
                )
                for n, far in enumerate(reach)
            ]
            pen.polygon(corners, fill)

    def slab(self, x: float, y: float, side: float, colour: Rgb, lift: float = 0) -> None:
        """A square with a lit edge, which casts a shadow if it is lifted."""
        pen, size = ImageDraw.Draw(self.image, "RGBA"), side * self.square
        left, top, cast = x * self.square, y * self.square, lift * self.square
        right, foot = left + size, top + size
        if lift:
            pen.rectangle((left + cast, top + cast, right + cast, foot + cast), (8, 10, 16, 110))
        pen.rectangle((left, top, right, foot), colour, shade(colour, 0.6), 2)
        pen.line((left + 3, foot - 3, left + 3, top + 3, right - 3, top + 3), shade(colour, 1.2), 2)

    def crate(self, x: int, y: int) -> None:
        colour = self.chance.choice(((176, 112, 48), (70, 126, 132), (156, 70, 54)))
        self.slab(x + 0.1, y + 0.1, 0.76, colour, 0.1)
        self.slab(x + 0.22, y + 0.22, 0.52, shade(colour, 0.8))
        for start, end in ((0.24, 0.72), (0.72, 0.24)):
            brace = [n * self.square for n in (x + start, y + 0.24, x + end, y + 0.72)]
            ImageDraw.Draw(self.image).line(brace, shade(colour, 1.15), 5)

    def bricks(self, x: int, y: int) -> None:
        self.slab(x, y, 1, (44, 36, 36), 0.2)
        pen = ImageDraw.Draw(self.image)
        for course in range(4):
            for start, end in pairwise((0, 0.25, 0.75, 1) if course % 2 else (0, 0.5, 1)):
                brick = (
                    x + start + 0.02,
                    y + course / 4 + 0.02,
                    x + end - 0.02,
                    y + course / 4 + 0.23,
                )
                colour = shade((118, 66, 54), self.chance.uniform(0.8, 1.15))
                pen.rectangle([n * self.square for n in brick], colour)

    def platform(self, x: int, y: int) -> None:
        self.slab(x, y, 1, (178, 150, 104), 0.14)
        for plank in (0.25, 0.5, 0.75):
            seam = [n * self.square for n in (x, y + plank, x + 1, y + plank)]
            ImageDraw.Draw(self.image).line(seam, (112, 88, 56), 2)

    def tufts(self, count: int, colours: Sequence[str]) -> None:
        pen, chance = ImageDraw.Draw(self.image, "RGBA"), self.chance
        for _ in range(count):
            x, y = (chance.randrange(side) for side in self.size)
            colour, tall = chance.choice(colours), self.square * chance.uniform(0.06, 0.13)
            for lean in (-0.6, 0, 0.6):
                pen.line((x, y, x + lean * tall, y - tall), colour, 2)


def landscape(rows: Sequence[str], seed: str, square: int = _SQUARE) -> bytes:
    """A road through open country, with ruins, pools, boulders and knolls as `rows` have them."""
    land = _Landscape(rows, seed, square)
    chance, across, down = land.chance, len(rows[0]), len(rows)
    arid = chance.random() < 0.5
    low, high = ("#8a7347", "#d2b980") if arid else ("#35592c", "#86a650")
    land.paint(None, low, high, 0.5, 2, 12)
    land.tufts(
        across * down * 3, ("#5c5a2c90", "#e6d6a070") if arid else ("#24421f90", "#b4cf7080")
    )
    road = land.mask(lambda x, y: abs(y - down / 2 - math.sin(x / 2.2) * 0.8) < 0.9)
    dust = ("#6c6152", "#a2957e") if arid else ("#7d6540", "#c4a878")
    land.paint(road.filter(ImageFilter.BoxBlur(3)), *dust, 1, 4, 20)
    land.paint(land.of(DIFFICULT, 28), "#4c432b", "#7d6f48", 2, 10)
    land.paint(land.of(DIFFICULT), "#25565f", "#5fa5a3", 1, 5)
    land.shadow(knoll := land.of(HIGH, 18))
    land.paint(knoll, "#54493c", "#a0917a", 4, 12)
    crown = ("#b79c62", "#ecd7a0") if arid else ("#6f9446", "#b5c972")
    land.paint(land.of(HIGH, -24), *crown, 1, 9)
    for _ in range(across * down // 4):
        spot = chance.uniform(0, across), chance.uniform(0, down)
        land.boulder(*spot, chance.uniform(0.03, 0.07), (168, 162, 148))
    for y, row in enumerate(rows):
        for x, terrain in enumerate(row):
            if terrain == COVER:
                land.boulder(x + 0.47, y + 0.47, 0.42, (158, 156, 150))
                land.boulder(x + 0.8, y + 0.78, 0.16, (150, 146, 138))
            for n in range(9 * (terrain == WALL)):
                stone = shade((164, 160, 164), chance.uniform(0.8, 1.1))
                land.boulder(x + 0.18 + n % 3 * 0.32, y + 0.18 + n // 3 * 0.32, 0.22, stone)
    return png(land.image)


def _yard(rows: Sequence[str], seed: str, square: int = _SQUARE) -> bytes:
    """A paved place, with walls, spills, crates and platforms as `rows` have them."""
    land = _Landscape(rows, seed, square)
    chance = land.chance
    squares = [(x, y, terrain) for y, row in enumerate(rows) for x, terrain in enumerate(row)]
    for x, y, _ in squares:
        land.slab(x, y, 1, shade((104, 112, 124), chance.uniform(0.9, 1.08)))
    land.image.paste("#20242c", mask=land.noise(0.6, 3, 14).point(lambda level: level - 96))
    lane, pen = len(rows) * square // 2, ImageDraw.Draw(land.image, "RGBA")
    for left in range(square // 4, land.size[0], square):
        pen.line((left, lane, left + square // 2, lane), "#e8c040a0", 6)
    land.paint(land.of(DIFFICULT), "#16302f", "#3f7f78", 1, 5)
    for x, y, terrain in squares:
        if terrain == HIGH:
            land.platform(x, y)
        elif terrain == WALL:
            land.bricks(x, y)
        elif terrain == COVER:
            land.crate(x, y)
    return png(land.image)


def ground(rows: Sequence[str], seed: str, foes: Iterable[str]) -> bytes:
    """The kind of place where such foes are met."""
    return (_yard if any(map(_URBAN.search, foes)) else landscape)(rows, seed)
