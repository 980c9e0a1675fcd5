"""Cuts a bundle that is too large for one file into several, and joins a scene that was cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from bot.content.bundle import Bundle
from bot.engine.book import Homebrew
from bot.engine.campaign import Clocks, Encounter, Handout
from bot.engine.sheet import Sheet

_PART_BYTES = 4_000_000  # of stored documents, which are smaller than their YAML


@dataclass(frozen=True, slots=True)
class Piece:
    """One sheet, or else all of a scene but its NPCs, which comes after the last of them.

    Or it is a campaign's `homebrew` and `game_file`, which come first, or its stash, its clocks
    or a note.
    """

    kind: Literal[
        "homebrew", "stash", "clocks", "note", "characters", "bestiary", "encounters", "scene"
    ]
    sheet: Sheet | None
    saved: Encounter[Sheet] | None = None
    homebrew: Homebrew | None = None
    game_file: str = ""
    note: Handout | None = None
    clocks: Clocks | None = None

    @property
    def name(self) -> str:
        named = (thing.name for thing in (self.sheet, self.saved, self.note) if thing)
        return next(named, f"The {self.kind}")

    @property
    def size(self) -> int:
        saved = self.saved and self.saved.but(npcs=())
        held = self.sheet or saved or self.homebrew or self.note or self.clocks
        return len(held.model_dump_json(exclude_defaults=True).encode()) if held else 0

    @property
    def continues(self) -> str:
        """The scene that an earlier file has begun, if a file starts with this."""
        saved = self.saved
        return saved.name if saved and saved.npcs and saved.npcs[0] is not self.sheet else ""


def pieces(bundle: Bundle) -> Iterator[Piece]:
    """Cut a bundle up, in an order that can be imported: a fight needs its characters first."""
    if bundle.campaign and (bundle.game_file or bundle.homebrew != Homebrew()):
        yield Piece("homebrew", None, homebrew=bundle.homebrew, game_file=bundle.game_file)
    if bundle.stash:
        yield Piece("stash", bundle.stash)
    if bundle.clocks:
        yield Piece("clocks", None, clocks=bundle.clocks)
    yield from (Piece("note", None, note=note) for note in bundle.notes)
    yield from (Piece("characters", sheet) for sheet in bundle.characters)
    yield from (Piece("bestiary", sheet) for sheet in bundle.bestiary)
    for saved in bundle.encounters:
        yield from (Piece("encounters", sheet, saved) for sheet in (*saved.npcs, None))
    if bundle.scene:
        yield from (Piece("scene", sheet, bundle.scene) for sheet in (*bundle.scene.npcs, None))


def batches(found: Iterable[Piece]) -> Iterator[list[Piece]]:
    batch: list[Piece] = []
    room = _PART_BYTES
    for piece in found:
        size = piece.size
        if batch and size > room:
            yield batch
            batch, room = [], _PART_BYTES
        batch.append(piece)
        room -= size
    yield batch


def bundled(system: str, batch: Sequence[Piece]) -> Bundle:
    """Make a bundle of one file's pieces.

    A scene that goes on in the next file is, so far, an encounter with no fight.
    """
    bundle = Bundle(system)
    bundle.homebrew = next((p.homebrew for p in batch if p.homebrew), bundle.homebrew)
    bundle.game_file = "".join(piece.game_file for piece in batch)
    bundle.stash = next((p.sheet for p in batch if p.kind == "stash"), None)
    bundle.clocks = next((p.clocks for p in batch if p.clocks), None)
    bundle.notes = [piece.note for piece in batch if piece.note]
    bundle.characters = [p.sheet for p in batch if p.sheet and p.kind == "characters"]
    bundle.bestiary = [p.sheet for p in batch if p.sheet and p.kind == "bestiary"]
    encounters: list[Encounter[Sheet]] = []
    for _, group in groupby(batch, key=lambda piece: id(piece.saved)):
        *_, last = held = list(group)
        if last.saved is None:
            continue
        npcs = tuple(piece.sheet for piece in held if piece.sheet)
        if last.sheet:
            idle = tuple(npc.but(fighting=False) for npc in npcs)
            encounters.append(Encounter(name=last.saved.name, npcs=idle))
            continue
        here = {npc.id for npc in npcs}
        earlier = (npc.id for npc in last.saved.npcs if npc.fighting and npc.id not in here)
        ending = last.saved.but(npcs=npcs, fighters=(*last.saved.fighters, *earlier))
        if last.kind == "scene":
            bundle.scene = ending
        else:
            encounters.append(ending)
    bundle.encounters = encounters
    return bundle


def joined(begun: Encounter[Sheet], rest: Encounter[Sheet]) -> Encounter[Sheet]:
    ids = {npc.id for npc in begun.npcs}
    earlier = (npc.but(fighting=npc.id in rest.fighters) for npc in begun.npcs)
    characters = tuple(key for key in rest.fighters if key not in ids)
    return rest.but(npcs=(*earlier, *rest.npcs), fighters=characters)
