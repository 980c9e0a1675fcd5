"""Deadlines, on the simulated server's clock. The party is up first, and every die shows 3."""

import re

import pytest

from tests.support.chat import FIGHT, withhold

REMINDER, PASSES, PAUSED = "⏰ Reminder", "and the turn passes", "The fight is paused"
BLOW = "gm: /combat next\ngm: /attack target:Rook"


def paced(late):
    return f'{FIGHT}\ngm: /campaign pace limit:"24 hours" late:{late}\n'


def card(chat):
    """The newest message, which in a fight is the turn card."""
    return chat.markdown()


async def left(chat):
    """The hours until the bot is next due in each channel, as stored."""
    rows = await chat.service.store.deadlines()
    return sorted(round((due - chat.server.now()) / 3_600) for *_, due in rows)


async def test_it_is_off_by_default(chat):
    await chat.ok(FIGHT)
    assert "Due" not in card(chat)
    assert await chat("wait: 60 days") == ""
    assert "no deadline" in await chat("ana: /campaign pace")


async def test_a_turn_shows_its_deadline_reminds_once_and_waits(chat):
    await chat.ok(paced("wait"))
    ends = int(re.search(r"<t:(\d+):R>", card(chat))[1])
    assert round((ends - chat.server.now()) / 3_600) == 24
    await chat.ok("ben: /act action:pass")
    assert await chat("wait: 17h") == ""
    since = len(chat.env.http_requests)
    shown = await chat("wait: 30 days")
    assert shown.count(REMINDER) == 1
    assert "Due in 6 hours" in shown
    assert chat.pings(since) == {"ana"}
    assert "Round 1: Party" in card(chat)
    assert await left(chat) == []


async def test_a_late_turn_passes_across_restarts_and_the_next_has_its_whole_time(chat):
    await chat.ok(paced("pass"))
    assert REMINDER in await chat("wait: 9h\nrestart\nwait: 10h")
    assert await chat("restart\nwait: 4h") == ""
    shown = await chat("restart\nwait: 1h")
    assert f"Time is up for Rook and Wren, {PASSES}." in shown
    assert "@gm\nRound 1: Enemies" in shown
    assert "Due in 24 hours" in shown
    assert PASSES in await chat("ana: /log")


async def test_a_late_turn_is_played_once_and_the_character_stays_the_players(chat):
    await chat.ok(paced("auto") + "ben: /act action:pass")
    shown = await chat("wait: 24h")
    assert "Time is up, so the bot plays Rook." in shown
    assert re.search("Rook (hits|misses) Commoner", shown)
    assert "@ana @ben\nRound 2: Party" in await chat("gm: /combat next")


@pytest.mark.parametrize("late", ["pass", "auto"])
async def test_a_late_reaction_is_answered_as_standing_orders_would(chat, late):
    asked = await chat.ok(paced(late) + BLOW)
    assert "Due in 24 hours" in asked
    stale = chat.button("Take it")
    assert re.search(
        f"@ana {REMINDER}\n⏳ Commoner 1 is about to hit Rook", await chat("wait: 23h")
    )
    shown = await chat("wait: 1h")
    assert "Time is up, so the bot answers for Rook." in shown
    assert PASSES not in shown
    assert "⚠️" in await chat.press("ana", stale)
    assert "Rook chooses Dodge" in shown
    await chat.ok("gm: /undo\ngm: /undo\nana: /character edit stats:defend=auto")
    assert "Rook, Dodge" in await chat("gm: /attack target:Rook")


@pytest.mark.parametrize("missed", [f"{BLOW}\nwait: 24h", "ben: /act action:pass\nwait: 24h"])
@pytest.mark.parametrize("back", ["ana: /say text:Back!", "ana: /act action:other later:True"])
async def test_one_who_missed_a_deadline_is_not_waited_for_again_until_back(chat, missed, back):
    sturdy = 'gm: /character edit name:Rook stats:"health 99, reaction-points 3"\n'
    await chat.ok(f"{paced('pass')}{sturdy}{missed}")
    shown = await chat.throughout('restart\ngm: /attack target:Rook actor:"Commoner 2"')
    assert "Rook's player is away, so the bot answers." in shown
    assert "⏳" not in card(chat)
    shown = await chat.throughout(f'{back}\ngm: /attack target:Rook actor:"Commoner 3"')
    assert "is away" not in shown
    assert "Due in 24 hours" in shown


