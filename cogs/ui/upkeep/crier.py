"""Posts what the bot did unasked, in order, where no interaction is waiting for an answer."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import discord

from bot.service.core.agendas import NOW
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.world import World
from bot.service.play.unasked import Step
from bot.store import StoreError
from cogs.ui import fights, present, rights
from cogs.ui.delivery import UNDELIVERED, failure
from cogs.ui.post import Post
from cogs.ui.reply import Reply
from cogs.ui.upkeep import marks
from cogs.ui.upkeep.deletions import Deletions
from cogs.ui.upkeep.pinned import Boards

log = logging.getLogger(__name__)

_REMINDER = "⏰ Reminder"


class Shut(Exception):
    """Discord will not have the bot post in a channel."""


def posts(step: Step) -> list[Post]:
    """Give a step's public messages. While the bot plays on, a turn card goes only to ping."""
    if step.outcome is None:
        return []
    public = [post for post in present.posts(step.outcome) if not post.private]
    if step.reminds:
        public = [replace(post, content=_REMINDER) for post in public]
    if step.due == NOW:
        return [post for post in public if post.pings or not post.role]
    if public and step.turn and not public[-1].role:
        public.append(fights.repeated(step.turn))
    return public


class Crier:
    """Posts the bot's own steps.

    Where the bot may not post, it goes by the `reply` to the command that set it going.
    """

    def __init__(
        self, client: discord.Client, service: Service, trackers: Boards, deletions: Deletions
    ) -> None:
        self._client, self._service = client, service
        self._trackers, self._deletions = trackers, deletions

    def may_post(self, world: World, channel: int, reply: Reply | None) -> bool:
        """Tell whether a card could go out. Of an archived thread, only trying will tell."""
        if reply:
            return True
        if (server := self._client.get_guild(world.guild)) is None:
            return False
        place = server.get_channel_or_thread(channel)
        return rights.seems_to_have(place, *rights.for_posting(place))

    @contextmanager
    def expected(self, campaign: int, channel: int) -> Iterator[None]:
        """Hold back edits of the turn card, since a new one may be on its way."""
        arrived = self._trackers.foot.expect(campaign, channel)
        try:
            yield
        finally:
            arrived()

    async def tell(self, world: World, channel: int, step: Step, reply: Reply | None) -> None:
        """Post a step's cards. Raises `Shut` if the channel refuses a card, or has gone."""
        if step.outcome is None:
            return
        leftovers = self._trackers.leftovers
        reply = None if reply is None or rights.may_post(reply.interaction) else reply
        # Any channel of the campaign finds it, as a thread's own parent would.
        caller = Caller(0, 0, channel, world.guild, next(iter(world.channels), None))
        foot, attaches = self._trackers.foot, self._trackers.may_attach(channel)
        await leftovers.hand_on(caller, step.outcome)
        cards = posts(step)
        above = next((post for post in cards if not post.role), None)
        for post in cards:
            if post.role and reply:
                await foot.follow(reply, caller, above, post)
            elif post.role:
                await foot.post(world.id, channel, fights.under(post, above), attaches)
            elif message := await self._send(world, channel, post, reply):
                if post.card:
                    with suppress(StoreError):  # only the mark that /undo would put on it is lost
                        await self._service.store.note_card(post.card, message)
                await marks.note(self._service, caller, post, message)
                if not reply:  # which may have signed it
                    leftovers.note(channel, message, post if attaches else post.in_words())
        leftovers.sweep(caller)

    async def _send(
        self, world: World, channel: int, post: Post, reply: Reply | None
    ) -> int | None:
        if reply:
            return await reply.send(post)
        post = post if self._trackers.may_attach(channel) else post.in_words()
        try:
            return await self._trackers.courier.send(channel, post)
        except UNDELIVERED as error:
            log.warning("Could not post in channel %s: %s", channel, failure(error))
            if isinstance(error, discord.NotFound):
                self._deletions.check(world.guild)
            if isinstance(error, discord.NotFound | discord.Forbidden):
                raise Shut from None
            return None
