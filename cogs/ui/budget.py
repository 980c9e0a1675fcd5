"""Shares out the requests that the bot may make with its own token."""

import asyncio
import math
from weakref import WeakValueDictionary

# Discord publishes no limit for a channel. Five in five seconds is assumed, and the half second
# allows for a request that is slow to arrive. discord.py obeys any tighter one in the headers.
_IN_A_CHANNEL, _CHANNEL_SECONDS = 5, 5.5
_SHORT_WAIT = 0.1  # seconds


class Budget:
    """Spaces requests at `rate` a second, and at five in five seconds in any one channel.

    An infinite rate lifts both limits.
    """

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._free_at = 0.0
        self._line, self._in_line = asyncio.Lock(), 0
        self._patient = asyncio.Lock()  # so that only one of them is ever ahead of the others
        self._channels: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def is_free(self, channel: int) -> bool:
        """Tell whether a request could go at once, and keep no other waiting."""
        room = self._channels.get(channel)
        crowded = self._patient.locked() or self._in_line > _SHORT_WAIT * self._rate
        return not (crowded or (room and room.locked()))

    async def spend(self, channel: int, patient: bool = False) -> None:
        """Wait until one request may be made in a channel. A `patient` one lets others by."""
        if math.isinf(self._rate):
            return
        if patient:
            async with self._patient:
                await self._turn()
        room = self._channels.setdefault(channel, asyncio.Semaphore(_IN_A_CHANNEL))
        held_up = room.locked()
        await room.acquire()
        try:
            if held_up or not patient:
                await self._turn()
        finally:
            asyncio.get_running_loop().call_later(_CHANNEL_SECONDS, room.release)

    async def _turn(self) -> None:
        """Wait for the next place in line.

        Each is timed from when the last one really went, so a pause never ends in a burst.
        """
        clock = asyncio.get_running_loop().time
        self._in_line += 1
        try:
            async with self._line:
                if (wait := self._free_at - clock()) > 0:
                    await asyncio.sleep(wait)
                self._free_at = max(self._free_at, clock() - _SHORT_WAIT) + 1 / self._rate
        finally:
            self._in_line -= 1
