"""The kinds of prompt, each with typed data to carry on from, and the one dispatcher for them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from pydantic import BeforeValidator, ValidationError

from bot.engine.events import Part
from bot.engine.model import Model, Refusal
from bot.engine.play import Play, S
from bot.engine.scene import Prompt

_D = TypeVar("_D", bound=Model)


def _part(saved: Any) -> Any:
    """A part may be stored as a label and an amount."""
    return Part(str(saved[0]), int(saved[1])) if isinstance(saved, list | tuple) else saved


Parts = tuple[Annotated[Part, BeforeValidator(_part)], ...]


class Incoming(NamedTuple):
    """An attack that has yet to land. `kind` is its damage type."""

    weapon: str
    melee: bool
    kind: str


@dataclass(frozen=True)
class PromptKind(Generic[S, _D]):
    """One sort of question. Each function is given the prompt, and its `data`.

    `choices` lists the legal answers, with doing nothing last. `answer` carries on, and may ask
    again. `best` picks for `defend=auto` and rolls nothing; without it, the first choice is taken.
    `blow` gives the attack that the prompt is about, if an ability may still avoid it.
    """

    name: str
    data: type[_D]
    choices: Callable[[Play[S], Prompt, _D], Sequence[str]]
    answer: Callable[[Play[S], Prompt, _D, str], None]
    best: Callable[[Play[S], Prompt, _D, Sequence[str]], str] | None = None
    blow: Callable[[_D], Incoming | None] | None = None


class Unsaved(Prompt):
    """A prompt that may be answered at once, and so has not yet had its data written out."""

    data: Any = None

    def saved(self) -> Prompt:
        resume = self.data.model_dump(mode="json", exclude_defaults=True)
        fields = {name: getattr(self, name) for name in Prompt.model_fields}
        return Prompt(**fields | {"resume": resume})


def unpack(play: Play[S], prompt: Prompt) -> tuple[PromptKind[S, Any], Any]:
    """A prompt's kind and data. One that was stored with no kind is the first that it fits."""
    named = prompt.kind
    for kind in play.game.prompt_kinds:
        if named == kind.name or not named:
            if type(prompt) is Unsaved:
                return kind, prompt.data
            with suppress(ValidationError):
                return kind, kind.data.model_validate(prompt.resume)
    raise Refusal(f"“{prompt.text[:80]}” is not a reaction that this game knows.")
