"""What the party earns and spends."""

from typing import Annotated

from discord import Interaction

from bot.service import suggestions
from bot.service.play import awards, money
from cogs.base import Cog
from cogs.ui import options as o
from cogs.ui.options import Free, Named, command

_Awarded = Annotated[str, Named("Such as xp 100, money 50, Bandages 2", suggestions.awards, 1000)]
_Takers = Annotated[str, Named("Names, a team or Stash, if not the party", suggestions.awardees)]


class Party(Cog):
    @command(split="Divide it among them, instead of giving it to each")
    async def award(
        self,
        interaction: Interaction,
        what: _Awarded,
        who: _Takers | None = None,
        split: bool = False,
    ) -> None:
        """GM: give the party experience, money or gear."""
        await self.change(interaction, awards.award, what, who, split)

    @command(to="Who gets it; leave it out to spend it", actor="Who pays, if not your character")
    async def pay(
        self,
        interaction: Interaction,
        amount: Annotated[str, Free("How much: 50, or all", 100)],
        to: o.Holder | None = None,
        actor: o.OwnHolder | None = None,
    ) -> None:
        """Spend money, or hand it over."""
        await self.change(interaction, money.pay, amount, to, actor)
