"""One channel's state: the fight, its turn order, and the reactions it is waiting for."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import Field, model_validator

from bot.engine.model import Count, Model, Name
from bot.engine.trackers import Tracker

MAX_COMBATANTS = 250
MAX_PROMPTS = 250
MAX_QUEUE = 1_000
MAX_INTENTS = 100
ATTACK: Final = "attack"
ACT: Final = "act"
MOVE: Final = "move"
END: Final = "pass"
EXTRA = "extra:"  # and a sheet's id, is the key of its second turn


class Slot(Model):
    """A place in the turn order: a team, one combatant or one second. Higher ranks go first.

    Members who leave the fight stay listed, so that what lasts until their turn still ends.
    A slot whose key is a sheet's id is labelled with that sheet's present name.
    """

    key: str
    label: str
    members: tuple[str, ...] = ()
    rank: tuple[int, ...] = ()
    unseen: bool = False  # a team's, ranked when all its members were hidden

    @property
    def extra(self) -> bool:
        """Whether it is someone's second turn."""
        return self.key.startswith(EXTRA)


class Fight(Model):
    id: str
    slots: tuple[Slot, ...]
    current: str
    turn: str = ""  # a fresh id for each turn, which its buttons carry
    round: Count = 1
    past: tuple[str, ...] = ()  # slots that have had their turn this round
    stalled: bool = False  # nobody could act, so turns pass only when a GM says
    held: dict[str, Count] = Field(
        default_factory=dict
    )  # places that a GM fixed, by slot; by sheet where slots are time
    edges: tuple[str, ...] = ()  # the starts and ends of turns that abilities have had this round
    wielded: dict[str, str] = Field(default_factory=dict)  # by sheet, a weapon changed to

    @model_validator(mode="after")
    def _current_exists(self) -> Self:
        keys = [slot.key for slot in self.slots]
        if self.current not in keys or len(set(keys)) < len(keys):
            raise ValueError("the current slot must be one of the slots, and no two share a key")
        return self

    @property
    def slot(self) -> Slot:
        current = self.current
        for slot in self.slots:
            if slot.key == current:
                break
        return slot

    def slot_of(self, sheet_id: str) -> Slot | None:
        """The slot of its own turn, and never of a second one."""
        return next((s for s in self.slots if sheet_id in s.members and not s.extra), None)


class Prompt(Model):
    """A reaction being waited for. `resume` is the data of its `kind`, with any dice rolled."""

    id: str
    who: str
    source: str
    text: str
    resume: dict[str, Any] = Field(default_factory=dict)
    faces: tuple[int, ...] = ()  # real dice that the attacker entered and has not yet used
    kind: str = ""
    depth: Count = 0  # in a chain of abilities


class Pending(Model):
    """A sentence that has been set off, and has yet to run.

    `other` is the other party, and `at` where it was if it was moving. `stamp` is its command's.
    """

    who: str
    name: Name
    does: str
    holder: Literal["sheet", "item", "condition"] = "sheet"
    index: Count = 0
    other: str = ""
    weapon: str = ""
    dealt: int = 0
    margin: int = 0
    given: dict[str, int] = Field(
        default_factory=dict
    )  # what the game says of the hit, for formulas
    at: tuple[Count, Count] | None = None
    depth: Count = 1
    stamp: str = ""


class Intent(Model):
    """A move or an action that `owner` has queued for the next turn of `who`.

    `what` names a weapon, an action or a square. `text` is all of it, as its owner was first told.
    """

    id: Annotated[str, Field(pattern="^[0-9a-z-]{1,22}$")]  # it travels in a button
    who: str
    owner: Annotated[int, Field(gt=0, lt=2**63)]
    by: str = ""  # the owner's name, for the log
    kind: Literal["attack", "act", "move", "pass"]
    text: Annotated[str, Field(min_length=1)]
    what: str = ""
    targets: tuple[str, ...] = ()
    standing: tuple[str, ...] = ()  # those of them who had not fallen
    shared: bool = False  # it is a group's: one target will do
    modifiers: str = ""
    rolled: str = ""
    say: str = ""
    round: Count = 0  # in which it was queued
    had: tuple[str, ...] = ()  # the slots of that round that it is too late for


class Scene(Model):
    fight: Fight | None = None
    prompts: tuple[Prompt, ...] = ()
    queue: tuple[Pending, ...] = ()
    spent: tuple[Pending, ...] = ()  # what items did that were used up by a blow still to land
    intents: Annotated[tuple[Intent, ...], Field(max_length=MAX_INTENTS)] = ()
    trackers: tuple[Tracker, ...] = ()
    numbers: dict[Name, Count] = Field(default_factory=dict)  # the last number given out, by stem
    sat_out: tuple[str, ...] = ()  # the NPCs that the table did not see in the last fight
