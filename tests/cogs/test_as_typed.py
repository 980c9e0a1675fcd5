"""What people type from habit is read as they mean it, or refused with its cure."""

import pytest

from bot import dice
from bot.content import games
from bot.dice import hints
from bot.engine import edits, names, table_rows
from bot.engine.model import Refusal

START = """
    gm: /campaign start system:wasteland
    ben: /character create name:Mercy stats:"STR 7"
    ana: /character create name:Rook stats:"END 12"
    gm: /npc spawn name:Commoner count:4
"""


def made(game, stats):
    return edits.created(games.shipped_game(game), "Bo", False, stats)


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        ("wasteland", "str 10 agi 8 dt-energy 2, PER: 9", "STR 10, AGI 8, dt-energy 2, PER 9"),
        ("yadn", "Malice 4D Dread=3", "malice 4, dread 3"),
        ("d6", "strength 3D+1 dodge 4D", "strength 3D+1, skill.Dodge=4D"),
        ("cairn", "12 STR 9 DEX 4 HP", "STR 12, DEX 9, HP 4"),
        ("new_standard", "ST 7 hp 50", "ST 7, vitality 50"),
    ],
)
def test_stats_need_no_commas(game, typed, clean):
    assert made(game, typed) == made(game, clean)


def test_text_that_looks_like_stats_stays_text():
    assert made("wasteland", "notes 3 STR 4").notes == "3 STR 4"


def test_a_pool_grows_by_a_die():
    sheet = edits.edited(games.shipped_game("yadn"), made("yadn", "malice 3"), "malice +1D")
    assert sheet.malice == 4


@pytest.mark.parametrize(
    ("game", "typed", "cure"),
    [
        ("wasteland", "attack.Bite=1d8 piercing", r"“attack.Bite” here. Use .*\baction.Bite"),
        ("yadn", "attack.Bite=malice harm 3", "Use power.Bite,"),
        ("d20", "class rogue", "write field.class=rogue"),
        ("cairn", "7 HP, claws (d6)", "write attack.claws=d6"),
    ],
)
def test_another_games_key_is_refused_with_this_ones(game, typed, cure):
    with pytest.raises(Refusal, match=cure):
        made(game, typed)


def test_spaces_and_the_do_not_matter_in_a_name():
    known = ["The Culvert", "Orc 1", "Unit 1 2", "long"]
    found = [names.pick(typed, known, "rest") for typed in ("culvert", "the orc1", "long rest")]
    assert found == ["The Culvert", "Orc 1", "long"]
    with pytest.raises(names.Unknown):
        names.pick("unit 12", known, "rest")


async def test_targets_as_they_are_said(chat):
    await chat.ok(START)
    shown = await chat.ok('gm: /damage target:"commoner1, 3 and 4, and Rook" amount:1')
    assert "Commoner 1, 3, 4 and Rook are dealt 1" in shown
    assert "Rook is healed for 1." in await chat.ok("ana: /heal target:me amount:1")


async def test_a_name_may_have_and_in_it(chat):
    await chat.ok(START + 'gm: /npc spawn name:"Skin and Bone" count:2 stats:"END 9"')
    assert (await chat.ok('gm: /damage target:"all Skin and Bone" amount:1')).count("dealt") == 2


async def test_a_tag_gives_the_damage_type_and_full_heals_it(chat):
    await chat.ok(START)
    assert "dealt 5 fire" in await chat.ok("dice: 5\ngm: /damage target:Rook amount:1d6[Fire]")
    assert "two damage types" in await chat.refused(
        "gm: /damage target:Rook amount:1[fire]+1[acid]"
    )
    assert "Damage 0/12" in await chat.ok("gm: /heal target:Rook amount:full")
    await chat.ok('gm: /damage target:"Commoner 1" amount:3')
    assert "Commoner 1 is healed." in await chat.ok('gm: /heal target:"Commoner 1" amount:full')


async def test_conditions_as_they_are_said(chat):
    await chat.ok(START)
    add = "gm: /condition add target:Rook name:"
    assert "Did you mean stunned?" in await chat.ok(add + "stuned")
    assert "END save ends" in await chat.ok(add + 'prone duration:"DC 9 END save"')
    await chat.ok("gm: /combat start")
    assert "until end of Rook" in await chat.ok(add + 'fleeing duration:"end of next turn"')


