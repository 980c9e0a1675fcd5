"""A GM's prep, loot and advancement, typed as they come to mind."""

import pytest

from bot.content import games
from bot.engine import edits

START = """
    gm: /campaign start system:blackout
    ana: /character create name:Rook stats:"END 6, DEX 5, armor=light, xp=600"
"""


async def test_spending_xp_keeps_a_characters_band(chat):
    shown = await chat.ok(START + 'gm: /character edit name:Rook stats:"xp -150, DEX +1"')
    assert "XP spent 0 → 150" in shown
    sheet = await chat.ok("ana: /sheet")
    assert all(each in sheet for each in ("HP 60/60", "AV 9", "XP 450")), sheet
    assert "Budget 4" in await chat.ok("gm: /encounter budget")
    await chat.ok('gm: /character edit name:Rook stats:"xp -450, guns +1"')
    assert "HP 60/60" in await chat.ok("ana: /sheet")
    assert "HP 60 → 36" in await chat.ok('gm: /character edit name:Rook stats:"xp spent 0"')


async def test_xp_that_buys_nothing_is_a_correction(chat):
    await chat.ok(START + 'gm: /character edit name:Rook stats:"xp -150"')
    sheet = await chat.ok("ana: /sheet")
    assert all(each in sheet for each in ("HP 36/36", "AV 6", "XP 450"))


async def test_a_spreadsheets_range_and_clip_belong_to_its_attack(chat):
    chat.write(
        "foes.csv",
        "Name,HP,Rank,Attack,Damage,Range,Clip,XP\nGunner,9,novice,9D,4D,60-120,3-30,25\nRat,4,minion,6D,3D,,,10\n",
    )
    shown = await chat.ok(START + "gm: /npc import file:foes.csv")
    assert "Range is read as the attack's." in shown
    assert "free fields" not in shown
    shown = await chat.ok("gm: /sheet name:Gunner\ngm: [Abilities]")
    assert "Attack: 9D / Damage: 4D / Clip: 3-30 / Range: 60-120ft." in shown


@pytest.mark.parametrize(
    ("game", "damage"),
    [("wasteland", "1d6"), ("new-standard", "8"), ("d20", "1d6"), ("generic", "1d6")],
)
async def test_a_range_column_is_read_in_other_games(chat, game, damage):
    chat.write("foes.csv", f"Name,HP,Attack,Damage,Range\nGunner,9,Bow,{damage},30\n")
    shown = await chat.ok(f"gm: /campaign start system:{game}\ngm: /npc import file:foes.csv")
    assert "Range is read as the attack's." in shown


@pytest.mark.parametrize(
    ("game", "table", "attack"),
    [
        ("blackout", "Attack,Damage,Range,Blast\nFoe,9,9D,4D,60-120,10", "120ft. / Blast: 10ft."),
        ("wasteland", "Attack,Damage,Range,Ammo\nFoe,9,Bow,1d6,30,6", "bludgeoning. Ammo 6."),
        ("d20", "Attack,Damage,Reach\nFoe,9,Pike,1d6,10", "Pike: 1d6 bludgeoning, reach 10 ft"),
    ],
)
async def test_blast_ammo_and_reach_join_the_attack(chat, game, table, attack):
    chat.write("foes.csv", f"Name,HP,{table}\n")
    assert attack in await chat.ok(
        f"gm: /campaign start system:{game}\ngm: /npc import file:foes.csv"
    )


async def test_text_that_a_comma_has_cut_is_refused_with_the_cure(chat):
    await chat.ok(START)
    said = await chat.refused('gm: /npc create name:Hag stats:"action.Lash=attack 9D, damage 5D"')
    assert 'Text with a comma in it goes in "quotes".' in said


async def test_a_range_that_cannot_be_played_is_kept_as_text(chat):
    chat.write("foes.csv", "Name,HP,Rank,Attack,Damage,Range\nGunner,9,novice,9D,4D,quite far\n")
    shown = await chat.ok(START + "gm: /npc import file:foes.csv")
    assert "which no rule reads: Range" in shown
    assert "read together" in shown


@pytest.mark.parametrize(
    ("loot", "haul"),
    [
        ("12 credits, Stim", "12 Money and Stim."),
        ("red keycard and 12 credits", "12 Money and red keycard."),
        ("12 credits, in a boot", "12 Money."),
        ("12 credits, badly scorched", "12 Money."),
    ],
)
async def test_the_fallen_are_worth_their_xp_and_all_their_listed_loot(chat, loot, haul):
    shown = await chat.ok(f"""{START}
        gm: /npc spawn name:Rat stats:'xp 25, loot="{loot}"'
        gm: /combat start
        gm: /damage target:Rat amount:500
        gm: /combat end
    """)
    assert "The fallen are worth 25 XP." in shown
    assert f"Loot from Rat: {haul}" in await chat.ok("gm: [Loot]")


async def test_plurals_find_gear_and_stat_blocks(chat):
    assert "2 × Medkit" in await chat.ok(START + "ana: /item add name:medkits count:2")
    assert "Hull Tick 2" in await chat.ok('gm: /npc spawn name:"hull ticks" count:2')


async def test_editing_an_npc_says_that_its_block_is_unchanged(chat):
    await chat.ok(START + 'gm: /npc create name:Gunner stats:"hp 9"\ngm: /npc spawn name:Gunner')
    shown = await chat.ok('gm: /npc edit name:gunner stats:"hp 12"')
    assert 'give name:"Gunner (stat block)"' in shown
    await chat.ok('gm: /npc edit name:"Gunner (stat block)" stats:"hp 12"')


def test_a_bare_choice_can_follow_a_list():
    boss = edits.created(games.shipped_game("blackout"), "X", True, "psion, cyborg, leader, elite")
    assert (boss.types, boss.role, boss.rank) == (("psion", "cyborg"), "leader", "elite")


async def test_a_games_only_rest_needs_no_name(chat):
    assert "Rook rests: full." in await chat.ok(START + "gm: /rest")


async def test_one_of_several_rests_must_be_named(chat):
    await chat.ok("gm: /campaign start system:d20")
    assert "Say which rest, in kind:" in await chat.refused("gm: /rest")


async def test_an_aura_is_measured_from_where_a_newcomer_is_put(chat):
    await chat.ok("""
        gm: /campaign start system:d6
        ana: /character create ready:Tamsin
        gm: /map new width:20 height:6
        gm: /combat start
        gm: /ability add name:Rally target:Tamsin does:"always, allies within 3: immune to stunned"
        ben: /character create ready:Sefa
        gm: /ability add name:Din target:Villager does:"always, foes within 3: immune to prone"
    """)
    assert "Sefa gains: Rally" in await chat.ok("ben: [Join]")
    assert "Din" not in await chat.ok("gm: /npc spawn name:Villager")
