"""After a restart, tells a channel of a turn or a reaction that was saved and never posted."""

from bot.engine.events import Note
from bot.service.core import scenes
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Outcome
from bot.service.core.world import World
from bot.service.play.unasked import Step
from cogs.ui import fights

_MISSED = "The bot has restarted, and a card may be missing. /log has what happened."


async def step(service: Service, world: World, channel: int) -> Step:
    """Give what the channel waits for, less whatever has a message there already."""
    table = Table(world, Caller(0, 0, channel, world.guild), service.dice)
    due = table.agenda.due if table.agenda else None
    if (turn := scenes.turn(table)) is None or (due is not None and due <= service.clock()):
        return Step(due)  # what falls due brings its own cards
    asked = {each.prompt for each in await service.store.askings(world.id, channel)}
    waiting = scenes.open_prompts(table)
    prompts = [view for view in waiting if view.id not in asked]
    card = await service.store.turn_card(world.id, channel)
    shown = card and card[1] == fights.line_of(fights.turn_card(turn))
    if not prompts and (shown or waiting):
        return Step(due)
    outcome = Outcome(0, [Note(_MISSED)], False, prompts=prompts, turn=None if prompts else turn)
    return Step(due, outcome, turn=turn)
