"""/say, through the real cogs: webhooks, the card that stands in for one, secrets and undo."""

import logging

import pytest

from bot.demo import transcript
from bot.service.play.speech import MAX_SPEECH
from tests.support import strict
from tests.support.chat import FIGHT, public, withhold
from tests.support.pictures import picture

TABLE = """
    gm: /campaign start system:generic name:Saga
    ana: /character create name:Rook stats:random
    ben: /character create name:Wren stats:random
"""
FACE = "ana: /character portrait image:face.png"


@pytest.fixture
async def table(chat):
    chat.write("face.png", picture())
    await chat.ok(TABLE)
    return chat


def spoken(chat):
    return [message for message in chat.server.messages() if message.author_name]


def made(chat):
    return [r for r in chat.requests("POST") if r.path.endswith("/webhooks")]


def kept(chat):
    return [m for m in chat.server.messages() if "which /say takes" in transcript.markdown_of(m)]


async def test_speech_goes_under_the_name_and_the_log_has_who_spoke(table):
    assert public(await table.ok("ana: /say text:Halt!")) == "Rook: Halt!"
    assert public(await table.ok("restart\ngm: /say text:Why? as:wren")) == "Wren: Why?"
    assert len(made(table)) == 1
    log = (await table.ok("ben: /log")).replace("(only ben) ", "")
    assert "ana\n💬 Rook: “Halt!”" in log
    assert "gm\n💬 Wren: “Why?”" in log


async def test_a_gm_speaks_as_anyone_and_a_player_as_their_own(table):
    assert public(await table.ok("gm: /say text:Night.")) == "Narrator: Night."
    assert public(await table.ok("gm: /say text:Ale? as:Ro")) == "Ro: Ale?"
    assert "not yours" in await table.refused("ana: /say text:Hi as:Wren")
    await table.refused("ana: /say text:Hi as:Innkeeper")
    assert "no character" in await table.refused("cal: /say text:Hi")
    assert "no words" in await table.refused('ana: /say text:" "')
    assert await table.suggest("ana", "say", "as") == ["Rook"]
    assert await table.suggest("gm", "say", "as", "Ro") == ["Rook", "Ro"]


@pytest.mark.parametrize("webhooks", [True, False])
async def test_the_words_stay_text_and_the_longest_are_whole(table, webhooks):
    if not webhooks:
        withhold(table, manage_webhooks=True)
    sent = len(table.env.http_requests)
    await table.ok('ana: /say text:"**a** @everyone <@1>"')
    assert any(r"\*\*a\*\* \@everyone \<\@1>" in table.markdown(m) for m in table.server.messages())
    assert "*" * MAX_SPEECH in await table.ok(f"ana: /say text:{'*' * MAX_SPEECH}")
    assert not table.pings(sent)


async def test_a_portrait_is_posted_once_and_again_if_that_is_deleted(table):
    await table.ok(f"{FACE}\nana: /say text:One\nrestart\nana: /say text:Two")
    (message,) = kept(table)
    links = {each.author_avatar for each in spoken(table)}
    assert links == {message.attachments[0]["url"].partition("?")[0]}
    table.env.backend.delete_message(message.channel_id, message.id)
    await table.ok("ana: /say text:Three\nana: /say text:Four")
    (again,) = kept(table)
    assert again.attachments[0]["url"].startswith(spoken(table)[-1].author_avatar)


async def test_without_attach_files_there_is_the_name_alone(table):
    await table.ok(FACE)
    withhold(table, attach_files=True)
    assert public(await table.ok("ana: /say text:Halt!")) == "Rook: Halt!"
    assert spoken(table)[0].author_avatar is None


async def test_a_thread_uses_its_channels_webhook_for_speech_and_for_undo(table):
    home = table.channel.id
    await table.ok("thread: aside\nana: /say text:Psst")
    assert [message.channel_id for message in spoken(table)] == [table.channel.id] != [home]
    assert [hook.channel_id for hook in table.env.backend.webhooks.values()] == [home]
    await table.ok("ana: /undo")
    assert "Undone" in table.markdown(spoken(table)[0])


