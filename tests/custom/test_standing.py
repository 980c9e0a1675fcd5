"""Versions of a sheet share the numbers that harm and conditions cannot change, and no others."""

from bot.engine.sheet import Condition
from tests.support.sitting import game_of


def test_a_number_that_rests_on_a_meter_or_a_condition_follows_it():
    game = game_of("d20")
    sheet = game.load({"name": "Rook", "HP": 10, "DEX": 14}, False)
    hurt = sheet.but(lost={"HP": 4})
    dashing = hurt.but(conditions=(Condition(name="dashing"),))
    versions = [game.standing(each) for each in (sheet, hurt, dashing)]
    game.standings.clear()
    game.latest_standings.clear()
    assert [each.number("hp") for each in versions] == [10, 6, 6]
    assert [each.number("ac") for each in versions] == [12, 12, 12]
    assert [each.work(game.definition.map.speed) for each in versions] == [30, 30, 60]
