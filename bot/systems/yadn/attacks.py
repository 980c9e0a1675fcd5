"""Attacks. The source has no rules for fights, so all of this is a house rule."""

from collections.abc import Mapping, Sequence

from bot.sdk import (
    Incoming,
    Model,
    Part,
    Parts,
    Play,
    Prompt,
    PromptKind,
    Refusal,
    Values,
    aim,
    derived_from,
    names,
    prompts,
    sentences,
    sum_of,
    uses,
)
from bot.sdk import areas as engine_areas
from bot.sdk import pools as engine_pools
from bot.systems.yadn import cascade, guard, pools, position
from bot.systems.yadn.sheet import STATS, Creature, Power, Stat

BARE = {"Blow": Power(stat="malice"), "Sorcery": Power(stat="dread"), "Mind": Power(stat="gloom")}
_TAKE_IT = "Take it"


class Hit(Model):
    """An attack with successes, that has yet to be resisted. `parts` add to its harm."""

    weapon: str
    stat: Stat
    rolled: int
    parts: Parts
    melee: bool
    assisted: bool = False

    @property
    def kind(self) -> str:
        """Blows are Wounds. Sorcery and attacks on the mind are Stress."""
        return "wounds" if self.stat == "malice" else "stress"


# A copy spares the validation of what a sheet has passed already.
_HIT = Hit(weapon="", stat="malice", rolled=0, parts=(), melee=True)


@derived_from("items", "powers", *STATS)
def weapons(sheet: Creature) -> Mapping[str, Power]:
    """What it wields, then the three attacks that anyone has, its best first."""
    found = {name: p for name, p in sheet.wielded.items() if p.is_attack}
    for name in sorted(BARE, key=lambda name: -sheet.score(BARE[name].attacks_with)):
        found.setdefault(name, BARE[name])
    return sheet.stowed_last(found)


@derived_from("items", "powers")
def areas(sheet: Creature) -> Mapping[str, Power]:
    return {name: power for name, power in sheet.wielded.items() if power.radius}


def harm_of(play: Play[Creature], actor: Creature, name: str, weapon: Power) -> int:
    bare = not actor.npc and weapon is BARE.get(name)
    return int(play.rules["bare-harm"]) if bare else weapon.harm


def attack(
    play: Play[Creature],
    actor: Creature,
    targets: Sequence[Creature],
    weapon: str,
    modifiers: Values,
) -> None:
    power = weapons(actor)[weapon]
    if power.radius:
        sweep(play, actor, targets, weapon, modifiers)
        return
    if len(targets) > 1:
        raise Refusal(f"{weapon} takes one target. Choose {names.either(t.name for t in targets)}.")
    lie = position.aim(play, actor, targets[0], weapon, power, modifiers)
    _strike(play, actor, targets, weapon, power, modifiers, lie)


def sweep(
    play: Play[Creature], actor: Creature, named: Sequence[Creature], name: str, modifiers: Values
) -> None:
    """An attack with a radius, on those named or else on every foe in it."""
    power = areas(actor)[name]
    targets = engine_areas.caught(
        play, actor, name, engine_areas.Area(power.radius), named, modifiers
    )
    _strike(
        play, actor, targets, name, power, modifiers, aim.typed(modifiers, position.ground(play))
    )


