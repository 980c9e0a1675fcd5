"""How the bot plays a turn. With no dice in a script, a turn must roll none."""

from itertools import pairwise

import pytest

from bot.analysis import fights, tactics
from bot.engine import turns
from bot.engine.map import movement
from tests.support.games import Always, demo_table, every_game
from tests.support.sitting import Sitting

HERO = "HP 20/20, Defense 10, Attack 0"


def played(table, name, dice=""):
    return table.run(lambda t: tactics.take_turn(t.play, t.play[table[name].id]), dice=dice)


def stage(places, *commands, npcs=("Thug",), heroes=("Rook",)):
    """A generic fight on a map of 14 by 7, in which the first NPC is up. All move 6 squares."""
    table = Sitting("generic")
    table.do("/campaign rule name:initiative value:{Initiative}")
    for name in heroes:
        table.character(name, HERO)
    for name in npcs:
        table.npc(name)
    table.do(f'/npc edit name:"{npcs[0]}" stats:"Initiative 9"')
    if places:
        table.do("/map new width:14 height:7")
    for name, at in (*zip(places, ("H1", "I1", "J1", "K1"), strict=False), *places.items()):
        table.do(f'/map place name:"{name}" at:{at}')
    for command in commands:
        table.do(command)
    return table.do("/combat start")


def test_it_finishes_off_the_foe_who_is_hurt():
    table = stage({}, "/damage target:Wren amount:15", heroes=("Rook", "Wren"))
    played(table, "Thug", "d20: 15, d6: 3")
    assert (table.meter("Rook", "HP"), table.meter("Wren", "HP")) == (20, 2)


def test_of_two_as_healthy_it_attacks_the_more_dangerous():
    table = stage({}, "/item add name:Sword actor:Wren", heroes=("Rook", "Wren"))
    played(table, "Thug", "d20: 15, d6: 3")
    assert (table.meter("Rook", "HP"), table.meter("Wren", "HP")) == (20, 17)


def test_it_walks_up_and_strikes():
    table = played(stage({"Thug": "A4", "Rook": "H4"}), "Thug", "d20: 15, d6: 4")
    assert (table.square("Thug"), table.meter("Rook", "HP")) == ("G4", 16)


def test_in_the_first_round_it_stops_short_of_a_brawler_and_then_goes_on():
    table = played(stage({"Thug": "A4", "Rook": "L4"}), "Thug")
    assert table.square("Thug") == "D4"  # Rook's 6 squares and reach of 1 end at E
    played(table.do("/combat next"), "Thug")
    assert table.square("Thug") == "J4"


def test_a_shooter_backs_out_of_a_brawler_s_reach():
    table = stage({"Sharpshooter": "E4", "Rook": "C4"}, npcs=("Sharpshooter",))
    played(table, "Sharpshooter", "d20: 1")
    assert table.square("Sharpshooter") == "K4"


def test_a_shooter_takes_cover_from_another():
    terrain, bow = "/map terrain area:L2 kind:cover", "/item add name:Bow actor:Rook"
    table = stage({"Sharpshooter": "K4", "Rook": "A4"}, terrain, bow, npcs=("Sharpshooter",))
    assert played(table, "Sharpshooter", "d20: 1").square("Sharpshooter") == "L2"


BURST = '/ability add name:Bomb does:"action, burst 1, range 10: 6 damage" target:Sharpshooter'


@pytest.mark.parametrize(("friend", "dice", "left"), [("A7", "", 14), ("G4", "d20: 1", 20)])
def test_an_area_is_used_unless_it_would_catch_a_friend(friend, dice, left):
    places = {"Sharpshooter": "N4", "Thug": friend, "Rook": "F4", "Wren": "F5"}
    table = stage(places, BURST, npcs=("Sharpshooter", "Thug"), heroes=("Rook", "Wren"))
    played(table, "Sharpshooter", dice)
    assert [table.meter(name, "HP") for name in ("Rook", "Wren", "Thug")] == [left, left, 8]


def test_it_steps_in_among_foes_for_an_area_round_itself():
    whirl = '/ability add name:Whirl does:"action, foes within 1: 3 damage" target:Thug'
    table = stage({"Thug": "A3", "Rook": "D3", "Wren": "F3"}, whirl, heroes=("Rook", "Wren"))
    played(table, "Thug")
    assert (table.square("Thug")[0], table.meter("Rook", "HP"), table.meter("Wren", "HP")) == (
        ("E", 17, 17)
    )


def test_it_walks_to_a_badly_hurt_friend_and_heals_them():
    commands = "/item add name:Bandage actor:Thug", "/damage target:Bruiser amount:13"
    table = stage(
        {"Thug": "A4", "Bruiser": "E4", "Rook": "N4"}, *commands, npcs=("Thug", "Bruiser")
    )
    assert played(table, "Thug", "d6: 5").meter("Bruiser", "HP") == 18 - 12 + 5


def test_one_who_is_fleeing_runs_and_does_not_attack():
    table = stage({"Thug": "E4", "Rook": "D4"}, "/condition add name:fleeing target:Thug")
    assert played(table, "Thug").square("Thug") == "K4"


