import re

import pytest

from bot.content import games
from bot.service.show import rules
from cogs import guides, manual


async def test_help_suits_who_asks(chat):
    assert "/campaign start" in await chat("gm: /help")
    assert "Press Attack" in await chat("gm: /campaign start system:yadn\nana: /help")
    assert "/encounter: budget, build" in await chat("ana: [Topic > All commands]")
    assert "/attack target [weapon] [modifiers]" in await chat("ana: /help topic:/attack")


async def test_every_commands_help_fits_one_message(chat):
    for topic in manual.commands():
        shown = await chat(f"ana: /help topic:{topic}")
        assert f"/{topic}" in shown
        assert "attached" not in shown


async def test_a_guide_is_found_by_the_title_on_its_menu(chat):
    for title, _ in guides.GUIDES.values():
        shown = await chat.ok(f'ana: /help topic:"{title.lower()}"')
        assert shown.startswith(f"(only ana) {title}\n")


async def test_a_topic_may_be_one_subcommand_or_any_word(chat):
    shown = await chat.ok('ana: /help topic:"/map fog"')
    assert "/map fog mode" in shown
    assert "/map new" not in shown
    for typed, found in {
        "simulate": "/encounter simulate",
        "Deadlines": "/campaign pace",
        "initiative": "/combat start",
        "monsters": "/npc create",
        "How do I heal?": "/heal",
        "xp": "/award",
        "play by": "Catch up",
        "homebrew": "Your own game",
        "Designer": "Your own game",
        "DM": "Running a fight",
        "PbP": "Play by post",
        "hosting": "docs/setup.md",
        "invite": "docs/setup.md",
        "backup": "/campaign export",
        "att": "/attack target",
        "attack a goblin": "/attack target",
    }.items():
        assert found in await chat.ok(f'ana: /help topic:"{typed}"')
    assert "Did you mean attack" in await chat.refused("ana: /help topic:atack")
    assert "/rules" in await chat.refused("ana: /help topic:zzzz")


async def test_the_designers_guide_gives_a_game_that_plays(chat):
    await chat.ok("gm: /help\ngm: [Topic > Your own game]")
    chat.write("mine.yaml", chat.files["lantern.yaml"].decode())
    assert "lantern.yaml" not in await chat.ok("gm: [Topic > Dice]")
    shown = await chat.ok("""
        gm: /campaign start file:mine.yaml
        ana: [Pick a ready character > Rook]
        gm: [Add a foe > Ghoul]
        dice: 3 3 5
        ana: /attack target:Ghoul
    """)
    assert "Ghoul is dealt 5 damage" in shown


def test_each_guide_fits_a_phones_screen():
    for _, steps in guides.GUIDES.values():
        assert sum(-(-len(f"{name}: {text}") // 36) for name, text in steps.items()) <= 20


def test_the_guides_name_only_real_commands():
    text = " ".join(step for _, steps in manual.GUIDES.values() for step in steps.values())
    for first, second in re.findall(r"\B/([a-z]+) ?([a-z]*)", text):
        assert {first, second} & {command.name for command in manual.commands()[first]}


async def test_rules_mark_house_rules_with_their_present_values(chat):
    await chat("gm: /campaign start system:wasteland")
    assert "House rule (defense-lapses = on)" in await chat("ana: /rules topic:init")
    await chat("gm: /campaign rule name:defense value:off")
    assert "House rule (defense-lapses = off)" in await chat("ana: [Topic > Initiative]")


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_every_rules_topic_is_on_the_menu(chat, system, games):
    await chat(f"gm: /campaign start system:{system}\nana: /rules")
    for topic in rules.topics(games[system]):
        assert f": {topic}" in await chat(f"ana: [Topic > {topic}]")


async def test_topics_are_offered_as_they_are_typed(chat):
    async def offered(typed):
        found = await chat.server.member("ana").autocomplete(chat.channel, "help", "topic", typed)
        return [choice["value"] for choice in found]

    await chat("ana: /help")
    assert (await offered(""))[:2] == ["player", "gm"]
    assert await offered("simul") == ["encounter simulate"]
