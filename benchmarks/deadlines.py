"""What waiting deadlines cost the real process, and how it posts many that fall due together.

DEADLINES is how many fall due. Ten times as many wait. This reads /proc, so it needs Linux.
"""

import asyncio
import bisect
import gc
import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.report import report
from bot.service.play import combat, pacing
from bot.service.prep import campaigns, npcs
from tests.support.serving import caller, open_service
from tests.wire import pacing as paced
from tests.wire.buckets import GLOBAL_LIMIT
from tests.wire.fake import Fake, until
from tests.wire.process import Host

DUE = int(os.environ.get("DEADLINES", 1_000))
_THREADS = 9  # each with a fight, in each of the campaigns that only wait
_IDLE_SECONDS = 30
_QUIET_SECONDS = 8  # with no request, after which the bot counts as finished


def _gm(table, parent=None):
    guild, channel, user = table
    return replace(caller(user, channel, guild), parent=parent)


async def _found(service, table, places):
    await campaigns.start(service, _gm(table), "wasteland")
    for place in places:
        await service.change(_gm(place, table[1]), npcs.spawn, "Commoner", team="Left")
        await service.change(_gm(place, table[1]), npcs.spawn, "Raider", team="Right")
        await service.change(_gm(place, table[1]), combat.start)


async def _quiet(fake):
    await asyncio.sleep(2)
    await until(lambda: time.monotonic() - fake.requests[-1][0] > _QUIET_SECONDS, 1_800)


def _cpu_ms(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


async def _idle(fake, bot):
    """The milliseconds of CPU in each second that nothing happens."""
    await _quiet(fake)
    before = _cpu_ms(bot.process.pid)
    await asyncio.sleep(_IDLE_SECONDS)
    return (_cpu_ms(bot.process.pid) - before) / _IDLE_SECONDS


async def _wave(fake, host, what, seconds, tables, count):
    first, refused, started = len(fake.requests), fake.throttled, time.monotonic()
    host.skip(seconds)
    await _quiet(fake)
    times = [at for at, *_ in fake.requests[first:]]
    posts = [at for at, method, _ in fake.requests[first:] if method == "POST"]
    busiest = max(bisect.bisect(times, at + 1) - index for index, at in enumerate(times))
    report(f"{what}: channels told once", sum(count(fake, t) == 1 for t in tables), least=DUE)
    report(f"{what}: requests", len(times))
    report(f"{what}: most in a second", busiest, most=GLOBAL_LIMIT)
    report(f"{what}: 429s", fake.throttled - refused, most=0)
    report(f"{what}: until the last card", posts[-1] - started, " s")


async def waiting_and_due():
    with tempfile.TemporaryDirectory() as folder:
        async with Fake.running() as fake:
            host = Host(fake, Path(folder), WIRE_GAME="wasteland")
            try:
                await _measure(fake, host)
            finally:
                gc.enable()
                await host.close()


async def _measure(fake, host):
    tables = [fake.table(n) for n in range(2 * DUE)]
    due, later = tables[:DUE], tables[DUE:]
    service = await open_service(host.database)
    for table in later:
        await _found(service, table, [fake.thread(table) for _ in range(_THREADS)])
    await service.store.database.write([("DELETE FROM boards", ())])  # their trackers are not drawn
    await asyncio.gather(*(_found(service, table, [table]) for table in due))
    await service.close()
    gc.disable()  # or the fake's own pauses would bunch the bot's requests
    without = await _idle(fake, bot := await host.start())
    await bot.stop()

    service, limit, remind = await open_service(host.database), paced.LIMIT, paced.REMIND
    for table in later:
        await service.change(_gm(table), pacing.set_pace, "30 days")
    await service.store.database.write([("DELETE FROM boards WHERE message IS NULL", ())])
    for table in due:
        await service.change(_gm(table), pacing.set_pace, f"{limit}s", f"{remind}s", "pass")
    report("deadlines waiting", len(await service.store.deadlines()), least=10 * DUE)
    await service.close()
    waiting = await _idle(fake, await host.start())
    report("idle CPU with none", without, " ms a second")
    report("idle CPU with them", waiting, " ms a second", most=round(without + 0.1, 2))
    await _wave(fake, host, "reminders", limit - remind, due, paced.reminded)
    await _wave(fake, host, "late turns", remind, due, paced.told)
