"""The gear, stat blocks and money that a table's result names, and an NPC's loot."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.engine import counting, gear, item_lists, names
from bot.engine.model import MAX_NAME, MAX_NUMBER, Refusal
from bot.engine.play import Play, S
from bot.engine.random_tables import Draws
from bot.engine.sheet import Item
from bot.engine.system import System

_NUMBER = r"\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}"
_WORD = re.compile(rf"{_NUMBER}|[^\W\d]+(?:'[^\W\d]+)?|\S")
_TIMES = ("x", "×")
_LINKS = {"and", "or", "with", "of", "in", "on", "at", "for", "from", "a", "an", "the", "plus"}
_NO_THING = _LINKS | {"no", "none", "nothing", "but", "if", "all", "each", "under", "inside"}
_DESCRIBING = ("ed", "ly", "hidden", "stolen")
MONEY_WORDS = r"money|coins?|gold(?: pieces?| coins?)?|gp|(?:bottle )?caps?|credits?|dollars?"
_ARMED = re.compile(
    rf"(?<![^\W\d])(?P<words>(?:[\w'’-]+ ){{1,6}})\({gear.DICE}[^()]{{0,80}}\)", re.I
)
_PARTS = re.compile(r"(?:[,;](?!\d{3}\b)| and | plus )(?![^()]*\))", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Loot:
    """What a loot roll gave. Each of `gear` has its count, and `text` says all of it."""

    text: str = ""
    gear: tuple[Item, ...] = ()
    money: int = 0


def loot(play: Play[S], sheet: S, currency: str = "") -> Loot:
    """Roll a sheet's `loot`: the table of that name, or else its text as one row.

    Only the dice are reported, and nothing is changed. `currency` is one more word for money.
    """
    game, draws = play.game, Draws(play)
    table = names.lookup(sheet.loot, {name: name for name in game.known_tables})
    with play.concerning(sheet):
        text = draws.table(table) if table else draws.row(sheet.loot)
    amount, rest = money_in(text, currency)
    weapons, rest = armed(game, rest)
    found = [*named([rest], game.gear).items(), *weapons.items()]
    items = [gear.described(game, name).but(count=count) for name, count in found]
    listing = not table and "[[" not in sheet.loot
    plain = _plain(game, text, currency, bool(items or amount), listing)
    return Loot(text, (*items, *plain), amount)


def _plain(
    game: System[Any], text: str, currency: str, among_others: bool, listing: bool
) -> Iterator[Item]:
    """What a result counts that is neither gear nor money: `3 candles`, `… and a silver ring`.

    A table's row may be prose, but a sheet's own loot is a `listing`, where a bare name counts too.
    """
    parts = [part.strip(" .") for part in _PARTS.split(text)]
    for part in parts if among_others or len(parts) == 1 else ():
        known = money_in(part, currency)[0] or armed(game, part)[0] or named([part], game.gear)
        if known or not 0 < len(part) <= MAX_NAME:
            continue
        with suppress(Refusal):  # a count of 0
            wanted, *more = item_lists.read(part, {})
            one = among_others and part.partition(" ")[0].lower() in counting.ARTICLES[:2]
            bare = among_others and listing and _is_bare_name(part)
            if (wanted.count or one or bare) and not more:
                yield game.item_type(name=names.tidy(wanted.name), count=wanted.count or 1)


def _is_bare_name(part: str) -> bool:
    """`Stim` or `red keycard`, but not `in a boot`, `badly tarnished` or `nothing else`."""
    words = part.lower().split()
    return len(words) <= 3 and words[0] not in _NO_THING and not words[-1].endswith(_DESCRIBING)


def armed(game: System[Any], text: str) -> tuple[dict[str, int], str]:
    """Each such as `sword (d8)` that the game can play, with how many, and the text without it."""
    found = Counter[str]()

    def taken(match: re.Match[str]) -> str:
        words, count = match["words"].split(), 1
        start = len(words)
        while start and words[start - 1].lower() not in _LINKS - {"of"}:
            if (number := counting.number(words[start - 1].lower())) is not None:
                count = min(number, MAX_NUMBER)
                break
            start -= 1
        name = " ".join(words[start:]) + " " + match.string[match.end("words") : match.end()]
        with suppress(Refusal):
            if gear.stated(game, name, game.gear):
                found[name] += count
                return " ".join([*words[:start], ";"])
        return match.string[match.start() : match.end("words")]

    rest = _ARMED.sub(taken, text)
    return dict(+found), rest


def money_in(text: str, currency: str = "") -> tuple[int, str]:
    """The sum of such as `12 coins` and `$5`, and the text without them.

    `3 gold rings` are no money, and nor is `a ring worth 50 gp`.
    """
    own = f"{re.escape(currency.removesuffix('s'))}s?(?: pieces?| coins?)?|" * bool(currency)
    ends = rf"(?![\w'’-])(?! (?!(?:{'|'.join(_LINKS)})\b)[^\W\d])"
    pattern = (
        rf"(?P<price>(?:worth|valued at|costs?) (?:about )?|\()?(?<![\w.,])"
        rf"(?:[$£€](?P<after>{_NUMBER})|(?P<before>{_NUMBER}) ?(?:{own}{MONEY_WORDS}){ends})"
    )
    amounts = []

    def taken(found: re.Match[str]) -> str:
        if not found["price"]:
            amounts.append(int((found["after"] or found["before"]).replace(",", "")))
        return ";"

    rest = re.sub(pattern, taken, text, flags=re.IGNORECASE)
    return min(sum(amounts), MAX_NUMBER), rest


def named(texts: Iterable[str], known: Iterable[str]) -> dict[str, int]:
    """Each known name in the texts, with how many: `3 hungry wolves`, `Arrows x20`.

    The longest name wins, so a Raider Boss is no Raider.
    """
    said = [_words(text) for text in texts]
    starts = {form[:2] for words in said for word in words for form in _singulars(word)}
    starts |= {start[:1] for start in starts}
    fitting = (name for name in known if not starts.isdisjoint(_starts(name)))
    spellings = {tuple(_words(name)): name for name in fitting}
    longest, found = max(map(len, spellings), default=0), Counter[str]()
    for words in said:
        at = free = 0
        while at < len(words):
            end, name = _longest(words, at, longest, spellings)
            if name:
                found[name] += _count(words[free:at], words[end : end + 3])
                free = end
            at = end
    return {name: min(count, MAX_NUMBER) for name, count in found.items() if count}


def _starts(name: str) -> tuple[str, str]:
    """Give a name's first letters, by which most of a large bestiary is passed over quickly."""
    folded = names.fold(name)
    return folded[:2], folded[:1] * (not folded[:2].isalpha())


def _words(text: str) -> list[str]:
    return _WORD.findall(names.fold(text))


def _singulars(word: str) -> Iterator[str]:
    yield from counting.singulars(word)
    yield word + "s"  # a Bandage, of Bandages


def _longest(
    words: list[str], at: int, longest: int, spellings: dict[tuple[str, ...], str]
) -> tuple[int, str]:
    for end in range(min(len(words), at + longest), at, -1):
        for last in _singulars(words[end - 1]):
            if name := spellings.get((*words[at : end - 1], last)):
                return end, name
    return at + 1, ""


def _count(before: list[str], after: list[str]) -> int:
    """The number after a name, or else the one before it and up to two words that describe it."""
    if len(after) > 1 and after[0] in _TIMES and (count := counting.number(after[1])) is not None:
        return count
    if after[::2] == ["(", ")"] and (count := counting.number(after[1])) is not None:
        return count
    for back, word in enumerate(reversed(before[-3:]), 2):
        if (count := counting.number(word)) is not None:
            return 1 if before[-back : -back + 1] == ["+"] else count
        if word in _LINKS or word in counting.MEASURES or not (word.isalpha() or word in _TIMES):
            break
    return 1
