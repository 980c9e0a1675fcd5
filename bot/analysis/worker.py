"""Processes for heavy work, with caps on their time, their memory and their queue."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.analysis.queueing import ASKER, FairQueue
from bot.engine.model import Refusal

T = TypeVar("T")

MAX_SECONDS = 30
MAX_BYTES = 1024**3
MAX_QUEUE = 64  # requests
MAX_PROCESSES = 4
IDLE_SECONDS = 300
SPARE_IDLE_SECONDS = 20


class TooHeavy(Refusal):
    """The work passed the cap on time or memory."""


def _confine(niceness: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each of its threads reserves memory
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
        os.nice(niceness)


def _cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Process:
    """One worker process. It starts on first use, and ends after being idle for a while."""

    def __init__(self, niceness: int, spare: bool) -> None:
        self.spare, self.busy = spare, False
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._idling: asyncio.TimerHandle | None = None
        self._ending: set[asyncio.Future[None]] = set()

    async def run(self, job: Callable[..., T], arguments: list[Any], seconds: float) -> T:
        if self._idling:
            self._idling.cancel()
        if self._pool is None or not self._pool.active:
            context: Any = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(
                1, initializer=_confine, initargs=[self._niceness], context=context
            )
        try:
            return await asyncio.wrap_future(self._pool.schedule(job, arguments, timeout=seconds))
        except (TimeoutError, MemoryError, ProcessExpired):
            raise TooHeavy(
                "That is too much work for one request. Try something smaller."
            ) from None
        finally:
            patience = SPARE_IDLE_SECONDS if self.spare else IDLE_SECONDS
            self._idling = asyncio.get_running_loop().call_later(patience, self._end)

    def _end(self) -> None:
        if pool := self._pool:
            self._pool = None
            pool.stop()  # type: ignore[no-untyped-call]
            self._ending.add(ending := asyncio.get_running_loop().run_in_executor(None, pool.join))
            ending.add_done_callback(self._ending.discard)

    async def close(self) -> None:
        self._end()
        await asyncio.gather(*self._ending)


@dataclass(frozen=True, eq=False, slots=True)
class _Ticket:
    spread: bool
    granted: asyncio.Future[_Process]


class Worker:
    """Runs jobs by turns. One that overruns is killed with its process, and a new one starts.

    One process takes any job. The spare ones, up to one a core, take only those that are `spread`,
    so the large libraries for charts, odds and files are in memory once.
    """

    niceness = 10  # replies come before heavy work

    def __init__(self, queue: int = MAX_QUEUE, processes: int | None = None) -> None:
        count = processes or min(_cores(), MAX_PROCESSES)
        self._processes = [_Process(self.niceness, spare=n > 0) for n in range(count)]
        self._queue = FairQueue[_Ticket](queue)

    async def run(
        self,
        job: Callable[..., T],
        *arguments: Any,
        seconds: float = MAX_SECONDS,
        spread: bool = False,
    ) -> T:
        ticket = _Ticket(spread, asyncio.get_running_loop().create_future())
        self._queue.join(ticket, ASKER.get())
        try:
            self._hand_out()
            process = await asyncio.shield(ticket.granted)
            return await process.run(job, list(arguments), seconds)
        finally:
            if ticket.granted.done():
                ticket.granted.result().busy = False
            self._queue.leave(ticket)
            self._hand_out()

    def _hand_out(self) -> None:
        for process in self._processes:
            if not process.busy and (
                ticket := self._queue.take(_spread if process.spare else bool)
            ):
                process.busy = True
                ticket.granted.set_result(process)

    async def close(self) -> None:
        for process in self._processes:
            await process.close()


def _spread(ticket: _Ticket) -> bool:
    return ticket.spread
