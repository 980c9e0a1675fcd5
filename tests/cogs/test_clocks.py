"""Counters that start somewhere, reset, hide or belong to the campaign, through the real cogs."""

import pytest

from bot.content import games
from bot.demo import transcript
from tests.custom.conftest import EMBER
from tests.support.chat import public

PARTY = """
    gm: /campaign start {game} name:Saga
    ana: /character create name:Rook stats:notes=Tall
    gm: /npc spawn name:Thug stats:notes=Short
"""


@pytest.fixture
async def party(chat):
    await chat.ok(PARTY.format(game="system:wasteland"))
    return chat


@pytest.mark.parametrize("game", games.shipped())
@pytest.mark.some_games
async def test_a_counter_is_read_spent_and_reset_in_every_game(chat, games, game):
    rest = next(iter(games[game].rests))
    await chat.ok(PARTY.format(game=f"system:{game}"))
    await chat.ok(f"""
        dice: always 2
        ana: /tracker add name:"Lucky stars" max:3 start:3 reset:"{rest}"
        ana: /tracker add name:Fury max:9 start:1 reset:fight
        ana: /ability add name:Wish does:"2 @lucky_stars, self, if @Fury > 0: gain @Fury Fury"
    """)
    shown = await chat.ok("ana: /act action:Wish")
    assert "Lucky stars 1/3 (-2)" in shown
    assert "Fury 2/9 (+1)" in shown
    assert "has Lucky stars 1/3" in await chat.refused("ana: /act action:Wish")
    assert "102" in await chat.ok("ana: /roll dice:100*@lucky_stars+@fury")
    shown = await chat.throughout(f'restart\nana: /rest kind:"{rest}"')
    assert "Lucky stars 3/3 (+2)" in shown
    assert "Fury" not in shown
    assert "back to Fury 1/9" in await chat.throughout("gm: /combat start\ngm: /combat end")


async def test_bad_options_are_refused(party):
    assert "no rest called" in await party.refused("ana: /tracker add name:A max:3 reset:zzz")
    assert "up to 3" in await party.refused("ana: /tracker add name:A max:3 start:4")
    assert "as that sheet" in await party.refused("ana: /tracker add name:A max:3 hidden:True")
    assert "Only a GM" in await party.refused("ana: /tracker add name:A max:3 target:campaign")


async def test_a_counter_survives_a_spreadsheet(party):
    await party.ok("""
        ana: /tracker add name:Charm max:3 start:3 reset:fight
        ana: /character export format:csv
    """)
    party.save_files()
    await party.ok("ben: /character import file:rook.csv name:Wren")
    assert "Back to 3 after each fight." in await party.ok("ben: /sheet")


async def test_a_campaigns_clock_is_in_every_channel(party):
    await party.ok("""
        gm: /tracker add name:Winter max:8 target:campaign reset:rest
        dice: always 2
        gm: /combat start
    """)
    (board,) = party.pinned
    await party.ok("""
        channel: cellar
        gm: /campaign link name:Saga
        gm: /tracker set name:win value:+3
    """)
    assert "Winter 3/8" in transcript.text_of(party.server, board)
    assert "Winter 3/8" in await party.ok("ana: /combat status")
    assert "103" in await party.ok("ben: /roll dice:100+@winter")


async def test_only_a_gms_rest_resets_a_clock(party, games):
    rest = next(iter(games["wasteland"].rests))
    await party.ok("""
        dice: always 2
        gm: /tracker add name:Watch max:8 target:campaign reset:rest
        gm: /tracker set name:Watch value:3
    """)
    assert "Watch" not in await party.ok(f'ana: /rest kind:"{rest}"')
    assert "Watch 0/8 (-3)" in await party.ok(f'gm: /rest kind:"{rest}"')


@pytest.mark.parametrize("place", ["scene", "campaign"])
async def test_a_hidden_clock_is_unknown_until_it_is_revealed(party, place):
    shown = await party.throughout(f"""
        dice: always 2
        gm: /combat start
        gm: /tracker add name:Doom max:6 start:1 target:{place} hidden:True reset:fight
        gm: /tracker set name:Doom value:9
        gm: /undo
        gm: /tracker set name:Doom value:4
        gm: /odds roll dice:1d6+@doom visibility:public
        gm: /tracker list visibility:public
        gm: /roll dice:100+@doom
    """)
    assert "104" in shown
    assert "104" not in public(shown)
    assert "doom" not in f"{public(shown)} {party.tracker}".lower()
    assert "Doom" not in public(await party.ok("gm: /combat end"))
    assert "Doom" not in await party.throughout(
        "ana: /combat status\nana: /tracker list\nana: /log"
    )
    assert "Doom" not in await party.refused("ben: /roll dice:@doo")
    assert "in full: Doom" in await party.refused("gm: /roll dice:@doo")
    assert "no trait" in await party.refused("ana: /roll dice:@doom")
    assert not await party.suggest("ana", "tracker set", "name", target=place)
    assert "Doom 1/6" in public(await party.ok("gm: /tracker reveal name:doom"))
    assert "Doom 1/6" in await party.ok("ana: /tracker list")


async def test_a_hidden_clock_spills_into_one_in_sight(party):
    shown = await party.throughout("""
        gm: /tracker add name:Alarm max:4
        gm: /tracker add name:Noise max:2 spill:Alarm hidden:True
        gm: /tracker set name:Noise value:3
    """)
    assert "Alarm 1/4 (+1)" in public(shown)
    assert "Noise" not in public(shown)


@pytest.fixture
async def ember(chat):
    chat.write("ember.yaml", EMBER)
    await chat.ok(PARTY.format(game="file:ember.yaml"))
    await chat.ok("""
        ana: /tracker add name:Luck max:3 start:3 reset:night statuses:"1 Lucky"
        ana: /ability add name:Wish does:"1 Luck, self: heal 1"
        ana: /tracker set name:Luck value:0
        gm: /tracker add name:Watch max:3 reset:night target:campaign
        gm: /tracker set name:Watch value:2
    """)
    return chat


async def test_a_counter_follows_a_renamed_rest(ember):
    ember.write("next.yaml", EMBER.replace("{night:", "{sleep:") + "renamed: {night: sleep}\n")
    shown = await ember.throughout(
        "gm: /game upload file:next.yaml\ngm: [Apply]\ngm: /rest kind:sleep"
    )
    assert "Luck 3/3 (+3)" in shown
    assert "Watch 0/3 (-2)" in shown
    shown = await ember.throughout("gm: /game revert\nana: /sheet")
    assert "Back to 3 after each night rest." in shown


async def test_a_counter_whose_rest_has_gone_says_so(ember):
    ember.write("next.yaml", EMBER.replace("{night:", "{sleep:"))
    shown = await ember.ok("gm: /game upload file:next.yaml")
    assert "night has gone, and no longer resets Luck" in shown
    assert "no longer resets Watch" in shown
    assert "no longer has the rest night" in await ember.throughout("gm: [Apply]\nana: /sheet")
    assert "Luck 3/3" in await ember.throughout("gm: /game revert\nana: /rest kind:night")


async def test_a_players_undo_passes_over_a_hidden_clock(party):
    shown = await party.ok("""
        dice: always 2
        gm: /combat start
        ana: /act action:pass
        gm: /tracker add name:Doom max:6 start:2 hidden:True
        ana: /undo
    """)
    assert "Undone" in shown
    assert "Doom" not in shown
    assert "Doom 2/6" in await party.ok("gm: /tracker list")
