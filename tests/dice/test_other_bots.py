"""Each modifier that other dice bots document is applied, refused with a spelling, or hinted."""

import pytest

from bot.dice import DiceError, RandomDice, hints, parse, require_rollable, roll, roll_several
from tests.dice.test_notation import rolled

FOUR = "d6: 1 3 5 6"
APPLIED = [
    ("5d10 t7 f1", "d10: 1 1 7 8 9", 1),
    ("5d10 f1 t7", "d10: 1 1 7 8 9", 1),
    ("3d10t8f2", "d10: 1 2 3", -2),
    ("3d10cs>7df=2", "d10: 1 2 8", 0),
    ("3d10 t7ds10", "d10: 6 7 10", 3),
    ("3d10 t7ds", "d10: 6 7 10", 4),
    ("3d10 tl6ds2", "d10: 2 6 7", 3),
    ("4d6 tl3", FOUR, 2),
    ("4d6even", FOUR, 1),
    ("4d6odd", FOUR, 3),
    ("2d6 + 1d6 ie", "d6: 3 3 6 2", 14),
    ("2d6 e", "d6: 6 3 2", 11),
    ("1d6!p", "d6: 6 2", 7),
    ("1d6!p", "d6: 6 6 1", 11),
    ("2d6!!p>=5kh1", "d6: 5 4 5 2", 10),
    ("2d6!pl1", "d6: 6 1 2", 8),
    ("2d6!<>6", "d6: 6 1 6", 13),
    ("1d6! !", "d6: 6 1 2", 9),
    ("2d6! p1", "d6: 6 1 2", 8),
    ("2d6u s", "d6: 2 2 1", 3),
    ("2d6xo", "d6: 6 6 6 1", 19),
    ("2d6ra6", "d6: 6 6 6", 18),
    ("2d6rah1", "d6: 2 3 4", 9),
    ("3d6rol1", "d6: 4 2 5 1", 10),
    ("3d6 ir1", "d6: 1 1 4 2 3", 9),
    ("1d6 ir2", "d6: 2 1 3", 3),
    ("1d6 rg5", "d6: 5 6", 6),
    ("1d6 irg5", "d6: 5 6 4", 4),
    ("1d6ro", "d6: 1 1", 1),
    ("3d6u", "d6: 2 2 3 3 4", 9),
    ("3d6uo", "d6: 2 2 3 3", 8),
    ("4d6 km2", FOUR, 8),
    ("4d6p<4", FOUR, 11),
    ("4d6p1", FOUR, 14),
    ("4d6wkh3", "d6: 1 3 5 6", 14),
    *[
        (f"4d6{words}", FOUR, 14)
        for words in (" drop lowest", " keep highest 3", "-L", " d1", ", drop the lowest die")
    ],
    *[(f"4d6 {words}", FOUR, 9) for words in ("- H", "keep 3 lowest", "drop highest stats")],
    ("(2+1)d6", "d6: 1 2 3", 6),
    ("(1d4)d6kh2", "d4: 3, d6: 1 2 3", 5),
    ("(1d4-1)d6dl1", "d4: 1", 0),
    ("2d(1d4*2)!", "d4: 2, d4: 4 1 2", 7),
    ("ceil(1d6/2)", "d6: 3", 2),
    ("floor(7/2*2)", "", 7),
    ("round(1d6/4)", "d6: 2", 1),
    ("round(1d6/4)", "d6: 1", 0),
    ("ceil(1/2) + 1/2", "", 1),
    ("ceil(7//2)", "", 3),
    ("abs(1d4-1d6)", "d4: 1, d6: 4", 3),
    ("min(1d6, 3) + max(1, 2, 1d4)", "d6: 5, d4: 1", 5),
    ("1d20 % 6", "d20: 20", 2),
    ("3w6", "d6: 1 2 3", 6),
    ("3W6+1", "d6: 1 2 3", 7),
    ("0d6", "", 0),
    ("1d8[fire][magic]", "d8: 5", 5),
    ("1d20 with advantage", "d20: 3 17", 17),
]


@pytest.mark.parametrize(("text", "script", "total"), APPLIED)
def test_applied_and_shown_in_a_spelling_that_reads_back(text, script, total):
    result = rolled(text, script)
    assert (result.total, result.label) == (total, "stats" * text.endswith("stats"))
    assert rolled(str(result.expression).replace(" ", ""), script).total == total


@pytest.mark.parametrize(
    ("text", "faces"),
    [("4d6s", "[1, 3, 5, 6]"), ("4d6sd", "[6, 5, 3, 1]"), ("4d6k3+1 sort", "[(1), 3, 5, 6]")],
)
def test_sorted(text, faces):
    assert faces in str(rolled(text, "d6: 5 1 6 3"))


