"""Plays a fight out by the real rules, and by the bot's tactics."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.analysis import tactics
from bot.analysis.tactics import answer_all as answer_all
from bot.dice import DiceSource, RandomDice
from bot.engine import turns
from bot.engine.abilities import sentences
from bot.engine.abilities.bearing import effects_of
from bot.engine.map import placing
from bot.engine.map.grid import Grid
from bot.engine.map.plan import AJAR, SHUT
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.sheet import PARTY, Sheet
from bot.engine.system import System

MAX_ROUNDS = 30
MAX_FIGHT_SECONDS = 20  # on the clock, to end before a worker is killed
TACTICS = (
    "Everyone is played as by /combat auto: they gang up on the foe who is most dangerous for its "
    "health, heal the badly hurt, and use any ability that beats their weapon. Reactions are as "
    "defend=auto. On a map they start where they stand, with unlocked doors open. With none, a "
    f"cone, line or burst catches {tactics.SHAPE_CATCHES} foes. A fight still going after "
    f"{MAX_ROUNDS} rounds is not a win."
)
_NO_MODIFIERS: Values = {}

_Move = Callable[[Play[Sheet], Sheet], bool]


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool
    rounds: int
    capped: bool
    fallen: frozenset[str]
    used: frozenset[tuple[str, str]] = frozenset()  # each bearer's id, and an ability that ran
    cut_short: bool = False  # its time ran out, so it is `capped` too


class _Lineup(dict[str, Sheet]):
    """Sheets by id, and what their fights have found attacks and abilities to be worth."""

    @cached_property
    def lore(self) -> tactics.Lore:
        return tactics.Lore(dict(self))


def lined_up(sheets: Sequence[Sheet]) -> dict[str, Sheet]:
    """The sheets as they enter a simulation: in plain sight, and answering for themselves."""
    return _Lineup(
        {
            sheet.id: sheet.but(
                hidden=False,
                revealed="stats",  # players find a foe out as they fight it
                fighting=False,
                scene=0 if sheet.npc else None,
                defend="auto" if sheet.defend in (None, "ask") else sheet.defend,
            )
            for sheet in sheets
        }
    )


def laid_out(game: System[Any], sheets: Mapping[str, Sheet], grid: Grid | None) -> Grid | None:
    """The map as it enters a simulation: no fog, unlocked doors open, and a place for everyone."""
    if grid is None:
        return None
    opened = {
        layer: tuple(row.replace(SHUT, AJAR) for row in getattr(grid, layer))
        for layer in ("rows", "east", "south")
    }
    tokens = {key: at for key, at in grid.tokens.items() if key in sheets}
    play = Play(game, RandomDice(0), sheets, grid=grid.but(**opened, tokens=tokens, fog=None))
    placing.make_way(play, sheets.values())
    placing.set_out(play, sheets.values())
    return play.grid


def fight(
    game: System[Any],
    sheets: Mapping[str, Sheet],
    rules: Values,
    dice: DiceSource,
    grid: Grid | None = None,
    move: _Move | None = None,
    until: float = math.inf,
) -> Ending:
    """Play one fight out, and say how it ended.

    `sheets` come from `lined_up`, any `grid` from `laid_out`, and `until` from `monotonic`.
    """
    play = Play(game, dice, sheets, grid=grid, house_rules=rules)
    play.narrating, game = False, play.game
    if not any(sheet.conditions or sheet.boosts for sheet in sheets.values()):
        borne = [game.language.of(each) for each in sheets.values()]
        play.kinds = frozenset().union(*(each.kinds for each in borne))
        moving = (sentences.ACTION, *sentences.MOVEMENT)  # an action may bring such a trigger
        if grid and any(trigger in each.on for each in borne for trigger in moving):
            play.kinds |= frozenset(sentences.MOVEMENT)
    turns.start(play, list(sheets.values()), _NO_MODIFIERS)
    rounds = play_out(play, sheets, MAX_ROUNDS, move, until)
    fallen = frozenset(key for key, sheet in play.sheets.items() if game.fallen(sheet))
    teams = {sheet.team for key, sheet in play.sheets.items() if key not in fallen}
    capped = _undecided(play)
    cut_short = capped and play.fight.round <= MAX_ROUNDS
    return Ending(teams == {PARTY}, rounds, capped, fallen, frozenset(play.used), cut_short)


def play_out(
    play: Play[Sheet],
    sheets: Mapping[str, Sheet],
    most: int,
    move: _Move | None = None,
    until: float = math.inf,
) -> int:
    """Play a fight that has begun, and give its rounds. A `move` that is made replaces tactics."""
    lore = sheets.lore if isinstance(sheets, _Lineup) else tactics.Lore(sheets)
    lore.marks.clear()
    roaming, roamed = play.grid and play.game.moves_off_turn, ""
    made = defaultdict[tuple[str, str], int](int)
    rounds = 1
    ranks = {key: tactics.precedence(play, sheet) for key, sheet in play.sheets.items()}
    leaders = sorted(filter(ranks.get, ranks), key=ranks.__getitem__)
    while _undecided(play) and play.fight.round <= most and time.monotonic() < until:
        rounds = play.fight.round
        if roaming and play.fight.turn != roamed:
            roamed = play.fight.turn
            _roam(play, lore, move)
        if actor := turns.first_up(play):
            turn = play.fight.turn
            if made[turn, actor.id] >= tactics.MOST_STEPS:
                play.change(actor, done=True)
            elif not (move and move(play, actor)):
                actor = _leader(play, actor, leaders) if leaders else actor
                if made[turn, actor.id] >= tactics.MOST_STEPS or not tactics.step(
                    play, actor, lore
                ):
                    play.change(actor, done=True)
            made[turn, actor.id] += 1
        elif not play.scene.prompts:
            turns.advance(play)
        turns.settle(play)
        answer_all(play)
    return rounds


def _leader(play: Play[Sheet], first: Sheet, leaders: Sequence[str]) -> Sheet:
    """Who acts next on the team of the `first` who is up."""
    members = play.fight.slot.members
    for key in leaders:
        sheet = play.sheets.get(key) if key in members else None
        if (
            sheet
            and sheet.team == first.team
            and not (sheet.done or sheet.hidden)
            and not play.hindrance(sheet)
        ):
            return sheet
    return first


def _roam(play: Play[Sheet], lore: tactics.Lore, move: _Move | None) -> None:
    """Let those move whose turn it is not."""
    up = play.fight.slot.members
    for key in [sheet.id for sheet in play.fighters() if sheet.id not in up]:
        if not (move and move(play, play[key])):
            tactics.keep_moving(play, play[key], lore)
        answer_all(play)


def _undecided(play: Play[Sheet]) -> bool:
    fallen = play.game.fallen
    standing = None  # whether the first that stands is of the party
    for sheet in play.sheets.values():
        if (ours := sheet.team == PARTY) is not standing and not fallen(sheet):
            if standing is not None:
                return True
            standing = ours
    return False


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
    """Play as many of `runs` fights as there is time for, and at least one."""
    return next_batch(game, sheets, rules, None, seed, runs, seconds, {})[0]


def next_batch(
    game: System[Any],
    sheets: Sequence[Sheet],
    rules: Values,
    grid: Grid | None,
    seed: int,
    runs: int,
    seconds: float,
    worths: tactics.Worths,
) -> tuple[list[Ending], tactics.Worths]:
    """As `batch`, going on from what earlier ones found abilities to be worth, and adding to it.

    Each fight has the next seed, so where one batch stops and another begins changes nothing.
    """
    entrants, stop = _Lineup(lined_up(sheets)), time.process_time() + seconds
    entrants.lore.worths.update(worths)
    grid = laid_out(game.under(rules), entrants, grid)
    endings: list[Ending] = []
    while not endings or (len(endings) < runs and time.process_time() < stop):
        dice, until = RandomDice(seed + len(endings)), time.monotonic() + MAX_FIGHT_SECONDS
        endings.append(fight(game, entrants, rules, dice, grid, until=until))
    return endings, entrants.lore.worths
