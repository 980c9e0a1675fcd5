"""Answers one interaction. Everything that the bot says in reply goes through `Reply.send`."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

import discord

from bot.service.core.views import Form
from cogs.ui import controls, posted
from cogs.ui.budget import Budget
from cogs.ui.courier import Courier, Token
from cogs.ui.delivery import UNDELIVERED as UNDELIVERED
from cogs.ui.delivery import failure as failure
from cogs.ui.post import Post, warning
from cogs.ui.rights import may_attach, may_post

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds of Discord's three that the work may take before the reply is deferred

_EXPIRED, _TAKEN = 10062, 40060  # Discord's codes: too late, and answered already
RECEIPT = Post(content="Posted for the table.", private=True)
_LOST = "Discord would not take the reply to that. Check /log for any change, then try again."


class Reply:
    """One interaction's answer, deferred if it is slow.

    `may_leak` tells whether the command's options must stay out of a public reply's header.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        may_leak: Callable[[], Awaitable[bool]] | None = None,
        courier: Courier | None = None,
    ) -> None:
        self.interaction = interaction
        self.signature = interaction.user.display_name  # empty once a card has named them
        self.posted_apart = False  # one of its messages went straight to the channel
        self._may_leak = may_leak
        self._courier = courier or Courier(interaction.client, Budget(math.inf))
        self._began = asyncio.get_running_loop().time()
        self._afterwards: list[Callable[[], None]] | None = []  # None once it is done
        self._discreet: bool | None = None  # its answer, once a public post has needed it
        self._picked = controls.is_pick(interaction.data)  # from a menu that is yet to be reset
        self._pressed = interaction.type is discord.InteractionType.component
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.defer)
        self._deferring: asyncio.Task[None] | None = None
        self._turns = asyncio.Lock()
        self._placeholder = False  # a private "thinking…" that the next message must settle
        self._dead = False  # the interaction can no longer be answered
        self._expired = False  # Discord has said so
        self._taken = False  # another process has answered it

    @cached_property
    def _token(self) -> Token:
        return Token.of(self.interaction, self._began)

    def when_done(self, call: Callable[[], None]) -> None:
        """Call something once all that the command has to say is sent."""
        if self._afterwards is None:
            call()
        else:
            self._afterwards.append(call)

    def done(self) -> None:
        calls, self._afterwards = self._afterwards or [], None
        for call in calls:
            call()

    def defer(self) -> None:
        """Tell Discord to wait. It is always in private, since a refusal or a secret may follow."""
        self._timer.cancel()
        if self._deferring is None and not self._dead and not self.interaction.response.is_done():
            self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=True, thinking=not self._pressed)
            self._placeholder = not self._pressed
        except UNDELIVERED as error:
            self._give_up(error)

    async def ready(self) -> bool:
        """Stop the timer that defers, and tell whether the first response is yet to be made."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return not self._dead and not self.interaction.response.is_done()

    def _give_up(self, error: BaseException) -> None:
        log.warning("Interaction %s was not answered: %s", self.interaction.id, failure(error))
        code = error.code if isinstance(error, discord.HTTPException) else 0
        self._taken = self._taken or code == _TAKEN
        self._expired = self._expired or code in (_EXPIRED, _TAKEN)
        self._dead = self._dead or not self.interaction.response.is_done()

    async def progress(self, line: str) -> None:
        """Show the caller, in private, how far long work has got."""
        self.defer()
        await self.ready()
        pressed = self.interaction.message
        if self._placeholder or (pressed and pressed.flags.ephemeral):
            post = replace(
                posted.read(pressed) if self._pressed and pressed else Post(), content=line
            )
            with suppress(*UNDELIVERED):
                await self.interaction.edit_original_response(**post.fields(editing=True))

    async def open(self, form: Form) -> None:
        if not await self.ready():
            await self.send(warning("The form took too long to open. Try that again."))
            return
        try:
            await self.interaction.response.send_modal(controls.modal_of(form))
        except UNDELIVERED as error:
            self._give_up(error)

    async def revise(self, fields: dict[str, Any]) -> None:
        """Edit the message whose button or menu was used."""
        async with self._turns:
            await self._revise(fields)

    async def _revise(self, fields: dict[str, Any]) -> None:
        self._picked = False
        fields = {"allowed_mentions": discord.AllowedMentions.none(), **fields}
        if fields.get("view"):
            controls.renew_menus(fields["view"], self.interaction.id)
        if fields.get("attachments"):
            self.defer()
        try:
            if await self.ready():
                await self.interaction.response.edit_message(**fields)
            elif not self._dead:
                await self.interaction.edit_original_response(**fields)
        except UNDELIVERED as error:
            self._give_up(error)

    async def send(self, post: Post) -> int | None:
        """Send a post, and return its message's id.

        A public post that the interaction cannot carry goes to the channel, since it has been
        saved; a private one never does.
        """
        async with self._turns:
            if self._picked and (menus := self.interaction.message):
                await self._revise(posted.read(menus).fields(editing=True))
            if post.portrait and not may_attach(self.interaction):
                post = replace(post, portrait=None)
            if post.private:
                return await self._tell(post)
            if self._discreet is None:
                self._discreet = bool(self._may_leak and await self._may_leak())
            if self._discreet:
                return await self._show_apart(post)
            post = self._signed(post) if self._pressed else post
            return await self._try(post) or await self._post_in_channel(post)

    async def _tell(self, post: Post) -> int | None:
        """Send a private post, or else say that it was lost."""
        if self._dead:
            return None
        if (sent := await self._try(post)) is None and not self._expired:
            self._dead = False
            await self._try(warning(_LOST))
        return sent

    async def _show_apart(self, post: Post) -> int | None:
        """Answer in private, and show the table a message that has no header."""
        if await self.ready() or self._placeholder:
            await self._try(RECEIPT)
        post = self._signed(post)
        if self._dead or may_post(self.interaction, post.uploads):
            sent = await self._post_in_channel(post)
            if sent or self._dead:
                return sent
        return await self._try(post)

    def _signed(self, post: Post) -> Post:
        """Name the caller on the first card, where no header does."""
        by, self.signature = self.signature, ""
        return replace(post, by=by) if by else post

    async def _try(self, post: Post) -> int | None:
        """Send a post through the interaction. None if that failed."""
        if post.uploads:  # an upload counts towards the three seconds
            self.defer()
        first = await self.ready()
        if self._dead:
            return None
        try:
            sent = await self._respond(post, first)
        except UNDELIVERED as error:
            self._give_up(error)
            return None
        if sent and not post.private:
            self._share_token(sent)
        return sent

    def _share_token(self, message: int) -> None:
        """Let the token edit a public message of its own, and post others if that is safe.

        Any message of a token may lead to its command's options. An app that only the user has
        installed gets five follow-ups, and they may be forced into private.
        """
        interaction = self.interaction
        self._courier.carried(message, self._token)
        installed = interaction.is_guild_integration() or not interaction.is_user_integration()
        if installed and not self._discreet:
            self._courier.lend(interaction.channel_id or 0, self._token)

    async def _respond(self, post: Post, first: bool) -> int | None:
        interaction = self.interaction
        if first:
            sent = await interaction.response.send_message(ephemeral=post.private, **post.fields())
            return sent.message_id
        if self._placeholder:
            settled = post if post.private else RECEIPT
            message = await interaction.edit_original_response(**settled.fields(editing=True))
            self._placeholder = False
            if post.private:
                return message.id
            post = self._signed(post)
        followup = self._token.webhook
        return (await followup.send(ephemeral=post.private, wait=True, **post.fields())).id

    async def _post_in_channel(self, post: Post) -> int | None:
        if self._taken:
            return None
        post = post if may_attach(self.interaction) else post.in_words()
        sent = await self._courier.post(self.interaction.channel_id or 0, self._signed(post))
        self.posted_apart = self.posted_apart or sent is not None
        return sent
