"""No command stores what an import refuses, and what was stored so is repaired."""

import json

import pytest
from ruamel.yaml import YAML

from bot.content import games, writing
from bot.demo.server import id_of
from bot.engine.model import Refusal
from bot.service.core.caller import Caller
from bot.service.prep import imports
from cogs.ui.uploads import pasted
from tests.support import stored
from tests.support.chat import FIGHT

START = "gm: /campaign start system:wasteland\n"


@pytest.mark.parametrize("game", games.shipped().values(), ids=games.shipped())
@pytest.mark.parametrize("then", ["", "gm: /combat start who:Enemies"])
@pytest.mark.some_games
async def test_undo_cannot_return_someone_to_a_fight_that_has_ended(chat, game, then):
    said = await chat.refused(f"""
        gm: /campaign start system:{game.id}
        ben: /character create ready:"{next(iter(game.ready))}"
        gm: /npc spawn name:"{next(iter(game.bestiary))}"
        gm: /combat start
        thread: side
        ben: /combat leave
        channel: table
        gm: /combat end
        {then}
        thread: side
        gm: /undo
    """)
    assert "back in a fight that has" in said or "Undo there first" in said
    await stored.exported(chat)


async def test_someone_stored_in_a_fight_that_has_ended_is_let_out(chat):
    await chat.ok(FIGHT + "gm: /combat end")
    await stored.rewrite(chat, "character", fighting=True, scene=chat.channel.id)
    _, bundle = await stored.exported(chat)
    assert bundle.scene.fighters == ()
    assert "rest" in await chat.ok("gm: /rest kind:long")
    assert "Rook" in await chat.ok("gm: /combat start")


async def test_a_file_with_a_character_in_a_fight_that_has_ended_opens(chat):
    rook = {"name": "Rook", "id": "a", "owner": 7, "active": True}
    whole = {"format": 1, "system": "wasteland", "campaign": "Old", "characters": [rook]}
    chat.write("old.json", json.dumps(whole | {"scene": {"name": "Here", "fighters": ["a"]}}))
    assert "Rook rests" in await chat.ok("gm: /campaign import file:old.json\ngm: /rest kind:long")


async def test_a_fault_that_was_stored_locks_nobody_out(chat):
    await chat.ok(FIGHT)
    marked = {"name": "Odd", "modifiers": {"nonsense": 1}}
    await stored.rewrite(chat, "character", name="Twin", conditions=[marked])
    await chat.ok("""
        gm: /damage target:Party amount:1
        gm: /condition add target:Party name:prone
        gm: /combat next
        gm: /undo
        gm: /combat end
        ana: /character edit stats:name=Rook
    """)


BAD = {"name": "Gun", "damage": "1/(1d1-1)"}


@pytest.mark.parametrize("sheet", [{"name": "\u2060\u3164"}, {"name": "A", "items": [BAD]}])
@pytest.mark.parametrize("command", ["npc", "character"])
async def test_an_import_takes_nothing_that_could_not_be_typed(chat, command, sheet):
    chat.write("a.json", json.dumps(sheet))
    assert "Line 1" in await chat.refused(f"{START}gm: /{command} import file:a.json")


@pytest.mark.parametrize("command", [START + "gm: /npc", "gm: /campaign"])
async def test_an_export_that_holds_such_things_opens_and_says_so(chat, command):
    blocks = [{"name": "\u2060\u3164"}, {"name": "Gunner", "items": [BAD]}]
    whole = {"format": 1, "system": "wasteland", "campaign": "Old", "bestiary": blocks}
    chat.write("a.json", json.dumps(whole))
    said = await chat.ok(f"{command} import file:a.json")
    assert "is now Unnamed" in said
    assert "Gunner needs mending" in said
    assert len(await stored.rows(chat, "bestiary")) == 2


async def test_a_reaction_that_cannot_be_resumed_is_left_out_of_the_export(chat):
    await chat.ok(FIGHT)
    rook, wren = await stored.rows(chat, "character")
    prompt = {"id": "p", "who": rook, "source": wren, "text": "A blow"}
    await stored.rewrite(chat, "scene", prompts=[prompt])
    said, bundle = await stored.exported(chat)
    assert "the reaction “A blow”" in said
    assert bundle.scene.scene.prompts == ()


async def test_undo_cannot_bring_back_more_characters_than_a_file_holds(chat):
    chat.write("many.json", json.dumps([{"name": f"Twin {n}"} for n in range(200)]))
    said = await chat.refused(f"""
        {START}
        gm: /character import file:many.json
        gm: /character delete name:"Twin 0"
        gm: [Delete]
        thread: side
        ana: /character create ready:Moss
        channel: table
        gm: /undo
    """)
    assert "room for 200" in said


async def test_stat_blocks_from_several_files_are_shelved_together_or_not_at_all(chat):
    await chat.ok(START)
    caller = Caller(
        interaction=1, user=id_of("user", "gm"), name="gm", guild=1, channel=chat.channel.id
    )
    ogre, troll = pasted("name: Ogre"), pasted("name: Troll")
    with pytest.raises(Refusal, match="Ogre is in both"):
        await imports.blocks(chat.service, caller, ogre, more=[troll, ogre])
    await imports.blocks(chat.service, caller, ogre, more=[troll])
    assert set(await stored.rows(chat, "bestiary")) == {"ogre", "troll"}


async def test_an_export_of_a_fight_that_such_dice_jammed_opens(chat):
    await chat.ok(FIGHT)
    _, bundle = await stored.exported(chat)
    whole = YAML(typ="safe").load(writing.yaml(bundle))
    ends = {"who": bundle.characters[0].id, "source": bundle.scene.npcs[0].id}
    whole["scene"]["scene"]["prompts"] = [{"id": "p", "text": "A shot", **ends}]
    whole["scene"]["npcs"][0]["items"] = [BAD]
    chat.write("old.json", json.dumps(whole))
    said = await chat.ok("channel: new\ngm: /campaign import file:old.json")
    assert "is cancelled" in said
    await chat.ok("gm: /combat next")
