"""How cards look: heading, colour, bars and small text, and what becomes of a classic message."""

import io
import shlex

import discord
import pytest
from PIL import Image

from bot.content import games
from bot.demo import running, transcript
from bot.service.core.views import Attachment
from cogs.ui import controls
from cogs.ui.post import Line, Part, Post, Tone
from tests.support import limits
from tests.support.chat import withhold

DUEL = """
    gm: /campaign start system:wasteland
    ana: /character create name:Rook stats:"STR 10, AGI 8"
    gm: /npc spawn name:Ogre stats:"health 10, defend=never{}"
"""
ATTACK = "ana: /attack target:Ogre"
EVERY_GAME = pytest.mark.parametrize("system", list(dict.fromkeys(games.shipped())))


def card(chat):
    """The newest public message with a heading."""
    public = (m for m in reversed(chat.server.messages(chat.channel)) if not m.is_ephemeral)
    return next(m for m in public if any(p.get("id") == Part.HEADING for p in parts(m)))


def parts(message):
    return list(transcript.parts(message.components))


def face(chat):
    file = io.BytesIO()
    Image.new("RGB", (64, 64), "teal").save(file, "PNG")
    chat.write("face.png", file.getvalue())
    return "face.png"


@pytest.mark.parametrize(
    ("line", "face", "tone"),
    [
        ("gm: /attack actor:Bruna target:Ogre", 1, Tone.MISS),
        ("gm: /attack actor:Bruna target:Ogre", 19, Tone.HIT),
        ("gm: /damage target:Ogre amount:50", 1, Tone.FALL),
        ("gm: /damage target:Ogre amount:5", 1, Tone.PLAIN),
        ("ana: /check trait:Might", 19, Tone.SUCCESS),
        ("ana: /check trait:Might", 1, Tone.MISS),
        ("ana: /check trait:Might visibility:gm", 19, Tone.PLAIN),
        ("ana: /check trait:Might visibility:blind", 1, Tone.PLAIN),
        ("gm: /damage target:Spy,Ogre amount:5", 1, Tone.PLAIN),
    ],
)
async def test_the_colour_tells_the_outcome_and_no_secret(chat, line, face, tone):
    await chat.ok(f"""
        gm: /campaign start system:generic
        ana: /character create ready:Bruna
        gm: /npc spawn name:Ogre stats:"HP 40"
        gm: /npc spawn name:Spy stats:"HP 1" hidden:True
        dice: always {face}
        {line}
    """)
    assert transcript.tone_of(card(chat)) == tone


async def test_a_critical_hit_has_its_colour_and_says_so(chat):
    await chat.ok("""
        gm: /campaign start system:d20
        ana: /character create ready:Brannoch
        gm: /npc spawn name:Ogre stats:"HP 400"
        dice: always 20
        ana: /attack target:Ogre
    """)
    assert transcript.tone_of(card(chat)) == Tone.CRITICAL
    assert "critical" in chat.markdown(card(chat)).lower()


async def test_the_outcome_is_large_the_dice_are_small_and_a_meter_is_a_bar(chat):
    await chat.ok(DUEL.format("") + "gm: /npc reveal name:Ogre\ndice: always 4\n" + ATTACK)
    first, *rest = chat.markdown(card(chat)).split("\n")
    assert first.startswith("## Rook hits Ogre")
    assert {line[:3] for line in rest if "🎲" in line} == {"-# "}
    await chat.ok("gm: /damage target:Rook amount:1")
    assert "Rook: **Damage\xa01/7**\xa0(+1)\xa0▰▱▱▱▱" in chat.markdown(card(chat))  # wraps whole


@pytest.mark.parametrize(
    ("system", "stats", "damage", "why"),
    [
        ("wasteland", "defense 17", "3", "Ogre's guard takes it."),
        ("wasteland", "dt-physical 17", "3", "Ogre's armour stops it."),
        ("wasteland", "immune=fire", "3 type:fire", "hardly touches Ogre."),
        ("blackout", "av 17", "3", "Ogre's armour stops it."),
        ("new-standard", "armor 17", "3", "Ogre's armour stops it."),
        ("generic", "Armor 7", "3", "Ogre's defences stop it."),
        ("d6", "Endurance 7D", "3", "Ogre shrugs it off."),
    ],
)
async def test_a_blow_that_does_nothing_says_why_with_no_number(chat, system, stats, damage, why):
    await chat.ok(f"""
        gm: /campaign start system:{system}
        gm: /npc spawn name:Ogre stats:"{stats}"
        dice: always 4
        gm: /damage target:Ogre amount:{damage}
    """)
    assert why in chat.markdown(card(chat))
    assert "7" not in chat.markdown(card(chat))


