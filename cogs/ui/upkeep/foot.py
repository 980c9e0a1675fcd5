"""Keeps a fight's turn card at the foot of its channel, and shrinks the cards before it."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.engine.model import Refusal
from bot.pictures.tokens import MapView
from bot.service.core import faults, scenes
from bot.service.core.caller import Caller, NoCampaign
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, TurnView
from bot.service.show import boards
from bot.store import StoreError
from cogs.ui import fights
from cogs.ui.courier import Courier, Token
from cogs.ui.post import Post, Role
from cogs.ui.recent import remember
from cogs.ui.reply import Reply
from cogs.ui.rights import may_attach

log = logging.getLogger(__name__)

_REMEMBERED = 5_000  # channels; the database knows the card of any other
_DRAWING = 2  # maps with the painter. The others wait here, where a newer one takes their place.


@dataclass(slots=True)
class _Card:
    """A turn card that is posted. Its words and its picture each catch up with `wanted`."""

    message: int
    line: str
    token: Token | None = None
    seen: int = -1  # how many of the channel's changes `wanted` takes in
    wanted: Post | None = None
    words: Post | None = None  # as shown, without the map
    view: MapView | None = None  # the map that is shown, or that could not be
    picture: Attachment | None = None  # of that map, without its bytes
    drawn: tuple[MapView, Attachment | None] | None = None  # and not yet shown


@dataclass(slots=True)
class _Channel:
    id: int
    campaign: int
    card: _Card | None = None
    stale: list[_Card] = field(default_factory=list)
    recalled: bool = False  # the database has been asked for the card of an earlier run
    noted: tuple[int | None, str] | None = None  # the card and line that it was last told of
    changes: int = 0
    cause: int | None = None  # the interaction that made the last of them
    expected: int = 0  # commands and announcements under way, each of which may bring a card
    untold: set[asyncio.Event] = field(default_factory=set)  # of those, the announcements
    buried: bool = False  # under replies that no card has followed
    above: Post | None = None  # the outcome among those
    attaches: bool = True
    tending: bool = False
    painting: bool = False


class Foot:
    """Posts, edits and shrinks turn cards.

    A channel's edits are made by one task, so a late map never lands on a shrunken card.
    `errand` runs work in the background. `delay` is the seconds for which replies gather, when
    their card would have to go by the bot's own token.
    """

    def __init__(
        self,
        service: Service,
        courier: Courier,
        errand: Callable[[Coroutine[None, None, None]], None],
        delay: float,
    ) -> None:
        self._service, self._courier, self._errand, self._delay = service, courier, errand, delay
        self._channels: OrderedDict[int, _Channel] = OrderedDict()
        self._painter = asyncio.Semaphore(_DRAWING)

    def outdated(self, campaign: int, channel: int, reply: Reply | None) -> None:
        """Note a change. Unless its reply brings a new card, the old one is then edited."""
        place = self._channel(campaign, channel)
        place.changes += 1
        place.cause = reply.interaction.id if reply else None
        if reply:
            reply.when_done(self._expect(place))

    def expect(self, campaign: int, channel: int) -> Callable[[], None]:
        """Leave the card's words alone until the function that this returns has been called."""
        place, told = self._channel(campaign, channel), asyncio.Event()
        place.untold.add(told)
        arrived = self._expect(place)

        def announced() -> None:
            place.untold.discard(told)
            told.set()
            arrived()

        return announced

    async def told(self, campaign: int, channel: int) -> None:
        """Wait for the announcements that are under way."""
        for told in list(self._channel(campaign, channel).untold):
            await told.wait()

    def _expect(self, place: _Channel) -> Callable[[], None]:
        place.expected += 1

        def arrived() -> None:
            place.expected -= 1
            if place.card is None or place.card.seen < place.changes:
                self._wake(place)

        return arrived

    async def follow(
        self, reply: Reply, caller: Caller, above: Post | None, card: Post | None = None
    ) -> None:
        """Send a turn card after a public reply: the one given, or else a repeat."""
        table = await self._table(caller)
        if table is None or not (card or table.play.scene.fight):
            if card:
                await reply.send(fights.under(card, above))
            self.retire(caller.channel)
            return
        place = self._channel(table.world.id, caller.channel)
        place.attaches = may_attach(reply.interaction)
        place.buried, place.above = card is None and reply.posted_apart, above
        if place.buried:
            self._wake(place)
            return
        seen = place.changes if card is None or place.cause == caller.interaction else -1
        if card is None and (view := scenes.turn(table)):
            card = fights.repeated(view)
        if card is None:
            self.retire(caller.channel)
            return
        reply.signature, card = "", fights.under(card, above)
        self._take(place, await reply.send(card), card, seen)

    async def post(self, campaign: int, channel: int, card: Post, attaches: bool) -> None:
        """Send a turn card that answers no command."""
        place = self._channel(campaign, channel)
        place.attaches, place.buried = attaches, False
        self._take(place, await self._courier.post(channel, card), card, -1)

    async def refresh(self, campaign: int, channel: int, buried: bool, attaches: bool) -> None:
        """Bring the card up to date where it is or, if something has `buried` it, post it again."""
        place = self._channel(campaign, channel)
        place.attaches = attaches
        await self._recall(place)
        if (card := place.card) and buried and not place.buried:
            await self._repeat(place, None, card.wanted.role if card.wanted else None)
        elif card and card.seen < place.changes:
            self._wake(place)

    def retire(self, channel: int) -> None:
        """Shrink the last card of a fight that is over."""
        if (place := self._channels.get(channel)) and place.card:
            place.stale.append(place.card)
            place.card = None
            self._wake(place)

    def _channel(self, campaign: int, channel: int) -> _Channel:
        place = self._channels.get(channel) or _Channel(channel, campaign)
        place.campaign = campaign
        return remember(self._channels, channel, place, _REMEMBERED)

    async def _table(self, caller: Caller) -> Table | None:
        """Give the caller's table, if it can be had.

        A command that has just made a change need not ask the database for a newer one.
        """
        service, place = self._service, self._channels.get(caller.channel)
        fresh = place and place.cause == caller.interaction and service.ledger.held(place.campaign)
        if fresh:
            return Table(fresh, caller, service.dice)
        with suppress(StoreError, Refusal):  # the reply itself has gone out
            return await service.table_if_any(caller)
        return None

    async def _view(self, place: _Channel) -> TurnView | None:
        if (world := await self._service.ledger.peek(place.campaign)) is None:
            return None
        table = Table(world, Caller(0, 0, place.id, world.guild), self._service.dice)
        with suppress(NoCampaign):
            return await self._service.look(table, scenes.turn)
        return None

    async def _recall(self, place: _Channel) -> None:
        """Ask the database, once, for the card that an earlier run left in a channel."""
        if not place.recalled:
            place.recalled = True
            with suppress(StoreError):
                if stored := await self._service.store.turn_card(place.campaign, place.id):
                    _lay(place, _Card(*stored))

    def _take(self, place: _Channel, message: int | None, post: Post, seen: int) -> None:
        """Take a card that has just been posted as the channel's turn card."""
        if message:
            token, words = self._courier.hand_over(message), replace(post, map=None)
            _lay(place, _Card(message, fights.line_of(post), token, seen, post, words))
            self._wake(place)

    def _wake(self, place: _Channel) -> None:
        if not place.tending:
            place.tending = True
            self._errand(self._tend(place))

    async def _tend(self, place: _Channel) -> None:
        """Make a channel's outstanding posts and edits, one at a time, until none is left."""
        try:
            await self._recall(place)
            while True:
                card = place.card
                if place.buried:
                    await self._dig_out(place)
                elif place.stale:
                    await self._shrink(place, place.stale.pop(0))
                elif place.noted != (kept := (card.message, card.line) if card else (None, "")):
                    place.noted = kept
                    with suppress(StoreError):
                        await self._service.store.note_turn_card(place.campaign, place.id, *kept)
                elif card and card.seen < place.changes and not place.expected:
                    await self._review(place, card)
                elif card and (post := self._next_edit(place, card)):
                    if not await self._courier.edit(place.id, card.message, post, card.token):
                        card.words, card.wanted, card.view, card.picture = None, None, None, None
                else:
                    return
        except Exception as error:
            faults.report(log, f"The turn card in {place.id} could not be drawn", error)
        finally:
            place.tending = False

    async def _dig_out(self, place: _Channel) -> None:
        """Post one card after a run of replies whose own tokens could not carry it."""
        if not self._courier.lent(place.id):
            await asyncio.sleep(self._delay)
        if place.buried:
            place.buried = False
            with suppress(StoreError):
                await self._repeat(place, place.above)

    async def _repeat(self, place: _Channel, above: Post | None, role: Role | None = None) -> None:
        seen = place.changes
        if view := await self._view(place):
            card = fights.under(fights.repeated(view), above)
            card.role = role or card.role
            self._take(place, await self._courier.post(place.id, card), card, seen)
        else:
            self.retire(place.id)

    async def _shrink(self, place: _Channel, old: _Card) -> None:
        """Edit an old card down to one line.

        One that needs the bot's own token waits apart, so that the live card need not.
        """

        async def edit() -> None:
            line = Post(content=old.line, role=Role.SHRUNK)
            await self._courier.edit(place.id, old.message, line, old.token, patient=True)

        if old.token and old.token.lasts():
            await edit()
        else:
            self._errand(edit())

    async def _review(self, place: _Channel, card: _Card) -> None:
        """Work out what a card should say by now."""
        card.seen = place.changes
        with suppress(StoreError):
            view = await self._view(place)
            if place.card is not card:
                return
            if view is None:
                self.retire(place.id)
                return
            post, old = fights.repeated(view), card.wanted
            if old and fights.line_of(post) == card.line:
                post = replace(
                    post, content=old.content, pings=old.pings, role=old.role, recap=old.recap
                )
            card.wanted = post

    def _next_edit(self, place: _Channel, card: _Card) -> Post | None:
        """Give what a card lacks, and count it as shown. Its words never wait for its map."""
        if card.wanted is None:
            return None
        words, view = replace(card.wanted, map=None), card.wanted.map if place.attaches else None
        picture = shown = card.picture
        if view is None:
            card.view = picture = None
        elif view != card.view:
            if card.drawn and card.drawn[0] == view:
                card.view, picture = card.drawn
            elif ready := boards.drawn(self._service, view):
                card.view, picture = view, ready
            elif not place.painting:
                place.painting = True
                self._errand(self._paint(place))
        card.drawn = None
        if words == card.words and picture is shown:
            return None
        card.words, card.picture = words, picture and replace(picture, data=b"")
        return replace(words, file=picture, kept=picture is not None and picture is shown)

    async def _paint(self, place: _Channel) -> None:
        """Draw the channel's map as it is when the painter has time for it."""
        try:
            async with self._painter:
                if place.card and place.card.wanted and (view := place.card.wanted.map):
                    picture = None
                    with suppress(Refusal, StoreError):  # the card matters more than its picture
                        picture = await boards.picture(self._service, view)
                    if place.card:
                        place.card.drawn = view, picture
        except Exception as error:
            faults.report(log, f"The map in {place.id} could not be drawn", error)
        else:
            self._wake(place)
        finally:
            place.painting = False


def _lay(place: _Channel, card: _Card) -> None:
    """Make a card the live one, or a stale one.

    Of two cards the one with the later id is the lower, whichever was heard of first.
    """
    *older, place.card = sorted(filter(None, (place.card, card)), key=lambda c: c.message)
    place.stale += older
