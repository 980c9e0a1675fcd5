"""The games that campaigns have brought as files. Each is compiled once while it is in use."""

import asyncio
import gc
import logging
from collections.abc import Mapping
from itertools import count
from weakref import WeakValueDictionary

from bot.content import game_files, missing
from bot.content.games import Game
from bot.custom.game import FileGame
from bot.engine.model import Refusal

log = logging.getLogger(__name__)

_in_use: WeakValueDictionary[str, Game] = WeakValueDictionary()  # by source
_compiled = count(1)
_SWEEP = 64  # games. One refers to itself, so only a whole collection frees it.


def stored(source: str) -> Game:
    """The game of a file that was accepted once, or a stand-in if it can no longer be read."""
    if (game := _in_use.get(source)) is None:
        try:
            game = game_files.read(source)
        except Exception as error:  # whatever it is, the campaign must open
            log.warning("A stored game file cannot be read (%s).", type(error).__name__)
            game = missing.broken(str(error) if isinstance(error, Refusal) else "")
        _in_use[source] = game
        if next(_compiled) % _SWEEP == 0:
            gc.collect()
    return game


async def loaded(source: str) -> Game:
    """Compile a stored file in a thread, so that other channels play on."""
    return _in_use.get(source) or await asyncio.to_thread(stored, source)


async def compiled(source: str) -> FileGame:
    """Compile a file in a thread, and refuse one that cannot be read."""
    if not isinstance(game := await loaded(source), FileGame):
        raise Refusal(missing.unplayable(game))
    return game


def require_free_id(game: Game, shipped: Mapping[str, Game]) -> None:
    """Refuse a game whose id is that of a game in Python.

    It may take the place of a shipped file, whose sheets it can read.
    """
    if not isinstance(shipped.get(game.id, game), FileGame):
        raise Refusal(
            f"{game.id} is the id of a built-in game. Give yours another under game, "
            f"such as id: my-{game.id}."
        )