async def test_an_undone_deadline_was_never_missed(chat):
    await chat.ok(f"{paced('pass')}{BLOW}\nwait: 24h")
    assert "Due in 24 hours" in await chat.ok("gm: /undo")
    assert "answers" not in await chat("wait: 23h")


async def test_a_late_reaction_waits_if_the_gm_chose_so(chat):
    await chat.ok(paced("wait") + BLOW)
    assert "Time is up" not in await chat("wait: 9 days")
    assert "Rook chooses Take it" in await chat("ana: [Take it]")


async def test_an_undone_turn_has_its_whole_time_again(chat):
    await chat.ok(paced("pass") + "wait: 30h")
    shown = await chat("gm: /undo")
    assert "Round 1: Party" in shown
    assert "Due in 24 hours" in shown
    assert PASSES not in await chat("wait: 23h")
    assert "Round 1: Enemies" in await chat.ok("gm: [Redo]")  # the reminder was no change
    assert await left(chat) == [18]


async def test_a_round_with_nobody_acting_pauses_until_someone_does(chat):
    await chat.ok(paced("pass"))
    shown = await chat("wait: 60 days")
    assert (shown.count(PASSES), shown.count(PAUSED)) == (4, 1)  # the GM acted in round 1
    assert "Round 3: Party" in card(chat)
    assert await left(chat) == []
    assert "Only a GM" in await chat.refused("zed: [Carry on]")
    await chat.ok("ana: /act action:pass")
    assert "Paused" not in card(chat)
    assert f"Time is up for Wren, {PASSES}" in await chat("wait: 24h")


async def test_a_player_lifts_a_pause_with_the_button(chat):
    await chat.ok(paced("pass") + "wait: 60 days\nana: [Carry on]")
    shown = await chat("wait: 60 days")
    assert (shown.count(PASSES), shown.count(PAUSED)) == (2, 1)


async def test_after_downtime_one_thing_happens_in_each_channel(chat):
    await chat.ok(paced("pass") + "thread: side\ngm: /npc spawn name:raider")
    await chat.ok("cal: /character create ready:Moss\ngm: /combat start")
    await chat.server.restart(down=40 * 86_400)
    shown = "\n".join(chat.transcript.news())
    assert (shown.count(PASSES), shown.count(REMINDER)) == (2, 0)
    assert await left(chat) == [18, 18]


@pytest.mark.parametrize(
    "ending",
    [
        "gm: /campaign pace limit:off",
        "gm: /undo",
        "gm: /combat end",
        "gm: /damage target:Enemies amount:999",
        "gm: /campaign delete\ngm: [Delete]",
    ],
)
async def test_nothing_falls_due_once_there_is_nothing_to_wait_for(chat, ending):
    await chat.ok(paced("pass") + ending)
    assert await left(chat) == []
    assert await chat("wait: 9 days") == ""


async def test_a_deleted_channel_takes_its_deadline_with_it(chat):
    await chat.ok(paced("pass"))
    chat.env.backend.delete_channel(chat.channel.id)
    await chat.env.settle()
    assert await left(chat) == []


async def test_a_thread_deleted_without_a_word_is_found_by_its_first_card(chat):
    await chat.ok(FIGHT.replace("gm: /npc", "thread: side\ngm: /npc"))
    await chat.ok("gm: /campaign pace limit:1h remind:off late:pass")
    chat.server.bot.get_guild(chat.server.guild.id)._threads.clear()
    del chat.env.backend.channels[chat.channel.id]
    await chat("channel: table\nwait: 9 days")
    assert await left(chat) == []
    assert "Deleted channel" in await chat.suggest("gm", "encounter load", "name")


async def test_no_turn_passes_where_the_bot_cannot_say_so(chat):
    await chat.ok(paced("pass"))
    chat.server.bot.get_guild(chat.server.guild.id).default_role._permissions = 0
    for role in chat.server.bot.get_guild(chat.server.guild.id).me.roles:
        role._permissions = 0
    assert await chat("wait: 9 days") == ""
    shown = await chat("ana: /combat status")
    assert "Round 1: Party" in shown
    assert "Paused, since the bot could not post here" in shown


async def test_a_pace_that_the_bot_could_not_keep_is_refused(chat):
    await chat.ok(paced("pass"))
    withhold(chat, send_messages=True, administrator=True)
    assert "Give me Send Messages" in await chat.refused("gm: /campaign pace limit:2h")
    assert "no deadline" in await chat.ok("gm: /campaign pace limit:off")


