"""The two ways to run the demo."""

import asyncio
import shlex
import tempfile
import webbrowser
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path

from simcord.preview import Preview

from bot.content.games import Game
from bot.demo import script
from bot.demo.page import steadied
from bot.demo.player import Player
from bot.demo.server import GM, Server
from bot.dice import RandomDice
from bot.engine.map.grid import square_name
from bot.engine.sheet import ENEMIES, PARTY

PLAYERS = ("ana", "ben", "cal", "dee", "eli", "fay")
_APART = 4  # squares between the middles of the two sides


@asynccontextmanager
async def _server(games: Mapping[str, Game], database: str | None) -> AsyncIterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        async with Server.running(database or f"{scratch}/demo.db", games) as server:
            yield server


async def play_script(
    games: Mapping[str, Game],
    text: str,
    folder: Path,
    say: Callable[[str], None],
    database: str | None = None,
    out: Path | None = None,
) -> list[str]:
    """Returns the errors that the bot raised or logged."""
    steps = script.steps(text)
    async with _server(games, database) as server:
        await Player(server, folder, out).play(steps, say)
    return server.faults


def opening(game: Game, solo: bool = False) -> Iterator[str]:
    """The script that sets a game's ready fight up. In a `solo` one the bot plays all but ana."""
    demo = game.book.game.demo
    yield f"{GM}: /campaign start system:{game.id}"
    if game.full_rules:
        yield f"{GM}: /campaign rule name:full-rules value:on"
    if demo.map:
        yield f"{GM}: /map new width:{demo.map.width} height:{demo.map.height}"
        for kind, area in demo.map.terrain.items():
            yield f"{GM}: /map terrain kind:{shlex.quote(kind)} area:{shlex.quote(area)}"
    for player, name in zip(PLAYERS, game.demo_party, strict=False):
        yield f"{player}: /character create ready:{shlex.quote(name)}"
    for npc in demo.npcs:
        variant = f" variant:{shlex.quote(npc.variant)}" if npc.variant else ""
        yield f"{GM}: /npc spawn name:{shlex.quote(npc.name)} count:{npc.count}{variant}"
    if solo:
        others = ", ".join([ENEMIES, *list(game.demo_party)[1 : len(PLAYERS)]])
        yield f"{GM}: /combat auto who:{shlex.quote(others)}"
    yield f"{GM}: /combat start"


def illustrated(game: Game, folder: Path, solo: bool = False) -> Iterator[str]:
    """As `opening`, with portraits and a picture for the map, which are drawn into a folder.

    The sides start near enough for a blow in the first turn.
    """
    from bot.demo import art, grounds

    def saved(name: str, picture: bytes) -> str:
        (folder / f"{name}.png").write_bytes(picture)
        return f"image:{name}.png"

    demo, (*setup, start) = game.book.game.demo, opening(game, solo)
    for line in setup:
        if demo.map and "/map new" in line:
            picture = grounds.ground(demo.map.grid().rows, game.id, [n.name for n in demo.npcs])
            yield f"{line} {saved('ground', picture)}"
        else:
            yield line
    for place, (player, name) in enumerate(zip(PLAYERS, game.demo_party, strict=False)):
        yield f"{player}: /character portrait {saved(player, art.portrait(name, False, place))}"
    for place, npc in enumerate(demo.npcs):
        image = saved(f"foe-{place}", art.portrait(npc.name, True, place))
        yield f"{GM}: /npc portrait name:{shlex.quote(npc.name)} {image}"
    if demo.map:
        for team, x in ((PARTY, demo.map.width // 3), (ENEMIES, demo.map.width // 3 + _APART)):
            yield f"{GM}: /map place name:{team} at:{square_name((x, demo.map.height // 2))}"
    yield start


@asynccontextmanager
async def browser_demo(
    games: Mapping[str, Game],
    game: Game,
    port: int | None = None,
    seed: int | None = None,
    solo: bool = False,
) -> AsyncIterator[tuple[Player, Preview]]:
    """A ready fight, served on loopback."""
    async with _server(games, None) as server:
        server.dice.chance = RandomDice(seed)
        player = Player(server, Path.cwd())
        with tempfile.TemporaryDirectory() as scratch:
            player.folder = Path(scratch)
            *setup, start = illustrated(game, player.folder, solo)
            for line in setup:
                await player.do(line)
        player.folder = Path.cwd()
        # The page loads pictures one at a time, oldest first, so the fight's would come last.
        for message in server.messages(player.channel):
            if message.attachments:
                server.env.backend.delete_message(player.channel.id, message.id)
        await player.do(start)
        people = (PLAYERS[0], GM) if solo else (GM, *PLAYERS[: len(game.demo_party)])
        viewers = list(map(server.member, people))
        preview = server.env.preview(player.channel, viewers=viewers, layout="channel", port=port)
        async with steadied(preview) as page:
            yield player, page


async def show_in_browser(
    games: Mapping[str, Game],
    game: Game,
    say: Callable[[str], None],
    port: int | None,
    launch: bool,
    solo: bool = False,
) -> list[str]:
    async with browser_demo(games, game, port, solo=solo) as (player, page):
        cast = ", ".join(
            f"{who} plays {name}" for who, name in zip(PLAYERS, game.demo_party, strict=False)
        )
        say(f"A fight of {game.book.game.title} is ready at {page.url}")
        if solo:
            say(_alone(game))
        else:
            say(f"You are the GM, who can play anyone. “Viewing as” makes you a player: {cast}.")
            say("To have the bot play the foes, press GM, pick All Enemies and press Auto.")
        say("Press Attack and pick a target, or type /help. Nothing is kept. Ctrl-C stops it.")
        if launch:
            await asyncio.to_thread(webbrowser.open, page.url)
        await page.wait_closed()
    return player.server.faults


def _alone(game: Game) -> str:
    return f"You play {next(iter(game.demo_party))}, and the bot plays everyone else."


async def play_in_terminal(
    games: Mapping[str, Game], game: Game, lines: Iterable[str], say: Callable[[str], None]
) -> list[str]:
    """Play the ready fight alone, a typed line at a time. A line with no name is ana's."""
    async with _server(games, None) as server:
        player = Player(server, Path.cwd())
        *setup, start = opening(game, solo=True)
        for line in setup:
            await player.do(line)
        say(f"{_alone(game)} Nothing is kept. Ctrl-D stops it.")
        say("Type a [Button], a [Menu > Option] or a /command. Put gm: first to be the GM.")
        say(await player.do(start))
        for line in filter(None, map(str.strip, lines)):
            try:
                shown = await player.do(f"{PLAYERS[0]}: {line}" if line[0] in "/[" else line)
            except script.FaultyScript as fault:
                shown = f"Not done: {fault}"
            say(shown)
    return server.faults
