"""Twin worlds that differ only in NPCs' secrets: the bot plays a character alike in both."""

import pytest

from bot.analysis import tactics
from bot.dice import RandomDice
from bot.engine import actions, turns
from bot.engine.map import placing
from bot.engine.map.grid import Grid
from bot.engine.play import Play
from bot.engine.scene import Fight, Scene, Slot
from bot.engine.sheet import ENEMIES
from tests.analysis.test_turns import HERO, played
from tests.support.games import every_game
from tests.support.sitting import Sitting, game_of

THUGS = ("Ash", "Birch")


def struck(*commands):
    """Whom Rook hits, of two NPCs who start alike."""
    table = Sitting("generic").do("/campaign rule name:initiative value:{Initiative}")
    table.character("Rook", f"{HERO}, Initiative 9")
    for name in THUGS:
        table.npc(name, HERO)
    for command in (*commands, "/combat start"):
        table.do(command)
    before = {name: table.meter(name, "HP") for name in THUGS}
    played(table, "Rook", "d20: 19, d4: 1")
    return next(name for name in THUGS if table.meter(name, "HP") < before[name])


@pytest.mark.parametrize(
    ("secret", "what"),
    [
        ('/npc edit name:Ash stats:"Defense 18"', "stats"),
        ('/npc edit name:Birch stats:"Attack 9"', "stats"),
        ('/npc edit name:Birch stats:"HP 4/4"', "health"),
    ],
)
def test_a_number_counts_only_once_it_is_revealed(secret, what):
    assert struck() == struck(secret) == "Ash"
    assert struck(secret, *(f"/npc reveal name:{name} what:{what}" for name in THUGS)) == "Birch"


def test_it_goes_by_health_in_words():
    assert struck("/damage target:Birch amount:1") == "Birch"
    assert struck("/damage target:Ash amount:1", "/damage target:Birch amount:3") == "Ash"


class Chosen(Exception):
    pass


def first_choice(game, hero, blocks, mapped, monkeypatch):
    """Where a character goes, and the first thing that it does there, and to whom."""
    foes = [
        block.but(id=str(n), name=f"Foe {n}", team=ENEMIES, scene=0, stem=f"Foe {n}")
        for n, block in enumerate(blocks)
    ]
    play = Play(game, RandomDice(1), {sheet.id: sheet for sheet in (hero, *foes)})
    if mapped:
        tokens = {"hero": (3, 3), "0": (4, 3), "1": (4, 4), "2": (8, 3)}
        play.grid = Grid(rows=("." * 12,) * 8, tokens=tokens)
    for sheet in list(play.sheets.values()):
        play.change(sheet, fighting=True, scene=0)
    slot = Slot(key="hero", label="", members=("hero",))
    play.scene = Scene(fight=Fight(id="", slots=(slot,), current=slot.key))
    game.begin_slot(play, turns.up(play))

    def stopping(real, choice):
        def stop(where, actor, *rest):
            if where is play:
                raise Chosen(mapped and placing.grid_of(play).tokens["hero"], *choice(*rest))
            return real(where, actor, *rest)

        return stop

    def attack(targets, weapon, modifiers):
        return [sheet.id for sheet in targets], weapon, modifiers

    def act(action, targets, modifiers):
        return attack(targets, action.name, modifiers)

    with monkeypatch.context() as patch:
        patch.setattr(actions, "attack", stopping(actions.attack, attack))
        patch.setattr(actions, "act", stopping(actions.act, act))
        with pytest.raises(Chosen) as chosen:
            tactics.take_turn(play, play["hero"])
    return chosen.value.args


@every_game
def test_which_stat_block_is_behind_a_name_changes_no_choice(package, monkeypatch):
    game = game_of(package)
    game = game.under(dict(game.full_rules))
    blocks = [block for block in game.bestiary.values() if game.span(block) == 1]
    few = [blocks[0], blocks[len(blocks) // 2], blocks[-1]]
    for n, name in enumerate(game.demo_party):
        hero, mapped = game.ready[name].but(id="hero"), n != 1
        one, other = (first_choice(game, hero, b, mapped, monkeypatch) for b in (few, few[::-1]))
        assert one == other
