"""How the `load` benchmark reads a lag from what a channel has shown."""

import math

from benchmarks.load import Screens, Shown
from benchmarks.staging import Copy
from benchmarks.tapes import Step
from cogs.ui.post import Role
from tests.wire.fake import Fake, Sent


def lags(commands, shown, pictures=False):
    """`commands` are when each was sent and its card's words. `shown` are `Shown`'s fields."""
    screens, copy = Screens(Fake()), Copy(None, 1, 1, [])
    copy.sent = [
        (Step(0, "attack", {}, card=words, map=True), Sent(0, at, None)) for at, words in commands
    ]
    screens.shown[1] = [
        Shown(at, [{"id": role, "components": [{"content": words}]}], uploaded)
        for at, role, words, uploaded in shown
    ]
    return list(screens.lags(copy, (Role.REPEAT,), lambda step: step.card, pictures))


def test_a_lag_ends_when_the_commands_words_or_later_ones_are_on_a_card():
    commands = [(0, "HP 9"), (10, "HP 8"), (11, "HP 8"), (20, "HP 7"), (21, "HP 6"), (30, "HP 5")]
    shown = [
        (11, Role.REPEAT, "HP 9", True),
        (12, Role.TRACKER, "HP 8", True),
        (13, Role.REPEAT, "HP 8", False),
        (25, Role.REPEAT, "HP 6", True),
    ]
    assert lags(commands, shown) == [3, 5, 4, math.inf]
    assert lags(commands, shown, pictures=True) == [15, 5, 4, math.inf]


def test_a_card_that_the_end_of_the_fight_overtook_is_not_counted():
    assert lags([(0, "HP 9"), (10, "HP 0"), (11, None)], []) == []
