"""Chooses among a combatant's abilities in a simulated fight."""

from collections.abc import Callable, Sequence

from bot.dice import RandomDice
from bot.engine import actions, prompts
from bot.engine.abilities import costs, using
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import Held
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.sheet import Sheet

SHAPE_CATCHES = 2  # foes in a cone, a line or a burst, with no map to say

_TRIES = 16
_CONDITION = 0.7  # what putting one on a foe is worth, in plain attacks
_FORCED = {"force": True}

# By who does what to whom: the harm that it does, and the conditions that it leaves, on average.
Worths = dict[tuple[str, ...], tuple[float, float]]


def answer_all(play: Play[Sheet]) -> None:
    while play.scene.prompts:
        prompt = play.scene.prompts[0]
        choices = prompts.choices(play, prompt)
        prompts.answer(play, prompt, prompts.best_choice(play, prompt, choices))


def use_ability(play: Play[Sheet], actor: Sheet, foe: Sheet, worths: Worths) -> bool:
    """Take the first ability that is worth taking now, free ones first. True if one was taken."""
    if s.ACTION not in play.game.language.of(actor).on:
        return False
    usable = using.usable(play, actor)
    lesser = play.game.lesser_actions
    for name in sorted(usable, key=lambda n: not usable[n].sentence.spares_the_action(lesser)):
        held = usable[name]
        if held.sentence.trigger != s.ACTION or held.sentence.reaction:
            continue
        if name in play.game.unsimulated and name not in actor.does:
            continue
        if all(isinstance(step, s.Say) for step in held.sentence.steps):
            continue
        try:
            with play.attempt():
                if costs.lack(play, actor, held):
                    continue
                hostile = using.hostile(held.sentence)
                named = _foes(play, actor, foe, held) if hostile else _friends(play, actor, held)
                if named is None or (
                    hostile and not _pays(play, actor, name, held, named, foe, worths)
                ):
                    continue
                actions.act(play, actor, actions.actions(play, actor)[name], named, {})
                return True
        except Refusal:
            continue
    return False


def _foes(play: Play[Sheet], actor: Sheet, foe: Sheet, held: Held) -> list[Sheet]:
    if not held.sentence.shape:
        return [] if held.sentence.area else [foe]
    others = [other for other in play.foes(actor) if other.id != foe.id]
    return [foe, *others][:SHAPE_CATCHES]


def _badly_hurt(play: Play[Sheet], sheet: Sheet, name: str) -> bool:
    meters = play.game.all_meters(sheet)
    meter = next((m for m in meters if m.name == name), None) if name else meters[0]
    if meter is None or not meter.maximum:
        return bool(meter and not meter.whole)
    return 2 * (meter.value if meter.harm else meter.maximum - meter.value) >= meter.maximum


def _friends(play: Play[Sheet], actor: Sheet, held: Held) -> list[Sheet] | None:
    """Heal the badly hurt, and cure what can be cured. Use any other help once, on oneself."""
    sentence = held.sentence
    steps = list(s.flattened(sentence.steps))
    heals = [step.meter for step in steps if isinstance(step, s.Change) and step.verb == "heal"]
    cures = [step.condition for step in steps if isinstance(step, s.Cure)]
    friends = [actor] if sentence.who == "self" else play.allies(actor)
    if heals or cures:
        needy = [
            friend
            for friend in friends
            if any(_badly_hurt(play, friend, name) for name in heals) or any(map(friend.has, cures))
        ]
    else:
        needy = [actor] * ((actor.id, held.name) not in play.used)
    if not needy:
        return None
    return needy[:1] if sentence.shape or not (sentence.area or sentence.who == "self") else []


def _pays(
    play: Play[Sheet],
    actor: Sheet,
    name: str,
    held: Held,
    named: Sequence[Sheet],
    foe: Sheet,
    worths: Worths,
) -> bool:
    """Whether it does as much as a plain attack. A condition counts only if the foe lacks it."""
    game, weapon = play.game, play.game.weapons(actor)[0]

    def attack(trial: Play[Sheet]) -> None:
        actions.attack(trial, actor, [foe], weapon, _FORCED)

    def use(trial: Play[Sheet]) -> None:
        actions.act(trial, actor, actions.actions(trial, actor)[name], named, _FORCED)

    pair = actor.stem or actor.id, foe.stem or foe.id
    crowd = str(len(named) or len(play.foes(actor)))
    for key, move in (((*pair, weapon), attack), ((*pair, name, crowd), use)):
        if key not in worths:
            worths[key] = _tried(play, actor, move)
    plain, (harm, conditions) = worths[*pair, weapon][0], worths[*pair, name, crowd]
    steps = list(s.flattened(held.sentence.steps))
    given = [step.condition for step in steps if isinstance(step, s.Afflict)] or [held.name]
    if all(map(foe.has, given)) or game.hindrance(foe):
        conditions = 0
    worth = harm + conditions * _CONDITION * max(plain, 1)
    limited = bool(held.sentence.limits or held.sentence.recharge or held.sentence.consumed)
    free = held.sentence.spares_the_action(game.lesser_actions)
    return worth > (0 if free else plain * (0.5 if limited and conditions else 1))


def _tried(
    play: Play[Sheet], actor: Sheet, move: Callable[[Play[Sheet]], None]
) -> tuple[float, float]:
    """Play a move on copies of the table, with dice of their own."""
    game, dice, harm, conditions = play.game, RandomDice(0), 0, 0
    for _ in range(_TRIES):
        trial = Play(game, dice, play.sheets, play.scene, channel=play.channel)
        trial.narrating = False
        try:
            move(trial)
            answer_all(trial)
        except Refusal:
            return 0, 0
        for key in trial.touched:
            before, after = play[key], trial[key]
            side = -1 if before.team == actor.team else 1
            harm += side * (game.harm(after) - game.harm(before))
            conditions += side > 0 and after.conditions != before.conditions
    return harm / _TRIES, conditions / _TRIES
