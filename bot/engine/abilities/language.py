"""One campaign's language: reads what is typed or stored, and says what each sheet bears."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any

from bot.engine import names
from bot.engine.abilities import grammar, vocabulary
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import NOTHING, Held, Repertoire
from bot.engine.abilities.cursor import Mistake
from bot.engine.abilities.sentences import Sentence
from bot.engine.abilities.vocabulary import Holder, Known, Vocabulary
from bot.engine.memo import keep
from bot.engine.sheet import Condition, Item, Sheet

if TYPE_CHECKING:
    from bot.engine.system import System

_MOST_REMEMBERED = 2_048
_MEANING = attrgetter("name", "does")


@dataclass(slots=True)
class _Latest:
    """The version of a sheet that was last asked about, and the fields that decided the answer."""

    sheet: Sheet
    basis: object
    borne: Repertoire


class Language:
    """Reads sentences for one game, and remembers them and what each sheet bears."""

    def __init__(self, game: System[Any], fixed: Known) -> None:
        """Start empty. `fixed` keeps the words that no campaign can change, once they are known."""
        self._game, self._fixed = game, fixed
        self._read: dict[str, tuple[Sentence, ...]] = {}
        self._borne: dict[tuple[Any, ...], Repertoire] = {}
        self._latest: dict[str, _Latest] = {}  # by the sheet's id
        read = game.innate_from
        self._basis = None if read is None else itemgetter("does", "items", "conditions", *read)

    @cached_property
    def blanks(self) -> tuple[Sheet, Sheet]:
        """A character and an NPC with nothing on them."""
        return self._game.load({"name": "Blank"}, False), self._game.load({"name": "Blank"}, True)

    @cached_property
    def _common(self) -> Vocabulary:
        """The vocabulary of the campaign, whatever the sheet.

        The part that no campaign can change is slow to work out, so copies of a game share it.
        """
        if not self._fixed:
            self._fixed.update(vocabulary.of(self._game).known)
        return Vocabulary(self._game, self._fixed).with_definitions()

    def words(
        self, sheets: Iterable[Sheet] = (), holder: Holder = "sheet", prying: bool = True
    ) -> Vocabulary:
        """What may be written on a `holder`, with the names that these sheets have."""
        printed: list[str] = []

        def noted(sheet: Sheet) -> Sheet:  # in the one pass, which the caller may pace
            printed.extend(self._printed(sheet))
            return sheet

        found = self._common.with_sheets(map(noted, sheets)).plus("weapon", printed)
        if prying and (own := self._game.book.homebrew.tables):
            found = found.plus("table", own)  # the hidden ones too
        return replace(found, holder=holder, prying=prying)

    def _printed(self, sheet: Sheet) -> Iterator[str]:
        """The attacks on a sheet that its abilities make, though /attack may not."""
        for held in self.of(sheet).held:
            for step in s.flattened(held.sentence.steps):
                if isinstance(step, s.Attack) and self._game.weapon(sheet, step.weapon):
                    yield step.weapon

    def regular(self, typed: str, words: Vocabulary) -> str:
        """Check what was typed, and give the form to store. Raises `Mistake`."""
        sentences = grammar.read(typed, words)
        text = s.written(sentences)
        if self.stored(text) != sentences:
            raise Mistake(f"A name in that could be taken for other words. Rename it.\n{text}")
        return text

    def stored(self, text: str) -> tuple[Sentence, ...]:
        """The sentences of what is stored; none if it cannot be read."""
        if (found := self._read.get(text)) is None:
            try:
                found = grammar.read(text, replace(self._common, lenient=True))
            except Mistake:
                found = ()
            keep(self._read, text, found, _MOST_REMEMBERED)
        return found

    def definition(self, condition: Condition) -> str:
        """What a condition does: its own sentences, or else those defined under its name."""
        if condition.does:
            return condition.does
        rule = self._game.known_conditions.get(condition.name)
        rule = rule or names.lookup(condition.name, self._game.known_conditions)
        return rule.does if rule else ""

    def acts(self, condition: Condition) -> set[str]:
        """The edges of a turn at which a condition acts."""
        sentences = self.stored(text) if (text := self.definition(condition)) else ()
        return {each.trigger for each in sentences} & {s.TURN_STARTS, s.TURN_ENDS}

    def of(self, sheet: Sheet) -> Repertoire:
        """All the sentences that are at work on a sheet."""
        if (latest := self._latest.get(sheet.id)) and latest.sheet is sheet:
            return latest.borne
        basis = self._basis and self._basis(sheet.__dict__)
        if latest and basis and basis == latest.basis:
            latest.sheet, latest.basis = sheet, basis  # the very same fields compare at once
            return latest.borne
        latest = _Latest(sheet, basis, self.of_former(sheet))
        return keep(self._latest, sheet.id, latest, _MOST_REMEMBERED).borne

    def of_former(self, sheet: Sheet) -> Repertoire:
        """As `of`, for a version of a sheet that will not be asked about again."""
        innate = tuple(self._game.innate(sheet))
        if not (innate or sheet.does or sheet.conditions):
            for item in sheet.items:
                if item.does:
                    break
            else:
                return NOTHING
        # Copies of a sheet share their fields, and ids are far quicker to compare than values.
        key = (id(sheet.does), id(sheet.items), innate, *map(_MEANING, sheet.conditions))
        if (found := self._borne.get(key)) is None:
            keeps = (sheet.does, sheet.items)
            found = Repertoire(list(self._held(sheet, innate)), keeps)
            keep(self._borne, key, found, _MOST_REMEMBERED)
        return found

    def _held(self, sheet: Sheet, innate: Iterable[tuple[str, str]]) -> Iterator[Held]:
        for name, text in (dict(innate) | sheet.does).items():
            yield from (Held(name, "sheet", *each) for each in enumerate(self.stored(text)))
        for item in sheet.items:
            for index, sentence in enumerate(self.stored(item.does) if item.does else ()):
                if sentence.trigger == s.ACTION or at_work(item, sentence):
                    yield Held(item.name, "item", index, sentence)
        for condition in sheet.conditions:
            for each in enumerate(
                self.stored(text) if (text := self.definition(condition)) else ()
            ):
                yield Held(condition.name, "condition", *each)


def at_work(item: Item, sentence: Sentence) -> bool:
    """Tell whether an item's sentence counts now.

    Armour and the like works while it is worn, and a gift once it has been equipped.
    """
    if item.use == "weapon" and sentence.trigger in s.ATTACKING:
        return True
    return item.equipped or (item.use in ("", "weapon") and not item.stowed)
