"""Works out what kind a file or some pasted text is, and has it read into a bundle."""

import re
from collections.abc import Mapping
from contextlib import suppress

from bot.content import (
    archives,
    game_files,
    outline,
    own_format,
    printed,
    strangers,
    tabular,
    uploaded,
)
from bot.content.bundle import FORMAT, Bundle
from bot.content.fitting import Faulty, Fitting
from bot.content.games import Game
from bot.content.outline import Node
from bot.content.spreadsheets import reading as spreadsheets
from bot.content.spreadsheets.columns import Holds
from bot.custom.game import FileGame
from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.options import Values

_FENCE = re.compile(r"```(?:(?:ya?ml|json|md|markdown|te?xt)(?=\s))?")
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
    """Read a file of any kind that can be imported, or refuse with all that is wrong with it.

    `system` is the game expected, if one is. `npc` is what a bare sheet is taken for. `house_rules`
    are those of the campaign that it is for, and a whole campaign brings its own. `answers` say
    which of a spreadsheet's columns is which.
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
    parts = fitting.keys(root, own_format.KEYS) if root.mapping else {}
    if not parts.keys() & {"format", *own_format.PARTS}:
        parts = {key: node for key, node in parts.items() if key == "system"}
        if parts:
            root = root.without("system")
        parts["bestiary" if npc else "characters"] = (
            Node(root.line, children=(root,)) if root.mapping else root
        )
    own = _embedded(parts["game_file"], games) if "game_file" in parts and not system else None
    game = _game(parts, {own.id: own} if own else games, system)
    game = game.under(house_rules) if house_rules and system else game
    bundle = own_format.Reader(game, fitting, "format" in parts).bundle(parts)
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
    """Read a spreadsheet. Text with tabs in it and no header may be a printed block instead."""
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
