"""Abilities, conditions and gear as a table types and sees them, through the real cogs."""

import pytest

from bot.content import games as content
from bot.demo import transcript
from bot.service.show import abilities as shown
from bot.service.show import examples
from tests.support.chat import public

GAMES = content.shipped()
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

TABLE = """
    gm: /campaign start system:wasteland
    ana: /character create name:Rook stats:"STR 8, AGI 7, END 12"
    ben: /character create name:Wren stats:"AGI 10"
    gm: /npc spawn name:commoner count:2
"""
ROOK_IS_UP = """
    dice: always 3
    gm: /combat start
    gm: /combat order name:Rook position:1
"""


def opening(game):
    return f"""
        gm: /campaign start system:{game.id}
        ana: /character create ready:"{next(iter(game.ready))}" name:Rook
        gm: /npc create name:Brute base:"{next(iter(game.bestiary))}"
        gm: /npc spawn name:Brute
    """


def menu(chat, placeholder):
    """The newest such menu, as each option's description by its label."""
    for message in reversed(chat.server.messages(chat.channel)):
        for control in transcript.controls(message):
            if control.get("placeholder") == placeholder:
                return {o["label"]: o.get("description") for o in control["options"]}
    raise AssertionError(f"no menu called {placeholder}")


# In every game


@every_game
@pytest.mark.some_games
async def test_a_form_makes_an_ability_that_the_act_menu_uses_up(chat, game):
    await chat.ok(opening(game))
    assert "Form: Ability" in await chat.ok("ana: /ability add name:Mend")
    said = await chat.ok('ana: form When:"An action, on an ally, twice a day" Does:"heals 1"')
    assert "Rook gains Mend" in public(said)
    assert "“action, 2/day, ally: heal 1”" in said
    assert "2 uses a day" in said
    await chat.ok("ana: /act action:Mend")
    assert "heal 1 (1 of 2 left today)" in await chat.ok("restart\nana: /sheet")
    await chat.ok("""
        gm: /item define name:Salve does:"consumed, self: heal 1"
        ana: /item add name:Salve count:3
        dice: always 3
        gm: /combat start
        gm: /combat order name:Rook position:1
    """)
    for _ in range(4):
        if "Rook acts" in await chat("ana: [Act]"):
            break
        await chat.ok("gm: /combat next")
    assert menu(chat, "Action")["Mend"].startswith("1 of 2 left today")
    assert menu(chat, "Action")["Salve"].startswith("3 left")
    assert "Rook uses Salve" in await chat.ok("ana: [Action > Salve]")
    assert "Salve × 2" in await chat.ok("ana: /sheet")


@every_game
@pytest.mark.some_games
async def test_an_unknown_condition_is_defined_from_its_refusal(chat, game):
    await chat.ok(opening(game))
    why = await chat.refused(
        'gm: /ability add name:Spit does:"foe: festering for 2 rounds" target:Rook'
    )
    assert "▶festering◀" in why
    assert "Condition: festering" in await chat.ok("gm: [Define it]")
    said = await chat.ok('gm: form "It does":"each turn: 1 raw damage"')
    assert "Rook gains Spit" in said
    assert "start of turn: 1 raw damage" in said
    await chat.ok('gm: /condition add target:Rook name:festering duration:"until rest"')
    assert "start of turn: 1 raw damage" in await chat.ok("ana: /sheet")
    await chat.ok('gm: /condition define name:Festering does:"end of turn: 2 raw damage"')
    assert "end of turn: 2 raw damage" in await chat.ok("ana: /sheet")


