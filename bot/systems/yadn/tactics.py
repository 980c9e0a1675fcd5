"""How the bot chooses a fighter's attack."""

from functools import lru_cache

from bot.sdk import Play, actions, areas, knows
from bot.systems.yadn import attacks, checks, guard, pools
from bot.systems.yadn.sheet import Creature, Power


def sweep(sheet: Creature) -> int:
    return max((power.radius for power in attacks.areas(sheet).values()), default=0)


def take_turn(play: Play[Creature], actor: Creature, target: Creature) -> bool:
    """Use an area attack if it does more to several; else the best one, with any aids that fit."""
    weapons = attacks.weapons(actor)
    name = usual = next(iter(weapons))
    for area, power in attacks.areas(actor).items():
        caught = areas.inside(play, actor, areas.Area(power.radius))
        if len(caught) > 1 and (
            not _reaches(play, actor, target, usual)
            or sum([_worth(play, actor, foe, area, power) for foe in caught])
            > _worth(play, actor, target, usual, weapons[usual])
        ):
            actions.act(
                play, actor, actions.actions(play, actor)[area], (), _aids(actor, power.stat)
            )
            return True
    uneven = target.npc and (play.rules["weak-spot"] or play.rules["foes-resist"] != "off")
    if uneven and knows(actor, target):
        near = (each for each in weapons if _reaches(play, actor, target, each))
        name = max(near, key=lambda n: _worth(play, actor, target, n, weapons[n]), default=usual)
    aids = _aids(actor, weapons[name].stat)
    if chosen := bool(aids) or name != usual:
        actions.attack(play, actor, [target], name, aids)
    return chosen


def _aids(actor: Creature, stat: str | None) -> dict[str, bool]:
    fitting = (None, stat or "malice")
    return {name: True for name, aid in pools.aids(actor).items() if aid.stat in fitting}


def _reaches(play: Play[Creature], actor: Creature, target: Creature, weapon: str) -> bool:
    line = play.line(actor, target)
    return line is None or line.adjacent or line.distance <= play.game.reach(actor, weapon).most


def _worth(
    play: Play[Creature], actor: Creature, target: Creature, name: str, weapon: Power
) -> float:
    """The harm to be expected of one attack."""
    stat = weapon.attacks_with
    dice = pools.gathered(play, actor, stat, _aids(actor, stat)).size
    harm = attacks.harm_of(play, actor, name, weapon)
    if not knows(actor, target):
        return _expected(dice, 0, harm)
    theirs = guard.pool(play, target, stat, actor.has(pools.ASSISTED))
    harm += sum([part.amount for part in guard.weak_spot(play, target, stat)])
    return _expected(dice, theirs.size if theirs else 0, harm)


@lru_cache(maxsize=1024)
def _expected(ours: int, theirs: int, harm: int) -> float:
    resisting = checks.chances(theirs)
    return sum(
        chance * other * (rolled - resisted + harm)
        for rolled, chance in enumerate(checks.chances(ours))
        for resisted, other in enumerate(resisting[:rolled])
    )
