"""Pools of d6 that count successes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from bot.dice import Face
from bot.engine import names
from bot.engine.events import Part
from bot.engine.play import Play, S

MOST_DICE = 100


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Pool:
    """So many dice, and labelled changes to that number. `label` names what gives the `base`."""

    base: int
    parts: Sequence[Part] = ()
    label: str = ""

    @property
    def size(self) -> int:
        return size_of(self.base, self.parts)

    @property
    def sums(self) -> str:
        base = f"{self.label} {self.base}" if self.label else f"{self.base}D"
        return " ".join([base, *(str(part) for part in self.parts if part.amount)])

    def plus(self, *parts: Part) -> "Pool":
        return Pool(self.base, (*self.parts, *parts), self.label)


def size_of(base: int, parts: Sequence[Part]) -> int:
    for part in parts:
        base += part.amount
    return 0 if base < 0 else MOST_DICE if base > MOST_DICE else base


def successes(number: int) -> str:
    return names.counted(number, "success", "successes")


def roll(
    play: Play[S],
    sheet: S,
    title: str,
    pool: Pool,
    lowest: int,
    *,
    needed: int | None = None,
    against: S | None = None,
    lost: Part | None = None,
) -> int:
    """Roll and report a pool, and count the faces of `lowest` or more, less any `lost`."""
    if not (size := size_of(pool.base, pool.parts)):
        play.working(f"{sheet.name} has no dice to roll: {pool.sums}.", sheet)
        return 0
    throw, faces, count = play.dice(sheet).roll, [], 0
    for _ in range(size):
        faces.append(face := throw(6))
        if face >= lowest:
            count += 1
    if lost:
        count = max(0, count + lost.amount)
    if play.narrating:
        play.rolled(
            sheet,
            title,
            f"{size}d6",
            [Face(face, mark="✓" * (face >= lowest)) for face in faces],
            (*pool.parts, lost) if lost else pool.parts,
            successes(count),
            target="" if needed is None else f"{needed} needed",
            verdict="" if needed is None else "success" if count >= needed else "failure",
            against=against,
        )
    return count


def chances(dice: int, lowest: int) -> dict[int, float]:
    """The chance of each number of successes."""
    return dict(_chances(dice, lowest))


@lru_cache(maxsize=1024)
def _chances(dice: int, lowest: int) -> dict[int, float]:
    good, bad = 7 - lowest, lowest - 1
    return {k: comb(dice, k) * good**k * bad ** (dice - k) / 6**dice for k in range(dice + 1)}
