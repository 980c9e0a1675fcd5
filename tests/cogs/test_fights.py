"""Turns, reactions and undo, with their buttons."""

import pytest

from bot.content import games
from bot.demo import running, transcript
from tests.support import declared
from tests.support.chat import FIGHT, public

ATTACKED = (
    FIGHT
    + """
    gm: [Next turn]
    gm: /attack target:Rook
"""
)


async def test_a_turn_pings_only_those_who_are_up(chat):
    shown = await chat(FIGHT)
    assert "@ana @ben\nRound 1: Party\n" in shown
    assert "Up: Rook and Wren\n" in shown
    assert chat.pings() == {"ana", "ben"}
    since = len(chat.env.http_requests)
    await chat("ana: [End my turn]")
    assert not chat.pings(since)
    assert "Round 1: Enemies" in await chat("ben: [End my turn]")
    assert chat.pings(since) == {"gm"}


async def test_a_reaction_outlives_a_restart_and_a_week(chat):
    assert "[Dodge]" in await chat(ATTACKED)
    assert "⏳ Rook" in chat.tracker
    await chat("restart")
    await chat.env.advance_time(7 * 86_400)
    assert "Rook: Damage 3/7 (+3)" in await chat("ana: [Take it]")
    assert "Rook: Damage 3/7" in chat.tracker
    assert "⏳" not in chat.tracker


async def test_react_answers_as_the_buttons_do(chat):
    await chat(ATTACKED)
    assert "Dodge" in await chat.suggest("ana", "react", "choice")
    shown = await chat('ana: /react choice:dod rolled:"6 5"')
    assert "Rook dodges" in shown
    assert "[6, 5] +1 AGI = 12: success (entered by hand)" in shown


async def test_a_prompt_holds_the_turn_and_is_its_owners_or_a_gms(chat):
    await chat(ATTACKED)
    assert "Rook must still react" in await chat.refused("gm: [Next turn]")
    assert "Rook is not yours" in await chat.refused("ben: [Dodge]")
    assert "Rook chooses Take it" in await chat("gm: [Take it]")
    assert "Round 2: Party" in await chat("gm: [Next turn]")


@pytest.mark.parametrize(("label", "user"), [("Take it", "ana"), ("Again", "gm")])
async def test_a_button_works_once(chat, label, user):
    await chat(ATTACKED)
    button = chat.button(label)
    assert "⚠️" not in await chat.press(user, button)
    assert "out of date" in await chat.press(user, button)


async def test_two_presses_of_next_turn_pass_one_turn(chat):
    await chat(FIGHT)
    button = chat.button("Next turn")
    await chat.press("gm", button)
    assert "(only gm) ⚠️ That button is out of date" in await chat.press("gm", button)
    assert "Round 1: Enemies" in chat.tracker


@pytest.mark.parametrize("ending", ["gm: /undo", "gm: /combat end"])
@pytest.mark.parametrize("label", ["Take it", "Again"])
async def test_a_button_from_an_undone_attack_or_ended_fight_is_out_of_date(chat, ending, label):
    await chat(ATTACKED)
    button = chat.button(label)
    await chat.ok(ending)
    assert (await chat.press("gm", button)).startswith("(only gm) ⚠️ That button is out of date")


async def test_undo_marks_the_card_and_posts_the_prompt_afresh(chat):
    await chat(ATTACKED + "ana: [Take it]\nrestart")
    shown = await chat("gm: /undo")
    assert "(edited)\n↩️ Undone" in shown
    assert "[Take it]" in shown
    assert "Rook: Damage 0/7" in chat.tracker
    assert "Rook dodges" in await chat("dice: 6 6\nana: [Dodge]")


async def test_a_players_undo_of_dice_needs_a_gms_click(chat):
    await chat(FIGHT + 'ana: /attack target:"Commoner 1"')
    assert "someone else's" in await chat.refused("ben: /undo")
    await chat("ben: /roll dice:1d20")
    assert "a GM must agree" in await chat("ana: /undo")
    assert "Only a GM" in await chat.refused("ana: [Allow]")
    assert "Undone: Rook hits" in await chat("gm: [Allow]")
    assert "🟢 Rook" in chat.tracker


async def test_a_player_undoes_their_own_diceless_change(chat):
    shown = await chat(FIGHT + "ana: /damage target:Rook amount:2\nana: /undo")
    assert "Undone: Rook is dealt 2" in shown
    assert "Rook: Damage 0/7" in chat.tracker


async def test_undo_stops_at_a_change_from_another_channel(chat):
    refusal = await chat.refused("""
        gm: /campaign start system:wasteland name:Saga
        ana: /character create ready:Brick
        gm: /damage target:Brick amount:3
        channel: cellar
        gm: /campaign link name:Saga
        gm: /damage target:Brick amount:3
        channel: table
        gm: /undo
    """)
    assert "Brick has since been changed in another channel" in refusal


