"""Drawing a map, as the worker does it."""

import pickle
import random
import statistics
import time
from dataclasses import replace

from benchmarks.report import report
from bot import pictures
from bot.demo import art, grounds
from bot.pictures.tokens import DARK, DIM, SEEN, Door, MapView, Token

ACROSS, DOWN = 48, 27


def _moves(rows, count):
    """A fight in which someone moves and someone is hurt before each redraw.

    Most of the map is in sight, since a picture that is mostly dark is smaller and no slower.
    """
    chance = random.Random(1)
    tokens = [
        Token(f"T{n}", 14 + n % 10 * 2, 10 + n // 10 * 5, side=int(n > 4), portrait=f"face {n}")
        for n in range(20)
    ]
    walls = tuple((x, y, x, y + 4) for x in range(6, ACROSS, 6) for y in range(0, DOWN - 4, 5))
    doors = tuple(Door((x, y, x, y + 1), y == 4) for x, _, _, y in walls)
    for turn in range(count):
        mover, hurt = tokens[turn % 20], chance.randrange(20)
        trail = tuple((mover.x + n * chance.choice((-1, 1)), mover.y) for n in range(2))
        tokens = [replace(token, up=token is mover) for token in tokens]
        tokens[turn % 20] = replace(tokens[turn % 20], x=trail[-1][0])
        tokens[hurt] = replace(tokens[hurt], health=chance.random(), conditions=("prone",))
        far = [[abs(x - mover.x) + abs(y - mover.y) for x in range(ACROSS)] for y in range(DOWN)]
        fog = ("".join(SEEN if n < 24 else DIM if n < 32 else DARK for n in row) for row in far)
        yield MapView(rows, tuple(tokens), "ground", walls, doors, tuple(fog), trail=trail)


def redrawing():
    chance = random.Random(1)
    rows = tuple("".join(chance.choices(".#~+^", (90, 3, 3, 2, 2), k=ACROSS)) for _ in range(DOWN))
    stored = {
        f"face {n}": pictures.portrait(art.portrait(str(n), n > 4, n)).data for n in range(20)
    }
    stored["ground"] = pictures.backdrop(grounds.landscape(rows, "moor"), ACROSS, DOWN).data
    for cropped, what in ((False, "the whole map"), (True, "a crop")):
        times, sizes = [], []
        for view in _moves(rows, 41):
            job = pickle.dumps((replace(view, cropped=cropped), stored))
            started = time.process_time()
            sizes.append(len(pictures.battle_map(*pickle.loads(job))))
            times.append(1000 * (time.process_time() - started))
        report(f"{what}, first drawing", times[0], " ms")
        report(f"{what}, median of 40 redraws", statistics.median(times[1:]), " ms", most=150)
        report(f"{what}, slowest redraw", max(times[1:]), " ms", most=150)
        report(f"{what}, largest file", max(sizes) / 1000, " KB", most=400)
