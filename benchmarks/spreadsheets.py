"""Importing a bestiary from a spreadsheet, from the command to the commit on SQLite."""

import asyncio
import gc
import json
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from bot.content import collector, games, tabular
from bot.content.spreadsheets import writing
from bot.service.prep import campaigns, imports, own_tables
from tests.support.serving import caller, open_service
from tests.support.workbooks import xlsx

ROWS, USUAL, LAPS = 5_000, 500, 3


def bestiary_file(game, count, kind):
    """The game's own blocks in turn, with their stats, attacks, gear and abilities, shuffled.

    Each row has a name and a free field of its own. Nobody types JSON, so `more` is left out.
    """
    ((data,), _) = writing.exported(game, {}, "npc", list(game.bestiary.values()), "csv")
    header, *blocks = (row.cells for row in tabular.read(data)[0].rows)
    end, blocks = header.index("more"), [block for block in blocks if not block[-1]]
    rows = [
        [f"{block[0]} {n}", *block[1:end], f"Room {n}"]
        for n in range(count)
        for block in [blocks[n % len(blocks)]]
    ]
    random.Random(1).shuffle(rows)
    rows.insert(0, [*header[:end], "Lair"])
    if kind == "xlsx":
        return xlsx(Foes=[[f" {cell}" if cell[:1] == "=" else cell for cell in r] for r in rows])
    return "\n".join(",".join('"' + c.replace('"', '""') + '"' for c in r) for r in rows).encode()


def roll_table(count):
    """Foundry's JSON, shuffled, with some HTML and dice in its rows."""
    results = [
        {"_id": f"{n:016x}", "type": 0, "weight": 1, "range": [n, n], "drawn": False, "text": text}
        for n in range(1, count + 1)
        for text in [f"<p>Trinket {n}, and 2d6 coins</p>" if n % 3 else f"Trinket {n}"]
    ]
    random.Random(1).shuffle(results)
    return json.dumps({"name": "Finds", "formula": f"1d{count}", "results": results}).encode()


async def _import(service, channel, game, data, name, bring=imports.blocks):
    """The CPU time of the bot and its worker, and the longest that the event loop was held."""
    await campaigns.start(service, caller(channel=channel), game.id)
    stalls = []

    async def watch():
        while True:
            before = time.process_time()
            await asyncio.sleep(0.001)
            stalls.append(time.process_time() - before)

    async def fetch():
        return data

    started = await service.worker.run(time.process_time) + time.process_time()
    watching = asyncio.create_task(watch())
    await bring(service, caller(channel=channel), imports.Upload(name, len(data), fetch))
    await asyncio.sleep(0.002)
    watching.cancel()
    return await service.worker.run(time.process_time) + time.process_time() - started, max(stalls)


async def _tables(game):
    """The two sizes take turns, so that a busy machine slows both."""
    with tempfile.TemporaryDirectory() as folder:
        service, channels = await open_service(Path(folder) / "bot.db"), iter(range(10, 99))

        async def lap(count):
            data = roll_table(count)
            return await _import(service, next(channels), game, data, "t.json", own_tables.bring)

        try:
            await lap(10)
            laps = [(await lap(USUAL), await lap(ROWS)) for _ in range(3 * LAPS)]
        finally:
            await service.close()
    whole = statistics.median(large[0] for _, large in laps)
    report(f"Foundry's JSON, {ROWS:,} rows", whole, " s", most=3)
    report("Foundry's JSON, event loop held", 1000 * max(a[1] for _, a in laps), " ms", most=100)
    ratio = statistics.median(large[0] / usual[0] for usual, large in laps)
    report(f"Foundry's JSON, against {USUAL} rows", ratio, " times", most=12)


async def importing(only=None):
    shipped = games.shipped()
    collector.settle()  # as the hosted bot does
    if not only or "tables" in only:
        await _tables(shipped["wasteland"])
    for game in shipped.values():
        if only and game.id not in only:
            continue
        gc.collect()  # the last game's closed service, which no running bot would hold
        with tempfile.TemporaryDirectory() as folder:
            service, channels = await open_service(Path(folder) / "bot.db"), iter(range(10, 99))

            async def laps(count, kind, times=LAPS, game=game, service=service, channels=channels):
                data = bestiary_file(game, count, kind)
                taken = [
                    await _import(service, next(channels), game, data, f"foes.{kind}")
                    for _ in range(times)
                ]
                return statistics.median(t for t, _ in taken), max(held for _, held in taken)

            try:
                await laps(10, "csv", 1)  # which starts the worker
                (usual, _), (whole, held) = await laps(USUAL, "csv"), await laps(ROWS, "csv")
                book, book_held = await laps(ROWS, "xlsx", 1)
            finally:
                await service.close()
        report(f"{game.id}, {ROWS:,} rows of CSV", whole, " s", most=3)
        report(f"{game.id}, {ROWS:,} rows of XLSX", book, " s", most=3)
        report(f"{game.id}, event loop held", 1000 * max(held, book_held), " ms", most=100)
        report(f"{game.id}, against {USUAL} rows", whole / usual, " times", most=12)
