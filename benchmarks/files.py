"""Games that are files: what an attack costs beside Wasteland's, and what they take in memory."""

import gc
import os
import statistics
import time
from itertools import count

from benchmarks.processes import megabytes
from benchmarks.report import report
from benchmarks.service import temporary_service
from bot.content import collector, uploaded
from bot.custom.game import FileGame
from bot.engine import turns
from bot.engine.campaign import GameFile
from bot.engine.model import Refusal
from bot.service.core.world import GAME
from bot.service.play import actions, combat
from bot.service.prep import campaigns, characters, npcs
from tests.custom.conftest import EMBER
from tests.support.serving import caller

LAPS = 5
ATTACKS = 150
CAMPAIGNS = 1_000

_numbers = count(1)


async def _fight(service, game):
    """The demo's party against its foes, with no map. Gives a maker of the GM's callers."""
    number = next(_numbers)

    def gm():
        return caller(number, number, number)

    await campaigns.start(service, gm(), game.id)
    for name in game.demo_party:
        await service.change(gm(), characters.create, stats="defend=auto", ready=name)
    for spawn in game.book.game.demo.npcs:
        await service.change(gm(), npcs.spawn, spawn.name, spawn.count)
    await service.change(gm(), combat.start)
    return gm


async def _attack_seconds(service, game):
    """Whoever is up attacks the first foe who stands, in one fight after another."""
    spent, made, gm = 0.0, 0, await _fight(service, game)
    while made < ATTACKS:
        play = (await service.table(gm())).play
        standing = [sheet for sheet in play.fighters() if not game.fallen(sheet)]
        if len({sheet.team for sheet in standing}) < 2 or play.fight.round > 20:
            gm = await _fight(service, game)
            continue
        up = turns.up(play)
        if not up:
            await service.change(gm(), combat.next_turn)
            continue
        actor = up[made % len(up)]
        target = next(sheet for sheet in standing if sheet.team != actor.team)
        started = time.process_time()
        try:
            await service.change(gm(), actions.attack, target.name, actor=actor.name)
        except Refusal:
            await service.change(gm(), combat.next_turn)
        else:
            spent, made = spent + time.process_time() - started, made + 1
    return spent


async def attacks():
    async with temporary_service() as (service, _):
        for game in (game for game in service.games.values() if isinstance(game, FileGame)):
            laps = [
                await _attack_seconds(service, game)
                / await _attack_seconds(service, service.games["wasteland"])
                for _ in range(LAPS)
            ]
            report(f"{game.id}'s attack, against Wasteland's", statistics.median(laps), "×", most=2)


async def _upload_many(service, source):
    """Each campaign has a file of its own, a character and an NPC, and makes one attack."""
    for number in (next(_numbers) for _ in range(CAMPAIGNS)):
        game = await uploaded.compiled(f"{source}\n# Version {number}\n")

        def keep(table, game=game):
            table.writes[GAME] = GameFile(source=game.source)

        def gm(number=number):
            return caller(number, number, number)

        hero, foe = game.demo_party[0], game.book.game.demo.npcs[0].name
        await campaigns.begin(service, gm(), game, None, keep)
        await service.change(gm(), characters.create, ready=hero)
        await service.change(gm(), npcs.spawn, foe)
        await service.change(gm(), actions.attack, foe, actor=hero)


async def memory():
    async with temporary_service() as (service, _):
        await _attack_seconds(service, service.games["cairn"])
        gc.collect()
        collector.settle()  # as the hosted bot does
        before = megabytes(os.getpid())
        for name, source in {"30 lines": EMBER, "cairn": service.games["cairn"].source}.items():
            await _upload_many(service, source)
            added = megabytes(os.getpid()) - before
            report(f"after {CAMPAIGNS:,} more uploaded games, like {name}", added, " MB", most=100)
