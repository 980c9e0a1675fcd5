"""A card loses the buttons that have nothing left to do, and nothing else."""

import pytest

from bot.demo import transcript
from tests.support.chat import FIGHT

STURDY = FIGHT + "gm: /npc spawn name:raider\nben: /item add name:Knife\ndice: always 1\n"
STRUCK = STURDY + "ben: /attack target:Raider weapon:Knife\n"
ASKED = FIGHT + "gm: [Next turn]\ngm: /attack target:Rook\n"


def offering(chat, label):
    messages = chat.server.messages(chat.channel)
    return [m for m in messages if label in (c.get("label") for c in transcript.controls(m))]


@pytest.mark.parametrize(
    "step",
    [
        "gm: [Next turn]",
        "ben: [End my turn]",
        "ben: /attack target:Raider weapon:Knife",  # the last action point
        "gm: /damage target:Raider amount:99",
        "gm: /combat end",
    ],
)
async def test_again_goes_when_the_attack_cannot_be_repeated(chat, step):
    await chat.ok(STRUCK)
    (card,) = offering(chat, "Again")
    said, tone = chat.markdown(card), transcript.tone_of(card)
    assert "(edited)" not in await chat.ok(step)
    assert not offering(chat, "Again")
    assert (chat.markdown(card), transcript.tone_of(card)) == (said, tone)


async def test_again_outlasts_what_others_do(chat):
    await chat.ok(STRUCK + "ana: [End my turn]")
    assert "Wren hits Raider" in await chat.ok("ben: [Again]")


async def test_an_undone_card_stays_marked(chat):
    await chat.ok(STRUCK)
    (card,) = offering(chat, "Again")
    await chat.ok("gm: /undo\ngm: [Next turn]")
    assert "Undone" in chat.markdown(card)


@pytest.mark.parametrize("between", ["", "restart\n"])
@pytest.mark.parametrize("answer", ["ana: [Take it]", 'ana: /react choice:"Take it"'])
async def test_again_moves_from_an_answered_prompt_to_its_outcome(chat, between, answer):
    await chat.ok(ASKED + between + answer)
    (card,) = offering(chat, "Again")
    assert "hits Rook" in chat.markdown(card)
    assert "about to hit Rook" in await chat.ok("gm: [Again]")


async def test_join_and_sit_out_last_as_long_as_the_fight(chat):
    await chat.ok(FIGHT + "gm: [Next turn]")
    assert offering(chat, "Join")
    await chat.ok("gm: /combat end")
    assert not offering(chat, "Join") + offering(chat, "Sit out")


@pytest.mark.parametrize("label", ["Again", "Join"])
async def test_a_card_from_before_a_restart_loses_them_at_a_press(chat, label):
    await chat.ok(STRUCK + "restart\ngm: /combat end")
    (card,) = offering(chat, label)
    said, tone = chat.markdown(card), transcript.tone_of(card)
    assert "out of date" in await chat.refused(f"ben: [{label}]")
    assert [c["label"] for c in transcript.controls(card)] == ["Details"]
    assert (chat.markdown(card), transcript.tone_of(card)) == (said, tone)


async def test_a_press_by_the_wrong_player_takes_nothing_off(chat):
    await chat.ok(STRUCK)
    assert "not yours" in await chat.refused("ana: [Again]")
    assert offering(chat, "Again")


async def test_again_goes_when_a_deadline_passes_the_turn(chat):
    await chat.ok(STRUCK + 'gm: /campaign pace limit:"1 hour" late:pass')
    assert offering(chat, "Again")
    assert "the turn passes" in await chat.ok("wait: 61m")
    assert not offering(chat, "Again")


async def test_again_is_beside_a_reactions_heading_and_not_among_its_answers(chat):
    await chat.ok(ASKED)
    (card,) = offering(chat, "Again")
    (beside,) = [part for part in transcript.parts(card.components) if "accessory" in part]
    assert beside["accessory"]["label"] == "Again"
    assert "about to hit Rook" in beside["components"][0]["content"]
