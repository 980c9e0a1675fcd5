"""A channel's changes that can be taken back, and the documents as they were before each."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.events import Event, Viewer
from bot.engine.model import Model, Refusal
from bot.engine.scene import Scene
from bot.service.core import breath
from bot.service.core.ledger import body_of
from bot.service.core.service import EVENTS, Service
from bot.service.core.table import Table
from bot.service.core.world import CHARACTERS, SCENES, Place, World, document_type
from bot.service.play.merging import Clash, merged
from bot.store.records import DOCUMENT_VERSION, Entry, Image

NOT_YOURS = "The last change here is someone else's. Ask a GM to /undo."
_UNREADABLE = "What was there before that change cannot be read. Put it right by hand."
_GAP = re.compile(r"\s*[\[,]\s*")
_DECODER = json.JSONDecoder()


@dataclass(slots=True)
class Part:
    """A document and its revision before a change, and the revision that the change left."""

    document: Any
    revision: int
    left: int | None  # None if the change deleted it


@dataclass(slots=True)
class Change:
    entry: Entry
    events: list[Event]
    image: Image


async def latest(
    service: Service, table: Table, user: int | None
) -> tuple[Change | None, list[Change]]:
    """The newest change that a player can know of, and the unseen ones since, oldest first.

    With no `user` it is the newest of all, as for a GM, but for what others have queued.
    """
    world, channel = table.world, table.caller.channel
    viewer = Viewer(False, frozenset(s.id for s in table.play.sheets.values() if s.owner == user))
    unseen: list[Change] = []
    before = world.revision + 1
    while found := await service.store.change_before(world.id, channel, before):
        entry, image = found
        change = Change(entry, EVENTS.validate_json(entry.events), image)
        known = user in (None, entry.author) or not change.events or viewer.filter(change.events)
        if known and not queued_by_another(entry, change.events, user or table.caller.user):
            return change, unseen
        unseen.insert(0, change)
        before = entry.revision
    return None, unseen


def queued_by_another(entry: Entry, events: Sequence[Event], user: int) -> bool:
    """Tell whether all that a command did is to change what someone else has queued."""
    return entry.author != user and {event.kind for event in events} == {"queued"}


def _parts_of(world: World, image: Image) -> dict[Place, Part]:
    if image.version > DOCUMENT_VERSION:
        raise Refusal(_UNREADABLE)
    try:
        return {
            (saved["place"][0], saved["place"][1]): Part(
                _document(world, saved["place"][0], saved["body"]),
                saved["revision"],
                None if saved["deleted"] else saved.get("left", image.revision),
            )
            for saved in _each_saved(image)
        }
    except ValueError as error:
        raise Refusal(_UNREADABLE) from error


def _each_saved(image: Image) -> Iterator[Any]:
    """One at a time, since an import's image can be megabytes. Raises `ValueError`."""
    text, at = image.body, 0
    while (gap := _GAP.match(text, at)) and not text.startswith("]", gap.end()):
        breath.pause()
        saved, at = _DECODER.raw_decode(text, gap.end())
        yield saved
    if text[at:].strip() not in ("]", "[]"):
        raise ValueError("the list does not end")


def _document(world: World, shelf: str, body: Any) -> Model | None:
    return None if body is None else document_type(world.game, shelf).model_validate(body)


def image_body(parts: dict[Place, Part]) -> str:
    saved = []
    for place, part in breath.paced(parts.items()):
        deleted = part.left is None
        head = {"place": place, "revision": part.revision, "deleted": deleted, "left": part.left}
        body = body_of(part.document) if part.document else "null"
        saved.append(f'{json.dumps(head, separators=(",", ":"))[:-1]},"body":{body}}}')
    return f"[{','.join(saved)}]"


def rewind(
    world: World, image: Image, unseen: Sequence[Change]
) -> tuple[dict[Place, Part], list[Image]]:
    """Take one change out from under the `unseen` ones that followed it.

    Returns the documents without it, and the later images as if it had never been made.
    """
    parts = _parts_of(world, image)
    later = [_parts_of(world, change.image) for change in unseen]
    for place, part in parts.items():
        steps = [step[place] for step in later if place in step]
        found = [*(step.revision or None for step in steps), world.written.get(place)]
        if found != [part.left, *(step.left for step in steps)]:
            name = getattr(world.get(place), "name", "") if place[0] == CHARACTERS else ""
            raise Refusal(
                f"{name or 'Part of that'} has since been changed in another channel. "
                "Undo there first, or put it right by hand."
            )
        if steps:
            _lift(world, place, part, steps)
    images = [
        change.image._replace(body=image_body(step))
        for change, step in zip(unseen, later, strict=True)
        if step.keys() & parts.keys()
    ]
    return parts, images


def _lift(world: World, place: Place, part: Part, steps: list[Part]) -> None:
    base, wanted = steps[0].document, part.document
    for step in steps:
        step.document = _merged(world, place[0], base, step.document, wanted)
    part.document = _merged(world, place[0], base, world.get(place), wanted)
    steps[0].revision, part.revision = part.revision, steps[-1].left or part.revision
    steps[-1].left = part.revision if part.document else None


def _merged(world: World, shelf: str, base: Any, now: Model | None, wanted: Any) -> Model | None:
    """Take an earlier change out of a document.

    Where the two clash over a hidden NPC, it stays as it is.
    """
    empty = Scene() if shelf == SCENES else None
    documents = [document or empty for document in (base, now, wanted)]
    try:
        body = merged(*(document and document.model_dump(mode="json") for document in documents))
        document = _document(world, shelf, body)
    except (Clash, ValueError):
        if any(getattr(sheet, "hidden", False) for sheet in documents):
            return now
        raise Refusal(NOT_YOURS) from None
    return None if document == empty else document


def holding(
    images: Iterable[Image], user: int, characters: Iterable[str], changed: Iterable[Place]
) -> Iterator[Image]:
    """The images that hold a user's sheets or refer to their characters, past or present.

    With them go those that could never be restored afterwards: the older images of a document
    that one of them holds, or that is being `changed`.
    """
    read = [(image, _saved(image)) for image in sorted(images, key=lambda i: -i.revision)]
    stuck, theirs = set(changed), set(characters)
    for _, saved in read:
        owned = (s for s in saved if (s["body"] or {}).get("owner") == user)
        theirs |= {s["place"][1] for s in owned if s["place"][0] == CHARACTERS}
    marks = [f'"owner":{user},', f'"owner":{user}}}', *(f'"{key}"' for key in theirs)]
    for image, saved in breath.paced(read):
        places = {(s["place"][0], s["place"][1]) for s in saved}
        if places & stuck or any(mark in image.body for mark in marks):
            stuck |= places
            yield image


def _saved(image: Image) -> list[Any]:
    try:
        return list(_each_saved(image))
    except ValueError:
        return []
