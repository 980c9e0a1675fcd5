"""The command line. Each command imports what it needs, so the small ones start at once."""

import asyncio
import gc
import io
import logging
import re
import sys
import time
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from bot.settings import Settings

if TYPE_CHECKING:
    from bot.engine.system import System

app = typer.Typer(
    help="A Discord bot that runs tabletop RPG fights.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

STALE_SECONDS = 35  # three missed heartbeats and a margin


@app.callback()
def _set_up() -> None:
    gc.set_threshold(10_000)  # by default, collecting takes a third of the time to start
    # Redirected output on Windows is in a code page that has no dice, arrows or warning signs.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(message: object, status: int = 1) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(status)


@contextmanager
def _explained(*others: type[Exception]) -> Iterator[None]:
    """Print, with no traceback, the errors whose message is for the person at the keyboard."""
    from bot.store import StoreError

    expected: tuple[type[Exception], ...] = (StoreError, *others)
    try:
        yield
    except expected as error:
        _fail(error)


def _settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        _fail("The .env file is not UTF-8 text. Save it as UTF-8, and try again.")
    except ValidationError as error:
        _fail("\n".join(f"{str(e['loc'][0]).upper()}: {e['msg']}." for e in error.errors()))


def _shard_ids(shards: str | None, count: int | None) -> list[int] | None:
    if shards is None:
        return None
    parts = [
        re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        for part in "".join(shards.split()).split(",")
    ]
    ids = [range(int(part[1]), int(part[2] or part[1]) + 1) if part else range(0) for part in parts]
    if count is None or not all(some and some[-1] < count for some in ids):
        _fail(
            "--shards takes numbers below --shard-count, such as --shards 0-3 --shard-count 8.", 2
        )
    return sorted({shard for some in ids for shard in some})


@app.command()
def run(
    shards: Annotated[str | None, typer.Option(help="This process's shards, such as 0-3.")] = None,
    shard_count: Annotated[int | None, typer.Option(min=1, help="Shards in all processes.")] = None,
) -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or a .env file."""
    from bot import hosting

    ids = _shard_ids(shards, shard_count)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with _explained(hosting.CannotStart):
        asyncio.run(hosting.serve(_settings(), ids, shard_count))


def _tried(data: bytes, known: Mapping[str, Any]) -> tuple["System[Any]", str]:
    """Read a game file as an upload is read. Gives its game, and a line on how it was tried."""
    from bot.analysis import assay
    from bot.content import uploaded

    found = assay.of(data)
    game = uploaded.stored(found.source)
    uploaded.require_free_id(game, known)
    return game, found.tried


def _with_file(system: str, known: MutableMapping[str, Any]) -> str:
    """If a game is named by its file, add it to those that are known. Gives its name."""
    from bot.content import game_files

    if not system.lower().endswith((".yaml", ".yml", ".json")) and not Path(system).is_file():
        return system
    with Path(system).open("rb") as opened:
        game, _ = _tried(opened.read(game_files.MAX_BYTES + 1), known)
    known[game.id] = game
    return game.id


@app.command()
def demo(
    system: Annotated[
        str, typer.Option(help="The game of the ready fight, or its file.")
    ] = "wasteland",
    script: Annotated[Path | None, typer.Option(help="Play a script as text; - is stdin.")] = None,
    database: Annotated[str | None, typer.Option(help="Keep a script's state here.")] = None,
    out: Annotated[Path | None, typer.Option(help="Save a script's attachments here.")] = None,
    port: Annotated[int | None, typer.Option(min=1, max=65_535, help="The page's port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    solo: Annotated[bool, typer.Option(help="Play one character; the bot plays the rest.")] = False,
    terminal: Annotated[bool, typer.Option(help="Play alone here, with no browser.")] = False,
) -> None:
    """Try the real bot on a simulated Discord. Needs no token."""
    from bot.content import games, outline
    from bot.demo.script import FaultyScript
    from bot.engine import names
    from bot.engine.model import Refusal

    try:
        from bot.demo import running
    except ModuleNotFoundError:
        _fail("The demo needs an extra. Install roundkeeper[demo], or use: make demo")
    if script is None and (database or out):
        _fail("--database and --out go with --script.", 2)
    if script and (solo or terminal):
        _fail("--solo and --terminal play the ready fight. In a script, use /combat auto.", 2)
    if terminal and port:
        _fail("--port is for the browser, so it does not go with --terminal.", 2)
    logging.getLogger("discord").setLevel(logging.ERROR)
    known = games.on_demand()
    try:
        system = _with_file(system, known)
        if terminal:
            game = names.find(system, known, "game")
            work = running.play_in_terminal(known, game, sys.stdin, typer.echo)
        elif script is None:
            game = names.find(system, known, "game")
            work = running.show_in_browser(known, game, typer.echo, port, browser, solo)
        else:
            text = outline.text_of(
                sys.stdin.buffer.read() if str(script) == "-" else script.read_bytes()
            )
            work = running.play_script(known, text, script.parent, typer.echo, database, out)
        with _explained():
            faults = asyncio.run(work)
    except (FaultyScript, Refusal, OSError) as fault:
        _fail(fault, 2)
    except KeyboardInterrupt:
        return
    if faults:
        _fail("\n".join(faults))


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(help="Game, sheet, bestiary or campaign files.")],
    system: Annotated[
        str | None, typer.Option(help="The game or its file, if a file names none.")
    ] = None,
) -> None:
    """Validate files, and print what was read."""
    from bot.content import game_files, games, outline, reading, summary, uploaded
    from bot.engine import names
    from bot.engine.model import Refusal

    known, failed = games.on_demand(), False
    try:
        system = system and _with_file(system, known)
    except (Refusal, OSError) as error:
        _fail(f"{system}: {getattr(error, 'strerror', error)}")
    for file in files:
        try:
            expected = system and names.pick(system, known, "game")
            with file.open("rb") as opened:
                data = opened.read(outline.MAX_BYTES + 1)
            if game_files.is_one(data.decode("utf-8-sig", errors="replace")):
                game, tried = _tried(data, known)
                lines = [*summary.of_game(game), f"  {tried}"]
            else:
                bundle = reading.read(data, file.name, known, expected)
                own = bundle.game_file and uploaded.stored(bundle.game_file)
                lines = list(summary.lines(own or known[bundle.system], bundle))
            typer.echo("\n".join([f"{file}: sound", *lines]))
        except (Refusal, OSError) as error:
            typer.echo(f"{file}: {getattr(error, 'strerror', error)}", err=True)
            failed = True
    raise typer.Exit(int(failed))


@app.command()
def backup(path: Annotated[Path, typer.Argument(help="The file to write.")]) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    from bot.store import connecting, sqlite

    with _explained():
        source = connecting.sqlite_path(_settings().database_url)
        if source is None:
            _fail("The database is PostgreSQL. Back it up with pg_dump.")
        if not source.exists():
            _fail(f"There is no database at {source}. Set DATABASE_URL as it is for the bot.")
        if path.exists():
            _fail(f"{path} exists already. Name a new file.")
        sqlite.require_made(source)
        sqlite.backup(source, path)
    typer.echo(f"Copied {source} to {path}.")


@app.command("copy-db")
def copy_db(
    source: Annotated[str, typer.Argument(help="A SQLite file or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(help="An empty database, of either kind.")],
) -> None:
    """Copy everything from one database to another. Stop the bot first."""
    from bot.store import connecting, copying, sqlite

    def progress(table: str, done: int, total: int) -> None:
        typer.echo(f"{table}: {done:,} of {total:,} rows")

    async def work() -> int:
        async with AsyncExitStack() as stack:
            old = await connecting.connect(source)
            stack.push_async_callback(old.close)
            await copying.require_data(old)
            new = await connecting.connect(target)
            stack.push_async_callback(new.close)
            await connecting.require_writable(new, target)
            return await copying.copy(old, new, progress)

    with _explained():
        if source == target:
            _fail("The source and the target are the same database.")
        if path := connecting.sqlite_path(source):
            if not path.exists():
                _fail(f"There is no database at {path}.")
            sqlite.require_made(path)
        typer.echo(f"Copied and verified {asyncio.run(work()):,} rows.")


@app.command()
def health() -> None:
    """Exit with 0 if the running bot can reach both Discord and its database."""

    file = _settings().health_file
    if not file.exists() or time.time() - file.stat().st_mtime > STALE_SECONDS:
        _fail("Unhealthy: the bot is stopped or stuck, or has lost Discord or its database.")
    typer.echo("Healthy.")
