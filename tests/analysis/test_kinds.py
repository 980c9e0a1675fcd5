"""A simulation looks only for the kinds of ability that are borne, and misses nothing by it."""

import random

import pytest

from bot.analysis import fights
from bot.content import games
from bot.dice import RandomDice
from bot.engine import roster, turns
from bot.engine.abilities.bearing import EVERY_KIND
from bot.engine.abilities.clause_grammar import _TRIGGERS
from bot.engine.abilities.sentences import ALWAYS
from bot.engine.play import Play
from bot.engine.sheet import ENEMIES
from tests.support.lengths import seeds


def test_a_command_looks_for_every_trigger():
    assert set(_TRIGGERS) - EVERY_KIND <= {ALWAYS}


@pytest.mark.parametrize("game", games.shipped().values(), ids=lambda game: game.id)
@seeds(2, 6)
def test_a_simulated_fight_goes_as_if_it_looked_for_every_kind(game, seed):
    rules, lineup = game.full_rules if seed % 2 else {}, Play(game, RandomDice(seed))
    for name in game.demo_party:
        lineup.put(game.ready[name].but(id=lineup.new_id()))
    for block in random.Random(seed).choices(list(game.bestiary.values()), k=3):
        roster.spawn(lineup, block, 1, ENEMIES)
    sheets = fights.lined_up(list(lineup.sheets.values()))
    ours, theirs = RandomDice(seed), RandomDice(seed)
    ending = fights.fight(game, sheets, rules, ours)

    play = Play(game, theirs, sheets, house_rules=rules)
    play.narrating = False
    turns.start(play, list(sheets.values()), {})
    rounds = fights.play_out(play, sheets, fights.MAX_ROUNDS)
    fallen = {key for key, sheet in play.sheets.items() if play.game.fallen(sheet)}
    assert (ending.rounds, ending.fallen, ending.used) == (rounds, fallen, play.used)
    assert ours.roll(10**6) == theirs.roll(10**6)
