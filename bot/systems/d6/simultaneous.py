"""All that happens in one second happens at once.

Harm goes on the sheet straight away, and is also noted in the sheet's `moment`, so that until the
second is over everyone can act as they were when it began.
"""

from bot.sdk import OWED, Condition, Play, Rounds, conditions
from bot.systems.d6 import levels
from bot.systems.d6.sheet import Creature, Injury, Moment


def as_it_was(sheet: Creature) -> Creature:
    """Give a sheet as it was when this second began."""
    moment = sheet.moment
    if moment is None or not sheet.fighting:
        return sheet
    fresh = {injury.name for injury in moment.injuries}
    older = tuple(c for c in sheet.conditions if c.name not in moment.conditions)
    return sheet.but(
        wounds=max(0, sheet.wounds - moment.wounds),
        injuries=tuple([i for i in sheet.injuries if i.name not in fresh]),
        conditions=older if len(older) < len(sheet.conditions) else sheet.conditions,
        moment=None,
    )


def level_as_it_was(sheet: Creature) -> int:
    """As `as_it_was(sheet).level`, with no copy made."""
    if sheet.moment is None or not sheet.fighting:
        return sheet.level
    return levels.by_wounds(sheet.track)[
        min(max(0, sheet.wounds - sheet.moment.wounds), sheet.most_wounds)
    ]


def owed(sheet: Creature) -> bool:
    """Whether something has befallen it in its own second, before it finished acting."""
    return sheet.moment is not None and sheet.moment.acting and sheet.fighting and not sheet.done


def as_it_acts(sheet: Creature) -> Creature:
    """Give a sheet as it was if it has yet to finish acting in this second, else as it is."""
    return as_it_was(sheet) if owed(sheet) else sheet


def _moment(play: Play[Creature], sheet: Creature) -> Moment:
    return sheet.moment or Moment(acting=sheet.id in play.fight.slot.members)


def wounded(play: Play[Creature], sheet: Creature, wounds: int, new: tuple[Injury, ...]) -> None:
    """Add wounds and injuries, which do not hinder the sheet until the second is over."""
    sheet = play[sheet.id]
    wounds = max(0, min(wounds, sheet.most_wounds - sheet.wounds))
    if play.in_fight(sheet):
        moment = _moment(play, sheet)
        noted = moment.but(wounds=moment.wounds + wounds, injuries=(*moment.injuries, *new))
        sheet = sheet.but(moment=noted)
    play.put(sheet.but(wounds=sheet.wounds + wounds, injuries=(*sheet.injuries, *new)))


def afflicted(play: Play[Creature], sheet: Creature, condition: Condition) -> None:
    """Put on a condition, which does not hinder the sheet until the second is over."""
    sheet = play[sheet.id]
    if play.in_fight(sheet) and not sheet.has(condition.name):
        moment = _moment(play, sheet)
        bearing = sheet.but(conditions=(condition,))
        bars = play.game.blocked(bearing, "attacking") and not play.game.blocked(sheet, "attacking")
        if bars and moment.acting and not sheet.done:
            # The engine would bar its attack, which is under way.
            play.change(sheet, moment=moment.but(delayed=(*moment.delayed, condition)))
            return
        play.change(sheet, moment=moment.but(conditions=(*moment.conditions, condition.name)))
    conditions.put_on(play, sheet, condition)


def catch_up(play: Play[Creature]) -> None:
    """End the second, so that what happened in it takes hold."""
    for sheet in list(play.sheets.values()):
        if (moment := sheet.moment) is None:
            continue
        if play.in_fight(sheet):
            for condition in moment.delayed:
                conditions.put_on(play, sheet, condition)
            new = {*moment.conditions, *(condition.name for condition in moment.delayed)}
            held = (_from_now(play, c) if c.name in new else c for c in play[sheet.id].conditions)
            play.change(sheet, moment=None, conditions=tuple(held))
        elif not sheet.fighting:
            play.change(sheet, moment=None)


def _from_now(play: Play[Creature], condition: Condition) -> Condition:
    """Count its rounds from the next second."""
    if not isinstance(condition.until, Rounds):
        return condition
    keys = [slot.key for slot in play.fight.slots]
    following = keys[(keys.index(play.fight.current) + 1) % len(keys)]
    return condition.but(until=condition.until.but(slot=following, covered=OWED))
