"""Bundles as YAML that a person can read and edit."""

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ruamel.yaml import YAML

from bot.content.bundle import FORMAT, MAX_SCENES, STASHED, Bundle
from bot.content.games import Game
from bot.content.homebrew import carrying, needed
from bot.content.outline import MAX_BYTES, MAX_VALUES
from bot.engine.book import Homebrew
from bot.engine.campaign import Encounter
from bot.engine.model import Model, Refusal
from bot.engine.sheet import Sheet

_MOST_REMARKS = 40
_HEADING = 20_000  # bytes and values left free for it


def sheet(source: Sheet) -> dict[str, Any]:
    """Give a sheet as plain data.

    Defaults are left out, but for the game's own numbers, which are what people edit.
    """
    sparse = source.model_dump(mode="json", exclude_defaults=True, exclude={"npc", "scene"})
    own = [field for field in type(source).model_fields if field not in Sheet.model_fields]
    numbers = {f: value for f in own if type(value := getattr(source, f)) is int and value}
    entry: dict[str, Any] = numbers | sparse
    if "items" in entry:
        entry["items"] = [{"name": item["name"]} | item for item in entry["items"]]
    return {field: entry[field] for field in ("name", *own, *entry) if field in entry}


def _stash(held: Sheet) -> dict[str, Any]:
    return {key: part for key, part in sheet(held).items() if key in STASHED}


def _sparse(source: Model) -> dict[str, Any]:
    return source.model_dump(mode="json", exclude_defaults=True)


def definitions(homebrew: Homebrew) -> dict[str, Any]:
    found = homebrew.model_dump(mode="json", exclude_defaults=True)
    if "gear" in found:
        found["gear"] = [{"name": item["name"]} | item for item in found["gear"]]
    return found


def _encounter(saved: Encounter[Sheet]) -> dict[str, Any]:
    rest = saved.model_dump(mode="json", exclude_defaults=True, exclude={"npcs"})
    return {"name": saved.name, "npcs": list(map(sheet, saved.npcs))} | rest


class TooLong(Refusal):
    """More than one file can hold."""


def yaml(bundle: Bundle) -> bytes:
    return heading(bundle) + contents(bundle)


def heading(bundle: Bundle, remarks: Sequence[str] = ()) -> bytes:
    """The start of a file, which says what it is. `remarks` are for people, and are not read."""
    plain = ("".join(filter(str.isprintable, remark)) for remark in remarks[:_MOST_REMARKS])
    parts = {
        "format": FORMAT,
        "system": bundle.system,
        "campaign": bundle.campaign,
        "part": bundle.part and bundle.part.model_dump(),
        "continues": bundle.continues,
        "house_rules": bundle.house_rules,
        "pace": bundle.pace and bundle.pace.model_dump(),
    }
    return _dumped(parts) + "".join(f"# {remark}\n" for remark in plain).encode()


def _game_file(source: str) -> bytes:
    """Write a game file as a YAML block, unless it has characters that a block would change."""
    lines = source.replace("\r\n", "\n").removesuffix("\n").split("\n")
    if not all(line.replace("\t", "").isprintable() for line in lines):
        return _dumped({"game_file": source})
    ending = "+" if source.endswith("\n") else "-"
    return "\n  ".join([f"game_file: |2{ending}", *lines]).encode() + b"\n"


def contents(bundle: Bundle) -> bytes:
    """Write all of a file but its heading. Raises `TooLong` if an import would refuse its size."""
    parts = {
        "homebrew": definitions(bundle.homebrew),
        "characters": list(map(sheet, bundle.characters)),
        "stash": bundle.stash and _stash(bundle.stash),
        "clocks": bundle.clocks and list(map(_sparse, bundle.clocks.trackers)),
        "handouts": list(map(_sparse, bundle.notes)),
        "bestiary": list(map(sheet, bundle.bestiary)),
        "scene": bundle.scene and _encounter(bundle.scene),
        "encounters": list(map(_encounter, bundle.encounters)),
    }
    if len(bundle.encounters) <= MAX_SCENES and _values(parts) <= MAX_VALUES - _HEADING:
        data = _dumped(parts) if any(parts.values()) else b""
        data = _game_file(bundle.game_file) + data if bundle.game_file else data
        if len(data) <= MAX_BYTES - _HEADING:
            return data
    raise TooLong(f"That is over the {MAX_BYTES // 10**6} MB that a file can be.")


def with_conditions(game: Game, bundle: Bundle) -> bytes:
    """As `contents`, with those of a campaign's own conditions that the sheets need."""
    sheets = (*bundle.characters, *bundle.bestiary)
    return contents(replace(bundle, homebrew=needed(game, game.book.homebrew, sheets)))


def gear(game: Game) -> bytes:
    """A whole file of a campaign's own gear, with the conditions that it names."""
    own = game.book.homebrew
    named = needed(game, own, [carrying(game, [game.gear[item["name"]] for item in own.gear])])
    return yaml(Bundle(game.id, homebrew=named.but(gear=own.gear)))


def _values(data: Any) -> int:
    """Count values as the reader does: a list or a mapping is two, for its start and its end."""
    if isinstance(data, dict):
        return 2 + len(data) + sum(map(_values, data.values()))
    return 2 + sum(map(_values, data)) if isinstance(data, list) else 1


def _dumped(parts: dict[str, Any]) -> bytes:
    writer, out = YAML(typ="safe"), io.BytesIO()
    writer.default_flow_style = False
    writer.width = 100
    writer.representer.sort_base_mapping_type_on_output = False
    writer.representer.ignore_aliases = lambda _: True
    writer.dump({key: part for key, part in parts.items() if part}, out)
    return out.getvalue()


def personal(data: dict[str, Any], stem: str = "my-data") -> tuple[str, bytes]:
    """A file's name and bytes. Years of log are zipped to fit an upload."""
    text = json.dumps(data, ensure_ascii=False, indent=1).encode(errors="backslashreplace")
    if len(text) <= MAX_BYTES:
        return f"{stem}.json", text
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{stem}.json", text)
    return f"{stem}.zip", packed.getvalue()
