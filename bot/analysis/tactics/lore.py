"""What attacks and abilities are worth, found by trying them on copies of two sheets."""

import random
from collections.abc import Callable, Mapping
from functools import cache

from bot.dice import DiceError
from bot.engine import actions, prompts
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.results import Action
from bot.engine.sheet import ENEMIES, PARTY, Sheet

# By who does what to whom: the harm that it does, and the conditions that it leaves, on average.
Worths = dict[tuple[str, ...], tuple[float, float]]
Move = Callable[[Play[Sheet], Sheet, Sheet], None]

_TRIES = 12
_QUICK_TRIES = 4
_QUICK_TRIALS = 8  # in one turn at the table, where others' commands wait
_LEAST_HEALTH = 0.15  # of the whole, for one who stands though its meter has run out
_UNTRIED = 1.0, 0.0
_FORCED = {"force": True}


def answer_all(play: Play[Sheet]) -> None:
    while play.scene.prompts:
        prompt = play.scene.prompts[0]
        choices = prompts.choices(play, prompt)
        prompts.answer(play, prompt, prompts.best_choice(play, prompt, choices))


class Lore:
    """Goes by the `sheets` that it is given, so the order of its questions changes no answer.

    A `quick` one tries each thing fewer times, and only a few things.
    """

    def __init__(self, sheets: Mapping[str, Sheet], quick: bool = False) -> None:
        self.sheets, self.worths = sheets, Worths()
        self._quick = quick
        self._blows: dict[tuple[str, str], float] = {}
        self._whole: dict[str, int] = {}

    def blow(self, play: Play[Sheet], actor: Sheet, foe: Sheet) -> float:
        """The harm of an attack with the default weapon."""
        if (harm := self._blows.get((actor.id, foe.id))) is None:
            weapon = play.game.weapons(self._first(actor))[0]
            harm = self._blows[actor.id, foe.id] = self.attack(play, actor, foe, weapon)
        return harm

    def attack(self, play: Play[Sheet], actor: Sheet, foe: Sheet, weapon: str) -> float:
        def move(trial: Play[Sheet], one: Sheet, other: Sheet) -> None:
            actions.attack(trial, one, [other], weapon, _FORCED)

        return self._worth(play, actor, foe, ("attack", weapon), move)[0]

    def ability(
        self, play: Play[Sheet], actor: Sheet, foe: Sheet, action: Action
    ) -> tuple[float, float]:
        """For one foe that it catches."""

        def move(trial: Play[Sheet], one: Sheet, other: Sheet) -> None:
            actions.act(trial, one, action, [other] * (action.targets != "none"), _FORCED)

        return self._worth(play, actor, foe, ("act", action.name), move)

    def hastens(self, play: Play[Sheet], actor: Sheet, action: Action) -> bool:
        """Whether an ability lets its user move farther."""
        if (key := (actor.stem or actor.id, "hastens", action.name)) not in self.worths:
            one, game = _alone(play, self._first(actor), "one", PARTY), play.game
            trial, gain = _table(play, 0, 1, one), 0
            try:
                actions.act(trial, one, action, [], _FORCED)
                gain = game.allowance(trial, trial[one.id], {}) - game.allowance(trial, one, {})
            except (Refusal, DiceError):
                pass
            self.worths[key] = gain, 0
        return self.worths[key][0] > 0

    def health(self, play: Play[Sheet], sheet: Sheet) -> float:
        """About how much more harm it can take."""
        whole = self._size(play, sheet)
        return max(whole - play.game.harm(sheet), whole * _LEAST_HEALTH)

    def badly_hurt(self, play: Play[Sheet], sheet: Sheet) -> bool:
        return 2 * play.game.harm(sheet) >= self._size(play, sheet)

    def _size(self, play: Play[Sheet], sheet: Sheet) -> int:
        if (whole := self._whole.get(sheet.id)) is None:
            meter = play.game.meters(self._first(sheet))[0]
            whole = self._whole[sheet.id] = max(1, meter.maximum or meter.value)
        return whole

    def _first(self, sheet: Sheet) -> Sheet:
        return self.sheets.get(sheet.id, sheet)

    def _worth(
        self, play: Play[Sheet], actor: Sheet, foe: Sheet, what: tuple[str, str], move: Move
    ) -> tuple[float, float]:
        if (key := (actor.stem or actor.id, foe.stem or foe.id, *what)) not in self.worths:
            if self._quick and len(self.worths) >= _QUICK_TRIALS:
                return _UNTRIED
            pair = self._typical(actor), self._typical(foe)
            self.worths[key] = _tried(play, *pair, move, _QUICK_TRIES if self._quick else _TRIES)
        return self.worths[key]

    def _typical(self, sheet: Sheet) -> Sheet:
        """In a simulation the first of a kind stands for them all."""
        if self._quick or not sheet.stem:
            return self._first(sheet)
        return next((each for each in self.sheets.values() if each.stem == sheet.stem), sheet)


@cache
def _strata(tries: int) -> list[list[int]]:
    chance = random.Random(tries)
    return [chance.sample(range(tries), tries) for _ in range(61)]


class _Even:
    """Dice for one of several tries. Over them all, each die in turn falls evenly on its faces."""

    def __init__(self, index: int, tries: int) -> None:
        self._index, self._tries, self._rolled = index, tries, 0

    def roll(self, sides: int) -> int:
        strata, self._rolled = _strata(self._tries), self._rolled + 1
        stratum = strata[self._rolled % len(strata)][self._index]
        return (2 * stratum + 1) * sides // (2 * self._tries) + 1


def _alone(play: Play[Sheet], sheet: Sheet, key: str, team: str) -> Sheet:
    fresh = play.game.fresh(sheet)
    return fresh.but(id=key, team=team, fighting=False, scene=0, hidden=False, moved=0, tally={})


def _table(play: Play[Sheet], index: int, tries: int, *sheets: Sheet) -> Play[Sheet]:
    trial = Play(play.game, _Even(index, tries), {sheet.id: sheet for sheet in sheets})
    trial.narrating = False
    return trial


def _tried(
    play: Play[Sheet], actor: Sheet, foe: Sheet, move: Move, tries: int
) -> tuple[float, float]:
    """Harm that the actor takes counts against it."""
    game, harm, conditions = play.game, 0, 0
    one, other = _alone(play, actor, "one", PARTY), _alone(play, foe, "other", ENEMIES)
    for index in range(tries):
        play.pause()
        trial = _table(play, index, tries, one, other)
        try:
            move(trial, one, other)
            answer_all(trial)
        except (Refusal, DiceError):
            return 0, 0
        harm += game.harm(trial[other.id]) - game.harm(other)
        harm -= game.harm(trial[one.id]) - game.harm(one)
        conditions += trial[other.id].conditions != other.conditions
    return harm / tries, conditions / tries
