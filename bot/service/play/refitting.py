"""Puts earlier documents back on a table, unless they no longer fit the rest of the campaign."""

from collections.abc import Mapping

from bot.engine import names, roster, turns
from bot.engine.map import sighting
from bot.engine.model import Refusal
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.service.core.table import Table
from bot.service.core.world import CHARACTERS, MAPS, NPCS, SCENES, Place
from bot.service.play.history import Part

_ONE_NAME = "That would give two sheets one name. Rename the newer one first."


def restore(table: Table, parts: Mapping[Place, Part]) -> dict[Place, int]:
    """Put documents back as they were, and return the revision that each is to have."""
    world, play, here = table.world, table.play, str(table.caller.channel)
    for (shelf, key), part in parts.items():
        # The play is brought into line, so that the turn and prompts are shown as restored.
        if shelf in (CHARACTERS, NPCS + here):
            play.sheets.pop(key, None)
            play.sheets |= {key: part.document} if part.document else {}
        elif (shelf, key) == (SCENES, here):
            play.scene = part.document or Scene()
        elif (shelf, key) == (MAPS, here):
            play.grid = part.document
        table.writes[shelf, key] = part.document
    for place in parts:
        if place[0] in (CHARACTERS, NPCS + here) and place[1] in play.sheets:
            _fit_in(table, play[place[1]])
    if play.grid and play.grid.fog:  # a GM may have moved someone since, unseen
        sighting.settle(play)
        table.writes[MAPS, here] = play.grid
    table.writes |= {
        (NPCS + here if play[key].npc else CHARACTERS, key): play[key] for key in play.touched
    }
    _require_fights(table, parts)
    fight = play.scene.fight if (SCENES, here) in parts else None
    if fight and not fight.stalled and not play.scene.prompts and not turns.shown(play, fight.slot):
        raise Refusal(
            "That would go back to the turn of someone who has left the fight. "
            "Bring them back with /combat join, or put it right by hand."
        )
    kept = {place: world.written.get(place, 0) for place in table.changes()}
    return kept | {place: part.revision for place, part in parts.items()}


def _fit_in(table: Table, sheet: Sheet) -> None:
    """Make room for a restored sheet.

    Others may since have taken a restored sheet's name, or a character's player.
    """
    world, play = table.world, table.play
    play.pause()
    if sheet.hidden:
        return
    _free_name(table, sheet)
    if sheet.npc:
        return
    for channel in world.scene_channels():
        npcs = {npc.name: npc for npc in world.shelf(f"{NPCS}{channel}").values()}
        if channel != play.channel and names.lookup(sheet.name, npcs):
            with table.elsewhere(channel) as there:
                _free_name(there, sheet)
    if sheet.active and any(
        s.active and s.owner == sheet.owner and s is not sheet for s in play.sheets.values()
    ):
        play.change(sheet, active=False)


def _free_name(table: Table, sheet: Sheet) -> None:
    try:
        roster.free_name(table.play, sheet.name, keeping=sheet.id)
    except Refusal:
        raise Refusal(_ONE_NAME) from None


def _require_fights(table: Table, parts: Mapping[Place, Part]) -> None:
    """Refuse to leave anyone fighting who has no place in a fight that is on."""
    restored = [part.document for part in parts.values() if isinstance(part.document, Sheet)]
    for sheet in (*restored, *table.play.sheets.values()):
        place, ours = (SCENES, str(sheet.scene)), any(sheet is other for other in restored)
        if not sheet.fighting or not (ours or place in parts):
            continue
        scene = parts[place].document if place in parts else table.world.get(place)
        if scene and scene.fight and scene.fight.slot_of(sheet.id):
            continue
        if not table.viewer.sees(sheet):
            continue
        if not ours:
            raise Refusal(
                f"{sheet.name} has joined that fight since. Take them out with /combat leave first."
            )
        what = "gone on without them" if scene and scene.fight else "ended"
        raise Refusal(
            f"That would put {sheet.name} back in a fight that has {what}. "
            "Use /combat join where there is a fight."
        )
