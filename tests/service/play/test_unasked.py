"""Every game's demo fight, played on by the bot through the real cogs."""

from dataclasses import replace
from itertools import count

import pytest

from bot.content import games as content
from bot.demo import running, script
from bot.dice import RandomDice
from bot.service.core import scenes
from tests.service.net.client import Client, user_id
from tests.service.net.steps import Step

pytestmark = pytest.mark.parametrize("system", content.shipped())


class Table:
    def __init__(self, client):
        self.client, self._numbers = client, count(1)

    async def do(self, line):
        """Returns all that was posted, by the bot too."""
        typed, number = script.step(line), next(self._numbers)
        name = f"{typed.words[0]}s" if typed.kind == "wait" else " ".join(typed.words)
        step = Step(typed.kind, typed.user, name, typed.options, face=0, number=number)
        answer = await self.client.take(step)
        assert not answer.refused, answer.posts[0].words
        return "\n".join(f"{p.content} {p.words}" for p in (*answer.posts, *answer.elsewhere))

    async def carry_on(self):
        await self.do("ana: /combat status")
        origin = max(self.client.answers)
        press = Step("press", "ana", "carry-on", label="Carry on", origin=origin, face=0)
        assert not (await self.client.take(replace(press, number=next(self._numbers)))).refused

    async def seen(self):
        return await self.client.service.table(self.client.caller("ana", "table"))

    async def stored(self):
        return self.client.rows(
            "SELECT shelf, key, body FROM documents WHERE shelf != 'agenda' ORDER BY 1, 2"
        )


@pytest.fixture
async def table(tmp_path, games):
    client = Client(tmp_path / "bot.db", games)
    client.dice.chance = RandomDice(1)
    await client.open()
    yield Table(client)
    await client.close()


@pytest.mark.some_games
async def test_one_person_plays_it_to_its_end(table, games, system):
    for line in running.opening(games[system], solo=True):
        await table.do(line)
    for _ in range(200):
        seen = await table.seen()
        turn, asked = scenes.turn(seen), scenes.open_prompts(seen)
        if asked:
            assert asked[0].users == (user_id("ana"),)
            await table.do(f'ana: /react choice:"{asked[0].choices[0]}"')
        elif turn.decided:
            return
        elif turn.stop:  # ana's character is down, so nobody has acted
            await table.carry_on()
        else:
            assert turn.users == (user_id("ana"),)
            await table.do("ana: /act action:pass")
    pytest.fail("The fight never ended.")


@pytest.mark.parametrize("late", ["pass", "auto"])
@pytest.mark.some_games
async def test_left_alone_it_moves_on_and_then_pauses(table, games, system, late):
    *setup, start = running.opening(games[system])
    for line in (*setup, f"gm: /campaign pace limit:1h late:{late}"):
        await table.do(line)
    assert "⏰ Due" in await table.do(start)
    assert "Reminder" in await table.do("wait: 45m")
    before = await table.stored()
    assert "Time is up" in (shown := await table.do("wait: 15m"))
    assert await table.stored() != before
    if late == "pass":
        await table.do("gm: /undo")
        assert await table.stored() == before
        shown = ""
    for _ in range(60):
        shown += await table.do("wait: 1h")
    assert shown.count("no person has acted") == 1 or "one side is left" in shown
    assert not await table.client.service.store.deadlines()
