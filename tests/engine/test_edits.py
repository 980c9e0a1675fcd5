"""An edit adds to a stat or takes from it, finds skills as a check does, and shows both values."""

import pytest

from bot.engine import edits
from bot.engine.model import Refusal
from bot.engine.value_types import Whole
from bot.service.prep import bestiary, characters
from tests.support.games import demo_table, every_game
from tests.support.sitting import Sitting

CASES = [
    ("d6", "strength 3D+1", "strength +1D", "Strength 3D+1 → 4D+1"),
    ("d6", "strength 3D+2", "STR -1D+1", "Strength 3D+2 → 2D+1"),
    ("d6", "strength 3D", "+1D strength", "Strength 3D → 4D"),
    ("d6", "strength 3D", "strength+2", "Strength 3D → 3D+2"),
    ("d6", "armor 1D", "armor +2", "Armor 1D → 2"),
    ("d6", "armor 1D", "armor += 2", "Armor 1D → 1D+2"),
    ("d6", "init +1D", "init -2", "Initiative +1D → -2"),
    ("d6", "init +2D", "init -= 1D", "Initiative +2D → +1D"),
    ("d6", "move 10", "move +2 m", "Move 10 → 12"),
    ("d6", "skill.Melee Combat=4D", "skill.melee=6D", "Melee Combat 4D → 6D"),
    ("d6", "skill.Blaster=4D", "skill.blast + 1D", "Blaster 4D → 5D"),
    ("d6", "reflexes 3D", "Dodge 4D", "Dodge 3D → 4D"),
    ("d6", "reflexes 3D", "dodge +1D", "Dodge 3D → 4D"),
    ("d6", "Dodge 4D, melee combat: 5D", "Melee Combat -= 1D", "Melee Combat 5D → 4D"),
    ("d6", "move 10", 'skill."Track"=4D', "Track none → 4D"),
    ("new-standard", "ST 5", "ST +2", "ST 5 → 7"),
    ("new-standard", "ST 5", "ST -1", "ST 5 → -1"),
    ("new-standard", "ST 5", "ST -= 1", "ST 5 → 4"),
    ("new-standard", "ST 5", "ST += -1", "ST 5 → 4"),
    ("new-standard", "HT 5, WI 5", "vitality +3", "Vitality 20 → 23"),
    ("new-standard", "HT 5, WI 5", "vitality +3, HT 6", "Vitality 20 → 25"),
    ("new-standard", "ST 5", "Athletics +2", "Athletics 9 → 11"),
    ("new-standard", "ST 5", "thresholds +1", "Thresholds 5 10 20 → 6 11 21"),
    ("new-standard", "skill.Guns=12", "skill.gun +1", "Guns 12 → 13"),
    ("new-standard", "skill.Guns=12", "Guns 14", "Guns 12 → 14"),
    ("new-standard", "power.Blast=12 cost 2", "power.Blast +1", "Blast 12 cost 2 → 13 cost 2"),
    ("wasteland", "STR 9", "STR −1", "STR 9 → 8"),
    ("wasteland", "STR 9", "STR=+1", "STR 9 → 10"),
    ("wasteland", "STR 9", "STR 4", "STR 9 → 4"),
    ("wasteland", "END 8", "hp +2", "Health 8 → 10"),
    ("wasteland", "END 8", "END +1", "Health 8 → 9"),
    ("wasteland", "dt-physical 2", "dt-physical-=1", "Dt physical 2 → 1"),
    ("wasteland", "resist=fire", "resist += cold, acid", "Resist fire → fire cold acid"),
    ("wasteland", "resist=fire cold", "resist -fire", "Resist fire cold → cold"),
    ("wasteland", "notes=Tall.", "notes += Well-read.", "Notes Tall. → Tall. Well-read."),
    ("wasteland", "trait.Keen=Sees far", "trait.Keen=none", "Keen Sees far (GM applies) → none"),
    ("yadn", "stress 3", "stress +2", "Stress 3 → 5"),
    ("yadn", "stress 3", "stress.15=+1 harm", "Stress.15 none → +1 harm"),
    ("yadn", "power.Wail=gloom 1", "power.Wail += 1", "Wail gloom dice 1 → gloom dice 2"),
    ("blackout", "STR 5", "STR +1D", "STR 5(1) → 6(2)"),
    ("blackout", "END 4", "hp -4", "HP 24 → 20"),
    ("blackout", "xp 100", "xp +50", "XP 100 → 150"),
    ("blackout", "skill.guns=2", "skill.gun +1", "Guns 2 → 3"),
    ("blackout", "STR 5", "stealth 2", "Stealth 0 → 2"),
    ("blackout", "speed 30/60", "speed +5", "Speed 30/60 → 35/70"),
]


