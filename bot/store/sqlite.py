"""SQLite: one writer that commits waiting commands together, and one reader."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack, closing, suppress
from functools import lru_cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, Self

import aiosqlite

from bot.store import database
from bot.store.database import Conflict, Row, Statement, StoreError

SETTINGS = "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"

_OLDEST = (3, 37)  # the first with STRICT tables
_BUSY_SECONDS = 1.0  # a locked database must fail within Discord's three seconds

_Waiting = tuple[Sequence[Statement], asyncio.Future[None]]


@lru_cache
def _dialect(sql: str) -> str:
    return sql.replace("$", "?")


class Sqlite:
    shared = False

    def __init__(
        self,
        writer: sqlite3.Connection | aiosqlite.Connection,
        reader: aiosqlite.Connection,
        opened: AsyncExitStack,
    ) -> None:
        self._writer, self._reader, self._opened = writer, reader, opened
        self._waiting: SimpleQueue[_Waiting | None] = SimpleQueue()  # None ends the writer
        self._closed = False
        # It takes whole transactions, so cancelling a caller never leaves one half open.
        self._thread = Thread(target=self._drain, name="sqlite-writer", daemon=True)
        self._thread.start()

    @classmethod
    async def open(cls, path: Path) -> Self:
        _require_recent()
        async with AsyncExitStack() as opened:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                opened.enter_context(closing(_claim(path)))
                await asyncio.to_thread(_migrate, path)
                reader = await opened.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
                )
                writer = sqlite3.connect(
                    path, isolation_level=None, timeout=_BUSY_SECONDS, check_same_thread=False
                )
                opened.push_async_callback(asyncio.to_thread, writer.close)
                writer.executescript(SETTINGS)
            except (sqlite3.Error, OSError) as error:
                raise StoreError(f"Cannot open the database at {path}: {error}.") from error
            return cls(writer, reader, opened.pop_all())

    async def fetch(self, sql: str, *values: Any) -> Sequence[Row]:
        try:
            return list(await self._reader.execute_fetchall(_dialect(sql), values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def write(self, statements: Sequence[Statement]) -> None:
        if self._closed:
            raise StoreError("the database is closed")
        done = asyncio.get_running_loop().create_future()
        self._waiting.put((statements, done))
        await done

    async def close(self) -> None:
        self._closed = True
        self._waiting.put(None)
        await asyncio.to_thread(self._thread.join)
        await self._opened.aclose()

    # In the writer's thread

    def _drain(self) -> None:
        while True:
            taken = [self._waiting.get() for _ in range(self._waiting.qsize() or 1)]
            if batch := [waiting for waiting in taken if waiting]:
                self._commit(batch)
            if len(batch) < len(taken):
                return

    def _commit(self, batch: list[_Waiting]) -> None:
        failure: Exception | None = None
        loop = batch[0][1].get_loop()
        try:
            _transact(self._writer, [each for statements, _ in batch for each in statements], loop)
        except sqlite3.OperationalError as error:
            failure = StoreError(str(error))
        except Exception as error:
            if len(batch) > 1:  # one command's fault must not undo the others
                for single in batch:
                    self._commit([single])
                return
            failure = Conflict(str(error)) if isinstance(error, sqlite3.IntegrityError) else error
        loop.call_soon_threadsafe(_answer, batch, failure)


def _transact(
    writer: sqlite3.Connection | aiosqlite.Connection,
    statements: Sequence[Statement],
    loop: asyncio.AbstractEventLoop,
) -> None:
    if isinstance(writer, aiosqlite.Connection):
        asyncio.run_coroutine_threadsafe(_one_by_one(writer, statements), loop).result()
        return
    with writer:
        writer.execute("BEGIN IMMEDIATE")
        for sql, values in statements:
            writer.execute(_dialect(sql), values)


def _answer(batch: list[_Waiting], failure: Exception | None) -> None:
    for _, done in batch:
        if not done.done():
            done.set_exception(failure) if failure else done.set_result(None)


async def _one_by_one(writer: aiosqlite.Connection, statements: Sequence[Statement]) -> None:
    """Write through a caller's own aiosqlite connection, with a trip to its thread for each."""
    try:
        for sql, values in (("BEGIN IMMEDIATE", ()), *statements, ("COMMIT", ())):
            await writer.execute(_dialect(sql), values)
    finally:
        await writer.rollback()


def _require_recent() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise StoreError(
            f"Roundkeeper needs SQLite {_OLDEST[0]}.{_OLDEST[1]} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python, such as one from `uv python install`."
        )


def _reading(path: Path) -> "closing[sqlite3.Connection]":
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def require_made(path: Path) -> None:
    """Refuse a file that Roundkeeper did not make, and leave it as it is."""
    _require_recent()
    try:
        with _reading(path) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error as error:
        raise StoreError(f"Cannot open the database at {path}: {error}.") from error
    if not version:
        raise StoreError(f"{path} is empty, or is not Roundkeeper's database. Check the path.")


def _claim(path: Path) -> sqlite3.Connection:
    """Lock a file beside the database. The lock goes when the process does, however it ends."""
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Another Roundkeeper is using {path}. Stop it, or give this one its own database."
        ) from error
    return lock


def _migrate(path: Path) -> None:
    known = database.migrations()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        database.require_known(version, len(known))
        if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError(f"{path} is some other program's database. Choose another path.")
        connection.execute("PRAGMA journal_mode=WAL")
        if version == len(known):
            return
        if version:
            backup(path, path.with_name(f"{path.name}.v{version}.backup"))
        connection.execute("BEGIN IMMEDIATE")
        for migration in known[version:]:
            for sql in migration:
                connection.execute(sql)
        connection.execute(f"PRAGMA user_version={len(known)}")
        connection.execute("COMMIT")


def backup(source: Path, target: Path) -> None:
    """Make a consistent copy in one file, even while the bot is writing."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with _reading(source) as live:
            live.execute("VACUUM INTO ?", (str(partial),))
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(f"Cannot copy {source} to {target}: {error}.") from error
    finally:
        for left in (partial, partial.with_name(f"{partial.name}-journal")):
            with suppress(OSError):
                left.unlink()
