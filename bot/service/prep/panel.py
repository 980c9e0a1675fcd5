"""The GM's private panel: pick some NPCs, and harm, heal, afflict, reveal or hand them to the bot.

Its controls carry whom it has picked, as a key, and then how damage is dealt, as a code.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.engine import names
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Meter, Section
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import Choice, Field, Form, Offer, Page
from bot.service.play import conditions, harm, pacing, picks
from bot.service.prep import npcs
from bot.service.show import muster

FORMS = ("npc-condition", "npc-reveal")

_MOST = 120  # damage or healing that the menus offer
_IN_FULL, _METER, _ENDING = "full", "m", "c"  # the last two go before the code of a name
_LASTING = ("until removed", "1 round", "2 rounds", "3 rounds", "10 rounds", "until rest")
_SHOWING = {
    "presence": "Show that it is there",
    "health": "Show its health",
    "stats": "Show all its numbers",
    "hide stats": "Hide its numbers",
    "hide presence": "Hide it altogether",
}


@dataclass(frozen=True, slots=True)
class _Who:
    label: str
    sheets: Sequence[Sheet]


def _everyone(table: Table, kins: Sequence[muster.Kin]) -> dict[str, _Who]:
    """List by key each team, each kind and each NPC. No group mixes the seen and the hidden."""
    found: dict[str, _Who] = {}
    teams: dict[tuple[str, bool], list[Sheet]] = {}

    def gather(name: str, sheets: Sequence[Sheet]) -> dict[str, _Who]:
        living = [sheet for sheet in sheets if not table.game.dead(sheet)]
        label = f"All {'hidden ' * sheets[0].hidden}{name}"
        key = names.code(f"{label} {sheets[0].team}")
        return {key: _Who(label, living)} if living and len(sheets) > 1 else {}

    for kin in kins:
        first = kin.members[0]
        if first.owner is None:
            teams.setdefault((first.team, first.hidden), []).extend(kin.members)
        found |= gather(kin.kind, kin.members)
    for (team, _), members in reversed(teams.items()):
        found = gather(team, members) | found
    found |= {npc.id: _Who(npc.name, [npc]) for kin in kins for npc in kin.members}
    return dict(sorted(found.items(), key=lambda item: item[1].sheets[0].hidden))


def _ways(table: Table) -> dict[str, tuple[str, str | None]]:
    """List by code each type of damage with its modifiers: plain first, and then raw."""
    kinds = table.game.damage_types
    return {names.code(f"{kind} {raw}"): (kind, raw) for raw in (None, "raw") for kind in kinds}


def show(table: Table, key: str = "", way: str = "", pages: picks.Pages | None = None) -> Page:
    """Show the page that has whoever is picked, who at first is the first seen and standing."""
    table.require_gm("use the panel")
    if not (kins := muster.here(table)):
        return Page("GM panel", [Section("", [Entry("", "No NPC is here. /npc spawn adds one.")])])
    everyone, leaves = _everyone(table, kins), muster.leaves(table, kins)
    if key not in everyone:
        here = (npc for leaf in leaves for npc in leaf.npcs)
        key = min(here, key=lambda npc: (npc.hidden, table.game.fallen(npc))).id
    way = way if way in _ways(table) else next(iter(_ways(table)))
    first, *others = everyone[key].sheets
    at = next(n for n, leaf in enumerate(leaves) if any(npc is first for npc in leaf.npcs))
    sections = leaves[at].sections(table, None if others else first)
    offers = [
        Offer(name, (leaves[page].npcs[0].id, way))
        for name, page in (("panel-back", at - 1), ("panel-on", at + 1))
        if 0 <= page < len(leaves)
    ]
    offers += _controls(table, everyone, key, way, pages or {})
    title = "GM panel" + f": page {at + 1} of {len(leaves)}" * (len(leaves) > 1)
    return Page(title, sections, offers=offers)


def _controls(
    table: Table, everyone: dict[str, _Who], key: str, way: str, pages: picks.Pages
) -> list[Offer]:
    sheets = everyone[key].sheets
    whom = [Choice(k, who.label, _about(table, who), k == key) for k, who in everyone.items()]
    ways = [
        Choice(code, f"As {kind}" + ", past protection" * bool(raw), chosen=code == way)
        for code, (kind, raw) in _ways(table).items()
    ]
    menus = {
        "who": picks.paged(whom, pages.get("who"), key),
        "type": picks.paged(ways, pages.get("type"), way),
        "damage": picks.paged(_amounts(_MOST), pages.get("damage")),
        "heal": picks.paged(_remedies(table, sheets), pages.get("heal")),
    }
    auto = "npc-manual" if all(sheet.autoplay for sheet in sheets) else "npc-auto"
    return [
        *(Offer(f"npc-{name}", (key, way), found) for name, found in menus.items() if found),
        *(Offer(name, (key, way)) for name in (*FORMS, auto)),
    ]


def _about(table: Table, who: _Who) -> str:
    first, *others = who.sheets
    fact = names.counted(len(who.sheets), "NPC") if others else table.game.meters(first)[0].reading
    return f"{first.team}, {fact}"


def _amounts(most: int) -> list[Choice]:
    return [Choice(str(amount), str(amount)) for amount in range(1, min(most, _MOST) + 1)]


def _lost(meter: Meter) -> int:
    return 0 if meter.quiet else meter.value if meter.harm else (meter.maximum or 0) - meter.value


def _other_meters(table: Table, sheet: Sheet) -> list[str]:
    return [meter.name for meter in table.game.meters(sheet)[1:] if _lost(meter) > 0]


def _endable(sheet: Sheet) -> list[str]:
    return [condition.name for condition in sheet.conditions if not condition.aura]


def _remedies(table: Table, sheets: Sequence[Sheet]) -> list[Choice]:
    """List the healing that would do these sheets some good."""
    most = max(_lost(table.game.meters(sheet)[0]) for sheet in sheets)
    held = dict.fromkeys(name for sheet in sheets for name in _endable(sheet))
    meters = dict.fromkeys(name for sheet in sheets for name in _other_meters(table, sheet))
    return [
        *[Choice(_IN_FULL, "In full")] * (most > 0),
        *(Choice(_ENDING + names.code(name), f"End {name}") for name in held),
        *(Choice(_METER + names.code(name), f"{name} in full") for name in meters),
        *_amounts(most),
    ]


def _who(table: Table, key: str) -> _Who:
    table.require_gm("use the panel")
    if (who := _everyone(table, muster.here(table)).get(key)) is None:
        raise Refusal("Whoever you picked is no longer here. Pick again on the GM panel.")
    return who


def _named(table: Table, key: str) -> str:
    return table.pick(_who(table, key).sheets)


def _menu(values: Iterable[str], about: str = "") -> Field:
    return Field(about, choices=[Choice(each, each) for each in dict.fromkeys(values)])


def form(table: Table, key: str, way: str, name: str) -> Form:
    """Make one of `FORMS`."""
    who, name_in_full = _who(table, key), f"{name}:{key}:{way}"
    about = f"For {who.label}"
    if name == "npc-reveal":
        choices = [Choice(what, words) for what, words in _SHOWING.items()]
        start = {"What": "presence" if who.sheets[0].hidden else "health"}
        menu = {"What": Field(about, choices=choices)}
        return Form(name_in_full, "Reveal or hide", start, parts=menu)
    parts = {
        "Condition": _menu(table.game.known_conditions, about),
        "Or another": Field("Any name that is not in the list", longest=MAX_NAME),
        "Lasts": _menu(_LASTING),
    }
    fields = {"Condition": "", "Or another": "", "Lasts": _LASTING[0]}
    return Form(name_in_full, "Add a condition", fields, ("Condition", "Or another"), parts)


def damage(table: Table, key: str, way: str, amount: str) -> None:
    who = _named(table, key)
    if way not in (ways := _ways(table)):
        raise OutOfDate(": the game has changed")
    harm.damage(table, who, amount, *ways[way])


def heal(table: Table, key: str, way: str, remedy: str) -> None:
    """Carry out one of `_remedies`, for those of the picked who need it."""
    sheets = _who(table, key).sheets
    if remedy == _IN_FULL or remedy.isdecimal():
        hurt = [sheet for sheet in sheets if _lost(table.game.meters(sheet)[0]) > 0]
        harm.heal(table, table.pick(hurt or sheets), remedy)
        return
    ending = remedy.startswith(_ENDING)
    needs = [
        (name, sheet)
        for sheet in sheets
        for name in (_endable(sheet) if ending else _other_meters(table, sheet))
        if names.code(name) == remedy[1:]
    ]
    if not needs:
        raise OutOfDate(": that has been seen to")
    name, who = needs[0][0], table.pick([sheet for _, sheet in needs])
    if ending:
        conditions.remove(table, who, name)
    else:
        harm.heal(table, who, _IN_FULL, name)


def afflict(table: Table, key: str, way: str, known: str, other: str, lasts: str) -> None:
    who = _named(table, key)
    if bool(known) == bool(other.strip()):
        raise Refusal("Pick a condition from the list or type another, and not both.")
    conditions.add(table, who, known or other, lasts)


def reveal(table: Table, key: str, way: str, what: str) -> None:
    who = _named(table, key)
    match names.pick(what, _SHOWING, "choice"):
        case "presence" | "health" | "stats" as showing:
            npcs.reveal(table, who, showing)
        case hiding:
            npcs.hide(table, who, "stats" if hiding == "hide stats" else "presence")


def auto(table: Table, key: str, way: str, off: bool = False) -> None:
    pacing.auto(table, _named(table, key), off)
