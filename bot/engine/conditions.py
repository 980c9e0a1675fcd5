"""Conditions: putting them on, and ending them on time."""

from collections.abc import Mapping
from typing import Literal

from bot.engine import names
from bot.engine.abilities.bearing import EVERY_KIND
from bot.engine.abilities.lasting import guards
from bot.engine.abilities.sentences import TURN_STARTS
from bot.engine.model import Refusal
from bot.engine.play import Play, S
from bot.engine.scene import Slot
from bot.engine.sheet import MAX_CONDITIONS, OWED, Condition, Rounds, Turn


def for_rounds(play: Play[S], rounds: int) -> Rounds:
    """Make a duration of that many of its bearer's turns."""
    return Rounds(left=rounds, slot=play.scene.fight.current if play.scene.fight else "")


def until(edge: Literal["start", "end"], sheet: S) -> Turn:
    return Turn(edge=edge, of=sheet.id)


def until_next(play: Play[S], edge: Literal["start", "end"], sheet: S) -> Turn:
    """As `until`, but a turn that is in progress does not count."""
    theirs = play.scene.fight is not None and sheet.id in play.fight.slot.members
    return Turn(edge=edge, of=sheet.id, skips=theirs and edge == "end")


def repelled(play: Play[S], sheet: S, name: str) -> bool:
    """Whether the game's rules or an ability make a sheet immune to a condition."""
    return play.game.immune(sheet, name) or bool(guards(play.game, sheet, name, condition=True))


def add(
    play: Play[S],
    sheet: S,
    name: str,
    lasting: Rounds | Turn | None = None,
    modifiers: Mapping[str, int] | None = None,
    by: str = "",
) -> S:
    """Put a condition on, in place of any by that name. `by` comes from `holder`."""
    condition = Condition(name=name, until=lasting, modifiers=dict(modifiers or {}), by=by)
    return put_on(play, sheet, condition)


def put_on(play: Play[S], sheet: S, new: Condition) -> S:
    """Put a condition on, in place of any by that name, unless the sheet is immune.

    One that acts as a turn starts does not count the turn in progress.
    """
    sheet, name = play[sheet.id], new.name
    if repelled(play, sheet, name):
        play.note(f"{sheet.name} cannot be made {name}.", sheet)
        return sheet
    if isinstance(new.until, Rounds) and play.in_fight(sheet) and play.scene.fight:
        under_way = sheet.id in play.fight.slot.members and not sheet.done
        counts = under_way and TURN_STARTS not in play.game.language.acts(new)
        new = new.but(
            until=new.until.but(covered=turn_name(play, play.fight.slot) if counts else OWED)
        )
    if new.save:
        play.kinds = EVERY_KIND
    if rule := play.game.known_conditions.get(name):
        new = new.but(modifiers={**rule.modifiers, **new.modifiers})
    others = [c for c in sheet.conditions if names.fold(c.name) != names.fold(name)]
    if len(others) >= MAX_CONDITIONS:
        raise Refusal(f"{sheet.name} already has {MAX_CONDITIONS} conditions. Remove one first.")
    return play.change(sheet, conditions=(*others, new))


def remove(play: Play[S], sheet: S, name: str) -> S:
    return play.change(
        sheet, conditions=tuple(c for c in play[sheet.id].conditions if c.name != name)
    )


def holder(play: Play[S], sheet: S, name: str, source: S) -> str:
    """The id of `source`, if this is a condition that lasts while it keeps hold of `sheet`."""
    rule = play.game.known_conditions.get(name)
    held = rule and rule.held and source.id != sheet.id and _beside(play, source, sheet)
    return source.id if held else ""


def _beside(play: Play[S], one: S, other: S) -> bool:
    line = play.line(one, other)
    return line is None or line.adjacent or line.distance <= play.game.hold_reach(one)


def let_go(play: Play[S], source: S) -> None:
    """End the holds that one has on others, as when it walks away."""
    for sheet in list(play.sheets.values()):
        for condition in sheet.conditions:
            if condition.by == source.id:
                remove(play, sheet, condition.name)


