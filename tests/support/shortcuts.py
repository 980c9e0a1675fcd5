"""Quicker ways to the same results, for work that thousands of tests repeat."""

import pickle
from types import SimpleNamespace


def _copied(value):
    """As `deepcopy`, which was a quarter of the cost of a simulated command."""
    return pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def install(patch):
    for module in ("components", "results", "backend.serializers"):
        patch.setattr(f"simcord.{module}.deepcopy", _copied)
    for module in ("gateway", "http.router"):
        patch.setattr(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copied))
