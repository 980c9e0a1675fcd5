"""Weapons hot: teams take turns, in the order of their best roll."""

from collections.abc import Sequence

from bot.sdk import Play, Refusal, Slot, Values, orders
from bot.systems.wasteland import actions, checks
from bot.systems.wasteland.sheet import ACTION_POINTS, ATTRIBUTES, Attribute, Survivor


def order(play: Play[Survivor], sheets: Sequence[Survivor], modifiers: Values) -> list[Slot]:
    """Order the teams, and have those that lose roll for Defense.

    House rule: latecomers miss out on it.
    """
    slots = orders.BY_TEAM.slots(play, sheets, modifiers)
    slots.sort(key=lambda slot: slot.rank, reverse=True)

    # Losing to a team that nobody can see would give it away, so the first visible team counts.
    visible = (i for i, slot in enumerate(slots) if any(not play[m].hidden for m in slot.members))
    for slot in slots[next(visible, 0) + 1 :]:
        for sheet in (play[member] for member in slot.members):
            if not sheet.fallen:
                roll = checks.attempt(play, sheet, "AGI", "Defense", {}, None)
                actions.gain_defense(play, sheet, roll.total)
    return slots


def rank(play: Play[Survivor], members: Sequence[Survivor], modifiers: Values) -> tuple[int, int]:
    """Roll a team's initiative. Every character rolls, and a team of NPCs rolls once.

    House rule: players win ties. A hidden NPC never rolls for those who can be seen, since the
    missing roll would give it away.
    """
    members = [sheet for sheet in members if not sheet.hidden] or members
    characters = [sheet for sheet in members if not sheet.npc]
    npcs = [sheet for sheet in members if not sheet.fallen] or members
    leader = min(npcs, key=lambda sheet: (not sheet.leader, sheet.perception))
    attribute = _attribute(modifiers)
    typed = (
        modifiers if characters else {key: modifiers[key] for key in modifiers.keys() & {"dark"}}
    )
    best = max(
        checks.attempt(play, sheet, attribute, "Initiative", typed, None).total
        for sheet in characters or [leader]
    )
    return best, int(bool(characters))


def _attribute(modifiers: Values) -> Attribute:
    named = [
        short
        for short, full in ATTRIBUTES.items()
        if modifiers.get(short) or modifiers.get("attribute") == full
    ]
    if len(named) > 1:
        raise Refusal(f"Initiative is one attribute's roll. Choose {' or '.join(named)}.")
    return named[0] if named else "PER"


def refreshed(sheet: Survivor, lapse: bool) -> Survivor:
    """Restore a sheet's AP as its team's turn starts.

    House rule: reaction points come back then too, and Defense lapses.
    """
    spent = sheet.reacted or sheet.boss_acted or sheet.boss_actions_taken
    if sheet.ap == ACTION_POINTS and not (spent or sheet.gained_defense):
        return sheet
    gained = min(sheet.gained_defense, sheet.defense)
    return sheet.but(
        ap=ACTION_POINTS,
        reacted=0,
        boss_acted=False,
        boss_actions_taken=0,
        defense=sheet.defense - gained * lapse,
        gained_defense=0 if lapse else gained,
    )
