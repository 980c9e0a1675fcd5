"""Strides on land, and swimming, flying, digging and climbing."""

import re
from math import lcm

from bot.sdk import Play, Refusal, System, Values, flag, names
from bot.systems.wasteland import limits, points
from bot.systems.wasteland.sheet import Survivor

# House rule: what each special speed takes no notice of on a map.
_PASSES = {
    "swim": ("difficult",),
    "fly": ("difficult", "foes"),
    "climb": ("difficult", "wall"),
    "dig": ("difficult", "wall", "foes"),
}
MODIFIERS = (
    flag("swim", "At a swim speed, through difficult ground; with none, at half Speed"),
    flag("fly", "At a fly speed, over difficult ground and foes"),
    flag("climb", "At a climb speed, over difficult ground and walls; with none, at half Speed"),
    flag("dig", "At a dig speed, under everything", "burrow"),
)
_FINEST = 10_000
_SPECIAL = re.compile(
    r"\b(swim|fly|climb|dig|burrow)(?:s|ing|ming|ging)?(?: speed)?\W*(\d{1,4})"
    r"(?:\s*(?:metres?|meters?|m)\b)?",
    re.IGNORECASE,
)


def special_speeds(sheet: Survivor) -> dict[str, int]:
    found = _SPECIAL.findall(sheet.special_speeds)
    return {way.lower().replace("burrow", "dig"): int(metres) for way, metres in found}


def unread(sheet: Survivor) -> bool:
    """Whether its special speeds say anything more than `special_speeds` finds."""
    return bool(re.search(r"\w", _SPECIAL.sub("", sheet.special_speeds).replace("and", "")))


def way(sheet: Survivor, modifiers: Values) -> str:
    """How it moves; empty for on foot. One that is no slower in the air flies unless told."""
    chosen, speeds = [key for key in _PASSES if modifiers.get(key)], special_speeds(sheet)
    if len(chosen) > 1:
        raise Refusal(f"A move is made in one way. Choose {names.either(chosen)}.")
    if not chosen:
        return "fly" * (modifiers.get("fly", True) and speeds.get("fly", -1) >= sheet.stride)
    if chosen[0] in ("fly", "dig") and chosen[0] not in speeds and not modifiers.get("force"):
        cure = f'A GM can give it stats:"special-speeds={chosen[0]} 5".'
        raise Refusal(f"{sheet.name} cannot {chosen[0]}. {cure}")
    return chosen[0]


def passes(sheet: Survivor, modifiers: Values) -> tuple[str, ...]:
    how = way(sheet, modifiers)
    return _PASSES[how] if how and (how in special_speeds(sheet) or modifiers.get("force")) else ()


def stride(game: System[Survivor], sheet: Survivor, how: str = "") -> int:
    """Metres for 1 AP. House rule: anyone can swim or climb at half Speed."""
    land = limits.speed(sheet, game.rules)
    return game.paced(sheet, special_speeds(sheet).get(how, land // 2) if how else land)


def _parts(game: System[Survivor], sheet: Survivor) -> int:
    """How many parts of a stride `moved` counts in: metres, for one that only walks."""
    paces = (stride(game, sheet, how) for how in ("", *special_speeds(sheet)))
    return min(lcm(*filter(None, paces)), _FINEST)


def allowance(play: Play[Survivor], sheet: Survivor, modifiers: Values) -> int:
    parts = _parts(play.game, sheet)
    left = sheet.ap * parts + -sheet.moved % parts
    return left * stride(play.game, sheet, way(sheet, modifiers)) // parts


def pay(play: Play[Survivor], sheet: Survivor, distance: int, modifiers: Values) -> None:
    """Charge strides for a distance.

    House rule: what is left of a stride can be used later in the turn, at any of its speeds.
    """
    parts = _parts(play.game, sheet)
    pace = max(1, stride(play.game, sheet, way(sheet, modifiers)))
    total = sheet.moved - (-distance * parts // pace)
    strides = -(-total // parts) + -sheet.moved // parts
    play.change(points.spend(play, sheet, strides, modifiers), moved=total)
    if strides:
        play.working(f"{names.counted(strides, 'stride')}, for {strides} AP.", sheet)
