"""A sheet as its block is read, with a list of all that stays as text."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.custom import editing
from bot.custom.sheet import MAX_ATTACKS, Filed, Gear
from bot.engine import edits, names
from bot.engine.abilities import boosts
from bot.engine.model import MAX_LIST, MAX_NAME, MAX_TEXT, Refusal
from bot.engine.results import Reading
from bot.engine.sheet import MAX_ABILITIES

if TYPE_CHECKING:
    from bot.custom.game import FileGame


def unique(name: str, taken: Collection[str]) -> str:
    name, folded = name[: MAX_NAME - 20].strip(), set(map(names.fold, taken))
    numbered = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in numbered if names.fold(each) not in folded)


@dataclass
class Draft:
    """A sheet being read: its stats as they would be `typed`, and what it `does`, unchecked.

    `printed` has the words of each ability, which the sheet keeps unless all of them are run.
    """

    game: FileGame
    typed: list[str] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)
    attacks: dict[str, Gear] = field(default_factory=dict)
    does: dict[str, list[str]] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    as_text: list[str] = field(default_factory=list)
    notes: str = ""

    def arm(self, name: str, stats: str, note: str = "") -> str:
        """Add an attack, and give the name that it gets."""
        if len(self.attacks) >= MAX_ATTACKS:
            raise Refusal(f"A sheet has at most {MAX_ATTACKS} attacks.")
        name = unique(name, self.attacks)
        try:
            values = self.game.item_options.read(stats)
        except Refusal as refusal:
            raise Refusal(f"{name}: {refusal}") from None
        self.attacks[name] = editing.edit_item(Gear(name=name, note=note[:500]), values)
        return name

    def teach(self, name: str, sentence: object, printed: str) -> None:
        self.does.setdefault(name, []).append(str(sentence))
        self.printed[name] = printed

    def keep(self, name: str, text: str, partly: bool = False) -> None:
        """Leave some words to the GM. If the bot runs them `partly`, the sheet says so."""
        if len(self.texts) >= MAX_LIST:
            raise Refusal(f"A sheet has at most {MAX_LIST} rules in words.")
        name = unique(f"{name[: MAX_NAME - 32]}{' (in part)' * partly}", self.texts)
        self.texts[name] = text[:MAX_TEXT]
        self.as_text.append(name)

    def reading(self, name: str, npc: bool) -> Reading[Filed]:
        game = self.game
        sheet = edits.created(game, names.tidy(name), npc, ", ".join(self.typed))
        sheet = sheet.but(attacks=tuple(self.attacks.values()))
        words, does = game.language.words([sheet]), dict[str, str]()
        for ability, sentences in self.does.items():
            try:
                if len(does) >= MAX_ABILITIES:
                    raise Refusal("It has too many.")
                does[ability] = game.language.regular(". ".join(sentences), words)
            except Refusal:  # as when the game's file has lost a condition that it names
                self.keep(ability, self.printed[ability])
        self.as_text += ["its description"] * bool(self.notes)
        self.as_text += [f"notes past {MAX_TEXT:,} characters are cut off"] * (
            len(self.notes) > MAX_TEXT
        )
        fields = {key: text[:MAX_TEXT] for key, text in self.fields.items()}
        sheet = sheet.but(does=does, texts=self.texts, fields=fields, notes=self.notes[:MAX_TEXT])
        return Reading(boosts.brought_up_to_date(game, sheet), self.as_text)
