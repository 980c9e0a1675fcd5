"""The house rule that keeps the shipped stat blocks from the players."""

import pytest

from bot.content.games import shipped_game
from tests.support.chat import public
from tests.support.games import every_game


@every_game
@pytest.mark.some_games
async def test_a_closed_bestiary_is_for_gms(chat, package):
    game = shipped_game(package)
    block = next(iter(game.bestiary))
    await chat.ok(f'gm: /campaign start system:{game.id}\nana: /sheet name:"{block}"')
    await chat.ok("gm: /campaign rule name:bestiary value:gm")
    for line in (
        f'ana: /sheet name:"{block}"',
        f'ana: /npc export name:"{block}"',
        "ana: /npc list",
        f'gm: /sheet name:"{block}" visibility:public',
    ):
        await chat.refused(line)
    assert block not in await chat.suggest("ana", "sheet", "name")
    assert block not in await chat.suggest("ana", "npc spawn", "name")
    assert block in await chat.ok(f'gm: /sheet name:"{block}"')
    assert "Players can read" not in await chat.ok(f'gm: /npc spawn name:"{block}"')


async def test_the_gm_is_told_once_that_it_is_open(chat):
    await chat("gm: /campaign start system:wasteland")
    assert "Players can read" not in await chat.ok("gm: /npc spawn name:Imp stats:STR=4")
    shown = await chat.ok("gm: /npc spawn name:Raider")
    assert "name:bestiary value:gm" in shown
    assert "bestiary" not in public(shown)
    assert "Players can read" not in await chat.ok("restart\ngm: /npc spawn name:Commoner")
