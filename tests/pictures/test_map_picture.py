import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from bot.engine.sheet import Sheet
from bot.pictures import figures, framing, map_picture, uploads
from bot.pictures.drawing import Canvas
from bot.pictures.tokens import Door, MapView, Token
from bot.service.core import tokens
from tests.support.pictures import opened, picture


def test_the_largest_map_is_a_small_file():
    crowd = tuple(Token(f"C{n % 99}", n % 40, n // 40 * 6, side=n % 5) for n in range(250))
    png = map_picture.draw(MapView((".#~+^" * 8,) * 40, crowd))
    assert len(png) < 300_000
    assert max(Image.open(io.BytesIO(png)).size) < 1_400


def test_every_state_of_a_token_looks_different():
    plain = Token("Ro", 0, 0)
    states = [{}, {"up": True}, {"fallen": True}, {"hidden": True}, {"span": 2}]
    states += [{"side": side} for side in range(1, 5)]
    drawn = {map_picture.draw(MapView(("..", ".."), (replace(plain, **s),))) for s in states}
    assert len(drawn) == len(states)


def test_marks_are_short_distinct_ascii_and_no_hidden_npc_changes_them():
    named = ["Rook", "Rose", "Élan", "狼", "Волк", "Commoner 2", "Cultist 2", "Commoner 120"]
    seen = [Sheet(name=name, id=f"b{n}") for n, name in enumerate(named)]
    marks = tokens.marks(seen)
    assert list(marks.values()) == ["Ro", "Rs", "El", "P1", "P2", "C2", "Cu2", "120"]
    assert marks.items() <= tokens.marks([Sheet(name="Robber", id="a", hidden=True), *seen]).items()


ROOM = MapView(("....",) * 3, (Token("Ro", 0, 0),))
RED = uploads.portrait(picture("red")).data


def test_every_layer_of_a_map_shows():
    token, door = ROOM.tokens[0], (2, 1, 2, 2)
    tokens = [{"health": 0.2}, {"health": 0.9}, {"conditions": ("prone",)}, {"portrait": "red"}]
    layers = [{}, *({"tokens": (replace(token, **change),)} for change in tokens)]
    layers += [{"rows": ("....", f".{terrain}..", "....")} for terrain in "#~+^"]
    layers += [{"fog": ("....", f".{fog}..", "....")} for fog in "-#"]
    layers += [{"fog": ("....", ".#..", "...."), "lifted": True}, {"walls": (door,)}]
    layers += [{"doors": (Door(door, ajar),)} for ajar in (False, True)]
    layers += [{preview: frozenset({(1, 1)})} for preview in ("reach", "area")]
    layers += [{"trail": ((1, 1), (0, 0))}]
    views = [replace(ROOM, **layer, picture=key) for layer in layers for key in ("", "red")]
    drawn = {map_picture.compose(view, {"red": RED}).tobytes() for view in views}
    assert len(drawn) == len(views)


@pytest.mark.parametrize("line", [(1, 1, 2, 1), (1, 1, 1, 2), (2, 1, 2, 2), (1, 2, 2, 2)])
def test_the_mat_of_whoever_is_up_does_not_hide_a_door(line):
    def wood(up):
        view = replace(ROOM, tokens=(Token("Ro", 1, 1, up=up),), doors=(Door(line),))
        counts = map_picture.compose(view, {}).getcolors(1 << 20)
        return sum(count for count, colour in counts if colour == (0xE0, 0x9A, 0x3E))

    assert wood(up=True) >= wood(up=False) > 0


def test_the_gms_picture_lies_under_its_own_squares_in_a_crop_too():
    ground = Image.new("RGB", (300, 200), "blue")
    ground.paste("red", (250, 150, 260, 160))
    ground.save(file := io.BytesIO(), "WEBP", lossless=True)
    view = MapView(("." * 30,) * 20, (Token("Ro", 29, 19),), "ground", cropped=True)
    assert framing.window(view) == framing.Window(18, 11, 12, 9)
    image = opened(map_picture.draw(view, {"ground": file.getvalue()}))
    reds = image.getchannel("R").point(lambda level: 255 * (level > 245))
    reds = ImageChops.darker(reds, image.getchannel("G").point(lambda level: 255 * (level < 9)))
    left, top, right, bottom = reds.getbbox()
    cell = 80
    edge = image.width - 12 * cell - 16
    assert image.format == "JPEG"
    assert ((left + right) // 2 - edge) // cell == 25 - 18
    assert ((top + bottom) // 2 - edge) // cell == 15 - 11


@pytest.mark.parametrize("cropped", [False, True])
@pytest.mark.parametrize("key", ["", "ground"])
def test_nothing_under_the_dark_changes_a_pixel_or_a_word(cropped, key):
    def ground(secret):
        image = Image.new("RGB", (24 * 32, 4 * 32), "grey")
        image.paste(secret, (4 * 32, 0, 24 * 32, 4 * 32))
        image.save(file := io.BytesIO(), "WEBP", lossless=True)
        return {"ground": file.getvalue()}

    fog = ("..--" + "#" * 20,) * 4
    bare = MapView(("..." + "#" + "." * 20,) * 4, ROOM.tokens, key, fog=fog, cropped=cropped)
    busy = replace(
        bare,
        rows=("..." + "#" + "#~+^" * 5,) * 4,
        tokens=(*bare.tokens, Token("Og", 4, 1, side=1, up=True), Token("Im", 22, 1, side=1)),
        walls=((4, 2, 9, 2), (5, 0, 5, 4)),
        doors=(Door((4, 1, 5, 1)),),
        trail=((5, 1), (4, 1)),
    )
    drawn = [map_picture.compose(*pair) for pair in ((bare, ground("red")), (busy, ground("blue")))]
    assert drawn[0].tobytes() == drawn[1].tobytes()
    assert framing.alt_text(bare) == framing.alt_text(busy)


def test_a_crop_holds_whoever_is_up_and_the_nearest_foe_and_stays_readable():
    up, foe = Token("Ro", 50, 50, up=True), Token("Og", 60, 44, side=1)
    far = (Token("Wr", 40, 50), Token("Im", 99, 99, side=1))
    view = MapView(("." * 100,) * 100, (*far, foe, up), cropped=True)
    window = framing.window(view)
    assert [window.shows(token) for token in view.tokens] == [False, False, True, True]
    assert (window.across, window.down) == (13, 9)
    assert framing.window(replace(view, cropped=False)) == framing.Window(0, 0, 100, 100)
    assert framing.window(replace(view, tokens=())).across == 12


def test_alt_text_says_who_is_where_within_discords_limit():
    rook = Token("Ro", 2, 0, up=True, name="Rook", conditions=("prone",))
    view = replace(ROOM, tokens=(Token("Og", 0, 2, name="Ogre", fallen=True), rook))
    assert framing.alt_text(replace(view, trail=((1, 1), (2, 0)))) == (
        "The battle map, 4 by 3 squares. The last move: B2 to C1. "
        "Rook at C1 (up now, prone). Ogre at A3 (fallen)."
    )
    crowded = framing.alt_text(replace(view, tokens=(replace(rook, name="🐺" * 80),) * 250))
    assert len(crowded.encode("utf-16-le")) <= 2 * 1_024
    assert crowded.endswith("/map show lists everyone.")


def test_a_small_map_loses_only_its_empty_columns():
    near = Token("Ro", 6, 0, up=True), Token("R1", 9, 9, side=1)
    view = MapView(("." * 16,) * 10, near, cropped=True)
    assert framing.window(view) == framing.Window(2, 0, 12, 10)
    apart = replace(view, tokens=(replace(near[0], x=0), replace(near[1], x=15)))
    assert framing.window(apart) == framing.Window(0, 0, 16, 10)


def test_a_tag_covers_only_bare_floor_and_never_touches_another_token():
    crowd = [Token("A", 0, 0), Token("B", 2, 0), Token("C", 15, 0), Token("D", 5, 1)]
    canvas = Canvas(Image.new("RGB", (1, 1)), framing.Window(0, 0, 16, 2), 64)
    sides = figures.free_sides(canvas, crowd, {(6, 1)})
    assert {token.mark: side for token, side in sides.items()} == {"B": 1, "C": -1, "D": -1}


def test_two_kinds_with_one_initial_do_not_share_a_run_of_marks():
    named = ["Raider 1", "Raider 2", "Rad Rat 1", "Rad Rat 3", "Rad Rat 12", "Raider 4"]
    sheets = [Sheet(name=name, id=str(n)) for n, name in enumerate(named)]
    assert list(tokens.marks(sheets).values()) == ["R1", "R2", "Ra1", "Ra3", "a12", "R4"]
