"""Draws the demo's portraits. A name always gives the same one."""

import io
import math
import random
import re
from collections.abc import Sequence

from PIL import Image

from bot.pictures.drawing import INK, Point, Sketch

Rgb = tuple[int, int, int]

_SKINS = ((244, 204, 170), (224, 172, 128), (190, 134, 92), (146, 96, 64), (104, 68, 48))
_HAIRS = ((40, 32, 34), (96, 56, 32), (186, 84, 36), (222, 184, 98), (206, 208, 214))
_CLOTHES = ((52, 108, 84), (160, 62, 54), (62, 84, 150), (176, 128, 48), (108, 70, 138))
_FRIENDLY = ((96, 168, 214), (104, 186, 178), (136, 156, 226), (132, 190, 220))
_HOSTILE = ((196, 84, 60), (204, 120, 56), (170, 72, 88))
_BEASTS = re.compile(r"hound|wolf|dog|rat\b|beast|boar|bear|cat\b|stalker", re.IGNORECASE)
_DEAD = re.compile(r"bone|skel|barrow|ghoul|wight|husk|hollow|shade", re.IGNORECASE)
_MACHINES = re.compile(r"drone|robot|turret|automaton", re.IGNORECASE)
_ARMOURED = re.compile(r"knight|warden|guard|saint", re.IGNORECASE)


def shade(colour: Rgb, by: float) -> Rgb:
    red, green, blue = (min(255, round(level * by)) for level in colour)
    return red, green, blue


def _mirrored(points: Sequence[Point]) -> list[Point]:
    return [*points, *((1 - x, y) for x, y in reversed(points))]


