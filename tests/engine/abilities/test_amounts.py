import pytest

from bot.engine.abilities import amounts


@pytest.mark.parametrize(
    ("usual", "critical"),
    [("d8+2d6+3", "2d8+4d6+3"), ("4d6dl1", "8d6dl1"), ("5d10t7ds10", "10d10t7ds10")],
)
def test_a_critical_hit_doubles_the_dice_and_no_other_number(usual, critical):
    assert amounts.doubled(usual) == critical
