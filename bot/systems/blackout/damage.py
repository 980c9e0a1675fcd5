"""Damage, Wounds and rest."""

from bot.sdk import Play, names
from bot.systems.blackout.sheet import PROOFS, SHIELD, Combatant, among


def absorb(play: Play[Combatant], target: Combatant, amount: int, kind: str) -> int:
    """Put damage through a proof, AV and DR, and give what is left to reach HP.

    The chapter names these steps; their working is a house rule.
    """
    target = play[target.id]
    if not amount:
        play.stopped(target, "weakness")
    amount = incoming = play.withstood(target, amount, kind)
    steps = [f"{amount} {kind}"]

    # 1. A proof halves its type.
    if kind in PROOFS and among(PROOFS[kind], target.all_qualities):
        amount //= 2
        steps.append(f"halved by {PROOFS[kind]}")

    # 2. AV comes off every hit.
    if armour := target.armour_value:
        amount = max(0, amount - armour)
        steps.append(f"−{armour} AV")

    if (shield := play.rules["shield-av"]) and amount and _shielded(play, target):
        amount = max(0, amount - shield)
        steps.append(f"−{shield} {SHIELD}")

    # 3. DR then soaks what it can, and wears away.
    if absorbed := min(amount, target.dr_left):
        amount -= absorbed
        steps.append(f"−{absorbed} DR")
        play.change(target, dr_used=target.dr_used + absorbed)

    play.working(f"{target.name}: {', '.join(steps)} → {amount}", target)
    if incoming and not amount:
        play.stopped(target, "defences" if absorbed or not armour else "armour")
    return amount


def _shielded(play: Play[Combatant], target: Combatant) -> bool:
    """Tell whether a Shield Projector covers a target.

    House rule: it covers its bearer, and on a map its allies in the next square.
    """
    if among(SHIELD, target.all_qualities):
        return True
    return play.grid is not None and any(
        among(SHIELD, ally.all_qualities) and (line := play.line(ally, target)) and line.adjacent
        for ally in play.allies(target)
    )


def finishes(play: Play[Combatant], target: Combatant, amount: int) -> bool:
    """Tell whether a hit is enough for a Coup de Grace.

    House rule: it must reach HP, and leave at most `coup-percent` of it.
    """
    most: int = play.rules["coup-percent"] * target.max_hp
    return amount > 0 and 100 * (target.hp_left - amount) <= most


def suffer(play: Play[Combatant], target: Combatant, amount: int, coup: bool = False) -> None:
    """Take what got past protection off HP, and any Wound that a Coup de Grace earns."""
    target = play[target.id]
    if not amount:
        play.note(f"{target.name} loses no HP.", target)
        return
    if coup and not finishes(play, target, amount):
        play.note(f"{target.name} is not hurt enough for a Coup de Grace.", target)
        coup = False
    target = play.change(target, hp_lost=min(target.hp_lost + amount, target.max_hp))
    if coup and target.wounds_left:
        play.note(f"The Coup de Grace takes a Wound from {target.name}.", target)
        lose_wounds(play, target, 1, coup)


def inflict_wounds(play: Play[Combatant], target: Combatant, number: int, coup: bool) -> None:
    """Take the Wounds that an attack inflicts directly, which no armour stops."""
    if number := min(play.withstood(target, number, "wounds"), target.wounds_left):
        taken = "Wounds" if target.secret else names.counted(number, "Wound")
        play.note(f"The hit takes {taken} from {target.name} directly.", target)
        lose_wounds(play, target, number, coup)


def lose_wounds(play: Play[Combatant], target: Combatant, number: int, coup: bool = False) -> None:
    """Take Wounds. An NPC that loses its last to a Coup de Grace is killed."""
    target = play[target.id]
    lost = min(number, target.wounds_left)
    killed = coup and target.npc and 0 < lost == target.wounds_left
    play.change(target, wounds_lost=target.wounds_lost + lost, killed=target.killed or killed)


def rest(play: Play[Combatant], sheet: Combatant, kind: str, count: int) -> None:
    """Take full rests, which restore DR.

    House rule: they also restore `rest-percent` of HP, and everything else.
    """
    if sheet.killed:
        play.note(f"{sheet.name} was killed, and does not recover.", sheet)
        return
    for usable in (*sheet.items, *sheet.actions, *sheet.special_reactions):
        if usable.fired or usable.used:
            sheet = sheet.with_changed(usable, fired=0, used=0)
    healed = -(-sheet.max_hp * play.rules["rest-percent"] * count // 100)
    lost = max(0, min(sheet.hp_lost, sheet.max_hp) - healed)
    play.put(sheet.but(hp_lost=lost, wounds_lost=0, dr_used=0, stamina_used=0))


def state(sheet: Combatant) -> str:
    if sheet.fallen:
        return "killed" if sheet.killed else "Out of the Fight"
    if 2 * sheet.hp_lost > sheet.max_hp:
        return "badly hurt"
    return "hurt" if sheet.hp_lost or sheet.wounds_lost else "unhurt"
