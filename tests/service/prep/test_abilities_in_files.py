"""Abilities, and a campaign's own definitions, go out in files and come back checked."""

import json

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from bot import cli
from bot.content import games, parts, reading
from bot.content.fitting import Faulty
from bot.service.core import limits

START = "gm: /campaign start system:wasteland name:Saga\n"
DEFINE = """
gm: /condition define name:feverish does:"end of turn: 1 raw damage"
gm: /condition define name:festering does:"start of turn: feverish for 1 round"
gm: /condition define name:blessed does:"always: half speed"
gm: /item define name:Tonic does:"action, consumed, ally: heal 1; cure festering"
gm: /ability add name:Mend does:"start of turn: heal 1"
"""
VIPER = """
gm: /npc create name:Viper stats:"does.Fang=on hit: festering for 2 rounds"
gm: /npc export
"""
ANEW = "gm: /campaign delete\ngm: [Delete]\nchannel: new\n"
PRYING = "on hit: {target.STR} damage"


async def world_of(chat):
    ((campaign,),) = await chat.service.store.database.fetch("SELECT id FROM campaigns")
    return await chat.service.ledger.peek(campaign)


async def sheet_of(chat, name):
    sheets = (await world_of(chat)).sheets(chat.channel.id).values()
    return next(sheet for sheet in sheets if sheet.name == name)


def keep(chat, name):
    chat.write(name, chat.files[name])
    return YAML(typ="safe").load(chat.files[name])


def read(text):
    return reading.read(text.encode(), "file.yaml", games.shipped(), "wasteland")


def mistakes(text):
    with pytest.raises(Faulty) as raised:
        read(text)
    return raised.value.mistakes


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_a_campaigns_definitions_come_back_equal(chat, system):
    await chat.ok(f"gm: /campaign start system:{system} name:Saga{DEFINE}gm: /campaign export")
    before = (await world_of(chat)).homebrew
    keep(chat, "saga.yaml")
    shown = await chat.ok(f"{ANEW}gm: /campaign import file:saga.yaml")
    assert "mending" not in shown
    await chat.ok("restart")
    assert (await world_of(chat)).homebrew == before
    assert (len(before.abilities), len(before.conditions), len(before.gear)) == (1, 3, 1)


async def test_later_parts_are_read_with_the_definitions_of_the_first(chat, monkeypatch):
    await chat.ok(START + DEFINE + VIPER + "gm: /npc spawn name:Viper")
    monkeypatch.setattr(parts, "_PART_BYTES", 100)
    monkeypatch.setattr("bot.service.prep.exports.MAX_BYTES", 100)
    await chat.ok("gm: /campaign export")
    before, files = await world_of(chat), sorted(n for n in chat.files if n.startswith("saga-"))
    homebrew = before.homebrew
    assert ["homebrew" in keep(chat, name) for name in files] == [True] + [False] * len(files[1:])
    assert len(files) > 2
    await chat.ok(ANEW)
    for name in files:
        assert "mending" not in await chat.ok(f"gm: /campaign import file:{name}")
    assert (await world_of(chat)).homebrew == homebrew
    assert "Fang" in (await sheet_of(chat, "Viper")).does


async def test_a_stat_block_brings_the_conditions_that_it_needs_and_no_others(chat):
    await chat.ok(START + DEFINE + VIPER)
    assert keep(chat, "bestiary.yaml")["homebrew"].keys() == {"conditions"}
    shown = await chat.ok(f"{ANEW}{START}gm: /npc import file:bestiary.yaml")
    assert "Defined for this campaign: festering and feverish." in shown
    assert (await world_of(chat)).homebrew.conditions.keys() == {"feverish", "festering"}
    await chat.ok("gm: /undo")
    assert not (await world_of(chat)).homebrew.conditions


