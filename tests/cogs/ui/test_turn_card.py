"""The turn card stays at the foot of the channel, folds crowds, and fits any fight."""

import asyncio
import re

import pytest

from bot.demo import transcript
from bot.engine.model import MAX_NAME
from bot.engine.scene import MAX_COMBATANTS
from bot.service.core.views import BoardView, Everyone, Group, Row, TurnView
from bot.service.show import boards
from cogs.ui import fights
from cogs.ui.post import MAX_BODY, Part, Role
from cogs.ui.text import plain, size
from tests.support.chat import FIGHT, public

CROWD = """
    gm: /campaign start system:wasteland
    ana: /character create ready:Brick
    gm: /npc spawn name:raider count:12
    dice: always 3
    gm: /combat start
"""
MAPPED = FIGHT + "gm: /map new width:12 height:6\n"


def texts(chat):
    seen = (m for m in chat.server.messages(chat.channel) if not m.is_ephemeral)
    return [transcript.text_of(chat.server, message) for message in seen]


def live_cards(chat):
    roles = (Role.TURN_CARD, Role.REPEAT)
    return [m for m in chat.server.messages(chat.channel) if transcript.role_of(m) in roles]


@pytest.mark.parametrize(
    "step",
    [
        "",
        'ana: /attack target:"Commoner 1"',
        "ana: [Attack]\nana: [Target > Commoner 1]",
        "ben: /roll dice:2d6",
        "gm: /npc spawn name:raider",
        "ana: /combat status",
        "restart\ngm: /damage target:Rook amount:1",
        "gm: /damage target:Rook amount:1\ngm: /undo",
    ],
)
async def test_the_newest_message_is_the_only_turn_card(chat, step):
    await chat.ok(FIGHT + step)
    *older, newest = texts(chat)
    assert "Round 1: Party\n" in newest
    assert "Wren: Damage 0/" in newest
    assert "[Attack] [Act] [GM] [Next turn] [End my turn]" in newest
    assert len(live_cards(chat)) == 1
    assert "Round 1: Party" in older  # what the first card has shrunk to


async def test_it_repeats_the_outcome_that_it_follows(chat):
    await chat(FIGHT + 'ana: /attack target:"Commoner 1"')
    (card,) = live_cards(chat)
    (recap,) = (p for p in transcript.parts(card.components) if p.get("id") == Part.RECAP)
    assert "Rook hits Commoner 1" in recap["content"]


async def test_a_card_is_posted_and_shrunk_through_tokens_while_they_last(chat):
    await chat(FIGHT + "ana: /roll dice:1d6")
    since = len(chat.env.http_requests)
    await chat("ana: /roll dice:1d6")
    paths = [request.path for request in chat.env.http_requests[since:]]
    assert [path.split("/")[1] for path in paths] == ["interactions", "webhooks", "webhooks"]
    await chat.env.advance_time(901)
    await chat("ana: /roll dice:1d6")
    assert chat.env.http_requests[-1].path.startswith("/channels")
    assert len(live_cards(chat)) == 1


async def test_it_is_redrawn_in_place_for_a_change_made_in_private(chat):
    await chat(FIGHT)
    count = len(texts(chat))
    await chat('gm: /npc hide name:"Commoner 2"')
    assert len(texts(chat)) == count
    assert "Commoner 3" in texts(chat)[-1]
    assert "Commoner 2" not in texts(chat)[-1]


@pytest.mark.parametrize("ending", ["gm: /combat end", "restart\ngm: /combat end"])
async def test_the_last_card_shrinks_when_the_fight_ends(chat, ending):
    await chat(FIGHT + ending)
    assert not live_cards(chat)
    assert "The fight ends" in texts(chat)[-1]