def png(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def portrait(name: str, foe: bool, place: int = 0) -> bytes:
    """`place` is its number in its team, so that no two of a team dress alike."""
    chance, backs = random.Random(name), _HOSTILE if foe else _FRIENDLY
    back = backs[place % len(backs)]
    sketch = Sketch(320, shade(back, 0.72))
    sketch.disc((0.5, 0.5), 0.56, shade(back, 0.86))
    sketch.disc((0.5, 0.48), 0.44, back)
    if foe and _BEASTS.search(name):
        _beast(sketch, chance)
    elif foe and _DEAD.search(name):
        _skull(sketch)
    elif foe and _MACHINES.search(name):
        _machine(sketch)
    else:
        _person(sketch, chance, foe, place, bool(_ARMOURED.search(name)))
    return png(sketch.done().crop((20, 12, 300, 292)).convert("RGB"))


def _person(sketch: Sketch, chance: random.Random, foe: bool, place: int, helm: bool) -> None:
    skin, hair = chance.choice(_SKINS), chance.choice(_HAIRS)
    cloth = shade(_CLOTHES[place % len(_CLOTHES)], 0.6 if foe else 1)
    style = ("hood", "band", "crop") if foe else ("long", "band", "crop", "hood", "bun")
    wears = "helm" if helm else style[place % len(style)]
    if wears == "hood":
        sketch.shape(_mirrored([(0.5, 0.04), (0.28, 0.17), (0.17, 0.5), (0.2, 0.85)]), cloth)
        sketch.disc((0.5, 0.5), 0.265, shade(cloth, 0.45), 1.2)
    elif wears == "long":
        sketch.box((0.21, 0.14), (0.79, 0.9), shade(hair, 0.85), 0.27)
    elif wears == "bun":
        sketch.disc((0.5, 0.14), 0.1, shade(hair, 0.85))
    sketch.disc((0.5, 1.1), 0.46, cloth, 0.68)
    sketch.shape(_mirrored([(0.35, 0.79), (0.5, 1.0)]), shade(cloth, 1.4))
    sketch.shape(_mirrored([(0.42, 0.66), (0.41, 0.81), (0.5, 0.92)]), shade(skin, 0.8))
    for x in (0.285, 0.715) if wears in ("crop", "bun", "band") else ():
        sketch.disc((x, 0.51), 0.04, shade(skin, 0.88), 1.4)
    sketch.disc((0.5, 0.48), 0.215, shade(skin, 0.9), 1.28)
    sketch.disc((0.485, 0.475), 0.198, skin, 1.34)
    _features(sketch, skin, hair, foe, bearded=wears in ("crop", "helm") and chance.random() < 0.6)
    if wears == "helm":
        dome = [(0.5 - 0.245 * math.cos(n / 10), 0.39 - 0.26 * math.sin(n / 10)) for n in range(16)]
        sketch.shape(_mirrored([(0.31, 0.4), (0.31, 0.62), (0.25, 0.56), *dome]), "#9aa3b0")
        sketch.box((0.245, 0.33), (0.755, 0.39), "#69717f", 0.02)
        sketch.box((0.478, 0.12), (0.522, 0.52), "#c8cfd9", 0.02)
    else:
        dome = [(0.5 - 0.23 * math.cos(n / 10), 0.41 - 0.24 * math.sin(n / 10)) for n in range(32)]
        fringe = [(0.715, 0.48), (0.67, 0.36), (0.58, 0.29), (0.46, 0.35), (0.33, 0.37)]
        sketch.shape([*dome, *fringe, (0.285, 0.48)], hair)
    if wears == "band":
        sketch.shape([(0.7, 0.33), (0.84, 0.42), (0.77, 0.5)], shade(cloth, 1.1))
        sketch.box((0.27, 0.295), (0.73, 0.365), shade(cloth, 1.35), 0.02)
    if foe and wears == "hood":
        sketch.shape(_mirrored([(0.5, 0.53), (0.28, 0.56), (0.33, 0.73), (0.5, 0.86)]), "#8f2420")


def _features(sketch: Sketch, skin: Rgb, hair: Rgb, foe: bool, bearded: bool) -> None:
    if bearded:
        jaw = [(0.5, 0.59), (0.39, 0.61), (0.29, 0.53), (0.33, 0.71), (0.44, 0.81)]
        sketch.shape(_mirrored(jaw), hair)
    for side in (-1, 1):
        x = 0.5 + side * 0.09
        sketch.disc((x, 0.48), 0.04, "white", 0.66)
        sketch.disc((x, 0.48), 0.023, INK)
        brow = [(x - side * 0.045, 0.42 + 0.025 * foe), (x + side * 0.05, 0.425 - 0.01 * foe)]
        sketch.line(brow, shade(hair, 0.6), 0.022)
    sketch.line([(0.51, 0.51), (0.53, 0.57), (0.49, 0.58)], shade(skin, 0.72), 0.014)
    smile = -0.008 if foe else 0.02
    mouth = [(0.44 + n * 0.02, 0.645 + smile * math.sin(n / 1.9)) for n in range(7)]
    sketch.line(mouth, "#7a2f2a", 0.018)


def _beast(sketch: Sketch, chance: random.Random) -> None:
    fur = chance.choice(((104, 106, 118), (116, 88, 64), (78, 74, 80)))
    sketch.disc((0.5, 1.02), 0.4, shade(fur, 0.65), 0.9)
    ruff = [(0.12, 0.58), (0.22, 0.6), (0.19, 0.7), (0.4, 0.84)]
    sketch.shape(_mirrored([(0.4, 0.27), (0.22, 0.08), (0.2, 0.38), *ruff]), fur)
    for side in (-1, 1):
        for points, fill in (
            ([(0.15, 0.29), (0.255, 0.17), (0.265, 0.37)], shade(fur, 0.5)),
            ([(0.06, 0.51), (0.21, 0.42), (0.18, 0.52)], (255, 214, 64)),
            ([(0.12, 0.47), (0.15, 0.46), (0.135, 0.52)], (20, 20, 24)),
        ):
            sketch.shape([(0.5 + side * x, y) for x, y in points], fill)
    muzzle = [(0.47, 0.46), (0.36, 0.7), (0.42, 0.88)]
    sketch.shape(_mirrored(muzzle), shade(fur, 1.6))
    sketch.shape(_mirrored([(0.43, 0.64), (0.48, 0.72)]), INK)
    sketch.box((0.4, 0.76), (0.6, 0.84), "#3a1214", 0.03)
    for x in (0.41, 0.55):
        sketch.shape([(x, 0.76), (x + 0.04, 0.76), (x + 0.02, 0.85)], "white")


def _machine(sketch: Sketch) -> None:
    sketch.line([(0.2, 0.3), (0.5, 0.52), (0.8, 0.3)], "#3a404c", 0.05)
    for x in (0.22, 0.78):
        sketch.disc((x, 0.27), 0.15, "#d5dae2", 0.2)
    sketch.box((0.455, 0.7), (0.545, 0.9), "#2a2e37", 0.02)
    for radius, fill in ((0.27, "#59616f"), (0.235, "#9aa3b0"), (0.13, INK), (0.08, "#ff4b3a")):
        sketch.disc((0.5, 0.53), radius, fill)
    sketch.disc((0.475, 0.505), 0.022, "white")


def _skull(sketch: Sketch) -> None:
    cowl = [(0.5, 0.04), (0.26, 0.17), (0.15, 0.52), (0.2, 0.8), (0.04, 1)]
    sketch.shape(_mirrored(cowl), "#33303f")
    sketch.disc((0.5, 0.52), 0.28, "#17151d", 1.22)
    sketch.disc((0.5, 0.46), 0.22, "#e6dfc8")
    sketch.box((0.37, 0.56), (0.63, 0.79), "#e6dfc8", 0.06)
    for x in (0.41, 0.59):
        sketch.disc((x, 0.48), 0.065, INK)
        sketch.disc((x, 0.485), 0.02, "#7cf0e0")
    sketch.shape([(0.5, 0.55), (0.465, 0.62), (0.535, 0.62)], INK)
    sketch.line([(0.39, 0.7), (0.61, 0.7)], INK, 0.012)
    for n in range(5):
        sketch.line([(0.42 + n * 0.04, 0.66), (0.42 + n * 0.04, 0.74)], INK, 0.01)
