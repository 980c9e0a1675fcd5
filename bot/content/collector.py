"""When the garbage collector runs."""

import ctypes
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.model import Model

_untrack = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("PyObject_GC_UnTrack", ctypes.pythonapi))


@contextmanager
def paused() -> Iterator[None]:
    """Thousands of new rows set the collector off again and again, and it finds nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def spare_models(phase: str, collection: dict[str, int]) -> None:
    """Hide from the collector the models that are about to join its oldest generation.

    They are frozen trees, so never in a cycle, and counting references frees them. Left in sight,
    two large campaigns make each whole collection take 100 ms.
    """
    if phase == "start" and collection["generation"]:
        kind = type(Model)
        models = [
            each for age in (0, 1) for each in gc.get_objects(age) if type(type(each)) is kind
        ]
        for each in (*models, *(p for p in gc.get_referents(*models) if type(p) in (dict, set))):
            _untrack(each)


def settle() -> None:
    """Keep a long-lived process's pauses short, once all that lasts for good is loaded."""
    gc.freeze()
    if spare_models not in gc.callbacks:
        gc.callbacks.append(spare_models)
    gc.set_threshold(10_000, 2, 40)  # small middle collections, and whole ones seldom
