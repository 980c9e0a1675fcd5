"""YAML or JSON text as a tree that remembers its lines, read within limits."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from bot.engine import names
from bot.engine.model import Refusal

MAX_BYTES = 8_000_000
MAX_DEPTH = 20
MAX_VALUES = 1_000_000

# Text copied from a web page has no-break spaces, which YAML does not take for spaces.
_STRUCTURE = re.compile(r"^[- \xa0]*(?:\w+:\xa0)?", re.MULTILINE)
_SURROGATES = re.compile(r"(?:\\\\)|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)


@dataclass(slots=True)
class Node:
    """A scalar's `text`, or `children`: a list's entries, or a mapping's keys and values."""

    line: int
    text: str | None = None
    quoted: bool = False
    mapping: bool = False
    children: tuple["Node", ...] = ()

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def without(self, key: str) -> "Node":
        kept = (pair for pair in self.pairs if names.fold(pair[0].text or "") != key)
        return replace(self, children=tuple(node for pair in kept for node in pair))


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"A file can be at most {MAX_BYTES // 10**6} MB. Split it into smaller ones.")


def text_of(data: bytes, save_as: str = "UTF-8") -> str:
    require_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(
            f"That file is not UTF-8 text. Save it as {save_as}, and try again."
        ) from None


def read(text: str) -> Node:
    try:
        return parsed(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark
        tabs = " Indent with spaces, not tabs." * (
            "\t" in "".join(text.splitlines()[mark.line :][:1])
        )
        raise Refusal(f"Line {mark.line + 1} is not YAML or JSON: {error.problem}.{tabs}") from None


def parsed(text: str) -> Node:
    """Read as `read` does, but raise the parser's own error where that has a place."""
    if text.lstrip().startswith(("{", "[")):  # JSON may write an emoji as two escapes; YAML may not
        text = _SURROGATES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    text = _STRUCTURE.sub(lambda found: found[0].replace("\xa0", " "), text)
    try:
        return _tree(YAML(typ="safe").parse(text))
    except MarkedYAMLError:
        raise
    except YAMLError:
        raise Refusal("That file has control characters in it. Save it as UTF-8 text.") from None


def _tree(stream: Any) -> Node:
    open_nodes: list[tuple[Node, list[Node]]] = [(Node(1), [])]
    for count, event in enumerate(stream):
        line = event.start_mark.line + 1 if event.start_mark else 1
        if count > MAX_VALUES:
            raise Refusal(f"A file can hold at most {MAX_VALUES:,} values. Split it up.")
        if isinstance(event, events.AliasEvent):
            raise Refusal(
                f"Line {line} has a YAML alias (*), which is not read. Write it out in full."
            )
        if isinstance(event, events.ScalarEvent):
            open_nodes[-1][1].append(Node(line, event.value, bool(event.style)))
        elif isinstance(event, events.CollectionStartEvent):
            if len(open_nodes) > MAX_DEPTH:
                raise Refusal(f"Line {line} is nested more than {MAX_DEPTH} deep. Flatten it.")
            open_nodes.append((Node(line, mapping=isinstance(event, events.MappingStartEvent)), []))
        elif isinstance(event, events.CollectionEndEvent):
            node, children = open_nodes.pop()
            node.children = tuple(children)
            open_nodes[-1][1].append(node)
    documents = [node for node in open_nodes[0][1] if not node.empty]
    if not documents:
        raise Refusal("That is empty. Give a stat block, or a file from an export.")
    if len(documents) > 1:
        raise Refusal(f"Line {documents[1].line} starts a second document. Give one to a file.")
    return documents[0]
