"""Makes attacks of the cells under `Attack`, `To hit` and `Damage`, or of `Bite 1d6` in one."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from bot.content.spreadsheets import cells
from bot.content.spreadsheets.columns import ITEMS, Column
from bot.content.spreadsheets.layout import Layout
from bot.content.spreadsheets.rows import Cells, Rows
from bot.dice import DiceError
from bot.engine import names
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.sheet import Sheet

_HEADING = re.compile(
    r"(?P<name>(?:attack|weapon|action)(?: name)?)|(?P<damage>(?:attack )?(?:damage|dmg)(?: dice)?)"
    r"|(?P<hit>to hit|hit|(?:attack|hit) (?:bonus|dice|roll))|(?P<type>(?:damage|dmg) type)"
    r"|(?P<range>(?:attack )?range)|(?P<reach>reach)|(?P<clip>clip)|(?P<ammo>ammo)|(?P<blast>blast)"
)
_DETAILS = ("range", "reach", "clip", "ammo", "blast")
_NUMBER = re.compile(r" ?(\d)\b")
_BONUS = re.compile(r"[-+−]?\d\S{0,9}")
_AVERAGED = re.compile(r"\d+ ?\((\d*d\d[^()]*)\)", re.IGNORECASE)
_UNNAMED = "Attack"
_ALONE = re.compile(r"(?:attack|weapon|action)s?")
_DICE = r"(?:\d+d\d*|d\d+)(?![a-z])"
_WHOLE = re.compile(
    rf"(?P<name>[^\W\d][^\d:=(+,]{{0,79}}?)(?::? |:|(?P<bracket> ?\())"
    rf"(?:(?P<hit>[-+]\d+)(?: to hit)?,? )?(?P<damage>{_DICE}.*)(?(bracket)\))",
    re.IGNORECASE,
)
_NEXT = re.compile(
    rf"\n|[,;] ?(?=[^\W\d][^\d,;]{{0,80}}(?:\d+(?: to hit)?,? )?{_DICE})", re.IGNORECASE
)
_ADDED = re.compile(r"(?:plus|and|or|then|save|recharge)\b", re.IGNORECASE)


class Attacks:
    """Finds the attacks in one sheet of a file. `Attack 2` goes with `Damage 2`."""

    def __init__(self, reader: Rows, layout: Layout) -> None:
        self.reader, self.columns = reader, layout.columns
        self._headings = layout.header.cells if layout.header and reader.holds != "item" else ()
        groups: dict[str, dict[str, int]] = {}
        for place, heading in enumerate(map(names.fold, self._headings)):
            found = _HEADING.fullmatch(_NUMBER.sub("", heading))
            if found and found.lastgroup and layout.columns[place].role not in ("name", "skip"):
                number = "".join(_NUMBER.findall(heading)) or "1"
                groups.setdefault(number, {}).setdefault(found.lastgroup, place)
        self._groups = [each for each in groups.values() if {"name", "damage"} <= each.keys()]
        paired = {each["name"] for each in self._groups}
        self._alone = [
            place
            for place, heading in enumerate(map(names.fold, self._headings))
            if _ALONE.fullmatch(_NUMBER.sub("", heading))
            and layout.columns[place].role in ("text", "listing")
            and place not in paired
        ]
        gear = reader.game.gear
        self._weapons = {names.fold(name) for name, item in gear.items() if item.use == "weapon"}
        self._stat = cache(self._working)
        self._played = cache(self._as_played)
        self._written = cache(self._read_whole)

    def named_columns(self, row: Sequence[str], creature: bool = False) -> set[int]:
        """The places of the columns whose attacks this row gives a name, as no gear's row does.

        Where other columns show it to be a `creature`, its attacks need no name.
        """
        named = (each for each in self._groups if creature or row[each["name"]][:1].isalpha())
        return {place for each in named for place in each.values()}

    def joined(self, row: Sequence[str]) -> Cells:
        """A row's cells, with a stat in place of each attack's. Any that make none are left."""
        found = list(zip(self.columns, row, strict=True))
        for places in self._groups:
            given = {part: row[n] for part, n in places.items() if row[n] not in cells.BLANKS}
            if "name" in given and "damage" in given and not re.search("[:=\n]", given["name"]):
                self._join(found, places, given)
            elif given.keys() == {"name"}:
                self._take_up(found, places["name"])
        for place in self._alone:
            listed = self.columns[place].role == "listing" and re.search("[:=]", row[place])
            if not listed and (attacks := self._written(row[place])):
                found[place] = Column("skip"), ""
                found += attacks
            else:
                self._take_up(found, place)
        return found

    def _take_up(self, found: list[tuple[Column, str]], place: int) -> None:
        """Have a cell that only names one of the game's weapons give that weapon."""
        column, text = found[place]
        if column.role in ("text", "listing") and names.fold(text) in self._weapons:
            found[place] = ITEMS, text
            told = f"Under {self._headings[place]}, {text} is read as the game's own weapon."
            self.reader.remarks.setdefault((self._headings[place], "gear"), told)

    def _read_whole(self, text: str) -> list[tuple[Column, str]]:
        """A stat for each attack of `Bite 1d6, Claw (1d4)`, or none unless all of it is read."""
        game, stats = self.reader.game, []
        for each in filter(None, map(str.strip, _NEXT.split(text))):
            found = _WHOLE.fullmatch(each)
            if not found or _ADDED.match(found["name"]):
                return []
            damage, hit = found["damage"], found["hit"] or ""
            stat = self._stat(damage, hit)
            if not stat or (hit and stat == game.attack_stat(damage, "")):
                return []
            stats.append((Column("stat", stat[0], names.tidy(found["name"])), stat[1]))
        return stats

    def _join(
        self, found: list[tuple[Column, str]], places: dict[str, int], given: dict[str, str]
    ) -> None:
        name, hit_from = given["name"], "hit"
        if _BONUS.fullmatch(name):  # as in Attack: +4
            name, hit_from = _UNNAMED, "name"
        damage, hit = _AVERAGED.sub(r"\1", given["damage"]), given.get(hit_from, "")
        typed = "type" in given and self._stat(f"{damage} {given['type']}", hit)
        headings = [self._headings[places[part]] for part in ("name", "damage")]
        stat = typed or self._stat(damage, hit)
        if not stat or len(name) > MAX_NAME:
            told = (
                f"Under {names.listed(headings)}, such as “{name[:MAX_NAME]}” and "
                f"“{damage[:MAX_NAME]}” make no attack in this game."
            )
            self.reader.remarks.setdefault((headings[0], "no attack"), told)
            for part, heading in zip(("name", "damage"), headings, strict=True):
                found[places[part]] = Column("text", "", heading), given[part]
            return
        game = self.reader.game
        used = {"damage", *["name"] * (hit_from != "name"), *["type"] * bool(typed)}
        if hit and game.attack_stat(damage, hit) != game.attack_stat(damage, ""):
            used.add(hit_from)
        key, value = stat
        for part in _DETAILS:
            spare = part in given and self.columns[places[part]].role == "text"
            if spare or (part in given and game.open_sheets):  # there, it stays a stat as well
                fuller = game.attack_with(value, part, given[part])
                if self._changes(part, self._played(key, value), self._played(key, fuller)):
                    value, heading = fuller, self._headings[places[part]]
                    used.update([part] * spare)
                    self.reader.remarks[heading, "attack"] = f"{heading} is read as the attack's."
        for part in used:
            found[places[part]] = Column("skip"), ""
        found.append((Column("stat", key, names.tidy(name)), value))
        told = f"{names.listed(headings)} are read together, as an attack."
        self.reader.remarks[headings[0], "attack"] = told

    def _changes(self, part: str, before: Sheet | None, after: Sheet | None) -> bool:
        """Whether the game plays a detail, which it might instead keep as the attack's text."""
        game = self.reader.game
        if not (before and after):
            return False
        if part in ("range", "reach"):
            return game.reach(before, _UNNAMED) != game.reach(after, _UNNAMED)
        old, new = (getattr(game.weapon(sheet, _UNNAMED), part, None) for sheet in (before, after))
        return old != new

    def _working(self, damage: str, hit: str) -> tuple[str, str] | None:
        """The game's stat for it, if a sheet with that stat can then attack with it."""
        stat = self.reader.game.attack_stat(damage, hit)
        return stat if stat and self._played(*stat) else None

    def _as_played(self, key: str, text: str) -> Sheet | None:
        """A blank sheet with that one attack, if it can attack with it."""
        game = self.reader.game
        with suppress(Refusal, DiceError):
            value = game.stat_options.by_key[key].read(text)
            sheet: Sheet = game.edit(game.language.blanks[True], {key: {_UNNAMED: value}})
            return sheet if _UNNAMED in game.weapons(sheet) else None
        return None
