"""Finds a spreadsheet's header and columns, and asks about those that it cannot tell."""

import re
import string
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.content.spreadsheets import cells
from bot.content.spreadsheets.columns import (
    DOES,
    ITEMS,
    NAME,
    Column,
    Headings,
    may_name,
    stats_among,
)
from bot.content.spreadsheets.rows import Rows
from bot.content.tabular import Grid, Row
from bot.engine import names
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.options import Option

# The answers so far are short enough for a button's id: whether there is a header, then one token
# for each column that was asked about, and `DONE` if the rest are to be free fields.
HEADED, BARE, DONE = "h", "b", "!"
_TOKENS = string.ascii_letters + string.digits + "#$%&()*+,-./;<=>?@[]^_{|}"
_MOST_ASKED = 60

_TITLE_ROWS = 20
_SAMPLED = 20
_DESCRIBING = ("size", "type", "types")
_NUMBER = re.compile(r"[-+−]?\d.*")


class Layout(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]
    header: Row | None = None


class Answer(NamedTuple):
    token: str
    label: str
    help: str


@dataclass(frozen=True, slots=True)
class Question:
    """Which column this is. `settled` has each other that is known, by its letter and heading."""

    answers: str
    first_row: int
    column: str
    samples: Sequence[str]
    choices: Sequence[Answer]
    settled: Sequence[tuple[str, str]]
    named: bool


class Unclear(Refusal):
    """A spreadsheet whose columns someone must name."""

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question

    def __str__(self) -> str:
        return (
            "That spreadsheet has no header row with name and this game's keys. Add one, or give "
            "the file to /npc import, /character import or /item import, which ask about each "
            "column."
        )


def headed(headings: Headings, grid: Grid) -> Layout | None:
    """The layout under whichever of the first rows has a name and the most known headings."""
    found = [
        Layout(headings.columns(row.cells, grid.letters), grid.rows[place + 1 :], row)
        for place, row in enumerate(grid.rows[:_TITLE_ROWS])
        if any(map(may_name, row.cells))
    ]

    def known(layout: Layout) -> tuple[int, int]:
        labelled = sum(map(bool, layout.header.cells)) if layout.header else 0
        return sum(column.role != "text" for column in layout.columns), min(labelled, 2)

    best = max((each for each in found if NAME in each.columns), key=known, default=None)
    return best and best._replace(columns=_opened(headings, best))


def _opened(headings: Headings, layout: Layout) -> list[Column]:
    """Take each column of numbers for a stat, in a game whose sheets take any."""
    found = list(layout.columns)
    for place, column in enumerate(found):
        if column.role == "text" and (key := headings.open_family(column.label)):
            filled = {row.cells[place] for row in layout.rows} - cells.BLANKS
            option = headings.options.by_key[key]
            if all(_NUMBER.match(text) and cells.fits(option, text) for text in filled):
                found[place] = Column("stat", key, column.label)
    return found


def without_foreign(reader: Rows, layout: Layout) -> Layout:
    """Keep a size or a type as text, if most of its words are another game's.

    The file is then that game's, and any other stat of which no cell fits is kept so too.
    """
    if layout.header is None:
        return layout
    columns, headings = list(layout.columns), layout.header.cells
    options = reader.headings.options.by_key
    stats = {n: options[c.key] for n, c in enumerate(columns) if c.role == "stat" and not c.label}

    def filled(place: int) -> Counter[str]:
        texts = (row.cells[place] for row in layout.rows)
        return Counter(t for t in texts if t not in cells.BLANKS and t != headings[place])

    def is_foreign(place: int) -> bool:
        texts, option = filled(place), stats[place]
        return 2 * sum(n for t, n in texts.items() if _is_foreign(option, t)) > texts.total()

    foreign = [n for n, option in stats.items() if option.key in _DESCRIBING and is_foreign(n)]
    if not foreign:
        return layout
    for place, option in stats.items():
        texts = filled(place)
        if place in foreign or (texts and not any(cells.fits(option, text) for text in texts)):
            columns[place] = Column("text", "", headings[place][:MAX_NAME])
    changed = (new.label for new, old in zip(columns, layout.columns, strict=True) if new != old)
    listed = names.listed(changed)
    reader.remarks[listed, "foreign"] = (
        f"What is under {listed} does not fit this game, which uses its own defaults."
    )
    return layout._replace(columns=columns)


def _is_foreign(option: Option, text: str) -> bool:
    """Whether it is a word that the stat does not take, and no misspelling of one that it does."""
    if any(map(str.isdigit, text)) or cells.fits(option, text):
        return False
    return not names.resembling(text, option.kind.examples, 1)


