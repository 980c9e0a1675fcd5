"""Copies one database into an empty one, of either kind, and checks the copy."""

import hashlib
from collections.abc import AsyncIterator, Callable, Sequence

from bot.store.database import Conflict, Database, Row, StoreError

# Each table, parents first, with the columns of its key and their places in a row.
TABLES: dict[str, dict[str, int]] = {
    "campaigns": {"id": 0},
    "channels": {"id": 0},
    "documents": {"campaign": 0, "shelf": 1, "key": 2},
    "journal": {"campaign": 0, "revision": 1},
    "images": {"campaign": 0, "channel": 1, "revision": 2},
    "boards": {"campaign": 0, "channel": 1},
    "macros": {"author": 0, "key": 1},
    "rolls": {"id": 0},
    "departures": {"guild": 0},
    "settings": {"key": 0},
    "askings": {"message": 0},
    "redos": {"campaign": 0, "channel": 1, "author": 2},
    "echoes": {"campaign": 0, "channel": 1, "revision": 2},
    "pictures": {"key": 0, "campaign": 1},
    "deadlines": {"campaign": 0, "channel": 1},
}
_CHUNK = 2_000
_PICTURES_A_CHUNK = 20

Progress = Callable[[str, int, int], None]  # a table, the rows copied, and the rows it has


def _marks(count: int) -> str:
    return ", ".join(f"${n}" for n in range(1, count + 1))


async def _chunks(database: Database, table: str) -> AsyncIterator[Sequence[Row]]:
    key, after = ", ".join(TABLES[table]), list[object]()
    most = _PICTURES_A_CHUNK if table == "pictures" else _CHUNK
    while True:
        where = f"WHERE ({key}) > ({_marks(len(after))})" if after else ""
        rows = await database.fetch(
            f"SELECT * FROM {table} {where} ORDER BY {key} LIMIT {most}", *after
        )
        if not rows:
            return
        yield rows
        after = [rows[-1][place] for place in TABLES[table].values()]


async def _fingerprint(database: Database, table: str) -> int:
    """Sum up a table's rows in any order, since the two kinds sort text differently."""
    total = 0
    async for rows in _chunks(database, table):
        total += sum(
            int.from_bytes(hashlib.sha256(ascii(tuple(r)).encode()).digest()) for r in rows
        )
    return total


async def _holds_data(database: Database) -> bool:
    tables = (table for table in TABLES if table != "settings")
    return any([await database.fetch(f"SELECT 1 FROM {table} LIMIT 1") for table in tables])


async def require_data(source: Database) -> None:
    if not await _holds_data(source):
        raise StoreError("The source holds no data, so there is nothing to copy. Check its name.")


async def copy(source: Database, target: Database, progress: Progress) -> int:
    """Copy every table, and return the count of rows.

    A copy that fails leaves the target empty again.
    """
    if await _holds_data(target):
        raise StoreError("The target already holds data. Copy into an empty database.")
    empty = [(f"DELETE FROM {table}", ()) for table in reversed(TABLES)]
    await target.write(empty)
    try:
        copied = sum([await _copy_table(source, target, table, progress) for table in TABLES])
        for table in TABLES:
            if await _fingerprint(source, table) != await _fingerprint(target, table):
                raise StoreError(f"The copy of {table} differs. Stop the bot, and copy again.")
    except BaseException:
        await target.write(empty)
        raise
    return copied


async def _copy_table(source: Database, target: Database, table: str, progress: Progress) -> int:
    total, done = (await source.fetch(f"SELECT count(*) FROM {table}"))[0][0], 0
    async for rows in _chunks(source, table):
        sql = f"INSERT INTO {table} VALUES ({_marks(len(rows[0]))})"
        try:
            await target.write([(sql, tuple(row)) for row in rows])
        except Conflict:
            raise StoreError(
                "The source changed meanwhile. Stop the bot, and copy again."
            ) from None
        done += len(rows)
        progress(table, done, total)
    return done
