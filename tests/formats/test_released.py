"""What each released version stored still opens, whole. These fixtures are never edited.

Each folder has a database with a fight in progress in a channel named after each game, and the
file that /campaign export made of each. Those in zips have all that `record.py` puts in a campaign.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.content import reading
from bot.store import connect, copying, database
from tests.formats import record
from tests.support.lengths import of_release

FILES = sorted(file for file in Path(__file__).parent.glob("v*/*") if file.suffix != ".sql")
pytestmark = pytest.mark.parametrize("file", [of_release(f.parent, f.stem, f) for f in FILES])


@pytest.fixture
async def chat_database(request, file, tmp_path, monkeypatch):
    """Empty, unless a test asks for the release's database on SQLite or on PostgreSQL."""
    kind, path = getattr(request, "param", None), tmp_path / "bot.db"
    if kind is None:
        return str(path)
    with closing(sqlite3.connect(path)) as old:
        old.executescript((file.parent / "database.sql").read_text("utf-8"))
        if kind == "sqlite":
            return str(path)
        url = request.getfixturevalue("postgres").new_database()
        with monkeypatch.context() as then:
            (version,) = old.execute("PRAGMA user_version").fetchone()
            then.setattr(database, "migrations", database.migrations()[:version].copy)
            await fill(url, old)
        return url


async def fill(url, old):
    held = {name for (name,) in old.execute("SELECT name FROM sqlite_master")}
    new = await connect(url)
    await new.write(
        [
            (f"INSERT INTO {table} VALUES ({','.join(f'${n + 1}' for n in range(len(row)))})", row)
            for table in copying.TABLES
            if table in held
            for row in old.execute(f"SELECT * FROM {table}")
        ]
    )
    await new.close()


async def exported(chat, games):
    chat.files.clear()
    await chat.ok("gm: /campaign export")
    ((name, data),) = (each for each in chat.files.items() if each[0].endswith((".yaml", ".zip")))
    return reading.read(data, name, games, None)


async def use_the_rest(chat):
    assert "start of turn: heal 1" in await chat("ana: /ability list name:Mending")
    assert "Weather" in await chat.ok("ana: /table roll name:Weather")
    assert "The mill is haunted." in await chat("ana: /note show title:Rumour")
    assert "Doom 0/8" in await chat("ana: /tracker list")
    assert "Brass Key" in await chat("ana: /sheet")
    assert "24 hours" in await chat("gm: /campaign pace")


async def play_on(chat):
    status = await chat.ok("ana: /combat status")
    for kept in ("Marked", "Oil 2/6", "Alarm 0/4"):
        assert kept in status
    assert "Old Guard" not in status
    for choice in (await chat.suggest("ana", "react", "choice"))[-1:]:
        assert f"chooses {choice}" in await chat(f'ana: /react choice:"{choice}"')
    assert "Old Guard 狼" in await chat("gm: /npc list")


@pytest.mark.parametrize("chat_database", ["sqlite", "postgres"], indirect=True)
async def test_the_database(chat, games, file):
    await chat(f"channel: {file.stem}")
    assert await exported(chat, games) == reading.read(file.read_bytes(), file.name, games, None)
    assert "is dealt 2" in await chat("ana: /log file:False") + await chat("ana: [Older]")
    if file.suffix == ".zip":
        await use_the_rest(chat)
        assert "A shout for help." in await chat("ben: /recap")
        await chat.server.restart(down=record.PLAYED_AT + 20 * 3600 - chat.server.now())
        assert "Reminder" in await chat("wait: 1h")
    await play_on(chat)
    assert "Stab: 7" in await chat("ana: /roll dice:stab")
    assert "Undone" in await chat("gm: /undo\n" * 12)
    assert "Redone" in await chat("gm: [Redo]")


async def test_the_campaign_file(chat, games, file):
    chat.write(file.name, file.read_bytes())
    await chat.ok(f"gm: /campaign import file:{file.name}")
    now, then = await exported(chat, games), reading.read(file.read_bytes(), file.name, games, None)
    assert (now.characters, now.bestiary) == (then.characters, then.bestiary)
    assert (now.scene.npcs, now.scene.map) == (then.scene.npcs, then.scene.map)
    assert (now.house_rules, now.encounters) == (then.house_rules, then.encounters)
    assert (now.homebrew, now.game_file, now.pace) == (then.homebrew, then.game_file, then.pace)
    assert now.pictures == then.pictures
    if file.suffix == ".zip":
        assert len(now.pictures) == 2
        await use_the_rest(chat)
    await play_on(chat)
