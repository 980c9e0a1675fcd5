"""Giving characters and NPCs a face."""

from bot import pictures
from bot.engine import names
from bot.engine.events import GMS
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.pictures.artwork import Artwork
from bot.service.core import gallery
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Outcome
from bot.service.core.world import BESTIARY
from bot.service.prep import characters
from bot.service.prep.imports import Upload
from bot.service.show import sheets


async def _fetched(upload: Upload) -> bytes:
    gallery.require_size(upload.size)
    return await upload.fetch()


async def _face(service: Service, upload: Upload | None) -> Artwork | None:
    if upload is None:
        return None
    return await service.worker.run(pictures.portrait, await _fetched(upload))


def _said(found: list[Sheet], key: str) -> str:
    verb = "has" if len(found) == 1 else "have"
    return f"{names.listed(s.name for s in found)} {verb} {'a new' if key else 'no'} portrait."


def _require_change(found: list[Sheet], key: str) -> None:
    if not key and not any(sheet.portrait for sheet in found):
        raise Refusal(f"{_said(found, key)} Attach one as image.")


async def character(
    service: Service, caller: Caller, upload: Upload | None = None, name: str | None = None
) -> Outcome:
    """Set a character's portrait, or with no upload, clear it."""
    characters.find(await service.table(caller), name)
    face = await _face(service, upload)

    def hang(table: Table) -> None:
        sheet, key = characters.find(table, name), table.keep(face)
        _require_change([sheet], key)
        table.faces = [table.play.change(sheet, portrait=key)]
        table.play.lead(_said([sheet], key))

    return await service.change(caller, hang)


def _sitters(table: Table, name: str) -> tuple[list[Sheet], Sheet | None]:
    """The NPCs in the scene that a name means, and the stat block.

    A stat block's name means its NPCs too. A player may name their own companions.
    """
    if not any(sheet.npc for sheet in table.own()):
        table.require_gm("give NPCs portraits")
    blocks = sheets.bestiary(table) if table.gm else {}
    block = names.lookup(name, blocks)
    kin = [s for s in table.visible().values() if names.fold(name) in _called(s)]
    if not (block or kin):
        try:
            kin = table.group(name, whole_scene=True)
        except names.Unknown:
            if not table.gm:
                raise
            block = names.find(name, blocks, "NPC or stat block", "See /npc list.")
            kin = [s for s in table.visible().values() if names.fold(block.name) in _called(s)]
    found = [sheet for sheet in kin if sheet.npc]
    if not (found or block):
        raise Refusal(f"{kin[0].name} is a character, not an NPC. Use /character portrait.")
    table.require_control(found)
    return found, block


def _called(sheet: Sheet) -> tuple[str, ...]:
    return (names.fold(sheet.name), names.fold(sheet.stem)) if sheet.npc else ()


async def npc(service: Service, caller: Caller, name: str, upload: Upload | None = None) -> Outcome:
    """Set or clear the portrait of NPCs or a stat block.

    Only the caller is told. A stat block of the game's own is copied into the campaign's.
    """
    _sitters(await service.table(caller), name)
    face = await _face(service, upload)

    def hang(table: Table) -> None:
        (found, block), key, play = _sitters(table, name), table.keep(face), table.play
        _require_change([*found, block] if block else found, key)
        table.in_private()
        if table.gm:
            play.veil = GMS
        table.faces = [play.change(sheet, portrait=key) for sheet in found]
        if found:
            play.lead(_said(found, key))
        if block and block.portrait != key:
            _shelve(table, block.but(portrait=key))

    return await service.change(caller, hang)


def _shelve(table: Table, block: Sheet) -> None:
    place, shipped = (BESTIARY, names.fold(block.name)), table.game.bestiary.get(block.name)
    table.writes[place] = None if block == shipped else block
    table.faces = [block]
    has = "this portrait" if block.portrait else "no portrait"
    table.play.lead(f"Each {block.name} that you spawn from now on has {has}.")
    if table.world.get(place) is None:
        table.play.note("For that, its stat block is copied into the campaign's own bestiary.")
