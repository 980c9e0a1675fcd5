"""Changing any meter by name: one of the game's own, or a tracker that the table added."""

from collections.abc import Sequence
from contextlib import suppress

from bot.engine import changes, holdings, names, trackers
from bot.engine.events import EVERYONE, GMS, Note, both
from bot.engine.holdings import Holding
from bot.engine.model import MAX_NUMBER, Refusal
from bot.engine.play import Play, S
from bot.engine.trackers import Tracker
from bot.engine.widgets import Meter


def meter(play: Play[S], sheet: S, typed: str) -> Meter:
    """Find the meter that was typed, among the game's, the table's, money and experience."""
    known = {m.name: m for m in play.game.all_meters(sheet)}
    if found := play.game.meter_named(sheet, typed):
        return found
    with suppress(names.Unknown):  # so that `m` is the game's Mana, and not also Money
        own = {
            name: m for name, m in known.items() if not holdings.field_of(play.game, sheet, name)
        }
        return names.find(typed, own, "meter")
    return names.find(typed, known, "meter")


def set_on_sheet(play: Play[S], sheet: S, name: str, value: int) -> None:
    """Set any of a sheet's meters. What a tracker has no room for spills into the next."""
    if field := holdings.field_of(play.game, sheet, name):
        play.change(sheet, **{field: max(0, min(value, MAX_NUMBER))})
        return
    own = next((tracker for tracker in sheet.trackers if tracker.name == name), None)
    if own is None:
        play.game.set_meter(play, sheet, name, max(0, min(value, MAX_NUMBER)))
        return
    poured, last, overflow = trackers.pour(sheet.trackers, name, value - own.value)
    sheet = play.change(sheet, trackers=poured)
    built_in = next((m for m in play.game.meters(sheet) if m.name == last.spill), None)
    if overflow and built_in:
        set_on_sheet(play, sheet, built_in.name, built_in.value + overflow)
    elif overflow:
        play.working(f"{last.name} is full, with {overflow} over.", sheet)


def heal(play: Play[S], sheet: S, meter: Meter, amount: int, by_gm: bool) -> None:
    if any(tracker.name == meter.name for tracker in sheet.trackers):
        set_on_sheet(play, sheet, meter.name, meter.value + (-amount if meter.harm else amount))
    elif holdings.field_of(play.game, sheet, meter.name):
        raise Refusal(f"{meter.name} is not healed. Use /award, or /tracker set.")
    else:
        play.game.heal(play, sheet, amount, meter, by_gm)


def gain(play: Play[S], sheet: S, meter: Meter, amount: int) -> None:
    """Add to a meter, or take from it."""
    tracked = any(tracker.name == meter.name for tracker in sheet.trackers)
    if tracked or holdings.field_of(play.game, sheet, meter.name):
        set_on_sheet(play, sheet, meter.name, meter.value + amount)
    else:
        play.game.gain(play, sheet, meter, amount)


def credit(play: Play[S], sheet: S, holding: Holding, amount: int) -> None:
    """Change a sheet's money or experience by just that much, or else refuse."""
    game = play.game
    wanted = holdings.amount(game, sheet, holding) + amount
    if found := holdings.meter(game, sheet, holding):
        if wanted > (most := MAX_NUMBER if found.maximum is None else found.maximum):
            raise Refusal(f"{sheet.name}'s {found.name} goes up to {most:,}. Give a lower amount.")
        set_on_sheet(play, sheet, found.name, wanted)
    elif option := holdings.stat(game, holding):
        play.put(game.edit(sheet, {option.key: option.read(str(wanted))}))
        play.working(f"{sheet.name}: {option.key} {wanted} ({amount:+})", sheet)
    else:
        name = holdings.label(game, holding)
        raise Refusal(f"In this game {sheet.name} has no {name}. Name someone else.")


def set_on_scene(play: Play[S], tracker: trackers.Tracker, value: int) -> None:
    clocks = set_clock(play, "Scene", play.scene.trackers, tracker, value)
    play.scene = play.scene.but(trackers=clocks)


def set_clock(
    play: Play[S], whose: str, clocks: Sequence[Tracker], clock: Tracker, value: int
) -> tuple[Tracker, ...]:
    """Set one of some trackers that are on no sheet, and return them all."""
    poured, last, overflow = trackers.pour(clocks, clock.name, value - clock.value)
    report_clocks(play, whose, clocks, poured)
    if overflow:
        full = f"{last.name} is full, with {overflow} over."
        play.events.append(Note(full, False, _audience(play, last)))
    return poured


def report_clocks(
    play: Play[S], whose: str, before: Sequence[Tracker], after: Sequence[Tracker]
) -> None:
    """Tell each change to those who can see that clock."""
    for old, new in zip(before, after, strict=True):
        play.events += changes.meters(whose, [old.meter()], [new.meter()], _audience(play, new))


def _audience(play: Play[S], clock: Tracker) -> str:
    return both(play.veil, GMS if clock.hidden else EVERYONE)
