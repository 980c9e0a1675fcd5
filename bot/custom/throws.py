"""A roll as a file writes it, such as `2d6 + {trait}`: its dice, and the numbers added to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bot import dice as notation
from bot.dice import DiceSource, Face
from bot.dice.tree import dice_terms
from bot.engine import formulas
from bot.engine.abilities import amounts
from bot.engine.events import Part
from bot.engine.formulas import Lookup
from bot.engine.model import Refusal

MAX_DICE = 100

_TOKEN = re.compile(r"\{[^{}]*\}|.", re.DOTALL)
_NAME = re.compile(r"\{\s*([^\W\d][\w .]*?)\s*\}")
_GROUP = re.compile(r"\{[^{}]*(?<![\w.])\d*d\d[^{}]*,")
_WORD = re.compile(r"(?<!\w)[^\W\d]{2}")
_FOR_A_ROLL = re.compile(r" A (?:label goes after|number from your sheet is) [^.]*\.")  # of /roll
_BRACED = re.compile(r"\{[^{}]*\}")


@lru_cache(maxsize=1_024)
def _terms(template: str) -> tuple[tuple[int, str, str], ...]:
    """The terms of the outermost sum, each with its sign, and its name if it is only one."""
    found, sign, text, depth = [], 1, "", 0
    for token in _TOKEN.findall(template):
        depth += (token == "(") - (token == ")")
        if token in "+-" and not depth and not text.rstrip().endswith(("*", "/")):
            if text.strip():
                found.append((sign, text.strip()))
                sign = 1
            sign, text = -sign if token == "-" else sign, ""
        else:
            text += token
    found.append((sign, text.strip()))
    return tuple((s, t, name[1] if (name := _NAME.fullmatch(t)) else "") for s, t in found)


def formulas_in(template: str) -> Iterator[str]:
    return (braced[1:-1] for braced in _BRACED.findall(template))


def worded(text: str, scope: Lookup) -> str:
    """Words, with a number in place of each formula in braces."""
    return _BRACED.sub(lambda found: str(formulas.read(found[0][1:-1]).number(scope)), text)


def require_shape(template: str) -> None:
    """Refuse what would not be dice, whatever its formulas came to."""
    sample = _BRACED.sub("2", template)
    if _GROUP.search(template) or _GROUP.search(sample):
        raise Refusal("Braces hold a formula here. Put a group in round brackets: (1d8, 1d6)kh1.")
    if "{" in sample or "}" in sample:
        raise Refusal("A brace is not closed, or is inside another. Write 2d6 + {might}.")
    try:
        expression = notation.parse(sample)
        notation.require_rollable(expression)
    except notation.DiceError as error:
        braces = " A name goes in braces: 2d6 + {might}." * bool(_WORD.search(sample))
        raise Refusal(_FOR_A_ROLL.sub("", str(error).splitlines()[0]) + braces) from None
    if expression.label or expression.target:
        raise Refusal("Give only dice and numbers, with each name in braces: 2d6 + {might}.")
    try:
        for _, term, _ in _terms(sample):
            notation.parse(term)
    except notation.DiceError:
        raise Refusal("Here a minus only subtracts. To drop a die, write 4d6dl1.") from None
    _require_few(sample)


def _require_few(dice: str) -> None:
    if sum(term.count for term in dice_terms(notation.parse(dice).root)) > MAX_DICE:
        raise Refusal(f"{dice} is more than {MAX_DICE} dice.")


@dataclass(slots=True)
class Fall:
    """How a throw fell. `natural` is its first dice, whose faces are counted in `tallies`."""

    natural: int
    total: int
    faces: list[Face]
    tallies: dict[str, int]


TALLIES = ("highs", "ones", "matched")


def tallies(faces: Sequence[int], sides: int) -> dict[str, int]:
    """How many show their highest face, how many show 1, and the most that are alike."""
    alike = max(map(faces.count, faces), default=0)
    return {"highs": faces.count(sides), "ones": faces.count(1), "matched": alike}


@dataclass(slots=True)
class Throw:
    """A roll with its formulas worked out. `dice` are terms of notation, each with its sign."""

    dice: list[tuple[int, str]]
    parts: list[Part]

    @classmethod
    def of(cls, template: str, scope: Lookup, trait: str = "") -> "Throw":
        """Work its formulas out. The part that is `{trait}` goes by the trait's name."""
        throw = cls([], [])
        for sign, text, name in _terms(template):
            value = formulas.read(name).value(scope) if name else None
            text = str(value) if isinstance(value, int) else amounts.filled(text, scope)
            if not isinstance(value, int) and any(dice_terms(notation.parse(text).root)):
                _require_few(text)
                throw.dice.append((sign, text))
            else:
                number = value if isinstance(value, int) else notation.roll(text).total
                label = name.removeprefix("weapon.").removesuffix(".mod").replace("_", " ")
                throw.parts.append(
                    Part(trait if label.lower() == "trait" else label, sign * number)
                )
        return throw

    @property
    def notation(self) -> str:
        text = " ".join(f"{'+' if sign > 0 else '-'} {dice}" for sign, dice in self.dice)
        return text.removeprefix("+ ")

    @property
    def added(self) -> int:
        return sum(part.amount for part in self.parts)

    def roll(self, source: DiceSource) -> Fall:
        fall = Fall(0, self.added, [], dict.fromkeys(TALLIES, 0))
        for index, (sign, text) in enumerate(self.dice):
            result = notation.roll(text, source)
            faces = [face for pool in result.pools for face in pool]
            fall.total += sign * result.total
            fall.faces += faces
            if not index:
                sides = max((term.sides for term in dice_terms(result.expression.root)), default=0)
                fall.natural = result.total
                fall.tallies = tallies([face.value for face in faces], sides)
        return fall
