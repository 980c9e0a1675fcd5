"""Showing and editing any sheet."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from bot.content.games import Game
from bot.engine import conditions, differences, edits, holdings, names, roster, table_rows
from bot.engine.abilities import boosts
from bot.engine.abilities.language import at_work
from bot.engine.abilities.sentences import ACTION
from bot.engine.events import AUTHOR, PUBLIC, Note, Rolled, Viewer
from bot.engine.map import placing
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import ENEMIES, PARTY, Condition, Item, Sheet
from bot.engine.trackers import Tracker
from bot.engine.widgets import Entry, Meter, Section, Widget
from bot.service.core import clocks, scenes, stash
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Offer, Page, Visibility
from bot.service.core.world import BESTIARY, CAMPAIGN, NPCS
from bot.service.show import abilities, tabs

_FEW_ROLLS = 8  # for a new character's stats; more leave no room on a phone for its sheet
NO_STATS = "stats lists what to change, such as name=Rook or defend=auto."


def _shipped_open(table: Table) -> bool:
    return bool(table.play.rules["bestiary"] == "open")


def require_bestiary(table: Table) -> None:
    if not (table.gm or _shipped_open(table)):
        raise Refusal("In this campaign the bestiary is for GMs. Ask one what you know of a foe.")


def warn_if_open(table: Table, block: Sheet) -> None:
    """Tell the GM, the first time that a shipped block is spawned, that players can read it."""
    campaign = table.world.campaign
    shipped = table.game.bestiary.get(block.name) is block
    if shipped and _shipped_open(table) and not campaign.bestiary_told:
        table.writes[CAMPAIGN] = campaign.but(bestiary_told=True)
        text = (
            f"Players can read the game's own stat blocks, as with /sheet name:{block.name}. "
            "To close them: /campaign rule name:bestiary value:gm"
        )
        table.play.events.append(Note(text, False, AUTHOR))


def bestiary(table: Table) -> dict[str, Sheet]:
    """The stat blocks open to the caller. The campaign's own hide shipped ones of their name."""
    if not (table.gm or _shipped_open(table)):
        return {}
    own: Mapping[str, Sheet] = table.world.shelf(BESTIARY) if table.gm else {}
    shipped = {name: s for name, s in table.game.bestiary.items() if names.fold(name) not in own}
    return shipped | {block.name: block for block in own.values()}


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _idle(game: Game, item: Item) -> bool:
    sentences = game.language.stored(item.does) if item.does else ()
    return any(each.trigger != ACTION and not at_work(item, each) for each in sentences)


def _holdings(game: Game, sheet: Sheet, *wanted: holdings.Holding) -> Section:
    """Show the money or experience that the game does not show itself.

    Only a character's money is shown at 0.
    """
    kept = (h for h in wanted if holdings.field_of(game, sheet, h.name))
    shown = (h for h in kept if getattr(sheet, h.field) or (h is holdings.MONEY and not sheet.npc))
    meters = [Meter(holdings.label(game, h), getattr(sheet, h.field)) for h in shown]
    return Section("", meters, "gear" if holdings.MONEY in wanted else "stats")


def _stash(table: Table, private: bool) -> Page:
    held = stash.get(table)
    money = Meter(holdings.label(table.game, holdings.MONEY), held.money_held)
    hint = Entry("", f"/item give and /pay take {stash.name(table)} as they take anyone's name.")
    parts = [Section("", [money]), _inventory(table.game, held), Section("", [hint])]
    return Page(stash.NAME, parts, private)


def _inventory(game: Game, sheet: Sheet) -> Section:
    return Section(
        "Inventory",
        [
            Entry(
                item.name + f" × {item.count:,}" * (item.count > 1) + " (equipped)" * item.equipped,
                _joined(
                    f"{game.describe_item(item)} {item.note}".strip(),
                    abilities.with_uses(game, sheet, item.name, item.does, "item"),
                    "(idle until equipped)" * _idle(game, item),
                ),
            )
            for item in sheet.items
        ],
        "gear",
    )


def sections(play: Play[Sheet], sheet: Sheet, viewer: Viewer) -> list[Section]:
    game = play.game
    known = scenes.known_conditions(sheet, viewer)
    held = Section("Conditions", [_condition(play, sheet, c, viewer.reads(sheet)) for c in known])
    if not viewer.reads(sheet):
        words = Section(
            "",
            [
                Entry("", game.state(sheet).capitalize()),
                *scenes.readable_meters(play, sheet, viewer),
            ],
        )
        spoils = [_holdings(game, sheet, holdings.MONEY), _inventory(game, sheet)]
        return [words, held, *(replace(part, tab="stats") for part in spoils if game.fallen(sheet))]
    notes: list[Widget] = [Entry("", line) for line in sheet.notes.splitlines()]
    if sheet.loot and game.stat_options.by_key["loot"] is edits.LOOT:  # or the game shows it
        notes.append(Entry("Loot", sheet.loot))
    notes += [Entry("Reactions", f"defend={sheet.defend}")] * bool(sheet.defend)
    return [
        *_with_abilities(game, sheet),
        _holdings(game, sheet, holdings.MONEY, holdings.XP),
        Section("Trackers", [widget for each in sheet.trackers for widget in _tracked(game, each)]),
        held,
        _inventory(game, sheet),
        Section("Fields", [Entry(name, text) for name, text in sheet.fields.items()], "notes"),
        Section("Notes", notes, "notes"),
    ]


