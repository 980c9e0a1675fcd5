"""What is hidden and does nothing changes nothing that the table sees."""

from tests.support.chat import public


async def test_a_fight_that_waits_for_nobody_stops_at_a_slot_in_sight(chat):
    await chat.ok("""
        gm: /campaign start system:blackout
        dice: always 5
        gm: /npc spawn name:"Tripwire Mine"
        gm: /combat start
        dice: always 8
        gm: /npc spawn hidden:True count:2 name:"Iron Marshal"
    """)
    assert ": Tripwire Mine" in (await chat.ok("gm: /combat next")).partition("Round")[2]
    assert "Nobody" not in chat.tracker


async def test_a_hidden_friend_does_not_sway_the_bots_choice_of_target(chat):
    cards = []
    for channel, spider in (
        ("bare", ""),
        ("haunted", 'gm: /npc spawn hidden:True team:Owls name:"Loom Spider"'),
    ):
        shown = await chat.ok(f"""
            channel: {channel}
            dice: always 4
            gm: /campaign start system:d6
            gm: /npc spawn name:"Rime Drake"
            {spider}
            gm: /npc spawn team:Rats name:"Grey Wolf"
            gm: /npc spawn team:Owls name:Cutpurse
            gm: /combat start
            gm: /combat auto who:Cutpurse
        """)
        for _ in range(3):
            shown += await chat.ok("gm: /combat next")
        cards.append([line for line in shown.split("\n") if "Dagger" in line])
    assert cards[0]
    assert cards[0] == cards[1]


async def test_a_hidden_clock_does_not_move_on_a_fight_that_waits_for_nobody(chat):
    shown = await chat.ok("""
        gm: /campaign start system:blackout
        gm: /npc spawn name:"Portable Barricade"
        gm: /combat start
        gm: /tracker add name:Tide max:6 hidden:True
    """)
    assert not public(shown)


async def test_moving_a_turn_to_where_it_seems_to_be_changes_nothing(chat):
    await chat.ok("""
        gm: /campaign start system:generic
        ben: /character create ready:Bruna
        gm: /npc spawn name:Thug count:2
        gm: /npc spawn name:Thug hidden:True team:Shades
        dice: always 5
        gm: /combat start
    """)
    before = await chat.documents()
    assert "Bruna, Thug 1 then Thug 2" in await chat("gm: /combat order name:Enemies position:2")
    assert await chat.documents() == before
