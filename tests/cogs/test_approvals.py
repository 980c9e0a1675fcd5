"""The house rule edits=gm, through the real cogs."""

import json

import pytest
from PIL import Image

from bot.content import games
from tests.support.chat import public

WAITS = "A change waits for a GM"
PARTY = """
    gm: /campaign start system:{game} name:Saga
    ana: /character create name:Rook stats:"money 10"
    ben: /character create name:Wren stats:notes=Tall
    ana: /item add name:Rope
    ana: /tracker add name:Oil max:4
    gm: /item add name:Gem actor:Stash
    gm: /campaign rule name:edits value:gm
    dice: always 2
"""


@pytest.fixture
async def party(chat):
    await chat.ok(PARTY.format(game="wasteland"))
    return chat


async def held(chat):
    rows = await chat.documents()
    return {(shelf, key): json.loads(body) for _, shelf, key, body in rows if shelf != "request"}


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.some_games
async def test_an_edit_waits_and_play_does_not_in_every_game(chat, games, game):
    await chat.ok(PARTY.format(game=game))
    before = await held(chat)
    assert WAITS in public(await chat.ok('ana: /character edit stats:"money 99"'))
    assert await held(chat) == before
    assert "Only a GM" in await chat.refused("restart\nana: [Allow]")
    assert "Money 99 (+89)" in await chat.ok("gm: [Allow]")
    rules = games[game]
    ready, rest = next(iter(rules.ready)), next(iter(rules.rests))
    shown = await chat.throughout(f"""
        cal: /character create ready:"{ready}" name:Moth
        ana: /character edit stats:"notes=Short, field.Home=Ely"
        gm: /ability add name:Burn does:"1 Oil, self: heal 1" target:Rook
        ana: /act action:Burn
        ana: /damage target:Rook amount:1
        ana: /rest kind:"{rest}"
        ana: /condition add target:Rook name:Glad
        ana: /condition remove target:Rook name:Glad
        gm: /npc spawn name:Thug stats:notes=Tall
        gm: /combat start
        ana: /combat leave
        ana: /combat join
    """)
    assert WAITS not in shown
    assert "Oil 1/4" in shown


ROUTES = {
    "/character edit stats:STR=9": "Rook: STR",
    "/character import file:rook.yaml replace:True": "Rook: Torch 1 → 0",
    "/character import file:rook.yaml name:Twin": "Imported: Twin",
    "/character create name:Twin stats:STR=9": "Twin joins",
    "/item add name:Rope count:2": "Rook: Rope 1 → 3",
    '/item add name:"50 caps"': "Money 10 → 60",
    "/item remove name:Rope": "Rook: Rope 1 → 0",
    "/item give name:Rope to:Wren": "Wren: Rope 0 → 1",
    "/item give name:Gem source:Stash to:Rook": "Stash: Gem 1 → 0",
    "/pay amount:4 to:Stash": "Money 10 → 6",
    '/ability add name:Mend does:"self: heal 1"': "the ability Mend",
    "/tracker add name:Charm max:3": "the counter Charm",
    "/tracker set name:Oil value:2": "Oil 0 → 2",
    "/tracker remove name:Oil": "loses the counter Oil",
    "/heal target:Rook amount:1d4": "3 → 1",
    "/condition add target:Rook name:Glad modifiers:+5": "the condition Glad",
}


async def test_every_route_waits_and_is_then_made_as_it_was_asked(party):
    await party.ok("""
        gm: /damage target:Rook amount:3 modifiers:raw
        ana: /character export
        gm: /item add name:Torch actor:Rook
    """)
    party.save_files()
    before = await held(party)
    for command, told in ROUTES.items():
        shown = public(await party.ok(f"ana: {command}"))
        assert WAITS in shown, command
        assert told in shown, command
        assert await held(party) == before, command
        assert "Allowed" in await party.ok("gm: [Allow]"), command
        assert await held(party) != before, command
        await party.ok("gm: /undo\ngm: /undo")
        assert await held(party) == before, command


async def test_what_is_allowed_is_spelled_out(party):
    assert "→ 9" in await party.ok("ana: /character edit stats:STR=9\ngm: [Allow]")


