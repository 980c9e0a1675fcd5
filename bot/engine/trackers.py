"""Counters that fill, hang statuses on their values, and spill into one another."""

from collections.abc import Callable, Container, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from bot.engine import names
from bot.engine.model import Count, Model, Name, Refusal
from bot.engine.widgets import Meter, Style

MAX_TRACKERS = 50
MAX_BOXES = 50
FIGHT = "fight"


class Tracker(Model):
    """A counter that the table has added.

    `maximum` is in points: a double-box tracker of 12 is drawn as 6 boxes.
    It goes back to `start` on each occasion in `reset`: a kind of rest, or the end of a `FIGHT`.
    One that starts full is a supply, which costs lower and healing raises. Any other fills.
    """

    name: Name
    maximum: Annotated[Count, Field(ge=1)]
    value: Count = 0
    style: Style = "number"
    spill: Name | Literal[""] = ""
    statuses: Annotated[dict[Count, Name], Field(max_length=2 * MAX_BOXES)] = {}
    start: Count = 0
    reset: Annotated[tuple[Name, ...], Field(max_length=MAX_TRACKERS)] = ()
    hidden: bool = False  # never on a sheet

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if max((self.value, self.start, *self.statuses)) > self.maximum:
            raise ValueError(f"{self.name} goes up to {self.maximum} and no further")
        if self.style == "double boxes" and self.maximum % 2:
            raise ValueError("each double box holds two points, so the maximum must be even")
        most = {"boxes": MAX_BOXES, "double boxes": 2 * MAX_BOXES}.get(self.style, self.maximum)
        if self.maximum > most:
            raise ValueError(f"at most {MAX_BOXES} boxes can be drawn; use the bar style")
        return self

    @property
    def reached(self) -> list[str]:
        return self.meter().reached

    def meter(self) -> Meter:
        harm = self.start < self.maximum
        return Meter(self.name, self.value, self.maximum, self.style, self.statuses, harm)

    @property
    def resetting(self) -> str:
        """When it resets, as a sentence; empty if it never does."""
        when = (
            each if each == FIGHT else f"{each.removesuffix(' rest')} rest" for each in self.reset
        )
        return f"Back to {self.start} after each {names.either(list(when))}." * bool(self.reset)

    def stranded(self, rests: Container[str]) -> list[str]:
        """The rests that it waits for, and that a game with these does not have."""
        return [each for each in self.reset if each != FIGHT and each not in rests]


def after(trackers: tuple[Tracker, ...], occasion: str) -> tuple[Tracker, ...]:
    """The trackers once a rest of this kind, or a fight, is over."""
    if not any(occasion in each.reset for each in trackers):
        return trackers
    return tuple(t.but(value=t.start) if occasion in t.reset else t for t in trackers)


Spilling = Callable[[Tracker, int], int]


def pour(
    trackers: Sequence[Tracker], name: str, amount: int, spilling: Spilling | None = None
) -> tuple[tuple[Tracker, ...], Tracker, int]:
    """Add points to one tracker (or take them off), passing any overflow down the chain.

    `spilling(full, points)` is asked at each spill, and answers how many points go on.
    Returns the trackers, the last one poured into, and the points that it had no room for.
    """
    by_name = {tracker.name: tracker for tracker in trackers}
    poured = set()
    while True:
        tracker = by_name[name]
        total = max(0, tracker.value + amount)
        tracker = by_name[name] = tracker.but(value=min(total, tracker.maximum))
        poured.add(name)
        amount, name = total - tracker.value, tracker.spill
        if not amount or name not in by_name or name in poured:
            return tuple(by_name.values()), tracker, amount
        amount = spilling(tracker, amount) if spilling else amount


def added(
    trackers: Sequence[Tracker], new: Tracker, built_in: Sequence[str]
) -> tuple[Tracker, ...]:
    """The trackers with one more. It can spill only into one that exists, so no chain loops."""
    existing = [*built_in, *(tracker.name for tracker in trackers)]
    if any(names.fold(name) == names.fold(new.name) for name in existing):
        raise Refusal(f"There is already a tracker called {new.name}. Choose another name.")
    if len(trackers) >= MAX_TRACKERS:
        raise Refusal(f"That is more than {MAX_TRACKERS} trackers. Remove one first.")
    if new.spill:
        hint = "Add the tracker that takes the overflow first."
        new = new.but(spill=names.pick(new.spill, existing, "tracker", hint))
    return (*trackers, new)


def removed(trackers: Sequence[Tracker], name: str) -> tuple[Tracker, ...]:
    kept = (tracker for tracker in trackers if tracker.name != name)
    return tuple(tracker.but(spill="") if tracker.spill == name else tracker for tracker in kept)
