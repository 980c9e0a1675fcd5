"""Shows what the bot will do for the caller: what is queued, and their standing orders."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.engine import actions, intents, names
from bot.engine.scene import ATTACK, END, MOVE, Intent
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


def worded(table: Table, step: Intent) -> str:
    """Put a step in words, by the names of today.

    One with a target that has gone from sight keeps its first words, which can tell no secret.
    """
    sheets = table.play.sheets
    aimed = [sheets.get(key) for key in step.targets[: 1 if _one_each(step) else None]]
    seen = [sheet.name for sheet in aimed if sheet and table.viewer.sees(sheet)]
    if len(seen) < len(aimed):
        return step.text
    whom = names.listed(seen, most=4)
    if step.kind == ATTACK:
        deed = f"attacks {whom}" + f" with {step.what}" * bool(step.what)
    elif step.kind == MOVE:
        deed = f"closes with {whom}" if seen else f"moves to {step.what}"
    elif step.kind == END:
        deed = "ends their turn"
    else:
        deed = "takes an action" if step.what == actions.OTHER.name else f"uses {step.what}"
        deed += f" on {whom}" * bool(seen)
    return f"{sheets[step.who].name} {deed}" + f" ({step.modifiers})" * bool(step.modifiers) + "."


def _one_each(step: Intent) -> bool:
    """Tell whether it is one of a group's attacks, whose later targets are only in reserve."""
    return step.shared and step.kind == ATTACK


def _numbered(table: Table, steps: Sequence[Intent]) -> Iterator[tuple[Intent, str]]:
    """Give each step its words, with its place where its actor has several."""
    counts, seen = Counter(step.who for step in steps), Counter[str]()
    for step in steps:
        seen[step.who] += 1
        yield step, f"{seen[step.who]} · " * (counts[step.who] > 1) + worded(table, step)


def lines(table: Table, steps: Sequence[Intent]) -> Iterator[str]:
    for step, text in islice(_numbered(table, steps), _MOST_LINES):
        yield text
        if step.say:
            yield f"💬 {step.say[:100]}{'…' * (len(step.say) > 100)}"
    if len(steps) > _MOST_LINES:
        yield f"And {len(steps) - _MOST_LINES} more."


def cancelling(table: Table, steps: Sequence[Intent]) -> list[Offer]:
    """Offer to cancel: a button for one step, and a menu for several."""
    if len(steps) < 2:
        return [Offer("unqueue", (step.id,)) for step in steps]
    listed = islice(_numbered(table, steps), _MOST_CHOICES)
    choices = [Choice(step.id, text) for step, text in listed]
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
        Section("Queued", [Entry("", line) for line in lines(table, steps)]),
        Section("Standing orders", [Entry("", standing.describe(sheet)) for sheet in sheets]),
    ]
    offers = [standing.clearing(sheet, named=len(sheets) > 1) for sheet in sheets]
    return Page("", sections, offers=[*offers, *cancelling(table, steps)])
