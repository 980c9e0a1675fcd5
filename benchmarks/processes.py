"""What a process has used. These read /proc, so they need Linux."""

import os
from contextlib import suppress
from pathlib import Path


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    """Resident, so a library that processes share counts in each."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def children(pid):
    found = []
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):  # the thread has ended
            found += map(int, task.read_text().split())
    return found


def total(measure, pids):
    """Add a measure up over the processes that are still there."""
    found = 0
    for pid in pids:
        with suppress(OSError):
            found += measure(pid)
    return found
