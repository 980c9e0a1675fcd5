"""The turn card and the tracker, under the limits on a channel and on a token."""

import aiohttp
import pytest

from bot.demo import transcript
from cogs.ui.post import Role
from tests.wire import counting
from tests.wire.buckets import Buckets
from tests.wire.fake import TOKEN, text_of, until


def live_cards(fake, table):
    roles = (Role.TURN_CARD, Role.REPEAT)
    return [m for m in fake.messages(table) if transcript.role_of(m) in roles]


def one_card_says(fake, table, text):
    cards = live_cards(fake, table)
    return len(cards) == 1 and text in text_of(cards[0])


@pytest.mark.parametrize(
    ("path", "most", "seconds"),
    [("/channels/{}/messages", 5, 5), ("/webhooks/1/token{}", 5, 2), ("/guilds/{}", 50, 1)],
)
def test_a_bucket_refuses_until_its_window_ends(path, most, seconds):
    buckets, one = Buckets(), path.format(1)
    assert [buckets.admit(one, 10)[0] for _ in range(most)] == [None] * most
    assert buckets.admit(one, 10.5)[0]["retry_after"] == seconds - 0.5
    assert (buckets.admit(path.format(2), 10.5)[0] is None) == (most == 5)
    assert buckets.admit(one, 10 + seconds)[0] is None


async def test_the_fake_counts_what_it_throttles(fake):
    url = f"http://127.0.0.1:{fake.port}/api/channels/{fake.table(0)[1]}"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        answers = [await session.get(url) for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert (answers[4].headers["X-RateLimit-Remaining"], fake.throttled) == ("0", 1)


async def test_a_burst_passes_no_limit_and_a_refused_token_is_not_tried_again(fake, host):
    table = fake.table(0)
    await host.start()
    await counting.set_up(fake, table)
    for _ in range(8):  # a GM's, so their cards cannot go by their own tokens
        await fake.send(table, "tracker set", **counting.ADD)
    await until(lambda: one_card_says(fake, table, "Count 8/") and counting.shown(fake, table) == 8)
    await fake.ask(table, "roll", dice="1d6")
    await until(lambda: one_card_says(fake, table, "Count 8/") and _at_the_foot(fake, table))
    assert (fake.throttled, fake.expired) == (0, 0)

    fake.token_seconds = 0
    await fake.send(table, "tracker set", **counting.ADD)
    await until(lambda: one_card_says(fake, table, "Count 9/") and _at_the_foot(fake, table))
    assert (fake.throttled, fake.expired) == (0, 1)


def _at_the_foot(fake, table):
    return live_cards(fake, table)[-1] is fake.messages(table)[-1]
