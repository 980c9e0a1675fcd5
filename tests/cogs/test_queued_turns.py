"""Queued turns and standing orders, through the real cogs."""

import json
import re

import pytest

from bot.content import games
from tests.support.chat import FIGHT, duel, public
from tests.support.pictures import picture

THEIRS = FIGHT + "gm: /combat next\n"  # the commoners are up, and the party is next
SWING = 'ana: /attack target:"Commoner 1" say:Zounds later:True\n'
MAPPED = f"""{THEIRS}
    gm: /map new width:10 height:6
    gm: /map place name:Rook at:A1
    gm: /map place name:"Commoner 1" at:D1
"""
SHOUT = "ana: /act action:other say:Ahoy later:True\n"  # unlike an attack, it leaves the turn open
CLOSE = 'ana: /move to:"Commoner 1" later:True\n'
NEXT = "gm: /combat next"


async def queued(chat):
    scenes = [json.loads(body) for _, shelf, _, body in await chat.documents() if shelf == "scene"]
    return [each["text"] for scene in scenes for each in scene.get("intents", ())]


@pytest.mark.parametrize("system", games.shipped())
async def test_an_attack_and_the_move_that_it_needs_run_in_the_next_turn(chat, system, games):
    game = games[system]
    await chat.ok(duel(game))
    await chat.ok("""
        gm: /combat start
    """)
    shown = await chat.throughout("""
        ana: /attack target:foe say:Zounds later:True
        ana: /move to:B1 say:Hup later:True
    """)
    assert not public(shown).strip()
    assert "would be refused" not in shown.rpartition("Queued for")[2]
    shown = await chat.ok("restart")
    while await queued(chat):
        shown += await chat.ok(NEXT)
    assert "cannot do" not in shown
    assert "💬 Hup" in shown
    assert "💬 Zounds" in shown
    assert "to B1" in shown


async def test_it_is_private_until_it_runs(chat):
    await chat.ok(THEIRS)
    shown = await chat.ok(SWING)
    assert "Rook attacks Commoner 1." in shown
    assert not public(shown)
    looks = ("log", "recap", "combat status", "sheet name:Rook", "log file:True")
    seen = await chat.throughout("\n".join(f"ben: /{look}" for look in looks))
    seen += await chat.throughout("ben: /privacy action:export\nana: /character export")
    seen += chat.tracker + b"".join(chat.files.values()).decode()
    seen += public(await chat.throughout("ana: /undo\nana: [Redo]\ngm: /recap"))
    assert not any(word in seen.lower() for word in ("zounds", "queued for", "rook attacks"))
    for look in ("ana: /recap", "ana: /combat status", "gm: /combat status"):
        assert "Rook attacks Commoner 1." in await chat.ok(look)
    assert "Zounds" in public(await chat.ok(NEXT))


async def test_it_runs_as_its_owner_who_is_called_on_only_if_still_up(chat):
    await chat.ok(THEIRS + SHOUT + "ana: [Then end turn]\nben: /act action:other later:True")
    sent = len(chat.env.http_requests)
    shown = await chat.ok(NEXT)
    told = ["Rook takes an action", "Rook ends their turn.", "Wren still has the turn."]
    assert sorted(told, key=shown.index) == told
    assert chat.pings(sent) == {"ben"}
    assert "🕓 ana\n(only ben) Rook takes an action" in await chat.ok("ben: /log")
    assert "Rook takes an action" in await chat.ok("ana: /recap")


async def test_a_team_mate_is_called_on_when_the_bot_began_the_turn(chat):
    await chat.ok(f"""{THEIRS}{SWING}
        ana: /character edit stats:defend=never
        ben: /character edit stats:defend=never
        gm: /npc remove name:"Commoner 2-3"
    """)
    sent = len(chat.env.http_requests)
    assert "Zounds" in await chat.ok("gm: /combat auto who:Enemies")
    assert chat.pings(sent) == {"ben"}


async def test_a_refusal_out_of_turn_offers_to_queue_just_what_was_typed(chat):
    say = "Take: *that* ``` 😀"
    shown = await chat.refused(f'{THEIRS}ana: /attack target:"commoner 2" say:"{say}"')
    assert "It is not Rook's turn" in shown
    assert not public(await chat.ok("restart\nana: [Queue for next turn]"))
    shown = await chat.ok(NEXT)
    assert "Rook hits Commoner 2" in shown
    assert f"💬 {say}" in shown


