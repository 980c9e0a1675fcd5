"""Finds what there is to import in somebody's message."""

from collections.abc import Iterable, Iterator
from typing import Any

import discord

from bot.engine.model import Refusal
from bot.service.prep.imports import Upload
from cogs.ui.uploads import pasted, upload

_TEXT_FILES = (".txt", ".md", ".tsv", ".yaml", ".yml", ".json")
_MEDIA = ("image/", "video/", "audio/")


def readings(message: discord.Message) -> list[list[Upload]]:
    """List the ways to read a message, and any that it forwards, with the likeliest first.

    Words beside a text file are taken for a remark, and those beside an embed may be one.
    """
    parts: list[discord.Message | discord.MessageSnapshot] = [*message.message_snapshots, message]
    files = [file for part in parts for file in part.attachments]
    if texts := [file for file in files if _is_text(file)]:
        return [list(map(upload, texts))]
    embeds = [embed for part in parts for embed in part.embeds if embed.type == "rich"]
    written = (
        "\n".join(line for embed in embeds for line in _embedded(embed)),
        "\n".join(embed.description or "" for embed in embeds),
        *("\n".join(_displayed(part.components)) for part in parts),
        *(part.content for part in parts),
    )
    found = [[pasted(text)] for text in dict.fromkeys(written) if text.strip()]
    if others := [file for file in files if not (file.content_type or "").startswith(_MEDIA)]:
        found.append(list(map(upload, others)))
    if not found:
        raise Refusal(
            "That message has no text, and a picture cannot be read. Paste it into /npc import."
        )
    return found


def _is_text(file: discord.Attachment) -> bool:
    kind = file.content_type or ""
    return kind.startswith("text/") or file.filename.lower().endswith(_TEXT_FILES)


def _embedded(embed: discord.Embed) -> Iterator[str]:
    yield from filter(None, (embed.title or embed.author.name, embed.description))
    for field in embed.fields:
        name, value = ((text or "").strip("\u200b ") for text in (field.name, field.value))
        heading = value.startswith(("-", "•", "*")) or "\n" in value or ":" in value
        yield ("\n" if heading else ": ").join(filter(None, (name.removesuffix(":"), value)))


def _displayed(components: Iterable[Any]) -> Iterator[str]:
    """Yield the text of a message that is made of components."""
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _displayed(getattr(component, "children", ()))
