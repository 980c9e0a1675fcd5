"""Action points and reaction points. Outside a fight nothing costs any."""

from bot.sdk import Play, Refusal, Values, uses
from bot.systems.wasteland.sheet import Survivor


def spend(
    play: Play[Survivor], sheet: Survivor, ap: int, modifiers: Values, ends_turn: bool = False
) -> Survivor:
    sheet = play[sheet.id]
    if not play.in_fight(sheet) or (modifiers and uses.free(modifiers)):
        return sheet
    if ap > sheet.ap:
        raise Refusal(f"That costs {ap} AP, and {sheet.name} has {sheet.ap}. {uses.OR_PASS}")
    left = 0 if ends_turn else sheet.ap - ap
    return play.put(sheet.but(ap=left, done=sheet.done or not left))


def no_reaction(play: Play[Survivor], sheet: Survivor) -> str:
    """Why it cannot react now; empty if it can."""
    if hindrance := play.game.unready(sheet):
        return f"is {hindrance}"
    fighting = play.in_fight(sheet)
    if fighting and sheet.id in play.fight.slot.members:
        return "can react only on another team's turn"
    return "has no reaction left" if sheet.reacted * fighting >= sheet.reaction_points else ""


def react(play: Play[Survivor], sheet: Survivor) -> Survivor:
    return play.change(sheet, reacted=sheet.reacted + 1) if play.in_fight(sheet) else sheet
