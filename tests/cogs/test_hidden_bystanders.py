"""A hidden NPC that does nothing changes nothing that the table sees."""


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
