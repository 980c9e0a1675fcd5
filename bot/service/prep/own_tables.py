"""The campaign's own random tables: adding, importing, listing and deleting them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.content.games import Game
from bot.content.tables import reading
from bot.engine import names, random_tables, table_rows
from bot.engine.book import MAX_DEFINED, RandomTable
from bot.engine.events import GMS
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Field, Form, Outcome, Page
from bot.service.core.world import BESTIARY, NPCS
from bot.service.prep.imports import Upload

_ADDING = "add tables"
_SHOWN = 12  # rows of a table that has just been added
_MOST_ROWS, _MOST_TABLES, _MOST_REMARKS = 100, 200, 10  # on one page


def add(table: Table, name: str, rows: str, replace: bool = False, hidden: bool = False) -> None:
    table.require_gm(_ADDING)
    _shelve(table, {names.tidy(name): table_rows.in_one_line(rows)}, replace, hidden)


def form(table: Table, name: str | None, replace: bool, hidden: bool) -> Form:
    table.require_gm(_ADDING)
    parts = {"Rows": Field("One to a line, or Markdown, or cells from a spreadsheet", "1-3 Rats")}
    fields = {"Name": name or "", "Rows": ""}
    return Form(f"import-tables:{replace:d}:{hidden:d}", "Paste a table", fields, ("Name",), parts)


async def bring(
    service: Service,
    caller: Caller,
    upload: Upload,
    name: str | None = None,
    replace: bool = False,
    hidden: bool = False,
) -> Outcome:
    (await service.table(caller)).require_gm(_ADDING)
    read = await service.worker.run(reading.read, await upload.data(), upload.name, name)

    def shelve(table: Table) -> None:
        table.require_gm(_ADDING)
        _shelve(table, read.tables, replace, hidden)
        for remark in read.remarks[:_MOST_REMARKS]:
            table.play.note(remark)
        if (more := len(read.remarks) - _MOST_REMARKS) > 0:
            table.play.note(f"There are {more:,} more such remarks.")

    return await service.change(caller, shelve)


def _shelve(table: Table, new: Mapping[str, RandomTable], replace: bool, hidden: bool) -> None:
    """Save tables in the campaign. One that replaces a hidden table is hidden too."""
    own, play = table.world.homebrew, table.play
    known = {names.fold(name): name for name in table.game.known_tables}
    if bracketed := next((name for name in new if "[[" in name or "]]" in name), None):
        raise Refusal(f"A row could not name {bracketed}. Leave out its double brackets.")
    taken = [known[key] for key in map(names.fold, new) if key in known]
    if taken and not replace:
        raise Refusal(
            f"There is already a table called {names.listed(taken)}. Nothing was changed. "
            "Give another name, or add replace:True to the command."
        )
    tables, added = dict(own.tables), {}
    for name, made in new.items():
        name = known.get(names.fold(name), name)
        secret = hidden or (name in tables and tables[name].hidden)
        tables[name] = added[name] = made.but(hidden=secret)
    if len(tables) > MAX_DEFINED:
        raise Refusal(f"A campaign has at most {MAX_DEFINED:,} tables. Use /table delete first.")
    table.define(own.but(tables=tables))
    play.veil = GMS
    play.lead(f"{'Table' if len(added) == 1 else 'Tables'} saved: {names.listed(added)}.")
    known |= {names.fold(name): name for name in added}
    named = dict.fromkeys(n for made in added.values() for n in random_tables.named_in(made))
    if lacking := [n for n in named if names.fold(n) not in known and not table_rows.dice_in(n)]:
        play.note(f"No table yet, and so text until there is one: {names.listed(lacking)}.")
    if len(added) == 1:
        table.page = Page("", [_rows(*next(iter(added.items())), _SHOWN)])
    else:
        table.page = Page("", [_summary("", added, list(added))])


def _about(made: RandomTable) -> str:
    if not made.rows:
        return " and ".join(f"1d{len(column)}" for column in made.columns)
    return f"{made.dice}, {names.counted(len(made.rows), 'row')}" + ", hidden" * made.hidden


def _rows(name: str, made: RandomTable, most: int) -> Section:
    rows = [(*row.split(". ", 1),) for row in made.rows[:most]]
    rows += [(f"1d{len(column)}", "; ".join(column)) for column in made.columns]
    entries = [Entry(span, text if len(text) <= 300 else text[:299] + "…") for span, text in rows]
    if (more := len(made.rows) - most) > 0:
        entries.append(Entry("", f"And {more:,} more. /campaign export has them all."))
    return Section("", [Entry(name, _about(made)), *entries])


def _summary(title: str, known: Mapping[str, RandomTable], listed: Sequence[str]) -> Section:
    entries = [Entry(name, _about(known[name])) for name in listed[:_MOST_TABLES]]
    if (more := len(listed) - _MOST_TABLES) > 0:
        entries.append(Entry("", f"And {more:,} more, which /table roll suggests as you type."))
    return Section(title, entries)


def show(table: Table, name: str | None = None) -> Page:
    """Every table that the caller can roll on, or the rows of one. A campaign's are for GMs."""
    known, own = table.game.known_tables, table.world.homebrew.tables
    if name is not None:
        name = random_tables.pick(name, known, table.gm)
        if name in own:
            table.require_gm("read the rows of the campaign's tables")
        return Page("", [_rows(name, known[name], _MOST_ROWS)])
    listed = sorted(random_tables.open_to(known, table.gm), key=names.fold)
    hint = "/table roll rolls on one." if listed else "None yet."
    hint += " /table add and /table import make your own." * table.gm
    return Page(
        "Random tables",
        [
            _summary("The campaign's", known, [each for each in listed if each in own]),
            _summary("The game's", known, [each for each in listed if each not in own]),
            Section("", [Entry("", hint)]),
        ],
    )


def delete(table: Table, name: str) -> None:
    table.require_gm("delete tables")
    own = table.world.homebrew
    name = random_tables.pick(name, table.game.known_tables, gm=True)
    if name not in own.tables:
        raise Refusal(f"{name} is the game's own. /table add with replace:True stands in for it.")
    table.define(own.but(tables={key: kept for key, kept in own.tables.items() if key != name}))
    table.play.veil = GMS
    table.play.lead(f"The table {name} is deleted. /undo brings it back.")
    shelves = (each for each in table.world.shelves if each.startswith((BESTIARY, NPCS)))
    npcs = (npc for shelf in shelves for npc in table.world.shelf(shelf).values())
    if name not in table.game.known_tables and (
        users := dict.fromkeys(naming(name, table.game, npcs))
    ):
        table.play.note(f"It is still named by {names.listed(users)}.")


def naming(name: str, game: Game, sheets: Iterable[Sheet]) -> Iterator[str]:
    """The tables and the loot that lead to a table."""
    wanted = names.fold(name)
    for title, other in game.known_tables.items():
        if wanted in map(names.fold, random_tables.named_in(other)):
            yield title
    for sheet in (sheet for sheet in sheets if sheet.loot):
        if wanted in map(names.fold, (sheet.loot, *table_rows.references(sheet.loot))):
            yield f"the loot of {sheet.stem or sheet.name}"
