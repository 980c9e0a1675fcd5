"""What a game declares, for the suites that run on every game, and two marks that narrow them.

`needs("turns")` runs a test on the games that have that. `one_file_game` runs it on every game in
Python and on one of the files, for cases that turn on the class that all files share.
"""

from zlib import crc32

from bot.content import games
from bot.custom.game import FileGame
from bot.custom.running import RuleScope
from bot.engine.system import System
from tests.support.sitting import game_of


def is_file(game):
    return isinstance(game, FileGame)


def rolls_to_hit(game, npc=False):
    """Whether a character's attack, or an NPC's, is a roll, and so can miss."""
    if not is_file(game):
        return True
    scope = RuleScope(game, game.load({"name": "Blank"}, npc))
    return not game.definition.attack.automatic and bool(scope.pick(game.attack_test.roll))


def strikes_back(game):
    """Whether an attack's result can fall on the attacker."""
    results = game.attack_test.results.values() if is_file(game) else ()
    return any("self " in case.use for cases in results for case in cases)


FEATURES = {
    "turns": lambda game: not is_file(game) or game.turns.by != "none",
    "death": lambda game: not is_file(game) or any(s.dead for s in game.definition.states),
    "harm in points": lambda game: not is_file(game) or not any(s.whole for s in game.sinks),
    "misses": rolls_to_hit,
    "fixed stats": lambda game: not game.reads_any_stat,
}


def has(game, feature):
    return FEATURES[feature](game)


def game_of_test(item):
    params = getattr(getattr(item, "callspec", None), "params", {})
    named = next((params[k] for k in ("package", "system", "table", "game") if k in params), None)
    return named if named is None or isinstance(named, System) else game_of(named)


def applies(item):
    """Whether a collected test is for its game. Each test always draws the same file."""
    needed = [feature for mark in item.iter_markers("needs") for feature in mark.args]
    sampled = item.get_closest_marker("one_file_game")
    if not (needed or sampled) or (game := game_of_test(item)) is None:
        return True
    if sampled and is_file(game):
        files = [
            g for g in games.shipped().values() if is_file(g) and all(has(g, f) for f in needed)
        ]
        return game in files and game is files[crc32(item.originalname.encode()) % len(files)]
    return all(has(game, feature) for feature in needed)