def break_holds(play: Play[S]) -> None:
    """End each hold whose holder can no longer act, or is no longer beside the one held."""
    for sheet in [sheet for sheet in play.sheets.values() if sheet.conditions]:
        for condition in sheet.conditions:
            if source := play.sheets.get(condition.by) if condition.by else None:
                parted = source.fighting != sheet.fighting or not _beside(play, source, sheet)
                if parted or play.game.hindrance(source):
                    remove(play, sheet, condition.name)


def untimed(sheet: S) -> S:
    """Take off the conditions that only a fight keeps up."""
    kept = (c for c in sheet.conditions if not (c.until or c.by or c.save or c.aura))
    return sheet.but(conditions=tuple(c for c in kept if c.ends != "fight"))


def portable(sheet: S) -> S:
    """Cut a sheet's conditions loose from their fight, for a copy that goes elsewhere.

    They then count rounds, and one that waited on a turn has one round.
    """
    if not sheet.conditions:
        return sheet

    def loose(until: Rounds | Turn | None) -> Rounds | None:
        return Rounds(left=until.left if isinstance(until, Rounds) else 1) if until else None

    own = (c.but(save=c.save and c.save.but(by="")) for c in sheet.conditions if not c.aura)
    return sheet.but(conditions=tuple(c.but(until=loose(c.until), by="") for c in own))


def anchors(play: Play[S]) -> set[str]:
    """The ids of those whose turn ends some condition."""
    return {
        condition.until.of
        for sheet in play.fighters()
        for condition in sheet.conditions
        if isinstance(condition.until, Turn)
    }


def tick(play: Play[S], slot: Slot | None, edge: Literal["start", "end"]) -> None:
    """Pass one edge of a slot. With no slot, a round starts: it times what has no slot to."""
    for sheet in [sheet for sheet in play.sheets.values() if sheet.conditions]:
        if play.in_fight(sheet):
            after = (_ticked(play, sheet, condition, slot, edge) for condition in sheet.conditions)
            left = tuple(condition for condition in after if condition)
            if left != sheet.conditions:
                play.change(sheet, conditions=left)


def _ticked(
    play: Play[S], sheet: S, condition: Condition, slot: Slot | None, edge: str
) -> Condition | None:
    match condition.until:
        case Turn(of=anchor, edge=ends_at) as turn:
            due = anchor in slot.members and edge == ends_at if slot else False
            if due and turn.skips:
                return condition.but(until=turn.but(skips=False))
            return None if due or (not slot and not play.fight.slot_of(anchor)) else condition
        case Rounds() as rounds if edge == "start" and slot:
            if play.game.language.acts(condition):  # it is counted as it acts
                return condition
            after = _counted(play, sheet, rounds, slot)
            if after is not rounds:
                return condition.but(until=after) if after else None
    return condition


def _counted(play: Play[S], sheet: S, rounds: Rounds, slot: Slot) -> Rounds | None:
    """Count off a round as a slot begins; None when none is left.

    A duration with nothing in `covered` is timed by its slot alone.
    """
    theirs = turn_name(play, slot) if sheet.id in slot.members else ""
    come_round = slot.key == rounds.slot and rounds.covered not in (OWED, theirs or OWED)
    next_turn = theirs and rounds.covered not in ("", OWED, theirs)
    if come_round or next_turn:
        if rounds.left == 1:
            return None
        return rounds.but(left=rounds.left - 1, covered=theirs or OWED)
    return rounds.but(covered=theirs) if theirs else rounds


def turn_name(play: Play[S], slot: Slot) -> str:
    """Names a combatant's turn. One that is put off to a later slot is still the same turn."""
    return f"{'second turn' if slot.extra else 'round'} {play.fight.round}"


def describe(play: Play[S], condition: Condition) -> str:
    """Word a condition: `prone`, `stunned (2 rounds)`, `marked (until end of Rook)`."""
    ends = []
    match condition.until:
        case Rounds(left=left):
            ends.append(names.counted(left, "round"))
        case Turn(edge=edge, of=anchor) if (sheet := play.sheets.get(anchor)) and not sheet.hidden:
            ends.append(f"until {edge} of {sheet.name}")
    ends += {"rest": ["until a rest"], "fight": ["for the fight"]}.get(condition.ends, [])
    if ending := condition.save:
        ends.append("until it escapes" if ending.action else f"{ending.trait} save ends")
    return condition.name + f" ({', '.join(ends)})" * bool(ends)
