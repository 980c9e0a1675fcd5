"""One message, ready to send in Components V2. Whatever it holds, it fits Discord's limits."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

import discord
from discord import ui

from bot.pictures.tokens import MapView
from bot.service.core.views import Attachment
from cogs.ui import text
from cogs.ui.controls import Control, button, rows

MAX_TEXT = 4_000  # in all of a message's parts together
MAX_BODY = 3_800  # leaves room for a mark and a signature
MAX_CONTENT = 2_000
_QUICK_UPLOAD = 32_000  # bytes of a portrait that can go with the first response
_MOST_PINGS = 50
_MAX_HEADING = 500
_PICTURES = (".png", ".jpg", ".jpeg", ".webp")
_TAB = "tab:"
_SECRET = "-# The numbers are secret."  # for Details to sit beside, on a card with no other line
_SOME_SECRET = "-# Some numbers are secret."
_BARS = tuple("▰▱■▣□")
_IN_THE_FILE = "… The rest is in the file."
_PHONE_ROW, _PADDING = 35, 5  # in characters: a row of buttons, and what each adds to its label


class Tone(IntEnum):
    """The colour of a card's edge."""

    PLAIN = 0x5865F2
    TURN = 0x2E9E5B
    WAITING = 0xE8A020
    SECRET = 0x80848E
    HIT = 0xE5533D
    MISS = 0x7FA6C4
    CRITICAL = 0xD946EF
    FALL = 0x9B1226
    SUCCESS = 0x1FB8A6


class Part(IntEnum):
    """The ids of a message's texts, by which it is read back."""

    CONTENT = 101
    HEADING = 102
    BODY = 103
    FOOT = 104
    BY = 105
    RECAP = 106


class Role(IntEnum):
    """The ids of the cards that show a fight, and are kept up to date."""

    TURN_CARD = 201
    REPEAT = 202  # the same turn's card, posted again under something newer
    SHRUNK = 203
    TRACKER = 204


@dataclass(frozen=True, slots=True)
class Line:
    """Markdown with a button beside it, which makes three of a message's 40 components.

    A `low` one goes under the pictures, next to the controls.
    """

    text: str
    button: Control | None = None
    low: bool = False


