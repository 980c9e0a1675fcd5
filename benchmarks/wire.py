"""What the real bot process costs in CPU and memory, against the loopback fake."""

import asyncio
import statistics
import time

from benchmarks import load as playing
from benchmarks import staging, tapes
from benchmarks.arena import Arena
from benchmarks.processes import children, cpu_seconds, megabytes, total
from benchmarks.report import report
from bot.store import connect
from tests.support.serving import open_service
from tests.wire.fake import DEADLINE, until

_LAPS = 5
_GUILDS_A_SHARD = 2_500


async def _arenas(fake, host, count):
    service = await open_service(host.database)
    arenas = [Arena(service, *fake.table(n)) for n in range(count)]
    await asyncio.gather(*(one.found() for one in arenas))
    await asyncio.gather(*(one.fill() for one in arenas))
    await service.close()
    return arenas


async def _drive(fake, arenas, rate, count, command="attack"):
    """Commands go out on a schedule, whether or not earlier ones have been answered."""
    sent, started = [], time.monotonic()
    for n in range(count):
        await asyncio.sleep(max(0, started + n / rate - time.monotonic()))
        one = arenas[n % len(arenas)]
        names = next(one.attacks) if command == "attack" else ()
        options = dict(zip(("actor", "target"), names, strict=False))
        sent.append(await fake.send(one.table, command, **options))
    await asyncio.wait([each.answered for each in sent], timeout=DEADLINE + 1)
    assert all(each.answered.done() for each in sent), "too fast for this machine"
    assert not any("⚠️" in str(each.answered.result()["data"]) for each in sent)


async def _cost(fake, arenas, bot, rate, command):
    """Milliseconds for a command, with all that follows its reply."""
    before, count = cpu_seconds(bot.process.pid), 3 * rate
    await _drive(fake, arenas, rate, count, command)
    after = None
    while after != (after := cpu_seconds(bot.process.pid)):
        await asyncio.sleep(0.3)
    return 1000 * (after - before) / count


def _edits(fake):
    return sum(method == "PATCH" for _, method, _ in fake.requests)


async def _redraw_cost(fake, arenas, bot, rate):
    """Taken while the trackers catch up after a burst, when the bot does nothing else."""
    await until(lambda: sum("/pins/" in path for _, _, path in fake.requests) >= len(arenas), 300)
    await asyncio.sleep(3)  # for the turn cards that follow them
    spent = edits = 0
    for _ in range(4):
        await _drive(fake, arenas, rate, len(arenas))
        await asyncio.sleep(0.2)
        spent, edits = spent - cpu_seconds(bot.process.pid), edits - _edits(fake)
        await asyncio.sleep(6)
        spent, edits = spent + cpu_seconds(bot.process.pid), edits + _edits(fake)
    return 1000 * spent / edits


async def cpu(rate=100, fights=100):
    async with staging.hosted() as (fake, host), staging.hosted() as (other, bare_host):
        arenas = await _arenas(fake, host, fights)
        empty = [Arena(None, *other.table(n)) for n in range(fights)]
        bare = await bare_host.launch(module="benchmarks.bare_bot")
        bot = await host.start(WIRE_NO_REDRAWS="1")
        await until(lambda: "Ready." in bare.log)
        _, *laps = [  # the first warms both up
            (
                await _cost(other, empty, bare, rate, "ping"),
                await _cost(fake, arenas, bot, rate, "attack"),
            )
            for _ in range(1 + _LAPS)
        ]
        await bot.stop()
        redraw = await _redraw_cost(fake, arenas, await host.start(), rate)
    report("CPU for /ping", statistics.median(ping for ping, _ in laps), " ms")
    report("CPU for /attack", statistics.median(attack for _, attack in laps), " ms")
    report("/attack against /ping", statistics.median(a / ping for ping, a in laps), "×", most=5)
    report("CPU for a redraw", redraw, " ms")


async def _opening(path):
    started = time.perf_counter()
    database = await connect(str(path))
    taken = time.perf_counter() - started
    await database.close()
    return taken


async def _idle_servers(fake, host, numbers):
    """Tables that have a campaign, and nothing in it."""
    service = await open_service(host.folder / "idle.db")
    one = await Arena(service, 1, 1, tapes.LONG_ID).found()
    rows = await tapes.stored(service, (await service.table(one.caller())).world.id)
    await service.close()
    tables = [fake.table(n) for n in numbers]
    copies = (staging.campaign_rows(g, at, rows, {tapes.LONG_ID: gm}) for g, at, gm in tables)
    await staging.write(host.database, [row for copy in copies for row in copy])
    return tables


async def memory(servers=10_000, fights=playing.CHANNELS, rate=50, seconds=30):
    recorded = await tapes.record(playing.steps_for(rate, seconds, fights) * _LAPS)
    async with staging.hosted(WIRE_FIXED_DICE="1") as (fake, host):
        copies, screens = await staging.stage(fake, host, recorded, fights), playing.Screens(fake)
        idle = await _idle_servers(fake, host, range(fights, servers))
        empty, fake.shards = host.folder / "empty.db", -(-servers // _GUILDS_A_SHARD)
        await _opening(empty)
        ratios = [await _opening(host.database) / await _opening(empty) for _ in range(31)]
        report("opening the store, against an empty one", statistics.median(ratios), "×", most=1.5)
        pid = (await host.start()).process.pid
        await playing.warm(fake, copies, screens)
        for lap in range(_LAPS):
            for table in idle[lap::_LAPS]:  # so every campaign passes through the cache
                await (await fake.send(table, "campaign show")).answered
            await playing.drive(fake, copies, rate, rate * seconds)
            report(
                f"the bot after {(lap + 1) * seconds} s of load", megabytes(pid), " MB", most=200
            )
        report("refusals", len(screens.refusals), most=0)
        report("its workers", total(megabytes, children(pid)), " MB")
        await fake.ask(idle[0], "odds roll", dice="2d6")
        await fake.ask(idle[0], "map new", width=40, height=40)
        await fake.ask(idle[0], "map show")
        report("and after a chart and the largest map", total(megabytes, children(pid)), " MB")
