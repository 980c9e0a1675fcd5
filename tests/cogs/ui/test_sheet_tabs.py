"""A sheet is one screen: its tabs, and the buttons that roll from it."""

import re
import shlex

import pytest

from bot.content import games
from bot.demo import transcript
from tests.support.chat import FIGHT, public

START = """
    gm: /campaign start system:wasteland
    ana: /character create ready:Brick
    ben: /character create name:Wren stats:"AGI 10"
"""


@pytest.mark.parametrize("system", list(dict.fromkeys(games.shipped())))
async def test_it_is_short_has_its_gear_on_a_tab_and_rolls(chat, games, system):
    ready = games[system].ready[games[system].demo_party[0]]
    created = await chat.ok(f"""
        gm: /campaign start system:{system}
        ana: /character create ready:{shlex.quote(ready.name)}
    """)
    assert created.count("\n") < 25
    assert ready.items[0].name in created
    assert (await chat.ok("ana: [Open sheet]")).startswith(f"(only ana) {ready.name}")
    whole = await chat.ok("ana: /sheet")
    sheet = chat.server.messages(chat.channel)[-1]
    assert chat.markdown(sheet).count("\n") < 25
    assert "INVENTORY" not in chat.markdown(sheet)
    assert "INVENTORY" in whole
    assert ready.notes in whole
    rows = [part for part in transcript.parts(sheet.components) if part["type"] == 1]
    assert len(rows) <= 3  # with the tabs
    assert sum("Attack" in c.get("label", "") for c in transcript.controls(sheet)) == 1
    roll = transcript.controls(sheet)[0]
    press = roll.get("label") or f"{roll['placeholder']} > {roll['options'][0]['label']}"
    rolled = public(await chat.ok(f"ana: [{press}]"))
    assert f"🎲 {ready.name}" in rolled
    assert chat.markdown().endswith("-# By ana")
    assert ready.items[0].name in await chat.ok("restart\nana: [Gear]")
    assert "INVENTORY" in chat.markdown(sheet)


@pytest.mark.parametrize("system", list(dict.fromkeys(games.shipped())))
async def test_it_attacks_outside_a_fight(chat, games, system):
    game = games[system]
    hero, foe = game.demo_party[0], game.book.game.demo.npcs[0].name
    menus = await chat.ok(f"""
        gm: /campaign start system:{system}
        ana: /character create ready:{shlex.quote(hero)}
        gm: /npc spawn name:{shlex.quote(foe)}
        gm: /npc spawn name:{shlex.quote(foe)} stats:name=Lurker hidden:True
        ana: /sheet
        ana: [⚔️ Attack]
    """)
    assert f"{hero} attacks with" in menus
    assert "Lurker" not in menus
    assert not public(menus)
    card = public(await chat.ok(f"ana: [Target > {foe}]"))
    assert hero in card
    assert foe in card


async def test_in_a_fight_it_attacks_on_its_own_turn_and_for_its_own_player(chat):
    await chat.ok(FIGHT + "ana: /sheet visibility:public")
    button = chat.button("⚔️ Attack")
    assert "Rook is not yours" in await chat.press("ben", button)
    await chat.press("ana", button)
    assert re.search("Rook.* Commoner 2|2 .*Rook", await chat.ok("ana: [Target > Commoner 2]"))
    await chat.ok("gm: /combat next")
    assert "It is not Rook's turn" in await chat.press("ana", button)


async def test_a_hidden_npc_attacks_from_its_sheet_in_any_turn(chat):
    await chat.ok(FIGHT + "gm: /npc spawn name:raider hidden:True\ngm: /sheet name:Raider")
    assert "Raider attacks with" in await chat.ok("gm: [⚔️ Attack]")
    assert "Rook" in await chat.ok("gm: [Target > Rook]")


@pytest.mark.parametrize("system", list(dict.fromkeys(games.shipped())))
async def test_a_rolled_characters_card_is_short_too(chat, system):
    await chat.ok(f"gm: /campaign start system:{system}")
    assert (await chat.ok("ana: /character create name:Rook stats:random")).count("\n") < 22


async def test_checks_past_one_menu_are_behind_more(chat):
    await chat.ok("gm: /campaign start system:d6\nana: /character create ready:Garrick")
    await chat.ok("ana: /sheet visibility:public")
    assert "Garrick is not yours" in await chat.refused("ben: [🎲 Roll a check > More…]")
    assert not public(await chat.ok("ana: [🎲 Roll a check > More…]"))
    last = transcript.controls(chat.server.messages(chat.channel)[-1])[-1]
    trait = last["options"][-1]["label"]
    assert trait in public(await chat.ok(f"ana: [{last['placeholder']} > {trait}]"))


async def test_a_public_sheet_turns_in_place_and_only_its_player_rolls(chat):
    assert "Machete" in public(await chat.ok(START + "ana: /sheet visibility:public"))
    assert "Brick is not yours" in await chat.refused("ben: [🎲 STR]")
    assert (await chat.ok("ben: [Gear]")).startswith("(edited)\nBrick")


async def test_an_old_tab_shows_no_more_than_may_be_read_now(chat):
    await chat.ok(START + "gm: /npc spawn name:Raider\ngm: /npc reveal name:Raider what:stats")
    await chat.ok("ana: /sheet name:Raider")
    tab = chat.button("Abilities")
    await chat.ok("gm: /undo")
    shown = await chat.press("ana", tab)
    assert "Unhurt" in shown
    assert "Pistol" not in shown


async def test_a_tab_of_a_character_that_is_gone_is_refused(chat):
    await chat.ok(START + "ana: /sheet")
    buttons = chat.button("Gear"), chat.button("🎲 STR")
    await chat.ok("ana: /character delete name:Brick\nana: [Delete]")
    for button in buttons:
        assert "⚠️" in await chat.press("ana", button)
