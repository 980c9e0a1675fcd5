"""Does what has fallen due in a channel: a queued or an auto turn, a reminder, or a late answer."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.analysis import tactics
from bot.content import missing
from bot.dice import DiceError
from bot.engine import intents, names, prompts
from bot.engine.events import PUBLIC, Note
from bot.engine.model import Refusal
from bot.engine.pace import Agenda, Pace, Stop
from bot.engine.scene import Intent, Prompt
from bot.engine.sheet import Sheet
from bot.service.core import agendas, faults, scenes
from bot.service.core.caller import Caller, NoCampaign
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Outcome, TurnView
from bot.service.play import queued
from bot.store import Conflict, StoreError

log = logging.getLogger(__name__)

_TURNS_A_CARD = 6
_LINES_A_CARD = 24  # after which no further turn is begun on it
_STOPPED: dict[Stop, str] = {
    "fault": "The bot could not play this turn, and has changed nothing. Play it by hand.",
    "unheard": "The fight is paused, since the bot cannot post in this channel.",
}


@dataclass(frozen=True, slots=True)
class Step:
    """What the bot did, if anything, and when it next has something to do in that channel."""

    due: int | None
    outcome: Outcome | None = None
    reminds: bool = False  # the outcome is only a turn or prompts, to be shown again
    turn: TurnView | None = None  # as the step leaves it, for the card at the channel's foot


async def step(service: Service, campaign: int, channel: int) -> Step:
    """Commit the next thing that is due. Another process may have done it, and then nothing is."""

    async def run(table: Table) -> Step:
        agenda, now = table.agenda, int(service.clock())
        if agenda is None or missing.unplayable(table.game):
            return Step(None)
        if agenda.due is None or agenda.due > now:
            return Step(agenda.due)
        try:
            done = await _work(service, table, agenda, now)
            after = table.afresh()
            return replace(done, turn=scenes.turn(after))
        except (Conflict, StoreError):
            raise
        except Exception as error:
            faults.report(log, f"Fault {table.caller.interaction}", error)
        return await _stop(service, table.afresh(), "fault")

    try:
        return await service.locked(Caller.the_bot(channel, service.chance), run, campaign)
    except NoCampaign:
        return Step(None)


async def give_up(service: Service, campaign: int, channel: int) -> None:
    """Pause a channel that the bot cannot post in, until someone acts there."""

    async def run(table: Table) -> None:
        if table.agenda and table.agenda.due is not None:
            await _stop(service, table, "unheard")

    with suppress(NoCampaign):
        await service.locked(Caller.the_bot(channel, service.chance), run, campaign)


async def _stop(service: Service, table: Table, why: Stop) -> Step:
    """Pause the channel, and tell the GMs why."""
    agendas.note(table, stop=why)
    table.play.lead(_STOPPED[why])
    table.pings = table.world.gms
    outcome = await service.commit(table, {})
    return Step(None, replace(outcome, turn=scenes.turn(table)))


async def _work(service: Service, table: Table, agenda: Agenda, now: int) -> Step:
    """Do the first that is due of: a queued step, a turn on auto, what is late, a reminder."""
    table.at_play, pace = True, scenes.pace(table)
    if due := intents.due(table.play, agendas.ordered(table, agenda)):
        return await _run_queued(service, table, due[0])
    if actors := agendas.played(table, agenda):
        await _play(table, actors)
    elif pace and (late := _late(agenda, pace, now)):
        await _move_on(table, agenda, pace, late)
    else:
        return await _remind(service, table, agenda, now)
    outcome = await service.commit(table)
    return Step(table.agenda.due if table.agenda else None, outcome)


async def _run_queued(service: Service, table: Table, intent: Intent) -> Step:
    """Commit one step, as one command would be, so that reactions come between two."""
    theirs = queued.seat(table, intent)
    try:
        queued.run(theirs, intent)
        outcome = await service.commit(theirs)
    except (Refusal, DiceError) as refusal:
        queued.give_back(theirs := queued.seat(table, intent), intent, str(refusal))
        outcome = await service.commit(theirs)
    return Step(theirs.agenda.due if theirs.agenda else None, outcome)


def _late(agenda: Agenda, pace: Pace, now: int) -> list[str]:
    deadlines = agenda.deadlines.items() if pace.late != "wait" else ()
    return [key for key, deadline in deadlines if deadline.ends <= now]


async def _play(table: Table, actors: list[Sheet]) -> None:
    """Play the turns that fit on one card, and stop for a reaction or at the end of the fight."""
    play, turn = table.play, table.play.fight.turn
    waiting = [s for s in play.fighters() if s.autoplay and s.id not in play.fight.slot.members]
    for sheet in waiting[:_TURNS_A_CARD]:
        tactics.keep_moving(play, play[sheet.id])
    taken: list[tuple[Sheet, range]] = []
    for actor in sorted(actors, key=lambda s: tactics.precedence(play, s))[:_TURNS_A_CARD]:
        if actor.id not in (sheet.id for sheet in scenes.free(play)):
            continue
        await asyncio.sleep(0)  # other campaigns need not wait for a whole team
        table.faces.append(actor)
        start = len(play.events)
        tactics.take_turn(play, play[actor.id])
        play.report()
        deeds, ending = play.events[start:-1], Note(f"{actor.name} ends their turn.", True)
        if PUBLIC.filter(deeds) and play.events[-1] == ending:
            play.events.pop()  # it goes without saying
        taken.append((actor, range(start, len(play.events))))
        if prompts.waiting(play) or play.fight.turn != turn:
            break
        if actor.id in play.sheets and not play[actor.id].done:
            play.change(actor, done=True)
        if scenes.decided(play) or len(PUBLIC.filter(play.events)) >= _LINES_A_CARD:
            break
    for actor, places in taken if len(taken) > 1 else ():
        _sign(table, actor, places)


def _sign(table: Table, actor: Sheet, places: range) -> None:
    """Say whose each detail such as `Range 4 m.` is, on a card that holds several turns."""
    events, known = table.play.events, [sheet.name for sheet in table.play.fighters()]
    for place in places:
        note = events[place]
        if not isinstance(note, Note) or note != Note(note.text):  # only a public detail
            continue
        if not any(name in note.text for name in known):
            events[place] = replace(note, text=f"{actor.name}: {note.text}")


async def _move_on(table: Table, agenda: Agenda, pace: Pace, late: list[str]) -> None:
    """Answer the reactions that are late, or else pass or play the turn."""
    play = table.play
    turn_is_late = play.scene.fight and play.fight.turn in late
    for key in [prompt.id for prompt in prompts.waiting(play)] if turn_is_late else late:
        if prompt := next((p for p in prompts.waiting(play) if p.id == key), None):
            _answer(table, agenda, prompt)
    if not (turn_is_late and (up := scenes.free(play))):
        return
    _mark_away(table, up)
    named = names.listed(scenes.folded(up), most=6)
    if pace.late == "auto":
        play.note(f"Time is up, so the bot plays {named}.")
        agendas.note(table, overdue=True, stop="")
        await _play(table, up)
    else:
        play.lead(f"Time is up for {named}, and the turn passes.")
        for sheet in up:
            play.change(sheet, done=True)


def _answer(table: Table, agenda: Agenda, prompt: Prompt) -> None:
    play = table.play
    who, source = play[prompt.who], play[prompt.source]
    if agendas.is_away(table, agenda, prompt):
        play.note(f"{who.name}'s player is away, so the bot answers.", who, source)
    else:
        play.note(f"Time is up, so the bot answers for {who.name}.", who, source)
    if not source.hidden:
        _mark_away(table, [who])
    prompts.answer(play, prompt, prompts.best_choice(play, prompt, prompts.choices(play, prompt)))
    play.report()


def _mark_away(table: Table, sheets: list[Sheet]) -> None:
    """Have the table wait for no more of these players' reactions, until they are back."""
    late = (sheet.id for sheet in sheets if sheet.owner is not None and not sheet.hidden)
    before = table.agenda.away if table.agenda else ()
    agendas.note(table, away=tuple(dict.fromkeys((*before, *late))))


async def _remind(service: Service, table: Table, agenda: Agenda, now: int) -> Step:
    """Mark the reminders that are due as given, which is no change for /undo or the log."""
    pace = scenes.pace(table)
    due = {
        key: deadline.but(reminded=True)
        for key, deadline in agenda.deadlines.items()
        if pace and not deadline.reminded and deadline.ends - pace.remind <= now
    }
    agendas.note(table, deadlines=agenda.deadlines | due)
    outcome = await service.commit(table, {})
    turn = scenes.turn(table)
    outcome.turn = turn if turn and turn.id in due else None
    outcome.prompts = [view for view in scenes.open_prompts(table) if view.id in due]
    return Step(table.agenda.due if table.agenda else None, outcome, reminds=True)