async def test_a_condition_may_be_named_like_an_effect(chat):
    await chat.ok(START + 'gm: /condition define name:Weak does:"-2 to all rolls"')
    await chat.ok('gm: /ability add name:Hex target:Rook does:"action, ally: Weak for 2 rounds"')
    assert "is Weak" in await chat.ok("ana: /act action:Hex target:Mercy")


@pytest.mark.parametrize(
    ("typed", "regular"),
    [
        (
            "When she hits with her bite, the target must make a DC 9 END save or be stunned",
            "on hit, with Bite: save END 9 or stunned",
        ),
        ('when he dies: say "Alas"', 'when it falls: say "Alas"'),
        ("Recharge 5-6. 4 m cone: 2d6 acid damage", "action, recharge 5, cone 4: 2d6 acid damage"),
        ("makes two bite attacks", "action: attack with Bite twice"),
        ("drink: heals 2d4", "action, consumed: heal 2d4"),
        ("on use: heal 1", "action: heal 1"),
    ],
)
def test_a_sentence_in_a_gms_own_words(typed, regular):
    language = games.shipped_game("wasteland").language
    words = language.words([made("wasteland", "action.Bite=1d8 piercing")], "item")
    assert language.regular(typed, words) == regular


def test_a_suggested_sentence_says_what_it_leaves_out():
    language = games.shipped_game("wasteland").language
    with pytest.raises(Refusal, match=r"That leaves out “.*15-foot cone"):
        language.regular("It spits a 15-foot cone, dealing 2d6 acid damage", language.words())


@pytest.mark.parametrize("game", ["wasteland", "blackout", "d6", "yadn", "new_standard", "d20"])
def test_the_cure_for_bloodied_is_a_sentence(game):
    language = games.shipped_game(game).language
    with pytest.raises(Refusal) as refusal:
        language.regular("when below half health: +1", language.words())
    cure = str(refusal.value).rpartition("write “")[2].partition("”")[0]
    assert language.regular(f"{cure}: +1", language.words()).startswith("always, if ")


async def test_a_potion_that_never_runs_out_says_so(chat):
    await chat.ok(START)
    assert "never used up" in await chat.ok('gm: /item define name:Tonic does:"heals 2d4"')
    assert "never" not in await chat.ok('gm: /item define name:Tonic does:"drink: heals 2d4"')


async def test_rules_finds_what_the_campaign_defined_and_keeps_secrets(chat):
    await chat.ok(f"""{START}
        gm: /condition define name:Rusted does:"each turn: 1 acid damage"
        gm: /ability add name:Mend does:"start of turn: heal 2"
        gm: /npc create name:Queen stats:'does.Howl="action, foe: 3 damage"'
    """)
    assert "start of turn: 1 acid damage" in await chat.ok("ana: /rules topic:rusted")
    assert "Takes no actions" in await chat.ok("ana: /rules topic:stunned")
    assert "It is off" in await chat.ok("ana: /rules topic:encumbrance")
    for name, does in (("Mend", "heal 2"), ("Howl", "3 damage")):
        assert does in await chat.ok(f"gm: /rules topic:{name}")
        assert name not in await chat.refused(f"ana: /rules topic:{name[:-1].lower()}x")
        assert does not in await chat.refused(f"ana: /rules topic:{name}")


async def test_a_spreadsheet_of_inert_attacks_says_where_they_go(chat):
    chat.write("foes.csv", "name,STR,Damage\nRat,3,1d4\n")
    assert "Attacks go under “actions”" in await chat.ok(START + "gm: /npc import file:foes.csv")


async def test_a_spreadsheets_attack_and_damage_make_one_attack(chat):
    chat.write("foes.csv", "name,STR,Attack,Damage\nRat,3,Bite,1d4\n")
    shown = await chat.ok(START + "gm: /npc import file:foes.csv")
    assert "Attack and Damage are read together, as an attack." in shown
    assert any("Bite:" in line and "1d4" in line for line in shown.splitlines())


