"""Commands that only explain or look back."""

from typing import Annotated, Literal

from discord import Interaction

from bot.service import privacy, suggestions
from bot.service.show import journal, rules
from cogs.base import Cog, anywhere
from cogs.ui import logs, recaps
from cogs.ui.options import Named, command

RulesTopic = Annotated[str, Named("What to read about", suggestions.rule_topics)]


class Looking(Cog):
    @command()
    async def rules(self, interaction: Interaction, topic: RulesTopic | None = None) -> None:
        """Read this game's rules, with house rules marked."""
        await self.read(interaction, rules.show, topic)

    @command(file="Download all of it as Markdown")
    async def log(self, interaction: Interaction, file: bool = False) -> None:
        """Read what happened in this channel."""
        await self.call(interaction, logs.download if file else journal.log)

    @command("recap")
    async def catch_up(self, interaction: Interaction) -> None:
        """See what you missed here, and what waits for you in every channel."""
        await self.call(interaction, recaps.catch_up)

    @anywhere
    @command(action="Download your data, or delete it")
    async def privacy(
        self, interaction: Interaction, action: Literal["export", "delete"] | None = None
    ) -> None:
        """See what is stored about you, download it, or delete it."""
        cases = {None: privacy.explain, "export": privacy.export, "delete": privacy.ask_to_delete}
        await self.call(interaction, cases[action])