async def test_a_definition_that_differs_is_named_and_the_campaigns_is_kept(chat):
    await chat.ok(START + DEFINE + VIPER)
    keep(chat, "bestiary.yaml")
    ours = 'gm: /condition define name:feverish does:"always: half speed"'
    shown = await chat.ok(f"{ANEW}{START}{ours}\ngm: /npc import file:bestiary.yaml")
    assert "another definition of feverish" in shown
    assert (await world_of(chat)).homebrew.conditions["feverish"] == "always: half speed"


async def test_only_a_gm_brings_in_a_condition_that_a_character_bears(chat):
    hero = "ana: /character create name:Ash stats:STR=7\ngm: /condition add target:Ash name:blessed"
    await chat.ok(f"{START}{DEFINE}{hero}\nana: /character export")
    assert keep(chat, "ash.yaml")["homebrew"] == {"conditions": {"blessed": "always: half speed"}}
    await chat.ok("ana: /character import file:ash.yaml replace:True")
    shown = await chat.refused(f"{ANEW}{START}ana: /character import file:ash.yaml")
    assert "defines blessed, which this campaign lacks" in shown
    assert "Defined for this campaign" in await chat.ok("gm: /character import file:ash.yaml")


async def test_a_file_of_definitions_alone_is_a_gms_to_import(chat):
    chat.write("pack.yaml", "homebrew:\n  abilities:\n    Mend: 'each turn: heal 1'\n")
    await chat.ok(f"{START}gm: /npc import file:pack.yaml")
    assert (await world_of(chat)).homebrew.abilities == {"Mend": "start of turn: heal 1"}


async def test_a_file_can_name_the_campaigns_gear_and_conditions(chat):
    chat.write("ash.yaml", "name: Ash\nitems: [{gear: Tonic}]\ndoes: {Pray: 'self: blessed'}\n")
    await chat.ok(f"{START}{DEFINE}ana: /character import file:ash.yaml")
    ash = await sheet_of(chat, "Ash")
    assert ash.items[0].does == "action, consumed, ally: heal 1; cure festering"
    assert ash.does == {"Pray": "action, self: blessed"}


@pytest.mark.parametrize(
    "held",
    [
        f"does:\n  Leech: '{PRYING}'",
        f"items:\n- {{name: Leech, does: '{PRYING}'}}",
        f"conditions:\n- {{name: Leech, does: '{PRYING}'}}",
    ],
)
@pytest.mark.parametrize("head", ["", "format: 1\n"])
async def test_a_player_imports_a_prying_formula_only_if_the_sheet_had_it(chat, head, held):
    body = "\n  ".join(["characters:\n- name: Ash", *held.split("\n")])
    chat.write("ash.yaml", head + body)
    shown = await chat.refused(f"{START}ana: /character import file:ash.yaml")
    assert f"Line {4 + bool(head)}: Ash: Leech: ▶target.STR◀" in shown
    await chat.ok("gm: /character import file:ash.yaml\ngm: /character give name:Ash user:ana")
    await chat.ok("ana: /character import file:ash.yaml replace:True")
    assert "Only a GM" in await chat.refused("ana: /character import file:ash.yaml name:Twin")


