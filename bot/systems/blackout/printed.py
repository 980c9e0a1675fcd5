"""Reads a stat block from the author's table, in Markdown or tab-separated, and attack notation.

A value goes with the label above it, or else with the oldest label that is still waiting for one.
"""

import re
import unicodedata
from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from bot.sdk import MAX_NAME, Item, Option, Options, Reading, Refusal, System, names, validation
from bot.systems.blackout import display, keys, notation, settings, unrun
from bot.systems.blackout.entries import brought_to_life
from bot.systems.blackout.ranks import ATTRIBUTES, RANKS, ROLES, SPELLINGS, TYPES
from bot.systems.blackout.sheet import Combatant, Gear

_STATS = Options("stat", keys.STATS)
_FIELDS = {
    names.fold(spelling): option.key
    for option in keys.STATS
    if not option.key.endswith(".") and option not in keys.CHARACTER_ONLY
    if option.key not in ("outfit", "hazard")
    for spelling in (option.key, *option.aliases)
} | {"name": "name", "hp (wounds)": "hp", "passive evasion": "evasion", "movement": "speed"}
_SECTIONS = {
    **dict.fromkeys(("gear", "equipment", "inventory"), "items"),
    **dict.fromkeys(("actions", "attacks"), "actions"),
    "special reactions": "special_reactions",
    "special rules": "special_rules",
    "notes": "notes",
    **dict.fromkeys(("attributes", "combat"), ""),
}
_LABELS = _FIELDS | _SECTIONS
_LISTS = ("qualities", "immunities", "proficiencies")
_DERIVED = ("hp", "wounds", "av", "dr", "evasion", "initiative", "speed", "ap", "reactions")
_PLACEHOLDERS = ("", "name", "npc", "npc name", "name of the npc", "creature name", "unnamed")

_LABEL = "|".join(sorted(map(re.escape, _LABELS), key=len, reverse=True))
_INLINE = re.compile(rf"({_LABEL})(?:\s*[:=]\s*|\s+-\s+|\s+(?=\d))(.+)", re.IGNORECASE)
_NEXT_NUMBER = re.compile(
    rf"(?<=[\d).])[\s,;]+(?=(?:{_LABEL})\s*[:=]?\s*\d)(?![^(]*\))", re.IGNORECASE
)
_SCORE = re.compile(r"\d+(?:\s*\(\s*\d+\s*\))?")
_KIND = "|".join((*RANKS, *TYPES, *ROLES, "boss", "powered armou?r"))
_KINDS = re.compile(rf"(?:(?:{_KIND})\b[\s,/+&-]*)+", re.IGNORECASE)
_COUNTED = re.compile(r"([1-9]\d{0,3})\s*[x×]?\s+(.+)|(.+?)\s+[x×]\s*([1-9]\d{0,3})")


def read(
    text: str, gear: Mapping[str, Item], game: System[Combatant] | None = None
) -> Reading[Combatant] | None:
    """Read a printed stat block; None if the text is not one.

    With the `game`, entries in the language of abilities become abilities.
    """
    rows = [cells for line in text.splitlines() if any(cells := _cells(line))]
    labels = {_label(cell) or _inline(cell)[0] for row in rows for cell in row}
    attack = any(notation.is_attack(cell) for row in rows for cell in row)
    if len(labels & set(ATTRIBUTES)) < 3 and not attack:
        return None
    block = _Block(gear)
    for row in rows:
        block.row(row)
    return block.reading(game)


def _cells(line: str) -> list[str]:
    line = re.sub(r"^\s*```\w*\s*$", "", unicodedata.normalize("NFKC", line))
    line = re.sub(r"[\u200b\ufeff`\\]|\*\*|__", "", line).strip(" ")
    if not line.strip("|:-–—=+ \t"):
        return []
    if "|" in line:
        line = line.strip().removeprefix("|").replace("\t", " ")
    cells = [" ".join(cell.split()).strip('#*>"_ ') for cell in re.split(r"[|\t]", line)]
    if len(filled := [cell for cell in cells if cell]) == 1 == len(cells):
        # A table whose tabs became spaces.
        words = re.split(r"[\s,;]+", filled[0].strip(",;"))
        if len(words) > 1 and all(names.lookup(word, SPELLINGS) for word in words):
            return words
        if len(scores := _SCORE.findall(filled[0])) > 2 and not _SCORE.sub("", line).strip(" ,;"):
            return scores
        if len(spaced := re.split(r" {2,}", line)) > 2:
            return _cells("\t".join(spaced)) if not notation.is_attack(line) else cells
    return [part for cell in cells for part in _several(cell)]


def _several(cell: str) -> list[str]:
    """`HP 20, AV 4` is two cells."""
    return _NEXT_NUMBER.split(cell) if _inline(cell)[0] in (*ATTRIBUTES, *_DERIVED) else [cell]


