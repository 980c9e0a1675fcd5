"""A table as a reader found it, and the plain text of a row that was marked up."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from bot.engine.table_rows import Row

_APART = {"p", "br", "div", "li", "tr", "td", "th", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]*)?/?>|&#?\w+;", re.IGNORECASE)


@dataclass(slots=True)
class Draft:
    """A table as it was found, not yet named or checked.

    `path` is the headings above it, its own last. With none, it takes the file's name. A `column`
    is one of another draft's, which a name typed for the file leaves out.
    """

    path: tuple[str, ...]
    rows: list[Row]
    dice: str = ""
    column: bool = False


@dataclass(slots=True)
class Found:
    drafts: list[Draft] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_data(self, data: str) -> None:
        self.parts.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.parts.append(" " * (tag in _APART))


def without_html(text: str) -> str:
    if _TAG.search(text):
        parser = _Text()
        parser.feed(text)
        parser.close()
        text = "".join(parser.parts)
    return " ".join(text.split())