@pytest.mark.parametrize("head", ["# typed", "format: 1"])
def test_each_faulty_sentence_has_its_line_its_place_and_a_cure(head):
    found = mistakes(
        f"""{head}
homebrew:
  abilities: {{Spit: "on hit: 1 asid damage"}}
  conditions:
    sore: "on hit: 1 asid damage"
  gear:
  - name: Vial
    does: "on hit: 1 asid damage"
bestiary:
- name: Slug
  does:
    Slime: "on hit: 1 asid damage"
  items:
  - {{name: Goo, does: "on hit: 1 asid damage"}}
  conditions:
  - {{name: wet, does: "on hit: 1 asid damage"}}
"""
    )
    assert [line.split(":")[0] for line in found] == [f"Line {n}" for n in (3, 5, 8, 12, 14, 16)]
    assert all("▶asid" in line and "acid" in line for line in found)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("name: Slug\ndoes:\n  Slime:\n", "Line 3: Slug: Slime needs a sentence."),
        ("name: Slug\ndoes: {Mend: heal 1, mend: heal 2}", "two abilities have one name"),
        ("name: Slug\ndoes: {Slime: 'on hit: gooey'}", "/condition define name:gooey"),
        ("name: Slug\ntally: {forever: 1}", "nothing brings back the tally"),
        ("name: Slug\nboosts: [{stat: name, wanted: 1, given: 1}]", "no stat with a number"),
        ("name: Slug\nboosts: [{stat: STR, wanted: 1, given: -9}]", "what was not wanted"),
        ("name: Slug\nconditions: [{name: glow, aura: true}]", "the aura glow does nothing"),
        ("homebrew: {spells: {}}", "spells is not one of"),
        ("homebrew: {conditions: [sore]}", "should be a set of names"),
        ("homebrew:\n  conditions:\n    sore: flies\n    Sore: flies", "Sore repeats line 3"),
        ("homebrew:\n  abilities:\n    Mend:\n      start of turn: heal 1", "text in quotes"),
        ("homebrew: {gear: [{name: Vial, colour: red}]}", "not a key that belongs here"),
    ],
)
def test_nonsense_is_refused(text, complaint):
    assert complaint in "\n".join(mistakes(text))


async def test_an_export_imports_with_a_warning_once_what_it_names_has_gone(chat):
    does = "action, 1 Oil: attack with Machete"
    await chat.ok(
        f"""{START}ana: /character create name:Ash stats:STR=7
        ana: /tracker add name:Oil max:3
        ana: /item add name:Machete
        ana: /ability add name:Flurry does:"{does}"
        ana: /tracker remove name:Oil
        gm: /campaign export"""
    )
    keep(chat, "saga.yaml")
    shown = await chat.ok(f"{ANEW}gm: /campaign import file:saga.yaml\ngm: /log")
    assert "is kept, but needs mending. Ash: Flurry" in shown
    assert (await sheet_of(chat, "Ash")).does == {"Flurry": does}


WAITING = f"""{START}dice: always 4
ana: /character create name:Ash stats:"STR 7, defend=ask"
ben: /character create name:Bo stats:"STR 7, defend=ask"
ana: /ability add name:Sting does:"on hit, 2/day: 1 raw damage"
ana: /ability add name:Brawn does:"always, allies: +1 STR"
ana: /ability add name:Rally does:"when hit, reaction: heal 1"
gm: /npc spawn name:Raider
gm: /combat start
"""


async def waiting(chat):
    """Ash has an aura up, and is offered a reaction."""
    await chat.ok(WAITING)
    await chat.ok("gm: /combat next\ngm: /attack actor:Raider target:Ash modifiers:force")
    await chat.ok("ana: /react choice:'Take it'\ngm: /campaign export")
    return keep(chat, "saga.yaml")


async def test_a_fight_comes_back_with_all_that_abilities_left_in_it(chat):
    before = await waiting(chat)
    assert "ability" in [prompt["kind"] for prompt in before["scene"]["scene"]["prompts"]]
    assert all(sheet["boosts"] and sheet["conditions"] for sheet in before["characters"])
    await chat.ok(f"{ANEW}gm: /campaign import file:saga.yaml\nrestart\ngm: /campaign export")
    after = keep(chat, "saga.yaml")
    for loaded in (before, after):
        loaded["scene"]["scene"]["fight"] |= {"id": "", "turn": ""}
    assert after == before


