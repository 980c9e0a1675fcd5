"""What a sentence says, as plain data. `str` of any part is its regular form, which is stored.

An amount is dice notation or a number, with formulas in braces where numbers would be.
"""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bot.engine.results import Doing

Amount = str

ACTION, ALWAYS = "action", "always"
ON_HIT, ON_CRITICAL, ON_MISS, ON_FAILURE = "on hit", "on critical", "on miss", "on failed check"
WHEN_HIT, HARMED, FALLS, ALLY_FALLS = (
    "when hit",
    "when harmed",
    "when it falls",
    "when an ally falls",
)
REACHES, RESTS, ACTING = "when it reaches", "on rest", "before acting"
TURN_STARTS, TURN_ENDS, FIGHT_STARTS = "start of turn", "end of turn", "start of fight"
ENTERS, LEAVES = "when a foe enters reach", "when a foe leaves reach"
BREAKS_COVER = "when a foe leaves cover"

ATTACKING = (ON_HIT, ON_CRITICAL, ON_MISS)
MOVEMENT = (ENTERS, LEAVES, BREAKS_COVER)
STRUCK = (WHEN_HIT, HARMED, FALLS)  # the other party is an attacker
WITH_ANOTHER = (*ATTACKING, *MOVEMENT, *STRUCK, ALLY_FALLS)
GROUPS = ("allies", "foes", "everyone")

ALL = "all damage"  # in place of one type
ESCAPE = "Escape"  # the action that breaks free, and the trait that it rolls if none is named
USAGE_DICE = (20, 12, 10, 8, 6, 4)

Period = Literal["round", "fight", "rest", "day"]
Scope = Literal["", "on attacks", "on checks", "on damage", "against it"]

# A name with one of these words in it is written in quotes, so that it reads back as a name.
_RESERVED = """
    a an the its their and or for until save saves to on with then if twice thrice times ends
    check checks reaches within dc tn vs against difficulty rest of cure heal gain lose push pull
    attack roll say resist immune vulnerable half speed flies cannot fails damage raw self target
    is becomes take takes deal deals
"""
RESERVED = frozenset(_RESERVED.split())
_PLAIN = re.compile(r"[^\W\d_]+(?:[ '-][^\W\d_]+)*")


def named(name: str) -> str:
    plain = _PLAIN.fullmatch(name) and RESERVED.isdisjoint(name.lower().split())
    return name if plain or name == "Damage" else f'"{name}"'


