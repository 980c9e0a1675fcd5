"""A pool of dice, and how it is rolled with the Wild Die."""

from dataclasses import dataclass, replace

from bot.sdk import Face, Part, Play
from bot.systems.d6.codes import AnyCode, Code
from bot.systems.d6.sheet import Creature

LARGEST_POOL = 100
MOST_REROLLS = 20  # of the Wild Die


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Shift:
    """One labelled change to a pool."""

    label: str
    by: AnyCode

    @property
    def part(self) -> Part:
        if not self.by.dice:
            return Part(self.label, self.by.pips)
        return Part(self.label, self.by.dice, str(self.by).lstrip("-0123456789"))


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Pool:
    """A die code, with labelled changes. `barred` is why it fails unrolled, whatever its dice."""

    base: AnyCode
    shifts: tuple[Shift, ...] = ()
    barred: str = ""

    def plus(self, *shifts: Shift) -> "Pool":
        added = [shift for shift in shifts if shift.by.dice or shift.by.pips]
        return Pool(self.base, (*self.shifts, *added), self.barred) if added else self

    @property
    def code(self) -> Code:
        if not self.shifts and self.base.dice <= LARGEST_POOL:
            return self.base
        dice, pips = self.base.dice, self.base.pips
        for shift in self.shifts:
            dice, pips = dice + shift.by.dice, pips + shift.by.pips
        return Code(dice if dice < LARGEST_POOL else LARGEST_POOL, pips)

    @property
    def failing(self) -> str:
        """Why it cannot be rolled; empty if it can."""
        return self.barred or ("no dice left" if self.code.dice <= 0 else "")


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Throw:
    pool: Pool
    faces: list[Face]
    total: int
    complication: bool = False

    def meets(self, difficulty: int) -> bool:
        return bool(self.faces) and self.total >= difficulty

    def beats(self, other: "Throw") -> bool:
        """Tell whether this throw wins. House rule: a tie goes to it, as it started the contest."""
        return self.meets(other.total) if other.faces else bool(self.faces)

    def verdict(self, outcome: str) -> str:
        remark = "complication" if self.complication else "" if self.total else self.pool.failing
        return ", ".join(filter(None, (outcome, remark)))


def throw(play: Play[Creature], sheet: Creature, pool: Pool) -> Throw:
    """Roll a pool, which the caller must then `report`.

    House rule: the first die is the Wild Die.
    """
    code = pool.code
    if pool.barred or code.dice <= 0:
        return Throw(pool, [], 0)
    roll, wild_die = play.dice(sheet).roll, play.rules["wild-die"]
    wild, *others = map(roll, [6] * code.dice)
    chain, complication = [wild], wild_die != "off" and wild == 1
    while wild_die != "off" and chain[-1] == 6 and len(chain) <= MOST_REROLLS:
        chain.append(roll(6))
    cancelled = complication and wild_die == "cancel"
    total = sum(chain) + sum(others) + code.pips
    if cancelled:
        total -= wild + max(others, default=0)
    faces = [Face(wild, not cancelled, "w" * (wild_die != "off"))]
    if play.narrating:  # the rules look at no other
        faces += [Face(value, mark="w") for value in chain[1:]]
        faces += map(Face, others)
        if cancelled and others:
            faces[1 + others.index(max(others))].kept = False
    return Throw(pool, faces, total, complication)


def amount(play: Play[Creature], sheet: Creature, pool: Pool) -> Throw:
    """Throw damage or resistance, where pips count with no dice and nothing goes below 0."""
    if pool.code.dice == 0:
        return Throw(pool, [], max(0, pool.code.pips))
    thrown = throw(play, sheet, pool)
    return thrown if thrown.total >= 0 else replace(thrown, total=0)


def report(
    play: Play[Creature],
    sheet: Creature,
    title: str,
    thrown: Throw,
    outcome: str = "",
    target: str = "",
    against: Creature | None = None,
) -> None:
    if not play.narrating:
        return
    pool = thrown.pool
    dice = str(pool.base) if pool.base.dice else "0D" + f"{pool.base.pips:+}" * bool(pool.base)
    if pool.shifts:
        dice += f" → {pool.code if pool.code.dice > 0 else '0D'}"
    parts, verdict = [shift.part for shift in pool.shifts], thrown.verdict(outcome)
    play.rolled(
        sheet,
        title,
        dice,
        thrown.faces,
        parts,
        thrown.total,
        target=target,
        verdict=verdict,
        against=against,
    )
