"""Naming several of one kind at once: `all Raider`, or `Raider 2-4`."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet

_ALL = re.compile(r"(?:all|every|both)(?: of)?(?: the)? (.+)")
_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_MARK = r"\d{1,6}|[a-z]{1,2}"  # a seen NPC's number, or a hidden one's letter
_RANGE = re.compile(rf"(.+?) ({_MARK})(?: to | ?\.\. ?| )(?:\1 )?({_MARK})")  # a dash folds to " "
_NUMBERED = re.compile(r"(.+) (\d{1,6})")


def _parts(sheet: Sheet) -> tuple[str, str]:
    """Its kind, and its number or letter. One with neither is the first."""
    if sheet.stem and sheet.name.startswith(sheet.stem):
        return sheet.stem, names.fold(sheet.name.removeprefix(sheet.stem)) or "1"
    found = _NUMBERED.fullmatch(sheet.name)
    return (found[1], found[2]) if found else (sheet.name, "1")


def kinds(sheets: Iterable[Sheet]) -> dict[str, list[Sheet]]:
    found: dict[str, list[Sheet]] = {}
    for sheet in sheets:
        found.setdefault(_parts(sheet)[0], []).append(sheet)
    return found


def spanned(sheets: Iterable[Sheet]) -> str:
    """Name them all, and those of one kind by their numbers: `Raider 1–4, 7 and Rook`."""
    told = []
    for kind, kin in kinds(sheets).items():
        marks = [sheet.name.removeprefix(kind).strip() for sheet in kin]
        numbers = sorted(int(mark) for mark in marks if mark.isdecimal())
        spans = []
        for _, run in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
            some = [str(number) for _, number in run]
            spans += some if len(some) < 3 else [f"{some[0]}–{some[-1]}"]
        spans += [mark for mark in marks if mark and not mark.isdecimal()]
        told += [kind] * ("" in marks) + [f"{kind} {', '.join(spans)}"] * bool(spans)
    return names.listed(told, most=len(told))


def joined(typed: str, known: Iterable[str]) -> list[str]:
    """The names on either side of each `and`. None if it has none, or one is in a known name."""
    wanted = names.fold(typed)
    if not _AND.search(typed) or any(_AND.search(n) and names.fold(n) in wanted for n in known):
        return []
    return [part for part in _AND.split(typed) if part]


def continued(typed: str, before: str) -> str:
    """The `3` of `Raider 1, 3` as `Raider 3`. Anything else is as it was typed."""
    found = _NUMBERED.fullmatch(before)
    return f"{found[1]} {typed}" if found and typed.isdecimal() else typed


def after_all(typed: str) -> str | None:
    """What follows `all`, if the words start that way."""
    found = _ALL.fullmatch(names.fold(typed))
    return found[1] if found else None


def find_kind(typed: str, known: dict[str, list[Sheet]], what: str) -> list[Sheet]:
    """Those under a name, which may be in the plural."""
    return names.lookup(typed, known) or in_plural(typed, known) or names.find(typed, known, what)


def in_plural(typed: str, known: dict[str, list[Sheet]]) -> list[Sheet] | None:
    """Those of the kind that such as `raiders` names."""
    plurals = {f"{name}{end}": sheets for name, sheets in known.items() for end in ("s", "es")}
    return names.lookup(typed, plurals)


def ranged(typed: str, sheets: Iterable[Sheet]) -> list[Sheet] | None:
    """Those from one number to another, who must both be here. None if the words are no range."""
    found = _RANGE.fullmatch(names.fold(typed))
    if not found or found[2].isdigit() != found[3].isdigit():
        return None
    try:
        kin = find_kind(found[1], kinds(sheets), "NPC")
    except names.Unknown:
        return None
    marked = {_parts(sheet)[1]: sheet for sheet in kin}
    if missing := [end for end in (found[2], found[3]) if end not in marked]:
        raise Refusal(
            f"There is no {_parts(kin[0])[0]} {missing[0].upper()} here. "
            f"Choose from {names.listed(sheet.name for sheet in kin)}."
        )
    low, high = sorted(map(_place, (found[2], found[3])))
    return [marked[mark] for mark in sorted(marked, key=_place) if low <= _place(mark) <= high]


def _place(mark: str) -> tuple[bool, int, str]:
    return mark.isdigit(), len(mark), mark


def offer(typed: str, sheets: Iterable[Sheet]) -> str:
    """A sentence on how to name several of the kind that these words seem to mean, or nothing."""
    wanted = names.fold(typed)
    for kind, kin in kinds(sheets).items():
        plain = names.fold(kind)
        if len(kin) > 1 and wanted and (plain.startswith(wanted) or wanted.startswith(plain)):
            ways = [f"“all {kind}”", *_some_range(kind, kin)]
            return f" For several, type {names.either(ways)}."
    return ""


def _some_range(kind: str, kin: Sequence[Sheet]) -> list[str]:
    numbers = sorted(int(mark) for sheet in kin if (mark := _parts(sheet)[1]).isdecimal())
    return [f"“{kind} {numbers[0]}-{numbers[1]}”"] if len(numbers) > 1 else []
