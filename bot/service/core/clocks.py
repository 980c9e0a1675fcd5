"""The counters that are on no sheet: a scene's, and the campaign's, which every channel shows."""

from bot.content.games import Game
from bot.engine import meters, names, trackers
from bot.engine.campaign import Clocks
from bot.engine.events import Viewer
from bot.engine.trackers import Tracker
from bot.engine.widgets import Entry, Section, Widget
from bot.service.core.table import Table
from bot.service.core.world import CLOCKS

SCENE, CAMPAIGN = PLACES = "scene", "campaign"


def at(table: Table, place: str) -> tuple[Tracker, ...]:
    if place == SCENE:
        return table.play.scene.trackers
    held = table.writes[CLOCKS] if CLOCKS in table.writes else table.world.get(CLOCKS)
    return held.trackers if isinstance(held, Clocks) else ()


def put(table: Table, place: str, clocks: tuple[Tracker, ...]) -> None:
    if place == SCENE:
        table.play.scene = table.play.scene.but(trackers=clocks)
    else:
        table.writes[CLOCKS] = Clocks(trackers=clocks) if clocks else None


def seen(table: Table, place: str, viewer: Viewer) -> dict[str, Tracker]:
    return {clock.name: clock for clock in at(table, place) if viewer.gm or not clock.hidden}


def set_value(table: Table, place: str, clock: Tracker, value: int) -> None:
    put(table, place, meters.set_clock(table.play, place.title(), at(table, place), clock, value))


def reset(table: Table, occasion: str) -> None:
    """Put back those that a rest of this kind, or a fight's end, resets."""
    for place in PLACES:
        if (fresh := trackers.after(held := at(table, place), occasion)) != held:
            meters.report_clocks(table.play, place.title(), held, fresh)
            put(table, place, fresh)


def sections(table: Table, viewer: Viewer) -> list[Section]:
    found = []
    for place in PLACES:
        widgets: list[Widget] = []
        for clock in seen(table, place, viewer).values():
            more = f"{'Hidden.' * clock.hidden} {resetting(table.game, clock)}".strip()
            widgets += [clock.meter(), *[Entry("", more)] * bool(more)]
        found.append(Section(place.title(), widgets))
    return found


def resetting(game: Game, tracker: Tracker) -> str:
    """Say when a tracker resets, and warn if a change of rules has taken that rest away."""
    if gone := tracker.stranded(game.rests):
        return f"{tracker.resetting} The game no longer has the rest {names.listed(gone)}."
    return tracker.resetting
