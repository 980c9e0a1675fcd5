"""Where a combatant goes: to its target, to a place to shoot from, away, or in search."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from bot.analysis.tactics.field import Field
from bot.engine.abilities import sentences
from bot.engine.map import movement
from bot.engine.map.aim import MELEE, Reach
from bot.engine.map.plan import Square
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.sheet import Sheet, knows
from bot.engine.value_types import Flag

# A searcher's round of the map, as shares of its width and height.
_BEAT = ((2, 2), (3, 1), (1, 3), (3, 3), (1, 1), (4, 0), (0, 4), (4, 4), (0, 0))
_BEAT_PARTS = 4


def steps_left(play: Play[Sheet], actor: Sheet, modifiers: Values | None = None) -> int:
    """Count the squares that it can still move: for free, or else all that `modifiers` allow."""
    game = play.game
    if game.blocked(actor, "moving") or (actor.moved and not game.counts_actions):
        return 0
    if modifiers is None:
        return game.free_move(play, actor) // game.square
    return game.allowance(play, actor, modifiers) // game.square


def spare_steps(play: Play[Sheet], actor: Sheet, steps: int, weapon: str = "") -> int:
    """Count those of its `steps` that leave it an attack or an action, where they share points."""
    if not (play.game.action_meter and steps):
        return steps
    after = having_paid(play, actor, weapon)
    return play.game.allowance(play, after, {}) // play.game.square if after else 0


def having_paid(play: Play[Sheet], actor: Sheet, weapon: str = "") -> Sheet | None:
    """Give the actor as it would be after paying for an attack or an action; None if it cannot."""
    game = play.game
    trial = Play(game, play.source, {actor.id: actor}, play.scene, channel=play.channel)
    trial.narrating, trial.kinds = False, frozenset()
    try:
        game.pay_action(trial, actor, game.points_for(actor, weapon) if weapon else None, {})
    except Refusal:
        return None
    return trial[actor.id]


def go(field: Field, to: Square | None) -> bool:
    """Move to a place in its range, and tell whether it did."""
    play = field.play
    if to is None or to == field.at:
        return False
    try:
        movement.follow(play, play[field.actor.id], *field.way(to), field.modifiers)
    except Refusal:
        return False
    play.game.referee.run(play)
    return True


def engaged(field: Field) -> bool:
    """Tell whether a foe beside it would strike as it left."""
    game = field.play.game

    def strikes(foe: Sheet) -> bool:
        if not knows(field.actor, foe):  # it is taken to have only what every NPC has
            foe = game.language.blanks[1].but(conditions=foe.conditions)
        return sentences.LEAVES in game.language.of(foe).on and not game.unready(foe)

    return sentences.LEAVES in field.play.kinds and any(
        map(strikes, field.reached(field.foes, MELEE))
    )


def brawlers(field: Field) -> list[Sheet]:
    """List the foes who fight hand to hand, or who may for all that it knows."""
    game, actor = field.play.game, field.actor
    return [
        foe
        for foe in field.foes
        if not (knows(actor, foe) and game.reach(foe, game.weapons(foe)[0]).ranged)
    ]


def close_in(
    field: Field, target: Sheet, reach: Reach, steps: int, shunned: int = 0
) -> Square | None:
    """Find the nearest place that has the target in reach, or else as far as it gets on the way.

    On the way, it stops in no `shunned` place while there is any other.
    """
    goals, places = field.within(target, reach), field.range(steps)
    if not goals & places or shunned:
        return field.towards(
            goals & field.free or goals, places & ~shunned or places, [field.cover]
        )
    if reach.ranged:
        return field.best(goals & places, _wishes(field, target, reach))
    others = (foe for foe in field.foes if foe is not target)
    return field.best(goals & places, [~field.near_any(others, 1), field.cover])


def better_place(
    field: Field, target: Sheet, weapon: str, reach: Reach, steps: int
) -> Square | None:
    """Find where one who can shoot already would rather shoot from."""
    priced = field.play.game.action_meter
    if (priced and field.actor.moved) or engaged(field):
        return None
    # Where a move costs a shot, it makes one at most, and only to be safer.
    wishes = list(islice(_wishes(field, target, reach), 2 if priced else None))
    if all(field.here & wish for wish in wishes):
        return None
    if priced:
        play, actor = field.play, field.actor
        steps = min(
            spare_steps(play, actor, steps, weapon), steps - spare_steps(play, actor, steps)
        )
    return field.best(field.within(target, reach) & field.range(steps) | field.here, wishes)


def _wishes(field: Field, target: Sheet, reach: Reach) -> Iterator[int]:
    """Yield what a shooter wants of a place, the most important first."""
    game, feared = field.play.game, brawlers(field)
    yield ~field.near_any(field.foes, 1)
    shot_at = len(feared) < len(field.foes) or not all(knows(field.actor, foe) for foe in feared)
    yield field.cover if shot_at else -1
    yield field.near(target, max(2, reach.most // game.square // 2)) if reach.most else -1
    for distance in (game.speed + 1, game.speed // 2):
        yield ~field.near_any(feared, distance)
    yield field.heights or -1


def amid_foes(field: Field, radius: int, steps: int) -> Square | None:
    """Find where an area round it would catch most foes, if that is two or more."""
    catching = [field.range(steps)]  # the places that catch at least none, one, and so on
    for foe in field.foes:
        places = field.within(foe, Reach(radius, ranged=True))
        catching = [more | fewer & places for fewer, more in pairwise([0, *catching, 0])]
    most = [places for places in catching[2:] if places]
    return field.best(most[-1], [field.cover]) if most else None


def away(field: Field, steps: int) -> Square | None:
    """Find the farthest that it can get from the nearest foe."""
    if not field.foes:
        return None
    places = field.range(steps)
    for distance in range(1, max(field.plan.width, field.plan.height)):
        if not (farther := places & ~field.near_any(field.foes, distance)):
            break
        places = farther
    return field.best(places)


def search(field: Field, steps: int) -> Square | None:
    """Find its next place on a round of the map, which owes nothing to where the foes are."""
    plan, game = field.plan, field.play.game
    side = max(plan.width, plan.height)
    leg = (field.play.fight.round - 1) // max(1, side // (2 * game.speed) + 1)
    across, down = _BEAT[leg % len(_BEAT)]
    aim = (plan.width - 1) * across // _BEAT_PARTS, (plan.height - 1) * down // _BEAT_PARTS
    return field.towards(field.closest_to(aim), field.range(steps))


def running(play: Play[Sheet], actor: Sheet) -> Values | None:
    """Find how to move past its free move, if it can, for one with nothing else to do."""
    game = play.game
    if steps_left(play, actor, {}) > (usual := steps_left(play, actor)):
        return {}
    for option in () if game.action_meter else game.move_modifiers:
        with suppress(Refusal):
            if (
                isinstance(option.kind, Flag)
                and steps_left(play, actor, {option.key: True}) > usual
            ):
                return {option.key: True}
    return None
