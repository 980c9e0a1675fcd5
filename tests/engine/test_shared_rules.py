"""The rulings that are the same in every game."""

from contextlib import suppress

import pytest

from bot.dice import RandomDice
from bot.engine import actions as engine_actions
from bot.engine.facts import Checked, Harmed
from bot.engine.model import Refusal
from bot.service.play import actions, checks, combat
from bot.service.prep import npcs
from tests.support import declared
from tests.support.games import Always, demo_table, duel, every_game
from tests.support.lengths import seeds

pytestmark = every_game


def kill(table, name):
    coup = "raw, coup-de-grace" if table.game.id == "blackout" else "raw"
    table.do(f'/damage target:"{name}" amount:500 modifiers:"{coup}"')
    dies = declared.has(table.game, "death")
    assert table.game.dead(table[name]) if dies else table.game.fallen(table[name])


def turns_had(table, name, rounds):
    """The rounds in which someone's turn is waited for, a round twice if they have two turns."""
    had = []
    while (turn := table.turn).round <= rounds:
        had += [turn.round] * (name in turn.up)
        table.do("/combat next")
    return had


@pytest.mark.parametrize("rounds", [1, 2])
@pytest.mark.parametrize("bearer", ["Rook", "Foe 1"])
@pytest.mark.needs("turns")
@seeds(4, 12)
def test_a_stun_of_n_rounds_costs_n_turns_whenever_it_begins(package, bearer, rounds, seed):
    table, had = duel(package, RandomDice(seed), foes=2).do("/combat start"), 0
    for _ in range(seed % 4):
        had += bearer in table.turn.up
        table.do("/combat next")
    table.do(f'/condition add target:"{bearer}" name:stunned duration:{rounds}')
    assert had + len(turns_had(table, bearer, 7)) == 7 - rounds


@pytest.mark.needs("turns")
def test_a_stun_on_one_who_has_just_acted_costs_the_next_turn(package):
    table = duel(package, Always(3)).do("/combat start")
    while "Rook" not in table.turn.up:
        table.do("/combat next")
    table.do("rook: /act action:pass").do("/condition add target:Rook name:stunned duration:1")
    assert turns_had(table, "Rook", 3) == [3]


@pytest.mark.needs("turns")
def test_a_held_place_outlasts_the_round(package):
    table = duel(package).do("/combat start").do('/combat order name:"Foe 1" position:1 hold:True')
    for number in range(2, 8):
        while table.turn.round < number:
            table.do("/combat next")
        assert "Foe 1" in table.turn.up


@pytest.mark.needs("turns")
def test_a_second_turn_comes_in_every_round_and_can_be_used_and_taken_away(package):
    table = duel(package, Always(2)).do("/combat start")
    table.do('/combat order name:"Foe 1" position:2 second:True')
    assert turns_had(table, "Foe 1", 3)[-4:] == [2, 2, 3, 3]
    attacks = 0
    while table.turn.round == 4:
        if "Foe 1" in table.turn.up:
            turn, attacks = table.turn.id, attacks + 1
            table.do('/attack actor:"Foe 1" target:Rook')
            if table.turn.id != turn:
                continue
        table.do("/combat next")
    assert attacks == 2
    table.do('/combat order name:"Foe 1" position:1 second:False')
    assert turns_had(table, "Foe 1", 7)[-2:] == [6, 7]


def test_a_forced_attack_action_or_move_costs_its_actor_nothing(package):
    start, played = demo_table(package, Always(1)).do("/map new width:9 height:9"), 0
    start.do("/combat start")
    saved = {shelf: dict(held) for shelf, held in start.world.shelves.items()}
    for actor in start.table().play.fighters():
        foe = start.table().play.foes(actor)[0].name
        tries = [(actions.attack, foe, weapon) for weapon in start.game.weapons(actor)]
        for action in start.game.actions(actor):
            if action.hostile or action.name in ("other", "assist"):
                tries.append((actions.act, action.name, None if action.targets == "none" else foe))
        for case, first, second in [*tries, (None, None, None)]:
            start.world.shelves = {shelf: dict(held) for shelf, held in saved.items()}
            with suppress(Refusal):
                if case:
                    start.run(case, first, second, "force", actor.name)
                else:
                    start.do(f'/move to:E5 actor:"{actor.name}" modifiers:force')
                after = start[actor.name]
                if declared.strikes_back(start.game):
                    after = after.but(lost=actor.lost, counts=actor.counts)
                assert after == actor, (first, second)
                played += 1
    assert played > 12


