"""Reads a spreadsheet into a bundle, or lists all that is wrong with it by row."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

from bot.content import collector, homebrew, soundness, strangers, tabular
from bot.content.bundle import Bundle, Prying
from bot.content.fitting import Faulty, Fitting
from bot.content.games import Game
from bot.content.proofing import Proofreader
from bot.content.spreadsheets import layout
from bot.content.spreadsheets.attacks import Attacks
from bot.content.spreadsheets.columns import MORE, NAME, Headings, Holds, stats_among
from bot.content.spreadsheets.layout import Layout
from bot.content.spreadsheets.rows import Rows
from bot.content.tabular import Grid, Row
from bot.dice import DiceError
from bot.engine import conditions, names, roster, validation
from bot.engine.abilities.cursor import Mistake
from bot.engine.book import MAX_DEFINED
from bot.engine.campaign import MAX_BESTIARY, MAX_CHARACTERS
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.options import Values
from bot.engine.sheet import Item, Sheet
from bot.engine.widgets import GM_APPLIES, Entry

_WHAT = {"npc": "stat blocks", "character": "characters", "item": "gear"}

_MOST = {"npc": MAX_BESTIARY, "character": MAX_CHARACTERS, "item": MAX_DEFINED}
_TABS: dict[Holds, str] = {
    "npc": r"\b(npcs?|monsters?|bestiary|creatures?|enemies|foes)\b",
    "character": r"\b(pcs?|characters?|party|players?|heroes)\b",
    "item": r"\b(items?|gear|equipment|weapons?|armou?rs?)\b",
}
_DIE = re.compile(r"(?:\d*d(?:\d+|%)|roll)", re.IGNORECASE)
_HEADER = re.compile(rb'\s*(?:[^\n:{#]*[,;\t] *)?"?name"? *[,;\t]', re.IGNORECASE)
_FENCED = re.compile(rb"\s*```\w*\r?\n(.*)```\s*", re.DOTALL)
_MEANT_TO_RUN = re.compile(r"(?:attack|action|weapon|damage|special|trait|effect|abilit)\w*", re.I)
_ATTACKS = ("attack.", "action.", "power.", "ability.")  # what games call that family
_SUMS = ("total", "totals", "sum", "average")
_MOST_LISTED = 40
_MOST_UNRUN = 10


def takes(data: bytes, filename: str) -> bool:
    """Whether it is a spreadsheet's file, or else rows that were copied from one."""
    if filename.lower().endswith((".yaml", ".yml", ".json")):
        return tabular.is_workbook(data)
    start = _unfenced(data)[:2_000].removeprefix(b"\xef\xbb\xbf")
    return tabular.takes(data, filename) or bool(_HEADER.match(start))


def _unfenced(data: bytes) -> bytes:
    """Rows without the code block that they were posted in."""
    found = _FENCED.fullmatch(data)
    return found[1] if found else data


@collector.paused()
def read(data: bytes, game: Game, rules: Values, holds: Holds, answers: str = "") -> Bundle:
    """Read a spreadsheet into a bundle. `answers` are those given so far about its columns.

    Raises `Unclear` while there is a column to ask about.
    """
    reader = Rows(game.under(rules), holds)
    fitting, passed = _tabs(reader, tabular.read(_unfenced(data)), answers)
    if (count := sum(len(found.rows) for _, found in fitting)) > _MOST[holds]:
        raise Refusal(
            f"That has {count:,} rows of {_WHAT[holds]}, and a campaign holds {_MOST[holds]:,}."
        )
    made = _Made(reader)
    for grid, found in fitting:
        made.add(grid, found, f"{grid.name}, row" if len(fitting) > 1 else "Row")
    if not (made.mistakes or made.things):
        raise Refusal("That spreadsheet has a header, and no rows under it. Fill one in.")
    if made.mistakes:
        raise Faulty(made.mistakes)
    remarks = [*_remarks(reader, made), *reader.remarks.values()]
    if errors := tabular.errors(data):
        remarks.insert(0, f"Read as empty, for a formula's error: {names.listed(errors)}.")
    if len(fitting) > 1:
        remarks.insert(0, f"Read from {names.listed(grid.name for grid, _ in fitting)}.")
    if passed:
        remarks.insert(0, f"Not read: {'; '.join(passed[:_MOST_LISTED])}.")
    bundle = Bundle(game.id, as_text=reader.as_text, warnings=[*remarks, *made.warnings])
    if holds == "item":
        bundle.homebrew = homebrew.NONE.but(gear=tuple(made.things))
    else:
        shared: dict[object, object] = {}  # less to send back, and for the collector to walk
        sheets = [sheet.compacted(shared) for sheet in made.things]
        setattr(bundle, "bestiary" if holds == "npc" else "characters", sheets)
    bundle.prying = made.prying
    return bundle


