"""Playing a turn without typing: what its menus offer, and what picking from them does."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from bot.engine import actions as engine_actions
from bot.engine import groups, names
from bot.engine.abilities import using
from bot.engine.map import areas, movement
from bot.engine.model import Refusal
from bot.engine.results import Action
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.pictures.tokens import MapView
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Choice, Offer, Page
from bot.service.play import actions, moving, previews
from bot.service.play import picks as picking
from bot.service.play.picks import ACT as ACT
from bot.service.play.picks import ATTACK as ATTACK
from bot.service.play.picks import MOVE as MOVE
from bot.service.play.picks import Pages
from bot.service.play.picks import Picks as Picks

_NO_TARGET = "-"
_TOO_FAR = "Out of reach"
_MOST_TRIED = 8  # targets on which something is tried, to see whether it can be used at all
_MOST_EXCUSES = 5


class _Deed:
    """An attack with one weapon, or one action, that can be tried on targets before it is done."""

    def __init__(self, table: Table, actor: Sheet, what: str | Action, modifiers: str) -> None:
        self.table, self.actor, self.modifiers = table, actor, modifiers
        self.action = what if isinstance(what, Action) else None
        self.name = what.name if isinstance(what, Action) else what
        self.aims = self.action.targets if self.action else "one"
        self.hostile = self.action.hostile if self.action else True

    def do(self, table: Table, targets: Sequence[Sheet]) -> None:
        if self.action:
            actions.take(table, self.actor, self.action, targets, self.modifiers)
        else:
            actions.strike(table, self.actor, targets, self.name, self.modifiers)

    def objection(self, *targets: Sheet, mapped: bool = True) -> str:
        return picking.objection(self.table, lambda copy: self.do(copy, targets), mapped)

    def area(self, *targets: Sheet) -> areas.Area | None:
        """Find the area that the game gives it on this map, by trying it."""
        tried: list[Table] = []

        def attempt(copy: Table) -> None:
            tried.append(copy)
            self.do(copy, targets)

        if self.table.play.body(self.actor):
            picking.objection(self.table, attempt)
        return tried[0].play.swept if tried else None

    def too_far(self, target: Sheet) -> bool:
        """Tell, of a target that is refused, whether the map is all that stands in the way."""
        return self.table.play.grid is not None and not self.objection(target, mapped=False)

    def stands_in_for_a_map(self) -> bool:
        """Tell, of an action that is refused, whether it is one such as a stride."""
        mapped = self.table.play.grid is not None
        return mapped and self.aims == "none" and not self.objection(mapped=False)

    def excuse(self) -> str:
        """Say why it cannot be used now on anyone, however near; empty if it can."""
        why = "" if self.aims in ("one", "many") else self.objection()
        if self.aims == "none" or not (why or self.aims in ("one", "many")):
            return why
        state, unlike = self.table.game.state, dict[object, Sheet]()
        for s in picking.others(self.table, self.actor, self.hostile):
            unlike.setdefault((s.team == self.actor.team, state(s), len(s.conditions)), s)
        for target in list(unlike.values())[:_MOST_TRIED]:
            if not (refusal := self.objection(target)) or self.too_far(target):
                return ""
            why = why or refusal
        return why or "There is nobody to use it on."


def _deeds(table: Table, actor: Sheet, picks: Picks) -> dict[str, _Deed]:
    """List an actor's weapons or actions, by the code of each name."""
    modifiers = ", ".join(picking.modifiers(table, actor, picks))
    found: Sequence[str | Action] = (
        table.game.weapons(actor)
        if picks.kind == ATTACK
        else list(engine_actions.actions(table.play, actor).values())
    )
    deeds = (_Deed(table, actor, what, modifiers) for what in found)
    return {names.code(deed.name): deed for deed in deeds}


def _chosen(table: Table, picks: Picks) -> _Deed:
    deeds = _deeds(table, picking.actor(table, picks), picks)
    if (deed := deeds.get(picks.what or next(iter(deeds)))) is None:
        raise OutOfDate
    return deed


