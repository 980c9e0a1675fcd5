"""Reads a game file's text into a game, and lists every mistake in it with its line."""

import re
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from bot.content import game_keys, patience, slips
from bot.content.fitting import Fitting, placed
from bot.content.outline import Node
from bot.custom import building, editing
from bot.custom.definition import FORMAT, Block, Definition, Table, Thing
from bot.custom.game import FileGame
from bot.custom.naming import Finding, Path
from bot.engine import names, validation
from bot.engine.book import Spawn
from bot.engine.campaign import MAX_GAME_BYTES
from bot.engine.model import Refusal

MAX_BYTES = MAX_GAME_BYTES
MAX_SECONDS = 2  # of the processor's, to read a file, and as many again to try it

_MOST_PRUNINGS = 6
_QUOTE = "Put the value in double quotes if it starts with a brace, or has a colon in it."
_TELLING = re.compile(r'(?im)^(game|system|name)[ \t]*:|"(game|system)"\s*:')
_CURLY = re.compile("[“”„]")
_COUNTED = re.compile(r"(?P<before>\d{1,7}) *[x×]? +(.+)|(.+?) +[x×] *(?P<after>\d{1,7})")


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            f"A game file can be at most {MAX_BYTES // 1024} KB. Bring a large bestiary in "
            "with /npc import."
        )


def is_one(text: str) -> bool:
    """Whether text is meant for a game file, even if it is not sound YAML."""
    top = {
        (plain or quoted).lower() for plain, quoted in _TELLING.findall(text.replace("\r", "\n"))
    }
    return top == {"game"}


def read(text: str, capped: bool = False) -> FileGame:
    """Read a game. Raises `Faulty` with every mistake, or a `Refusal` if it is no game file."""
    reader = Reader(text)
    game = reader.game_in_time() if capped else reader.game()
    reader.fitting.finish()
    assert game
    return game


class Reader:
    """Makes a game of one file's text, which it first rids of slips on the lines `mended`.

    `lines` has the line of each place in the file, for the mistakes that are found later.
    """

    def __init__(self, text: str) -> None:
        require_size(len(text.encode(errors="replace")))
        self.text, self.fitting = text, Fitting()
        self.lines: dict[Path, int] = {}
        self.mended: list[int] = []

    def game(self) -> FileGame | None:
        """The game, as far as it can be made. Its mistakes are in `fitting`."""
        sound = slips.read(self.text)
        root, self.text, self.mended = sound.root, sound.text, sound.lines
        require_size(len(self.text.encode(errors="replace")))
        _require_a_game(root)
        defined = self._validated(_counted(self._plain(root, Definition, ())))
        if defined is None:
            return None
        game, findings = building.build(defined, self.text)
        self.report(findings)
        return game

    def game_in_time(self) -> FileGame | None:
        """Make the game under a cap on time, for a stranger's file. It takes the main thread."""
        try:
            with patience.within(MAX_SECONDS):
                return self.game()
        except patience.OutOfTime:
            raise Refusal(
                "That game file takes too long to read. Move some of its stat blocks and gear to "
                "files for /npc import and /item import."
            ) from None

    def report(self, findings: list[Finding]) -> None:
        for path, text in findings:
            known = placed(self.lines, path)
            where = " ".join(p[:40] for p in known if isinstance(p, str)).removesuffix(" use")
            line = self.lines[known]
            if _CURLY.search("".join(self.text.splitlines()[line - 1 : line])):
                text += " This line has curly quotes, and YAML takes only straight ones."
            self.fitting.mistake(line, f"{where}: {text}".removeprefix(": "))

    def _validated(self, data: Any) -> Definition | None:
        """Make a definition. What does not fit is reported and left out, to check the rest."""
        for attempt in range(_MOST_PRUNINGS):
            try:
                return Definition.model_validate(data)
            except ValidationError as error:
                problems = error.errors()
            for problem in reversed(problems):
                path = tuple(part for part in problem["loc"] if part != "[key]")
                if not attempt and problem["input"] is not _UNREAD:
                    what = "Its name" if "[key]" in problem["loc"] else str(path[-1]).capitalize()
                    what = "It" if path in self.lines and what != "Its name" else what
                    self.report([(path, f"{what} {validation.complaint(problem)}.")])
                _prune(data, path)
        return None

    def _plain(self, node: Node, annotation: Any, path: Path) -> Any:
        """Plain data in the shape that an annotation wants, with each shorthand written out."""
        self.lines[path] = node.line
        wanted = game_keys.bare(annotation)
        origin, inner = get_origin(wanted), get_args(wanted)
        if isinstance(wanted, type) and issubclass(wanted, BaseModel):
            return self._part(node, wanted, path)
        if origin is tuple:
            listed = node.children if node.text is None and not node.mapping else (node,)
            return [self._plain(each, inner[0], (*path, n)) for n, each in enumerate(listed)]
        if origin is dict:
            return {
                key: self._plain(value, inner[1], (*path, key))
                for key, value in self._entries(node, path).items()
            }
        if node.text is None:
            self.report([(path, f"It should be one value. {_QUOTE}")])
            return _UNREAD
        text = node.text.strip()
        choices = {str(word): word for word in inner} if origin is Literal else {}
        return names.lookup(text, choices) or text

    def _entries(self, node: Node, path: Path) -> dict[str, Node]:
        """A mapping's entries. A list of names counts them, and one of things goes by `name`."""
        if node.mapping:
            pairs = node.pairs
        elif path[-1] == "choices" and node.text is None:
            pairs = [(each, Node(each.line, str(n))) for n, each in enumerate(node.children)]
        elif node.text is None:
            pairs = [_by_name(each) for each in node.children]
        else:
            self.report([(path, "Give each name a line, with a colon and a space after it.")])
            return {}
        found: dict[str, Node] = {}
        folded = set()
        for key, value in pairs:
            name = " ".join((key.text or "").split())
            if names.fold(name) in folded:
                self.fitting.mistake(key.line, f"“{name[:80]}” is given twice. Keep one.")
            folded.add(names.fold(name))
            value.line, found[name] = key.line, value
        return found

    def _part(self, node: Node, model: type[BaseModel], path: Path) -> dict[str, Any]:
        fields = game_keys.of(model)
        short = "name" if issubclass(model, Spawn) else getattr(model, "short", "")
        if model is Table and _ranged(node):
            entries = {"rows": node}
        elif node.mapping:
            entries = self._entries(node, path)
        elif node.empty:
            entries = {}
        elif short:
            entries = {model.model_fields[short].alias or short: node}
        else:
            self.report([(path, f"It should be a set of keys, such as {names.either(fields, 4)}.")])
            entries = {}
        found: dict[str, Any] = {}
        stats: dict[str, Any] = {}
        for typed, value in entries.items():
            key = names.lookup(typed, {key: key for key in fields})
            if model is Block and key == "abilities" and value.mapping and "does" not in entries:
                key = "does"
            is_stat = key is None and (value.text is not None or not game_keys.meant(typed, model))
            if model in (Block, Thing) and (is_stat or (key == "stats" and value.mapping)):
                loose = self._entries(value, path) if key else {typed: value}
                stats |= {k: self._plain(v, str, (*path, k)) for k, v in loose.items()}
            elif key is None:
                self.lines[*path, typed], cure = value.line, game_keys.cure(typed, value, model)
                self.report([((*path, typed), f"There is no such key here. {cure}")])
            elif model is Table and key == "rows" and not value.empty:
                found[key] = self._rows(value, (*path, key))
            elif not value.empty:
                found[key] = self._plain(value, fields[key], (*path, key))
        if stats := {
            k: v for k, v in {"": found.get("stats"), **stats}.items() if isinstance(v, str)
        }:
            found["stats"] = editing.as_typed(stats)
        return {key: value for key, value in found.items() if value is not _UNREAD}

    def _rows(self, node: Node, path: Path) -> list[Any]:
        """Read a table's rows. A colon after a range makes YAML read a key, and is put back."""
        self.lines[path] = node.line
        rows: list[Node] = []
        for each in node.children if node.text is None and not node.mapping else (node,):
            if _ranged(each):
                rows += [Node(key.line, f"{key.text}: {value.text}") for key, value in each.pairs]
            else:
                rows.append(each)
        return [self._plain(row, str, (*path, n)) for n, row in enumerate(rows)]


