"""A bot that dies between saving a step and posting it. The party is up first."""

import asyncio

from cogs.ui.upkeep.crier import Crier
from tests.support.chat import FIGHT

PACED = f'{FIGHT}\ngm: /campaign pace limit:"24 hours" remind:off late:pass\n'
MISSING = "a card may be missing"


async def restarted(chat):
    """Give what is shown, and whom new messages ping. An edit pings nobody."""
    since = len(chat.requests("POST", "/messages"))
    shown = await chat("restart")
    allowed = (r.json["allowed_mentions"] for r in chat.requests("POST", "/messages")[since:])
    return shown, {chat.server.name_of(int(u)) for each in allowed for u in each.get("users", ())}


async def die_at_the_deadline(chat, monkeypatch):
    """Have the post hang while the tracker is redrawn, and give what the next run posts."""
    hung = asyncio.Event()

    async def hang(*_):
        hung.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(Crier, "tell", hang)
        bot, now = chat.server.bot, chat.service.clock()
        patch.setattr(chat.service, "clock", lambda: now + 86_400 + 60)
        edits = len(chat.requests("PATCH"))
        bot.alarm.ring()
        await hung.wait()
        while len(chat.requests("PATCH")) == edits:
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
        for task in bot.trackers._unfinished():
            task.cancel()
    return await restarted(chat)


async def test_the_next_run_says_whose_turn_it_is_once(chat, monkeypatch):
    await chat.ok(PACED)
    shown, pinged = await die_at_the_deadline(chat, monkeypatch)
    assert MISSING in shown
    assert "Round 1: Enemies" in chat.markdown()
    assert pinged == {"gm"}
    assert await chat("restart") == ""


async def test_the_next_run_asks_for_a_reaction_that_was_never_shown(chat, monkeypatch):
    await chat.ok(PACED + "gm: /campaign pace late:auto\ngm: /combat next")
    shown, pinged = await die_at_the_deadline(chat, monkeypatch)
    assert "is about to hit" in shown
    assert pinged == {"ana"}
    assert "✔️ Answered" in await chat.ok("ana: [Take it]")


async def test_a_tracker_that_is_only_behind_brings_no_ping(chat):
    await chat.ok(PACED + "gm: /combat next\ngm: /attack target:Rook")
    await chat.service.store._write("UPDATE boards SET shown = 0")
    shown, pinged = await restarted(chat)
    assert MISSING not in shown
    assert not pinged
