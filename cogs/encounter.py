from typing import Annotated

from discord import Interaction, app_commands

from bot.service import suggestions
from bot.service.planning import forecasts
from bot.service.planning.forecasts import MAX_RUNS, Difficulty
from bot.service.prep import encounters
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.options import Named, command

_Loadable = Annotated[str, Named("One that you saved, or the game's", suggestions.loadable)]
Saved = Annotated[str, Named("The saved encounter", suggestions.encounters)]
Adjustment = app_commands.Range[int, -1000, 1000]
_ABOUT = {
    "difficulty": "How hard a fight",
    "adjustment": "Points to add, in a game with a budget of its own",
}


class Encounter(Group, name="encounter"):
    """Prepare fights."""

    @command(**_ABOUT)
    async def budget(
        self,
        interaction: Interaction,
        difficulty: Difficulty = "common",
        adjustment: Adjustment = 0,
    ) -> None:
        """GM: see what the party can face, and how this scene compares."""
        await self.desk.answer(
            interaction,
            lambda r: forecasts.budget(
                r.service, r.caller, r.reply.progress, difficulty, adjustment
            ),
        )

    @command(**_ABOUT)
    async def build(
        self,
        interaction: Interaction,
        difficulty: Difficulty = "common",
        adjustment: Adjustment = 0,
    ) -> None:
        """GM: have a group of enemies proposed."""
        await self.desk.answer(
            interaction,
            lambda r: forecasts.build(
                r.service, r.caller, r.reply.progress, difficulty, adjustment
            ),
        )

    @command(runs="How many fights to play")
    async def simulate(
        self, interaction: Interaction, runs: app_commands.Range[int, 1, MAX_RUNS] = 500
    ) -> None:
        """GM: play this scene many times, to see how the party fares. Changes nothing."""
        await self.desk.answer(
            interaction, lambda r: forecasts.simulate(r.service, r.caller, r.reply.progress, runs)
        )

    @command(replace="Overwrite an encounter of the same name")
    async def save(self, interaction: Interaction, name: o.NewName, replace: bool = False) -> None:
        """GM: keep this scene's NPCs and map for later."""
        await self.change(interaction, encounters.save, name, replace)

    @command()
    async def load(self, interaction: Interaction, name: _Loadable) -> None:
        """GM: bring a saved encounter into this channel."""
        await self.change(interaction, encounters.load, name)

    @command()
    async def delete(self, interaction: Interaction, name: Saved) -> None:
        """GM: delete a saved encounter. /undo brings it back."""
        await self.change(interaction, encounters.delete, name)
