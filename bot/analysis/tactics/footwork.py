"""Where a combatant goes: to its target, to a place to shoot from, away, or in search."""

from collections.abc import Iterator
from contextlib import suppress

from bot.analysis.tactics.field import Field
from bot.dice import DiceError
from bot.engine.abilities import sentences
from bot.engine.map import movement
from bot.engine.map.aim import Reach
from bot.engine.map.plan import Square
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.sheet import Sheet
from bot.engine.value_types import Flag

# A searcher's round of the map, as shares of its width and height.
_BEAT = ((2, 2), (3, 1), (1, 3), (3, 3), (1, 1), (4, 0), (0, 4), (4, 4), (0, 0))
_BEAT_PARTS = 4


def steps_left(play: Play[Sheet], actor: Sheet, modifiers: Values | None = None) -> int:
    """Squares that it can still move."""
    game = play.game
    if game.blocked(actor, "moving") or (actor.moved and not game.counts_actions):
        return 0
    return game.allowance(play, actor, modifiers or {}) // game.square


def spare_steps(play: Play[Sheet], actor: Sheet, steps: int) -> int:
    """Those of its `steps` that leave it an action, where moving and acting share points."""
    game = play.game
    if not (game.action_meter and steps):
        return steps
    trial = Play(game, play.source, {actor.id: actor}, play.scene, channel=play.channel)
    trial.narrating, trial.kinds = False, frozenset()
    try:
        game.pay_action(trial, actor, None, {})
    except Refusal:
        return 0
    return game.allowance(trial, trial[actor.id], {}) // game.square


def go(field: Field, to: Square | None, modifiers: Values | None = None) -> bool:
    """Whether it moved."""
    play = field.play
    if to is None or to == field.at:
        return False
    with suppress(Refusal, DiceError), play.attempt():
        movement.move(play, play[field.actor.id], to, modifiers or {})
        play.game.referee.run(play)
        return True
    return False


def engaged(field: Field) -> bool:
    """Whether a foe beside it would strike as it left."""
    game = field.play.game
    return any(
        field.here & field.near(foe, 1)
        and sentences.LEAVES in game.language.of(foe).on
        and not game.unready(foe)
        for foe in field.foes
    )


def close_in(field: Field, target: Sheet, reach: Reach, steps: int) -> Square | None:
    """The nearest place that has the target in reach, or else as far as it gets on the way."""
    goals = field.within(target, reach)
    if places := goals & field.range(steps):
        if reach.ranged:
            return field.best(places, steps, _wishes(field, target, reach))
        others = (foe for foe in field.foes if foe is not target)
        return field.best(places, steps, [~field.near_any(others, 1), field.cover])
    return field.towards(goals & field.free or goals, steps, [field.cover])


def better_place(field: Field, target: Sheet, reach: Reach, steps: int) -> Square | None:
    """Where one who can shoot already would rather shoot from."""
    game = field.play.game
    if engaged(field):
        return None
    wishes = list(_wishes(field, target, reach))
    if game.action_meter:  # a move costs a shot, so it makes one at most, and only to be safer
        spare = spare_steps(field.play, field.actor, steps)
        steps, wishes = 0 if field.actor.moved else min(spare, steps - spare), wishes[:2]
    if not steps or all(field.here & wish for wish in wishes):
        return None
    return field.best(field.within(target, reach) & field.range(steps), steps, wishes)


def _wishes(field: Field, target: Sheet, reach: Reach) -> Iterator[int]:
    """What a shooter wants of a place, the most important first."""
    play, game = field.play, field.play.game
    brawlers = [foe for foe in field.foes if not game.reach(foe, game.weapons(foe)[0]).ranged]
    yield ~field.near_any(field.foes, 1)
    yield field.cover if len(brawlers) < len(field.foes) else -1
    yield field.near(target, max(2, reach.most // play.game.square // 2)) if reach.most else -1
    for distance in (game.speed + 1, game.speed // 2):
        yield ~field.near_any(brawlers, distance)
    yield field.heights or -1


def away(field: Field, steps: int) -> Square | None:
    """As far as it can get from the nearest foe."""
    if not field.foes:
        return None
    places = field.range(steps)
    for distance in range(1, max(field.plan.width, field.plan.height)):
        if not (farther := places & ~field.near_any(field.foes, distance)):
            break
        places = farther
    return field.best(places, steps)


def search(field: Field, steps: int) -> Square | None:
    """With no foe in sight, it walks a round of the map that owes nothing to where they are."""
    plan, game = field.plan, field.play.game
    side = max(plan.width, plan.height)
    leg = (field.play.fight.round - 1) // max(1, side // (2 * game.speed) + 1)
    across, down = _BEAT[leg % len(_BEAT)]
    aim = (plan.width - 1) * across // _BEAT_PARTS, (plan.height - 1) * down // _BEAT_PARTS
    return field.towards(field.closest_to(aim), steps)


def running(play: Play[Sheet], actor: Sheet) -> Values | None:
    """A modifier of `/move` that takes it farther, for one with nothing else to do."""
    game = play.game
    usual = steps_left(play, actor)
    for option in () if game.action_meter else game.move_modifiers:
        with suppress(Refusal):
            if (
                isinstance(option.kind, Flag)
                and steps_left(play, actor, {option.key: True}) > usual
            ):
                return {option.key: True}
    return None
