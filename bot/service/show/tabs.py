"""A sheet as one screen: a tab of it at a time, with the buttons that turn it and roll from it."""

from collections.abc import Sequence
from typing import get_args

from bot.engine import names
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section, Tab
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer

_MOST_BUTTONS = 6
_MOST_CHOICES = 25
_SHORT_NAME = 12  # characters that a button in a row of two can show


def key(sheet: Sheet) -> str:
    """What a button knows a sheet by. A stat block has no id."""
    return sheet.id or names.code(sheet.name)


def turned(
    sheet: Sheet, parts: Sequence[Section], wanted: str
) -> tuple[list[Section], list[Offer]]:
    """One tab's sections, and a button for each tab that has something on it."""
    filled = [tab for tab in get_args(Tab) if any(p.tab == tab and p.widgets for p in parts)]
    shown = wanted if wanted in filled else "stats"
    offers = [
        Offer("tab", (key(sheet), tab), label=tab.title(), chosen=tab == shown) for tab in filled
    ]
    return [part for part in parts if part.tab == shown], offers * (len(filled) > 1)


def rolls(table: Table, sheet: Sheet, parts: Sequence[Section]) -> list[Offer]:
    attack = [Offer("roll-attack", (sheet.id,))] * bool(table.game.weapons(sheet))
    return [*_checks(table, sheet, parts), *attack]


def _checks(table: Table, sheet: Sheet, parts: Sequence[Section]) -> list[Offer]:
    """A button for each trait if there are few, or else a menu that starts with the sheet's own."""
    spellings = table.game.traits(sheet)
    traits = list(dict.fromkeys(spellings.values()))
    if len(traits) <= _MOST_BUTTONS and all(len(trait) <= _SHORT_NAME for trait in traits):
        return [Offer("roll-trait", (sheet.id, names.code(t)), label=f"🎲 {t}") for t in traits]
    widgets = [widget for part in parts if part.tab == "stats" for widget in part.widgets]
    said = " ".join(f"{w.name} {w.text}" if isinstance(w, Entry) else w.name for w in widgets)
    traits.sort(key=lambda trait: trait.casefold() not in said.casefold())
    choices = [Choice(names.code(trait), trait) for trait in traits]
    pages = [choices[at : at + _MOST_CHOICES] for at in range(0, len(choices), _MOST_CHOICES)]
    labels = ("🎲 Roll a check", "🎲 More checks")
    return [
        Offer("pick-trait", (sheet.id, number), page, label)
        for number, (page, label) in enumerate(zip(pages, labels, strict=False))
    ]
