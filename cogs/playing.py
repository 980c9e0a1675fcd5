"""What a player does at the table."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.engine.scene import ACT, ATTACK, MOVE
from bot.service import suggestions
from bot.service.core.views import RollVisibility, Visibility
from bot.service.play import actions, checks, harm, narration, queueing, undo
from bot.service.show import sheets
from cogs.base import Cog
from cogs.ui import deferrals
from cogs.ui import options as o
from cogs.ui.desk import Answer, Request
from cogs.ui.options import Free, Named, command

Action = Annotated[str, Named("What to do; pass ends the turn", suggestions.actions)]
Reaction = Annotated[str, Named("Your answer to the attack", suggestions.reactions)]
DamageType = Annotated[str, Named("The kind of damage", suggestions.damage_types)]
Protection = Annotated[str, Named("raw skips all protection", suggestions.damage_modifiers)]
Meter = Annotated[str, Named("Which meter, if not health", suggestions.meters)]
Rest = Annotated[str, Named("The kind of rest, if the game has several", suggestions.rests)]
AnySheet = Annotated[str, Named("A character, NPC or stat block", suggestions.any_sheet)]
Pace = Annotated[str, Named("How they move, with commas", suggestions.move_modifiers)]
_Narration = Annotated[str, Free("Describe it, for the card and the log", narration.MAX_NARRATION)]

_LATER = "Queue it, in private, for the actor's next turn"


class Playing(Cog):
    async def _do(
        self, interaction: Interaction, kind: str, later: bool, **options: str | None
    ) -> None:
        typed = {name: text for name, text in options.items() if text is not None}

        async def work(r: Request) -> Answer:
            try:
                return await r.service.change(r.caller, queueing.do, kind, typed, later)
            except queueing.OutOfTurn as refused:
                await r.reply.send(deferrals.refusal(kind, refused))
                return None

        await self.desk.answer(interaction, work)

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
        say: _Narration | None = None,
    ) -> None:
        """Roll the game's own check from a sheet."""
        terms = trait, difficulty, against, modifiers
        await self.call(interaction, checks.check, *terms, actor, visibility, rolled, ask, say)

    @command(later=_LATER)
    async def attack(
        self,
        interaction: Interaction,
        target: o.Target,
        weapon: o.Weapon | None = None,
        modifiers: o.Modifiers | None = None,
        actor: o.Actors | None = None,
        rolled: o.Rolled | None = None,
        say: _Narration | None = None,
        later: bool = False,
    ) -> None:
        """Attack: to-hit, reaction and damage in one."""
        how = {"modifiers": modifiers, "rolled": rolled, "say": say}
        await self._do(interaction, ATTACK, later, actor=actor, target=target, weapon=weapon, **how)

    @command(later=_LATER)
    async def act(
        self,
        interaction: Interaction,
        action: Action,
        target: o.Target | None = None,
        modifiers: o.Modifiers | None = None,
        actor: o.Actors | None = None,
        rolled: o.Rolled | None = None,
        say: _Narration | None = None,
        later: bool = False,
    ) -> None:
        """Take any other action, or use an ability."""
        how = {"modifiers": modifiers, "rolled": rolled, "say": say}
        await self._do(interaction, ACT, later, actor=actor, action=action, target=target, **how)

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

    @command(to="A square such as C4, or someone to close with", later=_LATER)
    async def move(
        self,
        interaction: Interaction,
        to: o.Someone,
        actor: o.Actor | None = None,
        modifiers: Pace | None = None,
        say: _Narration | None = None,
        later: bool = False,
    ) -> None:
        """Move on the map, by the cheapest path."""
        await self._do(interaction, MOVE, later, actor=actor, to=to, modifiers=modifiers, say=say)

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
        kind: Rest | None = None,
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
