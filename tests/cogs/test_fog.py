"""Fog, as the table meets it through menus and cards."""

from tests.support.chat import public

CELLAR = """
    dice: always 3
    gm: /campaign start system:wasteland
    ana: /character create name:Rook stats:"AGI 7, PER 12, defend=never"
    gm: /map new width:12 height:7 fog:True
    gm: /map terrain kind:wall area:"D1:D7 east"
    gm: /map terrain kind:door area:"D4 east, E2 east"
    gm: /map place name:Rook at:A4
    gm: /npc spawn name:Seer stats:'does.Hex="action, foe: 2 mental damage"'
    gm: /map place name:Seer at:H4
    gm: /combat start
"""


async def test_the_move_menu_goes_to_a_door_that_the_table_has_seen(chat):
    assert "[Doors > Go to D4 east]" in await chat.ok(CELLAR + "ana: [Move]")
    shown = await chat.ok("ana: [Doors > Go to D4 east]")
    assert "Rook moves 3 m to D4." in shown
    assert "[Doors > Open D4 east]" in shown
    assert "Seer" not in shown
    assert "Seer comes into view" in await chat.ok("ana: [Doors > Open D4 east]")


async def test_a_door_that_is_a_square_is_gone_to_from_in_front(chat):
    await chat.ok(CELLAR + "gm: /map terrain kind:door area:C6\ngm: /map place name:Rook at:C2")
    assert "Rook moves 3 m to C5." in await chat.ok("ana: [Move]\nana: [Doors > Go to C6]")


async def test_one_that_attacks_from_under_fog_is_not_said_to_come_out(chat):
    await chat.ok(CELLAR)
    shown = await chat.ok("gm: /act actor:Seer action:Hex target:Rook modifiers:force")
    assert "Seer strikes from under fog." in shown
    assert "comes out" not in shown
    assert "Seer" not in await chat.ok("ana: /map show")


async def test_an_area_aimed_at_a_square_says_how_to_aim_it(chat):
    await chat.ok(CELLAR + 'gm: /ability add name:Bomb target:Rook does:"burst 2: 1 damage"')
    for square in ("c4", "H4"):
        assert "not at a square" in await chat.refused(f"ana: /act action:Bomb target:{square}")


async def test_a_death_under_fog_as_a_turn_begins_is_told_only_to_the_gm(chat):
    await chat.ok(CELLAR + "gm: /npc spawn name:Post stats:STR=7\ngm: /map place name:Post at:B4")
    await chat.ok("gm: /combat next\ngm: /combat next")
    unharmed = await chat.throughout("gm: /combat next\ngm: /undo")
    await chat.ok('gm: /ability add name:Rot target:Seer does:"start of turn: 99 raw damage"')
    shown = await chat.throughout("gm: /combat next\ngm: /undo")
    assert "(only gm) Seer is dead." in shown
    assert public(shown) == public(unharmed)
    assert "Seer" not in await chat.throughout("ana: /act action:pass\nana: /log")
    assert "Seer is dead." in await chat.ok("gm: /log")


async def test_a_death_burst_is_told_before_the_death_that_it_causes(chat):
    await chat.ok(
        CELLAR
        + """
        gm: /npc spawn name:Keg stats:'does.Boom="when it falls, burst 1: 99 fire damage"'
        gm: /npc spawn name:Post stats:"STR 7"
        gm: /map place name:Keg at:C1
        gm: /map place name:Post at:C2
    """
    )
    for shown in (await chat.ok("gm: /damage target:Keg amount:99"), await chat.ok("ana: /log")):
        places = map(shown.index, ("Keg is dead", "Boom: Post is dealt", "Post is dead"))
        assert next(places) < next(places) < next(places)


async def test_a_foe_behind_a_door_is_not_said_to_have_fallen(chat):
    await chat.ok(CELLAR + "gm: /npc spawn name:Commoner\ngm: /map place name:Commoner at:B4")
    await chat.ok("gm: /damage target:Commoner amount:99\nana: /move to:D4\nana: /map door at:D4")
    shown = await chat.ok("ana: /map door at:D4")
    assert "Seer is out of sight" in shown
    assert "Only one side is standing in sight." in shown


async def test_a_lasting_effect_from_under_fog_is_told_as_a_gain(chat):
    does = "action, foe: half speed for 2 rounds"
    await chat.ok(f'{CELLAR}gm: /ability add name:Mire target:Seer does:"{does}"')
    shown = await chat.ok("gm: /act actor:Seer action:Mire target:Rook modifiers:force")
    assert "Mire: Rook gains: half speed (2 rounds)." in shown
