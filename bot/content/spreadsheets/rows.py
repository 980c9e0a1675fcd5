"""Makes a sheet or an item of one row's cells."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import ValidationError

from bot.content.fitting import Faulty
from bot.content.games import Game
from bot.content.spreadsheets import cells
from bot.content.spreadsheets.columns import Column, Headings, Holds, Role
from bot.dice import DiceError
from bot.engine import edits, gear, inventory, item_lists, names, validation
from bot.engine.model import MAX_NAME, MAX_TEXT, Refusal
from bot.engine.options import Option
from bot.engine.results import Reading, Unread
from bot.engine.sheet import MAX_ABILITIES, MAX_DOES, MAX_FIELDS, Item, Sheet
from bot.engine.value_types import Text

Cells = Iterable[tuple[Column, str]]

_UNNAMED = "Ability"

_FOR_BLOCKS = ("block", "stat block", "statblock", "printed")
_FOR_ABILITIES = re.compile(r"(?:special(?: \w+)?|trait|effect|ability|feature|power)s?(?: \d)?")
_ENTRY = re.compile(
    r"(?P<name>[^:=]{1,80}?)\s*[:=]\s*(?P<value>.+)|(?P<bare>\D{1,80}?)\s+(?P<number>[-+−]?\d.*)"
)


@dataclass(slots=True)
class Parts:
    """A row's cells, read and sorted. `typed` is a list of stats, and `more` is JSON."""

    name: str = ""
    values: dict[str, Any] = field(default_factory=dict)
    does: dict[str, str] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    notes: str = ""
    items: list[Item] = field(default_factory=list)
    typed: str = ""
    more: str = ""
    block: Sheet | None = None


