"""A fight whose turns pass when their time is up, so that one passed twice or never shows."""

import asyncio
import json
import time
from itertools import pairwise

from tests.wire.fake import text_of

LIMIT, REMIND = 7_200, 3_600
_PASSES = "and the turn passes"


async def set_up(fake, table):
    await fake.ask(table, "campaign pace", limit=f"{LIMIT}s", remind=f"{REMIND}s", late="pass")


def reminded(fake, table):
    return sum("Reminder" in text_of(message) for message in fake.messages(table))


def told(fake, table):
    return sum(_PASSES in text_of(message) for message in fake.messages(table))


async def caught_up(fetch, host):
    """Wait until no turn is overdue."""
    async with asyncio.timeout(90):
        while await fetch(f"SELECT 1 FROM deadlines WHERE due <= {int(time.time() + host.ahead)}"):
            await asyncio.sleep(0.05)


async def passed(fetch, fake, table):
    """The turns that were passed, and the cards that say so. Each turn had its whole time."""
    cards = told(fake, table)
    ((campaign,),) = await fetch(f"SELECT campaign FROM channels WHERE id = {table[1]}")
    own = f"campaign = {campaign}"
    rows = await fetch(f"SELECT at, events FROM journal WHERE {own} ORDER BY revision")
    times = [at for at, events in rows if _PASSES in events]
    assert all(later - earlier >= LIMIT for earlier, later in pairwise(times))
    assert cards <= len(times)
    ((body,),) = await fetch(f"SELECT body FROM documents WHERE {own} AND shelf = 'agenda'")
    agenda, due = json.loads(body), await fetch(f"SELECT due FROM deadlines WHERE {own}")
    assert [at for (at,) in due] == ([] if agenda.get("stop") == "idle" else [agenda["due"]])
    return len(times), cards
