"""Limits in bytes, and campaigns that were stored before there were any."""

import json
from dataclasses import replace

import pytest

from bot.content import games, parts, writing
from bot.engine.campaign import MAX_BESTIARY, MAX_CAMPAIGN_BYTES
from bot.service.core import ledger, limits
from bot.service.prep import exports
from tests.support import stored
from tests.support.chat import FIGHT

START = "gm: /campaign start system:wasteland\n"


def items(count):
    return [{"name": f"Book {n}", "note": "x" * 3_900} for n in range(count)]


@pytest.mark.parametrize("game", games.shipped().values(), ids=games.shipped())
def test_a_full_bestiary_of_a_games_largest_block_fits(game):
    largest = max(len(ledger.body_of(block).encode()) for block in game.bestiary.values())
    assert largest * MAX_BESTIARY < MAX_CAMPAIGN_BYTES


@pytest.mark.parametrize("command", ["npc", "character"])
async def test_a_sheet_that_is_too_large_is_refused_unless_a_gm_restores_it(chat, command):
    shelf = "bestiary" if command == "npc" else "characters"
    whole = {"format": 1, "system": "wasteland", shelf: [{"name": "Fat", "items": items(200)}]}
    chat.write("fat.json", json.dumps(whole))
    assert "can take 100 KB" in await chat.refused(f"{START}gm: /{command} import file:fat.json")
    await chat.refused("ana: /campaign import file:fat.json")
    assert "Fat" in await chat.ok("gm: /campaign import file:fat.json")