def clear(layout: Layout) -> bool:
    """Whether it needs no questions: the game knows a stat of it, or it has no other numbers."""
    unknown = [place for place, column in enumerate(layout.columns) if column.role == "text"]
    numbers = (_NUMBER.match(row.cells[n]) for row in layout.rows[:_SAMPLED] for n in unknown)
    return bool(stats_among(layout.columns)) or not any(numbers)


def of_blocks(reader: Rows, grid: Grid) -> Layout | None:
    """The layout of a spreadsheet with no names, whose cells hold whole printed blocks."""
    for start, row in enumerate(grid.rows[:_TITLE_ROWS] if reader.holds != "item" else ()):
        for text in (text for text in row.cells if "\n" in text):
            with suppress(Refusal):
                if reader.printed(text):
                    header = grid.rows[start - 1] if start else None
                    labels = header.cells if header else [""] * len(grid.letters)
                    columns = reader.headings.columns(labels, grid.letters)
                    return Layout(columns, grid.rows[start:], header)
    return None


def asked(headings: Headings, grid: Grid, answers: str) -> Layout:
    """The layout that these answers give. Raises `Unclear` with the next question, if any."""
    wide = min(2, len(grid.letters))
    start = next((n for n, row in enumerate(grid.rows) if sum(map(bool, row.cells)) >= wide), 0)
    first, rows = grid.rows[start], grid.rows[start:]
    answers = answers or (BARE if any(map(_NUMBER.match, first.cells)) else HEADED)
    header = first if answers[0] == HEADED else None
    labels, rows = (first.cells, rows[1:]) if header else ([""] * len(grid.letters), rows)
    columns, menu = headings.columns(labels, grid.letters), _menu(headings)
    titles = [f"{a} ({b[:40]})" if b else a for a, b in zip(grid.letters, labels, strict=True)]
    unknown = [place for place, column in enumerate(columns) if column.role == "text"]
    tokens = answers[1:].removesuffix(DONE)
    for place, token in zip(unknown, tokens, strict=False):
        if token not in menu:
            raise Refusal("The game's keys have changed since then. Import the file again.")
        chosen = menu[token][0]
        labelled = chosen.role == "text" or chosen.key.endswith(".")
        columns[place] = chosen._replace(label=columns[place].label * labelled)
    left = unknown[len(tokens) : _MOST_ASKED]
    if left and not answers.endswith(DONE):
        filled = (row.cells[left[0]] for row in rows[:_SAMPLED])
        samples = list(dict.fromkeys(text for text in filled if text not in cells.BLANKS))
        settled = [(titles[n], c) for n, c in enumerate(columns) if n not in unknown[len(tokens) :]]
        question = Question(
            answers,
            first.number,
            titles[left[0]],
            samples[:3],
            [a for c, a in menu.values() if _suits(headings, c, columns, samples)],
            [(title, _called(column)) for title, column in settled],
            NAME in columns,
        )
        raise Unclear(replace(question, samples=[text[:60] for text in question.samples]))
    if NAME not in columns:
        how = "Go back, and choose it." if tokens else "Add one, headed name."
        raise Refusal(f"One column must have the names. {how}")
    return Layout(columns, rows, header)


def _called(column: Column) -> str:
    return {"text": "free text", "skip": "left out"}.get(column.role, column.heading)


def _menu(headings: Headings) -> dict[str, tuple[Column, Answer]]:
    """All that a column can be, by its token."""
    plain = [o for o in headings.options if "." not in o.key and o.key != "name"]
    found = [
        (NAME, "What each is called"),
        (Column("text"), "Kept with it, and read by no rule"),
        (Column("skip"), "Not imported"),
        *((Column("stat", option.key), option.help) for option in plain),
        (DOES, "Abilities, as sentences"),
    ]
    if headings.holds != "item":
        found.append((ITEMS, "What it carries"))
    if family := headings.open_family("Column A"):
        found.append((Column("stat", family), "A stat, named by its heading"))
    return {
        token: (column, Answer(token, _called(column).rstrip("."), told))
        for token, (column, told) in zip(_TOKENS, found, strict=False)
    }


def _suits(
    headings: Headings, column: Column, taken: Sequence[Column], samples: Sequence[str]
) -> bool:
    """Whether a column could be this: no other is, and most of its cells can be read so."""
    if column.role in ("text", "skip"):
        return True
    if column in taken:
        return False
    if column.role != "stat":
        return column != NAME or all(map(names.visible, samples))
    option = headings.options.by_key[column.key]
    return 2 * sum(cells.fits(option, text) for text in samples) >= len(samples)
