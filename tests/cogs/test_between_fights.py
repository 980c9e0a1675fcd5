"""What a table does from one fight to the next, by buttons where a player does it."""

import pytest

from bot.content import games
from tests.cogs.test_party import FELLED, PARTY
from tests.support.chat import public

START = PARTY.format(game="system:wasteland")
VAULT = """
    gm: /map new width:8 height:5 fog:{fog}
    gm: /map terrain kind:wall area:D1:D5
    gm: /map terrain kind:door area:D3
    gm: /map place name:Party at:B3
    gm: /npc spawn name:Commoner
    gm: /map place name:Commoner at:E3
    dice: always 2
"""
BOSS = 'gm: /npc create name:"Mother Sludge" stats:"STR 12, armour 1"\n'


async def test_loot_leaves_the_summary_and_comes_back_with_an_undo(chat):
    await chat.ok(START + FELLED)
    stale = chat.button("Loot")
    summary = await chat.ok("ana: [Loot]")
    assert "[Clear NPCs]" in summary
    assert "[Loot]" not in summary
    assert "have been looted" in await chat.press("ben", stale)
    assert "[Loot]" in await chat.ok("gm: /undo")
    assert "16 Money and 3 × Bauble" in await chat.ok("ben: [Loot]")


async def test_an_undo_of_something_else_offers_no_loot(chat):
    assert "[Loot]" not in await chat.ok(START + FELLED + "ana: /pay amount:1\nana: /undo")


async def test_only_the_gm_is_told_what_the_fallen_are_worth(chat):
    shown = await chat.ok(START + FELLED.replace("money 4", "xp 25").replace("money 500", "xp 900"))
    assert "worth 50 XP. To share it: /award what:xp 50 split:True" in shown
    assert "XP" not in public(shown)


async def test_the_dead_stay_out_of_the_next_fight(chat):
    shown = await chat.ok(START + FELLED + "gm: /npc spawn name:Raider\ngm: /combat start")
    assert "Raider" in shown
    assert "Thug" not in shown


async def test_spending_too_much_experience_says_how_much_is_missing(chat):
    await chat.ok(START + 'gm: /award what:"xp 55"')
    shown = await chat.refused('ana: /character edit stats:"xp -500, STR +1"')
    assert "only 55 xp, which is 445 short" in shown
    assert "XP 55 → 0" in await chat.ok('ana: /character edit stats:"xp -55, STR +1"')


@pytest.mark.parametrize("topic", ["experience", "xp", "Advancement"])
async def test_the_rules_say_how_to_advance(chat, topic):
    shown = await chat.ok(f"gm: /campaign start system:pool\nana: /rules topic:{topic}")
    assert "/character edit" in shown
    assert "A desperate roll earns 1 XP." in shown


async def test_the_campaign_lists_only_the_house_rules_that_it_changed(chat):
    shown = await chat.ok(START + "gm: /campaign rule name:cover value:-3\nana: /campaign show")
    assert "cover = -3" in shown
    assert "dodge-tn" not in shown


async def test_a_stat_block_is_edited_and_its_npcs_stay_as_they_were(chat):
    shown = await chat.ok(START + BOSS + 'gm: /npc edit name:mother stats:"STR -2"')
    assert "STR 12 → 10" in shown
    assert not public(shown)
    await chat.ok("gm: /npc spawn name:mother")
    assert await chat.suggest("gm", "npc edit", "name", "mother") == [
        "Mother Sludge",
        "Mother Sludge (stat block)",
    ]
    await chat.ok('gm: /npc edit name:"Mother Sludge (stat block)" stats:"STR 5, name=Aunt"')
    assert "STR 10" in await chat.ok("gm: /sheet name:mother")
    assert "STR 5" in (block := await chat.ok("gm: /sheet name:Aunt"))
    assert "1 physical" in block
    assert "Mother" not in await chat.ok("gm: /npc list")
    assert "Aunt" not in await chat.refused('ana: /npc edit name:au stats:"STR 1"')


async def test_a_stat_block_cannot_take_the_name_of_another(chat):
    await chat.ok(START + BOSS + 'gm: /npc create name:Rat stats:"STR 2"')
    assert "already has" in await chat.refused('gm: /npc edit name:Rat stats:"name=mother sludge"')


