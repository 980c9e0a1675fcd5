"""Times each step that the event loop takes, in the CPU time of its thread."""

import asyncio
import gc
import signal
import threading
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

_SAMPLE = 0.002  # seconds
_SHOWN = 0.12  # the least share of a step that a profile lists


class Meter:
    """`longest` is the longest step since `reset`, in milliseconds, and `collecting` is how much of
    that step went on garbage. With `profile`, `explain` prints a step of more milliseconds."""

    def __init__(self, profile=None):
        self.profile = profile
        self.reset()

    def reset(self):
        self.longest = self.collecting = self._collected = 0.0
        self._began, self._stacks, self._worst = time.thread_time(), [], []

    def _note_collection(self, phase, _):
        """One in another thread holds the interpreter's lock, and so counts as a step."""
        if phase == "start":
            self._collection = time.thread_time()
            return
        took = time.thread_time() - self._collection
        if threading.current_thread() is threading.main_thread():
            self._collected += took
        elif 1000 * took > self.longest:
            self.longest = self.collecting = 1000 * took

    def _sample(self, _, frame):
        self._stacks.append([each.f_code for each, _ in traceback.walk_stack(frame)])

    def explain(self, what):
        if self.profile is None or self.longest < self.profile:
            return
        print(f"  {what}: {self.longest:.0f} ms, {self.collecting:.0f} on garbage")
        seen = Counter(code for stack in self._worst for code in dict.fromkeys(stack[::-1]))
        everywhere = [code for code, count in seen.items() if count == len(self._worst)]
        shares = (
            f"{Path(code.co_filename).stem}.{code.co_name} {count / len(self._worst):.0%}"
            for code, count in seen.most_common()[max(0, len(everywhere) - 2) :]
            if count >= _SHOWN * len(self._worst)
        )
        print("   ", ", ".join(shares), flush=True)

    @contextmanager
    def running(self):
        run = asyncio.Handle._run

        def timed(handle):
            self._began, self._collected, self._stacks = time.thread_time(), 0.0, []
            run(handle)
            if (took := 1000 * (time.thread_time() - self._began)) > self.longest:
                self.longest, self.collecting = took, 1000 * self._collected
                self._worst, self._stacks = self._stacks, []

        gc.callbacks.insert(0, self._note_collection)
        if self.profile is not None:
            signal.signal(signal.SIGPROF, self._sample)
            signal.setitimer(signal.ITIMER_PROF, _SAMPLE, _SAMPLE)
        try:
            with patch.object(asyncio.Handle, "_run", timed):
                yield self
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            gc.callbacks.remove(self._note_collection)
