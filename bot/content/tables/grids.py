"""Tables in rows and columns, from a spreadsheet or from Markdown."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

from bot.content import tabular
from bot.content.tables.drafts import Draft, Found
from bot.engine import names, table_rows
from bot.engine.map.grid import column_name
from bot.engine.model import Refusal
from bot.engine.table_rows import Row, Span

Rows = Sequence[tabular.Row]

_ROLL = {"roll", "rolls", "die", "dice", "range", "#", "no.", "number", "min", "from", "low"}
_HIGH = {"max", "to", "high"}
_WEIGHT = {"weight", "chance", "odds"}
_RESULT = {"result", "results", "text", "entry", "outcome", "name", "item", "description"}
# What Excel makes of 1-3.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d(?: 00:00:00)?|\d\d?[-. ]+{_MONTH}|{_MONTH}[- ]\d\d?|\d\d?/\d\d?/\d{{2,4}}",
    re.IGNORECASE,
)
_MOST_TITLES = 10


def _numeric(cell: str) -> bool:
    return bool(table_rows.span_of(cell) or _DATE.fullmatch(cell))


def _mostly_numeric(rows: Rows, column: int) -> bool:
    cells = [row.cells[column] for row in rows if row.cells[column]]
    return 2 * sum(map(_numeric, cells)) > len(cells)


def _names_a_roll(header: str) -> bool:
    """Whether it is such as `d6`, `Roll` or `2d6 result`."""
    dice = table_rows.dice_in(header)
    words = [w for w in re.findall(r"[^\s()]+", header.lower()) if not table_rows.is_dice(w)]
    return bool(dice or words) and set(words) <= (_ROLL | {"result", "+"} if dice else _ROLL)


def ranged(header: Sequence[str], rows: Rows) -> bool:
    """Whether its first column says which row is rolled."""
    return len(header) > 1 and (_names_a_roll(header[0]) or _mostly_numeric(rows, 0))


def of_sheet(grid: tabular.Grid, stem: str, found: Found) -> None:
    """Add a sheet's tables. It may have a title above its header, or neither."""
    rows, path = grid.rows, (grid.name,) * bool(grid.name)
    width, filled = len(grid.letters), [sum(map(bool, row.cells)) for row in grid.rows]
    blank = ("",) * width
    start = next((n for n, count in enumerate(filled[:_MOST_TITLES]) if count > 1), 0)
    numbered = width > 1 and _mostly_numeric(rows[start:], 0)
    if not numbered and 2 * sum(count > 1 for count in filled) <= len(filled) and filled[0] == 1:
        _one_column(rows, path, stem, found)
        return
    start = next((n for n, row in enumerate(rows[:start]) if _numeric(row.cells[0])), start)
    titles = [cell for row in rows[:start] for cell in row.cells if cell]
    header, body = rows[start].cells, rows[start + 1 :]
    if numbered and _numeric(header[0]):
        header, body = blank, rows[start:]
        if titles and _names_a_roll(titles[-1]):
            header = (titles.pop(), *blank[1:])
    if titles:
        found.remarks.append(f"Left out, as a title: {titles[0][:80]}")
    if not numbered and any(_mostly_numeric(body, n) for n in range(width)):
        if not (_weights(header) or any(map(_names_a_roll, header))):
            raise Refusal(
                "That has columns of numbers, and its first is no roll. For a spreadsheet of "
                "monsters, use /npc import. For a random table, head the ranges with their die."
            )
    elif not numbered:
        found.remarks.append(f"Row {rows[start].number} names the tables, one to a column.")
    found.drafts += drafts(path, header, body, "Row", columns=True)


def _one_column(rows: Rows, path: tuple[str, ...], stem: str, found: Found) -> None:
    """Add a sheet that is one list, whose rows may have been cut at their commas.

    The first is a header only if it says so.
    """
    lines = [(f"Row {row.number}", ", ".join(filter(None, row.cells))) for row in rows]
    first, dice = lines[0][1], ""
    known = {*_RESULT, *map(names.fold, (stem, *path))}
    numbered = all(row.span for row in table_rows.rows_of(lines[1:]))
    if len(lines) > 1 and (
        names.fold(first) in known or (numbered and not table_rows.listed(first))
    ):
        dice, lines = table_rows.dice_in(first), lines[1:]
        found.remarks.append(f"Left out, as a header: {first[:80]}")
    found.drafts.append(Draft(path, table_rows.rows_of(lines), dice))


