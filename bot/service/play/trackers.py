"""The table's own counters, on a sheet, the scene or the campaign, and setting any meter."""

import re
from collections.abc import Callable, Iterable

from bot.engine import holdings, meters, names, trackers, validation
from bot.engine.events import GMS, PUBLIC, MeterChanged, Note
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.trackers import FIGHT, Tracker
from bot.engine.value_types import MINUS_SIGNS
from bot.engine.widgets import Entry, Meter, Section, Style
from bot.service.core import clocks
from bot.service.core.table import Table
from bot.service.core.views import Page

SCENE = clocks.SCENE

_NOT_ON_SHEETS = (
    "A counter on a sheet is as secret as that sheet. A GM can hide one of the scene's or the "
    "campaign's."
)
_VALUE = re.compile(r"([-+=]?)\s*(\d{1,7})")
_STATUS = re.compile(r"\s*(\d{1,7})\s*[=:\s]\s*(.*\S)\s*")


def _holders(table: Table, target: str | None, name: str | None = None) -> tuple[list[Sheet], str]:
    """The sheets meant, or else the place: the scene or the campaign.

    With no target, a player means their character. A GM means the scene, unless only the campaign
    or their own character has the tracker.
    """
    place = names.fold(target or SCENE)
    namesake = names.lookup(place, table.visible())
    if target is not None and (place not in clocks.PLACES or namesake):
        sheets = table.group(target)
        table.require_control(sheets)
        return sheets, ""
    if target is None:
        if not table.gm:
            return [table.character()], ""
        if name is not None:
            found = _place_of(table, name, names.lookup)
            if not found and any(sheet.active for sheet in table.own()):
                return [table.character()], ""
            place = found or _place_of(table, name, _starting) or SCENE
    table.require_gm(f"change the {place}'s trackers")
    return [], place


def _place_of(table: Table, name: str, match: Callable[[str, dict[str, Tracker]], object]) -> str:
    return next((p for p in clocks.PLACES if match(name, clocks.seen(table, p, table.viewer))), "")


def _starting(typed: str, known: Iterable[str]) -> bool:
    return any(names.fold(name).startswith(names.fold(typed)) for name in known)


def _clock(table: Table, place: str, name: str) -> Tracker:
    hint = "For one on a sheet, name the target."
    return names.find(name, clocks.seen(table, place, table.viewer), f"{place} tracker", hint)


def _tell(table: Table, text: str, clock: Tracker, lead: bool = True) -> None:
    table.play.events.append(Note(text, lead, GMS if clock.hidden else table.play.veil))


def _occasions(table: Table, typed: str | None) -> list[str]:
    """Read when a counter resets: `fight` or rests, with commas. `rest` is every kind."""
    rests = list(table.game.rests)
    known = {"rest": rests, "any rest": rests, FIGHT: [FIGHT], "combat": [FIGHT]}
    known |= {f"{rest} rest": [rest] for rest in rests} | {rest: [rest] for rest in rests}
    plain = {name: known[name] for name in (*rests, FIGHT)}
    parts = (part for part in (typed or "").split(",") if part.strip())
    found = (names.lookup(part, known) or names.find(part, plain, "rest") for part in parts)
    return list(dict.fromkeys(each for some in found for each in some))


def _statuses(typed: str | None) -> dict[int, str]:
    found = [_STATUS.fullmatch(part) for part in (typed or "").split(",") if part.strip()]
    if not all(found):
        raise Refusal("statuses pairs a value with a word, as in: 3 Shaken, 6 Broken.")
    return {int(match[1]): match[2] for match in found if match}


def _shown(meter: Meter) -> str:
    return f"{meter.reading} {meter.drawing}".strip()


