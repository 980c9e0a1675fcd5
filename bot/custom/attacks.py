"""A file game's attacks: aiming, the roll, the target's reaction, and the result."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.custom import checks, running, trials, turns
from bot.custom.definition import Band
from bot.custom.running import Given, RuleScope, game_of
from bot.custom.sheet import Filed, Gear
from bot.custom.throws import Throw
from bot.engine import names, prompts, uses
from bot.engine.abilities import costs, noticing
from bot.engine.abilities.bearing import AVOIDING
from bot.engine.abilities.steps import Firing
from bot.engine.formulas import Dice
from bot.engine.map import aim
from bot.engine.model import Model, Refusal
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.resuming import Incoming, Parts, PromptKind
from bot.engine.scene import Prompt

CROWDING = ("flanked", "pressed")
DAMAGE = "damage"  # the modifier that adds to it
_TAKE_IT = "Take it"
USUAL_HIT = "{weapon.damage} damage"

_DICE = re.compile(r"\d*d\d+[^-+*/()\s]*")


class Blow(Model):
    """A hit that has yet to land, with all that its steps read."""

    weapon: str
    band: str
    steps: str = ""
    words: str = ""
    melee: bool = True
    kind: str = ""
    numbers: dict[str, int] = {}
    dice: dict[str, tuple[str, int]] = {}
    bonus: Parts = ()

    @property
    def given(self) -> Given:
        return {**self.numbers, **{name: Dice(*each) for name, each in self.dice.items()}}


@lru_cache(maxsize=1_024)
def _of_damage(damage: str) -> Given:
    """A weapon's dice without its plain numbers, and the highest die among them."""
    terms = _DICE.findall(damage)
    counted = (term.partition("d") for term in terms)
    each = [f"1d{rest}" for count, _, rest in counted for _ in range(int(count or 1))]
    best = f"{len(each)}{each[0][1:]}kh1" if len(set(each)) == 1 else f"({','.join(each)})kh1"
    summed = "+".join(terms) or "0"
    return {
        "damage dice": Dice(summed, len(each)),
        "best die": Dice(best if len(terms) > 1 else damage, 1),
    }


def attack(
    play: Play[Filed], actor: Filed, targets: Sequence[Filed], name: str, modifiers: Values
) -> None:
    game = game_of(play)
    rules, weapon = game.definition.attack, game.weapon(actor, name) or game.unarmed
    scope = RuleScope(game, actor, weapon=name)
    if len(targets) > 1 and len(targets) > (most := max(1, scope.number(rules.targets))):
        whom = "one target" if most == 1 else f"up to {most} targets"
        raise Refusal(f"{name} attacks {whom} at a time. Name fewer.")
    reach, ground = game.reach(actor, name), aim.Ground(rules.cover, rules.elevation)
    aims = [aim.take(play, actor, target, name, modifiers, reach, ground) for target in targets]
    turns.spend(play, actor, scope.number(rules.cost), modifiers, scope.number(rules.per_action))
    if ammo := weapon.stats.get("ammo"):
        uses.consume(play, actor, str(ammo), modifiers)
    trials.pay(play, actor, modifiers)
    for target, aimed in zip(targets, aims, strict=True):
        if play.rolling:
            play.rolling.target = target.id
        _strike(play, play[actor.id], play[target.id], weapon, aimed, modifiers)


def _strike(
    play: Play[Filed], actor: Filed, target: Filed, weapon: Gear, aimed: aim.Aim, modifiers: Values
) -> None:
    game, stats = game_of(play), weapon.stats
    rules, test = game.definition.attack, game.attack_test
    ranged = "range" in stats and aimed.distance > int(stats.get("reach", -1))
    lie = {part.label: 1 for part in aimed.parts}
    given: Given = {"cover": 0, "elevation": 0, **lie, **_of_damage(str(stats.get("damage", 0)))}
    given.update(ranged=ranged, distance=aimed.distance, reacted=0)
    given.update(_crowding(play, actor, target))
    scope = RuleScope(game, actor, target, actor, weapon.name, given=given)
    trait = str(stats.get("trait", "")) or scope.pick(game.attack_trait)
    trait = "" if trait == running.NONE else game.save_named(actor, trait)
    difficulty = None
    if defence := scope.pick(rules.defence):
        guard = checks.prepare(play, target, game.save_named(target, defence), None, {})
        theirs, fall = guard.throw, guard.fall(play)
        play.rolled(target, defence, theirs.notation, fall.faces, theirs.parts, fall.total)
        difficulty = fall.total
    ground = [part for part in aimed.parts if part.amount]
    trial = trials.prepare(play, test, scope, given, trait, difficulty, modifiers, ground)
    trial.title = weapon.name
    band = trial.judged(0, 0, {}) if rules.automatic else trial.roll(play, target)
    for note in trial.notes:
        play.note(note, actor)
    for name, template in rules.rolls.items():
        throw = Throw.of(template, scope)
        given[names.fold(name)] = 0
        if band.success:
            fall = throw.roll(play.dice(actor))
            play.rolled(
                actor, name.capitalize(), throw.notation, fall.faces, throw.parts, fall.total
            )
            given[names.fold(name)] = fall.total
    blow = Blow.model_construct(
        weapon=weapon.name,
        band=band.name,
        steps=_steps(test, band, scope),
        words=test.words(band, scope) if play.narrating else "",
        melee=not ranged,
        kind=str(stats.get("type", "")),
        numbers={key: int(value) for key, value in given.items() if isinstance(value, int)},
        dice={key: (*value,) for key, value in given.items() if isinstance(value, Dice)},
        bonus=tuple(play.parts(actor, modifiers, DAMAGE)) if band.success else (),
    )
    if not band.success:
        _tell(play, actor, "misses", target, blow)
        play.missed(target, actor, weapon.name, melee=not ranged)
        _result(play, actor, target, blow)
    elif rules.reactions or noticing.waiting_for(play, target, AVOIDING):
        prompts.ask(play, target, actor, f"{actor.name} attacks {target.name}.", blow)
    else:
        _land(play, actor, target, blow)


