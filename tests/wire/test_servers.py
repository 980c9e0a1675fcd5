"""Servers without the bot, channels that it cannot use, and what it misses while away."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.enums import ChannelType

from tests.wire.fake import text_of, until

pytestmark = pytest.mark.long


def said(fake, table):
    return "\n".join(map(text_of, fake.messages(table)))


def rows(host, sql):
    with closing(sqlite3.connect(host.database)) as database:
        return database.execute(sql).fetchall()


async def fight(fake, table):
    await fake.ask(table, "npc spawn", name="commoner")
    await fake.ask(table, "combat start")


async def test_a_server_without_the_bot_plays_and_is_told_how_to_invite_it(fake, host):
    table = fake.table(0, bot=False)
    await host.start()
    await fake.ask(table, "campaign start", system="wasteland")
    await until(lambda: "without the bot" in said(fake, table))
    assert "scope=bot+applications.commands" in said(fake, table)
    await fight(fake, table)
    await until(lambda: "The bot is not in this server" in said(fake, table))
    assert "Commoner" in said(fake, table)
    assert not [path for _, method, path in fake.requests if method == "POST"]


async def test_removal_while_disconnected_starts_the_30_days(fake, host):
    kept, left = fake.table(0), fake.table(1)
    await host.start()
    for table in (kept, left):
        await fake.ask(table, "campaign start", system="wasteland")
    fake.outside.add(left[0])
    await fake.invalidate_sessions()
    assert await until(lambda: rows(host, "SELECT guild FROM departures")) == [(left[0],)]


async def test_a_deleted_channel_takes_its_threads_even_while_the_bot_is_off(fake, host):
    first, second = fake.table(0), fake.table(1)
    bot = await host.start()
    for table in (first, second):
        await fake.ask(table, "campaign start", system="wasteland")
        await fight(fake, fake.thread(table))
    shelves = "SELECT shelf FROM documents WHERE shelf IN ('scene', 'encounter') ORDER BY 1"
    await fake.delete(first)
    await until(lambda: rows(host, shelves) == [("encounter",), ("scene",)])
    await bot.stop()
    await fake.delete(second)
    await host.start()
    await until(lambda: rows(host, shelves) == [("encounter",)] * 2)
    await until(lambda: not rows(host, "SELECT * FROM channels"))


async def test_each_hint_names_its_cure(fake, host):
    guild, _, user = table = fake.table(0)
    voice = guild, fake.backend.create_channel(guild, "talk", type=ChannelType.VOICE).id, user
    private = fake.thread(table, type=ChannelType.PRIVATE_THREAD)
    for role in fake.backend.get_guild(guild).roles.values():
        role.permissions &= ~discord.Permissions(read_message_history=True).value
    await host.start()
    cures = {
        table: "Give me Read Message History.",
        voice: "A voice channel's chat has no pins",
        private: "Mention me in it",
    }
    for where in (table, voice):
        await fake.ask(where, "campaign start", system="wasteland")
    for where, cure in cures.items():
        await fight(fake, where)
        await until(lambda where=where: "I cannot" in said(fake, where))
        assert cure in said(fake, where)


async def test_wiped_commands_are_sent_again_and_a_refusal_is_explained(fake, host):
    def sent():
        return sum(method == "PUT" for _, method, _ in fake.requests)

    for _ in range(2):
        await (await host.start()).stop()
    assert sent() == 1
    fake.backend.commands.clear()
    fake.fail("PUT", "*/commands", 400, 50035)
    fake.fail("PUT", "*/commands", 429, 30034, retry_after=7200)
    for cause in ("User Install", "200 new ones a day. Try in 120 minutes"):
        status, output = await host.command("run")
        assert (status, cause in output, "network" in output) == (1, True, False)
    await (await host.start()).stop()
    del fake.backend.commands[None]["roll", 1]
    fake.fail("PUT", "*/commands", 403, 50001)
    bot = await host.start()
    assert "code 50001" in bot.log
    await bot.stop()
    await host.start()
    assert ("roll", 1) in fake.backend.commands[None]


async def test_a_crash_holds_back_the_next_login_and_a_stop_does_not(fake, host):
    await (await host.start(RESTART_GAP="3000")).stop()
    await (await host.start(RESTART_GAP="3000")).kill()
    fake.requests.clear()
    bot = await host.launch("run", RESTART_GAP="3000")
    await until(lambda: "Waiting" in bot.log)
    assert await bot.stop() == 0
    assert not fake.requests
