"""A fight that a release stored carries on from the buttons and menus that it posted."""

import json
import re
from itertools import takewhile
from pathlib import Path

import pytest

from tests.released import buttons
from tests.support.lengths import of_release

CASES = {
    f"{file.parent.name} {name}": (file.parent, name, case)
    for file in sorted(Path(__file__).parent.glob("v*/buttons.json"))
    for name, case in json.loads(file.read_text("utf-8")).items()
}


@pytest.fixture(params=[of_release(at, name, key) for key, (at, name, _) in CASES.items()])
def stored(request, tmp_path):
    folder, name, case = CASES[request.param]
    buttons.restore(folder / "fights.sql", tmp_path / "bot.db")
    return name, case


def substance(shown):
    """The rolls, meters, prompts, refusals and turns. Other wording may change."""
    shown = re.sub(r" [▰▱■▣□]+", "", shown)
    lines = (line for line in shown.split("\n") if not labels(line))
    return [line for line in lines if re.search(r"[🎲⏳⚠]|\d/\d|\[|^Round ", line)]


def labels(shown):
    """Of the buttons and menus. A menu may since have left out what would be refused."""
    rows = re.findall(r"^(?:\(only gm\) )?(\[.*\])$", shown, flags=re.MULTILINE)
    return {label for row in rows for label in re.findall(r"\[(.+?)(?: > .*?)?\]", row)}


def before_the_turn(lines):
    return list(takewhile(lambda line: not line.startswith("Round "), lines))


async def test_it_does_what_it_did(stored, chat):
    """A turn's card has since gained the order, which only the tracker had."""
    name, case = stored
    now = await buttons.play(chat, name, case)
    said, says = substance(case["shown"]), substance(now)
    assert said or labels(case["shown"])
    assert labels(now) >= labels(case["shown"])
    assert set(says) >= set(said)
    assert before_the_turn(says) == before_the_turn(said)


def test_each_prompt_of_the_first_release_is_among_them():
    answered = {
        name.partition(":")[0]
        for folder, name, case in CASES.values()
        if folder.name == "v1" and case["control"]["custom_id"].startswith("answer:")
    }
    assert answered == {"blackout", "blackout-hit", "d6", "new-standard", "wasteland"}
