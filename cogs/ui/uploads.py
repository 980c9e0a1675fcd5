"""Files and pasted text, as the service takes them."""

from collections.abc import Awaitable, Callable

import discord

from bot.engine.model import Refusal
from bot.service.core.caller import OutOfDate
from bot.service.prep.imports import Upload
from cogs.ui import posted
from cogs.ui.delivery import UNDELIVERED


def upload(file: discord.Attachment) -> Upload:
    return _fetched(file.filename, file.size, file.read)


def carried(interaction: discord.Interaction) -> Upload:
    """Find the file on a pressed message.

    Discord leaves it out of the attachments, as it is shown.
    """
    parts = posted.parts(interaction.message.components if interaction.message else ())
    file = next((part for part in parts if isinstance(part, discord.FileComponent)), None)
    if file is None:
        raise OutOfDate
    download = interaction.client.http.get_from_cdn
    return _fetched(file.name or "", file.size or 0, lambda: download(file.media.url))


def _fetched(name: str, size: int, read: Callable[[], Awaitable[bytes]]) -> Upload:
    async def fetch() -> bytes:
        try:
            return await read()
        except UNDELIVERED:
            raise Refusal("Discord did not hand over that file. Attach it again.") from None

    return Upload(name, size, fetch)


def optional(file: discord.Attachment | None) -> Upload | None:
    return upload(file) if file else None


def pasted(text: str) -> Upload:
    data = text.encode()

    async def fetch() -> bytes:
        return data

    return Upload("", len(data), fetch)
