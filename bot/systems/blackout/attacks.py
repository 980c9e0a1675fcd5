"""Declaring an attack: the weapon, who it catches, and the dice that it will roll."""

from collections.abc import Mapping, Sequence
from functools import cache

from bot.sdk import Part, Play, Pool, Refusal, Values, aim, areas, derived_from, sentences
from bot.systems.blackout import defending, innate, points, pools
from bot.systems.blackout.settings import DEFAULTS
from bot.systems.blackout.sheet import Ability, Combatant, Gear, Usable

UNARMED = Gear(name="Unarmed", damage=0, skill="melee")
REACH = 5

# House rules, in dice, unless a campaign changes them.
PAST_BEST_RANGE = -DEFAULTS["long-range-dice"]
GROUND = {"cover": -DEFAULTS["cover-dice"], "elevation": DEFAULTS["elevation-dice"]}


def weapons(sheet: Combatant, rules: Values = DEFAULTS) -> Mapping[str, Usable]:
    """Give what a sheet can attack with, the default first.

    The order is the one equipped, its own attacks, its other gear, then reactions that abilities
    use.
    """
    if not sheet.special_reactions:
        return _armed(sheet)
    attacking = (reaction for reaction in sheet.special_reactions if reaction.strikes)
    called = {each.name: each for each in attacking if _called_on(sheet, each.name, rules)}
    return sheet.stowed_last({**_armed(sheet), **called})


@derived_from("items", "actions", "special_reactions")
def _armed(sheet: Combatant) -> Mapping[str, Usable]:
    reactions = [reaction.name for reaction in sheet.special_reactions]
    equipped = [item.name for item in sheet.items if item.equipped]
    armed = [u for u in sheet.usables.values() if u.strikes and u.name not in reactions]
    found = {u.name: u for u in sorted(armed, key=lambda u: u.name not in equipped)}
    found.setdefault(UNARMED.name, UNARMED)
    return sheet.stowed_last(found)


def _called_on(sheet: Combatant, name: str, rules: Values) -> bool:
    named = any(f"attack with {sentences.named(name)}" in text for text in sheet.does.values())
    return named or innate.runs(sheet, name, rules)


def attack_dice(sheet: Combatant, weapon: Usable) -> Pool:
    """Make the pool to hit.

    House rule: it is the skill's dice, added to DEX for a shot or to STR for a blow.
    """
    if weapon.attack is not None:
        return Pool(weapon.attack)
    skill = skill_of(weapon)
    attribute = sheet.score("DEX" if weapon.range else "STR")
    return Pool(attribute.dice, [Part(skill, sheet.skill(skill), "D")])


def skill_of(weapon: Usable) -> str:
    return weapon.skill or ("guns" if weapon.range else "melee")


def adds_strength(weapon: Usable) -> bool:
    """Tell whether STR dice add to a weapon's damage: in melee, unless they are baked in."""
    baked = weapon.attack is not None or isinstance(weapon, Ability)
    return not weapon.range and (weapon.damage is None or not baked)


def damage_dice(sheet: Combatant, weapon: Usable) -> Pool:
    if adds_strength(weapon):
        return Pool(sheet.melee_dice, [Part(weapon.name, weapon.damage or 0, "D")])
    return Pool(weapon.damage or 0)


def attack(
    play: Play[Combatant],
    actor: Combatant,
    targets: Sequence[Combatant],
    weapon: str,
    modifiers: Values,
) -> None:
    chosen = weapons(actor, play.rules)[weapon]
    # What is thrown leaves the sheet last, so that abilities still know it for a ranged attack.
    thrown = isinstance(chosen, Gear) and chosen.expendable
    if not thrown:
        points.use_up(play, actor, chosen, modifiers)
    if chosen in actor.special_reactions:
        points.spend_reaction(play, actor, modifiers)
    else:
        points.spend_ap(play, actor, chosen.ap, modifiers)
    actor = points.spend_stamina(play, actor, modifiers, on_a_pool=True)
    strike(play, actor, targets, chosen, modifiers)
    if thrown:
        points.use_up(play, actor, chosen, modifiers)


def strike(
    play: Play[Combatant],
    actor: Combatant,
    targets: Sequence[Combatant],
    weapon: Usable,
    modifiers: Values,
) -> None:
    """Make an attack that is paid for. A blast is aimed at the first target, and rolled at each."""
    if len(targets) > 1 and not weapon.blast:
        raise Refusal(f"{weapon.name} attacks one target at a time. Name one.")
    own, harm = attack_dice(actor, weapon), damage_dice(actor, weapon)
    lie = _aim(play, actor, targets[0], weapon, modifiers)
    if weapon.blast:
        blast = areas.Area(weapon.blast, centre="target")
        targets = areas.caught(play, actor, weapon.name, blast, targets, modifiers)
    for target in targets:
        if play.rolling:  # what lasts on each target counts against that one alone
            play.rolling.target = target.id
        pool = pools.gathered(play, actor, own.base, modifiers, *own.parts, *lie)
        dealt = harm.plus(*play.parts(actor, modifiers, "damage", "D"))
        defending.threaten(play, actor, play[target.id], weapon, pool, dealt)


def _aim(
    play: Play[Combatant], actor: Combatant, target: Combatant, weapon: Usable, modifiers: Values
) -> Sequence[Part]:
    """What distance and the ground do to the pool."""
    best, most = weapon.range or (REACH, REACH)
    reach = aim.Reach(most, ranged=True) if weapon.range else aim.MELEE
    rules = play.rules
    ground = _ground(rules["cover-dice"], rules["elevation-dice"])
    shot = aim.take(play, actor, target, weapon.name, modifiers, reach, ground)
    far = reach.ranged and shot.distance > best
    return [Part("long range", -rules["long-range-dice"], "D"), *shot.parts] if far else shot.parts


@cache
def _ground(cover: int, elevation: int) -> aim.Ground:
    return aim.Ground(-cover, elevation, "D")
