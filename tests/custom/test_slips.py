"""A game file as it is typed on a phone gives what a clean one does, or names the cause."""

import pytest

from bot.analysis import assay
from bot.content import game_files
from bot.content.fitting import Faulty

CLEAN = """\
game: {title: "Salt: a Tale", author: Mo}
stats:
  Brawn: {from: 1, to: 5}
  Wits: 2
check:
  roll: "{trait}d6 + 1"  # a pool
turns: {by: sheet, roll: "1d10 + {Wits}"}
conditions:
  Bleeding: "start of turn: 1d4 damage"
gear:
  Hook: {damage: 1d6, does: "on hit: Bleeding for 2 rounds"}
  Shot:
characters:
  Finn:
    items: [Hook, {gear: Shot, count: 3}]
    does: {Rally: "action, self: heal 2"}
    notes: "He says “aye”, and no more"
"""
SLIPS = [
    ('"Salt: a Tale"', "Salt: a Tale"),
    ("from: 1, to: 5", "from:1, to:5"),
    ("Wits: 2", "Wits:2"),
    ('"{trait}d6 + 1"', "{trait}d6 + 1"),
    ('"1d10 + {Wits}"', "1d10 + {Wits}"),
    ('"start of turn: 1d4 damage"', "start of turn: 1d4 damage"),
    ('"on hit: Bleeding for 2 rounds"', "on hit: Bleeding for 2 rounds"),
    ('"action, self: heal 2"', "“action, self: heal 2”"),
    ("{gear: Shot, count: 3}", "3 Shot"),
    ("does: {Rally", "abilities: {Rally"),
]
OTHERS = [
    ('heal 2"', "heal 2”"),
    ("{gear: Shot, count: 3}", "Shot x3"),
    ("Brawn: {", "Brawn:{"),
    ("  ", "\t"),
    ("\n", "\r\n"),
]


def slipped(*slips):
    text = CLEAN
    for clean, typed in slips:
        text = text.replace(clean, typed)
    return text


def mistakes(text):
    with pytest.raises(Faulty) as raised:
        game_files.read(text)
    return raised.value.mistakes


@pytest.mark.parametrize(
    "slips", [*([each] for each in SLIPS + OTHERS), SLIPS, [*SLIPS, OTHERS[-1]]]
)
def test_a_slip_with_one_meaning_gives_the_same_game(slips):
    assert game_files.read(slipped(*slips)).definition == game_files.read(CLEAN).definition


def test_the_mended_lines_are_named_and_the_mended_file_is_what_is_kept():
    found = assay.of(slipped(*SLIPS[:4]).encode())
    assert found.source == CLEAN
    assert "mended on lines 1, 3, 4 and 6" in found.tried
    assert "mended" not in assay.of(CLEAN.encode()).tried


def test_every_bad_indent_is_named_at_once():
    text = slipped(*SLIPS[:2], ("  Wits", "\tWits"), ("    notes", "   notes"))
    assert [each[:18] for each in mistakes(text)] == ["Line 4: Its indent", "Line 17: Its inden"]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (("to: 5}", "to: 5"), "Line 3: A bracket"),
        (('no more"', "no more"), "Line 17: A quote"),
        (("Wits: 2", "Wits 2"), "Line 4: Put a colon"),
    ],
)
def test_a_slip_is_named_at_the_line_where_it_began(slip, said):
    (mistake,) = mistakes(slipped(slip))
    assert mistake.startswith(said)


def test_gear_whose_name_starts_with_a_number_is_not_a_count():
    game = game_files.read("game: G\ngear: {10 ft Pole: }\ncharacters: {Al: {items: [10 ft Pole]}}")
    assert [(item.name, item.count) for item in game.ready["Al"].items] == [("10 ft Pole", 1)]
