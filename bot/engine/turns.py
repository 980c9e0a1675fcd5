"""A fight's turn order: starting it, joining it, passing turns and ending it."""

from collections.abc import Iterable, Sequence

from bot.engine import conditions, names, prompts, reordering, trackers
from bot.engine.abilities import tallies
from bot.engine.events import TurnChanged
from bot.engine.map import placing, sighting
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.reordering import members as members
from bot.engine.reordering import shown as shown
from bot.engine.scene import MAX_COMBATANTS, Fight, Slot
from bot.engine.sheet import PARTY


def label(play: Play[S], slot: Slot) -> str:
    if slot.extra and (theirs := members(play, slot)):
        return f"{theirs[0].name}'s second turn"
    return play[slot.key].name if slot.key in play.sheets else slot.label


def up(play: Play[S]) -> list[S]:
    """List those that the present turn is waiting for. It never waits for a hidden NPC."""
    return [sheet for sheet in members(play, play.fight.slot) if _due(play, sheet)]


def _due(play: Play[S], sheet: S) -> bool:
    return not (sheet.done or sheet.hidden or play.game.hindrance(sheet))


def standing_teams(play: Play[S]) -> list[str]:
    standing = (s for s in play.fighters() if not s.hidden and not play.game.fallen(s))
    return list(dict.fromkeys(sheet.team for sheet in standing))


def start(play: Play[S], sheets: Sequence[S], modifiers: Values) -> None:
    _check_room(len(sheets))
    entered = [_enter(play, sheet) for sheet in sheets]
    slots = _ranked(play.game.order(play, entered, modifiers))
    fight = Fight(id=play.new_id(), slots=slots, current=slots[0].key)
    play.scene = play.scene.but(fight=fight, sat_out=())
    play.game.referee.enter(play, entered)
    _open_next(play)


def join(play: Play[S], sheets: Sequence[S], team: str | None = None) -> None:
    """Bring sheets into the fight.

    A newcomer whose slot is still ahead gets a turn. One who returns is as they left.
    """
    _check_room(len({sheet.id for sheet in (*play.fighters(), *sheets)}))
    unseated = []
    for sheet in sheets:
        returning = play.fight.slot_of(sheet.id) is not None
        if not returning or team not in (None, sheet.team):
            unseated.append(sheet.id)
        if not returning:
            play.game.referee.enter(play, [_enter(play, sheet)])
        play.change(sheet, team=team or sheet.team, fighting=True, scene=play.channel)
    for key in unseated:
        reseat(play, play[key], play.game.seat(play, play[key]))


def reseat(play: Play[S], sheet: S, slot: Slot) -> None:
    """Move a sheet into a slot, which is put into the order by its rank if it is new."""
    fight = play.fight
    others = [
        s if s.extra else s.but(members=tuple(m for m in s.members if m != sheet.id))
        for s in fight.slots
    ]
    seated: tuple[str, ...] = ()
    past = fight.past
    if not slot.unseen and (lurking := [s for s in others if s.unseen and s.key == slot.key]):
        others.remove(lurking[0])  # its members take the place that the newcomer has won
        seated = lurking[0].members
        past = tuple(key for key in past if key != slot.key)
    slots = _merged(play, others, slot.but(members=(*seated, sheet.id)))
    keys = [s.key for s in slots]
    missed = len(slots) > len(others) and keys.index(slot.key) < keys.index(fight.current)
    play.change_fight(slots=slots, past=(*past, slot.key) if missed else past)


def leave(play: Play[S], sheet: S) -> None:
    prompts.cancel(play, sheet)
    conditions.let_go(play, sheet)
    play.change(sheet, fighting=False, scene=sheet.scene if sheet.npc else None)


def end(play: Play[S]) -> None:
    seated = {member for slot in play.fight.slots for member in slot.members}
    npcs = (sheet for sheet in play.sheets.values() if sheet.npc)
    sat_out = tuple(sheet.id for sheet in npcs if sheet.hidden or sheet.id not in seated)
    for sheet in list(play.sheets.values()):
        if play.in_fight(sheet) or (sheet.id in seated and not sheet.fighting):
            scene = sheet.scene if sheet.npc else None
            after = tallies.restored(conditions.untimed(play.game.fresh(sheet)), tallies.FIGHTS)
            if after.trackers:
                after = after.but(trackers=trackers.after(after.trackers, trackers.FIGHT))
            team = sheet.team if sheet.npc else PARTY
            play.put(after.but(fighting=False, scene=scene, team=team, done=False, moved=0))
    play.scene = play.scene.but(fight=None, prompts=(), queue=(), sat_out=sat_out)


def advance(play: Play[S]) -> None:
    """End the present slot, whoever has yet to act in it."""
    if play.scene.prompts and (open_prompts := prompts.waiting(play)):
        who = names.listed(dict.fromkeys(play[prompt.who].name for prompt in open_prompts))
        raise Refusal(f"{who} must still react. Answer with the buttons or /react; a GM may too.")
    _close(play)
    _open_next(play)


def settle(play: Play[S]) -> None:
    """After any command: resolve what needs no choice, and pass the turn if it is spent."""
    if play.kinds:
        play.game.referee.run(play)
    if play.scene.prompts:
        prompts.settle(play)
    conditions.break_holds(play)
    if play.grid:
        placing.separate(play)
        sighting.settle(play)
    play.report()
    fight = play.scene.fight
    spent = fight and not play.scene.prompts and not first_up(play)
    if fight and spent and (not fight.stalled or _anyone_able(play)):
        advance(play)
    if play.kinds:
        play.game.referee.run(play)
    play.effort = 0
    if play.scene.spent and not play.scene.prompts:
        play.scene = play.scene.but(spent=())


