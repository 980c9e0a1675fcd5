"""A page of Markdown, or of copied text, as plain lines that remember how they were set."""

import html
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_FRONT_MATTER = re.compile(r"^---[ \t]*\n(?:\w+:.*\n(?:[ \t]+\S.*\n){0,20}){1,20}---[ \t]*$", re.M)
_TITLE = re.compile(r"^(?:title|name):[ \t]*[\"']?([^\"\n]*)", re.MULTILINE)
_BULLET = re.compile(r"[-*+] |[•·▪●◦]|\d{1,3}[.)] ")
_LINK = re.compile(r"!?\[([^\][]{0,200})\]\([^()]{0,500}\)")
_MARKS = re.compile(r"[*_`\\\u200b\ufeff\xad]|</?[a-zA-Z][^<>]{0,200}>|\{[:#][^{}]{0,80}\}")
_BOLD_START = re.compile(r"(\*\*|__)([^*_]{1,80})\1")


class Line(NamedTuple):
    """A line, with any `bold` words that it starts with. Front matter is one line, its `title`."""

    number: int
    text: str
    style: Literal["plain", "heading", "italic", "bullet", "title"] = "plain"
    bold: str = ""


def plain(text: str) -> str:
    """Strip emphasis, links and tags, and leave single spaces."""
    return " ".join(html.unescape(_MARKS.sub("", _LINK.sub(r"\1", text))).split())


def lines(text: str) -> Iterator[Line]:
    """Each line that has words, and each front matter."""
    text = "\n".join(text.splitlines())
    titles, counted, number = {}, 0, 1
    for found in _FRONT_MATTER.finditer(text):
        if ": " in found[0] and not re.search(r"^[A-Z]", found[0], re.MULTILINE):
            number, counted = number + text.count("\n", counted, found.start()), found.start()
            title = _TITLE.search(found[0])
            titles[number] = plain(title[1]) if title else "", found[0].count("\n")
    skipped = 0
    for number, raw in enumerate(text.split("\n"), 1):
        if number in titles:
            yield Line(number, titles[number][0], "title")
            skipped = number + titles[number][1]
        elif number > skipped:
            for part in re.split(r"<br ?/?>", raw):
                if (line := _line(number, " ".join(part.split()).lstrip("> "))).text:
                    yield line


def _line(number: int, raw: str) -> Line:
    if not any(map(str.isalnum, raw)):
        return Line(number, "")
    if raw.startswith("#"):
        return Line(number, plain(raw.strip("# ")), "heading")
    bullet = _BULLET.match(raw)
    raw = raw[bullet.end() :].lstrip() if bullet else raw.strip("| ")
    text, bold = plain(raw), plain(found[2]) if (found := _BOLD_START.match(raw)) else ""
    if bullet:
        return Line(number, text, "bullet", bold)
    if bold == text:
        return Line(number, text, "heading", bold)
    return Line(number, text, "italic" if raw[0] == raw[-1] in "*_" else "plain", bold)
