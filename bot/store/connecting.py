"""Opens the database that a URL or a path names."""

from pathlib import Path

from bot.store.database import Database, StoreError
from bot.store.sqlite import Sqlite


def sqlite_path(url: str) -> Path | None:
    """Give the file that a URL names, or None if the URL is PostgreSQL's."""
    if url.startswith(("postgresql://", "postgres://")):
        return None
    path = url.removeprefix("sqlite:///")
    if "://" in path:
        raise StoreError("A database is a file's path, or a URL that starts with postgresql://.")
    return Path(path).expanduser()


async def require_writable(database: Database, url: str) -> None:
    """Try a write, since a read-only database opens as well as any other."""
    try:
        await database.write([("DELETE FROM settings WHERE key = $1", ("",))])
    except StoreError as error:
        where = sqlite_path(url) or "PostgreSQL"
        raise StoreError(f"Cannot write to the database at {where}: {error}.") from error


async def connect(url: str) -> Database:
    if path := sqlite_path(url):
        return await Sqlite.open(path)
    try:
        from bot.store.postgres import Postgres
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs an extra. Install roundkeeper[postgres].") from None
    return await Postgres.open(url)