@pytest.mark.parametrize("where", ["queue", "prompts"])
@pytest.mark.parametrize(
    "wrong",
    [{"does": "on hit: ???"}, {"does": "always: flies"}, {"who": "nobody"}, {"dealt": -1}, {}],
)
async def test_what_waits_in_a_scene_must_be_able_to_run(chat, where, wrong):
    loaded = await waiting(chat)
    scene = loaded["scene"]["scene"]
    offer = next(prompt for prompt in scene["prompts"] if prompt["kind"] == "ability")
    if where == "queue":
        scene["queue"] = [offer["resume"] | wrong]
    else:
        offer["resume"] |= wrong
    if wrong:
        assert f"Remove it from {where}" in mistakes(json.dumps(loaded))[0]
    else:
        assert len(getattr(read(json.dumps(loaded)).scene.scene, where)) == len(scene[where])


async def test_a_character_leaves_auras_and_their_boosts_behind(chat):
    await waiting(chat)
    await chat.ok("ben: /character export")
    (bo,) = keep(chat, "bo.yaml")["characters"]
    assert (await sheet_of(chat, "Bo")).strength == 8
    assert (bo["strength"], bo.get("boosts"), bo.get("conditions")) == (7, None, None)


async def test_privacy_hands_over_and_deletes_a_players_sentences(chat):
    await waiting(chat)
    await chat.ok("ana: /privacy action:export")
    (share,) = json.loads(chat.files["my-data.json"])["campaigns"]
    assert share["sheets"][0]["does"].keys() == {"Sting", "Brawn", "Rally"}
    assert "Rally" in [each["name"] for each in share["waiting"]]
    await chat.ok("ana: /privacy action:delete\nana: [Delete]")
    stored = str(await chat.documents())
    assert not [word for word in ("Sting", "Brawn", "Rally") if word in stored]
    assert (await sheet_of(chat, "Bo")).strength == 7


@pytest.mark.parametrize("save", ["/npc save name:Raider as:Kept", "/encounter save name:Kept"])
async def test_a_fresh_save_has_its_uses_back_and_bears_no_aura(chat, save):
    await chat.ok(
        f"""{START}ana: /character create name:Ash stats:STR=7
        gm: /npc spawn name:Raider stats:"STR 7"
        gm: /ability add name:Roar target:Raider does:"action, free, self, 1/day: heal 1"
        gm: /ability add name:Brawn target:Ash does:"always, everyone: +1 STR"
        gm: /act action:Roar actor:Raider
        gm: /combat start"""
    )
    assert "With uses spent: Raider." in await chat.ok(f"gm: {save}")
    await chat.ok("gm: [Save them fresh]")
    world = await world_of(chat)
    kept = world.get(("bestiary", "kept")) or world.get(("encounter", "kept")).npcs[0]
    assert (kept.tally, kept.conditions, kept.boosts, kept.strength) == ({}, (), (), 7)
    assert (await sheet_of(chat, "Raider")).tally


async def test_definitions_count_against_the_limits(chat, monkeypatch):
    await chat.ok(START + DEFINE)
    more = 'gm: /condition define name:slow does:"always: half speed"'
    monkeypatch.setattr(limits, "MAX_HOMEBREW_BYTES", 100)
    assert "Make room with /ability remove" in await chat.refused(more)
    await chat.ok('gm: /condition define name:blessed does:"flies"')  # which shrinks it
    monkeypatch.setattr(limits, "MAX_HOMEBREW_BYTES", 10_000)
    monkeypatch.setattr(limits, "MAX_CAMPAIGN_BYTES", 100)
    assert "A campaign holds" in await chat.refused(more)


def test_check_prints_the_definitions_and_the_regular_forms(tmp_path):
    file = tmp_path / "pack.yaml"
    file.write_text(
        "system: wasteland\nhomebrew: {conditions: {sore: half speed}}\n"
        "bestiary: [{name: Slug, does: {Slime: 'on hit: sore 2 rounds'}}]"
    )
    shown = CliRunner().invoke(cli.app, ["check", str(file)]).output
    assert "Condition: sore: always: half speed" in shown
    assert "Slime: on hit: sore for 2 rounds" in shown
