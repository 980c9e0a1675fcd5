"""A rolled tree, and how it reads."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.dice.tree import COMPARISONS, Binary, Computed, Dice, Expression, Node, Number, Wrapped


@dataclass(slots=True)
class Face:
    """One die as it fell. `mark` follows the number: `!` exploded, `✓` a success, and so on."""

    value: int
    kept: bool = True
    mark: str = ""


def bracketed(text: str) -> str:
    return f"({text})"


def show_faces(faces: list[Face], dropped: Callable[[str], str] = bracketed, most: int = 0) -> str:
    """`[(1), 3, 5]`, cut after `most` dice if that is given."""
    shown = faces[:most] if most else faces
    words = [f"{f.value}{f.mark}" if f.kept else dropped(f"{f.value}{f.mark}") for f in shown]
    if len(shown) < len(faces):
        words.append(f"… {len(faces) - len(shown)} more")
    return f"[{', '.join(words)}]"


def _shown(node: Node, pools: list[str]) -> str:
    """Spell a tree with each term's dice after it, taking those from the end of `pools`."""
    if isinstance(node, Dice):
        return f"{node.spelling} {pools.pop()}"
    if isinstance(node, Binary):
        return f"{_shown(node.left, pools)} {node.symbol} {_shown(node.right, pools)}"
    if isinstance(node, Wrapped):
        return f"{node.before}{_shown(node.inner, pools)}{node.after}"
    if isinstance(node, Number):
        return str(node.value)
    text = node.around([_shown(member, pools) for member in node.members])
    return f"{text} {pools.pop()}" if isinstance(node, Computed) else text


@dataclass(slots=True)
class Result:
    """One roll as it fell. `pools` holds the faces of each dice term, left to right."""

    expression: Expression
    total: int
    pools: list[list[Face]]
    target: int | None = None
    counts_successes: bool = False
    complication: bool = False
    exploded_twice: bool = False

    @property
    def label(self) -> str:
        return self.expression.label

    @property
    def success(self) -> bool | None:
        """Whether the total passed its test; None if it had none."""
        if self.target is None:
            return None
        return COMPARISONS[self.expression.comparison](self.total, self.target)

    @property
    def outcome(self) -> str:
        """The result in words: `14`, `3 successes` or `12, success`."""
        text = str(self.total)
        if self.counts_successes:
            text += " success" if self.total == 1 else " successes"
        if self.target is not None:
            text += ", success" if self.success else ", failure"
        return text + ", complication (wild die 1)" if self.complication else text

    def working(self, dropped: Callable[[str], str] = bracketed, most: int = 0) -> str:
        """The expression as it was read, with each term's dice after it."""
        expression, pools = (
            self.expression,
            [show_faces(p, dropped, most) for p in self.pools[::-1]],
        )
        text = _shown(expression.root, pools)
        if expression.target:
            text += f" {expression.comparison} {_shown(expression.target, pools)}"
        return text

    def __str__(self) -> str:
        label = f"{self.label}: " if self.label else ""
        hint = f" {self.expression.hint}" if self.target is not None else ""
        joint = "=" if self.target is None else "→"
        return f"{label}{self.working()} {joint} {self.outcome}{hint}".rstrip()
