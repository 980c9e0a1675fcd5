"""Which cases are `long`. `make test` leaves those out, and `make long-tests` runs them."""

from zlib import crc32

import pytest

from tests.support import declared


def seeds(quick, every):
    """Gives a test `every` seed, of which all but the first few are long."""
    cases = [pytest.param(n, marks=[pytest.mark.long] * (n >= quick)) for n in range(every)]
    return pytest.mark.parametrize("seed", cases)


def of_release(folder, name, value):
    """A case that a release recorded. All but the first release's are long."""
    marks = [pytest.mark.long] * (folder.name != "v1")
    return pytest.param(value, id=f"{folder.name}-{name}", marks=marks)


def mark_other_games(items):
    """Of a test marked `some_games`, all is long but two games in Python and one file.

    The test's name picks them, so each game has its share.
    """
    tests = {}
    for item in items:
        if item.get_closest_marker("some_games") and (game := declared.game_of_test(item)):
            tests.setdefault((item.originalname, declared.is_file(game)), []).append((game, item))
    for (name, is_file), cases in tests.items():
        ids, first = sorted({game.id for game, _ in cases}), crc32(name.encode())
        quick = {ids[(first + n) % len(ids)] for n in range(1 if is_file else 2)}
        for game, item in cases:
            if game.id not in quick:
                item.add_marker("long")
