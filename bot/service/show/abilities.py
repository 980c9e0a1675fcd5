"""Abilities as sheets and lists show them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from bot.content.games import Game
from bot.engine import names
from bot.engine.abilities import costs, explaining
from bot.engine.abilities.bearing import Held
from bot.engine.sheet import Boosted, Item, Sheet
from bot.engine.widgets import GM_APPLIES, Entry, Section
from bot.service.core.table import Table
from bot.service.core.views import Page
from bot.service.core.world import BESTIARY

_MOST_BEARERS = 10  # whose abilities one list gives


def with_uses(
    game: Game, sheet: Sheet, name: str, text: str, holder: Literal["sheet", "item", "condition"]
) -> str:
    """Word sentences with the uses that each has left. What the bot cannot run is marked."""
    sentences = game.language.stored(text) if text else ()
    if not sentences:
        return text and f"{text} {GM_APPLIES}"
    uses = (costs.left(sheet, Held(name, holder, *each)) for each in enumerate(sentences))
    return ". ".join(
        f"{sentence}{f' ({left})' * bool(left)}"
        for sentence, left in zip(sentences, uses, strict=True)
    )


def borne(game: Game, sheet: Sheet) -> dict[str, str]:
    """A sheet's abilities, with those that the game's rules give it."""
    return dict(game.innate(sheet)) | sheet.does


def section(game: Game, sheet: Sheet, title: str = "Abilities") -> Section:
    held = borne(game, sheet)
    common = [name for name in held if name in game.common and name not in sheet.does]
    entries = [
        Entry(name, with_uses(game, sheet, name, text, "sheet"))
        for name, text in held.items()
        if name not in common
    ]
    entries += [Entry("Like anyone", ", ".join(common))] * bool(common)
    raised = ", ".join(_boost(boost) for boost in sheet.boosts if boost.wanted)
    return Section(title, entries + [Entry("Already in the stats", raised)] * bool(raised))


def _boost(boost: Boosted) -> str:
    stopped = f" (of {boost.wanted:+}{boost.unit}: at its limit)" * (boost.given != boost.wanted)
    return f"{boost.given:+}{boost.unit} {boost.stat}{stopped}"


def defined(table: Table) -> dict[str, str]:
    """The abilities that the caller may know by name: a player knows only the game's own."""
    return dict(table.game.known_abilities if table.gm else table.game.book.abilities)


def _bearers(table: Table) -> list[Sheet]:
    return list(table.play.sheets.values()) if table.gm else table.own()


def explainable(table: Table) -> dict[str, str | Item]:
    """Everything with sentences that the caller may look up, by name."""
    game, sheets = table.game, _bearers(table)
    blocks: Iterable[Sheet] = table.world.shelf(BESTIARY).values() if table.gm else ()
    found: dict[str, str | Item] = {}
    sources: tuple[Mapping[str, str | Item], ...] = (
        defined(table) if table.gm else {},
        *(borne(game, sheet) for sheet in sheets),
        {item.name: item for sheet in sheets for item in sheet.items if item.does},
        defined(table),
        {name: rule.does for name, rule in game.known_conditions.items() if rule.does},
        {name: item for name, item in game.gear.items() if item.does},
        {name: text for block in blocks for name, text in block.does.items()},
    )
    for some in sources:
        found |= {name: each for name, each in some.items() if name not in found}
    return found


def listing(table: Table, name: str | None = None) -> Page:
    """List the abilities. Given a name, explain that ability, condition or item, or a sheet's."""
    game = table.game
    if not name:
        parts = [part for part in _everything(table) if part.widgets]
        more = "/ability list name:… explains one." if parts else "None yet."
        hint = Entry("", f"{more} /ability add makes one, and /help topic:abilities shows how.")
        return Page("Abilities", [*parts, Section("", [hint])])
    known = explainable(table)
    readable = {n: sheet for n, sheet in table.visible().items() if table.viewer.reads(sheet)}
    if names.lookup(name, known) is None and (sheet := names.lookup(name, readable)):
        own = section(game, sheet, "")
        return Page(sheet.name, [own if own.widgets else Section("", [Entry("", "No abilities.")])])
    name = names.pick(name, known, "ability", "See /ability list.")
    found = known[name]
    item, text = (found, found.does) if isinstance(found, Item) else (None, found)
    if not game.language.stored(text):
        return Page(name, [Section("", [Entry("", f"{text} {GM_APPLIES}")])])
    bearers = [sheet for sheet in _bearers(table) if borne(game, sheet).get(name) == text]
    weapons = [w for sheet in bearers for w in game.weapons(sheet)]
    weapons += [name] * bool(item and item.use == "weapon")
    who = [Entry("Here it is on", names.listed(sheet.name for sheet in bearers))] * bool(bearers)
    return Page(name, [*explaining.explained(game, name, text, weapons, item), Section("", who)])


def _everything(table: Table) -> Iterator[Section]:
    game, own = table.game, table.world.homebrew
    if table.gm:
        yield Section("This campaign's", [Entry(*each) for each in own.abilities.items()])
        yield Section("Its conditions", [Entry(*each) for each in own.conditions.items()])
        gear = (game.gear[entry["name"]] for entry in own.gear)
        yield Section("Its gear", [Entry(i.name, i.does or game.describe_item(i)) for i in gear])
        bearers = [
            Entry(s.name, names.listed(n for n in borne(game, s) if n not in game.common))
            for s in _bearers(table)
        ]
        bearers = [entry for entry in bearers if entry.text]
        rest = [Entry("", f"And {len(bearers) - _MOST_BEARERS} more: /sheet shows each.")]
        yield Section("Here", bearers[:_MOST_BEARERS] + rest * (len(bearers) > _MOST_BEARERS))
    else:
        yield from (section(game, sheet, sheet.name) for sheet in table.own())
    shipped = names.listed(game.book.abilities, most=40)
    yield Section("With the game", [Entry("", shipped)] * bool(shipped))
