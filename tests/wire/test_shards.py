"""Several processes on one PostgreSQL."""

import asyncio

import pytest

from bot.store import connect
from tests.wire import counting, pacing
from tests.wire.fake import text_of, until


@pytest.mark.long
async def test_processes_die_reshard_and_lose_their_database_but_no_move(fake, host, postgres):
    host.database = postgres.new_database()
    tables, paced = [fake.table(n) for n in range(4)], [fake.table(n) for n in (4, 5)]
    first, second = await asyncio.gather(
        *(host.start("--shards", n, "--shard-count", "2") for n in "01")
    )
    assert sum(method == "PUT" for _, method, _ in fake.requests) == 1
    await asyncio.gather(*(counting.set_up(fake, table) for table in (*tables, *paced)))
    await asyncio.gather(*(pacing.set_up(fake, table) for table in paced))
    for table in tables:  # one of the two attacks is on the other team's turn, and prompts
        await fake.ask(table, "attack", target="Secret", actor="Commoner", modifiers="force")
        if "⏳" not in text_of(fake.messages(table)[-1]):
            await fake.ask(table, "combat next")
            await fake.ask(table, "attack", target="Secret", actor="Commoner")
    sent = {table: [] for table in tables}

    async def burst():
        for table in tables * 3:
            sent[table].append(await fake.send(table, "tracker set", **counting.ADD))
        await asyncio.wait_for(sent[tables[0]][-3].answered, 60)

    await burst()
    await first.kill()
    assert "Count" in await counting.add(fake, tables[1])
    host.skip(pacing.LIMIT - pacing.REMIND)
    await until(lambda: pacing.reminded(fake, paced[1]))
    assert not pacing.reminded(fake, paced[0])  # a process leaves other shards' deadlines alone
    first = await host.start("--shards", "0", "--shard-count", "2")
    await until(lambda: pacing.reminded(fake, paced[0]))

    # A rolling change to four shards: for a while, two processes get each interaction.
    await asyncio.gather(*(host.start("--shards", n, "--shard-count", "4") for n in ("0-1", "2-3")))
    host.skip(pacing.REMIND)
    await burst()
    await until(lambda: all(pacing.told(fake, table) for table in paced))
    assert [await first.stop(), await second.stop()] == [0, 0]

    postgres.stop()
    try:
        assert "⚠️ The bot's database is not working" in await counting.add(fake, tables[0])
    finally:
        postgres.start()
    database = await connect(host.database)
    try:
        for table in paced:
            assert await pacing.passed(database.fetch, fake, table) == (1, 1)
        for table in tables:
            assert "Count" in await counting.add(fake, table)
            saved = await counting.stored(database.fetch, table)
            answered = {
                s.id for s in sent[table] if s.answered.done() and s.answered.result()["type"] == 4
            }
            assert answered <= saved
            await until(lambda table=table, saved=saved: counting.shown(fake, table) == len(saved))
            await fake.press(table, "Take it")
            await until(
                lambda t=table: any("chooses Take it" in text_of(m) for m in fake.messages(t))
            )
    finally:
        await database.close()


@pytest.mark.long
async def test_copy_db_goes_both_ways_and_refuses_a_used_target(fake, host, postgres):
    table, url = fake.table(0), postgres.new_database()
    bot = await host.start()
    await counting.set_up(fake, table)
    await fake.ask(table, "macro save", name="Stab", dice="7")
    await counting.add(fake, table)
    assert "Another Roundkeeper" in (await host.command("copy-db", host.database, url))[1]
    await bot.stop()
    for source, target in ((host.database, url), (url, "back.db")):
        status, said = await host.command("copy-db", source, target)
        assert (status, "journal: 6 of 6 rows" in said, "Copied and verified" in said) == (
            0,
            True,
            True,
        )
    status, said = await host.command("copy-db", "back.db", url)
    assert (status, "already holds data" in said) == (1, True)
    await host.start(DATABASE_URL="back.db")
    assert "7" in await fake.ask(table, "roll", dice="stab")
    assert "Undone" in await fake.ask(table, "undo")
    await until(lambda: counting.shown(fake, table) == 0)


@pytest.mark.parametrize("shards", [["--shards", "0-3"], ["--shards", "2-4", "--shard-count", "4"]])
async def test_shards_must_be_below_their_count(host, shards):
    status, said = await host.command("run", *shards)
    assert (status, "--shards 0-3 --shard-count 8" in said) == (2, True)
