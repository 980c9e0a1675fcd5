"""Runs use cases: lock, load, apply, commit, and only then tell anyone."""

import json
import random
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

from pydantic import TypeAdapter

from bot.analysis.worker import Worker
from bot.content.games import Game
from bot.dice import DiceSource, RandomDice
from bot.engine.events import Event
from bot.engine.model import Refusal
from bot.engine.pace import Agenda
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.engine.trackers import Tracker
from bot.pictures.tokens import MapView
from bot.service.core import agendas, askings, breath, edit_requests, outcomes
from bot.service.core.caller import Caller, NoCampaign, OutOfDate, Repeat
from bot.service.core.gallery import Gallery
from bot.service.core.ledger import Changes, Ledger
from bot.service.core.table import Table
from bot.service.core.views import Outcome, Page, Settled, TurnView
from bot.service.core.world import AGENDAS, CLOCKS, MAPS, SCENES, Place, World
from bot.store import Conflict, Store
from bot.store.records import Asking, Commit, Entry

P = ParamSpec("P")
T = TypeVar("T")

EVENTS = TypeAdapter(list[Event])
_ATTEMPTS = 8


class Service:
    """Holds the store, the games and the workers, and is the one way to read or change a table."""

    def __init__(
        self,
        store: Store,
        games: Mapping[str, Game],
        dice: DiceSource | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.games = games
        self.dice = dice or RandomDice()
        self.clock = clock
        self.chance = random.Random()
        self.pictures: dict[MapView, bytes] = {}  # the maps drawn last
        self.ledger = Ledger(store, games)
        self.gallery = Gallery(store)
        self.worker = Worker()
        self.painter = Worker(queue=1_000)  # maps have their own, so no simulation holds one up
        # Told of each campaign and channel whose pinned tracker a commit has outdated.
        self.on_change: Callable[[int, int], None] = lambda campaign, channel: None
        # Told of each turn that a command began in a channel other than its own.
        self.on_turn: Callable[[int, TurnView], None] = lambda channel, turn: None
        # Told of the channel and message of each tracker whose campaign was deleted.
        self.on_abandon: Callable[[int, int], None] = lambda channel, message: None
        # Told of the messages whose prompts a commit has closed.
        self.on_settle: Callable[[Sequence[Settled]], None] = lambda settled: None
        # Told of each campaign and channel where the bot is next due at another time, or never.
        self.on_due: Callable[[int, int, int | None], None] = lambda campaign, channel, due: None

    def seed(self) -> int:
        """Draw a simulation's seed, with none of the table's dice."""
        return self.chance.getrandbits(64)

    async def close(self) -> None:
        await self.worker.close()
        await self.painter.close()
        await self.store.close()

    async def table(self, caller: Caller) -> Table:
        """Give a table to read from. Whatever is done to it is thrown away."""
        if table := await self.table_if_any(caller):
            return table
        raise NoCampaign

    async def table_if_any(self, caller: Caller) -> Table | None:
        for _ in range(2):  # the campaign that was remembered here may since have been replaced
            campaign = await self.ledger.campaign_at(caller)
            world = campaign and await self.ledger.peek(campaign)
            if world and self.ledger.still_at(caller, world):
                return Table(world, caller, self.dice)
        return None

    async def read(
        self,
        caller: Caller,
        case: Callable[Concatenate[Table, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        found = await self.look(await self.table(caller), lambda t: case(t, *args, **kwargs))
        if isinstance(found, Page) and found.face:
            return replace(found, portrait=await self.gallery.portrait(found.face))
        return found

    async def look(self, table: Table, case: Callable[[Table], T]) -> T:
        """Read a table in steps, and again under the lock if a commit comes between two."""

        async def run(table: Table) -> T:
            return case(table)

        world, revision = table.world, table.world.revision
        try:
            return await breath.stepped(run(table), lambda: world.revision == revision)
        except breath.Overtaken:
            return await self.locked(table.caller, run, world.id)

    async def change(
        self,
        caller: Caller,
        case: Callable[Concatenate[Table, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Outcome:
        """Run a use case under the campaign's lock, and commit what it did."""

        def run(table: Table) -> Awaitable[Outcome]:
            case(table, *args, **kwargs)
            return self.commit(table)

        return await self.locked(caller, run)

    async def take_offer(
        self, caller: Caller, interaction: int, case: Callable[[Table, Any], None]
    ) -> Outcome:
        """Run a case on the data that an earlier card left for its button, once."""

        async def run(table: Table) -> Outcome:
            entry = await self.store.entry(table.world.id, interaction)
            if entry is None or entry.offer is None or entry.channel != caller.channel:
                raise OutOfDate
            case(table, json.loads(entry.offer))
            return await self.commit(table, spends=entry.revision)

        return await self.locked(caller, run)

    async def locked(
        self, caller: Caller, work: Callable[[Table], Awaitable[T]], campaign: int | None = None
    ) -> T:
        """Do some work under the campaign's lock, again if another process got in first."""
        for _ in range(_ATTEMPTS):
            found = campaign or await self.ledger.campaign_at(caller)
            if found is None:
                raise NoCampaign
            async with self.ledger.lock(found):
                world = await self.ledger.world(found)
                if world and (campaign or self.ledger.still_at(caller, world)):
                    try:
                        return await breath.stepped(_begun(work, Table(world, caller, self.dice)))
                    except Conflict:
                        if await self.store.has_seen(caller.interaction):
                            raise Repeat from None
                    except Refusal:
                        # Another process may have had the same interaction, and applied it.
                        if self.store.database.shared and await self.store.has_seen(
                            caller.interaction
                        ):
                            raise Repeat from None
                        raise
                elif campaign:
                    raise NoCampaign
        raise Refusal("The table is very busy, and nothing was changed. Try that again.")

    async def commit(
        self, table: Table, restored: Mapping[Place, int] | None = None, **extras: Any
    ) -> Outcome:
        """Settle a table, write its changes in one transaction, and then tell the listeners.

        `extras` are fields of the store's `Commit`. An undo restores, and settles nothing.
        """
        world, caller = table.world, table.caller
        if restored is None:
            table = edit_requests.held_back(table)
            outcomes.settle(table)
        changes, now = table.changes(), int(self.clock())
        changes |= agendas.plan(table, changes, now, undoing="undoes" in extras)
        outcome = outcomes.outcome(table)
        begun = outcomes.turns_elsewhere(table)
        entry = Entry(
            world.revision + 1,
            caller.interaction,
            caller.channel,
            caller.user,
            caller.name,
            now,
            EVENTS.dump_json(table.play.events).decode(),
            None if table.offer_data is None else json.dumps(table.offer_data),
        )
        commit = Commit(world.id, entry, redraw=_outdated(world, changes), **extras)
        commit.deadlines = _rescheduled(world, changes)
        if agendas.repaced(table):
            fights = (int(key) for key, scene in world.shelf(SCENES).items() if scene.fight)
            commit.redraw = sorted({*commit.redraw, *fights})
        outcome.settled = await self._settled(table, changes, commit)
        commit.settles = [each.message for each in outcome.settled]
        commit.echoes = [
            (channel, EVENTS.dump_json(there.play.events).decode())
            for channel, there in table.others.items()
            if there.play.events and channel != caller.channel
        ]
        if table.pictures:
            new = await self.gallery.admit(world, changes, table.pictures, commit.from_a_file)
            commit.pictures = list(new.items())
        await self.ledger.commit(world, changes, commit, restored or {})
        if commit.pictures or commit.forgets:
            await self.gallery.sweep(world.id)
        outcome.portrait = await self.gallery.portrait(outcomes.face(table, outcome))
        for channel in commit.redraw:
            self.on_change(world.id, channel)
        for channel, turn in begun.items():
            self.on_turn(channel, turn)
        for channel, due in commit.deadlines:
            self.on_due(world.id, channel, due)
        if outcome.settled:
            self.on_settle(outcome.settled)
        return outcome

    async def _settled(self, table: Table, changes: Changes, commit: Commit) -> list[Settled]:
        restoring = askings.UNDONE if commit.undoes else askings.SETTLED if commit.redoes else ""
        closed = {(at, key): how for at, key, how in askings.closed(table, changes, restoring)}
        if not closed:
            return []
        return [
            Settled(channel, asking.message, closed[channel, asking.prompt], asking.remains)
            for channel in sorted({channel for channel, _ in closed})
            for asking in await self.store.askings(table.world.id, channel)
            if (channel, asking.prompt) in closed
        ]

    async def note_asking(self, caller: Caller, prompt: str, message: int, remains: str) -> None:
        """Remember that a message shows a prompt. One that has closed meanwhile is marked now."""
        if (campaign := await self.ledger.campaign_at(caller)) is None:
            return
        async with self.ledger.lock(campaign):
            world = await self.ledger.world(campaign)
            if world and any(p.id == prompt for p in world.scene(caller.channel).prompts):
                asking = Asking(message, caller.channel, prompt, remains)
                await self.store.note_asking(campaign, asking)
            else:
                self.on_settle([Settled(caller.channel, message, askings.SETTLED, remains)])


def _rescheduled(world: World, changes: Changes) -> list[tuple[int, int | None]]:
    """List the channels where these changes move the bot's next work, each with its new time."""

    def due(agenda: object) -> int | None:
        return agenda.due if isinstance(agenda, Agenda) else None

    return [
        (int(key), due(new))
        for (shelf, key), new in changes.items()
        if shelf == AGENDAS and due(new) != due(world.get((shelf, key)))
    ]


async def _begun(work: Callable[[Table], Awaitable[T]], table: Table) -> T:
    """Await some work, so that what it does before it gives its awaitable is stepped too."""
    return await work(table)


def _in_sight(clocks: Any) -> list[Tracker]:
    return [clock for clock in clocks.trackers if not clock.hidden] if clocks else []


def _outdated(world: World, changes: Changes) -> list[int]:
    """List the channels with a fight, before or after, that these changes touch."""
    channels: set[int | None] = set()
    starting = set()
    for (shelf, key), after in changes.items():
        if shelf in (SCENES, MAPS):
            channels.add(int(key))
            if isinstance(after, Scene) and after.fight:
                starting.add(int(key))
        elif (shelf, key) == CLOCKS:
            if _in_sight(after) != _in_sight(world.get(CLOCKS)):
                channels |= set(map(int, world.shelf(SCENES)))
        else:
            for sheet in (after, world.get((shelf, key))):
                if isinstance(sheet, Sheet):
                    channels.add(sheet.scene)
    return sorted(c for c in channels if c is not None and (c in starting or world.scene(c).fight))