def test_repeats_are_sorted_too():
    totals = [result.total for result in roll_several("6x 4d6k3", RandomDice(1))]
    shown = [result.total for result in roll_several("6x 4d6k3 sort", RandomDice(1))]
    assert shown == sorted(totals) != totals


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("(Sneak) 2d6", "Sneak"),
        ("(Goblin 2) 2d6 fire", "Goblin 2 fire"),
        ("2d6 # f1", "f1"),
        ("2d6 c3", "c3"),
        *[(f"2d6{word}", word) for word in ("sp", "hp", "km", "str", "fire", "dex")],
        *[
            (f"2d6 {words}", words)
            for words in (
                "km",
                "m",
                "odd jobs",
                "sort the books",
                "keep watch",
                "move to e4",
                "cod",
            )
        ],
    ],
)
def test_real_words_stay_labels(text, label):
    result = rolled(text, "d6: 6 4")
    assert (result.total, result.label) == (10, label)


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("3d6r", "3d6ro"),
        ("4dFr", "4dFrr"),
        ("4d6 r<3+1", "4d6ro<3+1"),
        ("2d8r1r2", "2d8rr1rr2"),
        ("2d6 reroll 1s", "2d6ro1"),
        ("(3d6r1)", "3d6ro1"),
        ("6d10x", "6d10!"),
        ("5d10x>8", "5d10!>8"),
        ("4d6cf<2", "4d6cs<2"),
        ("3d6sf<3", "3d6p<3"),
        ("3d6ms>10", "3d6-10"),
        ("5d6mt3>4", "5d6s"),
        ("3d6>3f1", "3d6cs>3f1"),
        ("5d10 t7 t10", "5d10t7ds10"),
        ("4d10 f1 t8 c", "5d10t8ds10f1"),
        ("4d6eh1", "4d6rah1"),
        ("4d6rrl1", "4d6rol1"),
        ("5d6 d2", "5d6dl2"),
        ("2d6+3 ie", "4d6ie+1"),
        ("4d6 stats kh3", "4d6kh3+1"),
        ("4d6+1 drop lowest", "4d6kh3+1"),
        ("5cod", "5d10t8ie10"),
        ("6 4d6", "6x 4d6"),
        ("3dc", "3d2t2"),
        ("4dF.1", "4d6t6f1"),
        ("1d6*1.5", "1d6*3/2"),
        ("2**3", "3*3"),
        ("p 3d6", "3d6"),
        ("[[1d4]]d6", "(1d4)d6"),
        ("{4d6+3d8}k4", "{1d8, 1d6, 1d6}kh2"),
        ("3x dmg", "2d6+1"),
        ("3abc", "2d6+1"),
    ],
)
def test_refused_with_a_spelling_that_works(text, spelling):
    with pytest.raises(DiceError) as refusal:
        roll_several(text)
    assert spelling in refusal.value.reason
    assert all(not result.label for result in roll_several(spelling))


@pytest.mark.parametrize(
    "text",
    [
        *["1d20 f1", "5d10 b1", "4d6rs", "4d6!o", "4d6 cs", "4d6 ul", "1d20+4dFq", "sqrt(4)"],
        *["1d20 &{tracker}", "min(1d6)", "ceil(1, 2)", "7d6u", "{1d6, 1d4}!", "(1-2)d6", "1d(1-1)"],
        *["(1000+1)d6", "(1d1*1001)d6", "(600)d6+(1d1*600)d6", "((1d1*999)d1)d1", "1d(1d1)!"],
        *["{" * 21 + "1" + "}" * 21, "abs(" * 21 + "1" + ")" * 21, "1d(" * 21 + "1" + ")" * 21],
        *["{600d6, 600d6}kh1", "1d6 % 0"],
    ],
)
def test_refused(text):
    with pytest.raises(DiceError):
        roll(text)


@pytest.mark.parametrize(
    "text", ["(1d4-2)d6", "1d(1d4-1)", "(1d100*11)d6", "1d(1d4)!", "6/abs(1dF)", "6/2d6p1", "6/0d6"]
)
def test_what_only_some_faces_break_is_not_kept_for_later(text):
    with pytest.raises(DiceError):
        require_rollable(parse(text))


@pytest.mark.parametrize("text", ["(2d4kh1)d6!", "6/ceil(1d6/2)", "6/{1d4, 1d6}kl1", "4d6u"])
def test_what_always_rolls_is_kept(text):
    assert require_rollable(parse(text)) is None


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("+d20", "1d20 adv"),
        ("-d20+5", "1d20+5 dis"),
        ("+d8", "2d8kh1"),
        ("6 d20+1", "6x 1d20+1"),
        ("d66", "d6*10+d6"),
        ("2d6ro<2", "2d6ro<=2"),
        ("3d6!>5", "3d6!>=5"),
        ("1d20+2>10", "1d20+2>=10"),
        ("4d6<2", "4d6cs<2"),
        ("8d6=6", "8d6cs=6"),
        ("6d6>=5", "6d6t5"),
        ("{3d20+5}>=21", "3d20t16"),
        ("2d6 t8", "2d6>=8"),
        ("1d20cs>18", "1d20"),
        ("4d6k>3", "4d6p<=3"),
        ("4d6k3", "4d6p<>3"),
        ("4d6kh3!", "4d6!kh3"),
        ("1d6!=3", "1d6<>3"),
    ],
)
def test_a_line_offers_the_other_meaning(text, spelling):
    line = hints.line([roll(text, RandomDice(1))])
    assert line.startswith("For ")
    assert f"use {spelling}" in line
    assert not roll_several(spelling)[0].label


def test_exploding_once_is_offered_only_when_it_would_have_mattered():
    assert hints.line([rolled("1d6e6", "d6: 6 6 1")]).endswith("use 1d6xo>=6.")
    assert hints.line([rolled("1d6e6", "d6: 6 1")]) == ""
    assert hints.line([rolled("1d6ie6", "d6: 6 6 1")]) == ""


@pytest.mark.parametrize(
    "text",
    ["1d20+5", "-1d20", "2d20k1", "2d6+1>=6", "6d6t5", "6d6cs>=5", "2d20kh1>=15", "5d10t7f1"],
)
def test_no_line_where_bots_agree(text):
    assert hints.line([roll(text)]) == ""
