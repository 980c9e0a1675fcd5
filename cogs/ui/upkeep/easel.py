"""Adds its map to a private menu once that is drawn, so that the menu never waits for it."""

from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace

import discord

from bot.engine.model import Refusal
from bot.pictures.tokens import MapView
from bot.service.core.service import Service
from bot.service.core.views import Attachment
from bot.service.show import boards
from cogs.ui import controls
from cogs.ui.delivery import UNDELIVERED
from cogs.ui.post import Post
from cogs.ui.recent import remember
from cogs.ui.rights import may_attach

_REMEMBERED = 500


class Easel:
    """Remembers which map each private menu shows, and which is waiting for one."""

    def __init__(
        self, service: Service, errand: Callable[[Coroutine[None, None, None]], None]
    ) -> None:
        self._service, self._errand = service, errand
        self._due: dict[int, Post] = {}  # by message
        self._hung: OrderedDict[int, tuple[MapView, Attachment]] = OrderedDict()

    def instead(self, message: int, post: Post) -> Post:
        """Ready a post to replace a message. It keeps the picture, if its map is the same."""
        self._due.pop(message, None)
        view, picture = self._hung.get(message, (None, None))
        if post.map and post.map == view and not post.portrait:
            return replace(post, file=picture, kept=True)
        self._hung.pop(message, None)
        return post

    def hang(self, interaction: discord.Interaction, message: int, post: Post) -> None:
        """Draw the map of a post that an interaction has sent, or put in place of another."""
        if post.map and not post.file and may_attach(interaction):
            self._due[message] = post
            self._errand(self._hang(interaction, message, post, post.map))

    async def _hang(
        self, interaction: discord.Interaction, message: int, post: Post, view: MapView
    ) -> None:
        picture = None
        with suppress(Refusal):
            picture = await boards.picture(self._service, view)
        if self._due.get(message) is not post:
            return
        del self._due[message]
        if picture is None:
            return
        fields = replace(post, file=picture).fields(editing=True)
        controls.renew_menus(fields["view"], interaction.id)
        with suppress(*UNDELIVERED):
            if interaction.message and interaction.message.id == message:
                await interaction.edit_original_response(**fields)
            else:
                await interaction.followup.edit_message(message, **fields)
            remember(self._hung, message, (view, replace(picture, data=b"")), _REMEMBERED)
