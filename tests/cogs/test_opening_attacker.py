"""Whom and what the Attack menus open on."""

from tests.support.chat import FIGHT

MAPPED = f"""
    {FIGHT}
    gm: /map new width:16 height:5
    gm: /map place name:Rook at:A1
    gm: /map place name:Wren at:A5
    gm: /map place name:Enemies at:P3
    gm: /combat next
"""


async def test_it_is_the_first_who_has_a_foe_in_reach(chat):
    await chat.ok(MAPPED)
    assert "Commoner 1 attacks" in await chat.ok("gm: [Attack]")
    await chat.ok('gm: /map place name:"Commoner 3" at:B5')
    assert "Commoner 3 attacks" in await chat.ok("gm: [Attack]")
    assert "Commoner 1 attacks" in await chat.ok("gm: [Who > Commoner 1]")


ARCHER = """
    gm: /campaign start system:d20
    ana: [Pick a ready character > Tamsin]
    gm: /npc spawn name:"Barrow Warden"
    dice: 20 1
    gm: /combat start
    dice: always 2
"""


async def test_the_weapon_is_the_last_one_used_in_this_fight(chat):
    assert "with Rapier" in await chat.ok(ARCHER + "ana: [Attack]")
    await chat.ok("ana: [Weapon > Shortbow]\nana: [Target > Barrow]\nana: [End my turn]\nrestart")
    assert "With: Shortbow" in await chat.ok("ana: [Attack]")
    assert "with Shortbow" in await chat.ok("gm: [Next turn]\nana: [Attack]")
    assert "with Rapier" in await chat.ok("ana: /item remove name:Shortbow\nana: [Attack]")


async def test_the_weapon_is_one_that_reaches(chat):
    await chat.ok(ARCHER + "gm: /map new width:12 height:3\ngm: /map place name:Tamsin at:A1")
    assert "with Shortbow" in await chat.ok("ana: [Attack]")
    assert "with Rapier" in await chat.ok("gm: /map place name:Barrow at:B1\nana: [Attack]")


async def test_again_is_offered_only_for_an_attack_that_can_be_repeated(chat):
    await chat.ok(ARCHER + 'gm: /character edit name:Tamsin stats:"extra attacks 1"')
    assert "[Again]" in await chat.ok("ana: /attack target:Barrow")
    assert "[Again]" not in await chat.ok("ana: [Again]")
