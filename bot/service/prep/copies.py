"""Reaches every copy of a definition: on sheets in any channel, stat blocks and encounters."""

from collections.abc import Callable, Iterator

from bot.engine import names
from bot.engine.sheet import Sheet
from bot.service.core.table import Table
from bot.service.core.world import BESTIARY, CHARACTERS, ENCOUNTERS, NPCS

# Gives the sheet as it should be, or None if it has no copy.
Revise = Callable[[Sheet], Sheet | None]


def _block(block: Sheet) -> str:
    return f"the stat block {block.name}"


def everyone(table: Table) -> Iterator[tuple[str, Sheet]]:
    """Every sheet in the campaign, after what to call it."""
    world = table.world
    for shelf in (CHARACTERS, *(f"{NPCS}{channel}" for channel in world.scene_channels())):
        yield from ((sheet.name, sheet) for sheet in world.shelf(shelf).values())
    yield from ((_block(block), block) for block in world.shelf(BESTIARY).values())
    for saved in world.shelf(ENCOUNTERS).values():
        yield from ((f"the encounter {saved.name}", npc) for npc in saved.npcs)


def revise(table: Table, revised: Revise) -> str:
    """Change every copy, and say whose they were."""
    world, here = table.world, table.play.channel
    found: list[str] = []
    for sheet in list(table.play.sheets.values()):
        if sheet.scene in (here, None) and (new := revised(sheet)):
            found.append(table.play.put(new).name)
    for channel in (channel for channel in world.scene_channels() if channel != here):
        theirs = (sheet for sheet in world.sheets(channel).values() if sheet.scene == channel)
        if due := [new for sheet in theirs if (new := revised(sheet))]:
            with table.elsewhere(channel) as there:
                found += [f"{there.play.put(new).name} (another channel)" for new in due]
                there.game.referee.run(there.play)
    for key, block in world.shelf(BESTIARY).items():
        latest = table.writes.get((BESTIARY, key), block)  # this command may have changed it
        if isinstance(latest, Sheet) and (new := revised(latest)):
            table.writes[BESTIARY, key] = new
            found.append(_block(block))
    for key, saved in world.shelf(ENCOUNTERS).items():
        if any(cast := [revised(npc) for npc in saved.npcs]):
            npcs = tuple(new or old for new, old in zip(cast, saved.npcs, strict=True))
            table.writes[ENCOUNTERS, key] = saved.but(npcs=npcs)
            found.append(f"the encounter {saved.name}")
    return names.listed(found, most=12)
