"""Whom the Attack menus open on, when several are up."""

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
