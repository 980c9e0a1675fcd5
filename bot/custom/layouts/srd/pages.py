"""Cuts Markdown or copied text into stat blocks, and each into its header and its named entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from bot.custom.layouts import markup
from bot.custom.layouts.markup import Line
from bot.engine.model import MAX_TEXT

SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
TRAITS, ACTIONS, BONUS, LEGENDARY = "traits", "actions", "bonus actions", "legendary actions"

_MOST_LINES = 400  # of one block
_PLAIN = str.maketrans("−–—‑‐’‘：，", "-----'':,")
_EMPHASISED = re.compile(
    r"(?:\*\*[*_]|_\*\*|__\*|\*__|(?:<(?:strong|em|b|i)>){1,2})([^*_<\n]{1,80})"
    r"(?:[*_]\*\*|\*\*_|\*__|__\*|(?:</(?:strong|em|b|i)>){1,2})"
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\][|\n]{0,200}\|)?([^\][|\n]{1,200})\]\]")
_CELL = re.compile(r"\||</t[dh]>|<!--[^>\n]{0,200}-->")
_NO_BULLET = re.compile(r"^([> ]{0,8})(?=[-+] \d|\d{1,3}[.)] )", re.M)  # where a line wrapped
_PDF_HYPHEN = re.compile("-\xad?[\u2010\u2011]+")
_RATING = re.compile(r"\b(?:CR|Challenge):? [\d/]+(?: \([^()]{1,60}\))?")
_FOOTER = re.compile(r"(?:\d+ )?(?:System Reference Document|Not for resale\. ).{0,150}", re.I)
_ARMOR = re.compile(r"(?:AC|Armou?r Class)(?: ?:? ?\d|:?$)", re.I)
_KIND = re.compile(rf"(?:{'|'.join(SIZES)})\b[^.]*(?:,[^.]*| \w+\)?)\.?", re.I)
_TYPE = re.compile(
    r"^\w+ (?:or \w+ )?(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant"
    r"|humanoid|monstrosity|ooze|plant|swarm|undead)\b",
    re.I,
)
_NO_NAME = re.compile(
    r"^(?:stat ?blocks?|stat(?:istic)?s|description|source text)$|\b(?:CR|Challenge) \d|\d XP", re.I
)
_SCORES = re.compile(r"\bstr(?:ength)?(?![a-z]).{0,200}\bcha(?:risma)?(?![a-z])", re.I)
_SECTION = re.compile(
    r"(?:special )?(traits|features|attacks|reactions"
    r"|(?:bonus |legendary |lair |mythic )?actions):?",
    re.I,
)
_WORD = r"[A-Z][\w'/-]*"
_NAME = rf"{_WORD}(?: (?:{_WORD}|of|the|and|or|in|with|to|from|an?|on|by|for)){{0,7}}"
_ENTRY = re.compile(rf"({_NAME}(?: ?\([^()]{{1,80}}\))?) ?(?:\.(?: |$)|(?=: (?:Melee|Ranged) ))")
_RUN_ON = re.compile(
    rf"(?<=[a-z]\.) (?={_NAME}(?: \([^()]{{1,80}}\))?\. (?:Melee|Ranged) \w+ \w+:)"
)
_PLAIN_ENTRY = re.compile(  # one whose name has only its first capital
    r"([A-Z][a-z'-]+(?: [a-z'-]+){1,3}(?: \([^()]{1,80}\))?)\. (?=(?:Melee|Ranged) \w|The [a-z])"
)
_BEGINS = re.compile(r"(?:Melee|Ranged) |\w+ Saving Throw:|Trigger:|The \w+(?: \w+)? makes ")
_SPELLS = re.compile(r"(?:will\)?|day(?: each)?|slots?\)) ?:", re.I)
_LABELS = re.compile(r"(?:Hit|Miss|Failure|Success|Trigger|Response)\b(?! [A-Z])")


@dataclass
class Entry:
    """A named trait or action. `aside` is what its name has in brackets."""

    section: str
    name: str
    aside: str
    text: str


@dataclass
class Block:
    """A block's text. `kind` is its line of size and type, and `loose` what is in no entry."""

    number: int
    name: str
    kind: str
    header: str = ""
    entries: list[Entry] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)


def blocks(text: str) -> Iterator[Block]:
    """Find each block by its Armor Class. It runs to the next one's name."""
    text = "\n".join(text.splitlines())
    text = _EMPHASISED.sub(r"**\1**", _WIKI_LINK.sub(r"\1", text))
    text = _PDF_HYPHEN.sub("-", text)
    text = _RUN_ON.sub("\n", text)
    text = _NO_BULLET.sub("\\1\u200b", text)
    lines = [
        line._replace(text=line.text.translate(_PLAIN))
        for line in markup.lines(_CELL.sub(" ", text))
        if not _FOOTER.fullmatch(line.text)
    ]
    armors = [n for n, line in enumerate(lines) if _ARMOR.match(line.text) and _opens(lines, n)]
    tops = [_top(lines, at, floor) for floor, at in pairwise([-1, *armors])]
    ends = [*(top[0] for top in tops[1:]), len(lines)]
    for at, (_, name, kind, above), end in zip(armors, tops, ends, strict=False):
        block = Block(lines[at].number, name, kind)
        _fill(block, lines[at:end][:_MOST_LINES])
        if rating := _RATING.search(f"{above} {kind}"):  # some sites put it under the name
            block.header += f" {rating[0]}"
            block.kind = _RATING.sub("", kind).strip()
        block.loose[:0] = [above] * bool(above)
        block.loose += [line.text for line in lines[at:end][_MOST_LINES:]]
        yield block


