"""What both databases must do."""

import asyncio

import pytest

from bot.store import Conflict, Store, StoreError, connect, database
from bot.store.commits import UNDO_DEPTH
from bot.store.records import Board, Commit, Document, Entry, Roll

BIG = 2**62  # ids as large as Discord's
GUILD, CHANNEL, USER = BIG + 1, BIG + 2, BIG + 3


def commit(revision, body="{}", campaign=BIG, interaction=None, **more):
    entry = Entry(revision, interaction or campaign + revision, CHANNEL, USER, "Ána 😀", 1000, "[]")
    documents = [Document("character", "a", revision, USER, body)]
    return Commit(campaign, entry, documents, **{"image": f"[{revision}]", **more})


@pytest.fixture
async def store(database_url):
    store = Store(await connect(database_url))
    await store.commit(commit(1, founds=GUILD, links=CHANNEL, image=None))
    yield store
    await store.close()


async def test_what_is_committed_is_there_after_reopening(store, database_url):
    await store.commit(commit(2, '{"name":"狼"}'))
    await store.close()
    again = Store(await connect(database_url))
    saved = await again.load(BIG)
    assert await again.campaign_of(CHANNEL) == BIG
    await again.close()
    assert saved == (GUILD, 2, [CHANNEL], [("character", "a", 2, USER, '{"name":"狼"}')])


@pytest.mark.parametrize(
    "clash",
    [
        commit(1, "lost", interaction=5),
        commit(2, "lost", interaction=BIG + 1),
        commit(2, "lost", links=CHANNEL),
    ],
)
async def test_a_stale_revision_a_repeat_or_a_taken_channel_changes_nothing(store, clash):
    before = await store.load(BIG)
    with pytest.raises(Conflict):
        await store.commit(clash)
    assert await store.load(BIG) == before


async def test_one_failure_among_many_commits_undoes_only_itself(store):
    others = [commit(1, campaign=n * 100, founds=GUILD) for n in range(1, 21)]
    others.insert(10, commit(1, "lost", interaction=5))
    results = await asyncio.gather(*map(store.commit, others), return_exceptions=True)
    assert [type(result) for result in results if result] == [Conflict]
    assert len(await store.campaigns_in(GUILD)) == 21


async def test_a_cancelled_commit_is_whole_or_absent(store):
    for revision in range(2, 12):
        task = asyncio.create_task(
            store.commit(commit(await store.revision(BIG) + 1, interaction=revision))
        )
        for _ in range(revision):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await store.save_setting("barrier", "")
        saved = await store.load(BIG)
        assert saved.documents[0].revision == saved.revision


async def test_undo_goes_back_a_fixed_depth(store):
    for revision in range(2, UNDO_DEPTH + 12):
        await store.commit(commit(revision))
    undone = []
    while last := await store.last_change(BIG, CHANNEL):
        undone.append(last[0].revision)
        await store.commit(commit(await store.revision(BIG) + 1, undoes=last[0].revision))
    assert undone == list(range(UNDO_DEPTH + 11, 11, -1))


async def test_a_tracker_is_stale_until_it_is_shown(store):
    await store.commit(commit(2, redraw=[CHANNEL]))
    assert await store.stale_boards() == [(GUILD, BIG, CHANNEL)]
    await store.save_board(BIG, CHANNEL, Board(1, BIG + 9, "f", 1, 0))
    await store.note_shown(BIG, CHANNEL, 2)
    await store.flush()
    assert await store.board(BIG, CHANNEL) == Board(2, BIG + 9, "f", 1, 0)
    assert not await store.stale_boards()


async def test_personal_data(store):
    await store.save_macro(USER, "stab", "Stab", "1d4")
    await store.save_macro(USER, "stab", "STAB", "1d6")
    await store.save_roll(roll := Roll(BIG, USER, 5, "1d6", "'; DROP TABLE rolls; --", "public"))
    assert (await store.macros(USER), await store.roll(BIG)) == ({"STAB": "1d6"}, roll)
    assert await store.campaigns_of(USER) == [BIG]
    await store.commit(commit(2, None, forgets=USER, clears_undo=True))
    await store.delete_personal(USER)
    for left in (store.macros, store.rolls_by, store.campaigns_of):
        assert not await left(USER)


async def test_deleting_a_campaign_deletes_all_of_it(store):
    await store.commit(commit(2, redraw=[CHANNEL]))
    await store.delete_campaign(BIG)
    for table in ("channels", "documents", "journal", "images", "boards"):
        assert not await store.database.fetch(f"SELECT 1 FROM {table}")


async def test_a_migration_is_whole_or_absent_and_a_newer_database_is_refused(
    store, database_url, monkeypatch
):
    await store.close()
    known, extra = database.migrations(), "CREATE TABLE extra (id INTEGER) STRICT"
    monkeypatch.setattr(database, "migrations", lambda: [*known, [extra, "NONSENSE"]])
    with pytest.raises(StoreError):
        await connect(database_url)
    monkeypatch.setattr(database, "migrations", lambda: [*known, [extra]])
    await (await connect(database_url)).close()
    monkeypatch.setattr(database, "migrations", lambda: known)
    with pytest.raises(StoreError, match="Upgrade Roundkeeper"):
        await connect(database_url)


async def test_several_processes_can_start_on_an_empty_postgres_at_once(postgres):
    url = postgres.new_database()
    opened = await asyncio.gather(*(connect(url) for _ in range(5)))
    assert len(await opened[0].fetch("SELECT * FROM schema_versions")) == len(database.migrations())
    await asyncio.gather(*(each.close() for each in opened))


async def test_where_and_when_a_server_plays(store):
    shelves = {"scene": "7", "map": "8", "npc/9": "a", "call": "10"}
    documents = [Document(shelf, key, 2, None, "{}") for shelf, key in shelves.items()]
    await store.commit(Commit(BIG, commit(2).entry, documents, redraw=[7, 8]))
    await store.save_board(BIG, 7, Board(fight="f"))
    assert sorted(await store.channels_in(GUILD)) == [(BIG, at) for at in (7, 8, 9, CHANNEL)]
    assert await store.fights() == [(GUILD, BIG, 7)]
    assert [await store.last_played(guild) for guild in (GUILD, 1)] == [1000, 0]
