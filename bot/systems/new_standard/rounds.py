"""Turn order, what each round does to the fallen, and moving. All but the drain is house rule."""

from collections.abc import Sequence

from bot.sdk import Play, Values
from bot.systems.new_standard import effort, recovery
from bot.systems.new_standard.sheet import Hero


def initiative(play: Play[Hero], members: Sequence[Hero], modifiers: Values) -> tuple[int, ...]:
    """Highest Reactions first, then DX, then characters before NPCs."""
    (sheet,) = members
    return sheet.quickness, sheet.dexterity, int(not sheet.npc)


def new_round(play: Play[Hero]) -> None:
    for sheet in play.fighters():
        if sheet.dead and sheet.rounds_dead < recovery.saving_ends(play.rules):
            play.change(sheet, rounds_dead=sheet.rounds_dead + 1)


def begin_slot(play: Play[Hero], members: Sequence[Hero]) -> None:
    for sheet in members:
        if sheet.dying:
            with play.concerning(sheet):
                effort.drain(play, sheet, "is dying")
        elif _stays_down(play, sheet) and _someone_will_act(play):
            play.change(sheet, done=True)
        elif not recovery.helpless(sheet) and (blocked := play.game.blocked(sheet, "acting")):
            play.note(f"{sheet.name} is {blocked}, and loses this turn.", sheet)


def end_slot(play: Play[Hero], members: Sequence[Hero]) -> None:
    for sheet in members:
        if sheet.parries:
            play.change(sheet, parries=0)


def _stays_down(play: Play[Hero], sheet: Hero) -> bool:
    return sheet.npc and sheet.owner is None and sheet.down and bool(play.rules["npcs-stay-down"])


def _someone_will_act(play: Play[Hero]) -> bool:
    """Tell whether anyone's turn will be waited for.

    Were every turn passed over, rounds would go by unasked while the Dying bled.
    """
    return any(
        not (sheet.hidden or play.game.hindrance(sheet) or _stays_down(play, sheet))
        for sheet in play.fighters()
    )


def allowance(play: Play[Hero], sheet: Hero, modifiers: Values) -> int:
    most: int = play.rules["run"] * play.game.paced(sheet, sheet.pace)
    return max(0, most - sheet.moved)


def pay_for_move(play: Play[Hero], sheet: Hero, distance: int, modifiers: Values) -> None:
    """Count a move. Going past Movement, or anywhere at 0 Vitality, is the turn's action."""
    sheet = play.change(sheet, moved=sheet.moved + distance)
    if (sheet.moved > play.game.paced(sheet, sheet.pace) or sheet.down) and not sheet.done:
        play.note(f"That takes {sheet.name}'s action.", sheet)
        effort.take_action(play, sheet)
