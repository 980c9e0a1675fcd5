import asyncio
import os
import sys
import time

import pytest

from bot.analysis.worker import MAX_BYTES, TooHeavy, Worker
from bot.engine.model import Refusal


@pytest.fixture
async def own():
    own = Worker(queue=2)
    yield own
    await own.close()


async def test_a_job_past_its_time_is_killed_and_the_next_one_runs(own):
    first = await own.run(os.getpid)
    with pytest.raises(TooHeavy):
        await own.run(time.sleep, 600, seconds=0.1)
    assert await own.run(os.getpid) not in (first, os.getpid())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_a_job_past_its_memory_is_refused(own):
    with pytest.raises(TooHeavy):
        await own.run(bytearray, MAX_BYTES)


async def test_the_queue_is_bounded(own):
    results = await asyncio.gather(*(own.run(abs, -1) for _ in range(3)), return_exceptions=True)
    assert results[:2] == [1, 1]
    assert isinstance(results[2], Refusal)


async def test_only_spread_jobs_use_a_spare_process_which_goes_when_idle(monkeypatch):
    monkeypatch.setattr("bot.analysis.worker.SPARE_IDLE_SECONDS", 0)
    own = Worker(processes=2)

    async def pids(spread):
        return await asyncio.gather(*(own.run(os.getpid, spread=spread) for _ in range(2)))

    first, second = await pids(False)
    assert first == second
    main, spare = await pids(True)
    assert main == first != spare
    await asyncio.sleep(0.01)
    main, later = await pids(True)
    assert main == first
    assert later not in (first, spare)
    await own.close()
