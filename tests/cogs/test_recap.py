"""/recap: what someone missed, as they may know it, and what waits for them."""

import re

from bot.service.play import recap
from tests.support.chat import FIGHT, public

AWAY = FIGHT + "ana: /check trait:STR\n"


async def test_it_tells_what_followed_ones_last_command_and_reading_moves_nothing(chat):
    shown = await chat(f"""{AWAY}
        ben: /attack target:"Commoner 1"
        ben: /roll dice:2d6 label:Luck
        gm: /combat next
        gm: /combat next
        gm: /damage target:Rook amount:2 modifiers:raw
        ana: /sheet
        ana: /recap
    """)
    assert not public(shown)
    told = ["Wren hits Commoner 1", "ben rolls Luck: 2d6 [3, 3] = 6", "Round 2", "Rook is dealt 2"]
    assert sorted(told, key=shown.index) == told
    assert "Rook: Damage 2/7" in shown
    assert "STR check" not in shown
    assert await chat("ana: /recap") == shown


async def test_it_holds_no_secret_and_nothing_that_was_taken_back(chat):
    shown = await chat(f"""{AWAY}
        gm: /npc spawn name:raider hidden:True
        gm: /note add title:Plot text:Treason visibility:gm
        gm: /damage target:Wren amount:1 modifiers:raw
        gm: /undo
        ana: /recap
    """)
    assert "WHAT YOU MISSED\n(only ana) Nothing." in shown
    assert not re.search("Raider|Treason|Plot|dealt", shown)


async def test_it_says_when_ones_own_last_change_was_taken_back(chat):
    shown = await chat(FIGHT + "ana: /item add name:Oil\ngm: /undo\nana: /recap")
    assert "Undone: Rook gains Oil" in shown


async def test_a_long_absence_keeps_the_newest_and_what_befell_ones_own(chat):
    await chat(AWAY + "gm: /damage target:Rook amount:1 modifiers:raw")
    shown = await chat("".join(f"ben: /item add name:Gem{n}\n" for n in range(20)) + "ana: /recap")
    assert shown.count("Wren gains") == recap.MOST_LINES - 1
    told = ["Rook is dealt 1", "… 9 more", "Gem9", "Gem19"]
    assert sorted(told, key=shown.index) == told


async def test_it_lists_what_waits_in_every_channel(chat):
    await chat(f"""{FIGHT}
        gm: /combat next
        gm: /attack target:Rook
        thread: attic
        gm: /check trait:STR ask:Wren
    """)
    anas, bens, gms = [await chat(f"{user}: /recap") for user in ("ana", "ben", "gm")]
    assert "React: Commoner 1 is about to hit Rook with Wooden Club. #table" in anas
    assert "Roll STR: Wren #attic" in bens
    assert "Your turn: Commoner 1, Commoner 2 and Commoner 3 #table" in gms
    assert "Roll STR" not in anas + gms
    assert "React" not in bens + gms
    assert "Your turn" not in anas + bens


async def test_it_gives_the_deadline_and_what_is_queued_in_another_channel(chat):
    shown = await chat(f"""{FIGHT}
        gm: /campaign pace limit:"24 hours"
        ana: /act action:other later:True
        thread: aside
        ana: /recap
    """)
    assert "Your turn: Rook #table, due in 24 hours" in shown
    assert "Queued: Rook takes an action. #table" in shown


async def test_a_round_is_named_only_where_it_begins(chat):
    await chat.ok(AWAY + "gm: /combat next\ngm: /damage target:Wren amount:1 modifiers:raw")
    assert "Round" not in await chat("ana: /recap")
    await chat.ok("gm: /combat next\nben: /item add name:Oil")
    shown = await chat("ana: /recap")
    told = ["Wren is dealt 1", "Round 2", "Wren gains Oil"]
    assert sorted(told, key=shown.index) == told


async def test_one_who_speaks_first_is_still_told_what_came_before(chat):
    await chat.ok(AWAY + "ben: /item add name:Oil\nana: /say text:Back!")
    shown = await chat("ana: /recap")
    assert shown.index("BEFORE THAT") < shown.index("Wren gains Oil")


async def test_it_tells_of_harm_that_came_as_a_turn_began(chat):
    await chat.ok(f"""{AWAY}
        gm: /ability add name:Itch does:"start of turn, self: 1 raw damage" target:Rook
        gm: /combat next
        gm: /combat next
    """)
    assert "Rook: Damage 1/7 (+1)" in await chat("ana: /recap")


async def test_a_player_comes_and_goes_by_buttons_where_turns_have_deadlines(chat):
    assert "[Recap]" not in await chat.ok(FIGHT)
    await chat.ok('gm: /campaign pace limit:"24 hours"\nben: /item add name:Oil')
    shown = await chat.ok("ana: [Recap]")
    assert not public(shown)
    assert "Wren gains Oil" in shown
    assert "The bot plays Rook." in await chat.ok("ana: [Bot plays for me]")
    assert "no longer plays Rook" in await chat.ok("ana: [Recap]\nana: [I am back]")
