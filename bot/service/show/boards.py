"""What a channel's pinned tracker should show, and the map's picture."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Concatenate, ParamSpec

from bot import pictures
from bot.engine import names
from bot.engine.events import PUBLIC
from bot.engine.map import building, fog, placing
from bot.engine.map.grid import Floor, square_name
from bot.engine.map.plan import AJAR, LOCKED, SHUT
from bot.engine.play import Play
from bot.engine.widgets import Entry, Section
from bot.pictures import framing
from bot.pictures.tokens import DIM, MapView
from bot.service.core import scenes, tokens
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, BoardView, Outcome, Page
from bot.service.core.world import CLOCKS, MAPS
from bot.service.show import muster

P = ParamSpec("P")

PICTURE = "map.png"
_PHOTOGRAPH = "map.jpg"
_PICTURES_KEPT = 100
_BYTES_KEPT = 8_000_000
_PIECES_KEPT = 3_000  # tokens and doors, each of which the collector must walk
_KEY = {
    "#": "dark: wall",
    "~": "waves: difficult",
    "+": "crate or shield: cover",
    "^": "peak: high ground",
}


async def current(
    service: Service, campaign: int, channel: int
) -> tuple[int, BoardView | None] | None:
    """Give the campaign's revision and the channel's tracker, or None with no campaign.

    The tracker is None once the fight is over.
    """
    world = await service.ledger.peek(campaign)
    if world is None:
        return None
    play = Play(
        world.game,
        service.dice,
        world.sheets(channel),
        world.scene(channel),
        grid=world.get((MAPS, str(channel))),
        house_rules=world.campaign.rules,
        channel=channel,
    )
    clocks = world.get(CLOCKS)
    return world.revision, scenes.board(play, clocks.trackers if clocks else ())


def _picture_name(view: MapView) -> str:
    return _PHOTOGRAPH if view.picture else PICTURE


def unchanged(view: MapView) -> Attachment:
    """A map's picture without its bytes, for a message that has them already."""
    return Attachment(_picture_name(view), b"", framing.alt_text(view))


def drawn(service: Service, view: MapView) -> Attachment | None:
    """A map's picture, if it need not be waited for."""
    data = service.pictures.get(view)
    return replace(unchanged(view), data=data) if data else None


async def picture(service: Service, view: MapView) -> Attachment:
    kept = service.pictures
    if (data := kept.pop(view, None)) is None:
        used = await service.gallery.fetch([view.picture, *(t.portrait for t in view.tokens)])
        data = await service.painter.run(pictures.battle_map, view, used)
    kept[view] = data
    while len(kept) > 1 and _too_many(kept):
        del kept[next(iter(kept))]
    return replace(unchanged(view), data=data)


def _too_many(kept: Mapping[MapView, bytes]) -> bool:
    return (
        len(kept) > _PICTURES_KEPT
        or sum(map(len, kept.values())) > _BYTES_KEPT
        or sum(len(view.tokens) + len(view.doors) for view in kept) > _PIECES_KEPT
    )


async def show_map(service: Service, caller: Caller, public: bool = False) -> Page:
    page, view = _listing(await service.table(caller), public)
    return replace(page, file=await picture(service, view))


def _listing(table: Table, public: bool) -> tuple[Page, MapView]:
    """The map in words, and what its picture is drawn from."""
    play, game, viewer = table.play, table.game, PUBLIC if public else table.viewer
    grid, sheets = placing.grid_of(play), tokens.seen(play, viewer)
    marks, sections = tokens.marks(sheets), []
    for side, team in enumerate(tokens.sides(sheets)):
        kins = muster.kins(sheet for sheet in sheets if sheet.team == team)
        entries = [entry for kin in kins for entry in _legend(table, kin, marks)]
        shape = tokens.SHAPES[side and 1 + (side - 1) % (len(tokens.SHAPES) - 1)]
        sections.append(Section(f"{team} ({shape})", entries))
    view = tokens.view(play, viewer)
    sections.append(Section("", _doors(grid if viewer.gm else fog.known(play), viewer.gm)))
    key = [words for sign, words in _KEY.items() if any(sign in row for row in view.rows)]
    key += ["dim: seen before"] * any(DIM in row for row in view.fog)
    key += ["yellow: up now"] * bool(play.scene.fight)
    sections.append(Section("", [Entry("Key", "; ".join(key))] * bool(key)))
    title = f"Map: {grid.width} by {grid.height}, {game.square} {game.unit} a square"
    return Page(title, sections, not public), view


def _legend(table: Table, kin: muster.Kin, marks: dict[str, str]) -> list[Entry]:
    """Say whose each mark is, and where. A crowd is named once, over its marks and squares."""
    squares = placing.grid_of(table.play).tokens
    entries, places = [], dict[str, list[str]]()
    for s in kin.members:
        mark, square = marks[s.id], square_name(squares[s.id])
        state = ", fallen" * table.game.fallen(s)
        state += (", under fog" if s.fogged else ", hidden") * s.hidden
        entries.append(Entry(mark, f"{s.name}, {square}{state}"))
        which = s.name.removeprefix(kin.kind).strip()
        places.setdefault(state, []).append(
            f"{mark}{f' ({which})' * (not mark.endswith(which))}: {square}"
        )
    if not (kin.crowd and kin.members[0].npc):
        return entries
    return [
        entry
        for state, some in sorted(places.items())
        for entry in (Entry(f"{kin.kind} ×{len(some)}{state}"), *muster.packed(some))
    ]


def _doors(floor: Floor, gm: bool) -> list[Entry]:
    """List the doors by state. Only a GM can tell a locked door from a shut one."""
    states = {
        AJAR: "Open doors",
        SHUT: "Shut doors",
        LOCKED: "Locked doors" if gm else "Shut doors",
    }
    found: dict[str, list[str]] = {}
    for door in building.doors(floor):
        found.setdefault(states[door.sign(floor)], []).append(door.name())
    return [Entry(state, names.listed(doors, most=30)) for state, doors in sorted(found.items())]


async def change_map(
    service: Service,
    caller: Caller,
    case: Callable[Concatenate[Table, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Outcome:
    """Run a use case that changes the map.

    Outside a fight no tracker shows the map, so the reply does. Its picture follows it.
    """
    outcome = await service.change(caller, case, *args, **kwargs)
    table = await service.table(caller)
    if table.play.grid and not table.play.scene.fight:
        page, outcome.map = _listing(table, public=not outcome.private)
        outcome.page = replace(page, title="")
    return outcome
