"""A campaign's own definitions in a file: reading them, and choosing those that sheets need."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.content.fitting import Fitting, line_at
from bot.content.games import Game
from bot.content.outline import Node
from bot.engine import names, random_tables, table_rows, validation
from bot.engine.abilities import sense
from bot.engine.book import MAX_DEFINED, Homebrew, RandomTable
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.sheet import MAX_DOES, Item, Sheet
from bot.engine.table_rows import BadRows

NONE = Homebrew()
KINDS = ("abilities", "conditions", "gear", "tables")

Lines = dict[tuple[str, str], int]  # by kind and name


def read(game: Game, fitting: Fitting, node: Node) -> tuple[Homebrew, Lines]:
    """The definitions, with their sentences still to be checked, and the line of each."""
    lines: Lines = {}
    found: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
    if not node.mapping:
        fitting.mistake(node.line, f"homebrew holds {names.listed(KINDS)}.")
        return NONE, lines
    for kind, part in fitting.keys(node, {kind: kind for kind in KINDS}).items():
        if kind not in KINDS:
            fitting.mistake(part.line, f"{kind[:MAX_NAME]} is not one of {names.either(KINDS)}.")
            continue
        seen: dict[str, int] = {}
        entries: Iterator[tuple[str, Any, int]] = _texts(fitting, kind, part)
        if kind in ("gear", "tables"):
            entries = _gear(game, fitting, part) if kind == "gear" else _tables(fitting, part)
        for name, entry, line in entries:
            if len(seen) == MAX_DEFINED:
                fitting.mistake(line, f"{kind} can have at most {MAX_DEFINED:,} entries.")
                break
            if first := seen.get(names.fold(name)):
                fitting.mistake(line, f"{name} repeats line {first}.")
            found[kind][name], lines[kind, name], seen[names.fold(name)] = entry, line, line
    return _of(found), lines


def _name(fitting: Fitting, key: Node) -> str:
    """Read a definition's name. One that will not do is a mistake, and gives nothing."""
    name = " ".join((key.text or "").split())
    if names.visible(name) and names.fold(name) and len(name) <= MAX_NAME:
        return name
    fitting.mistake(key.line, f"A name is 1 to {MAX_NAME} characters that can be seen.")
    return ""


def _texts(fitting: Fitting, kind: str, node: Node) -> Iterator[tuple[str, str, int]]:
    if not node.mapping:
        fitting.mistake(node.line, f"{kind} should be a set of names, each with its sentences.")
        return
    for key, value in node.pairs:
        if not (name := _name(fitting, key)):
            continue
        text = "" if value.empty else value.text
        if text is None or len(text := text.strip()) > MAX_DOES:
            fitting.mistake(
                key.line, f"{name} should be text in quotes, of up to {MAX_DOES:,} characters."
            )
        else:
            yield name, text, key.line


def _gear(game: Game, fitting: Fitting, node: Node) -> Iterator[tuple[str, dict[str, Any], int]]:
    if node.mapping or node.text is not None:
        fitting.mistake(node.line, "gear should be a list of items.")
        return
    for entry in node.children:
        item: Item | None = fitting.fit(entry, game.item_type, game.item_type.model_validate)
        if item is None:
            continue
        try:
            item = game.checked_item(item)
            validation.require_sound(item)
        except Refusal as refusal:
            fitting.mistake(entry.line, f"{item.name}: {refusal}")
        fields = item.model_dump(mode="json", exclude_defaults=True)
        yield item.name, fields, line_at(fitting.lines, ["does"])


def _tables(fitting: Fitting, node: Node) -> Iterator[tuple[str, RandomTable, int]]:
    """Read the tables. Each is a list of rows, or has `rows` and any `dice` and `hidden`."""
    if not node.mapping:
        fitting.mistake(node.line, "tables should be a set of names, each with its rows.")
    for key, value in node.pairs if node.mapping else ():
        if not (name := _name(fitting, key)):
            continue
        if not value.mapping:
            value = Node(key.line, mapping=True, children=(Node(key.line, "rows"), value))
        if (stated := fitting.fit(value, RandomTable, RandomTable.model_validate)) is None:
            continue
        try:
            if stated.columns or stated.template != "{}":
                raise BadRows(["it takes only rows, dice and hidden."])
            made = table_rows.typed(stated.rows, stated.dice)
        except BadRows as bad:
            for mistake in bad.mistakes:
                fitting.mistake(key.line, f"{name}: {mistake}")
        else:
            yield name, made.but(hidden=stated.hidden), key.line


