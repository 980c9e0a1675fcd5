"""Simulated fights on the clock, in the real workers: `python -m benchmarks.fights [PATH] [ID…]`.

With the path of another checkout, it races that one instead, on its demo's sheets with no map.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import versus
from benchmarks.balance import demo_map, demo_sheets
from benchmarks.report import report
from bot.service.planning.simulations import Simulator
from bot.service.prep import campaigns
from tests.support.serving import caller, open_service

RUNS = 1_000
LAPS = 3
_WARMING = 80  # fights, which is enough to start every process


async def _timed(service, table, runs, mapped=True):
    simulator, started = Simulator(service, table, lambda _: asyncio.sleep(0)), time.perf_counter()
    endings = await simulator.play(simulator.enemies, runs, mapped=mapped)
    return (time.perf_counter() - started) * runs / len(endings)  # a request stops at a minute


async def every_game(ids=()):
    with tempfile.TemporaryDirectory() as folder:
        service = await open_service(Path(folder) / "bot.db")
        for channel, game in enumerate(service.games.values(), 1):
            if (ids and game.id not in ids) or not game.book.game.demo.npcs:
                continue
            await campaigns.start(service, caller(channel=channel), game.id)
            table, sheets = await service.table(caller(channel=channel)), demo_sheets(game)
            for sheet in sheets.values():
                table.play.put(sheet.but(scene=channel))
            table.play.grid = demo_map(game, sheets)
            await _timed(service, table, _WARMING)
            name = f"{RUNS:,} {game.id} fights"
            report(f"{name}, no map", await _timed(service, table, RUNS, mapped=False), " s")
            if table.play.grid:
                report(f"{name}, the demo's map", await _timed(service, table, RUNS), " s", most=10)
        await service.close()


def race(folder, ids=()):
    with versus.player(folder) as theirs, versus.player(".") as ours:
        for game in ids or versus.GAMES:
            sheets, sides = versus.ask(theirs, "sheets", game), (theirs, ours)
            laps = []
            for runs in (_WARMING, *[RUNS] * LAPS):
                for side in sides:
                    versus.ask(side, "simulation", game, sheets, runs)
                laps.append([versus.ask(side, "lap on the clock") for side in sides])
            there, here = map(statistics.median, zip(*laps[1:], strict=True))
            old, new = (versus.ask(side, "last_rounds") for side in sides)
            both = f"{here:.1f} s and {new:.1f} rounds, against {there:.1f} s and {old:.1f}"
            report(f"{RUNS:,} {game} fights ({both})", there / here, "×", least=2.5)


if __name__ == "__main__":
    words = sys.argv[1:]
    if words and (Path(words[0]) / ".venv").exists():
        race(words[0], words[1:])
    else:
        asyncio.run(every_game(words))
