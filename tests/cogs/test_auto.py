"""The bot's own turns at a table. What it chooses in them is tested in tests/analysis."""

import re

import pytest

from bot.analysis import tactics
from bot.demo import transcript
from tests.support.chat import FIGHT, public

AUTO = f"{FIGHT}\ngm: /combat auto who:Enemies\n"
UNASKED = (
    AUTO + "ana: /character edit stats:defend=never\nben: /character edit stats:defend=never\n"
)
STURDY = UNASKED.replace("defend=never", '"defend=never, health 99"')


async def sheets(chat):
    return [row for row in await chat.documents() if row[1] != "agenda"]


async def test_a_turn_is_one_card_and_one_undo_which_is_not_replayed(chat):
    await chat.ok(STURDY + 'gm: /npc remove name:"Commoner 2-3"\nana: /act action:pass')
    since = len(chat.env.http_requests)
    shown = await chat("ben: /act action:pass")
    assert "@ana @ben\nRound 2: Party" in shown
    assert chat.pings(since) == {"ana", "ben"}
    assert "Commoner 1 ends their turn" not in shown
    cards = map(transcript.markdown_of, chat.server.messages(chat.channel))
    assert [card.count("Commoner 1 hits") for card in cards if "Commoner 1 hits" in card] == [2]
    played = await sheets(chat)
    assert "Ask a GM" in await chat.refused("ana: /undo")
    shown = await chat("gm: /undo")
    assert "@gm\nRound 1: Enemies" in shown
    assert "After an undo the bot waits" in shown
    assert chat.tracker.count("Damage 0/") == 2
    assert await chat("restart\nwait: 9 days") == ""
    assert "Only a GM" in await chat.refused("ana: [Carry on]")
    await chat.ok("gm: [Redo]")
    assert await sheets(chat) == played


@pytest.mark.parametrize("then", ["gm: [Carry on]", "gm: /combat next\ngm: /combat next"])
async def test_after_an_undo_it_plays_when_told_or_at_its_next_turn(chat, then):
    await chat.ok(STURDY + "gm: /combat next\ngm: /undo")
    assert " hits " in await chat.ok(then)


async def test_it_stops_for_a_reaction_and_resumes_after_a_restart(chat):
    shown = await chat.ok(STURDY.replace("never", "ask") + "gm: /combat next")
    assert shown.count("[Take it]") == 1
    assert await chat("restart\nwait: 9 days") == ""
    for _ in range(6):  # three Commoners, with two blows each
        if "Round 2" not in shown:
            shown = await chat.ok("gm: [Take it]")
    assert "Round 2: Party" in shown
    assert "Commoner 3" in await chat("ana: /log")


async def test_a_player_hands_over_only_their_own(chat):
    await chat.ok(FIGHT)
    for who in ("Wren", "Party", "Enemies", '"Commoner 1"'):
        assert "not yours" in await chat.refused(f"ana: /combat auto who:{who}")
    assert "Bot plays the NPCs" not in await chat("ana: /combat auto")
    shown = await chat.ok("ana: [Bot plays for me]")
    assert re.search("Rook (hits|misses)", shown)
    assert re.search("Rook: .*on auto", chat.tracker)
    assert "not yours" in await chat.refused("ben: /combat auto who:Rook off:True")
    assert "Rook, Dodge" in await chat("gm: /combat next\ngm: /attack target:Rook")
    assert "no longer plays Rook" in await chat("ana: /combat auto off:True")
    assert "[Take it]" in await chat("gm: /combat next\ngm: /combat next\ngm: /attack target:Rook")


async def test_a_gm_hands_over_the_npcs_with_a_button(chat):
    assert "nobody" in await chat(FIGHT + "gm: /combat auto")
    assert "The bot plays Commoner 1, Commoner 2 and" in await chat("gm: [Bot plays the NPCs]")
    await chat.ok("gm: /combat auto\ngm: [Take the NPCs back]")
    assert "@gm\nRound 1: Enemies" in await chat("gm: /combat next")


async def test_a_hidden_npc_is_neither_named_nor_played_until_it_is_revealed(chat):
    lurking = STURDY.replace(
        "gm: /combat auto", "gm: /npc spawn name:raider hidden:True\ngm: /combat auto"
    )
    assert (
        "Raider"
        not in public(await chat.throughout(lurking + "gm: /combat next")).partition("Rook joins")[
            2
        ]
    )
    assert "Raider" not in await chat("ana: /combat auto") + await chat("ana: /log")
    assert re.search(
        "Raider (hits|misses)",
        await chat.throughout("gm: /npc reveal name:Raider\ngm: /combat next"),
    )


async def test_with_everyone_on_auto_it_plays_a_round_at_a_time(chat):
    shown = await chat(
        STURDY + 'gm: /npc edit name:Enemies stats:"health 99"\ngm: /combat auto who:Party'
    )
    assert "no person has acted for a whole round" in shown
    assert "Round 3: Party" in chat.markdown()
    await chat.ok("ana: [Carry on]")
    assert "Round 4: Party" in chat.markdown()


async def test_it_plays_by_a_commands_reply_in_a_server_without_the_bot(chat):
    await chat.ok(STURDY)
    chat.server.without_bot()
    shown = await chat.ok("gm: /combat next")
    assert "Commoner 3 hits" in shown
    assert "Round 2: Party" in shown


async def test_a_fault_changes_nothing_and_hands_the_turn_to_the_gm(chat, monkeypatch):
    def fail(play, actor):
        play.change(actor, done=True)
        raise KeyError

    monkeypatch.setattr(tactics, "take_turn", fail)
    shown = await chat(STURDY + "gm: /combat next")
    assert "could not play this turn" in shown
    assert "KeyError" in chat.server.faults.pop()
    assert "Commoner 1 hits" in await chat.ok("gm: /attack target:Rook")


async def test_a_card_of_several_turns_says_whose_each_range_is(chat):
    shown = await chat.ok("""
        dice: always 3
        gm: /campaign start system:wasteland
        ana: /character create name:Rook stats:"PER 12, health 99, defend=never"
        gm: /npc spawn name:Gun count:2 stats:'speed 0, action.Shot="Ranged 20 m. 1d4. Ends turn"'
        gm: /map new width:9 height:1
        gm: /map place name:Rook at:C1
        gm: /map place name:"Gun 1" at:A1
        gm: /map place name:"Gun 2" at:H1
        gm: /combat auto who:Enemies
        gm: /combat start
        ana: /act action:pass
    """)
    ranges = [line for line in shown.splitlines() if "Range" in line]
    assert ranges == ["Gun 1: Range 2 m.", "Gun 2: Range 5 m."]
