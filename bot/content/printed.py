"""Gathers the printed stat blocks that a game finds in a text."""

from bot.content.bundle import Bundle
from bot.content.games import Game
from bot.engine import names, validation
from bot.engine.campaign import MAX_BESTIARY
from bot.engine.model import Refusal
from bot.engine.results import Reading, Unread
from bot.engine.sheet import Sheet

_MOST_NAMED = 5


def read(game: Game, text: str, npc: bool) -> Bundle | None:
    """Read the printed blocks in a text; None if it has none.

    Refuses if it has some, and none of them can be read.
    """
    found = game.read_blocks(text, npc)
    if len(found) > MAX_BESTIARY:
        raise Refusal(f"That holds over {MAX_BESTIARY:,} stat blocks. Split it up.")
    taken: dict[str, Reading[Sheet]] = {}
    unread = []
    for block in found:
        if isinstance(block, Unread):
            unread.append(block)
        elif fault := _fault(block.sheet, taken):
            unread.append(Unread(block.sheet.name, fault))
        else:
            taken[names.fold(block.sheet.name)] = block
    if unread and not taken:
        faults = [f"{b.name}: {b.why}" if len(unread) > 1 else b.why for b in unread]
        more = [f"So it is with {len(faults) - _MOST_NAMED:,} more."] * (len(faults) > _MOST_NAMED)
        raise Refusal("\n".join([*faults[:_MOST_NAMED], *more]))
    if not taken:
        return None
    sheets = [block.sheet for block in taken.values()]
    if len(found) == 1:
        as_text = [part for block in taken.values() for part in block.as_text]
    else:
        as_text = [f"{b.sheet.name}: {'; '.join(b.as_text)}" for b in taken.values() if b.as_text]
    return Bundle(
        game.id,
        characters=[sheet for sheet in sheets if not sheet.npc],
        bestiary=[sheet for sheet in sheets if sheet.npc],
        as_text=as_text,
        unread=unread,
        remarks=list(dict.fromkeys(remark for b in taken.values() for remark in b.remarks)),
    )


def _fault(sheet: Sheet, taken: dict[str, Reading[Sheet]]) -> str:
    if names.fold(sheet.name) in taken:
        return "An earlier block has that name. Rename one."
    try:
        validation.require_sound(sheet)
    except Refusal as refusal:
        return str(refusal)
    return ""
