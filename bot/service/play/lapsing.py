"""Tells when a button on an earlier card has nothing left to do."""

import json

from bot.engine import actions
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.play.actions import turn_id

AGAIN = "again:"
LAPSING = (AGAIN, "join:", "sit-out:")  # how the ids of such buttons start


async def lapsed(service: Service, caller: Caller, button: str) -> bool:
    """Tell whether a button has nothing left to do.

    Join and Sit out last for their fight, and Again while its attack could be made again.
    """
    table = await service.table_if_any(caller)
    if table is None:
        return True
    key, fight = button.partition(":")[2], table.play.scene.fight
    if not button.startswith(AGAIN):
        return fight is None or fight.id != key
    entry = await service.store.entry(table.world.id, int(key))
    return not (entry and entry.offer and _repeatable(table, *json.loads(entry.offer)[:3]))


def _repeatable(table: Table, turn: str, actor: str, targets: list[str]) -> bool:
    play = table.play
    if turn != turn_id(table) or not all(key in play.sheets for key in (actor, *targets)):
        return False
    fallen = any(table.game.fallen(play[key]) for key in targets)
    return not (fallen or actions.obstacle(play, play[actor]))
