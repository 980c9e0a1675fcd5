"""`say` on a deed, and improvised actions, through the real cogs."""

import re

import pytest

from bot.content import games
from tests.support.chat import FIGHT, duel, public

LURKER = f"""{FIGHT}
    gm: /map new width:12 height:8
    gm: /npc spawn name:commoner stats:name=Lurker hidden:True
    gm: /map place name:Lurker at:F4
    gm: /map place name:Rook at:G4
"""


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_each_deed_is_narrated_on_its_card_and_in_the_log(chat, system, games):
    game = games[system]
    ready = next(iter(game.ready.values()))
    await chat.ok(duel(game))
    deeds = {
        "I creep up.": "move to:B1",
        "I listen.": f'check trait:"{next(iter(game.traits(ready).values()))}"',
        "I kick the brazier over.": "act action:other",
        "For the king!": "attack target:Foe",
    }
    for words, deed in deeds.items():
        assert f"💬 {words}" in public(await chat.ok(f'ana: /{deed} say:"{words}"'))
    log = await chat.ok("restart\nben: /log")
    assert all(f"💬 {words}" in log for words in deeds)


async def test_an_improvised_action_costs_what_an_action_does_and_is_undone(chat):
    await chat.ok(FIGHT)
    before, sheet = await chat.documents(), await chat.ok("ana: /sheet")
    shown = await chat.ok('ana: /act action:other say:"Up the rope."')
    assert shown.index("Rook takes an action.") < shown.index("Up the rope.")
    points = [re.search(r"AP (\d+)/", each)[1] for each in (sheet, await chat.ok("ana: /sheet"))]
    assert int(points[0]) - int(points[1]) == 1
    assert "Undone: Rook takes an action." in await chat.ok("gm: /undo")
    assert await chat.documents() == before


async def test_narration_is_one_line_of_plain_text(chat):
    await chat.ok(FIGHT)
    sent = len(chat.env.http_requests)
    await chat.ok('ana: /check trait:STR say:"**Mine**   @everyone <@1>"')
    assert any(
        r"💬 \*\*Mine\*\* \@everyone \<\@1>" in chat.markdown(message)
        for message in chat.server.messages(chat.channel)
    )
    assert not chat.pings(sent)
    assert "no words" in await chat.refused('ana: /check trait:STR say:" "')


@pytest.mark.parametrize(
    "deed",
    [
        "move to:F5 actor:Lurker",
        "act action:other actor:Lurker",
        "check trait:STR actor:Lurker",
        'check trait:STR actor:"Rook, Lurker"',
        "check trait:STR actor:Rook against:Lurker",
        "check trait:STR actor:Rook visibility:gm",
        "check trait:STR actor:Rook visibility:blind",
        "attack target:Lurker actor:Rook modifiers:force",
    ],
)
@pytest.mark.some_games
async def test_narration_is_as_secret_as_its_deed(chat, deed):
    shown = await chat.ok(f'{LURKER}gm: /{deed} say:"A rustle."')
    assert "rustle" not in public(shown) + await chat.ok("ana: /log")
    assert "rustle" in await chat.ok("gm: /log")


async def test_an_ambush_and_a_call_for_checks_are_narrated_to_all(chat):
    await chat.ok(LURKER)
    assert "Boo" in public(await chat.ok("gm: /attack target:Rook actor:Lurker say:Boo"))
    assert "Crack" in public(await chat.ok("gm: /check trait:AGI ask:Party say:Crack"))
