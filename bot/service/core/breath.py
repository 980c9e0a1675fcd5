"""Lets other channels' commands run in the midst of long work on the event loop.

Rules are plain functions, so they cannot await. Work that is `stepped` runs on a greenlet, a stack
of its own in the loop's thread, and `pause` leaves that stack for a moment. Unlike a
thread, it stops only there, so the caches that campaigns share need no locks.
"""

import asyncio
import threading
import types
from collections.abc import Awaitable, Callable, Generator, Iterable, Iterator
from contextvars import Context
from time import perf_counter
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet  # type: ignore[import-untyped]

T = TypeVar("T")

_STEP = 0.015  # seconds
_REST = 0.002  # seconds, in which another command can take several steps
_MOST_SPARE = 16


class Overtaken(Exception):
    """What the work was reading changed while it paused."""


class _Stack(greenlet):  # type: ignore[misc]
    work: Generator[Any, None, Any]
    unchanged: Callable[[], bool]
    busy: bool
    since: float
    result: Any

    def leave(self, awaited: object) -> None:
        assert self.parent is not None, "only a thread's first greenlet has none"
        try:
            self.parent.switch(awaited)
        finally:
            self.since = perf_counter()

    def run(self) -> None:
        """Take one piece of work after another, until one raises."""
        while True:
            self.result, self.busy = self._finish(self.work), False
            self.leave(None)

    def _finish(self, work: Generator[Any, None, T]) -> T:
        """Pass each future that the work awaits up to the task, and any cancellation down."""
        self.since, error = perf_counter(), None
        while True:
            try:
                awaited = work.throw(error) if error else work.send(None)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                error = None
            try:
                self.leave(awaited)
            except BaseException as thrown:
                error = thrown


class _Spare(threading.local):
    """Stacks that are between pieces of work. A new one maps memory, which is slow."""

    def __init__(self) -> None:
        self.stacks: list[_Stack] = []


_spare = _Spare()


def pause() -> None:
    """In `stepped` work that has held the loop for a while, let others run. Else do nothing."""
    stack = getcurrent()
    if type(stack) is _Stack and perf_counter() - stack.since > _STEP:
        # In no context, or the demo's simulator takes the timer for its own clock, which stands
        # still while any task waits for a lock that the paused work holds.
        rested = asyncio.Event()
        Context().run(asyncio.get_running_loop().call_later, _REST, rested.set)
        for timer in rested.wait().__await__():
            stack.leave(timer)
        if not stack.unchanged():
            raise Overtaken


def paced(things: Iterable[T]) -> Iterator[T]:
    """Yield each in turn, with a `pause` before it."""
    for thing in things:
        pause()
        yield thing


@types.coroutine
def stepped(
    work: Awaitable[T], unchanged: Callable[[], bool] = lambda: True
) -> Generator[Any, None, T]:
    """Await some work that may `pause`. It holds a lock, or says how to tell that it needed one."""
    here, spare = getcurrent(), _spare.stacks
    stack = spare.pop() if spare else _Stack()
    stack.parent, stack.gr_context = here, here.gr_context
    stack.busy, stack.work, stack.unchanged = True, work.__await__(), unchanged
    given = stack.switch()
    while stack.busy:
        try:
            yield given
        except BaseException as error:
            given = stack.throw(error)
        else:
            given = stack.switch()
    result: T = stack.result
    held = perf_counter() - stack.since
    if len(spare) < _MOST_SPARE:
        del stack.work, stack.unchanged, stack.result
        stack.gr_context = None
        spare.append(stack)
    if held > _STEP / 3:  # what follows, such as a card, cannot pause
        yield from asyncio.sleep(0).__await__()
    return result
