"""A turn played by presses: what the menus offer, and the GM's panel."""

import re

import pytest

from bot.content import games
from bot.demo import running, transcript
from tests.support.chat import FIGHT, duel, public

MAPPED = (
    FIGHT
    + """
    gm: /map new width:16 height:5
    gm: /map place name:Rook at:F3
    gm: /map place name:Wren at:A1
    gm: /map place name:"Commoner 1" at:J3
    gm: /map place name:"Commoner 2" at:P1
    gm: /map place name:"Commoner 3" at:P5
"""
)


def options(chat, menu):
    """The newest menu of a name: each option's label, with its description."""
    for message in reversed(chat.server.messages(chat.channel)):
        for control in transcript.controls(message):
            if control.get("placeholder") == menu:
                return {o["label"]: o.get("description", "") for o in control["options"]}
    return {}


async def test_any_square_is_two_picks_away(chat):
    await chat(MAPPED + "ana: [Move]\nana: [Column > D]")
    assert list(options(chat, "Square")) == ["D1", "D2", "D3", "D4", "D5"]
    assert "Rook moves 2 m to D5" in public(await chat("ana: [Square > D5]"))


async def test_cover_is_offered_only_where_there_is_some(chat):
    assert "[Take cover]" not in await chat(MAPPED + "ana: [Move]")
    await chat("gm: /map terrain kind:cover area:C5\nana: [Move]")
    assert re.search("Rook moves . m to [BC]5", await chat("ana: [Take cover]"))
    assert "[Take cover]" not in await chat("ana: [Move]")


async def test_a_retreat_goes_as_far_from_foes_as_it_can(chat):
    assert "Rook moves 5 m to A3" in await chat(MAPPED + "ana: [Move]\nana: [Retreat]")


async def test_running_goes_farther_and_takes_the_action(chat):
    await chat("""
        gm: /campaign start system:yadn
        ana: /character create ready:Harrow
        gm: /map new width:40 height:1
        gm: /map place name:Harrow at:A1
        gm: /combat start
        ana: [Move]
    """)
    walked = options(chat, "Square")
    await chat("ana: [Pace > run]")
    run = options(chat, "Square")
    assert len(run) == 2 * len(walked)
    assert "Running is Harrow's action" in await chat(f"ana: [Square > {list(run)[-1]}]")


async def test_a_door_opens_from_the_move_menu(chat):
    await chat(MAPPED + "gm: /map terrain kind:door area:E3\nana: [Move]")
    assert "Rook opens the door at E3" in await chat("ana: [Doors > Open E3]")
    assert list(options(chat, "Doors")) == ["Shut E3"]


async def test_one_out_of_reach_is_marked_and_can_be_closed_with(chat):
    await chat(MAPPED + "ana: [Attack]")
    assert options(chat, "Target")["Commoner 1"] == "Out of reach: Enemies, unhurt, 4 m"
    shown = await chat("ana: [Target > Commoner 1]")
    assert "Commoner 1 is out of reach" in shown
    assert not public(shown)
    assert "Rook moves 3 m to I3" in await chat("ana: [Close in]")
    assert options(chat, "Target")["Commoner 1"] == "Enemies, unhurt, 1 m"
    assert "Rook hits Commoner 1" in await chat("ana: [Target > Commoner 1]")


@pytest.mark.parametrize("system", games.shipped())
async def test_attack_opens_when_nobody_at_all_is_in_reach(chat, system, games):
    await chat.ok(duel(games[system]) + 'gm: /map terrain kind:wall area:"C1:C1 around"')
    await chat.ok("ana: /sheet")
    assert "Rook attacks with" in await chat.ok("ana: [⚔️ Attack]")


async def test_one_who_cannot_close_in_is_told_so(chat):
    await chat(MAPPED + 'gm: /map terrain kind:wall area:"F3:F3 around"\nana: [Attack]')
    shown = await chat("ana: [Target > Commoner 1]")
    assert "Cannot close in: " in shown
    assert "[Close in]" not in shown


async def test_one_who_is_not_up_is_told_why_and_who_is(chat):
    await chat(FIGHT + "ana: [End my turn]")
    assert "The turn is over for Rook. Waiting for Wren." in await chat("ana: [Attack]")
    await chat('gm: /npc hide name:"Commoner 2"\nben: [End my turn]')
    shown = await chat.refused("ana: [End my turn]")
    assert "It is not your turn. Waiting for Commoner 1 and Commoner 3." in shown


async def test_menus_leave_out_what_would_be_refused_and_say_why(chat):
    shown = await chat(
        FIGHT
        + """
        gm: /damage target:"Commoner 2" amount:99
        gm: /ability add name:Roar target:Rook does:"action, 9 AP, self: heal 1"
        ana: [Act]
        """
    )
    assert "Roar" not in options(chat, "Action")
    assert re.search("Roar: .*9 AP", shown)
    await chat("ana: [Attack]")
    assert list(options(chat, "Target")) == ["Commoner 1", "Commoner 3", "Wren"]
    shown = await chat("gm: /condition add target:Rook name:fleeing\nana: [Attack]")
    assert "Rook is fleeing, and cannot attack." in shown
    assert "[Target" not in shown