def first_up(play: Play[S]) -> S | None:
    """Find the first of `up`, without the list, since a simulation asks after every step."""
    sheets = play.sheets
    for key in (play.scene.fight or play.fight).slot.members:
        sheet = sheets.get(key)
        waited_for = sheet and not (sheet.done or sheet.hidden or play.hindrance(sheet))
        if sheet and waited_for and play.in_fight(sheet):
            return sheet
    return None


def _anyone_able(play: Play[S]) -> bool:
    for sheet in play.sheets.values():
        if play.in_fight(sheet) and not sheet.hidden and not play.hindrance(sheet):
            return True
    return False


def _open_next(play: Play[S]) -> None:
    """Pass over slots until one has somebody to wait for. If nobody can act, stop at the next."""
    last_round = play.fight.round + 2
    while True:
        fight = play.fight
        for slot in fight.slots:
            if slot.key not in fight.past:
                break
        else:
            _new_round(play)
            continue
        _begin(play, slot)
        if play.narrating:
            _tell_skipped(play, slot)
        stalled = not first_up(play) and not (play.scene.prompts and shown(play, slot))
        if not stalled or play.fight.round > last_round:
            break
        if play.fight.round == last_round and shown(play, slot):  # never at a hidden NPC's slot
            break
        if not _anyone_able(play):
            nobody_shown = all(sheet.hidden for sheet in play.fighters())
            # With nobody shown it stops as a round begins, so that no hidden NPC's slot counts.
            stops_here = not play.fight.past if nobody_shown else shown(play, slot)
            if stops_here:
                break
        _close(play)
    play.change_fight(turn=play.new_id(), stalled=stalled)
    if play.narrating:
        play.events.append(TurnChanged(play.fight.round, turn_label(play)))
        play.report()


def _tell_skipped(play: Play[S], slot: Slot) -> None:
    """Say who gets no turn in a slot, and why. The dead and fallen NPCs are past remark."""
    game, skipped = play.game, dict[str, list[S]]()
    for sheet in members(play, slot):
        gone = sheet.hidden or game.dead(sheet) or (sheet.npc and game.fallen(sheet))
        if not gone and (why := game.hindrance(sheet)):
            known = {game.state(sheet), *(each.name for each in sheet.conditions if not each.aura)}
            told = why if why in known or not sheet.secret else "unable to act"
            skipped.setdefault(told, []).append(sheet)
    for why, sheets in skipped.items():
        who, one = names.listed((sheet.name for sheet in sheets), most=6), len(sheets) == 1
        play.note(f"{who} {'is' if one else 'are'} {why}, so their turn is skipped.", *sheets)


def turn_label(play: Play[S]) -> str:
    slot = play.fight.slot
    return label(play, slot) if shown(play, slot) else "Nobody"


def _begin(play: Play[S], slot: Slot) -> None:
    play.change_fight(current=slot.key)
    conditions.tick(play, slot, "start")
    play.game.begin_slot(
        play,
        [
            play.put(s.but(done=False, moved=0)) if s.done or s.moved else s
            for s in members(play, slot)
            if not (slot.extra and play.game.fallen(s))
        ],
    )
    if play.kinds:
        play.game.referee.pass_edge(play, slot, "start")


def _close(play: Play[S]) -> None:
    slot = play.fight.slot
    if play.kinds:
        play.game.referee.pass_edge(play, slot, "end")
    play.game.end_slot(play, members(play, slot))
    conditions.tick(play, slot, "end")
    play.change_fight(past=(*play.fight.past, slot.key))


def _new_round(play: Play[S]) -> None:
    old = play.fight.slots
    play.change_fight(round=play.fight.round + 1, past=(), edges=())
    for sheet in play.fighters():
        if (restored := tallies.restored(sheet, ["round"])) is not sheet:
            play.put(restored)
    if order := play.game.new_round(play):
        slots = _ranked(order)
        gone = conditions.anchors(play) - {sheet.id for sheet in play.fighters()}
        for slot in old:
            kept = tuple(member for member in slot.members if member in gone)
            if kept and not slot.extra:
                slots = _merged(play, slots, slot.but(members=kept))
        play.change_fight(slots=slots, current=slots[0].key)
        if play.fight.held:
            reordering.restore_held(play)
    conditions.tick(play, None, "start")


def _enter(play: Play[S], sheet: S) -> S:
    fresh = tallies.restored(play.game.fresh(play[sheet.id]), tallies.FIGHTS)
    return play.put(fresh.but(fighting=True, scene=play.channel, done=False, moved=0))


def _ranked(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    return tuple(sorted(slots, key=lambda slot: slot.rank, reverse=True))


def _standing(slot: Slot) -> tuple[tuple[int, ...], bool]:
    return slot.rank, not slot.unseen


def _merged(play: Play[S], slots: Iterable[Slot], new: Slot) -> tuple[Slot, ...]:
    """Add a slot to an order, or its members to the slot with its key.

    A new one is placed among those shown, since a GM may have moved any other anywhere.
    """
    order = list(slots)
    for index, slot in enumerate(order):
        if slot.key == new.key:
            order[index] = slot.but(members=slot.members + new.members)
            return tuple(order)
    behind = (i for i, s in enumerate(order) if s.rank < new.rank and shown(play, s))
    index = next(behind, len(order))
    while index and _standing(order[index - 1]) < _standing(new):
        index -= 1
    order.insert(index, new)
    return tuple(order)


def _check_room(count: int) -> None:
    if count > MAX_COMBATANTS:
        raise Refusal(f"A fight holds at most {MAX_COMBATANTS} combatants. Leave some out.")
