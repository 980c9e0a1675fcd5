"""Reads CSV, TSV, XLSX and ODS files as rows of text. Call it in the worker."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

from bot.content import outline
from bot.engine.map.grid import column_name
from bot.engine.model import Refusal

MAX_UNPACKED = 64_000_000
MAX_CELLS = outline.MAX_VALUES

_TEXTS = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")

# What a spreadsheet would run. In a CSV file, an apostrophe in front keeps it text.
FORMULA = re.compile(r"'*[-=+@＝＋－＠]")

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\r?\n', re.IGNORECASE)
_ERROR = re.compile(rb'<c r="(\w+)"[^<>]* t="e"')
_SAMPLE = 200  # rows from which the delimiter is told
_SAVE_AS = "XLSX, or as what Excel calls “CSV UTF-8”"
_DAMAGED = "That workbook is damaged, or is not one. Open it, and save it again as XLSX or CSV."


class Row(NamedTuple):
    """One row's cells. `number` is the one that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Grid:
    """One sheet, less its empty rows and columns. Every row has a cell for each of `letters`.

    `name` is its tab's, and is empty for a text file. A title or a header is a row like any other.
    """

    name: str
    letters: tuple[str, ...]
    rows: tuple[Row, ...]


def takes(data: bytes, filename: str) -> bool:
    """Whether a file is a spreadsheet, by its name or its first bytes."""
    return filename.lower().endswith(_TEXTS + _WORKBOOKS) or is_workbook(data)


def is_workbook(data: bytes) -> bool:
    if data.startswith(_OLD_EXCEL):
        return "Workbook".encode("utf-16-le") in data
    return data.startswith(_ZIP) and (b"xl/workbook" in data or b".spreadsheet" in data[:200])


def read(data: bytes) -> list[Grid]:
    """Each sheet that holds anything. Cells are trimmed; 12.0 is `12`, and a date `2026-03-05`."""
    outline.require_size(len(data))
    if data.startswith((_ZIP, _OLD_EXCEL)):
        grids = list(_workbook(data))
    else:
        grids = [_grid("", _records(outline.text_of(data, _SAVE_AS)))]
    if not (grids := [grid for grid in grids if grid.rows]):
        raise Refusal("That spreadsheet is empty. Fill in a row, save it, and try again.")
    return grids


def errors(data: bytes) -> list[str]:
    """The cells of an XLSX file that hold such as `#DIV/0!`, which `read` gives as empty."""
    if not data.startswith(_ZIP):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        tabs = (archive.read(n) for n in archive.namelist() if n.startswith("xl/worksheets/"))
        return [c.decode() for xml in tabs if b't="e"' in xml for c in _ERROR.findall(xml)]


def _require_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise Refusal(f"A spreadsheet can hold at most {MAX_CELLS:,} cells. Split it up.")


def _grid(name: str, records: Iterable[Sequence[str]]) -> Grid:
    found: list[tuple[int, dict[int, str]]] = []
    columns: set[int] = set()
    for number, record in enumerate(records, 1):
        if filled := {n: text for n, cell in enumerate(record) if cell and (text := cell.strip())}:
            found.append((number, filled))
            columns.update(filled)
            _require_cells(len(found) * len(columns))
    used = sorted(columns)
    rows = (Row(number, tuple([filled.get(n, "") for n in used])) for number, filled in found)
    return Grid(name, tuple(map(column_name, used)), tuple(rows))


def _records(text: str) -> Iterator[list[str]]:
    if "\0" in text:
        raise Refusal(f"That file is not UTF-8 text. Save it as {_SAVE_AS}, and try again.")
    csv.field_size_limit(outline.MAX_BYTES)
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    count = 0
    try:
        for record in _split(text, delimiter, strict=True):
            count += 1
            yield [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in record]
    except csv.Error:
        raise Refusal(
            f"Row {count + 1} has a quotation mark that is not closed, or text after a closing "
            'one. Write a cell with quotes in it as "the ""Big"" one", or save the file as XLSX.'
        ) from None


def _split(text: str, delimiter: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _delimiter(text: str) -> str:
    """The one that parts the most rows into the same number of cells, and then into the most.

    `csv.Sniffer` is misled by a title above the header, and by cells of several lines.
    """

    def evenness(delimiter: str) -> tuple[float, int]:
        filled = filter(any, _split(text, delimiter, strict=False))
        widths = Counter(map(len, islice(filled, _SAMPLE)))
        shares = ((rows / widths.total(), width) for width, rows in widths.items() if width > 1)
        return max(shares, default=(0, 0))

    best = max(_DELIMITERS, key=evenness)
    return best if evenness(best)[0] > (0 if best == "\t" else 1 / 3) else ","


def _workbook(data: bytes) -> Iterator[Grid]:
    try:
        if data.startswith(_ZIP):
            _require_small(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            cells = 0
            for tab in book.sheets_metadata:
                if tab.typ == SheetTypeEnum.WorkSheet:
                    values = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
                    grid = _grid(tab.name, (list(map(_text, row)) for row in values))
                    _require_cells(cells := cells + len(grid.rows) * len(grid.letters))
                    yield grid
    except PasswordError:
        raise Refusal("That workbook has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, EOFError):
        raise Refusal(_DAMAGED) from None


def _require_small(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            raise Refusal(
                f"That workbook unpacks to over {MAX_UNPACKED // 10**6} MB. "
                "Copy the rows that you need to a new one, or save them as CSV."
            )


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("\r\n", "\n")
