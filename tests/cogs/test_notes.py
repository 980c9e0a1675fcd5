"""Notes and handouts, through the real cogs."""

import json

import pytest

from bot.content import parts
from bot.service.core import limits
from bot.service.prep import notes
from tests.support.chat import public

TABLE = """
    gm: /campaign start system:generic name:Saga
    gm: /note add title:"The traitor" text:"It is the miller." visibility:gm
    ana: /note add title:Rumours text:"Wolves, *big* ones. @everyone"
"""


@pytest.fixture
async def table(chat):
    shown = await chat.throughout(TABLE)
    assert "traitor" not in public(shown)
    assert "Wolves, *big* ones. @everyone" in public(shown)
    return chat


async def test_a_secret_note_is_unknown_until_it_is_shown(table):
    assert "traitor" not in await table.throughout("restart\nana: /note list\nana: /log")
    assert await table.suggest("ana", "note show", "title") == ["Rumours"]
    for command in ("show", "list", "delete"):
        assert "traitor" not in await table.refused(f'ana: /note {command} title:"The traito"')
    assert not public(await table.ok("gm: /note list title:the"))
    assert "It is the miller." in public(await table.ok("gm: /note show title:the"))
    assert "miller" in await table.ok("ben: /note list")
    await table.ok("gm: /undo")
    assert "traitor" not in await table.ok("ben: /note list")


async def test_work_on_a_secret_note_is_private_and_passed_over(table):
    shown = await table.throughout("""
        gm: /note add title:"The traitor" text:"No, the priest." replace:True
        gm: /note delete title:the
        gm: /undo
    """)
    assert not public(shown)
    assert "Undone: Noted: Rumours" in await table.ok("ana: /undo")
    assert "The traitor (secret): No, the priest." in await table.ok("gm: /note list")


async def test_a_gms_note_is_secret_unless_it_is_made_public(table):
    shown = await table.throughout("""
        gm: /note add title:Twist text:Poison
        gm: /note add title:Letter
        gm: form Text:Forged
    """)
    assert not public(shown)
    assert "/note show posts it" in shown
    assert "Rain" in public(await table.ok("gm: /note add title:Sky text:Rain visibility:public"))
    assert "Hail" in public(await table.ok("gm: /note add title:Sky text:Hail replace:True"))


async def test_a_secret_title_looks_free(table):
    await table.ok('ben: /note add title:"the traitor" text:"The GM?"')
    assert "miller" in await table.ok('gm: /note list title:"The traitor (2)"')
    assert "replace:True" in await table.refused('ben: /note add title:"The Traitor" text:x')


async def test_only_its_author_or_a_gm_changes_a_note(table):
    assert "not your note" in await table.refused("ben: /note delete title:Rumours")
    assert "not your" in await table.refused("ben: /note add title:Rumours text:x replace:True")
    await table.ok("gm: /note delete title:Rumours")


async def test_the_longest_text_goes_through_a_form_and_is_shown_whole(table):
    await table.ok("gm: /note add title:Letter visibility:gm")
    assert not public(await table.ok(f"gm: form Text:{'a_' * 1998}end"))
    shown = await table.ok("gm: /note show title:Letter")
    assert "a_end" in shown or any(b"a_end" in data for data in table.files.values())


async def test_a_players_notes_are_limited_in_number_and_in_bytes(table, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PLAYER_BYTES", 1_000)
    assert "1 KB" in await table.refused(f"ana: /note add title:Long text:{'狼' * 400}")
    monkeypatch.setattr(notes, "MAX_PLAYER_NOTES", 1)
    assert "at most 1 notes" in await table.refused("ana: /note add title:Two text:x")
    await table.ok("ben: /note add title:Two text:x")


async def test_a_note_is_its_authors_data(table):
    await table.ok("gm: /note show title:Rumours\nana: /privacy action:export")
    (campaign,) = json.loads(table.files["my-data.json"])["campaigns"]
    assert [note["title"] for note in campaign["notes"]] == ["Rumours"]
    await table.ok("ana: /privacy action:delete\nana: [Delete]")
    shown = await table.throughout("gm: /note list\ngm: /log")
    assert "Wolves" not in shown
    assert "miller" in shown


@pytest.mark.parametrize("in_parts", [False, True])
async def test_notes_and_clocks_travel(table, monkeypatch, in_parts):
    await table.ok("gm: /tracker add name:Doom max:6 start:2 target:campaign hidden:True")
    if in_parts:
        monkeypatch.setattr(parts, "_PART_BYTES", 1)
        monkeypatch.setattr("bot.service.prep.exports.MAX_BYTES", 1)
    await table.ok("gm: /campaign export\nchannel: cellar")
    table.save_files()
    for name in ["saga-1", "saga-2", "saga-3"] if in_parts else ["saga"]:
        assert "traitor" not in await table.ok(f"gm: /campaign import file:{name}.yaml")
    shown = await table.throughout("gm: /note list\ngm: /tracker list")
    assert "The traitor (secret): It is the miller." in shown
    assert "Doom 2/6" in shown
    assert "Doom" not in await table.throughout(
        "ana: /tracker list\nana: /note delete title:Rumours"
    )
