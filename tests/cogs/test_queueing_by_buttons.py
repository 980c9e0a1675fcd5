"""The turn card's buttons, pressed out of turn. The commoners are up, and the party is next."""

import pytest

from tests.cogs.test_queued_turns import MAPPED, NEXT, SWING, THEIRS, queued
from tests.support.chat import public


async def test_an_attack_is_queued_in_private_and_runs_in_the_next_turn(chat):
    await chat.ok(THEIRS + "ana: /item add name:Machete\ngm: /campaign rule name:edits value:gm")
    shown = await chat.ok("ana: [Attack]")
    assert "Queue Rook's next attack" in shown
    assert "It is not your turn. Waiting for Commoner" in shown
    shown = await chat.ok("restart\nana: [Weapon > Unarmed]\nana: [Target > Commoner 2]")
    assert not public(shown).strip()
    assert await queued(chat) == ["Rook attacks Commoner 2 with Unarmed."]
    assert "Rook hits Commoner 2 with Unarmed" in await chat.ok(NEXT)


@pytest.mark.parametrize(
    ("presses", "step"),
    [
        ("ana: [Move]\nana: [Move towards > Commoner 1]", "Rook closes with Commoner 1."),
        ("ana: [Move]\nana: [Column > B]\nana: [Square > B2]", "Rook moves to B2."),
        ("ana: [Act]\nana: [Action > pass]", "Rook ends their turn."),
        ("ana: [Act]\nana: [Action > other]", "Rook takes an action."),
    ],
)
async def test_a_move_or_an_action_is_queued(chat, presses, step):
    await chat.ok(MAPPED + presses)
    assert await queued(chat) == [step]


async def test_an_action_that_needs_a_target_asks_for_one(chat):
    await chat.ok(
        THEIRS + 'gm: /ability add name:Jeer does:"action, foe: 2 raw damage" target:Rook'
    )
    await chat.ok("ana: [Act]\nana: [Action > Jeer]\nana: [Target > Commoner 3]")
    assert await queued(chat) == ["Rook uses Jeer on Commoner 3."]


async def test_a_hidden_npc_is_not_offered_nor_taken_from_an_old_menu(chat):
    await chat.ok(THEIRS + 'gm: /npc hide name:"Commoner 2"')
    assert "Commoner 2" not in await chat.ok("ana: [Attack]")
    await chat.ok('gm: /npc hide name:"Commoner 1"')
    await chat.refused("ana: [Target > Commoner 1]")
    assert await queued(chat) == []


async def test_a_menu_does_not_outlast_its_fight(chat):
    await chat.ok(THEIRS + "ana: [Attack]\ngm: /combat end\ngm: /combat start")
    assert "that fight is over" in await chat.refused("ana: [Target > Commoner 1]")


async def test_an_onlooker_is_not_told_to_queue(chat):
    await chat.ok(THEIRS)
    assert "queue" not in await chat.refused("zed: [Attack]")


async def test_an_attack_that_is_out_of_reach_offers_to_close_in_first(chat):
    await chat.ok(MAPPED + "ana: [Attack]\nana: [Target > Commoner 1]")
    assert "would be refused" not in await chat.ok("ana: [Close in]")
    assert await queued(chat) == [
        "Rook closes with Commoner 1.",
        "Rook attacks Commoner 1 with Unarmed.",
    ]
    assert "Rook hits Commoner 1" in await chat.ok(NEXT)


async def test_close_in_is_offered_for_one_who_is_far_now_and_may_come_nearer(chat):
    await chat.ok(f"{THEIRS}gm: /map new width:30 height:6\ngm: /map place name:Rook at:A1")
    await chat.ok(f'gm: /map place name:"Commoner 1" at:Z1\n{SWING}ana: [Close in]')
    assert "Rook hits Commoner 1" in await chat.ok(
        f'gm: /map place name:"Commoner 1" at:D1\n{NEXT}'
    )


async def test_close_in_is_not_offered_where_it_would_not_help(chat):
    walled = 'gm: /map terrain kind:wall area:"D1:D1 around"\n'
    assert "[Close in]" not in await chat.ok(MAPPED + walled + SWING)


async def test_one_who_is_down_is_told_so(chat):
    await chat.ok(THEIRS + "gm: /damage target:Rook amount:7 modifiers:raw")
    assert "and cannot act." in await chat.refused("ana: [Attack]")
    assert "and cannot act." in await chat.refused(SWING)


async def test_a_turn_can_be_queued_while_a_reaction_holds_up_a_paced_fight(chat):
    await chat.ok(f"""{THEIRS}
        gm: /campaign pace limit:"24 hours"
        gm: /act action:pass actor:"Commoner 2, Commoner 3"
        gm: /attack target:Rook actor:"Commoner 1"
        gm: /act action:pass actor:"Commoner 1"
    """)
    assert "Up:" not in chat.markdown()
    assert "Queue Wren's next attack" in await chat.ok("ben: [Attack]")