def _opening(table: Table, picks: Picks) -> Sheet:
    """Find whose menus these are. Of several attackers, the first who has a foe in reach."""
    first = picking.actor(table, picks)
    if picks.actor or picks.kind != ATTACK or table.play.grid is None:
        return first
    peers = [
        sheet
        for sheet in picking.ready(table, picks)
        if (sheet.npc, sheet.owner == table.caller.user)
        == (first.npc, first.owner == table.caller.user)
    ]
    for sheet in peers[:_MOST_TRIED] if len(peers) > 1 else ():
        nearest = [s for s in picking.others(table, sheet)[:1] if s.team != sheet.team]
        weapon = _Deed(table, sheet, actions.last_weapon(table, sheet), "")
        if nearest and not weapon.objection(*nearest):
            return sheet
    return first


def _likeliest(weapons: list[_Deed]) -> _Deed:
    """Choose the weapon last used, unless only another reaches the nearest foe with no blast."""
    table, actor = weapons[0].table, weapons[0].actor
    last = actions.last_weapon(table, actor)
    usual, *others = sorted(weapons, key=lambda deed: deed.name != last)
    nearest = [s for s in picking.others(table, actor)[:1] if s.team != actor.team]
    if not (table.play.grid and nearest and usual.objection(*nearest)):
        return usual
    reaching = (deed for deed in others[:_MOST_TRIED] if not deed.objection(*nearest))
    return next((deed for deed in reaching if deed.area(*nearest) is None), usual)


def show(table: Table, picks: Picks, pages: Pages | None = None) -> Page:
    """Show the menus of an attack, an action or a move, with only what is legal now."""
    actor, pages = _opening(table, picks), pages or {}
    picks = replace(picks, actor=actor.id)
    if picks.kind == MOVE:
        return moving.show(table, actor, picks, pages)
    deeds = _deeds(table, actor, picks)
    excuses = {code: why for code, deed in deeds.items() if (why := deed.excuse())}
    legal = [
        Choice(code, deed.name, deed.action.help if deed.action else "")
        for code, deed in deeds.items()
        if code not in excuses
    ]
    if picks.kind == ATTACK and not picks.what and legal:
        picks = replace(picks, what=names.code(_likeliest([deeds[c.value] for c in legal]).name))
    deed = _chosen(table, picks) if picks.what or picks.kind == ATTACK else None
    on = picking.modifiers(table, actor, picks)
    quick = enumerate(picking.on_offer(table, actor, picks))
    menus = {
        "actor": picking.actors(table, picks, pages),
        "modifiers": [Choice(str(1 << bit), text, chosen=text in on) for bit, text in quick],
    }
    if deed and picks.kind == ATTACK:
        title = f"{actor.name} attacks with {deed.name}"
        if any(choice.value != picks.what for choice in legal):
            menus["weapon"] = picking.paged(legal, pages.get("weapon"), picks.what)
    else:
        title = f"{actor.name}: {deed.name}" if deed else f"{actor.name} acts"
        menus["action"] = picking.paged(legal, pages.get("action"), picks.what)
    lines = [Entry("With", ", ".join(on))] * bool(on)
    if deed and deed.action and deed.action.help:
        lines.append(Entry("", deed.action.help))
    most, view = 0, previews.area(table, actor, deed.name) if deed and deed.action else None
    if deed and picks.what not in excuses and legal:
        menus |= _aims(deed, pages)
        if not (deed.action and deed.name in using.usable(table.play, actor)):
            view, about = _sweep(deed, menus["target"])
            lines += [Entry("Shown", about)] * bool(about)
            if about and len(near := _marks(menus["target"])) > 1:
                menus["aim"] = near
        if not deed.action and (most := _most_at_once(deed, menus["target"])) > 1:
            menus["targets"] = _in_reach(menus["target"])
    offers = [
        replace(o, most=most) if o.name == "pick-targets" else o for o in picks.menus(**menus)
    ]
    return Page(
        title,
        [Section("", lines), Section("Not now", _excused(deeds, excuses))],
        offers=offers,
        subtitle="Picking a target attacks." * (picks.kind == ATTACK and bool(legal)),
        map=view,
    )


