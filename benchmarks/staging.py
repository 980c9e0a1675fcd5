"""A fake Discord and a database in which many tables are in the middle of recorded fights."""

import asyncio
import gc
import marshal
import tempfile
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from simcord import components
from simcord.http import router

from benchmarks.tapes import SEATS, Tape
from bot.store import connect
from cogs.ui.post import Post, Role
from tests.support import postgres
from tests.wire.fake import Fake
from tests.wire.process import Host


def _same(value, **_):
    return value


# The tests check each layout. Here that would take CPU from the bot, on the cores that they share.
_UNCHECKED = {"validate_components": _same, "deepcopy": lambda v: marshal.loads(marshal.dumps(v))}


@dataclass
class Copy:
    """One server's copy of a tape. `sent` is each step that it has taken, with its interaction."""

    tape: Tape
    guild: int
    channel: int
    users: list
    sent: list = field(default_factory=list)

    def table(self, seat=0):
        return self.guild, self.channel, self.users[seat]

    async def advance(self, fake):
        step = self.tape.steps[len(self.sent)]
        table, sent = self.table(step.seat), None
        if step.focused:
            sent = await fake.suggest(table, step.command, step.focused, step.options[step.focused])
        elif step.button:
            start, end = step.button
            sent = await fake.press_if(
                table, lambda b: b["custom_id"].startswith(start) and b["custom_id"].endswith(end)
            )
        self.sent.append((step, sent or await fake.send(table, step.command, **step.options)))


def _seat(fake, number, tape):
    guild, channel, gm = fake.table(number)
    players = [fake.backend.make_user(f"player {n}").id for n in range(1, SEATS)]
    for user in players:
        fake.backend.add_member(guild, user)
    return Copy(tape, guild, channel, [gm, *players])


def campaign_rows(guild, channel, rows, changed):
    """Statements that copy a campaign to a channel, with some of its ids `changed`.

    Its pictures get keys of their own, so that no cache serves one copy with another's drawing.
    """
    keys = {key: sha256(f"{key}{channel}".encode()).hexdigest() for key, *_ in rows["pictures"]}
    swaps = [(old, new[: len(old)]) for old, new in keys.items()]
    swaps += [(str(old), str(new)) for old, new in changed.items()]

    def swapped(text):
        for old, new in swaps:
            text = text.replace(old, new)
        return text

    yield "INSERT INTO campaigns (id, guild) VALUES ($1, $2)", (channel, guild)
    yield "INSERT INTO channels (id, campaign) VALUES ($1, $1)", (channel,)
    yield (
        "INSERT INTO journal (campaign, revision, interaction, channel, author_name, at, events)"
        " VALUES ($1, $2, $1, $1, '', 0, '[]')",
        (channel, rows["revision"][0][0]),
    )
    for shelf, key, revision, version, owner, body in rows["documents"]:
        values = swapped(shelf), swapped(key), revision, version, changed.get(owner), swapped(body)
        yield "INSERT INTO documents VALUES ($1, $2, $3, $4, $5, $6, $7)", (channel, *values)
    for key, revision, data in rows["pictures"]:
        yield (
            "INSERT INTO pictures VALUES ($1, $2, $3, $4)",
            (swapped(key), channel, revision, data),
        )


def _fight_rows(fake, copy):
    """As `campaign_rows`, with a tracker that is pinned already."""
    tape, backend = copy.tape, fake.backend
    changed = {tape.channel: copy.channel} | {tape.user(n): u for n, u in enumerate(copy.users)}
    yield from campaign_rows(copy.guild, copy.channel, tape.rows, changed)
    parts = Post("A tracker", role=Role.TRACKER).fields()["view"].to_components()
    tracker = backend.create_message(
        copy.channel, backend.bot_user.id, components=parts, flags=1 << 15
    )
    tracker.pinned = True
    yield (
        "INSERT INTO boards (campaign, channel, wanted, message, fight, pinned)"
        " VALUES ($1, $1, 0, $2, $3, 1)",
        (copy.channel, tracker.id, tape.fight),
    )


async def write(url, statements):
    database = await connect(url)
    try:  # like with like, each table after those that it refers to
        order = {sql: n for n, sql in enumerate(dict.fromkeys(sql for sql, _ in statements))}
        await database.write(sorted(statements, key=lambda statement: order[statement[0]]))
    finally:
        await database.close()


@asynccontextmanager
async def hosted(on_postgres=False, **settings):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        cluster = on_postgres and stack.enter_context(postgres.running(fsync=True))
        async with Fake.running() as fake:
            host = Host(fake, Path(folder), cluster and cluster.new_database(), **settings)
            fake.lints = False
            stack.enter_context(mock.patch.multiple(components, **_UNCHECKED))
            stack.enter_context(mock.patch.object(router, "copy", SimpleNamespace(deepcopy=_same)))
            gc.disable()  # or the fake's own pauses would be counted as the bot's
            try:
                yield fake, host
            finally:
                gc.enable()
                await host.close()


async def stage(fake, host, tapes, channels):
    copies = [_seat(fake, n, tapes[n % len(tapes)]) for n in range(channels)]
    await write(host.database, [row for copy in copies for row in _fight_rows(fake, copy)])
    return copies


async def start(host, processes):
    if processes == 1:
        return [await host.start()]
    shares = [("--shards", str(n), "--shard-count", str(processes)) for n in range(processes)]
    return await asyncio.gather(*(host.start(*share) for share in shares))
