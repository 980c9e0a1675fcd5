"""The cascade: Wounds spill into Stress, Stress into Torment, and three Torment is death."""

from bot.sdk import MAX_NUMBER, Play, Tracker, names, trackers
from bot.systems.yadn import anguish, boxes
from bot.systems.yadn.sheet import MOST_DEATHS, MOST_WOUNDS, Creature

_ROOM = {tracker.name: tracker.maximum or 0 for tracker in boxes.CASCADE}


def suffer(
    play: Play[Creature], target: Creature, amount: int, kind: str, raw: bool = False
) -> None:
    """One blow, in `wounds`, `stress`, `torment` or `anguish`. A `raw` spill cannot be resisted."""
    target = play[target.id]
    if target.fallen:
        play.note(f"{target.name} is past harming.", target)
    elif not amount:
        play.note(f"{target.name} is not harmed.", target)
    elif target.npc:
        _fill_track(play, target, amount, kind)
    elif kind == "anguish":
        _gain_anguish(play, target, amount)
    else:
        _cascade(play, target, amount, kind.title(), play.rules["resist-spill"] and not raw)


def _fill_track(play: Play[Creature], target: Creature, amount: int, kind: str) -> None:
    """Harm a foe or a minion. House rule: it has one track, and falls when that is full."""
    if kind == "anguish":
        play.note(f"{target.name} is no wraith, and has no Anguish.", target)
    else:
        play.change(target, wounds=min(target.wounds + amount, target.track))


def _gain_anguish(play: Play[Creature], wraith: Creature, amount: int) -> None:
    play.change(wraith, anguish=min(wraith.anguish + amount, MAX_NUMBER))


def _cascade(play: Play[Creature], before: Creature, amount: int, first: str, resist: bool) -> None:
    def spilling(full: Tracker, points: int) -> int:
        # A full Stress tracker gives its Dread die to the roll that follows.
        play.change(before, **{full.name.lower(): full.value})
        # House rule: a blow that spills adds Anguish, once, before any roll.
        _gain_anguish(play, before, play.rules["spill-anguish"])
        if resist:
            points = max(0, points - anguish.resist(play, play[before.id], "Resist the spill"))
        verb = "spills" if points < 2 else "spill"
        count = names.counted(points, "point") if points else "nothing"
        play.note(f"{before.name}: {count} {verb} from {full.name} into {full.spill}.", before)
        return points

    # 1. Points past the last box of Wounds become Stress, and past the last of Stress, Torment.
    if (total := getattr(before, first.lower()) + amount) <= _ROOM[first]:
        wraith = play.change(before, **{first.lower(): total})
    else:
        filled = [each.but(value=getattr(before, each.name.lower())) for each in boxes.CASCADE]
        poured, _, _ = trackers.pour(filled, first, amount, spilling)
        wraith = play.change(before, **{each.name.lower(): each.value for each in poured})

    # 2. Three Torment is death. House rule: it counts once, however great the blow.
    if wraith.fallen:
        wraith = _die(play, wraith)

    # 3. Anguish may become a Condition when the wraith is newly Ruined or Burnt-Out.
    if wraith.anguish and not wraith.consigned:
        if before.wounds < wraith.wounds == MOST_WOUNDS:
            anguish.risk_condition(play, wraith, boxes.RUINED)
        if before.stress < play.rules["burnt-out"] <= wraith.stress:
            anguish.risk_condition(play, wraith, boxes.BURNT_OUT)


def _die(play: Play[Creature], wraith: Creature) -> Creature:
    wraith = play.change(wraith, deaths=wraith.deaths + 1)
    if wraith.consigned:
        play.lead(f"{wraith.name} dies a sixth time, and Death's Kingdom keeps them.", wraith)
    else:
        left = names.counted(MOST_DEATHS - wraith.deaths, "death")
        play.lead(f"{wraith.name} dies, with {left} left. A stronghold rest raises them.", wraith)
    return wraith
