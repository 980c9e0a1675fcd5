"""A fight's order as lines of Markdown. Like NPCs fold into one, and a long order is paged."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.engine import names
from bot.engine.widgets import Meter
from bot.service.core.scenes import A_CROWD
from bot.service.core.views import BoardView, Row
from cogs.ui.text import GLUE, bold, escape, size

_DOT = " · "
_LONGEST = 300  # characters of facts on a line; any more run on in the next
_A_PAGE = 30  # lines
_BESIDE_A_BAR = 18  # characters of a name and its health, with which a bar fits a phone's line
_UNBROKEN = 24  # characters of a meter and its bar, which a phone can keep on one line
_NARROW_BAR = 3  # cells


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    current: bool = False


def excerpt(board: BoardView, room: int, most: int, brief: bool = False) -> tuple[str, bool]:
    """Fold the order, and fit it in so many characters and lines. True if that shows all there is.

    One that is too long starts where the turn is. A `brief` one has lines that fit a phone.
    """
    lines = list(_lines(board, folding=True, brief=brief))
    texts = [line.text for line in lines]
    start, shown = 0, _taken(texts, room, most)
    if (now := next((n for n, line in enumerate(lines) if line.current), 0)) + 2 > len(shown):
        start, shown = (now, _taken(texts[now:], room, most)) if shown != texts else (0, shown)
    if left := len(texts) - len(shown):
        above = [f"-# … {names.counted(start, 'line')} above"] * bool(start)
        shown = (
            above + shown + [f"-# … {names.counted(left - start, 'more line')}"] * (left > start)
        )
    return "\n".join(shown), not left and not _crowds(board)


def pages(board: BoardView, room: int) -> list[str]:
    """Give everyone a line of their own, on as many pages as that takes."""
    texts, found = [line.text for line in _lines(board, folding=False)], []
    while texts:
        found.append("\n".join(shown := _taken(texts, room, _A_PAGE)))
        del texts[: len(shown)]
    return found or [""]


def _taken(texts: Sequence[str], room: int, most: int) -> list[str]:
    taken: list[str] = []
    for text in texts[:most]:
        if (room := room - size(text) - 1) < 0 and taken:
            break
        taken.append(text)
    return taken


def _crowds(board: BoardView) -> set[tuple[str, str]]:
    kinds = Counter((row.team, row.kind) for group in board.groups for row in group.rows)
    return {kind for kind, count in kinds.items() if kind[1] and count >= A_CROWD}


def _lines(board: BoardView, folding: bool, brief: bool = False) -> Iterator[_Line]:
    """Yield the order's lines.

    Those with a turn each fold at the place of the next of them, and whoever is up stays out.
    """
    crowds, groups = _crowds(board) if folding else set(), list(board.groups)
    now = next((n for n, group in enumerate(groups) if group.current), 0)
    coming = [g for g in groups[now:] + groups[:now] if not (g.label or g.current)]
    loose = _alike([row for group in coming for row in group.rows], crowds)
    single = partial(_brief_row, narrow=_is_tight(board)) if brief else _row
    for waiting in board.waiting:
        yield _Line(f"⏳ {escape(waiting[:_LONGEST])}")
    for tracker in board.meters:
        yield _Line(escape(_DOT.join([_reading(tracker, True), *tracker.reached])[: 2 * _LONGEST]))
    for group in groups:
        if group.label and len(groups) > 1:  # one alone is named in the heading
            yield _Line(f"{'▶ ' * group.current}{bold(group.label)}", group.current)
        folds = _alike(group.rows, crowds) if group.label or group.current else loose
        for row in group.rows:
            alike = folds.get((row.team, row.kind), ())
            texts = single(row) if len(alike) < 2 else _fold(alike) if row is alike[0] else ()
            yield from (_Line(text, group.current) for text in texts)


def _alike(rows: Sequence[Row], crowds: set[tuple[str, str]]) -> dict[tuple[str, str], list[Row]]:
    found: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        if (kind := (row.team, row.kind)) in crowds:
            found.setdefault(kind, []).append(row)
    return found


def _reading(meter: Meter, with_bar: bool) -> str:
    drawing = meter.bar if meter.style == "bar" or len(meter.drawing) > 12 else meter.drawing
    return f"{meter.reading} {drawing or meter.bar * with_bar}".strip()


def _facts(row: Row) -> list[str]:
    """List a row's meters and words. Health has a bar, whatever its style."""
    return [*(_reading(meter, not place) for place, meter in enumerate(row.meters)), *row.words]


