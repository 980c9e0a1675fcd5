"""/table roll, and its buttons that give or spawn what comes up."""

from collections import Counter
from typing import Any

from bot.engine import finds, holdings, names
from bot.engine.events import GMS
from bot.engine.gear import stated
from bot.engine.model import MAX_NUMBER, Refusal
from bot.engine.widgets import Entry, Section
from bot.service.core import outcomes, stash
from bot.service.core.caller import Caller, OutOfDate
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer, Outcome, Page, RollVisibility
from bot.service.play import items, random_tables, rolls
from bot.service.prep import npcs
from bot.service.show import sheets

_MOST_FINDS = 40  # kinds of gear, or of NPC, that one press brings


async def roll(
    service: Service,
    caller: Caller,
    name: str,
    count: int = 1,
    visibility: RollVisibility = "public",
) -> Outcome:
    async def run(table: Table) -> Outcome:
        if visibility == "public":
            _offer(table, random_tables.results(table, name, count), apart=False)
            return await service.commit(table)
        if visibility == "private":
            table.in_private()
        else:
            rolls.behind_the_screen(table, "rolls on a table")
        if visibility == "blind":
            table.play.veil = GMS
        results = random_tables.results(table, name, count)
        if table.gm:
            _offer(table, results, apart=visibility != "private", secret=True)
        elif visibility == "private":
            return outcomes.outcome(table)  # nobody else's business, so not journalled
        outcome = await service.commit(table)
        if visibility != "private":
            rolls.show_only_the_stub(outcome)
        return outcome

    return await service.locked(caller, run)


def _offer(table: Table, results: list[str], apart: bool, secret: bool = False) -> None:
    """Offer to give or spawn the money, gear and NPCs that the results name.

    A player's find is their own character's. Only a GM's roll looks in the bestiary.
    """
    gear, blocks = table.game.gear, sheets.bestiary(table) if table.gm else {}
    money, weapons, texts = 0, Counter[str](), []
    for text in results:
        amount, text = finds.money_in(text, holdings.label(table.game, holdings.MONEY))
        armed, rest = finds.armed(table.game, text)
        if finds.named([text], blocks) == finds.named([rest], blocks):  # or it is a Wolf (d8)
            weapons.update(armed)
            text = rest
        money += amount
        texts.append(text)
    found = finds.named(texts, [*gear, *blocks])
    things = {n: count for n, count in found.items() if n in gear and n not in blocks} | weapons
    own = next((sheet.id for sheet in table.own() if sheet.active), "")
    data = {
        "gear": [[n, count] for n, count in things.items()],
        "money": min(money, MAX_NUMBER),
        "npcs": [[n, count] for n, count in found.items() if n in blocks],
        "to": "" if table.gm else own,
        "hidden": secret,
    }
    if table.gm or own:
        _leave(table, data, apart)


def _listed(found: list[Any]) -> str:
    return names.listed(f"{count:,} × {name}" if count > 1 else name for name, count in found)


def _leave(table: Table, data: dict[str, Any], apart: bool) -> None:
    """Put the buttons on the card, or `apart` on a page for the caller alone."""
    card, offers, entries = table.caller.interaction, [], []
    party = [sheet for sheet in table.play.present() if not sheet.npc]
    if (data["gear"] or data.get("money")) and (data["to"] or party):
        if data["to"] or len(party) == 1:
            offers.append(Offer("table-give", (card, data["to"] or party[0].id)))
        else:
            offers.append(Offer("table-give", (card,), [Choice(s.id, s.name) for s in party]))
        money = [[stash.worded(table, data["money"]), 1]] if data.get("money") else []
        entries.append(Entry("To give", _listed([*money, *data["gear"][:_MOST_FINDS]])))
    if data["npcs"]:
        offers.append(Offer("table-spawn", (card,)))
        how = "To spawn, hidden" if data["hidden"] else "To spawn"
        entries.append(Entry(how, _listed(data["npcs"][:_MOST_FINDS])))
    if offers:
        table.offer_data = data
        table.page = Page("", [Section("", entries)], apart or data["hidden"], offers)


def give(table: Table, data: dict[str, Any], to: str) -> None:
    if not data.get("to"):
        table.require_gm("give out what a GM rolled")
    sheet = table.play.sheets.get(data.get("to") or to)
    if sheet is None or sheet.npc or not (data.get("gear") or data.get("money")):
        raise OutOfDate
    table.require_control([sheet])
    if money := data.get("money"):
        table.play.lead(f"{sheet.name} gains {stash.worded(table, money)}.", sheet)
        stash.credit(table, sheet, money)
    for name, count in data["gear"][:_MOST_FINDS]:
        if name not in table.game.gear and not stated(table.game, name, table.game.gear):
            raise Refusal(f"{name} is no longer in the campaign's gear. Use /item add.")
        items.add(table, name, count, actor=sheet.name)
    table.page = None
    _leave(table, {**data, "gear": data["gear"][_MOST_FINDS:], "money": 0}, apart=True)


def spawn(table: Table, data: dict[str, Any]) -> None:
    table.require_gm("spawn NPCs")
    if not data.get("npcs"):
        raise OutOfDate
    for name, count in data["npcs"][:_MOST_FINDS]:
        if name not in sheets.bestiary(table):
            raise Refusal(f"{name} is no longer in the bestiary. Use /npc spawn.")
        npcs.spawn(table, name, count, hidden=data["hidden"])
    _leave(table, {**data, "npcs": data["npcs"][_MOST_FINDS:]}, apart=True)
