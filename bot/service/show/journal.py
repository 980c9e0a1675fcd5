"""Reading back what happened: one card's details, or the channel's log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.engine.events import PUBLIC, Event
from bot.engine.model import Refusal
from bot.service.core import breath
from bot.service.core.caller import Caller, OutOfDate
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table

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
    """One page of a channel's log.

    Oldest first. `older` is where the page before this one ends, if there is one.
    """

    happenings: Sequence[Happening]
    older: int | None
    newest: bool
    whole: bool = False  # to be downloaded


@dataclass(frozen=True, slots=True)
class Details:
    events: Sequence[Event]


_Take = Callable[[Happening], bool]  # is given each, newest first, until it wants no more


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


async def _read_back(service: Service, table: Table, before: int, take: _Take) -> None:
    viewer, caller = table.viewer, table.caller
    while entries := await service.store.history(table.world.id, caller.channel, before, _CHUNK):
        for entry in entries:
            breath.pause()
            events = viewer.filter(EVENTS.validate_json(entry.events), entry.author == caller.user)
            when, undone = (entry.revision, entry.at), bool(entry.undone)
            found = Happening(*when, entry.author_name, events, undone, entry.interaction)
            if events and not take(found):
                return
        before = entries[-1].revision


async def log(service: Service, caller: Caller, before: int | None = None, most: int = PAGE) -> Log:
    """Read a page of the log. `before` is a command's interaction, or its revision."""
    table = await service.table(caller)
    entry = await service.store.entry(table.world.id, before) if before else None
    start = entry.revision if entry else before or _NEWEST
    found: list[Happening] = []

    def take(happening: Happening) -> bool:
        found.append(happening)
        return len(found) <= most

    await breath.stepped(_read_back(service, table, start, take))
    older = found[most - 1].interaction if len(found) > most else None
    return Log(found[:most][::-1], older, before is None)


async def read_back(service: Service, caller: Caller, take: _Take) -> None:
    await breath.stepped(_read_back(service, await service.table(caller), _NEWEST, take))


async def download(service: Service, caller: Caller) -> Log:
    return replace(await log(service, caller, most=MAX_DOWNLOAD), whole=True)
