"""The sentences that one sheet bears, sorted by when they count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

from bot.engine import names
from bot.engine.abilities import sentences as s
from bot.engine.abilities.sentences import ALWAYS, Avoid, If, Lasting, Sentence, Step, flattened

AVOIDING = "to avoid"  # stands for the trigger of a sentence that comes before the hit
_AURA, _RECHARGING = "an aura", "a recharge"

# Kinds of sentence: triggers, types of lasting effect, and the three above.
Kinds = frozenset[object]
TIMED: Kinds = frozenset({s.TURN_STARTS, s.TURN_ENDS, _RECHARGING})
ON_FACTS: Kinds = frozenset({*s.ATTACKING, *s.MOVEMENT, s.WHEN_HIT, s.HARMED, s.ON_FAILURE})
ON_CHANGES: Kinds = frozenset({s.REACHES, s.FALLS, s.ALLY_FALLS, s.Boost, _AURA})
EVERY_KIND: Kinds = frozenset({s.ACTION, s.RESTS, s.ACTING, s.FIGHT_STARTS, AVOIDING}).union(
    TIMED, ON_FACTS, ON_CHANGES, get_args(s.Effect)
)


@dataclass(frozen=True)
class Held:
    """One sentence of the ability, the item or the condition that has this `name`."""

    name: str
    holder: Literal["sheet", "item", "condition"]
    index: int
    sentence: Sentence

    @property
    def label(self) -> str:
        return names.capitalised(self.name)

    @cached_property
    def text(self) -> str:
        return str(self.sentence)

    @cached_property
    def varies(self) -> bool:
        """Whether it has a formula."""
        return "if " in self.text or "{" in self.text


@dataclass(frozen=True, slots=True)
class Borne:
    """A lasting effect, and the formulas that must all be true for it to hold."""

    held: Held
    provisos: tuple[str, ...]
    effect: Any


def effects_of(held: Held, steps: Iterable[Step], provisos: tuple[str, ...]) -> Iterator[Borne]:
    """Yield each lasting effect in some steps, with the `if`s that it stands under."""
    for step in steps:
        if isinstance(step, Lasting):
            yield from (Borne(held, provisos, effect) for effect in step.effects)
        elif isinstance(step, If):
            yield from effects_of(held, step.steps, (*provisos, step.formula))


class Repertoire:
    """The sentences at work on one sheet, indexed for looking up.

    `on` is by trigger, and `effects` by type. `auras` hold always, for a group.
    """

    def __init__(self, held: Sequence[Held], keeps: object = None) -> None:
        self._keeps = keeps  # the fields that it was made from, so that their ids are never reused
        self.held = held
        self.on: dict[str, list[Held]] = {}
        self.effects: dict[type, list[Borne]] = {}
        self.auras: list[Held] = []
        for each in held:
            sentence = each.sentence
            if sentence.trigger != ALWAYS:
                avoids = any(isinstance(step, Avoid) for step in flattened(sentence.steps))
                self.on.setdefault(AVOIDING if avoids else sentence.trigger, []).append(each)
            elif sentence.area:
                self.auras.append(each)
            else:
                for borne in effects_of(each, sentence.steps, sentence.provisos):
                    self.effects.setdefault(type(borne.effect), []).append(borne)
        others = [_AURA] * bool(self.auras) + [_RECHARGING for h in held if h.sentence.recharge]
        # As they count in a simulation, with no map.
        self.kinds: Kinds = frozenset((*self.on, *self.effects, *others)).difference(s.MOVEMENT)


NOTHING = Repertoire(())
