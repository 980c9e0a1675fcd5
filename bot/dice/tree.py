"""A parsed expression. `str()` of any node is its one normal spelling."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from bot.dice.errors import MAX_SIDES

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
ROUNDINGS: dict[str, Callable[..., int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
}
FUNCTIONS: dict[str, Callable[..., int]] = {**ROUNDINGS, "abs": abs, "min": min, "max": max}

# fmt: off
Kind = Literal[
    "kh", "kl", "km", "dh", "dl", "p",  # keep or drop by rank, and drop by face
    "!", "!!", "!p", "!!p", "xo", "ra", "rah", "ral", "w",  # add dice
    "ro", "rr", "roh", "rol", "u", "uo",  # replace dice
    "min", "max",
    "cs", "ds", "f",  # count successes, double some, and cancel them
    "s", "sd",  # show in order
]
# fmt: on
KEEPS = ("kh", "kl", "km", "dh", "dl")
EXPLOSIONS = ("!", "!!", "!p", "!!p")
COUNTS = ("cs", "ds", "f")
SORTS = ("s", "sd")
PARITIES = ("even", "odd")

_FACE_TESTS = COMPARISONS | {
    "even": lambda face, _: face % 2 == 0,
    "odd": lambda face, _: face % 2 == 1,
    "": lambda face, _: True,
}


@dataclass(frozen=True, slots=True)
class Modifier:
    """One thing done to a term's dice, such as `kh3` or `!`.

    `word` is how it was typed, which says what another bot would have made of it.
    """

    kind: Kind
    number: int = 0
    comparison: str = ""
    word: str = field(default="", compare=False)

    def matches(self, face: int) -> bool:
        return _FACE_TESTS[self.comparison](face, self.number)

    def matching(self, faces: range) -> int:
        """How many of a die's faces it matches."""
        if self.comparison in PARITIES:
            return len(faces[not self.matches(faces[0]) :: 2])
        below = min(max(self.number - faces[0], 0), len(faces))
        equal = int(self.number in faces)
        counts = {"<": below, "=": equal, ">": len(faces) - below - equal}
        return sum(counts[sign] for sign in self.comparison)

    def kept(self, places: range) -> range:
        """The places that a keep or a drop leaves, among dice that are lowest first."""
        spare = max(0, len(places) - self.number)
        return {
            "kh": places[spare:],
            "kl": places[: self.number],
            "km": places[spare // 2 :][: self.number],
            "dh": places[:spare],
            "dl": places[self.number :],
        }[self.kind]

    def __str__(self) -> str:
        if self.comparison in PARITIES:
            return self.comparison
        bare = self.kind in ("w", "u", "uo", *SORTS) and not self.comparison
        return self.kind if bare else f"{self.kind}{self.comparison}{self.number}"


def score(modifiers: Iterable[Modifier], face: int) -> int:
    """What one die adds to a count of successes."""
    met = {m.kind for m in modifiers if m.kind in COUNTS and m.matches(face)}
    return ("cs" in met) * (1 + ("ds" in met)) - ("f" in met)


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Unknown(Number):
    """An `@name`, in notation that is read with no sheet at hand."""

    name: str

    def __str__(self) -> str:
        return f"@{self.name}"


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    modifiers: tuple[Modifier, ...] = ()
    fudge: bool = False

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    def having(self, *kinds: str) -> list[Modifier]:
        return [modifier for modifier in self.modifiers if modifier.kind in kinds]

    def __str__(self) -> str:
        return self.spelling

    @cached_property
    def spelling(self) -> str:
        return f"{self.count}d{'F' if self.fudge else self.sides}{self.suffix}"

    @property
    def suffix(self) -> str:
        """The modifiers, spelled so that they read back the same."""
        text = ""
        for modifier in reversed(self.modifiers):
            on_highest = (modifier.comparison, modifier.number) == ("=", self.faces[-1])
            short = modifier.kind[0] == "!" and on_highest and not text.startswith(("!", "p"))
            text = (modifier.kind if short else str(modifier)) + text
        return text + "a" * text.endswith("us")  # which alone is a word


@dataclass(frozen=True, slots=True)
class Wrapped:
    """Brackets, a minus sign or a `[tag]` around another node."""

    inner: "Node"
    before: str = ""
    after: str = ""

    @property
    def sign(self) -> int:
        return -1 if self.before == "-" else 1

    def __str__(self) -> str:
        return f"{self.before}{self.inner}{self.after}"


@dataclass(frozen=True, slots=True)
class Binary:
    symbol: str
    left: "Node"
    right: "Node"
    position: int = 0
    exact: bool = False  # a division whose fraction is kept for the rounding around it

    @property
    def operation(self) -> Callable[[Any, Any], Any]:
        return Fraction if self.exact else ARITHMETIC[self.symbol]

    def __str__(self) -> str:
        return f"{self.left} {self.symbol} {self.right}"


@dataclass(frozen=True, slots=True)
class Group:
    """Rolls in braces, as in `{1d8, 1d6}kh1`. The modifiers treat each total as one die."""

    members: tuple["Node", ...]
    modifiers: tuple[Modifier, ...] = ()

    def around(self, members: Iterable[str]) -> str:
        return f"{{{', '.join(members)}}}{''.join(map(str, self.modifiers))}"

    def __str__(self) -> str:
        return self.around(map(str, self.members))


@dataclass(frozen=True, slots=True)
class Call:
    """A function of some rolls, as in `ceil(1d6/2)`."""

    name: str
    members: tuple["Node", ...]

    def around(self, members: Iterable[str]) -> str:
        return f"{self.name}({', '.join(members)})"

    def __str__(self) -> str:
        return self.around(map(str, self.members))


@dataclass(frozen=True, slots=True)
class Computed:
    """Dice whose count or sides are rolled first, as in `(1d4)d6`.

    `dice` has the modifiers, the most that `count` can be, and any fixed sides. While `sides` is
    still to be rolled, `MAX_SIDES` stands for the highest face.
    """

    count: "Node"
    sides: "Node | None"
    dice: Dice

    @property
    def members(self) -> tuple["Node", ...]:
        return (self.count, self.sides) if self.sides else (self.count,)

    def sized(self, count: int, sides: int | None = None) -> Dice:
        if sides is None:
            return replace(self.dice, count=count)
        modifiers = (
            replace(m, number=sides) if m.number == MAX_SIDES else m for m in self.dice.modifiers
        )
        return Dice(count, sides, tuple(modifiers))

    def around(self, members: Iterable[str]) -> str:
        count, sides, *_ = *members, "F" if self.dice.fudge else self.dice.sides
        return f"{count}d{sides}{self.dice.suffix}"

    def __str__(self) -> str:
        return self.around(map(str, self.members))


Node = Number | Dice | Wrapped | Binary | Group | Call | Computed


@dataclass(frozen=True, slots=True)
class Expression:
    """One roll, with any test and label. `sort` shows its dice and repeats in order.

    `opening` is what stood before a first die with no count of its own: `+d20`, `-d20` or `6 d20`.
    """

    root: Node
    comparison: str = ""
    target: Node | None = None
    label: str = ""
    sort: bool = False
    opening: str = field(default="", compare=False)

    @property
    def hint(self) -> str:
        """A note that `6d6>=5` tests the total, since other bots count its successes."""
        match self.root, self.target:
            case Dice(count, sides) as dice, Number(value) if (
                count > 1 and value <= sides and self.comparison in (">", ">=")
            ):
                if all(modifier.kind != "cs" for modifier in dice.modifiers):
                    least = value + (self.comparison == ">")
                    return f"This tests the total. To count successes, roll {dice}t{least}."
        return ""

    def __str__(self) -> str:
        test = f" {self.comparison} {self.target}" if self.target else ""
        return f"{self.root}{test}"


def is_open(dice: str) -> bool:
    """Whether a comparison after this spelling would be read as part of its last modifier."""
    return dice.endswith(("!", "!p", "u", "uo"))


def nodes(node: Node) -> Iterator[Node]:
    """A node and all that is under it, left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        match node:
            case Wrapped(inner):
                waiting.append(inner)
            case Binary(_, left, right):
                waiting += (right, left)
            case Group() | Call():
                waiting += node.members[::-1]
            case Computed():
                waiting += (node.dice, *node.members[::-1])


def dice_terms(node: Node) -> Iterator[Dice]:
    """Every dice term, left to right. A computed count is the most that it can be."""
    return (each for each in nodes(node) if isinstance(each, Dice))


def swap(node: Node, old: Dice, new: Dice) -> Node:
    """The same tree with one dice term replaced."""
    match node:
        case Wrapped(inner, before, after):
            return Wrapped(swap(inner, old, new), before, after)
        case Binary(_, left, right):
            return replace(node, left=swap(left, old, new), right=swap(right, old, new))
        case Group() | Call():
            return replace(node, members=tuple(swap(member, old, new) for member in node.members))
        case Computed(count, sides, dice):
            sides = sides and swap(sides, old, new)
            return Computed(swap(count, old, new), sides, new if dice is old else dice)
    return new if node is old else node
