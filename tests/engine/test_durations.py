import pytest

from bot.engine import durations
from bot.engine.model import Refusal


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((text, 24) for text in ("24 hours", "24h", " 24 HRS ", "a day", "One day.", "24-hour")),
        *((text, 36) for text in ("1d 12h", "1d12h", "1.5 days", "1,5 d", "1 day and 12 hours")),
        ("90 min", 1.5),
        *((text, 0.5) for text in ("half an hour", "a half-hour")),
        ("half a day", 12),
        ("eleven hours", 11),
        ("Daily", 24),
        ("24\xa0hours", 24),
        ("2 weeks", 336),
    ],
)
def test_a_length_is_read_as_people_type_it(typed, hours):
    assert durations.read(typed) == hours * 3_600


@pytest.mark.parametrize(
    "typed", ["", "soon", "-1h", "1 month", "5 ms", "1h 30", "1,000 s", "1:30"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal, match="no length of time"):
        durations.read(typed)


def test_a_bare_number_is_not_guessed_at():
    with pytest.raises(Refusal, match="24 of what"):
        durations.read("24")


def test_a_length_is_written_in_hours_up_to_two_days():
    lengths = map(durations.written, (90, 86_400, 129_600, 176_400))
    assert list(lengths) == ["1 minute 30 seconds", "24 hours", "36 hours", "2 days 1 hour"]
