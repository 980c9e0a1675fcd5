"""Any text gives a game that plays, or a refusal that says where and what to do."""

import os
import random
import re

import pytest

from bot.analysis import assay
from bot.content import game_files, games, reading, writing
from bot.content.bundle import Bundle
from bot.content.fitting import Faulty
from bot.custom.game import FileGame
from bot.custom.upgrading import Upgrade
from bot.engine.model import Refusal
from tests.custom import mutations
from tests.custom.conftest import EMBER, game_in

SEEDS = range(int(os.environ.get("FILE_SEEDS", 4)))
FILES = {"ember": EMBER} | {
    key: game.source for key, game in games.shipped().items() if isinstance(game, FileGame)
}


def mistakes(text):
    with pytest.raises(Faulty) as raised:
        assay.of(text.encode())
    return raised.value.mistakes


def read_or_refused(text):
    found = []
    try:
        assay.of(text.encode())
    except Refusal as refusal:
        found = getattr(refusal, "mistakes", [])
    for mistake in found:
        line = re.match(r"Line (\d+): \S", mistake)
        assert line, mistake
        assert 1 <= int(line[1]) <= text.count("\n") + 1


@pytest.mark.parametrize("name", FILES)
def test_a_shipped_file_passes_its_own_examples_and_trials(name):
    assert assay.of(FILES[name].encode()).source == FILES[name]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("half", [0, pytest.param(1, marks=pytest.mark.long)])
def test_a_mangled_file_is_read_or_refused_by_line(name, half):
    count = len(SEEDS) * (25 if name == "ember" else 1)
    for seed in range(half * count // 2, (half + 1) * count // 2):
        chance = random.Random(f"{name} {seed}")
        if seed % 4:
            read_or_refused(mutations.mangled(FILES[name], chance, chance.choice([1, 1, 3])))
        else:
            read_or_refused(mutations.mistyped(FILES[name], chance))


def _other_versions():
    for seed in range(20 * len(SEEDS)):
        bare = re.sub(r"(?s)\ngear:.*", "\n", EMBER)
        try:
            yield game_files.read(mutations.mangled(bare, random.Random(seed), 1 + seed % 3))
        except Refusal:
            continue
    yield from (game_in(text) for text in ("game: Bare", "game: Open\nopen: true"))
    yield from map(game_in, FILES.values())


def test_sheets_carried_to_any_other_rules_can_be_exported_and_come_back_whole():
    ember = game_in(EMBER)
    sheets = [s.but(lost={"hp": 2}) for s in (*ember.ready.values(), *ember.bestiary.values())]
    for other in _other_versions():
        carried = list(map(Upgrade(ember, other).sheet, sheets))
        file = writing.yaml(Bundle(other.id, carried[:-1], carried[-1:]))
        read = reading.read(file, "all.yaml", {other.id: other}, other.id)
        assert [*read.characters, *read.bestiary] == carried, other.source
        for sheet, back in zip(
            sheets, map(Upgrade(other, ember, True).sheet, carried), strict=True
        ):
            assert dict(back.but(kept={})) == dict(sheet), other.id


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("game: Big\n" + "#" * 256 * 1024, "at most 256 KB"),
        ("game: Deep\nrules: " + "[" * 100_000, "deep"),
        ("game: &a Bomb\nrules: [*a, *a]", "alias"),
        ("game: Loop\nderived: {a: b + 1, b: a + 1}", "itself"),
        ("game: Long\nderived: {a: " + "(" * 900 + "1" + ")" * 900 + "}", "Line 2"),
        ("game: Code\nderived: {a: \"__import__('os')\"}", "Line 2"),
        ("game: Dice\ncheck: {roll: 100000d100000}", "Line 2"),
        ('game: Echo\ndamage: {then: ["1 damage"]}\nmeters: {HP: 999}', "without end"),
        ("game: Wide\nrules: [" + "a," * 120_000 + "]", ""),
    ],
    ids=lambda value: value[:10],
)
def test_a_hostile_file_is_refused(text, why):
    with pytest.raises(Refusal, match=why or None):
        assay.of(text.encode())


def test_a_file_that_takes_too_long_to_read_or_to_play_is_refused(monkeypatch):
    def forever(*_):
        while True:
            pass

    monkeypatch.setattr(game_files, "MAX_SECONDS", 0.3)
    monkeypatch.setattr(assay.fights, "play_out", forever)
    assert mistakes("game: Slow\nturns: team")[0].startswith("Line 2: turns: This takes too long")
    monkeypatch.setattr(game_files.building, "build", forever)
    with pytest.raises(Refusal, match="too long to read"):
        assay.of(b"game: Slow")


