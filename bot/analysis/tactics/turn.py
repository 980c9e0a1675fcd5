"""One combatant's turn, a move at a time."""

from contextlib import suppress

from bot.analysis.tactics import abilities
from bot.dice import DiceError
from bot.engine import actions, prompts, turns
from bot.engine.map import aim, movement
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import Sheet

_MOST_MOVES = 6


def take_turn(play: Play[Sheet], actor: Sheet) -> None:
    """Play a turn until it is over or a prompt is open. The caller then calls `turns.settle`."""
    for _ in range(_MOST_MOVES):
        if prompts.waiting(play) or actor.id not in {sheet.id for sheet in turns.up(play)}:
            return
        if not _strike(play, play[actor.id]):
            break
    if not prompts.waiting(play) and not actions.obstacle(play, play[actor.id]):
        actions.act(play, play[actor.id], actions.PASS, [], {})


def _strike(play: Play[Sheet], actor: Sheet) -> bool:
    game = play.game
    if not (foes := [foe for foe in play.foes(actor) if not game.down(foe)]):
        return False
    target = min(foes, key=lambda foe: line.distance if (line := play.line(actor, foe)) else 0)
    if not aim.within(play, actor, target, game.reach(actor, game.weapons(actor)[0])):
        with suppress(Refusal), play.attempt():
            movement.move(play, actor, target, {}, part_way=True)
            game.referee.run(play)
            return True
    if abilities.use_ability(play, actor, target, {}):
        return True
    for weapon in game.weapons(actor):
        with suppress(Refusal, DiceError), play.attempt():
            actions.attack(play, actor, [target], weapon, {})
            return True
    return False
