"""Dice notation: text, then a tree, then a rolled tree, then text again."""

from collections.abc import Callable
from itertools import groupby

from bot.dice.average import average
from bot.dice.errors import DiceError
from bot.dice.limits import require_rollable
from bot.dice.parser import parse, parse_several
from bot.dice.result import Face, Result
from bot.dice.roller import Roller
from bot.dice.source import DiceSource, RandomDice
from bot.dice.totals import total

__all__ = [
    "DiceError",
    "DiceSource",
    "Face",
    "RandomDice",
    "Result",
    "average",
    "parse",
    "parse_several",
    "require_rollable",
    "roll",
    "roll_several",
    "total",
]

_CHANCE = RandomDice()


def roll(text: str, dice: DiceSource = _CHANCE) -> Result:
    """Roll one expression, such as `4d6kh3`."""
    return Roller(dice, text).roll(parse(text))


def roll_several(
    text: str, dice: DiceSource = _CHANCE, variable: Callable[[str], str] | None = None
) -> list[Result]:
    """Roll `6x 4d6kh3` or `1d20; 2d6`. `variable` gives the notation that an `@name` stands for."""
    roller = Roller(dice, text)
    results: list[Result] = []
    for _, repeats in groupby(parse_several(text, variable), id):
        rolled = [roller.roll(each) for each in repeats]
        if rolled[0].expression.sort:
            rolled.sort(key=lambda result: result.total)
        results += rolled
    return results
