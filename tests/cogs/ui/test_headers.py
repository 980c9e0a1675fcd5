"""Anyone can read the options in a public reply's header, so a secret one never gets there."""

import pytest

from bot.content import games
from bot.demo import running
from tests.support.chat import FIGHT, RECEIPT, public, withhold

SPAWN = 'gm: /npc spawn name:commoner stats:"STR 11"'


def newest(chat, words):
    messages = reversed(chat.server.messages(chat.channel))
    return next(m for m in messages if words in chat.markdown(m))


@pytest.mark.parametrize(
    "line",
    [
        SPAWN,
        "gm: /npc spawn name:commoner",
        "gm: /npc reveal name:Spy",
        'gm: /npc remove name:"Commoner 1, Spy"',
        'gm: /damage target:"Rook, Spy" amount:1',
        'gm: /damage target:"Commoner 1" amount:1',
        'gm: /condition add target:"Commoner 1, Spy" name:Slowed',
        "gm: /check trait:STR ask:Party difficulty:9",
        'gm: /check trait:STR actor:Rook against:"Commoner 1"',
        "gm: /roll dice:1d20+7 label:Ambush visibility:gm",
        "ana: /roll dice:1d20 label:Stealing visibility:gm",
        "ana: /check trait:STR visibility:gm",
        'gm: /sheet name:"Commoner 1" visibility:public',
        "gm: /combat order name:Enemies position:1",
        'ana: /check trait:STR actor:"Rook, Pet"',
        "ana: /character export\nben: /character import file:rook.yaml name:Twin",
    ],
)
async def test_a_command_that_may_hold_a_secret_is_answered_in_private(chat, line):
    await chat.ok(f"""{FIGHT}
        gm: /npc spawn name:Spy stats:"STR 9" hidden:True
        gm: /npc spawn name:Pet stats:"STR 9" hidden:True owner:ana
    """)
    *before, line = line.split("\n")
    if await chat.ok("\n".join(before)):
        chat.write("rook.yaml", next(iter(chat.files.values())))
    assert public(await chat.ok(line))
    assert chat.result.response.ephemeral
    assert all(followup.ephemeral for followup in chat.result.followups)


@pytest.mark.parametrize(
    "line",
    [
        "ana: /roll dice:1d6 label:Luck",
        "gm: /roll dice:1d6 label:Luck visibility:public",
        'ana: /attack target:"Commoner 1"',
        "ana: /check trait:STR difficulty:9",
        "ana: /item add name:Rope",
        "gm: /combat next",
        "gm: /campaign rule name:defense-lapses value:off",
    ],
)
@pytest.mark.parametrize(
    "hidden", ["", 'gm: /npc spawn name:Spy stats:"STR 9" hidden:True owner:ana']
)
async def test_ordinary_play_has_a_public_reply_whatever_is_hidden(chat, line, hidden):
    await chat.ok(f"{FIGHT}{hidden}\n{line}")
    assert not chat.result.response.ephemeral


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.some_games
async def test_the_card_is_a_plain_message_that_names_the_gm_and_is_marked_undone(
    chat, games, system
):
    *setup, spawn, _ = running.opening(games[system])
    await chat.ok("\n".join([*setup, spawn]))
    card = newest(chat, "appear")
    assert card.interaction_metadata is None
    assert chat.markdown(card).endswith("-# By gm")
    assert "(edited)\n↩️ Undone" in await chat("restart\ngm: /undo")


@pytest.mark.parametrize(
    ("options", "private"),
    [
        ('actor:"Commoner 1" target:Rook', False),
        ("actor:Spy target:Rook", False),
        ('actor:"Commoner 1" target:Spy', True),
        ('actor:"Commoner 1, Commoner 2" target:Rook', True),
        ('actor:"Commoner 1" target:Rook modifiers:+2', True),
        ('actor:"Commoner 1" target:Rook rolled:"3 3"', True),
    ],
)
async def test_a_gms_attack_is_public_if_its_card_says_all_that_was_typed(chat, options, private):
    spy = 'gm: /npc spawn name:Spy stats:"STR 9" hidden:True'
    await chat.ok(f"{FIGHT}{spy}\ngm: /combat next\ngm: /attack {options}")
    assert chat.result.response.ephemeral == private


async def test_where_the_bot_may_not_post_the_card_is_a_follow_up(chat):
    await chat.ok("gm: /campaign start system:wasteland")
    withhold(chat, send_messages=True)
    assert (await chat(SPAWN)).startswith(f"(only gm) {RECEIPT}\nCommoner appears (Enemies).")
    assert not chat.result.followups[0].ephemeral
    assert not chat.requests("POST", "/channels/")
    assert "(edited)\n↩️ Undone" in await chat("gm: /undo")


async def test_a_server_with_no_bot_member_gets_a_follow_up(chat):
    chat.server.without_bot()
    shown = await chat(f"gm: /campaign start system:wasteland\nrestart\n{SPAWN}")
    assert not chat.server.bot.guilds
    assert "Commoner appears" in public(shown)
    assert chat.result.response.ephemeral
    assert not chat.requests("POST", "/channels/")
    assert "(edited)\n↩️ Undone" in await chat("gm: /undo")


async def test_a_picture_that_the_bot_may_not_attach_is_a_follow_up(chat):
    await chat.ok("gm: /campaign start system:wasteland\ngm: /map new width:4 height:4")
    await chat.ok(SPAWN)
    withhold(chat, attach_files=True)
    assert "(attached: " in public(await chat("gm: /map place name:Commoner at:B2"))
    assert chat.result.response.ephemeral
    assert chat.result.followups[0].attachments


async def test_a_card_that_the_channel_refuses_is_a_follow_up(chat):
    await chat.ok("gm: /campaign start system:wasteland")
    chat.env.inject_error("POST", "/channels/*", status=403, code=50001)
    assert "Commoner appears" in public(await chat(SPAWN))
    assert chat.result.response.ephemeral


async def test_the_fixture_fails_on_a_secret_in_a_header(chat, monkeypatch):
    monkeypatch.setattr("cogs.ui.header._OPEN_COMMANDS", ("npc",))
    with pytest.raises(AssertionError, match="anyone can read"):
        await chat(f"gm: /campaign start system:wasteland\n{SPAWN}")
