"""One simulated server with the real bot in it. All that reaches into simcord's backend is here."""

import hashlib
import logging
import math
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord.backend import errors
from simcord.builders import ChannelHandle, GuildHandle
from simcord.results import ResponseMessage

from bot.client import Roundkeeper
from bot.content.games import Game
from bot.demo import webhooks
from bot.demo.dice import LoadedDice
from bot.service.core.service import Service
from bot.store import Store, connect
from cogs.ui.upkeep.pinned import Pace

GM = "gm"
_SKIPPED = "demo clock"  # a setting, so that a later script carries on at the same time
_SETTLE_SECONDS = 120  # above the longest that a simulation may run


def id_of(kind: str, name: str) -> int:
    """The same in every run, and older than any id that the clock gives out."""
    digest = hashlib.blake2s(f"{kind} {name.casefold()}".encode(), digest_size=7).digest()
    return 2**57 + int.from_bytes(digest)


class _Faults(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(self.format(record))


class _Env(simcord.Env):
    """simcord gives a starting bot five seconds, whatever its `settle_timeout`."""

    async def _settle_internal(self, **how: Any) -> None:
        await super()._settle_internal(**{**how, "timeout": self.settle_timeout})


class Server:
    """Users and channels appear when first named. `faults` is the errors that were logged."""

    env: simcord.Env
    bot: Roundkeeper
    guild: GuildHandle

    def __init__(self, database: str, games: Mapping[str, Game], faults: list[str]) -> None:
        self.dice = LoadedDice()
        self.faults = faults
        self.skipped = 0.0  # seconds by which its clock is ahead of the real one
        self._database, self._games = database, games
        self._members: dict[int, simcord.MemberActor] = {}
        self._channels: dict[int, ChannelHandle] = {}

    @classmethod
    @asynccontextmanager
    async def running(cls, database: str, games: Mapping[str, Game]) -> AsyncIterator["Server"]:
        faults = _Faults()
        server = cls(database, games, faults.messages)
        server.env = _Env(
            await server._new_bot(),
            shard_count=1,
            settle_timeout=_SETTLE_SECONDS,
        )
        backend = server.env.backend
        # Ids come from the clock, and must be later than an earlier run's, with all its waiting.
        backend.clock._epoch = datetime.fromtimestamp(server.now(), UTC)
        backend.application_id = backend.snowflake()
        backend.bot_user.name = "Roundkeeper"
        server._hide_unnamed_channels()
        logging.getLogger().addHandler(faults)
        try:
            await server.env.start()
            server.guild = server.env.create_guild("The Table", id=id_of("server", ""))
            await server.env.settle()
            with webhooks.reaching_threads():
                yield server
            server.faults += map(repr, server.env.errors)
        finally:
            await server.bot.alarm.close()
            await server.env.shutdown()
            logging.getLogger().removeHandler(faults)
            await server.bot.service.close()

    def _hide_unnamed_channels(self) -> None:
        """Put an earlier run's channels out of sight until they are named, not deleted."""
        backend: Any = self.env.backend
        find = backend.get_channel

        def get_channel(channel: int) -> Any:
            known = channel in backend.channels or channel in self._channels
            if not known and channel < 2**58:  # an id that `id_of` could have given
                raise errors.missing_access()
            return find(channel)

        backend.get_channel = get_channel

    async def _new_bot(self) -> Roundkeeper:
        service = Service(Store(await connect(self._database)), self._games, self.dice, self.now)
        self.skipped = float(await service.store.setting(_SKIPPED) or 0)
        self.bot = Roundkeeper(service, pace=Pace(0, math.inf), rate_limit=None)
        return self.bot

    def now(self) -> float:
        return time.time() + self.skipped

    async def wait(self, seconds: float) -> AsyncIterator[None]:
        """Move the clock on. Yields each time that the bot has done what fell due."""
        last = self.skipped + seconds
        await self.bot.service.store.save_setting(_SKIPPED, str(last))
        while self.skipped < last:
            due = self.bot.alarm.next_due
            until = last if due is None else min(last, due - time.time())
            await self.env.advance_time(max(0, until - self.skipped))
            self.skipped = max(self.skipped, until)
            with self.env._bot_scope():
                self.bot.alarm.ring()
            await self.env.settle()
            yield

    async def restart(self, down: float = 0) -> None:
        """`down` is the seconds for which no bot runs."""
        await self.bot.alarm.close()
        if down:
            await self.bot.service.store.save_setting(_SKIPPED, str(self.skipped + down))
        await self.bot.service.close()
        await self.env.restart_bot(await self._new_bot())

    def without_bot(self) -> None:
        """Make this a server that added only the commands, so that the bot is not a member.

        The bot hears nothing of it but interactions, which claim the rights of everyone there.
        """
        backend: Any = self.env.backend
        guild, bot = backend.get_guild(self.guild.id), backend.bot_user.id
        emit, rights = backend.emit, backend.compute_permissions

        def emit_interactions(event: str, payload: Any) -> None:
            if event == "INTERACTION_CREATE":
                emit(event, payload)

        def claimed(server: int, user: int, channel: int | None = None) -> Any:
            return guild.everyone_role.permissions if user == bot else rights(server, user, channel)

        del guild.members[bot]
        backend.emit, backend.compute_permissions = emit_interactions, claimed
        self.bot._connection._guilds.clear()

    @contextmanager
    def _next_id(self, wanted: int) -> Iterator[None]:
        backend: Any = self.env.backend

        def once() -> int:
            del backend.snowflake
            return wanted

        backend.snowflake = once
        yield

    def member(self, name: str) -> simcord.MemberActor:
        if (key := id_of("user", name)) not in self._members:
            with self._next_id(key):
                user = self.env.create_user(name)
            rights = discord.Permissions(manage_guild=True)
            roles = (
                [self.guild.create_role("GM", permissions=rights)]
                if key == id_of("user", GM)
                else []
            )
            self._members[key] = self.guild.add_member(user, roles=roles)
        return self._members[key]

    def channel(self, name: str, parent: ChannelHandle | None = None) -> ChannelHandle:
        """With a `parent`, a thread."""
        if (key := id_of("channel", name)) not in self._channels:
            owner = self.member(GM).id
            with self._next_id(key):
                if parent:
                    thread = self.env.backend.create_thread(parent.id, name, owner)
                    self._channels[key] = ChannelHandle(self.env, self.guild, thread)
                else:
                    self._channels[key] = self.guild.create_text_channel(name)
        return self._channels[key]

    def name_of(self, user: int) -> str:
        known = self.env.backend.users.get(user)
        return known.name if known else "someone"

    def channel_name(self, channel: int) -> str:
        known = self.env.backend.channels.get(channel)
        return str(known.name) if known else "somewhere"

    def messages(self, channel: ChannelHandle | None = None) -> list[Any]:
        """simcord's own records, oldest first, from one channel or from all."""
        stored = self.env.backend.messages
        found = (m for key in ([channel.id] if channel else stored) for m in stored[key].values())
        return sorted(found, key=lambda message: message.id)

    def handle(self, message: Any) -> ResponseMessage:
        return ResponseMessage(self.env, message)

    def attached(self, attachment: Mapping[str, Any]) -> bytes:
        return self.env.backend.cdn.get(attachment["url"]) or b""

    def declared(self, name: str) -> dict[str, Any] | None:
        """A slash command as the bot sent it to Discord."""
        return self.env.backend.commands.get(None, {}).get((name, 1))