def _tabs(
    reader: Rows, grids: Sequence[Grid], answers: str
) -> tuple[list[tuple[Grid, Layout]], list[str]]:
    """Each sheet that fits, and a word on the rest. If none does, the largest is asked about."""
    fitting, unclear, others = [], [], {}
    for grid in grids:
        found = layout.headed(reader.headings, grid)
        if command := _for_another(reader, grid, found, len(grids) > 1):
            others[grid.name] = command
        elif found := found if found and layout.clear(found) else layout.of_blocks(reader, grid):
            fitting.append((grid, found))
        else:
            unclear.append(grid)
    if not fitting and unclear:
        unclear.remove(grid := max(unclear, key=lambda grid: len(grid.rows) * len(grid.letters)))
        fitting.append((grid, layout.asked(reader.headings, grid, answers)))
    if not fitting:
        command = next(iter(others.values()))
        if command == "table":
            raise Refusal(strangers.TABLE)
        raise Refusal(f"That is a spreadsheet of {_WHAT[command]}. Use /{command} import for it.")
    passed = [f"{tab}, which is for /{command} import" for tab, command in others.items()]
    return fitting, passed + [f"{grid.name}, which has no header that fits" for grid in unclear]


def _for_another(reader: Rows, grid: Grid, own: Layout | None, several: bool) -> str:
    """The command that this sheet is for, by its headings or its tab, if that is another."""
    known = stats_among(own.columns) if own else 0
    if not known and any(_DIE.fullmatch(row.cells[0]) for row in grid.rows[:2]):
        return "table"
    tabs = [holds for holds, words in _TABS.items() if re.search(words, grid.name.lower())]
    if several and tabs and reader.holds not in tabs:
        return tabs[0]
    other: Holds = "npc" if reader.holds == "item" else "item"
    theirs = layout.headed(Headings(reader.game, other), grid)
    if theirs is None or reader.holds in tabs:
        return ""
    attacks: set[int] = set()
    if own and own.rows:
        pairs = zip(own.columns, theirs.columns, strict=False)
        telling = [mine for mine, its in pairs if its.role == "text"]
        health = reader.game.stat_options.named("hp")
        creature = stats_among(telling) > 1 or any(health and c.key == health.key for c in telling)
        attacks = Attacks(reader, own).named_columns(own.rows[0].cells, creature)
    others = stats_among([c for place, c in enumerate(theirs.columns) if place not in attacks])
    if reader.game.open_sheets:  # where any number can be a stat, only an item's keys tell
        gear = theirs if other == "item" else own
        items = stats_among(gear.columns) if gear else 0
        return other if (items > known if other == "item" else others and not items) else ""
    return other if others > known else ""