@pytest.mark.parametrize(("game", "start", "typed", "shown"), CASES)
def test_an_edit_shows_the_old_value_and_the_right_new_one(game, start, typed, shown):
    table = Sitting(game)
    table.character("Rook", start)
    assert shown in table.run(characters.edit, typed, user="Rook").text


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("d6", "strength -3D", "cannot be taken from strength.* It is 2D"),
        ("d6", "skill.Blaster +1D", "no skill.Blaster to change"),
        ("d6", "Strenght 4D", "no stat called"),
        ("d6", "skill.track=4D", "could be Tracking or Track Animals.*quote it"),
        ("d6", "skill.melee=4D, melee combat 5D", "given twice"),
        ("wasteland", "STR +1, STR +1", "given twice"),
        ("wasteland", "STR +9", "from 2 to 12"),
        ("wasteland", "END -= none", "cannot be taken from END"),
        ("wasteland", "size += 1", "cannot be added to size"),
        ("wasteland", "resist -= fire", "not among none"),
        ("new-standard", "skill.Guns=none", "no Guns to remove"),
        ("blackout", "initiative +1", "no initiative to change"),
    ],
)
def test_a_step_that_cannot_be_made_is_refused(game, typed, words):
    table = Sitting(game)
    table.character("Rook")
    with pytest.raises(Refusal, match=words):
        table.run(characters.edit, typed, user="Rook")


@every_game
def test_every_whole_number_on_a_ready_sheet_steps_from_the_value_in_play(package):
    game, stepped = Sitting(package).game, 0
    for sheet in (*game.ready.values(), *game.bestiary.values()):
        for option in game.stat_options:
            if isinstance(option.kind, Whole) and isinstance(old := option.of(sheet), int):
                try:
                    outright = edits.edited(game, sheet, f"{option.key}={old + 1}")
                except Refusal:
                    continue
                assert edits.edited(game, sheet, f"{option.key} += 1") == outright
                assert option.of(outright) == old + 1
                stepped += 1
    assert stepped > (5 if game.reads_any_stat else 20)


def test_injuries_are_added_and_taken_by_number_or_name():
    table = Sitting("d6")
    places = table.game.book.locations
    table.character("Rook", "injuries=1 2")
    table.run(characters.edit, "injuries += 3", user="Rook")
    table.run(characters.edit, "injuries -= 1", user="Rook")
    assert table["Rook"].injuries == places[1:3]


def test_a_new_sheet_has_nothing_to_add_to():
    table = Sitting("new-standard")
    assert table.character("Rook", "ST +2").strength == 2
    with pytest.raises(Refusal, match="no ST to change yet"):
        table.character("Wren", "ST -= 2")


def test_a_ready_character_is_edited():
    table = Sitting("wasteland")
    old = table.game.ready["Moss"].strength
    assert table.character("Rook", "STR +1", ready="Moss").strength == old + 1
    assert f"STR {old} → {old + 1}" in table.text


def test_a_stat_block_is_edited_as_it_is_spawned_or_copied():
    table = Sitting("wasteland")
    old = table.game.bestiary["Raider"].max_health
    table.npc("Raider", "health +5")
    assert table["Raider"].max_health == old + 5
    assert f"Health {old} → {old + 5}" in table.text
    assert "→" not in table.public
    table.run(bestiary.create, "Brute", "health +7", "Raider")
    assert f"Health {old} → {old + 7}" in table.text
    assert table.world.shelf("bestiary")["brute"].max_health == old + 7


def test_each_npc_steps_from_its_own_value():
    table = Sitting("wasteland")
    table.npc("Raider", "STR 5")
    table.npc("Raider", "STR 9")
    table.do('/npc edit name:"all Raider" stats:"STR +1"')
    assert (table["Raider"].strength, table["Raider 2"].strength) == (6, 10)
    assert not table.public


@every_game
def test_an_edit_that_changes_nothing_says_so(package):
    table = demo_table(package)
    name = next(iter(table.game.ready))
    assert "Defend none → never" in table.run(characters.edit, "defend=never", name).text
    assert "already" in table.run(characters.edit, "defend=never", name).text


@pytest.mark.parametrize(
    ("game", "item", "typed", "shown"),
    [
        ("wasteland", "Knife", "damage +1", "Damage 1d4 → 1d4+1"),
        ("wasteland", "Knife", "damage += 1d6", "Damage 1d4 → 1d4+1d6"),
        ("d6", "Sword", "damage +1D", "Damage 5D → 6D"),
        ("d6", "Dagger", "speed +1", "Speed +3 → +1"),
        ("new-standard", "Sword", "bonus +3", "Bonus 1 → 3"),
        ("new-standard", "Sword", "bonus += 3", "Bonus 1 → 4"),
        ("yadn", "Spear", "harm -1", "Harm 2 → 1"),
        ("blackout", "Carbine", "clip +6", "Clip 3-18 → 3-24"),
    ],
)
@pytest.mark.parametrize("carried", [False, True])
def test_an_items_stats_step_too(game, item, typed, shown, carried):
    table = Sitting(game)
    table.character("Rook")
    if carried:
        table.do(f"Rook: /item add name:{item}")
    assert shown in table.do(f'Rook: /item add name:{item} stats:"{typed}"').text


def test_a_copy_with_a_misspelt_field_is_an_error():
    sheet = Sitting("wasteland").character("Rook")
    assert sheet.but(damage=5).damage == 5
    with pytest.raises(TypeError, match="no field called damge"):
        sheet.but(damge=5)


async def test_an_edit_through_discord_can_be_undone(chat):
    await chat('gm: /campaign start system:d6\nana: /character create name:Rook stats:"Dodge 4D"')
    assert "Strength 2D → 3D" in await chat.ok('ana: /character edit stats:"strength +1D"')
    shown = await chat.ok("ana: /undo\nana: /sheet")
    assert "Strength 2D" in shown
    assert "Dodge 4D" in shown
