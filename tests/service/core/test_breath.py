import asyncio
import weakref
from contextvars import ContextVar

import pytest

from bot.engine.model import Refusal
from bot.service.core import breath
from bot.service.prep import campaigns, npcs
from tests.support.serving import caller, open_service


@pytest.fixture(autouse=True)
def always_due(monkeypatch):
    monkeypatch.setattr(breath, "_STEP", -1)


async def counting(name, heard):
    for number in (1, 2):
        heard.append(f"{name}{number}")
        breath.pause()
    return name


async def test_stepped_work_takes_turns_and_other_work_does_not():
    heard = []
    both = asyncio.gather(*(breath.stepped(counting(name, heard)) for name in "ab"))
    assert (await both, heard) == (["a", "b"], ["a1", "b1", "a2", "b2"])
    heard.clear()
    await asyncio.gather(*(counting(name, heard) for name in "ab"))
    assert heard == ["a1", "a2", "b1", "b2"]


async def test_awaits_errors_and_context_pass_through():
    whose = ContextVar("whose")
    whose.set("Ana")

    async def work():
        with pytest.raises(ZeroDivisionError):
            await asyncio.to_thread(divmod, 1, 0)
        breath.pause()
        raise Refusal(await asyncio.to_thread(whose.get))

    with pytest.raises(Refusal, match="Ana"):
        await breath.stepped(work())


async def test_a_stack_that_is_used_again_keeps_nothing_of_its_last_work():
    whose = ContextVar("whose", default="nobody")

    async def work(name):
        before = whose.get()
        whose.set(name)
        return {before}

    first = await asyncio.ensure_future(breath.stepped(work("Ana")))
    assert first == await asyncio.ensure_future(breath.stepped(work("Ben"))) == {"nobody"}
    result = weakref.ref(await breath.stepped(work("Cal")))
    assert result() is None


@pytest.mark.parametrize("paused", [True, False])
async def test_cancelling_unwinds_the_work(paused):
    lock = asyncio.Lock()

    async def work():
        async with lock:
            while paused:
                breath.pause()
            await asyncio.Future()

    task = asyncio.ensure_future(breath.stepped(work()))
    await asyncio.sleep(0)
    assert lock.locked()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert not lock.locked()


@pytest.fixture
async def service(tmp_path):
    service = await open_service(tmp_path / "bot.db")
    await campaigns.start(service, caller(), "wasteland")
    await service.change(caller(), npcs.spawn, "Raider", 3)
    yield service
    await service.close()


async def test_the_rules_of_a_command_pause(service):
    heard = []

    def case(table):
        asyncio.get_running_loop().call_soon(heard.append, "another")
        npcs.spawn(table, "Raider", 2)
        heard.append("spawned")

    await service.change(caller(), case)
    assert heard == ["another", "spawned"]


async def test_a_reading_that_a_commit_overtakes_starts_again(service):
    starts = []

    def case(table):
        starts.append(revision := table.world.revision)
        while len(starts) == 1:
            table.play.pause()
        return revision, len(table.play.sheets)

    found, _ = await asyncio.gather(
        service.read(caller(), case), service.change(caller(), npcs.spawn, "Raider", 1)
    )
    assert found == (starts[0] + 1, 4)


async def test_the_simulator_waits_out_pauses_under_a_lock_that_another_task_wants(chat):
    lock, heard = asyncio.Lock(), []

    async def work(name):
        async with lock:
            await breath.stepped(counting(name, heard))

    with chat.env._bot_scope():
        tasks = [asyncio.create_task(work(name)) for name in "ab"]
    await chat.env.settle()
    assert heard == ["a1", "a2", "b1", "b2"]
    assert [task.done() for task in tasks] == [True, True]
