"""How a combatant fights when the bot plays it."""

from bot.sdk import Play, actions, areas
from bot.systems.d6 import chances, checks, effort, levels, seconds, simultaneous, skills
from bot.systems.d6.abilities import Attack, Charge, Save
from bot.systems.d6.sheet import Creature, having


def sweep(sheet: Creature) -> int:
    ready = (attack for attack in having(sheet, Attack) if attack.name not in sheet.spent)
    return max((attack.radius for attack in ready), default=0) if sheet.abilities else 0


def bide(play: Play[Creature], sheet: Creature) -> bool:
    """Hold for a second, in which it moves on and its foes may come to it."""
    seconds.hold(play, sheet)
    return True


def take_turn(play: Play[Creature], actor: Creature, target: Creature) -> bool:
    """Open with any ability worth using, or else declare as many attacks as pay."""
    if opening := _ability(play, actor, target):
        action = actions.actions(play, actor)[opening]
        if not any(attack.name == opening for attack in having(actor, Attack)):
            play.used.add((actor.id, opening))  # once is enough, even with no limit
        actions.act(play, actor, action, [target] * (action.targets == "one"), {})
        return True
    if actor.declared or (number := _attacks_worth_making(play, actor)) == 1:
        return False
    actions.attack(play, actor, [target], skills.default_strike(actor).name, {"actions": number})
    return True


def _ability(play: Play[Creature], actor: Creature, target: Creature) -> str | None:
    """Pick an ability to open with, if any is worth it.

    That is a save that works only once, an area attack on several foes, or a charge with a run-up.
    """
    if not actor.abilities:
        return None
    saves = (save for save in having(actor, Save) if save.once_a in ("fight", "day"))
    worthwhile = [save.name for save in saves if _catches(play, actor, save.radius)]
    sweeps = (a for a in having(actor, Attack) if a.radius and _catches(play, actor, a.radius) > 1)
    worthwhile += (attack.name for attack in sorted(sweeps, key=lambda a: a.once_a is None))
    if actor.level < levels.WOUNDED and (charges := having(actor, Charge)):
        line = play.line(actor, target)
        worthwhile += (
            charge.name
            for charge in charges
            if (1 < line.distance <= charge.distance + 1 if line else play.fight.round == 1)
        )
    had = {*actor.spent, *(name for who, name in play.used if who == actor.id)}
    return next((name for name in worthwhile if name not in had), None)


def _catches(play: Play[Creature], actor: Creature, radius: int) -> int:
    return len(areas.inside(play, actor, areas.Area(radius)))


def _attacks_worth_making(play: Play[Creature], actor: Creature) -> int:
    """The most that each still hit a target that stands still three times in four."""
    actor = simultaneous.as_it_was(actor)
    rating = skills.attack_rating(actor, skills.default_strike(actor))
    free = play.rules["free-actions"] - actor.reacted
    for number in range(min(effort.ACTIONS, effort.left(play, actor)), 1, -1):
        pool = skills.pool(play, actor, rating, {}, number + actor.reacted)
        if pool.failing:
            continue
        chance = chances.to_meet(pool.code, checks.DIFFICULTY, play.rules["wild-die"])
        if number <= free or chance >= 0.75:
            return number
    return 1
