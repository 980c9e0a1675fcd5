"""Saving NPCs that a fight has marked: saying so, and offering them fresh."""

from collections.abc import Sequence
from typing import Any

from bot.content.games import Game
from bot.dice import RandomDice
from bot.engine import names
from bot.engine.abilities import boosts, tallies
from bot.engine.events import GMS
from bot.engine.play import Play
from bot.engine.sheet import Sheet
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Offer
from bot.service.core.world import Place


def hurt(game: Game, sheet: Sheet) -> bool:
    """Whether it is worse off than it would be fresh, by harm or by the uses that it has spent."""
    return game.fallen(sheet) or game.harm(sheet) > 0 or _spent(sheet)


def _spent(sheet: Sheet) -> bool:
    after = tallies.restored(sheet, tallies.FIGHTS)
    return bool(after.tally) or any(item.tally for item in after.items)


def out_of_fight(game: Game, sheet: Sheet) -> Sheet:
    """The sheet with the actions and the uses back that only a fight counts."""
    after: Sheet = tallies.restored(game.fresh(sheet), tallies.FIGHTS)
    return after


def mended(game: Game, sheet: Sheet) -> Sheet:
    """A sheet as it was before any fight: whole, rested, with all its uses and no conditions."""
    items = tuple(item.but(tally={}) for item in sheet.items)
    sheet = sheet.but(fighting=False, conditions=(), tally={}, items=items)
    play = Play(game, RandomDice(0), {sheet.id: boosts.brought_up_to_date(game, sheet)})
    for meter in game.meters(play[sheet.id]):
        whole = 0 if meter.harm else meter.maximum
        if whole is not None and whole != meter.value:
            game.set_meter(play, play[sheet.id], meter.name, whole)
    for longest in list(game.rests)[-1:]:
        game.rest(play, play[sheet.id], longest, 0)  # no time passes
    rested: Sheet = game.fresh(play[sheet.id])
    return rested


def offer_fresh(table: Table, sheets: Sequence[Sheet], place: Place, data: dict[str, Any]) -> bool:
    """Say who is hurt, and offer to save them fresh.

    Returns True if a saved copy is at stake, so that the GM must choose before anything is saved.
    `data` comes back with the press.
    """
    game, play, card = table.game, table.play, (table.caller.interaction,)
    fallen = [sheet.name for sheet in sheets if game.fallen(sheet)]
    wounded = [sheet.name for sheet in sheets if game.harm(sheet) > 0 and not game.fallen(sheet)]
    spent = [sheet.name for sheet in sheets if _spent(sheet)]
    if not (fallen or wounded or spent):
        return False
    play.veil = GMS
    saved = table.world.get(place)
    if saved:
        play.lead(f"Nothing is saved yet, and {saved.name} is as it was.")
    for who, what in ((fallen, "Fallen"), (wounded, "Hurt"), (spent, "With uses spent")):
        if who:
            play.note(f"{what}: {names.listed(who)}.")
    if saved:
        play.note("Replace it with them fresh (healed, with no conditions), or as they are?")
        table.offers += [Offer("save-fresh", card), Offer("save-as-is", card), Offer("cancel")]
    else:
        play.note(
            "They are saved with that harm. Save them fresh to have them healed instead."
            if fallen or wounded
            else "They are saved without those uses. Save them fresh to give them back."
        )
        table.offers.append(Offer("save-fresh", card))
    written = table.world.written[place] if saved else table.world.revision + 1
    ids = [sheet.id for sheet in sheets]
    table.offer_data = {**data, "place": place, "written": written, "ids": ids}
    return saved is not None


def require_unchanged(table: Table, data: Any) -> None:
    """Refuse a press if the offer's NPCs have left, or the saved copy has changed since."""
    table.require_gm("save NPCs")
    if not all(key in table.play.sheets for key in data["ids"]):
        raise OutOfDate(": some of those NPCs have left the scene")
    shelf, key = data["place"]
    if table.world.written.get((shelf, key)) != data["written"]:
        raise OutOfDate(": the saved copy has changed since")
