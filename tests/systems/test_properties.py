"""Any sequence of commands keeps the state valid. `Sitting` saves and loads between each two."""

import random
import re
from contextlib import suppress

from bot.dice import RandomDice
from bot.engine import names, turns
from bot.engine.model import Refusal
from bot.service.core import scenes
from tests.support import random_play
from tests.support.games import demo_table, every_game
from tests.support.lengths import seeds


def assert_valid(table, drawn):
    """`drawn` has each sheet as it was when it was last shown, since showing all is slow."""
    play = table.table().play
    sheets = list(play.sheets.values())
    assert len({names.fold(sheet.name) for sheet in sheets}) == len(sheets)
    assert all(meter.value >= 0 for sheet in sheets for meter in table.game.all_meters(sheet))
    for prompt in play.scene.prompts:
        assert len(table.game.choices(play, prompt)) > 1
    if fight := play.scene.fight:
        assert all(fight.slot_of(sheet.id) for sheet in play.fighters())
        assert turns.up(play) or play.scene.prompts or fight.stalled
    else:
        assert not play.fighters()
    shown = f"{table.public} {scenes.board(play)}"
    seen = " ".join(sheet.name for sheet in sheets if not sheet.hidden)
    for sheet in sheets:
        if drawn.get(sheet.id) != sheet:
            assert table.sheet(sheet.name)
            drawn[sheet.id] = sheet
        if sheet.hidden and sheet.name not in seen and sheet.name != sheet.stem:
            assert not re.search(rf"\b{re.escape(sheet.name)}\b", shown)


@every_game
@seeds(1, 8)
def test_random_play_keeps_the_state_valid(package, seed):
    table, chance, played = demo_table(package, RandomDice(seed)), random.Random(seed), 0
    for step in range(120):
        if step % 30 == 0:
            drawn = {}
        case, options = random_play.command(table.table(), chance)
        with suppress(Refusal):
            table.run(case, **options)
            played += 1
            assert_valid(table, drawn)
    assert played > 25
