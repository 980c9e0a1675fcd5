"""Cuts pasted text into lines, and into blocks, however a page or a PDF has run them together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.sdk import MAX_NAME, names
from bot.systems.d6.terms import SPELLINGS, Attribute

CODE = r"\d{1,7} ?d(?:6|\b)(?: ?[-+−–] ?\d{1,7})?(?![\w+])"
RATED = re.compile(rf"(.{{1,{MAX_NAME}}}?)[\s:=]{{1,4}}({CODE})[\s.,;]*(.*)", re.IGNORECASE)

# House rule: what other D6 games' attributes are read as. The first is the nearest, and the rest
# stand in for any that the block does not give.
FOREIGN: dict[str, tuple[Attribute, ...]] = {
    "dexterity": ("Coordination", "Reflexes"),
    "dex": ("Coordination", "Reflexes"),
    "physique": ("Strength", "Endurance"),
    "might": ("Strength", "Endurance"),
    "acumen": ("Perception",),
    "wit": ("Intellect", "Perception", "Knowledge"),
    "wits": ("Intellect", "Perception", "Knowledge"),
    "charm": ("Confidence",),
    "charisma": ("Confidence",),
    "presence": ("Confidence",),
    "extranormal": ("Magic",),
    "miracles": ("Magic",),
    "psionics": ("Psionic Power",),
    "metaphysics": ("Psionic Power",),
}

PROSE = ("type", "environment", "description", "tactics", "loot", "difficulty")
NUMBERS = ("move", "size", "armor", "initiative")
LISTS = ("attributes", "skills", "abilities", "weaknesses", "gear")
_UNPLAYED = (
    "force points, character points, dark side points, fate points, hero points, body points, "
    "force sensitive, force sensitive?, force skills, force powers, story factors, scale, static, "
    "orneriness, source, planet of origin, advantages, disadvantages, complications, spells, funds"
)
_HEADINGS = {
    **{key: key for key in ("name", "track", *PROSE, *NUMBERS, *LISTS)},
    **dict.fromkeys(("special abilities", "natural abilities", "special", "perks"), "abilities"),
    **dict.fromkeys(("equipment", "weapons", "weapon", "attacks", "attack"), "gear"),
    **dict.fromkeys(_UNPLAYED.split(", "), "after"),
    "strength damage": "blow",
    "capsule": "description",
    "combat tactics": "tactics",
    "difficulty level": "difficulty",
    "wound levels": "track",
    "wound track": "track",
    "movement": "move",
    "armour": "armor",
}
ANY_ATTRIBUTE = "(of any attribute)"  # a line that heads skills whose attribute is not said

_MARKER = re.compile(r"(?:([•·●○◦▪■‣∙\uf0b7]|[-–—*+o](?=\s+[^\d\s]))|(\d{1,2}[.)](?!\d)))\s*")
_MARKUP = re.compile(r"\*\*|__|`|[\u200b\ufeff]|^\s*(?:>+|#+)")
_ITALIC = re.compile(r"(?<![\w*])([*_])(?=[^\W_])([^*_]{1,80}?)(?<=\S)\1(?![\w*])")
_NAMES = "|".join(sorted({*map(str.lower, SPELLINGS), *FOREIGN}, key=len, reverse=True))
_ATTRIBUTE = re.compile(rf"\b({_NAMES})[\s:=]{{1,4}}{CODE}", re.IGNORECASE)
_BRACKETED = re.compile(rf"\b({_NAMES}) ?\(({CODE})\)", re.IGNORECASE)
_CODE_FIRST = re.compile(rf"{CODE}(?:$|[.,] )", re.IGNORECASE)
_LABELS = "|".join(map(re.escape, sorted(_HEADINGS, key=len, reverse=True)))
_LABEL = re.compile(rf"\([^()]{{0,500}}\)|(?<![a-z])(?=[A-Z])((?i:{_LABELS})) ?:")
_NEXT_ENTRY = re.compile(r"(?:(?<=damage)|(?<=\.)) (?=[A-Z][\w' -]{1,25}:)")
_ALL = re.compile(
    rf"all (?:stats|skills|attributes)(?: are)? ({CODE})[\s,]*(?:except:?|\.|$)", re.IGNORECASE
)
_SIX = ("Dexterity", "Knowledge", "Mechanical", "Perception", "Strength", "Technical")
_LONGEST_TITLE = 6  # words
_MOST_ABOVE = 30  # lines between a block's name and its attributes


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    marker: str = ""  # bullet, number or nothing
    indent: int = 0

    @property
    def heading(self) -> str | None:
        return _HEADINGS.get(names.fold(self.text.partition(":")[0]))


def attribute_like(text: str) -> bool:
    found = RATED.match(text)
    return bool(found and (names.lookup(found[1], SPELLINGS) or names.fold(found[1]) in FOREIGN))


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    for raw in text.replace("：", ":").splitlines():
        raw = _ITALIC.sub(r"\2", _MARKUP.sub("", raw)).expandtabs()
        plain = " ".join(raw.split())
        found = _MARKER.match(plain)
        marker = "" if not found else "bullet" if found[1] else "number"
        plain = _BRACKETED.sub(r"\1 \2", plain[found.end() if found else 0 :])
        if plain.startswith("|"):  # a row of a Markdown table
            first, *cells = (cell.strip() for cell in plain.strip("|").split("|"))
            plain = f"{first.rstrip(':')}: {cells[0]}" if len(cells) == 1 else plain.strip("| ")
        if not plain.strip(" -–—_=*:|"):
            continue
        if lines and _CODE_FIRST.match(plain) and re.search(r"[^\W\d]:?$", lines[-1].text[-3:]):
            plain, last = f"{lines[-1].text} {plain}", lines.pop()
            lines.append(replace(last, text=plain))
        else:
            lines.append(Line(plain, marker, len(raw) - len(raw.lstrip())))
    return [replace(line, text=piece) for line in lines for piece in _pieces(line)]


def _pieces(line: Line) -> Iterator[str]:
    """Cut a line of numbers at each heading in it, and after any name that leads it."""
    text = line.text
    if every := _ALL.search(text):
        yield from filter(None, [text[: every.start()].strip(" .:")])
        yield f"All {every[1]}"
        yield from _pieces(Line(text[every.end() :].strip()))
        return
    rated = list(_ATTRIBUTE.finditer(text[:5_000]))
    numbers = line.heading in (*NUMBERS, "track", "blow", "after") and not line.marker
    head = text.partition(":")[0]
    if not (numbers or len(rated) > 2 or attribute_like(text) or re.match(r"\S{0,12} ?\d+D", text)):
        leads = bool(rated) and rated[0].start() == len(head) + 2 and len(rated) > 1
        if not leads:
            yield from filter(None, [text])
            return
    cuts = {found.start() for found in _LABEL.finditer(text) if found[1]}
    cuts |= {f.start() for f in rated if f[1].isupper() and len(f[1]) > 3 and len(rated) > 2}
    if rated and not cuts - {0} & set(range(rated[0].start())) and line.heading != "attributes":
        before = text[: rated[0].start()]
        if len(rated) > 1 and not re.search(r"\d", before):
            cuts.add(rated[0].start())
    cuts_in_order = sorted(cuts | {0})
    for start, end in zip(cuts_in_order, [*cuts_in_order[1:], len(text)], strict=True):
        piece = text[start:end].strip()
        piece = piece.rstrip(" .,;/|-–—") if len(cuts_in_order) > 1 else piece
        if start == 0 and end < len(text) and piece.endswith(":") and not Line(piece).heading:
            piece = piece[:-1]
        listing = start > 0 and Line(piece).heading in ("abilities", "armor")
        yield from filter(None, _NEXT_ENTRY.split(piece) if listing else [piece])


def spelled_out(lines: Sequence[Line]) -> list[Line]:
    """`All stats 2D except…` as Star Wars' six attributes, less those that are given."""
    given = {names.fold(f[1]) for line in lines for f in _ATTRIBUTE.finditer(line.text[:5_000])}
    found = []
    for line in lines:
        if every := re.fullmatch(rf"All ({CODE})", line.text, re.IGNORECASE):
            found += [Line(f"{name} {every[1]}") for name in _SIX if name.lower() not in given]
            found.append(Line(ANY_ATTRIBUTE))
        else:
            found.append(line)
    return found


