from typing import Annotated

from discord import Interaction

from bot.engine.model import MAX_NAME
from bot.engine.sheet import MAX_DOES
from bot.service import suggestions
from bot.service.prep import abilities, ability_forms
from bot.service.show import abilities as shown
from cogs.base import Group
from cogs.ui.desk import Answer, Request
from cogs.ui.options import Named, command

_Known = Annotated[
    str, Named("A new name, or one to give or change", suggestions.abilities, MAX_NAME)
]
Held = Annotated[str, Named("The ability, or a defined condition or item", suggestions.removable)]
Listed = Annotated[str, Named("One to explain, or whose to list", suggestions.explainable)]
Does = Annotated[
    str, Named("A sentence: when, a colon, then what happens", suggestions.ability_does, MAX_DOES)
]
_Takers = Annotated[str, Named("Characters, NPCs, a team or a stat block", suggestions.takers)]


class Ability(Group, name="ability"):
    """What characters, NPCs and stat blocks can do, in sentences that the bot runs."""

    @command()
    async def add(
        self,
        interaction: Interaction,
        name: _Known,
        does: Does | None = None,
        target: _Takers | None = None,
    ) -> None:
        """Define an ability, give it to someone, or both. A new name alone opens a form."""

        async def work(request: Request) -> Answer:
            service, caller = request.service, request.caller
            if does:
                typed = (ability_forms.WORDING, name, target or "", does)
                return await service.change(caller, ability_forms.submit, *typed)
            form = await service.read(caller, ability_forms.opening, name, target)
            return form or await service.change(caller, abilities.add, name, None, target)

        await self.desk.answer(interaction, work)

    @command()
    async def remove(
        self, interaction: Interaction, name: Held, target: _Takers | None = None
    ) -> None:
        """Take an ability from someone. With no target, a GM removes it from the campaign."""
        await self.change(interaction, abilities.remove, name, target)

    @command("list")
    async def listing(self, interaction: Interaction, name: Listed | None = None) -> None:
        """List the abilities, or explain one."""
        await self.read(interaction, shown.listing, name)