async def test_a_request_is_declined_or_taken_back(party):
    before = await held(party)
    await party.ok("ana: /item add name:Rope")
    allow = party.button("Allow")
    assert "Only a GM" in await party.refused("ben: [Decline]")
    assert "Declined: Rook gains Rope." in await party.ok("gm: [Decline]")
    assert "no longer waits" in await party.press("gm", allow)
    assert "Taken back" in await party.throughout("ana: /item add name:Rope\nana: [Decline]")
    await party.ok("ana: /item add name:Rope\nana: /undo")
    assert "Nothing waits" in await party.ok("gm: /campaign requests")
    assert await held(party) == before


async def test_what_happened_meanwhile_is_kept(party):
    await party.ok("ana: /item add name:Rope\ngm: /award what:'Rope, Gem, money 5'\ngm: [Allow]")
    shown = await party.ok("ana: /sheet")
    assert all(each in shown for each in ("Rope × 3", "Gem", "Money 15"))


@pytest.mark.parametrize(
    ("asked", "meanwhile"),
    [
        ("/item give name:Rope to:Wren", "/item remove name:Rope actor:Rook"),
        ("/pay amount:8 to:Wren", "/pay amount:8 actor:Rook"),
        ("/character edit stats:STR=9", "/character edit stats:STR=8 name:Rook"),
        ("/item add name:Gem", "/character give name:Rook user:cal"),
        ("/character create name:Twin stats:STR=9", "/npc spawn name:Twin stats:notes=x"),
    ],
)
async def test_it_is_checked_again_when_allowed(party, asked, meanwhile):
    await party.ok(f"ana: {asked}\ngm: {meanwhile}")
    before = await held(party)
    await party.refused("gm: [Allow]")
    assert await held(party) == before
    await party.ok("gm: [Decline]")


async def test_requests_are_limited_and_listed(party):
    for _ in range(10):
        await party.ok("ana: /item add name:Rope")
    assert "10 changes waiting" in await party.refused("ana: /item add name:Rope")
    assert "Nothing waits" in await party.ok("ben: /campaign requests")
    assert (await party.ok("gm: /campaign requests")).count("Rook gains Rope.") == 10


async def test_requests_are_covered_by_privacy(party):
    await party.ok("ana: /item add name:Locket\nana: /item give name:Rope to:Wren")
    await party.ok("ben: /privacy action:delete\nben: [Delete]\nana: /privacy action:export")
    (campaign,) = json.loads(party.files["my-data.json"])["campaigns"]
    assert [each["says"][0] for each in campaign["requests"]] == ["Rook gains Locket."]
    await party.ok("ana: /privacy action:delete\nana: [Delete]")
    assert "Nothing waits" in await party.ok("gm: /campaign requests")


async def test_a_portrait_does_not_wait_and_is_kept_with_an_import_that_does(party):
    Image.new("RGB", (64, 64), "red").save(party.folder / "face.png")
    assert WAITS not in await party.ok("ana: /character portrait image:face.png")
    await party.ok("ana: /character export")
    party.save_files()
    await party.ok("gm: /campaign delete\ngm: [Delete]")
    await party.ok(PARTY.format(game="wasteland"))
    assert WAITS in await party.ok("ana: /character import file:rook.zip name:Twin")
    assert ".zip" in await party.ok("restart\ngm: [Allow]\nana: /character export name:Twin")


async def test_a_request_is_allowed_from_another_channel(party):
    await party.ok("ana: /item add name:Gem\nchannel: cellar\ngm: /campaign link name:Saga")
    assert "Allowed: Rook gains Gem." in await party.ok("gm: /campaign requests\ngm: [Allow]")


async def test_loot_is_taken_at_once_and_its_sharing_waits(party):
    assert WAITS not in await party.ok("""
        gm: /npc spawn name:Thug stats:"money 4"
        gm: /combat start
        gm: /damage target:Thug amount:999 modifiers:raw
        gm: /combat end
        ana: [Loot]
    """)
    assert WAITS in await party.ok("ana: [Share out > Rook]")
    assert "Money 14 (+4)" in await party.ok("gm: [Allow]")


async def test_a_request_about_a_hidden_companion_is_secret(party):
    await party.ok("gm: /npc spawn name:Shade stats:notes=x owner:ana hidden:True")
    shown = await party.throughout("ana: /item add name:Gem actor:Shade\ngm: /campaign requests")
    assert WAITS in shown
    assert not public(shown)
    assert "Shade" not in public(await party.ok("gm: [Allow]"))
    assert "Shade" not in await party.ok("ben: /log")
