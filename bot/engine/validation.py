"""Applies typed stats to a model, and words whatever the model objects to."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.engine import names
from bot.engine.model import MAX_NAME, NEW, Model, Refusal
from bot.engine.options import Options, Values
from bot.engine.sheet import Item
from bot.engine.value_types import Whole

M = TypeVar("M", bound=Model)

DIFFICULTY = Whole(-99, 999)


def apply(model: M, options: Options, values: Values) -> M:
    """Set a model's fields from typed values, and check the result.

    A family's members are merged into its dict, where a value of None removes one.
    """
    fields = dict(vars(model))
    for key, value in values.items():
        attribute = options.by_key[key].attribute
        if key.endswith("."):
            members = dict(fields[attribute])
            spellings = {name: name for name in members}
            members |= {names.lookup(name, spellings) or name: v for name, v in value.items()}
            value = {name: v for name, v in members.items() if v is not None}
        fields[attribute] = value
    return validated(type(model), fields)


def validated(model_type: type[M], fields: Mapping[str, Any]) -> M:
    """Build a model, turning whatever it objects to into a refusal."""
    try:
        return model_type.model_validate(fields)
    except ValidationError as error:
        raise Refusal(f"That does not fit: {complaints(error)}.") from error


def require_sound(model: Model) -> None:
    """Refuse a new sheet or item with a name that cannot be seen, or dice that can fail to roll.

    These are no part of validation, since whatever is already stored must still load.
    """
    if not all(map(names.visible, _names_in(model))):
        raise Refusal("A name in that has only invisible characters. Give one that can be seen.")
    try:
        type(model).model_validate(model.model_dump(exclude_defaults=True), context=NEW)
    except ValidationError as error:
        raise Refusal(f"That does not fit: {complaints(error)}.") from error


def _names_in(model: Model) -> Iterator[str]:
    for field, value in model.__dict__.items():
        if field == "name":
            yield value
        elif isinstance(value, dict):
            yield from (key for key in value if isinstance(key, str))
        elif isinstance(value, tuple):
            yield from (n for each in value if isinstance(each, Model) for n in _names_in(each))


def complaints(error: ValidationError) -> str:
    return "; ".join(
        " ".join([*map(str, problem["loc"][-1:]), complaint(problem)])
        for problem in error.errors()[:5]
    )


def complaint(problem: ErrorDetails) -> str:
    """One of pydantic's findings, worded to follow the name of the field."""
    if problem["type"] == "extra_forbidden":
        if problem["loc"][0] == "items" and problem["loc"][-1] == "gear":
            typed = str(problem["input"])[:MAX_NAME]
            return f"“{typed}” is not in this game. Check its spelling, or write name, not gear"
        return "is not a key that belongs here"
    if problem["type"] == "missing":
        return "is missing"
    if problem["type"] == "too_long":
        return f"can have at most {problem['ctx']['max_length']:,} entries"
    if problem["type"] in ("tuple_type", "list_type"):
        return "should be a list"
    if problem["type"] in ("dict_type", "model_type"):
        return "should be a set of keys and values"
    if problem["type"] in ("int_parsing", "int_type", "int_from_float"):
        return "should be a whole number"
    message = problem["msg"].removeprefix("Value error, ")
    return message.removeprefix("Input ").removeprefix("String ").rstrip(".")


def with_gear(entry: dict[str, Any], gear: Mapping[str, Item]) -> dict[str, Any]:
    """Fill in items that are given by name: `Knife`, or `{gear: Pistol Rounds, count: 6}`."""

    def filled(item: Any) -> Any:
        if isinstance(item, str):
            return names.lookup(item, gear) or {"name": item}
        if isinstance(item, Mapping) and (known := names.lookup(str(item.get("gear")), gear)):
            return {**dict(known), **{key: value for key, value in item.items() if key != "gear"}}
        return item

    items = entry.get("items")
    return {**entry, "items": list(map(filled, items))} if isinstance(items, list) else entry
