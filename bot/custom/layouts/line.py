"""Stat blocks that are a name, a line such as `7 HP, 1 Armor, claws (d6)`, and any notes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.custom.layouts import entries, markup
from bot.custom.layouts.entries import Draft, Numbers
from bot.custom.layouts.markup import Line
from bot.custom.sheet import Filed
from bot.engine import names
from bot.engine.model import MAX_NAME, MAX_TEXT, Refusal
from bot.engine.results import Reading, Unread

if TYPE_CHECKING:
    from bot.custom.game import FileGame

_MAX_LINE = 1_000
_UNNAMED = "Unnamed"

_MOST_WORDS = 6  # in a name that is no heading
_SURELY = 3  # stats that make a stat line, whatever it starts with
_AFTER_A_NAME = re.compile(r" ?[:|(,] ?| ?[—–] ?| - |\. ")
_LABEL = re.compile(r"(?:stats?|stat ?(?:block|line)|attributes) ?: ?", re.IGNORECASE)
_RUNS_ON = re.compile(r"(?:,|\bor|\band|\([^()]*)$")
_ATTACKS = re.compile(
    r"(?:(?:[^()., ]+ ){0,4}[^()., ]+ ?\(\d*d\d[^()]*\)[,. ]*)+(?:or|and)?", re.IGNORECASE
)


@dataclass
class _Block:
    """One block's lines: its `stats`, joined up, and the others `before` and `after` them."""

    number: int
    name: str
    stats: str
    before: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)


def read(game: FileGame, text: str, npc: bool) -> Iterator[Reading[Filed] | Unread]:
    numbers = Numbers(game)
    for index, block in enumerate(_blocks(numbers, text)):
        try:
            if index and not block.name:
                raise Refusal("It has no name. Put one on the line above.")
            yield _reading(numbers, block, npc)
        except Refusal as refusal:
            yield Unread(block.name[:MAX_NAME] or f"Line {block.number}", str(refusal))


def _blocks(numbers: Numbers, text: str) -> Iterator[_Block]:
    """Cut lines into blocks, each running as far as a heading or the next block's name."""
    block, loose = None, list[Line]()
    for line in markup.lines(text):
        if block and not loose and _continues(numbers, block, line):
            block.stats += f"{' ' if _RUNS_ON.search(block.stats) else ', '}{line.text}"
        elif found := _stat_line(numbers, line):
            name, at = (found[0], len(loose)) if found[0] else _name(loose)
            if block:
                yield _ended(block, loose[:at])
            block, loose = _Block(line.number, name, found[1], loose[at + 1 :]), []
        else:
            loose.append(line)
    if block:
        yield _ended(block, loose)


def _ended(block: _Block, following: Sequence[Line]) -> _Block:
    """Give a block the lines that follow it, which may have headings, as far as the next page."""
    ends = (index for index, line in enumerate(following) if line.style == "title")
    block.after = list(following[: next(ends, len(following))])
    while block.after and block.after[-1].style == "heading":
        block.after.pop()
    return block


def _stat_line(numbers: Numbers, line: Line) -> tuple[str, str] | None:
    """Any name that a line of stats starts with, and its stats. None for any other line."""
    text = line.text[label.end() :] if (label := _LABEL.match(line.text)) else line.text
    if line.style == "title" or not numbers.may_be_in(text[:_MAX_LINE]):
        return None
    if (given := numbers.leading(text[:_MAX_LINE])) and line.style != "heading":
        health = names.fold(next(iter(numbers.game.definition.meters)))
        if sum(map(len, given)) > 1 or given[0] == [health]:
            return "", text
    starts = [len(line.bold)] * bool(line.bold)
    starts += [found.end() for found in _AFTER_A_NAME.finditer(text[: MAX_NAME + 3])]
    for start in starts[:_MOST_WORDS]:
        name, stats = text[:start].rstrip(" :|(,—–-."), text[start:].lstrip(" :—–.")
        aside = text[:start].rstrip().endswith("(")
        prose = line.style == "bullet" and not line.bold and text[:start].rstrip()[-1:] in "(,."
        named = name and len(name.split()) <= _MOST_WORDS and not prose
        if named and sum(map(len, numbers.leading(stats[:_MAX_LINE]))) > 1:
            return name, stats.rstrip(".").removesuffix(")") if aside else stats
    count = sum(len(numbers.named(entry)) for entry in entries.split(text[:_MAX_LINE]))
    return ("", text) if line.style == "plain" and count >= _SURELY else None


def _continues(numbers: Numbers, block: _Block, line: Line) -> bool:
    """Whether a line is more of a stat line: one that wrapped, or has a line for each part."""
    if line.style == "title" or len(block.stats) + len(line.text) > _MAX_LINE:
        return False
    if line.style in ("plain", "italic") and _RUNS_ON.search(block.stats):
        return bool(re.search(r"[\d()]", line.text)) or line.text[0].islower()
    if (given := numbers.leading(line.text)) and (line.style != "heading" or line.bold):
        earlier = {stat for entry in entries.split(block.stats) for stat in numbers.named(entry)}
        return earlier.isdisjoint(stat for stats in given for stat in stats)
    return line.style == "plain" and bool(_ATTACKS.fullmatch(line.text))


def _name(above: Sequence[Line]) -> tuple[str, int]:
    """A block's name among the lines above it, and which line that is.

    It is the nearest heading, unless the line just above looks more like a name than a remark.
    """
    last = len(above) - 1
    headed = (n for n in range(last, -1, -1) if above[n].style in ("heading", "title"))
    at = next((n for n in headed if above[n].text), None)
    if above and above[last].style in ("plain", "italic"):
        words = above[last].text.split()
        titled = above[last].style == "plain" and words[-1][0].isupper()
        if len(words) <= _MOST_WORDS and words[-1][-1] not in ".!?" and (at is None or titled):
            at = last
    if at is None:
        return "", len(above)
    return re.sub(r"(?i)^name ?: ?", "", above[at].text).rstrip(" :"), at


def _reading(numbers: Numbers, block: _Block, npc: bool) -> Reading[Filed]:
    if len(block.stats) > _MAX_LINE:
        raise Refusal(f"Its line of stats is over {_MAX_LINE:,} characters. Put notes below it.")
    draft = Draft(numbers)
    for entry in entries.split(block.stats):
        draft.read(entry)
    sheet = draft.sheet(names.tidy(block.name or _UNNAMED), npc)
    remarks = [*block.before, *block.after]
    notes = "\n".join([*draft.as_text, *(line.text for line in remarks)])
    labelled = [line.bold.rstrip(":.") for line in remarks if line.bold]
    as_text = [*draft.as_text, *labelled]
    if others := len(remarks) - len(labelled):
        as_text.append(f"{names.counted(others, 'line')} of notes")
    if len(notes) > MAX_TEXT:
        as_text.append(f"notes past {MAX_TEXT:,} characters are cut off")
    return Reading(sheet.but(notes=notes[:MAX_TEXT]), as_text)
