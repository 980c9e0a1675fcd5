"""Hides the NPCs that fog covers, and shows them when it no longer does.

One under fog is a hidden NPC in every way. It is only marked as `fogged`, so that being seen ends
its hiding, where one that a GM hid stays hidden in plain sight.
"""

from collections.abc import Sequence

from bot.engine import names, roster
from bot.engine.events import Note
from bot.engine.map import fog, placing
from bot.engine.play import Play, S


def settle(play: Play[S]) -> None:
    """Bring who is hidden, and what is remembered, into line with what the table can see."""
    if play.grid and play.grid.fog:
        uncover(play)
        _cover(play)
        fog.remember(play)


def uncover(play: Play[S]) -> None:
    """Show those under fog that are now in sight, and say so to everyone."""
    fogged = [sheet for sheet in play.sheets.values() if sheet.fogged and sheet.hidden]
    if found := fog.showing(play, fogged) if fogged else []:
        play.report()  # or what befell them under fog would be told as if it had been seen
        _tell(play, show(play, found), "comes into view", "come into view")


def show(play: Play[S], sheets: Sequence[S]) -> list[S]:
    shown = roster.unhide_all(play, sorted(sheets, key=lambda sheet: sheet.id))
    placing.make_way(play, shown)
    return shown


def _cover(play: Play[S]) -> None:
    """Hide the NPCs that have gone out of sight.

    One that is in the middle of an attack stays until its reaction is answered.
    """
    busy = {key for prompt in play.scene.prompts for key in (prompt.who, prompt.source)}
    seen = [sheet for sheet in placing.on_map(play) if not sheet.hidden and sheet.id not in busy]
    showing = {sheet.id for sheet in fog.showing(play, seen)}
    if lost := sorted((s for s in seen if s.id not in showing), key=lambda sheet: sheet.id):
        play.report()
        _tell(play, lost, "is out of sight", "are out of sight")
        for sheet in lost:
            play.told(play.change(sheet, hidden=True, fogged=True))


def _tell(play: Play[S], sheets: Sequence[S], one: str, several: str) -> None:
    if play.narrating:
        verb = one if len(sheets) == 1 else several
        play.events.append(Note(f"{names.listed(sheet.name for sheet in sheets)} {verb}.", True))
