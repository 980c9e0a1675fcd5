"""What time does to abilities: the edges of a turn, the start of a fight, and rests."""

from collections.abc import Iterator, Sequence
from typing import Literal

from bot.engine import conditions, names, saves
from bot.engine.abilities import noticing, tallies, triggers
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import NOTHING, TIMED
from bot.engine.play import Play, S
from bot.engine.reordering import members
from bot.engine.scene import Slot
from bot.engine.sheet import Condition, Rounds

MAX_RESTS = 30  # of one command, that each set off `on rest`


def pass_edge(play: Play[S], slot: Slot, edge: Literal["start", "end"]) -> None:
    """Start or end the turn of each member. One who is seated again has had that edge already."""
    if play.kinds.isdisjoint(TIMED):
        triggers.run(play)
        return
    due = [
        sheet
        for sheet in (*members(play, slot), *(_cut_short(play) if edge == "end" else ()))
        if sheet.conditions or play.game.language.of(sheet) is not NOTHING
    ]
    marks = {f"{edge}{'+' * slot.extra}:{sheet.id}": sheet.id for sheet in due}
    if ids := [key for mark, key in marks.items() if mark not in play.fight.edges]:
        play.change_fight(edges=tuple(dict.fromkeys((*play.fight.edges, *marks))))
    turn = conditions.turn_name(play, slot) if ids else ""
    for key in ids:
        with play.concerning(play[key]):
            (_start if edge == "start" else _end)(play, play[key], turn)
    triggers.run(play)
    for key in ids if edge == "end" else ():
        with play.concerning(play[key]):
            _shake_off(play, play[key])
            _count(play, play[key], "")
    if ids and edge == "end":
        triggers.run(play)


def _cut_short(play: Play[S]) -> Iterator[S]:
    """Those whose turn began, and who were then moved to a slot that is already past."""
    fight = play.fight
    for edge, _, key in (mark.partition(":") for mark in fight.edges):
        if edge == "start" and f"end:{key}" not in fight.edges and key in play.sheets:
            slot = fight.slot_of(key)
            if slot and slot.key in fight.past and play.in_fight(play[key]):
                yield play[key]


def _start(play: Play[S], sheet: S, turn: str) -> None:
    """Begin a sheet's turn: count its conditions, roll recharges, and queue `start of turn`."""
    sheet = _count(play, sheet, turn)
    for held in play.game.language.of(sheet).held:
        need = held.sentence.recharge
        spent = need and tallies.used(sheet, held, tallies.RECHARGE) and not play.game.fallen(sheet)
        if spent and play.roll(sheet, "1d6", f"{held.label} recharge") >= need:
            sheet = play.put(tallies.counted(sheet, held, tallies.RECHARGE, 0))
            play.working(f"{held.label} is ready again.", sheet)
    noticing.enqueue(play, sheet, noticing.waiting_for(play, sheet, s.TURN_STARTS))


def _end(play: Play[S], sheet: S, turn: str) -> None:
    """Queue a sheet's `end of turn` sentences.

    A condition that is counted acts only in the turns that it covers.
    """
    owed = [c.name for c in sheet.conditions if (left := _counted(play, c)) and not left.begun]
    found = noticing.waiting_for(play, sheet, s.TURN_ENDS)
    noticing.enqueue(
        play, sheet, (h for h in found if h.holder != "condition" or h.name not in owed)
    )


def _counted(play: Play[S], condition: Condition) -> Rounds | None:
    """Give a condition's rounds if it acts each turn, since only those are counted here."""
    rounds = condition.until if isinstance(condition.until, Rounds) else None
    return rounds if rounds and play.game.language.acts(condition) else None


def _count(play: Play[S], sheet: S, turn: str) -> S:
    """Count off any turn that it has acted in, and begin this one, if one is named."""
    left, standing = [], play.game.as_it_stands(sheet)
    for condition in sheet.conditions:
        if (rounds := _counted(play, condition)) and standing.has(condition.name):
            acted = rounds.begun and (
                not turn or s.TURN_STARTS in play.game.language.acts(condition)
            )
            if rounds.left > acted:
                left.append(condition.but(until=rounds.but(left=rounds.left - acted, covered=turn)))
        else:
            left.append(condition)
    return sheet if tuple(left) == sheet.conditions else play.change(sheet, conditions=tuple(left))


def _shake_off(play: Play[S], sheet: S) -> None:
    """Roll the saves that end conditions, as a sheet's turn ends."""
    for condition in play.game.as_it_stands(sheet).conditions if not play.game.dead(sheet) else ():
        if (ending := condition.save) and not ending.action:
            label = names.capitalised(condition.name)
            with triggers.guarded(play, sheet, label):
                trait = play.game.save_trait(sheet, ending.trait)
                source = play.sheets.get(ending.by, sheet)
                source = sheet if source.hidden else source
                if saves.roll(play, sheet, saves.Save(label, trait, ending.difficulty), source, {}):
                    play.report()
                    play.told(conditions.remove(play, sheet, condition.name))
                    play.note(f"{label}: {sheet.name} shakes it off.", sheet)
                else:
                    play.note(f"{label}: {sheet.name} fails to shake it off.", sheet)


def enter(play: Play[S], sheets: Sequence[S]) -> None:
    """Queue what happens as these enter a fight."""
    for sheet in sheets:
        noticing.enqueue(play, sheet, noticing.waiting_for(play, play[sheet.id], s.FIGHT_STARTS))


def rest(play: Play[S], sheet: S, kind: str, count: int) -> None:
    """Bring uses back, end what lasts until a rest, and run `on rest`."""
    sheet, kinds = play[sheet.id], list(play.game.rests)
    if play.game.dead(sheet):
        return
    daily = kinds.index(kind) >= kinds.index(play.game.daily_rest)
    rested = tallies.restored(sheet, (*tallies.FIGHTS, "rest", *("day", tallies.USAGE) * daily))
    found = [
        h for h in noticing.waiting_for(play, sheet, s.RESTS) if h.sentence.watches in ("", kind)
    ]
    left = tuple(c for c in sheet.conditions if c.ends != "rest" and not c.save)
    if (rested := rested.but(conditions=left)) != sheet:
        play.put(rested)
    if found and count > MAX_RESTS:
        play.note(f"Abilities run for the first {MAX_RESTS} of those rests.", sheet)
    noticing.enqueue(play, sheet, found * min(count, MAX_RESTS))
    triggers.run(play)