def _label(cell: str) -> str | None:
    return _LABELS.get(names.fold(cell.rstrip(":;")))


def _inline(cell: str) -> tuple[str | None, str]:
    found = _INLINE.fullmatch(cell.lstrip("-•* "))
    return (_label(found[1]), found[2]) if found else (None, "")


class _Block:
    """Gathers a stat block's values, a row at a time."""

    def __init__(self, gear: Mapping[str, Item]) -> None:
        self.gear = gear
        self.name: str | None = None
        self.values: dict[str, Any] = {}
        self.entries: dict[str, list[str]] = {key: [] for key in (*_SECTIONS.values(), *_LISTS)}
        self.loose = self.entries["notes"]
        self.section = ""
        self.above: list[str] = []
        self.waiting: list[str] = []

    def row(self, cells: list[str]) -> None:
        above, self.above = self.above, []
        labels = [_label(cell) for cell in cells]
        filled = [cell for cell in cells if cell]
        if above and not any(labels):
            self.columns(above, cells)
            return
        self.columns(above, [])
        attributes = sum(label in ATTRIBUTES for label in labels)
        if self.is_heading(filled):
            self.heading(filled)
        elif (len(filled) > 1 and all(_label(cell) is not None for cell in filled)) or (
            attributes > 2 and not any(map(_SCORE.fullmatch, filled))
        ):
            self.above, self.section = cells, ""
        else:
            for cell in filled:
                self.cell(cell)
            if len(cells) > 1:
                self.give_up_waiting()

    def columns(self, labels: list[str], cells: list[str]) -> None:
        for label, cell in zip_longest(labels, cells, fillvalue=""):
            if key := _label(label):
                self.value(key, cell)
            else:
                self.value("notes", f"{label}: {cell}".strip(": "))

    def is_heading(self, cells: list[str]) -> bool:
        """A name, then rank, type and role; or the empty block's `Name | Rank Type Role`."""
        if self.waiting or self.section or any(a in self.values for a in ATTRIBUTES):
            return False
        rest = " ".join(cells[1:])
        if re.fullmatch(r"(?i)(?:\W*(?:rank|type|role)\W*){2,}", rest) and len(cells) == 2:
            return True
        return _label(cells[0]) in (None, "name") and any(
            _KINDS.fullmatch(cell) or (place and _KINDS.match(cell))
            for place, cell in enumerate(cells)
        )

    def heading(self, cells: list[str]) -> None:
        if len(cells) > 1 and names.fold(cells[0]) not in RANKS:
            name = cells.pop(0)
            if not _is_placeholder(name):
                self.loose += [self.name] if self.name and self.name != name else []
                self.name = name
        for cell in cells:
            self.kinds(cell)

    def kinds(self, text: str) -> None:
        text = re.sub(r"(?i)powered armou?r", "cyborg", text)
        words = re.findall(r"[^\W_]+", text.lower())
        ranks = [word for word in words if word in RANKS]
        unknown = []
        for word in words:
            if word in TYPES:
                self.values["type"] = tuple(dict.fromkeys((*self.values.get("type", ()), word)))
            elif word == "boss":
                self.values["boss"] = True
            elif word in RANKS and "rank" not in self.values and _is_rank(word, ranks):
                self.values["rank"] = word
            elif word in ROLES and "role" not in self.values:
                self.values["role"] = word
            elif word not in ("rank", "type", "role", "npc"):
                unknown.append(word)
        self.loose += [text] * bool(unknown)

    def cell(self, cell: str) -> None:
        label, (inline, value) = _label(cell), _inline(cell)
        if label is not None:
            self.section = label if label in self.entries else ""
            self.waiting += [label] * (label not in self.entries)
        elif inline:
            self.value(inline, value)
        elif self.waiting:
            self.value(self.waiting.pop(0), cell)
        elif notation.starts_entry(cell.lstrip("-•* ")) and self.section != "special_reactions":
            self.entries["actions"].append(cell.lstrip("-•* "))
        elif self.section:
            self.value(self.section, cell)
        elif self.name is None and not self.values and len(cell) <= MAX_NAME:
            self.title(cell)
        else:
            self.loose.append(cell)

    def title(self, line: str) -> None:
        """A line before the table. `Raider - Regular Human` holds the rank and type too."""
        tail = re.search(rf"(?i)[\s,;(–—-]+((?:{'|'.join(RANKS)})\s+{_KINDS.pattern})[);]*$", line)
        self.name = line[: tail.start()] if tail else line
        if tail:
            self.kinds(tail[1])

    def give_up_waiting(self) -> None:
        while self.waiting:
            self.value(self.waiting.pop(), "")

    def value(self, key: str, text: str) -> None:
        text = text.lstrip("•* ").removeprefix("- ")
        if key in ATTRIBUTES:
            self.attribute(_STATS.by_key[key], text)
        elif text.lower() in ("", "-", "–", "—", "n/a", "" if key == "armor" else "none"):
            return
        elif key == "name":
            self.name = text
        elif key in self.entries:
            self.entries[key] += re.split(r"(?i)\s*<br\s*/?>\s*", text)
        elif key in ("rank", "type") and _KINDS.fullmatch(text):
            self.kinds(text)
        elif key == "reactions" and not text[0].isdigit():
            self.section = "special_reactions"
            self.value(self.section, text)
        else:
            self.number(key, text)

    def attribute(self, option: Option, text: str) -> None:
        if option.key in self.values:
            raise Refusal(f"{option.help} is there twice. Import one stat block at a time.")
        try:
            self.values[option.key] = option.kind.read(text)
        except ValueError:
            found = f"is “{text[:40]}”" if text else "has no value"
            raise Refusal(f"{option.help} {found}. Give {option.kind.range}.") from None

    def number(self, key: str, text: str) -> None:
        """Read one of the block's numbers.

        One in brackets after HP is Wounds, and `72/72` is read for its maximum.
        """
        plain = text
        if key == "hp" and (both := re.fullmatch(r"(.+?)\s*\(\s*(\d+)\s*\)", text)):
            plain = both[1]
            self.number("wounds", both[2])
        if key != "speed" and (meter := re.fullmatch(r"(\d+)\s*/\s*\1", plain)):
            plain = meter[1]
        try:
            value = _STATS.by_key[key].kind.read(plain)
        except ValueError:
            value = None
        if value is None or self.values.setdefault(key, value) != value:
            self.loose.append(f"{key}: {text}")

    def item(self, text: str) -> Gear:
        found = _COUNTED.fullmatch(text)
        name = (found[2] or found[3]) if found else text
        known = names.lookup(name, self.gear)
        fields = dict(known or {"name": name[:MAX_NAME], "note": name * (len(name) > MAX_NAME)})
        count = int(found[1] or found[4]) if found else 1
        return validation.validated(Gear, {**fields, "count": count})

    def reading(self, game: System[Combatant] | None) -> Reading[Combatant]:
        self.columns(self.above, [])
        self.give_up_waiting()
        missing = [name.title() for key, name in ATTRIBUTES.items() if key not in self.values]
        if 0 < len(missing) < len(ATTRIBUTES):
            raise Refusal(f"The block has no {names.either(missing)}. Give all six attributes.")
        entries = self.entries
        for key in _LISTS:
            self.values[key] = _STATS.by_key[key].read("/".join(entries[key]))
        carried = (p.strip(" .") for e in entries["items"] for p in re.split(r"[,;](?![^(]*\))", e))
        items = [self.item(part) for part in carried if part]
        armour = next((item for item in items if item.armor), None)
        rules = map(notation.named, entries["special_rules"])
        fields = {
            "name": "Unnamed",
            "npc": True,
            **{_STATS.by_key[key].attribute: value for key, value in self.values.items()},
            "items": [item.but(equipped=item is armour) for item in items],
            "actions": list(map(notation.read, entries["actions"])),
            "special_reactions": list(map(notation.read, entries["special_reactions"])),
            "special_rules": [{"name": name, "text": text} for name, text in rules],
            "notes": "\n".join(self.loose),
        }
        sheet = _rederived(validation.validated(Combatant, fields))
        name = self.name if self.name and not _is_placeholder(self.name) else display.heading(sheet)
        sheet = brought_to_life(game, sheet) if game else sheet
        kept = unrun.listed(sheet, game.rules if game else settings.DEFAULTS)
        traits = sum(part.startswith(("Quality: ", "Proficiency: ")) for part in kept)
        kept[traits:traits] = [f"Gear: {i.name}" for i in sheet.items if i.name not in self.gear]
        return Reading(sheet.but(name=names.tidy(name)), [*kept, *self.loose])


def _is_placeholder(name: str) -> bool:
    return names.fold(name.strip("[]<>{}() ")) in _PLACEHOLDERS


def _is_rank(word: str, ranks: list[str]) -> bool:
    """Tell whether a word gives the rank. Beside another rank, Minion is the role."""
    return word != "minion" or set(ranks) == {"minion"}


def _rederived(sheet: Combatant) -> Combatant:
    """Leave derived each printed number that is just what the tables give, so it follows edits."""
    for field in _DERIVED:
        option, derived = _STATS.by_key[field], sheet.but(**{field: None})
        if option.of(derived) == option.of(sheet):
            sheet = derived
    return sheet
