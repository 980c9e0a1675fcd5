"""What a roll usually comes to."""

from functools import lru_cache

from bot.dice.parser import parse
from bot.dice.roller import Roller
from bot.dice.source import RandomDice
from bot.dice.tree import Binary, Dice, Expression, Node, Number, Wrapped

_SAMPLES = 50


@lru_cache(maxsize=1024)
def average(text: str) -> float:
    """Give the mean total of some notation.

    It is exact for sums and products of plain dice, and otherwise estimated, the same way each
    time.
    """

    def mean(node: Node) -> float:
        match node:
            case Number(value):
                return value
            case Dice(count, modifiers=()):
                return count * (node.faces[0] + node.faces[-1]) / 2
            case Wrapped(inner):
                return node.sign * mean(inner)
            case Binary("*", left, right):
                return mean(left) * mean(right)
            case Binary("+" | "-" as symbol, left, right):
                return mean(left) + mean(right) * (1 if symbol == "+" else -1)
        dice = RandomDice(0)
        return sum(Roller(dice).roll(Expression(node)).total for _ in range(_SAMPLES)) / _SAMPLES

    return mean(parse(text).root)
