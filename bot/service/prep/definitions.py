"""A campaign's own abilities, conditions and gear: defining, redefining and removing them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from bot.engine import edits, inventory, names, validation
from bot.engine.abilities import explaining, sense
from bot.engine.abilities import sentences as s
from bot.engine.book import MAX_DEFINED
from bot.engine.events import GMS, Note
from bot.engine.model import Refusal
from bot.engine.sheet import Item, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import breath, vocabulary
from bot.service.core.table import Table
from bot.service.core.views import Page
from bot.service.play import items, misfits
from bot.service.prep import copies

_ITS_OWN = ("name", "count", "equipped", "stowed", "tally")  # fields of each carried item


def _own(table: Table) -> dict[str, Mapping[str, Any]]:
    own = table.game.book.homebrew
    gear = {entry["name"]: entry for entry in own.gear}
    return {"abilities": own.abilities, "conditions": own.conditions, "gear": gear}


def _store(table: Table, kind: str, name: str, value: Any) -> None:
    """Set one definition, or with None remove it."""
    held = {**_own(table)[kind], name: value}
    if value is None:
        del held[name]
    if len(held) > MAX_DEFINED:
        raise Refusal(
            f"A campaign defines at most {MAX_DEFINED:,} {kind.replace('gear', 'items')}. "
            "Use /ability remove first."
        )
    stored = tuple(held.values()) if kind == "gear" else held
    table.define(table.game.book.homebrew.but(**{kind: stored}))


def spelled(typed: str, known: Mapping[str, Any]) -> str:
    """A name as it is known already, or else a new one."""
    return names.lookup(typed, {name: name for name in known}) or names.tidy(typed)


def tell(table: Table, text: str, lead: bool = False) -> None:
    table.play.events.append(Note(text, lead, GMS))


def _updated(table: Table, revised: copies.Revise) -> None:
    if whose := copies.revise(table, revised):
        tell(table, f"Also changed for {whose}.")


def ability(table: Table, name: str, text: str) -> None:
    """Define an ability. Whoever had its old text gets the new."""
    old = table.game.known_abilities.get(name)
    _store(table, "abilities", name, text)
    if old not in (None, text):
        _updated(
            table, lambda it: it.but(does={**it.does, name: text}) if has(it, name, old) else None
        )
        _keeps_shipped(table, lambda block: has(block, name, old))


def has(sheet: Sheet, name: str, text: str | None) -> bool:
    return name in sheet.does and sheet.does[name] == text


def _keeps_shipped(table: Table, holds: Callable[[Sheet], bool]) -> None:
    if any(map(holds, (*table.game.bestiary.values(), *table.game.ready.values()))):
        tell(table, "The game's own stat blocks and ready characters keep the old one.")


def _bearing(name: str) -> copies.Revise:
    """Pick out the bearers of a condition. It is looked up by name, so they need no edit."""
    return lambda sheet: (
        sheet if names.lookup(name, {c.name: c for c in sheet.conditions}) else None
    )


def condition(table: Table, name: str, does: str) -> None:
    table.require_gm("define a condition")
    game = table.game
    name = spelled(name, game.known_conditions)
    words = vocabulary.words(table, "condition", name)
    if '"' in name:
        raise Refusal(f"A sentence could not name “{name}”. Choose a name with no quotes in it.")
    text, old = game.language.regular(does, words), game.known_conditions.get(name)
    breath.pause()
    _store(table, "conditions", name, text)
    if not table.game.language.stored(f"action: {s.named(name)}"):
        raise Refusal(f"A sentence would take “{name}” for other words. Choose another name.")
    tell(table, f"The condition {name} is {'redefined' if old and old.does else 'defined'}.", True)
    if rule := table.game.conditions.get(name) or (old if old and not old.does else None):
        tell(table, f"It keeps what the game gives it: {rule.help}.")
    _updated(table, _bearing(name))
    how = Entry("", f"/condition add name:{name} puts it on someone, and an ability can name it.")
    table.page = Page("", [*explaining.explained(table.game, name, text), Section("", [how])])


def item(table: Table, name: str, stats: str | None = None, does: str | None = None) -> None:
    """Define or change a kind of gear.

    What is left out stays as it was defined. Copies follow in all that nobody has altered.
    """
    table.require_gm("define gear")
    game, typed = table.game, (stats or "").strip(" ,;")
    name = spelled(name, game.gear)
    known = game.gear.get(name)
    if known and not (typed or does):
        raise Refusal(f"{name} is defined already. To change it, give stats or does.")
    old = known or game.item_type(name=name)
    if known:
        new = edits.edited_item(game, old, typed)
    else:
        new = game.edit_item(old, game.item_options.read(typed))
    new = items.doing(table, new, does)
    breath.pause()
    _store(table, "gear", name, new.model_dump(mode="json", exclude_defaults=True))
    tell(table, f"{name} is {'redefined' if known else 'defined'}, ready for /item add.", True)
    if numbers := f"{game.describe_item(new)} {new.note}".strip():
        tell(table, numbers)
    if not (new.use or new.does):
        tell(table, "It is only carried. Give stats for a weapon or armour, or does for an effect.")
    _updated(table, lambda sheet: _following(sheet, old, new))
    if known and new != old:
        _keeps_shipped(table, lambda block: _following(block, old, new) is not None)
    if new.does:
        table.page = Page("", items.explained(table.game, new))


def gear(table: Table, found: Sequence[Item], replace: bool) -> None:
    """Define many items at once, each whole. One that is known just so already is passed over."""
    known = {names.fold(name): each for name, each in table.game.gear.items()}
    pairs = [(known.get(names.fold(new.name)), new) for new in found]
    changed = {
        names.fold(old.name): (old, new.but(name=old.name))
        for old, new in pairs
        if old and old != new.but(name=old.name)
    }
    if changed and not replace:
        raise Refusal(
            f"There is other gear called {names.listed(old.name for old, _ in changed.values())}. "
            "Nothing was changed. Rename it in the file, or add replace:True to the command."
        )
    fresh = [*(new for old, new in pairs if not old), *(new for _, new in changed.values())]
    if not fresh:
        raise Refusal("The campaign has all of that gear already. Nothing was changed.")
    held = {**_own(table)["gear"]}
    held |= {new.name: new.model_dump(mode="json", exclude_defaults=True) for new in fresh}
    if len(held) > MAX_DEFINED:
        raise Refusal(
            f"A campaign defines at most {MAX_DEFINED:,} items. Use /ability remove first."
        )
    table.define(table.game.book.homebrew.but(gear=tuple(held.values())))
    tell(table, f"Defined, ready for /item add: {names.listed(new.name for new in fresh)}.", True)
    if same := [old.name for old, _ in pairs if old and names.fold(old.name) not in changed]:
        tell(table, f"Known just so already: {names.listed(same)}.")

    def following(sheet: Sheet) -> Sheet | None:
        revised = sheet
        for carried in sheet.items:
            if pair := changed.get(names.fold(carried.name)):
                revised = _following(revised, *pair) or revised
        return None if revised is sheet else revised

    if changed:
        _updated(table, following)
        _keeps_shipped(table, lambda block: following(block) is not None)


def _following(sheet: Sheet, old: Item, new: Item) -> Sheet | None:
    if (carried := names.lookup(old.name, {each.name: each for each in sheet.items})) is None:
        return None
    fields = (field for field in vars(new) if field not in _ITS_OWN)
    merged = carried.but(**{f: vars(new)[f] for f in fields if vars(carried)[f] == vars(old)[f]})
    if merged == carried:
        return None
    merged = merged.but(equipped=carried.equipped and merged.use == carried.use)
    try:
        merged = validation.validated(type(merged), merged.model_dump())
    except Refusal:  # its own alterations do not go with the new numbers
        return None
    return inventory.replaced(sheet, carried, merged)


def removable(table: Table) -> dict[str, tuple[str, str]]:
    """Each definition's kind and name, by a name that tells it from any other."""
    found: dict[str, tuple[str, str]] = {}
    taken: set[str] = set()
    for kind, held in _own(table).items() if table.gm else ():
        for name in held:
            suffix = f" ({'item' if kind == 'gear' else 'condition'})"
            found[name + suffix * (names.fold(name) in taken)] = kind, name
            taken.add(names.fold(name))
    return found


