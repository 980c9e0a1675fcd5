from typing import Annotated

from discord import Interaction, app_commands

from bot.engine.scene import MAX_COMBATANTS
from bot.service import suggestions
from bot.service.core.views import Status
from bot.service.play import combat, pacing
from cogs.base import Group
from cogs.ui import options as o
from cogs.ui.desk import Request
from cogs.ui.options import Named, command

Initiative = Annotated[str, Named("Modifiers to initiative", suggestions.initiative_modifiers)]


class Combat(Group, name="combat"):
    """Run a fight."""

    @command(who="Who fights, if not everyone")
    async def start(
        self,
        interaction: Interaction,
        who: o.Target | None = None,
        modifiers: Initiative | None = None,
    ) -> None:
        """GM: roll initiative and pin the tracker."""
        await self.change(interaction, combat.start, who, modifiers)

    @command()
    async def join(
        self,
        interaction: Interaction,
        actor: o.Actors | None = None,
        team: o.Team | None = None,
        rolled: o.Rolled | None = None,
    ) -> None:
        """Join the fight, or change sides."""
        await self.change(interaction, combat.join, actor, team, rolled)

    @command()
    async def leave(self, interaction: Interaction, actor: o.Actors | None = None) -> None:
        """Leave the fight."""
        await self.change(interaction, combat.leave, actor)

    @command("next")
    async def next_turn(self, interaction: Interaction) -> None:
        """GM: end the turn for everyone who is up."""
        await self.change(interaction, combat.next_turn)

    @command(
        name="A combatant or team",
        position="Its new place, from 1",
        hold="Keep it there when the order is rolled again",
        second="Give it a second turn at that place instead; False takes one away",
    )
    async def order(
        self,
        interaction: Interaction,
        name: o.Target,
        position: app_commands.Range[int, 1, MAX_COMBATANTS],
        hold: bool = False,
        second: bool | None = None,
    ) -> None:
        """GM: change the turn order, or give a boss a second turn."""
        await self.change(interaction, combat.order, name, position, hold, second)

    @command(who="Your character, or for a GM any names or a team", off="Take them back instead")
    async def auto(
        self, interaction: Interaction, who: o.Target | None = None, off: bool = False
    ) -> None:
        """Have the bot play combatants' turns and reactions. With no options, show whose."""
        if who is None and not off:
            await self.read(interaction, pacing.show_auto)
        else:
            await self.change(interaction, pacing.auto, who, off)

    @command()
    async def status(self, interaction: Interaction) -> None:
        """Show everyone's state, and repost the turn's buttons and open reactions."""

        async def work(request: Request) -> Status:
            table = await request.service.table(request.caller)
            if table.play.scene.fight:
                self.desk.trackers.outdated(table.world.id, request.caller.channel)
            return await request.service.look(table, combat.status)

        await self.desk.answer(interaction, work)

    @command()
    async def end(self, interaction: Interaction) -> None:
        """GM: end the fight with a summary."""
        await self.change(interaction, combat.end)
