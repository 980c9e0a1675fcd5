"""What each column of a spreadsheet holds, by its heading."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.content.games import Game
from bot.engine import edits, names
from bot.engine.model import MAX_NAME
from bot.engine.options import Options

# Each is also the command that imports it.
Holds = Literal["npc", "character", "item"]
Role = Literal[
    "name", "stat", "listing", "ability", "does", "items", "typed", "more", "field", "text", "skip"
]


class Column(NamedTuple):
    """What one column holds. `key` is that of a stat or a family.

    `label` names a member, an ability or a field. A `listing` has several of a family in each cell.
    `text` is any that the game lacks.
    """

    role: Role
    key: str = ""
    label: str = ""

    @property
    def heading(self) -> str:
        if self.role == "field":
            return edits.FIELD.key + self.label
        if self.role == "listing":
            return self.label
        return self.key + self.label or self.role


NAME, DOES, ITEMS, MORE = Column("name"), Column("does"), Column("items"), Column("more")

_NAMES = ("monster", "creature", "npc", "enemy", "character", "item", "weapon", "gear")
_SHARED = {"name": NAME, "does": DOES, "more": MORE, "stats": Column("typed")}
_CARRIED = ("items", "gear", "equipment", "inventory")
_REMARK = re.compile(r"\s*(?:\([^()]*\)|[.:*]+)$")


class Headings:
    """Reads the headings of one kind of spreadsheet, in one game."""

    def __init__(self, game: Game, holds: Holds) -> None:
        self.game, self.holds = game, holds
        self.options: Options = game.item_options if holds == "item" else game.stat_options
        self._skills = {} if holds == "item" else edits.bare_skills(game, game.language.blanks[0])

    def columns(self, headings: Sequence[str], letters: Sequence[str]) -> list[Column]:
        """Read a header. With no `name` in it, one such as `Monster` stands for that."""
        found = [self.column(heading) for heading in headings]
        if NAME not in found:
            for place, heading in enumerate(headings):
                if may_name(heading) and found[place].role == "text":
                    found[place] = NAME
                    break
        for place, column in enumerate(found):
            if column.role == "text" and (not column.label or column in found[:place]):
                label = f"{column.label[:70] or 'Column'} {letters[place]}"
                found[place] = column._replace(label=label)
        return found

    def column(self, heading: str) -> Column:
        heading = " ".join(heading.split())
        known = self._known(heading) or self._known(_REMARK.sub("", heading))
        return known or Column("text", "", heading[:MAX_NAME] * names.visible(heading))

    def _known(self, heading: str) -> Column | None:
        folded = names.fold(heading)
        family, _, member = (part.strip()[:MAX_NAME] for part in heading.partition("."))
        option = self.options.named(heading)
        if folded == "name":
            return NAME
        if option and "." not in option.key:
            return Column("stat", option.key)
        if folded in _SHARED:
            return _SHARED[folded]
        if names.visible(member) and names.fold(family) == "field":
            return Column("field", "", member)
        if self.holds == "item":
            return None
        if names.visible(member) and names.fold(family) in ("ability", "does"):
            return Column("ability", option.key if option else edits.DOES.key, member)
        if option and names.visible(member):
            return Column("stat", option.key, member)
        if option:
            return Column("listing", option.key, heading)
        if folded in _CARRIED:
            return ITEMS
        if skills := names.lookup(heading, self._skills):
            return Column("stat", skills, heading)
        for singular in (
            folded.removesuffix("s"),
            folded.removesuffix("es"),
            re.sub("ies$", "y", folded),
        ):
            if (several := self.options.named(f"{singular}.")) and several is not edits.FIELD:
                return Column("listing", several.key, heading)
        return Column("listing", edits.DOES.key, heading) if folded == "abilities" else None

    def listing(self, family: str) -> Column:
        """The column for all of a family: `skills`, or `reaction.` where a stat has the word."""
        stem = family.removesuffix(".")
        plural = re.sub("ys$", "ies", stem + ("es" if stem.endswith("ss") else "s"))
        found = Column("listing", family, plural)
        fits = self.column(plural) == found and not self.options.named(stem)
        return found if fits else found._replace(label=family)

    def open_family(self, label: str) -> str:
        """The family that takes a stat of any name, in a game that has one and allows this one."""
        if self.holds == "item" or not self.game.open_sheets or len(label) > 32:
            return ""
        option = self.options.named(self.options.spelled_out(f"{label} 1").partition("=")[0])
        return option.key if option and option.key.endswith(".") else ""


def may_name(heading: str) -> bool:
    """Whether a column with this heading could be the one of names."""
    plain = names.fold(_REMARK.sub("", heading[:MAX_NAME]))
    return plain == "name" or plain.removesuffix(" name").removesuffix("s") in _NAMES


def stats_among(columns: Sequence[Column]) -> int:
    """How many of these are the game's own, and so tell what a spreadsheet is for."""
    telling = ("stat", "listing", "ability", "items")
    return sum(c.role in telling and c.key not in ("note", "notes") for c in columns)
