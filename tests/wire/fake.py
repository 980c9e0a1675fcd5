"""A Discord on 127.0.0.1: simcord's backend behind a real REST server and gateway."""

import asyncio
import io
import json
import time
from collections import deque
from collections.abc import Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from fnmatch import fnmatch

import discord
from aiohttp import web
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router, routes  # noqa: F401  (importing the routes registers them)

from bot.demo import transcript
from cogs.ui.text import plain
from tests.support import limits, strict
from tests.wire import refusals
from tests.wire.buckets import Buckets

TOKEN = "a-token-for-the-fake"
DEADLINE = 3
TOKEN_SECONDS = 15 * 60

_dispatch = strict.dispatching(router.dispatch)


@dataclass
class Sent:
    """An interaction. `answered` gets the bot's first response, once Discord has accepted it."""

    id: int
    at: float
    answered: asyncio.Future
    seconds: float = 0


@dataclass
class Session:
    socket: web.WebSocketResponse
    shard: int = 0
    count: int = 0  # of shards; 0 until it has identified
    sequence: int = 0

    async def dispatch(self, event, data):
        self.sequence += 1
        with suppress(ConnectionError):
            await self.socket.send_json({"op": 0, "t": event, "s": self.sequence, "d": data})

    def serves(self, guild):
        return self.count and (guild >> 22) % self.count == self.shard


