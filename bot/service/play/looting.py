"""Loot on a fight's summary: all that the fallen had goes to the stash, and a menu shares it."""

import re
from collections.abc import Sequence
from typing import Any

from bot.engine import finds, holdings, inventory, names
from bot.engine.holdings import MONEY
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.sheet import PARTY, Item, Sheet
from bot.service.core import stash
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Choice, Offer
from bot.service.play import items

_EVENLY, _KEEP = "evenly", "keep"

_NOTHING = re.compile(r"(?:nothing|none|no|empty|n/a)\b|\W*$", re.IGNORECASE)
_MOST_LISTED = 40


def lootable(table: Table, ended_by: int) -> list[Sheet]:
    """The fallen in plain sight who have something, but for the party's own and later arrivals."""
    return [
        npc
        for npc in table.play.sheets.values()
        if npc.npc and npc.owner is None and npc.team != PARTY and not npc.hidden
        if npc.id < f"{ended_by:016x}" and table.game.fallen(npc)
        if npc.items or npc.loot or stash.money(table, npc)
    ]


def offer(table: Table, already: Sequence[Sheet] = ()) -> None:
    """Put Loot on the card if there is anyone to loot, other than those who were so `already`."""
    now, known = table.caller.interaction, {npc.id for npc in already}
    if not table.play.scene.fight and any(npc.id not in known for npc in lootable(table, now)):
        table.offers.append(Offer("loot", (now,)))


@playing
def loot(table: Table, ended_by: int) -> None:
    stash.require_member(table)
    play, fallen, before = table.play, lootable(table, ended_by), stash.get(table)
    if play.scene.fight:
        raise OutOfDate(": another fight has begun")
    if not fallen:
        raise Refusal("The fallen are gone, or have been looted. See /sheet name:Stash.")
    first = len(play.events)
    for npc in fallen:
        _strip(table, npc)
    after = stash.get(table)
    gained = ((item, item.count - inventory.held(before, item.name)) for item in after.items)
    gear = [item.but(count=count) for item, count in gained if count]
    money = after.money_held - before.money_held
    whose = names.listed(npc.name for npc in fallen)
    play.lead(f"Loot from {whose}: {_listed(table, gear, money)}.")
    play.events.insert(first, play.events.pop())
    if gear or money:
        play.note("It is in the stash until it is shared out.")
        _offer_shares(table, gear, money)


def _strip(table: Table, npc: Sheet) -> None:
    play, money = table.play, stash.money(table, npc)
    gear, found = _rolled(table, npc) if npc.loot else ((), 0)
    stash.credit(table, npc, -money)
    play.change(npc, items=(), loot="")
    play.told(npc)
    stash.credit(table, before := stash.get(table), money + found)
    for item in (*npc.items, *gear):
        stash.hand(table, before, item)


def _rolled(table: Table, npc: Sheet) -> tuple[Sequence[Item], int]:
    """A result that names no gear or money is one plain item. The dice are for the GMs."""
    play, game = table.play, table.game
    veil, play.veil = play.veil, npc.id
    found = finds.loot(play, npc, holdings.label(game, MONEY))
    play.veil = veil
    play.note(f"On {npc.name}: {found.text}")
    if found.gear or found.money or _NOTHING.match(found.text) or not names.visible(found.text):
        return found.gear, found.money
    name = " ".join(found.text.split()).rstrip(".")
    if len(name) <= MAX_NAME:
        return [game.item_type(name=name)], 0
    return [game.item_type(name=name[: MAX_NAME // 2].strip() + "…", note=name[:500])], 0


def _listed(table: Table, gear: Sequence[Item], money: int) -> str:
    things = [items.several(item, item.count) for item in gear]
    things = [stash.worded(table, money)] * bool(money) + things
    return names.listed(things, most=_MOST_LISTED) or "nothing"


def _offer_shares(table: Table, gear: Sequence[Item], money: int) -> None:
    if party := stash.party(table):
        choices = [
            *[Choice(_EVENLY, "Split evenly", "Gear is dealt round the party")] * (len(party) > 1),
            Choice(_KEEP, "Leave it in the stash"),
            *(Choice(sheet.id, sheet.name, "Takes all of it") for sheet in party),
        ]
        table.offer_data = {"gear": [[item.name, item.count] for item in gear], "money": money}
        table.offers.append(Offer("share-loot", (table.caller.interaction,), choices))


def share(table: Table, haul: dict[str, Any], to: str) -> None:
    """Hand out as much of one haul as is still in the stash. Odd money stays there."""
    stash.require_member(table)
    play, store = table.play, stash.get(table)
    if to == _KEEP:
        play.lead("The loot stays in the stash.")
        return
    takers = [sheet for sheet in stash.party(table) if to in (_EVENLY, sheet.id)]
    if not takers:
        raise OutOfDate(": they are no longer here")
    held = {item.name: item for item in store.items}
    gear = [held[n].but(count=min(count, held[n].count)) for n, count in haul["gear"] if n in held]
    money = min(haul["money"], store.money_held)
    if not (gear or money):
        raise OutOfDate(": none of that loot is left in the stash")
    for taker, dealt in zip(takers, _dealt(gear, len(takers)), strict=True):
        play.lead(f"{taker.name} gets {_listed(table, dealt, money // len(takers))}.")
        stash.credit(table, store, -(money // len(takers)))
        stash.credit(table, taker, money // len(takers))
        for item in dealt:
            stash.put(table, inventory.taken(stash.get(table), item.name, item.count))
            stash.hand(table, taker, item)
        table.warn_anew(taker)
    if any(item.use or item.does for item in gear):
        play.note("To wear or wield any of it, use Equip on the Gear tab of /sheet.")
    stash.tell_balance(table)


def _dealt(gear: Sequence[Item], ways: int) -> list[list[Item]]:
    """Deal the items one at a time, as cards are dealt."""
    hands: list[list[Item]] = [[] for _ in range(ways)]
    start = 0
    for item in gear:
        each, over = divmod(item.count, ways)
        for place, hand in enumerate(hands):
            if count := each + ((place - start) % ways < over):
                hand.append(item.but(count=count))
        start += over
    return hands
