"""The scripts in each release's manual still play, and show what they said they would."""

from pathlib import Path

import pytest

SCRIPTS = sorted(Path(__file__).parent.glob("v*/scripts/*.txt"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda s: f"{s.parents[1].name}-{s.stem}")
async def test_it_plays(chat, script):
    await chat.walk_through(script.read_text("utf-8"))
