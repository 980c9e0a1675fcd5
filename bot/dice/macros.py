"""Writes saved rolls into notation as values: with `dmg` as `2d6+3`, `dmg*2` is `(2d6+3)*2`."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from bot.dice.errors import DiceError, NoOperand
from bot.dice.parser import outline
from bot.dice.tree import Binary, Expression, is_open

_MOST_USES = 20
_BINDS_BEFORE = re.compile(r"[-*/%−–—×÷][\s+]*$")
_BINDS_AFTER = re.compile(r"\s*[*/%×÷]")
_TEST = re.compile(r"\s*[<>=≤≥]")
_OPENS_A_ROLL = re.compile(r"(?:^|;)\s*$")
_SPACED = re.compile(r" ([-+*/%]) ")


class Macro(NamedTuple):
    """A saved roll whose name stands in some text, as far as `end`."""

    name: str
    dice: str
    end: int


class Expanded(NamedTuple):
    """Notation with its macros written out.

    `names` are of the macros used, and `labels` those of theirs that `dice` has no place for.
    """

    dice: str
    names: list[str]
    labels: list[str]


def expand(text: str, find: Callable[[str, int], Macro | None]) -> Expanded:
    """Notation with its macros written out. `find` gives the one named at a place in a text."""
    used: list[tuple[int, str, Expression]] = []
    while True:
        try:
            outline(text)
            break
        except DiceError as error:
            # A name can start as notation does, so the start is tried too.
            at, macro = 0, None if used else find(text, 0)
            if macro is None and isinstance(error, NoOperand) and error.position is not None:
                at, macro = error.position, find(text, error.position)
            if macro is None:
                raise
        if len(used) == _MOST_USES:
            raise DiceError(f"A roll can use at most {_MOST_USES} macros.")
        before, after = text[:at], text[macro.end :]
        if not before.strip() and not after.strip():
            return Expanded(macro.dice, [macro.name], [])
        earlier, value, last = _written(macro, before, after)
        used.append((len(before + earlier), macro.name, last))
        text = before + earlier + value + after
    for at, name, last in reversed(used):
        if last.target:
            text = _tested(text, at, name, last)
    names = list(dict.fromkeys(name for _, name, _ in used))
    return Expanded(text, names, list(dict.fromkeys(e.label for *_, e in used if e.label)))


def _written(macro: Macro, before: str, after: str) -> tuple[str, str, Expression]:
    """A macro's earlier rolls, if it has several, then its last as a value, and that last roll."""
    runs = [list(run) for _, run in groupby((s.expression for s in outline(macro.dice)), id)]
    if (len(runs) > 1 or len(runs[0]) > 1) and not _OPENS_A_ROLL.search(before):
        raise DiceError(f"{macro.name} is several rolls, so it must come first.")
    times = [f"{len(run)}x " * (len(run) > 1) for run in runs]
    earlier = "".join(
        f"{repeat}{_whole(run[0])}; " for repeat, run in zip(times, runs[:-1], strict=False)
    )
    last = runs[-1][0]
    value = _SPACED.sub(r"\1", str(last.root))
    bound = _BINDS_BEFORE.search(before) or _BINDS_AFTER.match(after)
    if (bound and isinstance(last.root, Binary)) or (_TEST.match(after) and is_open(value)):
        value = f"({value})"
    return earlier + times[-1], value, last


def _whole(roll: Expression) -> str:
    root = str(roll.root)
    test = f"{roll.comparison}{roll.target}" if roll.target else ""
    root = f"({root})" if test and is_open(root) else root
    return root + test + " sort" * roll.sort + f" ! {roll.label}" * bool(roll.label)


def _tested(text: str, at: int, name: str, macro: Expression) -> str:
    """The text with a macro's test after all that was added to it."""
    start, end, roll = next(span for span in outline(text) if span.start <= at < span.end)
    if roll.target:
        raise DiceError(f"{name} has a test of its own, and a roll can have only one.")
    dice = text[start:end]
    dice = f"({dice.strip()})" if is_open(dice) else dice
    return f"{text[:start]}{dice}{macro.comparison}{macro.target}{text[end:]}"