def _with_abilities(game: Game, sheet: Sheet) -> list[Section]:
    """The game's own sections. Abilities join any that has their title."""
    parts, ours = game.describe(sheet), abilities.section(game, sheet)
    if not ours.widgets:
        return parts
    same = [widget for part in parts if part.title == ours.title for widget in part.widgets]
    others = [part for part in parts if part.title != ours.title]
    return [*others, Section(ours.title, [*same, *ours.widgets], "abilities")]


def _tracked(game: Game, tracker: Tracker) -> list[Widget]:
    meter = tracker.meter()
    ahead = [f"at {at}: {word}" for at, word in sorted(meter.statuses.items()) if at > meter.value]
    ahead += [f"spills into {tracker.spill}"] * bool(tracker.spill)
    lines = ("; ".join(ahead), clocks.resetting(game, tracker))
    return [meter, *(Entry("", line) for line in lines if line)]


def _condition(play: Play[Sheet], sheet: Sheet, condition: Condition, numbers: bool) -> Entry:
    game = play.game
    rule, text = game.known_conditions.get(condition.name), game.language.definition(condition)
    does = abilities.with_uses(game, sheet, condition.name, text, "condition") if numbers else ""
    if rule and condition.modifiers == rule.modifiers:
        ruled = rule.help.removesuffix(rule.does).rstrip("; ")
        return Entry(conditions.describe(play, condition), _joined(ruled, does or rule.does))
    effects = (
        key.replace("+N", f"{amount:+}") if key.startswith("+N") else f"{key}={amount}"
        for key, amount in condition.modifiers.items()
    )
    return Entry(conditions.describe(play, condition), _joined(", ".join(effects), does))


def show(table: Table, name: str | None = None, visibility: Visibility = "private") -> Page:
    """Show a sheet. A public one holds only what everyone may see, whoever asked for it."""
    public = visibility == "public"
    if stash.meant(table, name):
        return _stash(table, not public)
    return _page(table, table.character() if name is None else _find(table, name), public)


def turn_to(table: Table, key: str, tab: str, public: bool) -> Page:
    """Show another tab of a sheet, as the sheet is now."""
    known = (*table.visible().values(), *bestiary(table).values())
    sheet = next((sheet for sheet in known if tabs.key(sheet) == key), None)
    if sheet is None:
        raise OutOfDate
    return _page(table, sheet, public, tab)


def checks(table: Table, key: str) -> Page:
    """Offer every check of a sheet whose own menu cannot hold them all."""
    sheet = next((sheet for sheet in table.visible().values() if sheet.id == key), None)
    if sheet is None:
        raise OutOfDate
    table.require_control([sheet])
    return Page(f"{sheet.name}'s checks", offers=tabs.every_check(table, sheet))


def _page(table: Table, sheet: Sheet, public: bool, tab: str = "") -> Page:
    game, title, subtitle, playable = table.game, sheet.name, "", False
    if not sheet.id:
        parts = _block(table, sheet, public)
    elif public and sheet.hidden:
        raise Refusal(f"{sheet.name} is hidden. Look in private, or use /npc reveal first.")
    else:
        viewer = PUBLIC if public else table.viewer
        parts, title = sections(table.play, sheet, viewer), title + " (hidden)" * sheet.hidden
        if viewer.reads(sheet):
            title += f" ({game.state(sheet)})" * game.fallen(sheet)
            subtitle = _at_a_glance(game, sheet)
            playable = (public or table.controls(sheet)) and not game.dead(sheet)
    shown, offers = tabs.turned(sheet, parts, tab)
    controls = tabs.controls(table, sheet, parts, shown[0].tab) if playable else []
    return Page(title, shown, not public, [*controls, *offers], subtitle=subtitle, face=sheet)


def introduction(table: Table, sheet: Sheet) -> Page:
    """Show a new character on one screen: the first tab, what they carry, and the way to more."""
    shown, _ = tabs.turned(sheet, sections(table.play, sheet, table.viewer), "stats")
    if sum(isinstance(event, Rolled) for event in table.play.events) > _FEW_ROLLS:
        shown = []
    carried = names.listed((item.name for item in sheet.items), most=5)
    gear = Section("", [Entry("Gear", carried, small=True)] * bool(carried))
    return Page("", [*shown, gear], False, [Offer("open-sheet", (sheet.id,))])


def _at_a_glance(game: Game, sheet: Sheet) -> str:
    health = game.meters(sheet)[0]
    bar = f"{health.name} {health.bar}\n" * bool(health.bar and not health.drawing)
    return bar + _joined(game.state(sheet).capitalize() * (not game.fallen(sheet)), sheet.team)