async def test_no_text_waits_for_the_map(chat, monkeypatch):
    await chat(MAPPED)
    draw, waited = boards.picture, []

    async def watched(service, view):
        await asyncio.sleep(0)
        if view.cropped:
            waited.append([transcript.text_of(chat.server, m) for m in chat.server.messages()][-1])
        return await draw(service, view)

    monkeypatch.setattr(boards, "picture", watched)
    await chat("ana: /move to:C3")
    assert "[Attack]" in waited[-1]
    assert "attached" not in waited[-1]
    assert "(attached: map.png)" in texts(chat)[-1]
    assert "(attached: map.png)" in await chat("ana: [Move]")
    assert "Rook moves" in waited[-1]
    assert "attached" not in waited[-1]


async def test_like_npcs_fold_and_keep_their_conditions(chat):
    await chat.ok(
        CROWD
        + """
        gm: /damage target:"Raider 1-2" amount:1 modifiers:raw
        gm: /damage target:"Raider 3" amount:99 modifiers:raw
        gm: /condition add target:"Raider 5, Raider 7" name:Dazed duration:"2 rounds"
        """
    )
    for shown in (texts(chat)[-1], chat.tracker):
        assert "Raider ×12: 9 unhurt, 2 hurt, 1 dead\n↳ Raider 5 and 7: Dazed (2 rounds)" in shown
    assert "💀 Raider 3: dead" in await chat("ana: [Everyone]")


async def test_with_a_turn_each_the_one_who_is_up_stands_out_of_the_fold(chat):
    await chat.ok("""
        gm: /campaign start system:generic
        gm: /npc create name:Rat stats:"HP 3"
        gm: /npc spawn name:Rat count:6
        gm: /combat start
    """)
    card = texts(chat)[-1]
    assert len(re.findall(r"🟢 Rat \d: unhurt", card)) == 1
    assert "⚪ Rat ×5: 5 unhurt" in card


