"""The requests by the bot's own token, on a clock that the test moves."""

import asyncio

import pytest

from cogs.ui.budget import Budget


class Spender:
    """`gone` has the name of each request that has been let go."""

    def __init__(self, rate):
        self.budget, self.now, self.gone, self._tasks = Budget(rate), 1_000.0, [], []

    def ask(self, name, channel, patient=False):
        async def request():
            await self.budget.spend(channel, patient)
            self.gone.append(name)

        self._tasks.append(asyncio.create_task(request()))

    async def wait(self, seconds, step=0.01):
        for _ in range(round(seconds / step)):
            self.now += step
            for _ in range(100 if step > 1 else 10):
                await asyncio.sleep(0)


@pytest.fixture
async def spender(monkeypatch):
    found = Spender(30)
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: found.now)
    yield found
    monkeypatch.undo()


async def test_a_pause_does_not_end_in_a_burst(spender):
    for channel in range(100):
        spender.ask(channel, channel)
    await spender.wait(1)
    before = len(spender.gone)
    assert 30 <= before <= 34  # a second's, and the tenth of a second that may be made up
    await spender.wait(2, step=2)
    assert len(spender.gone) - before <= 4
    await spender.wait(3)
    assert spender.gone == list(range(100))


async def test_a_channels_sixth_request_waits_and_holds_up_no_other_channel(spender):
    for n in range(6):
        spender.ask(n, 1)
    spender.ask("elsewhere", 2)
    await spender.wait(5)
    assert spender.gone == [0, 1, 2, 3, 4, "elsewhere"]
    assert (spender.budget.is_free(1), spender.budget.is_free(2)) == (False, True)
    await spender.wait(1)
    assert spender.gone[-1] == 5


async def test_patient_requests_let_another_by(spender):
    for channel in range(60):
        spender.ask("tracker", channel, patient=True)
    await spender.wait(0.5)
    before = len(spender.gone)
    assert not spender.budget.is_free(99)
    spender.ask("card", 99)
    await spender.wait(2)
    assert spender.gone.index("card") <= before + 1
    assert len(spender.gone) == 61
