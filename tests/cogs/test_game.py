"""A game as one file, through the real cogs: starting, changing, going back and exporting."""

import json

import pytest

from bot.content import uploaded
from tests.custom.conftest import EMBER

TABLE = """
    gm: /campaign start file:ember.yaml
    ana: /character create name:Ash stats:"might 4, grit 5"
    gm: /npc spawn name:Imp
"""
# Might is called brawn and stops at 3, armour has gone, and hp is 2 higher.
SECOND = (
    EMBER.replace("might", "brawn")
    .replace("from: 0, to: 5", "from: 0, to: 3")
    .replace(", armour: {default: 0, worn: true}", "")
    .replace("max(0, amount - armour)", "amount")
    .replace(", armour: 1}", "}")
    .replace("4 + 2 * grit", "6 + 2 * grit")
    .replace("damage 1d6", "damage 1d8")
    + "renamed: {might: brawn}\n"
)
UPGRADE = "gm: /game upload file:second.yaml\ngm: [Apply]"


@pytest.fixture
async def ember(chat):
    chat.write("ember.yaml", "# Our game\n" + EMBER)
    chat.write("second.yaml", SECOND)
    await chat.ok(TABLE)
    return chat


async def sheets(chat):
    rows = await chat.documents()
    return {(shelf, key): json.loads(body) for _, shelf, key, body in rows if shelf != "game"}


async def test_an_attached_file_is_played_and_outlasts_a_restart(ember):
    shown = await ember.ok("restart\ndice: 3 4\nana: /check trait:might")
    assert "11" in shown
    assert "hp 14/14" in (await ember.ok("ana: /sheet")).lower()


async def test_with_no_game_named_a_menu_offers_them_and_keeps_the_name(chat):
    await chat.ok('gm: /campaign start name:"Act 1: Dust~2"')
    assert not await chat.documents()
    assert "Dust~2 begins" in (await chat.ok("gm: [Game > Wasteland]")).replace("\\", "")


async def test_a_system_and_a_file_together_are_refused(chat):
    chat.write("ember.yaml", EMBER)
    assert "not both" in await chat.refused("gm: /campaign start system:d6 file:ember.yaml")


async def test_a_bad_file_gets_every_mistake_with_its_line_and_starts_nothing(chat):
    chat.write("bad.yaml", EMBER.replace("7 + might", "7 + mihgt").replace("turns:", "truns:"))
    shown = await chat.refused("gm: /campaign start file:bad.yaml")
    assert "Line 4" in shown
    assert "might" in shown
    assert "Line 18" in shown
    assert "Did you mean turns" in shown


async def test_a_file_cannot_take_the_id_of_a_game_in_python(chat):
    chat.write("mine.yaml", "game: Wasteland")
    assert "id: my-wasteland" in await chat.refused("gm: /campaign start file:mine.yaml")


async def test_a_game_file_given_to_another_import_is_named_for_what_it_is(ember):
    assert "/game upload" in await ember.refused("gm: /npc import file:ember.yaml")


async def test_the_export_is_the_file_with_its_comments_and_only_for_a_gm(ember):
    await ember.refused("ana: /game export")
    await ember.refused("ana: /game upload file:second.yaml")
    await ember.refused("ana: /game revert")
    await ember.ok("gm: /game export")
    assert ember.files["ember.game.yaml"].decode() == "# Our game\n" + EMBER


async def test_a_game_in_python_has_no_file(chat):
    shown = await chat.refused("gm: /campaign start system:d6\ngm: /game export")
    assert "/campaign rule" in shown


async def test_an_upload_shows_what_would_change_and_changes_nothing_until_applied(ember):
    before = await ember.documents()
    shown = await ember.ok("gm: /game upload file:second.yaml")
    assert shown.startswith("(only gm)")
    for change in ("might is now brawn", "gone: armour", "14/14 → 16/16", "is now 3"):
        assert change in shown
    assert await ember.documents() == before
    await ember.ok("restart\ngm: [Apply]")
    sheet = (await ember.ok("ana: /sheet")).lower()
    assert "hp 16/16" in sheet
    assert "brawn 3" in sheet


async def test_going_back_restores_every_sheet_as_it_was(ember):
    await ember.ok("""
        ben: /character create ready:Rook
        gm: /damage target:Ash amount:3
        gm: /ability add name:Shove does:"action, foe: {might} damage" target:Ash
        gm: /ability add name:Brace does:"action: heal {armour}" target:Ash
        gm: /item define name:Helm stats:"slot head, armour 2"
        gm: /item add name:Helm actor:Ash
        gm: /npc create name:Ogre stats:"might 5, armour 2"
        gm: /encounter save name:Den
    """)
    before = await sheets(ember)
    await ember.ok(UPGRADE)
    assert "{brawn} damage" in await ember.ok("ana: /sheet")
    assert "1d8" in await ember.ok("ben: /sheet")
    await ember.ok("restart\ngm: /game revert")
    assert await sheets(ember) == before


