"""CPU time here and in another checkout, by turns: `python -m benchmarks.versus PATH [WORD…]`.

That checkout needs a `.venv` of its own. Words keep to the figures whose names have one.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from benchmarks.report import report

LAPS = 41
GAMES = ("blackout", "d6", "new-standard", "wasteland", "yadn")


def player(folder):
    code = Path(__file__).with_name("player.py").read_text()
    command, pipe = [Path(folder).resolve() / ".venv/bin/python", "-c", code], subprocess.PIPE
    return subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True)


def ask(player, *request):
    print(json.dumps(request), file=player.stdin, flush=True)
    return json.loads(player.stdout.readline())


def _figures(theirs, ours):
    """Each figure's name, the work there, and the work here."""
    for game in GAMES:
        old, new = (ask(side, "sheets", game) for side in (theirs, ours))
        yield f"{game} fights, same sheets", ("fights", game, old), ("fights", game, old)
        yield f"{game} fights, each one's demo", ("fights", game, old), ("fights", game, new)
        yield f"{game} odds", ("odds", game, old), ("odds", game, old)
    for work in (("attacks", 20), ("attacks", 200), ("autocomplete",), ("dice",)):
        yield " among ".join(map(str, work)), work, work
    for read in ((), ("wasteland",), ("all",)):
        yield ", and read ".join(("start", *read)), ("start", *read), ("start", *read)


def compare(folder, words):
    with player(folder) as theirs, player(".") as ours:
        for name, their_work, our_work in _figures(theirs, ours):
            if not words or any(word in name for word in words):
                ask(theirs, *their_work)
                ask(ours, *our_work)
                count = LAPS // 8 if name.startswith("start") else LAPS
                _, *laps = [(ask(theirs, "lap"), ask(ours, "lap")) for _ in range(1 + count)]
                ratio = statistics.median(here / there for there, here in laps)
                lap = 1000 * statistics.median(here for _, here in laps)
                report(f"{name} ({lap:.1f} ms a lap here)", ratio, "×", most=1.1)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    compare(sys.argv[1], sys.argv[2:])