def test_a_hidden_foe_is_not_attacked_though_it_is_in_reach():
    turncoat = "/npc spawn name:Bruiser team:Party hidden:true", "/map place name:Bruiser at:B4"
    table = played(stage({"Thug": "A4", "Rook": "E4"}, *turncoat), "Thug", "d20: 15, d6: 4")
    assert (table.meter("Bruiser", "HP"), table.meter("Rook", "HP")) == (18, 16)


def test_where_a_foe_stands_behind_a_wall_changes_nothing():
    wall = "/map terrain area:D1:D6 kind:wall"
    ends = {
        played(stage({"Thug": "A2", "Rook": at}, wall), "Thug").square("Thug")
        for at in ("E1", "N1")
    }
    assert len(ends) == 1
    assert ends != {"A2"}


def test_it_stops_for_a_reaction_and_then_goes_on_without_repeating_what_was_free():
    ward = '/ability add name:Ward does:"when hit, reaction: save Luck 8 to avoid" target:Rook'
    jab = '/ability add name:Jab does:"action, free, foe: attack" target:Thug'
    table = played(stage({}, ward, jab), "Thug", "d20: 15")
    assert list(table.prompts) == ["Rook"]
    played(table, "Thug")
    table.do("rook: /react choice:Ward", "d20: 20")
    played(table, "Thug", "d20: 15, d6: 2")
    assert (table.meter("Rook", "HP"), table.turn.label) == (18, "Rook")


def on_a_map(package, dice=None):
    table = demo_table(package, dice)
    return table.do("/map new width:12 height:8").do("/map terrain area:F3:F5 kind:wall")


@every_game
def test_every_turn_ends_and_every_move_is_one_that_the_rules_allow(package, monkeypatch):
    follow, moves = movement.follow, []

    def checked(play, mover, path, cost, modifiers):
        assert movement.reachable(play, mover, modifiers)[path[-1]] == cost * play.game.square
        assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
        assert path[0] == play.grid.tokens[mover.id]
        moves.append(path)
        follow(play, mover, path, cost, modifiers)

    monkeypatch.setattr(movement, "follow", checked)
    play = on_a_map(package).do("/combat start").table().play
    while play.fight.round <= 3 and len(turns.standing_teams(play)) > 1:
        for sheet in play.fighters():
            tactics.keep_moving(play, play[sheet.id])
        fights.answer_all(play)
        if actor := turns.first_up(play):
            tactics.take_turn(play, actor)
            assert play.scene.prompts or actor.id not in [sheet.id for sheet in turns.up(play)]
        fights.answer_all(play)
        turns.settle(play)
    assert moves
    assert any(map(play.game.harm, play.sheets.values()))


@every_game
@pytest.mark.some_games
def test_a_fight_on_a_map_depends_on_its_seed_alone(package):
    play = on_a_map(package).table().play
    setting = play.game, list(play.sheets.values()), {}, play.grid
    assert (
        fights.next_batch(*setting, 4, 2, 600, {})[0][1:]
        == fights.next_batch(*setting, 5, 1, 600, {})[0]
    )


@pytest.mark.parametrize(("door", "capped"), [("", False), ("state:locked", True)])
def test_a_simulation_searches_the_map_and_opens_doors_that_are_not_locked(door, capped):
    walls = "/map terrain area:G1:G7 kind:wall", "/map terrain area:G6 kind:door"
    table = stage({"Thug": "N1", "Rook": "A1"}, *walls, *[f"/map door at:G6 {door}"] * bool(door))
    play = table.table().play
    (ending,), _ = fights.next_batch(play.game, play.fighters(), {}, play.grid, 1, 1, 600, {})
    assert ending.capped == capped


def test_an_attack_is_not_wasted_on_one_whom_the_game_shuns():
    table = Sitting("cairn", Always(1)).do("/campaign rule name:highest value:on")
    for name in ("Maud", "Brannoc"):
        table.character(name, ready=name)
    table.npc("Barrow Sentry", count=2)
    table.do("/combat start").dice = Always(4)
    for name in ("Maud", "Brannoc"):
        played(table, name)
    assert all(table.game.harm(table[f"Barrow Sentry {n}"]) for n in (1, 2))


def test_it_says_that_it_holds_back():
    table = stage({"Thug": "A1", "Rook": "I1"})
    assert "Thug holds back" in played(table, "Thug").public


def test_in_d6_it_holds_for_a_foe_who_is_nearly_in_reach():
    table = Sitting("d6", Always(5))
    table.character("Rook", ready="Garrick")
    table.npc("Bandit")
    table.do("/map new width:14 height:7")
    table.do("/map place name:Rook at:A1").do("/map place name:Bandit at:H1").do("/combat start")
    play = table.table().play
    actor = play.change(turns.first_up(play), pace=0)  # it has moved all that it can
    tactics.take_turn(play, actor)
    assert play[actor.id].holding


def test_area_attacks_open_a_team_s_turn_and_the_largest_lead():
    play = demo_table("yadn").table().play
    foes = (sheet for sheet in play.sheets.values() if sheet.npc)
    order = [sheet.name for sheet in sorted(foes, key=lambda s: tactics.precedence(play, s))]
    assert order[:3] == ["Gilded Saint", "Bell Warden", "Dawn Knight 1"]
