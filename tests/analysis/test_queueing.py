"""Heavy work goes by turns. No process is started here, and nothing is timed."""

import asyncio
import random
from collections import Counter

import pytest

from bot.analysis import worker as workers
from bot.analysis.queueing import ASKER, Asker, FairQueue
from bot.analysis.worker import Worker
from bot.engine.model import Refusal
from bot.service.planning import odds
from tests.support.chat import FIGHT
from tests.support.serving import caller, open_service


def drained(queue):
    order = []
    while job := queue.take(bool):
        order.append(job)
        queue.leave(job)
    return order


def queued(size, *jobs):
    """Each job is named for its person and its server, as `a1`, and is a request of its own."""
    queue = FairQueue(size)
    for request, job in enumerate(jobs):
        queue.join(job, Asker(request, ord(job[0]), int(job[1])))
    return queue


def test_people_take_turns_and_each_keeps_their_own_order():
    queue = queued(64, "a1", "a1'", "a1''", "b1", "b1'")
    assert drained(queue) == ["a1", "b1", "a1'", "b1'", "a1''"]


def test_a_quiet_server_goes_ahead_of_a_crowd_from_another():
    assert drained(queued(64, "a1", "b1", "c1", "d2")) == ["a1", "d2", "b1", "c1"]


@pytest.mark.parametrize(
    ("refused", "why"), [("a3", "You have other heavy"), ("f1", "This server has")]
)
def test_a_person_and_a_server_have_only_their_share(refused, why):
    queue = queued(16, "a1", "b1", "c1", "d1", "e2")
    with pytest.raises(Refusal, match=why):
        queue.join(refused, Asker(99, ord(refused[0]), int(refused[1])))
    queue.join("more of the first request", Asker(0, ord("a"), 1))
    assert len(drained(queue)) == 6


@pytest.mark.parametrize("seed", range(20))
def test_while_one_waits_nobody_else_has_two_jobs(seed):
    chance, queue, running = random.Random(seed), FairQueue(10_000), None
    waiting, passed = Counter(), {person: Counter() for person in range(1, 7)}
    for number in range(300):
        if chance.random() < 0.55:
            person = chance.choice([1, 1, 1, 2, 2, 3, 4, 5, 6])
            queue.join((person, number), Asker(number, person, min(person, 3)))
            if not waiting[person]:
                passed[person] = Counter([running[0]] if running else [])
            waiting[person] += 1
            continue
        if running:
            queue.leave(running)
        if running := queue.take(bool):
            waiting[running[0]] -= 1
            for person in +waiting:
                passed[person][running[0]] += 1
            passed[running[0]].clear()
            assert all(n <= 1 for person in +waiting for n in passed[person].values())


async def test_a_flood_of_odds_refuses_only_its_sender(tmp_path, monkeypatch):
    began, gate = [], asyncio.Event()

    async def held(process, job, arguments, seconds):
        began.append(ASKER.get().person)
        await gate.wait()
        raise Refusal("ran")

    async def ask(request, person, dice):
        ASKER.set(Asker(request, person, 5))
        with pytest.raises(Refusal) as refusal:
            await odds.roll(service, caller(person), dice)
        return str(refusal.value)

    monkeypatch.setattr(workers._Process, "run", held)
    service = await open_service(tmp_path / "bot.db")
    service.worker = Worker()
    flood = [asyncio.create_task(ask(n, 1, "1000d1000kh500")) for n in range(16)]
    for _, ending in zip(range(12), asyncio.as_completed(flood), strict=False):
        assert (await ending).startswith("You have other heavy work")
    other = asyncio.create_task(ask(16, 2, "2d6"))
    while not (other.done() or len(service.worker._queue._places) > 4):
        await asyncio.sleep(0)
    gate.set()
    assert await other == "ran"
    assert (await asyncio.gather(*flood)).count("ran") == 4
    assert began == [1, 2, 1, 1, 1]
    await service.close()


async def test_a_job_that_is_given_up_frees_its_place_and_its_process(monkeypatch):
    async def here(process, job, arguments, seconds):
        return await job(*arguments)

    monkeypatch.setattr(workers._Process, "run", here)
    own = Worker(queue=3, processes=1)
    jobs = [asyncio.create_task(own.run(asyncio.Event().wait)) for _ in range(3)]
    await asyncio.sleep(0)
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)
    assert await own.run(asyncio.sleep, 0, "free") == "free"


async def test_a_command_says_whose_work_it_is(chat, worker, monkeypatch):
    run, askers = worker.run, []

    def noting(*job, **terms):
        askers.append(ASKER.get())
        return run(*job, **terms)

    await chat(FIGHT)
    monkeypatch.setattr(worker, "run", noting)
    await chat.ok("ana: /odds roll dice:2d6\ngm: /encounter simulate runs:40")
    assert len(askers) == 5
    assert [len({getattr(a, part) for a in askers}) for part in Asker.__slots__] == [2, 2, 1]
