"""Five ways in which one person could hold up everyone in the first release. Linux only."""

import asyncio
import csv
import io
import random
import time
from pathlib import Path

from benchmarks.report import report
from benchmarks.spreadsheets import bestiary_file
from benchmarks.stalls import GOAL, MAIN_GAME, require_none, stages, timing
from benchmarks.stalls.meter import Meter
from bot.analysis.queueing import ASKER, Asker
from bot.content import collector, games
from bot.engine.campaign import MAX_BESTIARY
from bot.engine.model import Refusal
from bot.service.planning import odds
from bot.service.prep import exports

HEAVY, AT_ONCE = "1000d1000kh500", 16
SKIRMISH = """channel: field {count}
gm: /campaign start system:wasteland
ana: /character create ready:Moss
gm: /npc spawn name:raider count:{count}
gm: /map new width:40 height:40
gm: /combat start
gm: /map place name:Moss at:B20"""


def _megabytes(field):
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


async def _timed(timer, what, work, memory=False):
    """The sum counts the simulator's work too, and the memory its copy of each file sent."""
    timer.worst.clear()
    Path("/proc/self/clear_refs").write_text("5")  # the peak starts again from here
    held, started = _megabytes("VmRSS"), time.thread_time()
    await work
    total = 1000 * (time.thread_time() - started)
    report(f"{what}, longest step", max(timer.worst.values())[0], " ms", most=GOAL)
    report(f"{what}, all steps", total, " ms")
    if memory:
        report(f"{what}, most memory added", _megabytes("VmHWM") - held, " MB")


async def _group_moves(timer, _):
    move = "gm: /move to:Moss actor:Enemies modifiers:force"
    for count in (20, 50, 200):
        here, *setting = SKIRMISH.format(count=count).split("\n")
        await timer.run([here, *setting])
        await _timed(timer, f"A group move of {count}", timer.run([here, move]))
    await timer.run([here, "gm: /undo", 'gm: /map terrain kind:wall area:"B20 around"'])
    await _timed(timer, "The same, refused", timer.run([here, f"!{move}"]))


async def _imports(timer, game):
    header, *rows = csv.reader(io.StringIO(bestiary_file(game, MAX_BESTIARY, "csv").decode()))
    await timer.service.worker.run(time.process_time)
    for order in ("sorted", "shuffled"):
        rows.sort() if order == "sorted" else random.Random(1).shuffle(rows)
        with (timer.folder / "rows.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([header, *rows])
        await timer.run([here := f"channel: {order}", f"gm: /campaign start system:{game.id}"])
        work = timer.run([here, "gm: /npc import file:rows.csv"])
        await _timed(timer, f"Importing {MAX_BESTIARY:,} stat blocks, {order}", work)


async def _odds(timer, game):
    """One person asks for all at once, and then another in the same server for an export."""
    service, done, turned_away = timer.service, [], []
    await timer.run([f"gm: /campaign start system:{game.id}", "gm: /character create ready:Moss"])

    async def ask(user, case, *arguments):
        caller = stages.caller(user)
        ASKER.set(Asker(caller.interaction, caller.user, caller.guild))
        try:
            await case(service, caller, *arguments)
        except Refusal as refusal:
            if user == "gm":
                raise
            if "other heavy work" in str(refusal):
                turned_away.append(user)
                return
        done.append(user)

    await ask("gm", exports.character, "Moss")
    done.clear()
    heavy = [asyncio.create_task(ask("zed", odds.roll, HEAVY)) for _ in range(AT_ONCE)]
    await asyncio.sleep(0.1)
    started = time.perf_counter()
    await ask("gm", exports.character, "Moss")
    waited = time.perf_counter() - started
    await asyncio.gather(*heavy)
    report(f"Of {AT_ONCE} heavy odds, refused at once", len(turned_away))
    report("Of the rest, run before another's export", done.index("gm"), most=1)
    report("That export's wait, on the clock", waited, " s")


async def _large_campaigns(timer, game):
    await stages.fight(timer.service, game)
    await stages.library(timer.service)
    await timer.run(["gm: /log"])
    for line in ("/privacy action:export", "/log file:True"):
        await _timed(timer, line, timer.run([f"gm: {line}"]), memory=True)
    await timer.run(["cold"])
    await _timed(
        timer, "A keystroke in /campaign link", timer.type("gm", "campaign link", "name", "Ta")
    )


async def incidents(parts=(_group_moves, _imports, _large_campaigns, _odds)):
    game, strays = games.shipped()[MAIN_GAME], []
    collector.settle()  # as the hosted bot does
    with Meter().running() as meter:
        for part in parts:
            async with timing(meter, {}, strays) as timer:
                timer.words = {"game": game.id}
                await part(timer, game)
    require_none(strays)
