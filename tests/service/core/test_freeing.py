"""What a campaign lets go is freed at once. A pile of it would stall the collector."""

import weakref

import pytest

from bot.content import collector, games
from bot.service.play import combat
from bot.service.prep import abilities, campaigns
from tests.support.games import every_game
from tests.support.serving import caller, demo_fight, open_service


@pytest.fixture
async def service(tmp_path):
    service = await open_service(tmp_path / "bot.db")
    yield service
    await service.close()


@every_game
async def test_a_campaigns_own_game_and_its_world_need_no_collector(service, package):
    await demo_fight(service, games.shipped_game(package).id)
    await service.change(caller(), campaigns.set_rule, "full-rules", "on")
    (campaign,) = await service.store.campaigns_in(caller().guild)
    with collector.paused():
        held = []
        for name in ("Sting", "Barb"):
            await service.change(
                caller(), abilities.add, name, "on hit: stunned", "Enemies and Party"
            )
            await service.change(caller(), combat.next_turn)
            held.append(weakref.ref(service.ledger.held(campaign).game))
        assert [game() is None for game in held] == [True, False]
        held.append(weakref.ref(service.ledger.held(campaign)))
        service.ledger.forget(campaign)
        assert [each() for each in held] == [None] * 3


@every_game
async def test_nor_does_the_game_that_a_command_defines_things_in(service, package):
    def define(table):
        abilities.add(table, "Sting", "on hit: stunned", "Enemies")
        table.game.language.words()
        used.append(weakref.ref(table.game))

    await demo_fight(service, games.shipped_game(package).id)
    with collector.paused():
        used = []
        await service.change(caller(), define)
        await service.change(caller(), combat.next_turn)
        assert [game() for game in used] == [None]
