"""Plays a fight out by the real rules, with simple tactics."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.analysis import tactics
from bot.analysis.tactics import answer_all as answer_all
from bot.dice import DiceSource, RandomDice
from bot.engine import actions, turns
from bot.engine.abilities import sentences
from bot.engine.abilities.bearing import effects_of
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.sheet import PARTY, Sheet
from bot.engine.system import System

MAX_ROUNDS = 30
TACTICS = (
    "Everyone picks a foe at random and attacks it until it falls, with their default weapon while "
    "it works and any ability that beats it. Abilities that heal go to the badly hurt. Reactions "
    "are as defend=auto. Nobody flees or hides, and there is no map: a cone, line or burst catches "
    f"{tactics.SHAPE_CATCHES} foes. A fight still going after {MAX_ROUNDS} rounds is not a win."
)
_MOST_MOVES = 6  # for one combatant in one turn, since some attacks are free
_NO_MODIFIERS: Values = {}


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool
    rounds: int
    capped: bool
    fallen: frozenset[str]
    used: frozenset[tuple[str, str]] = frozenset()  # each bearer's id, and an ability that ran


class _Lineup(dict[str, Sheet]):
    """Sheets by id, and what their fights have found their abilities to be worth."""

    @cached_property
    def worths(self) -> tactics.Worths:
        return {}


def lined_up(sheets: Sequence[Sheet]) -> dict[str, Sheet]:
    """The sheets as they enter a simulation: in plain sight, and answering for themselves."""
    return _Lineup(
        {
            sheet.id: sheet.but(
                hidden=False,
                fighting=False,
                scene=0 if sheet.npc else None,
                defend="auto" if sheet.defend in (None, "ask") else sheet.defend,
            )
            for sheet in sheets
        }
    )


def fight(
    game: System[Any], sheets: Mapping[str, Sheet], rules: Values, dice: DiceSource
) -> Ending:
    """`sheets` come from `lined_up`."""
    play = Play(game, dice, sheets, house_rules=rules)
    play.narrating, game = False, play.game
    if not any(sheet.conditions or sheet.boosts for sheet in sheets.values()):
        play.kinds = frozenset().union(*(game.language.of(each).kinds for each in sheets.values()))
    turns.start(play, list(sheets.values()), _NO_MODIFIERS)
    rounds = play_out(play, sheets, MAX_ROUNDS)
    fallen = frozenset(key for key, sheet in play.sheets.items() if game.fallen(sheet))
    teams = {sheet.team for key, sheet in play.sheets.items() if key not in fallen}
    return Ending(teams == {PARTY}, rounds, _undecided(play), fallen, frozenset(play.used))


def play_out(
    play: Play[Sheet],
    sheets: Mapping[str, Sheet],
    most: int,
    move: Callable[[Play[Sheet], Sheet], bool] | None = None,
) -> int:
    """Play a fight that has begun, and give its rounds. A `move` that is made replaces tactics."""
    worths = sheets.worths if isinstance(sheets, _Lineup) else {}
    marks: dict[str, str] = {}
    made: dict[tuple[str, str], int] = {}
    rounds = 1
    while _undecided(play) and play.fight.round <= most:
        rounds = play.fight.round
        if actor := turns.first_up(play):
            key = play.fight.turn, actor.id
            made[key] = made.get(key, 0) + 1
            if made[key] > _MOST_MOVES or not (
                (move and move(play, actor)) or _strike(play, actor, marks, worths)
            ):
                play.change(actor, done=True)
        elif not play.scene.prompts:
            turns.advance(play)
        turns.settle(play)
        answer_all(play)
    return rounds


def _undecided(play: Play[Sheet]) -> bool:
    fallen = play.game.fallen
    standing = None  # whether the first that stands is of the party
    for sheet in play.sheets.values():
        if (ours := sheet.team == PARTY) is not standing and not fallen(sheet):
            if standing is not None:
                return True
            standing = ours
    return False


def _strike(play: Play[Sheet], actor: Sheet, marks: dict[str, str], worths: tactics.Worths) -> bool:
    """Whether it found anything to do."""
    game = play.game
    target = play.sheets.get(marks.get(actor.id, ""))
    if target is None or game.down(target):
        if not (foes := [foe for foe in play.foes(actor) if not game.down(foe)]):
            return False
        target = foes[play.source.roll(len(foes)) - 1]
        marks[actor.id] = target.id
    if sentences.ACTION in play.kinds and tactics.use_ability(play, actor, target, worths):
        return True
    sheets, scene, facts = dict(play.sheets), play.scene, len(play.facts)
    for weapon in _moves(game, actor):
        try:
            if weapon is not None:
                actions.attack(play, play[actor.id], [target], weapon, _NO_MODIFIERS)
            elif not game.tactics(play, actor, target):
                continue
        except Refusal:
            play.sheets, play.scene, play.heeded = dict(sheets), scene, min(play.heeded, facts)
            del play.facts[facts:]
        else:
            return True
    return False


def _moves(game: System[Any], actor: Sheet) -> Iterator[str | None]:
    """None for the game's own tactics, and then each weapon."""
    yield None
    yield from game.weapons(actor)


def unused(game: System[Any], sheets: Sequence[Sheet], endings: Sequence[Ending]) -> list[str]:
    """The abilities that none of these fights used, as `Raider's Ambush`."""
    kinds = {sheet.id: sheet.stem or sheet.name for sheet in sheets}
    used = {(kinds.get(key), name) for ending in endings for key, name in ending.used}
    found: dict[str, None] = {}
    for sheet in sheets:
        for held in game.language.of(sheet).held:
            effects = (each.effect for each in effects_of(held, held.sentence.steps, ()))
            at_work = held.sentence.trigger == sentences.ALWAYS and not all(
                isinstance(effect, sentences.Speed | sentences.Flies) for effect in effects
            )
            own = held.holder == "item" or held.name in sheet.does
            if own and not at_work and (kinds[sheet.id], held.name) not in used:
                found[f"{kinds[sheet.id]}'s {held.name}"] = None
    return list(found)


def batch(
    game: System[Any], sheets: Sequence[Sheet], rules: Values, seed: int, runs: int, seconds: float
) -> list[Ending]:
    """Up to `runs` fights, but at least one: as many as there is time for."""
    return next_batch(game, sheets, rules, seed, runs, seconds, {})[0]


def next_batch(
    game: System[Any],
    sheets: Sequence[Sheet],
    rules: Values,
    seed: int,
    runs: int,
    seconds: float,
    worths: tactics.Worths,
) -> tuple[list[Ending], tactics.Worths]:
    """As `batch`, going on from what earlier ones found abilities to be worth, and adding to it.

    Each fight has the next seed, so where one batch stops and another begins changes nothing.
    """
    entrants, stop = _Lineup(lined_up(sheets)), time.process_time() + seconds
    entrants.worths.update(worths)
    endings: list[Ending] = []
    while not endings or (len(endings) < runs and time.process_time() < stop):
        endings.append(fight(game, entrants, rules, RandomDice(seed + len(endings))))
    return endings, entrants.worths
