"""What each button, menu and form does. They are routed by id, so none dies with the process."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord

from bot.content.spreadsheets.columns import Holds
from bot.service import privacy
from bot.service.core.caller import OutOfDate
from bot.service.core.views import Form, Page, Unfinished
from bot.service.planning import forecasts
from bot.service.play import actions, checks, combat, items, looting, pacing, queueing, rolls, undo
from bot.service.prep import (
    ability_forms,
    approvals,
    bestiary,
    campaigns,
    characters,
    columns,
    definitions,
    encounters,
    games,
    imports,
    keeping,
    notes,
    npcs,
    own_tables,
    table_finds,
)
from bot.service.show import journal, rules, sheets, tabs
from cogs import manual, turn_presses
from cogs.base import Cog
from cogs.ui import controls, deferrals, drafts, logs, present, recaps
from cogs.ui.desk import Answer, Request
from cogs.ui.desk import Press as Press
from cogs.ui.uploads import carried, pasted


def _change(case: Callable[..., None], *kinds: type) -> Press:
    """Make a press that runs a use case and commits it.

    `kinds` converts the first arguments, which arrive as text.
    """
    return lambda r, *given: r.service.change(r.caller, case, *_converted(kinds, given))


def _call(case: Callable[..., Awaitable[Answer]], *kinds: type) -> Press:
    return lambda r, *given: case(r.service, r.caller, *_converted(kinds, given))


def _offer(case: Callable[..., None]) -> Press:
    """Make a press that takes up what a card offered, from that card's journal row."""
    return lambda r, card: r.service.take_offer(r.caller, int(card), case)


def _converted(kinds: tuple[type, ...], given: tuple[str, ...]) -> list[Any]:
    return [*(kind(text) for kind, text in zip(kinds, given, strict=False)), *given[len(kinds) :]]


async def _tab(request: Request, sheet: str, tab: str) -> Page:
    pressed = request.reply.interaction.message
    public = pressed is not None and not pressed.flags.ephemeral
    return await request.service.read(request.caller, sheets.turn_to, sheet, tab, public)


def _trait(r: Request, sheet: str, page: str, trait: str) -> Awaitable[Answer]:
    if trait == tabs.MORE:
        return r.service.read(r.caller, sheets.checks, sheet)
    return r.service.change(r.caller, checks.from_sheet, sheet, trait)


def _answer(r: Request, prompt: str, first: str, *rest: str) -> Awaitable[Answer]:
    if first:
        return r.service.change(r.caller, actions.answer, prompt, ":".join((first, *rest)))
    return r.service.change(r.caller, actions.answer_always, prompt, *rest)


async def _queue(request: Request, kind: str, fight: str) -> Answer:
    typed = await deferrals.typed(request.reply.interaction)
    return await request.service.change(request.caller, queueing.accept_offer, kind, fight, typed)


async def _cancel(request: Request) -> Page:
    return Page("Cancelled. Nothing was changed.")


def _import(holds: Holds) -> Press:
    return lambda r, overwrite, name, text: columns.bring(
        r.service, r.caller, holds, pasted(text), name.strip() or None, overwrite == "1"
    )


def _import_tables(r: Request, overwrite: str, hidden: str, name: str, text: str) -> Any:
    flags = overwrite == "1", hidden == "1"
    return own_tables.bring(r.service, r.caller, pasted(text), name.strip() or None, *flags)


async def _column(request: Request, holds: str, overwrite: str, answers: str, *more: str) -> Answer:
    """Carry on with the spreadsheet that the question itself has attached."""
    file = replace(carried(request.reply.interaction), answers=answers + "".join(more[-1:]))
    service, caller = request.service, request.caller
    return await columns.bring(service, caller, cast("Holds", holds), file, None, overwrite == "1")


# Each form as it first opens, from the table and the arguments in its id.
_FORMS: dict[str, Callable[..., Form]] = {
    "character": characters.form,
    "block": lambda table, overwrite: bestiary.form(table, "", overwrite == "1"),
    "import-characters": lambda table, overwrite: imports.form(table, False, "", overwrite == "1"),
    "import-blocks": lambda table, overwrite: imports.form(table, True, "", overwrite == "1"),
    "import-tables": lambda table, *flags: own_tables.form(table, "", *(f == "1" for f in flags)),
    "import-gear": lambda table, overwrite: imports.gear_form(table, overwrite == "1"),
    "note": lambda table, readers, overwrite: notes.form(table, "", readers, overwrite == "1"),
    "define": ability_forms.with_condition,
    **turn_presses.FORMS,
    **{kind: partial(ability_forms.blank, kind=kind) for kind in ability_forms.KINDS},
}


async def _edit(request: Request, name: str, *arguments: str) -> Form:
    """Open a refused form again, with what was typed into it."""
    form = await request.service.read(request.caller, _FORMS[name], *arguments)
    return await drafts.filled(form, request.reply.interaction)


async def _define(request: Request, kind: str) -> Answer:
    """Ask what a draft's undefined condition does. If it has been defined since, carry on."""
    service, caller = request.service, request.caller
    typed = (await _edit(request, kind)).fields.values()
    form = await service.read(caller, ability_forms.defining, kind, *typed)
    return form or await service.change(caller, ability_forms.submit, kind, *typed)


