import random
from contextlib import suppress

import pytest

from bot.content import games
from bot.engine.model import Refusal
from bot.service.play import undo
from tests.support import random_play
from tests.support.lengths import seeds
from tests.support.serving import caller, demo_fight, documents, open_service


@pytest.mark.parametrize("system", games.shipped())
@seeds(1, 2)
@pytest.mark.some_games
async def test_undo_restores_exactly_step_by_step_across_restarts(tmp_path, system, seed):
    service, chance = await open_service(tmp_path / "db"), random.Random(seed)
    try:
        await demo_fight(service, system)
        states = [await documents(service)]
        while len(states) < 40:
            case, options = random_play.command(await service.table(caller()), chance)
            with suppress(Refusal):
                await service.change(caller(), case, **options)
            if (state := await documents(service)) != states[-1]:
                states.append(state)
        for expected in reversed(states[:-1]):
            if chance.random() < 0.1:
                await service.close()
                service = await open_service(tmp_path / "db")
            await undo.undo(service, caller())
            assert await documents(service) == expected
    finally:
        await service.close()