async def test_targets_and_actors_page_past_25(chat):
    await chat(FIGHT + "gm: /npc spawn name:commoner count:27\nana: [Attack]")
    first = options(chat, "Target")
    await chat("ana: [Target > More…]")
    assert len(first) == 25
    assert len(first | options(chat, "Target")) == 30 + len(["Wren", "More…"])
    assert "Rook hits Commoner 30" in await chat("ana: [Target > Commoner 30]")
    await chat("gm: [Next turn]\ngm: [Attack]\ngm: [Who > More…]")
    assert "Commoner 29 attacks" in await chat("gm: [Who > Commoner 29]")


async def test_an_area_is_shown_before_it_is_used(chat):
    shown = await chat(
        MAPPED
        + """
        gm: /ability add name:Flame target:Rook does:"action, cone 5: 1 raw damage"
        ana: [Act]
        ana: [Action > Flame]
        ana: [Target > Commoner 1]
        """
    )
    assert "Catches: Commoner 1\n" in shown
    assert "(attached: map.png)" in shown
    assert "Rook uses Flame on Commoner 1" in public(await chat("ana: [Use it]"))


async def test_an_item_is_used_from_the_menu(chat):
    shown = await chat(
        FIGHT
        + """
        gm: /item define name:Salve does:"action: heal 2"
        ana: /item add name:Salve
        gm: /damage target:Rook amount:3 modifiers:raw
        ana: [Act]
        ana: [Action > Salve]
        ana: [Target > Rook]
        """
    )
    assert "Rook: Damage 1/7" in shown


@pytest.mark.parametrize("system", games.shipped())
async def test_every_game_has_modifiers_to_pick(chat, system, games):
    await chat.ok("\n".join([*running.opening(games[system]), "gm: [Attack]"]))
    last = list(options(chat, "Modifiers"))[-1]
    assert f"With: {last}" in await chat.ok(f"gm: [Modifiers > {last}]")


async def test_a_weapon_for_several_targets_offers_as_many_as_it_takes(chat):
    await chat.ok(FIGHT + "gm: /npc spawn name:raider\nana: /item add name:Firebomb count:3")
    assert "[Targets > " not in await chat.ok("ana: [Attack]\nana: [Weapon > Unarmed]")
    await chat.ok("ana: [Weapon > Firebomb]")
    menu = transcript.controls(chat.server.messages(chat.channel)[-1])[-1]
    assert (menu["placeholder"], len(menu["options"]), menu["max_values"]) == ("Targets", 5, 3)
    shown = await chat.ok("dice: always 6\nana: [Targets > Commoner 1 | Raider]")
    assert "hits Commoner 1" in shown
    assert "hits Raider" in shown


async def test_a_blast_shows_its_squares_and_whom_else_each_target_catches(chat):
    await chat.ok("""
        gm: /campaign start system:blackout
        gm: /map new width:12 height:8
        ana: /character create ready:Kestrel
        ana: /item add name:"Frag Grenade"
        gm: /npc spawn name:"Dock Ganger" count:3
        gm: /map place name:Kestrel at:A4
        gm: /map place name:"Dock Ganger 1" at:E4
        gm: /map place name:"Dock Ganger 2" at:G4
        gm: /map place name:"Dock Ganger 3" at:L4
        dice: always 3
        gm: /combat start
    """)
    while "Round 1: Kestrel" not in chat.tracker:
        await chat.ok("gm: [Next turn]")
    assert "attached" not in await chat.ok("ana: [Attack]")
    assert "aimed at Dock Ganger 1" in await chat.ok("ana: [Weapon > Frag Grenade]")
    menus = chat.server.messages(chat.channel)[-1]
    assert "In the area: 25 squares" in menus.attachments[0]["description"]  # 10 ft each way
    (target,) = (c for c in transcript.controls(menus) if c["placeholder"] == "Target")
    also = [option["description"].partition("Also catches ")[2] for option in target["options"]]
    assert also == ["Dock Ganger 2", "Dock Ganger 1", ""]

    before = await chat.documents()
    shown = await chat.ok("ana: [Show the area on > Dock Ganger 2]")
    assert "Catches: Dock Ganger 1, 2" in shown
    assert "Catches: Dock Ganger 3\n" in await chat.ok("ana: [Show the area on > Dock Ganger 3]")
    assert "In the area: 15 squares" in menus.attachments[0]["description"]  # L is the last column
    assert await chat.documents() == before
    thrown = public(await chat.ok("ana: [Use it]"))
    assert "Dock Ganger 3" in thrown
    assert "Dock Ganger 1" not in thrown


async def test_an_action_that_stands_in_for_moving_goes_unmentioned_on_a_map(chat):
    assert "stride" in await chat.ok(FIGHT + "ana: [Act]")
    assert "stride" not in await chat.ok("gm: /map new width:8 height:5\nana: [Act]")
    assert "Rook is on a map" in await chat.refused("ana: /act action:stride")


async def test_closing_in_needs_no_approval(chat):
    await chat.ok(MAPPED + "gm: /campaign rule name:edits value:gm\nana: [Attack]")
    assert "Rook moves 3 m" in public(await chat.ok("ana: [Target > Commoner 1]\nana: [Close in]"))
