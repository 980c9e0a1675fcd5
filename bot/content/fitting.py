"""Fits an outline to a model, forgiving case and spacing, and notes each mistake with its place."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from bot.content.outline import Node
from bot.engine import names, validation
from bot.engine.model import Refusal

T = TypeVar("T")
Path = tuple[str | int, ...]

MOST_MISTAKES = 500


class Faulty(Refusal):
    """A file with mistakes in it. `mistakes` has one line for each."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        count = names.counted(len(self.mistakes), "mistake")
        return "\n".join([f"Nothing was read. Mend {count}, and try again:", *self.mistakes])


def _choices(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _choices(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [c for part in get_args(annotation) for c in _choices(part) if c is not type(None)]
    return [annotation]


@cache
def _fields(annotation: Any) -> dict[str, tuple[str, Any]]:
    """A model's fields, or those of every model in a union, by their folded names."""
    models = (c for c in _choices(annotation) if isinstance(c, type) and issubclass(c, BaseModel))
    return {
        names.fold(name): (name, field.annotation)
        for model in models
        for name, field in model.model_fields.items()
    }


def placed(lines: Mapping[Path, int], path: Sequence[str | int]) -> Path:
    """Cut a field's path back until it is one that has a line."""
    return next(key for n in range(len(path), -1, -1) if (key := tuple(path[:n])) in lines)


def line_at(lines: Mapping[Path, int], path: Sequence[str | int]) -> int:
    """The line of a field, or else of the nearest that holds it."""
    return lines[placed(lines, path)]


class Fitting:
    """Gathers the mistakes in one file, as its parts are fitted to their models."""

    def __init__(self, place: str = "Line") -> None:
        """Start with no mistakes. `place` is the word before each one's number."""
        self.place = place
        self._mistakes: dict[tuple[int, str], None] = {}
        self._lines: dict[Path, int] = {}

    def mistake(self, line: int, text: str) -> None:
        self._mistakes[line, text] = None
        if len(self._mistakes) >= MOST_MISTAKES:
            self._mistakes[10**9, "Reading stopped here."] = None
            self.finish()

    @property
    def clean(self) -> bool:
        return not self._mistakes

    @property
    def lines(self) -> Mapping[Path, int]:
        """The line of each field of what was fitted last."""
        return self._lines

    def finish(self) -> None:
        """Raise `Faulty` with every mistake, if there is any."""
        if self._mistakes:
            found = sorted(self._mistakes, key=lambda mistake: mistake[0])
            raise Faulty([f"{self.place} {line}: " * (line < 10**9) + text for line, text in found])

    def keys(self, node: Node, spellings: Mapping[str, str]) -> dict[str, Node]:
        """A mapping's values, less the empty ones. `spellings` gives each folded key its name."""
        found: dict[str, Node] = {}
        for key, value in node.pairs:
            typed = (key.text or "").strip()
            name = spellings.get(names.fold(typed), typed)
            if name in found:
                self.mistake(key.line, f"{typed[:80]} is given twice.")
            found[name] = value
            value.line = key.line
        return {name: value for name, value in found.items() if not value.empty}

    def fit(
        self,
        node: Node,
        annotation: Any,
        make: Callable[[Any], T],
        aliases: Mapping[str, str] | None = None,
    ) -> T | None:
        """Make a model of a node, with `make` to validate its plain data.

        Gives None if that found a mistake.
        """
        self._lines = {}
        data = self.plain(node, annotation, (), aliases)
        try:
            return make(data)
        except ValidationError as error:
            who = f"{str(data['name'])[:80]}: " if isinstance(data, dict) and "name" in data else ""
            for problem in error.errors():
                path = problem["loc"]
                if problem["type"] == "missing" and (*path[:-1], "gear") in self._lines:
                    continue  # the gear would have given it
                known = placed(self._lines, path)
                shown = path if problem["type"] == "missing" else known
                where = " ".join(str(p + 1) if isinstance(p, int) else p[:80] for p in shown)
                self.mistake(
                    self._lines[known], f"{who}{where} {validation.complaint(problem)}.".strip()
                )
            return None

    def plain(
        self, node: Node, annotation: Any, path: Path = (), aliases: Mapping[str, str] | None = None
    ) -> Any:
        self._lines[path] = node.line
        choices = _choices(annotation)
        inner = next((get_args(c) for c in choices if get_origin(c) in (tuple, dict, list)), None)
        if node.text is not None:
            return _scalar(node, choices)
        if not node.mapping:
            each = inner[0] if inner else Any
            return [self.plain(child, each, (*path, n)) for n, child in enumerate(node.children)]
        if not (fields := _fields(annotation)):
            each = inner[-1] if inner else Any
            found = self.keys(node, {})
            nulls = {key.text: None for key, value in node.pairs if value.empty and each is Any}
            return nulls | {key: self.plain(v, each, (*path, key)) for key, v in found.items()}
        types = dict(fields.values())
        spellings = {**(aliases or {}), **{folded: name for folded, (name, _) in fields.items()}}
        found = self.keys(node, {"gear": "gear", **spellings})
        # A blank takes the default, but `null` may be a value: a robot has no endurance.
        named = (
            spellings.get(names.fold(k.text or "")) for k, v in node.pairs if v.empty and v.text
        )
        nulls = {key: None for key in named if key and type(None) in get_args(types.get(key))}
        return nulls | {
            key: self.plain(v, types.get(key, str), (*path, key)) for key, v in found.items()
        }


def _scalar(node: Node, choices: list[Any]) -> Any:
    """Read one value. Text stays text for the model to convert, so `no` and `010` can be names."""
    text = (node.text or "").strip()
    if Any in choices:
        with suppress(ValueError):
            return node.text if node.quoted else json.loads(text, parse_constant=str)
        return None if node.empty else text
    for choice in choices:
        if get_origin(choice) is Literal:
            words = {str(word): word for word in get_args(choice)}
            if (word := names.lookup(text, words)) is not None:
                return word
    return text
