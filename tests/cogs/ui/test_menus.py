"""A client sends nothing for what a menu already shows as selected."""

import pytest

from bot.demo import transcript
from tests.support.chat import FIGHT, public

START = "gm: /campaign start system:wasteland\n"


def marked(chat):
    menus = transcript.controls(chat.server.messages(chat.channel)[-1])
    return [o["label"] for menu in menus for o in menu["options"] if o.get("default")]


async def test_the_same_foe_can_be_added_twice(chat):
    await chat(START + "gm: /npc list")
    for between in ("", "", "restart"):
        shown = await chat(f"{between}\ngm: [Add a foe > Commoner]")
        assert "appears" in public(shown)
        assert "Bestiary" not in shown
    assert "Commoner 3" in shown


async def test_a_refused_pick_can_be_made_again(chat):
    await chat(FIGHT + "ana: [Attack]\ngm: /combat next")
    for _ in range(2):
        assert "out of date" in await chat.refused("ana: [Target > Commoner 1]")


async def test_a_public_menu_is_reset_and_its_card_names_who_picked(chat):
    assert "Brick joins" in await chat(START + "ana: [Pick a ready character > Brick]")
    assert chat.markdown(chat.result.followups[0]).endswith("-# By ana")
    assert "already" in await chat.refused("ana: [Pick a ready character > Brick]")


async def test_chosen_modifiers_stay_marked_until_they_are_cleared(chat):
    await chat(FIGHT + "ana: [Attack]")
    menus = transcript.controls(chat.server.messages(chat.channel)[-1])
    first, second, *_ = (o["label"] for o in menus[0]["options"])
    await chat(f"ana: [Modifiers > {first} | {second}]")
    assert marked(chat) == [first, second]
    assert await chat(f"ana: [Modifiers > {second} | {first}]") == ""
    assert "With" not in await chat("ana: [Modifiers > ]")
    assert marked(chat) == []


async def test_a_menu_that_is_not_reset_fails_the_fixture_and_sends_nothing(chat, monkeypatch):
    monkeypatch.setattr("cogs.ui.controls.renew_menus", lambda view, interaction: None)
    with pytest.raises(AssertionError, match="not reset"):
        await chat(START + "ana: [Pick a ready character > Brick]")
    assert await chat("ana: [Pick a ready character > Brick]") == ""
