"""Continuous combat: a round of five seconds, with Reflexes rolled anew for each round."""

from collections.abc import Sequence

from bot.sdk import Play, Refusal, Slot, Values, figured_from, sentences, turns
from bot.systems.d6 import effort, levels, pools, saves, simultaneous, skills, wounds
from bot.systems.d6.codes import Code
from bot.systems.d6.pools import Pool, Shift
from bot.systems.d6.sheet import Creature

SECONDS = 5
_FIRST, _SECOND = 26, 21  # the least rolls for those seconds
_EMPTY = {
    n: Slot(key=f"second:{n}", label=f"Second {n}", rank=(-n,)) for n in range(1, SECONDS + 1)
}


def _slot(second: int, members: Sequence[str] = ()) -> Slot:
    return _EMPTY[second].but(members=tuple(members)) if members else _EMPTY[second]


@figured_from("initiative", *skills.BUILD)
def _quickness(sheet: Creature) -> Pool:
    weapon = skills.default_strike(sheet)
    return Pool(sheet.reflexes).plus(
        Shift("initiative", sheet.initiative), Shift(f"{weapon.name} speed", weapon.speed)
    )


def _roll(play: Play[Creature], sheet: Creature, modifiers: Values) -> int:
    """The second in which it acts. House rule: wounds delay it, and take no dice."""
    if wounds.out(sheet):
        return SECONDS
    if play.scene.fight and sheet.id in play.fight.held:
        return min(play.fight.held[sheet.id], SECONDS)
    pool = _quickness(sheet)
    for name, by in play.lasting(sheet):
        pool = pool.plus(Shift(name, Code(0, by.get("initiative", 0))))
    if modifiers:
        pool = pool.plus(*skills.typed_shifts("modifier", modifiers))
    thrown = pools.throw(play, sheet, pool)
    band = play.rules["second-band"]  # house rule: the source stops at the second second
    leasts = (_FIRST, _SECOND, _SECOND - band, _SECOND - 2 * band)
    second = 1 + sum([thrown.total < least for least in leasts])
    slowed = sheet.level >= levels.WOUNDED and second < SECONDS
    if play.narrating:
        outcome = f"second {second + slowed}" + ", slowed by wounds" * slowed
        pools.report(play, sheet, "Initiative", thrown, outcome)
    return second + slowed


def order(play: Play[Creature], sheets: Sequence[Creature], modifiers: Values) -> list[Slot]:
    """Roll everyone into a second. Even an empty one has a slot, so that conditions keep time."""
    members: dict[int, list[str]] = {second: [] for second in range(1, SECONDS + 1)}
    for sheet in sheets:
        members[_roll(play, sheet, {} if sheet.npc else modifiers)].append(sheet.id)
    return [_slot(second, ids) for second, ids in members.items()]


def seat(play: Play[Creature], sheet: Creature) -> Slot:
    if seated := play.fight.slot_of(sheet.id):
        return seated
    return _slot(_roll(play, play.change(sheet, pace=play.game.paced(sheet, sheet.move)), {}))


def new_round(play: Play[Creature]) -> list[Slot]:
    for sheet in play.fighters():
        strenuous = bool(sheet.taken or sheet.reacted) or 2 * sheet.covered > sheet.move
        with play.concerning(sheet):
            saves.overheat(play, play.put(_for_a_new_round(sheet)), strenuous)
    return order(play, play.fighters(), {})


def _for_a_new_round(sheet: Creature) -> Creature:
    sheet = effort.recharged(sheet, "round")
    return sheet.but(declared=0, taken=0, reacted=0, covered=0, holding=False, done=False)


def fresh(sheet: Creature) -> Creature:
    if sheet.fighting:  # the fight is ending, so there is time to rest
        sheet = saves.cooled(sheet)
    sheet = effort.recharged(_for_a_new_round(sheet), "fight")
    return sheet.but(pace=0, streak=0, moment=None)


def begin(play: Play[Creature], members: Sequence[Creature]) -> None:
    """Start a second, which gives everybody a fifth of their Move."""
    if play.fight.slot.extra:
        _fresh_actions(play, members)
        return
    hampered = sentences.Speed in play.kinds
    for sheet in play.fighters():
        move = play.game.paced(sheet, sheet.move) if hampered or sheet.wounds else sheet.move
        play.put(sheet.but(pace=min(sheet.pace + move, SECONDS * move)))
    if play.rules["automatic-presence"] and (play.fight.round, play.fight.past) == (1, ()):
        for sheet in play.fighters():
            saves.loom(play, play[sheet.id])
    for sheet in members:
        if effort.finished(play, sheet):
            play.change(sheet, done=True)
            play.note(f"{sheet.name} has no actions left this round.", sheet)


def _fresh_actions(play: Play[Creature], members: Sequence[Creature]) -> None:
    """Clear what was declared. House rule: a second turn's actions are declared apart."""
    for sheet in members:
        play.change(sheet, declared=0, taken=0)


def end(play: Play[Creature], members: Sequence[Creature]) -> None:
    """End a second: movement lapses, and what happened in it takes hold.

    House rule: movement is kept from a second in which nobody acts, as it is passed over.
    """
    if play.fight.slot.extra:
        _fresh_actions(play, members)
    played = any(not s.hidden and (s.done or not play.game.hindrance(s)) for s in members)
    if played and not play.fight.slot.extra and not play.rules["saved-movement"]:
        for sheet in play.fighters():
            play.put(sheet.but(pace=sheet.pace % SECONDS))
    for sheet in members:
        if sheet.holding:
            play.change(sheet, holding=False)
    simultaneous.catch_up(play)


def hold(play: Play[Creature], sheet: Creature) -> None:
    """Put a sheet's turn off to the next second."""
    if not play.in_fight(sheet):
        raise Refusal(f"{sheet.name} is in no fight here, so there is no action to hold.")
    if play.fight.slot.extra:
        raise Refusal("A second turn cannot be held. Act now, or use /act action:pass.")
    slots = [slot for slot in play.fight.slots if not slot.extra]
    later = 1 + max(
        i
        for i, slot in enumerate(slots)
        if sheet.id in slot.members or slot.key == play.fight.current
    )
    if later == len(slots):
        raise Refusal("Nothing can be held past second 5. Act now, or use /act action:pass.")
    if sheet.taken:
        raise Refusal(f"{sheet.name} has begun to act, and cannot hold the rest. Go on, or pass.")
    if hindrance := play.game.hindrance(sheet.but(moment=None)):
        raise Refusal(f"{sheet.name} is {hindrance} once this second ends. Act now, or pass.")
    play.change(sheet, holding=True, moment=sheet.moment and sheet.moment.but(acting=False))
    turns.reseat(play, sheet, slots[later])
    play.lead(f"{sheet.name} holds until second {later + 1}.", sheet)


def _cost(sheet: Creature) -> int:
    """Fifths of a metre of movement for each metre. House rule: crawling costs double."""
    return SECONDS * (2 if simultaneous.as_it_was(sheet).has("prone") else 1)


def allowance(play: Play[Creature], sheet: Creature, modifiers: Values) -> int:
    return sheet.pace // _cost(sheet)


def pay_for_move(play: Play[Creature], sheet: Creature, distance: int, modifiers: Values) -> None:
    pace = max(0, sheet.pace - distance * _cost(sheet))
    sheet = play.change(sheet, pace=pace, covered=sheet.covered + distance)
    play.working(f"{allowance(play, sheet, modifiers)} m left in this second.", sheet)
