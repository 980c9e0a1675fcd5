"""Tables in Markdown and in plain lines: pipe tables and lists, named by their headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from bot.content import tabular
from bot.content.tables import grids
from bot.content.tables.drafts import Draft, Found
from bot.engine import names, table_rows

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = re.compile(r"\s*---\n(?=[\w-]+:).*?\n(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_TITLE = re.compile(r"^title:[ \t\"']*(.*?)[\"' ]*$", re.MULTILINE)
_MARKUP = re.compile(r"[*_`<&~]|\]\(|\\\W")
_TIMES = re.compile(r"(?<=\d)( ?)\*(?= ?\d)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|#]*#)?([^\[\]|]+?)\\?(?:\|[^\[\]]*)?\]\]")
_ROLLER = re.compile(r"`dice: ?([^`|]*)(?:\|[^`]*)?(?:`|$)")  # of Obsidian's Dice Roller
_NOTHING = re.compile(r"\s*(?:```\w*|[-*_=\s]{3,}|\^[\w-]+|<!--.*-->)?\s*")
_FIRST = re.compile(r"0*1(?!\d)")

Line = tuple[int, str]


@dataclass(slots=True)
class _Section:
    path: tuple[str, ...]
    lines: list[Line] = field(default_factory=list)
    grids: list[list[tabular.Row]] = field(default_factory=list)


@cache
def _parser(inline: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # only a worker needs it

    if inline:
        return MarkdownIt("commonmark").enable("strikethrough")
    return MarkdownIt("commonmark").enable("table").disable(["inline", "list", "code", "fence"])


def _plain(text: str) -> str:
    text = _WIKI_LINK.sub(r"[[\1]]", text) if "[[" in text else text
    text = _ROLLER.sub(r"\1", text)
    if not _MARKUP.search(text):
        return text.strip()
    tokens = _parser(inline=True).parseInline(_TIMES.sub(r"\1×", text))[0].children or ()
    parts = (
        " " * t.content.lower().startswith(("<br", "<p", "<li"))
        if t.type == "html_inline"
        else t.content * (t.type != "image")
        for t in tokens
    )
    return "".join(parts).strip()


def _sections(text: str) -> list[_Section]:
    title: tuple[str, ...] = ()
    if front := _FRONT_MATTER.match(text):
        title = tuple(_TITLE.findall(front[0])[:1])
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines, sections, above = text.split("\n"), [_Section(title)], dict[str, str]()
    at, inside, tokens = 0, False, _parser(inline=False).parse(text)
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        # Under a list, a line of dashes is a rule, and makes no heading of its rows.
        heading = token.type == "heading_open" and (
            token.markup[0] == "#" or (end - start == 2 and not table_rows.listed(lines[start]))
        )
        if heading or token.type == "table_open":
            sections[-1].lines += enumerate(lines[at:start], at + 1)
            at = end
        if heading:
            above = {tag: name for tag, name in above.items() if tag < token.tag}
            above[token.tag] = _plain(tokens[index + 1].content)
            sections.append(_Section(tuple(filter(None, above.values()))))
        elif token.type == "table_open":
            sections[-1].grids.append([])
        elif token.type == "tr_open" and "|" not in lines[start]:  # prose, just below a table
            sections[-1].lines.append((start + 1, lines[start]))
            inside = False
        elif token.type == "tr_open":
            inside = True
            sections[-1].grids[-1].append(tabular.Row(start + 1, ()))
        elif inside and token.type in ("th_open", "td_open"):
            number, cells = (grid := sections[-1].grids[-1])[-1]
            grid[-1] = tabular.Row(number, (*cells, _plain(tokens[index + 1].content)))
    sections[-1].lines += enumerate(lines[at:], at + 1)
    for section in sections:
        section.lines = [(n, line) for n, line in section.lines if not _NOTHING.fullmatch(line)]
    return sections


def read(text: str) -> Found:
    """Find the tables in some Markdown.

    Beside tables that are rolled, prose, bullets and tables of facts are left out.
    """
    found, sections, left_out = Found(), _sections(text), []
    rolled = any(grids.ranged(g[0].cells, g[1:]) for section in sections for g in section.grids)
    lists = [list(_lists(section)) for section in sections]
    prose = any(lists) or any(section.grids for section in sections)
    for section, own in zip(sections, lists, strict=True):
        called = section.path[-1] if section.path else "the top"
        for (_, header), *rows in section.grids:
            if rolled and len(header) > 1 and not grids.ranged(header, rows):
                left_out.append(f"a table with no roll under {called}")
                continue
            path = section.path if len(section.grids) == 1 else (*section.path, header[-1])
            found.drafts += grids.drafts(path, header, rows, "Line", columns=False)
        for draft in own:
            if rolled and not any(row.span for row in draft.rows):
                left_out.append(f"a list with no numbers under {called}")
            else:
                found.drafts.append(draft)
        if section.lines and not prose:
            found.drafts.append(Draft(section.path, _rows(section.lines)))
    if left_out:
        found.remarks.append(f"Left out: {names.listed(left_out)}.")
    if prose and (around := [line for section in sections for line in section.lines]):
        first = around[0]
        found.remarks.append(
            f"Left out, as no part of a table: {names.counted(len(around), 'line')}, "
            f"from line {first[0]} (“{_plain(first[1])[:60]}”)."
        )
    return found


def _rows(lines: Sequence[Line]) -> list[table_rows.Row]:
    return table_rows.rows_of([(f"Line {number}", _plain(text)) for number, text in lines])


def _lists(section: _Section) -> Iterator[Draft]:
    """Take the lists out of a section's lines. A short line just above one is its title."""
    lines = [(number, text.rstrip()) for number, text in section.lines]
    marked = [table_rows.listed(_plain(text)) for _, text in lines]
    entries = [line for line, mark in zip(lines, marked, strict=True) if mark]
    bare = not any(row.span for row in _rows(entries)) or len(entries) < 2
    if not entries or (bare and any(_plain(text)[0].isdigit() for _, text in entries)):
        return
    if not any(row.span for row in _rows(lines)) and _plain(entries[0][1])[0].isdigit():
        first = _rows(entries)[0].span
        if not (first and first.low <= 2 and len(entries) >= len(lines) - 2 > 0):
            return  # amounts, as in `10 gold`
    section.lines, indent = [], min(len(text) - len(text.lstrip()) for _, text in entries)
    run: list[Line] = []
    last = 0
    for index, ((number, text), mark) in enumerate(zip(lines, marked, strict=True)):
        deeper = len(text) - len(text.lstrip()) > indent + 1 and not text.lstrip()[0].isdigit()
        wrapped = number == last + 1 and text.lstrip()[0].islower()
        if run and (deeper or (wrapped and not mark)):
            run[-1] = run[-1][0], f"{run[-1][1]} {text.strip()}"
        elif mark or (run and number == last + 1 and not _heads(lines, marked, index)):
            run.append((number, text))
        else:
            yield from _listed(section, run)
            run = []
            section.lines.append((number, text))
        last = number
    yield from _listed(section, run)


def _heads(lines: Sequence[Line], marked: Sequence[bool], index: int) -> bool:
    """Whether a line is followed by the first row of a list."""
    if not any(marked[index + 1 : index + 2]):
        return False
    return lines[index][1].endswith(":") or bool(_FIRST.match(_plain(lines[index + 1][1])))


def _listed(section: _Section, run: list[Line]) -> Iterator[Draft]:
    if not run:
        return
    rows, path = _rows(run), section.path
    dice = table_rows.dice_in(path[-1]) if path else ""
    if section.lines and section.lines[-1][0] >= run[0][0] - 2:
        title = _plain(section.lines[-1][1])
        dice = table_rows.dice_in(title) or dice
        if len(title.split()) <= 6 and not title.endswith("."):
            section.lines.pop()
            named = not (table_rows.is_dice(title.rstrip(":")) or title.lower().startswith("roll "))
            path = (*path, title.rstrip(":")) if named else path
    yield Draft(path, rows, dice * any(row.span for row in rows))
