"""`python -m benchmarks [NAME…]`: each figure beside its goal."""

import asyncio
import inspect
import sys

from benchmarks import (
    abilities,
    analysis,
    auto,
    deadlines,
    dice,
    durable,
    fights,
    files,
    load,
    maps,
    mirror,
    pictures,
    service,
    spreadsheets,
    stalls,
    wire,
)
from benchmarks.stalls import incidents

ALL = {
    "dice": dice.against_d20,
    "odds": analysis.odds,
    "fights": fights.every_game,
    "map-fights": auto.mapped_fights,
    "auto-turns": auto.crowded_turns,
    "mirror": mirror.against_random,
    "import": spreadsheets.importing,
    "map": pictures.redrawing,
    "maps": maps.holds,
    "stalls": stalls.longest_steps,
    "incidents": incidents.incidents,
    "durable": durable.on_sqlite,
    "durable-postgres": durable.on_postgres,
    "growth": service.growth,
    "abilities": abilities.attacks,
    "autocomplete": service.autocomplete,
    "file-attacks": files.attacks,
    "file-memory": files.memory,
    "cpu": wire.cpu,
    "load": load.load,
    "memory": wire.memory,
    "deadlines": deadlines.waiting_and_due,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - ALL.keys():
        sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(ALL)}.")
    for name in sys.argv[1:] or ALL:
        print(f"{name}:", flush=True)
        if inspect.iscoroutine(work := ALL[name]()):
            asyncio.run(work)
