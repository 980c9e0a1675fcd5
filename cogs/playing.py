"""What a player does at the table."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.service import suggestions
from bot.service.core.views import RollVisibility, Visibility
from bot.service.play import actions, checks, harm, maps, narration, undo
from bot.service.show import sheets
from cogs.base import Cog
from cogs.ui import options as o
from cogs.ui.options import Free, Named, command

Action = Annotated[str, Named("What to do; pass ends the turn", suggestions.actions)]
Reaction = Annotated[str, Named("Your answer to the attack", suggestions.reactions)]
DamageType = Annotated[str, Named("The kind of damage", suggestions.damage_types)]
Protection = Annotated[str, Named("raw skips all protection", suggestions.damage_modifiers)]
Meter = Annotated[str, Named("Which meter, if not health", suggestions.meters)]
Rest = Annotated[str, Named("The kind of rest", suggestions.rests)]
AnySheet = Annotated[str, Named("A character, NPC or stat block", suggestions.any_sheet)]
Pace = Annotated[str, Named("How they move, with commas", suggestions.move_modifiers)]
Narration = Annotated[str, Free("Describe it, for the card and the log", narration.MAX_NARRATION)]


class Playing(Cog):
    @command(visibility=o.WHO_SEES_A_ROLL, ask="GM: who is to roll, such as Party")
    async def check(
        self,
        interaction: Interaction,
        trait: o.Trait,
        difficulty: o.Difficulty | None = None,
        against: o.Against | None = None,
        modifiers: o.Modifiers | None = None,
        actor: o.Actors | None = None,
        visibility: RollVisibility = "public",
        ask: o.Target | None = None,
        rolled: o.Rolled | None = None,
        say: Narration | None = None,
    ) -> None:
        """Roll the game's own check from a sheet."""
        terms = trait, difficulty, against, modifiers
        await self.call(interaction, checks.check, *terms, actor, visibility, rolled, ask, say)

    @command()
    async def attack(
        self,
        interaction: Interaction,
        target: o.Target,
        weapon: o.Weapon | None = None,
        modifiers: o.Modifiers | None = None,
        actor: o.Actors | None = None,
        rolled: o.Rolled | None = None,
        say: Narration | None = None,
    ) -> None:
        """Attack: to-hit, reaction and damage in one."""
        await self.change(
            interaction, actions.attack, target, weapon, modifiers, actor, rolled, say
        )

    @command()
    async def act(
        self,
        interaction: Interaction,
        action: Action,
        target: o.Target | None = None,
        modifiers: o.Modifiers | None = None,
        actor: o.Actors | None = None,
        rolled: o.Rolled | None = None,
        say: Narration | None = None,
    ) -> None:
        """Take any other action, or use an ability."""
        await self.change(interaction, actions.act, action, target, modifiers, actor, rolled, say)

    @command()
    async def react(
        self,
        interaction: Interaction,
        choice: Reaction,
        actor: o.Actor | None = None,
        rolled: o.Rolled | None = None,
    ) -> None:
        """Answer the oldest attack that is waiting for you."""
        await self.change(interaction, actions.react, choice, actor, rolled)

    @command(to="A square such as C4, or someone to close with")
    async def move(
        self,
        interaction: Interaction,
        to: o.Someone,
        actor: o.Actor | None = None,
        modifiers: Pace | None = None,
        say: Narration | None = None,
    ) -> None:
        """Move on the map, by the cheapest path."""
        await self.change(interaction, maps.move, to, actor, modifiers, say)

    @command()
    @app_commands.rename(kind="type")
    async def damage(
        self,
        interaction: Interaction,
        target: o.Target,
        amount: o.Amount,
        kind: DamageType | None = None,
        modifiers: Protection | None = None,
    ) -> None:
        """Deal damage through the game's rules."""
        await self.change(interaction, harm.damage, target, amount, kind, modifiers)

    @command()
    async def heal(
        self,
        interaction: Interaction,
        target: o.Target,
        amount: o.Amount,
        what: Meter | None = None,
    ) -> None:
        """Restore health, or any other meter."""
        await self.change(interaction, harm.heal, target, amount, what)

    @command(who="Who rests; a GM rests the party, a player their own", count="How many in a row")
    async def rest(
        self,
        interaction: Interaction,
        kind: Rest,
        who: o.Target | None = None,
        count: app_commands.Range[int, 1, 100] = 1,
    ) -> None:
        """Rest between fights."""
        await self.change(interaction, harm.rest, kind, who, count)

    @command(visibility="public shows it to the table")
    async def sheet(
        self,
        interaction: Interaction,
        name: AnySheet | None = None,
        visibility: Visibility = "private",
    ) -> None:
        """Look at a character, an NPC or a stat block."""
        await self.read(interaction, sheets.show, name, visibility)

    @command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back the last change in this channel."""
        await self.call(interaction, undo.undo)