@pytest.mark.needs("death")
def test_the_dead_are_not_attacked_acted_on_or_opposed_and_make_no_check(package):
    table = duel(package, foes=2)
    kill(table, "Foe 1")
    trait = next(iter(table.game.traits(table["Rook"])))
    tries = [
        (actions.attack, {"target": "Foe 1", "actor": "Rook"}),
        (checks.make, {"trait": trait, "actor": "Foe 1"}),
        (checks.make, {"trait": trait, "actor": "Rook", "against": "Foe 1"}),
        (checks.ask, {"trait": trait, "who": "Foe 1"}),
    ]
    for block in table.game.bestiary:
        table.npc(block)
        for action in table.game.actions(table[block]):
            if action.targets != "none":
                tries.append(
                    (actions.act, {"action": action.name, "target": "Foe 1", "actor": block})
                )
    for case, options in tries:
        with pytest.raises(Refusal, match=r"already|would catch nobody"):
            table.run(case, **options)
    assert "is left out" in table.run(checks.make, trait, actor="Foe 1, Foe 2").public
    assert "Foe 1" in table.do('/attack actor:Rook target:"Foe 1" modifiers:force').public


def test_bystanders_sit_out_until_they_join(package):
    table = duel(package)
    table.npc("Clerk", "notes=Shy", team="bystander")
    assert "Looking on: Clerk." in table.do("/combat start").public
    table.npc("Cook", "notes=Late", team="Neutral")
    assert {sheet.name for sheet in table.table().play.fighters()} == {"Rook", "Wren", "Foe 1"}
    assert table.do("/combat join actor:Clerk team:Party")["Clerk"].fighting


def test_clearing_takes_only_the_fallen_and_the_foes_who_fought(package):
    table = duel(package, foes=2)
    for name, team in (("Clerk", "Bystanders"), ("Ally", "Party"), ("Martyr", "Party")):
        table.npc(name, "notes=Here", team=team)
    table.npc("Lurker", "notes=Here", hidden=True)
    table.npc("Reserve", "notes=Here")
    kill(table, "Martyr")
    table.run(combat.start, "Party, Foe 1, Foe 2, Lurker").do("/combat end")
    table.run(npcs.clear, table.outcome.id)
    assert table.public == "Foe 1, Foe 2 and Martyr leave the scene."
    assert "Still in the scene: Clerk, Ally, Lurker (hidden) and Reserve." in table.text


def test_a_player_takes_a_condition_off_an_ally_but_not_a_foe(package):
    table = duel(package).do('/condition add target:"Wren, Foe 1" name:Bleeding')
    assert not table.do("rook: /condition remove target:Wren name:Bleeding")["Wren"].conditions
    with pytest.raises(Refusal, match="not yours"):
        table.do('rook: /condition remove target:"Foe 1" name:Bleeding')


def test_healing_says_what_really_changed(package):
    table = duel(package).do("/tracker add name:Oil max:6 target:Rook")
    table.do("/tracker set name:Oil value:2 target:Rook")
    assert table.public == "Rook: Oil 2/6 (+2)"
    table.do("/heal target:Rook amount:2")
    assert "Nothing changes for Rook." in table.public
    assert "Oil 2/6" in table.public
    assert "Rook is healed for 2." in table.do("/heal target:Rook amount:5 what:Oil").public


def test_the_engine_learns_each_check_hit_and_harm(package):
    table, seen = duel(package), set()
    rook, foe, trait = (
        table["Rook"],
        table["Foe 1"],
        next(iter(table.game.traits(table["Rook"]).values())),
    )
    for _ in range(60):
        play = table.table().play
        verdict = engine_actions.check(play, rook, trait, None, {}, None)
        if declared.is_file(table.game):
            test = table.game.tests[""]
            assert {band.name: band.success for band in test.bands}[verdict.band] == bool(verdict)
        else:
            assert verdict.critical or bool(verdict) == (verdict.margin >= 0)
            assert ("success" if verdict else "failure") in verdict.band
        weapon = table.game.weapons(rook)[0]
        engine_actions.attack(play, rook, [foe], weapon, {})
        checked, *blows = play.facts
        (attacked,) = [fact for fact in blows if hasattr(fact, "hit")]
        harms = [(fact.source, fact.amount) for fact in blows if isinstance(fact, Harmed)]
        saves = [fact for fact in blows if isinstance(fact, Checked) and fact.who == foe.id]
        assert len(blows) == 1 + len(harms) + len(saves) * declared.is_file(table.game)
        taken = table.game.harm(play[foe.id])
        assert (checked.who, checked.verdict) == (rook.id, verdict)
        assert (attacked.attacker, attacked.target, attacked.weapon) == (rook.id, foe.id, weapon)
        assert sum(amount for source, amount in harms if source == rook.id) == taken
        assert attacked.hit or not taken
        seen.add(bool(taken))
    assert True in seen
