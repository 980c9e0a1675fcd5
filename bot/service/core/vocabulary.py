"""The names that a caller's sentences may use, which never betray an NPC's."""

from bot.engine.abilities.vocabulary import Holder, Vocabulary
from bot.service.core import breath
from bot.service.core.table import Table
from bot.service.core.world import BESTIARY


def words(table: Table, holder: Holder = "sheet", name: str = "") -> Vocabulary:
    """Gather the names on the sheets that the caller may read, and for a GM, stat blocks' weapons.

    An item or a condition may use its own `name`.
    """
    game, viewer = table.game, table.viewer
    readable = (sheet for sheet in table.play.sheets.values() if viewer.reads(sheet))
    found = game.language.words(breath.paced(readable), holder, prying=table.gm)
    if table.gm:
        blocks = breath.paced((*game.bestiary.values(), *table.world.shelf(BESTIARY).values()))
        found = found.plus("weapon", {w: None for block in blocks for w in game.weapons(block)})
    if name and holder != "sheet":
        found = found.plus("condition" if holder == "condition" else "weapon", [name])
    return found
