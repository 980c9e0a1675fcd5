"""Marks earlier messages: a card that is undone, and a prompt that is no longer waited for."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.engine.events import Event
from bot.service.core.askings import UNDONE
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Outcome, Settled
from bot.service.play.lapsing import AGAIN
from bot.store import StoreError
from cogs.ui import cards, posted, text
from cogs.ui.controls import ANSWER, Control
from cogs.ui.courier import Courier
from cogs.ui.post import MAX_BODY, Line, Post, Tone


def _unwaited(body: str) -> str:
    return re.sub("(?m)(^#+ )?⏳ ", "", body)


def greyed(events: Sequence[Event]) -> Post:
    """Make what an undone card becomes.

    It is drawn from the card's public `events`, since reading a message takes a permission.
    """
    return Post(text.subtext(_unwaited(cards.events(events))), UNDONE, tone=Tone.SECRET, ending="…")


async def note(service: Service, caller: Caller, post: Post, message: int) -> None:
    """Remember a public message that shows a prompt, with what it is to show afterwards."""
    answers = [control.id for control in post.controls if control.id.startswith(ANSWER)]
    if not answers:
        return
    body = text.fit(_unwaited(replace(post, foot="").words), MAX_BODY, "…")
    buttons = [
        (control.id, control.label, control.style.value)
        for control in post.every_control
        if control.id not in answers and not control.choices
    ]
    with suppress(StoreError):  # the command has gone through, and only its mark is lost
        remains = json.dumps([body, buttons])
        await service.note_asking(caller, answers[0].split(":")[1], message, remains)


class Marker:
    """Edits earlier messages. Without the bot, only their own tokens can, for 15 minutes."""

    def __init__(self, courier: Courier) -> None:
        self._courier = courier

    async def undone(self, channel: int, card: int, events: Sequence[Event] = ()) -> None:
        await self._courier.edit(channel, card, greyed(events))

    async def settle(self, settled: Sequence[Settled]) -> None:
        for each in settled:
            body, buttons = json.loads(each.remains)
            left = [Control(key, label, discord.ButtonStyle(kind)) for key, label, kind in buttons]
            post = Post(body, text.escape(each.how), controls=left * (each.how != UNDONE))
            post.tone, post.ending = Tone.SECRET, "…"
            await self._courier.edit(each.channel, each.message, post.without(AGAIN))


def used(pressed: discord.Message, spends: str, result: object) -> dict[str, Any]:
    """Give any edit that takes the spent buttons and a settled prompt off a pressed message."""
    settled = result.settled if isinstance(result, Outcome) else ()
    how = next((each.how for each in settled if each.message == pressed.id), "")
    if not (how or spends):
        return {}
    post = posted.read(pressed).without(spends or ANSWER)
    if how or spends == ANSWER:
        post = replace(
            post.without((ANSWER, AGAIN) if how else ANSWER),
            content=text.escape(how or "✔️ Answered"),
            heading=_unwaited(post.heading),
            body=_unwaited(post.body),
            lines=[Line(_unwaited(line.text), line.button) for line in post.lines],
            tone=Tone.SECRET,
            foot="",
            portrait=None,
            kept=bool(post.files),
        )
    return post.fields(editing=True)