@pytest.mark.parametrize(
    ("deed", "offered"),
    [
        ("act action:other", True),
        ("move to:B2", True),
        ("attack target:Nobody", False),
        ("act action:pass target:Wren", False),
        ("move to:Z99", False),
        ("attack target:Wren actor:Wren", False),
    ],
)
async def test_the_offer_is_made_only_where_it_would_be_accepted(chat, deed, offered):
    assert ("[Queue" in await chat.refused(f"{MAPPED}ana: /{deed}")) == offered
    if not offered:
        await chat.refused(f"ana: /{deed} later:True")


async def test_an_offer_from_an_earlier_fight_is_out_of_date(chat):
    await chat.refused(THEIRS + "ana: /act action:other")
    shown = await chat.refused("gm: /combat end\ngm: /combat start\nana: [Queue for next turn]")
    assert "that fight is over" in shown


@pytest.mark.parametrize(
    ("before", "deed", "why"),
    [
        ("gm: /combat end", "ana: /act action:other", "no fight here"),
        ("ana: /combat leave", "ana: /act action:other", "not in this fight"),
        ("", "ana: /act action:other modifiers:force", "Only a GM"),
        ("", "ana: /attack target:Wren weapon:Trebuchet", "Trebuchet"),
        ("", "ana: /attack target:Wren rolled:six", "faces of your dice"),
        ("", "ana: /move to:B2", "map"),
        ("gm: /npc spawn name:raider hidden:True", "gm: /act action:other actor:Raider", "hidden"),
    ],
)
async def test_what_could_never_run_is_refused_at_once(chat, before, deed, why):
    assert why in await chat.refused(f"{THEIRS}{before}\n{deed} later:True")


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        ('gm: /damage target:"Commoner 1" amount:99 modifiers:raw', "Commoner 1 has fallen"),
        ('gm: /npc remove name:"Commoner 1"', "no longer in sight"),
        ('gm: /npc hide name:"Commoner 1"', "no longer in sight"),
        ("ana: /item remove name:Knife", "no longer has Knife"),
        ("gm: /character give name:Rook user:ben", "not yours"),
    ],
)
async def test_one_that_is_no_longer_legal_pings_its_owner_who_keeps_the_turn(chat, meanwhile, why):
    await chat.ok(f"""{THEIRS}
        ana: /item add name:Knife
        ana: /attack target:"Commoner 1" weapon:knife say:Zounds later:True
        ana: /act action:pass later:True
        {meanwhile}
    """)
    sent = len(chat.env.http_requests)
    shown = await chat.ok(NEXT)
    assert "Rook cannot do what was queued, and keeps the turn." in shown
    assert "Zounds" not in shown + await chat.ok("ben: /log")
    assert "ana" in chat.pings(sent)
    assert not await queued(chat)
    await chat.refused("ben: [Why?]")
    shown = await chat.ok("ana: [Why?]")
    assert why in shown
    assert "Zounds" in shown
    await chat.ok("gm: /act action:other actor:Rook")


async def test_a_dropped_step_with_a_portrait_speaks_of_no_secret_numbers(chat):
    chat.write("rook.png", picture())
    await chat.ok(f"{THEIRS}ana: /character portrait image:rook.png\n{SWING}")
    shown = await chat.ok(f'gm: /npc remove name:"Commoner 1"\n{NEXT}')
    assert "[Why?]" in shown
    assert "secret" not in shown


async def test_steps_keep_their_order_unless_the_action_needs_the_move_or_ends_the_turn(chat):
    assert "would be refused: Commoner 1 is 3 m away" in await chat.ok(MAPPED + SWING)
    await chat.ok("ana: /move to:C1 later:True")
    assert await queued(chat) == ["Rook moves to C1.", "Rook attacks Commoner 1."]
    await chat.ok("ana: [Cancel a step > All that I have queued here]")
    await chat.ok(f"gm: /map place name:Rook at:C1\n{SWING}ana: /move to:C2 later:True")
    assert await queued(chat) == ["Rook moves to C2.", "Rook attacks Commoner 1."]
    await chat.ok("ana: [Cancel a step > All that I have queued here]")
    shown = await chat.ok(f"{SHOUT}ana: /move to:C2 later:True\n{NEXT}")
    assert shown.index("Ahoy") < shown.index("to C2")


