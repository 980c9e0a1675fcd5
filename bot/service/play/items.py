"""Inventories."""

from bot.content.games import Game
from bot.engine import (
    counting,
    differences,
    edits,
    gear,
    holdings,
    inventory,
    item_lists,
    names,
    sums,
)
from bot.engine.abilities import explaining
from bot.engine.abilities.sentences import ACTION
from bot.engine.model import Refusal
from bot.engine.sheet import ENEMIES, PARTY, Item, Sheet
from bot.engine.widgets import Section
from bot.service.core import stash, vocabulary
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Page
from bot.service.play import misfits


def several(item: Item, count: int) -> str:
    return f"{count:,} × {item.name}" if count > 1 else item.name


def _say(table: Table, text: str, sheet: Sheet) -> None:
    """An NPC's inventory is a secret until it falls."""
    play = table.play
    (play.lead if table.game.fallen(sheet) else play.lead_with_numbers)(text, sheet)


def _carried(sheet: Sheet) -> dict[str, Item]:
    return {item.name: item for item in sheet.items}


def add(
    table: Table,
    name: str,
    count: int | None = None,
    item_stats: str | None = None,
    actor: str | None = None,
    does: str | None = None,
) -> None:
    """Add items to an inventory.

    With stats or `does`, and no count, an item that is carried already is changed instead.
    """
    play, game, sheet = table.play, table.game, stash.holder(table, actor)
    typed = (item_stats or "").strip(" ,;")
    listed = game.gear | _carried(sheet)
    wanted = item_lists.read(name, listed, count)
    described = bool(typed or does)
    joined = described and len(wanted) > 1
    if joined:
        if all(names.lookup(each.name, listed) for each in wanted):
            raise Refusal(
                f"{'stats' if typed else 'does'} is for one item at a time. Add the others apart."
            )
        wanted = [item_lists.Wanted(name, count)]
    carried = names.lookup(wanted[0].name, _carried(sheet))
    if carried and described and wanted[0].count is None:
        _change(table, sheet, carried, typed, does)
        return
    gained, details = (
        [],
        [f"With {'stats' if typed else 'does'}, the whole name is one item."] * joined,
    )
    for each in wanted:
        if not described and (money := _as_money(table, sheet, each)):
            stash.credit(table, sheet, money)
            gained.append(stash.worded(table, money))
            details.append("That is money, which takes no slot. With stats it would be an item.")
            continue
        if sums.is_money(game, each.name) and (each.count or 1) > 1:
            details.append(f"{each.name} is an item here. /pay spends only the sheet's money.")
        stated = None if each.quoted else gear.stated(game, each.name, listed)
        known = stated or _known(game, stash.now(table, sheet), each.name, by_prefix=not described)
        if known:
            item = edits.edited_item(game, known, typed)
        else:
            blank = game.item_type(name=names.tidy(each.name))
            item = game.edit_item(blank, game.item_options.read(typed))
        item = doing(table, item, does)
        stash.put(
            table, inventory.taken_up(stash.now(table, sheet), item.but(count=each.count or 1))
        )
        _say_back(table, sheet, item, bool(does))
        gained.append(several(item, each.count or 1))
        if text := _description(game, item):
            details.append(f"{item.name}: {text}" if len(wanted) > 1 else text)
        if known and (changed := differences.of_items(game, known, item)):
            details.append(f"{', '.join(changed)}.")
        if not (known or item.use or item.does):
            details.append(_no_weapon(game, item))
    _say(table, f"{sheet.name} gains {names.listed(gained, most=len(gained))}.", sheet)
    warn_anew(table, sheet)
    for text in details:
        play.working(text, sheet)
    stash.tell_balance(table)


def _description(game: Game, item: Item) -> str:
    return " · ".join(filter(None, (f"{game.describe_item(item)} {item.note}".strip(), item.does)))


def doing(table: Table, item: Item, does: str | None) -> Item:
    """The item with the sentences that were typed for it, if any. `none` clears them."""
    if not does:
        return item
    if names.fold(does) == "none":
        return item.but(does="", tally={})
    misfits.require_name(item.name)
    words = vocabulary.words(table, "item", item.name)
    return item.but(does=table.game.language.regular(does, words))


