"""Foundry's RollTable JSON: one table, or a list of them."""

import re
from contextlib import suppress
from typing import Any

from bot.content.tables.drafts import Draft, Found, without_html
from bot.engine import names, table_rows
from bot.engine.model import Refusal
from bot.engine.table_rows import BadRows, Row, Span

_LINK = re.compile(r"@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_ROLL = re.compile(r"\[\[/\w+ ([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?")


def read(data: Any) -> Found:
    found, distrusted = Found(), []
    tables = data if isinstance(data, list) else [data]
    if not all(isinstance(t, dict) and isinstance(t.get("results"), list) for t in tables):
        raise Refusal("That JSON is no RollTable from Foundry: it has no list of results.")
    for table in tables:
        name, formula = _plain(table.get("name")), _plain(table.get("formula"))
        rows = _rows(table["results"])
        dice = table_rows.dice_in(formula) if table_rows.is_dice(formula) else ""
        spans = [row.span for row in rows if row.span]
        if formula and spans and not _fits(dice, spans):
            distrusted.append(f"{formula[:40]} for rows {min(spans).low} to {max(spans).high}")
            dice = ""
        found.drafts.append(Draft((name,) * bool(name), rows, dice))
        if table.get("replacement") is False:
            found.remarks.append(f"In Foundry, a row of {name} comes up once. Here it can repeat.")
    if distrusted:
        listed = names.listed(dict.fromkeys(distrusted), most=5)
        found.remarks.append(
            f"The file's formula does not fit ({listed}), so the rows are trusted."
        )
    return found


def _fits(dice: str, spans: list[Span]) -> bool:
    with suppress(BadRows):
        possible = table_rows.totals(dice) if dice else range(-1, 0)
        return (possible[0], possible[-1]) == (min(spans).low, max(span.high for span in spans))
    return False


def _rows(results: list[Any]) -> list[Row]:
    """Read a table's results. One with no range has as many totals as its weight."""
    rows, following = [], 1
    for number, result in enumerate(results, 1):
        place = f"Row {number}"
        match result:
            case {"range": [int(low), int(high)]}:
                span = Span(low, high)
            case {"range": [_, *_] | str() | int()} | str() | int() | float() | list() | None:
                raise Refusal(f"{place} of that JSON needs a text, and a range such as [1, 3].")
            case {"weight": int(weight)}:
                span = Span(following, following + weight - 1)
            case _:
                span = Span(following, following)
        rows.append(Row(place, span, _text(result)))
        following = span.high + 1
    return rows


def _text(result: dict[str, Any]) -> str:
    """Word a result. Since Foundry 13 it has a name and a description, in place of its text."""
    name, about = _plain(result.get("name")), _plain(result.get("description"))
    text = _plain(result.get("text"))
    kinds = (result.get(key) for key in ("collection", "documentCollection", "documentUuid"))
    if any("RollTable" in str(kind) for kind in kinds):
        return f"[[{text or name}]]"
    return text or ": ".join(dict.fromkeys(filter(None, (name, about))))


def _plain(value: Any) -> str:
    text = str(value) if isinstance(value, str | int) else ""
    text = text.encode(errors="replace").decode().replace("\0", "")
    return _ROLL.sub(lambda found: found[1].strip(), _LINK.sub(_linked, without_html(text)))


def _linked(found: re.Match[str]) -> str:
    label = found[3] or found[2]
    return f"[[{label}]]" if "RollTable" in found[1] + found[2] else label
