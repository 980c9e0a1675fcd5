"""Allowing, declining and listing the changes that wait for a GM."""

from dataclasses import replace
from typing import Any

from bot.engine import names
from bot.engine.book import Homebrew
from bot.engine.campaign import Patch, Request
from bot.engine.events import Note
from bot.engine.model import Refusal
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import edit_requests, stash
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Page
from bot.service.core.world import CHARACTERS, NPCS, REQUESTS, SCENES, STASH, document_type
from bot.service.play.merging import Clash, patched
from bot.service.show import sheets

_MOST_SHOWN = 10
_ASK_AGAIN = "Nothing was changed. Decline it, and have it asked for again."


def _take(table: Table, key: str) -> Request:
    request: Request | None = table.world.get((REQUESTS, key))
    if request is None:
        raise OutOfDate(": that change no longer waits")
    table.writes[REQUESTS, key] = None
    return request


def _answer(table: Table, request: Request, verdict: str) -> None:
    leads = [Note(f"{verdict}: {line.text}", True, line.audience) for line in request.leads]
    table.play.events += leads or [Note(f"{verdict}.", True)]
    if table.gm and not all(lead.audience for lead in leads):
        table.pings = (request.owner,)


def allow(table: Table, key: str) -> None:
    """Make the change to the sheets as they now are, unless what it changes has moved since."""
    table.require_gm("allow that")
    play, request = table.play, _take(table, key)
    local = (CHARACTERS, STASH[0], f"{NPCS}{play.channel}")
    if request.channel != play.channel and any(p.place[0] not in local for p in request.patches):
        raise Refusal("Allow that in the channel where it was asked for.")
    _answer(table, request, "Allowed")
    for patch in request.patches:
        old = stash.get(table) if patch.place == STASH else table.world.get(patch.place)
        if isinstance(old, Sheet) and old.id in request.own and old.owner != request.owner:
            raise Refusal(f"{old.name} has a new player since that was asked for. {_ASK_AGAIN}")
        new = _patched(table, patch, old)
        if patch.place == STASH:
            stash.put(table, new)
            stash.tell_balance(table)
        elif patch.place[0] in local and new:
            _put_sheet(table, old, new)
        elif patch.place == (SCENES, str(play.channel)):
            play.scene = new or Scene()
        elif isinstance(new, Homebrew):
            table.define(new)
        else:
            table.writes[patch.place] = new


def _patched(table: Table, patch: Patch, old: Any) -> Any:
    try:
        body = patched(patch.before, old and old.model_dump(mode="json"), patch.after)
        return body and document_type(table.game, patch.place[0]).model_validate(body)
    except (Clash, ValueError):
        what = f"{old.name} has changed" if isinstance(old, Sheet) else "Things have changed"
        raise Refusal(
            f"{what} since that was asked for, so it no longer fits. {_ASK_AGAIN}"
        ) from None


def _put_sheet(table: Table, old: Sheet | None, new: Sheet) -> None:
    play = table.play
    if not new.hidden and (old is None or old.name != new.name):
        sheets.claim_name(table, new)
    if new.active:
        for other in list(play.sheets.values()):
            if other.active and other.owner == new.owner and other.id != new.id:
                play.change(other, active=False)
    play.put(new)
    if old:
        lines = edit_requests.to_weigh(table.game, old, new, meters=False)
        play.events += [Note(line.text, False, line.audience) for line in lines]
        table.warn_anew(old)


def decline(table: Table, key: str) -> None:
    """Turn a request down. Whoever asked can take it back too."""
    request = _take(table, key)
    if request.owner != table.caller.user:
        table.require_gm("decline that")
    _answer(table, request, "Declined" if table.gm else "Taken back")


def waiting(table: Table) -> Page:
    """A message for each, oldest first: all of them for a GM, and their own for a player."""
    pages = []
    for key, request in table.world.shelf(REQUESTS).items():
        if table.gm or request.owner == table.caller.user:
            lines = (*request.leads, *request.details)
            entries = [Entry("Asked by", "", (request.owner,))]
            entries += [Entry("", x.text) for x in lines if table.viewer.hears(x.audience, True)]
            sections = [Section("", entries)]
            for patch in request.patches:
                if patch.place[0] == CHARACTERS and patch.before is None:
                    new = _patched(table, patch, None)
                    sections += sheets.sections(table.play, new, table.viewer)
            offers = edit_requests.offers(key)[0 if table.gm else 1 :]
            pages.append(Page("Waiting for a GM", sections, offers=offers))
            if len(pages) == _MOST_SHOWN:
                break
    if not pages:
        return Page("Nothing waits for a GM.")
    if table.gm and (left := len(table.world.shelf(REQUESTS)) - len(pages)):
        pages.append(Page(f"After these, {names.counted(left, 'more change')}."))
    return replace(pages[0], more=pages[1:])