def remove(table: Table, kind: str, name: str) -> None:
    """Remove a definition, unless a sentence names it. An ability goes from all who have it."""
    text = _own(table)[kind][name]
    _store(table, kind, name, None)
    game = table.game
    left = {"conditions": [*game.known_conditions], "gear": [*game.gear]}
    shipped = names.lookup(name, dict.fromkeys(left.get(kind, game.known_abilities), True))
    if not shipped and (naming := dict.fromkeys(_naming(table, kind, name))):
        raise Refusal(f"{name} is named by {names.listed(naming)}. Change or remove that first.")
    tell(table, f"{name} is removed from the campaign.", True)
    if shipped:
        tell(table, f"The game's own {name} is back.")
    if kind == "gear":
        tell(table, "Any that are carried stay as they are.")
    elif kind == "conditions":
        if (whose := copies.revise(table, _bearing(name))) and not shipped:
            tell(table, f"It stays on {whose}, only as a label.")
    elif back := game.known_abilities.get(name):
        _updated(
            table, lambda it: it.but(does={**it.does, name: back}) if has(it, name, text) else None
        )
    elif whose := copies.revise(table, lambda it: less(it, name) if has(it, name, text) else None):
        tell(table, f"It is taken from {whose}.")


def less(sheet: Sheet, ability: str) -> Sheet:
    return sheet.but(does={name: text for name, text in sheet.does.items() if name != ability})


def _naming(table: Table, kind: str, name: str) -> Iterator[str]:
    """Whatever has a sentence that names a definition. A sheet has its own copy of any gear."""
    if kind == "abilities":
        return
    own, wanted = table.game.book.homebrew, names.fold(name)
    texts = [*own.abilities.items(), *own.conditions.items()]
    texts += [(entry["name"], entry.get("does", "")) for entry in own.gear]
    for called, sheet in copies.everyone(table) if kind == "conditions" else ():
        carried = [(each.name, each.does) for each in sheet.items]
        for what, text in (*sheet.does.items(), *carried):
            texts.append((f"{what} on {called}", text))
    named = misfits.weapons_named if kind == "gear" else sense.conditions_named
    for what, text in texts:
        sentences = table.game.language.stored(text) if wanted in names.fold(text) else ()
        if any(wanted in map(names.fold, named(sentence)) for sentence in sentences):
            yield what
