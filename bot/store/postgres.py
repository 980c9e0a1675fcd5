"""PostgreSQL, for several processes that share one database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import groupby
from typing import Any, Self, TypeVar

import asyncpg

from bot.store import database
from bot.store.database import Conflict, Row, Statement, StoreError

T = TypeVar("T")

_MIGRATING = 0x526F756E64  # the advisory lock that processes starting together queue on
_SECONDS = 10
_MALFORMED = "the URL is malformed. Give a password with /, # or @ in it as PGPASSWORD instead"
_LOST = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)


class Postgres:
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=10,
                timeout=_SECONDS,
                command_timeout=6 * _SECONDS,
                reset=_keep,
            )
        except (*_LOST, asyncpg.PostgresError, ValueError) as error:
            # A malformed URL's own error may quote it, password and all.
            why = _MALFORMED if isinstance(error, ValueError) else error
            raise StoreError(f"Cannot open the PostgreSQL database: {why}.") from None
        opened = cls(pool)
        try:
            await opened._run(_migrate)
        except BaseException:
            await opened.close()
            raise
        return opened

    async def _run(self, work: Callable[[Any], Awaitable[T]]) -> T:
        try:
            async with self._pool.acquire(timeout=_SECONDS) as connection:
                return await work(connection)
        except (
            asyncpg.IntegrityConstraintViolationError,
            asyncpg.TransactionRollbackError,
        ) as error:
            raise Conflict(type(error).__name__) from None
        except _LOST as error:
            raise StoreError("PostgreSQL is out of reach") from error
        except asyncpg.PostgresError as error:
            raise StoreError(type(error).__name__) from error

    async def fetch(self, sql: str, *values: Any) -> Sequence[Row]:
        return [tuple(row) for row in await self._run(lambda c: c.fetch(sql, *values))]

    async def write(self, statements: Sequence[Statement]) -> None:
        async def transact(connection: Any) -> None:
            async with connection.transaction():
                for sql, alike in groupby(statements, key=lambda statement: statement[0]):
                    await connection.executemany(sql, [values for _, values in alike])

        await self._run(transact)

    async def close(self) -> None:
        try:
            await asyncio.wait_for(self._pool.close(), _SECONDS)
        except TimeoutError:
            self._pool.terminate()


async def _keep(connection: Any) -> None:
    """Leave a connection as it is.

    No query changes a connection's settings, so none needs resetting after use.
    """


async def _migrate(connection: Any) -> None:
    known = database.migrations()
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATING)
        await connection.execute("CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT)")
        version = await connection.fetchval("SELECT count(*) FROM schema_versions")
        database.require_known(version, len(known))
        for number, migration in enumerate(known[version:], version + 1):
            for sql in migration:
                typed = sql.replace("INTEGER", "BIGINT").replace("BLOB", "BYTEA")
                await connection.execute(typed.removesuffix(" STRICT"))
            await connection.execute("INSERT INTO schema_versions VALUES ($1)", number)
