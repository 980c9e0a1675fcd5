"""Chooses among a combatant's abilities: to heal, to help, and to harm."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from bot.analysis.tactics import footwork, notes
from bot.analysis.tactics.field import Field
from bot.analysis.tactics.lore import Lore
from bot.dice import DiceError
from bot.engine import actions
from bot.engine.abilities import costs, targets, using
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import Held, Repertoire
from bot.engine.map import aim
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.results import Action
from bot.engine.sheet import Sheet, knows

SHAPE_CATCHES = 2  # foes in a cone, a line or a burst, with no map to say

_CONDITION = 0.7  # what putting one on a foe is worth, in plain attacks
_AIMS = 4  # foes that a shape is tried on
_PATIENTS = 3


@dataclass(frozen=True, slots=True)
class Knack:
    """An ability that is taken as an action, and what its steps are for."""

    held: Held
    action: Action
    free: bool
    heals: Sequence[str]  # meters, with "" for health
    cures: Sequence[str]
    inflicts: Sequence[str]
    weapons: Sequence[str]  # that it attacks with


_KNACKS: WeakKeyDictionary[Repertoire, list[Knack]] = WeakKeyDictionary()


def knacks(play: Play[Sheet], actor: Sheet) -> Sequence[Knack]:
    """List the abilities that the bot may take as actions, free ones first."""
    if s.ACTION not in play.kinds or s.ACTION not in (borne := play.game.language.of(actor)).on:
        return ()
    if (found := _KNACKS.get(borne)) is None:
        found = _KNACKS[borne] = sorted(_knacks(play, actor), key=lambda knack: not knack.free)
    return found


def _knacks(play: Play[Sheet], actor: Sheet) -> Iterator[Knack]:
    game = play.game
    for name, held in using.usable(play, actor).items():
        sentence = held.sentence
        if sentence.trigger != s.ACTION or sentence.reaction:
            continue
        if name in game.unsimulated and name not in actor.does:
            continue
        if all(isinstance(step, s.Say) for step in sentence.steps):
            continue
        steps = list(s.flattened(sentence.steps))
        yield Knack(
            held,
            using.declared(play, actor, name, held),
            sentence.spares_the_action(game.lesser_actions),
            [step.meter for step in steps if isinstance(step, s.Change) and step.verb == "heal"],
            [step.condition for step in steps if isinstance(step, s.Cure)],
            [step.condition for step in steps if isinstance(step, s.Afflict)] or [held.name],
            [step.weapon for step in steps if isinstance(step, s.Attack)],
        )


def take(
    play: Play[Sheet], actor: Sheet, action: Action, named: Sequence[Sheet], free: bool = False
) -> bool:
    """Take an action, and tell whether the rules allowed it. A refusal changes nothing."""
    with suppress(Refusal, DiceError), play.attempt():
        actions.act(play, actor, action, named, {})
        if free:
            notes.write(play, actor, "turn", action.name)
        elif not play.game.counts_actions:
            play.change(actor, done=True)
        return True
    return False


def _ready(play: Play[Sheet], actor: Sheet, knack: Knack) -> bool:
    """Tell whether it can be taken now. A free one is taken once a turn, so that turns end."""
    again = knack.free and notes.read(play, actor, "turn", knack.action.name)
    return not (
        again or (not knack.free and play.game.spent(actor)) or costs.lack(play, actor, knack.held)
    )


def _reach(play: Play[Sheet], actor: Sheet, knack: Knack) -> aim.Reach:
    sentence, game = knack.held.sentence, play.game
    if knack.weapons and not sentence.range:
        return game.reach(actor, knack.weapons[0] or game.weapons(actor)[0])
    if sentence.area and sentence.shape != "burst":
        return aim.Reach(targets.area_of(play, actor, sentence).size, ranged=True)
    return targets.reach_of(play, actor, sentence)


# Helping


def aid(play: Play[Sheet], actor: Sheet, lore: Lore, field: Field | None, fighting: bool) -> bool:
    """Heal the badly hurt and cure what can be cured. When `fighting`, give other help once."""
    for knack in knacks(play, actor):
        if knack.action.hostile:
            continue
        if knack.heals or knack.cures:
            needy = _needy(play, actor, knack, lore)
            if needy and _ready(play, actor, knack):
                reach = _reach(play, actor, knack)
                if _treat(play, actor, knack.action, needy, reach, field, knack):
                    return True
        elif fighting and _bolster(play, actor, knack, lore):
            return True
    if not lore.heals(play, actor):
        return False
    needy = [friend for friend in _friends(play, actor) if lore.badly_hurt(play, actor, friend)]
    for name, reach in play.game.remedies(actor).items() if needy else ():
        if _treat(play, actor, actions.actions(play, actor)[name], needy, reach, field):
            return True
    return False


def _friends(play: Play[Sheet], actor: Sheet) -> list[Sheet]:
    """List those of its side who are harmed and can be helped, the dying first."""
    game, team = play.game, actor.team
    hurt = [
        sheet
        for sheet in play.fighters()
        if sheet.team == team and not sheet.hidden and (sheet.conditions or game.harm(sheet))
        if not game.fallen(sheet) or game.dying(sheet)
    ]
    return sorted(hurt, key=lambda sheet: not game.fallen(sheet)) if len(hurt) > 1 else hurt


def _needy(play: Play[Sheet], actor: Sheet, knack: Knack, lore: Lore) -> list[Sheet]:
    sentence = knack.held.sentence
    return [
        friend
        for friend in ([actor] if sentence.who == "self" else _friends(play, actor))
        if not (sentence.others and friend.id == actor.id)
        if any(map(friend.has, knack.cures))
        or any(_half_gone(play, actor, friend, name, lore) for name in knack.heals)
    ]


def _half_gone(play: Play[Sheet], actor: Sheet, sheet: Sheet, name: str, lore: Lore) -> bool:
    if not knows(actor, sheet):
        health = name in ("", play.game.meters(sheet)[0].name)
        return health and lore.badly_hurt(play, actor, sheet)
    if not name and not lore.badly_hurt(play, actor, sheet):
        return False
    meters = play.game.all_meters(sheet) if name else play.game.meters(sheet)
    meter = next((m for m in meters if m.name == name), None) if name else meters[0]
    if meter is None or not meter.maximum:
        return bool(meter and not meter.whole)
    return 2 * (meter.value if meter.harm else meter.maximum - meter.value) >= meter.maximum


def _treat(
    play: Play[Sheet],
    actor: Sheet,
    action: Action,
    needy: Sequence[Sheet],
    reach: aim.Reach,
    field: Field | None,
    knack: Knack | None = None,
) -> bool:
    """Help the first who is in reach, or walk to one who can be reached in this turn."""
    shaped = bool(knack and knack.held.sentence.shape)
    for friend in needy[:_PATIENTS]:
        if (
            field is None
            or friend.id == actor.id
            or not play.body(friend)
            or field.reached([friend], reach)
        ):
            named = [friend] * (shaped or action.targets not in ("none", "area"))
            if take(play, actor, action, named, bool(knack and knack.free)):
                return True
        elif not (actor.moved or footwork.engaged(field)):
            steps = footwork.spare_steps(play, actor, footwork.steps_left(play, actor))
            places = field.within(friend, reach) & field.range(steps)
            if places and footwork.go(field, field.best(places)):
                return True
    return False


def _bolster(play: Play[Sheet], actor: Sheet, knack: Knack, lore: Lore) -> bool:
    action, sentence = knack.action, knack.held.sentence
    if notes.read(play, actor, "fight", action.name) or lore.hastens(play, actor, action):
        return False
    named = [actor] * bool(sentence.shape or action.targets not in ("none", "area"))
    if taken := _ready(play, actor, knack) and take(play, actor, action, named, knack.free):
        notes.write(play, actor, "fight", action.name)
    return taken


def hasten(play: Play[Sheet], actor: Sheet, lore: Lore) -> bool:
    """Take an ability that lets it move farther."""
    return any(
        not knack.action.hostile
        and not notes.read(play, actor, "turn", knack.action.name)
        and lore.hastens(play, actor, knack.action)
        and _ready(play, actor, knack)
        and take(play, actor, knack.action, [], free=True)
        for knack in knacks(play, actor)
    )


def recover(play: Play[Sheet], actor: Sheet) -> bool:
    """Take an action that only its conditions offer, such as to get up or break free."""
    if not actor.conditions:
        return False
    usual = actions.actions(play, actor.but(conditions=()))
    offered = [action for name, action in actions.actions(play, actor).items() if name not in usual]
    return any(
        not (action.hostile or notes.read(play, actor, "turn", action.name))
        and take(play, actor, action, [], free=play.game.counts_actions)
        for action in offered
    )


# Harming


def sweep(play: Play[Sheet], actor: Sheet, foe: Sheet, lore: Lore) -> int:
    """Give the radius of the widest attack that it can now make on all the foes round it."""
    if (widest := play.game.sweep(actor)) and not lore.sweeps(play, actor, foe):
        widest = 0
    for knack in knacks(play, actor):
        sentence = knack.held.sentence
        if sentence.who == "foes" and not sentence.shape and _ready(play, actor, knack):
            widest = max(widest, targets.area_of(play, actor, sentence).size)
    return widest


def can_harm(play: Play[Sheet], actor: Sheet) -> bool:
    return any(knack.action.hostile for knack in knacks(play, actor))


def harm(
    play: Play[Sheet],
    actor: Sheet,
    target: Sheet,
    foes: Sequence[Sheet],
    lore: Lore,
    field: Field | None,
    idle: bool = False,
) -> bool:
    """Take the ability that does most, if it is free or beats a plain attack, or it is `idle`."""
    found: list[tuple[bool, float, Knack, list[Sheet]]] = []
    for knack in knacks(play, actor):
        if not (knack.action.hostile and _ready(play, actor, knack)):
            continue
        sentence, plain = knack.held.sentence, lore.blow(play, actor, target)
        for named, caught in _aims(play, actor, knack, target, foes, field):
            worth, hampers = 0.0, False
            for foe in caught:
                dealt, conditions = lore.ability(play, actor, foe, knack.action)
                if conditions and not (
                    all(map(foe.has, knack.inflicts)) or play.game.hindrance(foe)
                ):
                    worth, hampers = worth + conditions * _CONDITION * max(plain, 1), True
                worth += dealt
            limited = bool(sentence.limits or sentence.recharge or sentence.consumed)
            if worth > (0 if knack.free or idle else plain * (0.5 if limited and hampers else 1)):
                found.append((knack.free, worth, knack, named))
    found.sort(key=lambda each: each[:2], reverse=True)
    return any(take(play, actor, knack.action, named, free) for free, _, knack, named in found)


def _aims(
    play: Play[Sheet],
    actor: Sheet,
    knack: Knack,
    target: Sheet,
    foes: Sequence[Sheet],
    field: Field | None,
) -> Iterator[tuple[list[Sheet], Sequence[Sheet]]]:
    """Yield each aim that catches no friend: whom to name, and the known foes that it takes."""
    sentence = knack.held.sentence
    ordered = [target, *(foe for foe in foes if foe.id != target.id)]
    if field:
        ordered = field.reached(ordered, _reach(play, actor, knack))
    if not sentence.area or (sentence.shape and not field):
        if named := ordered[: SHAPE_CATCHES if sentence.shape else 1]:
            yield named, named
        return
    known = {foe.id for foe in foes}
    for mark in ordered[: _AIMS if sentence.shape else 1]:
        caught = targets.in_area(play, actor, sentence, mark if sentence.shape else None)
        if all(sheet.team != actor.team for sheet in caught):
            yield [mark] * bool(sentence.shape), [sheet for sheet in caught if sheet.id in known]
