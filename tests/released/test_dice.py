"""What each release rolled rightly reads the same, from the same dice.

`dice.json` holds the release's own answers, with `RandomDice` seeded by each row's place.
"""

import json
from pathlib import Path

import pytest

from bot.dice import RandomDice, roll_several


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("v*/dice.json")), ids=lambda file: file.parent.name
)
def test_the_same_dice_give_the_same_result(file):
    recorded = json.loads(file.read_text("utf-8"))
    now = {
        text: [str(result) for result in roll_several(text, RandomDice(seed))]
        for seed, text in enumerate(recorded)
    }
    assert now == recorded
