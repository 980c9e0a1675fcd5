"""Stands in for a game that a stored campaign names, and this Roundkeeper cannot play."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from bot.content.games import Game
from bot.custom.sheet import Filed, Gear
from bot.engine.book import About, Book, Demo
from bot.engine.model import Model, Refusal
from bot.engine.sheet import Sheet
from bot.engine.system import System

_UNPLAYABLE = (
    "This campaign's game cannot be found, so it cannot be played. Tell whoever hosts the bot. "
    "/roll, /campaign export and /campaign delete still work."
)


_BROKEN = (
    "This campaign's game file can no longer be read, so it cannot be played. A GM can mend it "
    "with /game export and /game upload. Nothing is lost."
)


def _without_rules(why: str, **types: type[Model]) -> Game:
    def refuse(*given: object, **named: object) -> NoReturn:
        raise Refusal(why)

    about = About(title="Unknown", author="an unknown author", summary="", demo=Demo(npcs=()))
    declared: Mapping[str, Any] = {
        "id": "unknown",
        "unplayable": why,
        "damage_types": ("damage",),
        "rests": {},
        **types,
    }
    # Lists would look empty, as if all that was stored had gone.
    lists = dict.fromkeys(("bestiary", "ready"), property(refuse, lambda game, empty: None))
    rules = dict.fromkeys(("load", *System.__abstractmethods__), refuse)
    make: Callable[[Book], Game] = type("Missing", (System,), {**declared, **lists, **rules})
    return make(Book(game=about, rules={}, bestiary=(), characters=()))


def broken(mistakes: str) -> Game:
    """Stands in for a stored game file that does not compile. Its sheets can still be read."""
    first = [line for line in mistakes.splitlines() if line.startswith("Line ")][:3]
    return _without_rules("\n".join([_BROKEN, *first]), sheet_type=Filed, item_type=Gear)


def unplayable(game: Game) -> str:
    """Why a stand-in cannot be played; empty for a real game."""
    return getattr(game, "unplayable", "")


MISSING = _without_rules(_UNPLAYABLE, sheet_type=Sheet)
