"""An out-of-turn refusal with its Queue button. It holds the command, so nothing is stored."""

from dataclasses import replace

import discord

from bot.service.core.views import Form, Offer
from bot.service.play.queueing import OutOfTurn, Typed
from cogs.ui import controls, drafts
from cogs.ui.post import Post, warning


def refusal(kind: str, refused: OutOfTurn) -> Post:
    lines = [f"{name}: {' '.join(text.splitlines())}" for name, text in refused.typed.items()]
    button = controls.of(Offer("queue", (kind, refused.fight)))
    return replace(drafts.kept(warning(str(refused)), "", lines), controls=[button])


async def typed(pressed: discord.Interaction) -> Typed:
    """Read the command's options back from the message that `refusal` made."""
    (whole,) = (await drafts.filled(Form("", "", {"": ""}), pressed)).fields.values()
    lines = (line.partition(":") for line in whole.split("\n"))
    return {name: text.strip() for name, _, text in lines}
