"""Speaking in character: whose name and portrait the words go under, and finding them for undo."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.engine import groups, names
from bot.engine.campaign import Avatar
from bot.engine.events import Event, Note
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.service.core.caller import Caller
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table
from bot.service.core.views import Outcome, Speech
from bot.service.core.world import AVATARS, BESTIARY
from bot.service.play import narration
from bot.store.commits import UNDO_DEPTH
from bot.store.records import Entry

MAX_SPEECH = 1_800  # so that it fits a message, even if every character must be escaped
_NARRATOR = "Narrator"
_AVATARS_KEPT = 200
_MARK, _QUOTE = "💬 ", ": “"


async def say(service: Service, caller: Caller, text: str, who: str | None = None) -> Outcome:
    """Log the words under the caller's own name, and return them to be posted under another."""
    words = narration.words(text, MAX_SPEECH)

    async def run(table: Table) -> Outcome:
        name, face = _speaker(table, who)
        table.play.events.append(Note(f"{_MARK}{name}{_QUOTE}{words}”", kind="speech"))
        outcome = await service.commit(table)
        key, portrait = face.portrait if face else "", await service.gallery.portrait(face)
        outcome.speech = Speech(name, words, portrait, key, table.world.get((AVATARS, key)))
        return outcome

    return await service.locked(caller, run)


def _speaker(table: Table, who: str | None) -> tuple[str, Sheet | None]:
    """Return the name to speak under, and the sheet whose portrait goes with it."""
    if who is None and table.gm and not any(sheet.active for sheet in table.own()):
        return _NARRATOR, None
    if who is not None and table.gm:
        return _anyone(table, names.tidy(who))
    sheet = table.holder(who)
    if sheet.hidden:
        raise Refusal(f"{sheet.name} is hidden, and speaking would show it. Ask a GM to reveal it.")
    return sheet.name, sheet


def _anyone(table: Table, typed: str) -> tuple[str, Sheet | None]:
    """Take a GM's name in full, since the start of one name may be the whole of another."""
    everyone = table.play.sheets.values()
    seen = [sheet for sheet in everyone if not sheet.hidden]
    if sheet := names.lookup(typed, {sheet.name: sheet for sheet in seen}):
        return sheet.name, sheet
    if kind := names.lookup(typed, {k: (k, kin[0]) for k, kin in groups.kinds(seen).items()}):
        return kind
    for sheet in everyone:
        if sheet.hidden and names.fold(sheet.name).startswith(names.fold(typed)):
            raise Refusal(
                f"{sheet.name} is hidden, and that name would give it away. Use /npc reveal "
                "first, or speak under another name, such as A voice."
            )
    block = names.lookup(typed, _blocks(table))
    return (block.name, block) if block else (typed, None)


def _blocks(table: Table) -> dict[str, Sheet]:
    return {block.name: block for block in table.world.shelf(BESTIARY).values()}


def suggest(table: Table, typed: str, options: object) -> list[str]:
    """Offer those whom the caller can speak as. A GM's own text comes last, as a new name."""
    mine = (s for s in table.play.sheets.values() if table.controls(s) and not s.hidden)
    known = [sheet.name for sheet in sorted(mine, key=lambda sheet: sheet.npc != table.gm)]
    if not table.gm:
        return names.suggest(typed, known)
    found = names.suggest(typed, dict.fromkeys([*known, _NARRATOR, *_blocks(table)]))
    new = typed.strip() and names.lookup(typed, dict.fromkeys(found, True)) is None
    return [*found[:24], typed.strip()] if new else found


def speaker_of(events: Sequence[Event]) -> str:
    """Return the name that a command spoke under; empty if it was not `/say`."""
    first = events[0] if events else None
    if isinstance(first, Note) and first.kind == "speech":
        return first.text.removeprefix(_MARK).partition(_QUOTE)[0]
    return ""


async def latest(service: Service, table: Table, after: int) -> Entry | None:
    """Find the newest speech since a revision that the caller may take back: a player, their own.

    Speech changes no document, so that talk neither blocks an undo nor uses its history up.
    """
    world, caller = table.world, table.caller
    for entry in await service.store.entries(
        world.id, caller.channel, world.revision + 1, UNDO_DEPTH
    ):
        if entry.revision <= after:
            break
        theirs = not entry.undone and (table.gm or entry.author == caller.user)
        if theirs and speaker_of(EVENTS.validate_json(entry.events)):
            return entry
    return None


async def keep_avatar(service: Service, caller: Caller, key: str, avatar: Avatar) -> None:
    """Remember where a portrait has been posted, in place of the oldest if there are many."""

    async def keep(table: Table) -> None:
        kept = table.world.shelf(AVATARS)
        for old in sorted(kept, key=lambda each: kept[each].message)[: -_AVATARS_KEPT + 1]:
            table.writes[AVATARS, old] = None
        table.writes[AVATARS, key] = avatar
        await service.commit(table)

    if campaign := await service.ledger.campaign_at(caller):
        # Its journal row needs an id of its own, below any of Discord's, and is in no log.
        aside = replace(caller, interaction=1 + secrets.randbelow(2**52), channel=0)
        await service.locked(aside, keep, campaign)
