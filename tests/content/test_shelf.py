"""Games are read when they are first needed, and never on the event loop."""

import pickle
import threading

import pytest

from bot.content import games
from bot.service.core.service import Service
from bot.service.prep import campaigns
from bot.service.prep import games as choosing
from tests.support.serving import caller, open_service


@pytest.fixture
def reads(monkeypatch):
    """Each package that is asked for, and whether the first to ask was off the loop's thread."""
    found, read = {}, games.shipped_game

    def noting(package):
        found.setdefault(package, threading.current_thread() is not threading.main_thread())
        return read(package)

    monkeypatch.setattr(games, "shipped_game", noting)
    monkeypatch.setattr(games, "_fetched", set())
    return found


async def test_a_stored_campaign_reads_its_own_game_alone(tmp_path, reads):
    before = await open_service(tmp_path / "bot.db")
    await campaigns.start(before, caller(), "new-standard")
    reads.clear()
    table = await Service(before.store, games.on_demand()).table(caller())
    assert (table.game.id, reads) == ("new-standard", {"new_standard": True})
    await before.close()


@pytest.mark.parametrize("system", [None, "Waste"])
async def test_choosing_a_game_reads_them_all(tmp_path, reads, system):
    before = await open_service(tmp_path / "bot.db")
    reads.clear()
    await choosing.start(Service(before.store, games.on_demand()), caller(), system, None, None)
    assert reads == dict.fromkeys(games.packages(), True)
    await before.close()


def test_a_package_is_not_found_by_a_name_that_is_not_its_id():
    assert games.on_demand().get("new_standard") is None


def test_a_worker_keeps_the_game_that_it_has_rebuilt():
    sent = [pickle.dumps(games.shipped_game(package)) for package in ("d6", "yadn", "d6")]
    first, other, again = map(pickle.loads, sent)
    assert again is first
    assert (first.id, other.id) == ("d6", "yadn")
