"""What someone says of a deed, as a line on its card and in the log."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine.events import Note
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.service.core.table import Table

MAX_NARRATION = 1_000


def words(typed: str, most: int) -> str:
    """Return typed text as one line, so that none of it can pass for a line of the bot's."""
    text = " ".join(typed.split())
    if not text:
        raise Refusal("There are no words to say. Type some.")
    if len(text) > most:
        raise Refusal(f"That is {len(text):,} characters. Say it in at most {most:,}.")
    return text


@contextmanager
def told(table: Table, say: str | None, *about: Sheet) -> Iterator[None]:
    """Put narration with what happens inside. It is secret if any it is `about` stays hidden."""
    if say is None:
        yield
        return
    play, text = table.play, words(say, MAX_NARRATION)
    start = len(play.events)
    yield
    audience = play.audience(*(play.sheets.get(sheet.id, sheet) for sheet in about))
    # After the deed's first event, which decides what heads the card.
    at = min(start + 1, len(play.events))
    play.events.insert(at, Note(f"💬 {text}", audience=audience, kind="said"))
    play.cues[:] = [cue._replace(at=cue.at + (cue.at > at)) for cue in play.cues]