async def test_a_value_that_was_changed_after_it_was_cut_down_stays_changed(ember):
    await ember.ok(f'{UPGRADE}\nana: /character edit stats:"brawn 2"\ngm: /game revert')
    assert "might 2" in (await ember.ok("ana: /sheet")).lower()


async def test_a_second_revert_brings_the_newer_rules_back(ember):
    await ember.refused("gm: /game revert")
    await ember.ok(f"{UPGRADE}\ngm: /game revert\ngm: /game revert")
    assert "brawn 3" in (await ember.ok("ana: /sheet")).lower()


async def test_undo_and_redo_stop_at_new_rules(ember):
    await ember.ok(f"gm: /damage target:Ash amount:3\ngm: /undo\n{UPGRADE}")
    await ember.refused("gm: [Redo]")
    assert "/game revert" in await ember.refused("gm: /undo")


async def test_new_rules_are_shown_in_a_fight_and_wait_for_its_end(ember):
    shown = await ember.ok("gm: /combat start\ngm: /game upload file:second.yaml")
    assert "/combat end, and then press Apply" in shown
    assert "left open ends" not in shown
    assert "/combat end" in await ember.refused("gm: [Apply]")
    assert "no earlier version" in await ember.refused("gm: /game revert")
    assert "brawn 3" in (await ember.ok("gm: /combat end\ngm: [Apply]\nana: /sheet")).lower()
    await ember.ok("gm: /combat start\nthread: side")
    assert "another channel" in await ember.refused("gm: /game revert")


async def test_a_preview_of_rules_that_have_since_changed_is_out_of_date(ember):
    await ember.ok("gm: /game upload file:second.yaml")
    stale = ember.button("Apply")
    await ember.ok(UPGRADE)
    assert "changed since" in await ember.press("gm", stale)


async def test_two_campaigns_play_different_versions_of_one_game(ember):
    await ember.ok(f"{UPGRADE}\nchannel: other\n{TABLE}\nrestart")
    assert "hp 14/14" in (await ember.ok("ana: /sheet")).lower()
    assert "hp 16/16" in (await ember.ok("channel: table\nana: /sheet")).lower()


@pytest.mark.parametrize("start", ["", "  # indented\n", "# no\u200bwidth\n"])
async def test_a_campaigns_export_brings_its_game_and_what_was_kept(ember, start):
    ember.write("second.yaml", start + SECOND)
    await ember.ok('gm: /ability add name:Brace does:"action: heal {armour}" target:Ash')
    await ember.ok(f"{UPGRADE}\ngm: /game export")
    source, sheet = ember.files["ember.game.yaml"], await ember.ok("ana: /sheet")
    await ember.ok("gm: /campaign export")
    ember.write("whole.yaml", ember.files["ember.yaml"])
    await ember.ok("channel: other\ngm: /campaign import file:whole.yaml\ngm: /game export")
    assert ember.files["ember.game.yaml"] == source
    assert await ember.ok("ana: /sheet") == sheet


async def test_stored_rules_that_no_longer_compile_leave_export_and_upload_open(ember):
    await ember.ok("gm: /damage target:Ash amount:3\ngm: /combat start")
    sql = "UPDATE documents SET body = replace(body, '7 + might', '7 + wits') WHERE shelf = 'game'"
    await ember.service.store.database.write([(sql, ())])
    shown = await ember.refused("restart\nana: /sheet")
    assert "/game upload" in shown
    assert "Line 5" in shown
    assert "🎲 4" in await ember.ok("dice: 4\nana: /roll dice:1d6")
    await ember.ok("gm: /campaign export")
    assert b"name: Ash" in ember.files["ember.yaml"]
    await ember.ok("gm: /game export")
    ember.write("mended.yaml", ember.files["ember.game.yaml"].replace(b"wits", b"might"))
    assert "fight that was left open ends" in await ember.ok("gm: /game upload file:mended.yaml")
    assert "hp 11/14" in (await ember.ok("gm: [Apply]\nana: /sheet")).lower()
    assert "cannot be read" in await ember.refused("gm: /game revert")
    await ember.ok("gm: /combat start")