async def test_the_summary_clears_npcs_and_unpins(chat):
    shown = await chat(FIGHT + "gm: /damage target:Enemies amount:50\ngm: /combat end")
    assert "Last standing: Party" in shown
    assert not chat.pinned
    assert "Only a GM" in await chat.refused("ana: [Clear NPCs]")
    assert "leave the scene" in await chat("gm: [Clear NPCs]")


async def test_join_and_sit_out(chat):
    assert "Rook leaves" in await chat(FIGHT + "ana: [Sit out]")
    assert "Rook" not in chat.tracker
    assert "Rook joins" in await chat("ana: [Join]")
    assert "Rook" in chat.tracker


async def test_one_card_gathers_a_groups_check(chat):
    shown = await chat(FIGHT + "gm: /check trait:PER ask:Party")
    assert "Still to roll: Rook and Wren" in shown
    assert "Rook: success" in await chat("ana: [Roll]")
    await chat.refused("ana: [Roll]")
    shown = await chat("ben: [Roll]")
    assert "1 of 2 succeed" in shown
    assert "[Roll]" not in shown


async def test_menus_take_modifiers_and_an_action_with_a_target(chat):
    shown = await chat(FIGHT + "ana: [Act]\nana: [Modifiers > boons=1]\nana: [Action > grapple]")
    assert "With: boons=1" in shown
    assert "1 boon [3, 3, (3)]" in public(await chat("ana: [Target > Commoner 2]"))


async def test_the_first_attack_takes_one_command_and_then_only_taps(chat):
    shown = await chat("""
        gm: /campaign start system:wasteland
        ana: [Pick a ready character > Brick]
        gm: [Add a foe > Raider]
        dice: 6 6 1 1
        gm: [Start fight]
        ana: [Attack]
        ana: [Target > Raider]
    """)
    assert "Brick" in public(shown)
    assert "Machete" in public(shown)


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_the_demo_fight_is_played_to_its_end_by_buttons(chat, system, games):
    await chat.ok("\n".join(running.opening(games[system])))
    if games[system].book.game.demo.map:
        await chat("gm: /map clear")
    for step in range(300):
        latest = [
            c.get("label")
            for m in chat.server.messages(chat.channel)[-4:]
            for c in transcript.controls(m)
        ]
        if "End fight" in latest:
            break
        if "⏳" in chat.tracker:
            await chat("gm: /combat status")
            await chat.ok(
                f'gm: /react choice:"{(await chat.suggest("gm", "react", "choice"))[-1]}"'
            )
            continue
        menu = await chat("gm: [Attack]")
        if not declared.has(games[system], "turns") and "[Who > " in menu:  # each has a go
            ready = menu.partition("[Who > ")[2].partition("]")[0].split(" | ")
            if place := step % len(ready):
                menu = await chat(f"gm: [Who > {ready[place]}]")
        target = menu.partition("[Target > ")[2].split(" | ")[0].rstrip("]")
        assert target or "⚠️" in menu or "not now" in menu.lower()
        await chat.ok(f"gm: [Target > {target}]" if target else "gm: [Next turn]")
    assert "The fight ends" in await chat("gm: [End fight]")


async def test_a_player_cannot_leave_an_attack_unanswered(chat):
    assert "an attack waits" in await chat.refused(ATTACKED + "ana: [Sit out]")
    assert "middle of an attack" in await chat.refused("gm: /npc hide name:Enemies")
    assert "Rook leaves" in await chat("gm: /combat leave actor:Rook")


async def test_changing_sides_gives_no_second_turn_and_lasts_one_fight(chat):
    await chat.refused(FIGHT + "ana: [End my turn]\nana: /combat join team:Solo")
    assert "Wren joins the fight (Solo)" in await chat("ben: /combat join team:Solo")
    await chat("ben: /combat leave\nthread: side\ngm: /combat start")
    assert "Solo" not in chat.tracker


async def test_the_end_of_a_next_turn_is_not_the_end_of_this_one(chat):
    await chat(
        FIGHT + 'gm: /condition add target:Wren name:Lit duration:"until end of Rook’s next turn"'
    )
    for _ in range(3):
        assert "Lit" in chat.tracker
        await chat("gm: /combat next")
    assert "Lit" not in chat.tracker


async def test_a_card_with_no_outcome_yet_leads_with_what_it_waits_for(chat):
    shown = await chat(
        FIGHT
        + """
        gm: /map new width:8 height:4
        gm: /map place name:Rook at:C1
        gm: /map place name:"Commoner 1" at:F1
        gm: /item add name:pistol actor:"Commoner 1"
        gm: /item add name:ammunition actor:"Commoner 1"
        gm: /combat next
        dice: always 6
        gm: /attack actor:"Commoner 1" target:Rook weapon:pistol
    """
    )
    assert shown.index("is about to hit Rook") < shown.index("Range 3 m")


async def test_a_character_with_no_name_takes_the_players(chat):
    shown = await chat.ok("""
        gm: /campaign start system:wasteland
        ana: /character create stats:random
    """)
    assert "ana joins the campaign" in shown
    assert "needs a name" in await chat.refused("ana: /character create stats:random")
