"""Drops, with each command, what was queued for a turn or a fight that has gone by."""

from bot.engine import intents, turns
from bot.engine.events import Note
from bot.engine.scene import END
from bot.service.core.table import Table


def settle(table: Table) -> None:
    play, was = table.play, table.world.scene(table.caller.channel)
    if not was.intents or not (play.touched or play.scene is not was):
        return
    before = table.afresh().play
    live = set(intents.waiting(before)) & set(intents.waiting(play))
    intents.drop(play, set(was.intents) - live)
    if not (was.fight and (fight := play.scene.fight)):
        return
    missed = [
        intent
        for intent in intents.due(before, turns.up(before))
        if intent in play.scene.intents and (fight.turn != was.fight.turn or play[intent.who].done)
    ]
    intents.drop(play, missed)
    for who in dict.fromkeys(intent.who for intent in missed if intent.kind != END):
        text = f"{play[who].name}'s turn is over, so what was still queued for it is dropped."
        play.events.append(Note(text, True, who))
