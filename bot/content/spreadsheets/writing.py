"""Writes sheets and gear as CSV or XLSX files that read back as the same.

Whatever a key can say is in that key's column. The rest of a row is JSON, under `more`.
"""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, Literal

from bot.content import homebrew, outline, tabular
from bot.content.games import Game
from bot.content.spreadsheets import cells
from bot.content.spreadsheets.columns import DOES, ITEMS, MORE, NAME, Column, Holds
from bot.content.spreadsheets.rows import Rows
from bot.dice import DiceError
from bot.engine import differences, edits
from bot.engine.model import Refusal
from bot.engine.options import Option, Values
from bot.engine.sheet import Item, Sheet
from bot.engine.value_types import Text

Format = Literal["csv", "xlsx"]
Row = dict[Column, str]

_TABS = {"npc": "Bestiary", "character": "Characters", "item": "Gear"}
_LONGEST_CELL = 32_000  # bytes, which keeps it within Excel's 32,767 characters
_MOST_MEMBERS = 100  # columns for fields, and for an open game's stats
_MOST_WORDED = 500  # rows, past which attacks go under `more`: words are slow to check
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[0-9a-fA-F]{4}_")
_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same sheets give the same file
_WHOLE = re.compile(r"0|-?[1-9]\d{0,8}")


def exported(
    game: Game, rules: Values, holds: Holds, things: Sequence[Any], kind: Format
) -> tuple[list[bytes], list[str]]:
    """Files that are each small enough to import, and the campaign's conditions that they name."""
    writer = _Writer(game.under(rules), holds, things)
    files = list(_parted(writer, [writer.row(thing) for thing in things], kind))
    bearers = [homebrew.carrying(game, things)] if holds == "item" else things
    return files, list(homebrew.needed(game, game.book.homebrew, bearers).conditions)


def template(game: Game, rules: Values, holds: Holds, kind: Format) -> bytes:
    """The game's columns, over whichever of its own examples they show best."""
    game = game.under(rules)
    shipped: Any = game.gear if holds == "item" else game.bestiary
    things = list(shipped.values()) or [
        game.item_type(name="item") if holds == "item" else game.load({"name": "foe"}, True)
    ]
    writer = _Writer(game, holds, things)
    row = min(map(writer.row, things), key=lambda row: (MORE in row, DOES not in row, -len(row)))
    row = {**row, NAME: f"Example {row[NAME]}"[:80]}
    columns = [*writer.columns([row], blank=True), *[MORE] * (MORE in row)]
    return _saved(holds, columns, [[row.get(column, "") for column in columns]], kind)


