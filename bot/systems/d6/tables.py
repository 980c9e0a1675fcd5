"""The game's own data files: hit locations, wound levels, what they bring, and known skills."""

from typing import Annotated, Literal, Self, cast

from pydantic import Field, model_validator

from bot.sdk import Book, Model, Name, Play, RandomTable, Refusal, names
from bot.systems.d6 import levels
from bot.systems.d6.abilities import LOCATIONS
from bot.systems.d6.codes import DieCode
from bot.systems.d6.sheet import Creature, Injury, Subject
from bot.systems.d6.terms import Attribute, Scope


class Ailment(Model):
    """One of `ailments.yaml`."""

    does: str
    switch: str = ""
    treated: bool = False
    theirs: bool = False  # the author's


class Penalty(Model):
    """What a wound level takes from the rolls `on` some attributes, tags and skills."""

    penalty: DieCode
    on: tuple[Name, ...] = ()


class Effort(Scope):
    save: Attribute
    steps: int = 0
    attacks: Literal["melee", "ranged"] | None = None


class Care(Model):
    skills: tuple[Name, ...] = ("First Aid", "Magic")
    steps: int = 0


class Slowing(Model):
    """The house rules that hold the `percent` of Move that is left, and the `most` metres."""

    percent: str = ""
    most: str = ""


class Hardship(Model):
    """One of `hardships.yaml`, which explains the fields."""

    penalties: tuple[Penalty, ...] = ()
    pace: Slowing | None = None
    effort: Effort | None = None
    acting: str = ""
    dying: str = ""
    care: Care | None = None


class D6Book(Book):
    locations: Annotated[tuple[Injury, ...], Field(min_length=LOCATIONS, max_length=LOCATIONS)]
    levels: dict[Name, str]
    skills: tuple[Subject, ...]
    injuries: dict[Name, str] = {}
    ailments: dict[Name, Ailment] = {}
    hardships: dict[Name, Hardship] = {}

    @model_validator(mode="after")
    def _every_level(self) -> Self:
        if tuple(self.levels) != levels.NAMES:
            raise ValueError("levels must name the nineteen wound levels, in order")
        known = {*self.levels, *(location.name for location in self.locations)}
        if stray := {*self.hardships, *self.injuries} - known:
            raise ValueError(f"there is no level or location called {min(stray)}")
        return self

    def with_location_table(self) -> Self:
        table = RandomTable(columns=(tuple(map(place, self.locations)),))
        return self.but(tables={"Hit location": table, **self.tables})

    def hardships_at(self, level: int) -> list[Hardship]:
        """Those of a wound level and of each lighter one, the worst first."""
        return [self.hardships[n] for n in levels.NAMES[level::-1] if n in self.hardships]

    def subject(self, name: str) -> Subject:
        """A known skill's category, attribute and tags; any other has none."""
        return names.lookup(name, {s.name: s for s in self.skills}) or Subject(name=name)

    def location(self, typed: str) -> Injury:
        """By its number on the d46, its name or its part of the body."""
        if typed.isdecimal():
            if not 1 <= int(typed) <= LOCATIONS:
                raise Refusal(f"Locations are numbered from 1 to {LOCATIONS}. Choose one of them.")
            return self.locations[int(typed) - 1]
        spellings = {name: row for row in self.locations for name in (row.name, row.part)}
        return names.find(typed, spellings, "location", f"Give its number, 1 to {LOCATIONS}.")


def book_of(play: Play[Creature]) -> D6Book:
    return cast("D6Book", play.game.book)


def place(location: Injury) -> str:
    return f"{location.name} ({location.part})"
