"""Walking and running. House rule: either is `move-ap`, and a runner gives up its reactions."""

from bot.sdk import Play, Values, lasting, movement, names
from bot.systems.blackout import points
from bot.systems.blackout.sheet import Combatant


def _feet(play: Play[Combatant], sheet: Combatant, running: object) -> int:
    """Give the feet that one move covers.

    Whatever slows its walk slows its run as much. Flying is at running speed.
    """
    walk, run = sheet.pace
    running = running or lasting.flies(play.game, sheet)
    paced = play.game.paced(sheet, walk)
    return (run * paced // walk if walk else max(run, paced)) if running else paced


def allowance(play: Play[Combatant], sheet: Combatant, modifiers: Values) -> int:
    moves: int = sheet.ap_left // play.rules["move-ap"]
    return sheet.feet_left + moves * _feet(play, sheet, modifiers.get("run"))


def pay(play: Play[Combatant], sheet: Combatant, distance: int, modifiers: Values) -> None:
    """Charge AP for a distance. What is left of one move can be used later in the turn."""
    feet = max(1, _feet(play, sheet, modifiers.get("run")))
    moves = max(0, -((sheet.feet_left - distance) // feet))
    left = sheet.feet_left + moves * feet - distance
    ap = moves * play.rules["move-ap"]
    sheet = points.spend_ap(play, sheet, ap, modifiers)
    play.change(sheet, moved=sheet.moved + distance, feet_left=left)
    if moves:
        running = bool(modifiers.get("run"))
        way = "flight" if lasting.flies(play.game, sheet) else "run" if running else "move"
        play.working(f"{names.counted(moves, way)}: {ap} AP.", sheet)
        _tire(play, sheet, running)


def without_a_map(
    play: Play[Combatant], sheet: Combatant, running: bool, modifiers: Values
) -> None:
    movement.walk_unmapped(play, sheet, modifiers, "/move, with modifiers:run to run")
    sheet = points.spend_ap(play, sheet, play.rules["move-ap"], modifiers)
    verb = "flies" if lasting.flies(play.game, sheet) else "runs" if running else "moves"
    play.lead(f"{sheet.name} {verb}.", sheet)
    play.working(f"Up to {_feet(play, sheet, running)} ft.", sheet)
    _tire(play, sheet, running and not modifiers.get("force"))


def _tire(play: Play[Combatant], sheet: Combatant, running: bool) -> None:
    """Take a runner's reactions. House rule: one that flies keeps them."""
    if running and play.in_fight(sheet) and not lasting.flies(play.game, sheet):
        play.change(sheet, reacted=sheet.max_reactions)
        play.note(f"{sheet.name} ran, and cannot react until their next turn.", sheet)
