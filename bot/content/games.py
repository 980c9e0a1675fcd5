"""Finds the games, and hands each one its data folder."""

import asyncio
import pkgutil
import threading
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module, resources
from importlib.resources.abc import Traversable
from typing import Any

from ruamel.yaml import YAML

from bot import systems
from bot.content import game_files
from bot.engine.system import System

Game = System[Any]

_ALL = "every game"
_fetched: set[str] = set()  # ids
_reading = threading.Lock()


def load(game_type: type[Game], folder: Traversable) -> Game:
    """Build a game from its data folder. An unknown key or a bad value raises `ValidationError`."""
    files = {
        file.name.removesuffix(".yaml"): YAML(typ="safe").load(file.read_text(encoding="utf-8"))
        for file in folder.iterdir()
        if file.name.endswith(".yaml")
    }
    return game_type(game_type.book_type.model_validate(files))


def _files() -> dict[str, Traversable]:
    found = (resources.files("data") / "games").iterdir()
    return {file.name.removesuffix(".yaml"): file for file in found if file.name.endswith(".yaml")}


def packages() -> list[str]:
    """The games in Python, and then those that are files."""
    return [package.name for package in pkgutil.iter_modules(systems.__path__)] + sorted(_files())


def _game_type(package: str) -> type[Game]:
    game_type: type[Game] = import_module(f"{systems.__name__}.{package}").GAME
    return game_type


@cache
def shipped_game(package: str) -> Game:
    if file := _files().get(package):
        return game_files.read(file.read_text(encoding="utf-8"))
    return load(_game_type(package), resources.files("data") / package)


def shipped() -> dict[str, Game]:
    """Every game in `bot/systems` and `data/games`, by id."""
    return {game.id: game for game in map(shipped_game, packages())}


@cache
def _packages_by_id() -> dict[str, str]:
    """Map each shipped game's id to its package, or to its file, which is named after it."""
    files = _files()
    return {
        package.replace("_", "-") if package in files else _game_type(package).id: package
        for package in packages()
    }


@cache
def _package(key: str) -> str:
    """Find a game's package. Most are named after their id, which spares importing the others."""
    usual = key.replace("-", "_")
    if usual in packages():
        named = usual.replace("_", "-") if usual in _files() else _game_type(usual).id
        if named == key:
            return usual
    return _packages_by_id()[key]


class _Shelf(Mapping[str, Game]):
    """The shipped games, each read when it is asked for.

    It holds nothing itself, so a worker that is sent it reads only the games that it uses.
    """

    def __getitem__(self, key: str) -> Game:
        return shipped_game(_package(key))

    def __contains__(self, key: object) -> bool:
        return key in _packages_by_id()

    def __iter__(self) -> Iterator[str]:
        return iter(_packages_by_id())

    def __len__(self) -> int:
        return len(_packages_by_id())


async def fetch(known: Mapping[str, Game], *keys: str) -> None:
    """Have these games read, or else all. It takes a thread, so that other channels play on."""

    def read() -> None:
        with _reading:  # after a restart, many campaigns ask for one game at once
            for key in keys or known:
                with suppress(KeyError):
                    _fetched.add(known[key].id)
            if not keys:
                _fetched.add(_ALL)

    if isinstance(known, ChainMap) and not _fetched.issuperset(keys or [_ALL]):
        await asyncio.to_thread(read)


def on_demand() -> ChainMap[str, Game]:
    """As `shipped`, but each game is read when it is first asked for. Others can be added."""
    return ChainMap({}, _Shelf())  # type: ignore[arg-type]  # only the first is written to


def including(known: Mapping[str, Game], game: Game) -> ChainMap[str, Game]:
    """Those that are known, with one more or one in another's place. None of them is read."""
    return ChainMap({game.id: game}, known)  # type: ignore[arg-type]
