"""The GM's private panel, used by presses."""

import re

import pytest

from bot.content import games
from bot.demo import running, transcript
from tests.support.chat import FIGHT, public

PANEL = FIGHT + "gm: /npc spawn name:raider hidden:True\ngm: [GM]\n"
CROWD = FIGHT + "gm: /npc spawn name:commoner count:27\ngm: [GM]\n"


def panel(chat):
    messages = reversed(chat.server.messages(chat.channel))
    return next(m for m in messages if "GM panel" in transcript.markdown_of(m))


def options(chat, menu):
    found = (c for c in transcript.controls(panel(chat)) if c.get("placeholder") == menu)
    return [option["label"] for control in found for option in control["options"]]


@pytest.mark.parametrize("system", list(dict.fromkeys(games.shipped())))
async def test_in_every_game_it_fits_a_phone_and_harms_and_heals(chat, system, games):
    shown = await chat.ok("\n".join([*running.opening(games[system]), "gm: [GM]"]))
    lines = [line for line in shown.replace("(only gm) ", "").split("\n") if "[" not in line]
    assert len(lines) < 20
    assert max(map(len, lines)) <= 37
    kind = options(chat, "Type")[0]
    dealt = await chat.ok(f"gm: [Type > {kind}, past protection]\ngm: [Damage > 1]")
    assert "is dealt 1" in public(dealt)
    assert "is healed" in public(await chat.ok("restart\ngm: [Heal or cure > In full]"))


async def test_it_is_a_gms_and_private(chat):
    shown = await chat(PANEL)
    assert re.search(r"Commoner 1: Damage 0/\d+\n.*▱▱▱▱▱ · Defense", shown)
    assert re.search(r"Raider: .*\n.*hidden", shown)
    assert not public(shown)
    buttons = chat.button("Condition"), chat.button("Auto")
    assert "Only a GM" in await chat.refused("ana: [GM]")
    await chat("gm: /campaign gm user:ben\nben: /campaign gm user:gm remove:True")
    assert "Only a GM" in await chat.refused("gm: [Damage > 1]")
    for button in buttons:
        assert "Only a GM" in await chat.press("gm", button)


async def test_it_harms_heals_and_afflicts_whoever_is_picked(chat):
    await chat.ok(PANEL + "gm: [NPC > All Commoner]\ngm: [Type > As fire, past protection]")
    assert not options(chat, "Heal or cure")
    shown = await chat.ok("gm: [Damage > 3]")
    assert "Commoner 1–3 are dealt 3 fire" in public(shown)
    assert options(chat, "Heal or cure") == ["In full", "1", "2", "3"]
    shown = await chat.ok("gm: [NPC > Commoner 2]\ngm: [Heal or cure > 2]")
    assert "(only gm) Commoner 2: Damage 1/" in shown
    assert "(only gm) Commoner 3: Damage 3/" in shown
    await chat.ok('gm: [Condition]\ngm: form Condition:stunned Lasts:"2 rounds"')
    assert chat.tracker.count("stunned (2 rounds)") == 1
    await chat.ok("gm: [NPC > All Enemies]\ngm: [Heal or cure > End stunned]")
    assert "stunned" not in chat.tracker
    assert "Commoner 1–3 are dealt 1 fire" in await chat.ok("gm: [Damage > 1]")


async def test_one_undo_takes_back_harm_to_a_group(chat):
    await chat.ok(PANEL + "gm: [NPC > All Enemies]")
    before = await chat.documents()
    shown = await chat.ok("gm: [Damage > More…]\ngm: [Damage > 25]")
    assert "Commoner 1–3 are dealt 25" in public(shown)
    await chat.ok("gm: /undo")
    assert await chat.documents() == before


async def test_it_restores_another_meter(chat):
    await chat.ok(FIGHT + 'gm: /npc edit name:"Commoner 1" stats:"Fatigue 2"\ngm: [GM]')
    assert "Fatigue 2" not in await chat.ok("gm: [Heal or cure > Fatigue in full]")
    assert not options(chat, "Heal or cure")


async def test_a_crowd_folds_and_each_of_it_can_be_picked(chat):
    assert re.search(r"Commoner ×30: 30 unhurt\n.*All: Damage 0/", await chat.ok(CROWD))
    shown = await chat.ok("gm: [NPC > More…]\ngm: [NPC > Commoner 28]\ngm: [Damage > 2]")
    assert "29 unhurt · 1 hurt" in shown
    assert "1–27, 29, 30: Damage 0/" in shown
    assert "(only gm) 28: Damage 2/" in shown
    assert re.search(r"PICKED\n.*Commoner 28: Damage 2/", shown)


async def test_pages_leave_nobody_out(chat):
    spawns = (f"gm: /npc spawn name:commoner stats:name=Kind{n}x" for n in range(12))
    shown = seen = await chat.ok(FIGHT + "\n".join([*spawns, "gm: [GM]"]))
    while "[More]" in shown:
        seen += (shown := await chat.ok("gm: [More]"))
    assert all(seen.count(f"Kind{n}x: Damage") == 1 for n in range(12))
    assert "Kind11x: Damage" not in await chat.ok("gm: [Previous]")


async def test_the_hidden_are_handled_in_private_until_they_are_revealed(chat):
    await chat.ok(FIGHT + "gm: /npc spawn name:commoner count:2 hidden:True\ngm: [GM]")
    shown = await chat.ok("gm: [NPC > All hidden Commoner]\ngm: [Damage > 1]")
    assert shown.count("is dealt 1") == 2
    assert not public(shown)
    shown = await chat.ok("gm: [NPC > Commoner A]\ngm: [Reveal]\ngm: form")
    assert "Commoner 4 appears" in public(shown)
    assert "Commoner 4 is dealt 2" in public(await chat.ok("gm: [Damage > 2]"))


async def test_a_hidden_npc_is_not_picked_for_the_gm_while_any_is_seen(chat):
    await chat.ok(PANEL + "gm: /damage target:Enemies amount:90\ngm: [GM]")
    (menu,) = (c for c in transcript.controls(panel(chat)) if c.get("placeholder") == "NPC")
    assert [each["label"] for each in menu["options"] if each.get("default")] == ["Commoner 1"]
    assert options(chat, "NPC")[-1] == "Raider"


async def test_it_hands_npcs_to_the_bot_and_takes_them_back(chat):
    shown = await chat.ok(PANEL + "gm: [NPC > All Enemies]\ngm: [Auto]")
    assert "The bot plays Commoner 1, Commoner 2 and Commoner 3." in public(shown)
    assert shown.count("auto") == 3
    assert "no longer plays Commoner 1," in public(await chat.ok("gm: [Manual]"))


async def test_a_refused_form_comes_back_and_a_gone_npc_is_not_guessed_at(chat):
    both = 'gm: [Condition]\ngm: form Condition:stunned "Or another":soggy'
    assert "[Edit]" in await chat(PANEL + both)
    assert "Or another: soggy" in await chat("gm: [Edit]")
    await chat('gm: /npc spawn name:commoner count:7\ngm: /npc remove name:"Commoner 1"')
    assert "no longer here" in await chat.refused("gm: form")
    assert "no longer here" in await chat.refused("gm: [Damage > 1]")
