"""Lengths of real time, as people type and read them."""

import re
from fractions import Fraction

from bot.engine import counting, names
from bot.engine.model import Refusal

_UNITS = {"week": 604_800, "day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_SHORT = {"w": "week", "wk": "week", "d": "day", "h": "hour", "hr": "hour"}
_SHORT |= {"m": "minute", "min": "minute", "s": "second", "sec": "second"}
_NUMBERS = {word: n for word, n in counting.COUNTS.items() if n} | {"a": 1, "an": 1}
_EVERY = {"hourly": "1h", "daily": "1d", "weekly": "1w"}
_PART = re.compile(
    rf"(?:([0-9]{{1,9}}(?:[.,][0-9]{{1,2}})?)|({'|'.join(_NUMBERS)})\b)[\s-]*([a-z]+)"
    r"\.?[\s,]*(?:and\s+)?"
)


def read(typed: str) -> int:
    """Give the seconds in a text such as `24 hours`, `1d 12h` or `90 min`."""
    text, seconds = typed.strip().lower(), Fraction()
    text = re.sub(r"^(?:an? )?half(?: an?)?[\s-]+", "0.5 ", _EVERY.get(text, text))
    if re.fullmatch(r"[0-9]{1,9}", text):
        raise Refusal(f"{text} of what? Add a unit, as in “{text} hours” or “{text} minutes”.")
    while found := _PART.match(text):
        digits, word, unit = found.groups()
        unit = unit if unit == "ms" else unit.removesuffix("s") or unit
        if (size := _UNITS.get(_SHORT.get(unit, unit))) is None:
            break
        seconds += size * (Fraction(digits.replace(",", ".")) if digits else _NUMBERS[word])
        if not (text := text[found.end() :]):
            return round(seconds)
    raise Refusal(
        f"“{typed.strip()[:40]}” is no length of time. Type one such as 24 hours, 2 days or 1h 30m."
    )


def written(seconds: int) -> str:
    """Put seconds in words. Less than two days is given in hours."""
    parts = []
    for unit, size in _UNITS.items():
        if unit != "week" and seconds >= size * (2 if unit == "day" else 1):
            count, seconds = divmod(seconds, size)
            parts.append(names.counted(count, unit))
    return " ".join(parts) or "0 seconds"