def explained(game: Game, item: Item) -> list[Section]:
    weapons = [item.name] * (item.use == "weapon")
    return explaining.explained(game, item.name, item.does, weapons, item)


def _say_back(table: Table, sheet: Sheet, item: Item, typed: bool) -> None:
    """Explain sentences that were just typed, and warn of any that do not suit their bearer."""
    if item.does and sheet.id:
        parts = explained(table.game, item) if typed else []
        parts.append(misfits.warnings(table.game, [table.play[sheet.id]], item.name, item.does))
        if any(part.widgets for part in parts):
            table.page = Page("", [*(table.page.sections if table.page else ()), *parts])


def _change(table: Table, sheet: Sheet, old: Item, typed: str, does: str | None) -> None:
    """One that turns from armour into a weapon, say, is no longer equipped."""
    game = table.game
    new = doing(table, edits.edited_item(game, old, typed), does)
    new = new.but(equipped=old.equipped and old.use in (new.use, ""))
    stash.put(table, inventory.replaced(sheet, old, new))
    _say(table, f"{sheet.name}'s {new.name} is changed.", sheet)
    _say_back(table, sheet, new, bool(does))
    rewritten = ["What it does is changed"] * (old.does != new.does)
    changed = ", ".join([*differences.of_items(game, old, new), *rewritten])
    table.play.working(f"{changed}." if changed else "It had those values already.", sheet)
    if text := _description(game, new):
        table.play.working(text, sheet)


def _known(game: Game, sheet: Sheet, typed: str, by_prefix: bool) -> Item | None:
    """One that is carried, or the game's gear. A name that starts none of it is a new item."""
    known = names.lookup(typed, _carried(sheet)) or names.shortened(typed, game.gear)
    if known or not by_prefix:
        return known
    listed = game.gear | _carried(sheet)
    if counting.is_plural(typed) and (singular := counting.spelled(typed, listed)):
        return listed[singular]
    try:
        return names.find(typed, game.gear, "item")
    except names.Unknown:
        return None


def _no_weapon(game: Game, item: Item) -> str:
    """Says that an item cannot attack, with the nearest gear and the stats of a weapon to copy."""
    near = names.nearest(item.name, [name for name in game.gear if name != item.name], 3)
    text = f"{item.name} cannot attack." + f" The nearest gear is {names.either(near)}." * bool(
        near
    )
    weapons = [one for name in (*near, *game.gear) if (one := game.gear[name]).use == "weapon"]
    if not weapons:
        return text
    blank = game.item_type(name=item.name)
    example = ", ".join(
        f"{option.key}={option.write(value)}"
        for option in game.item_stats
        if (value := option.of(weapons[0])) != option.of(blank)
    )
    return f'{text} To make it a weapon like the {weapons[0].name}, add it with stats:"{example}".'


def require_weapon(game: Game, sheet: Sheet, typed: str | None) -> None:
    """Refuse an attack with something that is carried, but is no weapon."""
    item = names.lookup(typed, _carried(sheet)) if typed else None
    if item and not item.use and not names.lookup(item.name, {n: n for n in game.weapons(sheet)}):
        if any(each.trigger == ACTION for each in game.language.stored(item.does)):
            raise Refusal(f"{item.name} is no weapon. Use it with /act action:{item.name}.")
        raise Refusal(_no_weapon(game, item))


def _take(table: Table, sheet: Sheet, name: str, count: int | None) -> tuple[list[Item], int]:
    """Take the items and the money named. Each item comes back with the count that was taken."""
    taken, money = [], 0
    for each in item_lists.read(name, _carried(sheet), count):
        if amount := _as_money(table, sheet, each):
            money += amount
            continue
        item = inventory.find(holder := stash.now(table, sheet), each.name)
        stash.put(table, inventory.taken(holder, item.name, each.count or 1))
        taken.append(item.but(count=each.count or 1))
    stash.credit(table, sheet, -money)
    return taken, money


def _take_all(table: Table, sheet: Sheet, count: int | None) -> tuple[list[Item], int]:
    if count is not None:
        raise Refusal("all takes everything. Leave count out, or name an item.")
    if not (money := stash.money(table, sheet)) and not sheet.items:
        raise Refusal(f"{sheet.name} carries nothing, and has no money.")
    stash.credit(table, sheet, -money)
    stash.put(table, stash.now(table, sheet).but(items=()))
    return list(sheet.items), money


