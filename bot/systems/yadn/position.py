"""Reach, range, cover and movement. The source has no map, so all of this is a house rule."""

from bot.sdk import Part, Play, Values, uses
from bot.sdk import aim as aiming
from bot.systems.yadn import settings
from bot.systems.yadn.sheet import Creature, Power

SQUARE = 2  # metres
UNCANNY_RANGE = settings.UNCANNY_RANGE


def range_of(weapon: Power, uncanny: int = UNCANNY_RANGE) -> int:
    """The metres that it carries with no penalty; 0 for hand to hand."""
    if weapon.range is not None:
        return weapon.range
    return 0 if weapon.attacks_with == "malice" else uncanny


def reach_of(weapon: Power, uncanny: int = UNCANNY_RANGE) -> aiming.Reach:
    near = range_of(weapon, uncanny)
    return aiming.Reach(max(2 * near, SQUARE), ranged=True) if near else aiming.MELEE


def ground(play: Play[Creature]) -> aiming.Ground:
    return aiming.Ground(-play.rules["cover-dice"], play.rules["elevation-dice"], "D", True)


def aim(
    play: Play[Creature],
    actor: Creature,
    target: Creature,
    name: str,
    weapon: Power,
    modifiers: Values,
) -> list[Part]:
    """The dice that distance and ground add to an attack."""
    if not (play.grid or modifiers):
        return []
    uncanny = play.rules["uncanny-range"]
    near, reach = range_of(weapon, uncanny), reach_of(weapon, uncanny)
    shot = aiming.take(play, actor, target, name, modifiers, reach, ground(play))
    far = near > 0 and shot.distance > max(near, SQUARE)
    return [*[Part("long range", -play.rules["long-range-dice"], "D")] * far, *shot.parts]


def allowance(play: Play[Creature], sheet: Creature, modifiers: Values) -> int:
    times: int = play.rules["run-speed"] if modifiers.get("run") else 1
    return max(0, play.game.paced(sheet, sheet.speed) * times - sheet.moved)


def pay_for_move(play: Play[Creature], sheet: Creature, distance: int, modifiers: Values) -> None:
    """Count a move. Its speed is free, before its action, and running past that is the action."""
    sheet = play.change(sheet, moved=sheet.moved + distance)
    if modifiers.get("run") and sheet.moved > play.game.paced(sheet, sheet.speed):
        uses.end_turn(play, sheet, modifiers)
        play.note(f"Running is {sheet.name}'s action.", sheet)