@every_game
@pytest.mark.some_games
async def test_a_player_learns_nothing_of_an_unused_ability(chat, game):
    await chat.ok(opening(game))
    said = await chat.ok('gm: /ability add name:Doom does:"foe: 77 raw damage" target:Brute')
    assert "Doom" not in public(said)
    for line in ("/sheet name:Brute", "/ability list", "/ability list name:Brute", "/log"):
        seen = await chat(f"ana: {line}")
        assert "Doom" not in seen
        assert "77 raw" not in seen
    for command in ("ability add", "ability remove"):
        assert "Doom" not in await chat.suggest("ana", command, "name", "Do", target="Brute")
    assert "Doom" not in await chat.suggest("ana", "ability list", "name", "Do")
    assert "Doom" not in await chat.suggest("ana", "act", "action", "Do", actor="Brute")
    assert "Doom" in await chat.suggest("gm", "act", "action", "Do", actor="Brute")
    assert "no ability called" in await chat.refused("ana: /ability list name:Doom")
    assert "77 raw" not in await chat.ok("ana: /ability add name:Doom")
    assert "77 raw damage" in await chat.ok("gm: /sheet name:Brute")


@every_game
async def test_help_fits_a_phone_and_its_examples_work(chat, game):
    await chat.ok(opening(game))
    lines = (await chat.ok("gm: /help topic:abilities")).replace("(only gm) ", "").split("\n")
    assert sum(-(-len(line) // 36) for line in lines[:-1]) <= 22
    offered = [line.removeprefix("• ") for line in lines if line.startswith("• ")]
    assert len(offered) == 3
    for does in offered:
        assert f"“{does}”" in await chat.ok(f'gm: /ability add name:Try does:"{does}"')


@every_game
def test_every_example_and_menu_option_can_be_saved(game):
    def regular(text, holder="sheet"):
        return game.language.regular(text, game.language.words(holder=holder))

    for holder, texts in {
        "sheet": examples.sentences(game).values(),
        "condition": examples.of_conditions(game),
        "item": examples.of_items(game),
    }.items():
        assert [regular(text, holder) for text in texts] == list(texts)
    effects = examples.effects(game)
    assert all(regular(effect).endswith(effect) for effect in effects.values())
    for when in examples.moments(game).values():
        effect = effects["Always: a resistance" if when.startswith("always") else "Damage"]
        assert regular(f"{when}: {effect}") == f"{when}: {effect}"


@every_game
@pytest.mark.some_games
async def test_does_is_completed_word_by_word(chat, game):
    await chat.ok(opening(game))

    async def after(typed):
        return await chat.suggest("gm", "ability add", "does", typed, name="New")

    assert examples.sentences(game)["Sting"] in await after("")
    assert (await after("on h"))[:2] == ["on h", "on hit"]
    assert "on hit: heal" in await after("on hit: he")
    long = "on hit: " + "heal 1; " * 11
    assert all(choice.startswith(long.strip()) for choice in await after(long))
    assert await after(long * 2) == []


@every_game
def test_a_sheet_marks_what_the_bot_cannot_read(game):
    sheet = game.language.blanks[0].but(does={"Lore": "knows the city", "Mend": "heal 1"})
    marked = {entry.name: entry.text for entry in shown.section(game, sheet).widgets}
    assert marked["Lore"] == "knows the city (GM applies)"
    assert marked["Mend"] == "action: heal 1"


# Forms


async def test_a_refused_sentence_comes_back_to_be_edited(chat):
    await chat.ok(TABLE + "gm: /ability add name:Bite target:Rook")
    why = await chat.refused('gm: form When:"When it hits" Does:"1d6 fier damage"')
    assert "▶fier◀" in why
    assert "Did you mean “fire”?" in why
    form = await chat.ok("restart\ngm: [Edit]")
    assert "Does: on hit: 1d6 fier damage" in form
    assert "Effect" not in form
    assert "Rook gains Bite" in await chat.ok('gm: form Does:"on hit: 1d6 fire damage"')
    await chat.ok('gm: [Change it]\ngm: form Does:"on hit: 2d6 fire damage"')
    assert "Bite: on hit: 2d6 fire damage" in await chat.ok("ana: /sheet")


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ('When:"When it hits" Effect:Push', "on hit: push 2"),
        ('When:"When it hits" Effect:Push Does:"prone"', "on hit: push 2; prone"),
        ('When:"When it hits" Does:"melee: push 1"', "on hit, melee: push 1"),
        ("Effect:Healing", "action: heal 1d4"),
    ],
)
async def test_menus_and_typing_make_one_sentence(chat, fields, sentence):
    assert f"“{sentence}”" in await chat.ok(f"{TABLE}gm: /ability add name:X\ngm: form {fields}")