def _as_money(table: Table, sheet: Sheet, wanted: item_lists.Wanted) -> int:
    """The amount, if this is money and not the name of gear or of something that is carried."""
    game = table.game
    if names.lookup(wanted.name, game.gear | _carried(sheet)):
        return 0
    if sums.is_money(game, wanted.name):
        if wanted.count is None and holdings.called(game, wanted.name):
            raise Refusal(f"Say how much, as in 50 {wanted.name}.")
        return wanted.count or 0
    match sums.read(game, wanted.name):
        case [found] if found.holding is holdings.MONEY:
            if wanted.count is not None:
                raise Refusal(f"{wanted.name} has a count in its name too. Give it in one place.")
            return sums.whole(found.amount)
    return 0


def remove(table: Table, name: str, count: int | None = None, actor: str | None = None) -> None:
    sheet = stash.holder(table, actor)
    taken, money = _take(table, sheet, name, count)
    for item in taken:
        left = inventory.held(stash.now(table, sheet), item.name)
        rest = f", and has {left:,} left" if left else ""
        _say(table, f"{sheet.name} loses {several(item, item.count)}{rest}.", sheet)
    if money:
        _say(table, f"{sheet.name} loses {stash.worded(table, money)}.", sheet)
    stash.tell_balance(table)


@playing
def equip(table: Table, name: str, actor: str | None = None) -> None:
    sheet = table.holder(actor)
    _equip(table, sheet, inventory.find(sheet, name))


@playing
def equip_picked(table: Table, key: str, code: str) -> None:
    """Equip what was picked from the menu on a sheet."""
    sheet = next((sheet for sheet in table.visible().values() if sheet.id == key), None)
    if sheet is None:
        raise OutOfDate
    table.require_control([sheet])
    item = next((item for item in sheet.items if names.code(item.name) == code), None)
    if item is None:
        raise OutOfDate(": they no longer carry that")
    _equip(table, sheet, item)


def _equip(table: Table, sheet: Sheet, item: Item) -> None:
    table.play.put(inventory.equipped(sheet, item))
    _say(table, f"{sheet.name} equips {item.name}.", sheet)


def give(
    table: Table, name: str, to: str, source: str | None = None, count: int | None = None
) -> None:
    """What is given is only carried. `all` is every item, and the money too."""
    play, game = table.play, table.game
    giver = table.character() if source is None else stash.find(table, source)
    taker = stash.find(table, to)
    if not giver.id:
        stash.require_member(table)
    elif not (giver.npc and game.fallen(giver)):
        table.require_control([giver])
    if giver.id == taker.id:
        raise Refusal(f"{giver.name} has that already. Name someone else, or a source to loot.")
    if taker.id and _standing_foe(table, taker):
        raise Refusal(f"{taker.name} is a foe, and takes nothing from you. A GM can hand it over.")
    with play.concerning(giver, taker):
        if names.fold(name) in ("all", "everything") and not names.lookup(name, _carried(giver)):
            given, money = _take_all(table, giver, count)
        else:
            given, money = _take(table, giver, name, count)
        things = [several(item, item.count) for item in given]
        things += [stash.worded(table, money)] * bool(money)
        listed = names.listed(things, most=len(things))
        play.lead(f"{taker.name} gets {listed} from {stash.called(giver)}.")
        stash.credit(table, taker, money)
        for item in given:
            stash.hand(table, taker, item)
        if taker.id and (usable := [item.name for item in given if item.use or item.does]):
            play.working(
                f"To wear or wield {names.either(usable)}, use Equip on the Gear tab of /sheet.",
                taker,
            )
        warn_anew(table, taker)
        stash.tell_balance(table)


def warn_anew(table: Table, before: Sheet) -> None:
    """Pass on the game's new warnings about a holder. The stash can bear any load."""
    if before.id:
        table.warn_anew(before)


def _standing_foe(table: Table, sheet: Sheet) -> bool:
    """Whether it is against the caller: one of the Enemies, or fighting for another team."""
    if table.controls(sheet) or table.game.fallen(sheet):
        return False
    ours = {own.team for own in table.own() if not own.npc} or {PARTY}
    return sheet.team not in ours and (sheet.team == ENEMIES or sheet.fighting)
