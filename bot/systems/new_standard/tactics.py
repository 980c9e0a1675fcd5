"""How a combatant fights when the bot plays it."""

from bot.sdk import Play, actions, aim, areas, knows
from bot.systems.new_standard import attacks, damage, strikes
from bot.systems.new_standard.sheet import Hero
from bot.systems.new_standard.strikes import Strike

_PUSH = 2


def free_move(play: Play[Hero], sheet: Hero) -> int:
    return 0 if sheet.down else max(0, play.game.paced(sheet, sheet.pace) - sheet.moved)


def stays_down(sheet: Hero) -> bool:
    return sheet.down


def sweep(sheet: Hero) -> int:
    ready = (p for p in sheet.powers.values() if p.harms and p.cost < sheet.vitality_left)
    return max((power.radius for power in ready), default=0)


def take_turn(play: Play[Hero], actor: Hero, target: Hero) -> bool:
    """Stay down at 0 Vitality. Otherwise make the attack that does most damage on average.

    Vitality goes on powers only while some would be left, and on pushing while half would be.
    """
    if actor.down:
        actions.act(play, actor, actions.PASS, [], {})
        return True

    def worth(strike: Strike, foe: Hero = target) -> float:
        unarmoured: Hero = play.game.language.blanks[1]  # type: ignore[assignment]
        return damage.expected(actor, strike, foe if knows(actor, foe) else unarmoured)

    spare = actor.vitality_left - 1
    usable = list(strikes.available(actor).values())
    if play.grid:
        usable = [s for s in usable if aim.within(play, actor, target, attacks.reach_of(s))]
    best = max(usable, key=lambda s: (s.cost <= spare, worth(s)), default=None)
    for name, power in actor.powers.items():
        if power.radius and power.harms and power.cost <= spare:
            blast = strikes.of_power(name, power)
            caught = areas.inside(play, actor, areas.Area(power.radius))
            if sum([worth(blast, foe) for foe in caught]) > (worth(best) if best else 0):
                actions.act(play, actor, actions.actions(play, actor)[name], [], {})
                return True
    if best is None:
        return False
    fresh = 2 * (actor.vitality_left - _PUSH * play.rules["push-cost"]) >= actor.max_vitality
    actions.attack(
        play, actor, [target], best.name, {"push": _PUSH} if best.muscle and fresh else {}
    )
    return True
