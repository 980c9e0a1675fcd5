"""Crafting an encounter: the budget of Encounter Points, and a group to spend it on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.sdk import OURS, DiceSource, Entry, Proposal, Refusal, Section, Stat, Values, names
from bot.systems.blackout import attacks
from bot.systems.blackout.ranks import RANKS, Rank
from bot.systems.blackout.settings import DEFAULTS
from bot.systems.blackout.sheet import Combatant

BAND = 500  # XP
POINTS = {
    "common": (2, 4, 6, 8, 10),
    "challenging": (3, 6, 9, 12, 15),
    "deadly": (4, 8, 12, 16, 20),
}
HIGHEST: tuple[Rank, ...] = ("regular", "veteran", "veteran", "elite", "deadly")
REINFORCEMENTS = 30  # per cent

MOST_PROPOSED = 30  # in a group, and again in its reinforcements
_BOSS_CHANCE = {"common": 1, "challenging": 3, "deadly": 5}  # in six
_HAZARD_CHANCE = 2  # in six
_HAZARD_SHARE = 4  # a hazard takes at most one point in so many


@dataclass(frozen=True, slots=True)
class Budget:
    points: int
    highest: Rank
    sources: Sequence[Stat]

    @property
    def reinforcements(self) -> int:
        return self.points * REINFORCEMENTS // 100

    def allows(self, sheet: Combatant) -> bool:
        return RANKS[sheet.rank].cost <= RANKS[self.highest].cost


def _band(xp: int, characters: int = 1) -> int:
    """Find the band of a party's mean XP. House rule: the last band has no end."""
    return min(max(0, xp - 1) // (BAND * characters), len(HIGHEST) - 1)


def _budget(party: Sequence[Combatant], difficulty: str, adjustment: int, pack: int) -> Budget:
    """Add up a party's points.

    House rule: the highest rank follows the mean XP, and an ally adds what it would cost.
    """
    xp = [sheet.total_xp for sheet in party if not sheet.npc]
    sources = {
        "Characters": sum(POINTS[difficulty][_band(each)] for each in xp),
        "Allies": _cost([sheet for sheet in party if sheet.npc], pack),
        "Adjustment": adjustment,
    }
    return Budget(
        max(0, sum(sources.values())),
        HIGHEST[_band(sum(xp), len(xp) or 1)],
        [Stat(name, f"{points:+}") for name, points in sources.items() if points],
    )


def _cost(group: Sequence[Combatant], pack: int) -> int:
    """Price a group. Each `pack` of one rank's Minion role, or part of one, costs as one enemy."""
    swarming = Counter(sheet.cost for sheet in group if sheet.swarms)
    alone = sum(sheet.cost for sheet in group if not sheet.swarms)
    return alone + sum(cost * -(-count // pack) for cost, count in swarming.items())


def _hardy(group: Sequence[Combatant]) -> int:
    return sum(sheet.max_wounds > 1 for sheet in group)


def budget(
    party: Sequence[Combatant],
    enemies: Sequence[Combatant],
    difficulty: str,
    adjustment: int,
    rules: Values = DEFAULTS,
) -> list[Section]:
    pack = rules["minions-per-enemy"]
    allowed, spent = _budget(party, difficulty, adjustment, pack), _cost(enemies, pack)
    hazards = _cost([sheet for sheet in enemies if sheet.hazard], pack)
    totals = [
        Stat("Budget", allowed.points),
        Stat("Spent", spent),
        *[Stat("On hazards", f"{hazards} {OURS}")] * bool(hazards),
        Stat("Reinforcements", allowed.reinforcements),
        Stat("Highest rank", allowed.highest.title()),
    ]
    return [
        Section("", totals),
        Section("Points from", allowed.sources),
        Section("Guidelines", [Entry("", text) for text in _broken(allowed, spent, enemies)]),
    ]


def _broken(allowed: Budget, spent: int, bought: Sequence[Combatant]) -> list[str]:
    enemies = [sheet for sheet in bought if not sheet.hazard]
    found, rank = [], allowed.highest.title()
    if (over := spent - allowed.points) > 0:
        within = ", which the reinforcements would cover" * (over <= allowed.reinforcements)
        found.append(f"The enemies are {names.counted(over, 'point')} over the budget{within}.")
    if above := [sheet.name for sheet in enemies if not allowed.allows(sheet)]:
        found.append(f"Above the highest rank, {rank}: {names.listed(above)}.")
    if plain := [s.name for s in enemies if s.rank == allowed.highest and not s.boss]:
        listed = names.listed(dict.fromkeys(plain))
        found.append(f"{rank} rank is usually kept for a boss with this party: {listed}.")
    if len(enemies) >= 3 and 3 * _hardy(enemies) > len(enemies):
        found.append(
            f"{_hardy(enemies)} of {len(enemies)} enemies have several Wounds. "
            "At most one in three should."
        )
    return found


def propose(
    dice: DiceSource,
    party: Sequence[Combatant],
    bestiary: Sequence[Combatant],
    difficulty: str,
    adjustment: int,
    rules: Values = DEFAULTS,
) -> Proposal[Combatant]:
    """Pick a group: perhaps a boss, perhaps a hazard, then a following below the highest rank.

    Fighters come before bystanders.
    """
    pack = rules["minions-per-enemy"]
    allowed = _budget(party, difficulty, adjustment, pack)
    within = [s for s in bestiary if allowed.allows(s) and s.cost <= allowed.points]
    affordable = [sheet for sheet in within if not sheet.hazard]
    if not affordable:
        raise Refusal(
            f"Nothing in the bestiary fits a budget of {allowed.points} at "
            f"{allowed.highest.title()} rank or below. Add characters, or make an NPC that does."
        )
    armed = [sheet for sheet in affordable if len(attacks.weapons(sheet)) > 1] or affordable
    plain = [sheet for sheet in armed if not sheet.boss]
    troops = [sheet for sheet in plain if sheet.rank != allowed.highest] or plain
    bosses = [sheet for sheet in armed if sheet.boss]
    group = []
    if bosses and (not troops or dice.roll(6) <= _BOSS_CHANCE[difficulty]):
        best = max(sheet.cost for sheet in bosses)
        group.append(_pick(dice, [sheet for sheet in bosses if sheet.cost == best]))
    left = allowed.points - _cost(group, pack)
    hazards = [
        s
        for s in within
        if s.hazard and s.cost * _HAZARD_SHARE <= left and s.rank != allowed.highest
    ]
    ground = [_pick(dice, hazards)] if hazards and dice.roll(6) <= _HAZARD_CHANCE else []
    size = len(party) + dice.roll(3)
    group += _recruit(dice, troops, left - _cost(ground, pack), size - len(group), group, pack)
    reserve = _recruit(dice, troops, allowed.reinforcements, dice.roll(3), group, pack)
    group += ground * (len(group) < MOST_PROPOSED)
    sections = budget(party, group, difficulty, adjustment, rules)
    held = Section(
        "Held back", [Stat("Spent on reinforcements", _cost(reserve, pack))] * bool(reserve)
    )
    return Proposal(group, reserve, [*sections, held])


def _pick(dice: DiceSource, blocks: Sequence[Combatant]) -> Combatant:
    return blocks[dice.roll(len(blocks)) - 1]


def _recruit(
    dice: DiceSource,
    troops: Sequence[Combatant],
    points: int,
    size: int,
    present: Sequence[Combatant],
    pack: int,
) -> list[Combatant]:
    """Spend the points on about `size` enemies, taking the role and block least seen so far."""
    joined: list[Combatant] = []
    while len(joined) < MOST_PROPOSED:
        everyone = [*present, *joined]
        room_for_wounds = _hardy(everyone) < max(1, (len(everyone) + 1) // 3)
        fitting = [s for s in troops if s.cost <= points and (s.max_wounds == 1 or room_for_wounds)]
        if not fitting:
            break
        share = min(points / max(1, size - len(joined)), max(sheet.cost for sheet in fitting))
        near = [sheet for sheet in fitting if share / 2 <= sheet.cost <= share * 2] or fitting
        roles, blocks = Counter(s.role for s in everyone), Counter(s.name for s in everyone)
        seen = [roles[sheet.role] + blocks[sheet.name] for sheet in near]
        new = _pick(dice, [s for s, n in zip(near, seen, strict=True) if n == min(seen)])
        joined += [new] * min(pack if new.swarms else 1, MOST_PROPOSED - len(joined))
        points -= new.cost
    return sorted(joined, key=lambda sheet: (-sheet.cost, sheet.name))
