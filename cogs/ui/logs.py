"""The channel's log, as a page or as a Markdown file."""

from datetime import UTC, datetime

from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Attachment, Offer
from bot.service.show import journal
from bot.service.show.journal import Happening, Log
from cogs.ui import cards, controls, text
from cogs.ui.post import MAX_BODY, Post

_MAX_FILE = 8_000_000


def post(log: Log) -> Post:
    if log.whole:
        file = _File(cut=log.older is not None)
        all(map(file.add, reversed(log.happenings)))
        return file.post()
    entries = [_entry(each, f"🕓 <t:{each.at}:f> ") for each in log.happenings]
    older = log.older
    while len(entries) > 1 and text.size("\n\n".join(entries)) > MAX_BODY:
        del entries[0]  # it heads the next page instead
        older = log.happenings[-len(entries)].interaction
    offers = [Offer("older", (older,))] if older else []
    offers += [Offer("newest")] * (not log.newest) + [Offer("download")]
    body = "\n\n".join(entries) or "Nothing has happened in this channel yet."
    return Post(body, private=True, controls=[controls.of(offer) for offer in offers])


def _entry(happening: Happening, when: str) -> str:
    heading = text.escape(happening.author) + " (undone)" * happening.undone
    return cards.lines(when + heading, cards.events(happening.events))


async def download(service: Service, caller: Caller) -> Post:
    """Make the log into a file.

    Each entry is put in words as it is read, and none is read past what the file holds.
    """
    file = _File()
    await journal.read_back(service, caller, file.add)
    return file.post()


class _File:
    """Takes entries from the newest back, until it is full."""

    def __init__(self, cut: bool = False) -> None:
        self._parts: list[bytes] = []
        self._size, self._cut = 0, cut

    def add(self, happening: Happening) -> bool:
        when = datetime.fromtimestamp(happening.at, UTC).strftime("%Y-%m-%d %H:%M UTC, ")
        heading, *lines = _entry(happening, when).split("\n")
        part = "\n".join([f"## {heading}\n", *(f"- {line}" for line in lines)]).encode()
        self._size += len(part) + 2
        if self._size > _MAX_FILE or len(self._parts) == journal.MAX_DOWNLOAD:
            self._cut = True
            return False
        self._parts.append(part)
        return True

    def post(self) -> Post:
        title = "# Log" + "\n\nOlder entries are left out; /log pages back to them." * self._cut
        data = b"\n\n".join([title.encode(), *reversed(self._parts)]) + b"\n"
        file = Attachment("log.md", data)
        return Post(content="The log of this channel.", private=True, file=file)
