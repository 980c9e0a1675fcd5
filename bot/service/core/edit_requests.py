"""Under the house rule `edits=gm`, turns what a player changes into a request for a GM.

Every commit passes through here, and waits unless its use case is marked `playing`. A request
holds the result, with any dice rolled, so what a GM allows is what they were shown.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from bot.content.games import Game
from bot.engine import differences, names
from bot.engine.campaign import MAX_REQUESTS, Line, Patch, Request
from bot.engine.events import AUTHOR, Event, Note, Rolled, audience_of
from bot.engine.model import Model, Refusal
from bot.engine.sheet import SEAT, Sheet
from bot.service.core import ledger, stash
from bot.service.core.table import Table
from bot.service.core.views import Offer
from bot.service.core.world import REQUESTS, STASH, Place

# The fields of a sheet that are always its player's to change.
_FREE = SEAT | {"name", "notes", "fields", "defend", "portrait"}
_LONGEST_LINE = 500
_MOST_LINES = 40


def offers(key: str) -> list[Offer]:
    return [Offer("request-allow", (key,)), Offer("request-decline", (key,))]


def held_back(table: Table) -> Table:
    """Give the table to commit: this one, or one that only asks a GM for what this one did."""
    if table.gm or table.at_play or table.play.rules.get("edits") != "gm":
        return table
    changes, asking = table.changes(), table.afresh()
    sides = {
        place: (stash.get(asking), stash.get(table))
        if place == STASH
        else (table.world.get(place), new)
        for place, new in changes.items()
    }
    edited = [
        (old, new)
        for old, new in sides.values()
        if isinstance(new, Sheet) and _edits(table.game, old, new)
    ]
    if not edited:
        return table
    user = table.caller.user
    if sum(each.owner == user for each in table.world.shelf(REQUESTS).values()) >= MAX_REQUESTS:
        raise Refusal(
            f"You have {MAX_REQUESTS} changes waiting for a GM. See /campaign requests, where "
            "Decline takes one back."
        )
    ledger.rehearse(table.world, changes, user)
    leads = [e for e in table.play.events if isinstance(e, Note) and e.lead]
    details = [line for old, new in edited if old for line in to_weigh(table.game, old, new)]
    key = table.play.stamp
    request = asking.writes[REQUESTS, key] = Request(
        owner=user,
        channel=table.caller.channel,
        own=tuple(sheet.id for sheet in asking.own()),
        patches=tuple(_patch(place, *both) for place, both in sides.items()),
        leads=tuple(_line(lead.text, lead.audience) for lead in leads[:_MOST_LINES]),
        details=tuple(details[:_MOST_LINES]),
    )
    _announce(asking, table, request, any(new.hidden for _, new in edited))
    if len(details) > _MOST_LINES:
        asking.play.note("There is more than can be listed.")
    asking.offers = [*offers(key), *(table.offers if table.offer_data else ())]
    return asking


def _edits(game: Game, old: Sheet | None, new: Sheet) -> bool:
    """Tell whether numbers, gear or abilities differ. A new character's may be any ready one's."""
    return all(
        any(value != vars(base)[field] for field, value in new if field not in _FREE)
        for base in ([old] if old else game.ready.values())
    )


def _announce(asking: Table, done: Table, request: Request, hidden: bool) -> None:
    play = asking.play
    if hidden:
        asking.in_private()
    play.lead("A change waits for a GM.")
    play.note("None of this has happened yet:")
    said: list[Event] = [event for event in done.play.events if isinstance(event, Rolled)]
    said += [Note(line.text, False, line.audience) for line in (*request.leads, *request.details)]
    play.events += [replace(event, audience=AUTHOR) if hidden else event for event in said]
    if hidden:
        play.note("Tell a GM, who will find it in /campaign requests.")
    asking.page = done.page and replace(
        done.page, offers=done.page.offers if done.offer_data else ()
    )
    asking.pictures = done.pictures
    asking.offer_data, asking.pings = done.offer_data, done.world.gms


def _line(text: str, audience: str) -> Line:
    return Line(text=text[:_LONGEST_LINE], audience=audience)


def _patch(place: Place, old: Model | None, new: Model | None) -> Patch:
    """Record a document's change. Of one that stays, only the fields that differ are kept."""
    before, after = (each and each.model_dump(mode="json") for each in (old, new))
    if isinstance(before, dict) and isinstance(after, dict):
        differing = [field for field in after if before[field] != after[field]]
        before, after = ({field: side[field] for field in differing} for side in (before, after))
    return Patch.model_validate({"place": place, "before": before, "after": after})


def to_weigh(game: Game, old: Sheet, new: Sheet, meters: bool = True) -> Iterator[Line]:
    """List what a GM is to weigh, read from the sheets, whichever command changed them."""
    were = {meter.name: meter.value for meter in game.all_meters(old)}
    moved = [
        f"{meter.name} {were[meter.name]} → {meter.value}"
        for meter in game.all_meters(new)
        if were.get(meter.name, meter.value) != meter.value
    ]
    stats = differences.of_sheets(
        game, old, new.but(does=old.does, notes=old.notes, fields=old.fields)
    )
    found = [
        *moved * meters,
        *(text for text in stats if names.fold(text) not in map(names.fold, moved)),
        *_of_items(game, old, new),
        *_of_named("ability", old.does, new.does),
        *_of_named("counter", _counters(old), _counters(new)),
        *_of_named("condition", _conditions(old), _conditions(new)),
        *["the limited uses that it has spent are changed"] * (old.tally != new.tally),
    ]
    return (_line(f"{new.name}: {text}", audience_of(new)) for text in found)


def _of_items(game: Game, old: Sheet, new: Sheet) -> Iterator[str]:
    had, has = ({item.name: item for item in sheet.items} for sheet in (old, new))
    for name in had | has:
        was, now = had.get(name), has.get(name)
        counts = [item.count if item else 0 for item in (was, now)]
        parts = [f"{counts[0]:,} → {counts[1]:,}"] * (counts[0] != counts[1])
        if now:
            usual = was or game.gear.get(name) or game.item_type(name=name)
            parts += differences.of_items(game, usual, now)
            parts += [now.does or "does nothing"] * (usual.does != now.does)
        if parts:
            yield f"{name} {', '.join(parts)}"


def _counters(sheet: Sheet) -> dict[str, str]:
    return {each.name: f"up to {each.maximum}. {each.resetting}".strip() for each in sheet.trackers}


def _conditions(sheet: Sheet) -> dict[str, str]:
    return {
        each.name: ", ".join([*(f"{k} {n:+}" for k, n in each.modifiers.items()), each.does])
        for each in sheet.conditions
    }


def _of_named(what: str, had: Mapping[str, Any], has: Mapping[str, Any]) -> Iterator[str]:
    for name in {**had, **has}:
        if name not in has:
            yield f"loses the {what} {name}"
        elif had.get(name) != has[name]:
            yield f"the {what} {name}: {has[name]}".rstrip(":, ")
