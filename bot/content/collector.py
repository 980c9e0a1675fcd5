"""When the garbage collector runs."""

import ctypes
import gc
from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.model import Model

_untrack = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("PyObject_GC_UnTrack", ctypes.pythonapi))


@contextmanager
def paused() -> Iterator[None]:
    """Keep the collector from running, while thousands of new rows would set it off for nothing."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def spare(document: Model) -> None:
    """Hide a lasting document from the collector.

    It is a frozen tree, so never in a cycle, and counting references frees it. Left in sight, two
    large campaigns make each whole collection take 100 ms.
    """
    parts: list[object] = [document]
    while parts := list(filter(_is_data, filter(gc.is_tracked, parts))):
        for part in parts:
            _untrack(part)
        parts = gc.get_referents(*parts)


def _is_data(part: object) -> bool:
    """Tell whether something is a model or a plain container.

    It asks the metaclass, since `isinstance` with a model runs Python code.
    """
    return type(part) in (tuple, dict, set) or isinstance(type(part), type(Model))


def settle() -> None:
    """Keep a long-lived process's pauses short, once all that lasts for good is loaded."""
    gc.freeze()
    gc.set_threshold(10_000, 2, 40)  # small middle collections, and whole ones seldom
