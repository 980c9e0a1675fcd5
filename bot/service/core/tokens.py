"""The map as a viewer may see it, and the short marks that stand for names in pictures."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from string import digits

from bot.engine import turns
from bot.engine.events import Viewer
from bot.engine.map import fog, placing
from bot.engine.play import Play
from bot.engine.sheet import PARTY, Sheet
from bot.pictures.tokens import MapView, Token
from bot.service.core import scenery

SHAPES = ("circles", "squares", "diamonds", "hexagons", "pentagons")


def marks(sheets: Iterable[Sheet]) -> dict[str, str]:
    """Choose a mark for each sheet id: `Ro` for Rook, `C2` for Commoner 2.

    Hidden NPCs choose last. The letters before a number stand for one kind only.
    """
    chosen: dict[str, str] = {}
    kinds: dict[str, str] = {}  # by the letters of their numbered marks
    for sheet in sorted(sheets, key=lambda sheet: (sheet.hidden, sheet.id)):
        ascii_name = unicodedata.normalize("NFKD", sheet.name).encode("ascii", "ignore").decode()
        letters = re.sub("[^A-Za-z]", "", ascii_name) or ("P" if sheet.team == PARTY else "N")
        number = re.search(r"\d{1,3}$", ascii_name)
        first = letters[0].upper()
        liked = [first + number[0]] if number else []
        liked += [first + letter.lower() + (number[0] if number else "") for letter in letters[1:]]
        liked = [mark if len(mark) < 4 else mark[1:] for mark in liked if len(mark) < 5]
        if number:
            liked.sort(key=lambda mark: kinds.get(mark.rstrip(digits), letters) != letters)
        spare = (f"{first * (n < 100)}{n}" for n in count(1))
        mark = next(mark for mark in chain(liked, spare) if mark not in chosen)
        chosen[mark] = sheet.id
        if number:
            kinds.setdefault(mark.rstrip(digits), letters)
    return {key: mark for mark, key in chosen.items()}


def seen(play: Play[Sheet], viewer: Viewer) -> list[Sheet]:
    """List those with a token that the viewer can see.

    A character fighting elsewhere has none here.
    """
    here = (s for s in placing.on_map(play) if s.npc or not s.fighting or play.in_fight(s))
    known = filter(viewer.sees, here if viewer.gm else fog.showing(play, here))
    return sorted(known, key=lambda sheet: (sheet.hidden, sheet.id))


def sides(sheets: Iterable[Sheet]) -> list[str]:
    return list(dict.fromkeys([PARTY, *(sheet.team for sheet in sheets)]))


def _health(play: Play[Sheet], sheet: Sheet, viewer: Viewer) -> float:
    """Rate health from 0 to 1: by the first meter if the viewer may read it, or else by state."""
    if viewer.reads(sheet) or sheet.revealed == "health":
        for meter in play.game.meters(sheet)[:1]:
            if meter.maximum:
                share = max(0, min(1, meter.value / meter.maximum))
                return round(1 - share if meter.harm else share, 2)
    return play.game.vigour(sheet)


def view(play: Play[Sheet], viewer: Viewer) -> MapView:
    grid, sheets = placing.grid_of(play), seen(play, viewer)
    named, teams = marks(sheets), sides(sheets)
    up = {sheet.id for sheet in turns.up(play)} if play.scene.fight else set()
    tokens = (
        Token(
            named[s.id],
            *grid.tokens[s.id],
            play.game.span(s),
            teams.index(s.team),
            s.id in up,
            play.game.fallen(s),
            s.hidden,
            s.name,
            s.portrait,
            _health(play, s, viewer),
            tuple(held.name for held in s.conditions if viewer.reads(s) or not held.aura),
        )
        for s in sheets
    )
    return replace(scenery.view(play, viewer), tokens=tuple(tokens))
