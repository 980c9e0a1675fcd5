"""The scripts in each release's manual still play, and show what they said they would."""

from pathlib import Path

import pytest

from tests.support.lengths import of_release

SCRIPTS = sorted(Path(__file__).parent.glob("v*/scripts/*.txt"))


@pytest.mark.parametrize("script", [of_release(s.parents[1], s.stem, s) for s in SCRIPTS])
async def test_it_plays(chat, script):
    for file in script.with_suffix("").glob("*"):
        chat.write(file.name, file.read_bytes())
    await chat.walk_through(script.read_text("utf-8"))
