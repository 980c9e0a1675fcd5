"""How badly off a sheet is, and how it gets better."""

from bot.sdk import Play, Values, conditions
from bot.systems.new_standard import effort
from bot.systems.new_standard.sheet import WOUNDS, Hero

# House rule, by default: the few seconds in which the dead can be saved end with the next round.
PAST_SAVING = 2

_AT_ZERO = {"none": "exhausted", "serious": "incapacitated", "critical": "dying"}
_GRAVE = WOUNDS[2:]
_DAYS_IN_A_WEEK = 7


def state(sheet: Hero) -> str:
    if sheet.dead:
        return "dead"
    if sheet.down:
        stable = sheet.stable and sheet.wound == "critical"
        return "unconscious but stable" if stable else _AT_ZERO[sheet.wound]
    if sheet.wound != "none":
        return f"{sheet.wound}ly wounded"
    if not sheet.damage:
        return "unhurt"
    return "flagging" if 2 * sheet.damage > sheet.max_vitality else "winded"


def helpless(sheet: Hero) -> bool:
    """Tell whether it is past acting or defending.

    House rule: the Dying are, and the Exhausted and the Incapacitated are not.
    """
    return (sheet.wound in _GRAVE and sheet.down) or sheet.bled_out


def set_meter(play: Play[Hero], sheet: Hero, name: str, value: int) -> None:
    if name == "Vitality":
        play.change(sheet, damage=max(0, sheet.max_vitality - value))
    elif name == "Wound":
        play.change(sheet, wound=WOUNDS[min(value, len(WOUNDS) - 1)])
    else:
        effort.set_undrained(play, sheet, name, value)
    play.put(revived(play[sheet.id]))


def revived(sheet: Hero) -> Hero:
    """The sheet without the marks of a brush with death that is over."""
    return sheet.but(stable=sheet.stable and sheet.down, rounds_dead=sheet.rounds_dead * sheet.dead)


def saving_ends(rules: Values) -> int:
    """How many rounds must begin after a death for it to be past saving."""
    return int(rules["saving-rounds"]) + 1


def past_healing(sheet: Hero, meter: str, by_gm: bool, ends: int = PAST_SAVING) -> str:
    if sheet.dead and (sheet.bled_out or sheet.rounds_dead >= ends):
        return f"{sheet.name} is dead, and past saving. A GM can overrule this with /tracker set."
    if sheet.dead and not by_gm:
        more = ends - 1 - sheet.rounds_dead
        last = (
            f"until {'next' if more else 'this'} round ends"
            if more < 2
            else f"for {more} more rounds"
        )
        return f"{sheet.name} is dead. A GM's /heal can save them {last}."
    return ""


def rest(play: Play[Hero], sheet: Hero, kind: str, count: int) -> None:
    """Rest for days or weeks, at a rate set by the worst wound.

    House rule: the rates themselves.
    """
    if sheet.dead:
        play.change(sheet, rounds_dead=saving_ends(play.rules))
        play.note(f"{sheet.name} is past resting.", sheet)
        return
    if sheet.dying:
        play.note(f"{sheet.name} is dying, and needs /act action:stabilise or /heal first.", sheet)
        return
    if kind == "day":
        sheet = _after_days(sheet, count, play.rules)
    else:
        for _ in range(min(count, len(WOUNDS))):
            mended = WOUNDS[max(0, sheet.wound_level - 1)]
            sheet = _after_days(sheet, _DAYS_IN_A_WEEK, play.rules).but(
                wound=mended, drained_st=0, drained_ht=0
            )
    play.put(revived(sheet))
    if any(held.name == "stunned" and held.until for held in sheet.conditions):
        conditions.remove(play, sheet, "stunned")


def _after_days(sheet: Hero, days: int, rules: Values) -> Hero:
    serious = -(-max(1, sheet.health) * rules["serious-rest"] // 100)
    graver: int = rules["critical-rest"]
    daily = {"none": sheet.max_vitality, "serious": serious}.get(sheet.wound, graver)
    return sheet.but(damage=max(0, sheet.max_vitality - sheet.vitality_left - daily * days))
