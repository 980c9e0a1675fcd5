"""From an empty channel to a fight, for those who know no command but /sheet."""

import logging

import discord
import pytest

from bot.demo import transcript

STARTED = """
    gm: /campaign start system:cairn
    ana: [Pick a ready character > Maud]
    gm: [Add a foe > Moor Hound]
"""


@pytest.mark.parametrize("line", ["/sheet", "/check trait:STR", "[Attack]", "[Join]"])
async def test_someone_with_no_character_is_offered_the_free_ones(chat, line):
    await chat.ok(STARTED + "gm: [Start fight]")
    shown = await chat(f"ben: {line}")
    assert "You have no character here" in shown
    assert "[Pick a ready character > Teasel | Osric | Brannoc]" in shown
    assert "Osric joins the campaign" in await chat.ok("ben: [Pick a ready character > Osric]")


async def test_the_menu_of_foes_follows_the_gm_until_the_fight_starts(chat):
    await chat.ok(STARTED + 'gm: /npc create name:Lurker stats:"HP 3"')
    shown = await chat.ok("gm: [Add a foe > Moor Hound]")
    assert "(only gm) [Add a foe > Lurker | Hedge Robber" in shown
    assert "Round 1" in await chat.ok("gm: [Start fight]")
    assert "[Add a foe" not in await chat.ok("gm: [Add a foe > Lurker]")


async def test_a_used_menu_is_new_to_a_client_that_goes_by_its_number(chat):
    def numbers():
        (first, *_) = chat.server.messages(chat.channel)
        return {each["id"] for each in transcript.controls(first) if "options" in each}

    await chat.ok("gm: /campaign start system:cairn")
    before = numbers()
    await chat.ok("gm: [Add a foe > Moor Hound]")
    assert len(numbers() - before) == 2


async def test_once_all_ready_characters_are_taken_there_is_no_menu(chat):
    others = (f"ana: /character create ready:{name}" for name in ("Teasel", "Osric", "Brannoc"))
    await chat.ok(STARTED + "\n".join(others))
    assert "[Pick" not in await chat.ok("ben: /character list")
    shown = await chat.refused("ben: /sheet")
    assert "[Make my own]" in shown
    assert "Pick" not in shown


async def test_a_player_makes_their_own_character_from_sheet(chat):
    await chat.ok(STARTED)
    await chat.refused("ben: /sheet")
    await chat.ok('ben: [Make my own]\nben: form Name:Rook Stats:"STR 14, HP 5"')
    assert (await chat.ok("ben: /sheet")).startswith("(only ben) Rook")


async def test_a_gm_changes_which_character_a_player_plays(chat):
    await chat.ok(STARTED + "gm: /character create ready:Osric")
    assert "still play Maud" in await chat.ok("gm: /character give name:Osric user:ana")
    await chat.refused("ben: /character use name:Osric")
    assert "@ana" in await chat.ok("gm: /character use name:Osric")
    assert (await chat.ok("ana: /sheet")).startswith("(only ana) Osric")
    await chat.refused("gm: /sheet")


async def test_suggestions_that_come_too_late_are_one_line_in_the_log(chat, caplog, monkeypatch):
    class Gone:
        status, reason = 404, "Not Found"

    async def expired(*given, **named):
        raise discord.NotFound(Gone(), {"code": 10062, "message": "Unknown interaction"})

    monkeypatch.setattr(discord.InteractionResponse, "autocomplete", expired)
    await chat.server.member("ana").autocomplete(chat.channel, "help", "topic", "a")
    logged = [(r.levelno, r.getMessage()) for r in caplog.records if r.levelno > logging.INFO]
    assert logged == [(logging.WARNING, "Suggestions were not delivered: HTTP 404, code 10062")]
