"""Reading a typed list of items, such as `Machete, 2 Bandages, "Rope, knotted"`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.engine import counting, names
from bot.engine.model import MAX_LIST, MAX_NUMBER, Refusal

# A comma in quotes, in brackets or in 1,000 is part of a name.
_ENTRY = re.compile(r'(?:["“„][^"“”„]*["”“]|\([^()]*\)|(?<=\d),(?=\d{3}\b)|[^,;\n，、])+')
_QUOTED = re.compile(r'["“„]([^"“”„]*)["”“]')
_SPELLED_OUT = "|".join(word for word, count in counting.COUNTS.items() if count)
_COUNTED = (
    re.compile(r"(?P<count>\d{1,9}) ?(?P<times>[x×] |×)? ?(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.*?\S)(?: ?(?P<times> x|×) ?| )(?P<count>\d{1,9})", re.IGNORECASE),
    re.compile(rf"(?P<count>{_SPELLED_OUT})(?P<times>) (?P<name>\D.*)", re.IGNORECASE),
)


@dataclass(frozen=True, slots=True)
class Wanted:
    """One item that was asked for. A `quoted` name is meant just as it is typed."""

    name: str
    count: int | None = None
    quoted: bool = field(default=False, compare=False)


def entries(typed: str) -> list[str]:
    return [entry for found in _ENTRY.findall(typed) if (entry := " ".join(found.split()))]


def read(typed: str, known: Mapping[str, object], count: int | None = None) -> list[Wanted]:
    """Each item with its own count, or else `count`. A `known` name is never taken apart."""
    if names.lookup(typed, known) is not None:
        return [Wanted(typed, count)]
    listed = entries(typed)
    if len(listed) > MAX_LIST:
        raise Refusal(f"Name at most {MAX_LIST} items at once.")
    wanted = [_one(entry, known) for entry in listed or [""]]
    if count is not None and (counted := next((w for w in wanted if w.count), None)):
        raise Refusal(f"{counted.name} has a count in its name too. Give it in one place.")
    return [replace(each, count=each.count or count) for each in wanted]


def _one(entry: str, known: Mapping[str, object]) -> Wanted:
    """Read one entry.

    A bare number counts only a known name or a plural, so `10 foot pole` is one thing.
    """
    if names.lookup(entry, known) is not None:
        return Wanted(entry)
    for found in filter(None, (pattern.fullmatch(entry) for pattern in _COUNTED)):
        name, count = _unquoted(found["name"]), counting.number(found["count"].lower()) or 0
        listed = counting.spelled(name, known)
        leading = entry.startswith(found["count"] + " ")
        if listed or found["times"] or (leading and _countable(name, count)):
            if not 1 <= count <= MAX_NUMBER:
                raise Refusal(f"A count is from 1 to {MAX_NUMBER:,}, not {found['count']}.")
            return Wanted(listed or name, count, name != found["name"])
    article, _, name = entry.partition(" ")
    if article.lower() in counting.ARTICLES and names.lookup(name, known) is not None:
        return Wanted(name)
    if article.lower() in counting.ARTICLES[:2] and re.search(r"\(.*\d.*\)$", name):
        return Wanted(name)  # a sword (d8)
    return Wanted(_unquoted(entry), quoted=_unquoted(entry) != entry)


def _countable(name: str, count: int) -> bool:
    measured = names.fold(name).partition(" ")[0].rstrip(".") in counting.MEASURES
    return counting.is_plural(name) or (count == 1 and not measured)


def _unquoted(entry: str) -> str:
    found = _QUOTED.fullmatch(entry)
    return found[1] if found else entry
