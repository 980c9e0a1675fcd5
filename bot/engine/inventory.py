"""Carrying things."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from bot.engine import names
from bot.engine.derived import derived_from
from bot.engine.model import MAX_LIST, MAX_NAME, MAX_NUMBER, Refusal
from bot.engine.play import S
from bot.engine.sheet import Item, Sheet

Carried = TypeVar("Carried", bound=Item)


def find(sheet: S, typed: str) -> Item:
    hint = f"{sheet.name} carries nothing. Add something with /item add." if not sheet.items else ""
    return names.find(typed, {item.name: item for item in sheet.items}, "item", hint)


@derived_from("items")
def held(sheet: S, name: str) -> int:
    wanted = names.fold(name)
    return sum([item.count for item in sheet.items if names.fold(item.name) == wanted])


def added(sheet: S, new: Item, reserved: Iterable[str] = ()) -> S:
    """Give a sheet an item.

    Like items stack. An unlike one with the same name, or with one `reserved`, is numbered.
    """
    taken = set(map(names.fold, reserved))
    for number in count(2):
        same = next((i for i in sheet.items if names.fold(i.name) == names.fold(new.name)), None)
        if same is None and names.fold(new.name) not in taken:
            break
        if same and same == new.but(
            name=same.name, count=same.count, equipped=same.equipped, stowed=same.stowed
        ):
            if same.count + new.count > MAX_NUMBER:
                raise Refusal(f"Nobody can carry more than {MAX_NUMBER:,} of one thing.")
            return replaced(sheet, same, same.but(count=same.count + new.count))
        stem = new.name.removesuffix(f" ({number - 1})")[: MAX_NAME - 6]
        new = new.but(name=f"{stem} ({number})")
    if len(sheet.items) >= MAX_LIST:
        raise Refusal(f"{sheet.name} already carries {MAX_LIST} kinds of thing. Remove one first.")
    return sheet.but(items=(*sheet.items, new))


def taken_up(sheet: S, item: Item) -> S:
    """As `added`. Armour and the like is put on at once, if nothing of the kind is worn."""
    worn = any(other.equipped for other in sheet.items if other.use == item.use)
    return added(
        sheet, item.but(equipped=item.use not in ("", "weapon") and not worn, stowed=False)
    )


def taken(sheet: S, name: str, number: int) -> S:
    """Take some of an item off a sheet. Refuses if it has fewer."""
    return sheet.but(items=_left(sheet, name, number))


@derived_from("items", "name")
def _left(sheet: Sheet, name: str, number: int) -> tuple[Item, ...]:
    """Give a sheet's items, less some of one.

    It is remembered, since simulated fights use up the same things, and so share all that is
    derived from the rest.
    """
    exact = [item for item in sheet.items if item.name == name]
    item = exact[-1] if exact else find(sheet, name)
    if number > item.count:
        raise Refusal(f"{sheet.name} has only {item.count:,} × {item.name}. Give a lower count.")
    fewer = item.but(count=item.count - number) if number < item.count else None
    return replaced(sheet, item, fewer).items


def replaced(sheet: S, old: Item, new: Item | None) -> S:
    name = old.name
    items = [new if item.name == name else item for item in sheet.items]
    return sheet.but(items=tuple(filter(None, items)))


def equipped(sheet: S, chosen: Item) -> S:
    """Equip an item in place of any other with the same use."""
    if chosen.does and not chosen.use:
        return replaced(sheet, chosen, chosen.but(stowed=False))
    if not chosen.use:
        raise Refusal(f"{chosen.name} is no weapon or armour. Give it stats with /item add.")
    items = (item.but(equipped=False) if item.use == chosen.use else item for item in sheet.items)
    return replaced(sheet.but(items=tuple(items)), chosen, chosen.but(equipped=True, stowed=False))


def with_use(items: tuple[Carried, ...], use: str) -> list[Carried]:
    """The items with one use, the equipped one first."""
    return sorted((item for item in items if item.use == use), key=lambda item: not item.equipped)
