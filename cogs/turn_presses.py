"""What the turn card's buttons, their menus and the GM's panel do. `presses` routes to them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.engine.model import Refusal
from bot.service.core import scenes
from bot.service.core.views import Form, Outcome, Page
from bot.service.play import ahead, menus, moving
from bot.service.play.picks import ACT, ATTACK, MORE, MOVE, Picks
from bot.service.prep import panel
from cogs.ui.desk import Answer, Press, Request

Step = Callable[..., Awaitable[Answer]]  # takes the request and the picks, and then the rest


def _picked(step: Step) -> Press:
    return lambda r, *given: step(r, Picks(*given[:5]), *given[5:])


def _menu(name: str, step: Step) -> Press:
    """Turn a menu's page if that is what was picked, and else take the step."""

    async def pick(r: Request, picks: Picks, *values: str) -> Answer:
        later = picks.kind in ahead.KINDS
        if not (turning := [value for value in values if value.startswith(MORE)]):
            return await (_ahead(r, picks, name, *values) if later else step(r, picks, *values))
        if len(values) > 1:
            raise Refusal("More… turns the page, so pick it alone. /act names any targets at once.")
        show = ahead.show if later else menus.show
        return await r.service.read(r.caller, show, picks, {name: int(turning[0])})

    return _picked(pick)


async def _ahead(r: Request, picks: Picks, menu: str, value: str) -> Answer:
    """Take a pick from the menus of someone who is not up."""
    if menu in ("target", "towards", "square"):
        case = ahead.go if menu == "square" else ahead.finish
        return await r.service.change(r.caller, case, picks, value)
    picks = Picks(picks.kind, picks.turn, value) if menu == "actor" else replace(picks, what=value)
    if menu == "action" and not await r.service.read(r.caller, ahead.needs_target, picks):
        return await r.service.change(r.caller, ahead.finish, picks)
    return await r.service.read(r.caller, ahead.show, picks)


def _show(r: Request, picks: Picks) -> Awaitable[Page]:
    return r.service.read(r.caller, menus.show, picks)


def _change(case: Callable[..., None]) -> Step:
    return lambda r, *given: r.service.change(r.caller, case, *given)


async def _then(outcome: Outcome, page: Awaitable[Page]) -> Outcome:
    """Follow a change with a private page, if there is still one to show."""
    with suppress(Refusal):
        outcome.page = await page
    return outcome


async def _action(r: Request, picks: Picks, what: str) -> Answer:
    picks = replace(picks, what=what)
    if await r.service.read(r.caller, menus.needs_target, picks):
        return await _show(r, picks)
    return await r.service.change(r.caller, menus.finish, picks)


async def _target(r: Request, picks: Picks, *targets: str) -> Answer:
    if not targets:
        return await _show(r, picks)
    question = await r.service.read(r.caller, menus.question, picks, *targets)
    return question or await r.service.change(r.caller, menus.finish, picks, *targets)


async def _close_in(r: Request, picks: Picks, target: str) -> Outcome:
    if picks.kind in ahead.KINDS:
        return await r.service.change(r.caller, ahead.close_in, picks, target)
    outcome = await r.service.change(r.caller, menus.close_in, picks, target)
    return await _then(outcome, _show(r, picks))


async def _door(r: Request, picks: Picks, door: str) -> Outcome:
    outcome = await r.service.change(r.caller, moving.work_door, picks, door)
    return await _then(outcome, _show(r, picks))


def _modifiers(r: Request, picks: Picks, *bits: str) -> Awaitable[Page]:
    return _show(r, replace(picks, modifiers=str(sum(map(int, bits)))))


def _what(r: Request, picks: Picks, what: str) -> Awaitable[Page]:
    return _show(r, replace(picks, what=what))


def _everyone(r: Request, page: str = "0") -> Awaitable[Answer]:
    return r.service.read(r.caller, scenes.everyone, int(page))


def _panel(r: Request, key: str = "", way: str = "") -> Awaitable[Page]:
    return r.service.read(r.caller, panel.show, key, way)


def _from_panel(case: Callable[..., None]) -> Press:
    async def submit(r: Request, key: str, way: str, *given: str) -> Outcome:
        outcome = await r.service.change(r.caller, case, key, way, *given)
        return await _then(outcome, _panel(r, key, way))

    return submit


def _panel_menu(name: str, press: Press) -> Press:
    def pick(r: Request, key: str, way: str, value: str) -> Awaitable[Answer]:
        if value.startswith(MORE):
            return r.service.read(r.caller, panel.show, key, way, {name: int(value)})
        return press(r, key, way, value)

    return pick


def _opening(kind: str) -> Press:
    return lambda r, turn: r.service.read(r.caller, ahead.opened, Picks(kind, turn))


def _form(name: str) -> Press:
    return lambda r, key, way: r.service.read(r.caller, FORMS[name], key, way)


FORMS: dict[str, Callable[..., Form]] = {
    name: partial(panel.form, name=name) for name in panel.FORMS
}

LASTING: dict[str, Press] = {
    "attack": _opening(ATTACK),
    "act": _opening(ACT),
    "move": _opening(MOVE),
    "end-turn": _change(menus.end_turn),
    "everyone": _everyone,
    "panel": _panel,
    "roll-attack": lambda r, sheet: r.service.read(r.caller, menus.from_sheet, sheet),
    "sheet-act": lambda r, sheet: r.service.read(r.caller, menus.from_sheet, sheet, ACT),
    "sheet-move": lambda r, sheet: r.service.read(r.caller, menus.from_sheet, sheet, MOVE),
    **{name: _form(name) for name in FORMS},
}

_MENUS: dict[str, Step] = {
    "actor": lambda r, picks, who: _show(r, Picks(picks.kind, picks.turn, who)),
    "modifiers": _modifiers,
    "pace": _modifiers,
    "weapon": _what,
    "column": _what,
    "action": _action,
    "target": _target,
    "targets": _target,
    "aim": lambda r, picks, target: r.service.read(r.caller, menus.sighted, picks, target),
    "towards": _target,
    "square": _change(moving.go),
    "door": _door,
}

SPENT: dict[str, Press] = {
    **{f"pick-{name}": _menu(name, step) for name, step in _MENUS.items()},
    "menus": _picked(_show),
    "close-in": _picked(_close_in),
    "use-it": _picked(_change(menus.confirm)),
    "take-cover": _picked(_change(moving.go)),
    "retreat": _picked(_change(moving.go)),
    "everyone-back": _everyone,
    "everyone-on": _everyone,
    "panel-back": _panel,
    "panel-on": _panel,
    "npc-who": _panel_menu("who", lambda r, key, way, picked: _panel(r, picked, way)),
    "npc-type": _panel_menu("type", lambda r, key, way, picked: _panel(r, key, picked)),
    "npc-damage": _panel_menu("damage", _from_panel(panel.damage)),
    "npc-heal": _panel_menu("heal", _from_panel(panel.heal)),
    "npc-auto": _from_panel(panel.auto),
    "npc-manual": _from_panel(partial(panel.auto, off=True)),
    "form-npc-condition": _from_panel(panel.afflict),
    "form-npc-reveal": _from_panel(panel.reveal),
}
