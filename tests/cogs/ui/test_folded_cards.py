"""What happens alike to several is told once."""

import pytest

from bot.engine.cues import Cue
from bot.engine.events import Note, PromptChanged
from bot.engine.sheet import Sheet
from bot.service.core import folding, retelling
from cogs.ui import cards
from tests.support.chat import public

CROWD = """
    gm: /campaign start system:generic
    gm: /npc spawn name:Thug count:8 stats:"HP 8/8"
"""


async def test_damage_to_a_crowd_is_a_few_lines(chat):
    await chat.ok(CROWD + 'gm: /damage target:"Thug 1-3, 6" amount:7')
    shown = public(await chat.ok('gm: /damage target:"all Thug" amount:1'))
    assert shown.split("\n")[:3] == [
        "Thug 1–8 are dealt 1 physical.",
        "Thug 1–3, 6 are down.",
        "Thug 4, 5, 7, 8 are hurt.",
    ]
    assert (await chat.ok("gm: [Details]")).count("HP ") == 8


async def test_the_same_crowd_is_named_once(chat):
    shown = await chat.ok(CROWD + 'gm: /damage target:"Thug 2-4" amount:1')
    assert "Thug 2–4 are dealt 1 physical.\nAll 3 are hurt." in shown


async def test_a_hidden_one_is_not_counted_in_public(chat):
    await chat.ok(CROWD + "gm: /npc spawn name:Thug hidden:True")
    shown = await chat.ok('gm: /damage target:"Thug 1-3, Thug A" amount:1')
    assert "Thug 1–3 are dealt 1 physical.\nAll 3 are hurt." in public(shown)
    assert "(only gm) Thug A is dealt 1" in shown


@pytest.mark.parametrize(
    ("line", "folded"),
    [
        ("Rally: {} is blessed.", "Rally: Orc 1–3 are blessed."),
        ("Strain: {} gains 1 Stress.", "Strain: each of Orc 1–3 gains 1 Stress."),
        ("{} is dazed, and loses a turn.", "Each of Orc 1–3 is dazed, and loses a turn."),
        ("Rook hits {} with Bomb.", "Rook hits Orc 1–3 with Bomb."),
        ("{}'s armour stops it.", "Orc 1–3's armour stops it."),
    ],
)
def test_a_folded_line_is_good_english(line, folded):
    orcs = [Sheet(name=name) for name in ("Orc 1", "Orc 2", "Orc 3", "Rook")]
    assert folding.folded([Note(line.format(o.name)) for o in orcs[:3]], orcs) == [Note(folded)]


def test_the_bots_card_leads_with_its_blows_and_keeps_their_order():
    move, shot = Note("Orc 1 moves 3 m to K7.", True), Note("Orc 1 misses Rook.", True)
    hit, far = Note("Orc 2 hits Rook.", True), Note("Range 10 m.")
    cues = [Cue(0, "", "miss"), Cue(0, "", "hit")]

    def drawn(events, cues):
        return "\n".join(cards.card(retelling.retold(events, cues), True)).split("\n")

    small = ["-# Range 10 m.", "-# Orc 1 moves 3 m to K7."]
    assert drawn([move, far, shot], cues[:1]) == ["## Orc 1 misses Rook.", *small]
    told = ["## 1 hit and 1 miss.", small[1], shot.text, small[0], hit.text]
    assert drawn([move, far, shot, hit], cues) == told
    assert drawn([move] * 3, []) == ["## 3 moves.", *[small[1]] * 3]
    asked = PromptChanged("Rook", "Orc 2 is about to hit Rook.")
    assert drawn([shot, asked], cues[:1]) == [f"## ⏳ {asked.text}", shot.text]
