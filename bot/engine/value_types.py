"""The kinds of value that a stat, a modifier or a house rule can take."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

from bot.dice import DiceError, parse, require_rollable
from bot.engine import names
from bot.engine.model import MAX_NAME, Refusal

_WHOLE = re.compile(r"\+?\s*(-?\s*\d{1,12})")
_PLAIN_ENDING = re.compile(r"(?:^-?|(?<=[\w)\]!%])[-+])\d+$")
_STORED = str.maketrans("{}", "()", " ")  # braces would be taken for a formula
_YES = {"yes", "y", "on", "true", "1"}
_NO = {"no", "n", "off", "false", "0"}
METRES = re.compile(r"(?<=\d)\s*(?:metres?|meters?|m)\b", re.IGNORECASE)
MINUS_SIGNS = str.maketrans("−–—‑", "----")


class Kind(ABC):
    """A type of value that can be typed.

    `range` says in words what is accepted, `examples` feed autocomplete, and `bare` is the value
    when the key is typed alone. In an edit, a value that starts with one of `steps` changes the old
    one: a sign that the value could have of its own is not among them.
    """

    range: str
    examples: tuple[str, ...] = ()
    bare: Any = None
    steps = ""

    @abstractmethod
    def read(self, text: str) -> Any:
        """The value. Raises `ValueError` if the text is not in `range`."""

    def write(self, value: Any) -> str:
        return str(value)

    def stepped(self, old: Any, sign: int, text: str) -> Any:
        """`old` with the typed amount added or taken. Raises `ValueError` past `range`."""
        raise ValueError(text)


class Whole(Kind):
    def __init__(self, low: int, high: int, bare: int | None = None, signed: bool = False) -> None:
        """Take from `low` to `high`. A `signed` number is written with its sign, as a bonus is."""
        self.low, self.high, self.bare = low, high, bare
        self.steps = "" if signed else "+" if low < 0 else "+-"
        self.range = f"a whole number from {low:,} to {high:,}"
        self.examples = tuple(str(n) for n in range(max(low, 1), high + 1)[:3])

    def read(self, text: str) -> int:
        found = _WHOLE.fullmatch(text.translate(MINUS_SIGNS).strip())
        if not found or not self.low <= (value := int("".join(found[1].split()))) <= self.high:
            raise ValueError(text)
        return value

    def stepped(self, old: int, sign: int, text: str) -> int:
        return self.read(str(old + sign * self.amount(text)))

    def amount(self, text: str) -> int:
        """The size of a step."""
        return self.read(text)


class Distance(Whole):
    """A whole number, with or without its unit after it."""

    def __init__(self, low: int, high: int, unit: re.Pattern[str] = METRES) -> None:
        super().__init__(low, high)
        self._unit = unit

    def read(self, text: str) -> int:
        return super().read(self._unit.sub("", text))


class DiceCount(Whole):
    """A number of d6, with or without its `D`."""

    def read(self, text: str) -> int:
        return super().read(re.sub(r"(?i)(?<=\d)\s*d6?$", "", text.strip()))


class Flag(Kind):
    range = "on or off"
    examples = ("on", "off")
    bare = True

    def read(self, text: str) -> bool:
        if names.fold(text) not in _YES | _NO:
            raise ValueError(text)
        return names.fold(text) in _YES

    def write(self, value: bool) -> str:
        return "on" if value else "off"


class OneOf(Kind):
    def __init__(self, choices: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self.examples, self._aliases = tuple(choices), aliases
        self.range = names.either(self.examples, most=25)

    def read(self, text: str) -> str:
        try:
            return names.pick(text, self.examples, "choice", aliases=self._aliases)
        except Refusal as refusal:
            raise ValueError(text) from refusal


class Words(Kind):
    """Several words, from `choices` if any are given. `none` is the empty list."""

    steps = "+-"

    def __init__(self, choices: Iterable[str] = ()) -> None:
        self.examples = tuple(choices)
        self.range = f"any of {', '.join(self.examples)}" if self.examples else "a list of words"

    def read(self, text: str) -> tuple[Any, ...]:
        words = [word for word in re.split(r"[\s/+&]+", text) if word.lower() not in ("", "and")]
        if [word.lower() for word in words] == ["none"]:
            return ()
        read = OneOf(self.examples).read if self.examples else Text().read
        return tuple(dict.fromkeys(map(read, words)))

    def write(self, value: tuple[Any, ...]) -> str:
        return " ".join(map(str, value)) or "none"

    def stepped(self, old: tuple[Any, ...], sign: int, text: str) -> tuple[Any, ...]:
        held = {names.fold(str(word)): word for word in old}
        for word in self.read(text):
            if sign > 0:
                held.setdefault(names.fold(word), word)
            elif held.pop(names.fold(word), None) is None:
                raise Refusal(f"{word} is not among {self.write(old)}, so it cannot be taken out.")
        return tuple(held.values())


class Numbers(Words):
    def __init__(self, low: int, high: int) -> None:
        self._each = Whole(low, high)
        self.steps = "" if low < 0 else "+-"
        self.range = f"numbers from {low:,} to {high:,}, with spaces between"

    def read(self, text: str) -> tuple[int, ...]:
        return tuple(self._each.read(word) for word in re.split(r"[\s/]+", text.strip()))

    def stepped(self, old: tuple[int, ...], sign: int, text: str) -> tuple[int, ...]:
        """Add an amount to each number. One amount alone changes them all."""
        amounts = self.read(
            " ".join([text] * len(old)) if len(old) > 1 and text.isdigit() else text
        )
        pairs = zip(old or [0] * len(amounts), amounts, strict=True)
        return self.read(" ".join(str(number + sign * amount) for number, amount in pairs))


class Text(Kind):
    def __init__(self, longest: int = MAX_NAME) -> None:
        self.longest = longest
        self.range = f"text of up to {longest:,} characters"

    def read(self, text: str) -> str:
        if not names.visible(text) or len(text) > self.longest:
            raise ValueError(text)
        return " ".join(text.split())

    def stepped(self, old: Any, sign: int, text: str) -> str:
        if not isinstance(old, str) or (sign < 0 and text not in old):
            raise ValueError(text)
        return self.read(f"{old} {text}" if sign > 0 else old.replace(text, "", 1))


class Roll(Kind):
    range = "dice or a number, such as 1d6+1"
    examples = ("1d4", "1d6", "2d6")
    steps = "+-"

    def read(self, text: str) -> str:
        try:
            expression = parse(text)
            require_rollable(expression)
        except DiceError as error:
            raise Refusal(str(error)) from error
        if expression.label or expression.target:
            raise ValueError(text)
        return str(expression).translate(_STORED)

    def stepped(self, old: str, sign: int, text: str) -> str:
        """Add to dice. Plain numbers are summed, so that `1d6+1` and `+1` make `1d6+2`."""
        amount = self.read(text)
        if not amount.isdigit():
            bracketed = f"({amount})" if re.search("[-+]", amount) else amount
            return self.read(f"{old}+{amount}" if sign > 0 else f"{old}-{bracketed}")
        ending = _PLAIN_ENDING.search(old)
        dice = old[: ending.start()] if ending else old
        number = int(ending[0] if ending else 0) + sign * int(amount)
        return self.read(dice + f"{number:+}" * bool(number or not dice))
