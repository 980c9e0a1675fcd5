"""A total that nobody will see the faces of."""

import pytest

from bot import dice


class Faces(list):
    def roll(self, sides):
        wanted, face = self.pop(0)
        assert sides == wanted
        return face


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("2d6", [(6, 3), (6, 5)], 8),
        ("d8+2", [(8, 7)], 9),
        ("1d4-3", [(4, 1)], -2),
        ("1d4*3", [(4, 2)], 6),
        ("5-1d4", [(4, 2)], 3),
        ("2d6kh1+1", [(6, 3), (6, 5)], 6),
        ("2dF", [(3, 1), (3, 2)], -1),
        ("1d6+1d4", [(6, 6), (4, 4)], 10),
        ("7", [], 7),
    ],
)
def test_it_is_the_total_of_the_same_dice(text, faces, expected):
    source = Faces(faces)
    assert dice.total(text, source) == expected
    assert not source
