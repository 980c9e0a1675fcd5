"""The forms for abilities, conditions and gear. A refused sentence comes back in one."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bot.engine import names
from bot.engine.abilities.cursor import Mistake
from bot.engine.model import Refusal
from bot.engine.sheet import MAX_DOES
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Choice, Field, Form, Unfinished
from bot.service.play import misfits
from bot.service.prep import abilities, definitions
from bot.service.show import abilities as shown
from bot.service.show import examples

# WORDING is ABILITY without its menus, which on a phone would push a sentence out of sight.
KINDS = _ABILITY, WORDING, _CONDITION, GEAR = "ability", "wording", "condition", "gear"
_WHEN, _EFFECT, _TAKERS = "When", "Effect", "Give to"


def _menu(options: dict[str, str], about: str) -> Field:
    return Field(about, choices=[Choice(text, meaning, text) for meaning, text in options.items()])


def blank(table: Table, kind: str) -> Form:
    game = table.game
    if kind in (_ABILITY, WORDING):
        whole = examples.sentences(game)
        whom = "Names, a team or a stat block. Empty only defines it."
        menus = {
            _WHEN: _menu(examples.moments(game), "Use these menus, type below, or both"),
            _EFFECT: _menu(examples.effects(game), "Its numbers can be changed afterwards"),
        }
        parts = {
            _TAKERS: Field(whom if table.gm else "Empty for your active character", longest=500),
            **(menus if kind == _ABILITY else {}),
            "Does": Field(f"Such as “{whole['Aura']}”", whole["Sting"], MAX_DOES),
        }
        optional = tuple(parts) if kind == _ABILITY else (_TAKERS,)
        return Form(kind, "Ability", dict.fromkeys(["Name", *parts], ""), optional, parts)
    table.require_gm("define conditions and gear")
    first, second, *_ = (examples.of_items if kind == GEAR else examples.of_conditions)(game)
    parts = (
        {"Stats": Field("As for /item add. Empty if it is only used", longest=1_000)}
        if kind == GEAR
        else {}
    )
    parts["Does"] = Field(f"Such as “{second}”", first, MAX_DOES)
    optional = tuple(parts) * (kind == GEAR)
    return Form(kind, kind.title(), dict.fromkeys(["Name", *parts], ""), optional, parts)


def _filled(form: Form, typed: Sequence[str]) -> Form:
    return replace(form, fields=dict(zip(form.fields, typed, strict=True)))


def opening(table: Table, name: str, target: str | None) -> Form | None:
    """What `/ability add` shows when it is not told what one does; None if it has one to give."""
    bearers = abilities.takers(table, target)
    if abilities.is_new(table, name):
        misfits.require_name(name := names.tidy(name))
        does = names.lookup(name, bearers[0].does) if len(bearers) == 1 else ""
    elif bearers:
        return None
    else:
        does = names.lookup(name, shown.defined(table))
    if does:
        return _filled(blank(table, WORDING), [name, target or "", does])
    return _filled(blank(table, _ABILITY), [name, target or "", "", "", ""])


def amending(table: Table, code: str, sheet_id: str) -> Form:
    """The form for the campaign's ability that a reply was about, or else for one sheet's."""
    sheet = table.play.sheets.get(sheet_id)
    table.require_control([sheet] if sheet else [])
    known = sheet.does if sheet else shown.defined(table) if table.gm and not sheet_id else {}
    if (name := next((name for name in known if names.code(name) == code), None)) is None:
        raise OutOfDate(": that ability is gone")
    return _filled(blank(table, WORDING), [name, sheet.name if sheet else "", known[name]])


def _composed(when: str, effect: str, typed: str) -> str:
    """Join a form's picks and text into sentences.

    Typed steps go on from what was picked. Typed clauses add to the picked ones.
    """
    typed = typed.strip()
    clauses = ":" in typed.partition('"')[0]
    steps = (". " if clauses else "; ").join(filter(None, (effect, typed)))
    if not steps:
        raise Refusal("Say what it does: pick an effect, or type one.")
    return f"{when}{', ' if clauses and not effect else ': '}{steps}" if when else steps


@contextmanager
def _drafting(table: Table, kind: str, typed: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        why, undefined = str(mistake), mistake.undefined
        ask = "\nOnly a GM can define a condition." * bool(undefined and not table.gm)
        raise Unfinished(why + ask, kind, typed, undefined * table.gm) from None
    except names.Unknown as unknown:
        raise Unfinished(str(unknown), kind, typed) from None


def submit(table: Table, kind: str, *typed: str) -> None:
    """Carry out a form's fields, or a command's options in their place."""
    if kind == _ABILITY:
        kind, typed = WORDING, (*typed[:2], _composed(*typed[2:]))
    with _drafting(table, kind, typed):
        if kind == WORDING:
            name, target, does = typed
            abilities.add(table, name, does, target.strip() or None)
        elif kind == GEAR:
            definitions.item(table, *typed)
        else:
            definitions.condition(table, *typed)


def with_condition(table: Table, kind: str) -> Form:
    """Asks what a condition does, above the thing that names it."""
    form, does = blank(table, kind), blank(table, _CONDITION).parts["Does"]
    naming = Field(f"The {form.title.lower()} that names it, saved along with it")
    parts = {**form.parts, "It does": does, "Name": naming}
    fields = dict.fromkeys(["Condition", "It does", *form.fields], "")
    return Form(f"define:{kind}", "New condition", fields, form.optional, parts)


def defining(table: Table, kind: str, *typed: str) -> Form | None:
    """`with_condition`, filled in from a refused form; None if it lacks no condition any more."""
    try:
        submit(table, kind, *typed)
    except Unfinished as refusal:
        if not refusal.undefined:
            raise
        return _filled(with_condition(table, kind), [refusal.undefined, "", *typed])
    return None


def define_and_submit(table: Table, kind: str, condition: str, does: str, *rest: str) -> None:
    """Define a condition, and then submit the form that names it.

    Raises `Unfinished` only if the condition is sound, and what names it is not.
    """
    definitions.condition(table, condition, does)
    submit(table, kind, *rest)
