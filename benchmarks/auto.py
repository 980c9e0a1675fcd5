"""What the bot's tactics cost: in a crowd at the table, and in simulations on each demo's map."""

import time
from itertools import pairwise

from benchmarks.balance import RUNS, demo_map, demo_sheets
from benchmarks.report import report
from bot.analysis import fights, tactics
from bot.content import games
from bot.dice import RandomDice
from bot.engine import turns
from bot.engine.map.grid import MAX_SIDE, Grid
from bot.engine.play import Play
from bot.engine.scene import MAX_COMBATANTS


def _crowd(game):
    """Copies of the demo's cast, mingled in the middle of the largest map, among pillars."""
    cast, side = list(demo_sheets(game).values()), range(MAX_SIDE)
    sheets = {str(n): cast[n % len(cast)].but(id=str(n)) for n in range(MAX_COMBATANTS)}
    rows = tuple("".join("#" if x % 6 == y % 6 == 1 else "." for x in side) for y in side)
    tokens = {key: (26 + int(key) % 17 * 3, 26 + int(key) // 17 * 3) for key in sheets}
    play = Play(game, RandomDice(1), sheets, grid=Grid(rows=rows, tokens=tokens))
    turns.start(play, list(sheets.values()), {})
    return play


def crowded_turns(count=10):
    """The longest that a turn goes without offering to pause, and the longest whole turn."""
    for game in games.shipped().values():
        play, marks, held, whole = _crowd(game), [], 0, 0
        play.pause = lambda marks=marks: marks.append(time.process_time())
        for _ in range(count):
            marks[:] = [time.process_time()]
            tactics.take_turn(play, turns.first_up(play))
            play.pause()
            held = max(held, *(after - before for before, after in pairwise(marks)))
            whole = max(whole, marks[-1] - marks[0])
            turns.settle(play)
            fights.answer_all(play)
        what = f"{game.id}, whose longest turn takes {1000 * whole:.0f} ms"
        report(what, 1000 * held, " ms", most=100)


def mapped_fights():
    """Two cores have about 17 s of CPU time to give in 10 s."""
    for game in games.shipped().values():
        sheets, dice, started = demo_sheets(game), RandomDice(1), time.process_time()
        if grid := demo_map(game, sheets):
            for _ in range(RUNS):
                fights.fight(game, sheets, {}, dice, grid)
            report(f"{RUNS:,} {game.id} fights", time.process_time() - started, " s", most=17)
