"""The campaign's notes and handouts. The log has their titles, and never their text."""

from itertools import chain, count
from typing import Literal

from bot.engine import names
from bot.engine.campaign import MAX_NOTES, MAX_PLAYER_NOTES, Handout
from bot.engine.model import MAX_NAME, MAX_TEXT, Refusal
from bot.engine.widgets import Entry, Section
from bot.service.core.table import Table
from bot.service.core.views import Form, Page
from bot.service.core.world import NOTES

Readers = Literal["public", "gm"]

_GLIMPSE = 60  # characters of each note in a list, while the list is short
_FEW = 30


def known(table: Table) -> dict[str, str]:
    """The keys of the notes that the caller may read, by title.

    A secret's title must look free to others, so two can share one. The second is numbered.
    """
    found: dict[str, tuple[str, str]] = {}
    for key, note in sorted(table.world.shelf(NOTES).items(), key=lambda each: each[1].secret):
        if not note.secret or _controls(table, note):
            titles = chain([note.name], (f"{note.name[: MAX_NAME - 7]} ({n})" for n in count(2)))
            title = next(each for each in titles if names.fold(each) not in found)
            found[names.fold(title)] = title, key
    return dict(found[folded] for folded in sorted(found))


def _controls(table: Table, note: Handout) -> bool:
    return table.gm or note.owner == table.caller.user


def _require_control(table: Table, note: Handout) -> None:
    if not _controls(table, note):
        raise Refusal(f"{note.name} is not your note. Ask its author or a GM to do that.")


def _find(table: Table, title: str) -> tuple[str, Handout]:
    readable = known(table)
    key = names.find(title, readable, "note", "" if readable else "Write one with /note add.")
    return key, table.world.get((NOTES, key))


def _replaced(table: Table, title: str, replace: bool) -> tuple[str, Handout | None]:
    """The key to write under, and the note that is there."""
    if key := names.lookup(title, known(table)):
        old: Handout = table.world.get((NOTES, key))
        if not replace:
            rewrite = ", or add replace:True to rewrite it" * _controls(table, old)
            raise Refusal(f"There is already a note called {old.name}. Change the title{rewrite}.")
        _require_control(table, old)
        return key, old
    notes = table.world.shelf(NOTES).values()
    if not table.gm and sum(_controls(table, note) for note in notes) >= MAX_PLAYER_NOTES:
        raise Refusal(f"A player has at most {MAX_PLAYER_NOTES} notes. Use /note delete first.")
    if len(notes) >= MAX_NOTES:
        raise Refusal(f"A campaign holds {MAX_NOTES:,} notes. Use /note delete first.")
    return table.play.new_id(), None


def _is_secret(table: Table, visibility: str | None, old: Handout | None) -> bool:
    """Decide whether a note is secret.

    With no `visibility`, a rewritten note stays as it was, and a new one is secret if a GM's.
    """
    if visibility:
        return visibility == "gm"
    return old.secret if old else table.gm


def form(table: Table, title: str, visibility: str | None = None, replace: bool = False) -> Form:
    """Make the form for a note, with the text of any that is being replaced."""
    old = _replaced(table, title, replace)[1] if title else None
    fields = {"Title": title, "Text": old.text if old else ""}
    secret = _is_secret(table, visibility, old)
    readers = "gm" if secret else visibility or ""
    return Form(f"note:{readers}:{replace:d}", "Secret note" if secret else "Note", fields)


def add(
    table: Table, title: str, text: str, visibility: str | None = None, replace: bool = False
) -> None:
    title, text = names.tidy(title), text.strip()
    if not names.visible(text) or len(text) > MAX_TEXT:
        raise Refusal(f"A note's text is 1 to {MAX_TEXT:,} characters.")
    key, old = _replaced(table, title, replace)
    secret = _is_secret(table, visibility, old)
    note = Handout(name=title, text=text, owner=table.caller.user, secret=secret)
    table.writes[NOTES, key] = note
    if secret:
        table.in_private()
    table.play.lead(f"{'Rewritten' if old else 'Noted'}: {title}")
    if secret:
        table.play.note(
            "Only its author and the GMs know of it. /note show posts it for the table."
        )
    table.page = Page("", _text(note), private=secret)


def _text(note: Handout) -> list[Section]:
    paragraphs = note.text.replace("\r\n", "\n").split("\n\n")
    return [Section("", [Entry("", each)]) for each in paragraphs if each.strip()]


def show(table: Table, title: str) -> None:
    """Post a note for the table. It is then no longer a secret."""
    key, note = _find(table, title)
    table.writes[NOTES, key] = note.but(secret=False)
    table.play.lead(f"{'Revealed' if note.secret else 'Handout'}: {note.name}")
    table.page = Page("", _text(note), private=False)


def listing(table: Table, title: str | None = None) -> Page:
    """Show in private every note that the caller may read, or the whole of one."""
    if title is not None:
        _, note = _find(table, title)
        return Page(note.name + " (secret)" * note.secret, _text(note))
    notes = {title: table.world.get((NOTES, key)) for title, key in known(table).items()}
    entries = [
        Entry(title + " (secret)" * note.secret, _glimpse(note.text) * (len(notes) <= _FEW))
        for title, note in notes.items()
    ]
    hint = "Add a title to read one here. /note show posts it for the table."
    closing = Entry("", hint if entries else "None yet. Write one with /note add.")
    return Page("Notes", [Section("", entries), Section("", [closing])])


def _glimpse(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _GLIMPSE else f"{line[: _GLIMPSE - 1]}…"


def delete(table: Table, title: str) -> None:
    key, note = _find(table, title)
    _require_control(table, note)
    if note.secret:
        table.in_private()
    table.writes[NOTES, key] = None
    table.play.lead(f"The note {note.name} is deleted.")
