"""What every game must do, whatever its rules. The starter game does it too."""

import re

import pytest

from bot import dice
from bot.analysis import fights
from bot.dice import RandomDice
from bot.engine import actions as engine_actions
from bot.engine.events import Rolled
from bot.engine.model import Refusal
from bot.service.play import actions, checks, combat, harm, menus, trackers
from bot.service.prep import characters
from tests.support.games import Always, demo_table, with_the_starter
from tests.support.sitting import CHANNEL, Sitting, game_of

pytestmark = with_the_starter


def every_sheet(game):
    return [*game.ready.values(), *game.bestiary.values()]


def test_every_house_rule_is_explained_and_its_default_can_be_typed(package):
    game = game_of(package)
    switches = {rule.switch for topic in game.book.rules.values() for rule in topic} - {""}
    assert switches == {rule.key for rule in game.house_rules}
    for rule in game.house_rules:
        assert rule.read(rule.kind.write(rule.default)) == rule.default


def test_every_sheet_is_whole_and_unharmed(package):
    game = game_of(package)
    for sheet in every_sheet(game):
        assert game.describe(sheet)
        assert game.meters(sheet)
        assert game.weapons(sheet)
        assert not game.fallen(sheet)
        assert not re.search(r"\d", game.state(sheet))
        assert game.sheet_type.model_validate_json(sheet.model_dump_json()) == sheet


def test_every_trait_can_be_rolled_and_has_odds(package):
    table = demo_table(package)
    for sheet in table.world.sheets(CHANNEL).values():
        for trait in set(table.game.traits(sheet).values()):
            dice.parse(table.game.variable(sheet, trait))
    sheet = table[next(iter(table.game.ready))]
    for trait in list(dict.fromkeys(table.game.traits(sheet).values()))[:8]:
        odds = table.game.odds(table.table().play, sheet, trait, None, {}, None)
        assert sum(odds.totals.values()) == pytest.approx(1, abs=1e-4)
        assert table.run(checks.make, trait, actor=sheet.name).public


@pytest.mark.parametrize("npc", [False, True])
def test_the_prefilled_form_makes_a_sheet(package, npc):
    game = game_of(package)
    sheet = game.create("Rook", npc, game.stat_options.read(game.starter_stats(npc)))
    assert (sheet.name, sheet.npc, game.fallen(sheet)) == ("Rook", npc, False)


@pytest.mark.parametrize("source", [Always(1), Always(6), Always(100), RandomDice(3)])
def test_any_dice_make_a_random_character(package, source):
    table = Sitting(package, source).run(characters.create, "Rook", "random")
    assert not table.game.fallen(table["Rook"])


@pytest.mark.needs("fixed stats")
def test_an_unknown_stat_is_refused(package):
    with pytest.raises(Refusal, match="no stat called"):
        Sitting(package).character("Rook", "zzyzx=3")


def test_every_offered_modifier_reads(package):
    table = demo_table(package).run(combat.start)
    play = table.table().play
    for sheet in play.sheets.values():
        for text in table.game.quick_modifiers(play, sheet):
            assert table.game.roll_options(sheet).read(text)


def test_every_stat_block_attacks_and_acts_or_is_refused(package):
    game = game_of(package)
    hero, played = next(iter(game.ready)), 0
    for name, block in game.bestiary.items():
        table = Sitting(package, RandomDice(2))
        table.character(hero, "defend=auto", hero)
        table.npc(name)
        table.run(combat.start)
        saved = {shelf: dict(held) for shelf, held in table.world.shelves.items()}
        tries = [(actions.attack, hero, weapon) for weapon in game.weapons(block)]
        for action in engine_actions.actions(table.table().play, table[name]).values():
            tries.append((actions.act, action.name, None if action.targets == "none" else hero))
        for case, first, second in tries:
            table.world.shelves = {shelf: dict(held) for shelf, held in saved.items()}
            try:
                table.run(case, first, second, "force", name)
            except Refusal:
                continue
            played += 1
            assert table.public
    assert played >= 2 * len(game.bestiary)