@dataclass
class Fake:
    backend: Backend = field(default_factory=Backend)
    shards: int = 1  # what it recommends
    port: int = 0
    sessions: list = field(default_factory=list)
    waiting: dict = field(default_factory=dict)
    faults: list = field(default_factory=list)
    requests: list = field(default_factory=list)  # (when, method, path), but for replies
    throttled: int = 0  # requests past a rate limit
    token_seconds: float = TOKEN_SECONDS
    expired: int = 0  # requests by a token older than that
    gateway_open: bool = True
    outside: set = field(default_factory=set)  # servers in which the bot is no member
    upload_seconds: float = 0  # that a request with files takes to arrive
    rival: bool = False  # whether another process answers each interaction first
    typed: dict = field(default_factory=dict)  # each command's options, by interaction
    complaints: list = field(default_factory=list)  # requests past a documented limit
    lints: bool = True  # whether it looks for those
    watch: Callable | None = None  # told of each message posted or edited, and if with files
    _selected: dict = field(default_factory=dict)
    _buckets: Buckets = field(default_factory=Buckets)
    _issued: dict = field(default_factory=dict)  # when, by each interaction's token

    @classmethod
    @asynccontextmanager
    async def running(cls):
        fake, app = cls(), web.Application(client_max_size=2**25)
        fake.backend.clock.now = lambda: datetime.now(UTC)
        fake.backend.transcript = fake.backend.http_requests = deque(maxlen=0)
        app.router.add_get("/gateway", fake._gateway)
        app.router.add_route("*", "/api/{path:.*}", fake._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        fake.port = runner.addresses[0][1]
        try:
            yield fake
        finally:
            await runner.cleanup()

    def table(self, number, bot=True):
        """A new server with one channel and one user, whose ids it returns. Shards take turns."""
        guild = self.backend.create_guild(f"server {number}", id=(2**36 + number) << 22)
        channel, user = self.backend.create_channel(guild.id, "table"), self.backend.make_user("gm")
        self.backend.add_member(guild.id, user.id)
        if not bot:
            self.outside.add(guild.id)
        return guild.id, channel.id, user.id

    def thread(self, table, **fields):
        """The same server and user, in a new thread of the channel."""
        guild, channel, user = table
        return guild, self.backend.create_thread(channel, "side", user, **fields).id, user

    def fail(self, method, pattern, status, code=0, times=1, retry_after=0.2):
        self.faults += [(method, pattern, status, code, retry_after)] * times

    # What users do

    async def send(self, table, command, **options):
        *groups, name = command.split()
        given = [
            {"name": k, "type": 4 if type(v) is int else 3, "value": v} for k, v in options.items()
        ]
        data = {"name": name, "type": 1, "options": given}
        return await self._interact(
            table, 2, {"name": groups[0], "type": 1, "options": [data]} if groups else data
        )

    async def suggest(self, table, command, option, typed):
        """Ask for an option's suggestions."""
        given = {"name": option, "type": 3, "value": typed, "focused": True}
        return await self._interact(table, 4, {"name": command, "type": 1, "options": [given]})

    async def press(self, table, label):
        sent = await self.press_if(table, lambda button: button.get("label") == label)
        assert sent, f"no button called {label}"
        return sent

    async def press_if(self, table, wanted):
        """Press the newest button that passes a test. None if there is none."""
        for message in reversed(self.messages(table)):
            for button in filter(wanted, transcript.controls(message)):
                data = {"custom_id": button["custom_id"], "component_type": 2}
                return await self._interact(table, 3, data, message)
        return None

    async def pick(self, table, label):
        """None if the option is selected already, since a client then sends nothing."""
        for message in reversed(self.messages(table)):
            for menu in transcript.controls(message):
                for option in (o for o in menu.get("options", ()) if o["label"] == label):
                    key, value = (table[2], message.id, menu["custom_id"]), option["value"]
                    if self._selected.get(key) == value:
                        return None
                    self._selected[key] = value
                    data = {"custom_id": menu["custom_id"], "component_type": 3, "values": [value]}
                    return await self._interact(table, 3, data, message)
        raise AssertionError(f"no option called {label}")

    async def delete(self, table):
        """Delete a thread, or a channel with its threads. Only the one named gets an event."""
        guild, channel = table[0], self.backend.get_channel(table[1])
        payload = dict(serializers.channel_payload(self.backend, channel))
        for gone in [
            c for c in self.backend.channels.values() if channel.id in (c.id, c.parent_id)
        ]:
            self.backend.delete_channel(gone.id)
        event = "THREAD_DELETE" if channel.is_thread else "CHANNEL_DELETE"
        for session in self.sessions:
            if session.serves(guild) and guild not in self.outside:
                await session.dispatch(event, payload)

    async def _interact(self, table, kind, data, message=None):
        guild, channel, user = table
        record, payload = interactions.base_payload(
            self.backend,
            type=kind,
            channel_id=channel,
            guild_id=guild,
            user_id=user,
            data={"id": "1", **data},
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = dict(serializers.message_payload(self.backend, message))
        payload["authorizing_integration_owners"] = {"0": str(guild)}
        record.responded = self.rival
        self.typed[record.id] = data.get("options", [])
        sent = Sent(record.id, time.monotonic(), asyncio.get_running_loop().create_future())
        self.waiting[record.id], self._issued[record.token] = sent, sent.at
        for session in self.sessions:
            if session.serves(guild):
                await session.dispatch("INTERACTION_CREATE", payload)
        return sent

    async def ask(self, table, command, **options):
        """Run a command, and return the text of its reply, deferred or not."""
        seen = set(self.backend.messages[table[1]])
        sent = await self.send(table, command, **options)
        await asyncio.wait_for(sent.answered, 60)

        def replies():
            new = (
                m for m in self.messages(table) if m.id not in seen and not transcript.role_of(m)
            )
            return "\n".join(map(text_of, new)).replace("Posted for the table.", "").strip()

        return await until(replies)

    def messages(self, table):
        return list(self.backend.messages[table[1]].values())

    def headers(self, table):
        """The typed options that anyone can read, by opening the headers of public replies."""
        public = (m for m in self.messages(table) if m.interaction_metadata and not m.is_ephemeral)
        first = {record.message_id: record.id for record in self.backend.interactions.values()}
        return json.dumps([self.typed[first[m.id]] for m in public if m.id in first])

    def tracker(self, table):
        return "".join(text_of(message) for message in self.messages(table) if message.pinned)

    async def drop_gateway(self):
        for session in list(self.sessions):
            await session.socket.close(code=4000)

    async def invalidate_sessions(self):
        """Make the bot identify afresh, so that it never hears what it missed."""
        for session in list(self.sessions):
            await session.socket.send_json({"op": 9, "d": False})

    # What the bot talks to

    async def _gateway(self, request):
        if not self.gateway_open:
            raise web.HTTPServiceUnavailable
        session = Session(web.WebSocketResponse())
        await session.socket.prepare(request)
        self.sessions.append(session)
        try:
            await session.socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
            async for frame in session.socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(session, json.loads(frame.data))
        except ConnectionError:
            pass
        finally:
            self.sessions.remove(session)
        return session.socket

    async def _receive(self, session, frame):
        backend = self.backend
        if frame["op"] == 1:
            await session.socket.send_json({"op": 11})
        elif frame["op"] == 6:
            session.shard, session.count = map(int, frame["d"]["session_id"].split("/"))
            await session.dispatch("RESUMED", {})
        elif frame["op"] == 2:
            shard, count = frame["d"].get("shard", (0, 1))
            joined = (g for g in backend.guilds.values() if g.id not in self.outside)
            guilds = [g for g in joined if (g.id >> 22) % count == shard]
            ready = {
                "user": dict(serializers.user_payload(backend.bot_user)),
                "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
                "session_id": f"{shard}/{count}",
                "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
                "shard": [shard, count],
                "application": {"id": str(backend.application_id), "flags": 0},
            }
            await session.dispatch("READY", ready)
            for guild in guilds:
                created = serializers.guild_create_payload(backend, guild)
                await session.dispatch("GUILD_CREATE", {**created, "unavailable": False})
            session.shard, session.count = shard, count

    def _lint(self, method, path, body):
        try:
            limits.check_request(method, path, body)
        except AssertionError as error:
            self.complaints.append(f"{method} {path}: {error}")

    async def _rest(self, request):
        method, path, now = request.method, "/" + request.match_info["path"], time.monotonic()
        if not path.startswith(("/interactions/", "/webhooks/")):
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            self.requests.append((now, method, path))
        elif path.startswith("/webhooks/") and self._too_old(path, now):
            self.expired += 1
            return _json({"message": "Invalid Webhook Token", "code": 50027}, 401)
        refusal, headers = self._buckets.admit(path, now)
        self.throttled += bool(refusal)
        response = _json(refusal, 429) if refusal else await self._serve(request, method, path)
        response.headers.update(headers)
        return response

    def _too_old(self, path, now):
        token = path.split("/")[3:4]
        return bool(token) and now - self._issued.get(token[0], now) > self.token_seconds

    async def _serve(self, request, method, path):
        if fault := next((f for f in self.faults if f[0] == method and fnmatch(path, f[1])), None):
            self.faults.remove(fault)
            *_, status, code, wait = fault
            return _json({"message": "injected", "code": code, "retry_after": wait}, status)
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{self.port}/gateway"
            return _json({"url": url, "shards": self.shards, "session_start_limit": limit})
        try:
            body, files = await _body(request)
            if files:
                await asyncio.sleep(self.upload_seconds)
            refusals.check(self.backend, self.outside, method, path)
            if self.lints:
                self._lint(method, path, body)
            result = _dispatch(
                self.backend, method, path, json=body, params=dict(request.query), files=files
            )
        except BackendError as error:
            return _json(error.to_json(), error.status)
        except ConnectionError:
            return web.Response(status=400)
        if path.endswith("/callback") and (sent := self.waiting.pop(int(path.split("/")[2]), None)):
            sent.seconds = time.monotonic() - sent.at
            if not sent.answered.done():
                sent.answered.set_result(body)
        if self.watch and method != "GET" and isinstance(result, dict):
            message = result.get("resource", {}).get("message", result)
            if "components" in message:
                self.watch(message, bool(files))
        return web.Response(status=204) if result is None else _json(result)


async def _body(request):
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "null"), []
    form = await request.post()
    uploads = (part for part in form.values() if isinstance(part, web.FileField))
    files = [discord.File(io.BytesIO(part.file.read()), part.filename) for part in uploads]
    return json.loads(form["payload_json"]), files


def _json(data, status=200):
    """discord.py wants no charset, and takes a 429 without Via for a ban."""
    headers = {"Content-Type": "application/json", "Via": "1.1 fake"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def text_of(message):
    return plain(transcript.markdown_of(message)).strip()


async def until(condition, seconds=90):
    """Wait for something to become true. The limit only stops a hang; it measures nothing."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result
