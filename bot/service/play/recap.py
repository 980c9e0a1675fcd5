"""What someone missed in a channel, folded to a phone's screen, and what waits for them."""

import re
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.content import missing
from bot.engine import names, prompts, turns
from bot.engine.campaign import Call
from bot.engine.events import Event, MeterChanged, Note, PromptChanged, Rolled, TurnChanged
from bot.service.core import breath, scenes
from bot.service.core.caller import UNASKED, Caller
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table
from bot.service.core.views import Page, Row
from bot.service.core.world import CALLS, REQUESTS, SCENES
from bot.service.play import orders, pacing, undo
from bot.store.records import Entry

MOST_LINES = 12
_MOST_READ = 200  # commands that the caller can know of
_MOST_EARLIER = 30  # and those from before, which say what round it was
_NEWEST_KEPT = 6  # lines, whomever they are about
_MOST_WAITING, _MOST_SHEETS = 10, 4
_CHUNK, _MOST_CHUNKS = 50, 40
_CALL_SECONDS = 7 * 24 * 3600  # after which a check that was never rolled is no longer mentioned

Told = tuple[Entry, list[Event]]  # a command, and what the caller may know of it


@dataclass(frozen=True, slots=True)
class Line:
    """One outcome. `skipped` counts those left out before it, and `round` is 0 if unknown."""

    text: str
    mine: bool = False
    round: int = 0
    skipped: int = 0


@dataclass(frozen=True, slots=True)
class Waiting:
    text: str
    channel: int | None = None
    deadline: int | None = None


@dataclass(frozen=True, slots=True)
class Story:
    """What happened in a channel, from within `round`. `cut` says that there was much more.

    `since` is when the caller last acted there. If they `missed` nothing, it is what came before.
    """

    lines: Sequence[Line]
    since: int | None
    missed: bool
    round: int
    cut: bool


@dataclass(frozen=True, slots=True)
class Recap:
    story: Story
    sheets: Sequence[Row]
    waiting: Sequence[Waiting]
    orders: Page  # what is queued here, the standing orders, and the bot's offer to stand in


async def recap(service: Service, caller: Caller) -> Recap:
    table = await service.table(caller)
    here = [s for s in table.own() if s.active or s.scene == caller.channel][:_MOST_SHEETS]
    playable = not missing.unplayable(table.game)
    sheets = [scenes.row(table.play, sheet, table.viewer) for sheet in here if playable]
    waiting = [
        *(_in_fights(table, service.clock()) if playable else ()),
        *await _calls(service, table),
    ]
    if table.gm and (asked := len(table.world.shelf(REQUESTS))):
        waiting.append(Waiting(f"{names.counted(asked, 'change')} in /campaign requests"))
    if (more := len(waiting) - _MOST_WAITING) > 0:
        waiting[_MOST_WAITING:] = [Waiting(f"And {more} more")]
    page = orders.page(table)
    if playable and any(sheet.autoplay or table.play.in_fight(sheet) for sheet in here):
        page = replace(page, offers=[*page.offers, *pacing.auto_offers(table, pacing.OWN)])
    return Recap(await breath.stepped(_story(service, table)), sheets, waiting, page)


async def _story(service: Service, table: Table) -> Story:
    """Read back to the caller's last command, and a little further."""
    user, viewer, since = table.caller.user, table.viewer, None
    missed: list[Told] = []
    earlier: list[Told] = []
    async for entry in _newest_first(service, table):
        own = entry.author == user
        if since is None and own and entry.interaction >= UNASKED.stop:
            since = entry.at
        events = viewer.filter(EVENTS.validate_json(entry.events), own)
        queueing = all(event.kind == "queued" for event in events)  # which is listed apart
        if not queueing:
            (missed if since is None else earlier).append((entry, events))
        if len(missed) > _MOST_READ or len(earlier) >= _MOST_EARLIER:
            break
    turns_taken = (e for entry, events in earlier if not entry.undone for e in reversed(events))
    began = next((event.round for event in turns_taken if isinstance(event, TurnChanged)), 0)
    if lines := list(_lines(table, missed[:_MOST_READ][::-1], began)):
        return Story(_folded(lines), since, True, began, len(missed) > _MOST_READ)
    lines = list(_lines(table, earlier[::-1], 0))[-MOST_LINES:]
    return Story(lines, since, False, next((line.round for line in lines if line.round), 0), False)


async def _newest_first(service: Service, table: Table) -> AsyncIterator[Entry]:
    """Yield the channel's commands, and those of other channels that did something here."""
    before, store = table.world.revision + 1, service.store
    for _ in range(_MOST_CHUNKS):
        found = await store.history(table.world.id, table.caller.channel, before, _CHUNK)
        if not found:
            return
        for entry in breath.paced(found):
            yield entry
        before = entry.revision


