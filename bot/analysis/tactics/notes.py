"""What the bot has done with a combatant. It is on the sheet, as a turn may stop for a reaction."""

from typing import Literal

from bot.engine.play import Play
from bot.engine.sheet import Sheet

Span = Literal["turn", "fight"]


def _key(play: Play[Sheet], span: Span, what: str) -> str:
    """Name the tally for a note, which the engine clears with the round or the fight."""
    if span == "fight":
        return f"fight: bot {what}"
    return f"round: bot {what}{' again' * play.fight.slot.extra}"


def read(play: Play[Sheet], actor: Sheet, span: Span, what: str) -> int:
    """Give the number that was noted in this turn or fight; 0 if none was."""
    return actor.tally.get(_key(play, span, what), 0) if actor.tally else 0


def write(play: Play[Sheet], actor: Sheet, span: Span, what: str, number: int = 1) -> None:
    tally, key = play[actor.id].tally, _key(play, span, what)
    if tally.get(key) != number:
        play.change(actor, tally={**tally, key: number})