class _Made:
    """The sheets or items of a file's rows, and their mistakes."""

    def __init__(self, reader: Rows) -> None:
        self.reader, self.game = reader, reader.game
        self.things: list[Any] = []
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self.prying: list[Prying] = []
        self.bare: list[str] = []  # the names that had nothing beside them
        self.unrun: list[str] = []  # of each sheet, the entries that have words for the GM
        self._unrun: dict[object, list[str]] = {}
        self._places: dict[str, str] = {}  # of each folded name
        self._kits: set[tuple[str, ...]] = set()  # the lists of items that have been looked over
        # A sentence may name what any row has, but for weapons, so one check serves for all.
        self._passed: dict[tuple[str, tuple[str, ...]], str] = {}
        self._regular = cache(self._read_plainly)

    def add(self, grid: Grid, found: Layout, place: str) -> None:
        fitting, made, tried = Fitting(place), [], 0
        self.reader.unfit.clear()
        if len(found.rows) > 1 and NAME in found.columns and MORE not in found.columns:
            last = found.rows[-1]
            if names.fold(last.cells[found.columns.index(NAME)]).rstrip(":") in _SUMS:
                self.warnings.append(f"{place} {last.number} sums up the others, and is left out.")
                found = found._replace(rows=found.rows[:-1])
        found = layout.without_foreign(self.reader, found)
        attacks = Attacks(self.reader, found)
        try:
            for row in found.rows:
                tried += 1
                if not (found.header and row.cells == found.header.cells):
                    thing = self._thing(grid, found, row, attacks, fitting)
                    made += [(row.number, thing)] if thing else []
            if self.reader.holds == "item":
                self._proofread_items(made, fitting, MORE in found.columns)
            else:
                self._proofread(made, fitting, MORE in found.columns)
            fitting.finish()
        except Faulty as faulty:
            hints = "".join(
                f"\nMost cells under {column.heading} do not fit. To keep that column as text, "
                f"rename it field.{column.label or column.heading}."
                for column, count in self.reader.unfit.items()
                if count > 1 and 2 * count > tried
            )
            self.mistakes += [*faulty.mistakes[:-1], faulty.mistakes[-1] + hints]

    def _thing(
        self, grid: Grid, found: Layout, row: Row, attacks: Attacks, fitting: Fitting
    ) -> Sheet | Item | None:
        reader = self.reader
        try:
            if found.header and not grid.name and row.cells[-1] and not found.header.cells[-1]:
                raise Refusal(
                    "It has more cells than the header. Put quotes round a cell with a comma in "
                    "it, or give the last column a heading."
                )
            parts = reader.parts(attacks.joined(row.cells))
            thing = reader.item(parts) if reader.holds == "item" else reader.sheet(parts)
            if parts.more or parts.block or parts.typed:
                thing = self._sound(thing)
        except (Refusal, DiceError) as refusal:
            name = row.cells[found.columns.index(NAME)] if NAME in found.columns else ""
            for fault in refusal.mistakes if isinstance(refusal, Faulty) else [str(refusal)]:
                fitting.mistake(row.number, f"{name[:MAX_NAME]}: " * bool(name) + fault)
            return None
        here = f"{fitting.place.replace('Row', 'row')} {row.number}"
        if (first := self._places.setdefault(names.fold(thing.name), here)) != here:
            fitting.mistake(row.number, f"{thing.name} repeats {first}. Rename one.")
        if len(row.cells) > 2 and not parts.block and row.cells.count("") == len(row.cells) - 1:
            self.bare.append(thing.name)
        if isinstance(thing, Sheet) and not parts.block:
            self._tell_of_words(thing, parts.values)
            self._tell_of_gear(thing)
        return thing

    def _tell_of_gear(self, sheet: Sheet) -> None:
        """Pass on the game's advice about any item, such as a gun with nothing to fire."""
        kit = tuple(item.name for item in sheet.items)
        if kit and kit not in self._kits and len(self._kits) < _MOST_LISTED:
            self._kits.add(kit)
            for advice in self.game.review(sheet):
                if advice.startswith(kit):
                    fact = advice.partition(": /")[0].removesuffix(".")  # less what to type
                    told = f"{sheet.name}'s {fact}. A row's gear is in the column “items”."
                    self.reader.remarks.setdefault((fact, "gear"), told)

    def _tell_of_words(self, sheet: Sheet, values: Values) -> None:
        """Name what its sheet marks as the GM's to apply. Rows with the same words share that."""
        lists = (value.items() for value in values.values() if isinstance(value, dict))
        entries = (*values.items(), *chain.from_iterable(lists))
        words = tuple(entry for entry in entries if isinstance(entry[1], str))
        if words and words not in self._unrun:
            shown = (each for part in self.game.describe(sheet) for each in part.widgets)
            self._unrun[words] = [
                each.name for each in shown if isinstance(each, Entry) and GM_APPLIES in each.text
            ]
        if unrun := self._unrun.get(words):
            self.unrun.append(f"{sheet.name}'s {names.listed(unrun)}")

    def _sound(self, thing: Sheet | Item) -> Sheet | Item:
        """Check what did not come through a key's own reader, and cut it loose from any table."""
        validation.require_sound(thing)
        if isinstance(thing, Item):
            return thing
        sheet = roster.stat_block(conditions.portable(thing))
        if faults := [*soundness.of_sheet(self.game, sheet), *soundness.of_marks(self.game, sheet)]:
            raise Faulty(faults)
        return sheet

    def _read_plainly(self, text: str, weapons: tuple[str, ...]) -> str | None:
        """The regular form of sentences that any sheet with these weapons could have, or None."""
        try:
            return self.game.language.regular(text, self.reader.words.plus("weapon", weapons))
        except Mistake:
            return None

    def _plainly(self, sheet: Sheet, text: str) -> str | None:
        if found := self._regular(text, ()):
            return found
        key = (text, tuple(self.game.weapons(sheet)))
        return self._passed.get(key) or self._regular(*key)

    def _proofread(self, made: Sequence[tuple[int, Any]], fitting: Fitting, exported: bool) -> None:
        """Check the sheets' sentences. Most need none of their sheet's names, which are slow."""
        careful = Proofreader(self.game, fitting, exported, [sheet for _, sheet in made])
        gear = {"", *(item.does for item in self.game.gear.values())}
        for number, sheet in made:
            does = {name: self._plainly(sheet, text) for name, text in sheet.does.items()}
            if (
                None in does.values()
                or (exported and does != sheet.does)
                or len(set(map(names.fold, does))) < len(does)
                or any(each.does not in gear for each in sheet.items)
                or sheet.conditions
            ):
                self.things.append(proofed := careful.sheet(sheet, {(): number}))
                if (
                    fitting.clean
                    and not careful.warnings
                    and (self.reader.npc or not careful.prying)
                ):
                    armed = tuple(self.game.weapons(sheet))
                    self._passed |= {(sheet.does[n], armed): t for n, t in proofed.does.items()}
            else:
                self.things.append(sheet.but(does=does) if does else sheet)
        self.warnings += careful.warnings
        self.prying += careful.prying

    def _proofread_items(
        self, made: Sequence[tuple[int, Any]], fitting: Fitting, exported: bool
    ) -> None:
        gear = tuple(item.model_dump(mode="json", exclude_defaults=True) for _, item in made)
        own = homebrew.NONE.but(gear=gear)
        game = self.game.extended(homebrew.joined(own, self.game.book.homebrew))
        careful = Proofreader(game, fitting, exported, [])
        lines = {("gear", item.name): number for number, item in made}
        self.things += careful.definitions(own, lines).gear
        self.warnings += careful.warnings


def _remarks(reader: Rows, made: _Made) -> Iterator[str]:
    if reader.kept:
        where = "in each item's note" if reader.holds == "item" else "as free fields"
        yield f"Kept {where}, which no rule reads: {names.listed(reader.kept, most=_MOST_LISTED)}."
        if reader.holds != "item" and any(map(_MEANT_TO_RUN.fullmatch, reader.kept)):
            headings = Headings(reader.game, reader.holds)
            family = next(filter(headings.options.named, _ATTACKS), "")
            armed = f" Attacks go under “{family and headings.listing(family).heading}”."
            yield (
                "Abilities run from a column called “does”."
                f"{armed * bool(family)} Write each as “Name: what it does”, one to a line."
            )
    if made.unrun:
        more = len(made.unrun) - _MOST_UNRUN
        yield (
            f"Some words are kept, and not run {GM_APPLIES}: {'; '.join(made.unrun[:_MOST_UNRUN])}"
            f"{f'; and those of {more:,} more' * (more > 0)}. /sheet shows which."
        )
    if made.bare and reader.holds != "item":
        yield f"With only a name, and so the game's defaults: {names.listed(made.bare)}."
