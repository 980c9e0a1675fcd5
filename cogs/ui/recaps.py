"""A recap as one private card: what was missed, how one's characters stand, and what waits."""

from collections.abc import Iterator, Sequence

from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Offer
from bot.service.play.recap import Recap, Story, Waiting, recap
from cogs.ui import cards, controls
from cogs.ui.post import Post, Tone
from cogs.ui.text import bold, clip, escape, small, subtext

_LONGEST = 140  # characters in a line


async def catch_up(service: Service, caller: Caller) -> Post:
    return _post(await recap(service, caller))


def _post(found: Recap) -> Post:
    story = found.story
    since = f"You last played here <t:{story.since}:R>" if story.since else ""
    told = [small("… and much before this") * story.cut, *_story(story)]
    sheets = [
        f"{bold(row.name)}: {_short(', '.join([*(m.reading for m in row.meters), *row.words]))}"
        for row in found.sheets
    ]
    waiting = list(map(_waiting, found.waiting)) or ["Nothing."]
    body = cards.lines(
        *_part("Waiting for you", waiting),
        cards.page("", found.orders.sections),
        *_part("What you missed", told if story.missed else ["Nothing."]),
        *_part("Before that", told if story.lines and not story.missed else []),
        *_part("Now", sheets),
    )
    return Post(
        body,
        heading=cards.lines(cards.heading("Recap"), subtext(since)),
        private=True,
        controls=list(map(controls.of, [Offer("newest", label="Whole log"), *found.orders.offers])),
        tone=Tone.WAITING if found.waiting else Tone.PLAIN,
    )


def _part(title: str, lines: Sequence[str]) -> list[str]:
    return [subtext(bold(title.upper())), *lines] if lines else []


def _short(words: str) -> str:
    return escape(clip(" ".join(words.split()), _LONGEST))


def _story(story: Story) -> Iterator[str]:
    now = story.round
    for line in story.lines:
        gap = f"… {line.skipped} more" * bool(line.skipped)
        began = f"Round {line.round}" * (line.round not in (0, now))
        yield small(" · ".join(filter(None, (gap, began))))
        yield f"**{_short(line.text)}**" if line.mine else _short(line.text)
        now = line.round


def _waiting(waiting: Waiting) -> str:
    where = f" <#{waiting.channel}>" if waiting.channel else ""
    when = f", due <t:{waiting.deadline}:R>" if waiting.deadline else ""
    return _short(waiting.text) + where + when