def _words(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def _joined(parts: Iterable[object]) -> str:
    """Join steps with `and`.

    A condition that follows a cure is marked, or it would read as cured too.
    """
    written, curing = [], False
    for part in parts:
        written.append(f"is {part}" if curing and isinstance(part, Afflict) else str(part))
        curing = isinstance(part.step if isinstance(part, ToSelf) else part, Cure)
    return " and ".join(written)


@dataclass(frozen=True, slots=True)
class Save:
    """A check of one trait. With no `difficulty`, it is against the game's own."""

    trait: str
    difficulty: Amount = ""

    def __str__(self) -> str:
        return _words("save", named(self.trait), self.difficulty)


@dataclass(frozen=True, slots=True)
class Duration:
    """How long a condition or an effect lasts.

    `until` is an edge of its bearer's next turn, the end of its source's, a rest, the fight's end,
    or a cure. The `save` is made as each turn ends, unless it takes an action to `escape`.
    """

    rounds: Amount = ""
    until: Literal["", "start", "end", "source", "rest", "fight", "cured"] = ""
    save: Save | None = None
    escape: bool = False

    def __bool__(self) -> bool:
        return bool(self.rounds or self.until or self.save)

    def __str__(self) -> str:
        ends = {"": "", "fight": "until end of fight"} | {
            edge: f"until {edge} of its next turn" for edge in ("start", "end")
        }
        ends["source"] = "until end of my next turn"
        rounds = self.rounds and f"for {self.rounds} round{'s' * (self.rounds != '1')}"
        until = ends.get(self.until, f"until {self.until}")
        if self.save and self.escape:
            trait = named(self.save.trait) * (self.save.trait != ESCAPE)
            return _words(rounds, until, f"({_words('escape', trait, self.save.difficulty)})")
        return _words(rounds, until, self.save and f"{self.save} ends")


# Lasting effects


@dataclass(frozen=True, slots=True)
class Modifier:
    """One of the game's modifiers. A flag has no `amount`. `form` is how it is written."""

    key: str
    amount: Amount
    form: str
    scope: Scope = ""
    trait: str = ""

    def __str__(self) -> str:
        scope = f"on {named(self.trait)} checks" if self.trait else self.scope
        return _words(self.form.replace("#", self.amount), scope)


@dataclass(frozen=True, slots=True)
class Boost:
    """A stat raised or lowered, as in `+2 STR`."""

    stat: str
    amount: Amount
    unit: Literal["", "D"] = ""

    def __str__(self) -> str:
        return f"{self.amount}{self.unit} {self.stat}"


@dataclass(frozen=True, slots=True)
class Guard:
    """A resistance, an immunity or a vulnerability, to a damage type or else a `condition`."""

    how: Literal["resist", "immune to", "vulnerable to"]
    what: str
    condition: bool = False

    def __str__(self) -> str:
        return f"{self.how} {named(self.what) if self.condition else self.what}"


@dataclass(frozen=True, slots=True)
class Speed:
    """A speed that is set. With no `amount`, it is halved."""

    amount: Amount = ""

    def __str__(self) -> str:
        return f"speed {self.amount}" if self.amount else "half speed"


@dataclass(frozen=True, slots=True)
class Flies:
    def __str__(self) -> str:
        return "flies"


VERBS: dict[Doing, str] = {
    "acting": "act",
    "reacting": "react",
    "moving": "move",
    "attacking": "attack",
}


@dataclass(frozen=True, slots=True)
class Cannot:
    doing: Doing

    def __str__(self) -> str:
        return f"cannot {VERBS[self.doing]}"


@dataclass(frozen=True, slots=True)
class Fails:
    trait: str

    def __str__(self) -> str:
        return f"fails {named(self.trait)} checks"


Effect = Modifier | Boost | Guard | Speed | Flies | Cannot | Fails


# Steps


@dataclass(frozen=True, slots=True)
class Lasting:
    """Effects that hold always, or else for a `duration`, as a condition named for the ability."""

    effects: tuple[Effect, ...]
    duration: Duration = Duration()

    def __str__(self) -> str:
        return _words(_joined(self.effects), self.duration)


@dataclass(frozen=True, slots=True)
class Harm:
    """Damage. `raw` damage skips protection, and passing the save `half` halves it."""

    amount: Amount
    kind: str = ""
    raw: bool = False
    half: Save | None = None

    def __str__(self) -> str:
        harm = _words(self.amount, "raw" * self.raw, self.kind, "damage")
        return f"{harm}, {self.half} for half" if self.half else harm


@dataclass(frozen=True, slots=True)
class Change:
    """A meter healed, raised or lowered. With no `meter`, it is the one that measures health."""

    verb: Literal["heal", "gain", "lose"]
    amount: Amount
    meter: str = ""

    def __str__(self) -> str:
        return _words(self.verb, self.amount, self.meter and named(self.meter))


@dataclass(frozen=True, slots=True)
class Afflict:
    condition: str
    duration: Duration = Duration()

    def __str__(self) -> str:
        return _words(named(self.condition), self.duration)


@dataclass(frozen=True, slots=True)
class Cure:
    condition: str

    def __str__(self) -> str:
        return f"cure {named(self.condition)}"


@dataclass(frozen=True, slots=True)
class SaveOr:
    """A save, and the steps that follow failing it.

    With `half`, one who passes still takes half of each damage among the steps.
    """

    save: Save
    steps: tuple["Step", ...]
    half: bool = False

    def __str__(self) -> str:
        if not self.steps:
            return str(self.save)
        return f"{self.save} or {_joined(self.steps)}{', half on a success' * self.half}"


@dataclass(frozen=True, slots=True)
class Try(SaveOr):
    """A check that the bearer makes, and the steps that follow passing it."""

    def __str__(self) -> str:
        check = _words(named(self.save.trait), self.save.difficulty)
        return f"try {check} then {_joined(self.steps)}"


@dataclass(frozen=True, slots=True)
class Avoid:
    save: Save

    def __str__(self) -> str:
        return f"{self.save} to avoid"


@dataclass(frozen=True, slots=True)
class Shove:
    verb: Literal["push", "pull"]
    distance: Amount

    def __str__(self) -> str:
        return f"{self.verb} {self.distance}"


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack, made at no further cost. With no `weapon`, it is with the default one."""

    weapon: str = ""
    times: Amount = "1"

    def __str__(self) -> str:
        times = {"1": "", "2": "twice"}.get(self.times, f"{self.times} times")
        return _words("attack", self.weapon and f"with {named(self.weapon)}", times)


@dataclass(frozen=True, slots=True)
class RollOn:
    table: str

    def __str__(self) -> str:
        return f"roll on {named(self.table)}"


@dataclass(frozen=True, slots=True)
class Say:
    text: str

    def __str__(self) -> str:
        return f'say "{self.text}"'


@dataclass(frozen=True, slots=True)
class LoseTurn:
    def __str__(self) -> str:
        return "lose turn"


@dataclass(frozen=True, slots=True)
class If:
    formula: str
    steps: tuple["Step", ...]

    def __str__(self) -> str:
        return f"if {self.formula} then {_joined(self.steps)}"


@dataclass(frozen=True, slots=True)
class ToSelf:
    """A step for the bearer, in a sentence about others."""

    step: "Step"

    def __str__(self) -> str:
        return f"self {self.step}"


Step = (
    Lasting | Harm | Change | Afflict | Cure | SaveOr | Avoid | Shove | Attack | RollOn | Say
    | LoseTurn | If | ToSelf
)  # fmt: skip


def flattened(steps: Iterable[Step]) -> Iterator[Step]:
    """Each step, and each step inside one."""
    for step in steps:
        yield step
        if isinstance(step, SaveOr | If | ToSelf):
            yield from flattened([step.step] if isinstance(step, ToSelf) else step.steps)


@dataclass(frozen=True, slots=True)
class Sentence:
    """When something happens, to whom and at what cost, and then its `steps`."""

    trigger: str = ""
    watches: str = ""  # the meter that `REACHES` a `level`, or the kind of rest
    level: Amount = ""

    who: str = ""
    others: bool = False  # a group leaves the bearer out
    within: Amount = ""
    shape: Literal["", "cone", "line", "burst"] = ""
    size: Amount = ""
    range: Amount = ""

    pays: tuple[tuple[Amount, str], ...] = ()  # so much of each meter
    free: bool = False
    off_turn: bool = False  # an action that need not wait for its bearer's turn
    reaction: bool = False
    limits: tuple[tuple[int, Period], ...] = ()
    recharge: int = 0
    usage: int = 0
    consumed: bool = False

    reach: Literal["", "melee", "ranged"] = ""
    kinds: tuple[str, ...] = ()
    weapon: str = ""
    provisos: tuple[str, ...] = ()  # formulas

    steps: tuple[Step, ...] = ()

    @property
    def area(self) -> bool:
        return bool(self.shape) or self.who in GROUPS

    def spares_the_action(self, lesser: Container[str]) -> bool:
        """Whether it is free, or is paid for with one of a game's `lesser` actions."""
        return self.free or any(meter in lesser for _, meter in self.pays)

    @property
    def when(self) -> str:
        if self.trigger == REACHES:
            return f"when {named(self.watches)} reaches {self.level}"
        return f"on {self.watches} rest" if self.watches else self.trigger

    @property
    def costs(self) -> list[str]:
        return [
            *(f"{amount} {named(meter)}" for amount, meter in self.pays),
            *["free"] * self.free,
            *["off turn"] * self.off_turn,
            *["reaction"] * self.reaction,
            *(f"{times}/{period}" for times, period in self.limits),
            *[f"recharge {self.recharge}"] * bool(self.recharge),
            *[f"usage d{self.usage}"] * bool(self.usage),
            *["consumed"] * self.consumed,
        ]

    def __str__(self) -> str:
        clauses = (
            self.when,
            *self.costs,
            self.reach,
            *self.kinds,
            self.weapon and f"with {named(self.weapon)}",
            _words("other" * self.others, self.who, self.within and f"within {self.within}"),
            _words(self.shape, self.size),
            self.range and f"range {self.range}",
            *(f"if {formula}" for formula in self.provisos),
        )
        return f"{', '.join(filter(None, clauses))}: {'; '.join(map(str, self.steps))}"


def written(sentences: Iterable[Sentence]) -> str:
    return ". ".join(map(str, sentences))
