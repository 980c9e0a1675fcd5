"""Reads a file or pasted text into named tables, or lists all that is wrong. Run in the worker."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import PurePath

from bot.content import collector, outline, strangers, tabular
from bot.content.fitting import MOST_MISTAKES, Faulty
from bot.content.tables import foundry, grids, markdown
from bot.content.tables.drafts import Draft, Found
from bot.engine import names, table_rows
from bot.engine.book import MAX_DEFINED, RandomTable
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.table_rows import BadRows

_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
_EXPORT = re.compile(r"^(?:system|bestiary|characters|game):", re.MULTILINE)
_UNNAMED_SHEET = re.compile(r"(?:sheet|tabelle|feuille?|hoja) ?\d+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Tables:
    """A file's tables, by name. `remarks` say what was left out, or not read as it is written."""

    tables: dict[str, RandomTable]
    remarks: list[str]


@collector.paused()
def read(data: bytes, filename: str, name: str | None = None) -> Tables:
    """Read a file's tables. `name` is for the one table that it holds, or picks one of several."""
    stem = " ".join(re.split(r"[-_\s]+", PurePath(filename).stem)).strip()
    stem = names.capitalised(stem)
    found = _found(data, filename.lower(), name or stem)
    if not found.drafts:
        raise Refusal("That holds no table. Give one row to a line, such as 1-3 Rats.")
    if len(found.drafts) > MAX_DEFINED:
        raise Refusal(f"That holds over {MAX_DEFINED:,} tables. Split it up.")
    tables, mistakes = {}, []
    for title, draft in _chosen(found.drafts, stem, name).items():
        try:
            tables[title] = table_rows.built(draft.rows, draft.dice)
        except BadRows as bad:
            mistakes += [f"{title}: {mistake}" for mistake in bad.mistakes if not draft.column]
            found.remarks.append(f"The column {title} is no table by itself.")
    if mistakes:
        raise Faulty(mistakes[:MOST_MISTAKES])
    return Tables(tables, found.remarks)


def _found(data: bytes, filename: str, stem: str) -> Found:
    strangers.require_known(data, filename)
    if tabular.takes(data, filename):
        return _sheets(data, stem)
    text = outline.text_of(data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise Refusal("That file is not UTF-8 text. Save it as UTF-8, and try again.")
    if filename.endswith(".json") or _JSON.match(text):
        return _json(text)
    if filename.endswith((".yaml", ".yml")) or (not filename and _EXPORT.search(text)):
        raise Refusal(
            "That is YAML. /campaign import reads a campaign, and /npc import stat blocks with "
            "their tables. Here, give lines, Markdown, a spreadsheet or Foundry's JSON."
        )
    lines = [line for line in text.split("\n") if line.strip()]
    if 2 * sum("\t" in line.strip() for line in lines) > len(lines):  # cells, copied
        return _sheets(data, stem)
    return markdown.read(text.replace(";", "\n") if len(lines) == 1 else text)


def _json(text: str) -> Found:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno} is not JSON. Export the table again.") from None
    except (RecursionError, ValueError):
        raise Refusal("That JSON is no RollTable from Foundry.") from None
    return foundry.read(data)


def _sheets(data: bytes, stem: str) -> Found:
    found, sheets = Found(), tabular.read(data)
    for grid in sheets:
        if len(sheets) == 1 and _UNNAMED_SHEET.fullmatch(grid.name):
            grid = tabular.Grid("", grid.letters, grid.rows)
        try:
            grids.of_sheet(grid, stem, found)
        except Refusal as refusal:
            raise Refusal(f"{grid.name}: " * (len(sheets) > 1) + str(refusal)) from None
    return found


def _chosen(drafts: list[Draft], stem: str, name: str | None) -> dict[str, Draft]:
    whole = [draft for draft in drafts if not draft.column]
    if name and len(whole) == 1:
        return {names.tidy(name): whole[0]}
    named = _named(drafts, stem or name or "")
    if not name:
        return named
    if title := names.lookup(name, {title: title for title in named}):
        return {title: named[title]}
    raise Refusal(
        f"That holds {len(named)} tables: {names.listed(named)}. "
        "Leave name out for all of them, or name one."
    )


def _named(drafts: list[Draft], stem: str) -> dict[str, Draft]:
    """Name each table by its heading.

    Namesakes take the heading above theirs too, as `Spring Weather` does, and then a number.
    """
    paths = [[_undiced(part) for part in draft.path] or [stem] for draft in drafts]
    counts = Counter(names.fold(path[-1]) for path in paths)
    named: dict[str, Draft] = {}
    taken: set[str] = set()
    for draft, path in zip(drafts, paths, strict=True):
        if not names.visible(path[-1]):
            raise Refusal("That table has no heading to name it by. Give it a name.")
        words = path[-2:] if counts[names.fold(path[-1])] > 1 else path[-1:]
        title = stub = " ".join(" ".join(words).split())[:MAX_NAME].strip()
        number = 1
        while names.fold(title) in taken:
            title = f"{stub[: MAX_NAME - 5].strip()} {(number := number + 1)}"
        taken.add(names.fold(title))
        named[title] = draft
    return named


def _undiced(heading: str) -> str:
    """`Weather (2d6)` and `d20 Trinkets` without their dice."""
    words = [word for word in heading.split() if not table_rows.is_dice(word.strip("():"))]
    return " ".join(words).strip(" :-–—") or heading
