"""The players' characters."""

from bot.engine import edits, names, prompts, roster, turns
from bot.engine.campaign import MAX_CHARACTERS
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Form, Offer, Page
from bot.service.show import sheets

_UNNAMED = "This character"  # until a name among its stats is read


def all_characters(table: Table) -> dict[str, Sheet]:
    return {sheet.name: sheet for sheet in table.play.sheets.values() if not sheet.npc}


def find(table: Table, name: str | None) -> Sheet:
    if name is None:
        return table.character()
    known = all_characters(table)
    sheet = names.find(
        name, known, "character", "" if known else "Make one with /character create."
    )
    table.require_control([sheet])
    return sheet


def ready_menu(table: Table) -> Offer:
    return table.ready_menu()


def form(table: Table, name: str | None = None) -> Form:
    fields = {"Name": name or "", "Stats": table.game.starter_stats(npc=False)}
    return Form("character", "New character", fields)


def create(
    table: Table, name: str | None = None, stats: str | None = None, ready: str | None = None
) -> None:
    game = table.game
    base = None if ready is None else names.find(ready, game.ready, "ready character")
    name = name or (base.name if base else _own_name(table))
    start = base and base.but(name=names.tidy(name))
    called = names.tidy(name) if name else _UNNAMED
    first, _, others = (stats or "").partition(",")
    if names.fold(first) == "random":
        rolled, stats = game.roll_stats(table.play), others
        start = game.edit(start, rolled) if start else game.create(called, False, rolled)
    if start:
        sheet = edits.edited(game, start, stats, table.gm)
    else:
        sheet = edits.created(game, called, False, stats, table.gm)
    if not name and sheet.name == _UNNAMED:
        raise Refusal("A character needs a name. Add the name option.")
    name = names.tidy(sheet.name)
    if base and name == base.name and names.lookup(name, all_characters(table)):
        raise Refusal(
            f"Someone is playing {name} already. Pick another, or copy them under a new name: "
            f"/character create ready:{name} name:…"
        )
    sheet = admit(table, sheet.but(name=name))
    table.play.lead(f"{sheet.name} joins the campaign.")
    if start:
        sheets.tell_changes(table, start.but(name=name), sheet)
    if table.play.scene.fight:
        table.offers.append(Offer("join", (table.play.fight.id,)))
    table.page = sheets.introduction(table, sheet)


def _own_name(table: Table) -> str:
    """Give the player's name for their character, unless someone in the campaign has it."""
    taken = {sheet.name: sheet for sheet in table.play.sheets.values() if not sheet.hidden}
    return "" if names.lookup(table.caller.name, taken) else table.caller.name


def admit(table: Table, sheet: Sheet) -> Sheet:
    """Add a character to the campaign, as the caller's active one."""
    if len(all_characters(table)) >= MAX_CHARACTERS:
        raise Refusal(f"A campaign holds {MAX_CHARACTERS} characters. Use /character delete first.")
    sheet = roster.stat_block(sheet).but(id=table.play.new_id(), owner=table.caller.user)
    sheets.claim_name(table, sheet)
    sheet = _activate(table, table.play.put(sheet))
    for warning in table.game.review(sheet):
        table.play.note(warning)
    return sheet


def _activate(table: Table, sheet: Sheet) -> Sheet:
    for other in all_characters(table).values():
        if other.active and other.owner == sheet.owner:
            table.play.change(other, active=False)
    return table.play.change(sheet, active=True)


def edit(table: Table, stats: str, name: str | None = None) -> None:
    sheet = find(table, name)
    table.play.lead(f"{sheet.name}'s sheet is changed.")
    sheets.edit(table, sheet, stats)


def use(table: Table, name: str) -> None:
    """Make a character its player's active one. One with no player becomes the caller's."""
    sheet = find(table, name)
    owner = table.caller.user if sheet.owner is None else sheet.owner
    _activate(table, table.play.change(sheet, owner=owner))
    table.play.lead(f"{sheet.name} is now an active character.")
    table.people = (owner,)


def give(table: Table, name: str, user: int) -> None:
    """Hand a character to a player. It becomes their active one, unless they have one."""
    sheet = find(table, name)
    others = [s for s in all_characters(table).values() if s.owner == user and s.id != sheet.id]
    active = next((other for other in others if other.active), None)
    table.play.change(sheet, owner=user, active=active is None)
    table.play.lead(f"{sheet.name} has a new player.")
    if active:
        table.play.note(
            f"They still play {active.name}, until they or a GM type "
            f"/character use name:{sheet.name}"
        )
    table.people = (user,)


def listing(table: Table) -> Page:
    entries = [
        Entry(
            sheet.name,
            ", ".join([table.game.meters(sheet)[0].reading, *["active"] * sheet.active])
            + ", no player yet" * (sheet.owner is None),
            () if sheet.owner is None else (sheet.owner,),
        )
        for sheet in all_characters(table).values()
    ]
    menus = [menu] if (menu := ready_menu(table)).choices else []
    pick = ", or pick one below" * bool(menus)
    nobody = [Entry("", f"None yet. Make one with /character create{pick}.")]
    return Page("Characters", [Section("", entries or nobody)], offers=menus)


def ask_to_delete(table: Table, name: str) -> Page:
    sheet = find(table, name)
    warning = Entry("", "Their sheet and inventory go too. /character export keeps a copy.")
    offers = [Offer("delete-character", (sheet.id,)), Offer("cancel")]
    return Page(f"Delete {sheet.name}?", [Section("", [warning])], offers=offers)


def delete(table: Table, sheet_id: str) -> None:
    sheet = table.play.sheets.get(sheet_id)
    if sheet is None:
        raise OutOfDate(": they are already gone")
    table.require_control([sheet])
    if sheet.fighting and not table.play.in_fight(sheet):
        raise Refusal(f"{sheet.name} is in a fight in another channel. Use /combat leave first.")
    if sheet.fighting:
        turns.leave(table.play, sheet)
    for channel in table.world.scene_channels():
        asked = any(sheet.id in (p.who, p.source) for p in table.world.scene(channel).prompts)
        if asked and channel != table.play.channel:
            with table.elsewhere(channel) as there:
                prompts.cancel(there.play, sheet)
                turns.settle(there.play)
    roster.remove(table.play, sheet)
    table.play.lead(f"{sheet.name} is deleted.")
