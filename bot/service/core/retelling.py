"""Arranges a card of turns that the bot played, which may hold many deeds by many hands."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.engine import names
from bot.engine.cues import Cue
from bot.engine.events import Event, Note, PromptChanged

# As `map/movement` and `map/aim` word them.
_MOVE = re.compile(r" moves \d+ .+ to [A-Z]+\d+\b")
_RANGE = re.compile(r"Range \d+ ")
_COUNTED = {
    "critical": ("critical hit", ""),
    "hit": ("hit", ""),
    "miss": ("miss", "misses"),
    "fall": ("fall", ""),
}


def retold(events: Sequence[Event], cues: Sequence[Cue]) -> list[Event]:
    """Lead with what is asked, or with the one deed, or else with a count of blows or moves.

    Several deeds stay in the order in which they were done. Moves and ranges are small.
    """
    leads = [event for event in events if isinstance(event, Note) and event.lead]
    asked = [event for event in events if isinstance(event, PromptChanged) and not event.choice]
    deeds = [lead for lead in leads if not _MOVE.search(lead.text)]
    if len(leads) + len(asked) < 2:
        return list(events)
    if asked:
        head: Event = asked[0]
    elif len(deeds) > 1 and _blows(cues) > 1:
        head = Note(_count(cues), True)
    elif not deeds and len(leads) > 2:
        head = Note(f"{len(leads)} moves.", True)
    else:
        head = (deeds or leads)[0]
    told, ranges = [head], list[Event]()
    for event in events:
        if not isinstance(event, Note | PromptChanged):
            told.append(event)
        elif isinstance(event, Note) and _RANGE.match(event.text):
            ranges.append(replace(event, working=True))
        elif isinstance(event, Note) and event.lead and event is not head:
            told += [replace(event, lead=False, working=event not in deeds), *ranges]
            ranges.clear()
        elif event is head:
            told[1:1] = ranges
            ranges.clear()
        else:
            told.append(event)
    return [*told, *ranges]


def _blows(cues: Sequence[Cue]) -> int:
    return sum(cue.mood in ("critical", "hit", "miss") for cue in cues)


def _count(cues: Sequence[Cue]) -> str:
    moods = Counter[str](cue.mood for cue in cues)
    found = (names.counted(moods[mood], *noun) for mood, noun in _COUNTED.items() if moods[mood])
    return f"{names.listed(found)}."
