"""Bringing in files and pasted text. Reading happens in the worker, outside any lock."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.analysis import worker
from bot.content import archives, homebrew, missing, outline, reading, strangers, uploaded
from bot.content.bundle import Bundle
from bot.content.games import Game, fetch, including
from bot.engine import conditions, names, roster
from bot.engine.campaign import MAX_SHEET_BYTES, Campaign, GameFile
from bot.engine.events import AUTHOR, GMS, Note
from bot.engine.model import Refusal
from bot.engine.sheet import SEAT, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import breath
from bot.service.core.caller import Caller
from bot.service.core.ledger import body_of
from bot.service.core.limits import TooLarge
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Form, Outcome, Page
from bot.service.core.world import GAME
from bot.service.prep import adopting, bestiary, campaigns, definitions, restoring, unpacking
from bot.service.prep import characters as party
from bot.service.show import sheets

_MOST_WARNINGS = 10
_SECONDS_TO_READ = 120  # the largest export takes a slow core over 30


@dataclass(frozen=True, slots=True)
class Upload:
    """An attached file, or pasted text, whose `name` is empty.

    Nothing is fetched until rights and size are checked. `answers` say which of a spreadsheet's
    columns is which.
    """

    name: str
    size: int
    fetch: Callable[[], Awaitable[bytes]]
    answers: str = ""

    async def data(self) -> bytes:
        """Fetch it, unless its name or its size refuses it."""
        strangers.require_named_well(self.name)
        outline.require_size(self.size)
        return await self.fetch()


async def _read(
    service: Service, upload: Upload, table: Table | None, npc: bool = True, any_game: bool = False
) -> Bundle:
    """Read an upload by the campaign's own game, with its gear and conditions."""
    game = table.game if table else None
    why = missing.unplayable(game) if game else ""
    if why and not any_game:
        raise Refusal(why)
    if zipped := archives.is_named(upload.name):
        archives.require_size(upload.size)
    data = await (upload.fetch() if zipped else upload.data())
    games = including(service.games, game) if game and not why else service.games
    system, rules = (None, None) if any_game or game is None else (game.id, game.rules)
    asked = data, upload.name, games, system, npc, rules, upload.answers
    seconds = _SECONDS_TO_READ if any_game else worker.MAX_SECONDS
    bundle = await service.worker.run(reading.read, *asked, seconds=seconds)
    return await unpacking.with_pictures(service, bundle, table.world if table else None)


def form(table: Table, npc: bool, name: str | None, replace: bool) -> Form:
    if npc:
        table.require_gm("add to the bestiary")
    kind, what = ("blocks", "Stat block") if npc else ("characters", "Character")
    fields = {"Name": name or "", what: ""}
    return Form(f"import-{kind}:{replace:d}", f"Paste a {what.lower()}", fields, ("Name",))


def _loose(table: Table, found: Sequence[Sheet], name: str | None, npc: bool) -> list[Sheet]:
    if name and len(found) > 1:
        raise Refusal(f"That holds {len(found)} sheets, so one name will not do. Leave name out.")
    cut = (roster.stat_block(conditions.portable(sheet)) for sheet in breath.paced(found))
    return [sheet.but(name=names.tidy(name or sheet.name), npc=npc) for sheet in cut]


def _left_out(table: Table, bundle: Bundle, others: Sequence[Sheet], command: str) -> None:
    _warn(table, bundle)
    if others:
        table.play.note(f"Left for {command} import: {names.listed(s.name for s in others)}.")
    if bundle.notes or bundle.clocks:
        left = "Its notes and clocks are left for /campaign import."
        table.play.events.append(Note(left, False, AUTHOR))
    if bundle.stash:
        table.play.note("Its stash is left for /campaign import.")
    if bundle.campaign or bundle.scene or bundle.encounters or bundle.house_rules or bundle.pace:
        own = bundle.campaign and bundle.homebrew != homebrew.NONE
        left = "scenes, house rules and other definitions" if own else "scenes and house rules"
        table.play.note(f"Its {left} are left for /campaign import.")


def _tell_of_printing(table: Table, bundle: Bundle) -> None:
    """Say which printed blocks were left out, and what in the others drives no rule."""
    count = len(bundle.bestiary) + len(bundle.characters)
    if bundle.unread:
        left = names.listed(block.name for block in bundle.unread)
        table.play.note(f"{count:,} of {count + len(bundle.unread):,} came in. Left out: {left}.")
    if bundle.unread or bundle.as_text or bundle.remarks:
        told = [
            Section("Left out", [Entry(block.name, block.why) for block in bundle.unread]),
            Section("How it was read", [Entry("", remark) for remark in bundle.remarks]),
            Section("Kept only as text", [Entry("", part) for part in bundle.as_text]),
        ]
        page = table.page or Page("", [])
        table.page = Page("", [*(s for s in told if s.widgets), *page.sections], page.private)