async def test_a_webhook_that_is_deleted_or_moved_is_replaced(table):
    backend, home = table.env.backend, table.channel.id
    await table.ok("ana: /say text:One")
    backend.delete_webhook(*backend.webhooks)
    await table.ok("ana: /say text:Two")
    backend.edit_webhook(*backend.webhooks, {"channel_id": table.server.channel("far").id})
    await table.ok("ana: /say text:Three")
    assert [message.channel_id for message in spoken(table)] == [home] * 3


@pytest.mark.parametrize("why", ["no right", "full", "no bot", "Clyde", "Discordia", "```", "here"])
async def test_a_card_stands_in_where_discord_would_refuse(table, why):
    backend, name = table.env.backend, "Innkeeper"
    if why == "no right":
        withhold(table, manage_webhooks=True)
    elif why == "full":
        for _ in range(strict.MAX_WEBHOOKS):
            backend.create_webhook(table.channel.id, "Theirs", table.server.member("gm").id)
    elif why == "no bot":
        table.server.without_bot()
    else:
        name = why
    assert public(await table.ok(f'gm: /say text:Ale? as:"{name}"')) == f"💬 {name}\nAle?"
    assert not made(table)
    assert "(edited)\n↩️ Undone" in await table.ok("gm: /undo")


async def test_a_webhook_that_fails_leaves_a_card_and_its_token_is_kept_nowhere(table, caplog):
    caplog.set_level(logging.INFO)
    await table.ok(f"{FACE}\nana: /say text:One")
    (hook,) = table.env.backend.webhooks.values()
    table.env.inject_error("POST", f"/webhooks/{hook.id}/*", status=404, code=10015)
    assert public(await table.ok("ana: /say text:Two")) == "💬 Rook\nTwo"
    assert "code 10015" in caplog.text
    rows = await table.service.store.database.fetch("SELECT events, offer FROM journal")
    assert hook.token not in f"{caplog.text}{rows}{await table.documents()}"


async def test_a_hidden_npc_is_not_given_away(chat):
    await chat.ok(f"""{FIGHT}
        gm: /npc spawn name:commoner stats:name=Lurker count:2 hidden:True
        gm: /npc spawn name:commoner stats:name=Cat hidden:True owner:ana
    """)
    for name in ("Lurker A", "lurker", "Lur"):
        assert "is hidden" in await chat.refused(f'gm: /say text:Boo as:"{name}"')
    assert "is hidden" in await chat.refused("ana: /say text:Mew as:Cat")
    assert "Lurker" not in str(await chat.suggest("gm", "say", "as"))
    assert "hidden" not in await chat.refused('ben: /say text:Boo as:"Lurker A"')
    assert "Narrator: Boo" in await chat.ok("gm: /say text:Boo")
    assert "Commoner: Help" in await chat.ok("gm: /say text:Help as:commoner")
    assert transcript.role_of(chat.server.messages()[-1]), "the turn card is still at the foot"


async def test_undo_takes_back_ones_own_words_and_passes_over_others(table):
    await table.ok("ana: /item add name:Rope\nana: /say text:Mine\nben: /say text:Ours")
    assert "Undone: what Rook said." in await table.ok("ana: /undo")
    assert ["Undone" in table.markdown(message) for message in spoken(table)] == [True, False]
    assert "Undone: Rook gains Rope" in await table.ok("ana: /undo")
    assert "Undone: what Wren said." in await table.ok("restart\ngm: /undo")
    assert "ben (undone)" in await table.ok("ana: /log")


async def test_privacy_hands_speech_over_and_deletes_it(table):
    await table.ok(f"{FACE}\nana: /say text:Swordfish\ngm: /undo\nana: /privacy action:export")
    assert any(b"Swordfish" in data for data in table.files.values())
    await table.ok("ana: /privacy action:delete\nana: [Delete]")
    assert "Swordfish" not in await table.ok("gm: /log")
    await table.ok("gm: /campaign export")
