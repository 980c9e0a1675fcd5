"""What is remembered of a sheet is never out of date."""

import pytest

from benchmarks.balance import demo_sheets
from bot.analysis import fights
from bot.content import games
from bot.dice import RandomDice
from bot.engine.abilities.language import Language
from bot.engine.derived import derived_from, figured_from, while_unchanged
from bot.engine.memo import keep
from bot.engine.play import Play
from bot.engine.sheet import Item, Sheet

ROOK = Sheet(name="Rook", id="1", items=(Item(name="Rope"), Item(name="Lamp")))


@derived_from("items")
def _carried(sheet, most=None):
    return list(sheet.items[:most])


def test_a_result_is_shared_until_one_of_its_fields_is_replaced():
    first = _carried(ROOK)
    assert _carried(ROOK.but(done=True)) is first
    assert _carried(ROOK.but(items=ROOK.items[1:])) == [Item(name="Lamp")]
    assert _carried(ROOK) == first


def test_each_argument_has_its_own_result():
    assert [len(_carried(ROOK, most)) for most in (1, 2, 1)] == [1, 2, 1]
    assert _carried(ROOK, most=0) == []


def test_an_equal_sheet_gets_its_own_items():
    _carried(ROOK)
    loaded = Sheet.model_validate(ROOK.model_dump())
    assert _carried(loaded)[0] is loaded.items[0]


def test_a_field_that_was_not_named_cannot_be_read():
    with pytest.raises(AttributeError, match="done"):
        derived_from("items")(lambda sheet: sheet.done)(ROOK)


def test_a_field_after_the_first_counts_too():
    notes = derived_from("items", "notes")(lambda sheet: sheet.notes)
    assert [notes(ROOK.but(notes=text)) for text in ("a", "b", "a")] == ["a", "b", "a"]


def test_a_figure_is_shared_among_equal_fields_alone():
    count = figured_from("items")(lambda sheet: [len(sheet.items)])
    first = count(ROOK)
    assert count(Sheet.model_validate(ROOK.model_dump())) is first
    assert (first, count(ROOK.but(items=()))) == ([2], [0])


def test_a_play_forgets_a_result_when_its_sheet_or_its_rules_change():
    game = games.shipped_game("wasteland")
    play = Play(game, RandomDice(1))
    read = while_unchanged(lambda play, sheet, key: [sheet.done, play.game.rules[key]])
    first = read(play, ROOK, "strain")
    assert read(play, ROOK, "strain") is first
    done = ROOK.but(done=True)
    assert read(play, done, "strain") == [True, False]
    play.game = game.under({"strain": True})
    assert read(play, done, "strain") == [True, True]


def test_a_full_cache_is_emptied_only_for_a_new_key():
    known = {"a": 1, "b": 2}
    assert (keep(known, "b", 3, most=2), known) == (3, {"a": 1, "b": 3})
    assert (keep(known, "c", 4, most=2), known) == (4, {"c": 4})


@pytest.mark.parametrize("package", ["blackout", "d6", "new_standard", "wasteland", "yadn"])
@pytest.mark.parametrize("full", [False, True])
def test_innate_abilities_follow_from_the_fields_that_a_game_names(package, full, monkeypatch):
    game = games.shipped_game(package)
    game, of, seen = game.under(game.full_rules if full else {}), Language.of, []
    monkeypatch.setattr(Language, "of", lambda own, sheet: seen.append(sheet) or of(own, sheet))
    fights.fight(game, demo_sheets(game), {}, RandomDice(1))
    assert seen
    for sheet in (*seen, *game.bestiary.values(), *game.ready.values()):
        named = ("does", "items", "conditions", *game.innate_from)
        stripped = sheet.stripped_to({name: getattr(sheet, name) for name in named})
        assert game.innate(stripped) == game.innate(sheet)