def _warn(table: Table, bundle: Bundle) -> None:
    for warning in bundle.warnings[:_MOST_WARNINGS]:
        table.play.events.append(Note(warning, False, AUTHOR))
    if (others := len(bundle.warnings) - _MOST_WARNINGS) > 0:
        more = f"roundkeeper check lists {names.counted(others, 'more warning')}."
        table.play.events.append(Note(more, False, AUTHOR))


async def _read_blocks(service: Service, uploads: Sequence[Upload], table: Table) -> Bundle:
    game = table.game
    if len(uploads) == 1:
        return await _read(service, uploads[0], table)
    outline.require_size(sum(upload.size for upload in uploads))
    together, sources = Bundle(game.id), dict[str, str]()
    for upload in uploads:
        source = upload.name or "The text"
        try:
            bundle = await _read(service, upload, table)
        except Refusal as refusal:
            raise Refusal(f"{source}: {refusal}") from refusal
        for block in bundle.bestiary:
            if first := sources.get(names.fold(block.name)):
                raise Refusal(f"{block.name} is in both {first} and {source}. Import one of them.")
            sources[names.fold(block.name)] = source
        together.remarks = list(dict.fromkeys((*together.remarks, *bundle.remarks)))
        for field in ("bestiary", "characters", "encounters", "as_text", "warnings", "unread"):
            setattr(together, field, [*getattr(together, field), *getattr(bundle, field)])
        brought = adopting.brought(game, bundle, bundle.bestiary)
        if differing := homebrew.clashes(together.homebrew, brought):
            raise Refusal(
                f"{source} and an earlier file differ on {differing[0]}. Import each alone."
            )
        together.homebrew = homebrew.joined(together.homebrew, brought)
        together.pictures = {**together.pictures, **bundle.pictures}
        together.campaign = together.campaign or bundle.campaign
    return together


async def _change(service: Service, caller: Caller, case: Callable[[Table], None]) -> Outcome:
    try:
        return await service.change(caller, case)
    except TooLarge as refusal:
        raise Refusal(
            f"{refusal} If this file is an export, a GM can bring it in as it is with "
            "/campaign import."
        ) from refusal


async def blocks(
    service: Service,
    caller: Caller,
    upload: Upload,
    name: str | None = None,
    replace: bool = False,
    more: Sequence[Upload] = (),
) -> Outcome:
    """Import stat blocks.

    `more` are further files, whose stat blocks are shelved with the first's or not at all.
    """
    table = await service.table(caller)
    table.require_gm("add to the bestiary")
    bundle = await _read_blocks(service, [upload, *more], table)
    if not bundle.bestiary and (bundle.characters or bundle.homebrew == homebrew.NONE):
        raise Refusal("That holds no stat blocks. For characters, use /character import.")

    def shelve(table: Table) -> None:
        table.require_gm("add to the bestiary")
        loose = _loose(table, bundle.bestiary, name, npc=True)
        if name and not bundle.bestiary:
            raise Refusal("That holds only definitions, and no sheet to name. Leave name out.")
        table.play.veil = GMS
        table.pictures |= bundle.pictures
        notes = adopting.adopt(table, bundle, bundle.bestiary)
        if bundle.bestiary:
            bestiary.shelve(table, loose, replace)
        else:
            table.play.lead("The definitions are read.")
        adopting.tell(table, notes)
        _left_out(table, bundle, bundle.characters, "/character")
        _tell_of_printing(table, bundle)

    return await _change(service, caller, shelve)


async def characters(
    service: Service, caller: Caller, upload: Upload, name: str | None = None, replace: bool = False
) -> Outcome:
    bundle = await _read(service, upload, await service.table(caller), npc=False)
    if not bundle.characters:
        raise Refusal("That holds no characters. For stat blocks, a GM uses /npc import.")

    def admit(table: Table) -> None:
        found, known = (
            _loose(table, bundle.characters, name, npc=False),
            party.all_characters(table),
        )
        if not replace and (taken := [s.name for s in found if names.lookup(s.name, known)]):
            raise Refusal(
                f"The campaign already has {names.listed(taken)}. Nothing was changed. "
                "Give another name, or add replace:True to the command."
            )
        for source, sheet in zip(bundle.characters, found, strict=True):
            old = names.lookup(sheet.name, known)
            table.require_control([old] if old else [])
            adopting.require_no_prying(table, bundle, source.name, sheet, old)
        table.pictures |= bundle.pictures
        notes = adopting.adopt(table, bundle, found)
        for sheet in found:
            if old := names.lookup(sheet.name, known):
                sheet = sheet.but(portrait=sheet.portrait or old.portrait)
                sheet = table.play.put(sheet.but(**{field: getattr(old, field) for field in SEAT}))
                table.play.told(sheet)
            else:
                sheet = party.admit(table, sheet)
        table.play.lead(f"Imported: {names.listed(s.name for s in found)}.")
        adopting.tell(table, notes)
        _left_out(table, bundle, bundle.bestiary if table.gm else (), "/npc")
        if len(found) == 1:
            table.page = Page("", sheets.sections(table.play, sheet, table.viewer), private=False)
        _tell_of_printing(table, bundle)

    return await _change(service, caller, admit)


