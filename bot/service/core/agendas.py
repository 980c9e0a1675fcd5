"""Works out, with each commit, what the bot is next to do unasked in each channel, and when."""

from dataclasses import replace
from operator import attrgetter

from bot.content import missing
from bot.engine import intents, prompts, turns
from bot.engine.events import PUBLIC
from bot.engine.pace import Agenda, Deadline, Pace
from bot.engine.scene import Prompt, Scene
from bot.engine.sheet import Sheet
from bot.service.core import scenes
from bot.service.core.table import Table
from bot.service.core.world import AGENDAS, CAMPAIGN, CHARACTERS, NPCS, SCENES, Changes, Place

NOW = 0
_ON_AUTO = attrgetter("autoplay")
_PAUSED = "The fight is paused, since no person has acted for a whole round."


def has_orders(table: Table, sheet: Sheet) -> bool:
    """Tell whether someone who is up has an action that their player sent ahead."""
    return bool(intents.due(table.play, [sheet]))


def repaced(table: Table) -> bool:
    """Tell whether this command changes the campaign's pace."""
    old = table.world.get(CAMPAIGN)
    return CAMPAIGN in table.writes and old is not None and old.pace != scenes.pace(table)


def note(table: Table, **fields: object) -> None:
    """Change this channel's agenda. The commit starts from what is noted."""
    held = table.agenda or Agenda()
    turn = table.play.scene.fight.turn if table.play.scene.fight else ""
    table.writes[AGENDAS, str(table.caller.channel)] = _in_turn(held, turn).but(**fields)


def ordered(table: Table, agenda: Agenda) -> list[Sheet]:
    """List those whose queued action is to run now."""
    waits = agenda.stop not in ("", "idle")
    return [] if waits else [sheet for sheet in scenes.free(table.play) if has_orders(table, sheet)]


def played(table: Table, agenda: Agenda) -> list[Sheet]:
    """List those whose turn the bot is to play now."""
    found = [sheet for sheet in scenes.free(table.play) if sheet.autoplay or agenda.overdue]
    waits = agenda.stop or (found and not agenda.urged and scenes.decided(table.play))
    return [] if waits else found


def _next_at(deadline: Deadline, pace: Pace) -> int | None:
    """Give the time at which a deadline next calls for anything."""
    if pace.remind and not deadline.reminded:
        return deadline.ends - pace.remind
    return None if pace.late == "wait" else deadline.ends


def plan(table: Table, changes: Changes, now: int, undoing: bool) -> dict[Place, Agenda | None]:
    """Bring up to date the agendas that a command affects, and return those that differ."""
    if missing.unplayable(table.game):
        return {}
    planned, here, afresh = {}, table.caller.channel, repaced(table)
    for channel in _touched(table, changes, afresh):
        there = table if channel == here else _after(table, changes, channel)
        place = AGENDAS, str(channel)
        agenda = _agenda(there, now, undoing, afresh)
        if agenda != table.world.get(place) or place in table.writes:
            planned[place] = table.writes[place] = agenda
            table.others.get(channel, table).writes[place] = agenda
    return planned


def _touched(table: Table, changes: Changes, afresh: bool) -> set[int]:
    """Find the caller's channel, and those whose scene or combatants these changes touch."""
    world, found = table.world, {table.caller.channel}
    if afresh:
        found.update(map(int, world.shelf(SCENES)))
    for (shelf, key), new in changes.items():
        if shelf == SCENES:
            found.add(int(key))
        elif shelf == CHARACTERS and new is None:  # a prompt anywhere may have been theirs
            found.update(map(int, world.shelf(AGENDAS)))
        if shelf == CHARACTERS or shelf.startswith(NPCS):
            for sheet in (new, world.get((shelf, key))):
                if isinstance(sheet, Sheet) and sheet.fighting and sheet.scene:
                    found.add(sheet.scene)
    return found


def _after(table: Table, changes: Changes, channel: int) -> Table:
    """Make another channel's table as the changes leave it. Nobody is present at it."""
    there = Table(table.world, replace(table.caller, channel=channel), table.play.source)
    there.writes, play = dict(changes), there.play
    for (shelf, key), new in changes.items():
        if shelf in (CHARACTERS, f"{NPCS}{channel}"):
            play.sheets.pop(key, None)
            play.sheets |= {key: new} if isinstance(new, Sheet) else {}
        elif (shelf, key) == (SCENES, str(channel)):
            play.scene = new if isinstance(new, Scene) else Scene()
    return there


