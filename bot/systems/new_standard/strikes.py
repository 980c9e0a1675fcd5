"""What a sheet can attack with: weapons and powers, brought to one shape."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.sdk import derived_from, inventory, names
from bot.systems.new_standard.sheet import LINKED, Hero, Power, Qualities, Weapon

# House rule: bare hands do the plain damage of ST, and have a skill of their own.
UNARMED = Weapon(name="Unarmed", bonus=0, skill="Brawling")

# One for each ten points of base damage. House rule: those after the d6.
RANGE_DICE = (4, 6, 8, 10, 12)

_LINKED = {skill: skill for skill in LINKED.values()}


def range_die(base: int, penetrating: bool) -> int:
    return RANGE_DICE[min(max(0, base - 1) // 10 + penetrating, len(RANGE_DICE) - 1)]


@dataclass(frozen=True, slots=True)
class Strike:
    name: str
    skill: str
    base: int
    qualities: Qualities
    melee: bool
    reach: int = 1
    muscle: bool = False
    cost: int = 0
    mental: bool = False

    @property
    def die(self) -> int:
        return range_die(self.base, self.qualities.penetrating)


def of_weapon(sheet: Hero, weapon: Weapon) -> Strike:
    """Make a weapon's strike.

    House rule: without the weapon's skill, muscle rolls Athletics and the rest Agility.
    """
    muscle = weapon.base is None
    skill = "Athletics" if muscle else "Agility"
    if weapon.skill:
        stated = {name: name for name in sheet.skills}
        skill = names.lookup(weapon.skill, stated) or names.lookup(weapon.skill, _LINKED) or skill
    base = sheet.strength + (weapon.bonus or 0) if weapon.base is None else weapon.base
    return Strike(weapon.name, skill, base, weapon, weapon.melee, weapon.reach or 1, muscle)


def of_power(name: str, power: Power) -> Strike:
    return Strike(name, name, power.rank, power, power.melee, cost=power.cost, mental=power.mental)


def available(sheet: Hero) -> Mapping[str, Strike]:
    """The equipped weapon, others, natural ones, powers, and bare hands if nothing is natural.

    A power that costs more Vitality than is left comes last, so that it is never the default.
    """
    return _available(sheet, sheet.vitality_left if sheet.powers else 0)


@derived_from("items", "attacks", "powers", "skills", "strength")
def _available(sheet: Hero, vitality: int) -> Mapping[str, Strike]:
    weapons = (*inventory.with_use(sheet.items, "weapon"), *sheet.attacks)
    powers = {n: p for n, p in sheet.powers.items() if p.harms and not p.radius}
    strikes = [
        *(of_weapon(sheet, weapon) for weapon in weapons),
        *(of_power(name, power) for name, power in powers.items()),
    ]
    if not sheet.attacks:
        strikes.append(of_weapon(sheet, UNARMED))
    if powers:
        strikes.sort(key=lambda strike: strike.cost > vitality)
    found: dict[str, Strike] = {}
    for strike in strikes:
        found.setdefault(strike.name, strike)
    return sheet.stowed_last(found)
