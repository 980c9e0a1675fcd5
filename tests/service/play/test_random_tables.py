import pytest

from bot.content import games as content
from bot.engine import finds, table_rows
from bot.engine.book import Homebrew
from bot.engine.play import Play
from tests.support.chat import public
from tests.support.dice import ScriptedDice

START = """
    gm: /campaign start system:wasteland name:Saga
    ana: /character create name:Rook stats:"STR 10"
    gm: /table add name:Gems rows:"Ruby; Opal"
    gm: /table add name:Hoard rows:"1-3 Dust; 4-5 2d4 x 10 coins and [[gems]]; 6 1d4 Bandages"
    gm: /table add name:Road rows:"1d4 hungry raiders with a machete"
"""


async def test_dice_and_tables_inside_rows(chat):
    shown = await chat(START + "dice: 4 3 2 2 1\nana: /table roll name:hoard count:2")
    assert shown.split("\n")[:2] == ["1: 50 coins and Opal", "2: Dust"]
    await chat(r"""gm: /table add name:Odd rows:'11-26 Low; 31-66 \1d8 damage, [[1d4]] R2D2s'""")
    assert "1d8 damage, 4 R2D2s" in await chat("dice: 3 1 4\nana: /table roll name:Odd")


async def test_a_loop_and_a_missing_table_stop_and_say_so(chat):
    shown = await chat(START + 'gm: /table add name:Echo rows:"[[Nope]] [[Echo]] [[Echo]]"')
    assert "text until there is one: Nope" in shown
    shown = await chat("gm: /table roll name:Echo count:20")
    assert "only 10 deep" in shown
    assert "too much to roll at once" in shown
    assert "no table called Nope" in shown


async def test_give_and_spawn_work_once_each_after_a_restart(chat):
    await chat(START + 'ben: /character create name:Wren stats:"STR 9"')
    shown = await chat("dice: 1 3\ngm: /table roll name:Road")
    assert "To give: Machete" in shown
    assert "To spawn: 3 × Raider" in shown
    spawn = chat.button("Spawn")
    assert "Only a GM" in await chat.refused("restart\nana: [Spawn]")
    assert "Raider 1, Raider 2 and Raider 3 appear" in await chat("gm: [Spawn]")
    assert "out of date" in await chat.press("gm", spawn)
    assert "Wren gains Machete" in await chat("gm: [Give > Wren]")


async def test_a_players_find_is_their_own(chat):
    await chat(START + 'ben: /character create name:Wren stats:"STR 9"')
    assert "Spawn" not in await chat("ana: /table roll name:Road")
    await chat("dice: 6 3\nana: /table roll name:Hoard")
    assert "not yours" in await chat.refused("ben: [Give]")
    assert "Rook gains 3 × Bandages" in await chat("ana: [Give]")
    await chat("ana: /undo")
    assert "Bandages" not in await chat("ana: /sheet")


@pytest.mark.parametrize("visibility", ["private", "gm"])
async def test_a_secret_roll_spawns_unseen(chat, visibility):
    shown = await chat(START + f"dice: 1 2\ngm: /table roll name:Road visibility:{visibility}")
    assert "aider" not in public(shown)
    shown = await chat("gm: [Spawn]")
    assert "Raider A and Raider B lurk unseen" in shown
    assert "aider" not in public(shown) + await chat("ana: /log")


async def test_a_blind_roll_is_for_the_gms_alone(chat):
    shown = await chat(START + "dice: 2\nana: /table roll name:Gems visibility:blind")
    assert "Opal" not in shown + await chat("ana: [Show result]") + await chat("ana: /log")
    assert "Opal" in await chat("gm: [Show result]")


async def test_a_hidden_table_is_unknown_to_players(chat):
    await chat(START + "gm: /table add name:Gems rows:Ruby replace:True hidden:True")
    assert "Gems" not in await chat("ana: /table list")
    assert "Gems" not in await chat.refused("ana: /table roll name:gemz")
    assert "Gems" not in await chat.refused('ana: /ability add name:Dig does:"self: roll on gemz"')
    assert await chat.suggest("ana", "table roll", "name") == ["Hoard", "Road"]
    shown = await chat("dice: 4 1 1 1\nana: /table roll name:Hoard")
    assert "20 coins and Ruby" in shown
    assert "Gems" not in shown + await chat("ana: /log")


