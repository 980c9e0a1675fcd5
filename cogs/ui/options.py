"""Declares commands, and the options that many of them share."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine
from typing import Annotated, Any, get_args

import discord
from discord import app_commands

from bot.dice import DiceError
from bot.engine.model import MAX_NAME, MAX_TEXT, Refusal
from bot.service import suggestions
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.store import StoreError
from cogs.ui.controls import MAX_CHOICES
from cogs.ui.desk import caller_of, report_fault
from cogs.ui.text import clip, size

Lookup = Callable[[Service, Caller, str], Awaitable[list[str]]]
Callback = Callable[..., Coroutine[Any, Any, None]]


class Free(app_commands.Transformer):
    """A text option, with its description."""

    def __init__(self, about: str, longest: int = 500) -> None:
        self.about, self._longest = about, longest

    @property
    def max_value(self) -> int:
        return self._longest

    async def transform(self, interaction: discord.Interaction, value: str, /) -> str:
        return value.strip()


class Looked(Free):
    """A text option that autocompletes from something other than the channel's table."""

    def __init__(self, about: str, lookup: Lookup, longest: int = 500) -> None:
        super().__init__(about, longest)
        self._lookup = lookup

    async def _find(
        self, service: Service, interaction: discord.Interaction, typed: str
    ) -> list[str]:
        return await self._lookup(service, caller_of(interaction), typed)

    async def autocomplete(
        self, interaction: discord.Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        cog: Any = getattr(interaction.command, "binding", None)
        try:
            found = await self._find(cog.desk.service, interaction, str(value))
        except (Refusal, DiceError, StoreError):
            return []
        except Exception as error:
            report_fault(error, interaction)
            return []
        fitting = [name for name in found if 0 < size(name) <= 100]
        return [
            app_commands.Choice(name=clip(getattr(name, "label", name), 100), value=str(name))
            for name in fitting[:MAX_CHOICES]
        ]


class Named(Looked):
    """A text option that autocompletes from the table, as the caller may see it."""

    def __init__(self, about: str, suggest: suggestions.Suggest, longest: int = 500) -> None:
        Free.__init__(self, about, longest)
        self._suggest = suggest

    async def _find(
        self, service: Service, interaction: discord.Interaction, typed: str
    ) -> list[str]:
        filled = {
            key: text for key, text in interaction.namespace if text and isinstance(text, str)
        }
        return await service.read(caller_of(interaction), self._suggest, typed, filled)


def command(
    called: str = "", /, **about: str
) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    """Declare a slash command.

    The docstring describes the command; `about` describes options that do not say themselves.
    """

    def declare(callback: Callback) -> app_commands.Command[Any, ..., None]:
        shared = {
            name: marker.about
            for name, annotation in inspect.get_annotations(callback).items()
            for choice in (annotation, *get_args(annotation))
            for marker in getattr(choice, "__metadata__", ())
            if isinstance(marker, Free)
        }
        described = app_commands.describe(**shared | about)(callback)
        return app_commands.command(name=called or callback.__name__)(described)

    return declare


WHO_SEES_A_ROLL = "Who sees it: gm is you and the GMs, and blind is the GMs alone"

Target = Annotated[str, Named("Who: a name, several with commas, or a team", suggestions.targets)]
Someone = Annotated[str, Named("A character or NPC", suggestions.someone)]
Holder = Annotated[str, Named("A character, an NPC or Stash", suggestions.holders)]
OwnHolder = Annotated[str, Named("Who, or Stash, if not your character", suggestions.own_holders)]
Actors = Annotated[str, Named("Who does it, if not your character", suggestions.actors)]
Actor = Annotated[str, Named("Who does it, if not your character", suggestions.actor)]
Weapon = Annotated[str, Named("The weapon, if not the equipped one", suggestions.weapons)]
Trait = Annotated[str, Named("The attribute or skill", suggestions.traits)]
Difficulty = Annotated[str, Named("How hard, in the terms of this game", suggestions.difficulties)]
Against = Annotated[str, Named("An opponent: a name, or name: trait", suggestions.someone)]
Modifiers = Annotated[str, Named("The game's modifiers, with commas", suggestions.modifiers)]
Stats = Annotated[str, Named("Keys and values, with commas", suggestions.stats, MAX_TEXT)]
Team = Annotated[str, Named("Enemies, Party, or any name", suggestions.teams, MAX_NAME)]
Rolled = Annotated[str, Free("The faces of your own dice, in order: 6 3")]
Amount = Annotated[str, Free("A number or dice: 5, or 2d6+1")]
NewName = Annotated[str, Free("Its name", MAX_NAME)]
FORMAT = "yaml, unless you want a spreadsheet"
Count = app_commands.Range[int, 1, 1_000_000]