def test_the_largest_fight_is_paged_with_nobody_cut_off():
    named = [f"{n:03}" + "😀_" * ((MAX_NAME - 3) // 2) for n in range(MAX_COMBATANTS)]
    rows = [Row(name, False, False, [], ["hurt"]) for name in named]
    rows[7] = Row(named[7], False, False, [], [f"{'*' * 70} c{n}." for n in range(50)])
    groups = [Group("", n == 200, [row]) for n, row in enumerate(rows)]
    board = BoardView("f", 1, named[200], groups, [], [])
    view = TurnView("t", 1, named[200], named, tuple(range(2**60, 2**60 + 60)), True, False)
    pages = [fights.everyone(Everyone(board))]
    while any(control.label == "More" for control in pages[-1].controls):
        pages.append(fights.everyone(Everyone(board, len(pages))))
    told = plain("\n".join(page.body for page in pages))
    assert all(told.count(name) == 1 for name in named)
    assert all(f"c{n}." in told for n in range(50))
    cards = [fights.tracker(board), fights.repeated(TurnView(*_fields(view), board=board))]
    for post in (*pages, *cards):
        assert size(post.words + post.content) <= MAX_BODY
        assert "files" not in post.fields()
    for card in cards:
        assert named[200] in plain(card.body)
        assert "Everyone" in [control.label for control in card.every_control]


def _fields(view):
    return view.id, view.round, view.label, view.up, view.users, view.decided, view.has_map


async def test_the_largest_fight_is_played_within_discords_limits(chat):
    lines = ["gm: /campaign start system:generic"]
    for kind in "ABCDE":
        name = kind * (MAX_NAME - 8)
        lines += [f'gm: /npc create name:{name} stats:"HP 3"']
        lines += [f"gm: /npc spawn name:{name} count:50 team:Team{kind}"]
    await chat.ok("\n".join([*lines, "gm: /combat start"]))
    assert texts(chat)[-1].count(" ×") == 5
    assert "More…" in await chat.ok("gm: [Attack]")
    assert "Page 2 of" in await chat.ok("gm: [Everyone]\ngm: [More]")
    assert "page 2 of" in await chat.ok("gm: [GM]\ngm: [More]")


async def test_one_side_left_is_said_at_once(chat):
    assert "[End fight]" not in await chat(FIGHT + 'gm: /damage target:"Commoner 1-2" amount:50')
    shown = await chat('gm: /damage target:"Commoner 3" amount:50')
    assert "Round 1: Party" in shown
    assert "Only one side is left standing" in shown
    assert "The fight ends" in await chat.ok("gm: [End fight]")


async def test_a_skipped_turn_says_why(chat):
    shown = await chat(FIGHT + "gm: /condition add target:Enemies name:stunned\ngm: [Next turn]")
    assert "Commoner 1, Commoner 2 and Commoner 3 are stunned, so their turn is skipped." in shown
    assert "Round 2: Party" in shown


async def test_a_hidden_npc_is_in_no_fold_and_skips_no_turn(chat):
    shown = await chat(
        CROWD
        + """
        gm: /npc spawn name:raider hidden:True
        gm: /condition add target:"Raider A" name:stunned
        gm: [Next turn]
        gm: [Next turn]
        """
    )
    assert "Raider ×12: 12 unhurt" in shown
    assert "Raider A" not in public(shown) + await chat("ana: [Everyone]")


async def test_d6_says_that_everyone_may_move(chat):
    shown = await chat("""
        gm: /campaign start system:d6
        ana: /character create ready:Odo
        gm: /combat start
    """)
    assert "Everyone may move in every second." in shown


async def test_a_crowd_arrives_and_is_summed_up_in_one_line(chat):
    await chat(CROWD)
    assert any("Raider ×12 appear" in text for text in texts(chat))
    shown = public(await chat('gm: /damage target:"Raider 12" amount:99\ngm: /combat end'))
    summary = shown.partition("The fight ends")[2]
    assert "Raider ×12: 11 unhurt, 1 dead" in summary
    assert summary.count("Raider") == 1


async def test_bars_narrow_together_when_one_would_wrap(chat):
    await chat(FIGHT)
    assert re.findall("[▰▱]+", texts(chat)[-1]) == ["▱▱▱▱▱"] * 2
    await chat.ok("cal: /character create ready:Moss name:Bartholomew\ncal: /combat join")
    assert re.findall("[▰▱]+", texts(chat)[-1]) == ["▱▱▱"] * 3


async def test_it_has_one_row_and_each_other_button_is_beside_its_line(chat):
    await chat.ok(CROWD + "gm: /map new width:12 height:6\ngm: /damage target:Enemies amount:99")
    parts = list(transcript.parts(live_cards(chat)[0].components))
    (row,) = (part["components"] for part in parts if part["type"] == 1)
    assert [button["label"] for button in row] == ["Attack", "Act", "Move", "GM"]
    sections = (part for part in parts if "accessory" in part)
    assert {s["accessory"]["label"]: plain(s["components"][0]["content"]) for s in sections} == {
        "Next turn": "Round 1: Party",
        "Everyone": "13 in the fight",
        "End fight": "🏁 Only one side is left standing.",
        "End my turn": "Up: Brick",
    }


async def test_during_a_reaction_it_has_only_those_concerned_and_no_map(chat):
    shown = await chat.ok("""
        gm: /campaign start system:d6
        gm: /map new width:12 height:6
        ana: /character create ready:Odo
        ben: /character create ready:Sefa
        gm: /npc spawn name:"Bandit Archer"
        gm: /combat start
        gm: /attack actor:"Bandit Archer" target:Sefa modifiers:force
    """)
    assert "⏳ Bandit Archer attacks Sefa with Bow.\nDodge 5D replaces difficulty" in shown
    assert shown.count("attacks Sefa") == 1
    card = texts(chat)[-1]
    assert sorted(re.findall("[🟢⚪] (.+?):", card)) == ["Bandit Archer", "Sefa"]
    assert "attached" not in card
    assert "Odo: Wounds" in await chat.ok("ana: [Everyone]")
    await chat.ok("dice: always 2\nben: [Take it]")
    assert "(attached: map.png)" in texts(chat)[-1]