async def test_only_gms_change_or_read_tables(chat):
    await chat(START)
    for line in ("add name:A rows:b", "import", "delete name:Gems", "list name:Gems"):
        assert "Only a GM" in await chat.refused(f"ana: /table {line}")
    assert "replace:True" in await chat.refused("gm: /table add name:gems rows:Jade")
    assert "4-5: 2d4 x 10 coins" in await chat("gm: /table list name:Hoard")
    assert "still named by Hoard" in await chat("gm: /table delete name:gems")
    assert "Opal" in await chat("gm: /undo\nrestart\ndice: 2\nana: /table roll name:Gems")


async def test_an_ability_rolls_on_one(chat):
    await chat(START + 'gm: /ability add name:Dig does:"self: roll on Gems" target:Rook')
    assert "Dig: Opal" in await chat("dice: 2\nana: /act action:Dig")
    await chat("gm: /table delete name:Gems\ngm: /campaign export")
    chat.write("saga.yaml", chat.files["saga.yaml"])
    await chat.ok("channel: cellar\ngm: /campaign import file:saga.yaml")


@pytest.mark.parametrize("system", content.shipped())
@pytest.mark.some_games
async def test_loot_and_tables_are_kept_in_files(chat, games, system):
    foe = games[system].book.game.demo.npcs[0].name
    chat.write("t.md", "# Gems\n1. Ruby: red\n2. Opal\n# Purse\n- [[Gems]]\n# Other\n- Dust")
    shown = await chat(f"""
        gm: /campaign start system:{system} name:Saga
        gm: /table import file:t.md hidden:True
        gm: /npc create name:Brute base:"{foe}" stats:loot=Purse
        gm: /npc spawn name:Brute stats:loot=Purs
    """)
    assert "Did you mean Purse?" in shown
    assert "Purs" not in public(shown) + await chat("ana: /sheet name:Brute")
    await chat("gm: /npc export name:Brute\ngm: /campaign export")
    for name, data in chat.files.items():
        chat.write(name, data)
    await chat.ok(f"""
        channel: cellar
        gm: /campaign start system:{system}
        gm: /npc import file:brute.yaml
    """)
    assert "Loot: Purse" in await chat("gm: /sheet name:Brute")
    assert "Other" not in await chat("gm: /table list")
    assert "Ruby: red" in await chat("dice: 1 1\ngm: /table roll name:Purse")
    shown = await chat("channel: attic\ngm: /campaign import file:saga.yaml\ngm: /table list")
    assert "Other: 1d1, 1 row, hidden" in shown


def test_loot_gives_text_gear_and_money(games):
    purse = table_rows.typed(["Dust", "2d6 caps, 1d4 Bandages and a machete"])
    game = games["wasteland"].extended(Homebrew(tables={"Purse": purse}))
    npc = game.bestiary["Raider"]
    for loot, dice, text, gear, money in [
        (
            "purse",
            "d2: 2, d6: 3 4, d4: 2",
            "7 caps, 2 Bandages and a machete",
            {"Bandages": 2, "Machete": 1},
            7,
        ),
        ("1d6 coins and [[Purse]]", "d6: 5, d2: 1", "5 coins and Dust", {}, 5),
        ("", "", "", {}, 0),
    ]:
        found = finds.loot(Play(game, ScriptedDice(dice)), npc.but(loot=loot))
        assert (found.text, found.money) == (text, money)
        assert {item.name: item.count for item in found.gear} == gear


@pytest.mark.parametrize(
    ("text", "money"),
    [
        ("1,200 gp and $5", 1205),
        ("12 gold pieces in a sock", 12),
        ("3 pips, 1 pip", 4),
        ("3 gold rings", 0),
        ("A ring worth 50 gp, and a cup (10 gp)", 0),
        ("7 sp", 0),
    ],
)
def test_money(text, money):
    assert finds.money_in(text, "Pips")[0] == money


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("3 starving wolves and two Wolf Riders", {"Wolf": 3, "Wolf Rider": 2}),
        ("Arrow x20, 2 × rope, arrows (5)", {"Arrow": 25, "Rope": 2}),
        ("50 ft rope, 30 feet of rope", {"Rope": 2}),
        ("A +2 arrow", {"Arrow": 1}),
        ("No wolves, but a sparrow", {}),
    ],
)
def test_names_and_their_counts(text, found):
    assert finds.named([text], ["Wolf", "Wolf Rider", "Arrow", "Rope"]) == found
