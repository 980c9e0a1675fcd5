"""Reads a sentence piece by piece, and remembers what could have come at the farthest place.

That one record words a mistake, and also feeds autocomplete.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, NamedTuple

from bot.engine import names
from bot.engine.abilities.sentences import RESERVED, named
from bot.engine.abilities.vocabulary import Kind, Vocabulary
from bot.engine.model import Refusal

Clause = dict[str, Any]  # fields of a sentence
Part = Literal["", "clause", "step", "effect"]

END = r"$|[.\n]"

_TYPED = str.maketrans(
    "“”„‘’ʼ−–—‑：；，。（）｛｝\u00a0\u2009\u202f\u3000\u200b\ufeff\t\r`•",
    "\"\"\"'''----:;,.(){}       \n  ",
)
_ARTICLE = r"(?:(?:an?|the|its|their|his|her|your) +)?"
_ARTICLE_ALONE = re.compile(_ARTICLE, re.I)
_SPACE = re.compile(r" *")
_QUOTED = re.compile(r'"([^"\n]*)"')
_WORD_END = re.compile(r"(?<=\S)(?!\w)")
_FREE_WORD = re.compile(r" *([^\W\d_]+(?:['-][^\W\d_]+)*)(?!\w)")
_SPACES = re.compile(r"[^\S\n]+")
_QUOTABLE = ("condition", "trait", "check", "meter", "weapon", "table")
_AROUND = 50  # characters shown on either side of a mistake


class Mistake(Refusal):
    """A refusal that marks a place in a sentence, and gives the cure.

    `undefined` is a condition that the sentence names and the campaign lacks.
    """

    def __init__(self, message: str, undefined: str = "") -> None:
        super().__init__(message)
        self.undefined = undefined


class Stuck(Exception):
    """Nothing fits at the cursor's farthest place."""


class _Expected(NamedTuple):
    """What one option for the next word is: a `kind` of name, or the start of a `part`."""

    kind: str
    part: Part


def tidied(text: str) -> str:
    """The text with a phone's punctuation made plain, and single spaces."""
    return _SPACES.sub(" ", text.translate(_TYPED))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compile a phrase's pattern.

    A space in it stands for any spaces and an article, and `~` for any spaces or none.
    """
    spaced = pattern.replace(" ", f" +{_ARTICLE}").replace("~", " *")
    return re.compile(rf"{_ARTICLE}(?:{spaced})(?:(?<!\w)|(?!\w)|(?<=dc|tn)(?=\d))", re.I)


class Cursor:
    """A place in a text that is being read, with the clauses read so far."""

    def __init__(self, text: str, words: Vocabulary) -> None:
        self.text, self.words, self.game = tidied(text), words, words.game
        self.at = self.farthest = self.depth = 0
        self.expected: dict[str, _Expected] = {}  # each thing that could come next
        self.clauses: Clause = {}  # of the sentence being read
        self.aimed: list[tuple[int, Clause]] = []  # whom its steps name, and where
        self.muted = -1  # a place at which nothing more is offered
        self._quiet = words.lenient
        self._begun: tuple[Part, int] = ("", -1)

    def begin(self, part: Part) -> int:
        """Note that a part of a sentence starts here, and give the place."""
        self._begun = part, self.skip()
        return self.at

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Try a wording that is taken, but never offered. The caller goes back if it fails."""
        quiet, self._quiet = self._quiet, True
        try:
            yield
        except Stuck as stuck:
            stuck.__traceback__ = None  # on Python 3.12 it would hold every caller in a cycle
        finally:
            self._quiet = quiet

    def skip(self) -> int:
        found = _SPACE.match(self.text, self.at)
        self.at = found.end() if found else self.at
        return self.at

    def expect(self, shown: Iterable[str], kind: str = "") -> None:
        """Record what could have come here, unless reading has already got farther."""
        if self._quiet or self.at < self.farthest or self.at == self.muted:
            return
        if self.at > self.farthest:
            self.farthest, self.expected = self.at, {}
        what = _Expected(kind, self._begun[0] if self._begun[1] == self.at else "")
        for each in shown:
            self.expected.setdefault(each, what)

    def take(self, pattern: str, *shown: str) -> re.Match[str] | None:
        """Move past a phrase, if it is next. `shown` are its regular forms."""
        found = _compiled(pattern).match(self.text, self.skip())
        if found:
            self.at = found.end()
        elif shown:
            self.expect(shown)
        return found

    def need(self, pattern: str, *shown: str) -> re.Match[str]:
        if found := self.take(pattern, *shown):
            return found
        raise Stuck

    def count(self, *words: str) -> int:
        """Move past one of these words, and say which it is, from 1; 0 for none."""
        found = self.take("|".join(f"({word})" for word in words))
        return (found and found.lastindex) or 0

    def sees(self, pattern: str) -> bool:
        return bool(_compiled(pattern).match(self.text, self.skip()))

    def quoted(self) -> str | None:
        found = _QUOTED.match(self.text, self.skip())
        self.at = found.end() if found else self.at
        return " ".join(found[1].split()) if found else None

    def known(self, kind: Kind, form: str = "{}") -> str | None:
        """Move past the longest known name that is next. `form` is how one would be offered."""
        start, known = self.skip(), self.words.known[kind]
        if (quoted := self.quoted()) is not None and names.fold(quoted) in known:
            return known[names.fold(quoted)]
        article = _ARTICLE_ALONE.match(self.text, start)
        for first in dict.fromkeys((start, article.end() if article else start)):
            window = self.text[first : first + self.words.longest(kind) + 8].partition("\n")[0]
            ends = _WORD_END.finditer(self.text, first, first + len(window) + 1)
            for end in reversed(
                [n for found in ends if (n := found.start() - first) <= len(window)]
            ):
                plain = end and window[0] not in '-"' and window[end - 1] not in '-"'
                typed = names.fold(window[:end]) if plain else ""
                for spelling in (typed, typed.removesuffix("s"), f"{typed}s") if typed else ():
                    if spelling in known:
                        self.at = first + end
                        return known[spelling]
        self.at = start
        if self._quiet or start < self.farthest:
            return None
        write = named if kind in _QUOTABLE else str
        self.expect((form.format(write(name)) for name in self.words.shown(kind)), kind)
        return None

    def name(self, kind: Kind, form: str = "{}") -> str | None:
        """Move past a name, as `known` does.

        In stored text any name will do, since it may be one that only some sheet has, or once had.
        """
        if not self.words.lenient:
            return self.known(kind, form)
        free, words = self.quoted(), []
        while free is None and (found := _FREE_WORD.match(self.text, self.at)):
            if found[1].lower() in RESERVED:
                break
            words.append(found[1])
            self.at = found.end()
        if free := free or " ".join(words):
            return self.words.known[kind].get(names.fold(free), free)
        return self.known(kind)

    def required(self, kind: Kind) -> str:
        if name := self.name(kind):
            return name
        raise Stuck

    def mistake(self, start: int, cure: str, end: int = 0, undefined: str = "") -> Mistake:
        """A refusal that marks from `start` to `end`, or else to the cursor."""
        text, end = self.text.replace("\n", " "), max(start, end or self.at)
        end = min(start + len(text[start:end].rstrip()), start + 2 * _AROUND)
        before = "…" * (start > _AROUND) + text[max(0, start - _AROUND) : start].lstrip()
        after = text[end : end + _AROUND].rstrip() + "…" * (len(text) > end + _AROUND)
        return Mistake(f"{cure}\n{before}▶{text[start:end]}◀{after}", undefined)
