"""One side of `versus`. It runs in either checkout, so it keeps to what the first release had.

Each line in is a piece of work and its arguments, as JSON. Each line out is the answer.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage

from benchmarks.arena import arena
from benchmarks.balance import demo_sheets
from benchmarks.service import bestiary  # wherever that checkout keeps it
from bot import dice
from bot.analysis import fights
from bot.content import games
from bot.engine.play import Play
from bot.service import suggestions
from cogs.encounter import forecasts  # likewise
from tests.support.serving import caller, campaigns, open_service

_START = """
import os, sys, discord
from bot import cli
wanted, sys.argv[1:] = sys.argv[1:], ["run"]
async def instead_of_logging_in(*_, **__):
    from bot.content import games
    list(map(games.shipped_game, games.packages() if wanted == ["all"] else wanted))
    os._exit(0)
discord.Client.login = instead_of_logging_in
cli.app()
sys.exit(1)
"""


class Player:
    """Most methods set some work up, and return a function that does it."""

    def __init__(self, service, run, folder):
        self.service, self.run, self.folder = service, run, folder
        self.channels = count(1_000)

    def sheets(self, game_id):
        demo = demo_sheets(games.shipped()[game_id])
        return [sheet.model_dump_json(exclude_defaults=True) for sheet in demo.values()]

    def _loaded(self, game_id, stored):
        game = games.shipped()[game_id]
        return game, fights.lined_up([game.sheet_type.model_validate_json(s) for s in stored])

    def fights(self, game_id, stored):
        (game, sheets), source = self._loaded(game_id, stored), dice.RandomDice(1)
        return lambda: [fights.fight(game, sheets, {}, source) for _ in range(5)]

    def odds(self, game_id, stored):
        game, sheets = self._loaded(game_id, stored)
        play = Play(game, dice.RandomDice(1), sheets)
        checks = [(s, t) for s in sheets.values() for t in sorted(set(game.traits(s).values()))]
        return lambda: [game.odds(play, *check, None, {}, None) for check in checks]

    def dice(self):
        texts = ("1d20+5", "4d6kh3", "2d6+1d4-1", "8d6")
        return lambda: [dice.roll(text) for text in texts * 500]

    def attacks(self, combatants):
        one = self.run(arena(self.service, combatants, combatants))

        async def work():
            for _ in range(36):
                await one.attack()

        return lambda: self.run(work())

    def autocomplete(self):
        one, block = (
            self.run(arena(self.service, 1)),
            games.shipped()["wasteland"].bestiary["Raider"],
        )
        blocks = [block.but(name=f"Cinder Stalker {n}") for n in range(5_000)]
        self.run(self.service.change(one.caller(), bestiary.shelve, blocks, False))
        return lambda: [
            self.run(self.service.read(one.caller(), suggestions.stat_blocks, typed, {}))
            for typed in ("", "c", "cinder st", "stalker 49", "4999", "cindr stalkr", "zzz")
        ]

    def start(self, *packages):
        """Up to where it would log in, and then reading these games. Nothing is sent anywhere."""
        settings = {"DISCORD_TOKEN": "none", "DATABASE_URL": f"{self.folder}/start.db"}
        command, env = [sys.executable, "-c", _START, *packages], os.environ | settings
        return lambda: subprocess.run(command, env=env, check=True, stderr=subprocess.DEVNULL)

    def simulation(self, game_id, stored, runs):
        """As `/encounter simulate`, in the real worker, but for the chart."""
        gm = caller(channel=next(self.channels))
        self.run(campaigns.start(self.service, gm, game_id))
        table = self.run(self.service.table(gm))
        for sheet in self._loaded(game_id, stored)[1].values():
            table.play.put(sheet.but(scene=gm.channel))

        async def work():
            simulator = forecasts.Simulator(self.service, table, lambda _: asyncio.sleep(0))
            endings = await simulator.play(simulator.enemies, runs)
            assert len(endings) == runs
            self.rounds = sum(ending.rounds for ending in endings) / runs

        return lambda: self.run(work())

    def last_rounds(self):
        return self.rounds


def _cpu():
    return time.process_time() + sum(getrusage(RUSAGE_CHILDREN)[:2])


def main():
    with tempfile.TemporaryDirectory() as folder, asyncio.Runner() as runner:
        service = runner.run(open_service(Path(folder) / "bot.db"))
        player, work = Player(service, runner.run, folder), None
        for name, *arguments in map(json.loads, sys.stdin):
            if timer := {"lap": _cpu, "lap on the clock": time.perf_counter}.get(name):
                started = timer()
                work()
                answer = timer() - started
            elif callable(answer := getattr(player, name)(*arguments)):
                work, answer = answer, None
            print(json.dumps(answer), flush=True)
        runner.run(service.close())


if __name__ == "__main__":
    main()
