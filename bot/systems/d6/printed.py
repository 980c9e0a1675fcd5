"""Reads monsters in the layout of the author's template, and as other D6 games print them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import capwords
from typing import Any

from bot.sdk import MAX_NAME, MAX_TEXT, Options, Reading, Refusal, Unread, names, validation
from bot.systems.d6 import arms, codes, keys, layout, levels, mechanics
from bot.systems.d6.abilities import Ability, Active, Attack, Lore, limit_is_ours
from bot.systems.d6.layout import CODE, FOREIGN, LISTS, NUMBERS, PROSE, RATED, Line, attribute_like
from bot.systems.d6.sheet import AVERAGE, Creature
from bot.systems.d6.tables import D6Book
from bot.systems.d6.terms import ATTRIBUTES, FIELDS, SPELLINGS, Attribute

_STATS = Options("stat", keys.STATS)

_RATING = re.compile(
    rf"((?:\([AS]\) )?[^\W\d_][^\d=,;|•]{{0,{MAX_NAME - 5}}}?)[\s:=]{{1,4}}({CODE})"
    r"( ?\([^()]{0,200}\))?([\s:.,;|•—–-]*)",
    re.IGNORECASE,
)
_OPENS_LIST = re.compile(rf"\D+{CODE} ?:", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\[[^\[\]]*\](?:\s*:\s*\[[^\[\]]*\])?")
_INSTRUCTION = re.compile(r"\((?:describe|list|optional|add or remove)\b.*\)", re.IGNORECASE)
_NAMED = re.compile(rf"([^:.]{{1,{MAX_NAME}}}?)\s*(?::|\s[-–—]\s)\s*(.*)")
_TRACK_GOES_ON = re.compile(r"[-−–\dd+x×()/,|\s]+", re.IGNORECASE)
_ON_FOOT = re.compile(r"(\d+) ?\((?:walk|land|ground|run)", re.IGNORECASE)
_SKILLS_ELSEWHERE = ("con", "stamina")  # here they are spellings of attributes
_LONGEST_HEADING = 5  # words
_ABBREVIATED = 3  # letters, as in CON
_QUOTED = 80  # characters of a line that is listed
_MOST_LINES = 2_000  # of skills, abilities and gear in one block
_SEVERAL = "That holds more than one stat block. Import them one at a time."


def read(text: str, book: D6Book) -> Reading[Creature] | None:
    lines, *others = layout.blocks(layout.lines_of(text))
    if others and _is_block(lines):
        raise Refusal(_SEVERAL)
    return _Block(book, lines).reading() if _is_block(lines) else None


def read_all(text: str, book: D6Book) -> list[Reading[Creature] | Unread]:
    blocks = list(layout.blocks(layout.lines_of(text)))
    if not any(map(_is_block, blocks)):
        return []
    found: list[Reading[Creature] | Unread] = []
    for lines in blocks:
        try:
            if not _is_block(lines):
                raise Refusal("It has fewer than three attributes.")
            found.append(_Block(book, lines).reading())
        except Refusal as refusal:
            title = next((line for line in lines if line.heading == "name"), lines[0]).text
            found.append(Unread(title.rpartition(":")[2].strip()[:MAX_NAME], str(refusal)))
    return found


def _rated(lines: Sequence[Line]) -> set[str]:
    """The folded names that have a code."""
    texts = (x.text.partition(":")[2].strip() if x.heading in LISTS else x.text for x in lines)
    parts = (part for text in texts for part in _ratings(text) or _cells(text))
    return {names.fold(found[1]) for part in parts if (found := RATED.match(part))}


def _is_block(lines: Sequence[Line]) -> bool:
    rated = _rated(layout.spelled_out(lines))
    ours = {names.lookup(name, SPELLINGS) for name in rated} - {None}
    return len(ours) + len(rated & FOREIGN.keys()) >= 3


def _cells(text: str) -> list[str]:
    return arms.parted(text, ",;|•")


def _ratings(text: str) -> list[str]:
    """Each name with its code, if the line holds nothing else: `Wit: 1D Charm: 2D, dodge 3D`."""
    found: list[str] = []
    at, parted = 0, True
    while at < len(text):
        rating = _RATING.match(text, at)
        if not rating or not (parted or rating[1][0].isupper() or attribute_like(rating[0])):
            return []
        found.append(f"{rating[1]} {rating[2]}{rating[3] or ''}" if rating[0] != text else text)
        at, parted = rating.end(), bool(rating[4].strip())
    return found


def _sections(lines: Sequence[Line], foreign: bool) -> dict[str, list[Line]]:
    """The lines under each heading. Those before the first are under ``, and the rest `after`."""
    sections: dict[str, list[Line]] = {"": [], "after": []}
    current, before, seen = "", "", set[str]()
    for line in lines:
        head, colon, rest = line.text.partition(":")
        key, label, rest = line.heading, names.fold(head), rest.strip()
        if key in ("name", "attributes") and key in sections and sections[key] and key != current:
            raise Refusal(_SEVERAL)
        # Within a list, `Armor: …` is an entry of that list, and `Movement` a category of skills.
        number = re.match(r"[-+]? ?\d", rest) and not (line.marker and len(rest.split()) > 2)
        entry = current in LISTS[1:] and (not number if key in NUMBERS else line.marker)
        if key in ("gear", "after") or label in ("special", "perks"):
            entry = entry or (current in LISTS[1:] and not foreign and key != "gear") or not colon
        if key == "after" and not entry:
            current = key
            sections[key].append(line)
            continue
        again = key in ("abilities", "gear") and label not in seen
        if key and (key not in sections or again) and not entry:
            before, current = current, key
            seen.add(label)
            sections.setdefault(key, []).extend([Line(rest)] * bool(rest))
            continue
        if (
            (current not in LISTS or (foreign and current == "skills" and line.text.isupper()))
            and attribute_like(line.text)
            and ("attributes" not in sections or _ratings(line.text))
        ):
            current = "attributes"
        elif (before, current) == ("abilities", "armor") and _NAMED.fullmatch(line.text):
            current = before if sections[current] else current
        elif current in ("name", "blow", *NUMBERS) and sections[current]:
            current = "attributes" if attribute_like(line.text) else "after"
        elif current in ("track", "type") and sections[current]:
            ends = foreign if current == "type" else not _TRACK_GOES_ON.fullmatch(line.text)
            current = "after" if ends else current
        sections.setdefault(current, []).append(line)
    return sections


def _unwrapped(lines: Sequence[Line]) -> Iterator[Line]:
    """Join a list of ratings that breaks inside a name: `dodge 4D, melee` and `combat 5D`."""
    held: Line | None = None
    for line in lines:
        if held and re.search(r"[,:] [^\d,()]+$", held.text) and RATED.match(held.text):
            joined = f"{held.text} {line.text}"
            if not attribute_like(line.text) and _ratings(joined):
                held = replace(held, text=joined)
                continue
        yield from [held] if held else ()
        held = line
    yield from [held] if held else ()


def _filled_in(text: str) -> bool:
    return not (_PLACEHOLDER.fullmatch(text) or _INSTRUCTION.fullmatch(text))


class _Block:
    """Reads one stat block's lines into a sheet's fields."""

    def __init__(self, book: D6Book, lines: Sequence[Line]) -> None:
        self.book, lines = book, layout.spelled_out(lines)
        self.called = _rated(lines) & FOREIGN.keys()  # its attributes of other games
        sections = _sections(lines, bool(self.called))
        if sum(len(sections.get(key, ())) for key in LISTS) > _MOST_LINES:
            raise Refusal(f"A stat block can have {_MOST_LINES:,} lines. Cut it down.")
        self.sections = {
            k: [x for x in lines if _filled_in(x.text)] for k, lines in sections.items()
        }
        self.sections[""], self.sections["after"] = sections[""], sections["after"]
        self.blank = [key for key, lines in sections.items() if lines and not self.sections[key]]
        self.fields: dict[str, Any] = {"npc": True}
        self.as_text: list[str] = []
        self.remarks: list[str] = []
        self.loose: list[str] = []
        self.rated: dict[str, dict[str, Any]] = {}  # skills, by their folded names

    def texts(self, key: str) -> list[str]:
        return [line.text for line in self.sections.get(key, [])]

    def reading(self) -> Reading[Creature]:
        self.name()
        self.attributes()
        self.skills()
        for key in (*NUMBERS, "track"):
            self.number(key)
        for key in ("abilities", "weaknesses"):
            self.fields[key] = [self.ability(*entry, key) for entry in self.entries(key)]
        self.gear()
        for key in PROSE:
            if texts := self.texts(key):
                self.fields[key] = ("; " if key == "loot" else " ").join(texts)
                self.as_text.append(key.capitalize())
        if blank := [key for key in self.blank if key != "name"]:
            self.as_text.append(f"Still placeholders, and left blank: {names.listed(blank)}")
        self.notes()
        return Reading(validation.validated(Creature, self.fields), self.as_text, self.remarks)

    def name(self) -> None:
        """Read the name, or else take the title above the block, its type, or just Monster."""
        above = [text.removesuffix(":") for text in self.texts("")]
        titles = (
            t for t in above if _filled_in(t) and not re.search(r"(?i)template|stat block|:", t)
        )
        short = [t for t in (*titles, *self.texts("type")) if len(t.split()) <= _LONGEST_HEADING]
        name = next(iter((*self.texts("name"), *short)), "Monster")
        self.fields["name"] = capwords(name) if name.isupper() else name
        self.loose += [text for text in above if text != name]

    def attributes(self) -> None:
        """Read the attributes, and any skills among them.

        Skills may follow their attribute: beside it, indented, or under its name in capitals. In
        another game's block, whatever is rated after an attribute is a skill.
        """
        above, indent = "", 0
        given: dict[str, str] = {}  # other games' attributes, with their codes
        for line in _unwrapped(self.sections.get("attributes", [])):
            if line.text == layout.ANY_ATTRIBUTE:
                above = line.text
                continue
            cells = _ratings(line.text) or _cells(line.text)
            cells = cells if self.called or all(map(RATED.match, cells)) else [line.text]
            capitals = above.isupper() and len(above) > _ABBREVIATED
            under = bool(above) and (capitals or line.indent > indent + 1 or bool(self.called))
            among_skills = False
            for place, cell in enumerate(cells):
                found = RATED.match(cell)
                name = found[1] if found else ""
                key = names.fold(name)
                # Among skills, `con` is one of them, and not Confidence.
                short = len(name) <= _ABBREVIATED and not name.isupper() and key not in FOREIGN
                skill = short and (capitals or (among_skills and under))
                skill = skill or (bool(self.called and above) and key in _SKILLS_ELSEWHERE)
                if not found:
                    self.attribute(cell)
                elif attribute_like(cell) and not skill:
                    if not (self.called and key == "willpower") and above != layout.ANY_ATTRIBUTE:
                        above, indent, among_skills = name, line.indent, False
                        under = under or bool(self.called)
                    if key not in FOREIGN:
                        self.attribute(cell)
                    elif given.setdefault(key, found[2]) != found[2]:
                        raise Refusal(f"{name} is given twice, with different codes. Keep one.")
                    self.loose += [cell] * bool(key in FOREIGN and found[3])
                else:
                    among_skills = True
                    under = under or (place > 0 and bool(_OPENS_LIST.match(line.text)))
                    self.skill_under(above, found, under and (self.called or not name.isupper()))
        self.translate(given)
        if missing := [name for name in ATTRIBUTES if FIELDS[name] not in self.fields]:
            self.as_text.append(f"Not given, and so 2D: {names.listed(missing, most=13)}")

    def translate(self, given: dict[str, str]) -> None:
        """Read other games' attributes as those of ours that the block lacks, and say how."""
        sources = {name: (code, FOREIGN[name]) for name, code in given.items()}
        if given and "strength" in self.fields:  # which resists damage there
            sources["strength"] = str(self.fields["strength"]), ("Endurance",)
        if given and "reflexes" in self.fields:
            called = "agility" if "might" in given else "reflexes"
            sources[called] = str(self.fields["reflexes"]), ("Coordination",)
        said = []
        for name, (code, ours) in sources.items():
            lacking = [attribute for attribute in ours if FIELDS[attribute] not in self.fields]
            for attribute in lacking:
                self.attribute(f"{attribute} {code}")
            if lacking:
                also = "also " * (name not in given)
                said.append(f"{capwords(name)} {also}as {names.listed(lacking)}")
            elif name in given:
                self.loose.append(f"{capwords(name)} {code}")
        self.remarks += [f"Read as ours: {'; '.join(said)}"] * bool(said)

    def skill_under(self, above: str, found: re.Match[str], placed: object) -> None:
        """Read a skill from among the attributes.

        One that is not `placed` as a skill is must be known as one, or it stays text.
        """
        name, key = found[1], names.fold(found[1])
        known = names.lookup(name, {skill.name: skill for skill in self.book.skills})
        remark = re.fullmatch(r"\((.*)\)|", found[3])
        if not remark or key in self.rated or not (known or placed):
            self.loose.append(found[0])
            return
        name = names.tidy(capwords(name) if name.islower() else name)
        ours: tuple[Attribute | None, ...] = FOREIGN.get(names.fold(above), (None,))
        new = {"name": name, "attribute": names.lookup(above, SPELLINGS) or ours[0]}
        self.rated[key] = (dict(known) if known else new) | {
            "code": found[2],
            "note": remark[1] or "",
        }

    def attribute(self, text: str) -> None:
        found = RATED.match(text) or re.match(r"([^:]*):\s*(.*)()", text)
        attribute = names.lookup(found[1], SPELLINGS) if found else None
        if not found or not attribute:
            self.loose.append(text)
            return
        code = _STATS.by_key[keys.attribute_key(attribute)].read(found[2])
        if self.fields.setdefault(FIELDS[attribute], code) != code:
            raise Refusal(f"{attribute} is given twice, with different codes. Keep one.")
        self.loose += [text] * bool(found[3])

    def skills(self) -> None:
        """Read the skills. A line with no code heads those below: an attribute, or a category."""
        skills = self.rated
        heading: dict[str, str] = {}
        unused = ""
        lines = _unwrapped(self.sections.get("skills", []))
        for line in (replace(x, text=text) for x in lines for text in self.listed(x.text)):
            found, title = RATED.match(line.text), line.text.rstrip(":")
            name = found[1] if found else ""
            ours = names.lookup(name, SPELLINGS) and names.fold(name) not in _SKILLS_ELSEWHERE
            if found and names.fold(name) not in skills and not ours:
                name = capwords(name) if name.islower() and self.called else name
                note = found[3][1:-1] if re.fullmatch(r"\(.*\)", found[3]) else found[3]
                known = dict(self.book.subject(names.tidy(name)))
                skills[names.fold(name)] = known | heading | {"code": found[2], "note": note}
                unused = ""
            elif attribute := names.lookup(title, SPELLINGS):
                heading["attribute"] = attribute
            elif (
                line.marker
                or self.called
                or re.search(r"[\d:.()]", title)
                or len(title.split()) > _LONGEST_HEADING
            ):
                self.loose.append(line.text)
            else:
                self.loose += [unused] * bool(unused)
                heading, unused = {"category": capwords(title) if title.isupper() else title}, title
        self.loose += [unused] * bool(unused)
        self.fields["skills"] = list(skills.values())
        if noted := sum(bool(skill["note"]) for skill in skills.values()):
            self.as_text.append(f"The remarks on {names.counted(noted, 'skill')}")

    def listed(self, text: str) -> list[str]:
        return _ratings(text) or (_cells(text) if self.called else [text])

    def entries(self, key: str) -> list[tuple[str, str]]:
        """Each name, with its text and any lines and bullets that run on beneath it."""
        lines = self.sections.get(key, [])
        if lines and not lines[0].marker:
            before, bracket, _ = lines[0].text.partition("(")
            if (self.called or bracket) and not _NAMED.fullmatch(before):
                return self.run_on(key)
        entries: list[tuple[str, str]] = []
        head = Line("")
        for line in self.sections.get(key, []):
            found = _NAMED.fullmatch(line.text)
            mechanic = bool(found and names.fold(found[1]) in ("mechanic", "mechanics", "effect"))
            beside = line.marker == head.marker and line.indent <= head.indent + 1
            if found and len(found[1].split()) > _LONGEST_HEADING:
                found = None
            if entries and (mechanic or not beside or not (found or line.marker)):
                entries[-1] = entries[-1][0], f"{entries[-1][1]} {line.text}".strip()
            elif found and not mechanic:
                entries.append((found[1], found[2]))
                head = line
            elif line.marker:
                name = " ".join(line.text.split()[:_LONGEST_HEADING])[:MAX_NAME]
                entries.append((name.rstrip(".") or name, line.text * (name != line.text)))
                head = line
            elif names.fold(line.text).rstrip(".") != "none":
                self.loose.append(line.text)
        return entries

    def run_on(self, key: str, marks: str = "") -> list[tuple[str, str]]:
        """The entries of a list such as `jaws (damage +1D); wings`."""
        text = ""
        for line in self.sections.get(key, []):
            wrapped = line.text[0].islower() or text.count("(") > text.count(")")
            joined = (wrapped and not line.marker and not text.endswith(")")) or not text
            text += f" {line.text}" if joined else f"\n{line.text}"
        found = (arms.named(e) for each in text.split("\n") for e in arms.parted(each, marks))
        return [entry for entry in found if names.fold(entry[0]) not in ("none", "")]

    @property
    def bearer(self) -> arms.Bearer:
        strength = self.fields.get("strength", AVERAGE)
        blow = re.match(CODE, "".join(self.texts("blow")[:1]), re.IGNORECASE)
        skills = tuple(skill["name"] for skill in self.rated.values())
        return arms.Bearer(strength, codes.read(blow[0]) if blow else strength, skills)

    def strike(self, name: str, text: str, carried: bool) -> dict[str, Any] | None:
        if not (found := arms.strike(name, text, self.bearer, carried)):
            return None
        if arms.guesses_range(found[0], text):
            self.remarks.append(f"{name} has no range, so it has {arms.RANGE} m")
        self.partly(name, found[1])
        return found[0]

    def partly(self, name: str, rest: str) -> None:
        if re.search(r"\d|stun", rest) or len(rest.split()) > _LONGEST_HEADING:
            self.as_text.append(f"Part of {name}: its rule on the sheet says what was read")

    def gear(self) -> None:
        """Read the gear. The first weapon is in hand, and the first armour is worn."""
        items: dict[str, dict[str, Any]] = {}
        uses = set()
        for name, text in self.run_on("gear", ",;"):
            item: dict[str, Any] = {"name": name}
            if strike := self.strike(name, text, carried=True):
                item = strike
            elif worn := arms.armour(name, text):
                item["armor"] = worn[0]
                self.partly(name, worn[1])
            elif text:
                self.as_text.append(f"What {name} does")
            elif known := names.lookup(name, {gear["name"]: gear for gear in self.book.gear}):
                item, text = dict(known), known.get("note", "")
                self.remarks.append(f"{name} has no numbers, so it has this game's")
            use = "damage" if "damage" in item else "armor" * ("armor" in item)
            item |= {"note": text[:MAX_TEXT], "equipped": bool(use) and use not in uses}
            uses.add(use)
            if items.setdefault(names.fold(name), item) is not item:
                self.loose.append(f"{name} {text}".strip())
        self.fields["items"] = list(items.values())
        self.loose += [f"Strength Damage: {text}" for text in self.texts("blow")]

    def ability(self, name: str, text: str, key: str) -> Ability:
        if key == "abilities" and len(text) <= MAX_TEXT and "mechanic" not in text.lower():
            if strike := self.strike(name, text, carried=False):
                return validation.validated(Attack, {"does": "attack", "text": text, **strike})
            if self.called and "armor" not in self.fields and (hide := arms.armour(name, text)):
                self.fields["armor"] = hide[0]
                self.remarks.append(f"{name} is read as armour of {hide[0].signed}")
                return Lore(does="text", name=name, text=text)
        understood = mechanics.read(name, text, key == "weaknesses")
        if isinstance(understood.ability, Lore):
            self.as_text.append(name)
        elif not understood.whole:
            self.as_text.append(f"Part of {name}: its rule on the sheet says what was read")
        if isinstance(read := understood.ability, Active) and limit_is_ours(read):
            self.remarks.append(f"{name} works once a {read.once_a}, by our monster-limits rule")
        if isinstance(read, Attack) and not (read.skill or read.range) and "fighting" in self.rated:
            return read.but(skill=self.rated["fighting"]["name"])
        return understood.ability

    def number(self, key: str) -> None:
        if not (texts := self.texts(key)):
            return
        if key == "track" and re.fullmatch(r"\d+\+?(?: ?\([^x×]*\))?[ .]*", " ".join(texts)):
            self.loose.append(f"Wound levels: {texts[0]}")
            self.as_text.append("A count of wound levels is no track, so it has the standard one")
            return
        if key == "track":
            try:
                self.fields[key] = levels.read_track(
                    re.sub(r"\)\s+(?=[-\d])", ")/", " ".join(texts))
                )
            except ValueError:
                if self.called:
                    self.loose.append(f"Wound levels: {' '.join(texts)}")
                    return
                raise Refusal(f"The wound levels should be {levels.TRACK_FORM}.") from None
            return
        value, remark, _ = texts[0].rstrip(".,;").partition("(")
        if key == "size" and not value.strip().isdecimal():  # metres, where ours is squares
            self.loose.append(f"Size: {texts[0]}")
            return
        first = re.match(rf"\+? ?(?:{CODE}|\d+\b)(?! ?(?:f|[-.]\d))", value, re.IGNORECASE)
        if key != "initiative" and first and not re.match(r" ?(m\w*)? *$", value[first.end() :]):
            value, remark = first[0], value[first.end() :]
        if key == "move" and (walking := _ON_FOOT.search(texts[0])):
            value = walking[1]
        try:
            self.fields[key] = _STATS.by_key[key].read(value)
        except Refusal:
            self.as_text.append(f"{key.capitalize()} could not be read, so it has the usual one")
        if remark or key not in self.fields:
            self.loose.append(f"{key.capitalize()}: {texts[0]}")

    def notes(self) -> None:
        """Put what has no place into the notes, but for a page of text after the block."""
        after = self.texts("after")
        kept = self.loose + after
        if len("\n".join(kept)) > MAX_TEXT:
            kept = self.loose
        self.fields["notes"] = "\n".join(kept)
        self.as_text += [f"In the notes: {text[:_QUOTED]}" for text in kept]
        if after and kept is self.loose:
            lines = names.counted(len(after), "line")
            self.as_text.append(f"Too long to keep: {lines}, from “{after[0][:_QUOTED]}” on")
