"""A cap on the processor time that reading someone's file may take."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class OutOfTime(BaseException):
    """The processor time is used up.

    It is not an `Exception`, so that nothing which sets a faulty rule aside can swallow it.
    """


def _interrupt(*_: object) -> NoReturn:
    raise OutOfTime


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Raise `OutOfTime` once the process has worked this long. It must be on the main thread.

    Time spent waiting for a busy machine does not count. Windows has only the worker's own cap.
    """
    if sys.platform == "win32":
        yield
        return
    before = signal.signal(signal.SIGVTALRM, _interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