@pytest.mark.parametrize("heading", ["Attack", "Actions", "Weapon"])
async def test_a_spreadsheets_attacks_can_be_written_whole_in_one_cell(chat, heading):
    chat.write(
        "foes.csv",
        f"name;STR;AGI;{heading}\nGunner;7;9;Pistol 1d6 ballistic, range 10 m, Big Knife (1d4)\n"
        "Shaman;7;7;Summons 1d4 rats\nImp;7;7;Bite 1d6, plus 1d4 fire\n",
    )
    await chat.ok(START + "gm: /npc import file:foes.csv")
    gunner = await chat.ok("gm: /sheet name:Gunner")
    assert "Pistol: ➡️ 1 AP. Ranged 10 m (+0). 1d6 ballistic." in gunner
    assert "Big Knife: ➡️ 1 AP. Melee. 1d4 bludgeoning." in gunner
    assert f"{heading}: Summons 1d4 rats" in await chat.ok("gm: /sheet name:Shaman")
    assert f"{heading}: Bite 1d6, plus 1d4 fire" in await chat.ok("gm: /sheet name:Imp")


async def test_an_attack_in_one_cell_keeps_its_bonus_to_hit(chat):
    chat.write("foes.csv", 'name,STR,DEX,Attack\nRat,3,9,"Bite +4 to hit, 1d6+2 piercing"\n')
    await chat.ok("gm: /campaign start system:d20\ngm: /npc import file:foes.csv")
    lines = (await chat.ok("gm: /sheet name:Rat")).splitlines()
    assert any("Bite:" in line and "1d6+2" in line and "4" in line for line in lines)


async def test_an_edit_spells_xp_in_capitals(chat):
    assert "XP 0 → 100" in await chat.ok(START + 'ana: /character edit stats:"xp +100"')


async def test_a_plural_is_all_of_a_kind_that_can_be_seen(chat):
    await chat.ok(START + "gm: /npc spawn name:Raider count:2 hidden:True")
    shown = await chat.ok("gm: /condition add target:commoners name:prone")
    await chat.ok('gm: /condition remove target:"all Commoner" name:prone')
    assert shown == await chat.ok('gm: /condition add target:"Commoner 1-4" name:prone')
    assert "Raider" not in await chat.refused("ana: /attack target:raiders")


def test_accents_can_be_left_off_a_name():
    known = ["Café Ghoul", "Zoë", "Zoë's Dog", "René", "Rene", "Léa", "Lèa", "がま"]
    for typed, meant in (("cafe gh", "Café Ghoul"), ("zoe", "Zoë"), ("rene", "Rene")):
        assert names.pick(typed, known, "NPC") == meant
    for typed in ("lea", "かま"):
        with pytest.raises(Refusal):
            names.pick(typed, known, "NPC")


def test_commas_in_a_table():
    ranged = table_rows.in_one_line("1-2 nothing, really, 3-5 1d6 caps, 6 a knife")
    assert ranged.rows == ("1-2. nothing, really", "3-5. 1d6 caps", "6. a knife")
    assert table_rows.in_one_line("rope, frayed;").rows == ("1. rope, frayed",)
    assert table_rows.in_one_line("Exactly 1,000 caps").rows == ("1. Exactly 1,000 caps",)
    with pytest.raises(Refusal, match="“sun; rain; fog”"):
        table_rows.in_one_line("sun, rain, fog")


@pytest.mark.parametrize("typed", ["!r 1d20+4 adv", "/roll 1d20+4 adv", "1d20+4 (adv)"])
def test_another_bots_roll(typed):
    assert (str(read := dice.parse(typed)), read.label) == ("2d20kh1 + 4", "")


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("/gmroll 1d20", "Use visibility:gm"),
        ("/br 1d20", "Use visibility:blind"),
        ("!rr 6 4d6kh3", "write 6x"),
        ("[[1d20]]", "Leave out the double brackets: 1d20"),
        ("1d20 + DEX", "is @dex"),
    ],
)
def test_another_bots_command_is_refused_with_its_cure(typed, cure):
    with pytest.raises(dice.DiceError, match=cure):
        dice.parse(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("1d20+5 DC 15", "1d20+5>=15"), ("1d8+2d6+3 crit", "2d8+4d6+3"), ("8d6 half", "(8d6)/2")],
)
def test_a_label_that_other_bots_act_on(typed, meant):
    assert [hint.rpartition(" ")[2] for hint in hints.hints(dice.parse(typed))] == [f"{meant}."]


async def test_does_among_an_items_stats_points_to_its_option(chat):
    await chat.ok(START)
    for stats in ("does=action: 1 damage", 'weight 1, Does.Zap="action: 1 damage"'):
        assert "the does option" in await chat.refused(f"gm: /item define name:Rod stats:'{stats}'")
    await chat.ok('gm: /item define name:Rod does:"action, foe: 1d6 damage"')
