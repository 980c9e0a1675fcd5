"""What the turn's menus share: the choices made so far, and pages of 25."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import TypeVar

from bot.engine import actions as engine_actions
from bot.engine import names, turns
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.value_types import Flag
from bot.service.core import scenes
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Choice, Offer
from bot.service.play import actions
from bot.service.play.trials import objection as objection

T = TypeVar("T")

ATTACK, ACT, MOVE = "a", "d", "m"
MORE = "+"  # before the number of a menu's page, in place of a choice
MOST_CHOICES = 25
_AHEAD = " To queue your next turn, press Attack or Act."

Pages = Mapping[str, int]  # by menu, the page that was asked for


@dataclass(frozen=True, slots=True)
class Picks:
    """What has been chosen so far. It travels in the menus' ids, so it is short.

    `what` is a checksum of a weapon's or action's name, or for a move a column of the map.
    `modifiers` has a bit for each offered.
    """

    kind: str
    turn: str
    actor: str = ""
    what: str = ""
    modifiers: str = "0"

    def button(self, name: str, *more: str) -> Offer:
        return Offer(name, (*astuple(self), *more))

    def menus(self, **menus: Sequence[Choice]) -> list[Offer]:
        """Offer each menu that has anything in it."""
        return [Offer(f"pick-{k}", astuple(self), found) for k, found in menus.items() if found]


def ready(table: Table, picks: Picks) -> list[Sheet]:
    """List those who are up and that the caller plays: their own first, then NPCs."""
    actions.by_ids(table, picks.turn)
    play = table.play
    named = play.sheets.get(picks.actor)
    if named and table.controls(named) and (named.hidden or not play.scene.fight):
        return [named]  # who has no turn to wait for
    if not play.scene.fight:
        raise OutOfDate
    up = turns.up(play)
    if picks.kind == MOVE and table.game.moves_off_turn:
        due = {sheet.id for sheet in up}
        others = (sheet for sheet in play.fighters() if sheet.id not in due)
        up += [sheet for sheet in others if not engine_actions.obstacle(play, sheet, True)]
    found = [sheet for sheet in up if table.controls(sheet)]
    if not found:
        if not (table.gm or table.own()):
            raise table.no_character()
        raise Refusal(f"{not_up(table)}{_AHEAD * any(map(play.in_fight, table.own()))}")
    return sorted(found, key=lambda sheet: (sheet.owner != table.caller.user, not sheet.npc))


def not_up(table: Table) -> str:
    """Say why the caller has nobody to play, and whom the turn waits for."""
    play = table.play
    here = turns.members(play, play.fight.slot)
    done = [s.name for s in here if s.done and not s.hidden and table.controls(s)]
    why = f"The turn is over for {names.listed(done, most=4)}." if done else "It is not your turn."
    waited = names.listed(scenes.folded(turns.up(play)), most=4)
    return f"{why} Waiting for {waited or 'a GM to press Next turn'}."


def actor(table: Table, picks: Picks) -> Sheet:
    chosen = next((sheet for sheet in ready(table, picks) if picks.actor in ("", sheet.id)), None)
    if chosen is None:
        raise OutOfDate(": they have already acted")
    return chosen


def actors(table: Table, picks: Picks, pages: Pages) -> list[Choice]:
    """Make the menu of whom to play, if there is a choice."""
    found = [Choice(sheet.id, sheet.name) for sheet in ready(table, picks)]
    return paged(found, pages.get("actor"), picks.actor) if len(found) > 1 else []


def on_offer(table: Table, sheet: Sheet, picks: Picks) -> Sequence[str]:
    """List the modifiers that `Picks.modifiers` has a bit for, as they would be typed."""
    if picks.kind == MOVE:
        return [each.key for each in table.game.move_modifiers if isinstance(each.kind, Flag)]
    return table.game.quick_modifiers(table.play, sheet)[:MOST_CHOICES]


def modifiers(table: Table, sheet: Sheet, picks: Picks) -> list[str]:
    offered = on_offer(table, sheet, picks)
    return [text for bit, text in enumerate(offered) if int(picks.modifiers) >> bit & 1]


def others(table: Table, sheet: Sheet, foes_first: bool = True) -> list[Sheet]:
    """List the living here whom the table sees: by side, the standing first, then by gap."""
    play, game = table.play, table.game
    here = play.fighters() if play.scene.fight else play.present()
    found = [s for s in here if s.id != sheet.id and not s.hidden and not game.dead(s)]
    return sorted(
        found,
        key=lambda s: ((s.team == sheet.team) == foes_first, game.fallen(s), gap(table, sheet, s)),
    )


def coded(table: Table, actor: Sheet, code: str) -> Sheet:
    """Find a target by the code of its id, which is what a button has room for."""
    for sheet in (actor, *others(table, actor)):
        if names.code(sheet.id) == code:
            return sheet
    raise OutOfDate


def gap(table: Table, one: Sheet, other: Sheet) -> int:
    """Measure between two tokens in the game's unit. With no map it is 0."""
    ours, theirs = table.play.body(one), table.play.body(other)
    return ours.gap(theirs) * table.game.square if ours and theirs else 0


def about(table: Table, sheet: Sheet, other: Sheet) -> str:
    """Describe a target: `Enemies, hurt, 4 m`."""
    far = gap(table, sheet, other)
    return f"{other.team}, {table.game.state(other)}" + f", {far} {table.game.unit}" * bool(far)


def leaf(things: Sequence[T], page: int) -> tuple[Sequence[T], list[Choice]]:
    """Cut one page from a menu's things, with the choice that turns it. The last leads round."""
    if len(things) <= MOST_CHOICES:
        return things, []
    size = MOST_CHOICES - 1
    count = -(-len(things) // size)
    page %= count
    more = Choice(f"{MORE}{page + 1}", "More…", f"This is page {page + 1} of {count}")
    return things[page * size : (page + 1) * size], [more]


def paged(choices: Sequence[Choice], page: int | None, holding: str = "") -> list[Choice]:
    """Give the page that was asked for, or else the one with the value that it is `holding`."""
    if page is None:
        place = next((n for n, choice in enumerate(choices) if choice.value == holding), 0)
        page = place // (MOST_CHOICES - 1)
    shown, more = leaf(choices, page)
    return [*shown, *more]


def reason(refusal: str) -> str:
    """Keep a refusal's first sentence. The rest is advice for someone who is typing."""
    return re.split(r"(?<=\.) (?=[A-Z/])", refusal, maxsplit=1)[0]