@dataclass(slots=True)
class Post:
    """A card in the colour of its `tone`, under a line of `content`. Its texts are Markdown.

    From the top it has a `heading` with the `portrait` or the `corner` button beside it, the
    `body`, `lines`, the `file` and `files` (pictures show, and others download), the `foot` in
    small text, any low lines, and `controls`.
    `by` is whom it names last, in plain text. `card` is the command whose undoing marks this.
    `kept` says that an edited message has the files already, so only their names count.
    A body that is too long is attached whole, unless there is an `ending` to cut it with.
    """

    body: str = ""
    content: str = ""
    private: bool = False
    controls: Sequence[Control] = ()
    pings: Sequence[int] = ()
    file: Attachment | None = None
    tone: int = Tone.PLAIN
    card: int | None = None
    by: str = ""
    heading: str = ""
    portrait: Attachment | None = None
    lines: Sequence[Line] = ()
    foot: str = ""
    files: Sequence[Attachment] = ()
    kept: bool = False
    ending: str = ""
    map: MapView | None = None  # drawn after it is sent, and added as its file
    role: Role | None = None
    recap: str = ""  # over the controls: the outcome that this has pushed up the screen
    corner: Control | None = None

    @property
    def words(self) -> str:
        """All that the card says, as Markdown."""
        parts = (self.heading, self.body, *(line.text for line in self.lines), self.foot)
        return "\n".join(filter(None, parts))

    @property
    def every_control(self) -> list[Control]:
        beside = (self.corner, *(line.button for line in self.lines))
        return [*self.controls, *filter(None, beside)]

    @property
    def uploads(self) -> bool:
        """Whether sending it may be slow, which a small portrait does not make it."""
        fitted = self._fitted()
        large = self.portrait is not None and len(self.portrait.data) > _QUICK_UPLOAD
        return not self.kept and bool(fitted.file or fitted.files or large)

    def without(self, spent: str | tuple[str, ...]) -> "Post":
        """Take off the controls whose ids start so."""
        return replace(
            self,
            controls=[control for control in self.controls if not control.id.startswith(spent)],
            lines=[
                Line(line.text) if line.button and line.button.id.startswith(spent) else line
                for line in self.lines
            ],
            corner=None if self.corner and self.corner.id.startswith(spent) else self.corner,
        )

    def in_words(self) -> "Post":
        """Leave every file out, for where the bot may not attach them."""
        ending = self.ending or "… The rest needs Attach Files."
        return replace(self, file=None, files=(), portrait=None, kept=False, ending=ending)

    def fields(self, editing: bool = False, overflow: bool = True) -> dict[str, Any]:
        """Give keywords for discord.py. With `overflow`, a body that is cut is also attached whole.

        An edit also empties the content and embeds, which turns a classic message into this one.
        """
        post = self if overflow else replace(self, ending="… /combat status shows everyone.")
        post = post._fitted()._with_details_aside()._with_again_aside()
        fields: dict[str, Any] = {
            "view": post._view(),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False,
                roles=False,
                replied_user=False,
                users=[discord.Object(user) for user in self.pings[:_MOST_PINGS]],
            ),
        }
        if editing:
            fields |= {"content": None, "embed": None}
        files = [file for file in (post.portrait, post.file, *post.files) if file]
        if not self.kept and (editing or files):
            fields["attachments" if editing else "files"] = [
                discord.File(io.BytesIO(f.data), _name(f), description=_alt(f)) for f in files
            ]
        return fields

    def _fitted(self) -> "Post":
        """Put its texts as they are sent. The body has the room that the others leave."""
        called = f"{text.mentions(self.pings[:_MOST_PINGS])} {self.content}".strip()
        post = replace(
            self,
            content=text.clip(called, MAX_CONTENT),
            heading=text.clip(self.heading, _MAX_HEADING),
            by=self.by and text.small(f"By {self.by}"),
        )
        others = (post.content, post.heading, post.foot, post.by, *(x.text for x in post.lines))
        ending = self.ending or ("…" if self.kept else _IN_THE_FILE)
        post.body = text.fit(self.body, MAX_TEXT - text.size("".join(others)), ending)
        if post.body != self.body and ending == _IN_THE_FILE:
            post.files = [*self.files, Attachment("all.txt", text.plain(self.words).encode())]
        return post

    def _with_details_aside(self) -> "Post":
        """Put Details beside the last line, where it would otherwise take a row of its own."""
        details = next((c for c in self.controls if c.id.startswith("details:")), None)
        others = [control for control in self.controls if control is not details]
        width = sum(len(control.label) + _PADDING for control in self.controls)
        if details is None or (others and width <= _PHONE_ROW):
            return self
        body, _, last = self.body.rpartition("\n")
        numbers = details.label == "Details"  # under another label it tells something else
        if last.endswith(_BARS):  # which has no room beside it
            if not numbers:
                return self
            return replace(self, lines=[*self.lines, Line(_SOME_SECRET, details)], controls=others)
        if self.body and not self.lines:
            return replace(self, body=body.rstrip(), lines=[Line(last, details)], controls=others)
        if self.heading and not (self.portrait or self.lines):
            return replace(self, heading="", lines=[Line(self.heading, details)], controls=others)
        if not numbers:
            return self
        return replace(self, lines=[*self.lines, Line(_SECRET, details)], controls=others)

    def _with_again_aside(self) -> "Post":
        """Put Again beside a reaction's heading, where it is not taken for one of the answers."""
        again = next((c for c in self.controls if c.id.startswith("again:")), None)
        if not (again and self.tone == Tone.WAITING and self.heading) or self.portrait:
            return self
        others = [control for control in self.controls if control is not again]
        corner = replace(again, style=discord.ButtonStyle.secondary)
        return replace(self, corner=corner, controls=others)

    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        if self.content:
            which = self.role if self.role is Role.SHRUNK else Part.CONTENT
            view.add_item(ui.TextDisplay(self.content, id=which))
        parts = list(self.without(_TAB)._parts())
        if self.words:
            parts = [ui.Container(*parts, accent_colour=int(self.tone), id=self.role)]
        tabs = rows([control for control in self.controls if control.id.startswith(_TAB)])
        for part in (*parts, *tabs):  # under the card, where a phone has room for four
            view.add_item(part)
        view.stop()  # or discord.py would hold it in memory, and time it out
        return view

    def _parts(self) -> Iterator[ui.Item[Any]]:
        texts: list[ui.Item[Any]] = [
            ui.TextDisplay(words, id=part)
            for part, words in ((Part.HEADING, self.heading), (Part.BODY, self.body))
            if words
        ]
        if self.portrait and texts:
            face: ui.Item[Any] = ui.Thumbnail(_link(self.portrait), description=_alt(self.portrait))
            texts[0] = ui.Section(texts[0], accessory=face)
        elif self.corner:
            texts[0] = ui.Section(texts[0], accessory=button(self.corner))
        yield from texts
        yield from (_line(line) for line in self.lines if not line.low)
        for file in filter(None, (self.file, *self.files)):
            if file.name.endswith(_PICTURES):
                yield ui.MediaGallery(discord.MediaGalleryItem(_link(file), description=_alt(file)))
            else:
                yield ui.File(_link(file))
        if self.foot:
            yield ui.TextDisplay(text.subtext(self.foot), id=Part.FOOT)
        if self.recap:
            yield ui.TextDisplay(self.recap, id=Part.RECAP)
        yield from (_line(line) for line in self.lines if line.low)
        yield from rows(self.controls)
        if self.by:
            yield ui.TextDisplay(self.by, id=Part.BY)


def _line(line: Line) -> ui.Item[Any]:
    if line.button:
        return ui.Section(line.text, accessory=button(line.button))
    return ui.TextDisplay(line.text)


def _name(file: Attachment) -> str:
    """Make a file's name plain.

    A component can refer only to a name that Discord leaves as it is.
    """
    return re.sub(r"[^A-Za-z0-9.-]+", "_", file.name)


def _link(file: Attachment) -> str:
    return f"attachment://{_name(file)}"


def _alt(file: Attachment) -> str | None:
    return text.clip(file.description, 1024) or None


def warning(message: str) -> Post:
    """Make a private warning.

    One too long for a message, such as a list of a file's mistakes, is also attached whole.
    """
    whole = f"⚠️ {text.escape(message)}"
    shown = text.fit(whole, MAX_CONTENT, _IN_THE_FILE)
    file = None if shown == whole else Attachment("all.txt", message.encode())
    return Post(content=shown, private=True, file=file)
