"""Rolling on random tables, the game's and the campaign's."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Any

from bot import dice as notation
from bot.dice import DiceError, Face
from bot.engine import counting, names, table_rows
from bot.engine.book import RandomTable
from bot.engine.events import GMS, Note, both
from bot.engine.model import MAX_NAME, MAX_TEXT
from bot.engine.play import Play, S

MAX_DEPTH = 10  # of tables within tables
_MAX_ROLLS = 200  # for one command, of tables and of dice in rows

_MOST_FACES = 2_000
_BEFORE_BRACKETS = re.compile(r"((?:\w[\w'’-]* ){1,4})\($")


def roll(play: Play[S], name: str) -> str:
    """Roll on a table, report the dice, and give the result in words."""
    known = play.game.known_tables
    exact = names.lookup(name, {each: each for each in known})
    return Draws(play).table(exact or pick(name, known, gm=False))


def open_to(known: Mapping[str, RandomTable], gm: bool) -> list[str]:
    return [name for name, table in known.items() if gm or not table.hidden]


def pick(typed: str, known: Mapping[str, RandomTable], gm: bool) -> str:
    offered = open_to(known, gm)
    hint = "" if offered else "There are none here. A GM makes one with /table add."
    return names.pick(typed, offered, "table", hint)


def named_in(table: RandomTable) -> list[str]:
    """The tables that its rows name."""
    texts = (*table.rows, *(text for column in table.columns for text in column))
    return [name for text in texts if "[[" in text for name in table_rows.references(text)]


def reached(known: Mapping[str, RandomTable], start: Iterable[str]) -> dict[str, RandomTable]:
    """Those of `known` that are named, and any that their rows lead to."""
    spellings, found, waiting = {names.fold(name): name for name in known}, {}, list(start)
    while waiting:
        if name := spellings.pop(names.fold(waiting.pop()), None):
            found[name] = known[name]
            waiting += named_in(known[name])
    return found


class Draws:
    """One command's rolls on tables. Past a limit, what is left stays as it is written."""

    def __init__(self, play: Play[Any]) -> None:
        self.play, self._known = play, play.game.known_tables
        self._spellings = {names.fold(name): name for name in self._known}
        self._rolls = self._faces = 0
        self._first = len(play.events)
        self._said: set[str] = set()

    def table(self, name: str, depth: int = 0) -> str:
        """A result of the table with just that name. A hidden one's dice are for the GMs."""
        play, table, veil = self.play, self._known[name], self.play.veil
        play.veil = both(veil, GMS) if table.hidden and GMS not in veil.split("+") else veil
        try:
            text = self.row(self._ranged(name, table) if table.rows else self._each(name), depth)
        finally:
            play.veil = veil
        return text if len(text) <= MAX_TEXT else text[: MAX_TEXT - 1] + "…"

    def row(self, text: str, depth: int = 0) -> str:
        """A row's text, with its dice rolled and its tables followed."""
        return table_rows.INSIDE.sub(lambda found: self._filled(found, depth), text)

    def _each(self, name: str) -> str:
        """Roll a die for each column."""
        picks = []
        for column in self._known[name].columns:
            face = self.play.source.roll(len(column))
            picks.append(column[face - 1])
            self._report(name, f"1d{len(column)}", [Face(face)], picks[-1])
        return self._known[name].template.format(*picks)

    def _ranged(self, name: str, table: RandomTable) -> str:
        total = self._thrown(name, table_rows.thrown(table.dice))
        after = bisect_right(table.rows, total, key=lambda row: table_rows.parted(row)[0])
        return table_rows.parted(table.rows[after - 1])[1]

    def _thrown(self, title: str, dice: str) -> int:
        result = notation.roll(dice, self.play.source)
        self._report(title, dice, [face for pool in result.pools for face in pool], result.total)
        return result.total

    def _report(self, title: str, dice: str, faces: list[Face], total: int | str) -> None:
        self._rolls += 1
        self._faces += len(faces)
        self.play.effort += len(faces)
        self.play.rolled(None, title, dice, faces, (), total)

    def _filled(self, found: re.Match[str], depth: int) -> str:
        if found["kept"]:
            return found[0][1:]
        if found["dice"] and self._is_damage(found):
            return found[0]
        if self._rolls >= _MAX_ROLLS or self._faces >= _MOST_FACES:
            return self._left(found[0], "That is too much to roll at once, so the rest is not.")
        if found["dice"]:
            try:
                return str(max(0, self._thrown("Amount", table_rows.notation_of(found))))
            except DiceError:
                return self._left(found[0], f"{found[0]} cannot be rolled.")
        inner = found["table"].strip()
        if name := self._spellings.get(names.fold(inner)):
            if depth < MAX_DEPTH:
                return self.table(name, depth + 1)
            return self._left("…", f"Tables are followed only {MAX_DEPTH} deep.")
        if table_rows.INSIDE.fullmatch(inner):  # dice, as Foundry and Roll20 write them
            return self.row(inner, depth)
        return self._left(inner, f"There is no table called {inner}, so it is left as text.")

    def _is_damage(self, found: re.Match[str]) -> bool:
        """Whether dice in brackets are those of `a cutlass (d8)`, and no count: `Rats (d8)`."""
        before = found.string[max(0, found.start() - MAX_NAME) : found.start()]
        phrase = _BEFORE_BRACKETS.search(before)
        if not phrase or found["times"]:
            return False
        words, gear = names.fold(phrase[1]).split(), self.play.game.gear
        counted = any(counting.number(word) is not None for word in words)
        if counting.is_plural(words[-1]) and not counted:
            return False
        tails = (counting.spelled(" ".join(words[start:]), gear) for start in range(len(words)))
        if known := next(filter(None, tails), None):
            return gear[known].use == "weapon"
        return "of" not in words and any(word in counting.ARTICLES[:2] for word in words)

    def _left(self, text: str, why: str) -> str:
        if why not in self._said and len(self._said) < MAX_DEPTH:
            self._said.add(why)
            if self.play.narrating:  # above the dice, which a long card cuts short
                self.play.events.insert(self._first, Note(why, False, self.play.veil))
        return text