async def test_a_mistaken_target_loses_no_sentence(chat):
    await chat.refused(TABLE + 'gm: /ability add name:Bite does:"on hit: prone" target:Nobody')
    assert "Rook gains Bite" in await chat.ok('gm: [Edit]\ngm: form "Give to":Rook')


async def test_a_form_with_no_effect_keeps_its_picks(chat):
    await chat.ok(TABLE + "gm: /ability add name:X")
    assert "Say what it does" in await chat.refused('gm: form When:"When it hits"')
    assert "When: When it hits" in await chat.ok("gm: [Edit]")


async def test_two_unknown_conditions_are_defined_in_turn(chat):
    await chat.ok(TABLE)
    await chat.refused('gm: /item define name:Dart does:"foe: itchy; woozy"')
    said = await chat('gm: [Define it]\ngm: form "It does":"half speed"')
    assert "itchy is defined" in said
    assert "▶woozy◀" in said
    assert "Dart is defined" in await chat.ok('gm: [Define it]\ngm: form "It does":"cannot react"')


# Rights


async def test_a_player_changes_only_their_own(chat):
    await chat.ok(TABLE + 'ben: /ability add name:Mend does:"heal 1"')
    for line in (
        '/ability add name:X does:"heal 1" target:Wren',
        '/ability add name:X does:"heal 1" target:"Commoner 1"',
        '/ability add name:X does:"heal 1" target:"Raider (stat block)"',
        "/ability remove name:Mend target:Wren",
        '/condition define name:X does:"half speed"',
        '/item define name:X does:"heal 1"',
        '/item add name:X does:"heal 1" actor:Wren',
    ):
        await chat.refused(f"ana: {line}")
    why = await chat.refused('ana: /ability add name:X does:"foe: itchy"')
    assert "Only a GM can define" in why
    assert "[Define it]" not in why
    assert "THIS CAMPAIGN" not in await chat.ok("gm: /ability list")


# Definitions


async def test_a_redefinition_reaches_every_copy_but_an_altered_one(chat):
    await chat.ok(f"""{TABLE}
        gm: /ability add name:Bite does:"on hit: 1 raw damage" target:"Commoner, Rook, Wren"
        ben: /ability add name:Bite does:"on hit: 5 raw damage"
        gm: /encounter save name:Mob
        thread: cellar
        gm: /npc spawn name:Commoner
        channel: table
        gm: /ability add name:bite does:"on hit: 2 raw damage"
    """)
    for name, amount in (("Rook", 2), ("Commoner 1", 2), ("Commoner", 2), ("Wren", 5)):
        assert f"Bite: on hit: {amount} raw" in await chat.ok(f'gm: /sheet name:"{name}"')
    assert "on hit: 2 raw" in await chat.ok("thread: cellar\ngm: /sheet name:Commoner")
    loaded = 'thread: attic\ngm: /encounter load name:Mob\ngm: /sheet name:"Commoner 2"'
    assert "on hit: 2 raw" in await chat.ok(loaded)


async def test_one_undo_takes_back_a_redefinition(chat):
    await chat.ok(f"""{TABLE}
        gm: /ability add name:Bite does:"on hit: 1 raw damage" target:Rook
        gm: /ability add name:Bite does:"on hit: 2 raw damage"
        gm: /undo
    """)
    assert "on hit: 1 raw" in await chat.ok("ana: /sheet")
    assert "Bite: on hit: 1 raw" in await chat.ok("gm: /ability list")


