"""The party's stash, and moving money and items to or from any holder.

The stash is a blank sheet with no id, on a shelf of its own, so no rule ever meets it.
"""

from bot.engine import holdings, inventory, meters, names
from bot.engine.holdings import MONEY, Holding
from bot.engine.model import MAX_NUMBER, Refusal
from bot.engine.sheet import Item, Sheet
from bot.service.core.table import Table
from bot.service.core.world import STASH

NAME = "Stash"
_IN_FULL = "Party stash"


def name(table: Table) -> str:
    """Say what to type for it, which is longer where someone is called Stash."""
    return _IN_FULL if names.lookup(NAME, table.visible()) else NAME


def meant(table: Table, typed: str | None) -> bool:
    word = names.fold(typed or "").removeprefix("the ")
    spelled = word in ("stash", "party stash", "party's stash")
    return spelled and not names.lookup(typed or "", table.visible())


def get(table: Table) -> Sheet:
    held = table.writes[STASH] if STASH in table.writes else table.world.get(STASH)
    blank: Sheet = table.game.load({"name": NAME}, False)
    return held if isinstance(held, Sheet) else blank.but(items=())


def find(table: Table, typed: str) -> Sheet:
    """Find someone at the table, or the stash."""
    return get(table) if meant(table, typed) else table.find(typed)


def holder(table: Table, typed: str | None) -> Sheet:
    """As `Table.holder`, or the stash."""
    if not meant(table, typed):
        return table.holder(typed)
    require_member(table)
    return get(table)


def require_member(table: Table) -> None:
    if not (table.gm or any(not sheet.npc for sheet in table.own())):
        raise Refusal("That is for the party and its GMs. Join with /character create.")


def party(table: Table) -> list[Sheet]:
    """List the characters who are here."""
    return [sheet for sheet in table.play.present() if not sheet.npc]


def called(sheet: Sheet) -> str:
    """Give a holder's name inside a sentence."""
    return sheet.name if sheet.id else "the stash"


def now(table: Table, sheet: Sheet) -> Sheet:
    return table.play[sheet.id] if sheet.id else get(table)


def put(table: Table, sheet: Sheet) -> None:
    if sheet.id:
        table.play.put(sheet)
    else:
        items = tuple(item.but(equipped=False, stowed=False) for item in sheet.items)
        table.writes[STASH] = sheet.but(items=items) if items or sheet.money_held else None


def hand(table: Table, taker: Sheet, item: Item) -> None:
    """Give an item that is only carried: it is for whoever plays the taker to equip it."""
    taker = now(table, taker)
    packed = item.but(equipped=False, stowed=item.use == "weapon" or bool(item.does))
    attacks = table.game.weapons(taker) if taker.id and packed.stowed else ()
    put(table, inventory.added(taker, packed, attacks))


def money(table: Table, sheet: Sheet) -> int:
    sheet = now(table, sheet)
    return holdings.amount(table.game, sheet, MONEY) if sheet.id else sheet.money_held


def worded(table: Table, amount: int, holding: Holding = MONEY) -> str:
    return f"{amount:,} {holdings.label(table.game, holding)}"


def credit(table: Table, sheet: Sheet, amount: int, holding: Holding = MONEY) -> None:
    """Add an amount or take it away, whole or not at all."""
    if not amount:
        return
    if holding is MONEY and (held := money(table, sheet)) < -amount:
        short = f"{worded(table, held)}, which is {-amount - held:,} short"
        raise Refusal(f"{sheet.name} has only {short}. Give a lower amount.")
    sheet = now(table, sheet)
    if sheet.id:
        meters.credit(table.play, sheet, holding, amount)
    elif holding is not MONEY:
        raise Refusal("The stash earns no experience. Award that to characters.")
    elif (total := sheet.money_held + amount) > MAX_NUMBER:
        raise Refusal(f"The stash holds at most {worded(table, MAX_NUMBER)}.")
    else:
        put(table, sheet.but(money_held=total))


def tell_balance(table: Table) -> None:
    """Say what money the stash has, if this command has changed that."""
    before = stored.money_held if (stored := table.world.get(STASH)) else 0
    if change := (held := get(table).money_held) - before:
        table.play.note(f"{NAME}: {holdings.label(table.game, MONEY)} {held} ({change:+})")
