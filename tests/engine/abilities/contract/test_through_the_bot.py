"""In the real cogs and store, one undo takes back the lot, and a restart loses nothing."""

import pytest

from tests.support.games import every_game
from tests.support.sitting import game_of


@every_game
@pytest.mark.some_games
async def test_a_chain_survives_a_restart_and_one_undo_takes_it_back(chat, package):
    await chat.ok(f"""
        gm: /campaign start system:{game_of(package).id}
        ana: /character create name:Rook stats:"{game_of(package).starter_stats(False)}"
        gm: /npc spawn name:Ogre stats:defend=never
        gm: /condition define name:hexed does:"start of turn: 1 raw damage"
        gm: /item define name:Dust does:"consumed, foe: 1 raw damage; hexed for 2 rounds"
        gm: /item add name:Dust actor:Ogre
        gm: /ability add name:Spite target:Rook does:"when harmed, reaction, attacker: 1 raw damage"
        gm: /ability add name:Rage target:Ogre does:"when harmed, 1/day: -1 on checks until rest"
    """)

    async def state():
        return [row for row in await chat.documents() if row[1].startswith(("char", "npc", "sce"))]

    before = await state()
    assert "Rook can use Spite on Ogre." in await chat.ok(
        "gm: /act actor:Ogre action:Dust target:Rook"
    )
    offered = await state()
    shown = await chat.ok("restart\nana: [Spite]")
    assert "Spite: Ogre is dealt 1 raw damage." in shown
    assert "Rage: Ogre" in shown
    await chat.ok("gm: /undo")
    assert before != await state() == offered
    await chat.ok("gm: /undo")
    assert await state() == before
