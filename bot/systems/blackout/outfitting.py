"""Outfits a human or a machine from the scaling tables. The counts and grades are the author's.

House rule: which of our gear each role takes, and what a grade adds to it.
"""

from collections.abc import Mapping
from typing import Literal

from bot.sdk import OURS, Item, Model, Refusal, names
from bot.systems.blackout.ranks import Armour, Role
from bot.systems.blackout.sheet import Combatant, Gear

_Grade = Literal["unmodded", "part-modded", "fully modded", "rare", "unique"]

# Each step up adds 1D to a weapon's damage, or 2 to armour's DR.
_STEPS: dict[_Grade, int] = {
    "unmodded": 0,
    "part-modded": 1,
    "fully modded": 2,
    "rare": 3,
    "unique": 4,
}
_ARMOUR: dict[Armour, str] = {
    "light": "Flak Vest",
    "medium": "Patrol Armor",
    "heavy": "Boarding Plate",
}
_BY_ROLE: dict[Role | None, tuple[Armour, tuple[str, str]]] = {
    "tank": ("heavy", ("Shock Baton", "Scattergun")),
    "brawler": ("medium", ("Pry Bar", "Scattergun")),
    "assassin": ("light", ("Pistol", "Combat Knife")),
    "marksman": ("light", ("Rail Rifle", "Pistol")),
    "heavy": ("medium", ("Carbine", "Cutting Torch")),
}
_ANYONE: tuple[Armour, tuple[str, str]] = ("light", ("Pistol", "Shock Baton"))
_ACCESSORIES = ("Deflector Belt", "Rangefinder")


class Kit(Model):
    """What `outfit` takes from one rank of a scaling table."""

    weapons: tuple[_Grade, ...] = ("unmodded",)
    armour: _Grade = "unmodded"
    accessories: int = 0
    expendables: int = 0


def outfitted(sheet: Combatant, kit: Kit, gear: Mapping[str, Item]) -> Combatant:
    """Fill each part of the kit that the NPC has nothing for."""
    if not sheet.human and "mechanical" not in sheet.types:
        raise Refusal("Animals and aliens scale by abilities, not gear. Leave out outfit.")
    weight, weapons = _BY_ROLE.get(sheet.role, _ANYONE)
    weight, held = sheet.armor or weight, sheet.items

    def piece(name: str, grade: _Grade = "unmodded", **fields: object) -> Gear:
        return _graded(
            Gear.model_validate({**dict(names.find(name, gear, "gear")), **fields}), grade
        )

    new = []
    if not any(item.strikes and not item.expendable for item in held):
        new += [piece(name, grade) for name, grade in zip(weapons, kit.weapons, strict=False)]
    if weight != "none" and not any(item.armor for item in held):
        new.append(piece(_ARMOUR[weight], kit.armour, equipped=True))
    if not any(not item.use and (item.dr or item.does) and not item.expendable for item in held):
        new += map(piece, _ACCESSORIES[: kit.accessories])
    if kit.expendables and not any(item.expendable for item in held):
        medic = sheet.human and sheet.role in ("specialist", "leader", "diplomat")
        new.append(piece("Medkit" if medic else "Frag Grenade", count=kit.expendables))
    taken = [names.fold(item.name) for item in held]
    if not (new := [item for item in new if names.fold(item.name) not in taken]):
        raise Refusal(f"{sheet.name} is outfitted already. Take gear off with /item remove first.")
    return sheet.but(items=(*held, *new))


def _graded(item: Gear, grade: _Grade) -> Gear:
    if not (step := _STEPS[grade]):
        return item
    named = item.but(name=f"{grade.title()} {item.name}")
    if item.strikes:
        return named.but(damage=(item.damage or 0) + step, note=f"Its mods add {step}D {OURS}.")
    return named.but(dr=item.dr + 2 * step, note=f"Its mods add {2 * step} DR {OURS}.")
