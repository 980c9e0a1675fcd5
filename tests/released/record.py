"""Records what a release offers and stores: `python -m tests.released.record vN`."""

import asyncio
import json
import re
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from bot.dice import DiceError, RandomDice, roll_several
from tests.docs.generate import DOCS
from tests.docs.test_docs import SCRIPTS
from tests.formats import record as formats
from tests.released import buttons, surface

TESTS = Path(__file__).parents[1]


def starter_game(folder):
    shutil.copy(TESTS / "sixth_game/game.py", folder)
    shutil.copytree(TESTS / "sixth_game/data", folder / "data")


def scripts(folder):
    """Keep each of the manual's scripts, and its files in a folder of its name."""
    folder.mkdir()
    for name, (script, files) in SCRIPTS.items():
        (folder / f"{name}.txt").write_text(script, "utf-8")
        for file, text in files.items():
            (folder / name).mkdir(exist_ok=True)
            (folder / name / file).write_text(text, "utf-8")


def dice(file):
    """Keep a roll of each example on the manual's page of dice."""
    rolled = {}
    for text in dict.fromkeys(re.findall(r"`([^`\n]+)`", (DOCS / "dice.md").read_text("utf-8"))):
        with suppress(DiceError):  # the page also quotes commands and parts of rolls
            rolled[text] = list(map(str, roll_several(text, RandomDice(len(rolled)))))
    _write_rows(file, rolled.items())


def _write_rows(file, pairs):
    rows = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in pairs)
    file.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def record(version):
    folder, stored = TESTS / "released" / version, TESTS / "formats" / version
    folder.mkdir()  # which fails for a version that is recorded already
    stored.mkdir()
    starter_game(folder)
    scripts(folder / "scripts")
    dice(folder / "dice.json")
    _write_rows(folder / "surface.json", surface.surface())
    for recorder, target in ((buttons.record, folder), (formats.record, stored)):
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(recorder(target, Path(scratch)))
    formats.add_defaults()


if __name__ == "__main__":
    record(sys.argv[1])
