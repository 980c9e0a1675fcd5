"""Buttons, menus and forms. All that one needs is in its id, so it outlives any restart."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import ButtonStyle

from bot.engine.model import MAX_NAME, MAX_TEXT
from bot.service.core.views import Choice, Field, Form, Offer
from cogs.ui.labels import GO, LABELS, STYLES
from cogs.ui.text import clip

MAX_CHOICES = 25
ANSWER = "answer:"  # how the ids of a prompt's buttons and menu start
_ROW = 5  # buttons
_SHORT_LABEL = 6  # characters, at which a phone's row holds three
_STAMP = "~"  # parts a menu's id from what makes it new


@dataclass(frozen=True, slots=True)
class Control:
    """A button, or a menu if it has choices. One that `starts_row` is never put beside the last."""

    id: str
    label: str
    style: ButtonStyle = ButtonStyle.secondary
    choices: Sequence[Choice] = ()
    several: bool = False
    starts_row: bool = False
    disabled: bool = False
    most: int = 0  # of `several`; 0 is all


def of(offer: Offer) -> Control:
    return Control(
        ":".join([offer.name, *map(str, offer.arguments)]),
        offer.label or LABELS[offer.name],
        GO if offer.chosen else STYLES.get(offer.name, ButtonStyle.secondary),
        offer.choices,
        offer.name in ("pick-modifiers", "pick-targets", "pick-pace"),
        most=offer.most,
    )


def answer(prompt: str, choice: str, first: bool) -> Control:
    return Control(
        f"{ANSWER}{prompt}:{choice}"[:100], choice, GO if first else ButtonStyle.secondary
    )


def always(prompt: str, orders: Sequence[Choice]) -> list[Control]:
    """Make the menu of standing orders. It is the answer with no name, and goes with the rest."""
    return [Control(f"{ANSWER}{prompt}:", "Always do this…", choices=orders)] * bool(orders)


def as_sent(item: Any) -> Control:
    """Read a message's button or menu back."""
    if isinstance(item, discord.SelectMenu):
        choices = [Choice(o.value, o.label, o.description or "", o.default) for o in item.options]
        label, several = item.placeholder or "", item.min_values == 0
        most = item.max_values * (several and item.max_values < len(choices))
        return Control(item.custom_id, label, choices=choices, several=several, most=most)
    return Control(item.custom_id, item.label or "", item.style, disabled=item.disabled)


def in_row(row: discord.ActionRow) -> list[Control]:
    first, *others = map(as_sent, row.children)
    return [replace(first, starts_row=True), *others]


def renew_menus(view: discord.ui.LayoutView, interaction: int) -> None:
    """Give each menu new ids. A client keeps an old one's pick, and will not send it again."""
    stamp = interaction % 99_991
    for place, item in enumerate(view.walk_children(), (stamp + 1) * 100):
        if isinstance(item, discord.ui.Select):
            item.custom_id, item.id = f"{unstamped(item.custom_id)}{_STAMP}{stamp}", place


def unstamped(menu: str) -> str:
    """Give a menu's id as it was first sent."""
    return re.sub(rf"{_STAMP}\d+$", "", menu)


def is_pick(data: Any) -> bool:
    return bool(data.get("component_type") == discord.ComponentType.select.value)


def pressed(data: Any) -> list[str]:
    """Give the name of the control or form that was used, and the arguments in its id."""
    which: str = data["custom_id"]
    return (unstamped(which) if is_pick(data) else which).split(":")


def rows(controls: Sequence[Control]) -> Iterator[discord.ui.ActionRow[Any]]:
    """Lay controls out in order. A menu has a row to itself, and so have a reaction's buttons."""
    laid: list[list[Control]] = []
    rolls = [control for control in controls if control.id.startswith("roll-trait:")]
    abreast = 3 if all(len(roll.label) <= _SHORT_LABEL for roll in rolls) else 2
    for control in controls:
        width = abreast if control in rolls else _ROW
        last = laid[-1][-1] if laid and len(laid[-1]) < width else None
        if last and _beside(last, control):
            laid[-1].append(control)
        else:
            laid.append([control])
    for row in laid:
        yield discord.ui.ActionRow(*(_menu(c) if c.choices else button(c) for c in row))


def _beside(last: Control, control: Control) -> bool:
    alike = last.id.startswith(ANSWER) == control.id.startswith(ANSWER)
    alike = alike or control.id.startswith("details:")
    return alike and not (control.starts_row or control.choices or last.choices)


def button(control: Control) -> discord.ui.Item[Any]:
    return discord.ui.Button(
        label=clip(control.label, 80),
        custom_id=control.id,
        style=control.style,
        disabled=control.disabled,
    )


def _options(choices: Sequence[Choice]) -> list[discord.SelectOption]:
    return [
        discord.SelectOption(
            label=clip(choice.label, 100),
            value=choice.value,
            description=clip(choice.help, 100) or None,
            default=choice.chosen,
        )
        for choice in choices[:MAX_CHOICES]
    ]


def _menu(control: Control) -> discord.ui.Item[Any]:
    options = _options(control.choices)
    return discord.ui.Select(
        custom_id=control.id,
        placeholder=control.label,
        options=options,
        required=not control.several,
        min_values=0 if control.several else 1,
        max_values=(control.most or len(options)) if control.several else 1,
    )


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=f"form-{form.name}")
    for place, (label, start) in enumerate(form.fields.items(), 1):
        long = place == len(form.fields)
        part, required = form.parts.get(label, Field()), label not in form.optional
        field: discord.ui.Item[Any]
        if part.choices:
            options = _options([replace(c, chosen=c.value == start) for c in part.choices])
            field = discord.ui.Select(
                custom_id=label, options=options, required=required, min_values=int(required)
            )
        else:
            field = discord.ui.TextInput(
                custom_id=label,
                default=start or None,
                placeholder=clip(part.example, 100) or None,
                required=required,
                style=discord.TextStyle.paragraph if long else discord.TextStyle.short,
                max_length=part.longest or (MAX_TEXT if long else MAX_NAME),
            )
        about = clip(part.help, 100) or None
        modal.add_item(discord.ui.Label(text=label, description=about, component=field))
    modal.stop()
    return modal


def submitted(data: Any) -> list[str]:
    """Read what was picked from a menu, or typed into each field of a form."""
    if "components" not in data:
        return list(data.get("values", ()))
    fields = (part.get("component") or part["components"][0] for part in data["components"])
    return [field.get("value") or "".join(field.get("values") or ()) for field in fields]