def _light(up: bool, fallen: bool) -> str:
    return "💀" if fallen else "🟢" if up else "⚪"


def _wrapped(facts: str) -> list[str]:
    if len(facts) > _LONGEST or "\n" in facts:
        return textwrap.wrap(facts, _LONGEST)
    return [facts] * bool(facts)


def _run_on(opening: str, facts: str) -> Iterator[str]:
    first, *rest = _wrapped(facts) or [""]
    yield opening + f": {escape(first)}" * bool(first)
    yield from (f"-# … {escape(more)}" for more in rest)


def _row(row: Row) -> Iterator[str]:
    mark = f" [{row.mark}]" * bool(row.mark)
    name = bold(row.name) if row.up else escape(row.name)
    facts = _facts(row)
    whole = [f.replace(" ", GLUE) if len(f) <= _UNBROKEN else f for f in facts[: len(row.meters)]]
    told = _DOT.join([*whole, *facts[len(whole) :]])
    return _run_on(f"{_light(row.up, row.fallen)}{mark} {name}", told)


def _is_tight(board: BoardView) -> bool:
    """Tell whether anyone's bar would wrap. All are narrowed then, so that they compare."""
    rows = (row for group in board.groups for row in group.rows if row.meters)
    return any(len(f"{row.name}: {row.meters[0].reading}") > _BESIDE_A_BAR for row in rows)


def _brief_row(row: Row, narrow: bool) -> Iterator[str]:
    """Word a row for a phone.

    Health is beside the name. Under it go conditions, and other meters that are not whole.
    """
    first = [replace(m, style="bar") if len(m.drawing) > len(m.bar) else m for m in row.meters[:1]]
    health, *rest = _facts(replace(row, meters=[*first, *_spent(row.meters[1:])])) or [""]
    if narrow and first and first[0].bar:
        health = health.replace(first[0].bar, first[0].bar_of(_NARROW_BAR))
    name = bold(row.name) if row.up else escape(row.name)
    if first:  # after a long name, the numbers and their bar go to the next line together
        health = health.replace(" ", GLUE)
    yield from _run_on(f"{_light(row.up, row.fallen)} {name}", health)
    yield from (f"-# ↳ {escape(more)}" for more in _wrapped(_DOT.join(rest)))


def _spent(meters: Sequence[Meter]) -> list[Meter]:
    return [meter for meter in meters if not meter.whole]


def _fold(rows: Sequence[Row]) -> Iterator[str]:
    """Word a crowd as `Raider ×12: 9 unhurt, 3 dead`, and under it what is so of only some."""
    kind, up = rows[0].kind, any(row.up for row in rows)
    states = Counter(r.state for r in sorted(rows, key=lambda r: (r.fallen, r.state != "unhurt")))
    light, name = _light(up, all(row.fallen for row in rows)), f"{kind} ×{len(rows)}"
    tally = ", ".join(f"{count} {state}" for state, count in states.items())
    yield from _run_on(f"{light} {bold(name) if up else escape(name)}", tally)
    bearers: dict[str, list[str]] = {}
    for row in (row for row in rows if not row.fallen):
        for fact in _facts(row):
            if fact != row.state:
                bearers.setdefault(fact, []).append(row.name.removeprefix(kind).strip() or "1")
    for fact, some in bearers.items():
        who = "All" if len(some) == len(rows) else f"{kind} {names.listed(some, most=8)}"
        yield from _run_on(f"-# ↳ {escape(who)}", fact)
