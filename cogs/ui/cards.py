"""Events, sheets and the tracker as Markdown, one short line to a fact."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence

from bot.dice import Result, hints
from bot.engine.events import (
    ConditionChanged,
    Event,
    MeterChanged,
    Note,
    PromptChanged,
    Rolled,
    TurnChanged,
)
from bot.engine.widgets import Entry, Meter, Section, Stat, Widget
from bot.service.core.views import BoardView
from cogs.ui import order
from cogs.ui.text import GLUE, bold, escape, large, mentions, plain, size, small, struck, subtext

_MOST_FACES = 100
_PHONE_LINE = 32  # characters
_LONGEST_HEADING = 90


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def heading(words: str) -> str:
    """Make a heading, which is large unless it would fill a phone's screen."""
    return bold(words) if len(words) > _LONGEST_HEADING or "\n" in words else large(words)


def events(happened: Sequence[Event]) -> str:
    """Put events in words.

    Each answered prompt starts a paragraph, so that several read in order.
    """
    return "\n\n".join(lines(*map(line, paragraph)) for paragraph in _paragraphs(happened))


def card(happened: Sequence[Event], sums: bool = False) -> tuple[str, str]:
    """Give a card's heading, the first outcome or question, and its body, with dice small.

    With `sums`, working is small even where there are no dice.
    """
    paragraphs, head = _paragraphs(happened), ""
    if paragraphs[1:] and all(isinstance(e, Note) and not e.lead for e in paragraphs[0]):
        paragraphs[:2] = [_in_order([*paragraphs[0], *paragraphs[1]])]  # why it was answered
    first = paragraphs[0][0] if paragraphs else None
    terms = ""
    if isinstance(first, Note) and first.lead:
        head = heading(first.text)
    elif isinstance(first, PromptChanged) and not first.choice:
        head, terms = question(first.text, first.who)
    if not head:
        return "", events(happened)
    del paragraphs[0][0]
    sums |= any(isinstance(event, Rolled | MeterChanged | PromptChanged) for event in happened)
    body = (lines(*(_in_its_size(event, sums) for event in each)) for each in paragraphs)
    return head, lines(terms, "\n\n".join(filter(None, body)))


def question(asked: str, who: str) -> tuple[str, str]:
    """Part a prompt into a heading, to the end of the sentence that names `who`, and its terms."""
    end = asked.find(". ", asked.find(who) + len(who)) + 1 or len(asked)
    return heading(f"⏳ {asked[:end]}"), escape(asked[end:].strip())


def _in_its_size(event: Event, sums: bool) -> str:
    """Word an event.

    Working is small only among dice and `sums`. Elsewhere it is what the card has to say.
    """
    chosen = isinstance(event, PromptChanged) and event.choice
    if isinstance(event, Rolled) or chosen or (sums and isinstance(event, Note) and event.working):
        return subtext(line(event))
    return line(event)


def _paragraphs(happened: Sequence[Event]) -> list[list[Event]]:
    paragraphs: list[list[Event]] = [[]]
    for event in happened:
        if isinstance(event, PromptChanged) and event.choice:
            paragraphs.append([])
        paragraphs[-1].append(event)
    return [_in_order(paragraph) for paragraph in paragraphs if paragraph]


def _in_order(happened: Sequence[Event]) -> list[Event]:
    """Put first the outcomes, or what they are waiting for, and then how they came about."""
    leads = _is_outcome if any(map(_is_outcome, happened)) else _is_question
    return sorted(happened, key=leads, reverse=True)


def _is_outcome(event: Event) -> bool:
    return isinstance(event, Note) and event.lead


def _is_question(event: Event) -> bool:
    return isinstance(event, PromptChanged) and not event.choice


def line(event: Event) -> str:
    match event:
        case Rolled():
            who = ", ".join(filter(None, (event.who, event.title)))
            against = f" vs {event.target}" * bool(event.target)
            verdict = f": {event.verdict}" * bool(event.verdict)
            by_hand = " (entered by hand)" * event.by_hand
            return escape(f"🎲 {who}: {event.summary(struck)}{against}{verdict}{by_hand}")
        case MeterChanged():
            who = f"{event.who}: " * bool(event.who)
            moved = f"{bold(event.reading)} ({event.change:+}) {event.drawing}".strip()
            whole = size(plain(moved)) <= _PHONE_LINE  # a phone then breaks it only after the name
            return escape(who) + (moved.replace(" ", GLUE) if whole else moved)
        case ConditionChanged():
            return escape(f"{event.who} {'gains' if event.gained else 'loses'}: {event.condition}")
        case TurnChanged():
            return escape(f"Round {event.round}: {event.label}")
        case PromptChanged(choice=""):
            return f"⏳ {escape(event.text)}"
        case PromptChanged():
            return escape(event.answer)
    return bold(event.text) if event.lead else escape(event.text)


def rolls(label: str, results: Sequence[Result]) -> str:
    most = _MOST_FACES // len(results)
    shown = [heading(label)] if label and len(results) > 1 else []
    for result in results:
        name = ": ".join(filter(None, (label * (len(results) == 1), result.label, result.outcome)))
        working = result.working(struck, most)
        if len(results) == 1:
            shown += [heading(f"🎲 {name}"), small(working)]
        else:
            shown.append(f"🎲 {bold(name)} ← {escape(working)}")
    return lines(*shown, small(hints.line(results)))


def page(title: str, sections: Iterable[Section]) -> str:
    shown = [bold(title)]
    for section in (section for section in sections if section.widgets):
        # A title is small, and parts its section from the last as well as a blank line would.
        gap = "\n" * (len(shown) > 1 and not section.title)
        shown.append(gap + lines(subtext(bold(section.title.upper())), *_widgets(section.widgets)))
    return lines(*shown)


def _widgets(widgets: Sequence[Widget]) -> Iterator[str]:
    """Lay widgets out in lines.

    Short ones run on, and a narrow screen breaks the line only between two of them.
    """
    sharing: list[str] = []
    for widget in widgets:
        if isinstance(widget, Entry):
            shown, short = _entry(widget), False
        elif isinstance(widget, Stat):
            shown, short = f"{escape(widget.name)} {bold(str(widget.value))}", True
        else:
            shown, short = _meter(widget), not widget.drawing and not widget.reached
        if short and size(plain(shown)) <= _PHONE_LINE:
            sharing.append(shown.replace(" ", GLUE))
        else:
            yield from (f"{GLUE}· ".join(sharing), shown)
            sharing = []
    yield f"{GLUE}· ".join(sharing)


def _entry(entry: Entry) -> str:
    rest = f"{escape(entry.text)} {mentions(entry.users)}".strip()
    shown = ": ".join(filter(None, (bold(entry.name), rest)))
    return subtext(shown) if entry.small else shown


def _meter(meter: Meter) -> str:
    amount = meter.reading.removeprefix(meter.name)
    words = (escape(meter.name), bold(amount), meter.drawing, escape(", ".join(meter.reached)))
    return " ".join(filter(None, words))


def tracker(board: BoardView, drawings: bool = True) -> str:
    """Give a fight's whole order. `fights.tracker` is what is pinned, folded to fit."""
    shown = lines(bold(f"Round {board.round}: {board.label}"), *order.pages(board, sys.maxsize))
    return shown if drawings else re.sub(r"\s[▰▱■▣□]+", "", shown)
