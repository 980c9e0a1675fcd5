"""Declaring an attack: who is in reach, and the pools that it will roll."""

from collections.abc import Sequence

from bot.sdk import Play, Refusal, Values, aim, areas, conditions, movement, names, prompts, uses
from bot.systems.d6 import checks, defending, effort, hardships, levels, pools, simultaneous, skills
from bot.systems.d6.abilities import Attack, Charge, Strike, WeakSpot
from bot.systems.d6.codes import Code
from bot.systems.d6.defending import Blow
from bot.systems.d6.pools import Pool, Shift
from bot.systems.d6.sheet import Creature, having

_ANYWHERE = 9_999
DAMAGE_DICE, DAMAGE_PIPS = "damage-dice", "damage-pips"  # the keys of `+1D on damage`


def weapons(sheet: Creature) -> list[str]:
    if not (sheet.abilities or sheet.weaknesses):
        return list(skills.strikes(sheet))
    charges = (charge.name for charge in having(sheet, Charge))
    return list(dict.fromkeys((*skills.strikes(sheet), *charges)))


def attack(
    play: Play[Creature],
    actor: Creature,
    targets: Sequence[Creature],
    weapon: str,
    modifiers: Values,
) -> None:
    """Declare an attack: find its targets, spend the action, and build its pools."""
    if simultaneous.as_it_was(actor).level >= levels.NEAR_DEATH and not modifiers.get("force"):
        raise Refusal(f"{actor.name} is too near death to attack, and needs healing first.")
    strike = skills.strikes(actor).get(weapon)
    charge = None if strike else next(c for c in having(actor, Charge) if c.name == weapon)
    strike = strike or _charging_with(actor)
    if ability := charge or (strike if isinstance(strike, Attack) else None):
        effort.use(play, actor, ability, modifiers)
    ground = aim.Ground(-play.rules["cover-dice"], play.rules["elevation-dice"], in_melee=True)
    lie = aim.typed(modifiers, ground) if modifiers else ()
    if isinstance(strike, Attack) and strike.radius:
        targets = caught(play, actor, strike.name, targets, strike.radius, modifiers, strike)
    elif len(targets) != 1:
        raise Refusal(
            f"{weapon} attacks one target at a time. Name one, and declare actions=2 to attack "
            "another in the same second."
        )
    elif charge:
        _run_up(play, actor, targets[0], charge, modifiers)
    else:
        reach = aim.Reach(strike.range or strike.reach, ranged=bool(strike.range))
        lie = aim.take(play, actor, targets[0], strike.name, modifiers, reach, ground).parts
    actions = effort.spend(play, actor, modifiers)
    kind = "ranged" if strike.range else "melee"
    first = hardships.effort(play, simultaneous.as_it_was(actor), attack=kind)
    if not (uses.free(modifiers) or hardships.manages(play, actor, first)):
        play.lead(f"{actor.name} is in too much pain to attack.", actor)
        return
    rating = skills.attack_rating(actor, strike)
    to_hit = skills.pool(play, simultaneous.as_it_was(actor), rating, modifiers, actions)
    for part in lie:
        to_hit = to_hit.plus(Shift(part.label, Code(part.amount)))
    damage = Pool(strike.damage)
    if "damage" in modifiers:
        damage = damage.plus(Shift("modifier", modifiers["damage"]))
    for name, by in play.lasting(simultaneous.as_it_was(actor)):
        damage = damage.plus(Shift(name, Code(by.get(DAMAGE_DICE, 0), by.get(DAMAGE_PIPS, 0))))
    if charge:
        damage = damage.plus(Shift(charge.name, charge.damage))
    for target in targets:
        _aim(play, actor, play[target.id], strike, to_hit, damage, modifiers)