def test_enough_damage_fells_an_npc_and_players_get_none_of_its_numbers(package):
    table = demo_table(package)
    npc = next(sheet for sheet in table.world.sheets(CHANNEL).values() if sheet.npc)
    for _ in range(30):
        if not table.game.fallen(table[npc.name]):
            table.run(harm.damage, npc.name, "50", None, "raw")
            for meter in table.game.meters(table[npc.name]):
                assert meter.reading not in table.public
    assert table.game.fallen(table[npc.name])
    assert table.game.harm(table[npc.name]) > table.game.harm(npc)
    assert not re.search(r"\d/\d", table.sheet(npc.name, user="ana").split("Inventory")[0])


def test_the_health_meter_can_be_set_to_what_it_is_and_to_zero(package):
    table = demo_table(package)
    name = next(iter(table.game.ready))
    meter = table.game.meters(table[name])[0]
    for value in (meter.value, 0):
        table.run(trackers.set_value, meter.name, str(value), name)
        assert table.meter(name, meter.name) == value


def test_every_rest_works_on_the_party(package):
    table = demo_table(package)
    for kind in table.game.rests:
        assert kind in table.run(harm.rest, kind).public


@pytest.mark.parametrize(
    "face", [1, 100, *(pytest.param(n, marks=pytest.mark.long) for n in (3, 6))]
)
def test_a_fight_on_stuck_dice_ends(package, face):
    table = demo_table(package)
    sheets = fights.lined_up(list(table.world.sheets(CHANNEL).values()))
    assert fights.fight(table.game, sheets, {}, Always(face)).rounds <= fights.MAX_ROUNDS


def test_a_fight_is_played_to_its_end_from_the_menus_and_every_die_is_reported(package):
    class Counting(RandomDice):
        drawn = 0

        def roll(self, sides):
            self.drawn += 1
            return super().roll(sides)

    source = Counting(5)
    table = demo_table(package, source).run(combat.start)
    for _ in range(1500):
        if table.turn.decided:
            break
        view, source.drawn = table.table(), 0
        if prompt := next(iter(view.play.scene.prompts), None):
            table.run(actions.answer, prompt.id, table.game.choices(view.play, prompt)[0])
        elif not table.turn.up:
            table.run(combat.next_turn)
        else:
            offers = menus.show(view, menus.Picks(menus.ATTACK, table.turn.id)).offers
            aim = next((offer for offer in offers if offer.name == "pick-target"), None)
            if aim:  # whatever a menu offers is accepted
                table.run(menus.finish, menus.Picks(*aim.arguments), aim.choices[0].value)
            else:
                table.run(actions.act, "pass", actor=table.turn.up[0])
        rolls = [event for event in table.events if isinstance(event, Rolled)]
        assert sum(len(roll.faces) for roll in rolls) >= source.drawn
    assert table.turn.decided
    assert "The fight ends" in table.run(combat.end).public
    assert not any(sheet.fighting for sheet in table.world.sheets(CHANNEL).values())


def test_a_typed_range_does_not_take_an_attack_through_a_wall(package):
    table = demo_table(package)
    table.do("/map new width:21 height:9").do("/map terrain kind:wall area:K1:K9")
    foe = next(sheet for sheet in table.world.sheets(CHANNEL).values() if sheet.npc)
    for name in table.game.demo_party:
        for weapon in table.game.weapons(table[name]):
            with pytest.raises(Refusal, match=r"A wall is between|out of .* reach"):
                table.run(actions.attack, foe.name, weapon, "range=1", name)


def test_a_melee_attack_does_not_cross_the_map(package):
    table = demo_table(package).do("/map new width:40 height:9")
    hero = next(iter(table.game.ready))
    foe, refused = table.table().play.foes(table[hero])[0].name, []
    for weapon in table.game.weapons(table[hero]):
        try:
            table.run(actions.attack, foe, weapon, None, hero)
        except Refusal as refusal:
            refused.append(str(refusal))
    assert any(f"out of {hero}'s reach" in text for text in refused)
