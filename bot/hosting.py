"""Runs the bot against Discord until it is told to stop."""

import asyncio
import logging
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import Roundkeeper
from bot.content import collector, games
from bot.service.core.service import Service
from bot.settings import Settings
from bot.store import Store, connect, connecting
from cogs.syncing import SyncRefused

log = logging.getLogger(__name__)

HOW_TO_GET_A_TOKEN = (
    "Make an application at https://discord.com/developers/applications, open its Bot page and "
    "press Reset Token. Then set DISCORD_TOKEN in the environment, or put DISCORD_TOKEN=… in a "
    "file called .env here.\nTo try the bot with no token, run: roundkeeper demo"
)


class CannotStart(Exception):
    """The message is for whoever hosts the bot."""


async def serve(
    settings: Settings, shard_ids: Sequence[int] | None = None, shard_count: int | None = None
) -> None:
    if settings.discord_token is None:
        raise CannotStart(f"There is no Discord token. {HOW_TO_GET_A_TOKEN}")
    token = settings.discord_token.get_secret_value().strip().removeprefix("Bot ")
    if not (token.isascii() and token.isprintable()):
        raise CannotStart(f"That is not a Discord token. {HOW_TO_GET_A_TOKEN}")
    service = Service(Store(await connect(settings.database_url)), games.on_demand())
    collector.settle()
    try:
        await connecting.require_writable(service.store.database, settings.database_url)
        async with Roundkeeper(service, shard_ids=shard_ids, shard_count=shard_count) as bot:
            await _until_stopped(bot, token, settings)
        _last_start(settings).unlink(missing_ok=True)
    except SyncRefused as error:
        raise CannotStart(str(error)) from None
    except discord.RateLimited as error:
        raise CannotStart(
            f"Discord is limiting this bot. Start it again in {error.retry_after:.0f} seconds."
        ) from None
    except discord.LoginFailure:
        raise CannotStart(f"Discord rejected the token. {HOW_TO_GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise CannotStart(
            f"Discord closed the connection with code {error.code}. "
            "Check the token, and --shard-count if you gave one."
        ) from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, OSError) as error:
        raise CannotStart(
            f"Cannot reach Discord ({error}). Check the network, or try the bot without it: "
            "roundkeeper demo"
        ) from None
    finally:
        settings.health_file.unlink(missing_ok=True)
        await service.close()


def _last_start(settings: Settings) -> Path:
    """A file as old as the last start, unless that run was stopped on purpose."""
    return settings.health_file.with_name(f"{settings.health_file.name}.started")


async def _start(bot: Roundkeeper, token: str, settings: Settings) -> None:
    """Log in, no sooner than `restart_gap` after the start of a run that crashed."""
    if gap := settings.restart_gap:
        mark = _last_start(settings)
        if mark.exists() and (wait := min(gap, mark.stat().st_mtime + gap - time.time())) > 0:
            log.warning("The last run failed soon after it began. Waiting %.0f seconds.", wait)
            await asyncio.sleep(wait)
        mark.parent.mkdir(parents=True, exist_ok=True)
        mark.touch()
    await bot.start(token)


async def _until_stopped(bot: Roundkeeper, token: str, settings: Settings) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    running = asyncio.create_task(_start(bot, token, settings))
    beside = [asyncio.create_task(c) for c in (stop.wait(), bot.keep_house(settings.health_file))]
    try:
        await asyncio.wait([running, beside[0]], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        log.info("Stopping")
        await bot.finish()
        await bot.close()
    finally:
        for task in (running, *beside):
            task.cancel()
        await asyncio.gather(running, *beside, return_exceptions=True)
