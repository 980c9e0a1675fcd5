"""Finds the deleted channels and threads of campaigns, whether or not Discord told the bot."""

import asyncio
import logging
from collections.abc import Collection

import discord

from bot.engine.model import Refusal
from bot.service.core import faults
from bot.service.core.service import Service
from bot.service.prep import lost_channels
from bot.store import StoreError
from cogs.ui.delivery import UNDELIVERED
from cogs.ui.upkeep.pinned import Pace

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_SLOWER = 6  # than the trackers' requests, since some of these are refused


class Deletions:
    """Closes the scene of each channel that it finds deleted, one at a time."""

    def __init__(self, client: discord.Client, service: Service, pace: Pace) -> None:
        self._client, self._service, self._pace = client, service, pace
        self._servers: set[int] = set()  # whose channels are all to be checked
        self._places: set[tuple[int, int, int]] = set()  # a server, a campaign and a channel
        self._task: asyncio.Task[None] | None = None

    async def deleted(self, guild: int, channel: int, name: str) -> None:
        for campaign, known in await self._service.store.channels_in(guild):
            if known == channel:
                await self._lose(campaign, channel, name)

    def check(self, guild: int) -> None:
        """Look for a server's deleted channels, in the background."""
        self._servers.add(guild)
        self._wake()

    async def check_unwatched(self, without_bot: Collection[int]) -> None:
        """Look where no event tells of a deletion: private threads, and servers with no bot."""
        fights = await self._service.store.fights()
        self._places.update(place for place in fights if self._client.get_guild(place[0]))
        self._servers.update(without_bot)
        self._wake()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def _wake(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._places or self._servers:
            try:
                if self._places:
                    guild, campaign, channel = self._places.pop()
                    if await self._is_gone(guild, channel):
                        await self._lose(campaign, channel)
                else:
                    guild = self._servers.pop()
                    known = await self._service.store.channels_in(guild)
                    self._places.update((guild, campaign, at) for campaign, at in known)
            except StoreError as error:
                log.warning("Could not look for deleted channels: %s", error)
            except Exception as error:
                faults.report(log, "Could not look for deleted channels", error)

    async def _is_gone(self, guild: int, channel: int) -> bool:
        """Tell whether a channel has been deleted.

        Only Discord's own word counts, since an archived thread is not in the cache either.
        """
        server = self._client.get_guild(guild)
        if server and (server.unavailable or server.get_channel_or_thread(channel)):
            return False
        await asyncio.sleep(_SLOWER / self._pace.rate)
        try:
            await self._client.http.get_channel(channel)
        except UNDELIVERED as error:
            return isinstance(error, discord.NotFound) and error.code == _UNKNOWN_CHANNEL
        return False

    async def _lose(self, campaign: int, channel: int, name: str = "") -> None:
        try:
            await lost_channels.close(self._service, campaign, channel, name)
        except Refusal:
            log.warning("The scene of deleted channel %s could not be closed", channel)
