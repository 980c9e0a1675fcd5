"""The service on SQLite, with no Discord."""

import asyncio
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.arena import arena
from benchmarks.report import percentile, report
from bot.dice import RandomDice
from bot.service import suggestions
from bot.service.prep import bestiary
from tests.support.serving import open_service

LAPS = 5


@asynccontextmanager
async def temporary_service():
    with tempfile.TemporaryDirectory() as folder:
        service = await open_service(Path(folder) / "bot.db", RandomDice())
        try:
            yield service, Path(folder)
        finally:
            await service.close()


async def rate(arenas, each):
    async def attack(one):
        for _ in range(each):
            await one.attack()

    started = time.perf_counter()
    await asyncio.gather(*map(attack, arenas))
    return len(arenas) * each / (time.perf_counter() - started)


async def _slower(small, large, attacks):
    return statistics.median(
        [await rate([small], attacks) / await rate([large], attacks) for _ in range(LAPS)]
    )


async def _lengthen(one, rows):
    """Copy one attack's journal row, under revisions below the real ones."""
    await one.attack()
    table = await one.service.table(one.caller())
    (entry,) = await one.service.store.entries(table.world.id, table.caller.channel, 2**62, 1)
    sql = f"INSERT INTO journal VALUES ({', '.join('?' * 11)})"
    copies = [(sql, (table.world.id, -n, -n, *entry[2:])) for n in range(1, rows)]
    await one.service.store.database.write(copies)


async def growth():
    async with temporary_service() as (service, _):
        few, many = await arena(service, 1, 20), await arena(service, 2, 200)
        report("time among 200 combatants, against 20", await _slower(few, many, 396), "×", most=2)
    async with temporary_service() as (one, _), temporary_service() as (other, _):
        young, old = await arena(one, 1), await arena(other, 1)
        await _lengthen(young, 10_000)
        await _lengthen(old, 100_000)
        report(
            "time after 100,000 rows, against 10,000", await _slower(young, old, 396), "×", most=1.2
        )


async def autocomplete():
    async with temporary_service() as (service, _):
        one, times = await arena(service, 1), []
        block = service.games["wasteland"].bestiary["Raider"]
        kinds = ["Ash", "Bog", "Cinder", "Dust", "Ember"]
        blocks = [block.but(name=f"{kinds[n % 5]} Stalker {n}") for n in range(5_000)]
        await service.change(one.caller(), bestiary.shelve, blocks, False)
        for typed in ["", "c", "cinder st", "stalker 49", "4999", "embr stalkr", "zzz"] * 100:
            started = time.perf_counter()
            await service.read(one.caller(), suggestions.stat_blocks, typed, {})
            times.append(time.perf_counter() - started)
    report("p99 over 5,000 stat blocks", 1000 * percentile(times, 0.99), " ms", most=20)
