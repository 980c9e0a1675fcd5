"""The Discord client: builds the cogs around one service, and keeps house."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.model import Refusal
from bot.service import retention
from bot.service.core.service import Service
from bot.store import StoreError
from cogs import syncing
from cogs.manual import COGS
from cogs.npc import Npc
from cogs.presses import Presses
from cogs.ui import membership
from cogs.ui.delivery import UNDELIVERED, failure
from cogs.ui.desk import RATE_LIMIT, Desk, Request
from cogs.ui.upkeep.alarm import Alarm
from cogs.ui.upkeep.crier import Crier
from cogs.ui.upkeep.deletions import Deletions
from cogs.ui.upkeep.pinned import REQUESTS_A_SECOND, Boards, Pace

log = logging.getLogger(__name__)

PERMISSIONS = membership.PERMISSIONS
HEARTBEAT_SECONDS = 10
_SWEEP_SECONDS = 3_600
_GRACE_SECONDS = 5
_LONGEST_WAIT = 30  # seconds. A longer rate limit is an error, and this is the least allowed.


def _unless_undelivered(record: logging.LogRecord) -> bool:
    """Log suggestions that Discord would not take in one line. discord.py logs them as a bug."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, UNDELIVERED):
        log.warning("Suggestions were not delivered: %s", failure(error))
    return not isinstance(error, UNDELIVERED)


logging.getLogger("discord.app_commands.tree").addFilter(_unless_undelivered)


class Roundkeeper(commands.AutoShardedBot):
    """With `shard_ids`, this is one of several processes, and has its share of the budget."""

    def __init__(
        self,
        service: Service,
        *,
        shard_ids: Sequence[int] | None = None,
        shard_count: int | None = None,
        pace: Pace | None = None,
        rate_limit: int | None = RATE_LIMIT,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            max_ratelimit_timeout=_LONGEST_WAIT,
            shard_ids=list(shard_ids) if shard_ids else None,  # type: ignore[arg-type]
            shard_count=shard_count,
        )
        share = len(shard_ids) / shard_count if shard_ids and shard_count else 1
        self.service = service
        pace = pace or Pace(rate=REQUESTS_A_SECOND * share)
        self.trackers = Boards(self, service, pace)
        self.deletions = Deletions(self, service, pace)
        crier = Crier(self, service, self.trackers, self.deletions)
        self.alarm = Alarm(service, crier, self.serves)
        self.desk = Desk(service, self.trackers, rate_limit)
        service.on_change = self.trackers.outdated
        service.on_turn = self.trackers.announce
        service.on_due = self.alarm.moved
        service.on_settle = self.trackers.settle
        service.on_abandon = self.trackers.abandon
        self._used: set[int] = set()  # servers without the bot that used it since the last sweep
        self._connection.parsers["READY"] = self._parse_ready

    def _parse_ready(self, data: Any) -> None:
        """Drop the servers that a new session does not list, which discord.py would keep."""
        self._connection.parse_ready(data)
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in self.guilds:
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                self._connection.parse_guild_delete({"id": guild.id})

    async def setup_hook(self) -> None:
        await self.add_cog(Presses(self.desk))
        for cog_type in COGS:
            await self.add_cog(cog := cog_type(self.desk))
            if isinstance(cog, Npc):
                self.tree.add_command(cog.message_menu())
        self.tree.error(self._on_command_error)
        await self._sync()

    async def _sync(self) -> None:
        if self.shard_ids is None or 0 in self.shard_ids:
            await syncing.sync(self.tree, self.service.store)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """What discord.py itself could not take, such as a command from an older release."""

        async def refuse(request: Request) -> None:
            raise Refusal(
                "Discord sent an old form of that command. Restart Discord, and retype it."
            )

        log.warning(
            "Interaction %s did not fit a command: %s", interaction.id, type(error).__name__
        )
        await self.desk.answer(interaction, refuse)

    def serves(self, guild: int) -> bool:
        return self.shard_ids is None or (guild >> 22) % (self.shard_count or 1) in self.shard_ids

    async def on_ready(self) -> None:
        log.info("Ready. Invite the bot to a server: %s", membership.invite(self))
        stale = await self.service.store.stale_boards()
        places = [(campaign, channel) for guild, campaign, channel in stale if self.serves(guild)]
        for place in places:
            self.trackers.outdated(*place)
        self.alarm.recall(places)
        for server in self.guilds:
            self.deletions.check(server.id)
        await self.alarm.load()

    async def sweep(self) -> None:
        """`guilds` includes those that are out of reach, so an outage never counts as removal."""
        await retention.sweep(self.service, {guild.id for guild in self.guilds}, self.serves)
        used, self._used = self._used, set()
        await self.deletions.check_unwatched(used)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Count use as presence, unless it is of an app that only the user has installed."""
        guild = interaction.guild_id
        if guild is None or guild in self._used or not membership.lacks_bot(interaction):
            return
        if interaction.is_guild_integration() or not interaction.is_user_integration():
            with suppress(StoreError):  # the command reports it, and the next one tries again
                await self.service.store.clear_departure(guild)
                self._used.add(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.service.store.note_departure(guild.id, int(self.service.clock()))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.service.store.clear_departure(guild.id)
        self.deletions.check(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            self.deletions.check(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.deletions.deleted(channel.guild.id, channel.id, channel.name)
        self.deletions.check(channel.guild.id)  # its archived threads go without a word

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        name = event.thread.name if event.thread else ""
        await self.deletions.deleted(event.guild_id, event.thread_id, name)

    @property
    def connected(self) -> bool:
        shards = self.shards.values()
        return self.is_ready() and bool(shards) and not any(shard.is_closed() for shard in shards)

    async def keep_house(self, health_file: Path) -> None:
        """Runs beside a hosted bot. Nothing in play depends on it."""
        health_file.parent.mkdir(parents=True, exist_ok=True)
        await self.wait_until_ready()
        for beat in count():
            try:
                await self.service.store.flush()
                await self.service.store.save_setting("heartbeat", str(int(self.service.clock())))
                if self.connected:
                    health_file.touch()
                    if self.service.store.database.shared:  # another process may have set one
                        await self.alarm.load(within=HEARTBEAT_SECONDS)
                    if beat % (_SWEEP_SECONDS // HEARTBEAT_SECONDS) == 0:
                        await self.sweep()
                        if beat:
                            await self._sync_again()
                else:
                    health_file.unlink(missing_ok=True)
            except (StoreError, OSError) as error:
                log.warning("The database failed its check: %s", error)
                health_file.unlink(missing_ok=True)
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _sync_again(self) -> None:
        try:
            await self._sync()
        except syncing.SyncRefused as error:
            log.error("%s", error)
        except UNDELIVERED as error:
            log.warning("Could not check the list of commands: %s", failure(error))

    async def finish(self) -> None:
        """Give the commands in progress, and the trackers they outdate, a moment to get out."""
        for _ in range(_GRACE_SECONDS * 20):
            if not self.desk.busy:
                break
            await asyncio.sleep(0.05)
        await self.alarm.close(_GRACE_SECONDS)
        await self.deletions.close()
        await self.trackers.close()
