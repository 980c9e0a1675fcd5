"""`does.NAME` among a sheet's stats gives it an ability, in every game."""

import pytest

from bot.content import games
from bot.engine import differences, edits
from bot.engine.model import Refusal
from tests.support.sitting import Sitting

MEND = 'does.Mend="each turn, allies: heal 1\nwhen harmed: heal 2"'


@pytest.fixture(params=games.shipped().values(), ids=games.shipped())
def game(request):
    return request.param


def test_an_ability_is_stored_in_its_regular_form_and_none_removes_it(game):
    sheet = edits.created(game, "Moth", True, f"{MEND}, notes=Grey")
    assert sheet.does == {"Mend": "start of turn, allies: heal 1. when harmed: heal 2"}
    changed = edits.edited(game, sheet, "does.mend=end of turn: heal 3")
    assert changed.does == {"Mend": "end of turn: heal 3"}
    assert "→ end of turn: heal 3" in differences.of_sheets(game, sheet, changed)[0]
    assert edits.edited(game, sheet, "does.MEND=none").does == {}


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("does.Mend=none", "no Mend to remove"),
        ("does.Mend", "Say what Mend does"),
        ("does.Mend+=heal 1", "set whole"),
        ("does.Mend=heal 1, does.mend=heal 2", "given twice"),
        ('does.Mend="on hit: stuned"', "(?s)Mend: .*stunned.*▶stuned◀"),
        (", ".join(f"does.A{n}=heal 1" for n in range(51)), "holds 50 abilities"),
    ],
)
def test_a_mistake_is_refused(game, typed, complaint):
    with pytest.raises(Refusal, match=complaint):
        edits.edited(game, game.language.blanks[1], typed)


@pytest.mark.parametrize("command", ["create name:Moth", "edit name:Ash"])
def test_only_a_gm_writes_a_formula_that_pries(command):
    table = Sitting("wasteland").do("ana: /character create name:Ash stats:STR=7")
    line = f'/character {command} stats:"does.Leech=on hit: {{target.STR}} damage"'
    with pytest.raises(Refusal, match="Only a GM"):
        table.do(f"ana: {line}")
    assert "Leech" in table.do(line)[command.partition(":")[2]].does
