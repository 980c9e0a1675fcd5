"""Every wound level, hit location and second, and the Sample Monster's codes."""

import re

import pytest

from bot.engine.events import Rolled
from tests.support.games import Always
from tests.support.sitting import Sitting

# The first and last number of wounds, and the dice and pips lost.
LEVELS = {
    "Unharmed": (0, 1, 0, 0),
    "Bruised": (2, 2, 0, 1),
    "Scratched": (3, 3, 0, 2),
    "Hurt": (4, 4, 1, 0),
    "Battered": (5, 5, 1, 1),
    "Injured": (6, 6, 1, 2),
    "Wounded": (7, 7, 2, 0),
    "Lacerated": (8, 8, 2, 1),
    "Mauled": (9, 9, 2, 2),
    "Broken": (10, 11, 3, 0),
    "Crippled": (12, 13, 3, 1),
    "Crushed": (14, 15, 3, 2),
    "Severely Crippled": (16, 18, 4, 0),
    "Near Death": (19, 21, 4, 1),
    "Critical Condition": (22, 24, 4, 2),
    "Incapacitated": (25, 28, 5, 0),
    "Comatose": (29, 32, 5, 1),
    "Lifeless": (33, 36, 5, 2),
    "Expired": (37, 41, 6, 0),
}

# By face of the d46: the region, a roll that it hinders, and what that loses when dice show 3.
LOCATIONS = """
Cranial Knowledge 6; Facial social 3; Frontal sight 1; Orbital sight 6; Buccal communication 3;
Auricle balance 3; Nasal exertion 1; Oral voice 3; Mental communication 0; Cervical physical 0;
Thoracic Strength 0; Mammary physical 0; Sternal upper-body 3; Abdominal Coordination 6;
Umbilical Endurance 0; Coxal movement 3; Pubic physical 0; Inguinal movement 6; Femoral movement 3;
Patellar movement 6; Crural movement 3; Fibular balance 1; Tarsal movement 6; Pedal stealth 3;
Digital balance 1; Hallux balance 3; Axillary arms 3; Brachial upper-body 6; Antecubital arms 3;
Antebrachial grip 3; Carpal grip 3; Palmar grip 3; Digital grip 3; Pollex grip 3; Scapular arms 3;
Dorsal torso 3; Lumbar movement 0; Sacral movement 0; Acromial lifting 3; Olecranal arms 3;
Manual grip 3; Gluteal movement 3; Popliteal movement 3; Sural movement 3; Calcaneal movement 3;
Plantar balance 3
"""

MONSTER = {
    "1D": "Mechanical, Technical",
    "1D+2": "Knowledge",
    "2D": "Intellect, Agriculture",
    "2D+1": "Reflexes, Farming, Climbing, Prowl",
    "2D+2": "Public Speaking, Preserve Food",
    "3D": "Coordination, Psionic Power, Breaking/Taming a Wild Horse",
    "3D+1": "Perception, Herding Cattle, Animal Husbandry, Fishing, Detect Ambush, Tracking, "
    "Hunting, Land Navigation, Sense of Direction, Track Animals, Winter Survival",
    "4D": "Magic, Confidence",
    "4D+2": "Willpower",
    "5D+2": "Endurance, Forced March, Swimming - Basic",
    "6D+2": "Strength",
}


def rolled(table, trait, modifiers=""):
    table.do(f'/check trait:"{trait}" modifiers:"{modifiers}" actor:Rook')
    return next(event for event in table.events if isinstance(event, Rolled))


@pytest.mark.parametrize("level", LEVELS)
def test_wound_level(level):
    first, last, dice, pips = LEVELS[level]
    for wounds in range(first, last + 1):
        table = Sitting("d6", Always(3))
        table.character("Rook", f"intellect 8D, reflexes 8D, wounds {wounds}")
        sheet = table.sheet("Rook")
        assert f"Wounds {wounds}/41" in sheet
        assert re.findall("|".join(LEVELS), sheet) == ([] if level == "Unharmed" else [level])
        assert wounds < 4 or f"{level} (-{dice}D{f'+{pips}' * bool(pips)})" in sheet
        assert table["Rook"].dead == (wounds >= 37)
        if wounds >= 37:
            continue  # the dead make no checks
        left = 3 * (8 - dice) - pips
        assert int(rolled(table, "Intellect").total) == (left if wounds < 25 else 0)
        assert int(rolled(table, "Reflexes").total) == (left if wounds < 12 else 0)


@pytest.mark.parametrize(("face", "row"), list(enumerate(LOCATIONS.split(";"), 1)))
def test_location(face, row):
    region, involved, lost = row.split()
    trait, tag = (involved, "") if involved.istitle() else ("Perception", f"tag={involved}")
    table = Sitting("d6")
    table.character("Rook", f"{trait} 4D, magic 4D, defend=never")
    table.npc("Villager")
    resistance = "2 2 2 2" if trait == "Endurance" else "4 4"
    table.do(
        "/attack target:Rook actor:Villager weapon:Unarmed",
        f"d6: 5 5, d46: {face}, d6: 5 4, d6: {resistance}",
    )
    assert table.meter("Rook", "Wounds") == 1
    assert region in table.public
    assert region in table.sheet("Rook")
    table.dice = Always(3)
    assert int(rolled(table, trait, tag).total) == 12 - int(lost)
    assert int(rolled(table, "Magic").total) == 12


def test_the_forehead_hinders_only_perception_and_the_eyes_any_attack():
    table = Sitting("d6", Always(3))
    table.character("Rook", "coordination 3D, wounds 1, injuries=forehead eyes")
    table.npc("Villager")
    assert rolled(table, "Coordination", "tag=sight").total == "3"
    assert "3D → 1D (-2D eyes injury) [3w] = 3" in table.do("rook: /attack target:Villager").public


@pytest.mark.parametrize(
    ("total", "second"),
    [(40, 1), (26, 1), (25, 2), (21, 2), (20, 3), (16, 3), (15, 4), (11, 4), (10, 5), (-2, 5)],
)
def test_second(total, second):
    table = Sitting("d6", Always(3))
    table.character("Rook", f"initiative={total - 6:+}")
    assert table.do("/combat start").turn.label == f"Second {second}"


def test_the_sample_monster_has_every_attribute_and_skill():
    table = Sitting("d6", Always(3))
    table.npc("Sample Monster", "name=Rook")
    codes = {trait: code for code, traits in MONSTER.items() for trait in traits.split(", ")}
    assert len(codes) == 13 + len(table["Rook"].skills)
    assert {trait: rolled(table, trait).dice for trait in codes} == codes
    assert (len(table["Rook"].abilities), len(table["Rook"].weaknesses)) == (12, 3)


def test_the_wild_die_stops():
    table = Sitting("d6", Always(6))
    table.character("Rook")
    assert rolled(table, "Strength").total == str(6 * 22)


def test_one_struck_down_in_its_own_second_keeps_the_fight_open_until_it_acts():
    table = Sitting("d6", Always(3))
    table.character("Rook", "defend=never")
    table.npc("Villager")
    table.do("/combat start").do("/damage target:Villager amount:41 modifiers:raw")
    assert not table.turn.decided
    assert table.game.marks(table["Villager"]) == ["still acts this second"]
    assert table.do("/attack target:Rook actor:Villager").turn.decided
