from typing import Annotated, Literal

import discord
from discord import Interaction, app_commands

from bot.engine.model import Refusal
from bot.engine.scene import MAX_COMBATANTS
from bot.service import suggestions
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Outcome
from bot.service.prep import bestiary, columns, exports, imports, npcs, portraits
from cogs.base import Group
from cogs.ui import messages
from cogs.ui import options as o
from cogs.ui.options import Named, command
from cogs.ui.uploads import optional, upload

Block = Annotated[str, Named("A stat block from the bestiary", suggestions.stat_blocks)]
OwnBlock = Annotated[str, Named("One of the campaign's own stat blocks", suggestions.own_blocks)]
Present = Annotated[str, Named("NPCs in the scene, or a team", suggestions.npcs)]
_Sitter = Annotated[str, Named("NPCs in the scene, or a stat block", suggestions.sitters)]
_Edited = Annotated[str, Named("NPCs in the scene, a team or a stat block", suggestions.editable)]
Variant = Annotated[str, Named("One of its variants, or random", suggestions.variants)]
_REPLACE = "Overwrite a stat block of the same name"


async def _import_message(service: Service, caller: Caller, message: discord.Message) -> Outcome:
    """Import the first reading of a message that is accepted, or give the likeliest's refusal."""
    refusals = []
    for first, *more in messages.readings(message):
        try:
            return await imports.blocks(service, caller, first, more=more)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


class Npc(Group, name="npc"):
    """NPCs in the scene, and the campaign's own bestiary."""

    @command(
        count="How many",
        stats="Changes to the stat block, or the whole of a one-off",
        hidden="Keep them from the players until they attack",
        owner="The player who runs them, as companions",
    )
    async def spawn(
        self,
        interaction: Interaction,
        name: Block,
        count: app_commands.Range[int, 1, MAX_COMBATANTS] = 1,
        team: o.Team | None = None,
        variant: Variant | None = None,
        stats: o.Stats | None = None,
        hidden: bool = False,
        owner: discord.User | None = None,
    ) -> None:
        """GM: add NPCs to the scene."""
        player = owner.id if owner else None
        await self.change(
            interaction, npcs.spawn, name, count, team, variant, stats, hidden, player
        )

    @command()
    async def edit(self, interaction: Interaction, name: _Edited, stats: o.Stats) -> None:
        """GM: change NPCs in the scene, or a stat block of your own."""
        await self.change(interaction, npcs.edit, name, stats)

    @command(image="A PNG, JPEG, WebP or GIF; leave it out to clear the portrait")
    async def portrait(
        self, interaction: Interaction, name: _Sitter, image: discord.Attachment | None = None
    ) -> None:
        """GM: give NPCs or a stat block a face, for cards, the sheet and the map."""
        await self.call(interaction, portraits.npc, name, optional(image))

    @command()
    async def remove(self, interaction: Interaction, name: Present) -> None:
        """GM: take NPCs out of the scene."""
        await self.change(interaction, npcs.remove, name)

    @command(what="How much the players learn")
    async def reveal(
        self, interaction: Interaction, name: Present, what: npcs.Revealing | None = None
    ) -> None:
        """GM: show a hidden NPC, or an NPC's numbers."""
        await self.change(interaction, npcs.reveal, name, what)

    @command(what="The NPC itself, or only its numbers")
    async def hide(
        self,
        interaction: Interaction,
        name: Present,
        what: Literal["presence", "stats"] = "presence",
    ) -> None:
        """GM: hide an NPC from the players."""
        await self.change(interaction, npcs.hide, name, what)

    @command(base="A stat block to start from", replace=_REPLACE)
    async def create(
        self,
        interaction: Interaction,
        name: o.NewName,
        stats: o.Stats | None = None,
        base: Block | None = None,
        replace: bool = False,
    ) -> None:
        """GM: add a stat block to the campaign's bestiary."""
        if stats is None and base is None:
            await self.read(interaction, bestiary.form, name, replace)
        else:
            await self.change(interaction, bestiary.create, name, stats, base, replace)

    @command(name="An NPC in the scene", called="Another name to save it under", replace=_REPLACE)
    @app_commands.rename(called="as")
    async def save(
        self,
        interaction: Interaction,
        name: o.Someone,
        called: o.NewName | None = None,
        replace: bool = False,
    ) -> None:
        """GM: copy an NPC into the campaign's bestiary."""
        await self.change(interaction, bestiary.save, name, called, replace)

    @command("list")
    async def listing(self, interaction: Interaction) -> None:
        """List the stat blocks that can be spawned."""
        await self.read(interaction, bestiary.listing)

    @command()
    async def delete(self, interaction: Interaction, name: OwnBlock) -> None:
        """GM: delete a stat block from the campaign's bestiary. Asks first."""
        await self.read(interaction, bestiary.ask_to_delete, name)

    @command(
        "import",
        file="A spreadsheet, printed stat blocks, YAML or JSON; leave it out to paste",
        name="A new name for it",
        replace=_REPLACE,
    )
    async def restore(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: o.NewName | None = None,
        replace: bool = False,
    ) -> None:
        """GM: read stat blocks into the campaign's bestiary."""
        if file is None:
            await self.read(interaction, imports.form, True, name, replace)
        else:
            await self.call(interaction, columns.bring, "npc", upload(file), name, replace)

    @command(name="One stat block, if not all of the campaign's own", kind=o.FORMAT)
    @app_commands.rename(kind="format")
    async def export(
        self,
        interaction: Interaction,
        name: Block | None = None,
        kind: exports.Format | None = None,
    ) -> None:
        """GM: download the campaign's bestiary, one stat block, or a template."""
        await self.call(interaction, exports.blocks, name, kind)

    def message_menu(self) -> app_commands.ContextMenu:
        async def read_message(interaction: Interaction, message: discord.Message) -> None:
            await self.call(interaction, _import_message, message)

        return app_commands.ContextMenu(name="Import NPC", callback=read_message)