async def test_an_ability_of_bare_damage_is_told_from_an_attack(chat):
    add = 'gm: /ability add name:Slam target:mother does:"{}"'
    shown = await chat.ok(START + BOSS + add.format("2d4 bludgeoning"))
    assert "always hits" in shown
    assert "action.Slam=2d4 bludgeoning" in shown
    shown = await chat.ok(add.format("action, cone 3: 2d4 acid"))
    assert "always hits" not in shown
    assert "Also changed" not in shown


async def test_a_player_equips_and_uses_gear_from_the_sheet(chat):
    await chat.ok(START + 'gm: /award what:"Machete, Bandages" who:Rook')
    await chat.ok("gm: /campaign rule name:edits value:gm\ngm: /damage target:Wren amount:3")
    assert "Rook equips Machete." in await chat.ok(
        "ana: /sheet\nana: [Gear]\nana: [Equip > Machete]"
    )
    shown = await chat.ok("dice: 2\nana: [Act]\nana: [Action > Bandages]\nana: [Target > Wren]")
    assert "Damage 1/7 (-2)" in shown


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.some_games
async def test_a_sheet_opens_the_menus_in_every_game(chat, game):
    await chat.ok(PARTY.format(game=f"system:{game}") + "gm: /map new width:8 height:5")
    assert "Rook moves" in await chat.ok("ana: /sheet\nana: [Move]")
    assert "Rook acts" in await chat.ok("ana: [Gear]\nana: [Act]")


async def test_nobody_equips_from_the_sheet_of_another(chat):
    await chat.ok(START + "gm: /award what:Machete\nana: /sheet visibility:public\nben: [Gear]")
    await chat.refused("ben: [Equip > Machete]")


async def test_a_player_explores_from_the_sheet(chat):
    await chat.ok(START + VAULT.format(fog=True) + "ana: /sheet\nana: [Move]")
    await chat.ok("ana: [Doors > Go to D3]\nana: /sheet\nana: [Move]")
    assert "Commoner comes into view" in await chat.ok("ana: [Doors > Open D3]")


async def test_the_gm_is_told_how_to_bring_an_npc_out_of_the_fog(chat):
    far = VAULT.format(fog=True).replace("width:8", "width:14").replace("E3", "N3")
    shown = await chat.ok(START + far + "gm: /combat start")
    assert "even on auto: Commoner." in shown
    assert "Commoner" not in public(shown)
    assert "2 AP" in await chat.ok("gm: /sheet name:Commoner\ngm: [Move]\ngm: [Doors > Go to D3]")
    shown = await chat.ok("gm: [Doors > Open D3]")
    assert "Commoner comes into view" in public(shown)


async def test_those_whom_a_fights_start_brings_into_view_are_not_said_to_be_under_fog(chat):
    await chat.ok(START + "gm: /map new width:8 height:5 fog:True\ngm: /npc spawn name:Commoner")
    shown = await chat.ok("gm: /combat start")
    assert "Commoner comes into view" in shown
    assert "Under fog" not in shown


async def test_an_npc_on_auto_behind_a_door_says_why_it_does_nothing(chat):
    await chat.ok(START + VAULT.format(fog=False) + "gm: /combat auto who:Enemies")
    shown = await chat.throughout("gm: /combat start\ngm: /combat next")
    assert "Commoner finds no way to get at a foe." in shown
    assert "Round 2" in shown


async def test_a_spreadsheet_in_a_persons_own_words_runs(chat):
    chat.write(
        "foes.csv",
        "Monster,Armor,Attack,Damage,Special\n"
        "Ghoul,1,Claws,1d6,On hit: save END 8 or stunned for 1 round\n"
        "Cultist,,pistol,,Mood: sulks in the dark\n"
        "Imp,,Glare,,On hit: save END 8 or bamboozled\n",
    )
    shown = await chat.ok(START + "gm: /npc import file:foes.csv")
    assert "Cultist's Pistol needs Ammunition" in shown
    ghoul = await chat.ok("gm: /sheet name:Ghoul")
    assert "1 physical" in ghoul
    assert "Special: on hit: save END 8 or stunned for 1 round" in ghoul
    cultist = await chat.ok("gm: /sheet name:Cultist")
    assert "1d8 ballistic" in cultist
    assert "Special: Mood: sulks in the dark" in cultist
    imp = await chat.ok("gm: /sheet name:Imp")
    assert "Attack: Glare" in imp
    assert "Special: On hit: save END 8 or bamboozled" in imp