async def test_redefined_gear_changes_what_is_carried(chat):
    await chat.ok(f"""{TABLE}
        gm: /item define name:Salve does:"consumed: heal 1"
        ana: /item add name:Salve count:2
        gm: /item define name:salve does:"consumed: heal 3"
    """)
    assert "Salve × 2: action, consumed: heal 3 (2 left)" in await chat.ok("ana: /sheet")
    assert "heal 3" not in await chat.ok("ana: /item add name:Salve does:none\nana: /sheet")


async def test_a_condition_is_not_removed_while_a_sentence_names_it(chat):
    await chat.ok(f"""{TABLE}
        gm: /condition define name:itchy does:"half speed"
        gm: /ability add name:Sting does:"on hit: itchy" target:Rook
    """)
    assert "named by Sting" in await chat.refused("gm: /ability remove name:itchy")
    assert "taken from Rook" in await chat.ok("gm: /ability remove name:Sting")
    assert "itchy is removed" in await chat.ok("gm: /ability remove name:itchy")


async def test_what_cannot_work_for_its_bearer_is_said_at_once(chat):
    said = await chat.ok(TABLE + 'ana: /ability add name:Lunge does:"attack with Knife"')
    assert "Rook: no Knife to attack with" in said


async def test_what_is_said_stays_text(chat):
    sent = len(chat.env.http_requests)
    await chat.ok(TABLE + """ana: /ability add name:@everyone does:'self: say "@here **hi**"'""")
    await chat.ok("ana: /act action:@everyone")
    card = chat.markdown()
    assert r"\*\*hi\*\*" in card
    assert not chat.pings(sent)


# Sheets, conditions and the Act menu


async def test_a_boosted_sheet_is_edited_under_its_boost(chat):
    await chat.ok(TABLE + 'ana: /ability add name:Might does:"+2 STR"')
    sheet = await chat.ok('ana: /character edit stats:"STR +1"\nana: /sheet')
    assert "STR 11" in sheet
    assert "Already in the stats: +2 STR" in sheet
    sheet = await chat.ok('ana: /character edit stats:"STR 11"\nana: /sheet')
    assert "+1 STR (of +2: at its limit)" in sheet
    assert "STR 11" in await chat.ok("ana: /ability remove name:Might\nana: /sheet")


@pytest.mark.parametrize(
    ("duration", "words"),
    [("1d4 rounds", "3 rounds"), ("until rest", "until a rest"), ("save END 9 ends", "END save")],
)
async def test_a_condition_takes_an_abilitys_durations(chat, duration, words):
    add = f'gm: /condition add target:Rook name:prone duration:"{duration}"'
    assert words in await chat.ok(TABLE + ROOK_IS_UP + add)


async def test_a_mistaken_duration_is_marked(chat):
    add = 'gm: /condition add target:Rook name:prone duration:"save ENF 9 ends"'
    assert "▶ENF◀" in await chat.refused(TABLE + add)


async def test_the_act_menu_offers_only_whom_an_ability_fits(chat):
    await chat.ok(f"""{TABLE}
        ana: /ability add name:Mend does:"ally: heal 1"
        ana: /ability add name:Spray does:"cone 3: 1 raw damage"
        {ROOK_IS_UP}
        ana: [Act]
        ana: [Action > Mend]
    """)
    assert list(menu(chat, "Target")) == ["Rook", "Wren"]
    used = await chat.ok("ana: [Action > Spray]\nana: [Targets > Commoner 1 | Commoner 2]")
    assert "Rook uses Spray on Commoner 1 and Commoner 2" in used


async def test_the_act_menu_turns_pages(chat):
    await chat.ok(TABLE)
    for n in "ABCDEFGHIJKLMNOPQRSTUV":
        await chat.ok(f'ana: /item add name:"Charm {n}" does:"self: heal 1"')
    await chat.ok(ROOK_IS_UP + "ana: [Act]")
    first = menu(chat, "Action")
    await chat.ok("ana: [Action > More…]")
    assert "pass" in menu(chat, "Action").keys() - first.keys()
