"""Documents leave out defaults, so a changed default would change what people have stored.

`defaults.json` has those of every released field. Add to it at a release, and never edit a line.
"""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.content import games
from bot.engine.campaign import Campaign
from bot.engine.model import Model

FILE = Path(__file__).parent / "defaults.json"
RELEASED = json.loads(FILE.read_text("utf-8"))


def models(base=Model):
    for model in base.__subclasses__():
        if model.__module__.startswith("bot.") and "[" not in model.__name__:
            yield model
        yield from models(model)


def title(model):
    """Its game or `engine`, and its name, so that it can move between modules."""
    package = model.__module__.removeprefix("bot.").removeprefix("systems.").split(".")[0]
    return f"{package}.{model.__name__}"


def defaults(model):
    return {
        name: TypeAdapter(field.rebuild_annotation()).dump_python(
            field.get_default(call_default_factory=True), mode="json", exclude_defaults=True
        )
        for name, field in model.model_fields.items()
        if not field.is_required()
    }


def present():
    games.shipped()
    found = {}
    for model in dict.fromkeys([Campaign, *models()]):
        assert title(model) not in found, f"two models are called {title(model)}"
        found[title(model)] = model
    return found


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_field_keeps_its_default(name):
    now = defaults(present()[name])
    kept = {field: now.get(field, "no default") for field in RELEASED[name]}
    assert json.dumps(kept) == json.dumps(RELEASED[name])  # where False is not 0
