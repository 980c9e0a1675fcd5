"""The turn card's menus for someone who is not up. What is picked is queued for their next turn."""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine import actions as engine_actions
from bot.engine import names, scene
from bot.engine.map import placing
from bot.engine.map.grid import column_name, square_name
from bot.engine.model import Refusal
from bot.engine.results import Action
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Choice, Page
from bot.service.play import menus, previews, queueing
from bot.service.play import picks as picking
from bot.service.play.actions import last_weapon
from bot.service.play.picks import Pages, Picks

# A pick of these kinds names its fight in place of a turn, so that it outlasts other people's.
ATTACK, ACT, MOVE = KINDS = tuple(map(str.upper, (picking.ATTACK, picking.ACT, picking.MOVE)))

_NO_TARGET = "-"
_VERBS = {ATTACK: "attack", ACT: "action", MOVE: "move"}


def opened(table: Table, picks: Picks) -> Page:
    """Show a button's menus: for now if one of the caller's is up, and else for later."""
    try:
        picking.ready(table, picks)
    except OutOfDate:
        raise
    except Refusal:
        if not _own(table):
            if down := [s for s in table.own() if table.play.in_fight(s) and not s.hidden]:
                raise Refusal(engine_actions.obstacle(table.play, down[0])) from None
            raise
        later = Picks(picks.kind.upper(), table.play.fight.id)
        return show(table, later, why=picking.not_up(table))
    return menus.show(table, picks)


def _own(table: Table) -> list[Sheet]:
    """List those for whom the caller can queue, with their active character first."""
    found = (s for s in table.own() if table.play.in_fight(s) and not s.hidden)
    return sorted((s for s in found if not queueing.is_down(table, s)), key=lambda s: not s.active)


def _actor(table: Table, picks: Picks) -> Sheet:
    if not table.play.scene.fight or table.play.fight.id != picks.turn:
        raise OutOfDate(": that fight is over")
    if (found := next((s for s in _own(table) if picks.actor in ("", s.id)), None)) is None:
        raise OutOfDate
    return found


def _weapons(table: Table, actor: Sheet) -> dict[str, str]:
    return {names.code(name): name for name in table.game.weapons(actor)}


def _actions(table: Table, actor: Sheet) -> dict[str, Action]:
    return {names.code(a.name): a for a in engine_actions.actions(table.play, actor).values()}


def _picked(among: Mapping[str, picking.T], picks: Picks) -> picking.T:
    if picks.what not in among:
        raise OutOfDate
    return among[picks.what]


def show(table: Table, picks: Picks, pages: Pages | None = None, why: str = "") -> Page:
    """Offer all that there is, since what is legal may change before the turn comes."""
    actor, pages, view = _actor(table, picks), pages or {}, None
    picks, own = replace(picks, actor=actor.id), _own(table)
    found = {"actor": [Choice(s.id, s.name) for s in own] * (len(own) > 1)}
    lines = [Entry("", why)] * bool(why)
    if picks.kind == ATTACK:
        weapons = _weapons(table, actor)
        picks = replace(picks, what=picks.what or names.code(last_weapon(table, actor)))
        lines.append(Entry("With", _picked(weapons, picks)))
        found["weapon"] = [Choice(*each) for each in weapons.items()] * (len(weapons) > 1)
        found["target"] = _others(table, actor)
    elif picks.kind == ACT:
        actions = _actions(table, actor)
        found["action"] = [Choice(code, each.name, each.help) for code, each in actions.items()]
        if picks.what:
            action = _picked(actions, picks)
            lines.append(Entry(action.name, action.help))
            alone = [Choice(_NO_TARGET, "No target")] * (action.targets in ("optional", "area"))
            itself = [Choice(actor.id, actor.name, "Self")] * (not action.hostile)
            found["target"] = [*alone, *itself, *_others(table, actor, action.hostile)]
    else:
        found |= _places(table, actor, picks)
        view = previews.reach(table, ())
    lines.append(Entry("", "What you pick is done when your turn comes."))
    held = {"actor": actor.id, "weapon": picks.what, "action": picks.what, "column": picks.what}
    paged = {k: picking.paged(each, pages.get(k), held.get(k, "")) for k, each in found.items()}
    title = f"Queue {actor.name}'s next {_VERBS[picks.kind]}"
    return Page(title, [Section("", lines)], offers=picks.menus(**paged), map=view)


def _others(table: Table, actor: Sheet, foes_first: bool = True) -> list[Choice]:
    found = picking.others(table, actor, foes_first)
    return [Choice(each.id, each.name, picking.about(table, actor, each)) for each in found]


def _places(table: Table, actor: Sheet, picks: Picks) -> dict[str, list[Choice]]:
    grid = placing.grid_of(table.play)
    columns = {column_name(x): x for x in range(grid.width)}
    rows = range(grid.height) if picks.what else ()
    squares = [square_name((_picked(columns, picks), y)) for y in rows]
    return {
        "towards": _others(table, actor),
        "column": [Choice(name, name, chosen=name == picks.what) for name in columns],
        "square": [Choice(name, name) for name in squares],
    }


def needs_target(table: Table, picks: Picks) -> bool:
    return _picked(_actions(table, _actor(table, picks)), picks).targets != "none"


def _name(table: Table, key: str) -> str:
    if (sheet := table.play.sheets.get(key)) is None or sheet.hidden:
        raise OutOfDate
    return sheet.name


@playing
def finish(table: Table, picks: Picks, target: str = _NO_TARGET) -> None:
    actor = _actor(table, picks)
    typed = {"actor": actor.name}
    if target != _NO_TARGET:
        typed["to" if picks.kind == MOVE else "target"] = _name(table, target)
    if picks.kind == ATTACK:
        typed["weapon"] = _picked(_weapons(table, actor), picks)
    elif picks.kind == ACT:
        typed["action"] = _picked(_actions(table, actor), picks).name
    kind = {ATTACK: scene.ATTACK, ACT: scene.ACT, MOVE: scene.MOVE}[picks.kind]
    queueing.queue(table, kind, typed)


@playing
def close_in(table: Table, picks: Picks, code: str) -> None:
    """Queue a move to the target of what is queued already."""
    finish(table, picks, picking.coded(table, _actor(table, picks), code).id)


@playing
def go(table: Table, picks: Picks, square: str) -> None:
    queueing.queue(table, scene.MOVE, {"actor": _actor(table, picks).name, "to": square})
