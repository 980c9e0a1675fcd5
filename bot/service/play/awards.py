"""/award: experience, money and gear for several at once."""

from collections import Counter
from collections.abc import Sequence

from bot import dice
from bot.engine import counting, holdings, inventory, names, sums
from bot.engine.events import AUTHOR, Note
from bot.engine.gear import stated as with_stats
from bot.engine.holdings import MONEY, XP, Holding
from bot.engine.item_lists import Wanted
from bot.engine.model import Refusal
from bot.engine.sheet import PARTY, Item, Sheet
from bot.service.core import stash
from bot.service.core.table import Table
from bot.service.play import items


def award(table: Table, what: str, who: str | None = None, split: bool = False) -> None:
    """Each gets all of it. When it is `split`, what does not divide goes to the stash."""
    table.require_gm("award things")
    play, takers = table.play, _takers(table, who)
    stated, wanted = sums.awarded(table.game, what)
    seen, hidden = ([s for s in takers if s.hidden == unseen] for unseen in (False, True))
    if split and seen and hidden:
        raise Refusal(f"{hidden[0].name} is hidden, and the shares would show it. Award it apart.")
    ways = len(takers) if split else 1
    with play.concerning(*(seen or hidden)):
        gear, totals = [_item(table, each, takers) for each in wanted], _totals(table, stated)
        shares = {holding: total // ways for holding, total in totals.items() if total >= ways}
        dealt = [item.but(count=item.count // ways) for item in gear if item.count >= ways]
        for group in filter(None, (seen, hidden)):
            with play.concerning(*group):
                _give(table, group, shares, dealt)
        if split:
            _put_by(table, totals, gear, ways)
        if plain := [item.name for item in gear if _is_plain(table, item)]:
            play.note(f"Not in the game's gear, and so without stats: {names.listed(plain)}.")
        stash.tell_balance(table)


def suggest(table: Table, fighters: Sequence[Sheet]) -> None:
    """Add up the experience on the sheets of a fight's fallen foes, for the GM who ends it."""
    game = table.game
    beaten = [s for s in fighters if s.npc and s.team != PARTY and game.fallen(s)]
    if total := sum(holdings.amount(game, sheet, XP) for sheet in beaten):
        worth = f"The fallen are worth {stash.worded(table, total, XP)}."
        text = f"{worth} To share it: /award what:xp {total} split:True"
        table.play.events.append(Note(text, False, AUTHOR))


def _takers(table: Table, who: str | None) -> list[Sheet]:
    if stash.meant(table, who):
        return [stash.get(table)]
    if takers := stash.party(table) if who is None else table.group(who):
        return takers
    raise Refusal("There is no party here. Name someone, or Stash, in the who option.")


def _item(table: Table, wanted: Wanted, takers: Sequence[Sheet]) -> Item:
    game, name = table.game, wanted.name
    item = names.shortened(name, game.gear)
    if not (item or wanted.quoted):
        item = game.gear.get(counting.spelled(name, game.gear) or "")
        item = item or with_stats(game, name, game.gear)
    if not item and (meter := game.meter_named(takers[0], name)) and wanted.count:
        raise Refusal(f"{meter.name} is a meter. Change it with /tracker set, or /heal.")
    found: Item = item or game.item_type(name=names.tidy(name))
    return found.but(count=wanted.count or 1)


def _is_plain(table: Table, item: Item) -> bool:
    game = table.game
    return item.name not in game.gear and item == game.item_type(name=item.name, count=item.count)


def _totals(table: Table, stated: Sequence[sums.Sum]) -> dict[Holding, int]:
    """Add up an award's money and experience. Dice are rolled once, for everyone."""
    totals = Counter[Holding]()
    for each in stated:
        if each.amount.isdecimal():
            totals[each.holding] += int(each.amount)
        else:
            dice.require_rollable(dice.parse(each.amount))
            totals[each.holding] += max(0, table.play.roll(None, each.amount, each.holding.name))
    return totals


def _give(
    table: Table, takers: Sequence[Sheet], shares: dict[Holding, int], gear: Sequence[Item]
) -> None:
    gained = [stash.worded(table, amount, holding) for holding, amount in shares.items()]
    gained += [items.several(item, item.count) for item in gear]
    verb = "gains" if len(takers) == 1 else "each gain"
    listed = names.listed(gained, most=len(gained)) or "nothing"
    table.play.lead(f"{names.listed(s.name for s in takers)} {verb} {listed}.")
    for sheet in takers:
        for holding, amount in shares.items():
            stash.credit(table, sheet, amount, holding)
        for item in gear:
            stash.put(table, inventory.taken_up(stash.now(table, sheet), item))
        items.warn_anew(table, sheet)


def _put_by(table: Table, totals: dict[Holding, int], gear: Sequence[Item], ways: int) -> None:
    kept = []
    for holding, total in totals.items():
        if (over := total % ways) and holding is MONEY:
            stash.credit(table, stash.get(table), over)
            kept.append(stash.worded(table, over))
        elif over:
            table.play.note(f"{stash.worded(table, over, holding)} is lost in rounding down.")
    for item in gear:
        if over := item.count % ways:
            stash.hand(table, stash.get(table), item.but(count=over))
            kept.append(items.several(item, over))
    if kept:
        table.play.note(f"Left over, and in the stash: {names.listed(kept, most=len(kept))}.")