def _opener(line: Line) -> str:
    """The attribute that a line starts with, if it does."""
    text = line.text.partition(":")[2].strip() if line.heading == "attributes" else line.text
    if re.fullmatch(rf"All {CODE}", text, re.IGNORECASE):
        return "dexterity"
    found = _ATTRIBUTE.match(text)
    return names.fold(found[1]) if found else ""


def blocks(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Cut lines into stat blocks. Each starts at the title above a fresh run of attributes."""
    start, first, last = 0, "", 0
    for index, line in enumerate(lines):
        if not (opener := _opener(line)):
            continue
        closed = first and any(each.heading for each in lines[last + 1 : index])
        ahead = " ".join(each.text[:500] for each in lines[index : index + 12]) if closed else ""
        fresh = opener == first or len(_ATTRIBUTE.findall(ahead)) > 2 or ahead.startswith("All ")
        if fresh and (title := _title(lines, last + 1, index)):
            yield lines[start:title]
            start, first = title, ""
        first, last = first or opener, index
    yield lines[start:]


def _title(lines: Sequence[Line], earliest: int, attributes: int) -> int | None:
    """Where the block with these attributes starts; None if nothing above could name it."""
    above = range(attributes - 1, max(earliest, attributes - _MOST_ABOVE) - 1, -1)
    if named := next((n for n in above if lines[n].heading == "name"), None):
        return named
    kind = next((n for n in above if lines[n].heading == "type"), attributes)
    for index in (n for n in above if n < kind):
        text = lines[index].text.removesuffix(":" * (index == attributes - 1))
        short = len(text.split()) <= _LONGEST_TITLE and text[:1].isupper()
        if short and not (lines[index].heading or re.search(r":|\.$|\d ?[dD]\b", text)):
            return index
        if lines[index].heading in (*NUMBERS, *LISTS[1:]):
            break
    return kind if kind < attributes else None
