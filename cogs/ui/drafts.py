"""What was typed into a refused form. The private refusal itself holds it, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.service.core.views import Attachment, Form, Offer
from cogs.ui import controls, posted, text, uploads
from cogs.ui.post import MAX_TEXT, Post

_OPEN, _CLOSE = "```\n", "\n```"
_TICK = "\N{GREEK VARIA}"  # Unicode's other spelling of a backtick, which cannot end the block


def kept(refusal: Post, form: str, typed: Sequence[str], undefined: bool = False) -> Post:
    """Add the fields to a refusal, one to a line and the long one last, with an Edit button.

    Those too long to show go in a file. An `undefined` condition adds a button to define it.
    """
    whole = "\n".join([*(short.replace("\n", " ") for short in typed[:-1]), *typed[-1:]])
    body = f"{_OPEN}{whole.replace('`', _TICK)}{_CLOSE}"
    offers = [Offer(name, (form,)) for name in (*["define"] * undefined, "edit")]
    post = replace(refusal, controls=[controls.of(offer) for offer in offers])
    if text.size(refusal.content + body) <= MAX_TEXT:
        return replace(post, body=body)
    others = [refusal.file] if refusal.file else []
    return replace(post, file=Attachment("typed.txt", whole.encode()), files=others)


async def filled(form: Form, pressed: discord.Interaction) -> Form:
    """Fill in the form as it was typed, from the message that `kept` made."""
    if pressed.message and (body := posted.read(pressed.message).body):
        whole = body.removeprefix(_OPEN).removesuffix(_CLOSE).replace(_TICK, "`")
    else:
        whole = (await uploads.carried(pressed).fetch()).decode()
    typed = whole.split("\n", len(form.fields) - 1)
    return replace(form, fields=form.fields | dict(zip(form.fields, typed, strict=False)))
