from typing import Annotated

from discord import Interaction

from bot.engine.model import MAX_NAME, MAX_TEXT
from bot.service import suggestions
from bot.service.prep import notes
from cogs.base import Group
from cogs.ui.options import Free, Named, command

_Title = Annotated[str, Named("The note", suggestions.note_titles)]


class Note(Group, name="note"):
    """The campaign's notes and handouts."""

    @command(
        visibility="gm keeps it between you and the GMs until it is shown, and is a GM's default",
        replace="Rewrite the note with that title",
    )
    async def add(
        self,
        interaction: Interaction,
        title: Annotated[str, Free("What to call it", MAX_NAME)],
        text: Annotated[str, Free("Leave it out for a form with more room", MAX_TEXT)]
        | None = None,
        visibility: notes.Readers | None = None,
        replace: bool = False,
    ) -> None:
        """Write a note or a handout."""
        if text is None:
            await self.read(interaction, notes.form, title, visibility, replace)
        else:
            await self.change(interaction, notes.add, title, text, visibility, replace)

    @command()
    async def show(self, interaction: Interaction, title: _Title) -> None:
        """Post a note for the table, even a secret one."""
        await self.change(interaction, notes.show, title)

    @command("list", title="A note to read in private")
    async def listing(self, interaction: Interaction, title: _Title | None = None) -> None:
        """List the notes, or read one in private."""
        await self.read(interaction, notes.listing, title)

    @command()
    async def delete(self, interaction: Interaction, title: _Title) -> None:
        """Delete one of your notes. A GM can delete any."""
        await self.change(interaction, notes.delete, title)