def gear_form(table: Table, replace: bool) -> Form:
    table.require_gm("define gear")
    return Form(f"import-gear:{replace:d}", "Paste gear", {"Rows": ""})


async def gear(service: Service, caller: Caller, upload: Upload, replace: bool = False) -> Outcome:
    """Define the gear of a spreadsheet, or of a file's `homebrew`."""
    table = await service.table(caller)
    table.require_gm("define gear")
    if why := missing.unplayable(game := table.game):
        raise Refusal(why)
    games = including(service.games, game)
    bundle = await service.worker.run(
        reading.gear, await upload.data(), upload.name, games, game.id, game.rules, upload.answers
    )

    def define(table: Table) -> None:
        table.require_gm("define gear")
        table.play.veil = GMS
        others = bundle.homebrew.but(gear=())
        notes = adopting.adopt(table, Bundle(game.id, homebrew=others), ())
        found = [game.item_type.model_validate(entry) for entry in bundle.homebrew.gear]
        definitions.gear(table, found, replace)
        adopting.tell(table, notes)
        _left_out(table, bundle, bundle.bestiary, "/npc")
        if bundle.characters:
            left = names.listed(sheet.name for sheet in bundle.characters)
            table.play.note(f"Left for /character import: {left}.")

    return await service.change(caller, define)


async def campaign(
    service: Service, caller: Caller, upload: Upload, name: str | None = None
) -> Outcome:
    """Import a campaign. Characters keep their players. The importer is the one GM.

    In a campaign's own channel, a GM adds its next part, or sheets too large for other imports.
    """
    table = await service.table_if_any(caller)
    if not (table and table.gm):
        await campaigns.require_free(service, caller)
    bundle = await _read(service, upload, table, any_game=True)
    if table and table.gm and (outcome := await _add(service, table, bundle, name)):
        return outcome
    await campaigns.require_free(service, caller)
    if bundle.campaign is None:
        raise Refusal("That is not a whole campaign. Use /character import or /npc import for it.")
    if bundle.part and bundle.part.number > 1:
        raise Refusal(
            f"That is part {bundle.part.number} of {bundle.part.of}. Import part 1 first."
        )
    restored = Campaign(
        name=names.tidy(name) if name else bundle.campaign,
        system=bundle.system,
        rules=bundle.house_rules,
        pace=bundle.pace,
        awaits=restoring.after(bundle.part),
    )

    def fill(table: Table) -> None:
        count = names.counted(len(bundle.characters), "character")
        table.play.note("You are its GM." + f" It has {count}." * (bundle.part is None))
        if bundle.game_file:
            table.writes[GAME] = GameFile(source=bundle.game_file)
        restoring.fill(table, bundle)
        _warn(table, bundle)

    game = await _game_of(service, bundle)
    return await campaigns.found(service, caller, game, restored, fill, renumber=name is None)


async def _game_of(service: Service, bundle: Bundle) -> Game:
    if bundle.game_file:
        return await uploaded.compiled(bundle.game_file)
    await fetch(service.games)
    return names.find(bundle.system, service.games, "game")


async def _add(service: Service, table: Table, bundle: Bundle, name: str | None) -> Outcome | None:
    """Add a file to a campaign that is under way.

    None if the file is one that starts a campaign, and adds to none.
    """
    later = bundle.part is not None and bundle.part.number > 1
    loose = [*bundle.characters, *bundle.bestiary] if bundle.campaign is None else []
    if not later and not any(len(body_of(sheet).encode()) > MAX_SHEET_BYTES for sheet in loose):
        return None
    if bundle.system != table.game.id:
        raise Refusal(f"That is for {bundle.system}. Use it in a {bundle.system} campaign.")
    if name:
        raise Refusal("Only a file that starts a campaign can name it. Leave name out.")

    def run(table: Table) -> Awaitable[Outcome]:
        table.require_gm("add to the campaign")
        table.pictures |= bundle.pictures
        if later:
            restoring.carry_on(table, bundle)
        else:
            adopting.tell(table, adopting.adopt(table, bundle, loose))
            for sheet in _loose(table, bundle.characters, None, npc=False):
                party.admit(table, sheet)
            if bundle.bestiary:
                bestiary.shelve(table, _loose(table, bundle.bestiary, None, npc=True), False)
            if bundle.characters:
                table.play.lead(f"Imported: {names.listed(s.name for s in bundle.characters)}.")
        _warn(table, bundle)
        return service.commit(table, {} if later else None, restores=True)

    return await service.locked(table.caller, run)
