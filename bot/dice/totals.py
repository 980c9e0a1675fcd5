"""A roll's total alone, for where nobody will read its faces."""

from functools import lru_cache

from bot.dice.errors import MAX_DICE
from bot.dice.parser import parse
from bot.dice.roller import Roller
from bot.dice.source import DiceSource
from bot.dice.tree import Binary, Dice, Number


def total(text: str, dice: DiceSource) -> int:
    """As `roll(text, dice).total`, from the same faces, but quicker for the likes of `2d6+1`."""
    if (plain := _plain(text)) is None:
        return Roller(dice, text).roll(parse(text)).total
    count, sides, result = plain
    for _ in range(count):
        result += dice.roll(sides)
    return result


@lru_cache(maxsize=1024)
def _plain(text: str) -> tuple[int, int, int] | None:
    """The count, the sides and the constant, if the text is no more than those."""
    expression = parse(text)
    node, constant = expression.root, 0
    if isinstance(node, Binary) and node.symbol in ("+", "-") and isinstance(node.right, Number):
        constant = node.right.value * (1 if node.symbol == "+" else -1)
        node = node.left
    if not isinstance(node, Dice) or node.modifiers or node.fudge or node.count > MAX_DICE:
        return None
    return None if expression.target else (node.count, node.sides, constant)