def _block(table: Table, sheet: Sheet, public: bool) -> list[Section]:
    shipped = table.game.bestiary.get(sheet.name) is sheet
    if public and not shipped:
        raise Refusal("The campaign's own bestiary is for GMs. Look at it in private.")
    if public and not _shipped_open(table):
        raise Refusal("In this campaign the bestiary is for GMs. Look at it in private.")
    about = table.game.book.game
    maker = about.author if sheet.name in about.from_source else "Roundkeeper"
    credit = [Section("", [Entry("", f"Stat block by {maker}.", small=True)])] * shipped
    return [*sections(table.play, sheet, Viewer(True)), *credit]


def _find(table: Table, name: str) -> Sheet:
    here, blocks = table.visible(), bestiary(table)
    if exact := names.lookup(name, here) or names.lookup(name, blocks):
        return exact
    try:
        return names.find(name, here, "sheet")
    except names.Unknown:
        return names.find(name, blocks | here, "character, NPC or stat block")


def edit(table: Table, sheet: Sheet, stats: str) -> Sheet:
    """Change a sheet that is in play by typed stats, which may be steps such as `STR +1`."""
    if not stats.strip(" ,;\n"):
        raise Refusal(NO_STATS)
    changed = _edited(table, sheet, lambda it: edits.edited(table.game, it, stats, table.gm))
    return _replace(table, *changed)


def apply_stats(table: Table, sheet: Sheet, values: Mapping[str, Any]) -> Sheet:
    """As `edit`, for stats that have been read already."""
    if not values:
        raise Refusal(NO_STATS)
    return _replace(table, *_edited(table, sheet, lambda it: table.game.edit(it, values)))


def _edited(table: Table, sheet: Sheet, change: Callable[[Sheet], Sheet]) -> tuple[Sheet, Sheet]:
    """A sheet before and after. An edit of a raised stat is to its own number, under the raise."""
    if not sheet.boosts:
        return sheet, change(sheet)
    options, own = table.game.stat_options.by_key, boosts.without(table.game, sheet)

    def raised(it: Sheet) -> list[object]:
        return [options[boost.stat].of(it) for boost in sheet.boosts if boost.stat in options]

    after = change(own)
    if raised(after) == raised(own) and raised(direct := change(sheet)) == raised(sheet):
        return sheet, direct
    table.play.working("That is its own number. What raises or lowers it still does.", sheet)
    return own, after


def _replace(table: Table, before: Sheet, after: Sheet) -> Sheet:
    """Store an edited sheet, renaming it if asked, and pass on the game's warnings."""
    play = table.play
    if after.name != before.name:
        claim_name(table, after)
        after = after.but(stem="")
    play.put(after)
    if before.conditions == after.conditions and not differences.of_sheets(
        table.game, before, after
    ):
        play.working(f"{after.name} had those values already.", after)
    tell_changes(table, before, after)
    placing.make_room(play, after)
    for warning in table.game.review(after):
        play.working(warning, after)
    return after


def tell_changes(table: Table, before: Sheet, after: Sheet, spawned: Sheet | None = None) -> None:
    """Show each old value and its new one. Those of an NPC just `spawned` are for its maker."""
    changed = ", ".join(differences.of_sheets(table.game, before, after))
    if changed:
        text = f"{after.name}: " * after.npc + changed.removesuffix(".") + "."
        if spawned:
            table.play.events.append(Note(text, False, AUTHOR))
        else:
            table.play.working(text, after)
    if table.gm and after.loot not in ("", before.loot):
        _warn_of_loot(table, after.loot)


def _warn_of_loot(table: Table, loot: str) -> None:
    """Say so if what may have been meant for a table's name is none."""
    known = table.game.known_tables
    if not (names.lookup(loot, known) or table_rows.INSIDE.search(loot)):
        near = names.resembling(loot, known, 3)
        text = f"No table is called “{loot[:80]}”, so that text is the loot itself."
        hint = f" Did you mean {names.either(near)}?" * bool(near)
        table.play.events.append(Note(text + hint, False, AUTHOR))


def claim_name(table: Table, sheet: Sheet) -> None:
    """Refuse a name that someone here has. A character's must be free in every scene."""
    if names.lookup(sheet.name, {PARTY: PARTY, ENEMIES: ENEMIES}):
        raise Refusal(f"{sheet.name} is the name of a team. Choose another.")
    if sheet.hidden:
        others = {s.name: s for s in table.play.sheets.values() if s.id != sheet.id}
        if names.lookup(sheet.name, others):
            raise Refusal(f"There is already someone called {sheet.name}. Choose another name.")
        return
    roster.free_name(table.play, sheet.name, keeping=sheet.id)
    if sheet.npc:
        return
    for channel in table.world.scene_channels():
        npcs = {npc.name: npc for npc in table.world.shelf(f"{NPCS}{channel}").values()}
        if channel != table.play.channel and names.lookup(sheet.name, npcs):
            with table.elsewhere(channel) as there:
                roster.free_name(there.play, sheet.name, keeping=sheet.id)