def from_sheet(table: Table, key: str, kind: str = ATTACK) -> Page:
    """Show one kind of menus for the one whose sheet it is, in a fight or out of one."""
    turn = actions.turn_id(table)
    (actor,) = actions.by_ids(table, turn, key)
    table.require_control([actor])
    if why := engine_actions.obstacle(table.play, actor):
        raise Refusal(why)
    return show(table, Picks(kind, turn, key))


def _excused(deeds: dict[str, _Deed], excuses: dict[str, str]) -> list[Entry]:
    """Say what is left out of a menu, and why, without the refusal's advice on what to type."""
    by_reason: dict[str, list[str]] = {}
    for code, why in excuses.items():
        if not deeds[code].stands_in_for_a_map():
            by_reason.setdefault(picking.reason(why), []).append(deeds[code].name)
    told = [
        Entry(names.listed(left, most=4), _said_once(left, why)) for why, left in by_reason.items()
    ]
    rest = [name for left in list(by_reason.values())[_MOST_EXCUSES:] for name in left]
    return told[:_MOST_EXCUSES] + [Entry("Also", names.listed(rest, most=6))] * bool(rest)


def _said_once(left: list[str], why: str) -> str:
    """`Pistol: out of rounds`, for a reason that starts with the name that it stands under."""
    return why.removeprefix(f"{left[0]} is ") if len(left) == 1 else why


def _aims(deed: _Deed, pages: Pages) -> dict[str, list[Choice]]:
    """Make the menu of targets: those on whom it works, and those who are only too far."""
    table, actor = deed.table, deed.actor
    held = using.usable(table.play, actor).get(deed.name) if deed.action else None
    several = bool(held and held.sentence.shape and table.play.body(actor) is None)
    menu = "targets" if several else "target"
    first = []
    if deed.aims in ("optional", "area") and not deed.objection():
        if held and deed.aims == "optional":
            first = [Choice(actor.id, actor.name, "Self")]
        else:
            first = [Choice(_NO_TARGET, "No target", "All whom it reaches" * (deed.aims == "area"))]
    everyone: list[Choice | Sheet] = [*first, *picking.others(table, actor, deed.hostile)]
    shown, more = picking.leaf(everyone, pages.get(menu, 0))
    found = (each if isinstance(each, Choice) else _aim(deed, each) for each in shown)
    menus = {menu: [*filter(None, found), *more]}
    if deed.aims == "many" and not more:
        menus["targets"] = _in_reach(menus[menu])
    return menus


def _sweep(deed: _Deed, aims: list[Choice]) -> tuple[MapView | None, str]:
    """Picture a game's own area, and say how it is aimed.

    One that is aimed is shown on the first, until `sighted` shows another, and each of the `aims`
    is made to say whom it would catch.
    """
    table, actor, play = deed.table, deed.actor, deed.table.play
    near = [play[each.value] for each in _marks(aims)]
    if (not near and deed.aims == "one") or (area := deed.area(*near[:1])) is None:
        return None, ""
    if not near or (area.centre == "self" and area.shape == "circle"):
        return previews.swept(table, actor, area, None), ""
    for place, each in enumerate(aims):
        if mark := next((sheet for sheet in near if sheet.id == each.value), None):
            also = [s.name for s in areas.inside(play, actor, area, mark) if s.id != mark.id]
            more = f". Also catches {names.listed(also, most=3)}" if also else ""
            aims[place] = replace(each, help=each.help + more)
    return previews.swept(table, actor, area, near[0]), f"aimed at {near[0].name}"


def sighted(table: Table, picks: Picks, target: str) -> Page:
    """Picture a game's own area on one target, with the others a pick away, and wait for Use it."""
    deed, (mark,) = _chosen(table, picks), actions.by_ids(table, picks.turn, target)
    actor, others = deed.actor, picking.others(table, deed.actor, deed.hostile)
    if mark not in others or deed.objection(mark) or (area := deed.area(mark)) is None:
        raise OutOfDate
    caught = {s.id: s for s in (mark, *areas.inside(table.play, actor, area, mark))}
    near = _marks(_aims(deed, {})["target"])
    offers = picks.menus(aim=[replace(each, chosen=each.value == mark.id) for each in near])
    return Page(
        f"{actor.name}: {deed.name} on {mark.name}",
        [Section("", [Entry("Catches", groups.spanned(caught.values()))])],
        offers=[*offers, picks.button("use-it", names.code(mark.id)), picks.button("menus")],
        map=previews.swept(table, actor, area, mark),
    )


