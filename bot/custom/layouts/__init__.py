"""Readers of printed stat blocks, by the name that a game file's `layout` gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TYPE_CHECKING

from bot.custom.layouts import line, srd
from bot.custom.sheet import Filed
from bot.engine.campaign import MAX_BESTIARY
from bot.engine.results import Reading, Unread

if TYPE_CHECKING:
    from bot.custom.game import FileGame

# From a game, a text and whether it is of NPCs, each block in order. Other text gives none.
Layout = Callable[["FileGame", str, bool], Iterable[Reading[Filed] | Unread]]

_LAYOUTS: dict[str, Layout] = {"line": line.read, "srd": srd.read}


def read(game: FileGame, text: str, npc: bool) -> list[Reading[Filed] | Unread]:
    """The blocks in the game's own layout, or else its stat lines. Stops past a full bestiary."""
    for name in dict.fromkeys((game.definition.layout, "line")):
        if found := list(islice(_LAYOUTS[name](game, text, npc), MAX_BESTIARY + 1)):
            return found
    return []
