"""Reads a stat block in the layout that the author prints, with or without its icons."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from bot.sdk import MAX_NAME, Item, Reading, Refusal, System, Values, names, validation
from bot.systems.wasteland import advice, entries
from bot.systems.wasteland.entries import plain as _plain
from bot.systems.wasteland.sheet import ATTRIBUTES, CATEGORIES, DAMAGE_TYPES, SIZES, Survivor

_SPELLINGS = "|".join((*ATTRIBUTES.values(), *ATTRIBUTES))
_SCORE = re.compile(
    rf"\b({_SPELLINGS})\b[\s:]*(\d{{1,3}}(?!\d|d6?\b)|[-–—])\s*(?:\([^()]*\))?",
    re.IGNORECASE,
)
_FIELD = re.compile(
    r"(types?|health|dt|speed|senses|vulnerabilities|resistances|immunities|condition immunities)"
    r"\b[\s:]*(.*)",
    re.IGNORECASE,
)
_SECTIONS = ("traits", "actions", "reactions", "boss actions", "inventory")
_DAMAGE_LISTS = {"vulnerabilities": "vulnerable", "resistances": "resist", "immunities": "immune"}
_COUNTED = re.compile(r"(\d{1,5})\s*[x×]?\s+(.+)|(.+?)\s+(?:[x×]\s*(\d{1,5})|\((\d{1,5})\))")


def read(
    text: str, gear: Mapping[str, Item], game: System[Survivor] | None = None
) -> Reading[Survivor] | None:
    lines = [" ".join(line.split()) for line in text.splitlines()]
    lines = [line for line in lines if line.strip(" -–—_=")]
    plain = [_plain(line) for line in lines]
    if len(_scores(plain)) < 3:
        return None
    _require_one(plain)
    block = _Block(gear)
    if not _FIELD.match(plain[0]) and not _SCORE.match(plain[0]):
        block.heading(plain[0])
        del lines[0]
    for line in lines:
        block.line(line)
    return block.reading(game)


def _scores(plain: list[str]) -> Counter[str]:
    """How often each attribute is given a score."""
    return Counter(found[1].upper()[:3] for line in plain for found in _SCORE.finditer(line))


def _require_one(plain: list[str]) -> None:
    scores = _scores([line for line in plain if not _SCORE.sub("", line).strip(" |,;")])
    if twice := next((score for score, times in scores.items() if times > 1), None):
        raise Refusal(f"{twice} is there twice. Import one stat block at a time.")


class _Block:
    """Gathers a stat block's fields, a line at a time."""

    def __init__(self, gear: Mapping[str, Item]) -> None:
        self.gear = gear
        self.fields: dict[str, Any] = {"name": "Wastelander", "npc": True, "endurance": None}
        self.sections: dict[str, list[str]] = {}
        self.section = ""
        self.loose: list[str] = []

    def heading(self, line: str) -> None:
        name, *parts = (part.strip() for part in line.split("|"))
        if names.fold(name).strip("[]") not in ("name", ""):
            self.fields["name"] = name.title() if name.isupper() else name
        for part in map(str.lower, filter(None, parts)):
            if part in SIZES:
                self.fields["size"] = part
            elif part.endswith("threat"):
                self.fields["threat"] = part.removesuffix("threat").strip()
            elif self.fields.setdefault("role", part) != part:
                self.loose.append(part)

    def line(self, line: str) -> None:
        plain = _plain(line)
        if (title := plain.lower().rstrip(":")) in _SECTIONS:
            self.section = title
        elif self.section:
            found = self.sections.setdefault(self.section, [])
            bulleted = line[0] in "-–•*" and not line.startswith("**")
            if found and not bulleted and found[-1][0] in "-–•*" and self.section != "inventory":
                found[-1] += f" {line}"
            else:
                found.append(line)
        elif _SCORE.match(plain):
            for attribute, score in _SCORE.findall(plain):
                full = next(f for f in ATTRIBUTES.values() if f.startswith(attribute.lower()))
                self.fields[full] = int(score) if score.isdigit() else None
            self.loose += filter(None, [_SCORE.sub("", plain).strip(" |,;")])
        elif not ((field := _FIELD.match(plain)) and self.field(field[1].lower(), field[2], line)):
            self.loose.append(plain)

    def field(self, key: str, value: str, line: str) -> bool:
        """Read one labelled line, and tell whether all of it was understood."""
        words = [word.strip() for word in re.split("[,;]", value.strip("[]")) if word.strip()]
        if not words or value.lower() == "none":
            return True
        if key == "dt":
            return self.thresholds(value, line)
        if key in ("health", "speed"):
            found = re.fullmatch(r"(\d{1,4})\s*(?:meters?|metres?|m\b)?[\s,;+]*(.*)", value, re.I)
            if found:
                self.fields[key] = int(found[1])
                if key == "speed":
                    self.fields["special_speeds"] = found[2].strip("[]()+ ")
            return bool(found and (key == "speed" or not found[2]))
        if key in _DAMAGE_LISTS:
            known = [word.lower() for word in words if word.lower() in DAMAGE_TYPES]
            self.fields[_DAMAGE_LISTS[key]] = known
            return len(known) == len(words)
        if key == "senses":
            self.fields[key] = ", ".join(words)
        else:
            self.fields["types" if key.startswith("type") else "condition_immune"] = words
        return True

    def thresholds(self, value: str, line: str) -> bool:
        numbers = [int(number) for number in re.findall(r"\d{1,4}", value)]
        marked = re.findall("🛡|⚡|🧪|☢|physical|energy|chemical|radiation", line.lower())
        by_icon = dict(zip("🛡⚡🧪☢", CATEGORIES, strict=True))
        categories = [by_icon.get(mark, mark) for mark in marked] or CATEGORIES
        if len(categories) != len(numbers):
            return False
        self.fields |= {f"dt_{c}": number for c, number in zip(categories, numbers, strict=True)}
        return True

    def item(self, text: str) -> Any:
        found = _COUNTED.fullmatch(text)
        name = (found[2] or found[3]) if found else text
        count = int(found[1] or found[4] or found[5]) if found else 1
        known = names.lookup(name, self.gear)
        long = {"note": name} if len(name) > MAX_NAME else {}
        return {**(dict(known) if known else {"name": name[:MAX_NAME], **long}), "count": count}

    def reading(self, game: System[Survivor] | None) -> Reading[Survivor]:
        lines = {key: [e.lstrip("-–•* ") for e in self.sections.get(key, [])] for key in _SECTIONS}
        carried = (part.strip(" []") for e in lines["inventory"] for part in _plain(e).split(","))
        sheet = validation.validated(
            Survivor,
            {
                **self.fields,
                "items": [self.item(part) for part in carried if part],
                "notes": "\n".join(self.loose),
            },
        )
        # A printed number that is just what the attributes give stays derived.
        if sheet.health == sheet.endurance:
            sheet = sheet.but(health=None)
        if sheet.speed == sheet.but(speed=None).stride:
            sheet = sheet.but(speed=None)
        reader = entries.Reader(sheet, game)
        for part in (*entries.PARTS[1:], "traits"):  # a trait may name an attack
            for line in lines[part.replace("_", " ")]:
                name, text = _named(line)
                if names.lookup(name, reader.sheet.does):
                    raise Refusal(f"Two entries are called {name}. Rename one.")
                reader.add(part, name, text)
        idle = advice.as_text(reader.sheet, game).items()
        as_text = [f"{name}: {words}" if words else name for name, words in idle]
        return Reading(reader.sheet, [*as_text, *self.loose])


def _named(entry: str) -> tuple[str, str]:
    """An entry's name, and the rest with the icons still in it."""
    head = re.split(r"[.:(]|\s[-–—]\s", entry, maxsplit=1)[0]
    name = re.sub(r"\s*\b\d\s?AP\b.*", "", _plain(head)) or "Unnamed"
    if len(name) > MAX_NAME:
        return " ".join(name.split()[:4])[:MAX_NAME], entry
    return name, entry.replace(name, "", 1)


def with_entries(sheet: Survivor, values: Values, game: System[Survivor] | None = None) -> Survivor:
    """Apply stats such as `action.Bite=Melee. 1d6 piercing`, read as a printed entry is."""
    reader = entries.Reader(sheet, game)
    for key in ("action.", "reaction.", "boss-action.", "trait."):
        part = key.replace("-", "_").replace(".", "s")
        for name, text in values.get(key, {}).items():
            had = names.lookup(name, {e.name: e for e in getattr(reader.sheet, part)})
            gone = text.lower() == "none"
            reader.remove(part, name, does=gone or had is None or part == "traits")
            if not gone:
                reader.add(part, name, text)
    return reader.sheet