class Rows:
    """Reads the rows of one file, and gathers what there is to say of them all."""

    def __init__(self, game: Game, holds: Holds) -> None:
        self.game, self.holds, self.npc = game, holds, holds == "npc"
        self.headings = Headings(game, holds)
        self.kept: dict[str, None] = {}  # the labels of columns that the game lacks
        self.remarks: dict[tuple[str, str], str] = {}  # one for each column and cause
        self.as_text: list[str] = []
        self.unfit: dict[Column, int] = {}  # how many cells of each could not be read
        self._blank = game.language.blanks[self.npc]
        self._value = cache(self._read_value)
        self._carried = cache(self._read_items)
        self._abilities = cache(self._read_abilities)
        self._running = cache(self._read_if_running)
        self.words = game.language.words(prying=self.npc)  # a GM brings those in

    def parts(self, row: Cells) -> Parts:
        """Read and sort one row's cells. Raises `Faulty` with each that cannot be read."""
        found, faults, texts = Parts(), [], []
        for column, text in row:
            if column.role == "name":
                found.name = found.name or text
            elif column.role == "more":
                found.more += text
            elif text in cells.BLANKS or column.role == "skip":
                continue
            elif column.role == "text":
                texts.append((column.label, text))
            else:
                try:
                    self._take(found, column, text)
                except (Refusal, DiceError) as refusal:
                    faults.append(str(refusal))
                    self.unfit[column] = self.unfit.get(column, 0) + 1
        if faults:
            raise Faulty(faults)
        for label, text in texts:
            meant = not found.name or names.fold(label) in _FOR_BLOCKS
            if self.holds != "item" and not found.block and ("\n" in text or meant):
                self._take_block(found, label, text, meant)
                if meant and found.block:
                    continue
            if abilities := self._running(label, text):
                for name, sentences in abilities.items():
                    _set_once(found.does, name, sentences)
                self.remarks[label, "run"] = f"Under {label}, sentences are read as abilities."
            else:
                self._keep(found, label, text)
        return found

    def _take(self, found: Parts, column: Column, text: str) -> None:
        match column.role:
            case "stat" if column.key in ("notes", "note"):
                found.notes = f"{found.notes}\n{text}".strip()
            case "stat":
                self._take_stat(found, column, text)
            case "ability" if column.key == edits.DOES.key or self.game.language.stored(text):
                _set_once(found.does, column.label, text)
            case "ability":
                self._take_stat(found, column, text)
            case "does" if self.holds == "item":
                _set_once(found.does, "does", text)
            case "does":
                for name, sentences in self._abilities(text).items():
                    _set_once(found.does, name, sentences)
            case "listing":
                self._take_listing(found, column, text)
            case "items":
                found.items += self._carried(text)
            case "typed":
                found.typed += f"{text}\n"
            case _:
                _set_once(found.fields, column.label, text)

    def _take_stat(self, found: Parts, column: Column, text: str) -> None:
        member, read = self._value(column, text)
        if not member:
            _set_once(found.values, column.key, read.value)
        elif read.value is not None:
            _set_once(found.values.setdefault(column.key, {}), member, read.value)
        if read.partial:
            self._keep(found, f"{column.label or column.key} in full"[:MAX_NAME], text)

    def _read_value(self, column: Column, text: str) -> tuple[str, cells.Value]:
        """A cell's value, after the whole name of the family's member that it is for, if any."""
        option = self.headings.options.by_key[column.key]
        try:
            read = cells.read(option, text)
        except Refusal as refusal:
            raise Refusal(str(refusal).replace(column.key, column.heading, 1)) from None
        if read.unit and read.unit != self.game.unit:
            self.remarks.setdefault(
                (column.heading, "unit"),
                f"This game measures in {self.game.unit}. Under {column.heading}, such as "
                f"“{text[:MAX_NAME]}” is read as its number, and is not converted.",
            )
        return column.label and edits.member(self.game, self._blank, option, column.label), read

    def _take_listing(self, found: Parts, column: Column, text: str) -> None:
        """Take lines such as `Bite: 1d6`, or `Dodge 4D, Brawling 3D`. Keep any other as text."""
        option = self.headings.options.by_key[column.key]
        by_line = "\n" in text or (":" in text and not option.known and column.key != "skill.")
        lines = filter(None, map(str.strip, re.split(r"\n" if by_line else "[,;]", text)))
        entries = [_ENTRY.fullmatch(line) for line in lines]
        if not all(entry and self._is_member(option, entry) for entry in entries):
            self._keep(found, column.label, text)
            return
        role: Role = "ability" if option is edits.DOES else "stat"
        for entry in filter(None, entries):
            name, value = entry["name"] or entry["bare"], entry["value"] or entry["number"]
            self._take(found, Column(role, column.key, names.tidy(name)), value)

    def _is_member(self, option: Option, entry: re.Match[str]) -> bool:
        """Tell whether an entry is meant for a member of a family.

        With a colon it is, though it may be a mistake. Without, its value must fit.
        """
        if option is edits.DOES:
            return bool(entry["name"] and self.game.language.stored(entry["value"]))
        if entry["name"]:
            return True
        return not isinstance(option.kind, Text) and cells.fits(option, entry["number"])

    def _keep(self, found: Parts, label: str, text: str) -> None:
        """Keep text as a free field, or as several if it is too long for one."""
        self.kept[label] = None
        for number, start in enumerate(range(0, len(text), MAX_TEXT), 1):
            name = label if number == 1 else f"{label[:70]} {number}"
            _set_once(found.fields, name, text[start : start + MAX_TEXT].strip())

    def _take_block(self, found: Parts, label: str, text: str, meant: bool) -> None:
        """Read a cell as a printed block, if it is `meant` for one or starts with the name."""
        if not (meant or names.fold(found.name) in names.fold(text.partition("\n")[0])):
            return
        try:
            reading = self.printed(text)
        except Refusal as refusal:
            if meant:
                raise
            told = f"Under {label}, {found.name} is not read as a printed block: {refusal}"
            self.remarks.setdefault((label, "unread"), told)
            return
        if reading:
            found.block = reading.sheet.but(npc=self.npc)
            found.name = found.name or reading.sheet.name
            self.as_text += [f"{found.name}: {'; '.join(reading.as_text)}"] * bool(reading.as_text)
            self.remarks[label, "read"] = f"Printed blocks are read from {label}."

    def printed(self, text: str) -> Reading[Sheet] | None:
        """The one printed block that a cell holds, if it holds any."""
        found = self.game.read_blocks(text, self.npc)
        if len(found) > 1:
            raise Refusal("That cell holds several printed blocks. Give each a row.")
        for block in found:
            if isinstance(block, Unread):
                raise Refusal(block.why)
            return block
        return None

    def _read_items(self, text: str) -> list[Item]:
        game = self.game
        wanted = [] if names.fold(text) == "none" else item_lists.read(text, game.gear)
        return [gear.described(game, w.name, w.quoted).but(count=w.count or 1) for w in wanted]

    def _read_if_running(self, label: str, text: str) -> dict[str, str]:
        """Read a cell under such as `Special` as abilities, if all of it runs and says when."""
        if self.holds == "item" or ":" not in text:
            return {}
        if not _FOR_ABILITIES.fullmatch(names.fold(label)):
            return {}
        try:
            found = self._read_abilities(text, label)
            for sentences in found.values():
                self.game.language.regular(sentences, self.words)
        except (Refusal, DiceError):
            return {}
        return found

    def _read_abilities(self, text: str, unnamed: str = _UNNAMED) -> dict[str, str]:
        """Read a cell whose lines are `Name: sentences`, a known name, or more sentences."""
        game, found, last = self.game, dict[str, str](), unnamed
        known = game.known_abilities if self.npc else game.book.abilities
        for line in filter(None, map(str.strip, text.split("\n"))):
            name, _, rest = line.partition(":")
            if spelled := names.lookup(line, {name: name for name in known}):
                _set_once(found, spelled, known[spelled])
            elif ":" in rest and len(name) <= MAX_NAME and not game.language.stored(line):
                _set_once(found, last := names.tidy(name), rest.strip())
            else:
                found[last] = f"{found[last].rstrip('.')}. {line}" if last in found else line
        return found

    def sheet(self, found: Parts) -> Sheet:
        """Make a sheet, with the cells laid over any `more` or printed block.

        Its sentences are not yet checked.
        """
        game, name, items = self.game, _named(found), found.items
        if found.more or found.block or (items and not game.open_sheets):
            sheet = _carrying(self._base(found, name), items)  # a stat may include what is worn
            sheet = game.edit(sheet, found.values) if found.values else sheet
        else:
            sheet = _carrying(game.create(name, self.npc, found.values), items)
        if found.typed:
            sheet = edits.edited(game, sheet, found.typed, by_gm=True)
        if found.does or found.fields or found.notes:
            does, fields = sheet.does | found.does, sheet.fields | found.fields
            sheet = sheet.but(does=does, fields=fields, notes=found.notes or sheet.notes)
            for fault in _excesses(sheet):
                raise Refusal(fault)
        return sheet

    def _base(self, found: Parts, name: str) -> Sheet:
        if found.block and not found.more:
            return found.block.but(name=name)
        try:
            sheet: Sheet = self.game.load({**_more(found), "name": name}, self.npc)
        except ValidationError as error:
            raise Refusal(f"Under more, {validation.complaints(error)}.") from None
        return sheet

    def item(self, found: Parts) -> Item:
        """Make an item. It has no free fields, so what the game lacks joins its note."""
        game = self.game
        blank = validation.validated(game.item_type, {**_more(found), "name": _named(found)})
        item = game.edit_item(blank, game.item_options.read(found.typed) | found.values)
        kept = (f"{label}: {text}" for label, text in found.fields.items())
        note = " · ".join(filter(None, (found.notes or item.note, *kept)))
        does = found.does.get("does", item.does)
        return validation.validated(game.item_type, {**dict(item), "note": note, "does": does})


