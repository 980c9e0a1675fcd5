"""A recap as one private card: what was missed, how one's characters stand, and what waits."""

from collections.abc import Iterator, Sequence

from bot.service.core.views import Offer
from bot.service.play.recap import Line, Recap, Waiting
from cogs.ui import cards, controls
from cogs.ui.post import Post, Tone
from cogs.ui.text import bold, clip, escape, small, subtext

_LONGEST = 140  # characters in a line


def post(recap: Recap) -> Post:
    since = f"Since you last played here <t:{recap.since}:R>" if recap.since else ""
    story = list(_story(recap.lines)) or ["Nothing has happened here."]
    sheets = [
        f"{bold(row.name)}: {_short(', '.join([*(m.reading for m in row.meters), *row.words]))}"
        for row in recap.sheets
    ]
    waiting = list(map(_waiting, recap.waiting)) or ["Nothing."]
    body = cards.lines(
        *_part("Waiting for you", waiting),
        cards.page("", recap.orders.sections),
        *_part("What happened", [small("… and much before this") * recap.cut, *story]),
        *_part("Now", sheets),
    )
    return Post(
        body,
        heading=cards.lines(cards.heading("Recap"), subtext(since)),
        private=True,
        controls=list(map(controls.of, [Offer("newest", label="Whole log"), *recap.orders.offers])),
        tone=Tone.WAITING if recap.waiting else Tone.PLAIN,
    )


def _part(title: str, lines: Sequence[str]) -> list[str]:
    return [subtext(bold(title.upper())), *lines] if lines else []


def _short(words: str) -> str:
    return escape(clip(" ".join(words.split()), _LONGEST))


def _story(lines: Sequence[Line]) -> Iterator[str]:
    now = 0
    for line in lines:
        gap = f"… {line.skipped} more" * bool(line.skipped)
        began = f"Round {line.round}" * (line.round not in (0, now))
        yield small(" · ".join(filter(None, (gap, began))))
        yield f"**{_short(line.text)}**" if line.mine else _short(line.text)
        now = line.round


def _waiting(waiting: Waiting) -> str:
    where = f" <#{waiting.channel}>" if waiting.channel else ""
    when = f", due <t:{waiting.deadline}:R>" if waiting.deadline else ""
    return _short(waiting.text) + where + when
