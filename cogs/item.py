from typing import Annotated

import discord
from discord import Interaction, app_commands

from bot.engine.model import MAX_NAME
from bot.engine.sheet import MAX_DOES
from bot.service import suggestions
from bot.service.play import items
from bot.service.prep import ability_forms, columns, exports, imports
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.options import Named, command
from cogs.ui.uploads import upload

Gear = Annotated[
    str, Named("From the game's gear, or any name; commas between several", suggestions.gear)
]
_Several = Annotated[str, Named("The item; commas between several", suggestions.several_carried)]
Carried = Annotated[str, Named("The item", suggestions.carried)]
ItemStats = Annotated[str, Named("Its numbers, such as damage=1d6", suggestions.item_stats, 1000)]
_Defined = Annotated[str, Named("A new name, or gear to change", suggestions.one_gear, MAX_NAME)]
Does = Annotated[
    str, Named("Such as consumed, ally: heal 2. Or none", suggestions.item_does, MAX_DOES)
]
_WHOSE = "Whose inventory, if not your character's"


class Item(Group, name="item"):
    """Weapons, armour and everything else that is carried."""

    @command(count="How many", actor=_WHOSE)
    async def add(
        self,
        interaction: Interaction,
        name: Gear,
        count: o.Count | None = None,
        stats: ItemStats | None = None,
        actor: o.OwnHolder | None = None,
        does: Does | None = None,
    ) -> None:
        """Add an item, or change one with stats or does."""
        await self.change(interaction, items.add, name, count, stats, actor, does)

    @command(count="How many", actor=_WHOSE)
    async def remove(
        self,
        interaction: Interaction,
        name: _Several,
        count: o.Count | None = None,
        actor: o.OwnHolder | None = None,
    ) -> None:
        """Drop or use up an item."""
        await self.change(interaction, items.remove, name, count, actor)

    @command(actor=_WHOSE)
    async def equip(
        self, interaction: Interaction, name: Carried, actor: o.Actor | None = None
    ) -> None:
        """Choose the default weapon, or the armour worn."""
        await self.change(interaction, items.equip, name, actor)

    @command(
        name="The item; commas between several; or all",
        to="Who gets it, or Stash",
        source="Who has it, if not you: a fallen NPC, Stash or, for a GM, anyone",
        count="How many",
    )
    async def give(
        self,
        interaction: Interaction,
        name: _Several,
        to: o.Holder,
        source: o.Holder | None = None,
        count: o.Count | None = None,
    ) -> None:
        """Hand an item over, or loot it."""
        await self.change(interaction, items.give, name, to, source, count)

    @command()
    async def define(
        self,
        interaction: Interaction,
        name: _Defined,
        stats: ItemStats | None = None,
        does: Does | None = None,
    ) -> None:
        """GM: add gear to the campaign, or change it."""
        await self.change(interaction, ability_forms.submit, "gear", name, stats or "", does or "")

    @command(
        "import",
        file="A spreadsheet, YAML or JSON; leave it out to paste",
        replace="Overwrite gear of the same name",
    )
    async def restore(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        replace: bool = False,
    ) -> None:
        """GM: add a file's gear to the campaign."""
        if file is None:
            await self.read(interaction, imports.gear_form, replace)
        else:
            await self.call(interaction, columns.bring, "item", upload(file), None, replace)

    @command(kind=o.FORMAT)
    @app_commands.rename(kind="format")
    async def export(self, interaction: Interaction, kind: exports.Format | None = None) -> None:
        """GM: download the campaign's own gear, or a template."""
        await self.call(interaction, exports.gear, kind)
