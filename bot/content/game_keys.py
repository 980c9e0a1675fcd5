"""The keys that each part of a game file has, and what to say of one that it has not."""

import re
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel

from bot.content.outline import Node
from bot.custom.definition import Definition, Roll
from bot.engine import names

_MEANT = {  # what people call a key
    "from": "min minimum",
    "to": "max maximum",
    "title": "name",
    "is": "formula",
    "stats": "attributes characteristics",
    "meters": "resources pools tracks",
    "roll": "dice die",
    "against": "target dc tn difficulty vs",
    "attack": "combat",
    "turns": "initiative",
    "gear": "weapons armor armour equipment items",
    "items": "weapons gear equipment inventory",
    "abilities": "spells powers talents feats",
    "everyone": "actions",
    "bestiary": "monsters enemies foes npcs creatures",
    "characters": "heroes pregens pcs players",
}
_ELSEWHERE = {  # what people take for a key, and how it is written
    "critical crit crits criticals fumble": (
        "Give it a band, as in bands: [{when: natural == 12, name: critical, success: true}, "
        "{when: total >= difficulty, name: success, success: true}, failure]."
    ),
    "damage": 'An attack\'s is in results, by band: {hit: "{weapon.damage} + 1 damage"}.',
}


def bare(annotation: Any) -> Any:
    """An annotation without its limits, and without None."""
    if get_origin(annotation) in (Annotated, Union, UnionType):
        return bare(get_args(annotation)[0])
    return annotation


def of(model: type[BaseModel]) -> dict[str, Any]:
    """The keys of a part, each with its annotation."""
    return {(f.alias or name): f.annotation for name, f in model.model_fields.items()}


def meant(typed: str, model: type[BaseModel]) -> list[str]:
    """The keys of a part that people call by this word."""
    return [key for key in of(model) if names.fold(typed) in _MEANT.get(key, "").split()]


def cure(typed: str, value: Node, model: type[BaseModel]) -> str:
    """Say what to write in place of a key that a part does not have."""
    fields = of(model)
    for words, advice in _ELSEWHERE.items() if issubclass(model, Roll) else ():
        if names.fold(typed) in words.split():
            return advice
    if near := meant(typed, model) or names.resembling(typed, fields, 3):
        return f"Did you mean {names.either(near)}?"
    parts = {key: bare(each) for key, each in fields.items()}
    homes = [
        key
        for key, part in parts.items()
        if isinstance(part, type) and issubclass(part, BaseModel)
        if names.fold(typed) in of(part)
    ]
    if homes == ["game"]:
        return f"It goes under game, as in game: {{title: Ember, {names.fold(typed)}: …}}."
    if homes:
        return f"Indent it under {names.either(homes)}."
    if model is Definition and re.search(r"[\d+*]", value.text or ""):
        return (
            "A number goes under stats, derived if it is worked out, or meters if play changes it."
        )
    return f"Use {names.either(fields, 40)}."