def _marks(aims: Sequence[Choice]) -> list[Choice]:
    return [each for each in _in_reach(aims) if each.value != _NO_TARGET]


def _in_reach(aims: Sequence[Choice]) -> list[Choice]:
    targets = (each for each in aims if not each.value.startswith(picking.MORE))
    return [each for each in targets if not each.help.startswith(_TOO_FAR)]


def _most_at_once(deed: _Deed, aims: Sequence[Choice]) -> int:
    """Find how many of those in reach one attack can take, by trying it on ever more of them."""
    near = [deed.table.play[each.value] for each in _in_reach(aims)]
    if len(near) < 2 or deed.objection(*near[:2]):
        return 1
    return 2 + bisect(range(3, len(near) + 1), False, key=lambda n: bool(deed.objection(*near[:n])))


def _aim(deed: _Deed, target: Sheet) -> Choice | None:
    about = picking.about(deed.table, deed.actor, target)
    if not deed.objection(target):
        return Choice(target.id, target.name, about)
    return Choice(target.id, target.name, f"{_TOO_FAR}: {about}") if deed.too_far(target) else None


def needs_target(table: Table, picks: Picks) -> bool:
    return _chosen(table, picks).aims != "none"


def question(table: Table, picks: Picks, target: str, *more: str) -> Page | None:
    """Ask before a pick is carried out: to close in on one out of reach, or to confirm an area."""
    if more or target == _NO_TARGET or picks.kind == MOVE or table.play.grid is None:
        return None
    deed, (mark,) = _chosen(table, picks), actions.by_ids(table, picks.turn, target)
    code, actor = names.code(mark.id), deed.actor
    offers: list[Offer] = []
    if why := deed.objection(mark):
        if not deed.too_far(mark):
            return None
        stuck = picking.objection(table, lambda copy: close_in(copy, picks, code))
        title = f"{mark.name} is out of reach"
        lines = [Entry("", picking.reason(why))]
        lines += [Entry("Cannot close in", picking.reason(stuck))] * bool(stuck)
        offers += [picks.button("close-in", code)] * (not stuck)
        view = None
    elif deed.action and (view := previews.area(table, actor, deed.name, mark)):
        title = f"{actor.name}: {deed.name} on {mark.name}"
        lines = [Entry("Catches", names.listed(previews.caught(table, actor, deed.name, mark)))]
        offers.append(picks.button("use-it", code))
    else:
        return None
    return Page(title, [Section("", lines)], offers=[*offers, picks.button("menus")], map=view)


def close_in(table: Table, picks: Picks, target: str) -> None:
    """Move to the nearest square from which a weapon reaches, or else as near as can be."""
    deed = _chosen(table, picks)
    mark = picking.coded(table, deed.actor, target)
    square = None if deed.action else moving.in_range(table, deed.actor, mark, deed.name)
    movement.move(table.play, deed.actor, square or mark, {}, part_way=True)


def confirm(table: Table, picks: Picks, target: str) -> None:
    finish(table, picks, picking.coded(table, picking.actor(table, picks), target).id)


@playing
def finish(table: Table, picks: Picks, target: str = _NO_TARGET, *more: str) -> None:
    actor = picking.actor(table, picks)
    targets = [] if target == _NO_TARGET else actions.by_ids(table, picks.turn, target, *more)
    if picks.kind == MOVE:
        moving.towards(table, actor, picks, targets[0])
    else:
        _chosen(table, picks).do(table, targets)


@playing
def end_turn(table: Table, turn: str) -> None:
    """End the turn of all that the caller plays in this slot; for a GM, of the NPCs."""
    ready = picking.ready(table, Picks(ACT, turn))
    mine = [s for s in ready if s.owner == table.caller.user or (s.npc and s.owner is None)]
    if not mine:
        raise Refusal("Nobody of yours is up. To end the players' turn for them, press Next turn.")
    for sheet in mine:
        engine_actions.act(table.play, sheet, engine_actions.PASS, [], {})
