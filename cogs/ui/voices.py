"""Posts speech under a character's name and portrait, through the channel's webhook.

The webhook is looked up each time, since anyone with the right can delete it or move it to another
channel, and the bot is not told. So its token is never kept.
"""

import asyncio
import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.engine.campaign import Avatar
from bot.engine.events import Event
from bot.engine.model import Refusal
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Speech
from bot.service.play import speech
from bot.store import StoreError
from cogs.ui import cards, membership, posted, rights, text
from cogs.ui.budget import Budget
from cogs.ui.delivery import UNDELIVERED, failure
from cogs.ui.post import MAX_CONTENT, Post, Tone
from cogs.ui.reply import RECEIPT, Reply
from cogs.ui.upkeep import marks

log = logging.getLogger(__name__)

MAX_WEBHOOKS = 15  # in a channel, whoever made them
_NAME = "Roundkeeper"
_REFUSED_NAME = re.compile(r"clyde|discord|```|^(everyone|here)$", re.IGNORECASE)

_Hooked = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.ForumChannel


class Voices:
    """Posts and greys out what is said with /say."""

    def __init__(self, service: Service, budget: Budget) -> None:
        self._service = service
        self._budget = budget
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def speak(self, reply: Reply, caller: Caller, said: Speech) -> int | None:
        """Post speech, as a card if no webhook will take it, and return its message's id."""
        channel = _hooked(reply.interaction)
        if channel and not _REFUSED_NAME.search(said.name):
            reply.defer()
            await reply.ready()
            # One at a time, so that two speakers make one webhook, and are heard in order.
            async with self._locks.setdefault(channel.id, asyncio.Lock()):
                message = await self._through_webhook(reply.interaction, caller, channel, said)
            if message:
                reply.posted_apart = True
                await reply.send(RECEIPT)
                return message
        heading = cards.heading(f"💬 {said.name}")
        return await reply.send(Post(text.escape(said.text), heading=heading, portrait=said.face))

    async def _through_webhook(
        self, interaction: discord.Interaction, caller: Caller, channel: _Hooked, said: Speech
    ) -> int | None:
        words = text.escape(said.text)
        post = Post(content=words) if text.size(words) <= MAX_CONTENT else Post(words)
        try:
            if (webhook := await self._webhook(interaction, channel)) is None:
                return None
            sent = await webhook.send(
                username=said.name,
                avatar_url=await self._avatar(interaction, caller, said),
                wait=True,
                **_in_thread(interaction),
                **post.fields(),
            )
        except UNDELIVERED as error:
            log.warning("No webhook took speech in channel %s: %s", channel.id, failure(error))
            return None
        return sent.id

    async def _webhooks(self, channel: _Hooked) -> list[discord.Webhook]:
        await self._budget.spend(channel.id)
        return await channel.webhooks()

    async def _webhook(
        self, interaction: discord.Interaction, channel: _Hooked
    ) -> discord.Webhook | None:
        """Find the bot's own webhook, or make it if the channel has room."""
        there = await self._webhooks(channel)
        if own := _own(interaction, there):
            return own[0]
        if len(there) >= MAX_WEBHOOKS:
            return None
        await self._budget.spend(channel.id)
        return await channel.create_webhook(name=_NAME, reason="For /say")

    async def _avatar(
        self, interaction: discord.Interaction, caller: Caller, said: Speech
    ) -> str | None:
        """Return a link to the portrait, which is posted once to give it one."""
        if said.face is None:
            return None
        if said.avatar and await _still_there(interaction, said.avatar, self._budget):
            return said.avatar.url
        if not rights.may_post(interaction, uploads=True):
            return None
        about = text.small(f"{said.name}'s portrait, which /say takes from this message.")
        post = Post(about, portrait=said.face, tone=Tone.SECRET)
        try:
            place = interaction.client.get_partial_messageable(caller.channel)
            await self._budget.spend(caller.channel)
            message = await place.send(**post.fields())
        except UNDELIVERED as error:
            log.warning("Could not post in channel %s: %s", caller.channel, failure(error))
            return None
        sections = posted.parts(message.components)
        face: Any = next(p for p in sections if isinstance(p, discord.SectionComponent)).accessory
        url: str = face.media.url.partition("?")[0]  # Discord signs it afresh, so it never expires
        with suppress(StoreError, Refusal):  # it is then posted again next time
            avatar = Avatar(channel=caller.channel, message=message.id, url=url)
            await speech.keep_avatar(self._service, caller, said.key, avatar)
        return url

    async def undone(
        self, interaction: discord.Interaction, message: int, events: Sequence[Event]
    ) -> bool:
        """Grey speech out, and tell whether it was a webhook's, which alone can edit it."""
        if not (speech.speaker_of(events) and (channel := _hooked(interaction))):
            return False
        with suppress(*UNDELIVERED):
            for webhook in _own(interaction, await self._webhooks(channel)):
                with suppress(discord.NotFound):
                    fields = marks.greyed(events).fields(editing=True)
                    await webhook.edit_message(message, **_in_thread(interaction), **fields)
                    return True
        return False


def _hooked(interaction: discord.Interaction) -> _Hooked | None:
    """Return the channel whose webhooks reach this one, if the bot may manage them."""
    channel = interaction.channel
    if membership.lacks_bot(interaction) or not rights.has(interaction, "manage_webhooks"):
        return None
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    return home if isinstance(home, _Hooked) else None


def _own(interaction: discord.Interaction, found: list[discord.Webhook]) -> list[discord.Webhook]:
    me = interaction.client.user
    return [hook for hook in found if hook.token and hook.user and me and hook.user.id == me.id]


def _in_thread(interaction: discord.Interaction) -> dict[str, Any]:
    channel = interaction.channel
    return {"thread": channel} if isinstance(channel, discord.Thread) else {}


async def _still_there(interaction: discord.Interaction, avatar: Avatar, budget: Budget) -> bool:
    """Tell whether a portrait's message stands. One that cannot be looked at is taken to."""
    if rights.has(interaction, "read_message_history"):
        place = interaction.client.get_partial_messageable(avatar.channel)
        try:
            await budget.spend(avatar.channel)
            await place.fetch_message(avatar.message)
        except UNDELIVERED as error:
            return not isinstance(error, discord.NotFound)
    return True
