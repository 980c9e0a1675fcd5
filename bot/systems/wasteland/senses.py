"""Darkness, and the senses and lights that undo it. All of it is a house rule."""

import re

from bot.sdk import Play, Values
from bot.systems.wasteland.sheet import Survivor

DARKNESS, MATCHLIT = "in darkness", "matchlit"

_NEEDS_NO_LIGHT = re.compile(
    r"dark ?(?:vision|sight)|night ?(?:vision|sight)|blind ?s(?:ight|ense)|thermal|infra|heat"
    r"|echo|sonar|radar|tremor|scent|smell|\bminds?\b",
    re.IGNORECASE,
)


def listed(sheet: Survivor) -> list[str]:
    return [sense.strip() for sense in re.split("[,;]", sheet.senses) if sense.strip()]


def works(sense: str) -> bool:
    return bool(_NEEDS_NO_LIGHT.search(sense))


def _lit(sheet: Survivor) -> bool:
    lamp = any(item.lights and not item.stowed for item in sheet.items)
    return lamp or sheet.glows or sheet.has(MATCHLIT)


def _finds(sheet: Survivor, distance: int) -> bool:
    """Tell whether a sense works in the dark at a distance. A number in one is its range."""
    ranges = (re.search(r"\d{1,4}", sense) for sense in listed(sheet) if works(sense))
    return any(most is None or distance <= int(most[0]) for most in ranges)


def banes(play: Play[Survivor], sheet: Survivor, modifiers: Values) -> int:
    """What darkness costs the roll that a sheet is making, if it is a shot or a PER check."""
    rolling = play.rolling
    if not (modifiers.get("dark", sheet.has(DARKNESS)) and rolling and rolling.who == sheet.id):
        return 0
    target = play.sheets.get(rolling.target)
    line = play.line(sheet, target) if target else None
    distance = modifiers.get("range", line.distance if line else 0)
    seen = _lit(sheet) or (target and _lit(target)) or _finds(sheet, distance)
    by_sight = rolling.weapon or rolling.trait == "PER"
    return int(play.rules["dark-banes"]) if by_sight and not seen else 0
