"""The nineteen wound levels, and the track of boxes that leads through them."""

import re
from functools import lru_cache
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from bot.systems.d6 import codes
from bot.systems.d6.codes import Code

NAMES = (
    "Unharmed",
    "Bruised",
    "Scratched",
    "Hurt",
    "Battered",
    "Injured",
    "Wounded",
    "Lacerated",
    "Mauled",
    "Broken",
    "Crippled",
    "Crushed",
    "Severely Crippled",
    "Near Death",
    "Critical Condition",
    "Incapacitated",
    "Comatose",
    "Lifeless",
    "Expired",
)
WOUNDED, CRIPPLED, NEAR_DEATH, CRITICAL, INCAPACITATED, EXPIRED = map(
    NAMES.index,
    ("Wounded", "Crippled", "Near Death", "Critical Condition", "Incapacitated", "Expired"),
)

# House rule: the template's `(xN)` is that level's number of boxes.
Boxes = tuple[int, ...]
STANDARD: Boxes = (1,) * 9 + (2,) * 3 + (3,) * 3 + (4,) * 3 + (5,)

TRACK_FORM = "rising penalties from -0 to -6D, each with its boxes, as in -0(x2)/-1D/-2D+1(x3)/-6D"
_STEP = re.compile(r"([^(x×]+)(?:\(?[x×]([1-9]\d?)\)?)?")


@lru_cache
def penalty(level: int) -> Code:
    """Give a wound level's penalty: a pip worse than the last, with every third pip a die."""
    return -Code(*divmod(level, 3))


def label(level: int) -> str:
    return f"{NAMES[level]} ({penalty(level)})" if level else NAMES[level]


@lru_cache(maxsize=256)
def by_wounds(track: Boxes) -> tuple[int, ...]:
    """The level at each number of wounds: that of the last box filled.

    House rule: where a track stops short of Expired, one wound past its end kills.
    """
    filled = (level for level, boxes in enumerate(track) for _ in range(boxes))
    return (0, *filled, *[EXPIRED] * (not track[EXPIRED]))


def read_track(written: object) -> Boxes:
    if written == STANDARD:
        return STANDARD
    if isinstance(written, tuple) and len(written) == len(NAMES):
        written = write_track(written)
    track, last = [0] * len(NAMES), -1
    for step in re.split(r"[/,|]", "".join(str(written).lower().split()).strip("/.")):
        found = _STEP.fullmatch(step)
        code = codes.read(found[1]) if found else Code()
        level = abs(code.size)
        if not found or not last < level <= EXPIRED or penalty(level) not in (code, -code):
            raise ValueError(f"should be {TRACK_FORM}")
        track[level], last = int(found[2] or 1), level
    return tuple(track)


def write_track(track: Boxes) -> str:
    steps = (f"-{-penalty(level)}(x{boxes})" for level, boxes in enumerate(track) if boxes)
    return "/".join(steps)


Track = Annotated[Boxes, PlainValidator(read_track), PlainSerializer(write_track, return_type=str)]
