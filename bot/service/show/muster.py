"""A scene's NPCs as a GM reads them: in lines that fit a phone, with like ones folded, in pages."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.engine import groups
from bot.engine.map.grid import square_name
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import scenes
from bot.service.core.table import Table

_LINE, _SMALL_LINE = 27, 37  # characters that a phone shows
_A_PAGE = 12  # lines
_DOT = " · "


@dataclass(frozen=True, slots=True)
class Kin:
    """NPCs of one kind and one team, all seen or all hidden."""

    kind: str
    members: Sequence[Sheet]

    @property
    def crowd(self) -> bool:
        return len(self.members) >= scenes.A_CROWD


@dataclass(slots=True)
class Leaf:
    """One page: blocks of entries, each with the NPCs that it is about."""

    blocks: list[tuple[Kin, Sequence[Sheet], list[Entry]]] = field(default_factory=list)
    lines: int = 0

    @property
    def npcs(self) -> list[Sheet]:
        return [npc for _, some, _ in self.blocks for npc in some]

    def sections(self, table: Table, picked: Sheet | None) -> list[Section]:
        """Lay it out by team, with all the numbers of the one who is `picked`."""
        teams: dict[str, list[Entry]] = {}
        apart: list[Entry] = []
        for kin, some, shown in self.blocks:
            full = [entry for npc in some if npc is picked for entry in entries(table, npc)]
            apart += full * kin.crowd
            teams.setdefault(some[0].team, []).extend(shown if kin.crowd else full or shown)
        return [*(Section(team, shown) for team, shown in teams.items()), Section("Picked", apart)]


def kins(npcs: Iterable[Sheet]) -> list[Kin]:
    """Sort NPCs into their kinds. Whoever a player plays stands alone."""
    found: dict[tuple[str, str, bool, str], list[Sheet]] = {}
    for npc in npcs:
        kind, played = next(iter(groups.kinds([npc]))), npc.id * (npc.owner is not None)
        found.setdefault((kind, npc.team, npc.hidden, played), []).append(npc)
    return [Kin(key[0], members) for key, members in found.items()]


def here(table: Table) -> list[Kin]:
    """List the scene's NPCs by team: the few, crowds, the fallen. The hidden follow them all."""
    npcs = (sheet for sheet in table.play.sheets.values() if sheet.npc)
    found = kins(sorted(npcs, key=lambda npc: npc.hidden))
    teams = list(dict.fromkeys(kin.members[0].team for kin in found))

    def place(kin: Kin) -> tuple[bool, int, bool, bool]:
        first, fallen = kin.members[0], all(map(table.game.fallen, kin.members))
        return first.hidden, teams.index(first.team), fallen, kin.crowd

    return sorted(found, key=place)


def _width(words: str) -> int:
    """Measure words in letters. A bar's cell is about as wide as two."""
    return len(words) + words.count("▰") + words.count("▱")


def packed(facts: Iterable[str]) -> list[Entry]:
    """Put facts in small lines, which break only between two of them."""
    lines: list[str] = []
    for fact in filter(None, facts):
        if lines and _width(lines[-1] + _DOT + fact) <= _SMALL_LINE:
            lines[-1] += _DOT + fact
        else:
            lines.append(fact)
    return [Entry("", line, small=True) for line in lines]


def _words(table: Table, npc: Sheet) -> list[str]:
    words = scenes.row(table.play, npc, table.viewer).words
    found = [word for word in words if word not in ("unhurt", "hurt")]
    found += [f"{npc.revealed} shown"] * (npc.revealed != "nothing") + ["auto"] * npc.autoplay
    return found + ["not fighting"] * bool(table.play.scene.fight and not npc.fighting)


def entries(table: Table, npc: Sheet, brief: bool = False) -> list[Entry]:
    """Give an NPC's health, and under it all else. A `brief` one leaves out whole meters."""
    body = table.play.body(npc)
    health, *meters = table.game.meters(npc)
    facts = [health.bar, square_name(body.at) if body else "", *_words(table, npc)]
    if not table.game.fallen(npc):
        meters += [tracker.meter() for tracker in npc.trackers]
        facts += [meter.reading for meter in meters if not (brief and meter.whole)]
    if len(f"{npc.name}: {health.reading}") > _LINE:
        return [Entry(npc.name), *packed([health.reading, *facts])]
    return [Entry(npc.name, health.reading), *packed(facts)]


def _tally(table: Table, kin: Kin) -> list[Entry]:
    game, name = table.game, f"{kin.kind} ×{len(kin.members)}"
    worst_last = sorted(kin.members, key=lambda s: (game.fallen(s), game.state(s) != "unhurt"))
    states = [f"{count} {state}" for state, count in Counter(map(game.state, worst_last)).items()]
    if len(f"{name}: {', '.join(states)}") <= _LINE:
        return [Entry(name, ", ".join(states))]
    return [Entry(name), *packed(states)]


def _spans(kin: Kin, some: Sequence[Sheet]) -> str:
    """Name some of a crowd by their numbers or letters: `1–4, 7`."""
    if len(some) == len(kin.members):
        return "All"
    wanted, spans = {npc.id for npc in some}, []
    for among, run in groupby(kin.members, lambda npc: npc.id in wanted):
        marks = [npc.name.removeprefix(kin.kind).strip() or "1" for npc in run]
        if among:
            spans += marks if len(marks) < 3 else [f"{marks[0]}–{marks[-1]}"]
    return ", ".join(spans)


def _blocks(table: Table, kin: Kin) -> Iterator[tuple[Sequence[Sheet], list[Entry]]]:
    """Give the groups of lines that must stay on one page.

    In a crowd, those whose health is alike share a line.
    """
    if not kin.crowd:
        yield from (([npc], entries(table, npc, brief=True)) for npc in kin.members)
        return
    alike: dict[tuple[str, ...], list[Sheet]] = {}
    for npc in sorted(kin.members, key=table.game.fallen):
        alike.setdefault((table.game.meters(npc)[0].reading, *_words(table, npc)), []).append(npc)
    for (health, *words), some in alike.items():
        yield some, packed([f"{_spans(kin, some)}: {health}", *words])


def _height(shown: Iterable[Entry]) -> int:
    return sum(1 + max(0, len(entry.name + entry.text) - 1) // _SMALL_LINE for entry in shown)


def leaves(table: Table, everyone: Sequence[Kin]) -> list[Leaf]:
    """Part NPCs into pages. A crowd that runs over has its tally on each."""
    pages = [Leaf()]
    for kin in everyone:
        head = tally = _tally(table, kin) if kin.crowd else []
        for npcs, shown in _blocks(table, kin):
            if pages[-1].blocks and pages[-1].lines + _height([*head, *shown]) > _A_PAGE:
                pages.append(Leaf())
                head = tally
            page, shown, head = pages[-1], [*head, *shown], []
            new_team = bool(page.blocks) and page.blocks[-1][1][0].team != npcs[0].team
            page.lines += _height(shown) + new_team
            page.blocks.append((kin, npcs, shown))
    return pages