def _opens(lines: Sequence[Line], at: int) -> bool:
    """Whether an Armor Class is a block's, and not a line of stats or a wrapped sentence."""
    ahead = " ".join(line.text for line in lines[at : at + 6])[:600]
    if not re.search(r"(?<!, )\b(?:HP|Hit Points):? ?\d", ahead, re.I):
        return at > 0 and bool(_KIND.fullmatch(lines[at - 1].text[:200]))
    scored = _SCORES.search(" ".join(line.text for line in lines[at : at + 70])[:2_000])
    printed = re.search(r"\bSpeed:? ?\d+ ?f|\d ?\(\d+d\d", ahead, re.I)
    return bool(printed or (scored and not re.search(r"\d, \w+ \d", lines[at].text)))


def _top(lines: Sequence[Line], at: int, floor: int) -> tuple[int, str, str, str]:
    """Where a block starts, its name, its size and type, and what stands between those two."""
    above = range(at - 1, max(floor, at - 5), -1)
    sized = next((n for n in above if _is_kind(lines[n])), None)
    kind = " ".join(line.text for line in lines[sized:at]) if sized is not None else ""
    top = at if sized is None else sized
    for index in range(top - 1, max(floor, top - 12), -1):
        line = lines[index]
        if _NO_NAME.search(line.text) or line.style == "bullet":
            continue
        if line.style in ("heading", "title") or _titled(line.text):
            name = line.text
            above_it = " ".join(line.text for line in lines[index + 1 : top])
            return index, name.title() if name.isupper() else name, kind, above_it
    return top, "", kind, ""


def _is_kind(line: Line) -> bool:
    """Whether it is a size and a type, and not a name such as Giant Rat or Huge Toad."""
    sure = "," in line.text or line.style == "italic" or bool(_TYPE.search(line.text))
    return sure and bool(_KIND.fullmatch(line.text[:200]))


def _titled(text: str) -> bool:
    return len(text.split()) <= 8 and text[-1:] not in ".!?:" and any(map(str.isalpha, text))


def _fill(block: Block, lines: Sequence[Line]) -> None:
    section, entry, in_header, last = TRAITS, None, True, ""
    for index, line in enumerate(lines):
        following = lines[index + 1].text if index + 1 < len(lines) else ""
        if heading := _SECTION.fullmatch(line.text):
            section, entry, in_header, last = heading[1].lower(), None, False, ""
            section = {"features": TRAITS, "attacks": ACTIONS}.get(section, section)
            continue
        if found := _starts(line, following, "" if in_header else last):
            name, _, aside = found[0].partition("(")
            entry, in_header = Entry(section, name.strip(), aside.rstrip(")"), found[1]), False
            block.entries.append(entry)
        elif in_header and len(block.header) + len(line.text) < MAX_TEXT:
            block.header += f" {line.text}"
        elif line.text.isdecimal():  # a page's number
            continue
        elif entry and not _ends(line, last) and len(entry.text) + len(line.text) < MAX_TEXT:
            broken = re.search(r"[a-z]-$", entry.text) and not re.match(
                r"foot|long|wide|radius", line.text
            )
            joint = "" if entry.text.endswith("-") else " "
            entry.text = (entry.text[: -1 if broken else None] + joint + line.text).strip()
        else:
            entry, in_header = None, False
            block.loose += [line.text] * (not _ends(line, last))
        last = line.text


def _starts(line: Line, following: str, last: str) -> tuple[str, str] | None:
    """The name and the first words of the entry that a line starts, if it starts one."""
    text, bold = line.text, line.bold.translate(_PLAIN)
    if bold and (bold.endswith(".") or text[len(bold) :].startswith(".")):
        return bold.rstrip(". "), text[len(bold) :].lstrip(". ")
    if _LABELS.match(text):
        return None
    if bold and not bold.endswith(":") and re.match(r" (?:Melee|Ranged) \w", text[len(bold) :]):
        return bold, text[len(bold) :].strip()
    if plain := _PLAIN_ENTRY.match(text):
        rest = text[plain.end() :]
        sure = _BEGINS.match(rest) or re.search(r"\((?:Recharge|\d/Day)", plain[1], re.I)
        if not last or (sure and last.endswith(".")):
            return plain[1], rest
    wrapped = text.count("(") > text.count(")")
    if not (found := _ENTRY.match(f"{text} {following}" if wrapped else text)):
        return None
    rest = text[found.end() :].lstrip(": ")
    finished = not last or last.rstrip('"”)').endswith((".", ":", "!")) or _SPELLS.search(last)
    begins = _BEGINS.match(rest) and not found[1].endswith(("Points", "Advantage"))
    return (found[1], rest) if finished or begins else None


def _ends(line: Line, last: str) -> bool:
    """Whether a line is a heading, such as that of the next group of monsters."""
    if line.style in ("heading", "title"):
        return not line.text.endswith(":")
    return last.endswith(".") and bool(re.fullmatch(_NAME, line.text[:100]))
