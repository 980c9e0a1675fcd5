"""The base of all saved state, and the error for a move that is not allowed."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo

from bot.dice import parse, require_rollable
from bot.engine import attributes

MAX_NAME = 80
MAX_TEXT = 4_000
MAX_NUMBER = 1_000_000
MAX_LIST = 200

NEW = "new"  # the validation context for checks that what is already stored need not pass

_set_fields = vars(BaseModel)["__dict__"].__set__
_set_given = vars(BaseModel)["__pydantic_fields_set__"].__set__
_new = object.__new__
_UNTRACKED: set[str] = set()  # nothing here asks which fields were given

attributes.confine_hook()


class Refusal(Exception):
    """A user's mistake. The message is plain text that names the cause and what to do."""


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        str_max_length=MAX_TEXT,
        coerce_numbers_to_str=True,
    )

    def but(self, **changes: Any) -> Self:
        """A copy with some fields replaced. Nothing is validated and nothing is deep-copied."""
        # As `model_copy`, less its bookkeeping, which makes a simulated fight a seventh slower.
        own = self.__dict__
        fields = own | changes
        if len(fields) > len(own):
            unknown = ", ".join(sorted(fields.keys() - own.keys()))
            raise TypeError(f"{type(self).__name__} has no field called {unknown}")
        copy = _new(type(self))
        _set_fields(copy, fields)
        _set_given(copy, self.__pydantic_fields_set__)
        return copy

    def swapped(self, old: object, new: object, lists: Iterable[str]) -> Self:
        """A copy with `new` for that very `old`, in whichever of these fields list it."""
        changes = {}
        for field in lists:
            for index, each in enumerate(listed := self.__dict__[field]):
                if each is old:
                    changes[field] = (*listed[:index], new, *listed[index + 1 :])
        return self.but(**changes)

    def stripped_to(self, fields: dict[str, Any]) -> Self:
        """One of its type that has no fields but these."""
        copy = _new(type(self))
        _set_fields(copy, fields)
        _set_given(copy, _UNTRACKED)
        return copy

    def compacted(self, known: dict[object, object]) -> Self:
        """An equal copy that shares its lists with any like them in `known`, to save memory."""
        lists = {}
        for field, value in self.__dict__.items():
            if value and type(value) is tuple:
                with suppress(TypeError):  # one that holds a dict has no hash
                    lists[field] = known.setdefault(value, value)
        copy = self.but(**lists)
        _set_given(copy, _UNTRACKED)
        return copy

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(tuple(self.__dict__.values()))


def _or_none(slot: str) -> property:
    """Reads as None while it is unset, so that a copy need not set it."""
    held = vars(BaseModel)[slot]

    def read(model: Model) -> Any:
        try:
            return held.__get__(model)
        except AttributeError:
            return None

    return property(read, held.__set__)


for _slot in ("__pydantic_extra__", "__pydantic_private__"):
    setattr(Model, _slot, _or_none(_slot))


def _rollable(text: str, info: ValidationInfo) -> str:
    expression = parse(text)
    if info.context == NEW:
        require_rollable(expression)
    return text


Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME)]
PictureKey = Annotated[str, StringConstraints(pattern="^([0-9a-f]{32})?$")]  # of its bytes
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Notation = Annotated[str, StringConstraints(max_length=60), AfterValidator(_rollable)]
