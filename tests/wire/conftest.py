import pytest

from tests.wire.fake import TOKEN, Fake
from tests.wire.process import Host


@pytest.fixture
async def fake():
    async with Fake.running() as running:
        yield running
    assert not running.complaints


@pytest.fixture
async def host(fake, tmp_path):
    host = Host(fake, tmp_path, WIRE_GAME="wasteland", WIRE_READY="0.3")
    yield host
    await host.close()
    for bot in host.started:
        assert TOKEN not in bot.log
        assert "Fault" not in bot.log, bot.log
        assert "Secret" not in bot.log
