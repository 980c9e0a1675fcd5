"""Reads typed stats, such as `STR +1`, against the sheet or item that they are for."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from bot.engine import names
from bot.engine.abilities.cursor import Mistake
from bot.engine.model import MAX_TEXT, Refusal
from bot.engine.options import Option, Step, Values
from bot.engine.play import S
from bot.engine.sheet import MAX_ABILITIES, MAX_DOES, MAX_FIELDS, Item, Sheet
from bot.engine.value_types import Text

if TYPE_CHECKING:
    from bot.engine.system import System

_QUOTES = '"“”„'


class _Sentences(Text):
    """An ability or a field as it was typed, line ends and all."""

    bare = ""

    def read(self, text: str) -> Any:
        super().read(text)
        return None if text.lower() == "none" else text


DOES = Option(
    "does.",
    _Sentences(MAX_DOES),
    'An ability, in quotes: does.Mend="start of turn: heal 1". none removes it',
    field="does",
)
FIELD = Option(
    "field.",
    _Sentences(MAX_TEXT),
    "Free text under a name of your own: field.Background=Medic. none removes it",
    field="fields",
)


class _Clearable(Text):
    def read(self, text: str) -> Any:
        return "" if text.lower() == "none" else super().read(text)


LOOT = Option(
    "loot", _Clearable(1_000), "An NPC's loot: a random table, or a row such as 2d6 coins"
)


def created(game: System[S], name: str, npc: bool, typed: str | None, by_gm: bool = False) -> S:
    """Make a sheet from typed stats. It has no old values, so `ST +2` is 2."""
    blank = game.load({"name": name}, npc)
    values = game.stat_options.read(typed, members=bare_skills(game, blank))
    does, fields = values.pop(DOES.key, {}), values.pop(FIELD.key, {})
    sheet = game.create(name, npc, _resolved(game, blank, values))
    return _taught(game, _filled_in(sheet, fields), does, by_gm)


def edited(game: System[S], sheet: S, typed: str | None, by_gm: bool = False) -> S:
    """Apply typed stats to a sheet.

    A step in a derived stat starts from what the rest of the list makes it.
    """
    options = game.stat_options
    values = options.read(typed, editing=True, members=bare_skills(game, sheet))
    does, fields = values.pop(DOES.key, {}), values.pop(FIELD.key, {})
    before = sheet
    last = [o.key for o in options if o.derived and isinstance(values.get(o.key), Step)]
    for keys in ([key for key in values if key not in last], *([key] for key in last)):
        sheet = game.edit(sheet, _resolved(game, sheet, {key: values[key] for key in keys}))
    return game.after_edit(before, _taught(game, _filled_in(sheet, fields), does, by_gm))


def _filled_in(sheet: S, typed: Values) -> S:
    """The sheet with these free fields."""
    if not typed:
        return sheet
    if len(set(map(names.fold, typed))) < len(typed):
        raise Refusal("A field is given twice. Keep one.")
    fields = dict(sheet.fields)
    for spelling, text in typed.items():
        name = names.lookup(spelling, {name: name for name in fields}) or spelling
        if isinstance(text, Step):
            fields[name] = FIELD.stepped(fields.get(name), text, FIELD.key + name)
        elif text:
            fields[name] = text
        elif text is not None:
            raise Refusal(f"Say what {name} is, as in {FIELD.key}{name}=Medic. none removes it.")
        elif fields.pop(name, None) is None:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
    if len(fields) > MAX_FIELDS:
        raise Refusal(f"A sheet holds {MAX_FIELDS} fields. Remove one first.")
    return sheet.but(fields=fields)


def _taught(game: System[S], sheet: S, typed: Values, by_gm: bool) -> S:
    """The sheet with these abilities, read against its other stats. Only a GM edits an NPC."""
    if not typed:
        return sheet
    if len(set(map(names.fold, typed))) < len(typed):
        raise Refusal("An ability is given twice. Keep one.")
    does, words = dict(sheet.does), game.language.words([sheet], prying=by_gm or sheet.npc)
    for spelling, text in typed.items():
        name = names.lookup(spelling, {name: name for name in does}) or spelling
        if isinstance(text, Step):
            raise Refusal(f'An ability is set whole: {DOES.key}{name}="…", or none to remove it.')
        if text is None and name not in does:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
        if text is None:
            del does[name]
        elif text:
            try:
                does[name] = game.language.regular(text, words)
            except Mistake as mistake:
                raise Mistake(f"{name}: {mistake}", mistake.undefined) from None
        else:
            raise Refusal(f'Say what {name} does: {DOES.key}{name}="on hit: 1 damage".')
    if len(does) > MAX_ABILITIES:
        raise Refusal(f"A sheet holds {MAX_ABILITIES} abilities. Remove one first.")
    return sheet.but(does=does)


def edited_item(game: System[Any], item: Item, typed: str | None) -> Item:
    """Apply typed stats to an item. Adding to a number that it lacks gives it that number."""
    options = game.item_options
    values = options.read(typed, editing=True)
    for key, step in values.items():
        if isinstance(step, Step):
            option = options.by_key[key]
            old = option.of(item)
            lacking = old is None and step.sign > 0
            values[key] = option.read(step.text) if lacking else option.stepped(old, step, key)
    return game.edit_item(item, values)


def family_of(game: System[Any], sheet: Sheet, option: Option) -> Mapping[str, Any]:
    """A family's members on a sheet, then any others that it can roll without having them."""
    held = {str(name): value for name, value in (option.of(sheet) or {}).items()}
    others = option.known(game, sheet) if option.known else {}
    taken = set(map(names.fold, held))
    return {**held, **{name: v for name, v in others.items() if names.fold(name) not in taken}}


def bare_skills(game: System[Any], sheet: Sheet) -> dict[str, str]:
    """The family of each name that may be typed without it."""
    return {n: o.key for o in game.stat_options if o.known for n in family_of(game, sheet, o)}


def _resolved(game: System[Any], sheet: Sheet, values: Values) -> Values:
    """The values with each step worked out, and each skill under its whole name."""
    resolved: dict[str, Any] = {}
    for key, value in values.items():
        option = game.stat_options.by_key[key]
        if key.endswith("."):
            value = _members(option, family_of(game, sheet, option), value)
        elif isinstance(value, Step):
            value = option.stepped(option.of(sheet), value, key)
        resolved[key] = value
    return resolved


def _members(option: Option, known: Mapping[str, Any], typed: Values) -> Values:
    members: dict[str, Any] = {}
    for spelling, value in typed.items():
        name = _whole_name(option, spelling, known) if option.known else spelling
        if isinstance(value, Step):
            value = option.stepped(names.lookup(name, known), value, option.key + name)
        elif value is None and option.known and names.lookup(name, known) is None:
            raise Refusal(f"There is no {name} to remove. Check the name with /sheet.")
        if members.setdefault(name, value) != value:
            raise Refusal(f"{name} is given twice, with different values. Keep one.")
    return members


def member(game: System[Any], sheet: Sheet, option: Option, typed: str) -> str:
    """The whole name of one of a family."""
    return _whole_name(option, typed, family_of(game, sheet, option)) if option.known else typed


def _whole_name(option: Option, typed: str, known: Mapping[str, Any]) -> str:
    """The skill that `/check` would roll, or else a new one. A name in quotes is as it stands."""
    if typed[0] in _QUOTES and typed[-1] in _QUOTES:
        return names.tidy(typed[1:-1])
    try:
        return names.pick(typed, known, "skill")
    except names.Unknown:
        return typed
    except Refusal as refusal:
        raise Refusal(f'{refusal} For a new one, quote it: {option.key}"{typed}".') from None
