"""The longest step on the event loop of every command, autocomplete and press, at its limits."""

import gc
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.report import report
from benchmarks.stalls import scripts, stages
from benchmarks.stalls.meter import Meter
from benchmarks.stalls.timer import AUTOCOMPLETE, Timer, name_of
from bot.analysis import worker
from bot.content import collector, games
from bot.demo.server import Server
from bot.dice import RandomDice

GOAL = 100  # milliseconds
_PATIENCE = 270  # seconds for a line. The simulator sits out any timer that is shorter.
MAIN_GAME = "wasteland"
SCRIPTS = {"fight": scripts.FIGHT, "table": scripts.TABLE, "library": scripts.LIBRARY}


def paragraphs(text):
    return [paragraph.split("\n") for paragraph in text.strip().split("\n\n")]


@asynccontextmanager
async def timing(meter, worst, strays):
    """Give a timer on a new server. `strays` gets its faults, and its lines that went astray."""
    worker.IDLE_SECONDS = worker.SPARE_IDLE_SECONDS = 86_400
    worker.Worker.niceness = 0  # or a busy machine starves it, and files are refused for their time
    with tempfile.TemporaryDirectory() as folder:
        async with Server.running(f"{folder}/bot.db", games.shipped()) as server:
            server.dice.chance, server.env.settle_timeout = RandomDice(1), _PATIENCE
            yield (timer := Timer(server, Path(folder), meter, worst))
    strays += [*server.faults, *timer.strays]


def require_none(strays):
    if strays:
        sys.exit("\n".join(["These figures do not count. Not as written:", *strays]))


async def _play(timer, text, wanted):
    service = timer.service
    table = await service.table(stages.caller())
    kept, timer.words = stages.documents(table.world), scripts.words(table)
    if not wanted or AUTOCOMPLETE in wanted:
        await timer.complete(everywhere=text is scripts.LIBRARY)
    changed = False
    for lines in paragraphs(text):
        if not wanted or not wanted.isdisjoint(map(name_of, lines)):
            if changed:
                await stages.put_back(service, kept)
                await timer.server.env.settle()
            timer.server.dice.chance, changed = RandomDice(1), True
            await timer.run(lines)
    if changed and text is not scripts.LIBRARY:
        await stages.put_back(service, kept)


def _asks_for(text, wanted):
    return not wanted or not wanted.isdisjoint([AUTOCOMPLETE, *map(name_of, text.split("\n"))])


async def _game(timer, game, wanted, parts):
    await stages.fight(timer.service, game)
    await timer.server.env.settle()
    for text in parts:
        if text is scripts.LIBRARY:
            await stages.library(timer.service)
        await _play(timer, text, wanted)


async def longest_steps(only=(), profile=None):
    """`only` names games, scripts, or the commands and controls whose paragraphs are wanted."""
    shipped, worst, strays = games.shipped(), {}, []
    chosen = [shipped[word] for word in only if word in shipped] or shipped.values()
    texts = [text for word, text in SCRIPTS.items() if word in only] or SCRIPTS.values()
    wanted = set(only) - shipped.keys() - SCRIPTS.keys()
    collector.settle()  # as the hosted bot does
    with Meter(profile).running() as meter:
        for game in chosen:
            mine = texts if game.id == MAIN_GAME else set(texts) & {scripts.FIGHT}
            if parts := [text for text in mine if _asks_for(text, wanted)]:
                async with timing(meter, worst, strays) as timer:
                    await _game(timer, game, wanted, parts)
                del timer
                gc.collect()  # the closed service, which no running bot would hold
    for name, (took, collecting, game, line) in sorted(worst.items(), key=lambda each: each[1]):
        if not wanted or name in wanted:
            garbage = f", {collecting:.0f} ms of it on garbage" * (collecting > 10)
            report(f"{name} ({game}, {line[:70]}{garbage})", took, " ms", most=GOAL)
    require_none([*strays, *(f"no line uses {word}" for word in wanted - worst.keys())])
