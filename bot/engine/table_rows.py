"""The rows of a random table: their ranges, the dice that pick one, and what their text holds."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from bot import dice as notation
from bot.dice import DiceError
from bot.engine import names
from bot.engine.book import MAX_ROWS, RandomTable
from bot.engine.model import Refusal

_MAX_ROW = 3_900  # characters

_MOST_TOTALS = 100_000
_MOST_MISTAKES = 100
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)

_SPAN = (
    r"(?P<under>≤ ?|<= ?)?(?P<low>\d{1,6})(?:(?: ?[-‐‑‒–—−~] ?| to |, ?)(?P<high>\d{1,6})"
    r"|(?P<over>\+| or (?:more|higher))|(?P<less>[-–−](?! )| or (?:less|lower)))?"
)
_RANGE = re.compile(rf"\(?{_SPAN}[.):]?", re.ASCII | re.IGNORECASE)
_NUMBERED = re.compile(
    rf"\(?{_SPAN.replace('|, ?', '')}(?:(?P<mark>\.(?!\d)|[):]| [-–—|:] ) ?| |$)(?P<text>.*)",
    re.ASCII | re.IGNORECASE,
)
_BULLET = re.compile(r"[-*+–—] |[•·●○◦▪■‣] ?")
_COMMA = re.compile(r"[,，](?!\d{3}\b)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_TERM = r"\d{0,3}d(?:\d{1,6}|%)"
_DIE = re.compile(
    rf"(?<![\w.]){_TERM}(?: ?\+ ?{_TERM})*(?: ?[-+] ?\d{{1,3}}(?![\dd]))?(?!\w)",
    re.ASCII | re.IGNORECASE,
)
_DIGIT_DICE = re.compile(r"d([468]{2,3})")

_ROLLED = r"\d{0,7}d(?:\d{1,7}|%)(?:k[hl]\d{1,3})?"
# What a row's text can hold. A backslash keeps dice as they are written.
INSIDE = re.compile(
    r"\[\[(?P<table>[^\[\]]{1,200})\]\]"
    rf"|(?P<kept>\\)?(?<![\w/])(?P<dice>{_ROLLED}(?: ?[-+−] ?(?:{_ROLLED}|\d{{1,7}}(?![\d%])))*)"
    r"(?: ?[x×*] ?(?P<times>\d{1,3}(?:,\d{3}){1,2}|\d{1,7}))?(?!\d)",
    re.ASCII | re.IGNORECASE,
)


class Span(NamedTuple):
    """The totals that pick a row. An end that is open, as in `10+`, goes as far as the dice."""

    low: int
    high: int
    open: str = ""  # low, high or nothing


class Row(NamedTuple):
    """One row of a table. `place` is where a person finds it, such as `Row 3`."""

    place: str
    span: Span | None
    text: str


class BadRows(Refusal):
    """A table with mistakes in it. `mistakes` has one line for each."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "\n".join(self.mistakes)


def _span(found: re.Match[str]) -> Span:
    low = int(found["low"])
    high = int(found["high"] or low)
    if found["high"] and not high and low:  # 98-00, or 9-0
        high = 10 ** len(found["high"])
    return Span(
        low, high, "high" if found["over"] else "low" * bool(found["under"] or found["less"])
    )


def span_of(cell: str) -> Span | None:
    """The range that a cell holds, if it holds nothing else."""
    found = _RANGE.fullmatch(cell)
    return found and _span(found)


def dice_in(heading: str) -> str:
    """The dice that a heading such as `Roll (2d6)` names, if any."""
    found = _DIE.search(heading)
    return found[0].lower().replace(" ", "").replace("%", "100") if found else ""


def is_dice(text: str) -> bool:
    return bool(_DIE.fullmatch(text))


def listed(line: str) -> bool:
    """Whether a line starts as one of a list does."""
    return bool(_BULLET.match(line) or _NUMBERED.match(line))


def rows_of(lines: Sequence[tuple[str, str]]) -> list[Row]:
    """Read lines, each with its place.

    Bare numbers are ranges only if every line has one, so `10 gold; a sword` is two results.
    """
    texts = [" ".join(text.split()) for _, text in lines]
    bullets = [_BULLET.match(text) for text in texts]
    texts = [text[b.end() :] if b else text for text, b in zip(texts, bullets, strict=True)]
    found = [_NUMBERED.match(text) for text in texts]
    plainly = any(f and (f["mark"] or f["high"]) for f in found)
    if not (plainly or (all(found) and all(f and f["text"] for f in found) and not any(bullets))):
        found = [None] * len(found)
    rows = [
        Row(place, f and _span(f), f["text"] if f else text)
        for (place, _), text, f in zip(lines, texts, found, strict=True)
    ]
    if all(f and f["mark"] and _span(f) == Span(1, 1) for f in found):  # Markdown counts for itself
        return [row._replace(span=None) for row in rows]
    return rows


