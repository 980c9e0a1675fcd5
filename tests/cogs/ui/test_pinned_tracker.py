import asyncio

import pytest

from bot.demo import transcript
from bot.service.show import boards
from cogs.ui.post import Role
from tests.support.chat import FIGHT, withhold

HURT = "gm: /damage target:Rook amount:1"


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (HURT, "Rook: Damage 1/7"),
        ('gm: /damage target:"Commoner 1" amount:7 modifiers:raw', "💀 Commoner 1: dead"),
        ('ana: /condition add target:Rook name:Dazed duration:"2 rounds"', "Dazed (2 rounds"),
        ('ana: /character edit stats:"name=Raven"', "🟢 Raven"),
        ("ana: [End my turn]", "⚪ Rook"),
        ("gm: /npc spawn name:raider team:Wolves", "Wolves"),
        ("gm: /tracker add name:Alarm max:3 style:boxes", "Alarm 0/3 □□□"),
        ("gm: /map new width:5 height:5", "[Ro] Rook"),
    ],
)
async def test_it_shows_any_change_and_its_undoing(chat, change, shown):
    await chat(FIGHT)
    before = chat.tracker
    await chat.ok(change)
    assert shown in chat.tracker
    await chat("gm: /undo")
    assert chat.tracker == before


async def test_undoing_the_end_pins_it_again(chat):
    await chat(FIGHT)
    before = chat.tracker
    await chat("gm: /combat end\ngm: /undo")
    assert chat.tracker == before


@pytest.mark.parametrize("command", [HURT, "ana: /combat status"])
async def test_it_is_reposted_if_deleted(chat, command):
    await chat(FIGHT)
    chat.env.backend.delete_message(chat.channel.id, chat.pinned[0].id)
    await chat(command)
    assert "Round 1: Party" in chat.tracker


@pytest.mark.parametrize("code", [30046, 50083])
async def test_it_moves_when_it_cannot_be_edited(chat, code):
    await chat(FIGHT)
    old = chat.pinned[0].id
    chat.env.inject_error("PATCH", f"*/{old}", status=400, code=code)
    await chat(HURT)
    assert chat.pinned[0].id != old
    assert "Damage 1/7" in chat.tracker


async def test_one_hint_if_it_cannot_be_pinned(chat):
    chat.env.inject_error("PUT", "*/pins/*", status=403, code=50013, times=None)
    assert "I cannot pin the tracker" in await chat(FIGHT)
    assert "cannot pin" not in await chat("restart\n" + HURT)
    trackers = (m for m in chat.server.messages() if transcript.role_of(m) is Role.TRACKER)
    texts = [transcript.text_of(chat.server, message) for message in trackers]
    assert sum("🟢 Rook: Damage 1/7" in text for text in texts) == 1


async def test_one_hint_if_it_cannot_be_posted_and_it_appears_once_it_can(chat):
    chat.env.inject_error("POST", "/channels/*", status=403, code=50013, times=2)
    assert "I cannot post the tracker" in await chat(FIGHT)
    shown = await chat(HURT)
    assert "Rook: Damage 1/7" in shown
    assert "cannot post" not in shown
    await chat(HURT)
    assert "Damage 2/7" in chat.tracker


async def test_it_is_posted_without_embed_links_and_a_deadline_can_be_set(chat):
    withhold(chat, embed_links=True)
    shown = await chat.ok(f"{FIGHT}gm: /campaign pace limit:2h")
    assert "Give me" not in shown
    assert chat.requests("PUT", "/pins/")


async def test_a_stale_one_is_redrawn_at_start_up(chat):
    await chat(FIGHT)
    chat.env.inject_error("PATCH", f"*/{chat.pinned[0].id}", status=500, times=4)
    await chat(HURT)
    assert "Damage 1/7" not in chat.tracker
    await chat("restart")
    assert "Damage 1/7" in chat.tracker
    edits = len(chat.requests("PATCH"))
    await chat("restart")
    assert len(chat.requests("PATCH")) == edits


async def test_deleting_the_campaign_unpins_it(chat):
    await chat(FIGHT + "gm: /campaign delete\ngm: [Delete]")
    assert not chat.pinned


async def test_the_map_is_uploaded_only_when_it_changed(chat):
    await chat(FIGHT + "gm: /map new width:8 height:6")
    (picture,) = chat.pinned[0].attachments
    await chat("ana: /tracker add name:Oil max:3")
    assert "Oil" in chat.tracker
    assert chat.pinned[0].attachments == [picture]
    await chat("ana: /move to:C3")
    (moved,) = chat.pinned[0].attachments
    assert chat.server.attached(moved) != chat.server.attached(picture)
    await chat("gm: /map clear")
    assert not chat.pinned[0].attachments


async def test_trackers_wait_for_the_painter_one_at_a_time(chat, monkeypatch):
    await chat.ok(FIGHT + "gm: /map new width:12 height:6")
    ((campaign,),) = await chat.service.store.database.fetch("SELECT id FROM campaigns")
    _, board = await boards.current(chat.service, campaign, chat.channel.id)
    drawing, counts = [], []

    async def picture(service, view):
        drawing.append(view)
        counts.append(len(drawing))
        await asyncio.sleep(0)
        drawing.pop()

    monkeypatch.setattr(boards, "picture", picture)
    chat.service.pictures.clear()
    await asyncio.gather(*(chat.server.bot.trackers._drawn(n, board, board.map) for n in range(3)))
    assert counts == [1, 1, 1]
