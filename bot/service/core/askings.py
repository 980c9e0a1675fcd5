"""The messages that show each open prompt, and what to say on them once it is settled."""

from collections.abc import Iterator

from bot.engine.events import PromptChanged
from bot.engine.scene import Prompt, Scene
from bot.service.core.ledger import Changes
from bot.service.core.table import Table
from bot.service.core.world import CHARACTERS, NPCS, SCENES

UNDONE = "↩️ Undone"
SETTLED = "✔️ Settled"


def closed(table: Table, changes: Changes, restoring: str) -> Iterator[tuple[int, str, str]]:
    """Yield the channel and id of each prompt that these changes close, and how.

    `restoring` is how, if the changes are an undo's or a redo's.
    """
    world = table.world
    gone = {key for (shelf, key), new in changes.items() if shelf == CHARACTERS and new is None}
    for key in world.shelf(SCENES) if gone else [key for shelf, key in changes if shelf == SCENES]:
        before = world.scene(int(key))
        if not before.prompts:
            continue
        after = changes.get((SCENES, key), before)
        after = after if isinstance(after, Scene) else Scene()
        still = {p.id for p in after.prompts if gone.isdisjoint((p.who, p.source))}
        for prompt in before.prompts:
            if prompt.id in still:
                continue
            if restoring:
                how = restoring
            elif answer := _answer(table, prompt):
                how = f"✔️ Answered: {answer}"
            elif before.fight and not after.fight:
                how = "✖️ Cancelled: the fight is over."
            else:
                how = f"✖️ Cancelled{_who_left(table, changes, int(key), prompt)}."
            yield int(key), prompt.id, how


def _answer(table: Table, prompt: Prompt) -> str:
    events = (event for there in (table, *table.others.values()) for event in there.play.events)
    answers = (e for e in events if isinstance(e, PromptChanged) and e.prompt == prompt.id)
    return next((event.answer for event in answers), "")


def _who_left(table: Table, changes: Changes, channel: int, prompt: Prompt) -> str:
    for key in (prompt.who, prompt.source):
        for place in ((CHARACTERS, key), (f"{NPCS}{channel}", key)):
            was, now = table.world.get(place), changes.get(place)
            stays = now and getattr(now, "scene", None) == channel and getattr(now, "fighting", 0)
            if was and place in changes and not stays:
                return f": {was.name} has left"
    return ""
