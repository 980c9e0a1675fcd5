"""Carries out what was queued, by the same rules and rights as if its owner had just typed it."""

from dataclasses import replace

from bot.engine import actions as engine_actions
from bot.engine import intents, names
from bot.engine.events import AUTHOR, Note
from bot.engine.map import movement, placing
from bot.engine.model import Refusal
from bot.engine.scene import ATTACK, MOVE, Intent
from bot.engine.sheet import Sheet
from bot.service.core import scenes
from bot.service.core.table import Table
from bot.service.core.views import Offer
from bot.service.play import actions, maps, narration, orders


def seat(table: Table, intent: Intent) -> Table:
    """Make a fresh table with an intent's owner at it, so that the log and /undo call it theirs."""
    caller = replace(table.caller, user=intent.owner, name=intent.by)
    theirs = Table(table.world, caller, table.play.source)
    theirs.at_play = True
    return theirs


def run(table: Table, intent: Intent) -> None:
    """Take a step off the queue and do it. After the last, whoever is still up is called on."""
    play = table.play
    intents.drop(play, [intent])
    perform(table, intent)
    actor = play.sheets.get(intent.who)
    if not actor or actor.autoplay or intents.due(play, [actor]):
        return
    if not engine_actions.obstacle(play, actor):
        play.note(f"That was queued. {actor.name} still has the turn.", actor)
        table.pings = scenes.players(table, [actor])


def give_back(table: Table, intent: Intent, why: str) -> None:
    """Drop the rest of a turn's steps with one that is refused. Only its owner can read which."""
    play, actor = table.play, table.play[intent.who]
    dropped = intents.due(play, [actor])
    intents.drop(play, dropped)
    play.lead(f"{actor.name} cannot do what was queued, and keeps the turn.", actor)
    play.events += [Note(f"Not done: {orders.worded(table, i)}", False, AUTHOR) for i in dropped]
    play.events.append(Note(why, False, AUTHOR))
    play.events += [Note(f"💬 {each.say}", False, AUTHOR) for each in dropped if each.say]
    table.offers.append(Offer("details", (table.caller.interaction,), label="Why?"))
    table.pings = tuple(dict.fromkeys((intent.owner, *scenes.players(table, [actor]))))


def perform(table: Table, intent: Intent) -> None:
    """Do one step, and leave the queue as it is."""
    play, actor = table.play, table.play[intent.who]
    table.require_control([actor])
    table.faces = [actor]
    table.take_dice([actor], intent.rolled or None)
    modifiers, say = intent.modifiers or None, intent.say or None
    if intent.kind == MOVE:
        _move(table, actor, intent)
    elif intent.kind == ATTACK:
        if intent.what and intent.what not in table.game.weapons(actor):
            raise Refusal(f"{actor.name} no longer has {intent.what}.")
        if not (targets := _targets(table, intent, hostile=True)[: 1 if intent.shared else None]):
            raise Refusal("That attack has no target.")
        with narration.told(table, say, actor, *targets):
            actions.strike(table, actor, targets, intent.what or None, modifiers)
    else:
        if (action := engine_actions.actions(play, actor).get(intent.what)) is None:
            raise Refusal(f"{actor.name} no longer has {intent.what}.")
        targets = _targets(table, intent, action.hostile and action.targets != "area")
        with narration.told(table, say, actor, *targets):
            actions.take(table, actor, action, targets, modifiers)


def _move(table: Table, actor: Sheet, intent: Intent) -> None:
    """Go to a square, or as near to someone as can be. They may have come or gone meanwhile."""
    found, say = _targets(table, intent, hostile=False), intent.say or None
    goal = found[0] if found else placing.grid_of(table.play).square(intent.what)
    try:
        maps.walk(table, [actor], goal, intent.modifiers or None, say, part_way=bool(found))
    except movement.AlreadyThere:
        with narration.told(table, say, actor):
            where = f"beside {found[0].name}" if found else f"at {intent.what}"
            table.play.lead(f"{actor.name} is {where} already.", actor, *found)


def _targets(table: Table, intent: Intent, hostile: bool) -> list[Sheet]:
    """List those still in sight. A `hostile` deed spares any who have fallen meanwhile."""
    here = filter(None, map(table.play.sheets.get, intent.targets))
    seen = [sheet for sheet in here if table.viewer.sees(sheet)]
    if intent.targets and not seen:
        raise Refusal("Its target is no longer in sight.")
    fell = [s for s in seen if hostile and s.id in intent.standing and table.game.fallen(s)]
    if fell and len(fell) == len(seen):
        who = names.listed((sheet.name for sheet in fell), most=4)
        raise Refusal(f"{who} {'has' if len(fell) == 1 else 'have'} fallen since it was queued.")
    return [sheet for sheet in seen if sheet not in fell]
