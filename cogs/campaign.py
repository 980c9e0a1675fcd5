from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import discord
from discord import Interaction

from bot.engine.pace import Late
from bot.service import suggestions
from bot.service.play import pacing
from bot.service.prep import approvals, campaigns, exports, games, imports
from cogs.base import Group
from cogs.ui import membership
from cogs.ui import options as o
from cogs.ui.desk import Answer, Request
from cogs.ui.options import Free, Looked, Named, command
from cogs.ui.post import Post
from cogs.ui.reply import Reply
from cogs.ui.upkeep import hints
from cogs.ui.uploads import upload

System = Annotated[str, Looked("The game", campaigns.suggest_games)]
Existing = Annotated[str, Looked("A campaign in this server", campaigns.suggest_names)]
_Other = Annotated[str, Looked("A campaign other than this channel's", campaigns.suggest_names)]
Rule = Annotated[str, Named("The house rule", suggestions.house_rules)]
Setting = Annotated[str, Named("Its new value", suggestions.rule_values)]
Limit = Annotated[str, Free("The time for a turn or a reaction: 24 hours, 10 min, or off", 80)]
_Reminder = Annotated[str, Free("How long before the end to remind: 6 hours, or off", 80)]


class Campaign(Group, name="campaign"):
    """Start and look after a campaign."""

    async def _move_in(
        self, interaction: Interaction, case: Callable[..., Awaitable[Answer]], *args: Any
    ) -> None:
        """Run a case that gives this channel a campaign, and warn a server that lacks the bot."""
        succeeded: list[Reply] = []

        async def work(request: Request) -> Answer:
            outcome = await case(request.service, request.caller, *args)
            succeeded.append(request.reply)
            return outcome

        await self.desk.answer(interaction, work)
        if succeeded and membership.lacks_bot(interaction):
            await succeeded[0].send(Post(content=membership.warning(interaction.client)))

    @command(file="A game of your own, as one file")
    async def start(
        self,
        interaction: Interaction,
        system: System | None = None,
        name: o.NewName | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        """Start a campaign in this channel, as its GM."""
        await self._move_in(interaction, games.start, system, name, upload(file) if file else None)

    @command()
    async def show(self, interaction: Interaction) -> None:
        """Show the campaign's game, GMs, characters and house rules."""
        await self.call(interaction, campaigns.show_in_full)

    @command(parent="In a forum post: add the whole forum")
    async def link(self, interaction: Interaction, name: Existing, parent: bool = False) -> None:
        """GM: add this channel to a campaign."""
        await self._move_in(interaction, campaigns.link, name, parent)

    @command(parent="In a thread or forum post: take out its whole channel")
    async def unlink(self, interaction: Interaction, parent: bool = False) -> None:
        """GM: take this channel out of its campaign."""
        await self.call(interaction, campaigns.unlink, parent)

    @command(user="Who", remove="Take the role away instead")
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        """GM: appoint another GM."""
        await self.change(interaction, campaigns.appoint, user.id, remove)

    @command()
    async def rule(self, interaction: Interaction, name: Rule, value: Setting) -> None:
        """GM: set a house rule."""
        await self.change(interaction, campaigns.set_rule, name, value)

    @command(late="When time is up: wait, pass the turn, or have the bot play it")
    async def pace(
        self,
        interaction: Interaction,
        limit: Limit | None = None,
        remind: _Reminder | None = None,
        late: Late | None = None,
    ) -> None:
        """GM: give turns and reactions a deadline. With no options, show it."""
        if limit is remind is late is None:
            await self.read(interaction, pacing.show)
        else:
            cure = hints.to_post(interaction, picture=False)
            await self.change(interaction, pacing.set_pace, limit, remind, late, cure)

    @command()
    async def requests(self, interaction: Interaction) -> None:
        """List the players' changes that wait for a GM."""
        await self.read(interaction, approvals.waiting)

    @command()
    async def export(self, interaction: Interaction, name: _Other | None = None) -> None:
        """GM: download the whole campaign, running fights included."""
        await self.call(interaction, exports.campaign, name)

    @command("import", file="A file from /campaign export", name="A new name for it")
    async def restore(
        self, interaction: Interaction, file: discord.Attachment, name: o.NewName | None = None
    ) -> None:
        """Start a campaign in this channel from a file, or add its next part."""
        await self._move_in(interaction, imports.campaign, upload(file), name)

    @command()
    async def delete(self, interaction: Interaction, name: _Other | None = None) -> None:
        """GM: delete the campaign for good. Asks first."""
        await self.call(interaction, campaigns.ask_to_delete_named, name)
