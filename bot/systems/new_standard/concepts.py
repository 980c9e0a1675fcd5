"""Random characters: three d6 on the author's table of concepts."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import model_validator

from bot.sdk import Book, Model, Name, Play, Values
from bot.systems.new_standard.sheet import Hero

TABLE = "concept"
GEAR = "starting gear"  # among rolled stats, and never typed
_COLUMNS = ("Adjective", "Noun", "Verb")


class Keyword(Model):
    """The least that one word of a concept suggests."""

    stats: dict[Name, int] = {}
    skills: dict[Name, int] = {}
    background: str = ""
    best: tuple[Name, ...] = ()  # one of these stats is the character's highest
    weapon: str = ""
    gun: str = ""


class NewStandardBook(Book):
    keywords: dict[Name, Keyword]

    @model_validator(mode="after")
    def _every_word_has_a_keyword(self) -> Self:
        if {word for column in self.tables[TABLE].columns for word in column} != {*self.keywords}:
            raise ValueError("the keywords must be those of the concept table")
        return self


def roll(play: Play[Hero], book: NewStandardBook) -> Values:
    """Roll a concept, and give its stats.

    House rule: they are its keywords' highest minimums, with their weapons.
    """
    table = book.tables[TABLE]
    words = [
        column[play.roll(None, f"1d{len(column)}", title) - 1]
        for title, column in zip(_COLUMNS, table.columns, strict=True)
    ]
    keywords = [book.keywords[word] for word in words]
    values: dict[str, Any] = _highest([keyword.stats for keyword in keywords])
    for keyword in keywords:
        if keyword.best:
            best = max(keyword.best, key=lambda stat: values.get(stat, 0))
            values[best] = max(n + (stat != best) for stat, n in values.items())
    gear = [keyword.weapon for keyword in keywords]
    gear += [keyword.gun for keyword in keywords if play.rules["concept-guns"]]
    return values | {
        GEAR: [name for name in gear if name],
        "skill.": _highest([keyword.skills for keyword in keywords]),
        "backgrounds": ", ".join(k.background for k in keywords if k.background),
        "concept": table.template.format(*words),
    }


def _highest(minimums: list[Mapping[str, int]]) -> dict[str, int]:
    found: dict[str, int] = {}
    for numbers in minimums:
        for name, number in numbers.items():
            found[name] = max(number, found.get(name, number))
    return found
