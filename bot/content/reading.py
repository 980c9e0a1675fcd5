"""Reads a file or pasted text into a bundle, or lists all that is wrong with it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.content import (
    archives,
    game_files,
    homebrew,
    outline,
    printed,
    soundness,
    strangers,
    tabular,
    uploaded,
)
from bot.content.bundle import FORMAT, MAX_SCENES, STASHED, Bundle
from bot.content.fitting import Faulty, Fitting, Path
from bot.content.games import Game
from bot.content.outline import Node
from bot.content.proofing import Proofreader
from bot.content.spreadsheets import reading as spreadsheets
from bot.content.spreadsheets.columns import Holds
from bot.custom.game import FileGame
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
from bot.engine.options import Values
from bot.engine.pace import Pace
from bot.engine.sheet import Sheet
from bot.engine.trackers import MAX_TRACKERS, Tracker

_PARTS = (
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
_FENCE = re.compile(r"```(?:(?:ya?ml|json|md|markdown|te?xt)(?=\s))?")
_KEYS = {
    names.fold(key): key for key in ("format", "system", "game_file", "part", "continues", *_PARTS)
}
_OUR_FORMAT = re.compile(
    r'^[ \t]*(?:(?i:format|system)[ \t]*:|(?:- )?name: |[\[{]\s*["{])', re.MULTILINE
)
_SURELY_OURS = re.compile(r'^[ \t]*(?:(?:- )?(?:format|system|name): |[\[{]\s*["{])', re.MULTILINE)
_FRONT_MATTER = re.compile(r"^---[ \t\r]*\n(?:\w+:.*\n){1,20}---[ \t\r]*$", re.MULTILINE)


def read(
    data: bytes,
    filename: str,
    games: Mapping[str, Game],
    system: str | None,
    npc: bool = True,
    house_rules: Values | None = None,
    answers: str = "",
) -> Bundle:
    """`system` is the game expected, if one is. `npc` is what a bare sheet is taken for.

    `house_rules` are those of the campaign that it is for. A whole campaign brings its own.
    `answers` say which of a spreadsheet's columns is which.
    """
    if archives.takes(data, filename):
        inner = archives.unpacked(data)
        bundle = read(inner.data, inner.name, games, system, npc, house_rules)
        bundle.pictures = inner.pictures
        return bundle
    strangers.require_known(data, filename)
    if spreadsheets.takes(data, filename):
        return _spreadsheet(data, filename, games, system, npc, house_rules or {}, answers)
    if strangers.is_foundry_table(data):
        raise Refusal(strangers.TABLE)
    text = outline.text_of(data)
    if game_files.is_one(text):
        raise Refusal("That is a game file. Give it to /campaign start, or to /game upload.")
    if text.lstrip().startswith("```") or not (filename or _OUR_FORMAT.match(text)):
        text = _FENCE.sub("", text)
    structured = filename.lower().endswith((".yaml", ".yml", ".json"))
    structured = structured or bool(_OUR_FORMAT.search(_FRONT_MATTER.sub("", text)))
    if not structured and (blocks := _printed(text, games, system, npc)):
        return blocks
    if not structured and strangers.is_markdown_table(data):
        raise Refusal(strangers.TABLE)
    try:
        root = outline.read(text)
    except Refusal as refusal:
        named = filename.lower().endswith((".yaml", ".yml", ".json"))
        if named or _SURELY_OURS.search(_FRONT_MATTER.sub("", text)) or not text.strip():
            raise
        if structured and (blocks := _printed(text, games, system, npc)):  # with a `System:` line
            return blocks
        raise refusal if _OUR_FORMAT.match(text.lstrip()) else _not_a_block() from None
    if root.text is not None:
        raise _not_a_block()
    fitting = Fitting()
    parts = fitting.keys(root, _KEYS) if root.mapping else {}
    if not parts.keys() & {"format", *_PARTS}:
        parts = {key: node for key, node in parts.items() if key == "system"}
        if parts:
            root = root.without("system")
        parts["bestiary" if npc else "characters"] = (
            Node(root.line, children=(root,)) if root.mapping else root
        )
    own = _embedded(parts["game_file"], games) if "game_file" in parts and not system else None
    game = _game(parts, {own.id: own} if own else games, system)
    game = game.under(house_rules) if house_rules and system else game
    bundle = _Reader(game, fitting, "format" in parts).bundle(parts)
    fitting.finish()
    bundle.game_file = own.source if own else ""
    return bundle


def _embedded(node: Node, games: Mapping[str, Game]) -> FileGame:
    """The game that a whole campaign brings with it."""
    try:
        game = game_files.read(node.text or "", capped=True)
    except Refusal as refusal:
        raise Refusal(f"In game_file, counting from after line {node.line}: {refusal}") from None
    uploaded.require_free_id(game, games)
    return game


def gear(
    data: bytes,
    filename: str,
    games: Mapping[str, Game],
    system: str,
    house_rules: Values,
    answers: str = "",
) -> Bundle:
    """As `read`, for gear. Pasted rows need no header."""
    strangers.require_known(data, filename)
    rows = not (filename or b":" in data.lstrip().partition(b"\n")[0] or data[:1] in b"{`#")
    if rows or spreadsheets.takes(data, filename):
        return spreadsheets.read(data, games[system], house_rules, "item", answers)
    bundle = read(data, filename, games, system, True, house_rules)
    if not bundle.homebrew.gear:
        command = "/character" if bundle.characters else "/npc"
        raise Refusal(f"That defines no gear. Use {command} import for it.")
    return bundle


def _spreadsheet(
    data: bytes,
    filename: str,
    games: Mapping[str, Game],
    system: str | None,
    npc: bool,
    house_rules: Values,
    answers: str,
) -> Bundle:
    """Text with tabs in it and no header may be a printed block instead."""
    try:
        if system is None:
            raise Refusal(strangers.SPREADSHEET)
        holds: Holds = "npc" if npc else "character"
        return spreadsheets.read(data, games[system], house_rules, holds, answers)
    except Faulty:
        raise
    except Refusal:
        if not (answers or tabular.is_workbook(data) or filename.lower().endswith(".csv")):
            with suppress(Refusal):
                if blocks := _printed(outline.text_of(data), games, system, npc):
                    return blocks
        raise


def _printed(text: str, games: Mapping[str, Game], system: str | None, npc: bool) -> Bundle | None:
    """Stat blocks as an author prints them. The game that is expected has the first say."""
    faults = []
    for game in map(games.__getitem__, sorted(games, key=lambda key: key != system)):
        if game.reads_any_stat and game.id != system:
            continue
        try:
            bundle = printed.read(game, text, npc)
        except Refusal as refusal:
            if game.id == system:
                raise
            faults.append(f"As a {game.id} stat block: {refusal}")
            continue
        if bundle:
            _require_game(game, system)
            return bundle
    if faults and system is None:
        raise Refusal("\n".join(faults))
    return None


def _require_game(game: Game, system: str | None) -> None:
    if system not in (None, game.id):
        raise Refusal(f"That is for {game.id}, not {system}. Use it in a {game.id} campaign.")


def _not_a_block() -> Refusal:
    return Refusal(
        "That is not a stat block in the layout that this game prints. It is not a file from an "
        "export either."
    )


def _game(parts: Mapping[str, Node], games: Mapping[str, Game], system: str | None) -> Game:
    version = (parts["format"].text or "").strip() if "format" in parts else str(FORMAT)
    if version.removesuffix(".0") != str(FORMAT):
        raise Refusal(
            f"That file says format {version[:20]}, and this Roundkeeper reads format {FORMAT}. "
            "If a newer one made it, ask whoever hosts the bot to upgrade."
        )
    named = (parts["system"].text or "") if "system" in parts else system
    if named is None:
        raise Refusal(f"That file names no game. Add a line, such as system: {min(games)}.")
    game = names.find(named, games, "game")
    _require_game(game, system)
    return game


class _Reader:
    """A file that states its format may be `exported`, and hold what could once be stored.

    So an invisible name, or dice that can fail, are a warning there and a mistake elsewhere.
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
            if key not in _KEYS.values():
                self.fitting.mistake(
                    part.line, f"{key[:80]} is not one of {names.either(_PARTS, len(_PARTS))}."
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
        """Sentences are read last, since one may name what any sheet of the file has."""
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
        """Dice that can fail may have left a reaction that nothing answers."""
        stuck = soundness.stuck_in(self.game, saved, bundle)
        self._warnings += [f"The reaction “{p.text[:80]}” is cancelled." for p in stuck]
        left = tuple(prompt for prompt in saved.scene.prompts if prompt not in stuck)
        return saved.but(scene=saved.scene.but(prompts=left))