def example(text):
    return f"{EMBER}examples:\n  - {{{text}}}\n"


@pytest.mark.parametrize(
    "text",
    [
        "who: Rook, check: might, dice: [2, 3], band: hit",
        "who: Rook, check: might, difficulty: 9, dice: [2, 3], band: miss",
        "who: Rook, attack: Imp, dice: [2, 3, 4], meters: {Imp: {hp: 2}}, states: {Imp: bloodied}",
        "who: Rook, attack: Imp, reaction: Dodge, dice: [2, 3, 6, 6], meters: {Imp: {hp: 6}}",
        "who: Imp, attack: Rook, dice: [5, 5, 3, 1, 1], conditions: {Rook: [burning]}",
        "who: Rook, damage: 4, meters: {Rook: {hp: 7}}",
        "who: Al, characters: {Al: hp 1/10}, rest: night, meters: {Al: {hp: 10}}",
    ],
)
def test_an_example_that_the_rules_bear_out_passes(text):
    assert "1 example," in assay.of(example(text).encode()).tried


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("who: Rook, check: might, dice: [1, 1], band: hit", "It comes to miss, and not hit"),
        ("who: Rook, damage: 4, meters: {Rook: {hp: 6}}", "It comes to 7, and not 6"),
        ("who: Rook, damage: 4, states: {Rook: down}", "It is standing, and not down"),
        ("who: Rook, damage: 4, conditions: {Rook: [burning]}", "It has none"),
        ("who: Rook, check: might, dice: [1], band: miss", "gives 1 face, and rolls d6 and d6"),
        ("who: Rook, check: might, dice: [1, 1, 1], band: miss", "gives 3 faces"),
        ("who: Rook, check: might, dice: [7, 1], band: hit", "A d6 cannot show 7"),
        ("who: Rook, check: might, dice: [1, 1]", "It expects nothing"),
        ("who: Rook, check: might, damage: 1, band: hit", "just one thing"),
        ("who: Rook, damage: 1, with: Sword, states: {Rook: down}", "“with” goes with attack"),
        ("who: Rock, damage: 1, states: {Rook: down}", "Rook"),
        ("who: Rook, attack: Imp, reaction: Dodge, dice: [1, 1], states: {Imp: down}", "offered"),
    ],
)
def test_an_example_that_they_do_not_is_a_mistake_at_its_line(text, why):
    (mistake,) = mistakes(example(text))
    assert mistake.startswith(f"Line {EMBER.count(chr(10)) + 2}: examples")
    assert why in mistake


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("stats: {Wits: {min: 1}}", "Did you mean from?"),
        ("monsters: {Rat: {}}", "Did you mean bestiary?"),
        ("weapons: {Axe: 1d6}", "Did you mean gear?"),
        ("check: {target: 8}", "Did you mean against?"),
        ("characters: {Bess: {gear: [Axe]}}", "Did you mean items?"),
        ("author: Me", "It goes under game"),
        ("against: 8", "Indent it under check or attack"),
        ("check: {roll: “2d6}", "curly quotes"),
        ("Guard: 10 + Grace", "derived if it is worked out"),
        ("check: {critical: doubles}", "Give it a band"),
        ("attack: {damage: 1d6}", "is in results"),
        ("attack: {doubles: true}", "no band is critical"),
        ("derived: {Guard: 8 + 2 x HP}", "write a star"),
        ("gear: {Oilskin: {armour: 1}}", "with worn: true"),
        ("bestiary: {Crab: {Shell: 2}}", "Put it under stats"),
        ('everyone: {Lucky: "on failed check: reroll"}', "no rerolls"),
        ('conditions: {Cursed: "-1 on checks; start of turn: 1 damage"}', "full stop"),
        ("derived: {Luck: 6 // (HP - 10)}", "On Hero's sheet"),
    ],
)
def test_a_common_slip_is_named(line, why):
    assert why in mistakes(f"game: Slip\n{line}")[0]


def test_an_example_keeps_a_stated_meter_that_a_turn_would_refill():
    text = "who: Al, characters: {Al: focus 1/3}, damage: 1, meters: {Al: {focus: 1}}"
    assert assay.of(example(text).encode())