@EVERY_GAME
@pytest.mark.one_file_game
async def test_details_never_has_a_row_to_itself(chat, games, system):
    game = games[system]
    foe = game.book.game.demo.npcs[0]
    us, them = map(shlex.quote, (game.demo_party[0], foe.name + " 1" * (foe.count > 1)))
    await chat.ok("\n".join(running.opening(game)))
    await chat.ok(f"gm: /attack actor:{us} target:{them} modifiers:force")
    await chat.ok(f"gm: /attack actor:{them} target:{us} modifiers:force")
    rows = [p["components"] for m in chat.server.messages() for p in parts(m) if p["type"] == 1]
    assert ["Details"] not in [[control.get("label") for control in row] for row in rows]


async def test_a_portrait_goes_with_the_first_response_but_not_on_a_secret_check(chat):
    await chat.ok(DUEL.format("") + f"ana: /character portrait image:{face(chat)}\n{ATTACK}")
    assert not chat.result.response.ephemeral
    (thumbnail,) = (part for part in parts(card(chat)) if part["type"] == 11)
    assert "Rook" in thumbnail["description"]
    await chat.ok("ana: /check trait:STR visibility:gm")
    assert not card(chat).attachments


async def test_without_attach_files_play_goes_on_in_words(chat):
    await chat.ok(DUEL.format("") + f"ana: /character portrait image:{face(chat)}")
    withhold(chat, attach_files=True)
    shown = await chat.ok("gm: /map new width:6 height:6\ngm: /combat start")
    assert "Give me Attach Files" in shown
    assert "Rook" in chat.tracker
    assert "attached" not in chat.tracker
    assert "Rook" in await chat.ok("ana: /check trait:STR")
    assert not card(chat).attachments


def make_classic(message):
    """Turn a message into what the first release would have posted."""
    rows = [{"type": 1, "components": transcript.controls(message)}]
    message.embeds = [{"type": "rich", "description": transcript.markdown_of(message), "color": 1}]
    message.components, message.flags = rows * bool(rows[0]["components"]), 0


@pytest.mark.parametrize(
    ("line", "mark"), [("ana: [Take it]", "✔️ Answered"), ("gm: /undo", "↩️ Undone")]
)
async def test_a_classic_prompt_and_tracker_are_still_kept_up(chat, line, mark):
    await chat.ok("""
        gm: /campaign start system:d6
        ana: /character create ready:Garrick
        gm: /npc spawn name:Bandit
        dice: always 5
        gm: /combat start
        gm: /attack actor:Bandit target:Garrick modifiers:force
    """)
    prompt, (tracker,) = chat.button("Take it")[0], chat.pinned
    make_classic(prompt)
    make_classic(tracker)
    await chat.ok(line)
    said = transcript.text_of(chat.server, prompt)
    assert said.startswith(mark)
    assert "Bandit attacks Garrick" in said
    assert "[Take it]" not in said
    assert chat.pinned == [tracker]
    assert "⏳" not in chat.tracker
    assert not prompt.embeds
    assert not tracker.embeds


def test_a_post_with_everything_at_its_longest_is_within_the_limits():
    picture = Attachment("a map ☃.png", b"x", "alt" * 500)
    post = Post(
        "😀 line\n" * 2_000,
        "c" * 3_000,
        controls=[controls.Control(f"id{n}", f"{n}" + "x" * 99) for n in range(10)],
        pings=range(10**18, 10**18 + 200),
        file=picture,
        by="*" * 32,
        heading="h" * 900,
        portrait=Attachment("portrait.webp", b"x", "alt"),
        lines=[Line("A line", controls.Control("beside", "Beside"))],
        foot="small",
    )
    sent = discord.http.handle_message_parameters(**post.fields())
    body = discord.utils._from_json(sent.multipart[0]["value"])
    limits.check_message(body, new=True)
    assert [file["filename"] for file in body["attachments"]][-1] == "all.txt"