def _parted(writer: "_Writer", rows: Sequence[Row], kind: Format) -> Iterator[bytes]:
    columns = writer.columns(rows)
    more = [_pieces(row.get(MORE, "")) for row in rows]
    spare = max(map(len, more))
    table = [
        [*(row.get(column, "") for column in columns), *pieces, *[""] * (spare - len(pieces))]
        for row, pieces in zip(rows, more, strict=True)
    ]
    data = _saved(writer.holds, [*columns, *[MORE] * spare], table, kind)
    fits = len(data) <= outline.MAX_BYTES and (len(rows) + 1) * len(table[0]) <= tabular.MAX_CELLS
    if fits or len(rows) == 1:
        yield data
    else:
        yield from _parted(writer, rows[: len(rows) // 2], kind)
        yield from _parted(writer, rows[len(rows) // 2 :], kind)


def _pieces(text: str) -> list[str]:
    """JSON in as many cells as it takes. A cell is trimmed, so none is cut beside a space."""
    found, most = [], _LONGEST_CELL // 2
    while len(text) > most:
        cut = next(n for n in range(most, 0, -1) if text[n - 1].strip() and text[n].strip())
        found.append(text[:cut])
        text = text[cut:]
    return [*found, text]


def _saved(
    holds: Holds, columns: Sequence[Column], table: Sequence[Sequence[str]], kind: Format
) -> bytes:
    header = [column.heading for column in columns]
    if kind == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(
            [f"'{cell}" if tabular.FORMULA.match(cell) else cell for cell in row]
            for row in (header, *table)
        )
        return text.getvalue().encode("utf-8-sig")  # or Excel would not take it for UTF-8
    import xlsxwriter  # only a worker needs it

    with xlsxwriter.Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        tab, as_text = book.add_worksheet(_TABS[holds]), book.add_format({"num_format": "@"})
        book.set_properties({"created": _UNDATED})
        tab.freeze_panes(1, 1)
        tab.set_column(0, 0, 24, as_text)
        tab.set_column(1, len(columns), 12, as_text)  # so that a typed 3/7 is not made a date
        bold, plain = book.add_format({"bold": True}), book.add_format()
        for down, row in enumerate((header, *table)):
            for across, cell in enumerate(row):
                if columns[across].role == "stat" and _WHOLE.fullmatch(cell):
                    tab.write_number(down, across, int(cell), plain)
                elif cell.startswith("<r>"):  # which `write_string` would take for its own XML
                    tab.write_rich_string(down, across, cell[0], plain, cell[1:])
                elif cell:
                    tab.write_string(down, across, cell, as_text if down else bold)
    return out.getvalue()


class _Writer:
    """Makes the rows of one file.

    Each is read back as it is made, so that `more` has just what its cells do not give.
    """

    def __init__(self, game: Game, holds: Holds, things: Sequence[Any]) -> None:
        self.game, self.holds, self.reader = game, holds, Rows(game, holds)
        options = [o for o in self.reader.headings.options if o.key != "name"]
        self._blank: Any = (
            game.item_type(name="Blank")
            if holds == "item"
            else game.language.blanks[holds == "npc"]
        )
        self._plain = [o for o in options if "." not in o.key and self._allowed(o)]
        families = [o for o in options if "." in o.key and o is not edits.DOES]
        apart = (edits.FIELD.key, self.reader.headings.open_family("Column A"))
        self._apart = [o for o in families if o.key in apart]
        # Any other family is one column, since the order of its members can matter.
        self._listed = {
            self.reader.headings.listing(o.key): o for o in families if o.key not in apart
        }
        self._worded = len(things) <= _MOST_WORDED
        used = Counter(column for thing in things for column in self._members(thing))
        reads_back = self.reader.headings.column
        fitting = [c for c, _ in used.most_common() if reads_back(c.heading) == c][:_MOST_MEMBERS]
        self._common = [column for column in used if column in fitting]

    def columns(self, rows: Sequence[Row], blank: bool = False) -> list[Column]:
        """Those that these rows use and the game's plain stats, or if `blank`, all of its own."""
        used = {column for row in rows for column in row}
        plain = [Column("stat", option.key) for option in self._plain]
        listed = [column for column in self._listed if blank or column in used]
        stats, fields = (
            [c for c in self._common if c.role == role and c in used] for role in ("stat", "field")
        )
        return [NAME, *stats, *plain, *listed, *[ITEMS] * (self.holds != "item"), DOES, *fields]

    def _allowed(self, option: Option) -> bool:
        """Whether this kind of sheet has that key. Some are for characters or NPCs alone."""
        value = option.of(self._blank)
        text = next(iter(option.kind.examples), "") if value is None else option.write(value)
        try:
            values = {option.key: option.read(text)}
        except Refusal:
            return True
        return self.holds == "item" or self._edited(self._blank, values) is not None

    def _members(self, thing: Any) -> Row:
        """Its fields, and its stats in a game where each sheet has its own."""
        return {
            Column("field", "", name) if o is edits.FIELD else Column("stat", o.key, name): (
                o.kind.write(value)
            )
            for o in self._apart
            for name, value in o.of(thing).items()
        }

    def _listing(self, sheet: Sheet, option: Option) -> str:
        """A family's members, less any that another column has."""
        lines, plain = [], self.reader.headings.options.named
        for name, value in (option.of(sheet) or {}).items():
            if value == sheet.does.get(name) or (option.known and plain(str(name))):
                continue
            if isinstance(option.kind, Text) and not (self._worded or isinstance(value, str)):
                return ""
            lines.append(f"{name}: {differences.member_text(self.game, sheet, option, name)}")
        return "\n".join(lines)

    def _stats(self, thing: Any) -> Iterator[tuple[Column, str]]:
        """Yield a cell for each plain stat. One that is derived is left empty, to stay so."""
        for option in self._plain:
            column, value = Column("stat", option.key), option.of(thing)
            if option.key in ("note", "notes"):
                yield column, value
            elif option.derived and option.attribute in type(thing).model_fields:
                if getattr(thing, option.attribute) is not None:
                    yield column, option.write(value)
            elif option.derived:
                if self._edited(thing, {option.key: value}) == thing:
                    yield column, option.write(value)
            elif value or value != option.of(self._blank):
                yield column, option.write(value)

    def row(self, thing: Sheet | Item) -> Row:
        members = self._members(thing)
        said = [*((c, members[c]) for c in self._common if c in members), *self._stats(thing)]
        if isinstance(thing, Item):
            said.append((DOES, thing.does))
        else:
            said += [(c, self._listing(thing, option)) for c, option in self._listed.items()]
            said.append((DOES, "\n".join(f"{name}: {text}" for name, text in thing.does.items())))
            said.append((ITEMS, ", ".join(map(_listed, thing.items))))
        row = {column: text for column, text in said if _suits_a_cell(text)}
        if self._read(thing, row) == thing:
            return {NAME: thing.name, **row}
        return {NAME: thing.name, **self._with_more(thing, row)}

    def _with_more(self, thing: Sheet | Item, row: Row) -> Row:
        """Keep the cells that are true of it, and put the fields that they miss under `more`."""
        whole = thing.model_dump(mode="json", exclude_defaults=True)
        carried = {ITEMS: row.pop(ITEMS)} if ITEMS in row else {}
        if getattr(self._read(thing, carried), "items", None) != getattr(thing, "items", None):
            carried = {}
        row = self._true_of(thing, list(row.items()))
        missed: dict[str, None] = {}
        while True:
            more = {MORE: _json({f: whole[f] for f in missed})} if missed else {}
            got = self._read(thing, row | carried | more)
            if got == thing:
                return row | carried | more
            wrong = [f for f in whole if got and vars(got)[f] != vars(thing)[f] and f not in missed]
            if not wrong or (carried and "items" in wrong):
                return row | {MORE: _json(whole)}
            missed |= dict.fromkeys(wrong)

    def _true_of(self, thing: Sheet | Item, said: Sequence[tuple[Column, str]]) -> Row:
        """The cells that would change nothing if they were laid over it."""
        if self._read(thing, dict(said), over=True) == thing:
            return dict(said)
        if len(said) < 2:
            return {}
        half = len(said) // 2
        return self._true_of(thing, said[:half]) | self._true_of(thing, said[half:])

    def _read(self, thing: Sheet | Item, row: Row, over: bool = False) -> Sheet | Item | None:
        try:
            parts = self.reader.parts([(NAME, thing.name), *row.items()])
            if isinstance(thing, Sheet):
                parts.block = thing if over else None
                return self.reader.sheet(parts)
            parts.more = thing.model_dump_json() if over else parts.more
            return self.reader.item(parts)
        except (Refusal, DiceError):
            return None

    def _edited(self, sheet: Sheet, values: Values) -> Sheet | None:
        try:
            edited: Sheet = self.game.edit(sheet, values)
        except (Refusal, DiceError):
            return None
        return edited


def _listed(item: Item) -> str:
    name = f'"{item.name}"' if re.search("[,;]", item.name) else item.name
    return name + f" x{item.count}" * (item.count > 1)


def _suits_a_cell(text: str) -> bool:
    return (
        text not in cells.BLANKS
        and text == text.strip()
        and len(text.encode()) <= _LONGEST_CELL
        and not _UNSAFE.search(text)
    )


def _json(fields: dict[str, Any]) -> str:
    kept = {field: value for field, value in fields.items() if field not in ("name", "npc")}
    text = json.dumps(kept, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0][0]):04x}{found[0][1:]}", text)