def _in_turn(agenda: Agenda, turn: str) -> Agenda:
    """Drop what held only for an earlier turn."""
    if agenda.turn == turn:
        return agenda
    lasting = turn and agenda.stop in ("idle", "unheard")
    return agenda.but(turn=turn, overdue=False, urged=False, stop=agenda.stop if lasting else "")


def _agenda(table: Table, now: int, undoing: bool, afresh: bool) -> Agenda | None:
    """Work out one channel's agenda. With `afresh`, every clock starts again."""
    play, pace, fight = table.play, scenes.pace(table), table.play.scene.fight
    if not (fight or play.scene.prompts):
        return None
    likely = play.scene.intents or any(map(_ON_AUTO, play.sheets.values()))
    wanted = likely and any(s.autoplay or has_orders(table, s) for s in scenes.free(play))
    if not (pace or wanted or table.agenda):
        return None
    agenda = _in_turn(table.agenda or Agenda(), fight.turn if fight else "")
    agenda = _attended(table, _welcomed(table, agenda))
    undoing = undoing and bool(PUBLIC.filter(play.events))  # a secret one must not show
    if undoing or afresh:
        agenda = agenda.but(overdue=False, away=())
    if undoing and wanted:
        agenda = agenda.but(stop="undone")
    moves_on = wanted or (pace and pace.late != "wait")
    idle = fight and fight.round > agenda.attended + 1 and not table.caller.user
    if idle and moves_on and not (agenda.stop or ordered(table, agenda) or scenes.decided(play)):
        agenda = agenda.but(stop="idle")
        play.lead(_PAUSED)
        table.pings = (*table.pings, *table.world.gms)  # whoever is up may be the one who is away
    busy = bool(ordered(table, agenda) or played(table, agenda))
    running = {} if afresh else agenda.deadlines
    deadlines, times = {}, [NOW] * busy
    if pace and not busy and agenda.stop in ("", "undone"):
        unawaited = {p.id for p in prompts.waiting(play) if is_away(table, agenda, p)}
        running = dict.fromkeys(unawaited, Deadline(ends=now, reminded=True)) | running
        for key in _awaited(table):
            deadlines[key] = running.get(key) or Deadline(ends=now + pace.limit)
            times += filter(None, [_next_at(deadlines[key], pace)])
    if not (pace or wanted or (play.scene.prompts and agenda.stop)):
        return None
    return agenda.but(deadlines=deadlines, due=min(times, default=None))


def is_away(table: Table, agenda: Agenda, prompt: Prompt) -> bool:
    """Tell whether a reaction is not worth waiting for, since its player missed the last one."""
    return prompt.who in agenda.away and not table.play[prompt.source].hidden


def _welcomed(table: Table, agenda: Agenda) -> Agenda:
    """Take whoever gave this command off the list of those who are away."""
    if not agenda.away or table.caller.unasked:
        return agenda
    own = {sheet.id for sheet in table.own()}
    return agenda.but(away=tuple(key for key in agenda.away if key not in own))


def _attended(table: Table, agenda: Agenda) -> Agenda:
    """Count the command as a person's act, unless it is the bot's own, or secret."""
    before, fight = table.world.scene(table.caller.channel).fight, table.play.scene.fight
    began = fight.round - 1 if fight else 0  # one that is new here has the rest of its round
    if before and fight and before.id == fight.id:
        began = before.round
    if (AGENDAS, str(table.caller.channel)) in table.writes and not table.caller.unasked:
        return agenda  # the use case has said how things stand
    if table.caller.user and PUBLIC.filter(table.play.events):
        stop = "" if agenda.stop in ("idle", "unheard") else agenda.stop
        return agenda.but(attended=min(began, fight.round if fight else 0), stop=stop)
    return agenda if table.agenda else agenda.but(attended=began)


def _awaited(table: Table) -> list[str]:
    """List what has a clock running. A turn's stops for a reaction that the table can see."""
    play = table.play
    waiting = prompts.waiting(play)
    seen = any(not (play[p.who].hidden or play[p.source].hidden) for p in waiting)
    running = not seen and play.scene.fight and turns.first_up(play) and not scenes.decided(play)
    return [*(prompt.id for prompt in waiting), *([play.fight.turn] if running else [])]