def _strike(
    play: Play[Creature],
    actor: Creature,
    targets: Sequence[Creature],
    name: str,
    weapon: Power,
    modifiers: Values,
    lie: Sequence[Part] = (),
) -> None:
    """Roll an attack, and have each target that it reaches resist.

    The attacker rolls once for all against whom its pool is the same. A relic weapon adds its own
    dice.
    """
    if weapon.dice:
        modifiers = {**modifiers, pools.aid_key(name): True}
    stat, assisted = weapon.attacks_with, actor.has(pools.ASSISTED)
    melee = not (weapon.radius or position.range_of(weapon))
    own = [Part(name, harm_of(play, actor, name, weapon))]
    for part in pools.of_statuses(play, actor, "harm"):
        own.append(Part(f"for {part.label}", part.amount))
    rolls: dict[int, int] = {}
    hits: list[tuple[Creature, int, Parts]] = []
    for target in targets:
        if not hits or sentences.Modifier in play.kinds:  # only an ability tells targets apart
            with play.checking(actor, "", name, target.id):
                pool = pools.gathered(play, actor, stat, modifiers)
                pool = pool.plus(*lie) if lie else pool
                parts = (*own, *play.parts(actor, modifiers, "harm"))
        if (size := pool.size) not in rolls:
            whom = f" at {target.name}" * bool(rolls and not target.hidden)
            rolls[size] = pools.roll(play, actor, f"{name} ({stat.title()}){whom}", pool)
        hits.append((target, rolls[size], parts))
    pools.use_assistance(play, actor)
    uses.end_turn(play, actor, modifiers)
    if play.narrating and (missed := [target for target, rolled, _ in hits if not rolled]):
        listed = names.listed(target.name for target in missed)
        play.lead(f"{actor.name} misses {listed} with {name}.", actor, *missed)
    for target, rolled, parts in hits:
        if rolled:
            hit = _HIT.but(
                weapon=name, stat=stat, rolled=rolled, parts=parts, melee=melee, assisted=assisted
            )
            text = f"{actor.name} is about to hit {target.name} with {name}."
            prompts.ask(play, play[target.id], actor, text, hit)
        else:
            play.missed(target, actor, name, melee=melee)


def _land(play: Play[Creature], prompt: Prompt, hit: Hit, choice: str) -> None:
    """Have the target resist a hit, and deal what is left. Only an ability gives it a choice."""
    actor, target, name = play[prompt.source], play[prompt.who], hit.weapon

    # 1. The target resists with the same stat, if it rolls at all.
    resisted = 0
    if pool := guard.pool(play, target, hit.stat, hit.assisted):
        resisted = pools.roll(play, target, f"Resist ({pool.stat.title()})", pool)
    elif not target.npc:
        pools.fails(play, target, hit.stat)
    if hit.rolled <= resisted:
        play.lead(f"{target.name} resists {actor.name}'s {name}.", actor, target)
        play.missed(target, actor, name, melee=hit.melee)
        return

    # 2. Each success left over is a point, and the weapon's harm is added.
    weak = guard.weak_spot(play, target, hit.stat)
    parts = [Part("resisted", -resisted), *hit.parts, *weak]
    whole = max(0, hit.rolled + sum_of(parts))
    kind = "wounds" if target.npc else hit.kind
    if play.narrating and (steps := [str(part) for part in parts if part.amount]):
        sums = f"{engine_pools.successes(hit.rolled)} {' '.join(steps)} → {_points(whole, kind)}"
        play.working(sums, actor, *[target] * bool(resisted))
    amount = play.withstood(target, whole, hit.kind)
    if play.narrating:
        total = "" if actor.secret else f" for {_points(amount, kind)}"
        where = "'s weak spot" * bool(weak)
        play.lead(f"{actor.name} hits {target.name}{where} with {name}{total}.", actor, target)

    # 3. The points go into the cascade.
    critical = hit.rolled - resisted >= play.rules["critical"]
    play.landed(target, actor, name, melee=hit.melee, kind=hit.kind, critical=critical)
    if not whole:
        play.stopped(target, "defences")
    cascade.suffer(play, target, amount, hit.kind)
    play.harmed(target, actor, hit.kind)


def _points(amount: int, kind: str) -> str:
    return names.counted(amount, "Wound") if kind == "wounds" else f"{amount} Stress"


HIT = PromptKind(
    "hit", Hit, lambda *_: [_TAKE_IT], _land, blow=lambda h: Incoming(h.weapon, h.melee, h.kind)
)
