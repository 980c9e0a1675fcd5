"""Damage, in the rulebook's five steps, and recovery from it."""

from bot.sdk import MAX_NUMBER, Play, Values, lasting
from bot.systems.wasteland import limits
from bot.systems.wasteland.settings import DEFAULTS
from bot.systems.wasteland.sheet import Survivor

# House rule: the author names the categories, but not the types in each.
CATEGORY = {
    **dict.fromkeys(("bludgeoning", "slashing", "piercing", "ballistic"), "physical"),
    **dict.fromkeys(("fire", "cold", "electric", "laser"), "energy"),
    **dict.fromkeys(("acid", "poison"), "chemical"),
}


def deal(
    play: Play[Survivor], target: Survivor, rolled: int, kind: str, nonlethal: bool = False
) -> None:
    """Put damage through the five steps.

    `kind` is a damage type, or just a category, which meets its DT and nothing else.
    """
    target = play[target.id]

    # 1. The attacker has rolled, and added its modifiers.
    amount = max(0, rolled)
    steps = [f"{amount} {kind}"]
    guarded = amount <= target.defense

    # 2. Defense absorbs damage, and is used up.
    if absorbed := min(amount, target.defense):
        amount -= absorbed
        steps.append(f"−{absorbed} Defense")
        target = target.but(
            defense=target.defense - absorbed,
            gained_defense=max(0, target.gained_defense - absorbed),
        )

    # 3. The damage threshold. House rule: against mental damage it is a positive MIN modifier.
    mental = kind == "mental"
    threshold = (
        max(0, target.modifier("MIN")) if mental else target.threshold(CATEGORY.get(kind, kind))
    )
    if threshold and amount:
        amount = max(0, amount - threshold)
        steps.append(f"−{threshold} {'MIN' if mental else 'DT'}")

    if not amount and rolled > 0:
        play.stopped(target, "guard" if guarded else "will" if mental else "armour")

    # 4. Immunity, resistance and vulnerability. House rule: the last two cancel.
    printed = kind in target.immune or kind in target.resist or kind in target.vulnerable
    if printed:  # an ability's resistance does not stack with the sheet's own
        given = lasting.guards(play.game, target, kind)
        resists = kind in target.resist or "resist" in given
        vulnerable = kind in target.vulnerable or "vulnerable to" in given
        immune = kind in target.immune or "immune to" in given
        if (immune and amount) or (amount == 1 and resists and not vulnerable):
            play.stopped(target, "nature")
        if immune:
            amount = 0
            steps.append("immune")
        elif resists and not vulnerable:
            amount //= 2
            steps.append("halved by resistance")
        elif vulnerable and not resists:
            amount *= 2
            steps.append("doubled by vulnerability")

    # 5. What remains is added to Damage.
    if len(steps) > 1 and play.narrating:
        play.working(f"{target.name}: {', '.join(steps)} → {amount}", target)
    suffer(play, target, amount if printed else play.withstood(target, amount, kind), nonlethal)


def suffer(play: Play[Survivor], target: Survivor, amount: int, nonlethal: bool = False) -> None:
    """Add to Damage.

    House rule: nonlethal damage knocks an NPC out, and never kills a character.
    """
    if not amount:
        play.put(target)
        play.note(f"{target.name} is not harmed.", target)
        return
    total = min(target.damage + amount, MAX_NUMBER)
    spared = nonlethal and not limits.dead(target, play.rules)
    if spared and not target.npc:
        total = min(total, target.max_health + limits.wound_threshold(target, play.rules) - 1)
    play.put(target.but(damage=total, knocked_out=spared and total >= target.max_health))


def recover(play: Play[Survivor], sheet: Survivor, amount: int) -> None:
    set_damage(play, sheet, play[sheet.id].damage - amount)


def set_damage(play: Play[Survivor], sheet: Survivor, value: int) -> None:
    out = sheet.knocked_out and value >= sheet.max_health
    play.change(sheet, damage=max(0, value), knocked_out=out)


def rest(play: Play[Survivor], sheet: Survivor, kind: str, count: int) -> None:
    """Take short or long rests. They are a house rule, since the source has none."""
    if limits.dead(sheet, play.rules):
        play.note(f"{sheet.name} is past resting.", sheet)
    elif kind == "long":
        play.change(sheet, damage=0, knocked_out=False, fatigue=0, stress=0)
    else:
        recover(play, sheet, play.roll(sheet, f"{count}d{play.rules['rest-die']}", "Short rest"))
        play.change(sheet, fatigue=max(0, sheet.fatigue - count * play.rules["rest-fatigue"]))


def state(sheet: Survivor, rules: Values = DEFAULTS) -> str:
    if limits.dead(sheet, rules):
        return "dead"
    if sheet.fallen:
        return "knocked out" if sheet.knocked_out else "down"
    if not sheet.damage:
        return "unhurt"
    return "badly hurt" if 2 * sheet.damage > sheet.max_health else "hurt"
