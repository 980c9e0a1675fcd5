"""Taking back the last change, by restoring what the documents were before it, and redoing it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bot.engine.events import (
    AUTHOR,
    PUBLIC,
    ConditionChanged,
    Event,
    MeterChanged,
    Note,
    PromptChanged,
    Rolled,
)
from bot.engine.model import Refusal
from bot.engine.widgets import Entry, Section
from bot.service.core import scenes
from bot.service.core.caller import UNASKED, Caller, OutOfDate
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table
from bot.service.core.views import Offer, Outcome, Page
from bot.service.core.world import Place
from bot.service.play import history, looting, refitting, speech
from bot.service.play.history import Change, Part
from bot.store import records
from bot.store.commits import UNDO_DEPTH

_UNDONE, _REDONE = "Undone: ", "Redone: "
_ROLLS_STAND = "Rolls stand: /undo takes back only changes."
_WORDS_STAND = "What others have said stands."
_NO_CHANGE = "The last command here left nothing to take back."
_MOVED_ON = ": something else has happened since"


async def undo(service: Service, caller: Caller, allowed: int | None = None) -> Outcome | Page:
    """Take back the last change. `allowed` is the command that a GM's click agrees to take back."""

    async def run(table: Table) -> Outcome | Page:
        world = table.world
        if allowed is None:
            last, unseen = await history.latest(service, table, None if table.gm else caller.user)
            if said := await speech.latest(service, table, last.entry.revision if last else 0):
                return await _unsay(service, table, said)
        else:
            last, unseen = await _allowed(service, table, allowed)
        passed = None if allowed else await _passed_over(service, table, last)
        stands = f"{passed.text} " if passed else ""
        if last is None and world.game_file and world.game_file.previous:
            raise Refusal(
                f"{stands}There is nothing to undo here. Undo stops at a change of rules, and "
                "/game revert goes back."
            )
        if last is None:
            raise Refusal(
                f"{stands}There is nothing to undo here. Undo goes back {UNDO_DEPTH} changes."
            )
        if not table.gm:
            if last.entry.author != caller.user:
                raise Refusal(stands + history.NOT_YOURS)
            if _has_dice(table, last.events):
                return _ask_a_gm(last, passed)
        parts, images = history.rewind(world, last.image, unseen)
        unlooted = looting.lootable(table, caller.interaction)
        restored = refitting.restore(table, parts)
        _announce(table, _UNDONE, last.events, passed)
        back = {
            place: Part(world.get(place), 0, restored[place] if document else None)
            for place, document in table.changes().items()
        }
        table.offers.append(Offer("redo", (caller.interaction,)))
        looting.offer(table, unlooted)  # the summary's own button may be spent
        outcome = await _commit(
            service,
            table,
            restored,
            undoes=last.entry.revision,
            rewrites=images,
            redo=history.image_body(back),
        )
        shown = PUBLIC.filter(last.events)
        return replace(outcome, undone_card=last.entry.card, undone_events=shown)

    return await service.locked(caller, run)


async def _unsay(service: Service, table: Table, said: records.Entry) -> Outcome:
    events = EVENTS.validate_json(said.events)
    table.play.lead(f"{_UNDONE}what {speech.speaker_of(events)} said.")
    outcome = await service.commit(table, {}, undoes=said.revision)
    return replace(outcome, undone_card=said.card, undone_events=events)


async def redo(service: Service, caller: Caller, interaction: int) -> Outcome:
    """Make again, as a new change, what the /undo with this id took back."""

    async def run(table: Table) -> Outcome:
        found = await service.store.redo(table.world.id, caller.channel, interaction)
        undone_by = await service.store.entry(table.world.id, interaction)
        # Rights come first, since a GM's secret work may be what put the button out of date.
        if undone_by and undone_by.author != caller.user:
            table.require_gm("redo what someone else took back")
        if found is None:
            raise OutOfDate(_MOVED_ON)
        image = found.image
        last, unseen = await history.latest(service, table, None if table.gm else caller.user)
        if last and last.entry.revision > image.revision:
            raise OutOfDate(_MOVED_ON)
        since = [change for change in unseen if change.entry.revision > image.revision]
        try:
            parts, _ = history.rewind(table.world, image, since)
        except Refusal:
            raise OutOfDate(_MOVED_ON) from None
        refitting.restore(table, parts)
        _announce(table, _REDONE, EVENTS.validate_json(found.events))
        return await _commit(service, table, {}, redoes=image.revision)

    return await service.locked(caller, run)


