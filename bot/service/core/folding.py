"""Tells once what a card says alike of several: `Raider 1–4, 7 are dead.`"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.engine import groups, names
from bot.engine.events import ConditionChanged, Event, MeterChanged, Note, PromptChanged
from bot.engine.sheet import Sheet
from bot.service.core import breath

_FEWEST = 3
_BLANK = "\0"  # where the name was
_WOULD_DISAGREE = re.compile(r"\b(?:is|has|and|its?)\b")
_AFTER_AN_OBJECT = re.compile(r" (?:(?:with|for|to|on|in|at|by|from) |\()")

_Said = Note | MeterChanged | ConditionChanged


def folded(events: Sequence[Event], sheets: Iterable[Sheet]) -> Sequence[Event]:
    """Put like lines in the place of their first. Each answered prompt keeps its own."""
    said = list(filter(None, map(_foldable, events)))
    if len(said) < _FEWEST:
        return events
    words = "\n".join(map(_words, said))
    named = {sheet.name: sheet for sheet in sheets if sheet.name in words}
    if len(named) < _FEWEST:
        return events
    result: list[Event | None] = list(events)
    heading = next((at for at, e in enumerate(events) if isinstance(e, Note) and e.lead), None)
    everyone = ""  # whom the heading names
    for (line, *_), about in breath.paced(_alike(events, named).items()):
        if len(about) >= _FEWEST:
            (first, *others), who = about, groups.spanned(about.values())
            result[first] = _filled(line, who, len(about) * (who == everyone))
            everyone = who if first == heading else everyone
            for at in others:
                result[at] = None
    return [event for event in result if event]


def _words(event: _Said) -> str:
    return event.text if isinstance(event, Note) else event.who


def _saying(event: _Said, words: str) -> _Said:
    return replace(event, text=words) if isinstance(event, Note) else replace(event, who=words)


def _alike(
    events: Sequence[Event], named: dict[str, Sheet]
) -> dict[tuple[_Said, int, int], dict[int, Sheet]]:
    """By each line without the last name in it, whom it is said of and where."""
    longest_first = "|".join(map(re.escape, sorted(named, key=len, reverse=True)))
    name = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
    found: dict[tuple[_Said, int, int], dict[int, Sheet]] = {}
    times: Counter[tuple[_Said, str]] = Counter()
    paragraph = 0
    for at, event in enumerate(breath.paced(events)):
        paragraph += isinstance(event, PromptChanged) and bool(event.choice)
        if (said := _foldable(event)) and (names := list(name.finditer(words := _words(said)))):
            last = names[-1]
            line = _saying(said, words[: last.start()] + _BLANK + words[last.end() :])
            line = replace(line, audience="")
            times[line, last[0]] += 1
            found.setdefault((line, paragraph, times[line, last[0]]), {})[at] = named[last[0]]
    return found


def _foldable(event: Event) -> _Said | None:
    """Sums stay beside their dice, and people's own words are never changed."""
    if isinstance(event, Note):
        return event if event.kind == "note" and not event.working else None
    return event if isinstance(event, MeterChanged | ConditionChanged) else None


def _filled(line: _Said, who: str, all_of: int) -> _Said:
    """`all_of` is their number, if that is enough to say who they are."""
    before, _, after = _words(line).partition(_BLANK)
    subject = after.startswith(" ") and not _AFTER_AN_OBJECT.match(after)
    if after.startswith(" is ") and not _WOULD_DISAGREE.search(after, 4):
        who, after = f"all {all_of}" if all_of else who, f" are {after[4:]}"
    elif subject or isinstance(line, ConditionChanged):
        who = f"each of the {all_of}" if all_of else f"each of {who}"
    if not before and who.startswith(("all ", "each of ")):
        who = names.capitalised(who)
    return _saying(line, before + who + after)
