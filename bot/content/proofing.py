"""Checks each sentence in a file against its game, and gives the regular form to store."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from bot.content import homebrew
from bot.content.bundle import Prying
from bot.content.fitting import Fitting, Path, line_at
from bot.content.games import Game
from bot.engine import names
from bot.engine.abilities import scope, sense
from bot.engine.abilities.cursor import Mistake
from bot.engine.abilities.sentences import written
from bot.engine.abilities.vocabulary import Holder, Vocabulary
from bot.engine.book import Homebrew
from bot.engine.sheet import Sheet

_BORNE = ("check", "meter", "weapon", "value")  # the kinds of name that a sheet can add


class Proofreader:
    """Checks the sentences of one file.

    One that was `exported` may hold a sentence that names something since gone. If that is as the
    bot writes them, it is kept, and is among the `warnings`.
    """

    def __init__(
        self, game: Game, fitting: Fitting, exported: bool, sheets: Sequence[Sheet]
    ) -> None:
        self.game, self.fitting, self.exported, self.sheets = game, fitting, exported, sheets
        self.warnings: list[str] = []
        self.prying: list[Prying] = []
        self._read: dict[tuple[object, ...], str | Mistake] = {}

    @cached_property
    def _everyones(self) -> Vocabulary:
        return self.game.language.words(self.sheets)

    def definitions(self, own: Homebrew, lines: homebrew.Lines) -> Homebrew:
        def checked(kind: str, name: str, text: str, holder: Holder) -> str:
            if kind != "abilities" and not text:
                return text
            return self._regular(text, holder, None, lines[kind, name], name)

        return own.but(
            abilities={n: checked("abilities", n, t, "sheet") for n, t in own.abilities.items()},
            conditions={
                n: checked("conditions", n, t, "condition") for n, t in own.conditions.items()
            },
            gear=tuple(
                item | {"does": checked("gear", item["name"], item["does"], "item")}
                if "does" in item
                else item
                for item in own.gear
            ),
        )

    def sheet(self, sheet: Sheet, lines: Mapping[Path, int]) -> Sheet:
        """Check a sheet's sentences, and give it with their regular forms.

        `lines` are those of its fields. An item that is given as gear has that gear's text.
        """
        if not any(True for _ in homebrew.texts_on(sheet)):
            return sheet
        words = self.game.language.words([sheet])

        def checked(name: str, text: str, holder: Holder, *path: str | int) -> str:
            line, label = line_at(lines, path), f"{sheet.name}: {name}"
            regular = self._regular(text, holder, words, line, label)
            if formula := next(self._pried(regular), ""):
                where = f"{self.fitting.place} {line}: {label}: ▶{formula}◀"
                self.prying.append(Prying(sheet.name, regular, where))
            return regular

        if len(set(map(names.fold, sheet.does))) < len(sheet.does):
            twice = f"{sheet.name}: two abilities have one name. Rename one."
            self.fitting.mistake(line_at(lines, ["does"]), twice)
        return sheet.but(
            does={n: checked(n, text, "sheet", "does", n) for n, text in sheet.does.items()},
            items=tuple(
                i.but(does=checked(i.name, i.does, "item", "items", n, "does")) if i.does else i
                for n, i in enumerate(sheet.items)
            ),
            conditions=tuple(
                c.but(does=checked(c.name, c.does, "condition", "conditions", n, "does"))
                if c.does
                else c
                for n, c in enumerate(sheet.conditions)
            ),
        )

    def _pried(self, text: str) -> Iterator[str]:
        for sentence in self.game.language.stored(text):
            yield from (f.text for f in sense.formulas_of(sentence) if scope.pries(f))

    def _regular(
        self, text: str, holder: Holder, own: Vocabulary | None, line: int, label: str
    ) -> str:
        """Check a sentence by its `own` sheet's names, or else by those of all the file's."""
        found = self._attempt(text, holder, own, own)
        if own and isinstance(found, Mistake):
            others = self._attempt(text, holder, None, own)
            found = others if isinstance(others, str) else found
        stored = written(self.game.language.stored(text)) if self.exported else ""
        if isinstance(found, str):
            return text if stored == text and found.casefold() == text.casefold() else found
        complaint = f"{label}: {' '.join(str(found).splitlines())}"
        if stored and (names.fold(stored) == names.fold(text) or (own and holder == "condition")):
            self.warnings.append(
                f"{self.fitting.place} {line} is kept, but needs mending. {complaint}"
            )
        else:
            self.fitting.mistake(line, complaint)
        return text

    def _attempt(
        self, text: str, holder: Holder, words: Vocabulary | None, armed: Vocabulary | None
    ) -> str | Mistake:
        """Give a sentence's regular form, or its mistake.

        `armed` has the only weapons that it may name. None stands for everyone's names.
        """
        known = dict((words or self._everyones).known)
        known["weapon"] = (armed or self._everyones).known["weapon"]
        own = _BORNE if words else ("weapon",) if armed else ()
        key = (text, holder, *(tuple(found.values()) for k, found in known.items() if k in own))
        if key not in self._read:
            try:
                asked = Vocabulary(self.game, known, holder=holder)
                self._read[key] = self.game.language.regular(text, asked)
            except Mistake as mistake:
                self._read[key] = mistake
        return self._read[key]