def test_one_file_is_compiled_once_while_it_is_in_use():
    game = uploaded.stored(EMBER)
    assert uploaded.stored(EMBER) is game


async def test_a_stat_that_seems_renamed_gets_the_line_that_would_say_so(ember):
    ember.write("third.yaml", EMBER.replace("grit", "nerve"))
    assert "renamed: {grit: nerve}" in await ember.ok("gm: /game upload file:third.yaml")


SALT = """
game: Salt
stats: {Nerve: 2}
gear: {Hook: 1d6, Pistol: 2d4}
characters: {Bess: {Nerve: 3, items: [Hook, Pistol]}}
tables: {Flotsam: [Driftwood]}
"""


async def test_a_preview_says_what_dropped_gear_and_tables_leave_behind(chat):
    chat.write("salt.yaml", SALT)
    second = SALT.replace("Nerve", "Wits").replace(", Pistol: 2d4", "").replace(", Pistol", "")
    chat.write(
        "second.yaml", second.replace("tables: {Flotsam: [Driftwood]}", "renamed: {Nerve: Wits}")
    )
    await chat.ok("""
        gm: /campaign start file:salt.yaml
        ana: /character create ready:Bess
        gm: /npc create name:Eel stats:loot=Flotsam
        gm: /table add name:Wreck rows:"[[Flotsam]]; Nothing"
    """)
    shown = await chat.ok("gm: /game upload file:second.yaml")
    assert "characters: Bess items without Pistol\n" in shown
    assert "Pistol has gone from the gear. Those who have one keep it: Bess." in shown
    assert "Flotsam has gone, and is still named by: Wreck and the loot of Eel." in shown


@pytest.mark.parametrize(
    "rows",
    [
        "{1-3: Lint, 4-6: Gold}",
        "[1-3 Lint, 4-6: Gold]",
        "{dice: 1d6, rows: {1-3: Lint, 4-6: Gold}}",
    ],
)
async def test_a_range_in_a_files_table_may_have_a_colon(chat, rows):
    chat.write("salt.yaml", f"game: Salt\ntables: {{Pockets: {rows}}}")
    await chat.ok("gm: /campaign start file:salt.yaml")
    assert (await chat.ok("dice: 4\nana: /table roll name:Pockets")).startswith("Gold\n")


async def test_a_row_that_is_not_text_is_one_mistake(chat):
    chat.write("salt.yaml", "game: Salt\ntables: {Pockets: [Lint, Gold: much]}")
    assert (await chat.refused("gm: /campaign start file:salt.yaml")).count("Line 2") == 1


REEF = """
game: Reef
stats: {Brawn: 2, Wits: 2}
meters: {HP: 4 * Brawn}
conditions: {Soaked: -2 on checks}
characters: {Bess: {Brawn: 3}}
bestiary:
  Hag:
    HP: 20
    Wits: 4
    attacks: {Claws: {damage: 1d6, does: "on hit: Soaked for 1 round"}}
    loot: Flotsam
tables: {Flotsam: [Driftwood]}
"""


@pytest.fixture
async def reef(chat):
    chat.write("reef.yaml", REEF)
    await chat.ok("""
        gm: /campaign start file:reef.yaml
        ana: /character create ready:Bess
        gm: /npc spawn name:Hag count:2
    """)
    return chat


async def preview(chat, *changes, more=""):
    text = REEF
    for old, new in changes:
        text = text.replace(old, new)
    chat.write("next.yaml", text + more)
    return await chat.ok("gm: /game upload file:next.yaml")


async def test_npcs_follow_their_stat_block_but_for_what_the_gm_edited(reef):
    await reef.ok("""
        gm: /npc edit name:"Hag 2" stats:"Wits 1"
        gm: /damage target:"Hag 2" amount:3
        gm: /encounter save name:Den
        gm: /npc save name:"Hag 1" as:Hag
    """)
    before = await sheets(reef)
    changes = ("HP: 20", "HP: 12"), ("Wits: 4", "Wits: 5"), ("1d6", "1d8")
    shown = await preview(reef, *changes, ("Soaked", "Wet"), ("Flotsam", "Jetsam"))
    assert "Hag HP 20 → 12, Wits 4 → 5" in shown
    assert "follow their stat blocks" in shown
    assert "has gone" not in shown
    await reef.ok("gm: [Apply]")
    edited = await reef.ok('gm: /sheet name:"Hag 2"')
    assert all(each in edited for each in ("HP 9/12", "Wits 1", "1d8"))
    for making, name in (("/npc spawn name:Hag", "Hag 3"), ("/encounter load name:Den", "Hag 4")):
        await reef.ok(f"gm: {making}")
        sheet = await reef.ok(f'gm: /sheet name:"{name}"')
        assert all(each in sheet for each in ("HP 12/12", "Wits 5", "1d8"))
    await reef.ok("gm: /undo\ngm: /undo\ngm: /game revert")
    assert await sheets(reef) == before


