"""The map as it is shown while someone chooses: where they can go, or what they will hit."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine.abilities import targets, using
from bot.engine.events import PUBLIC
from bot.engine.map import areas
from bot.engine.map.grid import Square
from bot.engine.sheet import Sheet
from bot.pictures.tokens import MapView
from bot.service.core import tokens
from bot.service.core.table import Table


def _view(table: Table) -> MapView:
    return replace(tokens.view(table.play, table.viewer if table.gm else PUBLIC), cropped=True)


def reach(table: Table, squares: Iterable[Square]) -> MapView:
    return replace(_view(table), reach=frozenset(squares))


def area(table: Table, actor: Sheet, ability: str, towards: Sheet | None = None) -> MapView | None:
    """Show what an ability covers. One with a shape has no area until it is aimed."""
    play, held = table.play, using.usable(table.play, actor).get(ability)
    if not (held and held.sentence.area and play.body(actor)):
        return None
    if bool(held.sentence.shape) != bool(towards):
        return None
    covered = areas.squares(play, actor, targets.area_of(play, actor, held.sentence), towards)
    return replace(_view(table), area=frozenset(covered))


def swept(table: Table, actor: Sheet, shape: areas.Area, towards: Sheet | None) -> MapView:
    """Show what one of the game's own attacks or actions covers."""
    return replace(_view(table), area=frozenset(areas.squares(table.play, actor, shape, towards)))


def caught(table: Table, actor: Sheet, ability: str, towards: Sheet) -> list[str]:
    """Name those whom an aimed ability would take in."""
    held = using.usable(table.play, actor)[ability]
    return [sheet.name for sheet in targets.chosen(table.play, actor, held, [towards], {})]
