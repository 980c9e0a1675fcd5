"""The chances of a dice expression: exact where that is possible, and otherwise sampled."""

import time
from collections import Counter
from dataclasses import dataclass

from bot.dice import RandomDice, distribution
from bot.dice.distribution import NotExact as NotExact
from bot.dice.distribution import Working, combined
from bot.dice.roller import Roller
from bot.dice.tree import COMPARISONS, Expression

MOST_SAMPLES = 100_000


@dataclass(frozen=True, slots=True)
class Chances:
    """How likely each total of a roll is.

    `target` is set if the test is against one number. `samples` is 0 if these are exact.
    """

    totals: dict[int, float]
    success: float | None
    target: int | None
    explosions: int = 0  # how many were followed on each die
    samples: int = 0


def exact(expression: Expression) -> Chances:
    working = Working()
    total = working.node(expression.root)
    totals = distribution.totals(total)
    if expression.target is None:
        return Chances(totals, None, None, working.explosions)
    target = working.node(expression.target)
    passed = combined(COMPARISONS[expression.comparison], total, target)
    fixed = target.outcomes()[0] if len(target) == 1 else None
    return Chances(totals, float(passed.probability(True)), fixed, working.explosions)


def sampled(expression: Expression, seed: int, seconds: float) -> Chances:
    dice, stop = RandomDice(seed), time.process_time() + seconds
    totals: Counter[int] = Counter()
    targets, passed, samples = set(), 0, 0
    while samples < MOST_SAMPLES and (not samples or samples % 50 or time.process_time() < stop):
        result = Roller(dice).roll(expression)
        totals[result.total] += 1
        targets.add(result.target)
        passed, samples = passed + bool(result.success), samples + 1
    return Chances(
        {total: count / samples for total, count in totals.items()},
        passed / samples if expression.target else None,
        targets.pop() if len(targets) == 1 else None,
        samples=samples,
    )
