"""Die codes: so many dice and so many pips, as in `5D+2`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from bot.sdk import MINUS_SIGNS

MOST_DICE = 30
MOST_PIPS = 99

_CODE = re.compile(r"([-+]?)(?:(\d{1,7})d6?([-+]\d{1,7})?|(\d{1,7}))", re.ASCII)


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Code:
    """So many dice and so many pips.

    House rule: they are counted apart, so three pips never become a die.
    """

    dice: int = 0
    pips: int = 0

    def __neg__(self) -> "Code":
        return Code(-self.dice, -self.pips)

    def __bool__(self) -> bool:
        return bool(self.dice or self.pips)

    def __str__(self) -> str:
        if not self.dice:
            return str(self.pips)
        pips = -self.pips if self.dice < 0 else self.pips
        return f"{self.dice}D{pips:+}" if pips else f"{self.dice}D"

    @property
    def signed(self) -> str:
        return str(self) if str(self).startswith("-") else f"+{self}"

    @property
    def size(self) -> int:
        """For comparing two codes, at the usual three pips to a die."""
        return 3 * self.dice + self.pips


def read(written: object) -> Code:
    """`5D+2`, `2d+1`, `3d6` or `+2`. House rule: `-1D+1` is minus both the die and the pip."""
    if isinstance(written, Code):
        return written
    return _parsed(str(written))


@lru_cache(maxsize=1024)
def _parsed(written: str) -> Code:
    text = written.translate(MINUS_SIGNS).lower()
    found = _CODE.fullmatch("".join(text.split()))
    if not found or re.search(r"\d\s+\d", text):
        raise ValueError("should be a die code, such as 3D+1")
    dice, pips = int(found[2] or 0), int(found[3] or found[4] or 0)
    return Code(-dice, -abs(pips)) if found[1] == "-" else Code(dice, pips)


def bounded(code: Code) -> Code:
    if abs(code.dice) > MOST_DICE or abs(code.pips) > MOST_PIPS:
        raise ValueError(f"can be at most {MOST_DICE}D+{MOST_PIPS}")
    return code


def unsigned(code: Code) -> Code:
    if (code.dice or code.pips) < 0:
        raise ValueError("cannot be negative")
    return code


AnyCode = Annotated[Code, PlainValidator(read), PlainSerializer(str, return_type=str)]
SignedCode = Annotated[AnyCode, AfterValidator(bounded)]
DieCode = Annotated[SignedCode, AfterValidator(unsigned)]
