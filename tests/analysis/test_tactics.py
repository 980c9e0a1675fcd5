"""Simulated fights and the odds of an attack use abilities."""

import pytest

from bot.analysis import fights, trials
from bot.dice import RandomDice
from tests.support.games import demo_table, every_game
from tests.support.sitting import CHANNEL, Sitting


def endings(table, runs=12):
    sheets = list(table.world.sheets(CHANNEL).values())
    return sheets, fights.batch(table.world.game, sheets, {}, 1, runs, 600)


@every_game
@pytest.mark.some_games
def test_a_deadly_ability_decides_the_fight_and_an_idle_one_is_named(package):
    table = demo_table(package)
    table.do('/ability add name:Doom does:"action, foes: 500 raw damage" target:Enemies')
    table.do('/ability add name:Nap does:"on rest: heal 1" target:Enemies')
    sheets, ended = endings(table)
    assert not any(ending.won for ending in ended)
    idle = " ".join(fights.unused(table.game, sheets, ended))
    kinds = len({sheet.stem for sheet in sheets if sheet.npc})
    assert idle.count("'s Nap") == kinds
    assert idle.count("'s Doom") < kinds


def duel(does):
    table = Sitting("wasteland", RandomDice(1))
    table.character("Rook", "health=40, defend=never")
    table.npc("Dog", "health=12, defend=never, action.Bite=1d4 piercing")
    return table.do(f'/ability add name:Trick does:"{does}" target:Dog')


def test_an_ability_weaker_than_the_weapon_is_left_alone():
    table = duel("action: 1 damage")
    assert fights.unused(table.game, *endings(table)) == ["Dog's Trick"]


def test_the_badly_hurt_are_healed():
    table = duel("action, 1/day, self: heal 6").do("/damage target:Dog amount:7")
    assert fights.unused(table.game, *endings(table)) == []


def sampled(table, weapon):
    play = table.table().play
    snapshot = trials.Snapshot(play.game, play.sheets, play.scene, None, play.rules, CHANNEL)
    return trials.attack(snapshot, table["Dog"].id, table["Rook"].id, weapon, {}, 1, 0)


def test_the_odds_of_an_attack_count_what_it_sets_off():
    found = sampled(duel("on hit: 10 raw damage; prone"), "Bite")
    assert set(found.harms) == {11, 12, 13, 14}
    assert found.conditions == {"prone": found.runs}


def test_an_ability_has_odds_of_its_own():
    found = sampled(duel("action: 7 raw damage"), "Trick")
    assert (found.hits, found.harms) == (found.runs, {7: found.runs})
