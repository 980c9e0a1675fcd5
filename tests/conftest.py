import asyncio
import gc
import os
import pickle
import random
import sys
from hashlib import sha256

import pytest
from hypothesis import HealthCheck, settings
from simcord.http import router

from bot.analysis.worker import Worker
from bot.content import games as content
from bot.demo.server import Server
from bot.dice import RandomDice
from tests.support import declared, lengths, limits, shortcuts, strict
from tests.support.chat import Chat

pytest_plugins = ["tests.support.postgres"]

_AGES = 600  # seconds

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    """Keep bytecode, or each of the many processes that tests start would compile every library."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(20_000, 20, 20)


def pytest_collection_finish():
    """The tests themselves last the whole run, so the collector need not go through them."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items[:] = filter(declared.applies, items)
    lengths.mark_other_games(items)


class _LastingWorker(Worker):
    """It waits out a busy machine. tests/analysis/test_worker.py has the real one's caps."""

    niceness = 0
    _done = {}

    async def run(self, job, *arguments, seconds=None, spread=False):
        """Many tests draw the same picture, or try the same game file, which is done only once."""
        if job.__module__ not in ("bot.pictures", "bot.analysis.assay"):
            return await super().run(job, *arguments, seconds=_AGES)
        if (key := (job, sha256(pickle.dumps(arguments)).digest())) not in self._done:
            self._done[key] = await super().run(job, *arguments, seconds=_AGES)
        return self._done[key]

    async def close(self):
        pass


@pytest.fixture(scope="session")
def worker():
    worker = _LastingWorker(processes=1)
    yield worker
    asyncio.run(Worker.close(worker))


@pytest.fixture(autouse=True)
def _one_worker_process(worker, monkeypatch):
    """Starting one for each test would take longer than the tests."""
    monkeypatch.setattr("bot.service.core.service.Worker", lambda **_: worker)


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """The machine's speed defers no reply and sizes no sample, unless a test asks for that."""
    monkeypatch.setattr("cogs.ui.reply.PATIENCE", _AGES)
    monkeypatch.setattr("bot.service.planning.simulations.MAX_SECONDS", _AGES)
    monkeypatch.setattr("bot.service.planning.simulations._BATCH_SECONDS", _AGES)
    monkeypatch.setattr("bot.service.planning.odds._SAMPLING_SECONDS", 0)  # the fewest samples


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.install(patch)
        yield


@pytest.fixture
def games():
    return content.on_demand()


@pytest.fixture
def chat_database(tmp_path):
    return str(tmp_path / "bot.db")


@pytest.fixture
async def chat(tmp_path, chat_database, games, monkeypatch):
    """The real bot on a simulated server. Fails on a logged error, or a request past a limit."""
    monkeypatch.setattr(router, "dispatch", strict.dispatching(router.dispatch))
    async with Server.running(chat_database, games) as server:
        server.dice.chance = RandomDice(1)
        server.bot.service.chance = random.Random(1)
        yield Chat(server, tmp_path)
    assert not server.faults, "\n".join(server.faults)
    for request in server.env.http_requests:
        limits.check_request(request.method, request.path, request.json)
