"""Reads one of the bot's messages back as a post, so that it can be edited.

A classic message, with an embed, is read too. Editing it turns it into Components V2.
"""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import discord

from bot.service.core.views import Attachment
from cogs.ui import controls, text
from cogs.ui.post import Line, Part, Post


def read(message: discord.Message) -> Post:
    post = Post(content=message.content, private=message.flags.ephemeral, kept=True)
    post.files = [Attachment(f.filename, b"") for f in message.attachments]
    for embed in message.embeds:
        post.body, post.tone = embed.description or "", int(embed.colour or post.tone)
        post.by = (embed.footer.text or "").removeprefix("By ")
        if embed.image.url:
            post.files = [_kept(embed.image.url)]
    if message.flags.components_v2:
        post.files = []
    for part in parts(message.components):
        _take(post, part)
    return post


def parts(components: Iterable[Any]) -> Iterator[Any]:
    for component in components:
        yield component
        if isinstance(component, discord.Container):
            yield from component.children


def _take(post: Post, part: Any) -> None:
    match part:
        case discord.Container():
            post.tone = int(part.accent_colour or post.tone)
        case discord.ActionRow():
            post.controls = [*post.controls, *controls.in_row(part)]
        case discord.SectionComponent(accessory=discord.ThumbnailComponent() as face):
            post.portrait = _kept(face.media.url, face.description)
            _take(post, part.children[0])
        case discord.SectionComponent(children=[discord.TextDisplay(id=Part.HEADING) as words]):
            post.heading, post.corner = words.content, controls.as_sent(part.accessory)
        case discord.SectionComponent(children=[discord.TextDisplay() as words]):
            post.lines = [*post.lines, Line(words.content, controls.as_sent(part.accessory))]
        case discord.MediaGalleryComponent():
            post.files = [*post.files, *(_kept(i.media.url, i.description) for i in part.items)]
        case discord.FileComponent():
            post.files = [*post.files, _kept(part.media.url)]
        case discord.TextDisplay(id=Part.BY):
            post.by = text.plain(part.content).removeprefix("By ")
        case discord.TextDisplay(id=Part.CONTENT | Part.HEADING | Part.BODY | Part.FOOT):
            setattr(post, Part(part.id or 0).name.lower(), part.content)
        case discord.TextDisplay():
            post.lines = [*post.lines, Line(part.content)]


def _kept(url: str, description: str | None = None) -> Attachment:
    link = urlsplit(url)
    return Attachment(PurePosixPath(link.path).name or link.netloc, b"", description or "")
