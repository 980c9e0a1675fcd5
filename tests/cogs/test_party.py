"""Money, awards, the stash and loot, through the real cogs."""

import pytest

from bot.content import games
from tests.cogs.test_game import SECOND, UPGRADE
from tests.custom.conftest import EMBER
from tests.support.chat import public

PARTY = """
    gm: /campaign start {game}
    ana: /character create name:Rook stats:"money 10"
    ben: /character create name:Wren stats:"notes=Tall"
"""
FELLED = """
    gm: /table add name:Purse rows:"1-6 2d4 coins" hidden:True
    gm: /npc spawn name:Thug count:2 stats:"money 4, loot=Purse"
    gm: /item add name:Bauble count:3 actor:"Thug 1"
    gm: /npc spawn name:Lurker stats:"money 500" hidden:True
    dice: always 2
    gm: /combat start
    gm: /damage target:"Thug 1, Thug 2, Lurker" amount:999 modifiers:raw
    gm: /combat end
"""


@pytest.fixture
async def party(chat):
    await chat.ok(PARTY.format(game="system:wasteland"))
    return chat


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.some_games
async def test_the_party_earns_spends_and_loots_in_every_game(chat, game):
    await chat.ok(PARTY.format(game=f"system:{game}"))
    shown = await chat.ok('gm: /award what:"xp 3, money 50, Candles 2"')
    assert "Rook and Wren each gain 3 XP, 50 Money and 2 × Candles." in shown
    shown = await chat.ok("ana: /pay amount:15 to:Wren")
    assert "Money 45 (-15)" in shown
    assert "Money 65 (+15)" in shown
    assert "1 short" in await chat.refused("ana: /pay amount:46")
    sheet = await chat.ok("ana: /sheet")
    assert sheet.count("XP 3") == sheet.count("Money 45") == 1
    if game == "yadn":  # where harm takes effect as the next turn starts
        await chat.ok(FELLED.replace("gm: /combat end", "gm: /combat next\ngm: /combat next"))
        await chat.ok("gm: /combat end")
    else:
        await chat.ok(FELLED)
    shown = await chat.ok("restart\nana: [Loot]")
    assert "Loot from Thug 1 and Thug 2: 16 Money and 3 × Bauble." in shown
    assert "Lurker" not in shown
    assert "Purse" not in shown
    shown = await chat.ok("restart\nben: [Share out > Split evenly]")
    assert "Rook gets 8 Money and 2 × Bauble." in shown
    assert "Wren gets 8 Money and Bauble." in shown
    assert "Money 16" in await chat.ok("gm: /undo\ngm: /sheet name:Stash")
    await chat.ok("gm: /campaign export")
    chat.write("all.yaml", [*chat.files.values()][-1])
    await chat.ok("gm: /campaign delete\ngm: [Delete]")
    shown = await chat.ok("gm: /campaign import file:all.yaml\ngm: /sheet name:Stash")
    assert "Money 16" in shown
    assert "Bauble × 3" in shown
    assert "Money 45" in await chat.ok("gm: /sheet name:Rook")


async def test_a_hidden_npc_brings_no_loot_button_and_takes_no_share(party):
    await party.ok('gm: /npc spawn name:Spy stats:"money 9" hidden:True team:Party')
    assert "each gain 5 Money" in await party.ok("gm: /award what:$10 who:Party split:True")
    assert not public(await party.ok("gm: /award what:$10 who:Spy"))
    assert not public(await party.ok("gm: /pay amount:1 actor:Spy to:Stash"))
    shown = await party.ok(
        """gm: /npc spawn name:Lurker stats:"money 9" hidden:True
        gm: /combat start
        gm: /damage target:Lurker amount:999 modifiers:raw
        gm: /combat end"""
    )
    assert "Loot" not in shown


async def test_caps_are_money_and_fill_no_slot(party):
    for typed in ('name:"50 caps"', "name:caps count:50"):
        shown = await party.ok(f"ana: /item add {typed}")
        assert "Rook gains 50 Money" in shown
        assert "slots" not in shown
    assert "Money 80 (-30)" in await party.ok('ana: /item give name:"30 caps" to:Wren')
    assert "Rook gains Cap." in await party.ok("ana: /item add name:Cap")
    assert "is an item here" in await party.ok("ana: /item add name:Coins count:9 stats:note=Old")


async def test_renamed_money_answers_to_both_names(party):
    await party.ok(
        """gm: /campaign rule name:currency value:scrip
        gm: /ability add name:Bribe target:Rook does:"action, 2 Scrip, self: gain {Money} XP"
        gm: /campaign rule name:currency value:Caps
        ana: /character edit stats:"caps +5"
        ana: /act action:Bribe"""
    )
    sheet = await party.ok("ana: /sheet")
    assert "Caps 13" in sheet
    assert "XP 13" in sheet
    assert "126" in await party.ok('ana: /roll dice:"@Money + @caps + 100"')
    assert "Caps 0 (-13)" in await party.ok("ana: /tracker set name:Money value:-99")
    for word in ("STR", "xp", "a, b"):
        await party.refused(f'gm: /campaign rule name:currency value:"{word}"')


async def test_what_does_not_divide_goes_to_the_stash(party):
    shown = await party.ok('gm: /award what:"7 xp, 9 gold, 3 Candles, Idol" split:True')
    assert "each gain 3 XP, 4 Money and Candles." in shown
    assert "1 XP is lost" in shown
    assert "in the stash: 1 Money, Candles and Idol." in shown
    await party.refused("zed: /item give name:all source:Stash to:Rook")
    await party.refused("ana: /award what:$5")
    await party.refused("gm: /damage target:Stash amount:1")
    shown = await party.ok("ben: /item give name:all source:stash to:Wren")
    assert "Wren gets Candles, Idol and 1 Money from the stash." in shown


async def test_a_character_called_stash_and_a_tracker_called_money_stay_theirs(party):
    await party.ok(
        """cal: /character create name:Stash stats:notes=Odd
        cal: /tracker add name:Money max:8"""
    )
    assert "Money 6/8" in await party.ok("ana: /pay amount:6 to:Stash")
    assert "goes up to 8" in await party.refused("ana: /pay amount:3 to:Stash")
    assert "to the stash" in await party.ok('cal: /pay amount:2 to:"Party stash"')
    assert "Party stash" in await party.suggest("ana", "pay", "to")
    await party.refused("ana: /tracker add name:Money max:99")


async def test_new_rules_carry_the_stash_and_move_money_into_their_own_meter(chat):
    chat.write("ember.yaml", EMBER)
    chat.write("second.yaml", SECOND.replace("focus: {", "Money: {max: 20, empty: true}, focus: {"))
    await chat.ok(PARTY.format(game="file:ember.yaml"))
    await chat.ok('gm: /award what:"Sword, money 3" who:Stash\n' + UPGRADE)
    shown = await chat.ok("ana: /sheet name:Stash")
    assert "1d8" in shown
    assert "Money 3" in shown
    assert "Money 13/20 (+3)" in await chat.ok("ana: /pay amount:all actor:Stash to:Rook")
    assert (await chat.ok("ana: /sheet")).count("Money") == 1


async def test_a_file_game_s_own_stat_is_its_experience(chat):
    chat.write("ember.yaml", EMBER.replace("grit: {from", "xp: {to: 50, default: 0}, grit: {from"))
    await chat.ok(PARTY.format(game="file:ember.yaml"))
    assert "Rook: xp 30 (+30)" in await chat.ok('gm: /award what:"30 xp"')
    assert "50" in await chat.refused('gm: /award what:"30 xp"')
