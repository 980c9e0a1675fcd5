"""Formulas such as `max(1, level // 2)`. They are data: a checked tree, walked by the code here."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from bot.engine.model import MAX_NUMBER, Refusal

MAX_LENGTH = 200
MAX_DEPTH = 12

Path = tuple[str, ...]  # a dotted name, as its words


class Dice(NamedTuple):
    """What a name gives that stands for dice. In a sum or a comparison it is their `number`."""

    notation: str
    number: int


class Lookup(Protocol):
    def value(self, path: Path) -> int | Dice: ...

    def has(self, who: Path, condition: str) -> bool: ...


Worker = Callable[[Lookup], int]

_SUMS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
}
_TESTS: dict[type, Callable[[int, int], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_SIGNS: dict[type, Callable[[int], int]] = {
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
}
_FUNCTIONS: dict[str, Callable[[list[int]], int]] = {
    "min": min,
    "max": max,
    "abs": lambda numbers: abs(numbers[0]),
}
_HAS = "has"
_WORDS = "and|or|not|if|else|min|max|abs|has"
_NAME = rf"(?!(?:{_WORDS})\b)[^\W\d]\w*"
_TYPED = (
    (rf"\b({_WORDS})\b", lambda found: found[1].lower()),
    (r"(?<![<>=!])=(?![=<>])", "=="),
    (r"≥|=>", ">="),
    (r"≤|=<", "<="),
    (r"≠|<>", "!="),
    (r"×|(?<=[\w)] )x(?= \d)", "*"),
    (r"/+|÷", "//"),
    (r"\b0+(?=\d)", ""),
    (rf"\b{_NAME}(?: +{_NAME})+", lambda found: "_".join(found[0].split())),
)
_QUOTED = re.compile(r"""("[^"]*"|'[^']*')""")
_ALLOWED = "whole numbers, names, + - * //, comparisons, and or not, min max abs, and has(…)"


@dataclass(frozen=True, slots=True)
class Formula:
    """A checked formula, ready to work out. `text` is its regular form.

    `names` and `conditions` are all that it can look up.
    """

    text: str
    names: tuple[Path, ...] = field(compare=False)
    conditions: tuple[tuple[Path, str], ...] = field(compare=False)
    path: Path = field(compare=False)  # if it is only one name
    work: Worker = field(compare=False, repr=False)

    def __reduce__(self) -> tuple[Callable[[str], "Formula"], tuple[str]]:
        return read, (self.text,)

    def value(self, lookup: Lookup) -> int | Dice:
        """Work it out. A formula that is one name gives dice, if the name stands for them."""
        return lookup.value(self.path) if self.path else self.number(lookup)

    def number(self, lookup: Lookup) -> int:
        try:
            return self.work(lookup)
        except ZeroDivisionError:
            raise Refusal(f"{self.text} divides by zero.") from None
        except OverflowError:
            raise Refusal(f"{self.text} comes to more than {MAX_NUMBER:,}.") from None


@lru_cache(maxsize=4096)
def read(typed: str) -> Formula:
    """Check a formula's shape. Whether its names exist is for the caller to check."""
    if len(typed) > MAX_LENGTH:
        raise Refusal(f"A formula can be at most {MAX_LENGTH} characters long.")
    pieces = _QUOTED.split(" ".join(typed.split()))
    plain = " ".join(pieces[::2])
    if re.search(r"\b\d*[dD]\d|\b\d+[^\W\d]", plain):
        raise Refusal("A formula holds no dice. Write them outside it, as in {STR}d6 or 1d6+{STR}.")
    if re.search(r"\d\.\d|\b(?:ceil|floor|round)\(", plain, re.I):
        raise Refusal(
            "A formula has only whole numbers, and division rounds down. Write STR * 2 // 5 for "
            "two fifths, or (STR + 2) // 3 for a third rounded up."
        )
    if "\\" in typed or "#" in plain:
        raise Refusal(f"A formula has only {_ALLOWED}.")
    for pattern, regular in _TYPED:
        pieces[::2] = (re.sub(pattern, regular, piece, flags=re.I) for piece in pieces[::2])
    try:
        tree = ast.parse("".join(pieces), mode="eval").body
    except (SyntaxError, ValueError):
        if re.search(r"[\w)] x [\w(]", plain, re.I):
            raise Refusal("To multiply, write a star: 2 * STR.") from None
        raise Refusal(f"That formula is unfinished, or has more than {_ALLOWED}.") from None
    found = list(_looked_up(tree, 1))
    text = _QUOTED.sub(lambda quoted: f'"{quoted[0][1:-1]}"', ast.unparse(tree))
    if len(text) > MAX_LENGTH:
        raise Refusal(f"A formula can be at most {MAX_LENGTH} characters long, with its spaces.")
    names = tuple(path for path, condition in found if condition is None)
    asked = tuple((path, condition) for path, condition in found if condition is not None)
    return Formula(text, names, asked, _path(tree), _worker(tree))


