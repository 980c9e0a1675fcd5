"""Reading back what happened: one card's details, or the channel's log."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace

from bot.engine.events import PUBLIC, Event
from bot.engine.model import Refusal
from bot.service.core.breath import Breath
from bot.service.core.caller import Caller, OutOfDate
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table
from bot.store.records import Entry

PAGE = 8
MAX_DOWNLOAD = 10_000
_NEWEST = 2**62
_CHUNK = 50


@dataclass(frozen=True, slots=True)
class Happening:
    revision: int
    at: int
    author: str
    events: Sequence[Event]
    undone: bool
    interaction: int = 0  # for buttons, since a revision would count the unseen commands


@dataclass(frozen=True, slots=True)
class Log:
    """Oldest first. `older` is where the page before this one ends, if there is one."""

    happenings: Sequence[Happening]
    older: int | None
    newest: bool
    whole: bool = False  # to be downloaded


@dataclass(frozen=True, slots=True)
class Details:
    events: Sequence[Event]


async def details(service: Service, caller: Caller, interaction: int) -> Details:
    table = await service.table(caller)
    entry = await service.store.entry(table.world.id, interaction)
    if entry is None or entry.undone or entry.author is None:
        raise OutOfDate(": that has been taken back")
    events = EVENTS.validate_json(entry.events)
    seen = table.viewer.filter(events, author=entry.author == caller.user)
    if seen == PUBLIC.filter(events):
        whose = "alone" if entry.author == caller.user else "and the roller's"
        raise Refusal(f"That is for the GMs' eyes, {whose}. Ask a GM if you should know.")
    return Details(seen)


async def _newest_first(service: Service, table: Table, before: int) -> AsyncIterator[Happening]:
    viewer, caller, breath = table.viewer, table.caller, Breath()
    while entries := await _entries(service, table, before):
        for entry in entries:
            await breath()
            events = viewer.filter(EVENTS.validate_json(entry.events), entry.author == caller.user)
            if events:
                undone = bool(entry.undone)
                yield Happening(
                    entry.revision, entry.at, entry.author_name, events, undone, entry.interaction
                )
        before = entries[-1].revision


async def _entries(service: Service, table: Table, before: int) -> list[Entry]:
    """The channel's own commands, and what other channels' commands did here."""
    where = table.world.id, table.caller.channel, before, _CHUNK
    found = [*await service.store.entries(*where), *await service.store.echoes(*where)]
    return sorted(found, key=lambda entry: entry.revision, reverse=True)[:_CHUNK]


async def log(service: Service, caller: Caller, before: int | None = None, most: int = PAGE) -> Log:
    """`before` is a command's interaction, or its revision."""
    table = await service.table(caller)
    entry = await service.store.entry(table.world.id, before) if before else None
    start = entry.revision if entry else before or _NEWEST
    found: list[Happening] = []
    async for happening in _newest_first(service, table, start):
        if len(found) == most:
            return Log(found[::-1], found[-1].interaction, before is None)
        found.append(happening)
    return Log(found[::-1], None, before is None)


async def everything(service: Service, caller: Caller) -> AsyncIterator[Happening]:
    """Newest first, and read only as far as it is wanted."""
    return _newest_first(service, await service.table(caller), _NEWEST)


async def download(service: Service, caller: Caller) -> Log:
    return replace(await log(service, caller, most=MAX_DOWNLOAD), whole=True)
