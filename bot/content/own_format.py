"""Fits a file in Roundkeeper's own format to a bundle, and notes each mistake in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.content import (
    homebrew,
    soundness,
)
from bot.content.bundle import MAX_SCENES, STASHED, Bundle
from bot.content.fitting import Fitting, Path
from bot.content.games import Game
from bot.content.outline import Node
from bot.content.proofing import Proofreader
from bot.engine import names, validation
from bot.engine.campaign import (
    MAX_BESTIARY,
    MAX_CHARACTERS,
    MAX_NOTES,
    Clocks,
    Encounter,
    Handout,
    Part,
)
from bot.engine.model import MAX_NAME, Model, Refusal
from bot.engine.pace import Pace
from bot.engine.sheet import Sheet
from bot.engine.trackers import MAX_TRACKERS, Tracker

PARTS = (
    "characters",
    "bestiary",
    "campaign",
    "house_rules",
    "pace",
    "homebrew",
    "scene",
    "encounters",
    "stash",
    "clocks",
    "handouts",
)
KEYS = {
    names.fold(key): key for key in ("format", "system", "game_file", "part", "continues", *PARTS)
}


class Reader:
    """Reads the parts of one file. One that states its format may have been `exported`.

    It may then hold what could once be stored, so an invisible name, or dice that can fail, are a
    warning there and a mistake elsewhere.
    """

    def __init__(self, game: Game, fitting: Fitting, exported: bool) -> None:
        self.game, self.fitting, self.exported = game, fitting, exported
        self._warnings: list[str] = []
        self._lines: list[tuple[Sheet, Mapping[Path, int]]] = []  # of each sheet's fields
        self._aliases = {
            names.fold(spelling): option.attribute
            for option in game.stat_options
            for spelling in (option.key, *option.aliases)
            if option.attribute in game.sheet_type.model_fields
        }

    def bundle(self, parts: Mapping[str, Node]) -> Bundle:
        for key, part in parts.items():
            if key not in KEYS.values():
                self.fitting.mistake(
                    part.line, f"{key[:80]} is not one of {names.either(PARTS, len(PARTS))}."
                )
        bundle = Bundle(self.game.id)
        if node := parts.get("house_rules"):
            bundle.house_rules = self._house_rules(node)
        self.game = self.game.under(bundle.house_rules) if "campaign" in parts else self.game
        defined: homebrew.Lines = {}
        if node := parts.get("homebrew"):
            bundle.homebrew, defined = homebrew.read(self.game, self.fitting, node)
            own = self.game.book.homebrew
            self.game = self.game.extended(homebrew.joined(own, bundle.homebrew))
        bundle.characters = self._sheets(parts.get("characters"), False, MAX_CHARACTERS)
        bundle.bestiary = self._sheets(parts.get("bestiary"), True, MAX_BESTIARY)
        if node := parts.get("stash"):
            bundle.stash = self._stash(node)
        if clocks := self._each(parts.get("clocks"), Tracker, MAX_TRACKERS):
            bundle.clocks = Clocks(trackers=tuple(self._distinct(clocks)))
        for node, note in self._each(parts.get("handouts"), Handout, MAX_NOTES):
            bundle.notes = [*bundle.notes, note.but(name=self._seen(note.name, node))]
        if node := parts.get("campaign"):
            bundle.campaign = " ".join((node.text or "").split())
            if not 0 < len(bundle.campaign) <= MAX_NAME:
                self.fitting.mistake(
                    node.line, f"campaign is a name of 1 to {MAX_NAME} characters."
                )
            bundle.campaign = self._seen(bundle.campaign, node)
        if node := parts.get("part"):
            bundle.part = self.fitting.fit(node, Part, Part.model_validate)
        if node := parts.get("pace"):
            bundle.pace = self.fitting.fit(node, Pace, Pace.model_validate)
        if node := parts.get("continues"):
            bundle.continues = node.text or ""
        if node := parts.get("scene"):
            bundle.scene = self._encounter(node, bundle, live=True)
        saved = self._entries(parts.get("encounters"), MAX_SCENES)
        bundle.encounters = self._distinct([(n, self._encounter(n, bundle)) for n in saved])
        self._proofread(bundle, defined)
        self._warn_of_lost_rests(bundle)
        bundle.warnings = tuple(self._warnings)
        return bundle

    def _proofread(self, bundle: Bundle, defined: homebrew.Lines) -> None:
        """Check every sentence. That comes last, since one may name what any sheet has."""
        everyone = [sheet for sheet, _ in self._lines]
        reader = Proofreader(self.game, self.fitting, self.exported, everyone)
        bundle.homebrew = reader.definitions(bundle.homebrew, defined)
        proofed = {id(sheet): reader.sheet(sheet, lines) for sheet, lines in self._lines}

        def each(sheets: Sequence[Sheet]) -> list[Sheet]:
            return [proofed[id(sheet)] for sheet in sheets]

        bundle.characters, bundle.bestiary = each(bundle.characters), each(bundle.bestiary)
        bundle.scene = bundle.scene and bundle.scene.but(npcs=tuple(each(bundle.scene.npcs)))
        bundle.encounters = [e.but(npcs=tuple(each(e.npcs))) for e in bundle.encounters]
        bundle.stash = bundle.stash and proofed[id(bundle.stash)]
        bundle.prying = tuple(reader.prying)
        self._warnings += reader.warnings

    def _seen(self, name: str, node: Node) -> str:
        """A name that can be seen, in place of one that cannot."""
        if names.visible(name) or not names.fold(name):
            return name
        if not self.exported:
            self.fitting.mistake(node.line, "A name needs a character that can be seen.")
        shown = f"Unnamed {names.code(names.fold(name))[:4]}"
        self._warnings.append(f"A name that could not be seen is now {shown}.")
        return shown

    def _entries(self, node: Node | None, most: int) -> tuple[Node, ...]:
        if node and (node.mapping or node.text is not None or len(node.children) > most):
            self.fitting.mistake(node.line, f"This should be a list, of at most {most:,} entries.")
            return ()
        return node.children if node else ()

    def _each(self, node: Node | None, kind: type[Model], most: int) -> list[tuple[Node, Any]]:
        """Those of a list's entries that fit a model."""
        entries = self._entries(node, most)
        fitted = ((entry, self.fitting.fit(entry, kind, kind.model_validate)) for entry in entries)
        return [(entry, thing) for entry, thing in fitted if thing]

    def _warn_of_lost_rests(self, bundle: Bundle) -> None:
        scenes = (saved.scene for saved in (bundle.scene, *bundle.encounters) if saved)
        for holder in (*(sheet for sheet, _ in self._lines), *scenes, bundle.clocks):
            for tracker in holder.trackers if holder else ():
                self._warnings += [
                    f"{tracker.name} is to reset on {rest}, which is none of this game's rests."
                    for rest in tracker.stranded(self.game.rests)
                ]

    def _distinct(self, found: list[tuple[Node, Any]]) -> list[Any]:
        lines: dict[str, int] = {}
        for node, thing in found:
            ids = [f"id {thing.id}"] if getattr(thing, "id", "") else []
            for key in (names.fold(thing.name), *ids) if thing else ():
                if key in lines:
                    self.fitting.mistake(node.line, f"{thing.name} repeats line {lines[key]}.")
                lines[key] = node.line
        return [thing for _, thing in found if thing]

    def _sheets(self, node: Node | None, npc: bool, most: int) -> list[Sheet]:
        return self._distinct([(n, self._sheet(n, npc)) for n in self._entries(node, most)])

    def _sheet(self, node: Node, npc: bool) -> Sheet | None:
        game = self.game
        if not node.mapping:
            self.fitting.mistake(node.line, "A sheet is a set of keys and values, with a name.")
            return None
        try:
            sheet: Sheet | None = self.fitting.fit(
                node, game.sheet_type, lambda entry: game.load(entry, npc), self._aliases
            )
        except Refusal as refusal:
            self.fitting.mistake(node.line, str(refusal))
            return None
        if sheet is None:
            return None
        for fault in (*soundness.of_sheet(game, sheet), *soundness.of_marks(game, sheet)):
            self.fitting.mistake(node.line, f"{sheet.name}: {fault}")
        for key, does in node.pairs:
            listed = does.pairs if does.mapping and names.fold(key.text or "") == "does" else ()
            for blank in (ability for ability, text in listed if text.empty):
                fault = f"{sheet.name}: {(blank.text or '')[:MAX_NAME]} needs a sentence."
                self.fitting.mistake(blank.line, fault)
        name = self._seen(" ".join(sheet.name.split()), node)
        sheet = sheet.but(name=name, scene=None, stem=sheet.stem * names.visible(sheet.stem))
        try:
            if names.fold(name):
                validation.require_sound(sheet)
        except Refusal as refusal:
            if not self.exported:
                self.fitting.mistake(node.line, f"{name}: {refusal}")
            self._warnings.append(f"{name} needs mending: {refusal}")
        self._lines.append((sheet, self.fitting.lines))
        return sheet

    def _stash(self, node: Node) -> Sheet | None:
        held = self._sheet(node, False)
        if held:
            kept = {field: getattr(held, field) for field in STASHED}
            if held != self.game.load({"name": held.name}, False).but(**kept):
                self.fitting.mistake(node.line, f"A stash has only {names.listed(STASHED)}.")
        return held

    def _house_rules(self, node: Node) -> dict[str, bool | int | str]:
        known, rules = {rule.key: rule for rule in self.game.rule_options}, {}
        if not node.mapping:
            self.fitting.mistake(node.line, "house_rules should be a set of keys and values.")
            return {}
        for key, value in self.fitting.keys(node, {names.fold(k): k for k in known}).items():
            try:
                rules[key] = known[key].read(value.text or "")
            except KeyError:
                self.fitting.mistake(
                    value.line, f"{key[:80]} is not one of this game's house rules."
                )
            except Refusal as refusal:
                self.fitting.mistake(value.line, str(refusal))
        return rules

    def _encounter(self, node: Node, bundle: Bundle, live: bool = False) -> Encounter[Sheet] | None:
        if not node.mapping:
            self.fitting.mistake(node.line, "A scene is a set of keys and values, with a name.")
            return None
        listed = [value for key, value in node.pairs if names.fold(key.text or "") == "npcs"]
        npcs = [sheet for value in listed for sheet in self._sheets(value, True, MAX_BESTIARY)]
        saved: Encounter[Sheet] | None = self.fitting.fit(
            node.without("npcs"),
            Encounter,
            lambda entry: Encounter.model_validate({**entry, "npcs": npcs}),
        )
        saved = saved and soundness.seated(saved).but(name=self._seen(saved.name, node))
        if saved and self.fitting.clean and not bundle.part:  # a part's are checked once joined
            saved = self._unjammed(saved, bundle) if self._warnings else saved
            for fault in soundness.of_scene(self.game, saved, bundle, live):
                self.fitting.mistake(node.line, f"{saved.name}: {fault}")
        return saved

    def _unjammed(self, saved: Encounter[Sheet], bundle: Bundle) -> Encounter[Sheet]:
        """Cancel any reaction that nothing answers, as dice that can fail may have left."""
        stuck = soundness.stuck_in(self.game, saved, bundle)
        self._warnings += [f"The reaction “{p.text[:80]}” is cancelled." for p in stuck]
        left = tuple(prompt for prompt in saved.scene.prompts if prompt not in stuck)
        return saved.but(scene=saved.scene.but(prompts=left))
