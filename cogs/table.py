from typing import Annotated

from discord import Attachment, Interaction, app_commands

from bot.engine.model import MAX_TEXT
from bot.service import suggestions
from bot.service.core.views import RollVisibility
from bot.service.play import random_tables
from bot.service.prep import own_tables, table_finds
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.options import Free, Named, command
from cogs.ui.uploads import upload

_Known = Annotated[str, Named("The table", suggestions.tables)]
_Own = Annotated[str, Named("One of the campaign's tables", suggestions.own_tables)]
Rows = Annotated[
    str, Free("With ; between, and any ranges: 1-3 Rats; 4-5 2d4 coins; 6 [[Gems]]", MAX_TEXT)
]
_KEEPING = {
    "replace": "Overwrite a table of the same name",
    "hidden": "Keep players from seeing it, or rolling on it",
}


class Table(Group, name="table"):
    """Random tables: the game's, and the campaign's own."""

    @command(count="How many times", visibility="Who sees the result")
    async def roll(
        self,
        interaction: Interaction,
        name: _Known,
        count: app_commands.Range[int, 1, random_tables.MAX_COUNT] = 1,
        visibility: RollVisibility = "public",
    ) -> None:
        """Roll on a random table."""
        await self.call(interaction, table_finds.roll, name, count, visibility)

    @command(**_KEEPING)
    async def add(
        self,
        interaction: Interaction,
        name: o.NewName,
        rows: Rows,
        replace: bool = False,
        hidden: bool = False,
    ) -> None:
        """GM: add a random table to the campaign."""
        await self.change(interaction, own_tables.add, name, rows, replace, hidden)

    @command(
        "import",
        file="Lines, Markdown, a spreadsheet or Foundry's JSON; leave it out to paste",
        name="A name for its table, or the one to take of several",
        **_KEEPING,
    )
    async def bring(
        self,
        interaction: Interaction,
        file: Attachment | None = None,
        name: o.NewName | None = None,
        replace: bool = False,
        hidden: bool = False,
    ) -> None:
        """GM: add random tables from a file or pasted text."""
        if file is None:
            await self.read(interaction, own_tables.form, name, replace, hidden)
        else:
            await self.call(interaction, own_tables.bring, upload(file), name, replace, hidden)

    @command("list", name="A table whose rows to show")
    async def show(self, interaction: Interaction, name: _Known | None = None) -> None:
        """List the random tables, or show one."""
        await self.read(interaction, own_tables.show, name)

    @command()
    async def delete(self, interaction: Interaction, name: _Own) -> None:
        """GM: delete one of the campaign's tables."""
        await self.change(interaction, own_tables.delete, name)
