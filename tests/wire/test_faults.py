"""What goes wrong between a hosted bot, Discord and the disk."""

import asyncio
import sqlite3
import sys
from collections import Counter
from contextlib import closing

import pytest

from tests.wire import counting
from tests.wire.fake import text_of, until

pytestmark = pytest.mark.long


@pytest.fixture
async def table(fake, host):
    table = fake.table(0)
    await host.start(WIRE_HEARTBEAT="0.2")
    await counting.set_up(fake, table)
    return table


def posted(fake, table, text):
    return [
        m
        for m in fake.messages(table)
        if text in text_of(m) and not m.is_ephemeral and not m.pinned
    ]


async def test_discords_errors_lose_nothing(fake, table):
    for count, faults in enumerate(
        [
            [("POST", "/interactions/*", 429), ("PATCH", "/channels/*", 429)],
            [("POST", "/interactions/*", 500), ("PATCH", "/channels/*", 500)],
            [("POST", "/interactions/*", 404, 10062), ("PATCH", "/channels/*", 503)],  # expired
            [("PATCH", "/channels/*", 429, 30046, 5)],  # the cap on editing old messages
            [("PATCH", "/channels/*", 429, 30046, 1, 3000)],  # the same, with a long wait
            [("PATCH", "/channels/*", 400, 50083)],  # an archived thread
        ],
        1,
    ):
        for fault in faults:
            fake.fail(*fault)
        injected = Counter(fake.faults)
        await fake.send(table, "tracker set", **counting.ADD)
        await until(lambda count=count: counting.shown(fake, table) == count)
        assert (
            len(await until(lambda n=count: posted(fake, table, f"Secret: Count {n}/1000000 (+1)")))
            == 1
        )
        # Each fault is met. A repeated one is not used up if a rate limit takes one of the tries.
        await until(lambda all_=injected: (all_ - Counter(fake.faults)).keys() == all_.keys())
        fake.faults.clear()


async def test_a_deleted_tracker_lost_permissions_and_a_deleted_channel(fake, host, table):
    await until(lambda: "Round 1" in text_of(last := fake.messages(table)[-1]) and not last.pinned)
    await asyncio.sleep(1.5)  # for the turn card that follows the setting up
    (tracker,) = [message for message in fake.messages(table) if message.pinned]
    fake.backend.delete_message(table[1], tracker.id)
    fake.fail("POST", "/channels/*", 403, 50013, times=9)
    await counting.add(fake, table)
    await until(lambda: posted(fake, table, "I cannot post the tracker"))
    fake.faults.clear()
    fake.fail("POST", "/channels/*", 404, 10003)
    await fake.ask(table, "npc hide", name="Commoner")  # in private, so only the tracker is posted
    await until(lambda: not fake.faults)
    await counting.add(fake, table)
    await until(lambda: counting.shown(fake, table) == 2)
    assert "ERROR" not in host.started[0].log


async def test_a_burst_of_changes_is_drawn_together(fake, table):
    fake.requests.clear()
    for _ in range(20):
        await fake.send(table, "tracker set", **counting.ADD)
    await until(lambda: counting.shown(fake, table) == 20)
    edits = [path for _, method, path in fake.requests if method == "PATCH"]
    (tracker,) = [message for message in fake.messages(table) if message.pinned]
    drawn = sum(path.endswith(str(tracker.id)) for path in edits)
    assert 1 <= drawn <= 3
    assert len(edits) - drawn <= 6  # turn cards, which are redrawn or shrunk


async def test_a_dropped_gateway_fails_the_health_check_until_it_is_back(fake, host, table):
    health = host.folder / "health"
    assert await host.command("health") == (0, "Healthy.\n")
    fake.gateway_open = False
    await fake.drop_gateway()
    await until(lambda: not health.exists())
    assert (await host.command("health"))[0] == 1
    fake.gateway_open = True
    await until(lambda: health.exists() and any(session.count for session in fake.sessions))
    assert "Count 1/" in await counting.add(fake, table)


async def test_a_locked_database(fake, host, table):
    with closing(sqlite3.connect(host.database, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "⚠️ The bot's database is not working (database is locked)" in await counting.add(
            fake, table
        )
        await until(lambda: not (host.folder / "health").exists())
    assert "Count 1/" in await counting.add(fake, table)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk(fake, host, table):
    import resource

    pid = host.started[0].process.pid
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert "⚠️ The bot's database is not working" in await counting.add(fake, table)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert "Count 1/" in await counting.add(fake, table)


async def test_a_second_copy_stops_and_a_backup_restores(fake, host, table):
    status, said = await host.command("run")
    assert (status, said.startswith("Another Roundkeeper is using")) == (1, True)
    await counting.add(fake, table)
    assert (await host.command("backup", "copy.db"))[0] == 0
    assert "exists already" in (await host.command("backup", "copy.db"))[1]
    await counting.add(fake, table)
    assert await host.started[0].stop() == 0
    await host.start(DATABASE_URL="copy.db")
    assert "Count 2/" in await counting.add(fake, table)


async def test_sigterm_answers_what_is_in_hand_and_closes_cleanly(fake, host, table):
    (bot,) = host.started
    assert "https://discord.com/oauth2/authorize?client_id=" in bot.log
    assert "Success" in await fake.ask(table, "odds roll", dice="2d6", target=8)
    sent = [await fake.send(table, "tracker set", **counting.ADD) for _ in range(10)]
    await sent[0].answered
    assert await bot.stop() == 0
    assert all(each.answered.done() for each in sent)
    assert counting.shown(fake, table) == 10
    assert "Traceback" not in bot.log
    assert not list(host.folder.glob("*-wal"))


async def test_the_worker_goes_when_the_bot_is_killed(fake, host, table):
    await fake.ask(table, "odds roll", dice="2d6")
    await asyncio.wait_for(host.started[0].kill(), 60)  # it waits for all who hold the log's pipe
    assert host.started[0].process.returncode == -9


@pytest.mark.parametrize(
    ("token", "said"), [("", "no Discord token"), ("wrong", "rejected the token")]
)
async def test_without_a_good_token_it_says_how_to_get_one(host, token, said):
    status, output = await host.command("run", DISCORD_TOKEN=token)
    assert status == 1
    for part in (said, "discord.com/developers", "roundkeeper demo"):
        assert part in output
    assert "Traceback" not in output
