"""Rolls a parsed tree, within one budget of dice and work."""

from operator import attrgetter

from bot.dice.errors import MAX_DICE, MAX_SIDES, MAX_WORK, DiceError
from bot.dice.result import Face, Result
from bot.dice.source import DiceSource
from bot.dice.tree import (
    ARITHMETIC,
    COUNTS,
    EXPLOSIONS,
    FUNCTIONS,
    KEEPS,
    SORTS,
    Binary,
    Call,
    Computed,
    Dice,
    Expression,
    Group,
    Modifier,
    Node,
    Number,
    Wrapped,
    score,
)

_MARKS = {-1: "✗", 0: "", 1: "✓", 2: "✓✓"}
_VALUE = attrgetter("value")


class Roller:
    def __init__(self, source: DiceSource, text: str = "") -> None:
        self._source = source
        self._text = text
        self._dice_left = MAX_DICE
        self._work_left = MAX_WORK

    def roll(self, expression: Expression) -> Result:
        result = Result(expression, 0, [])
        result.total = self._value(expression.root, result)
        if expression.target:
            result.target = self._value(expression.target, result)
        if expression.sort:
            for pool in result.pools:
                pool.sort(key=_VALUE)
        return result

    def _value(self, node: Node, result: Result) -> int:
        if isinstance(node, Dice):
            return self._pool(node, result)
        if isinstance(node, Number):
            return node.value
        if isinstance(node, Binary):
            left, right = self._value(node.left, result), self._value(node.right, result)
            if right == 0 and node.symbol in "/%":
                raise DiceError("That divides by zero.", self._text, node.position)
            return (node.operation if node.exact else ARITHMETIC[node.symbol])(left, right)
        if isinstance(node, Wrapped):
            return node.sign * self._value(node.inner, result)
        if isinstance(node, Group):
            return self._group(node, result)
        values = [self._value(member, result) for member in node.members]
        if isinstance(node, Call):
            return FUNCTIONS[node.name](*values)
        return self._pool(sized(node, *values), result)

    def _group(self, group: Group, result: Result) -> int:
        """Roll a group. The dice of a member that is dropped are shown as dropped too."""
        totals, pools = [], []
        for member in group.members:
            first = len(result.pools)
            totals.append(Face(self._value(member, result)))
            pools.append(result.pools[first:])
        value = self._settle(Dice(len(totals), 1, group.modifiers), totals, result)
        for total, own in zip(totals, pools, strict=True):
            for face in (face for pool in own for face in pool):
                face.kept &= total.kept
        return value

    def _throw(self, dice: Dice, count: int = 1) -> list[Face]:
        self._dice_left -= count
        if self._dice_left < 0:
            reason = f"A roll can use at most {MAX_DICE:,} dice, rerolls and explosions included."
            raise DiceError(reason)
        roll, sides, shift = self._source.roll, dice.sides, 2 * dice.fudge
        return [Face(roll(sides) - shift) for _ in range(count)]

    def _pool(self, dice: Dice, result: Result) -> int:
        faces = self._throw(dice, dice.count)
        result.pools.append(faces)
        return self._settle(dice, faces, result)

    def _settle(self, dice: Dice, faces: list[Face], result: Result) -> int:
        """Apply the modifiers, and add up or count what is kept."""
        counting = []
        for modifier in dice.modifiers:
            self._work_left -= len(faces)
            if self._work_left < 0:
                raise DiceError("That roll is too much work. Use fewer dice or fewer modifiers.")
            kind, kept = modifier.kind, [face for face in faces if face.kept]
            if kind in KEEPS:
                _keep(modifier, kept)
            elif kind in COUNTS:
                counting.append(modifier)
            elif kind in EXPLOSIONS:
                result.exploded_twice |= self._explode(dice, modifier, kept, faces)
            elif kind == "w":
                result.complication |= bool(faces) and self._wild(dice, faces)
            elif kind in ("min", "max", "p"):
                _limit(modifier, kept)
            elif kind in SORTS:
                faces.sort(key=_VALUE, reverse=kind == "sd")
            else:
                self._again(dice, modifier, kept, faces)
        if not counting:
            return sum([face.value for face in faces if face.kept])
        result.counts_successes = True
        scores = [(face, score(counting, face.value)) for face in faces if face.kept]
        for face, points in scores:
            face.mark += _MARKS[points]
        return sum(points for _, points in scores)

    def _wild(self, dice: Dice, faces: list[Face]) -> bool:
        """Explode the first die. True if it began with a 1."""
        chain = faces[:1]
        while chain[-1].value == 6:
            chain += self._throw(dice)
        for face in chain:
            face.mark = "w"
        faces[:1] = chain
        return chain[0].value == 1

    def _explode(self, dice: Dice, modifier: Modifier, kept: list[Face], faces: list[Face]) -> bool:
        """Add a die for each that matches, for as long as they do. True if an added one did."""
        less, first, twice = modifier.kind.endswith("p"), len(kept), False
        if modifier.kind.startswith("!!"):
            for face in kept:
                last = face.value
                while modifier.matches(last):
                    last = self._throw(dice)[0].value
                    face.value += last - less
                    face.mark = "!!"
            return False
        for place, face in enumerate(kept):  # grows as dice explode
            if modifier.matches(face.value):
                fresh = self._throw(dice)
                faces += fresh
                kept += fresh
                face.mark += "!"
                twice |= place >= first
            face.value -= less and place >= first
        return twice

    def _again(self, dice: Dice, modifier: Modifier, kept: list[Face], faces: list[Face]) -> None:
        """Roll a new die in place of each chosen one, or for `xo` and `ra` beside it."""
        kind, seen = modifier.kind, set[int]()
        if kind in ("roh", "rol", "rah", "ral"):
            kept = sorted(kept, key=_VALUE, reverse=kind[2] == "h")[: modifier.number]
        for face in kept:  # grows as dice are rerolled again
            if not modifier.matches(face.value):
                continue
            if kind[0] == "u" and face.value not in seen:
                seen.add(face.value)
                continue
            fresh = self._throw(dice)
            faces += fresh
            if kind in ("xo", "ra", "rah", "ral"):
                face.mark += "!"
                if kind != "xo":
                    return
            else:
                face.kept = False
                if kind in ("rr", "u"):
                    kept += fresh


def sized(node: Computed, count: int, sides: int | None = None) -> Dice:
    """The dice that a computed term comes to, if they are within the limits."""
    if not 0 <= count <= MAX_DICE:
        raise DiceError(f"Roll from 0 to {MAX_DICE:,} dice. That count came to {count}.")
    if sides is not None and not 1 <= sides <= MAX_SIDES:
        raise DiceError(f"A die has from 1 to {MAX_SIDES:,} sides. That came to {sides}.")
    return node.sized(int(count), sides and int(sides))


def _keep(modifier: Modifier, kept: list[Face]) -> None:
    kind, number = modifier.kind, modifier.number
    kept.sort(key=_VALUE, reverse=kind[1] == "h")
    if kind == "km":
        middle = modifier.kept(range(len(kept)))
        dropped = [face for place, face in enumerate(kept) if place not in middle]
    else:
        dropped = kept[number:] if kind[0] == "k" else kept[:number]
    for face in dropped:
        face.kept = False


def _limit(modifier: Modifier, kept: list[Face]) -> None:
    """Clamp each die, or for `p` drop those that match."""
    kind, number = modifier.kind, modifier.number
    for face in kept:
        if kind == "p":
            face.kept = not modifier.matches(face.value)
        elif face.value < number if kind == "min" else face.value > number:
            face.mark += f"←{face.value}"
            face.value = number
