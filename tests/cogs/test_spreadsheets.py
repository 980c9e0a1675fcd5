"""Spreadsheets in and out, through the commands."""

import pytest

from tests.support.chat import public
from tests.support.workbooks import xlsx

START = "gm: /campaign start system:wasteland\n"


def download(chat):
    for name, data in chat.files.items():
        chat.write(name, data)


async def test_a_bestiary_goes_from_a_template_to_a_fight_and_out_again(chat):
    assert "here is a template" in await chat.ok(START + "gm: /npc export")
    download(chat)
    assert "Example " in await chat.ok("gm: /npc import file:bestiary.csv")
    chat.write("foes.xlsx", xlsx(Foes=[["Name", "STR", "Lair"], ["@everyone", 12, "**Mill**"]]))
    shown = await chat.ok("gm: /npc import file:foes.xlsx")
    assert "Kept as free fields, which no rule reads: Lair" in shown
    assert not public(shown)
    assert not chat.pings()
    before = await chat.documents()
    await chat.ok("gm: /npc export format:xlsx")
    download(chat)
    assert "already has" in await chat.refused("gm: /npc import file:bestiary.xlsx")
    await chat.ok("gm: /npc import file:bestiary.xlsx replace:True")
    assert await chat.documents() == before


async def test_a_file_with_a_mistake_changes_nothing_and_one_without_is_undone_whole(chat):
    chat.write("bad.csv", "name,STR\nOgre,12\nRat,x")
    assert "Row 3: Rat: STR takes" in await chat.refused(START + "gm: /npc import file:bad.csv")
    before = await chat.documents()
    chat.write("good.csv", "name,STR\nRat,3\nOgre,12\nBat,2")
    listed = await chat.ok("gm: /npc import file:good.csv\ngm: /npc list")
    assert listed.index("Bat") < listed.index("Ogre") < listed.index("Rat")
    await chat.ok("gm: /undo")
    assert await chat.documents() == before


async def test_menus_ask_which_column_is_which_and_outlive_a_restart(chat):
    chat.write("foes.csv", "Ogre,cave,12,40\nRat,sewer,3,2")
    assert "What is column A?" in await chat.ok(START + "gm: /npc import file:foes.csv")
    await chat.ok("""
        gm: [This column is > name]
        gm: [This column is > left out]
        gm: [Back]
        gm: [This column is > free text]
        restart
        gm: [This column is > STR]
    """)
    assert "Ogre and Rat" in await chat.ok("gm: [This column is > health]")
    shown = await chat.ok("gm: /sheet name:Ogre")
    assert all(part in shown for part in ("Health 40", "STR 12", "Column B: cave")), shown


async def test_headings_in_another_language_name_the_fields_that_are_left(chat):
    chat.write("gruppe.csv", "Name;Stärke;Herkunft\nRook;9;Hafen")
    shown = await chat.ok(START + "ana: /character import file:gruppe.csv")
    assert "What is column B (Stärke)?" in shown
    shown = await chat.ok("ana: [This column is > STR]\nana: [Import, with the rest as text]")
    assert "Imported: Rook" in public(shown)
    assert "Herkunft" in shown


async def test_a_first_row_of_words_can_be_said_to_be_no_header(chat):
    chat.write("loot.csv", "Rope,Long\nLamp,Dim")
    await chat.ok(START + "gm: /item import file:loot.csv\ngm: [First row is not a header]")
    shown = await chat.ok("gm: [This column is > name]\ngm: [This column is > note]")
    assert "ready for /item add: Rope and Lamp" in shown


@pytest.mark.parametrize("kind", ["yaml", "csv", "xlsx"])
async def test_a_character_and_gear_move_to_another_campaign(chat, kind):
    await chat.ok(f"""{START}
        gm: /item define name:Tonic does:"consumed, ally: heal 2"
        ana: /character create ready:Brick stats:field.Background=Medic
        ana: /item add name:Tonic
        ana: /character export format:{kind}
        gm: /item export format:{kind}
    """)
    download(chat)
    sheet = await chat.ok("ana: /sheet")
    await chat.ok(f"channel: cellar\n{START}ana: /character import file:brick.{kind}")
    assert await chat.ok("ana: /sheet") == sheet
    await chat.ok(f"gm: /item import file:gear.{kind}")
    assert "heal 2" in await chat.ok("ana: /item remove name:Tonic\nana: /item add name:Tonic")


async def test_gear_is_replaced_only_when_asked_and_its_copies_follow(chat):
    await chat.ok(
        START + "ana: /character create name:Rook stats:STR=9\nana: /item add name:Machete"
    )
    chat.write("gear.csv", "name,damage\nMachete,2d12")
    assert "replace:True" in await chat.refused("gm: /item import file:gear.csv")
    assert "Also changed for Rook" in await chat.ok("gm: /item import file:gear.csv replace:True")
    assert "2d12" in await chat.ok("ana: /sheet")


async def test_gear_can_be_pasted_and_is_the_gms(chat):
    await chat.ok(START + "gm: /item import")
    assert "Axe" in await chat.ok('gm: form Rows:"name,damage\\nAxe,1d8"')
    chat.write("gear.csv", "name,damage\nPike,1d8")
    assert "Only a GM" in await chat.refused("ana: /item import file:gear.csv")
    assert "Only a GM" in await chat.refused("ana: /item export format:csv")


@pytest.mark.parametrize("column", ["does", "stats"])
async def test_a_player_cannot_pry_through_a_spreadsheet(chat, column):
    sentence = "on hit: {target.STR} raw damage"
    cell = sentence if column == "does" else f'"does.Spy=""{sentence}"""'
    chat.write("me.csv", f"name,{column}\nRook,{cell}")
    shown = await chat.refused(START + "ana: /character import file:me.csv")
    assert "Only a GM can write a formula" in shown
    assert "Row 2" in shown


async def test_a_spreadsheet_is_no_campaign(chat):
    chat.write("foes.csv", "name,STR\nOgre,12")
    assert "That is a spreadsheet" in await chat.refused("gm: /campaign import file:foes.csv")


async def test_an_import_names_the_words_that_are_left_to_the_gm(chat):
    chat.write("foes.csv", "name,action.Bite\nRat,Melee. 1d4\nBat,Melee. 1d4. It steals a hat")
    shown = await chat.ok(START + "gm: /npc import file:foes.csv")
    assert "not run (GM applies): Bat's Bite." in shown