async def test_a_character_keeps_its_numbers_when_its_ready_one_changes(reef):
    assert "/character edit for: Bess" in await preview(reef, ("{Brawn: 3}", "{Brawn: 4}"))
    assert "Brawn 3" in await reef.ok("gm: [Apply]\nana: /sheet")


async def test_a_higher_maximum_raises_nobody_who_has_fallen(reef):
    await reef.ok('gm: /damage target:"Bess, Hag 1" amount:20')
    assert "HP 0/12 → 0/15" in await preview(reef, ("4 * Brawn", "5 * Brawn"), ("20", "30"))
    assert "HP 0/30" in await reef.ok('gm: [Apply]\ngm: /sheet name:"Hag 1"')


async def test_a_condition_that_goes_is_told_of_though_a_stat_is_renamed_beside_it(reef):
    await reef.ok("""
        gm: /ability add name:Heave does:"action, foe: save Brawn 9 or Soaked" target:Bess
        gm: /condition add name:Soaked target:"Hag 1"
    """)
    changes = ("Brawn", "Might"), ("Soaked", "Wet")
    shown = await preview(reef, *changes, more="renamed: {Brawn: Might}")
    assert "renamed: {Soaked: Wet}" in shown
    assert "Heave names something that has gone" in shown
    assert "soaked has gone, and does nothing to: Hag 1" in shown


async def test_what_names_the_campaigns_own_table_or_weapon_still_works(reef):
    await reef.ok("""
        gm: /table add name:Wreck rows:"A mast; A keel"
        gm: /item define name:Harpoon stats:"damage 1d6, trait Brawn"
        gm: /ability add name:Dive does:"action: roll on Wreck"
        gm: /ability add name:Barb does:"on hit, with Harpoon: 1 damage"
        gm: /item define name:Net does:"action: roll on Wreck"
        gm: /condition define name:lucky does:"start of turn: roll on Wreck"
    """)
    before = await reef.ok("gm: /ability list")
    assert "has gone" not in await preview(reef, ("Brawn", "Might"), more="renamed: {Brawn: Might}")
    await reef.ok("gm: [Apply]")
    assert await reef.ok("gm: /ability list") == before.replace("Brawn", "Might")
    assert "A keel" in await reef.ok(
        "gm: /item add name:Net actor:Bess\ndice: 2\nana: /act action:Net"
    )


async def test_a_kept_ability_follows_renames_and_returns_only_when_it_can_run(reef):
    does = "action: heal {Brawn}; roll on Flotsam"
    await reef.ok(f'gm: /ability add name:Comb does:"{does}" target:Bess')
    might, jetsam = ("Brawn", "Might"), ("Flotsam", "Jetsam")
    renamed = "renamed: {Brawn: Might}"
    shown = await preview(reef, might, jetsam, more=renamed)
    assert "Comb names something that has gone (Flotsam)" in shown
    await reef.ok("gm: [Apply]")
    await preview(reef, might, jetsam, ("HP: 20", "HP: 21"), more=renamed)
    await reef.ok("gm: [Apply]")
    assert "Comb" not in await reef.ok("gm: /ability list")
    await preview(reef, might, more=renamed)
    await reef.ok("gm: [Apply]")
    assert "Comb: action: heal {Might}; roll on Flotsam" in await reef.ok("gm: /ability list")
    assert "Driftwood" in await reef.ok("ana: /act action:Comb")


async def test_a_macro_reads_a_stat_by_its_old_name(reef):
    await reef.ok('ana: /macro save name:heave dice:"1d6 + @Brawn"')
    await preview(reef, ("Brawn", "Might"), more="renamed: {Brawn: Might}")
    assert "heave: 7" in await reef.ok("gm: [Apply]\ndice: 4\nana: /roll dice:heave")


async def test_a_box_for_wounds_is_on_the_turn_card_only_once_it_is_marked(chat):
    shown = await chat.ok("""
        gm: /campaign start system:pool
        ana: /character create ready:Marl
        gm: /npc spawn name:Watchman
        gm: /combat start
    """)
    assert "Marl: Stress 0/9" in shown
    assert "Lesser" not in shown
    assert "Lesser 1/2" in await chat.ok("gm: /damage target:Marl amount:1\ngm: /combat status")
