"""The stalls benchmark is behind a claim about every command."""

import pytest

from benchmarks import stalls
from benchmarks.stalls import timer
from benchmarks.stalls.meter import Meter
from cogs import presses


def test_it_names_every_command_and_control():
    named = {timer.name_of(line) for text in stalls.SCRIPTS.values() for line in text.split("\n")}
    commands = {f"/{name}" for name, _ in timer.commands()}
    assert {*commands, *presses._LASTING, *presses._SPENT} - named == set()


async def test_it_fails_on_a_line_that_does_not_go_as_written():
    sound = ["ana: /roll dice:1d6", "!ana: /roll dice:1d6+"]
    astray = ["ana: /roll dice:2d6+", "!ana: /roll dice:2d6", "ana: end-turn"]
    strays = []
    async with stalls.timing(Meter(), {}, strays) as taker:
        taker.words = {"game": "none"}
        await taker.run(sound + astray)
    assert [stray.partition(" — ")[0] for stray in strays] == astray
    with pytest.raises(SystemExit, match="do not count"):
        stalls.require_none(strays)