async def _commit(
    service: Service, table: Table, restored: dict[Place, int], **extras: Any
) -> Outcome:
    """The turn is posted afresh if its buttons differ, even where it is the same turn."""
    before = scenes.turn(table.afresh())
    outcome = await service.commit(table, restored, **extras)
    if (after := scenes.turn(table)) != before:
        outcome.turn = after
    return outcome


async def _allowed(service: Service, table: Table, allowed: int) -> tuple[Change, list[Change]]:
    table.require_gm("allow that")
    entry = await service.store.entry(table.world.id, allowed)
    last, unseen = await history.latest(service, table, entry.author if entry else None)
    if last is None or last.entry.interaction != allowed:
        raise OutOfDate(_MOVED_ON)
    return last, unseen


def _ask_a_gm(change: Change, passed: Note | None) -> Page:
    lines = [Entry("", "Dice were rolled, so a GM must agree.")]
    if passed and not passed.audience:
        lines.append(Entry("", passed.text))
    offers = [Offer("allow-undo", (change.entry.interaction,))]
    title = f"Undo this? {_summary(PUBLIC.filter(change.events))}"
    return Page(title, [Section("", lines)], False, offers)


def _has_dice(table: Table, events: Sequence[Event]) -> bool:
    """A hidden NPC's dice do not count, since asking for a GM would betray it."""
    known = {"", AUTHOR, *(sheet.id for sheet in table.play.sheets.values() if not sheet.hidden)}
    return any(
        isinstance(event, Rolled) and event.faces and known.issuperset(event.audience.split("+"))
        for event in events
    )


async def _passed_over(service: Service, table: Table, last: Change | None) -> Note | None:
    """What to say if the newest thing that the caller has seen changed nothing, as a roll.

    What the table is told goes by what the table has seen, or it would betray a GM's secret work.
    """
    store, caller, world = service.store, table.caller, table.world
    newest, aside = None, ""
    for entry in await store.entries(world.id, caller.channel, world.revision + 1, UNDO_DEPTH):
        if last and entry.revision <= last.entry.revision:
            break
        events = EVENTS.validate_json(entry.events)
        known = table.viewer.filter(events, entry.author == caller.user)
        if not known or history.queued_by_another(entry, events, caller.user):
            continue
        text = ""
        if not entry.undone and not is_undoing(events):
            if any(isinstance(e, Rolled) for e in events) or await store.roll(entry.interaction):
                text = _ROLLS_STAND
            elif speech.speaker_of(events):
                text = _WORDS_STAND
            elif last:
                text = _NO_CHANGE
        if newest is None:
            newest, aside = entry, text
        if PUBLIC.filter(events):
            if text:
                return Note(text)
            break
    if aside:
        return Note(aside, audience=AUTHOR)
    newest = newest or (last.entry if last else None)
    dated = newest and newest.interaction not in UNASKED  # only Discord's ids tell the time
    private = newest and dated and await store.rolled_in_private(caller.user, newest.interaction)
    return Note(_ROLLS_STAND, audience=AUTHOR) if private else None


def is_undoing(events: list[Event]) -> bool:
    """Tell whether a command's events are those of an /undo."""
    return _summary(events).startswith(_UNDONE)


def _announce(table: Table, verb: str, events: list[Event], passed: Note | None = None) -> None:
    play, summary = table.play, _summary(PUBLIC.filter(events))
    if not summary:
        table.in_private()
        summary = _summary(table.viewer.filter(events, author=True)) or "The last change here."
    play.lead(verb + summary)
    if verb == _REDONE and {event.kind for event in events} == {"queued"}:
        play.events[-1] = Note(verb + summary, True, AUTHOR, "queued")
    if passed:
        play.events.append(replace(passed, audience=passed.audience or play.veil))
    table.turn_starts = len(play.events)


def _summary(events: list[Event]) -> str:
    """The line that best says what a command did."""
    ranked = (line for event in events for line in _lines(event))
    _, text = min(ranked, key=lambda line: line[0], default=(0, ""))
    return text.removeprefix(_REDONE)


def _lines(event: Event) -> Iterator[tuple[int, str]]:
    """An event in words, with its rank: outcomes, then attacks, then how they came about."""
    match event:
        case Note():
            yield (0 if event.lead else 2), event.text
        case PromptChanged():
            yield 1, event.answer if event.choice else event.text
        case MeterChanged():
            yield 2, ": ".join(filter(None, (event.who, event.reading)))
        case ConditionChanged():
            yield 3, f"{event.who} {'gains' if event.gained else 'loses'}: {event.condition}"
        case Rolled():
            yield 3, ", ".join(filter(None, (event.who, event.title)))
