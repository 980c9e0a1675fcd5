"""Posts and edits in a channel by an interaction's token where it can, and else as the bot.

A token's requests are outside the bot's 50 a second. Tokens are kept only in memory.
"""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

import discord

from cogs.ui import membership
from cogs.ui.budget import Budget
from cogs.ui.delivery import UNDELIVERED, failure
from cogs.ui.post import Post
from cogs.ui.recent import remember

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 14 * 60  # of the 15 minutes for which Discord honours one
_LENT_SECONDS = 12 * 60  # so that what a borrowed token posts can be edited for a while
_REMEMBERED = 10_000  # messages, and channels
_TOKEN_REFUSED = (10015, 50027)  # Discord's codes: unknown webhook, and invalid token


class _Unread(discord.Webhook):
    """A webhook that gives only the id of what it sends, since reading a card back is slow."""

    __slots__ = ()

    def _create_message(self, data: Any, **_: Any) -> Any:
        return discord.Object(int(data["id"]))


@dataclass(slots=True)
class Token:
    """An interaction's leave to post in its channel, and to edit what it has posted.

    discord.py sends its requests one at a time, and waits when the headers say that it is spent.
    """

    webhook: discord.Webhook
    issued: float  # by the event loop's clock
    alone: bool  # the bot is no member of the server, so nothing else can edit there
    refused: bool = False

    @classmethod
    def of(cls, interaction: discord.Interaction, issued: float) -> "Token":
        data: Any = {
            "id": interaction.application_id,
            "type": discord.WebhookType.application.value,
            "token": interaction.token,
        }
        webhook = _Unread.from_state(data, interaction.client._connection)
        return cls(webhook, issued, membership.lacks_bot(interaction))

    def lasts(self, seconds: float = _TOKEN_SECONDS) -> bool:
        return not self.refused and asyncio.get_running_loop().time() < self.issued + seconds

    def failed(self, error: BaseException) -> None:
        """Note a token that was refused, since Discord asks that it is not tried again."""
        if isinstance(error, discord.HTTPException) and error.code in _TOKEN_REFUSED:
            self.refused = True


class Courier:
    """Chooses the token for each public post and edit."""

    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self._client, self._budget = client, budget
        self._lent: OrderedDict[int, Token] = OrderedDict()  # by channel
        self._carriers: OrderedDict[int, Token] = OrderedDict()  # by message

    def lend(self, channel: int, token: Token) -> None:
        """Offer a token for others' posts. Its command's options must be fit for all to read."""
        _keep(self._lent, channel, token)

    def lent(self, channel: int) -> Token | None:
        token = self._lent.get(channel)
        return token if token and token.lasts(_LENT_SECONDS) else None

    def carried(self, message: int, token: Token) -> None:
        """Remember the token that posted a message, which is the only one that can edit it."""
        _keep(self._carriers, message, token)

    def hand_over(self, message: int) -> Token | None:
        """Give a message's token to a caller who will keep it for longer."""
        return self._carriers.pop(message, None)

    async def post(self, channel: int, post: Post) -> int | None:
        """Post in public, and return the message's id, or None if Discord would not take it."""
        try:
            return await self.send(channel, post)
        except UNDELIVERED as error:
            log.warning("Could not post in channel %s: %s", channel, failure(error))
            return None

    async def send(self, channel: int, post: Post) -> int:
        """Post in public, and return the message's id. A failure is raised.

        Discord shows a borrowed token's post as following on from that token's command. So only a
        turn card prefers one, and anything else takes one when the budget would make it wait.
        """
        if (post.role or not self._budget.is_free(channel)) and (token := self.lent(channel)):
            try:
                message = (await token.webhook.send(wait=True, **post.fields())).id
                self.carried(message, token)
                return message
            except UNDELIVERED as error:
                token.failed(error)
        await self._budget.spend(channel)
        return (await self._client.get_partial_messageable(channel).send(**post.fields())).id

    async def edit(
        self,
        channel: int,
        message: int,
        post: Post,
        token: Token | None = None,
        patient: bool = False,
    ) -> bool:
        """Put a post in place of a public message. False if that failed."""
        token = token or self._carriers.get(message)
        if token and token.lasts():
            try:
                await token.webhook.edit_message(message, **post.fields(editing=True))
                return True
            except UNDELIVERED as error:
                token.failed(error)
                if isinstance(error, discord.NotFound) and not token.refused:
                    return False  # someone has deleted it
        if token and token.alone:
            return False
        await self._budget.spend(channel, patient)
        old = self._client.get_partial_messageable(channel).get_partial_message(message)
        try:
            await old.edit(**post.fields(editing=True))
        except UNDELIVERED as error:
            log.info("A message in %s was not edited: %s", channel, failure(error))
            return False
        return True


def _keep(tokens: OrderedDict[int, Token], key: int, token: Token) -> None:
    remember(tokens, key, token, _REMEMBERED)
    while tokens and not next(iter(tokens.values())).lasts():
        tokens.popitem(last=False)
