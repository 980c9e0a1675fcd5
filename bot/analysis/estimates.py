"""Shares measured by sampling, with their 95 % intervals."""

import math
from dataclasses import dataclass

Z = 1.96


def percent(chance: float) -> str:
    """Word a chance to one decimal, but never round it into a certainty."""
    if 0 < chance < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    runs: int

    @property
    def chance(self) -> float:
        return self.count / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """Give Wilson's interval for the true chance, which holds even near 0 and 1."""
        p, n = self.chance, self.runs
        half = Z * math.sqrt(p * (1 - p) / n + Z**2 / (4 * n**2))
        low, high = ((p + Z**2 / (2 * n) + side * half) / (1 + Z**2 / n) for side in (-1, 1))
        return max(0, low), min(1, high)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.chance:.1%} ({low:.1%} to {high:.1%})"


def mean(counts: dict[int, int]) -> tuple[float, float]:
    """The mean of values that were each seen so many times, and its margin of error."""
    runs = sum(counts.values())
    average = sum(value * seen for value, seen in counts.items()) / runs
    squares = sum((value - average) ** 2 * seen for value, seen in counts.items())
    return average, Z * math.sqrt(squares / max(1, runs - 1) / runs)
