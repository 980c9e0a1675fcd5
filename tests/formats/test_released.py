"""What each released version stored still opens, whole. These fixtures are never edited.

Each folder has a database with a fight in progress in a channel named after each game, and the
file that /campaign export made of each.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.content import reading
from bot.store import connect, copying, database

FILES = sorted(Path(__file__).parent.glob("v*/*.yaml"))
pytestmark = pytest.mark.parametrize("file", FILES, ids=lambda f: f"{f.parent.name}-{f.stem}")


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
    (data,) = chat.files.values()
    return reading.read(data, "now.yaml", games, None)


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
    await play_on(chat)
    assert "Stab: 7" in await chat("ana: /roll dice:stab")
    assert "Undone" in await chat("gm: /undo\n" * 12)
    assert "Redone" in await chat("gm: [Redo]")


async def test_the_campaign_file(chat, games, file):
    chat.write("old.yaml", file.read_bytes())
    await chat.ok("gm: /campaign import file:old.yaml")
    now, then = await exported(chat, games), reading.read(file.read_bytes(), file.name, games, None)
    assert (now.characters, now.bestiary) == (then.characters, then.bestiary)
    assert (now.scene.npcs, now.scene.map) == (then.scene.npcs, then.scene.map)
    assert (now.house_rules, now.encounters) == (then.house_rules, then.encounters)
    await play_on(chat)