def caught(
    play: Play[Creature],
    actor: Creature,
    ability: str,
    named: Sequence[Creature],
    radius: int,
    modifiers: Values,
    blow: Attack | None = None,
) -> list[Creature]:
    """Who an area ability takes in. Walls stop a `blow`, but not a sound or a tremor."""
    area = areas.Area(radius, "half circle" if blow and blow.arc else "circle", walls=bool(blow))
    return areas.caught(play, actor, ability, area, named, modifiers)


def _charging_with(actor: Creature) -> Strike:
    """The first melee attack on one foe that can be made at will."""
    for strike in skills.strikes(actor).values():
        special = isinstance(strike, Attack) and (strike.radius or strike.once_a)
        if not strike.range and not special:
            return strike
    raise Refusal(f"{actor.name} has no melee attack to charge with. Add a weapon with /item add.")


def _run_up(
    play: Play[Creature], actor: Creature, target: Creature, charge: Charge, modifiers: Values
) -> None:
    """Move a charger up to its target.

    House rule: a charge needs a run-up, which comes on top of the second's movement.
    """
    forced = modifiers.get("force")
    if (
        simultaneous.level_as_it_was(actor) >= levels.WOUNDED
        and play.rules["wounds-slow"]
        and not forced
    ):
        raise Refusal(f"{actor.name} is too badly wounded to run. Use /attack.")
    most = _ANYWHERE if forced else charge.distance
    distance = movement.charge(play, actor, target, most, modifiers)
    if distance == 0 and not forced:
        raise Refusal(f"{actor.name} is beside {target.name}, with no room to charge. Use /attack.")
    if distance is None and modifiers.get("range", 0) > charge.distance and not forced:
        raise Refusal(f"{charge.name} covers at most {charge.distance} m. Move first.")
    aim.require_reach(play, actor, target, modifiers)
    far = f" {distance} m" if distance else ""
    play.lead(f"{actor.name} charges{far} at {target.name}.", actor, target)


def _weak_spot(target: Creature, called: str) -> WeakSpot | None:
    return names.lookup(called, {weakness.spot: weakness for weakness in having(target, WeakSpot)})


def _aim(
    play: Play[Creature],
    actor: Creature,
    target: Creature,
    strike: Strike,
    to_hit: Pool,
    damage: Pool,
    modifiers: Values,
) -> None:
    """Aim an attack at one target, with any called shot, and ask for its reaction."""
    spot = None
    if "called" in modifiers:
        spot = _weak_spot(target, modifiers["called"])
        if spot is None:
            raise Refusal(f"{target.name} has no weak spot by that name. Leave called out.")
        to_hit = to_hit.plus(Shift("called shot", -spot.penalty))
        damage = damage.plus(Shift(spot.spot, spot.damage))
        if play.rules["risky-aim"] and play.in_fight(actor):
            conditions.add(play, actor, "overreached", conditions.until("start", actor))
    burst = isinstance(strike, Attack) and strike.radius and not strike.arc
    sure = burst and play.rules["sure-bursts"]
    if to_hit.failing and not sure:
        pools.report(play, actor, f"{strike.name} attack", pools.throw(play, actor, to_hit), "miss")
        why = "" if actor.secret else f": {to_hit.failing}"
        play.lead(f"{actor.name} misses {target.name} with {strike.name}{why}.", actor, target)
        play.missed(target, actor, strike.name, melee=not strike.range)
        return
    blow = Blow(
        weapon=strike.name,
        to_hit=to_hit,
        difficulty=modifiers.get("difficulty", checks.DIFFICULTY),
        melee=not strike.range and not burst,
        damage=damage,
        type=modifiers.get("type", strike.type),
        location=spot.location if spot else None,
        bare=bool(spot and spot.bare),
    )
    if sure:
        defending.land(play, actor, target, blow, wild=False)
        return
    text = f"{actor.name} attacks {target.name} with {strike.name}."
    if play.narrating and not target.secret:
        text += defending.terms(play, target, blow)
    prompts.ask(play, target, actor, text, blow)
