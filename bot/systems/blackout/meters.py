"""The numbers that change in play, read and set."""

from bot.sdk import Meter, Play
from bot.systems.blackout.sheet import Combatant

_SPENT = {
    "HP": "hp_lost",
    "Wounds": "wounds_lost",
    "DR": "dr_used",
    "Stamina": "stamina_used",
    "Reactions": "reacted",
}
_CLIP, _USES = " clip", " uses"


def vitals(sheet: Combatant) -> list[Meter]:
    found = [
        Meter("HP", sheet.hp_left, sheet.max_hp),
        Meter("Wounds", sheet.wounds_left, sheet.max_wounds, pinned=sheet.max_wounds > 1),
        Meter("DR", sheet.dr_left, sheet.max_dr, pinned=sheet.max_dr > 0),
    ]
    if not sheet.npc:
        spending = sheet.stamina_used > 0
        found.append(Meter("Stamina", sheet.stamina_left, sheet.max_stamina, pinned=spending))
        found.append(Meter("XP", sheet.xp, pinned=False))
    return found


def turn(sheet: Combatant) -> list[Meter]:
    return [
        Meter("AP", sheet.ap_left, sheet.max_ap, pinned=not sheet.done, quiet=True),
        Meter("Reactions", sheet.reactions_left, sheet.max_reactions, pinned=False, quiet=True),
    ]


def supplies(sheet: Combatant) -> list[Meter]:
    found = []
    for name, usable in sheet.usables.items():
        if usable.clip:
            found.append(Meter(name + _CLIP, usable.rounds, usable.clip[1], pinned=usable.empty))
        if usable.uses:
            found.append(Meter(name + _USES, usable.uses_left, usable.uses, pinned=False))
    return found


def every(sheet: Combatant) -> list[Meter]:
    return [*vitals(sheet), *(turn(sheet) if sheet.fighting else ()), *supplies(sheet)]


def set_to(play: Play[Combatant], sheet: Combatant, name: str, value: int) -> None:
    """Set a meter. Only AP can be set past its maximum."""
    sheet = play[sheet.id]
    most = next(meter.maximum for meter in every(sheet) if meter.name == name) or 0
    spent = max(0, most - value)
    if name == "XP":
        play.change(sheet, xp=value)
    elif name == "AP":
        play.change(sheet, ap_used=most - value, done=not value)
    elif name in _SPENT:
        revived = name == "Wounds" and value > 0
        play.change(sheet, killed=sheet.killed and not revived, **{_SPENT[name]: spent})
    elif name.endswith(_CLIP):
        play.put(sheet.with_changed(sheet.usables[name.removesuffix(_CLIP)], fired=spent))
    else:
        play.put(sheet.with_changed(sheet.usables[name.removesuffix(_USES)], used=spent))
