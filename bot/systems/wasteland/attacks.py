"""Attacks, up to the moment that one hits."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from bot.sdk import (
    BONUS,
    Part,
    Play,
    Refusal,
    Values,
    aim,
    areas,
    derived_from,
    inventory,
    names,
    uses,
)
from bot.systems.wasteland import checks, consequences, defending, hands, points
from bot.systems.wasteland.settings import DEFAULTS
from bot.systems.wasteland.sheet import Ability, Gear, Strike, Survivor

UNARMED = Gear(name="Unarmed", damage=DEFAULTS["unarmed"])
COVER: int = DEFAULTS["cover"]
ELEVATION: int = DEFAULTS["elevation"]

_TO_HIT = ("boons", "banes", BONUS, "cover", "elevation", "dark", "risk")


@derived_from("items", "actions")
def weapons(sheet: Survivor) -> Mapping[str, Strike]:
    """Give what a sheet can attack with: the one equipped, printed attacks, then the rest.

    A printed attack hides its item.
    """
    printed = {action.name: action for action in sheet.actions if action.does == "attack"}
    carried = {item.name: item for item in sheet.items if item.damage}
    first = {name: item for name, item in carried.items() if item.equipped}
    found: dict[str, Strike] = {**first, **printed, **carried, **printed}
    found.setdefault(UNARMED.name, UNARMED)
    return sheet.stowed_last(found)


def named(sheet: Survivor, name: str, rules: Values) -> Strike | None:
    """One of `weapons`, or a reaction or a boss action."""
    found = weapons(sheet).get(name)
    if found is UNARMED:
        return UNARMED.but(damage=rules["unarmed"])
    return found or next(
        (a for a in (*sheet.reactions, *sheet.boss_actions) if a.name == name), None
    )


def attack(
    play: Play[Survivor],
    actor: Survivor,
    targets: Sequence[Survivor],
    weapon: Strike,
    modifiers: Values,
) -> None:
    """Make an attack whose points are already paid. A shot rolls to hit, and melee always hits."""
    if len(targets) > weapon.targets and not (isinstance(weapon, Ability) and weapon.radius):
        most = names.counted(weapon.targets, "target")
        raise Refusal(f"{weapon.name} attacks {most} at a time. Name fewer.")
    actor = use_ammunition(play, actor, weapon, modifiers)
    for target in targets:
        shot = None
        if not weapon.range:
            _reach(play, actor, target, weapon, modifiers)
        elif not (shot := _shoot(play, actor, target, weapon, modifiers)).success:
            play.missed(target, actor, weapon.name, melee=False)
            play.lead(f"{actor.name} misses {target.name} with {weapon.name}.", actor, target)
            consequences.of_miss(play, actor, weapon.name, shot, modifiers)
            continue
        parts = play.parts(actor, modifiers, "damage")
        if not isinstance(weapon, Ability) and (weapon.launched or not weapon.range):
            strength = checks.part(actor, "STR")
            if not (isinstance(weapon, Gear) and weapon.slight and strength.amount > 0):
                parts.insert(0, strength)
        item = weapon if isinstance(weapon, Gear) else hands.carried(actor, weapon.name)
        if item and item.wear:
            parts.append(Part("wear", -item.wear))
        nonlethal, critical = bool(modifiers.get("nonlethal")), bool(shot and shot.critical)
        defending.hit(play, actor, play[target.id], weapon, parts, nonlethal, critical)


def attack_action(
    play: Play[Survivor],
    actor: Survivor,
    targets: Sequence[Survivor],
    weapon: str,
    modifiers: Values,
) -> None:
    """Pay for an attack with a named weapon, and make it."""
    strike = named(actor, weapon, play.rules)
    if strike is None or not strike.damage:
        raise Refusal(f"{weapon} is no attack. Use it with /act.")
    if isinstance(strike, Ability) and strike.radius:
        area = areas.Area(strike.radius)
        others = areas.inside(play, actor, area) if play.body(actor) else []
        caught = areas.caught(play, actor, weapon, area, targets, modifiers)
        targets = list({sheet.id: sheet for sheet in (*caught, *others)}.values())
    actor = points.spend(play, actor, strike.ap, modifiers, strike.ends_turn)
    attack(play, actor, targets, strike, modifiers)


def _reach(
    play: Play[Survivor], actor: Survivor, target: Survivor, weapon: Strike, modifiers: Values
) -> None:
    radius = weapon.radius if isinstance(weapon, Ability) else 0
    aim.take(
        play, actor, target, weapon.name, modifiers, aim.Reach(radius) if radius else aim.MELEE
    )
    if modifiers and any(modifiers.get(key) for key in _TO_HIT):
        play.note("Melee always hits, so modifiers to hit change nothing. damage=N adds damage.")


def _shoot(
    play: Play[Survivor], actor: Survivor, target: Survivor, weapon: Strike, modifiers: Values
) -> checks.Check:
    reach = aim.Reach(weapon.range[-1], ranged=True)
    ground = aim.Ground(play.rules["cover"], play.rules["elevation"])
    shot = aim.take(play, actor, target, weapon.name, modifiers, reach, ground)
    band = bisect_left(weapon.range, shot.distance, hi=len(weapon.range) - 1)
    parts = [] if isinstance(weapon, Ability) else [checks.part(actor, "AGI")]
    parts.append(Part("accuracy", weapon.accuracy[band] if weapon.accuracy else 0))
    return checks.roll(play, actor, "To hit", [*parts, *shot.parts], modifiers)


def use_ammunition(
    play: Play[Survivor], actor: Survivor, weapon: Strike, modifiers: Values
) -> Survivor:
    """Use up what an attack fires. House rule: each attack uses one."""
    if weapon.ammo is None or modifiers.get("force"):
        return actor
    refill = weapon.ammo if isinstance(weapon.ammo, str) else f"{weapon.name} stats:ammo=6"
    lack = (
        f"{actor.name} has no ammunition for {weapon.name}. "
        f"Choose another weapon, or /item add name:{refill}"
    )
    if isinstance(weapon.ammo, str):
        actor = uses.consume(play, actor, weapon.ammo, modifiers, lack)
    else:
        fired = weapon.but(ammo=weapon.ammo - uses.pay(1, weapon.ammo, modifiers, lack))
        lists = ("items", "actions", "reactions", "boss_actions")
        actor = play.put(actor.swapped(weapon, fired, lists))
    if play.narrating:
        left = (
            inventory.held(actor, weapon.ammo) if isinstance(weapon.ammo, str) else weapon.ammo - 1
        )
        play.working(f"{weapon.name}: {names.counted(left, 'shot')} left.", actor)
    return actor