async def test_secret_work_moves_no_clock(chat):
    await chat.ok(paced("pass") + "wait: 10h")
    await chat.ok("gm: /npc spawn name:raider hidden:True stats:defend=ask\ngm: /undo\ngm: [Redo]")
    await chat.ok('gm: /attack target:Raider actor:"Commoner 1" modifiers:force')
    assert await left(chat) == [8]
    assert "Take it" in await chat.suggest("gm", "react", "choice")
    shown = await chat("wait: 14h")
    assert PASSES in shown
    assert "Raider" not in shown


async def test_the_pace_and_auto_travel_with_an_export(chat):
    await chat.ok(paced("pass") + "gm: /combat auto who:Enemies\nwait: 20h\ngm: /campaign export")
    chat.save_files()
    (name,) = (name for name in chat.files if name.endswith(".yaml"))
    await chat.ok(f"gm: /combat end\nchannel: two\ngm: /campaign import file:{name} name:Copy")
    assert await left(chat) == [18]
    assert "Commoner 1 is about to hit" in await chat("wait: 24h")


@pytest.mark.parametrize("resumed", ["import", "undo"])
async def test_a_fight_that_comes_back_in_a_later_round_is_not_idle(chat, resumed):
    await chat.ok(paced("pass") + "gm: /combat next\n" * 4 + "gm: /campaign export")
    chat.save_files()
    (name,) = (name for name in chat.files if name.endswith(".yaml"))
    back = {
        "import": f"channel: two\ngm: /campaign import file:{name} name:Copy",
        "undo": "gm: /undo",
    }
    assert "Round 3: Party" in await chat.ok(f"gm: /combat end\n{back[resumed]}")
    shown = await chat("wait: 25h")
    assert PASSES in shown
    assert PAUSED not in shown
    assert PAUSED in await chat("wait: 24h")


async def test_a_player_who_deletes_their_data_holds_nothing_up(chat):
    await chat.ok(paced("pass") + "ben: /act action:pass\nwait: 10h")
    shown = await chat("ana: /privacy action:delete\nana: [Delete]")
    assert "Round 1: Enemies" in shown
    assert "Due in 24 hours" in shown
    assert await left(chat) == [18]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ana: /campaign pace limit:1h", "Only a GM"),
        ("gm: /campaign pace limit:24", "24 of what"),
        ("gm: /campaign pace limit:10s", "from 1 minute to 30 days"),
        ("gm: /campaign pace limit:1h remind:2h", "under 1 hour"),
        ("gm: /campaign pace late:pass", "need a limit"),
    ],
)
async def test_a_bad_pace_is_refused(chat, line, said):
    assert said in await chat.refused(f"gm: /campaign start system:wasteland\n{line}")


async def test_one_option_changes_and_the_rest_stay(chat):
    await chat.ok(paced("pass") + "gm: /campaign pace remind:2h\ngm: /campaign pace limit:3d")
    shown = await chat("ana: /campaign pace")
    assert re.search("has 3 days.*2 hours before.*a turn passes", shown, re.DOTALL)
    assert await left(chat) == [70]


async def test_a_reminder_may_be_typed_as_so_long_before(chat):
    shown = await chat.ok(f'{FIGHT}\ngm: /campaign pace limit:daily remind:"2 hours before"')
    assert "One reminder comes 2 hours before the end." in shown


async def test_a_player_is_pinged_for_a_turn_that_they_share_with_the_bot(chat):
    await chat.ok(paced("pass") + "gm: /campaign pace remind:off\ngm: /combat next")
    await chat.ok("ben: /combat auto who:me")
    since = len(chat.env.http_requests)
    await chat.ok("wait: 24h")
    assert chat.pings(since) == {"ana"}


async def test_a_pause_calls_the_gm_although_only_an_absent_player_is_up(chat):
    await chat.ok(paced("pass") + "wait: 60 days")
    *_, last, _card = (r.json for r in chat.requests("POST", "/channels") if PASSES in str(r.json))
    assert [chat.server.name_of(int(user)) for user in last["allowed_mentions"]["users"]] == ["gm"]


async def test_a_gms_recap_says_who_is_late(chat):
    await chat.ok(paced("wait") + "ben: /act action:pass")
    assert "Late" not in await chat("wait: 23h\ngm: /recap")
    assert "Late: Rook #table, due 2 hours" in await chat("wait: 3h\ngm: /recap")
    assert "Late" not in await chat("ben: /recap")
