"""A sheet as one screen: a tab of it at a time, with the buttons that turn it and roll from it."""

from collections.abc import Sequence
from typing import get_args

from bot.engine import names
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section, Tab
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer

MORE = "more"  # the last choice of a menu that cannot hold every check

_ROWS = 2
_ABREAST = ((3, 4), (2, 12))  # buttons in a phone's row, and the characters that each can show
_MOST_CHOICES, _MOST_MENUS = 25, 8
_WEAPONS_NAMED = 3
_END = 40  # characters of each name in a menu's label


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


def controls(table: Table, sheet: Sheet, parts: Sequence[Section], tab: Tab) -> list[Offer]:
    """Give what can be done from one tab, so that a player needs no command between fights."""
    play, act = table.play, Offer("sheet-act", (sheet.id,))
    if tab == "stats":
        free = play.body(sheet) is not None and (sheet.hidden or not play.scene.fight)
        return [*rolls(table, sheet, parts), *[Offer("sheet-move", (sheet.id,))] * free]
    if tab == "gear":
        idle = (i for i in sheet.items if (not i.equipped if i.use else i.does and i.stowed))
        choices = _choices(list(dict.fromkeys(item.name for item in idle)))
        return [*[Offer("sheet-equip", (sheet.id,), choices)] * bool(choices), act]
    return [act] * (tab == "abilities")


def rolls(table: Table, sheet: Sheet, parts: Sequence[Section]) -> list[Offer]:
    """A button for each trait if two rows hold them, or else a menu. Attack is offered once."""
    weapons, traits = table.game.weapons(sheet), _traits(table, sheet, parts)
    armed = names.listed(weapons, most=_WEAPONS_NAMED)
    attack = [Offer("roll-attack", (sheet.id,), beside=armed)] * bool(weapons)
    few = [trait for trait in traits if not (weapons and names.fold(trait) == "attack")]
    longest = max(map(len, few), default=0)
    if any(len(few) <= _ROWS * count and longest <= width for count, width in _ABREAST):
        checks = [Offer("roll-trait", (sheet.id, names.code(t)), label=f"🎲 {t}") for t in few]
        return [*checks, *attack]
    choices = _choices(traits)
    if len(choices) > _MOST_CHOICES:
        choices[_MOST_CHOICES - 1 :] = [Choice(MORE, "More…")]
    return [Offer("pick-trait", (sheet.id, 0), choices, "🎲 Roll a check"), *attack]


def every_check(table: Table, sheet: Sheet) -> list[Offer]:
    """Menus of all that a sheet can roll, in alphabetical order."""
    choices = _choices(sorted(set(table.game.traits(sheet).values()), key=names.fold))
    pages = [choices[at : at + _MOST_CHOICES] for at in range(0, len(choices), _MOST_CHOICES)]
    return [
        Offer("pick-trait", (sheet.id, number), page, f"🎲 {_span(page)}")
        for number, page in enumerate(pages[:_MOST_MENUS])
    ]


def _span(page: Sequence[Choice]) -> str:
    return " to ".join(dict.fromkeys(each.label[:_END] for each in (page[0], page[-1])))


def _choices(traits: Sequence[str]) -> list[Choice]:
    return [Choice(names.code(trait), trait) for trait in traits]


def _traits(table: Table, sheet: Sheet, parts: Sequence[Section]) -> list[str]:
    """List what a sheet can roll, starting with the traits that it shows."""
    traits = list(dict.fromkeys(table.game.traits(sheet).values()))
    shown = (part for part in parts if part.tab == "stats" or part.title == "Skills")
    widgets = [widget for part in shown for widget in part.widgets]
    said = " ".join(f"{w.name} {w.text}" if isinstance(w, Entry) else w.name for w in widgets)
    return sorted(traits, key=lambda trait: trait.casefold() not in said.casefold())
