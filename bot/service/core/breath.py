"""Lets other channels' commands run in the midst of long work on the event loop."""

import asyncio
import time

_HELD = 0.01  # seconds


class Breath:
    """Await a call of it between pieces of work. It pauses only if they have taken long."""

    def __init__(self) -> None:
        self._since = time.perf_counter()

    async def __call__(self) -> None:
        if time.perf_counter() - self._since > _HELD:
            await asyncio.sleep(0)
            self._since = time.perf_counter()