def _lines(table: Table, told: Sequence[Told], now: int) -> Iterator[Line]:
    """Tell each command by its outcomes, from round `now`. One that was undone is left out.

    Harm to the caller's own is told even where it heads no card, as at the start of a turn.
    """
    own = {sheet.name for sheet in table.own()}
    mine = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, own))})(?!\w)" if own else "(?!)")
    undone = 0
    for entry, events in breath.paced(told):
        if entry.undone:
            undone += 1
        elif undone and undo.is_undoing(events):
            undone -= 1
        else:
            outcomes = _outcomes(entry, events)
            yield from (Line(text, bool(mine.search(text)), now) for text in outcomes)
            untold = own - set(mine.findall(" ".join(outcomes)))
            for event in events:
                if isinstance(event, TurnChanged):
                    now = event.round
                elif isinstance(event, MeterChanged) and event.who in untold:
                    yield Line(f"{event.who}: {event.reading} ({event.change:+})", True, now)


def _outcomes(entry: Entry, events: Sequence[Event]) -> list[str]:
    """Pick what heads a command's card and what was said on it, or else its first roll."""
    notes = [event for event in events if isinstance(event, Note)]
    leads = [note.text for note in notes if note.lead or note.kind == "said"]
    dice = [note.text for note in notes if note.text not in leads and " = " in note.text]
    if dice and len(notes) == len(events) and not any(text.endswith(".") for text in leads):
        return [f"{entry.author_name} rolls {': '.join([*leads, dice[0]])}"]  # a /roll
    if leads or any(isinstance(event, PromptChanged | TurnChanged) for event in events):
        return [text for text in leads if not text.endswith(" ends their turn.")]
    for event in events:
        if isinstance(event, Rolled):
            what = ", ".join(filter(None, (event.who or entry.author_name, event.title)))
            return [f"{what}: {' '.join(filter(None, (event.total, event.verdict)))}"]
    return [note.text for note in notes[:1]]


def _folded(lines: list[Line]) -> list[Line]:
    """Keep the newest few, then those about the caller's own, then the next newest."""
    newest = range(len(lines) - 1, -1, -1)
    ranked = sorted(newest, key=lambda n: (n < len(lines) - _NEWEST_KEPT, not lines[n].mine))
    kept = sorted(ranked[:MOST_LINES])
    gaps = zip([-1, *kept], kept, strict=False)
    return [replace(lines[n], skipped=n - last - 1) for last, n in gaps]


def _in_fights(table: Table, now: float) -> Iterator[Waiting]:
    """Yield the caller's reactions and turns, with this channel's first."""
    world, caller = table.world, table.caller
    for channel in sorted(map(int, world.shelf(SCENES)), key=lambda each: each != caller.channel):
        scene = world.scene(channel)
        if not (scene.fight or scene.prompts):
            continue
        there = Table(world, replace(caller, channel=channel), table.play.source)
        asked = [view for view in scenes.open_prompts(there) if caller.user in view.users]
        if asked:
            more = f" And {len(asked) - 1} more." * (len(asked) > 1)
            yield Waiting(f"React: {asked[0].text}{more}", channel, asked[0].deadline)
        up = turns.up(there.play) if scene.fight else []
        up = up if scenes.stop(there) else [sheet for sheet in up if not sheet.autoplay]
        if mine := [s for s in up if s.owner == caller.user or (table.gm and s.owner is None)]:
            who = names.listed(scenes.folded(mine), most=4)
            yield Waiting(
                f"Your turn: {who}", channel, scenes.deadline(there, there.play.fight.turn)
            )
        elif table.gm and scene.fight and (scene.fight.stalled or scenes.decided(there.play)):
            yield Waiting("A fight to end, or to move on", channel)
        if table.gm:
            yield from _overdue(there, now)
        own = [intent for intent in orders.of(there) if intent.owner == caller.user]
        if own and channel != caller.channel:
            yield Waiting(f"Queued: {' '.join(orders.worded(there, i) for i in own)}", channel)


def _overdue(table: Table, now: float) -> Iterator[Waiting]:
    """Yield the players' turn and reactions whose time is up, where the table waits for them."""
    play, user, channel = table.play, table.caller.user, table.caller.channel
    due = [(play[prompt.who], prompt.id) for prompt in prompts.waiting(play)]
    due += [(sheet, play.fight.turn) for sheet in scenes.free(play)]
    late = {
        sheet.name: ends
        for sheet, key in due
        if sheet.owner not in (None, user) and (ends := scenes.deadline(table, key)) and ends <= now
    }
    if late:
        yield Waiting(f"Late: {names.listed(late, most=4)}", channel, min(late.values()))


async def _calls(service: Service, table: Table) -> list[Waiting]:
    """List the checks that a GM has lately asked of the caller's own."""
    own, found = {s.id: s for s in table.own() if not table.game.dead(s)}, []
    call: Call
    for key, call in table.world.shelf(CALLS).items():
        if who := [own[k].name for k, won in call.results.items() if won is None and k in own]:
            asking = await service.store.entry(table.world.id, int(key.partition("-")[0], 16))
            if asking and asking.at > service.clock() - _CALL_SECONDS:
                found.append(Waiting(f"Roll {call.trait}: {names.listed(who)}", asking.channel))
    return found
