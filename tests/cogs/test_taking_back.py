"""Undo, redo, and the marks on prompts that are no longer waited for."""

import json

import pytest

from bot.content import games
from bot.demo import transcript
from bot.service import retention
from tests.support import declared
from tests.support.chat import FIGHT

START = """
    gm: /campaign start system:wasteland
    ana: /character create ready:Brick
"""
ATTACKED = (
    START
    + """
    gm: /npc spawn name:Raider
    dice: 1 1 6 6 1 1
    gm: /combat start
    gm: /attack target:Brick weapon:Machete
"""
)


def channel_text(chat):
    messages = chat.server.messages(chat.channel)
    return "\n".join(transcript.text_of(chat.server, message) for message in messages)


@pytest.mark.parametrize("roll", ["/roll dice:1d6", "/roll dice:1d6 visibility:private"])
async def test_undo_after_a_roll_says_that_it_stands_and_offers_redo(chat, roll):
    await chat(START + f"ana: {roll}")
    before = await chat.documents()
    assert "Rolls stand" in await chat("ana: /undo")
    assert await chat.documents() != before
    assert "Only a GM" in await chat.refused("ben: [Redo]")
    assert "Redone: Brick" in await chat("restart\nana: [Redo]")
    assert await chat.documents() == before
    assert "Undone: Brick" in await chat("ana: /undo")


@pytest.mark.parametrize("idle", ["/heal target:Brick amount:2", "/damage target:Brick amount:1"])
async def test_undo_says_when_the_last_command_changed_nothing(chat, idle):
    shown = await chat(f"{START}gm: /npc spawn name:Raider\ngm: {idle}\ngm: /undo")
    assert "Undone: Raider appears" in shown
    assert "left nothing to take back" in shown
    assert "left nothing" not in await chat.ok("gm: /undo")


async def test_redo_is_out_of_date_after_another_change(chat):
    await chat(START + "gm: /damage target:Brick amount:2\ngm: /undo\ngm: /npc spawn name:Raider")
    assert "out of date" in await chat.refused("gm: [Redo]")


async def test_deleting_an_outsiders_data_keeps_the_undo_history(chat):
    shown = await chat(f"""{START}
        gm: /damage target:Brick amount:2
        zed: /roll dice:1d6
        zed: /privacy action:delete
        zed: [Delete]
        gm: /undo
    """)
    assert "Undone: Brick is dealt 2" in shown


async def test_a_player_who_left_from_a_thread_is_told_that_the_fight_has_ended(chat):
    refusal = await chat.refused(f"""{FIGHT}
        thread: side
        ben: /combat leave
        channel: table
        gm: /combat end
        thread: side
        ben: /undo""")
    assert "Wren back in a fight that has ended" in refusal


async def test_undoing_an_attack_names_it_and_restores_the_turns_buttons(chat):
    shown = await chat(ATTACKED + "ana: [Take it]\ngm: /undo\ngm: /undo")
    assert "Undone: Raider" in shown
    assert "[Attack]" in shown


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_a_players_undo_passes_under_a_hidden_spawn(chat, games, system):
    game = games[system]
    foe, (one, two, *_) = game.book.game.demo.npcs[0].name, game.ready
    await chat.ok(f"""
        gm: /campaign start system:{system}
        ana: /character create ready:"{one}"
        ben: /character create ready:"{two}"
        gm: /npc spawn name:"{foe}"
        gm: /combat start
    """)
    before = await chat.documents()
    shown = await chat(f"""
        ana: /combat leave
        gm: /npc spawn name:"{foe}" hidden:True
        ana: /undo
    """)
    assert f"Undone: {one} leaves" in shown or "a GM must agree" in shown
    if "[Allow]" in shown:
        await chat.ok("gm: [Allow]")
    assert "unseen" in await chat("gm: /undo")
    assert await chat.documents() == before


async def test_removing_a_hidden_npc_offers_no_details(chat):
    shown = await chat(f"""{START}
        gm: /npc spawn name:Raider count:2
        gm: /npc spawn name:Raider hidden:True
        gm: /npc remove name:Enemies
    """)
    assert "leave the scene" in shown
    assert "[Details]" not in shown


@pytest.mark.parametrize(
    ("ending", "mark"),
    [
        ('ana: /react choice:"Take it"', "Answered: Brick chooses Take it."),
        ("ana: [Take it]", "Answered: Brick chooses Take it."),
        ("ana: /character edit stats:defend=never", "Take it by standing orders."),
        ("gm: /damage target:Brick amount:50", "Brick has no choice left: Take it."),
        ("gm: /undo", "↩️ Undone"),
        ("gm: /combat end", "Cancelled: the fight is over."),
        ("gm: /combat leave actor:Brick", "Cancelled: Brick has left."),
        ("gm: /npc remove name:Raider", "Cancelled: Raider has left."),
    ],
)
async def test_a_settled_prompt_is_marked_wherever_it_shows(chat, ending, mark):
    await chat.ok(f"{ATTACKED}ben: /combat status\nrestart\n{ending}")
    assert channel_text(chat).count(mark) >= 2
    assert "⏳" not in channel_text(chat)
    with pytest.raises(AssertionError):
        chat.button("Take it")


async def test_two_prompts_settled_together_read_in_order(chat):
    shown = await chat(f"""{ATTACKED}
        dice: always 1
        gm: /attack target:Brick actor:Raider weapon:Machete modifiers:force
        ana: /character edit stats:defend=never
    """)
    lines = [line for line in shown.split("\n") if "Answered" not in line]
    order = ["Raider hits", "chooses", "2 slashing"]
    assert [step for line in lines for step in order if step in line] == order * 2, shown


