"""Reads one cell as a stat's value, as people write them in spreadsheets."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.options import Option
from bot.engine.value_types import MINUS_SIGNS, Text, Words

BLANKS = frozenset({"", "NA", "N/A", "n/a", "#N/A", "-", "--", "–", "—", "−"})

_FEET, _METRES = r"ft\.?|feet|foot|'", r"m|metres?|meters?"
_NUMBER = re.compile(
    rf"(?:(?P<label>[^\W\d][^\d:]*?)[:\s]\s*)?(?P<number>[-+]?\s*\d+(?:[.,\s]\d+)*)\s*"
    rf"(?:(?P<ft>{_FEET})|(?P<m>{_METRES})|(?P<unit>[^\W\d]+\.?))?\s*"
    r"(?:\([^()]*\))?(?P<rest>\s*[,;]\s+\D.*)?",
    re.IGNORECASE | re.DOTALL,
)
_DOUBTFUL = re.compile(r"[-+]?[1-9]\d{0,2}\.\d{3}")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.0+)?")
_NO_FRACTION = re.compile(r"[.,]0+$")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: 00:00:00)?")
_MEASURES = ("kg", "xp", "hp", "sq", "squares")


class Value(NamedTuple):
    """What a cell holds. `unit` is any `ft` or `m`, and it is `partial` if more followed."""

    value: Any
    unit: str = ""
    partial: bool = False


def read(option: Option, text: str) -> Value:
    """Read a cell as one stat's value, or refuse, naming the key and the cell."""
    if isinstance(option.kind, Words):
        text = re.sub(r"\s*(?:[;\n]|,(?!\d))\s*", "/", text)
    with suppress(Refusal):
        return Value(option.read(text))
    plain = text.translate(MINUS_SIGNS)
    found = None if isinstance(option.kind, Text) else _NUMBER.fullmatch(plain)
    if found and all(_names(option, found[part]) for part in ("label", "unit")):
        number = found["number"]
        if _DOUBTFUL.fullmatch(number):
            raise Refusal(
                f"{option.key} is “{number}”, which could be {number.replace('.', '')} or "
                f"{float(number):g}. Write it as a whole number, with no dot."
            )
        number = re.sub(r"[,\s]", "", number) if _GROUPED.fullmatch(number) else number
        with suppress(Refusal):
            unit = "ft" if found["ft"] else "m" if found["m"] else ""
            return Value(option.read(_NO_FRACTION.sub("", number)), unit, bool(found["rest"]))
    if _DATE.fullmatch(text):
        raise Refusal(
            f"{option.key} is the date {text[:10]}, which a spreadsheet makes of such as 3/7. "
            "Format the column as text, and type it again."
        )
    try:
        return Value(option.read(text))
    except Refusal as refusal:
        raise Refusal(str(refusal).removesuffix(" Put a comma between entries.")) from None


def _names(option: Option, word: str | None) -> bool:
    """Whether a word beside a number only says what the number is."""
    spellings = (option.key, *option.aliases, *_MEASURES, "speed", "walk")
    return not word or names.fold(word).rstrip(".") in map(names.fold, spellings)


def fits(option: Option, text: str) -> bool:
    try:
        read(option, text)
    except Refusal:
        return False
    return True
