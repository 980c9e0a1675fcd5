"""Warnings about a sheet that has just been made or edited. None of them refuses it."""

from bot.sdk import GM_APPLIES, inventory, names
from bot.systems.new_standard import display, strikes
from bot.systems.new_standard.sheet import (
    Hero,
    Weapon,
)


def review(sheet: Hero) -> list[str]:
    return [*_fallbacks(sheet)[:3], *_idle_powers(sheet)[:3]]


def _idle_powers(sheet: Hero) -> list[str]:
    """Names the powers whose effect or cost the bot will not apply."""
    found = []
    for name, power in sheet.powers.items():
        does = names.lookup(name, sheet.does) or ""
        if display.left_to_gm(sheet, name):
            found.append(
                f"{name} is only rolled {GM_APPLIES}. For an effect, give it a use, such as "
                f"heals, shields or flies, or add an ability called {name}."
            )
        elif does.startswith("action") and power.cost and "Vitality" not in does.partition(":")[0]:
            found.append(
                f"/act runs the ability {name} in place of the power, so it costs no Vitality. "
                f"To charge it, add “{power.cost} Vitality” before the ability's colon."
            )
    return found


def _fallbacks(sheet: Hero) -> list[str]:
    """Names the weapons that roll a fallback, since a misspelt skill would otherwise go unseen."""
    weapons: list[Weapon] = [*inventory.with_use(sheet.items, "weapon"), *sheet.attacks]
    return [
        f"{sheet.name} has no {item.skill} skill, so {item.name} rolls {skill}. "
        f"The stat skill.{item.skill}=12 would add it."
        for item in weapons
        if item.skill
        and names.fold(skill := strikes.of_weapon(sheet, item).skill) != names.fold(item.skill)
    ]
