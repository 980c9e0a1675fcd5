"""Holding the soul together with Dread, and the Conditions that come of failing to."""

import re
from itertools import count

from bot.sdk import MAX_CONDITIONS, Condition, Part, Play, Refusal, conditions, names
from bot.systems.yadn import pools, settings
from bot.systems.yadn.sheet import Creature

UNNAMED = "Unnamed Condition"
ANGUISH_PER_SUCCESS = settings.ANGUISH_PER_SUCCESS

_UNNAMED = re.compile(rf"{UNNAMED}( \d+)?")


def resist(play: Play[Creature], wraith: Creature, title: str, needed: int | None = None) -> int:
    """Roll Dread to hold together, and count the successes.

    Torment makes that harder. House rule: any at all costs the same.
    """
    cost = play.rules["torment-cost"]
    lost = Part(f"success{'es' * (cost > 1)}, Torment", -cost) if wraith.torment else None
    if (pool := pools.resisting(play, wraith, "dread")) is None:
        pools.fails(play, wraith, "dread")
        return 0
    return pools.roll(play, wraith, f"{title} (Dread)", pool, needed=needed, lost=lost)


def risk_condition(play: Play[Creature], wraith: Creature, cause: str) -> None:
    """Have a wraith resist a Condition, or gain one.

    House rule: one success is needed, and one more for each full step of Anguish.
    """
    wraith = play[wraith.id]
    needed = 1 + wraith.anguish // play.rules["anguish-step"]
    if resist(play, wraith, f"{cause}: resist a Condition", needed) >= needed:
        return
    if len(wraith.conditions) >= MAX_CONDITIONS:
        play.note(f"{wraith.name} gains a Condition, but the sheet has no room for it.", wraith)
        return
    numbered = (UNNAMED if number == 1 else f"{UNNAMED} {number}" for number in count(1))
    conditions.add(play, wraith, next(name for name in numbered if not wraith.has(name)))
    play.note(
        f"{wraith.name}'s Anguish hardens into a quirk. "
        "Name it with /character edit stats:condition=…",
        wraith,
    )


def unnamed(sheet: Creature) -> list[Condition]:
    return [condition for condition in sheet.conditions if _UNNAMED.fullmatch(condition.name)]


def named(sheet: Creature, name: str) -> Creature:
    """The sheet with its oldest unnamed Condition named, or else with a new one."""
    if names.lookup(name, {condition.name: condition for condition in sheet.conditions}):
        raise Refusal(f"{sheet.name} has {name} already. Choose another quirk.")
    waiting = unnamed(sheet)[:1]
    kept = [condition for condition in sheet.conditions if condition not in waiting]
    if len(kept) >= MAX_CONDITIONS:
        raise Refusal(f"{sheet.name} already has {MAX_CONDITIONS} conditions. Remove one first.")
    return sheet.but(conditions=(*kept, Condition(name=name)))
