"""A channel or thread that is deleted in Discord strands nobody, and loses nothing."""

import pytest

from bot.content import games
from bot.service.prep import lost_channels

SIDE = """
    gm: /campaign start system:wasteland name:Saga
    ana: /character create name:Rook stats:"STR 7"
    thread: crypt
    gm: /npc spawn name:commoner count:2
    gm: /map new width:6 height:6
    dice: always 3
    gm: /combat start
    gm: /damage target:"Commoner 1" amount:2 modifiers:raw
"""


async def delete(chat, heard=True):
    backend = chat.env.backend
    listeners, backend.subscribers = backend.subscribers, backend.subscribers if heard else []
    backend.delete_channel(chat.channel.id)
    backend.subscribers = listeners
    await chat.env.settle()


async def shelves(chat):
    return [shelf for _, shelf, _, _ in await chat.documents()]


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_the_fight_ends_and_its_scene_is_an_encounter(chat, games, system):
    hero, foe = next(iter(games[system].ready)), games[system].book.game.demo.npcs[0].name
    await chat.ok(f"""
        gm: /campaign start system:{system}
        ana: /character create ready:"{hero}"
        thread: crypt
        gm: /npc spawn name:"{foe}"
        gm: /map new width:6 height:6
        gm: /combat start
    """)
    await delete(chat)
    assert await shelves(chat) == ["campaign", "character", "encounter", "gm"]
    await chat.ok('channel: table\ngm: /encounter load name:"Deleted crypt"\ngm: /combat start')
    assert hero in chat.tracker
    assert foe in chat.tracker
    await chat.ok("gm: /campaign export")
    ((name, data),) = [file for file in chat.files.items() if file[0].endswith(".yaml")]
    chat.write(name, data)
    await chat.ok(f"channel: copy\ngm: /campaign import file:{name}")


async def test_it_is_found_at_the_next_start_with_wounds_and_prompts_and_all(chat):
    await chat.ok(SIDE + 'gm: /attack target:Rook actor:"Commoner 2" modifiers:"force, range=1"')
    await delete(chat, heard=False)
    await chat.ok("channel: table\nrestart\ngm: /encounter load name:Deleted")
    assert "Damage 2/" in await chat.ok('gm: /sheet name:"Commoner 1"')
    assert "left out" not in await chat.ok("gm: /combat start")


async def test_a_thread_that_is_only_out_of_sight_is_left_alone(chat):
    await chat.ok(SIDE)
    before = await chat.documents()
    chat.server.bot.get_guild(chat.server.guild.id)._threads.clear()
    chat.env.inject_error("GET", "/channels/*", status=403, code=50001)
    for looks in (1, 2):
        await chat.server.bot.sweep()
        await chat.env.settle()
        assert len(chat.requests("GET", "/channels/")) == looks
    assert await chat.documents() == before


async def test_with_no_room_for_an_encounter_the_fight_ends_and_the_scene_stays(chat, monkeypatch):
    monkeypatch.setattr(lost_channels, "MAX_ENCOUNTERS", 0)
    await chat.ok(SIDE)
    await delete(chat)
    assert "left out" not in await chat.ok("channel: table\ngm: /combat start")
    await chat.ok("gm: /campaign export")
    assert b"Commoner 2" in chat.files["saga.yaml"]


@pytest.fixture
async def homeless(chat):
    """Ana's campaign, whose one channel is gone. The user called gm has only Manage Server."""
    await chat("channel: old\nana: /campaign start system:wasteland name:Saga")
    await chat('ben: /character create name:Rook stats:"STR 7"\nchannel: table')
    assert "Only a GM" in await chat.refused("gm: /campaign link name:Saga")
    await chat("channel: old")
    await delete(chat)
    await chat("channel: table")
    return chat


@pytest.mark.parametrize("user", ["ana", "gm"])
async def test_a_gm_or_manage_server_links_a_campaign_with_no_channel(homeless, user):
    assert "Rook" in await homeless.ok(f"{user}: /campaign link name:Saga\nben: /sheet")


async def test_manage_server_exports_and_deletes_it_and_a_player_cannot(homeless):
    for command in ("link", "export", "delete"):
        assert "Only a GM" in await homeless.refused(f"ben: /campaign {command} name:Saga")
    await homeless.ok("gm: /campaign export name:Saga")
    assert b"Rook" in homeless.files["saga.yaml"]
    assert "Saga is deleted" in await homeless.ok("gm: /campaign delete name:Saga\ngm: [Delete]")
    assert not await homeless.documents()