_UNREAD: Any = type("Unread", (), {})()


def _counted(data: dict[str, Any]) -> dict[str, Any]:
    """Read `3 Arrow` and `Arrow x3` among a block's items as counts, unless gear is so named."""
    for part in ("characters", "bestiary"):
        for item in (i for block in data.get(part, {}).values() for i in block.get("items", ())):
            found = list(item) == ["gear"] and _COUNTED.fullmatch(item["gear"])
            if found and names.lookup(item["gear"], data.get("gear", {})) is None:
                item.update(gear=found[2] or found[3], count=found["before"] or found["after"])
    return data


def _ranged(node: Node) -> bool:
    """Whether it is rows of a table, each under its number or range."""
    pairs = node.pairs if node.mapping else []
    return bool(pairs) and all((k.text or "")[:1].isdigit() and v.text for k, v in pairs)


def _by_name(node: Node) -> tuple[Node, Node]:
    if not node.mapping:
        return node, Node(node.line, "")
    named = [value for key, value in node.pairs if names.fold(key.text or "") == "name"]
    if not named and len(node.pairs) == 1:
        return node.pairs[0]
    return (named[0] if named else Node(node.line, "")), node.without("name")


def _prune(data: Any, path: Path) -> None:
    """Take out the deepest thing on a path that is there."""
    holder, last = None, path[0] if path else ""
    for part in path:
        held = (
            range(len(data)) if isinstance(data, list) else data if isinstance(data, dict) else ()
        )
        if part in held:
            holder, last, data = data, part, data[part]
    if holder is not None:
        del holder[last]


def _require_a_game(root: Node) -> None:
    top = {names.fold(key.text or ""): value for key, value in root.pairs} if root.mapping else {}
    if "system" in top and "game" not in top:
        raise Refusal(
            "That is an export, and not a game file. Use /campaign import, /character import or "
            "/npc import."
        )
    if "game" not in top:
        raise Refusal("That is not a game file. One starts with a line such as game: Ember.")
    version = (top["format"].text or "").strip() if "format" in top else str(FORMAT)
    if version.removesuffix(".0") != str(FORMAT):
        raise Refusal(
            f"That game file says format {version[:20]}, and this Roundkeeper reads format "
            f"{FORMAT}. If it is for a newer one, ask whoever hosts the bot to upgrade."
        )
