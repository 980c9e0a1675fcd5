"""A program written for any release still finds every public name, and calls it as it did."""

import ast
import json
import re
from enum import EnumType
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from bot import released
from tests.released.surface import arguments

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("v*"))
FROM_IMPORT = re.compile(r"^ *(from [\w.]+ import (?:\([^)]*\)|.*))", re.MULTILINE)


def faults(old, new):
    """Why a call that fitted the old arguments would not fit the new."""
    by_place = [name for name in old if not name.startswith("*")]
    kept = {name.strip("*="): name for name in new}
    if [name.rstrip("=") for name in new[: len(by_place)]] != [n.rstrip("=") for n in by_place]:
        yield f"took {old}, and takes {new}"
    for name in old:
        now = kept.pop(name.strip("*="), None)
        if now is None or (name.endswith("=") and not now.endswith("=")):
            yield f"has lost {name}"
    yield from (f"needs {n}" for n in kept.values() if not n.endswith("=") and n[:2] not in "...**")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_name_imports_and_takes_its_arguments(release):
    broken = []
    for path, names in json.loads((release / "surface.json").read_text("utf-8")).items():
        for name, old in names.items():
            try:
                thing = reduce(getattr, name.split("."), import_module(path))
            except (ImportError, AttributeError):
                broken.append(f"{path}.{name} is gone")
            else:
                ours = old is not None and not isinstance(thing, EnumType)  # Python's own vary
                found = faults(old, arguments(thing) or []) if ours else ()
                broken += [f"{path}.{name} {fault}" for fault in found]
    assert not broken, "\n".join(broken)


def test_nothing_in_the_project_imports_by_an_old_name():
    old = {
        *released.MODULES,
        *(f"{m}.{name}" for m, names in released.NAMES.items() for name in names),
    }
    root, used = HERE.parents[1], []
    for folder in ("bot", "cogs", "benchmarks", "tests"):
        for file in (f for f in (root / folder).rglob("*.py") if HERE not in f.parents):
            for statement in FROM_IMPORT.findall(file.read_text("utf-8")):
                (node,) = ast.parse(statement).body
                paths = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
                used += [f"{file.name}: {path}" for path in paths if path in old]
    assert used == []
