"""The shortcuts that make models quick change nothing of what pydantic offers."""

import copy
import pickle

import pytest
from pydantic import BaseModel, ConfigDict, PrivateAttr

from bot.engine.sheet import Item


def test_only_models_that_need_the_attribute_hook_have_it():
    class Guarded(BaseModel):
        _kept: int = PrivateAttr(3)

    class Open(BaseModel):
        model_config = ConfigDict(extra="allow")

    class Wider(Open, frozen=True):
        pass

    assert (Guarded()._kept, Open(more=4).more, Wider(more=5).more) == (3, 4, 5)
    assert not hasattr(Item(name="Rope"), "__getattr__")
    with pytest.raises(AttributeError, match="colour"):
        _ = Item(name="Rope").colour


def test_an_item_may_have_a_private_attribute():
    class Marked(Item):
        _mark: str = PrivateAttr("x")

    assert Marked(name="Rope")._mark == "x"


def test_a_copy_can_be_pickled_copied_and_listed():
    two = Item(name="Rope").but(count=2)
    for same in (pickle.loads(pickle.dumps(two)), copy.deepcopy(two), two.model_copy()):
        assert same == Item(name="Rope", count=2)
    assert (dict(two)["count"], two.model_extra) == (2, None)
    assert repr(two).startswith("Item(name='Rope', count=2")
