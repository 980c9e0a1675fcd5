"""What a game must also have, to ship."""

import pickle
import re
from pathlib import Path

from bot.analysis import fights
from bot.content import games
from bot.dice import RandomDice
from bot.engine import names
from tests.support.games import demo_table, every_game
from tests.support.sitting import CHANNEL

pytestmark = every_game


def test_it_ships_content_and_credits_its_author(package):
    game = games.shipped_game(package)
    about = game.book.game
    assert game.id.replace("-", "_") == package
    assert about.author
    assert len(game.ready) >= 3
    assert len(game.bestiary) >= 5
    assert {*about.from_source} <= {*game.bestiary, *game.ready}
    assert all(0 < len(sheet.notes) <= 100 for sheet in game.ready.values())
    assert not {*map(names.fold, game.ready)} & {*map(names.fold, game.bestiary)}


def test_no_shared_code_names_the_game(package):
    root = Path(__file__).parents[2]
    spelled = re.compile(rf"""systems\.{package}|["']{package.replace("_", ".")}["']""")
    shared = [
        p for part in ("cogs", "bot/service", "bot/engine") for p in (root / part).rglob("*.py")
    ]
    assert [path for path in shared if spelled.search(path.read_text())] == []


def test_the_ready_party_usually_wins_the_demo_fight_on_its_map_in_a_few_rounds(package):
    table, source = demo_table(package), RandomDice(1)
    sheets = fights.lined_up(list(table.world.sheets(CHANNEL).values()))
    game, drawn = table.game, table.game.book.game.demo.map
    grid = fights.laid_out(game, sheets, drawn and drawn.grid())
    endings = [fights.fight(game, sheets, game.full_rules, source, grid) for _ in range(30)]
    assert sum(ending.won for ending in endings) > 15
    assert 3 <= sum(ending.rounds for ending in endings) / 30 <= 9
    assert not any(ending.capped for ending in endings)


def test_it_is_found_by_its_id_without_reading_any_other(package, monkeypatch):
    game, read = games.shipped_game(package), []
    monkeypatch.setattr(games, "shipped_game", lambda name: read.append(name) or game)
    sent = pickle.loads(pickle.dumps(games.on_demand()))
    assert game.id in sent
    assert sent[game.id] is game
    assert read == [package]