async def test_status_pings_nobody(chat):
    await chat(ATTACKED)
    since = len(chat.env.http_requests)
    assert "[Take it]" in await chat("zed: /combat status")
    assert not chat.pings(since)


async def test_a_turn_passed_from_another_channel_is_in_its_own_log(chat):
    await chat(f"""{FIGHT}
        ana: /act action:pass
        thread: side
        ben: /combat leave
        channel: table
    """)
    assert "Round 1: Enemies" in await chat("ana: /log")
    await chat("ben: /privacy action:export")
    (exported,) = chat.files.values()
    logged = json.loads(exported)["campaigns"][0]["log"][-1]
    assert logged["channel"] == chat.channel.id
    assert "Enemies" in json.dumps(logged)
    await chat("ben: /privacy action:delete\nben: [Delete]")
    assert not await chat.service.store.database.fetch("SELECT * FROM echoes")


async def test_a_round_begun_from_another_channel_has_its_dice_in_the_log(chat, games):
    _, _, foe = await begin(chat, games["d6"], "d6")
    await chat.ok(f'gm: /combat order name:"{foe}" position:1 hold:True')
    assert "Up: Garrick" in await chat.ok("gm: /combat next")
    await chat.ok("thread: side\nana: /combat leave")
    logged = (await chat("channel: table\nben: /log")).rpartition("🕓")[2]
    assert logged.startswith(" ana\n")
    assert "🎲 Sefa, Initiative" in logged


async def test_retention_takes_redos_and_prompts_with_the_campaign(chat):
    await chat(ATTACKED + "ana: [Take it]\ngm: /undo")
    fetch = chat.service.store.database.fetch
    queries = [f"SELECT 1 FROM {table}" for table in ("askings", "redos")]
    assert all([await fetch(sql) for sql in queries])
    for _ in range(2):
        later = chat.service.clock() + 31 * 86_400
        chat.service.clock = lambda later=later: later
        await retention.sweep(chat.service, (), lambda guild: True)
    assert not any([await fetch(sql) for sql in queries])


async def test_redo_marks_the_prompt_on_its_own_card(chat):
    await chat.ok(f"{ATTACKED}ana: [Take it]\ngm: /undo\ngm: [Redo]")
    assert "✔️ Settled" in channel_text(chat)
    assert "⏳" not in channel_text(chat)
    for label in ("Take it", "Redo"):
        with pytest.raises(AssertionError):
            chat.button(label)


@pytest.mark.parametrize(
    ("ending", "mark"), [('ana: /react choice:"Take it"', "✔️ Answered"), ("gm: /undo", "↩️ Undone")]
)
async def test_recent_messages_are_marked_in_a_server_without_the_bot(chat, ending, mark):
    await chat("gm: /roll dice:1d6\nana: /roll dice:1d6")
    chat.server.without_bot()
    await chat.ok(f"{ATTACKED}ana: /combat status\n{ending}")
    assert channel_text(chat).count(mark) == 2
    assert "⏳" not in channel_text(chat)


async def begin(chat, game, system):
    """Starts a fight between two ready characters and a foe, and returns their names."""
    foe, (one, two, *_) = game.book.game.demo.npcs[0].name, game.ready
    await chat.ok(f"""
        gm: /campaign start system:{system}
        ana: /character create ready:"{one}"
        ben: /character create ready:"{two}"
        gm: /npc spawn name:"{foe}"
        dice: always 3
        gm: /combat start
    """)
    return one, two, foe


@pytest.mark.parametrize("system", games.shipped())
async def test_an_attack_is_named_undone_and_redone_in_every_game(chat, games, system):
    one, _, foe = await begin(chat, games[system], system)
    before = await chat.documents()
    hits = 15 if system == "yadn" or declared.is_file(games[system]) else 3
    await chat.ok(f'dice: always {hits}\ngm: /attack actor:"{foe}" target:"{one}" modifiers:force')
    after = await chat.documents()
    shown = await chat.ok("ben: /roll dice:1d6\ngm: /undo")
    (named,) = (line for line in shown.split("\n") if line.startswith("Undone: "))
    assert foe in named, shown
    assert one in named, shown
    assert "Rolls stand" in shown
    assert await chat.documents() == before
    assert named.replace("Undone", "Redone") in await chat.ok("gm: [Redo]")
    assert await chat.documents() == after
    await chat.ok("gm: /combat end")
    assert "⏳" not in channel_text(chat)


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_undo_puts_nobody_back_in_a_fight_that_has_ended(chat, games, system):
    _, two, _ = await begin(chat, games[system], system)
    refusal = await chat.refused(f"""
        thread: side
        gm: /combat leave actor:"{two}"
        channel: table
        gm: /combat end
        thread: side
        gm: /undo""")
    # Where it was their turn, leaving changed the scene too.
    assert f"{two} back in a fight that has ended" in refusal or "since been changed" in refusal


async def test_undoing_a_shot_on_a_map_names_the_attack(chat):
    shown = await chat("""
        gm: /campaign start system:wasteland
        ben: /character create ready:Wren
        gm: /npc spawn name:Raider
        gm: /map new width:12 height:8
        dice: always 3
        gm: /combat start
        ben: /attack target:Raider
        gm: /undo
    """)
    assert "Undone: Wren hits Raider with Rifle." in shown


async def test_a_players_undo_is_refused_alike_after_a_hidden_spawn(chat):
    plain = await chat.refused(START + "gm: /damage target:Brick amount:3\nana: /undo")
    assert await chat.refused("gm: /npc spawn name:Raider hidden:True\nana: /undo") == plain
