"""Runs a file's own rules: picks among its cases, and carries out its steps as an ability's are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from bot.custom.definition import Case
from bot.custom.sheet import Filed
from bot.engine import formulas, names
from bot.engine.abilities import costs, targets
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.steps import Firing
from bot.engine.events import Part
from bot.engine.formulas import Dice, Path
from bot.engine.model import Refusal
from bot.engine.play import Play

if TYPE_CHECKING:
    from bot.custom.game import FileGame

Given = dict[str, int | Dice]

_MAX_NESTING = 8  # rules that set one another off
NONE = "none"


def game_of(play: Play[Filed]) -> FileGame:
    return cast("FileGame", play.game)


@dataclass(slots=True)
class RuleScope(Scope):
    """What a file's formulas read, which takes in `weapon.has("hit")`: whether it states a stat."""

    def has(self, who: Path, condition: str) -> bool:
        if not who or who[0].lower() != "weapon":
            return Scope.has(self, who, condition)
        weapon = self.game.weapon(self.bearer, self.weapon)
        return names.lookup(condition, getattr(weapon, "stats", {})) is not None

    def number(self, formula: str) -> int:
        return formulas.read(formula).number(self)

    def pick(self, cases: Sequence[Case]) -> str:
        """What the first case that holds says to use; empty if none does, or it says `none`."""
        for case in cases:
            if not case.when or self.number(case.when):
                return "" if case.use.lower() == NONE else case.use
        return ""


def held(play: Play[Filed], label: str, text: str) -> Held:
    return Held(label, "sheet", 0, game_of(play).steps[text])


@contextmanager
def _naming(play: Play[Filed], given: Mapping[str, int | Dice]) -> Iterator[None]:
    if len(play.given) >= _MAX_NESTING:
        raise Refusal("This game's rules set one another off without end. A GM must mend its file.")
    play.given.append(given)
    try:
        yield
    finally:
        play.given.pop()


def run(
    play: Play[Filed],
    label: str,
    text: str,
    bearer: Filed,
    given: Mapping[str, int | Dice],
    other: Filed | None = None,
    *,
    on: Filed | None = None,
    weapon: str = "",
    kind: str = "",
    bonus: Sequence[Part] = (),
    twice: bool = False,
) -> Firing[Filed]:
    """Pay for some steps and carry them out: `on` one, or the bearer, unless they say on whom."""
    rule, bearer = held(play, label, text), play[bearer.id]
    firing = Firing(play, rule, bearer, other, weapon, given=given, kind=kind, bonus=bonus)
    firing.twice = twice
    if rule.sentence.area:
        subjects = targets.in_area(play, bearer, rule.sentence, other)
    elif rule.sentence.who:
        subjects = [bearer] if rule.sentence.who == "self" else [other] if other else []
    else:
        subjects = [on or bearer]
    with _naming(play, given):
        if subjects := firing.fitting(subjects):
            if rule.sentence.costs:
                costs.pay(play, bearer, rule, {})
            firing.run(subjects)
    return firing
