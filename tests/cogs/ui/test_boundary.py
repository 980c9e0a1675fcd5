"""Every interaction gets one answer, whatever goes wrong."""

import asyncio

import pytest

from bot.service.play import harm
from cogs.ui import fights
from tests.support.chat import FIGHT, public

HURT = "gm: /damage target:Rook amount:1"


async def test_a_fault_is_logged_with_the_id_that_the_user_is_given(chat, monkeypatch):
    def broken(table, target, *_):
        raise ValueError(target)

    await chat(FIGHT)
    monkeypatch.setattr(harm, "damage", broken)
    shown = await chat.refused("gm: /damage target:Secret amount:1")
    logged = chat.server.faults.pop()
    assert f"Fault {shown.split()[-1].rstrip('.')}: ValueError" in logged
    assert "Secret" not in logged


async def test_a_fault_in_the_background_is_logged_without_its_message(chat, monkeypatch):
    def broken(board):
        raise ValueError("secret".title())

    await chat(FIGHT)
    monkeypatch.setattr(fights, "tracker", broken)
    await chat(HURT)
    logged = chat.server.faults.pop()
    assert "could not be drawn: ValueError" in logged
    assert "Secret" not in logged


async def test_the_same_interaction_twice_happens_once(chat):
    await chat(FIGHT)
    sent = []
    chat.env.backend.subscribers.append(lambda *event: sent.append(event))
    await chat(HURT)
    again = next(event for event in sent if event[0] == "INTERACTION_CREATE")
    for between in ("", "restart"):
        await chat(between)
        chat.env.backend.emit(*again)
        await chat.env.settle()
        assert not list(chat.transcript.news())
    assert "Rook: Damage 1/7" in chat.tracker


async def test_a_saved_command_whose_reply_fails_is_still_shown(chat):
    await chat(FIGHT)
    chat.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert "Rook is dealt 1" in public(await chat(HURT))
    assert chat.server.faults.pop().startswith("The bot did not answer")


@pytest.fixture
def slow(chat, monkeypatch):
    """Makes every command wait for its deferral."""
    campaign_at = chat.service.ledger.campaign_at

    async def late(caller):
        await asyncio.sleep(0.02)
        return await campaign_at(caller)

    monkeypatch.setattr("cogs.ui.reply.PATIENCE", 0.001)
    monkeypatch.setattr(chat.service.ledger, "campaign_at", late)


@pytest.mark.usefixtures("slow")
async def test_slow_work_is_deferred_in_private(chat):
    await chat(FIGHT)
    assert "Rook is dealt 1" in public(await chat(HURT))
    assert chat.requests("POST", "/callback")[-1].json == {"type": 5, "data": {"flags": 64}}
    await chat.refused("ana: /combat end")
    assert not public(await chat("ana: /sheet"))
    assert "Rook hits" in public(await chat("ana: [Attack]\nana: [Target > Commoner 1]"))
    assert "too long" in await chat.refused("ana: /character create")


async def test_one_user_is_limited_and_others_are_not(chat, monkeypatch):
    monkeypatch.setattr("cogs.ui.desk.RATE_SECONDS", 10**9)
    monkeypatch.setattr(chat.server.bot.desk, "_rate_limit", 3)
    assert "Wait a moment" in await chat.refused("ana: /roll dice:1d6\n" * 4)
    assert "🎲" in await chat("ben: /roll dice:1d6")


async def test_commands_are_sent_to_discord_only_when_they_change(chat):
    await chat("restart")
    assert len(chat.requests("PUT", "/commands")) == 1
    await chat.service.store.save_setting("commands", "an older release's")
    await chat("restart")
    assert len(chat.requests("PUT", "/commands")) == 2
