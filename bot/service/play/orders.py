"""Shows what the bot will do for the caller: what is queued, and their standing orders."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.engine import intents
from bot.engine.scene import Intent
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import standing
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer, Page

ALL = "all"

_MOST_LINES, _MOST_CHOICES = 8, 24
_MOST_STANDING = 3


def of(table: Table, who: str = "") -> list[Intent]:
    """List what the caller has queued here, for one sheet or all. A GM knows everyone's."""
    known = (i for i in intents.waiting(table.play) if table.gm or i.owner == table.caller.user)
    return [intent for intent in known if who in ("", intent.who)]


def _numbered(steps: Sequence[Intent]) -> Iterator[tuple[Intent, str]]:
    """Give each step its words, with its place where its actor has several."""
    counts, seen = Counter(step.who for step in steps), Counter[str]()
    for step in steps:
        seen[step.who] += 1
        yield step, f"{seen[step.who]} · " * (counts[step.who] > 1) + step.text


def lines(steps: Sequence[Intent]) -> Iterator[str]:
    for step, text in islice(_numbered(steps), _MOST_LINES):
        yield text
        if step.say:
            yield f"💬 {step.say[:100]}{'…' * (len(step.say) > 100)}"
    if len(steps) > _MOST_LINES:
        yield f"And {len(steps) - _MOST_LINES} more."


def cancelling(table: Table, steps: Sequence[Intent]) -> list[Offer]:
    """Offer to cancel: a button for one step, and a menu for several."""
    if len(steps) < 2:
        return [Offer("unqueue", (step.id,)) for step in steps]
    choices = [Choice(step.id, text) for step, text in islice(_numbered(steps), _MOST_CHOICES)]
    if sum(each.owner == table.caller.user for each in of(table)) > 1:
        choices.append(Choice(ALL, "All that I have queued here"))
    return [Offer("unqueue", choices=choices, label="Cancel a step")]


def _ordered(table: Table) -> list[Sheet]:
    """List the caller's own who have a standing order, with the active character first."""
    found = (sheet for sheet in table.own() if sheet.defend not in (None, "ask"))
    return sorted(found, key=lambda sheet: not sheet.active)[:_MOST_STANDING]


def page(table: Table) -> Page:
    steps, sheets = of(table), _ordered(table)
    sections = [
        Section("Queued", [Entry("", line) for line in lines(steps)]),
        Section("Standing orders", [Entry("", standing.describe(sheet)) for sheet in sheets]),
    ]
    offers = [standing.clearing(sheet, named=len(sheets) > 1) for sheet in sheets]
    return Page("", sections, offers=[*offers, *cancelling(table, steps)])