def entries(homebrew: Homebrew) -> dict[str, dict[str, Any]]:
    """Each kind's definitions, by name."""
    return {
        "abilities": dict(homebrew.abilities),
        "conditions": dict(homebrew.conditions),
        "gear": {item["name"]: item for item in homebrew.gear},
        "tables": dict(homebrew.tables),
    }


def _of(found: dict[str, dict[str, Any]]) -> Homebrew:
    return NONE.but(**{**found, "gear": tuple(found["gear"].values())})


def joined(held: Homebrew, more: Homebrew) -> Homebrew:
    """Add to some definitions those of `more` whose names they lack."""
    if more == NONE:
        return held
    found = entries(held)
    for kind, others in entries(more).items():
        taken = set(map(names.fold, found[kind]))
        found[kind] |= {
            name: each for name, each in others.items() if names.fold(name) not in taken
        }
    return _of(found)


def compared(game: Game, brought: Homebrew) -> tuple[Homebrew, list[str]]:
    """The definitions that a campaign's game lacks, and the names that it defines otherwise."""
    known: dict[str, dict[str, Any]] = {
        "abilities": game.known_abilities,
        "conditions": {name: rule.does for name, rule in game.known_conditions.items()},
        "gear": {n: i.model_dump(mode="json", exclude_defaults=True) for n, i in game.gear.items()},
        "tables": game.known_tables,
    }
    return _sorted(known, brought)


def _sorted(known: dict[str, dict[str, Any]], brought: Homebrew) -> tuple[Homebrew, list[str]]:
    lacking: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
    differing = []
    for kind, theirs in entries(brought).items():
        ours = {names.fold(name): each for name, each in known[kind].items()}
        for name, each in theirs.items():
            if names.fold(name) not in ours:
                lacking[kind][name] = each
            elif ours[names.fold(name)] != each:
                differing.append(name)
    return _of(lacking), differing


def clashes(one: Homebrew, other: Homebrew) -> list[str]:
    """The names that both define, and differently."""
    return _sorted(entries(one), other)[1]


def listed(homebrew: Homebrew) -> list[str]:
    return [name for found in entries(homebrew).values() for name in found]


def texts_on(sheet: Sheet) -> Iterator[str]:
    """The sentences of its abilities, its items and its conditions."""
    yield from sheet.does.values()
    yield from (each.does for each in sheet.items if each.does)
    yield from (each.does for each in sheet.conditions if each.does)


def carrying(game: Game, items: Iterable[Item]) -> Sheet:
    """A sheet that has only these items, to ask what they need."""
    return game.language.blanks[0].but(items=tuple(items))


def needed(game: Game, homebrew: Homebrew, sheets: Iterable[Sheet]) -> Homebrew:
    """Just the conditions that these sheets bear or name, and the tables of the NPCs' loot.

    With them go any that those name in turn.
    """
    sheets = list(sheets)
    loot = {sheet.loot for sheet in sheets if sheet.npc and sheet.loot}
    named = [
        *sorted(loot),
        *(name for text in sorted(loot) for name in table_rows.references(text)),
    ]
    tables = random_tables.reached(homebrew.tables, named)
    if not homebrew.conditions:
        return NONE.but(tables=tables)
    wanted: set[str] = set()
    unread: set[str] = set()
    for sheet in sheets:
        wanted |= {names.fold(each.name) for each in sheet.conditions if not each.does}
        unread.update(texts_on(sheet))
    found: dict[str, str] = {}
    while True:
        said = (sentence for text in unread for sentence in game.language.stored(text))
        wanted |= {names.fold(name) for each in said for name in sense.conditions_named(each)}
        defined = homebrew.conditions.items()
        new = {name: t for name, t in defined if names.fold(name) in wanted and name not in found}
        if not new:
            return NONE.but(conditions=found, tables=tables)
        found, unread = found | new, set(new.values())