async def _defined(request: Request, kind: str, name: str, does: str, *rest: str) -> Answer:
    """Define a condition, and submit the draft that named it.

    The condition is kept even if the draft is refused, which may be for another reason.
    """
    service, caller = request.service, request.caller
    try:
        return await service.change(
            caller, ability_forms.define_and_submit, kind, name, does, *rest
        )
    except Unfinished:
        outcome = await service.change(caller, definitions.condition, name, does)
        for post in present.posts(outcome):
            await request.reply.send(post)
        raise


def _submit(kind: str) -> Press:
    return lambda r, *typed: r.service.change(r.caller, ability_forms.submit, kind, *typed)


# These leave their message as it is.
_LASTING: dict[str, Press] = {
    "details": _call(journal.details, int),
    "secret": _call(journal.details, int),
    "roll-again": _call(rolls.roll_again, int),
    "open-sheet": lambda r, sheet: r.service.read(r.caller, sheets.turn_to, sheet, "", False),
    "roll-trait": _change(checks.from_sheet),
    "pick-trait": _trait,
    "sheet-equip": _change(items.equip_picked),
    "join": _change(combat.press_join),
    "sit-out": _change(combat.press_sit_out),
    "ready": lambda r, name: r.service.change(r.caller, characters.create, ready=name),
    "new-character": lambda r: r.service.read(r.caller, characters.form),
    "foe": _change(npcs.pick),
    "start-fight": _change(combat.start),
    **turn_presses.LASTING,
    "next-turn": _change(combat.next_turn),
    "end-fight": _change(combat.end),
    "carry-on": _change(pacing.carry_on),
    "recap": _call(recaps.catch_up),
    "download": _call(logs.download),
    "edit": _edit,
    "amend": lambda r, code, sheet: r.service.read(r.caller, ability_forms.amending, code, sheet),
    "define": _define,
    "form-define": _defined,
    **{f"form-{kind}": _submit(kind) for kind in ability_forms.KINDS},
    "form-note": lambda r, readers, overwrite, title, text: r.service.change(
        r.caller, notes.add, title, text, readers, overwrite == "1"
    ),
    "form-character": _change(characters.create),
    "form-block": lambda r, overwrite, name, stats: r.service.change(
        r.caller, bestiary.create, name, stats, None, overwrite == "1"
    ),
    "form-import-characters": _import("character"),
    "form-import-blocks": _import("npc"),
    "form-import-gear": lambda r, overwrite, text: _import("item")(r, overwrite, "", text),
    "form-import-tables": _import_tables,
    "table-spawn": _offer(table_finds.spawn),
    "table-give": lambda r, card, to: r.service.take_offer(
        r.caller, int(card), partial(table_finds.give, to=to)
    ),
}

# These use their buttons up.
_SPENT: dict[str, Press] = {
    "answer": _answer,
    "queue": _queue,
    "queue-both": _offer(queueing.keep_both),
    "queue-end": _change(queueing.then_end),
    "unqueue": _change(queueing.cancel),
    "ask-again": _change(actions.ask_again),
    "again": _offer(actions.again),
    "answer-call": _change(checks.answer_call),
    "allow-undo": _call(undo.undo, int),
    "request-allow": _change(approvals.allow),
    "request-decline": _change(approvals.decline),
    "autoplay": _change(pacing.press_auto),
    "redo": _call(undo.redo, int),
    "start-game": _call(games.picked),
    "new-rules": _call(games.confirm, int),
    "full-rules": _change(campaigns.play_in_full),
    "move-here": _change(combat.move_here),
    "loot": _change(looting.loot, int),
    "clear-npcs": _change(npcs.clear, int),
    "share-loot": lambda r, card, to: r.service.take_offer(
        r.caller, int(card), partial(looting.share, to=to)
    ),
    "cancel": _cancel,
    "delete-character": _change(characters.delete),
    "delete-block": _change(bestiary.delete),
    "delete-campaign": _call(campaigns.delete, int),
    "delete-me": _call(privacy.delete),
    "tab": _tab,
    "older": _call(journal.log, int),
    "newest": _call(journal.log),
    "help": _call(manual.page),
    "rules": lambda r, topic: r.service.read(r.caller, rules.show, topic),
    "reroll": lambda r, difficulty, adjustment: forecasts.build(
        r.service, r.caller, r.reply.progress, difficulty, int(adjustment)
    ),
    "spawn": _offer(encounters.spawn_proposal),
    "reinforce": _offer(encounters.reinforce),
    "save-fresh": _offer(lambda table, data: keeping.confirm(table, data, fresh=True)),
    "save-as-is": _offer(lambda table, data: keeping.confirm(table, data, fresh=False)),
    **{f"column-{part}": _column for part in ("is", "rest", "back", "header", "data")},
    **turn_presses.SPENT,
}


async def _unknown(request: Request, *given: str) -> Answer:
    raise OutOfDate


class Presses(Cog):
    """Listens for every button, menu and form, and runs what its id names."""

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if "custom_id" not in data:
            return
        name, *arguments = controls.pressed(data)
        press = _LASTING.get(name) or _SPENT.get(name, _unknown)
        given = [*arguments, *controls.submitted(data)]
        spends = f"{name}:" if name in _SPENT else ""
        if name.startswith("table-") and not interaction.message.flags.ephemeral:  # type: ignore[union-attr]
            spends = "table-"  # both go, and the reply offers what is left; a private roll stays
        if name.startswith("request-"):
            spends = "request-"  # either answer uses up both
        await self.desk.answer(interaction, lambda request: press(request, *given), spends)
