"""Wakes when something falls due in a channel, has the service do it, and posts the result."""

import asyncio
import heapq
import logging
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, suppress
from contextvars import Context
from dataclasses import dataclass, field

from bot.engine.model import Refusal
from bot.service.core import faults
from bot.service.core.agendas import NOW
from bot.service.core.service import Service
from bot.service.play import unasked
from bot.store import StoreError
from cogs.ui.reply import Reply
from cogs.ui.upkeep import untold
from cogs.ui.upkeep.crier import Crier, Shut
from cogs.ui.upkeep.pinned import ANSWERING, Place

log = logging.getLogger(__name__)

_AT_ONCE = 8  # deadlines that are committed and not yet posted, which a crash would leave untold
_RETRY_SECONDS = 30
_REPLY_SECONDS = 10  # for which the bot waits for a command's own cards to go out
_LONGEST_SLEEP = 3_600  # since the loop's clock may stand still while the machine sleeps


@dataclass(slots=True)
class _Ringing:
    """A channel that is being seen to. `commands` made work for the bot, and are still replying."""

    task: asyncio.Task[None]
    reply: Reply | None = None
    commands: set[asyncio.Task[object]] = field(default_factory=set)


class Alarm:
    """Keeps one timer for all the channels that this process `serves`, so that no task idles."""

    def __init__(self, service: Service, crier: Crier, serves: Callable[[int], bool]) -> None:
        self._service, self._crier, self._serves = service, crier, serves
        self._due: dict[Place, int] = {}
        self._times: list[tuple[int, Place]] = []  # a heap, with times that have since moved
        self._ringing: dict[Place, _Ringing] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._closed = self._recalled = False

    @property
    def next_due(self) -> int | None:
        while self._times and self._due.get(self._times[0][1]) != self._times[0][0]:
            heapq.heappop(self._times)
        return self._times[0][0] if self._times else None

    async def load(self, within: float = 2**40) -> None:
        """Read the stored deadlines that fall within so many seconds."""
        rows = await self._service.store.deadlines(int(self._service.clock() + within))
        for guild, campaign, channel, due in rows:
            if self._serves(guild) and due < self._due.get((campaign, channel), due + 1):
                self._note((campaign, channel), due)
        self.ring()

    def recall(self, places: Iterable[Place]) -> None:
        """See to channels where the last run may have left a step untold. Only once."""
        for place in () if self._recalled else places:
            if place not in self._ringing:
                self._ringing[place] = _Ringing(asyncio.create_task(self._see_to(place, True)))
        self._recalled = True

    def moved(self, campaign: int, channel: int, due: int | None) -> None:
        """Take a channel's new time from a commit."""
        place, reply, task = (campaign, channel), ANSWERING.get(), asyncio.current_task()
        self._note(place, due)
        self.ring()
        if reply and task and (ringing := self._ringing.get(place)):
            ringing.commands.add(task)
            ringing.reply = reply if reply.interaction.channel_id == channel else None

    def _note(self, place: Place, due: int | None) -> None:
        if due is None:
            self._due.pop(place, None)
            return
        self._due[place] = due
        heapq.heappush(self._times, (due, place))
        if len(self._times) > 2 * len(self._due) + 100:
            self._times = sorted((at, where) for where, at in self._due.items())

    def ring(self) -> None:
        """Start on whatever is due, and set the timer for the rest."""
        if self._timer:
            self._timer.cancel()
        if self._closed:
            return
        now = self._service.clock()
        while (due := self.next_due) is not None and due <= now:
            _, place = heapq.heappop(self._times)
            if place not in self._ringing:
                self._ringing[place] = _Ringing(asyncio.create_task(self._see_to(place)))
        if due is not None:
            wait = min(due - now, _LONGEST_SLEEP)
            self._timer = asyncio.get_running_loop().call_later(wait, self.ring, context=Context())

    async def close(self, grace: float = 0) -> None:
        """Begin nothing more. What is left undone is still stored."""
        self._closed = True
        self.ring()
        if tasks := [ringing.task for ringing in self._ringing.values()]:
            await asyncio.wait(tasks, timeout=grace)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _is_due(self, place: Place) -> bool:
        due = self._due.get(place)
        return due is not None and due <= self._service.clock() and not self._closed

    async def _see_to(self, place: Place, recalling: bool = False) -> None:
        """Take each step that is due in one channel, after the replies that are under way."""
        ANSWERING.set(None)
        ringing = self._ringing[place]
        try:
            if recalling:
                async with self._room:
                    await self._retell(place, ringing)
            while self._is_due(place):
                if commands := ringing.commands:
                    ringing.commands = set()
                    await asyncio.wait(commands, timeout=_REPLY_SECONDS)
                    continue
                async with AsyncExitStack() as stack:
                    if self._due[place] != NOW:  # a table at play does not queue behind deadlines
                        await stack.enter_async_context(self._room)
                    if self._is_due(place):
                        await self._step(place, ringing.reply)
        except (StoreError, Refusal) as error:
            log.warning("What is due in %s has to wait: %s", place[1], type(error).__name__)
            self._note(place, int(self._service.clock()) + _RETRY_SECONDS)
        except Exception as error:
            faults.report(log, f"What is due in {place[1]} could not be done", error)
            self._note(place, None)
        finally:
            del self._ringing[place]
            self.ring()

    async def _retell(self, place: Place, ringing: _Ringing) -> None:
        """Post the turn or the reaction that the last run saved and never showed."""
        campaign, channel = place
        world = await self._service.ledger.peek(campaign)
        if world and self._crier.may_post(world, channel, None):
            with self._crier.expected(campaign, channel), suppress(Shut):
                step = await untold.step(self._service, world, channel)
                if not ringing.commands:  # which bring a card of their own
                    await self._crier.tell(world, channel, step, None)

    async def _step(self, place: Place, reply: Reply | None) -> None:
        ledger, (campaign, channel) = self._service.ledger, place
        if (world := ledger.held(campaign) or await ledger.peek(campaign)) is None:
            self._note(place, None)
            return
        if self._crier.may_post(world, channel, reply):
            with self._crier.expected(campaign, channel), suppress(Shut):
                step = await unasked.step(self._service, campaign, channel)
                self._note(place, step.due)
                await self._crier.tell(world, channel, step, reply)
                return
        self._note(place, None)
        await unasked.give_up(self._service, campaign, channel)
