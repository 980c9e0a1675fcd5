"""What attacks and abilities are worth, found by trying them on copies of two sheets."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial

from bot.analysis.tactics import footwork
from bot.dice import DiceError
from bot.engine import actions, prompts, turns
from bot.engine.model import Refusal
from bot.engine.play import Play
from bot.engine.results import Action
from bot.engine.scene import Fight, Scene, Slot
from bot.engine.sheet import ENEMIES, PARTY, Sheet, knows

# By who does what to whom: the harm that it does, and the conditions that it leaves, on average.
Worths = dict[tuple[str, ...], tuple[float, float]]
_Move = Callable[[Play[Sheet], Sheet, Sheet], None]

_TRIES = 12
_QUICK_TRIES = 6
_QUICK_TRIALS = 20  # in one turn at the table, where others' commands wait
_LEAST_HEALTH = 0.15  # of the whole, for one who stands though its meter has run out
_MOST_ATTACKS = 4
_MOST_SWEPT = 6
_PIECES = 8
_RAW = {"raw": True}
_SLIGHT = 0.05  # harm, so that blows which never tell still compare
_CLEARLY = 1.25
_UNTRIED = 1.0, 0.0
_FORCED = {"force": True}
_STRANGER = "?"


def answer_all(play: Play[Sheet]) -> None:
    """Answer every open reaction with its best choice, and those that the answers open."""
    while play.scene.prompts:
        prompt = play.scene.prompts[0]
        choices = prompts.choices(play, prompt)
        prompts.answer(play, prompt, prompts.best_choice(play, prompt, choices))


class Lore:
    """Estimates, and remembers, how much each combatant can harm another.

    It goes by the `sheets` that it is given, so the order of its questions changes no answer.
    A `quick` one tries each thing fewer times, and only a few things. Whatever is asked for an
    actor about someone whose numbers it does not know is answered of a stranger instead.
    """

    def __init__(self, sheets: Mapping[str, Sheet], quick: bool = False) -> None:
        self.sheets = {key: sheet for key, sheet in sheets.items() if not sheet.hidden}
        self.worths = Worths()
        self.marks: dict[str, tuple[str, str]] = {}  # by attacker: a turn, and its target in that
        self._quick, self._trials = quick, 0
        self._blows: dict[tuple[str, str], float] = {}
        self._strides: dict[str, int] = {}
        self._pairs: dict[tuple[str, str], tuple[float, float]] = {}
        self._healers: dict[str, bool] = {}
        self._limits: dict[str, float] = {}
        self._whole: dict[str, int] = {}
        self._strangers: dict[str, Sheet] = {}

    def seen(self, play: Play[Sheet], actor: Sheet, other: Sheet) -> Sheet:
        """Give another as the actor takes it to be: itself, or like the first ready character.

        In a game that has none, the actor takes it to be like itself.
        """
        if knows(actor, other):
            return other
        ready = play.game.ready
        key = _STRANGER if ready else _STRANGER + actor.id
        if (found := self._strangers.get(key)) is None:
            model = next(iter(ready.values())) if ready else self._first(actor)
            found = model.but(id=key, stem="", does={}, conditions=(), defend="auto")
            self._strangers[key] = found
        return found

    def blow(self, play: Play[Sheet], actor: Sheet, foe: Sheet) -> float:
        """Estimate the harm of an attack with the default weapon."""
        foe = self.seen(play, actor, foe)
        if (harm := self._blows.get((actor.id, foe.id))) is None:
            weapon = play.game.weapons(self._first(actor))[0]
            harm = self._blows[actor.id, foe.id] = self.attack(play, actor, foe, weapon)
        return harm

    def attack(self, play: Play[Sheet], actor: Sheet, foe: Sheet, weapon: str) -> float:
        def move(trial: Play[Sheet], one: Sheet, other: Sheet) -> None:
            actions.attack(trial, one, [other], weapon, _FORCED)

        return self._worth(play, actor, self.seen(play, actor, foe), ("attack", weapon), move)[0]

    def ability(
        self, play: Play[Sheet], actor: Sheet, foe: Sheet, action: Action
    ) -> tuple[float, float]:
        """Estimate an ability's harm, and its chance of a condition, for one foe in it."""

        def move(trial: Play[Sheet], one: Sheet, other: Sheet) -> None:
            actions.act(trial, one, action, [other] * (action.targets != "none"), _FORCED)

        return self._worth(play, actor, self.seen(play, actor, foe), ("act", action.name), move)

    def hastens(self, play: Play[Sheet], actor: Sheet, action: Action) -> bool:
        """Tell whether an ability lets its user move farther."""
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

    def stride(self, play: Play[Sheet], sheet: Sheet) -> int:
        """Count the squares that it can move in a turn, and still attack."""
        if (squares := self._strides.get(sheet.id)) is None:
            one = _alone(play, self._first(sheet), "one", PARTY)
            trial = _table(play, 0, 1, one)
            turns.start(trial, [one], {})
            one = trial[one.id]
            squares = footwork.spare_steps(trial, one, footwork.steps_left(trial, one))
            self._strides[sheet.id] = squares
        return squares

    def heals(self, play: Play[Sheet], actor: Sheet) -> bool:
        """Tell whether it has any of the game's own remedies."""
        if (found := self._healers.get(actor.id)) is None:
            found = self._healers[actor.id] = bool(play.game.remedies(self._first(actor)))
        return found

    def appeal(self, play: Play[Sheet], actor: Sheet, foe: Sheet) -> float:
        """Estimate the harm that a foe does in a turn, for each blow that it would take to fell."""
        if (known := self._pairs.get((actor.id, foe.id))) is None:
            threat = self._threat(play, self.seen(play, actor, foe), actor)
            known = max(threat, _SLIGHT), max(self.blow(play, actor, foe), _SLIGHT)
            self._pairs[actor.id, foe.id] = known
        return known[0] / (self.health(play, actor, foe) / known[1] + 0.5)

    def sweeps(self, play: Play[Sheet], actor: Sheet, foe: Sheet) -> bool:
        """Tell whether the game's own tactics do clearly more to two like a foe than to one."""
        foe = self.seen(play, actor, foe)
        one, two = (self._turn(play, actor, foe, crowd) for crowd in (1, 2))
        return two > _CLEARLY * one

    def _turn(self, play: Play[Sheet], actor: Sheet, foe: Sheet, crowd: int) -> float:
        return self._worth(play, actor, foe, ("turn", str(crowd)), partial(_whole_turn, crowd))[0]

    def _threat(self, play: Play[Sheet], foe: Sheet, ours: Sheet) -> float:
        """Estimate the harm of a foe's whole turn, against several like the first of our side."""
        friends = (each for each in self.sheets.values() if each.team == ours.team)
        side = [each for each in friends if knows(ours, each)] or [ours]
        crowd = min(len(side), _MOST_SWEPT) if play.game.sweep(self._first(foe)) else 2
        return self._turn(play, foe, side[0], crowd)

    def health(self, play: Play[Sheet], actor: Sheet, other: Sheet) -> float:
        """Estimate how much more harm would fell another, as far as the actor can tell."""
        sheet = self.seen(play, actor, other)
        if (whole := self._limits.get(sheet.id)) is None:
            if (key := (sheet.stem or sheet.id, "falls")) not in self.worths:
                self.worths[key] = _limit(play, self._typical(sheet)), 0
            whole = self._limits[sheet.id] = self.worths[key][0]
        if sheet is other:
            return max(whole - play.game.harm(sheet), whole * _LEAST_HEALTH)
        shown = _shown(play, other)
        return max(shown[0], 1) if shown else whole * play.game.vigour(other)

    def badly_hurt(self, play: Play[Sheet], actor: Sheet, friend: Sheet) -> bool:
        game = play.game
        if knows(actor, friend):
            return 2 * game.harm(friend) >= self._size(play, friend)
        left, whole = _shown(play, friend) or (game.vigour(friend), 1)
        return 2 * left <= whole or game.fallen(friend)

    def _size(self, play: Play[Sheet], sheet: Sheet) -> int:
        if (whole := self._whole.get(sheet.id)) is None:
            meter = play.game.meters(self._first(sheet))[0]
            whole = self._whole[sheet.id] = max(1, meter.maximum or meter.value)
        return whole

    def _first(self, sheet: Sheet) -> Sheet:
        return self.sheets.get(sheet.id, sheet)

    def _worth(
        self, play: Play[Sheet], actor: Sheet, foe: Sheet, what: tuple[str, str], move: _Move
    ) -> tuple[float, float]:
        if (key := (actor.stem or actor.id, foe.stem or foe.id, *what)) not in self.worths:
            self._trials += 1
            if self._quick and self._trials > _QUICK_TRIALS:
                return _UNTRIED
            pair = self._typical(actor), self._typical(foe)
            self.worths[key] = _tried(play, *pair, move, _QUICK_TRIES if self._quick else _TRIES)
        return self.worths[key]

    def _typical(self, sheet: Sheet) -> Sheet:
        """Give the sheet to try. In a simulation, the first of a kind stands for them all."""
        if self._quick or not sheet.stem:
            return self._first(sheet)
        return next((each for each in self.sheets.values() if each.stem == sheet.stem), sheet)


