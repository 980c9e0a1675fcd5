"""/say: speaking in character."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.engine.model import MAX_NAME
from bot.service.play import speech
from cogs.base import Cog
from cogs.ui.options import Free, Named, command

Words = Annotated[str, Free("What is said", speech.MAX_SPEECH)]
_Speaker = Annotated[
    str, Named("Who, if not your character. A GM can give any name", speech.suggest, MAX_NAME)
]


class Speech(Cog):
    @command()
    @app_commands.rename(who="as")
    async def say(self, interaction: Interaction, text: Words, who: _Speaker | None = None) -> None:
        """Speak under your character's name and portrait."""
        await self.call(interaction, speech.say, text, who)
