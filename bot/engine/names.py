"""Finding the thing that someone typed the name of."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2s
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.engine.model import MAX_NAME, Refusal

T = TypeVar("T")

_TYPED = str.maketrans("‘’ʼ`“”„–—−‑_", "''''\"\"\"---- ", "\u200b\ufeff")
_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_MOST_OFFERED = 6
_UNSEEN = {"Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp"}
# Drawn as nothing, though Unicode files them as letters, symbols or unassigned.
_BLANK = re.compile("[\u115f\u1160\u2065\u2800\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]")


class Unknown(Refusal):
    """No such name, as opposed to a name that fits several things."""


def fold(name: str) -> str:
    """What two spellings of one name have in common."""
    return _remembered(name) if len(name) <= 2 * MAX_NAME else _folded(name)


def _folded(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).translate(_TYPED).casefold()
    return " ".join(plain.replace("-", " ").split()).strip('"')


_remembered = lru_cache(maxsize=32_768)(_folded)


def visible(name: str) -> bool:
    """Whether any of it shows on a screen."""
    return any(
        unicodedata.category(character) not in _UNSEEN and not _BLANK.match(character)
        for character in fold(name)
    )


def tidy(name: str) -> str:
    """A new name as it will be stored."""
    name = " ".join(name.replace("\0", "").split())
    if not fold(name):
        raise Refusal("A name cannot be empty.")
    if not visible(name):
        raise Refusal("That name has only invisible characters. Type one that can be seen.")
    if len(name) > MAX_NAME:
        raise Refusal(f"A name can be at most {MAX_NAME} characters long. Shorten it.")
    return name


def lookup(typed: str, things: Mapping[str, T]) -> T | None:
    """The thing with just that name, in any spelling."""
    if typed in things:
        return things[typed]
    wanted = fold(typed)
    for name in things:
        if fold(name) == wanted:
            return things[name]
    return None


def find(typed: str, things: Mapping[str, T], what: str, hint: str = "") -> T:
    """The thing with that name, or else the only one whose name starts that way or is said so."""
    exact = lookup(typed, things)
    if exact is not None:
        return exact
    wanted = fold(typed)
    starting = [name for name in things if wanted and fold(name).startswith(wanted)]
    if starting and all(things[name] == things[starting[0]] for name in starting):
        return things[starting[0]]
    if starting:
        raise Refusal(f"“{typed}” could be {either(starting)}. Type more of the name.")
    if wanted and (accented := [n for n in things if _accented(n, wanted)]):
        whole = [name for name in accented if _unaccented(fold(name)) == wanted]
        if len(whole or accented) == 1:
            return things[(whole or accented)[0]]
    spoken = {_squeezed(wanted), _squeezed(wanted.removesuffix(f" {what}"))}
    ends = tuple(each.replace(" ", "") for each in spoken)  # a quick test first, for a long list
    near = [name for name in things if fold(name).replace(" ", "").endswith(ends)]
    if len(alike := [name for name in near if _squeezed(fold(name)) in spoken]) == 1:
        return things[alike[0]]
    near = _nearest(wanted, things, _MOST_OFFERED)
    if near:
        hint = f"Did you mean {either(near)}?"
    elif things and not hint:
        hint = f"Choose {either(list(things), most=12)}."
    raise Unknown(f"There is no {what} called “{typed[:MAX_NAME]}”. {hint}".strip())


def _accented(name: str, wanted: str) -> bool:
    """Whether it starts that way but for its accents, which a phone makes slow to type."""
    return not name.isascii() and _unaccented(fold(name)).startswith(wanted)


def _unaccented(folded: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", folded))


def _squeezed(folded: str) -> str:
    """Without `the` or spaces, but for those between digits: `raider1` is the Raider 1."""
    return re.sub(r"^the |(?<!\d) | (?!\d)", "", folded)


def shortened(typed: str, things: Mapping[str, T]) -> T | None:
    """Where any new name will do: the thing with that name, or the only one that it cuts short.

    `raid` is a Raider, but `Guard` is not a Guard Captain.
    """
    if (exact := lookup(typed, things)) is not None:
        return exact
    wanted = fold(typed)
    starting = [name for name in things if fold(name).startswith(wanted)]
    if len(wanted) >= 3 and len(starting) == 1 and fold(starting[0])[len(wanted)].isalpha():
        return things[starting[0]]
    return None


def pick(
    typed: str,
    names: Iterable[str],
    what: str,
    hint: str = "",
    aliases: Mapping[str, str] | None = None,
) -> str:
    """One of `names`. An alias must be typed whole, and is never offered in a refusal."""
    return lookup(typed, aliases or {}) or find(typed, {name: name for name in names}, what, hint)


def suggest(typed: str, names: Iterable[str], most: int = 25) -> list[str]:
    """Names for autocomplete: those that start that way, then contain it, then resemble it."""
    wanted = fold(typed)
    folded = {name: _remembered(name) for name in names}
    found = [name for name, plain in folded.items() if plain.startswith(wanted)]
    if len(found) < most:
        found += [name for name, plain in folded.items() if plain.find(wanted) > 0]
    return found[:most] or _nearest(wanted, folded, most)


def nearest(typed: str, names: Iterable[str], most: int) -> list[str]:
    """The names that most resemble one, those that share a word with it among them."""
    known, words = list(names), [word for word in fold(typed).split() if len(word) > 2]
    sharing = (name for name in known if any(word in fold(name) for word in words))
    inside = (name for name in known if len(name) > 2 and fold(name) in fold(typed))
    return list(dict.fromkeys([*inside, *_nearest(fold(typed), known, most), *sharing]))[:most]


def resembling(typed: str, names: Iterable[str], most: int) -> list[str]:
    """The names that one could be a misspelling of."""
    folded = {fold(name): name for name in names}
    wanted = fold(typed)[:MAX_NAME]
    near = process.extract(wanted, list(folded), scorer=fuzz.QRatio, limit=most, score_cutoff=72)
    return [folded[plain] for plain, _, _ in near]


def _nearest(wanted: str, names: Iterable[str], most: int) -> list[str]:
    folded = {_remembered(name): name for name in names}
    wanted = wanted[:MAX_NAME]
    near = process.extract(wanted, list(folded), scorer=fuzz.QRatio, limit=most, score_cutoff=60)
    inside = [name for plain, name in folded.items() if wanted and wanted in plain]
    return list(dict.fromkeys([*inside, *(folded[plain] for plain, _, _ in near)]))[:most]


def code(name: str) -> str:
    """A short stand-in for a name, where there is no room for the name itself."""
    return blake2s(name.encode(), digest_size=6).hexdigest()


def listed(names: Iterable[str], joint: str = "and", most: int = 10) -> str:
    """`Rook, Wren and Moss`, cut short past `most`."""
    words = list(names)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} others"]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def either(names: Iterable[str], most: int = _MOST_OFFERED) -> str:
    return listed(names, "or", most)


def capitalised(text: str) -> str:
    """With its first letter a capital. Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