async def test_a_full_campaign_takes_no_more_but_can_be_played(chat, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CAMPAIGN_BYTES", 200_000)
    monkeypatch.setattr(limits, "SPARE_BYTES", 100_000)
    for name in "ABC":
        chat.write(f"{name}.json", json.dumps({"name": name * 3, "items": items(20)}))
    await chat.ok(f"{START}gm: /npc import file:A.json\ngm: /npc import file:B.json")
    assert "holds 200 KB" in await chat.refused("gm: /npc import file:C.json")
    assert "holds 200 KB" in await chat.refused("gm: /npc spawn name:AAA count:2")
    await chat.ok("gm: /npc spawn name:AAA\nana: /character create ready:Moss\ngm: /combat start")
    assert "holds 200 KB" in await chat.refused("gm: /encounter save name:Gate")
    await chat.ok("gm: /npc remove name:AAA\ngm: /npc delete name:BBB\ngm: [Delete]")
    await chat.ok("gm: /npc import file:C.json")


async def test_one_player_has_a_share_of_the_places_and_the_bytes(chat):
    chat.write("many.json", json.dumps([{"name": f"Twin {n}"} for n in range(25)]))
    chat.write(
        "fat.json", json.dumps([{"name": f"Fat {n}", "items": items(24)} for n in range(11)])
    )
    await chat.ok(f"{START}ana: /character import file:many.json")
    assert "at most 25" in await chat.refused("ana: /character create ready:Moss")
    assert "1 MB in all" in await chat.refused("ben: /character import file:fat.json")
    await chat.ok("ben: /character create ready:Wren")
    assert "at most 25" in await chat.refused("ben: /character give name:Wren user:ana")
    await chat.ok("gm: /character give name:Wren user:ana")


async def test_giving_characters_away_is_no_way_to_fill_a_campaign(chat):
    chat.write("many.json", json.dumps([{"name": f"Twin {n}"} for n in range(100)]))
    await chat.ok(f"{START}gm: /character import file:many.json\nana: /character create ready:Moss")
    assert "ask a GM" in await chat.refused("ana: /character give name:Moss user:ben")


@pytest.mark.parametrize("game", games.shipped().values(), ids=games.shipped())
@pytest.mark.some_games
async def test_sheets_stored_over_the_limits_still_play(chat, game, monkeypatch):
    hero, foe = next(iter(game.ready)), next(iter(game.bestiary))
    await chat.ok(f"""
        gm: /campaign start system:{game.id}
        ana: /character create ready:"{hero}"
        gm: /npc spawn name:"{foe}"
    """)
    for shelf in ("character", "npc/%"):
        await stored.rewrite(chat, shelf, items=items(40))
    monkeypatch.setattr(limits, "MAX_CAMPAIGN_BYTES", 200_000)
    monkeypatch.setattr(limits, "MAX_PLAYER_BYTES", 100_000)
    await chat.ok(f"""
        gm: /combat start
        ana: /condition add target:"{hero}" name:Marked
        gm: /damage target:Party,Enemies amount:1
        gm: /combat next
        gm: /attack actor:"{hero}" target:Enemies modifiers:force
        gm: /npc spawn name:"{foe}"
        gm: /combat end
    """)
    assert "can take 100 KB" in await chat.refused("ana: /item add name:Pebble")
    await chat.ok(f'gm: /character delete name:"{hero}"\ngm: [Delete]\ngm: /undo')


async def whole(chat):
    """The campaign as it would be exported, less the ids that an imported fight gets anew."""
    campaign = await chat.service.store.campaign_of(chat.channel.id)
    bundle = exports.whole(await chat.service.ledger.peek(campaign), chat.channel.id)
    scene = bundle.scene.scene
    scene = scene.but(fight=scene.fight.but(id="", turn=""))
    return writing.contents(replace(bundle, scene=bundle.scene.but(scene=scene)))


async def test_a_campaign_too_large_for_a_file_comes_back_whole_from_its_parts(chat, monkeypatch):
    await chat.ok(f"""
        {FIGHT}
        gm: /npc create name:Ogre stats:health=9
        gm: /map new width:9 height:9
        gm: /encounter save name:Gate
        gm: /attack actor:"Commoner 1" target:Rook modifiers:force
    """)
    for shelf in ("character", "bestiary", "npc/%"):
        await stored.rewrite(chat, shelf, items=items(30))
    before = await whole(chat)
    monkeypatch.setattr(parts, "_PART_BYTES", 200_000)
    monkeypatch.setattr(exports, "MAX_BYTES", 200_000)
    chat.files.clear()
    assert "It takes 6 files" in await chat.ok("gm: /campaign export")
    files = list(chat.files)
    for name in files:
        chat.write(name, chat.files[name])
    await chat.ok("gm: /campaign delete\ngm: [Delete]\nchannel: new")
    assert "part 1 first" in await chat.refused(f"zed: /campaign import file:{files[1]}")
    assert "part 2 of 6" in await chat.ok(f"zed: /campaign import file:{files[0]}")
    assert "part 2 next" in await chat.refused(f"zed: /campaign import file:{files[2]}")
    await chat.refused(f"ana: /campaign import file:{files[1]}")
    for name in files[1:]:
        said = await chat.ok(f"restart\nzed: /campaign import file:{name}")
    assert "is whole" in said
    assert await whole(chat) == before
    assert "not waiting" in await chat.refused(f"zed: /campaign import file:{files[-1]}")


async def test_the_cache_counts_bytes(chat, monkeypatch):
    monkeypatch.setattr(ledger, "CACHED_BYTES", 200_000)
    chat.write("fat.json", json.dumps({"name": "Fat", "items": items(20)}))
    held = []
    for channel in "abcd":
        await chat.ok(f"channel: {channel}\n{START}gm: /npc import file:fat.json")
        held.append(await chat.service.store.campaign_of(chat.channel.id))
    assert sum(chat.service.ledger.held(campaign) is not None for campaign in held) == 2


async def test_a_campaigns_own_game_does_not_remember_for_ever(chat, monkeypatch):
    monkeypatch.setattr("bot.service.core.world._RENEWED_EVERY", 4)
    await chat.ok("""
        gm: /campaign start system:d20
        gm: /campaign rule name:currency value:Shells
        gm: /ability add name:Mending does:"start of turn: heal 1"
        ana: /character create name:Rook stats:"HP 50"
    """)
    for _ in range(20):
        await chat.ok("gm: /damage target:Rook amount:1")
    game = chat.service.ledger.held(await chat.service.store.campaign_of(chat.channel.id)).game
    assert len(game.standings) <= 2 * 4  # a sheet before and after each commit
    assert ("Mending" in game.known_abilities, game.rules["currency"]) == (True, "Shells")
    assert "30/50" in await chat("ana: /sheet")