def typed(entries: Sequence[str], dice: str = "") -> RandomTable:
    """A table of rows as they are typed. A first one that is only dice picks among the rest."""
    lines = [(f"Row {n}", text) for n, text in enumerate(filter(str.strip, entries), 1)]
    headed = not dice and len(lines) > 1 and is_dice(lines[0][1].strip())
    if headed and all(row.span for row in rows_of(lines[1:])):
        return typed([text for _, text in lines[1:]], lines[0][1].strip())
    return built(rows_of(lines), dice)


def in_one_line(text: str) -> RandomTable:
    """A table of rows with `;` between. Commas part them only where each has its range."""
    entries = re.split("[;；\n]", text)
    if len(entries) > 1 or not _COMMA.search(text):
        return typed(entries)
    pieces = re.split(r", *(?=\d+(?:[-–]\d+)?[.):]? )", text)
    if len(pieces) > 1 and all(row.span for row in rows_of([("", piece) for piece in pieces])):
        with suppress(BadRows):
            return typed(pieces)
    parted = "; ".join(piece.strip() for piece in _COMMA.split(text[:100]))
    raise Refusal(f"Put ; between rows, as in “{parted}”. If it is all one row, end it with ;")


def built(rows: Sequence[Row], dice: str = "") -> RandomTable:
    """Check rows against their dice, or else the dice that they imply. Raises `BadRows`."""
    if not 0 < len(rows) <= MAX_ROWS:
        raise BadRows([f"A table has from 1 to {MAX_ROWS:,} rows, and that has {len(rows):,}."])
    if dice and not is_dice(dice):
        raise BadRows([f"A table's dice are such as d20, 2d6 or d66, not “{dice[:60]}”."])
    dice, rows = dice_in(dice), [row._replace(text=_tidy(row.text)) for row in rows]
    mistakes = [f"{row.place}: {fault}" for row in rows for fault in _faults(row)]
    if not mistakes:
        spans = _spans(rows, dice)
        dice = _settled(dice, spans) or _implied(rows, spans)
        possible = totals(dice)
        order = sorted(zip((_closed(s, possible) for s in spans), rows, strict=True), key=_start)
        mistakes = list(_misfits(order, possible, dice))
    if mistakes:
        raise BadRows(mistakes[:_MOST_MISTAKES])
    return RandomTable(dice=dice, rows=tuple(f"{_written(s)}. {row.text}" for s, row in order))