def _shown(play: Play[Sheet], sheet: Sheet) -> tuple[float, float] | None:
    """Give the health that it has left, and its whole health, if the GM has revealed those."""
    if sheet.revealed != "health" or not (meter := play.game.meters(sheet)[0]).maximum:
        return None
    return meter.maximum - meter.value if meter.harm else meter.value, meter.maximum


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
    play: Play[Sheet], actor: Sheet, foe: Sheet, move: _Move, tries: int
) -> tuple[float, float]:
    """Average a move's harm and conditions over some tries. Harm to the actor counts against it."""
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
        struck = (sheet for sheet in trial.sheets.values() if sheet.team == other.team)
        harm += sum(game.harm(sheet) - game.harm(other) for sheet in struck)
        harm -= game.harm(trial[one.id]) - game.harm(one)
        conditions += trial[other.id].conditions != other.conditions
    return harm / tries, conditions / tries


def _whole_turn(crowd: int, trial: Play[Sheet], one: Sheet, other: Sheet) -> None:
    game, slot = trial.game, Slot(key=one.id, label="", members=(one.id,))
    for sheet in (one, other, *(other.but(id=str(n)) for n in range(1, crowd))):
        trial.put(sheet.but(fighting=True))
    trial.scene = Scene(fight=Fight(id="", slots=(slot,), current=slot.key))
    game.begin_slot(trial, [trial[one.id]])
    for _ in range(_MOST_ATTACKS):
        one, foes = trial[one.id], trial.foes(one)
        if one.done or game.spent(one) or not foes:
            return
        try:
            if not game.tactics(trial, one, foes[0]):
                actions.attack(trial, one, foes[:1], game.weapons(one)[0], {})
        except Refusal:
            return
        answer_all(trial)


def _limit(play: Play[Sheet], sheet: Sheet) -> float:
    """Find the harm at which it falls, or at which its first meter has run out three times."""
    game, one = play.game, _alone(play, sheet, "one", PARTY)
    trial, meter = _table(play, 0, 1, one), game.meters(one)[0]
    piece = (meter.maximum or meter.value) // _PIECES + 1
    with suppress(Refusal, DiceError):
        for _ in range(3 * _PIECES):
            if game.down(trial[one.id]):
                break
            play.pause()
            actions.damage(trial, trial[one.id], piece, game.damage_types[0], _RAW)
            answer_all(trial)
    return max(1, game.harm(trial[one.id]))
