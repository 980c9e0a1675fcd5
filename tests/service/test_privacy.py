import io
import json
import zipfile

from bot.content import own_log
from bot.demo.server import id_of
from bot.engine.events import PUBLIC
from bot.service import privacy
from bot.store.copying import TABLES
from tests.support.chat import FIGHT

DAY = 86_400
TRACES = (
    FIGHT
    + """
    ana: /macro save name:Stab dice:1d4
    ana: /roll dice:1d6 label:Whisper
    gm: /npc spawn name:commoner owner:ana
    gm: /campaign gm user:ana
    gm: /combat next
    gm: /attack target:Rook actor:"Commoner 1"
    channel: other
    ana: /campaign start system:yadn
    ana: /character create ready:Harrow
"""
)


async def everything(chat):
    database = chat.service.store.database
    await chat.service.store.flush()
    return repr([await database.fetch(f"SELECT * FROM {table}") for table in TABLES])


async def test_export_has_every_kind_of_data(chat):
    await chat(TRACES + "ana: /privacy action:export")
    data = json.loads(chat.files["my-data.json"])
    assert data["macros"] == {"Stab": "1d4"}
    assert [roll["label"] for roll in data["rolls"]] == ["Whisper"]
    sheets = [[sheet["name"] for sheet in campaign["sheets"]] for campaign in data["campaigns"]]
    assert sheets == [["Rook", "Commoner 4"], ["Harrow"]]
    assert "Whisper" in json.dumps(data["campaigns"][0]["log"])


async def test_a_long_log_follows_in_zips_and_loses_nothing(chat, monkeypatch):
    await chat(TRACES + "ana: /privacy action:export")
    whole = [campaign["log"] for campaign in json.loads(chat.files["my-data.json"])["campaigns"]]
    assert "my-log-1.zip" not in chat.files

    monkeypatch.setattr(privacy, "_STRETCH", 300)
    monkeypatch.setattr(privacy, "_PAGE", 2)
    await chat("ana: /privacy action:export")
    logs = {c["name"]: c["log"] for c in json.loads(chat.files["my-data.json"])["campaigns"]}
    with zipfile.ZipFile(io.BytesIO(chat.files["my-log-1.zip"])) as archive:
        assert len(archive.namelist()) > 1
        for name in sorted(archive.namelist()):
            more = json.loads(archive.read(name))
            logs[more["name"]] += more["log"]
    assert list(logs.values()) == whole


def test_a_full_zip_of_the_log_is_followed_by_another(monkeypatch):
    stretch = own_log.Stretch(0, PUBLIC, [(1, 2, "Ana", "[]")])
    (first,) = own_log.zipped(b"", 1, stretch, "Saga")
    monkeypatch.setattr(own_log, "MAX_BYTES", len(first))
    kept, second = own_log.zipped(first, 2, stretch, "Saga")
    assert kept == first
    assert zipfile.ZipFile(io.BytesIO(second)).namelist() == ["log-0002.json"]


async def test_delete_leaves_no_trace_and_play_goes_on(chat):
    await chat(TRACES + "ana: /privacy action:delete")
    assert str(id_of("user", "ana")) in await everything(chat)
    assert "Your data is deleted" in await chat("ana: [Delete]")
    for trace in (str(id_of("user", "ana")), "'ana'", "Whisper", "Stab", "Harrow"):
        assert trace not in await everything(chat)
    await chat("channel: table\nrestart")
    assert "Rook" not in chat.tracker
    assert "nothing to undo" in await chat.refused("gm: /undo")
    assert "Round 2" in await chat("gm: /combat next")


async def sweep_after(chat, days):
    now = chat.service.clock() + days * DAY
    chat.service.clock = lambda: now
    await chat.server.bot.sweep()


async def leave(chat, **more):
    chat.env.backend.emit("GUILD_DELETE", {"id": str(chat.server.guild.id), **more})
    await chat.env.settle()


async def test_a_servers_data_goes_30_days_after_removal(chat):
    await chat(FIGHT)
    await leave(chat)
    await sweep_after(chat, 29)
    assert await chat.documents()
    await sweep_after(chat, 2)
    assert "Rook" not in await everything(chat)


async def test_an_outage_deletes_nothing(chat):
    await chat(FIGHT)
    await leave(chat, unavailable=True)
    await sweep_after(chat, 1)
    await sweep_after(chat, 100)
    assert await chat.documents()


async def test_inviting_the_bot_back_stops_the_clock(chat):
    await chat(FIGHT)
    await leave(chat)
    await chat("restart")
    await sweep_after(chat, 100)
    assert await chat.documents()
    assert not await chat.service.store.departures()


async def test_rolls_are_kept_30_days(chat):
    await chat("ana: /roll dice:1d6")
    await sweep_after(chat, 31)
    assert "30 days" in await chat.refused("ana: [Roll again]")


async def test_a_process_purges_only_the_servers_of_its_own_shards(chat):
    await chat(FIGHT)
    await leave(chat)
    bot, shard = chat.server.bot, (chat.server.guild.id >> 22) % 2
    for ours, kept in ((1 - shard, True), (shard, False)):
        bot.shard_ids, bot.shard_count = [ours], 2
        await sweep_after(chat, 31)
        assert bool(await chat.documents()) == kept
