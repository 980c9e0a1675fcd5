from typing import Annotated

import discord
from discord import Interaction, app_commands

from bot.service import suggestions
from bot.service.prep import characters, columns, exports, imports, portraits
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.options import Named, command
from cogs.ui.uploads import optional, upload

Own = Annotated[str, Named("The character", suggestions.own_characters)]
Ready = Annotated[str, Named("A ready character to copy", suggestions.ready)]


class Character(Group, name="character"):
    """Make and look after characters."""

    @command(stats="Keys and values with commas, or random")
    async def create(
        self,
        interaction: Interaction,
        name: o.NewName | None = None,
        stats: o.Stats | None = None,
        ready: Ready | None = None,
    ) -> None:
        """Make a character: from stats, from a ready one, or in a form."""
        if stats is None and ready is None:
            await self.read(interaction, characters.form, name)
        else:
            await self.change(interaction, characters.create, name, stats, ready)

    @command()
    async def edit(self, interaction: Interaction, stats: o.Stats, name: Own | None = None) -> None:
        """Change a character's stats or name."""
        await self.change(interaction, characters.edit, stats, name)

    @command(image="A PNG, JPEG, WebP or GIF; leave it out to clear the portrait")
    async def portrait(
        self,
        interaction: Interaction,
        image: discord.Attachment | None = None,
        name: Own | None = None,
    ) -> None:
        """Give a character a face, for cards, the sheet and the map."""
        await self.call(interaction, portraits.character, optional(image), name)

    @command()
    async def use(self, interaction: Interaction, name: Own) -> None:
        """Choose your active character. A GM can choose a player's."""
        await self.change(interaction, characters.use, name)

    @command(user="Its new player")
    async def give(self, interaction: Interaction, name: Own, user: discord.User) -> None:
        """Hand a character to another player."""
        await self.change(interaction, characters.give, name, user.id)

    @command("list")
    async def listing(self, interaction: Interaction) -> None:
        """List the campaign's characters."""
        await self.read(interaction, characters.listing)

    @command()
    async def delete(self, interaction: Interaction, name: Own) -> None:
        """Delete a character. Asks first."""
        await self.read(interaction, characters.ask_to_delete, name)

    @command(
        "import",
        file="A spreadsheet, YAML or JSON; leave it out to paste",
        name="A new name for it",
        replace="Overwrite a character of the same name",
    )
    async def restore(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: o.NewName | None = None,
        replace: bool = False,
    ) -> None:
        """Bring in characters from a file."""
        if file is None:
            await self.read(interaction, imports.form, False, name, replace)
        else:
            await self.call(interaction, columns.bring, "character", upload(file), name, replace)

    @command(kind=o.FORMAT)
    @app_commands.rename(kind="format")
    async def export(
        self, interaction: Interaction, name: Own | None = None, kind: exports.Format | None = None
    ) -> None:
        """Download a character."""
        await self.call(interaction, exports.character, name, kind)
