"""A person's own commands, as their data export holds them. This runs in the worker."""

import io
import zipfile
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from bot.content import writing
from bot.content.outline import MAX_BYTES
from bot.engine.events import Event, Viewer

_EVENTS = TypeAdapter(list[Event])


class Stretch(NamedTuple):
    """Commands in a row, each with its time, channel, display name and events as stored."""

    campaign: int  # its place in the export's list
    viewer: Viewer
    commands: list[tuple[int, int, str, str]]


def _seen(stretch: Stretch) -> list[dict[str, Any]]:
    """List some commands, with only the events that their author was allowed to see."""
    log = []
    for at, channel, name, stored in stretch.commands:
        events = stretch.viewer.filter(_EVENTS.validate_json(stored), author=True)
        happened = _EVENTS.dump_python(events, mode="json")
        log.append({"at": at, "channel": channel, "as": name, "events": happened})
    return log


def with_data(data: dict[str, Any], stretches: Sequence[Stretch]) -> tuple[str, bytes]:
    for stretch in stretches:
        data["campaigns"][stretch.campaign]["log"] += _seen(stretch)
    return writing.personal(data)


def zipped(so_far: bytes, number: int, stretch: Stretch, name: str) -> list[bytes]:
    """The zip with one more file in it, or if that is too large, as it was and a new one."""
    text = to_json({"name": name, "log": _seen(stretch)})

    def added(start: bytes) -> bytes:
        with zipfile.ZipFile(packed := io.BytesIO(start), "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"log-{number:04}.json", text)
        return packed.getvalue()

    grown = added(so_far)
    return [so_far, added(b"")] if so_far and len(grown) > MAX_BYTES else [grown]
