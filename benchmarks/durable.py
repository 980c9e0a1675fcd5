"""Saved attacks a second, against the database's own driver running the same statements."""

import asyncio
import multiprocessing
import sqlite3
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, closing
from itertools import count
from urllib.parse import urlsplit

import asyncpg

from benchmarks.arena import arena
from benchmarks.report import report
from benchmarks.service import LAPS, rate, temporary_service
from bot.store import connect, sqlite
from tests.support import postgres, serving

CAMPAIGNS, ALONE, EACH = 100, 500, 15


def _recorded(service):
    """The list that each transaction of this service's is added to from now on."""
    database, written = service.store.database, []
    write = database.write
    database.write = lambda statements: written.append(statements) or write(statements)
    return written


def _report(laps, goals=(None, None)):
    names = ("the floor", "one at a time", f"{CAMPAIGNS} campaigns")
    for name, rates in zip(names, zip(*laps, strict=True), strict=True):
        report(name, round(statistics.median(rates)), " a second")
    for place, goal in enumerate(goals, 1):
        share = statistics.median(lap[place] / lap[0] for lap in laps)
        report(f"{names[place]}, against the floor", share, "×", least=goal)


def _plain_sqlite(path, transactions):
    replay = [[(sql.replace("$", "?"), values) for sql, values in each] for each in transactions]
    with closing(sqlite3.connect(path, isolation_level=None)) as plain:
        plain.executescript(f"PRAGMA journal_mode=WAL; {sqlite.SETTINGS}")
        started = time.perf_counter()
        for statements in replay:
            plain.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                plain.execute(sql, values)
            plain.execute("COMMIT")
        return len(replay) / (time.perf_counter() - started)


async def on_sqlite():
    """Each lap records the service's SQL, and replays it on a copy taken just before."""
    async with temporary_service() as (service, folder):
        arenas = [await arena(service, number) for number in range(1, CAMPAIGNS + 1)]
        written, laps = _recorded(service), []
        for lap in range(LAPS):
            sqlite.backup(folder / "bot.db", folder / f"{lap}.db")
            written.clear()
            alone = await rate(arenas[:1], ALONE)
            floor = _plain_sqlite(folder / f"{lap}.db", written)
            laps.append((floor, alone, await rate(arenas, EACH)))
    _report(laps, (0.3, 0.75))


async def _plain_postgres(connection, transactions):
    """Run them, and empty the list."""
    started, done = time.perf_counter(), len(transactions)
    for statements in transactions:
        async with connection.transaction():
            for sql, values in statements:
                await connection.execute(sql, *values)
    transactions.clear()
    return done / (time.perf_counter() - started)


@asynccontextmanager
async def _service(url):
    service = await serving.open_service(url)
    try:
        yield service
    finally:
        await service.close()


async def _one_process(url, twin):
    await (await connect(twin)).close()  # which makes its tables
    plain, laps = await asyncpg.connect(twin), []
    async with _service(url) as service:
        written = _recorded(service)
        arenas = [await arena(service, number) for number in range(1, CAMPAIGNS + 1)]
        for _ in range(3):
            await _plain_postgres(plain, written)
            alone = await rate(arenas[:1], ALONE)
            laps.append((await _plain_postgres(plain, written), alone, await rate(arenas, EACH)))
    await plain.close()
    _report(laps)


def _half(url, half, start):
    """One of two processes, each with campaigns of its own, as shards have."""

    async def attack():
        serving.interactions = count(2**60 + half * 2**40)
        async with _service(url) as service:
            arenas = [await arena(service, n) for n in range(1 + half, CAMPAIGNS + 1, 2)]
            start.wait()
            began = time.time()
            await rate(arenas, 3 * EACH)
            return began, time.time()

    return asyncio.run(attack())


def _two_processes(url):
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(2, context) as pool:
        began, ended = zip(
            *pool.map(_half, [url] * 2, (0, 1), [manager.Barrier(2)] * 2), strict=True
        )
    together = round(CAMPAIGNS * 3 * EACH / (max(ended) - min(began)))
    report(f"{CAMPAIGNS} campaigns, in two processes", together, " a second")


async def _round_trips(url):
    """Count, in a relay on the way, how often the service starts to send after an answer."""
    port, senders, relays = urlsplit(url).port, [], []

    async def pipe(reader, writer, who):
        with closing(writer):
            while data := await reader.read(65_536):
                senders.append(who)
                writer.write(data)

    async def relay(reader, writer):
        relays.append(asyncio.current_task())
        answers, requests = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, requests, "s"), pipe(answers, writer, "d"))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        through = url.replace(f":{port}/", f":{server.sockets[0].getsockname()[1]}/")
        async with _service(through) as service:
            one = await arena(service, 1)
            await rate([one], 36)  # which prepares each statement
            for name, command in (("an attack", one.attack), ("a read", one.read)):
                senders.clear()
                for _ in range(36):
                    await command()
                report(f"round trips for {name}", "".join(senders).count("sd") / 36)
        await asyncio.gather(*relays)


async def on_postgres():
    with postgres.running(fsync=True) as cluster:
        await _round_trips(cluster.new_database())
        await _one_process(cluster.new_database(), cluster.new_database())
        _two_processes(cluster.new_database())
