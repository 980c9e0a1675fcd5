"""Damage: the base and its range die, then armour, the wound thresholds and Vitality."""

from functools import lru_cache
from typing import Any, Literal

from bot.sdk import (
    Condition,
    Face,
    Model,
    Part,
    Parts,
    Play,
    Refusal,
    Values,
    conditions,
    names,
    sum_of,
)
from bot.systems.new_standard import checks
from bot.systems.new_standard.recovery import helpless
from bot.systems.new_standard.sheet import WOUNDS, Armoured, Hero
from bot.systems.new_standard.strikes import Strike

Level = Literal["whole", "doubled", "half"]
BLEEDING = "bleeding"
DAMAGE_TYPES = ("physical", "ballistic", "impact", "mental")


class Blow(Model):
    """An attack that succeeded, and whose damage has yet to be rolled."""

    weapon: str
    base: int
    die: int
    extras: Parts
    critical_die: int
    melee: bool
    surprise: bool
    ballistic: bool
    impact: bool
    ignores: int
    penetrating: bool = False
    mental: bool = False

    def __getitem__(self, field: str) -> Any:
        """Read a field by name, so that code which takes a blow for a dict still works."""
        return self.__dict__[field]

    @property
    def kind(self) -> str:
        if self.mental:
            return "mental"
        return "ballistic" if self.ballistic else "impact" if self.impact else "physical"


def as_blow(blow: Blow | dict[str, Any]) -> Blow:
    return blow if type(blow) is Blow else Blow.model_validate(blow)


def _static(blow: Blow, level: Level) -> list[Part]:
    """List a blow's damage before its range die.

    The level of success alters the base alone. House rule: a negative base stays as it is.
    """
    base = blow.base
    if base <= 0 or level == "whole":
        part = Part("base", base)
    elif level == "doubled":
        part = Part(f"base ({base} doubled)", base * 2)
    else:
        part = Part(f"base ({base} halved)", base // 2)
    return [part, *blow.extras]


def strike(play: Play[Hero], attacker: Hero, target: Hero, blow: Blow, level: Level) -> None:
    """Roll a blow's damage, and deal it."""
    blow = as_blow(blow)
    # 1. The static damage, plus the range die.
    parts, face = _static(blow, level), play.dice(attacker).roll(blow.die)
    amount = max(0, face + sum_of(parts))
    play.rolled(attacker, "Damage", f"1d{blow.die}", [Face(face)], parts, amount)
    if not amount:
        play.stopped(target, "weakness")

    amount = play.withstood(target, amount, blow.kind)
    if blow.mental:
        _shake(play, play[target.id], amount)
    else:
        protection = armour(target, blow.ballistic, blow.ignores)
        _take(play, play[target.id], amount, protection, blow.impact, blow.penetrating)


def _shake(play: Play[Hero], target: Hero, amount: int) -> None:
    """Deal mental damage. House rule: it passes armour and comes off Vitality, but never wounds."""
    if amount:
        play.change(target, damage=min(target.damage + amount, target.max_vitality))
    else:
        play.note(f"{target.name} is not harmed.", target)


def _take(
    play: Play[Hero], target: Hero, rolled: int, protection: int, impact: bool, penetrating: bool
) -> None:
    # 2. Armour is subtracted.
    amount = max(0, rolled - protection)
    if protection:
        play.working(f"{target.name}: {rolled} − {protection} armour → {amount}", target)
    if not amount:
        if rolled:
            play.stopped(target, "armour")
        play.note(f"{target.name} is not harmed.", target)
        return

    # 3. Each threshold that the hit reaches is a level of wound. Only the worst wound counts.
    level = sum([amount >= threshold for threshold in target.wound_thresholds])
    wound = WOUNDS[max(level, target.wound_level)]
    worse = level > target.wound_level

    # 4. All of it comes off Vitality. House rule: that stops at 0, and a hit undoes first aid.
    lost = min(target.damage + amount, target.max_vitality)
    target = play.put(target.but(damage=lost, wound=wound, stable=False))
    if worse:
        penalty = "" if helpless(target) else f": {target.penalty} to skills"
        play.note(f"{target.name} takes a {wound.title()} wound{penalty}.", target)

    # 5. Secondary effects follow a hit of Serious size, even if the target was already worse off.
    if impact and level and play.rules["impact-stuns"]:
        _stun(play, target)
    if penetrating and level and play.rules["bleeding"]:
        _bleed(play, target)


def armour(target: Hero, ballistic: bool, ignores: int = 0) -> int:
    """Add up a target's own armour and what it wears.

    Bullets go straight through low-velocity armour.
    """
    total = -ignores
    for layer in layers(target):
        if not (ballistic and layer.armor_kind == "low-velocity"):
            total += layer.armor
    return total if total > 0 else 0


def layers(sheet: Hero) -> list[Armoured]:
    found: list[Armoured] = [sheet]
    for item in sheet.items:
        if item.equipped:
            found.append(item)
    return found


def _stun(play: Play[Hero], target: Hero) -> None:
    """Stun a target. House rule: that lasts through its next turn."""
    if play.game.hindrance(target):
        return
    conditions.add(play, target, "stunned", conditions.until("end", target))
    if not play.in_fight(target):
        play.note("With no turns to count, /condition remove or a rest ends the stun.", target)


def _bleed(play: Play[Hero], target: Hero) -> None:
    """Start a deep wound bleeding. House rule: it costs Vitality as the next few turns start."""
    if play.in_fight(target) and not target.down:
        does = f"start of turn: lose {play.rules['bleeding']} Vitality"
        lasts = conditions.for_rounds(play, play.rules["bleeding-rounds"])
        conditions.put_on(play, target, Condition(name=BLEEDING, does=does, until=lasts))


def deal(play: Play[Hero], target: Hero, amount: int, kind: str, modifiers: Values) -> None:
    """Damage that was typed, not rolled for an attack."""
    ballistic, impact = (
        kind == word or bool(modifiers.get(word)) for word in ("ballistic", "impact")
    )
    raw = modifiers.get("raw")
    amount = amount if raw else play.withstood(target, amount, kind)
    if kind != "mental":
        protection = 0 if raw else armour(target, ballistic, modifiers.get("ignores", 0))
        _take(play, target, amount, protection, impact, bool(modifiers.get("penetrating")))
    elif bodily := [key for key in modifiers if key != "raw" and modifiers[key]]:
        raise Refusal(f"Mental damage strikes no blow. Leave out {names.listed(bodily)}.")
    else:
        _shake(play, target, amount)


def average(target: Hero, blow: Blow, level: Level) -> float:
    """The mean damage that would get through the target's armour."""
    blow = as_blow(blow)
    static = sum_of(_static(blow, level))
    protection = 0 if blow.mental else armour(target, blow.ballistic, blow.ignores)
    return past_armour(static - protection, blow.die)


@lru_cache(maxsize=1_024)
def past_armour(static: int, die: int) -> float:
    return sum([max(0, static + face) for face in range(1, die + 1)]) / die


def expected(attacker: Hero, strike: Strike, target: Hero, modifier: int = 0) -> float:
    """The mean damage of an attack that is not defended, misses included and criticals aside."""
    qualities = strike.qualities
    protection = 0 if strike.mental else armour(target, qualities.ballistic, qualities.ignores)
    hit = checks.chance(attacker.number(strike.skill) + attacker.penalty + modifier)
    return hit * past_armour(strike.base - protection, strike.die)
