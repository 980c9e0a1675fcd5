"""The line of help under a roll that another bot would have read differently."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.dice.errors import MAX_REPEATS
from bot.dice.result import Result
from bot.dice.tree import (
    COMPARISONS,
    COUNTS,
    EXPLOSIONS,
    KEEPS,
    Binary,
    Dice,
    Expression,
    Group,
    Modifier,
    Number,
    Wrapped,
    dice_terms,
    is_open,
    swap,
)

_MOST = 2  # hints in the line
_LONGEST = 200
_SPACED = re.compile(r" ([-+*/%]|[<>=]+) ")
_OPPOSITE = {"<": ">=", "<=": ">", "=": "<>", "<>": "=", ">=": "<", ">": "<="}
_AGAINST = re.compile(r"(?:dc|tn|vs\.?(?: ac| dc)?) ?(\d{1,4})", re.IGNORECASE)
_ROLLING = (*EXPLOSIONS, "xo", "ro", "rr", "min", "max")


def line(results: Iterable[Result]) -> str:
    """How to spell the other meaning of what was rolled; empty if it has none."""
    found = (hint for each in results for hint in hints(each.expression, each.exploded_twice))
    return " ".join([hint for hint in dict.fromkeys(found) if len(hint) <= _LONGEST][:_MOST])


def hints(expression: Expression, exploded_twice: bool = False) -> Iterator[str]:
    if expression.opening:
        yield from _opening(expression)
    if expression.label and not expression.target:
        yield from _label(expression)
    if isinstance(expression.target, Number):
        yield from _test(expression, expression.target.value)
    for dice in dice_terms(expression.root):
        if dice.sides in (66, 666) and dice.count == 1:
            hundreds = "d6*100+" * (dice.sides == 666)
            yield f"For a d6 as each digit, use {hundreds}d6*10+d6."
        for modifier in dice.modifiers:
            yield from _modifier(expression, dice, modifier, exploded_twice)
        yield from _order(expression, dice)


def _tight(spelled: object) -> str:
    return _SPACED.sub(r"\1", str(spelled))


def _spelled(expression: Expression) -> str:
    if expression.target and is_open(str(expression.root)):
        expression = replace(expression, root=Wrapped(expression.root, "(", ")"))
    return _tight(expression)


def _with(expression: Expression, dice: Dice, modifiers: Iterable[Modifier]) -> str:
    root = swap(expression.root, dice, replace(dice, modifiers=tuple(modifiers)))
    return _spelled(replace(expression, root=root))


def _label(expression: Expression) -> Iterator[str]:
    """Hint at words that other bots act on, and that are only a label here."""
    label, terms = expression.label.lower(), list(dice_terms(expression.root))
    plain = terms and not any(dice.modifiers for dice in terms)
    if found := _AGAINST.fullmatch(label):
        test = replace(expression, comparison=">=", target=Number(int(found[1])))
        yield f"For a test of the total, use {_spelled(test)}."
    elif label == "half":
        yield f"For half the total, use ({_tight(expression.root)})/2."
    elif label == "crit" and plain and all(dice.sides != 20 for dice in terms):
        root = expression.root
        for dice in terms:
            root = swap(root, dice, replace(dice, count=2 * dice.count))
        yield f"For twice the dice, use {_tight(root)}."


def _opening(expression: Expression) -> Iterator[str]:
    die, good = next(dice_terms(expression.root)), expression.opening == "+"
    name = "advantage" if good else "disadvantage"
    if expression.opening.isdigit():
        if 1 < die.count <= MAX_REPEATS and not die.having(*KEEPS):
            each = replace(expression, root=swap(expression.root, die, replace(die, count=1)))
            yield f"For {die.count} separate rolls, use {die.count}x {_spelled(each)}."
    elif die.sides == 20:
        plain = _tight(expression).removeprefix("-")
        yield f"For {name}, use {plain} {name[:3]}."
    elif die.sides == 100:  # rolled under, on the better of two tens
        yield f"For {name} on the tens, use 2d10k{'l' if good else 'h'}1*10+1d10-10."
    else:
        yield f"For {name}, use 2d{die.sides}k{'h' if good else 'l'}1."


def _test(expression: Expression, number: int) -> Iterator[str]:
    """Hint at a test of the total.

    Other bots count the dice that pass a test, and Roll20 lets a tie pass `<` and `>`.
    """
    root, sign = expression.root, expression.comparison
    strict = sign in ("<", ">")
    if isinstance(root, Group) and len(root.members) == 1:  # Roll20 tests each of its dice
        match root.members[0]:
            case Binary("+" | "-" as symbol, Dice() as dice, Number(added)):
                root, number = dice, number - added if symbol == "+" else number + added
            case Dice() as dice:
                root = dice
    if isinstance(root, Dice) and root.modifiers and root.modifiers[-1].word in ("k", "d"):
        keeps = root.modifiers[-1].word == "k"
        by_face = Modifier("p", number, _OPPOSITE[sign] if keeps else sign)
        spelled = replace(root, modifiers=(*root.modifiers[:-1], by_face))
        yield f"For {'keeping' if keeps else 'dropping'} each die by its face, use {spelled}."
    elif isinstance(root, Dice | Group) and _could_count(root, number):
        test = f"t{number}" if sign == ">=" else f"cs{sign}{number}"
        ties = f"t{number}" if sign == ">" else f"cs<={number}"
        tied = f", or {_tight(root)}{ties} to count each {number} too" * strict
        yield f"For a count of successes, use {_tight(root)}{test}{tied}."
    elif strict:
        tied_too = replace(expression, comparison=f"{sign}=")
        yield f"For a tie to pass too, use {_spelled(tied_too)}."


def _could_count(pool: Dice | Group, number: int) -> bool:
    kinds = [modifier.kind for modifier in pool.modifiers]
    left = range(pool.count if isinstance(pool, Dice) else len(pool.members))
    for modifier in pool.modifiers:
        left = modifier.kept(left) if modifier.kind in KEEPS else left
    several = len(left) > 1 or "!" in kinds
    reached = isinstance(pool, Group) or number <= pool.faces[-1] or "!!" in kinds
    return several and reached and "cs" not in kinds


def _modifier(
    expression: Expression, dice: Dice, modifier: Modifier, exploded_twice: bool
) -> Iterator[str]:
    def instead(*others: Modifier) -> str:
        changed = (new for m in dice.modifiers for new in (others if m is modifier else (m,)))
        return _with(expression, dice, changed)

    kind, number, sign, word = modifier.kind, modifier.number, modifier.comparison, modifier.word
    uncounted = (m for m in dice.modifiers if m.kind not in COUNTS)
    growing = dice.having("!!", "!!p", "min")
    if kind == "cs" and sign in COMPARISONS and not growing and not modifier.matching(dice.faces):
        test = replace(expression, comparison=sign, target=Number(number))
        yield f"For a test of the total, use {_with(test, dice, uncounted)}. No die can pass."
    elif word.startswith("cs") and (dice.count == 1 or dice.sides == 20 or word != "cs>="):
        plain = _with(expression, dice, uncounted)
        yield f"For the total, use {plain}: cs counts successes here, and marks no criticals."
    elif sign in ("<", ">") and kind in (*EXPLOSIONS, "ro", "f"):
        tied = replace(modifier, comparison=f"{sign}=")
        if kind not in EXPLOSIONS or tied.matching(dice.faces) < dice.sides:
            yield f"For each {number} as well, use {instead(tied)}."
    elif word == "e" and exploded_twice:
        yield f"For dice that explode only once, use {instead(replace(modifier, kind='xo'))}."
    elif word in ("e", "f") and modifier.matching(dice.faces) > 1:
        yield f"For {number}s alone, use {instead(replace(modifier, comparison='='))}."
    elif word == f"k{number}" and 1 < number <= dice.faces[-1] and not expression.target:
        yield f"For only the {number}s, use {instead(Modifier('p', number, '<>'))}."
    elif word == "!=" and number != dice.faces[-1] and not expression.target:
        test = replace(expression, comparison="<>", target=Number(number))
        others = (m for m in dice.modifiers if m is not modifier)
        yield f"For a total that is not {number}, use {_with(test, dice, others)}."


def _order(expression: Expression, dice: Dice) -> Iterator[str]:
    """Hint at keeping before rerolling, since other bots keep last, whatever the order typed."""
    acting = dice.having(*KEEPS, *_ROLLING)
    keeps_last = sorted(acting, key=lambda modifier: modifier.kind in KEEPS)
    if keeps_last != acting:
        others = [modifier for modifier in dice.modifiers if modifier not in acting]
        others.sort(key=lambda modifier: modifier.kind != "w")
        wild = dice.having("w")
        spelled = _with(expression, dice, (*wild, *keeps_last, *others[len(wild) :]))
        yield f"For keeping or dropping last, use {spelled}."
