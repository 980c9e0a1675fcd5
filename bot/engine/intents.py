"""What was queued for a later turn: which of it still waits, and which is due."""

from collections.abc import Iterable

from bot.engine.play import Play, S
from bot.engine.scene import Fight, Intent


def waiting(play: Play[S]) -> list[Intent]:
    """List in order the intents of those who are in this fight."""
    sheets = play.sheets
    return [i for i in play.scene.intents if i.who in sheets and play.in_fight(sheets[i.who])]


def due(play: Play[S], up: Iterable[S]) -> list[Intent]:
    """List in order what those who are `up` have queued for this turn."""
    if not (play.scene.intents and (fight := play.scene.fight)):
        return []
    ids = {sheet.id for sheet in up}
    return [each for each in play.scene.intents if each.who in ids and _has_come(fight, each)]


def _has_come(fight: Fight, intent: Intent) -> bool:
    if fight.round == intent.round:
        return fight.current not in intent.had
    return fight.round > intent.round


def had(fight: Fight, who: str) -> tuple[str, ...]:
    """List someone's slots that have begun in this round."""
    begun = {*fight.past, fight.current}
    return tuple(slot.key for slot in fight.slots if slot.key in begun and who in slot.members)


def drop(play: Play[S], gone: Iterable[Intent]) -> None:
    if ids := {intent.id for intent in gone}:
        play.scene = play.scene.but(intents=tuple(i for i in play.scene.intents if i.id not in ids))
