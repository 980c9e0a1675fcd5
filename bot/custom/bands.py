"""Finds bands that can be read, and yet would not do what their author meant."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from bot.custom.definition import Band, Roll
from bot.custom.naming import Finding
from bot.engine import formulas
from bot.engine.model import Refusal

_SOUNDS_GOOD = re.compile(r"\b(success|hit|pass)\b", re.IGNORECASE)
_OF_THE_TOTAL = {"total", "difficulty", "margin"}


@dataclass(slots=True)
class _Sample:
    total: int
    difficulty: int

    def value(self, path: formulas.Path) -> int:
        name = path[0].lower()
        return self.total - self.difficulty if name == "margin" else int(getattr(self, name))

    def has(self, who: formulas.Path, condition: str) -> bool:
        return False


def findings(rule: Roll) -> Iterator[Finding]:
    """Each mistake, by its band's index."""
    earlier: list[formulas.Formula] = []
    for index, band in enumerate(rule.bands):
        if _SOUNDS_GOOD.search(band.name) and "success" not in band.model_fields_set:
            yield (index,), f"“{band.name}” would count as a failure. Add success: true, or false."
        with suppress(Refusal):  # a formula that cannot be read is reported with the others
            if formula := _of_the_total(band):
                if _hidden(formula, [each for each in earlier if _comparable(each, formula)]):
                    yield (
                        (index,),
                        f"An earlier band holds whenever “{band.name}” does. Move it up.",
                    )
                earlier.append(formula)


def _reads(formula: formulas.Formula) -> set[str]:
    return {".".join(name).lower() for name in formula.names}


def _of_the_total(band: Band) -> formulas.Formula | None:
    formula = formulas.read(band.when) if band.when else None
    plain = formula and not formula.conditions and _reads(formula) <= _OF_THE_TOTAL
    return formula if plain else None


def _comparable(one: formulas.Formula, other: formulas.Formula) -> bool:
    """Whether two bands can be set against each other. A margin's sign depends on the roll."""
    either = _reads(one) | _reads(other)
    return "margin" not in either or either == {"margin"}


def _hidden(formula: formulas.Formula, earlier: Sequence[formulas.Formula]) -> bool:
    """Whether it holds for some roll, and never first. Rolls are tried round each stated number."""
    if not earlier:
        return False
    stated = {int(n) for each in (formula, *earlier) for n in re.findall(r"\d+", each.text)}
    near = {sign * n + step for n in {0, *stated} for sign in (1, -1) for step in (-1, 0, 1)}
    held = False
    for difficulty, total in product((0, 10, 60), (*sorted(near), *range(-10, 130))):
        sample = _Sample(total, difficulty)
        if formula.number(sample):
            if not any(each.number(sample) for each in earlier):
                return False
            held = True
    return held