def _weights(header: Sequence[str]) -> list[int]:
    return [n for n, cell in enumerate(header) if len(header) == 2 and names.fold(cell) in _WEIGHT]


def drafts(
    path: tuple[str, ...], header: Sequence[str], rows: Rows, unit: str, columns: bool
) -> list[Draft]:
    """Find the tables under one header.

    Results that share a roll are read across. With `columns`, each is also a table.
    """
    if weights := _weights(header):
        return [Draft(path, _weighted(rows, weights[0], unit))]
    rolls = [n for n, cell in enumerate(header) if _is_roll(cell, rows, n)]
    if not rolls:
        alone = len(header) == 1
        return [
            Draft(path if alone else (*path, name or column_name(n)), table_rows.rows_of(lines))
            for n, name in enumerate(header)
            if (lines := [(f"{unit} {row.number}", row.cells[n]) for row in rows if row.cells[n]])
        ]
    found: list[Draft] = []
    for roll, end in pairwise([*rolls, len(header)]):
        high = end > roll + 2 and names.fold(header[roll + 1]) in _HIGH
        results = [*range(roll * (roll == rolls[0])), *range(roll + 1 + high, end)]
        titles = [header[n] for n in results]
        own = (*path, titles[0]) if len(rolls) > 1 and any(titles[:1]) else path
        cells = [
            (f"{unit} {row.number}", _span(row, roll, high, unit), [row.cells[n] for n in results])
            for row in rows
            if row.cells[roll] or any(row.cells[n] for n in results)
        ]
        dice = table_rows.dice_in(header[roll])
        across = [Row(place, span, _across(titles, texts)) for place, span, texts in cells]
        earlier = next((d for d in found if (d.path, d.dice) == (own, dice)), None)
        if earlier and across and across[0].span not in [row.span for row in earlier.rows]:
            earlier.rows += across  # one table, printed in halves side by side
            continue
        found.append(Draft(own, across, dice))
        for n, title in enumerate(titles if columns and len(titles) > 1 and all(titles) else ()):
            if column := [Row(place, span, texts[n]) for place, span, texts in cells if texts[n]]:
                whole = len(column) == len(cells)
                ends_early = column == [Row(p, s, t[n]) for p, s, t in cells[: len(column)]]
                if whole or (ends_early and column[0].span and column[0].span.low == 1):
                    found.append(Draft((*path, title), column, dice * whole, column=True))
    if len(rolls) > 1 and len(found) == 1:
        found[0].path = path
    return found


def _is_roll(header: str, rows: Rows, column: int) -> bool:
    if not rows or (column == len(rows[0].cells) - 1 and (not column or not header)):
        return False
    if not column or _names_a_roll(header):
        return _mostly_numeric(rows, column)
    starts = table_rows.span_of(rows[0].cells[column])
    return (
        not header and bool(starts and starts.low == 1) and not _numeric(rows[0].cells[column + 1])
    )


def _span(row: tabular.Row, column: int, high: bool, unit: str) -> Span | None:
    cell = "-".join(filter(None, row.cells[column : column + 1 + high]))
    if _DATE.fullmatch(cell):
        raise Refusal(
            f"{unit} {row.number} has {cell}, a date that the spreadsheet made of a range. "
            "Format that column as text, and type the ranges again."
        )
    if not (span := table_rows.span_of(cell)):
        raise Refusal(f"{unit} {row.number} has “{cell[:60]}” where a range such as 3-5 belongs.")
    return span


def _across(titles: Sequence[str], texts: Sequence[str]) -> str:
    if sum(map(bool, titles)) < 2:
        return ", ".join(filter(None, texts))
    pairs = zip(titles, texts, strict=True)
    return " · ".join(f"{title}: {text}".lstrip(": ") for title, text in pairs if text)


def _weighted(rows: Rows, column: int, unit: str) -> list[Row]:
    weights = [row.cells[column].rstrip("% ") for row in rows]
    for row, weight in zip(rows, weights, strict=True):
        if not re.fullmatch("[1-9][0-9]{0,4}", weight):
            raise Refusal(f"{unit} {row.number} needs a weight that is a whole number from 1.")
    ends = pairwise(accumulate(map(int, weights), initial=0))
    return [
        Row(f"{unit} {row.number}", Span(low + 1, high), row.cells[1 - column])
        for row, (low, high) in zip(rows, ends, strict=True)
    ]
