"""How each game's ready party fares in its demo fight: `python -m benchmarks.balance [ID…]`.

`--runs=200` plays fewer. `--switches` flips each switch in turn. `--options` compares weapons and
actions instead.
"""

import statistics
import sys
import time

from benchmarks import options
from bot.analysis import fights
from bot.content import games
from bot.dice import RandomDice
from bot.engine import roster
from bot.engine.play import Play
from bot.engine.sheet import ENEMIES

RUNS = 1_000


def demo_sheets(game):
    play = Play(game, RandomDice(1))
    for name in game.demo_party:
        play.put(game.ready[name].but(id=play.new_id()))
    for spawn in game.book.game.demo.npcs:
        block = game.bestiary[spawn.name]
        for npc in roster.spawn(play, block, spawn.count, ENEMIES):
            if spawn.variant:
                game.vary(play, npc, block, None if spawn.variant == "random" else spawn.variant)
    return fights.lined_up(list(play.sheets.values()))


def demo_map(game, sheets):
    plan = game.book.game.demo.map
    return plan and fights.laid_out(game, sheets, plan.grid())


def measure(game, rules, mapped=True, runs=RUNS):
    sheets, dice, started = demo_sheets(game), RandomDice(1), time.process_time()
    grid = demo_map(game, sheets) if mapped else None
    endings = [fights.fight(game, sheets, rules, dice, grid) for _ in range(runs)]
    rounds = [ending.rounds for ending in endings]
    return (
        f"party wins {sum(e.won for e in endings) / runs:.1%}, "
        f"{statistics.mean(rounds):.1f} rounds on average, "
        f"{sum(3 <= n <= 6 for n in rounds) / runs:.0%} in 3 to 6, "
        f"{sum(e.capped for e in endings)} capped; "
        f"{runs:,} fights in {time.process_time() - started:.1f} s of CPU"
    )


def main(arguments):
    ids = [word for word in arguments if not word.startswith("--")]
    runs = next((int(word[7:]) for word in arguments if word.startswith("--runs=")), RUNS)
    for game in games.shipped().values():
        if ids and game.id not in ids:
            continue
        if "--options" in arguments:
            options.report(game)
            continue
        full = dict(game.full_rules)
        print(f"{game.id}: {measure(game, full, runs=runs)}")
        if full:
            print(f"  with full-rules=off: {measure(game, {}, runs=runs)}")
        if game.book.game.demo.map:
            print(f"  with no map: {measure(game, full, False, runs)}")
        for rule in game.house_rules if "--switches" in arguments else ():
            if isinstance(rule.default, bool):
                other = not full.get(rule.key, rule.default)
                flipped = f"{rule.key}={rule.kind.write(other)}"
                print(f"  with {flipped}: {measure(game, full | {rule.key: other}, runs=runs)}")


if __name__ == "__main__":
    main(sys.argv[1:])
