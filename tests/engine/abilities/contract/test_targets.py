"""Whom a sentence takes in, with a map and without."""

import pytest

from bot.engine.model import Refusal
from tests.engine.abilities.contract.stage import NAMES


def caught(table, clauses, target=None):
    table.give("Rook", f"action, {clauses}: gain 1 Mark").act("Rook", target)
    assert set(table.marks.values()) == {1}
    return " ".join(name for name in NAMES if name in table.marks)


@pytest.mark.parametrize(
    ("clauses", "target", "wanted"),
    [
        ("self", None, "Rook"),
        ("ally", None, "Rook"),
        ("ally", "Wren", "Wren"),
        ("foe, range 1 square", "Imp", "Imp"),
        ("allies within 1 square", None, "Rook Wren"),
        ("other allies within 1 square", None, "Wren"),
        ("foes within 1 square", None, "Ogre Imp"),
        ("foes within 1 square", "Imp", "Imp"),
        ("everyone within 1 square", None, "Rook Wren Ogre Imp"),
        ("cone 2 squares", "Wren,Imp", "Wren Imp"),
        ("line 2 squares", "Ogre", "Ogre"),
        ("burst 2 squares", "Ogre,Imp", "Ogre Imp"),
    ],
)
def test_with_no_map_it_takes_those_named_or_else_all_who_fit(table, clauses, target, wanted):
    assert caught(table, clauses, target) == wanted


@pytest.mark.parametrize(
    ("clauses", "target", "refusal"),
    [
        ("cone 2 squares", None, "Name whom it catches"),
        ("line 2 squares", None, "Name whom it catches"),
        ("burst 2 squares", None, "Name whom it catches"),
        ("ally", "Ogre", "is for ally"),
        ("foe", "Wren", "is for foe"),
        ("foe", None, "needs a target"),
        ("foe", "Ogre,Imp", "takes one target"),
        ("self", "Wren", "takes no target"),
        ("foes within 1 square", "Wren", "is for foes"),
    ],
)
def test_a_target_that_does_not_fit_is_refused(table, clauses, target, refusal):
    with pytest.raises(Refusal, match=refusal):
        caught(table, clauses, target)


@pytest.fixture
def mapped(table):
    """Rook, Wren and the Ogre are in a row, with a gap before the Ogre. The Imp is below it."""
    return table.lay_out(Rook=(0, 0), Wren=(1, 0), Ogre=(3, 0), Imp=(3, 1))


@pytest.mark.parametrize(
    ("clauses", "target", "wanted"),
    [
        ("everyone within 2 squares", None, "Rook Wren"),
        ("foes within 3 squares", None, "Ogre Imp"),
        ("line 3 squares", "Ogre", "Wren Ogre"),
        ("line 3 squares, foes", "Ogre", "Ogre"),
        ("cone 3 squares", "Ogre", "Wren Ogre Imp"),
        ("cone 3 squares, foes", None, "Ogre Imp"),
        ("cone 2 squares", "Wren", "Wren"),
        ("burst 1 square", "Ogre", "Ogre Imp"),
        ("burst 2 squares, range 3 squares", "Ogre", "Wren Ogre Imp"),
        ("burst 2 squares, foes", "Wren", "Ogre Imp"),
        ("foe, range 3 squares", "Ogre", "Ogre"),
    ],
)
def test_on_a_map_it_takes_those_in_its_area(mapped, clauses, target, wanted):
    assert caught(mapped, clauses, target) == wanted


@pytest.mark.parametrize(
    ("clauses", "target"),
    [
        ("foe, range 2 squares", "Ogre"),
        ("foe, melee", "Ogre"),
        ("foes within 2 squares", None),
        ("foes within 2 squares", "Ogre"),
        ("cone 2 squares", "Ogre"),
        ("burst 3 squares, range 2 squares", "Ogre"),
    ],
)
def test_on_a_map_what_is_too_far_is_refused(mapped, clauses, target):
    with pytest.raises(Refusal, match=r"Move closer|Close in"):
        caught(mapped, clauses, target)


def test_a_wall_stops_an_area_and_a_single_target(mapped):
    mapped.do("/map terrain kind:wall area:C1:C4")
    assert caught(mapped.copy(), "everyone within 5 squares") == "Rook Wren"
    with pytest.raises(Refusal, match="wall"):
        caught(mapped, "foe", "Ogre")


def test_a_trigger_has_an_area_too(mapped):
    mapped.give("Ogre", "start of fight, everyone within 2 squares: gain 1 Mark")
    assert mapped.fight().marks == {"Wren": 1, "Ogre": 1, "Imp": 1}


def test_a_death_burst_is_measured_from_where_its_bearer_fell(mapped):
    mapped.give("Ogre", "when it falls, everyone within 2 squares: gain 1 Mark")
    assert mapped.fight().fell("Ogre").marks == {"Wren": 1, "Imp": 1}


def test_a_burst_on_a_hit_is_round_the_one_hit(mapped):
    mapped.do("/map place name:Wren at:C1").give(
        "Wren", "on hit, burst 1 square, foes: gain 1 Mark"
    )
    assert mapped.attack("Wren", "Ogre").marks == {"Ogre": 1, "Imp": 1}


def test_an_area_leaves_out_the_hidden_and_those_outside_the_fight(table):
    table.do("/npc hide name:Imp").do("/combat start who:Rook,Ogre,Imp")
    table = table if table.is_up("Rook") else table.turn_of("Rook")
    assert caught(table, "everyone within 9 squares") == "Rook Ogre"


def test_a_proviso_picks_among_the_targets(table):
    table.do("/condition add target:Imp name:grappled")
    assert caught(table.copy(), 'foes within 1 square, if target.has("grappled")') == "Imp"
    with pytest.raises(Refusal, match="works only if Mark is at least 1"):
        caught(table, "self, if Mark >= 1")
