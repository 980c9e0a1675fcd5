"""The exact chances of a file's rolls."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from bot import dice
from bot.custom import throws
from bot.custom.definition import Band
from bot.custom.trials import Trial
from bot.dice import distribution
from bot.dice.tree import COUNTS, KEEPS, SORTS, Dice
from bot.engine.model import Refusal

_MOST_FALLS = 60_000
_SAME_DICE = (*KEEPS, *COUNTS, *SORTS, "p", "min", "max")  # modifiers that roll no more
_TOO_MANY = "That roll can fall in too many ways for exact odds. Try it with fewer dice."

_Head = tuple[int, Mapping[str, int], float]  # a natural roll, its tallies and its chance


@dataclass(slots=True)
class _Listed:
    """Dice that show the faces given."""

    faces: Iterator[int]

    def roll(self, sides: int) -> int:
        return next(self.faces)


def countable(notation: str) -> Dice | None:
    """The pool that some dice are, if its faces can be counted exactly."""
    pool = dice.parse(notation).root
    plain = isinstance(pool, Dice) and all(m.kind in _SAME_DICE for m in pool.modifiers)
    return pool if plain and isinstance(pool, Dice) and not pool.fudge else None


@lru_cache(maxsize=64)
def _totals(notation: str) -> dict[int, float]:
    try:
        return distribution.totals(distribution.Working().node(dice.parse(notation).root))
    except distribution.NotExact:
        raise Refusal(_TOO_MANY) from None


@lru_cache(maxsize=16)
def _counted(notation: str) -> list[_Head]:
    """List a pool's falls. Each set of faces is rolled once, and weighed by its orders."""
    pool = countable(notation)
    if pool is None or comb(pool.count + pool.sides - 1, pool.count) > _MOST_FALLS:
        raise Refusal(_TOO_MANY)
    found = Counter[tuple[int, tuple[tuple[str, int], ...]]]()
    for faces in combinations_with_replacement(pool.faces, pool.count):
        result = dice.roll(notation, _Listed(iter(faces)))
        tallies = throws.tallies([face.value for face in result.pools[0]], pool.sides)
        orders = factorial(pool.count) // prod(map(factorial, Counter(faces).values()))
        found[result.total, tuple(tallies.items())] += orders
    ways = pool.sides**pool.count
    return [(total, dict(tallies), count / ways) for (total, tallies), count in found.items()]


def falls(trial: Trial) -> Iterator[tuple[int, Band, float]]:
    """Each way that a trial can go: its total, its band and its chance."""
    throw, none = trial.throw, dict.fromkeys(throws.TALLIES, 0)
    sign, first = throw.dice[0] if throw.dice else (1, "0")
    if throw.dice and not trial.test.totals.isdisjoint(throws.TALLIES):
        heads = _counted(first)
    else:
        heads = [(natural, none, chance) for natural, chance in _totals(first).items()]
    rest = _totals(throws.Throw([(1, "0"), *throw.dice[1:]], []).notation)
    if len(heads) * len(rest) > _MOST_FALLS:
        raise Refusal(_TOO_MANY)
    for natural, tallies, chance in heads:
        for more, also in rest.items():
            total = sign * natural + more + throw.added
            yield total, trial.judged(natural, total, tallies), chance * also
