"""/pay, and what money may be called."""

from bot.engine import holdings, names, sums
from bot.engine.holdings import MONEY, XP
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.service.core import stash
from bot.service.core.table import Table
from bot.service.core.world import BESTIARY, CHARACTERS, NPCS


def pay(table: Table, amount: str, to: str | None = None, actor: str | None = None) -> None:
    """Hand money over. With nobody to take it, the money is spent."""
    play, payer = table.play, stash.holder(table, actor)
    taker = None if to is None else stash.find(table, to)
    if taker and taker.id == payer.id:
        raise Refusal(f"{payer.name} has that already. Name someone else, or leave out to.")
    total = _amount(table, payer, amount)
    with play.concerning(payer, taker or payer):
        stash.credit(table, payer, -total)
        if taker:
            stash.credit(table, taker, total)
        whom = f" to {stash.called(taker)}" if taker else ""
        play.lead(f"{payer.name} pays {stash.worded(table, total)}{whom}.")
        stash.tell_balance(table)


def _amount(table: Table, payer: Sheet, typed: str) -> int:
    if names.fold(typed) in ("all", "everything"):
        if held := stash.money(table, payer):
            return held
        raise Refusal(f"{payer.name} has {stash.worded(table, 0)}, and so nothing to pay.")
    match sums.read(table.game, typed):
        case [found] if found.holding is MONEY:
            return sums.whole(found.amount)
    return sums.whole(typed)


def require_currency(table: Table) -> None:
    """Refuse a new name for money that means something else, or would hide what someone has."""
    game, blank = table.game, table.game.language.blanks[0]
    name, own = holdings.label(game, MONEY), holdings.meter(game, blank, MONEY)
    if names.fold(name) == names.fold(MONEY.name):
        counter = True
    elif own and names.fold(own.name) == names.fold(name) and MONEY not in game.supplied:
        counter = own.maximum is None and not own.harm
    else:
        option = game.stat_options.named(name)
        counter = not names.lookup(name, game.traits(blank)) and not (
            (option and option.field != MONEY.field) or (own and own.maximum is not None)
        )
    if not counter or names.fold(name) in holdings.spellings(game, XP):
        raise Refusal(f"{name} means something else in this game. Choose another name.")
    for shelf, sheets in table.world.shelves.items():
        for sheet in sheets.values() if shelf.startswith((CHARACTERS, NPCS, BESTIARY)) else ():
            if MONEY in holdings.stranded(game, sheet):
                raise Refusal(
                    f"{sheet.name} has both money and a meter called {name}, which would hide it. "
                    "Spend the one or remove the other first."
                )
    if own and names.fold(own.name) != names.fold(name):
        table.play.note(f"On sheets it is still {own.name}, which is the game's own meter.")
