"""One check or attack, tried on a copy of the table."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.analysis import fights
from bot.dice import DiceSource, RandomDice
from bot.engine import actions
from bot.engine.map.grid import Grid
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.results import Odds
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.engine.system import System

ATTACKS = 4_000


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A play in a form that can be sent to a worker, and started again and again."""

    game: System[Any]
    sheets: Mapping[str, Sheet]
    scene: Scene
    grid: Grid | None
    rules: Values
    channel: int

    def play(self, dice: DiceSource) -> Play[Sheet]:
        play: Play[Sheet] = Play(
            self.game,
            dice,
            self.sheets,
            self.scene,
            grid=self.grid,
            house_rules=self.rules,
            channel=self.channel,
        )
        play.narrating = False
        return play


@dataclass(frozen=True, slots=True)
class Attacks:
    runs: int
    hits: int
    drops: int
    harms: Counter[int]
    conditions: Counter[str] = field(default_factory=Counter)  # those that the target gains


def check(table: Snapshot, sheet: Sheet, *terms: Any) -> Odds:
    return actions.odds(table.play(RandomDice()), sheet, *terms)


def attack(
    table: Snapshot,
    actor: str,
    target: str,
    weapon: str,
    modifiers: Values,
    seed: int,
    seconds: float,
) -> Attacks:
    """Play one attack many times, and count what it does.

    The target answers by its standing orders, or else as `defend=auto` would. `weapon` may be an
    ability.
    """
    game, dice, stop = table.game, RandomDice(seed), time.process_time() + seconds
    before = table.sheets[target]
    runs, hits, drops, harms = 0, 0, 0, Counter[int]()
    gained = Counter[str]()
    ability = None
    if weapon not in game.weapons(table.sheets[actor]):
        ability = actions.actions(table.play(dice), table.sheets[actor])[weapon]
    while runs < ATTACKS and (runs < 100 or time.process_time() < stop):
        play = table.play(dice)
        if ability:
            actions.act(play, play[actor], ability, [play[target]], modifiers)
        else:
            actions.attack(play, play[actor], [play[target]], weapon, modifiers)
        fights.answer_all(play)
        runs, hits = (
            runs + 1,
            hits + (target in play.hits or bool(ability and play[target] != before)),
        )
        gained.update(c.name for c in play[target].conditions if not before.has(c.name))
        drops += game.down(play[target]) and not game.down(before)
        harms[game.harm(play[target]) - game.harm(before)] += 1
    return Attacks(runs, hits, drops, harms, gained)
