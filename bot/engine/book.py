"""The shape of the files that every game has in its data folder."""

from typing import Annotated, Any, Literal

from pydantic import Field

from bot.engine import names
from bot.engine.map.grid import MAX_SIDE, TERRAIN, Grid
from bot.engine.model import Model, Name
from bot.engine.sheet import Does

MAX_DEFINED = 1_000  # of each kind, in one campaign
MAX_ROWS = 10_000  # of one random table


class Spawn(Model):
    """Some NPCs of one stat block."""

    name: Name
    count: int = 1
    variant: str | None = None


class DemoMap(Model):
    """A map. `terrain` gives each kind its squares, as in wall: E1:F1, J8."""

    width: Annotated[int, Field(ge=2, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=2, le=MAX_SIDE)]
    terrain: dict[str, str] = {}  # kind: areas

    def grid(self) -> Grid:
        grid = Grid(rows=(TERRAIN["open"] * self.width,) * self.height)
        for kind, area in self.terrain.items():
            grid = grid.painted(grid.area(area), names.find(kind, TERRAIN, "terrain"))
        return grid


class Demo(Model):
    """The ready fight. With no `party`, it is every ready character."""

    npcs: tuple[Spawn, ...]
    map: DemoMap | None = None
    party: tuple[Name, ...] = ()


class Stationed(Spawn):
    """NPCs that start `at` these squares, in order. Any others start at their side's edge."""

    at: tuple[str, ...] = ()


class ReadyEncounter(Demo):
    """A fight that comes with the game, for /encounter load."""

    name: Name
    npcs: tuple[Stationed, ...]
    about: str = ""


class About(Model):
    """`game.yaml`. `from_source` names the stat blocks that are the author's; the rest are ours.

    `all_ours` names the lists in `/rules` of which the author wrote nothing.
    """

    title: Name
    author: str
    summary: str
    from_source: tuple[Name, ...] = ()
    all_ours: tuple[Literal["conditions", "abilities"], ...] = ()
    demo: Demo


class Rule(Model):
    """One point of a `rules.yaml` topic: the author's `rule`, our `house` rule, or both."""

    rule: str = ""
    house: str = ""
    switch: str = ""  # the house rule's key, if /campaign rule can change it


class RandomTable(Model):
    """One die is rolled for each column, and the results fill the `{}`s of `template`.

    Or `dice` pick one of `rows`, as `table_rows` writes them. Only GMs know of a `hidden` one.
    """

    columns: tuple[tuple[str, ...], ...] = ()
    template: str = "{}"
    dice: str = ""
    rows: Annotated[tuple[str, ...], Field(max_length=MAX_ROWS)] = ()
    hidden: bool = False


class Homebrew(Model):
    """What a campaign defines for itself. Each hides anything of the game's with its name."""

    abilities: Annotated[dict[Name, Does], Field(max_length=MAX_DEFINED)] = {}
    conditions: Annotated[dict[Name, Does], Field(max_length=MAX_DEFINED)] = {}
    gear: Annotated[tuple[dict[str, Any], ...], Field(max_length=MAX_DEFINED)] = ()
    tables: Annotated[dict[Name, RandomTable], Field(max_length=MAX_DEFINED)] = {}


class Book(Model):
    """A game's data folder, by file name, and a campaign's `homebrew`.

    Sheets and gear are checked by the game's own models. `abilities` and `conditions` are sentences
    by name.
    """

    game: About
    rules: dict[Name, tuple[Rule, ...]]
    gear: tuple[dict[str, Any], ...] = ()
    bestiary: tuple[dict[str, Any], ...]
    characters: tuple[dict[str, Any], ...]
    tables: dict[Name, RandomTable] = {}
    encounters: tuple[ReadyEncounter, ...] = ()
    abilities: dict[Name, Does] = {}
    conditions: dict[Name, Does] = {}
    homebrew: Homebrew = Homebrew()