def _path(node: ast.expr) -> Path:
    """The words of a dotted name; empty for anything else."""
    if isinstance(node, ast.Attribute) and (front := _path(node.value)):
        return (*front, node.attr)
    return (node.id,) if isinstance(node, ast.Name) else ()


def _asked(call: ast.Call) -> str:
    """The condition in `has("poisoned")`, with its quotes or without."""
    match call.args:
        case [ast.Constant(value=str(name))] if re.fullmatch(r'[^"{}]+', name):
            return name if name.isprintable() else ""
        case [ast.Name(id=name)]:
            return name
    return ""


def _looked_up(node: ast.expr, depth: int) -> Iterator[tuple[Path, str | None]]:
    """Each name and condition in a tree. Refuses any node that is not on the short list."""
    if depth > MAX_DEPTH:
        raise Refusal(f"A formula can be at most {MAX_DEPTH} steps deep. Make it simpler.")
    parts: list[ast.expr] = []
    match node:
        case ast.Constant(value=int(number)):
            if number > MAX_NUMBER:
                raise Refusal(f"A number in a formula can be at most {MAX_NUMBER:,}.")
        case ast.Name() | ast.Attribute() if _path(node):
            yield _path(node), None
        case ast.BinOp(left, op, right) if type(op) in _SUMS:
            parts = [left, right]
        case ast.UnaryOp(op, operand) if type(op) in _SIGNS:
            parts = [operand]
        case ast.BoolOp(_, values):
            parts = values
        case ast.Compare(left, ops, others) if all(type(op) in _TESTS for op in ops):
            parts = [left, *others]
        case ast.IfExp(test, body, otherwise):
            parts = [test, body, otherwise]
        case ast.Call(called, _, []) if _path(called)[-1:] == (_HAS,) and _asked(node):
            yield _path(called)[:-1], _asked(node)
        case ast.Call(ast.Name(id=name), [_, *more], []) if name in _FUNCTIONS:
            if name == "abs" and more:
                raise Refusal("abs takes one number.")
            parts = node.args
        case _:
            raise Refusal(f"A formula has only {_ALLOWED}.")
    for part in parts:
        yield from _looked_up(part, depth + 1)


def _bounded(number: int) -> int:
    if abs(number) > MAX_NUMBER:
        raise OverflowError
    return int(number)


def _worker(node: ast.expr) -> Worker:
    """A function that works a checked tree out, so that the tree is walked only once."""
    match node:
        case ast.Constant(value=int(constant)):
            return lambda lookup: int(constant)
        case ast.BinOp(left, op, right):
            combine, first, second = _SUMS[type(op)], _worker(left), _worker(right)
            return lambda lookup: _bounded(combine(first(lookup), second(lookup)))
        case ast.UnaryOp(sign, operand):
            signed, inner = _SIGNS[type(sign)], _worker(operand)
            return lambda lookup: int(signed(inner(lookup)))
        case ast.BoolOp(joint, values):
            return _either([_worker(value) for value in values], isinstance(joint, ast.Or))
        case ast.Compare(left, [op], [right]):
            holds, first, second = _TESTS[type(op)], _worker(left), _worker(right)
            return lambda lookup: int(holds(first(lookup), second(lookup)))
        case ast.Compare(left, ops, others):
            links = zip(ops, pairwise((left, *others)), strict=True)
            return _either([_worker(ast.Compare(a, [op], [b])) for op, (a, b) in links], False)
        case ast.IfExp(test, body, otherwise):
            asked, first, second = _worker(test), _worker(body), _worker(otherwise)
            return lambda lookup: first(lookup) if asked(lookup) else second(lookup)
        case ast.Call(called, _) if _path(called)[-1] == _HAS:
            who, condition = _path(called)[:-1], _asked(node)
            return lambda lookup: int(lookup.has(who, condition))
        case ast.Call(called, arguments):
            function, each = _FUNCTIONS[_path(called)[-1]], list(map(_worker, arguments))
            return lambda lookup: function([argument(lookup) for argument in each])
    path = _path(node)

    def looked_up(lookup: Lookup) -> int:
        found = lookup.value(path)
        if type(found) is int and -MAX_NUMBER <= found <= MAX_NUMBER:
            return found
        return _bounded(found.number if isinstance(found, Dice) else found)

    return looked_up


def _either(parts: list[Worker], stop: bool) -> Worker:
    """Join parts with `or`, which stops at the first that is true, or else with `and`."""

    def joined(lookup: Lookup) -> int:
        for part in parts:
            if bool(part(lookup)) is stop:
                return int(stop)
        return int(not stop)

    return joined