async def test_closing_with_one_who_has_come_near_does_not_spoil_the_attack(chat):
    await chat.ok(f'{MAPPED}{CLOSE}{SWING}gm: /move to:Rook actor:"Commoner 1"')
    shown = await chat.ok(NEXT)
    assert "Rook is beside Commoner 1 already." in shown
    assert "Rook hits Commoner 1" in shown


async def test_closing_with_one_who_has_gone_far_goes_part_of_the_way(chat):
    await chat.ok(f"{THEIRS}gm: /map new width:30 height:6\ngm: /map place name:Rook at:A1")
    await chat.ok(f'gm: /map place name:"Commoner 1" at:Z1\n{CLOSE}')
    assert re.search(r"Rook moves \d+ m to", await chat.ok(NEXT))


async def test_a_step_follows_a_new_name_unless_that_is_a_secret(chat):
    await chat.ok(f'{THEIRS}{SWING}gm: /npc edit name:"Commoner 1" stats:name=Pip')
    assert "Rook attacks Pip." in await chat.ok("ana: /recap")
    await chat.ok("gm: /npc hide name:Pip\ngm: /npc edit name:Pip stats:name=Traitor")
    shown = await chat.ok("ana: /recap") + await chat.ok(f"{NEXT}\nana: [Why?]")
    assert "Not done: Rook attacks Commoner 1." in shown
    assert "Traitor" not in shown


async def test_a_move_that_leaves_no_time_for_the_action_is_warned_of(chat):
    far = f"{MAPPED}gm: /map new width:20 height:9\ngm: /map place name:Rook at:G9\n"
    shown = await chat.ok(f"{far}ana: /move to:O9 later:True\n{SWING}")
    assert "Step 1 uses up the turn." in shown


async def test_a_second_action_replaces_the_first_unless_both_are_wanted(chat):
    shown = await chat.ok(THEIRS + SWING + SHOUT)
    assert "It replaces: Rook attacks Commoner 1." in shown
    assert "[Do both]" not in shown  # the attack would end the turn
    assert "[Then end turn]" not in await chat.ok(SWING)
    assert await queued(chat) == ["Rook attacks Commoner 1."]
    shown = await chat.ok(f"restart\nana: [Do both]\n{NEXT}")
    assert shown.index("Ahoy") < shown.index("Zounds")


async def test_the_next_step_waits_for_a_reaction_to_the_last(chat):
    await chat.ok(f"""{MAPPED}
        gm: /npc edit name:"Commoner 1" stats:defend=ask
        gm: /ability add name:Snap target:"Commoner 1" does:"reaction, foe enters reach: prone"
        {SWING}
        ana: /move to:C1 later:True
    """)
    assert "Zounds" not in await chat.ok(NEXT)
    assert "Zounds" in await chat.throughout("restart\ngm: [Let it pass]\ngm: /log")


async def test_it_can_be_cancelled_by_its_owner_or_a_gm(chat):
    await chat.ok(THEIRS + SWING)
    assert "Cancel" not in await chat.ok("ben: /recap")
    for user in ("ana", "gm"):
        assert not public(await chat.ok(f"{user}: /recap\n{user}: [Cancel it]"))
        assert not await queued(chat)
        await chat.ok(f"{user}: /undo")
        assert await queued(chat)


async def test_queued_in_ones_own_turn_it_waits_for_the_next(chat):
    assert "This turn is still to be played" in await chat.ok(FIGHT + SWING)
    assert "Zounds" not in await chat.ok(NEXT)
    assert "Zounds" in await chat.ok(NEXT)


async def test_it_waits_for_a_turn_that_is_not_skipped(chat):
    await chat.ok(THEIRS + SWING + "gm: /condition add target:Rook name:stunned")
    assert "queued" not in await chat.throughout(f"{NEXT}\n{NEXT}")
    assert "Zounds" in await chat.ok(f"gm: /condition remove target:Rook name:stunned\n{NEXT}")


async def test_an_undo_passes_over_what_another_has_queued(chat):
    await chat.ok(THEIRS + "ben: /item add name:Oil\ngm: /npc spawn name:raider\n" + SWING)
    shown = await chat.throughout("gm: /undo\nben: /undo")
    assert shown.count("Undone: ") >= 2
    assert "ueue" not in shown
    assert "nothing to take back" not in shown
    assert await queued(chat)


