"""A save after a fight says who is hurt, offers them fresh, and spares the good copy."""

import json

import pytest

from bot.content import games
from tests.support import stored

SAVES = {"encounter": "/encounter save name:Gate", "bestiary": "/npc save name:Foe as:Gate"}
each_save = pytest.mark.parametrize("shelf", SAVES)
KILL = "gm: /combat start\ngm: /damage target:Foe amount:500\ngm: /combat end\n"


def opening(game, block):
    return f"""
        gm: /campaign start system:{game.id}
        ana: /character create ready:"{next(iter(game.ready))}"
        gm: /npc spawn name:"{block}" stats:name=Foe
        dice: always 3
    """


async def saved(chat, shelf):
    return json.loads((await stored.rows(chat, shelf))["gate"])


async def harm(chat, shelf):
    kept = await saved(chat, shelf)
    return kept.get("npcs", [kept])[0].get("damage", 0)


@each_save
@pytest.mark.parametrize("game", games.shipped().values(), ids=games.shipped())
@pytest.mark.some_games
async def test_the_good_copy_stays_until_the_gm_chooses(chat, game, shelf):
    await chat.ok(f"{opening(game, next(iter(game.bestiary)))}gm: {SAVES[shelf]}")
    good = await saved(chat, shelf)
    said = await chat.ok(f"{KILL}gm: {SAVES[shelf]} replace:True")
    assert "Fallen: Foe" in said
    assert await saved(chat, shelf) == good
    assert "saved fresh" in await chat.ok("restart\ngm: [Save them fresh]")
    assert await saved(chat, shelf) == good
    await chat.ok(f"gm: {SAVES[shelf]} replace:True\ngm: [Save as they are]")
    assert await saved(chat, shelf) != good


@each_save
async def test_a_first_save_says_so_and_offers_them_fresh(chat, games, shelf):
    said = await chat.ok(f"{opening(games['wasteland'], 'Commoner')}{KILL}gm: {SAVES[shelf]}")
    assert "Fallen: Foe" in said
    assert await harm(chat, shelf) > 0
    await chat.ok("gm: [Save them fresh]")
    assert await harm(chat, shelf) == 0


@each_save
async def test_the_offer_lapses_when_the_npcs_have_gone(chat, games, shelf):
    await chat.ok(f"{opening(games['wasteland'], 'Commoner')}{KILL}gm: {SAVES[shelf]}")
    said = await chat("gm: /npc remove name:Foe\ngm: [Save them fresh]")
    assert "left the scene" in said
