"""Checks, plain and opposed, and their exact odds."""

from collections import defaultdict
from typing import cast

from bot.sdk import BONUS_DICE, Odds, Part, Play, Refusal, Save, Values, Verdict
from bot.sdk import pools as engine_pools
from bot.systems.yadn import pools
from bot.systems.yadn.sheet import Creature, Stat

Against = tuple[Creature, str] | None


def stat_of(trait: str) -> Stat:
    return cast("Stat", trait.lower())


def _needed(play: Play[Creature], difficulty: int | None, against: Against) -> int:
    """Give the successes needed. House rule: one, unless the GM or the campaign asks for more."""
    if difficulty is None:
        return 1 if against else int(play.rules["successes"])
    if against:
        raise Refusal("In an opposed check the other side's roll is the difficulty. Leave it out.")
    if difficulty < 1:
        raise Refusal("The difficulty is the number of successes needed. Give 1 or more.")
    return difficulty


def check(
    play: Play[Creature],
    sheet: Creature,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Against,
) -> Verdict:
    needed = _needed(play, difficulty, against)
    pool = pools.gathered(play, sheet, stat_of(trait), modifiers)
    ours = pools.roll(play, sheet, f"{trait} check", pool, needed=None if against else needed)
    pools.use_assistance(play, sheet)
    other, versus = sheet, ""
    if against:
        other, versus = against[0], f" against {against[0].name}"
        if pool.size:
            # House rule: a tie goes to the resister.
            if theirs := pools.resisting(play, other, stat_of(against[1])):
                needed += pools.roll(play, other, f"Resist with {against[1]}", theirs)
            else:
                pools.fails(play, other, stat_of(against[1]))
    verdict = Verdict(ours >= needed, ours - needed)
    play.lead(f"{sheet.name}'s {trait} check{versus}: {verdict.band}.", sheet, other)
    return verdict


def save(
    play: Play[Creature], sheet: Creature, save: Save, source: Creature, modifiers: Values
) -> Verdict:
    """Roll a save. That is resisting, so assistance neither adds to it nor is used up."""
    needed = _needed(play, save.difficulty, None)
    pool = pools.standing(play, sheet, stat_of(save.trait))
    pool = pool.plus(Part("modifier", modifiers.get(BONUS_DICE, 0), "D"))
    title = f"{save.trait} save against {save.name}"
    setter = source if save.difficulty else None
    rolled = engine_pools.roll(
        play, sheet, title, pool.dice, pools.SUCCESS, needed=needed, against=setter
    )
    return Verdict(rolled >= needed, rolled - needed)


def chances(dice: int) -> list[float]:
    """The chance of each number of successes, from none."""
    return list(engine_pools.chances(dice, pools.SUCCESS).values())


def odds(
    play: Play[Creature],
    sheet: Creature,
    trait: str,
    difficulty: int | None,
    modifiers: Values,
    against: Against,
) -> Odds:
    needed = _needed(play, difficulty, against)
    pool = pools.gathered(play, sheet, stat_of(trait), modifiers)
    guard = pools.resisting(play, against[0], stat_of(against[1])) if against else None
    resisting = guard.size if guard else 0
    totals: defaultdict[int, float] = defaultdict(float)
    resisted = chances(resisting)
    for ours, our_chance in enumerate(chances(pool.size)):
        for theirs, their_chance in enumerate(resisted):
            totals[ours - theirs] += our_chance * their_chance
    sums = ", ".join([f"{trait} {pool.score}", *map(str, pool.bonuses)])
    note = f"{pool.size}d6 ({sums})" if pool.size else f"No dice to roll ({sums})"
    return Odds(
        min(1.0, sum([chance for total, chance in totals.items() if total >= needed], 0.0)),
        dict(sorted(totals.items())),
        axis="Successes over the resister's" if against else "Successes",
        target=needed,
        others={"Tie, which the resister wins": totals[0]} if against else {},
        notes=[f"{note} against {resisting}d6." if against else f"{note}."],
    )
