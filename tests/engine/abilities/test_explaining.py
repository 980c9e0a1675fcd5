"""What a sentence will do, as it is said back in plain words."""

import random

import pytest

from bot.content import games
from bot.engine.abilities.explaining import explained
from tests.engine.abilities.sampling import Sampler
from tests.support.games import with_the_starter


def said(game, text):
    return {e.name: e.text for e in explained(game, "Trick", text)[0].widgets if e.name}


@with_the_starter
@pytest.mark.some_games
def test_any_sentence_has_a_when_a_who_and_a_what(package):
    sampler = Sampler(package, random.Random(1))
    for sentence in (sampler.sentence() for _ in range(100)):
        parts = said(sampler.game, str(sentence))
        assert all(len(parts[label]) > 4 for label in ("When", "Who", "What")), str(sentence)
        assert "Cost" in parts or not set(sentence.costs) - {"free", "off turn"}, str(sentence)


@pytest.mark.parametrize(
    ("text", "label", "words"),
    [
        ("on hit: prone", "Who", "The one hit."),
        ("when hit: heal 1", "Who", "Its bearer."),
        ("when hit, attacker: 1 damage", "Who", "The attacker."),
        ("cone 4: prone", "Who", "Everyone, friend or foe, in a cone 4 m long"),
        ("start of turn, allies within 3: heal 2", "Who", "Every ally within 3 m, its bearer too."),
        ("heal 1", "Cost", "One ordinary action."),
        ("free, 2/day: heal 1", "Cost", "None of the turn. 2 uses a day, back after /rest"),
        ("off turn: heal 1", "When", "In anyone's turn"),
        ("foe: 3 raw damage", "What", "They take 3 damage, ignoring protection."),
        (
            "on hit: save END 9 or prone for 2 rounds",
            "What",
            "Unless they pass the END save at difficulty 9, they are prone for 2 of their turns.",
        ),
    ],
)
def test_what_a_sentence_leaves_unsaid_is_spelled_out(text, label, words):
    assert said(games.shipped()["wasteland"], text)[label].startswith(words)
