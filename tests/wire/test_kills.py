"""kill -9 at random moments under load. `make faults` sets KILLS to 200."""

import asyncio
import os
import random

import aiosqlite

from tests.wire import counting, pacing
from tests.wire.fake import until

KILLS = int(os.environ.get("KILLS", 3))


async def test_no_acknowledged_command_is_lost_or_halved(fake, host):
    chance, tables = random.Random(KILLS), [fake.table(n) for n in range(8)]
    bot, sent, unacknowledged = await host.start(), {table: [] for table in tables}, 0
    await asyncio.gather(*(counting.set_up(fake, table) for table in tables))
    await asyncio.gather(*(pacing.set_up(fake, table) for table in tables))
    for _ in range(KILLS):
        commands = chance.randrange(20, 120)
        due_at = commands - chance.randrange(1, 15)  # so that the kill comes among the deadlines
        for number in range(commands):
            if number == due_at:
                host.skip(pacing.LIMIT)
            table = chance.choice(tables)
            sent[table].append(await fake.send(table, "tracker set", **counting.ADD))
            await asyncio.sleep(chance.choice([0, 0, 0.002, 0.01]))
        await bot.kill()
        bot = await host.start()
        async with aiosqlite.connect(host.database) as database:
            assert await database.execute_fetchall("PRAGMA integrity_check") == [("ok",)]
            assert not await database.execute_fetchall("PRAGMA foreign_key_check")
            await pacing.caught_up(database.execute_fetchall, host)
            passed = [await pacing.passed(database.execute_fetchall, fake, t) for t in tables]
            applied = {
                table: await counting.stored(database.execute_fetchall, table) for table in tables
            }
        unacknowledged = 0
        for table, saved in applied.items():
            acknowledged = {
                s.id for s in sent[table] if s.answered.done() and s.answered.result()["type"] == 4
            }
            assert acknowledged <= saved
            unacknowledged += len(saved - acknowledged)
            await until(lambda table=table, saved=saved: counting.shown(fake, table) == len(saved))
    total = sum(map(len, applied.values()))
    print(f"{KILLS} kills: {total} commands saved, {unacknowledged} of them not yet acknowledged")
    saved, told = map(sum, zip(*passed, strict=True))
    print(f"{saved} turns passed at their deadlines, {saved - told} of them with no card so far")
    assert total > KILLS
    assert all(1 <= saved <= KILLS for saved, _ in passed)
