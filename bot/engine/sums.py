"""Reading money and experience as people type them: `xp 100`, `50 caps`, `$5`, `2d6 gold`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bot.engine import counting, finds, holdings, item_lists, names
from bot.engine.holdings import MONEY, XP, Holding
from bot.engine.item_lists import Wanted
from bot.engine.model import MAX_LIST, MAX_NUMBER, Refusal
from bot.engine.value_types import MINUS_SIGNS

if TYPE_CHECKING:
    from bot.engine.system import System

_EXPERIENCE = r"xps?|exp|experience(?: points?)?"
_SIGN = "[$£€¥]"
_AMOUNT = r"[-+]? ?(?:\d*d\d+(?:[-+*]\d+)*|\d+(?:[,.]\d+| \d{3}(?!\d))*)"
_WHOLE = re.compile(r"\d{1,3}(?:[, ]\d{3})+|\d+")
_JOINT = r"(?: ?(?:\band\b|\bplus\b|&|\+)? ?)"
_AND = re.compile(r' (?:and|plus|&|\+) (?=(?:[^"]*"[^"]*")*[^"]*$)', re.IGNORECASE)
_FILLER = re.compile(r"^(?:and|plus) | (?:each|apiece)\.?$|(?<=\w)[.!]$", re.IGNORECASE)
_ARTICLE = re.compile(r"^(?:an?|the) ", re.IGNORECASE)
_COUNTED = (
    re.compile(r"(?P<count>[-+]?\d[\d,]*) (?P<name>[^\W\d].*|\".*\")"),
    re.compile(r"(?P<name>.*?[^\s:=])(?: ?[:=] ?| )(?P<count>[-+]?\d[\d,]*)"),
)


@dataclass(frozen=True, slots=True)
class Sum:
    """Some money or experience. `amount` is a whole number, or dice."""

    holding: Holding
    amount: str


def _money(game: System[Any]) -> str:
    own = re.escape(holdings.label(game, MONEY).removesuffix("s"))
    return f"{own}s?(?: pieces?| coins?)?|{finds.MONEY_WORDS}|cash|{_SIGN}"


def is_money(game: System[Any], word: str) -> bool:
    return bool(re.fullmatch(_money(game), word.strip(), re.IGNORECASE))


def whole(typed: str) -> int:
    """A positive number, with or without its thousands marked."""
    plain = typed.strip().removeprefix("+").strip()
    digits = re.sub("[, ]", "", plain) if _WHOLE.fullmatch(plain) else "0"
    if len(digits) > 9 or not 1 <= int(digits) <= MAX_NUMBER:
        raise Refusal(f"An amount is a whole number from 1 to {MAX_NUMBER:,}, not “{typed[:40]}”.")
    return int(digits)


def read(game: System[Any], typed: str) -> list[Sum]:
    """The sums that make up all of a text; none if there is anything else in it."""
    text, word = " ".join(typed.translate(MINUS_SIGNS).split()), f"{_EXPERIENCE}|{_money(game)}"
    for pair in (
        rf"(?P<amount>{_AMOUNT}) ?(?:[x×] )?(?P<word>{word})(?![^\W\d])",
        rf"(?P<word>{word}) ?[:=x×]? ?(?P<amount>{_AMOUNT})",
    ):
        pattern, found, at = re.compile(pair + _JOINT, re.IGNORECASE), [], 0
        while match := pattern.match(text, at):
            found.append(match)
            at = match.end()
        if found and at == len(text):
            return [_sum(match["word"], match["amount"].strip()) for match in found]
    return []


def _sum(word: str, amount: str) -> Sum:
    holding = XP if re.fullmatch(_EXPERIENCE, word, re.IGNORECASE) else MONEY
    rolled = "d" in amount.lower() and not amount.startswith("-")
    return Sum(holding, amount.lstrip("+ ").lower() if rolled else str(whole(amount)))


def awarded(game: System[Any], typed: str) -> tuple[list[Sum], list[Wanted]]:
    """The sums and the items in a list. Here a bare number beside any name is its count."""
    if names.lookup(typed, game.gear) is not None:
        return [], [Wanted(typed)]
    found: list[Sum] = []
    items: list[Wanted] = []
    entries = [p for e in item_lists.entries(typed) for p in _parts(game, _FILLER.sub("", e))]
    if not 0 < len(entries) <= MAX_LIST:
        raise Refusal(f"Name from 1 to {MAX_LIST} things, as in: xp 100, money 50, Bandages 2.")
    for entry in entries:
        if names.lookup(entry, game.gear) is None and (more := read(game, entry)):
            found += more
        else:
            items.append(_item(game, entry))
    return found, items


def _parts(game: System[Any], entry: str) -> list[str]:
    """Split an entry at `and`, if a part is known or counted. `Flint and steel` is one thing."""

    def known(part: str) -> bool:
        name = _ARTICLE.sub("", item_lists.read(part, game.gear)[0].name)
        return bool(read(game, part) or names.lookup(name, game.gear))

    parts = _AND.split(entry)
    if len(parts) == 1 or known(entry):
        return [entry]
    counted = (_ARTICLE.match(p) or item_lists.read(p, game.gear)[0].count for p in parts[1:])
    return parts if any(map(known, parts)) or any(counted) else [entry]


def _item(game: System[Any], entry: str) -> Wanted:
    if names.lookup(bare := _ARTICLE.sub("", entry), game.gear):
        return Wanted(bare)
    wanted = item_lists.read(entry, game.gear)[0]
    if names.lookup(wanted.name, game.gear) or entry.strip('"“”„') == wanted.name != entry:
        return wanted
    counted = next(filter(None, (pattern.fullmatch(entry) for pattern in _COUNTED)), None)
    if counted and not wanted.count and counted["name"].split()[0].lower() not in counting.MEASURES:
        wanted = Wanted(counted["name"].strip('"“”„'), whole(counted["count"]), '"' in entry)
    if not any(mark in entry for mark in '"“„') and not names.lookup(wanted.name, game.gear):
        _require_item(game, wanted)
    return wanted


def _require_item(game: System[Any], wanted: Wanted) -> None:
    """Refuse what was more likely meant for a sum."""
    name, money = wanted.name, holdings.label(game, MONEY)
    words = ("xp", "experience", MONEY.name, money)
    buried = re.search(rf"\b(?:{_EXPERIENCE}|money|{re.escape(money)})\b", name, re.IGNORECASE)
    misspelt = wanted.count and names.resembling(name, words, 1)
    if buried or misspelt or is_money(game, name) or not re.search(r"[^\W\d_]", name):
        raise Refusal(
            f"It is not clear what “{name[:60]}” is. Write such as xp 100, {money.lower()} 50, "
            'with commas between. For an item of that name, put it in "quotes".'
        )
