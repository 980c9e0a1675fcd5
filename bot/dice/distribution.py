"""The exact distribution of a dice expression, by icepool."""

from functools import partial, reduce
from typing import Any

from bot.dice.errors import DiceError
from bot.dice.roller import sized
from bot.dice.tree import (
    ARITHMETIC,
    COUNTS,
    FUNCTIONS,
    KEEPS,
    SORTS,
    Binary,
    Call,
    Computed,
    Dice,
    Group,
    Modifier,
    Node,
    Number,
    Wrapped,
    score,
)

_NEGLIGIBLE = 1e-7  # an exploding die is followed until going on is less likely than this
_MOST_STEPS = 20_000_000
_MOST_SIZES = 100  # that a computed term can come to
_ENDLESS = "Every face would roll again, so this would never end."
_ADDING = ("!", "!p", "xo")
_ONE_BY_ONE = (*_ADDING, "w", "!!", "!!p", "ro", "rr", "min", "max")


class NotExact(Exception):
    """The expression is too heavy to work out, or its modifiers come in an order that is."""


def totals(die: Any) -> dict[int, float]:
    """The chance of each outcome of one of icepool's dice."""
    return dict(zip(die.outcomes(), map(float, die.probabilities()), strict=True))


def combined(operation: Any, left: Any, right: Any) -> Any:
    import icepool

    if len(left) * len(right) > _MOST_STEPS // 20:
        raise NotExact
    return icepool.map(lambda a, b: operation(a, b), left, right)


class Working:
    """Builds icepool's die for a tree."""

    def __init__(self) -> None:
        import icepool

        self._die: Any = icepool.Die
        self.explosions = 0

    def node(self, node: Node) -> Any:
        match node:
            case Number(value):
                return self._die([value])
            case Dice():
                return self._term(node)
            case Wrapped(inner):
                return self.node(inner) * node.sign
            case Binary(symbol):
                left, right = self.node(node.left), self.node(node.right)
                if symbol in "/%" and right.quantity(0):
                    raise DiceError("That can divide by zero. Change the divisor.")
                return combined(node.operation, left, right)
            case Call(name, (only,)):
                return self.node(only).map(lambda value: FUNCTIONS[name](value))
            case Call(name, members):
                return reduce(partial(combined, FUNCTIONS[name]), map(self.node, members))
            case Computed():
                return self._computed(node)
            case Group():
                return self._group(node)

    def _computed(self, node: Computed) -> Any:
        counts = self.node(node.count)
        sides = self.node(node.sides) if node.sides else self._die([0])
        if len(counts) * len(sides) > _MOST_SIZES:
            raise NotExact
        return combined(
            lambda n, s: self._term(sized(node, n, s if node.sides else None)), counts, sides
        )

    def _group(self, group: Group) -> Any:
        """Build a group's die, a member at a time, holding only the totals that could be kept."""
        _, kept, worth = _stages(group.modifiers, len(group.members))
        members = [self.node(member) for member in group.members]
        if len(kept) == len(members):
            scored = (member.map(worth) for member in members)
            return reduce(partial(combined, ARITHMETIC["+"]), scored)
        high = len(members) - kept.start < kept.stop
        held = slice(kept.start - len(members), None) if high else slice(kept.stop)
        wanted = slice(len(kept)) if high else slice(kept.start, None)
        best = members[0].map(lambda total: (total,))
        for member in members[1:]:
            best = combined(lambda some, one: tuple(sorted((*some, one))[held]), best, member)
        return best.map(lambda some: sum(map(worth, some[wanted])), star=False)

    def _term(self, dice: Dice) -> Any:
        changes, kept, worth = _stages(dice.modifiers, dice.count)
        if not kept:
            if dice.count and any(modifier.kind in (*_ADDING, "w") for modifier in changes):
                raise NotExact
            return self._die([0])
        keeping = bool(dice.having(*KEEPS))
        spread = dice.count * dice.sides
        if spread > 20_000 or (keeping and spread**2 * dice.count > _MOST_STEPS * 4):
            raise NotExact
        fresh = die = self._die(dice.faces)
        for modifier in changes:
            if modifier.kind in (*_ADDING, "w") and (keeping or modifier is not changes[-1]):
                raise NotExact  # later modifiers would act on a pool of unknown size
            if modifier.kind in _ADDING:
                return dice.count @ self._exploded(die, fresh, modifier, worth)
            if modifier.kind == "w":
                wild = self._exploded(die, fresh, Modifier("!", 6, "="), worth)
                return wild + (dice.count - 1) @ die.map(worth)
            die = self._changed(die, fresh, modifier)
        if not keeping:
            return dice.count @ die.map(worth)
        pool = die.pool([int(place in kept) for place in range(dice.count)])
        return pool.sum({face: worth(face) for face in die.outcomes()})

    def _changed(self, die: Any, fresh: Any, modifier: Modifier) -> Any:
        if modifier.kind in ("min", "max"):
            clamp = max if modifier.kind == "min" else min
            return die.map(lambda face: clamp(face, modifier.number))
        if modifier.kind in ("!!", "!!p"):
            return self._exploded(die, fresh, modifier, int)
        if modifier.kind == "rr":
            fresh = self._die([face for face in fresh.outcomes() if not modifier.matches(face)])
            if not len(fresh):
                raise DiceError(_ENDLESS)
        return die.map(lambda face: fresh if modifier.matches(face) else face)

    def _exploded(self, die: Any, fresh: Any, test: Modifier, worth: Any) -> Any:
        depth: int | None = 1
        if test.kind != "xo":
            again = sum(map(test.matches, fresh.outcomes())) / len(fresh)
            depth = next((n for n in range(1, 60) if again**n < _NEGLIGIBLE), None)
            if depth is None:
                raise NotExact
            self.explosions = min(self.explosions or depth, depth)

        def followed(start: Any, rest: Any, less: int) -> Any:
            return start.map(lambda face: worth(face - less) + (rest if test.matches(face) else 0))

        less, chain = test.kind.endswith("p"), 0
        for _ in range(depth or 0):
            chain = followed(fresh, chain, less)
        return followed(die, chain, 0)


def _stages(modifiers: tuple[Modifier, ...], count: int) -> tuple[list[Modifier], range, Any]:
    """Sort a term's modifiers into the three stages that can be worked out exactly.

    They are the changes to single dice, the places then kept (lowest first), and a kept face's
    worth. Any other order, and modifiers that compare dice with each other, are `NotExact`.
    """
    counting = [modifier for modifier in modifiers if modifier.kind in COUNTS]
    waiting = [modifier for modifier in modifiers if modifier.kind not in (*COUNTS, *SORTS)]
    changes, kept = [], range(count)
    while waiting and waiting[0].kind in _ONE_BY_ONE:
        changes.append(waiting.pop(0))
    while waiting and waiting[0].kind in KEEPS:
        kept = waiting.pop(0).kept(kept)
    if any(modifier.kind != "p" for modifier in waiting):
        raise NotExact

    def worth(face: int) -> int:
        if any(drop.matches(face) for drop in waiting):
            return 0
        return score(counting, face) if counting else face

    return changes, kept, worth
