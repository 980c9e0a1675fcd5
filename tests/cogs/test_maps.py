"""Imported maps, doors and fog, as the table sees them."""

import base64
import re

import pytest

from bot.content import vtt
from bot.service.core.world import MAPS
from tests.support.chat import public
from tests.support.pictures import picture
from tests.support.vtt_files import inn

INN = """
    gm: /campaign start system:wasteland
    ana: /character create ready:Moss
    gm: /map import file:inn.uvtt fog:True
    gm: /npc spawn name:raider stats:name=Skulk
    gm: /map place name:Skulk at:F2
    gm: /map place name:Party at:C2
"""


@pytest.fixture
def chat(chat):
    chat.write("inn.uvtt", inn(image=base64.b64encode(picture(size=(128, 96))).decode()))
    return chat


async def stored_map(chat):
    return next(body for _, shelf, _, body in await chat.documents() if shelf == MAPS)


async def test_a_fogged_map_keeps_its_secrets_through_a_restart_and_an_undo(chat):
    for line in INN.strip().splitlines():
        assert "Skulk" not in public(await chat.ok(line))
    before = await stored_map(chat)
    assert '"picture"' in before
    assert "Skulk" not in await chat.ok("restart\nana: /map show") + await chat.ok("ana: /log")
    assert "Skulk, F2, under fog" in await chat.ok("gm: /map show")
    assert "Skulk comes into view" in public(await chat.ok("ana: /map door at:C2"))
    await chat.ok("ana: /undo")
    assert await stored_map(chat) == before
    assert "Skulk" not in await chat.ok("ana: /map show")


async def test_an_undo_does_not_show_where_a_gm_has_since_moved_someone(chat):
    await chat.ok(INN + "ana: /map door at:C2\nana: /move to:C6\ngm: /move to:D6 actor:Skulk")
    await chat.ok("ana: /undo")
    assert "Skulk" not in await chat.ok("ana: /map show")
    assert "Skulk" not in await chat.refused("ana: /move to:Sku")


async def test_an_export_carries_walls_doors_fog_and_memory(chat):
    await chat.ok(INN + "ana: /map door at:C2\nana: /move to:C6\ngm: /campaign export")
    before = await stored_map(chat)
    name = next(name for name in chat.files if name.endswith(".zip"))
    chat.write(name, chat.files[name])
    await chat.ok(f"channel: other\ngm: /campaign import file:{name}")
    assert [body for _, shelf, _, body in await chat.documents() if shelf == MAPS] == [before] * 2
    assert "Skulk" not in await chat.ok("ana: /map show")
    assert "Skulk comes into view" in await chat.ok("ana: /move to:C2")


async def test_a_file_is_refused_to_a_player_or_if_too_large_and_kept_without_a_bad_picture(
    chat, monkeypatch
):
    await chat.ok("gm: /campaign start system:wasteland")
    assert "Only a GM" in await chat.refused("ana: /map import file:inn.uvtt")
    chat.write("torn.uvtt", inn(image=base64.b64encode(b"torn").decode()))
    shown = await chat.ok("gm: /map import file:torn.uvtt")
    assert "Its picture is left out" in shown
    assert "C2 east" in shown
    monkeypatch.setattr(vtt, "MAX_BYTES", 100)
    assert "at most 25 MB" in await chat.refused("gm: /map import file:inn.uvtt")


async def test_fog_closes_when_its_only_lookout_is_deleted_in_another_channel(chat):
    await chat.ok(INN + "ana: /map door at:C2")
    here = chat.channel
    await chat.ok("thread: aside\nana: /character delete name:Moss\nana: [Delete]")
    chat.channel = here
    assert "Skulk" not in await chat("ben: /sheet name:Sku")


async def test_the_legend_names_a_crowd_once_and_keeps_each_square(chat):
    await chat.ok("""
        gm: /campaign start system:wasteland
        gm: /map new width:9 height:9
        gm: /npc spawn name:commoner count:5
        gm: /npc spawn name:raider count:4 hidden:True
        gm: /damage target:"Commoner 5" amount:90
    """)
    shown = await chat.ok("gm: /map show")
    assert re.search(r"Commoner ×4\n.*C1: \w\d · C2: \w\d · C3: \w\d · C4: \w\d\n", shown)
    assert re.search(r"Commoner ×1, fallen\n.*C5: \w\d\n", shown)
    assert re.search(r"Raider ×4, hidden\n.*Ra \(A\): \w\d", shown)
    assert "Raider" not in await chat.ok("ana: /map show")
