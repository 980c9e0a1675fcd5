"""Warnings about a sheet that has just been made or edited. None of them refuses it."""

from bot.sdk import names
from bot.systems.d6 import abilities, skills
from bot.systems.d6.sheet import Creature, having
from bot.systems.d6.tables import D6Book
from bot.systems.d6.terms import SPELLINGS


def review(book: D6Book, sheet: Creature) -> list[str]:
    """Point out what may be a slip: a skill that nobody knows, an ability that drives no rule."""
    known = {each.name: each.name for each in (*book.skills, *sheet.skills)} | SPELLINGS
    warnings = [
        f"{sheet.name} has no {strike.skill} skill, so {strike.name} attacks with Coordination."
        for strike in skills.strikes(sheet).values()
        if strike.skill and not names.lookup(strike.skill, known)
    ]
    warnings += _cut_short(book, sheet)
    if lore := [ability.name for ability in having(sheet, abilities.Lore)]:
        warnings.append(f"Kept only as text, for the GM to apply: {names.listed(lore)}.")
    return warnings


def _cut_short(book: D6Book, sheet: Creature) -> list[str]:
    """Warn of a skill that looks cut short: `skill.melee=5D` is new, and no weapon rolls it."""
    rolled = {names.fold(s.skill or s.name) for s in skills.strikes(sheet).values()}
    return [
        f"{own.name} is a skill of its own. If you meant {known.name}, use the stats "
        f"skill.{own.name}=none, skill.{known.name}={own.code}."
        for own in sheet.skills
        if not own.attribute and names.fold(own.name) not in rolled
        for known in book.skills
        if names.fold(known.name).startswith(names.fold(own.name)) and not sheet.skill(known.name)
    ][:3]
