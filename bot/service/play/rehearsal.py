"""Tries queued steps on a copy of the table, as if their turn had come with nothing changed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from bot.dice import DiceError, RandomDice
from bot.engine.abilities import tallies
from bot.engine.model import Refusal
from bot.engine.scene import END, Intent
from bot.service.core.table import Table
from bot.service.play import picks, queued


def _bring_turn(table: Table, who: str) -> None:
    play = table.play
    if slot := play.fight.slot_of(who):
        play.change_fight(current=slot.key)
    rested = tallies.restored(play.game.fresh(play[who]), ["round"])
    dice, play.source = play.source, RandomDice(0)
    play.game.begin_slot(play, [play.put(rested.but(done=False, moved=0))])
    play.source = dice


def doubt(table: Table, steps: Sequence[Intent], mapped: bool = True) -> str:
    """Say why one sheet's steps would be refused. It stops at the first die, to tell no secret."""

    def perform(copy: Table) -> None:
        _bring_turn(copy, steps[0].who)
        for before, step in enumerate(each for each in steps if each.kind != END):
            if before and copy.play[step.who].done:
                raise Refusal(f"Step {before} uses up the turn.")
            queued.perform(copy, step.but(rolled=""))

    return picks.reason(picks.objection(table, perform, mapped))


def leaves(table: Table, steps: Sequence[Intent]) -> Literal["up", "done", "refused"]:
    """Say how one sheet's steps leave it. The dice are nobody's, and nothing of them is shown."""
    copy, who = table.afresh(RandomDice(0)), steps[0].who
    with suppress(Refusal, DiceError):
        _bring_turn(copy, who)
        for step in steps:
            queued.perform(copy, step.but(rolled=""))
            if who not in copy.play.sheets or copy.play[who].done:
                return "done"
        return "up"
    return "refused"
