"""Takes buttons off earlier cards once they have nothing left to do."""

import json
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.engine.model import Refusal
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Offer, Outcome
from bot.service.play.lapsing import AGAIN, LAPSING, lapsed
from bot.store import StoreError
from cogs.ui import posted
from cogs.ui.controls import ANSWER
from cogs.ui.courier import Courier
from cogs.ui.post import MAX_BODY, Post
from cogs.ui.recent import remember
from cogs.ui.reply import Reply
from cogs.ui.text import size

_CHANNELS, _CARDS = 2_000, 8  # that are remembered; the cards are a channel's


def _lapsing(post: Post) -> list[str]:
    return [control.id for control in post.every_control if control.id.startswith(LAPSING)]


class Leftovers:
    """Remembers each channel's last cards, to take their spent buttons off.

    It keeps nothing over a restart. A card that it misses loses them when one is pressed.
    """

    def __init__(
        self,
        service: Service,
        courier: Courier,
        errand: Callable[[Coroutine[None, None, None]], None],
    ) -> None:
        self._service, self._courier, self._errand = service, courier, errand
        self._cards: OrderedDict[int, dict[int, Post]] = OrderedDict()  # by channel and message

    def note(self, channel: int, message: int, post: Post) -> None:
        """Remember a public card as it was sent. A prompt is left to `marks`."""
        asks = any(control.id.startswith(ANSWER) for control in post.controls)
        if asks or not _lapsing(post) or post.file or size(post.words) > MAX_BODY:
            return
        cards = remember(self._cards, channel, self._cards.get(channel, {}), _CHANNELS)
        face = post.portrait and replace(post.portrait, data=b"")
        cards[message] = replace(post, portrait=face, kept=True)
        if len(cards) > _CARDS:
            del cards[next(iter(cards))]

    async def hand_on(self, caller: Caller, outcome: Outcome) -> None:
        """Move Again from a prompt that has been answered to the card of its outcome."""
        left = (key for each in outcome.settled for key, *_ in json.loads(each.remains)[1])
        if again := next((key for key in left if key.startswith(AGAIN)), None):
            with suppress(StoreError, Refusal):  # the command itself has gone through
                offered = any(offer.name == "again" for offer in outcome.offers)
                if not (offered or await lapsed(self._service, caller, again)):
                    outcome.offers.insert(0, Offer("again", (again.removeprefix(AGAIN),)))

    async def refused(self, caller: Caller, reply: Reply) -> None:
        """Take the spent buttons off a card, after one of them was pressed and refused."""
        data: Any = reply.interaction.data
        button, card = data.get("custom_id", ""), reply.interaction.message
        if not (card and button.startswith(LAPSING)):
            return
        post = posted.read(card)
        with suppress(StoreError, Refusal):
            if button in _lapsing(post) and await lapsed(self._service, caller, button):
                self.forget(caller.channel, card.id)
                await reply.revise(post.without(LAPSING).fields(editing=True))

    def forget(self, channel: int, message: int | None) -> None:
        """Leave alone a card that something else is editing."""
        self._cards.get(channel, {}).pop(message or 0, None)

    def sweep(self, caller: Caller) -> None:
        """Look over a channel's cards in the background, for buttons that are spent."""
        if self._cards.get(caller.channel):
            self._errand(self._sweep(caller, self._cards[caller.channel]))

    async def _sweep(self, caller: Caller, cards: dict[int, Post]) -> None:
        for message, post in list(cards.items()):
            with suppress(StoreError, Refusal):
                spent = await lapsed(self._service, caller, _lapsing(post)[0])
                if spent and message in cards:  # nothing else has edited it meanwhile
                    del cards[message]
                    bare = post.without(LAPSING)
                    await self._courier.edit(caller.channel, message, bare, patient=True)
