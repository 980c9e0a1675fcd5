"""Messages as plain text."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bot.demo.server import Server
from bot.engine import durations
from bot.service.play.lapsing import LAPSING
from cogs.ui.controls import unstamped
from cogs.ui.post import Part, Role
from cogs.ui.text import plain

_COUNTDOWN = re.compile(r"<t:(\d+):R>(?: \(<t:\1:f>\))?")
_MENTION = re.compile(r"(?<!\\)<@(\d+)>")
_CHANNEL = re.compile(r"(?<!\\)<#(\d+)>")
_PINNED_NOTICE = 6
_UNTOLD = (Part.BY, Part.RECAP)
_ROW, _BUTTON, _MENU, _TEXT, _THUMBNAIL = 1, 2, 3, 10, 11


def parts(components: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Every component, however deep, in reading order."""
    for component in components:
        yield component
        yield from parts(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


def controls(message: Any) -> list[dict[str, Any]]:
    """Those in rows, and then the buttons that sit beside a line."""
    found = list(parts(message.components))
    in_rows = [control for row in found if row["type"] == _ROW for control in row["components"]]
    beside = [part["accessory"] for part in found if "accessory" in part]
    return [*in_rows, *(button for button in beside if button["type"] == _BUTTON)]


def markdown_of(message: Any) -> str:
    """What a message says, but for its signature, which stands for a header, and any recap."""
    texts = (
        p for p in parts(message.components) if p["type"] == _TEXT and p.get("id") not in _UNTOLD
    )
    classic = (message.content, *(embed["description"] for embed in message.embeds))
    return "\n".join(filter(None, [*classic, *(text["content"] for text in texts)]))


def tone_of(message: Any) -> int | None:
    return next((p["accent_color"] for p in message.components if "accent_color" in p), None)


def _files(message: Any) -> list[dict[str, Any]]:
    """A message's attachments, but for a portrait."""
    faces = [p["media"]["url"] for p in parts(message.components) if p["type"] == _THUMBNAIL]
    return [file for file in message.attachments if file["url"] not in faces]


def _countdown(seconds: float) -> str:
    length = durations.written(60 * round(abs(seconds) / 60))
    return "now" if abs(seconds) <= 30 else f"in {length}" if seconds > 0 else f"{length} ago"


def _lines(server: Server, message: Any, markdown: str) -> list[str]:
    named = _MENTION.sub(lambda found: f"@{server.name_of(int(found[1]))}", markdown)
    named = _CHANNEL.sub(lambda found: f"#{server.channel_name(int(found[1]))}", named)
    named = _COUNTDOWN.sub(lambda found: _countdown(int(found[1]) - server.now()), named)
    files = [f"(attached: {attachment['filename']})" for attachment in _files(message)]
    return [*filter(None, plain(named).split("\n")), *files]


def body_of(server: Server, message: Any) -> str:
    """A card without its heading and controls."""
    body = next((p["content"] for p in parts(message.components) if p.get("id") == Part.BODY), "")
    return "\n".join(_lines(server, message, body))


def text_of(server: Server, message: Any) -> str:
    shown = [
        f"[{c['placeholder']} > {' | '.join(option['label'] for option in c['options'])}]"
        if c["type"] == _MENU
        else f"[{c['label']}]"
        for c in controls(message)
    ]
    said = _lines(server, message, markdown_of(message))
    if message.author_name:  # it came through a webhook
        said[0] = f"{message.author_name}: {said[0]}"
    return "\n".join(filter(None, [*said, " ".join(shown)]))


def form_fields(modal: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {part["label"]: part["component"] for part in modal["components"]}


def _field_text(field: dict[str, Any]) -> str:
    """What a field holds. A menu with nothing picked shows its options."""
    options = field.get("options", ())
    picked = "".join(option["label"] for option in options if option.get("default"))
    menu = f"[{' | '.join(option['label'] for option in options)}]" * bool(options)
    return field.get("value") or picked or menu


def form_text(user: str, modal: dict[str, Any]) -> str:
    fields = (f"{label}: {_field_text(f)}".strip() for label, f in form_fields(modal).items())
    return private(user, "\n".join([f"Form: {modal['title']}", *fields]))


def private(user: str, text: str) -> str:
    return "\n".join(f"(only {user}) {line}" for line in text.split("\n"))


def _state(message: Any) -> tuple[Any, ...]:
    """All that a message shows, which the reset of a menu does not change."""
    shown = [c | {"custom_id": unstamped(c["custom_id"]), "id": 0} for c in controls(message)]
    return markdown_of(message), tone_of(message), shown, message.attachments


def _has_lapsed(before: tuple[Any, ...], now: tuple[Any, ...]) -> bool:
    """Tell whether a card has only lost buttons that had nothing left to do."""
    gone = [control["custom_id"] for control in before[2] if control not in now[2]]
    return before[1] == now[1] and bool(gone) and all(key.startswith(LAPSING) for key in gone)


def role_of(message: Any) -> Role | None:
    return next((Role(p["id"]) for p in message.components if p.get("id") in list(Role)), None)


class Transcript:
    """Tells what the bot has posted or edited since it was last asked.

    A tracker, and each turn's card, is told once: not as it is kept up to date, or posted again.
    """

    def __init__(self, server: Server, out: Path | None = None) -> None:
        self._server, self._out = server, out
        self._seen: dict[int, tuple[Any, ...]] = {}
        self._live: set[int] = set()
        self.files: dict[str, bytes] = {}

    def news(self) -> Iterator[str]:
        server = self._server
        for message in server.messages():
            state = _state(message)
            before, self._seen[message.id] = self._seen.get(message.id), state
            ours = message.author_id == server.env.backend.bot_user.id or message.author_name
            if role := role_of(message):
                self._live.add(message.id)
            redraw = role in (Role.REPEAT, Role.SHRUNK) or (before and message.id in self._live)
            redraw = redraw or (before and _has_lapsed(before, state))
            if state == before or redraw or not ours or message.type == _PINNED_NOTICE:
                continue
            self._save(message)
            text = text_of(server, message)
            if message.is_ephemeral:
                user = int(message.interaction_metadata["user"]["id"])
                yield private(server.name_of(user), text)
            else:
                yield f"(edited)\n{text}" if before else text

    def _save(self, message: Any) -> None:
        for attachment in message.attachments:
            name, data = Path(attachment["filename"]).name, self._server.attached(attachment)
            self.files[name] = data
            if self._out:
                self._out.mkdir(parents=True, exist_ok=True)
                (self._out / name).write_bytes(data)