async def test_undoing_its_run_puts_it_back_to_carry_on_or_to_lapse(chat):
    await chat.ok(THEIRS + SWING + NEXT)
    assert "the bot waits" in await chat.ok("gm: /undo")
    assert await queued(chat)
    await chat.refused("ben: [Carry on]")
    assert "Zounds" in await chat.ok("restart\nana: [Carry on]")
    await chat.ok("gm: /undo\nana: /act action:pass")
    assert not await queued(chat)


@pytest.mark.parametrize(
    "end", ["gm: /combat end", "ana: /combat leave", "ana: /privacy action:delete\nana: [Delete]"]
)
async def test_it_goes_with_the_fight_its_actor_or_its_owner(chat, end):
    await chat.ok(THEIRS + SWING + end)
    assert "Zounds" not in str(await chat.documents())


async def test_privacy_hands_it_over_and_leaves_no_trace_of_it(chat):
    await chat.ok(
        THEIRS + SWING + SWING + "gm: /npc spawn name:raider\nana: /privacy action:export"
    )
    (share,) = json.loads(chat.files["my-data.json"])["campaigns"]
    assert [each["say"] for each in share["queued"]] == ["Zounds"]
    await chat.ok("ana: /privacy action:delete\nana: [Delete]")
    for table in ("documents", "images", "journal", "redos"):
        rows = await chat.service.store.database.fetch(f"SELECT * FROM {table}")
        assert "Zounds" not in str([tuple(row) for row in rows]), table


async def test_it_travels_in_an_export(chat):
    await chat.ok(FIGHT + SWING + "gm: /campaign export")
    chat.save_files()
    (name,) = (name for name in chat.files if name.endswith(".yaml"))
    assert "Zounds" not in await chat.ok(f"channel: new\ngm: /campaign import file:{name}")
    assert "Zounds" in await chat.ok(f"{NEXT}\n{NEXT}")


async def test_a_gm_queues_for_a_group_which_shares_out_those_still_standing(chat):
    await chat.ok(f"""{FIGHT}
        ana: /character edit stats:defend=never
        gm: /attack actor:Enemies target:Party later:True
        gm: /damage target:Wren amount:99 modifiers:raw
    """)
    assert "ttacks" not in await chat.ok("ana: /recap")
    shown = await chat.ok(NEXT)
    assert "Commoner 2 hits Rook" in shown
    assert not await queued(chat)


# Standing orders

ATTACKED = f"""{THEIRS}
    ana: /character edit stats:"END 12"
    gm: /attack target:Rook actor:"Commoner 1"
"""
AGAIN = 'gm: /attack target:Rook actor:"Commoner 2"'


async def test_a_reaction_card_leaves_a_standing_order_that_is_seen_and_cleared(chat):
    await chat.ok(ATTACKED)
    await chat.refused("ben: [Always do this… > Always Take it]")
    shown = await chat.ok("restart\nana: [Always do this… > Always Take it]")
    assert "Rook chooses Take it by standing orders." in shown
    assert "Rook never reacts." in shown
    assert "Commoner 2 hits Rook" in await chat.ok(AGAIN)
    assert "Rook never reacts." in await chat.ok("ana: /recap")
    assert not public(await chat.ok("ana: [Ask me again]"))
    assert "never reacts" not in await chat.ok("ana: /recap")
    assert "[Always do this…" in await chat.ok('gm: /attack target:Rook actor:"Commoner 3"')


async def test_one_undo_takes_back_the_order_and_its_answer(chat):
    await chat.ok(ATTACKED)
    before = await chat.documents()
    assert "Rook chooses Dodge" in await chat.ok("ana: [Always do this… > Always Dodge]")
    await chat.ok("gm: /undo")
    assert await chat.documents() == before


async def test_an_ability_that_asks_can_always_be_used(chat):
    await chat.ok(f"""{THEIRS}
        ana: /character edit stats:"END 12"
        ana: /ability add name:Spite does:"reaction, when hit: 1 raw damage to attacker"
        gm: /attack target:Rook actor:"Commoner 1"
        ana: [Take it]
    """)
    shown = await chat.ok("ana: [Always do this… > Always Spite]")
    assert "Rook chooses Spite" in shown
    assert "The bot chooses Rook's reactions." in shown