def _tidy(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


def _start(pair: tuple[Span, Row]) -> int:
    return pair[0].low


def _written(span: Span) -> str:
    return f"{span.low}-{span.high}" if span.high != span.low else str(span.low)


def _faults(row: Row) -> Iterator[str]:
    if not names.visible(row.text[:200]):
        yield "it has no result. Write one, such as Nothing."
    elif len(row.text) > _MAX_ROW:
        yield f"it is over {_MAX_ROW:,} characters long. Shorten it."
    elif row.span and row.span.high < row.span.low:
        yield f"{_written(row.span)} runs backwards. Put the lower number first."
    else:
        for found in INSIDE.finditer(row.text):
            try:
                if found["dice"] and not found["kept"]:
                    notation.require_rollable(notation.parse(notation_of(found)))
            except DiceError as error:
                yield f"{found[0]} cannot be rolled. {error.reason} \\{found[0]} keeps it as text."


def notation_of(found: re.Match[str]) -> str:
    """The dice that `INSIDE` found. `1d6+1 x 10` multiplies the sum."""
    dice = found["dice"].lower().replace(" ", "").replace("%", "100").replace("−", "-")
    if not found["times"]:
        return dice
    return (
        (f"({dice})" if re.search("[-+]", dice) else dice) + "*" + found["times"].replace(",", "")
    )


def _spans(rows: Sequence[Row], dice: str) -> list[Span]:
    """Give each row its totals. A row with no range takes the next, and a last `00` is 100."""
    if dice and not any(row.span for row in rows) and len(possible := totals(dice)) == len(rows):
        return [Span(total, total) for total in possible]
    spans: list[Span] = []
    for row in rows:
        following = spans[-1].high + 1 if spans else 1
        spans.append(row.span or Span(following, following))
    if spans[-1] == Span(0, 0) and spans[0].low == 1 and (top := max(spans).high) in (9, 99, 999):
        spans[-1] = Span(top + 1, top + 1)
    return spans


def _settled(dice: str, spans: Sequence[Span]) -> str:
    """Stated dice as they are stored: `d66` is tens and units, and `1d66` has 66 sides."""
    low, high = min(spans).low, max(span.high for span in spans)
    if _DIGIT_DICE.fullmatch(plain := dice.removeprefix("1")) and low > 10:
        return plain
    if low == 0 and plain == f"d{high + 1}":
        return f"1{plain}-1"
    return "1" + dice if dice.startswith("d") else dice


def _implied(rows: Sequence[Row], spans: Sequence[Span]) -> str:
    """Work out the dice that a table's ranges call for."""
    low, high = min(spans).low, max(span.high for span in spans)
    if opened := next((row for row in rows if row.span and row.span.open), None):
        raise BadRows([f"{opened.place}: an open range needs the dice. Name them first, as 2d6."])
    if low < 2:
        return f"1d{high}" if low else f"1d{high + 1}-1"
    if low in (11, 111) and _DIGIT_DICE.fullmatch(f"d{high}") and len(str(low)) == len(str(high)):
        return f"d{high}"
    if low <= 4 and high / low in _USUAL_SIDES:
        return f"{low}d{high // low}"
    first = rows[spans.index(min(spans))]
    raise BadRows(
        [
            f"{first.place}: there is a gap before it. No row has {_written(Span(1, low - 1))}. "
            "If those numbers are amounts, put each row's own number before it: 1. 2 wolves"
        ]
    )


def totals(dice: str) -> Sequence[int]:
    """Every total that a table's dice can give, in order."""
    if found := _DIGIT_DICE.fullmatch(dice):
        faces = product(*("12345678"[: int(sides)] for sides in found[1]))
        return [int("".join(digits)) for digits in faces]
    low = high = 0
    for term in re.findall(r"[-+]?[^-+]+", dice):
        count, die, sides = term.lstrip("+").partition("d")
        low, high = low + int(count or 1), high + int(count or 1) * (int(sides) if die else 1)
    try:
        notation.require_rollable(notation.parse(dice))
    except DiceError as error:
        raise BadRows([f"{dice} cannot be rolled. {error.reason}"]) from None
    if not 0 <= low <= high <= _MOST_TOTALS:
        raise BadRows([f"A table's dice give totals from 0 to {_MOST_TOTALS:,}. {dice} does not."])
    return range(low, high + 1)


def thrown(dice: str) -> str:
    """A table's dice in the notation of /roll."""
    if not (found := _DIGIT_DICE.fullmatch(dice)):
        return dice
    places = ("*100", "*10", "")[-len(found[1]) :]
    return "+".join(f"1d{sides}{place}" for sides, place in zip(found[1], places, strict=True))


def _closed(span: Span, possible: Sequence[int]) -> Span:
    low = min(span.low, possible[0]) if span.open == "low" else span.low
    return Span(low, max(span.high, possible[-1]) if span.open == "high" else span.high)


def _misfits(
    order: Sequence[tuple[Span, Row]], possible: Sequence[int], dice: str
) -> Iterator[str]:
    """Each gap and overlap, and each row that the dice cannot give."""
    at, last = 0, order[0]  # the first total that no row has yet, and the row that reaches furthest
    for index, (span, row) in enumerate(order):
        if span.low not in possible or span.high not in possible:
            yield f"{row.place}: {dice} cannot give {_written(span)}."
        elif index and span.low <= last[0].high:
            other = f"{_written(last[0])} ({last[1].place.lower()})"
            yield f"{row.place}: {_written(span)} overlaps {other}."
        elif (start := possible.index(span.low)) > at:
            gap = _written(Span(possible[at], possible[start - 1]))
            yield f"{row.place}: there is a gap before it. No row has {gap}."
        while at < len(possible) and possible[at] <= span.high:
            at += 1
        last = (span, row) if span.high > last[0].high else last
    if at < len(possible):
        gap = _written(Span(possible[at], possible[-1]))
        yield f"{last[1].place}: there is a gap after it. {dice} can give {gap}, which no row has."


def parted(stored: str) -> tuple[int, str]:
    """A stored row's lowest total, and its text."""
    span, _, text = stored.partition(". ")
    return int(span.partition("-")[0]), text


def references(text: str) -> Iterator[str]:
    """The tables that a row names."""
    return (found["table"].strip() for found in INSIDE.finditer(text) if found["table"])
