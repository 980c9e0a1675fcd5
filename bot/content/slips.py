"""Reads YAML as it is typed on a phone: mends the slips that have one meaning, and names the rest.

No line moves, so later mistakes have the lines that their author sees.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ruamel.yaml.error import MarkedYAMLError

from bot.content import outline
from bot.content.fitting import Faulty
from bot.content.outline import Node

_MOST_SLIPS = 100
_LONGEST = 2_000  # of a line that is mended

_BREAK = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")
_FENCE = re.compile(r"^```\w*[ \t]*$")
_INDENT = re.compile(r"^[ \t]*")
_QUOTED = re.compile(
    r'("[^"“”]*"(?=\s*(?:[,:}\]#]|$)))|(?<=: )["“„]([^"“”]*)["“”](?=\s*(?:[,}\]#]|$))'
)
_TIGHT = re.compile(r'("[^"]*")|((?:^|[{,])[ -]*[^\W\d][\w ]*:)(?=[^\s/])')
_IN_BRACES = re.compile(r'("[^"]*")|([{,] *\w[\w ]*: +)((?:[^,{}\[\]"]|\{[^{}:,]*\})+?)(?= *[,}])')
_TO_THE_END = re.compile(r"""^( *[^:{\["#]+: +)((?!\{[^{}]*:)[^"'\[ ][^"]*?)(?= +#| *$)""")
_INDENTING = "Its indent is out of step. Start it under the lines that it goes with, using spaces."


@dataclass(frozen=True, slots=True)
class Mended:
    """A file's tree, its text as sound YAML, and the lines that were changed to make it so."""

    root: Node
    text: str
    lines: list[int]


def read(text: str) -> Mended:
    """Read a file, mending what can be mended. Raises `Faulty` with the slips that cannot."""
    pieces = _BREAK.split(text)
    typed, breaks = pieces[::2], [*pieces[1::2], ""]
    lines = [_straightened(_FENCE.sub("", line)) for line in typed]
    if not any(line.startswith(" ") for line in lines):
        lines = [_INDENT.sub(lambda tabs: tabs[0].expandtabs(2), line) for line in lines]
    found, mistakes = _parsed(lines), []
    for _ in range(_MOST_SLIPS):
        if isinstance(found, Node):
            break
        if better := _best(lines, found, _mends(lines, found)):
            lines, found = better
        elif better := _best(lines, found, _indents(lines, found)):
            mistakes.append(f"Line {_place(found)[0] + 1}: {_INDENTING}")
            lines, found = better
        else:
            break
    if not isinstance(found, Node):
        raise Faulty([*mistakes, _worded(found, len(lines))])
    if mistakes:
        raise Faulty(mistakes)
    changed = [n for n, (was, now) in enumerate(zip(typed, lines, strict=True), 1) if was != now]
    return Mended(found, "".join(map(str.__add__, lines, breaks)), changed)


_Parsed = Node | MarkedYAMLError
_Changes = Iterator[tuple[int, str]]  # each a line's index, and what it might be instead


def _parsed(lines: list[str]) -> _Parsed:
    try:
        return outline.parsed("\n".join(lines))
    except MarkedYAMLError as error:
        return error


def _place(found: _Parsed) -> tuple[int, int]:
    """How far the parser got."""
    if isinstance(found, Node):
        return outline.MAX_BYTES, 0
    return found.problem_mark.line, found.problem_mark.column


def _best(lines: list[str], error: _Parsed, changes: _Changes) -> tuple[list[str], _Parsed] | None:
    """Make the change that lets the parser go farthest, if any takes it past the error's line."""
    drafts = ([*lines[:n], line, *lines[n + 1 :]] for n, line in changes if line != lines[n])
    tried = [(draft, _parsed(draft)) for draft in drafts]
    best = max(tried, key=lambda each: _place(each[1])[0], default=None)
    return best if best and _place(best[1])[0] > _place(error)[0] else None


def _straightened(line: str) -> str:
    """Put straight quotes round a value that has curly ones."""
    if len(line) > _LONGEST or not re.search("[“”„]", line):
        return line
    return _QUOTED.sub(lambda found: found[1] or _quoted(found[2]), line)


def _quoted(value: str) -> str:
    return '"' + value.replace("\\", "\\\\") + '"'


def _needing_quotes(before: str, value: str) -> str:
    return before + (_quoted(value) if re.search(r": |\{", value) else value)


def _mends(lines: list[str], error: MarkedYAMLError) -> _Changes:
    """Space out colons, and quote values. A slip may show only on the line after it."""
    at = _place(error)[0]
    for n in (n for n in (at, at - 1) if 0 <= n < len(lines) and len(lines[n]) <= _LONGEST):
        yield n, (line := _TIGHT.sub(lambda m: m[1] or f"{m[2]} ", lines[n]))
        yield n, _TO_THE_END.sub(lambda m: _needing_quotes(m[1], m[2]), line)
        yield n, _IN_BRACES.sub(lambda m: m[1] or _needing_quotes(m[2], m[3]), line)


def _indents(lines: list[str], error: MarkedYAMLError) -> _Changes:
    """Guess at a line's indent, only so that the lines after it can be checked."""
    at = _place(error)[0]
    depths = sorted({len(line) - len(line.lstrip(" ")) for line in lines})[:8]
    for depth in depths if at < len(lines) else ():
        yield at, " " * depth + lines[at].lstrip(" \t")


def _worded(error: MarkedYAMLError, count: int) -> str:
    """Name the likeliest cause of a parser's error, at the line where that began."""
    at, context = min(_place(error)[0] + 1, count), error.context or ""
    began = error.context_mark.line + 1 if error.context_mark else at
    if "quoted scalar" in context:
        return f"Line {began}: A quote opens here, and is not closed."
    if "flow" in context:
        return f"Line {began}: A bracket that opens here lacks a comma, a quote or its end."
    if "simple key" in context:
        return f"Line {began}: Put a colon and a space after its name."
    return (
        f"Line {at}: This is not YAML ({error.problem}). Here and on the line before, check the "
        "indent, that each name has a colon and a space after it, and that quotes are closed."
    )
