"""Declared keys, and the one reader of lists such as `STR 9, resist=fire acid` or `+1D, cover`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from bot.engine import names
from bot.engine.model import MAX_TEXT, Refusal
from bot.engine.value_types import MINUS_SIGNS, Flag, Kind, OneOf, Text, Whole, Words

Values = Mapping[str, Any]

BONUS = "+N"
BONUS_DICE = "+ND"

# Commas, semicolons and line ends separate entries, except inside double quotes, or
# inside the brackets of dice such as (1d8,1d6)kh1.
_ENTRY = re.compile(
    r'(?:["“„][^"“”„]*["”“]|[({](?=[\d ]{0,6}[dD]?\d)[-+*/!<>=, \da-zA-Z]{1,80}[)}]|[^,;\n，、])+'
)
_QUOTE_IT = 'Text with a comma in it goes in "quotes".'
_JOINED = re.compile(r"([^=:：＝]*)[=:：＝](.*)", re.DOTALL)
_SIGNED = re.compile(r"([-+]?)(?:(\d{1,3})d6?(?=$|[-+]))?([-+]?\d{1,4})?")
_NUMBER_FIRST = re.compile(r"\+?(\d+)\s*([^\W\d].*)")
_MARKED_STEP = re.compile(r"([^=:：＝]*[^-+=:：＝])([-+])\s*[=＝](.*)", re.DOTALL)
_AMOUNT = r"\d\w*(?:\s*[-+]\s*\d+)?"
_STEP_LAST = re.compile(rf"(?P<key>[^\d=:：＝]+)(?P<value>[-+]\s*{_AMOUNT}(?: [a-z]+\.?)?)")
_STEP_FIRST = re.compile(rf"(?P<value>[-+]\s*{_AMOUNT})\s+(?P<key>\D+)")
_MEMBER_FIRST = re.compile(r"([^\d=:：＝]+?)((?:[-+−–]\s*)?[\d=:：＝].*)", re.DOTALL)
_RUN_TOGETHER = re.compile(r"([^\W\d]+)([-+]?\d.*)")
_WORDS = r"[^\W\d]+(?:[- ][^\W\d]+){0,3}"
_CODE = r"[-+]?\d+(?:[dD](?:\+\d)?)?"
_PAIRS = (  # of a list that has no commas
    re.compile(rf"(?P<key>{_WORDS}) ?[=:]? ?{_CODE}(?: +|$)"),
    re.compile(rf"\d+ (?P<key>{_WORDS})(?: +|$)"),
)
_DICE = re.compile(r"(?<![a-z])\d*d\d", re.IGNORECASE)
_MEMBER = re.compile(r"[^\W\d]{1,20}\.([^\W\d][^=:]{0,60})")
_LONGEST_KEY = 4  # words


@dataclass(frozen=True, slots=True)
class Step:
    """An amount to add to a stat or take from it, as typed. `sign` is 1 or -1."""

    sign: int
    text: str

    @classmethod
    def read(cls, signed: str) -> "Step":
        """`+2`, or `- 1D`. Two signs, as `+= -2` has, multiply."""
        text = signed.lstrip("-+ ")
        minuses = signed[: len(signed) - len(text)].count("-")
        return cls(-1 if minuses % 2 else 1, _unquoted(text))


@dataclass(frozen=True)
class Option:
    """One key. A key that ends in a dot, such as `skill.`, is a family: any name may follow.

    `field` is the model field it sets, if that is not the key itself. A `derived` stat takes
    `auto` to be worked out again. A `lasting` modifier may be hung on a condition.

    `now` gives a sheet's value, where that is not just the field: a derived stat's, or a family's
    by name. A family of skills has `known`, which takes the game and a sheet, and gives the skills
    that can be checked without being on it, with their values.

    A house rule that overrides the author has the value that restores the text as `as_written`.
    One that adds rules of ours has the value that turns them on as `in_full`.
    """

    key: str
    kind: Kind
    help: str
    aliases: tuple[str, ...] = ()
    default: Any = None
    field: str = ""
    derived: bool = False
    lasting: bool = False
    now: Callable[[Any], Any] | None = None
    known: Callable[[Any, Any], Mapping[str, Any]] | None = None
    as_written: Any = None
    in_full: Any = None

    @property
    def attribute(self) -> str:
        return self.field or self.key.lower().replace("-", "_")

    def read(self, text: str) -> Any:
        text = _unquoted(text)
        if not text and self.kind.bare is not None:
            return self.kind.bare
        if self.derived and text.lower() == "auto":
            return None
        try:
            return self.kind.read(text)
        except ValueError:
            typed = f", not “{text[:60]}”" if text else ""
            comma = " Put a comma between entries." if " " in text else ""
            raise Refusal(f"{self.key} takes {self.kind.range}{typed}.{comma}") from None

    def write(self, value: Any) -> str:
        return "none" if value is None or value == "" else self.kind.write(value)

    def of(self, holder: Any) -> Any:
        """Its value on a sheet or an item; None if there is none."""
        return self.now(holder) if self.now else getattr(holder, self.attribute, None)

    def stepped(self, old: Any, step: Step, label: str) -> Any:
        if old is None:
            raise Refusal(f"There is no {label} to change. Set it, as in {label}={step.text[:60]}.")
        try:
            return self.kind.stepped(old, step.sign, step.text)
        except ValueError:
            counted = isinstance(self.kind, Whole) and self.kind.low == 0 and step.text.isdecimal()
            if counted and step.sign < 0 and len(step.text) < 10 and int(step.text) > old:
                short = f"{old:,} {label}, which is {int(step.text) - old:,} short"
                raise Refusal(f"There is only {short}. Take less.") from None
            doing = "added to" if step.sign > 0 else "taken from"
            raise Refusal(
                f"“{step.text[:60]}” cannot be {doing} {label}. "
                f"It takes {self.kind.range}; to set it, use = and no sign."
                + f" It is {self.write(old)[:60]}."
                * (not isinstance(self.kind, Text))
            ) from None


def entries_of(field: str) -> Callable[[Any], dict[str, Any]]:
    """The `now` of a family that is stored as a list of things with names."""
    return lambda sheet: {entry.name: entry for entry in getattr(sheet, field)}


def _unquoted(text: str) -> str:
    text = text.strip()
    quoted = len(text) > 1 and text[0] in '"“„' and text[-1] in '"”“'
    return text[1:-1].strip() if quoted else text


def bonus(help_text: str) -> Option:
    """Declares that the game takes a bare `+2` or `-1`."""
    return Option(BONUS, Whole(-999, 999), help_text, lasting=True)


def bonus_dice(help_text: str) -> Option:
    """Declares that the game takes a bare `+1D`. `-1D+1` is minus both the die and the pip."""
    return Option(BONUS_DICE, Whole(-100, 100), help_text, lasting=True)


def flag(key: str, help_text: str, *aliases: str) -> Option:
    return Option(key, Flag(), help_text, aliases)


FORCE = flag("force", "GM only: ignore whose turn it is, and what it costs")
RAW = flag("raw", "Skip all protection")


class Options:
    """A set of declared keys. `what` names one of them in a refusal.

    `elsewhere` has the refusal for each word that is no key here, but belongs in another place.
    """

    def __init__(
        self, what: str, options: Iterable[Option], elsewhere: Mapping[str, str] | None = None
    ) -> None:
        self.what, self._elsewhere = what, elsewhere or {}
        self.by_key = {option.key: option for option in options}
        self._spellings = {
            names.fold(spelling): option
            for option in self.by_key.values()
            for spelling in (option.key, *option.aliases)
        }

    def __iter__(self) -> Iterator[Option]:
        return iter(self.by_key.values())

    def named(self, key: str) -> Option | None:
        family, dot, _ = key.partition(".")
        return self._spellings.get(names.fold(family) + dot)

    def read(
        self, text: str | None, editing: bool = False, members: Mapping[str, str] | None = None
    ) -> dict[str, Any]:
        """Values by key. A family's value is a dict by name.

        When `editing`, `STR +1` and `STR += 1` give a `Step`. `members` are the names that need no
        family in front, each with its family's key.
        """
        if text and len(text) > MAX_TEXT:
            raise Refusal(f"A list of {self.what}s can be at most {MAX_TEXT:,} characters long.")
        values: dict[str, Any] = {}
        last: Option | None = None
        after_text = False
        typed = (self._apart(match[0].strip(), members) for match in _ENTRY.finditer(text or ""))
        for entry in map(self.spelled_out, chain.from_iterable(typed)):
            listing = last if last and isinstance(last.kind, Words) else None
            if not entry or (
                (BONUS in self.by_key or not listing) and self._read_signed(entry, values)
            ):
                continue
            if listing and " " in entry and _is_example(entry, listing):
                values[listing.key] = _continued(values[listing.key], listing, entry)
                continue
            if members and not (listing and _is_example(entry, listing)):
                entry = self._with_family(entry, members)
            key, value, step = self._stepping(entry, editing)
            option = self.named(key)
            if listing and listing.kind.examples and not _takes(listing, entry):
                listing = None if self._chosen_by(entry) else listing  # as in `psion, leader`
            if option is None and listing and (not value or _is_example(entry, listing)):
                values[listing.key] = _continued(values[listing.key], listing, entry)
            elif option is None and (chosen := self._chosen_by(entry)):
                last = chosen[0]
                _set_once(values, last.key, last.read(chosen[1]))
            elif option is None:
                raise self._unknown(key, value, after_text)
            elif option.key.endswith("."):
                member = names.tidy(key.partition(".")[2])
                _set_once(values.setdefault(option.key, {}), member, step or option.read(value))
                last = None
            else:
                _set_once(values, option.key, step or option.read(value))
                last = option
            after_text = option is not None and isinstance(option.kind, Text)
        return values

    def _apart(self, entry: str, members: Mapping[str, str] | None) -> list[str]:
        """`STR 10 AGI 8` as two entries, if it is nothing but known keys and their numbers."""
        for pair in _PAIRS:
            found, at = [], 0
            while (each := pair.match(entry, at)) and self._is_number(each["key"], members):
                found.append(each[0].strip())
                at = each.end()
            if len(found) > 1 and at == len(entry):
                return found
        return [entry]

    def _is_number(self, key: str, members: Mapping[str, str] | None) -> bool:
        if option := self.named(key):
            return not isinstance(option.kind, Text | Words)
        return names.lookup(key, members or {}) is not None

    def spelled_out(self, entry: str) -> str:
        """One entry, with any shorthand of the game's own written in full."""
        return entry

    def _with_family(self, entry: str, members: Mapping[str, str]) -> str:
        """`Dodge 4D` as `skill.Dodge=4D`. Only whole words count, so no typo becomes a skill."""
        found = _MEMBER_FIRST.fullmatch(entry)
        if not found or self.named(name := found[1].strip()):
            return entry
        start = names.fold(name) + " "
        family = next((f for n, f in members.items() if f"{names.fold(n)} ".startswith(start)), "")
        joint = "" if _MARKED_STEP.fullmatch(entry) or found[2][0] in "=:：＝" else "="
        return f"{family}{name}{joint}{found[2]}" if family else entry

    def _stepping(self, entry: str, editing: bool) -> tuple[str, str, Step | None]:
        """An entry's key and value, and the step that it is, if it is one."""
        plain = entry.translate(MINUS_SIGNS)
        if (marked := _MARKED_STEP.fullmatch(plain)) and self.named(key := marked[1].strip()):
            if not editing:
                raise Refusal(f"There is no {key} to change yet. Set it with = alone.")
            return key, marked[3], Step.read(marked[2] + entry[marked.start(3) :])
        key, value = self._split(entry)
        if not editing:
            return key, value, None
        found = _STEP_LAST.fullmatch(plain) or _STEP_FIRST.fullmatch(plain)
        if found and (option := self.named(found["key"])) and not isinstance(option.kind, Text):
            key, value = found["key"].strip(), found["value"]
        option, signed = self.named(key), _unquoted(value).translate(MINUS_SIGNS)
        if option and signed.strip("-+ ") and signed[0] in option.kind.steps:
            return key, value, Step.read(signed)
        return key, value, None

    def _read_signed(self, entry: str, values: dict[str, Any]) -> bool:
        percent = entry.endswith("%") and BONUS in self.by_key and _takes(self.by_key[BONUS], entry)
        plain = entry.removesuffix("%" * percent).translate(MINUS_SIGNS)
        found = _SIGNED.fullmatch("".join(plain.lower().split()))
        if not found or not (found[2] or found[3]) or re.search(r"\d\s+\d", entry):
            return False
        sign = -1 if found[1] == "-" else 1
        dice, pips = sign * int(found[2] or 0), int(found[3] or 0)
        if not dice and BONUS not in self.by_key:  # in a game of pools, +2 can only mean dice
            dice, pips = sign * pips, 0
        for key, amount in ((BONUS_DICE, dice), (BONUS, min(pips, sign * pips))):
            if amount and key not in self.by_key:
                raise self._unknown(entry)
            if amount:
                values[key] = self.by_key[key].read(str(values.get(key, 0) + amount))
        return True

    def _split(self, entry: str) -> tuple[str, str]:
        joined = _JOINED.fullmatch(entry)
        if joined and self.named(joined[1]):
            return joined[1].strip(), joined[2]
        words = entry.split()
        if len(words) > _LONGEST_KEY and self.named(entry):
            return entry, ""
        if "." in words[0] and len(words) > 1:
            return " ".join(words[:-1]), words[-1]
        for size in range(min(len(words), _LONGEST_KEY), 0, -1):
            if self.named(key := " ".join(words[:size])):
                return key, " ".join(words[size:])
        if (found := _NUMBER_FIRST.fullmatch(entry)) and self.named(found[2]):
            return found[2], found[1]
        if (found := _RUN_TOGETHER.fullmatch(entry)) and self.named(found[1]):
            return found[1], found[2]
        return (joined[1].strip(), joined[2]) if joined else (words[0], " ".join(words[1:]))

    def _chosen_by(self, entry: str) -> tuple[Option, str] | None:
        """Find the one key that has an entry as a choice: `veteran`, or `light armor`."""
        choice, _, key = entry.rpartition(" ")
        if (option := self.named(key)) and _is_example(choice, option):
            return option, choice
        fitting = [o for o in self if isinstance(o.kind, OneOf | Words) and _is_example(entry, o)]
        return (fitting[0], entry) if len(fitting) == 1 and "." not in fitting[0].key else None

    def _unknown(self, key: str, value: str = "", after_text: bool = False) -> Refusal:
        """Make the refusal for an unknown key, with the likeliest cure."""
        if place := self._elsewhere.get(re.split(r"\W", key.lower())[0]):
            return Refusal(place)
        if value and BONUS in self.by_key and _SIGNED.fullmatch(key):  # +1 forward
            key, value = value, ""
        if value and self._chosen_by(key):
            return Refusal(f"Put a comma between entries, as in {key[:60]}, {value[:60]}.")
        shown = [option.key + "NAME" * option.key.endswith(".") for option in self]
        families = [o.key for o in self if o.key.endswith(".")]
        if families and (member := _MEMBER.match(key)):
            ways = names.either((family + member[1].strip() for family in families), 10)
            return Refusal(
                f"There is no {self.what} called “{member[0].strip()}” here. Use {ways}. "
                f'/rules topic:"stats keys" says what each takes.'
            )
        near = names.suggest(key, shown, most=4)
        hint = f"Did you mean {names.either(near)}?" if near else f"Use {names.either(shown, 40)}."
        family = next((o for o in self if o.key.endswith(".") and _takes(o, value)), None)
        if after_text:
            hint = f"{_QUOTE_IT} {hint}"
        elif family and not key[:1].isdigit():
            hint = f"For a {family.key[:-1]}, write {family.key}{key[:60]}={value[:60]}. {hint}"
        elif _DICE.search(value) and (attack := self.named("attack.") or self.named("action.")):
            hint = f"For an attack, write {attack.key}{key[:60]}={value.strip('()')[:60]}. {hint}"
        elif any(isinstance(option.kind, Text) for option in self) and not near:
            hint = f"{_QUOTE_IT} {hint}"
            if value and key[:1].isalpha() and self.named("field."):
                hint = f"To keep it as text, write field.{key[:60]}={value[:60]}. {hint}"
        return Refusal(f"There is no {self.what} called “{key[:60]}” here. {hint}")

    def complete(self, typed: str) -> list[str]:
        """Ways to finish the last entry of a half-typed list."""
        head, comma, last = typed.rpartition(",")
        head += ", " if comma else ""
        entries = []
        for option in self:
            if option.key in (BONUS, BONUS_DICE):
                entries += [sign + option.key[1:].replace("N", "1") for sign in "+-"]
            elif isinstance(option.kind, Flag) or option.key.endswith("."):
                entries.append(option.key)
            elif option is self.named(last.partition("=")[0]):
                entries += [f"{option.key}={example}" for example in option.kind.examples]
            else:
                entries.append(f"{option.key}={next(iter(option.kind.examples), '')}")
        return [head + entry for entry in names.suggest(last, entries)]


def _takes(option: Option, value: str) -> bool:
    """Whether it is just the sort of value for this key, which any text would not show."""
    try:
        option.read(value)
    except Refusal:
        return False
    return not isinstance(option.kind, Text)


def _is_example(entry: str, option: Option) -> bool:
    return names.fold(entry) in map(names.fold, option.kind.examples)


def _continued(listed: Any, option: Option, entry: str) -> Any:
    """A list with one more entry, as in `resist=fire, acid`."""
    if isinstance(listed, Step):
        return Step(listed.sign, f"{listed.text} / {entry}")
    return listed + option.read(entry)


def _set_once(values: dict[str, Any], key: str, value: Any) -> None:
    if key in values and isinstance(value, Step):
        raise Refusal(f"{key} is given twice. Keep one.")
    if values.setdefault(key, value) != value:
        raise Refusal(f"{key} is given twice, with different values. Keep one.")
