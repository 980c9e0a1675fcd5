from typing import Annotated

from discord import Interaction

from bot.engine.model import MAX_NAME
from bot.engine.sheet import MAX_DOES
from bot.service import suggestions
from bot.service.play import conditions
from bot.service.prep import ability_forms
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.options import Named, command

Known = Annotated[str, Named("One of the game's, or any name", suggestions.known_conditions)]
Held = Annotated[str, Named("The condition, or all", suggestions.held_conditions)]
Duration = Annotated[
    str,
    Named(
        "2 rounds, until start of Rook, until rest, or a save that ends it", suggestions.durations
    ),
]
Effects = Annotated[str, Named("Modifiers on the bearer's rolls", suggestions.condition_modifiers)]
_Defined = Annotated[
    str, Named("A new name, or one to change", suggestions.known_conditions, MAX_NAME)
]
Does = Annotated[
    str, Named("Such as start of turn: 1 raw damage", suggestions.condition_does, MAX_DOES)
]


class Condition(Group, name="condition"):
    """Put conditions on, and take them off."""

    @command()
    async def add(
        self,
        interaction: Interaction,
        target: o.Target,
        name: Known,
        duration: Duration | None = None,
        modifiers: Effects | None = None,
    ) -> None:
        """Put a condition on someone."""
        await self.change(interaction, conditions.add, target, name, duration, modifiers)

    @command()
    async def remove(self, interaction: Interaction, target: o.Target, name: Held) -> None:
        """Take a condition off."""
        await self.change(interaction, conditions.remove, target, name)

    @command()
    async def define(
        self,
        interaction: Interaction,
        name: _Defined,
        does: Does,
    ) -> None:
        """GM: say what a condition does to its bearer."""
        await self.change(interaction, ability_forms.submit, "condition", name, does)