def add(
    table: Table,
    name: str,
    maximum: int,
    style: Style = "number",
    target: str | None = None,
    spill: str | None = None,
    statuses: str | None = None,
    start: int = 0,
    reset: str | None = None,
    hidden: bool = False,
) -> None:
    play, (sheets, place) = table.play, _holders(table, target)
    if hidden and sheets:
        raise Refusal(_NOT_ON_SHEETS)
    fields = {"name": names.tidy(name), "maximum": maximum, "style": style, "spill": spill or ""}
    fields |= {"value": start, "start": start, "reset": _occasions(table, reset), "hidden": hidden}
    new = validation.validated(Tracker, {**fields, "statuses": _statuses(statuses)})
    if not sheets:
        clocks.put(table, place, trackers.added(clocks.at(table, place), new, ()))
        _tell(table, f"The {place} tracks {_shown(new.meter())}", new)
        more = [new.resetting, "Only a GM's /rest counts." * any(r != FIGHT for r in new.reset)]
        more += ["It is hidden until /tracker reveal." * hidden]
        if any(more):
            _tell(table, " ".join(filter(None, more)), new, lead=False)
    for sheet in sheets:
        built_in = [meter.name for meter in table.game.meters(sheet.but(fighting=True))]
        if (field := holdings.field_of(table.game, sheet, new.name)) and getattr(sheet, field):
            built_in.append(new.name)  # an empty one gives way to the tracker
        play.change(sheet, trackers=trackers.added(sheet.trackers, new, built_in))
        play.lead_with_numbers(f"{sheet.name} tracks {_shown(new.meter())}", sheet)
    supply = "It starts full, so costs lower it and /heal raises it." * (start == maximum)
    if sheets and (text := f"{new.resetting} {supply}".strip()):
        play.working(text, *sheets)


def set_value(table: Table, name: str, value: str, target: str | None = None) -> None:
    found = _VALUE.fullmatch(value.translate(MINUS_SIGNS).strip())
    if not found:
        raise Refusal("value is a number to set, such as 3, or a change, such as +2 or -1.")

    def wanted(present: int) -> int:
        return present + int(found[1] + found[2]) if found[1] in ("+", "-") else int(found[2])

    play, (sheets, place) = table.play, _holders(table, target, name)
    if not sheets:
        clock, first = _clock(table, place, name), len(play.events)
        clocks.set_value(table, place, clock, wanted(clock.value))
        if len(play.events) == first:
            _tell(table, f"{_shown(clock.meter())}, as it was.", clock)
    for sheet in sheets:
        meter = meters.meter(play, sheet, name)
        with play.concerning(sheet):
            meters.set_on_sheet(play, play[sheet.id], meter.name, wanted(meter.value))
            after = meters.meter(play, play[sheet.id], meter.name)
            _lead_with(table, sheet, after)
            table.warn_anew(sheet)


def _lead_with(table: Table, sheet: Sheet, meter: Meter) -> None:
    """Lead with a meter as it now stands, in place of the line that would report its change."""
    play = table.play
    play.report()
    for place, event in enumerate(play.events):
        if isinstance(event, MeterChanged) and (event.who, event.reading) == (
            sheet.name,
            meter.reading,
        ):
            text = f"{sheet.name}: {meter.reading} ({event.change:+}) {meter.drawing}".strip()
            play.events[place] = Note(text, True, event.audience)
            return
    play.lead_with_numbers(f"{sheet.name}: {_shown(meter)}", sheet)


def remove(table: Table, name: str, target: str | None = None) -> None:
    play, (sheets, place) = table.play, _holders(table, target, name)
    if not sheets:
        clock = _clock(table, place, name)
        clocks.put(table, place, trackers.removed(clocks.at(table, place), clock.name))
        _tell(table, f"The {place} no longer tracks {clock.name}.", clock)
    for sheet in sheets:
        hint = "Only a tracker made with /tracker add can be removed."
        name = names.pick(name, (tracker.name for tracker in sheet.trackers), "tracker", hint)
        play.change(sheet, trackers=trackers.removed(sheet.trackers, name))
        play.lead_with_numbers(f"{sheet.name} no longer tracks {name}.", sheet)


def set_hidden(table: Table, name: str, hidden: bool, target: str | None = None) -> None:
    table.require_gm("hide or reveal a tracker")
    sheets, place = _holders(table, target, name)
    if sheets:
        raise Refusal(_NOT_ON_SHEETS)
    clock = _clock(table, place, name)
    if clock.hidden == hidden:
        raise Refusal(f"{clock.name} is {'hidden' if hidden else 'in sight'} already.")
    new = clock.but(hidden=hidden)
    clocks.put(table, place, tuple(new if c is clock else c for c in clocks.at(table, place)))
    shown = f"The {place} tracks {_shown(new.meter())}"
    _tell(table, f"{new.name} is hidden from the players." if hidden else shown, new)


def listing(table: Table, public: bool = False) -> Page:
    """The scene's and the campaign's. A public list has only what everyone may see."""
    sections = clocks.sections(table, PUBLIC if public else table.viewer)
    if not any(section.widgets for section in sections):
        sections = [Section("", [Entry("", "None here. /sheet has a character's own counters.")])]
    return Page("Trackers", sections, not public)