def _crowding(play: Play[Filed], actor: Filed, target: Filed) -> Given:
    """Whether an ally who can act is beside the target, and a foe who can beside the attacker.

    With no map, any ally is beside the target, and no foe is beside the attacker.
    """
    game = game_of(play)

    def beside(sheet: Filed, others: Sequence[Filed], unmapped: bool) -> bool:
        able = (o for o in others if o.id not in (actor.id, sheet.id) and not game.hindrance(o))
        lines = (play.line(other, sheet) for other in able)
        return any(line.adjacent if line else unmapped for line in lines)

    if game.attack_test.reads.isdisjoint(CROWDING):
        return dict.fromkeys(CROWDING, 0)
    return {
        "flanked": beside(target, play.allies(actor), play.body(target) is None),
        "pressed": bool(play.grid) and beside(actor, play.foes(actor), False),
    }


def _steps(test: trials.Test, band: Band, scope: RuleScope) -> str:
    """Pick a band's steps. A success with none has the next success's, or else plain damage."""
    later = test.bands[test.bands.index(band) :] if band.success else [band]
    for each in later:
        if each.success == band.success and (cases := test.steps(each)):
            return scope.pick(cases)
    return USUAL_HIT * band.success


def _tell(play: Play[Filed], actor: Filed, verb: str, target: Filed, blow: Blow) -> None:
    plain = blow.band.lower() in ("hit", "miss", "success", "failure")
    play.lead(f"{actor.name} {verb} {target.name}{f': {blow.band}' * (not plain)}.", actor, target)
    if blow.words:
        play.note(blow.words, actor, target)


def _land(play: Play[Filed], actor: Filed, target: Filed, blow: Blow) -> None:
    _tell(play, actor, "hits", target, blow)
    kind, critical = blow.kind or play.game.damage_types[0], bool(blow.numbers.get("critical"))
    given = {name: blow.numbers.get(name, 0) for name in play.game.hit_values}
    play.landed(
        target, actor, blow.weapon, melee=blow.melee, kind=kind, critical=critical, given=given
    )
    _result(play, actor, target, blow)


def _result(play: Play[Filed], actor: Filed, target: Filed, blow: Blow) -> None:
    if blow.steps:
        if blow.steps not in game_of(play).steps:
            raise Refusal("This game's rules have changed since that attack was made.")
        running.run(
            play, blow.weapon, blow.steps, actor, blow.given, target,
            on=target, weapon=blow.weapon, kind=blow.kind, bonus=blow.bonus,
            twice=game_of(play).definition.attack.doubles and bool(blow.numbers.get("critical")),
        )  # fmt: skip


def _choices(play: Play[Filed], prompt: Prompt, blow: Blow) -> list[str]:
    target, found = play[prompt.who], []
    for name, text in game_of(play).definition.attack.reactions.items():
        rule = running.held(play, name, text)
        firing = Firing(play, rule, target, play[prompt.source], given=blow.given)
        fits = noticing.fits(play, rule, blow.melee, blow.kind or play.game.damage_types[0])
        if fits and not (play.game.unready(target) or costs.lack(play, target, rule)):
            found += [name] * len(firing.fitting([target]))
    return [*found, _TAKE_IT]


def _answer(play: Play[Filed], prompt: Prompt, blow: Blow, choice: str) -> None:
    target, actor = play[prompt.who], play[prompt.source]
    text = game_of(play).definition.attack.reactions.get(choice)
    if text and running.run(play, choice, text, target, blow.given, actor).avoided:
        play.lead(f"{target.name} avoids {actor.name}'s {blow.weapon}.", target, actor)
        play.missed(target, actor, blow.weapon, melee=blow.melee)
    else:
        blow = blow.but(numbers={**blow.numbers, "reacted": int(bool(text))})
        _land(play, play[actor.id], play[target.id], blow)


BLOW: PromptKind[Filed, Blow] = PromptKind(
    "blow", Blow, _choices, _answer, blow=lambda b: Incoming(b.weapon, b.melee, b.kind)
)