def _named(found: Parts) -> str:
    if not found.name:
        raise Refusal("It has no name. Give it one, or delete the row.")
    return names.tidy(found.name)


def _set_once(values: dict[str, Any], key: str, value: Any) -> None:
    if values.setdefault(key, value) != value:
        raise Refusal(f"{key} is given twice, with different values. Keep one.")


def _more(found: Parts) -> Mapping[str, Any]:
    try:
        if isinstance(fields := json.loads(found.more or "{}"), dict):
            return fields
    except (ValueError, RecursionError):
        pass
    raise Refusal(
        "Its cell under more is not the JSON that an export writes. Mend or empty it, or, if the "
        "column is your own, rename it field.more."
    )


def _carrying(sheet: Sheet, items: Iterable[Item]) -> Sheet:
    for item in items:
        sheet = inventory.taken_up(sheet, item)
    return sheet


def _excesses(sheet: Sheet) -> Iterator[str]:
    if len(sheet.does) > MAX_ABILITIES or len(sheet.fields) > MAX_FIELDS:
        yield f"A sheet holds {MAX_ABILITIES} abilities and {MAX_FIELDS} fields. Leave some out."
    for most, texts in ((MAX_DOES, sheet.does), (MAX_TEXT, {**sheet.fields, "notes": sheet.notes})):
        for name, text in texts.items():
            if len(text) > most:
                yield f"{name} can be at most {most:,} characters long. Shorten it."
