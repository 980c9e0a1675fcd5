"""Exact odds."""

import time

from benchmarks.balance import demo_sheets
from benchmarks.report import report
from bot import dice
from bot.analysis import rolls
from bot.content import games
from bot.engine.play import Play


def odds():
    """The slowest of every trait of every ready character, plain and opposed."""
    rolls.exact(dice.parse("1d2"))  # the worker has its libraries loaded
    for game in games.shipped().values():
        sheets = demo_sheets(game)
        play, foe, times = Play(game, dice.RandomDice(1), sheets), list(sheets.values())[-1], []
        for sheet in (sheet for sheet in sheets.values() if not sheet.npc):
            for trait in set(game.traits(sheet).values()):
                shared = trait in game.traits(foe).values()
                for against in [None, *[(foe, trait)] * shared]:
                    started = time.process_time()
                    game.odds(play, sheet, trait, None, {}, against)
                    times.append(time.process_time() - started)
        report(f"slowest of {len(times)} {game.id} checks", 1000 * max(times), " ms", most=50)
