"""A GM's hand on the fog: turning it on and off, and lifting or holding it over an area."""

from typing import Literal

from bot.engine import names
from bot.engine.events import GMS, Note
from bot.engine.map import fog, placing, sighting
from bot.engine.map.grid import DARK, LIT, Fog
from bot.engine.map.plan import OPEN
from bot.engine.model import Refusal
from bot.service.core.table import Table

Mode = Literal["on", "off", "reveal", "hide"]

_MARKS = {
    "reveal": (LIT, "The fog lifts from {}."),
    "hide": (DARK, "Fog closes over {}."),
    "on": (OPEN, "The fog is back as it began on {}."),
}


def change(table: Table, mode: Mode, area: str | None = None) -> None:
    table.require_gm("change the fog")
    play, grid = table.play, placing.grid_of(table.play)
    if grid.fog is None and mode != "on":
        raise Refusal("This map has no fog. Turn it on with /map fog mode:on.")
    if area is None:
        if mode in ("reveal", "hide"):
            raise Refusal(f"Say where to {mode}, as in area:C4:F6.")
        (_turn_on if mode == "on" else _turn_off)(table)
        return
    if mode == "off" or grid.fog is None:
        raise Refusal(f"Fog goes {mode} for the whole map. Leave out the area, or use reveal.")
    squares, (mark, words) = grid.area(area), _MARKS[mode]
    play.grid = fog.marked(grid, squares, mark)
    play.lead(words.format(names.counted(len(squares), "square")))


def _turn_on(table: Table) -> None:
    play, grid = table.play, placing.grid_of(table.play)
    if grid.fog:
        raise Refusal("The fog is on already. With an area, mode:on makes the table forget it.")
    play.grid = grid.but(fog=Fog(), trail=())
    play.lead("Fog covers the map. The table sees what its characters can see.")
    warn_if_blind(table)


def _turn_off(table: Table) -> None:
    play = table.play
    play.grid = placing.grid_of(play).but(fog=None)
    play.lead("The fog lifts from the whole map.")
    sighting.uncover(play)


def warn_if_blind(table: Table) -> None:
    play = table.play
    if not (fog.lookouts(play) or any(map(fog.is_players, play.fighters()))):
        cure = "No character is on the map, so it is all dark. Use /map place name:Party at:A1."
        play.events.append(Note(cure, False, GMS))
