"""Portraits and maps' pictures: who may set them, who sees them, and how long they are kept."""

import io
import zipfile

import pytest

from bot.content import archives
from bot.content.games import shipped
from bot.demo import running, transcript
from bot.engine.events import PUBLIC
from bot.engine.model import Refusal
from bot.service import privacy, retention
from bot.service.core import gallery, tokens
from bot.service.play import checks, undo
from bot.service.prep import exports, imports, map_files, npcs, portraits
from bot.service.show import boards, sheets
from bot.store import connect, copying
from tests.custom import mutations
from tests.support.chat import FIGHT, public
from tests.support.pictures import noise, opened, picture
from tests.support.serving import GM, caller, demo_fight, open_service

ANA, BEN = 2, 3


def upload(data, name="face.png", size=None):
    async def fetch():
        assert size is None, "it was fetched"
        return data

    return imports.Upload(name, size or len(data), fetch)


def colour(attachment):
    pixel = opened(attachment.data).getpixel((9, 9))
    return ("red", "green", "blue")[pixel.index(max(pixel))]


async def stored(service):
    return (await service.store.database.fetch("SELECT count(*) FROM pictures"))[0][0]


async def face_of(service, user, name=None, channel=10):
    page = await service.read(caller(user, channel), sheets.show, name)
    return page.portrait and colour(page.portrait)


def sweep(service):
    return retention.sweep(service, {5}, lambda guild: True)


@pytest.fixture
async def service(tmp_path):
    service = await open_service(tmp_path / "bot.db")
    await demo_fight(service)
    yield service
    await service.close()


async def test_a_picture_is_stored_once_and_outlives_a_restart_and_a_copy(database_url, tmp_path):
    service = await open_service(database_url)
    await demo_fight(service)
    for user in (ANA, BEN):
        await portraits.character(service, caller(user), upload(picture()))
    await sweep(service)
    assert await stored(service) == 1
    target = await connect(str(tmp_path / "copy.db"))
    await copying.copy(service.store.database, target, lambda *_: None)
    await target.close()
    await privacy.delete(service, caller(ANA))
    await privacy.delete(service, caller(BEN))
    assert await stored(service) == 0
    await service.close()
    service = await open_service(tmp_path / "copy.db")
    assert await face_of(service, BEN) == "red"
    await service.store.delete_campaign(await service.store.campaign_of(10))
    assert await stored(service) == 0
    await service.close()


async def test_undo_brings_a_portrait_back_and_it_goes_when_undo_no_longer_can(service):
    await portraits.character(service, caller(ANA), upload(picture("red")))
    await portraits.character(service, caller(ANA), upload(picture("blue")))
    await portraits.character(service, caller(ANA))
    await sweep(service)
    assert await face_of(service, ANA) is None
    for expected in ("blue", "red"):
        await undo.undo(service, caller(ANA))
        await sweep(service)
        assert await face_of(service, ANA) == expected
    await portraits.character(service, caller(ANA))
    await undo.undo(service, caller(ANA))  # so Redo no longer leads to the blue one
    await sweep(service)
    assert await stored(service) == 1


async def test_the_quota_counts_what_is_in_use_and_undo_keeps_only_so_much(service, monkeypatch):
    monkeypatch.setattr(gallery, "MAX_PICTURE_BYTES", 40_000)
    monkeypatch.setattr(gallery, "_UNDO_BYTES", 40_000)
    for seed in range(4):
        await portraits.character(service, caller(ANA), upload(noise(seed)))
    assert await stored(service) == 2
    with pytest.raises(Refusal, match="pictures can take 40 KB"):
        await portraits.character(service, caller(BEN), upload(noise(9)))
    assert await stored(service) == 2


async def test_nothing_is_fetched_past_the_size_or_without_the_right(service):
    unfetched, other = upload(b"", size=5), (await service.table(caller(BEN))).character().name
    for attempt, why in (
        (portraits.character(service, caller(ANA), upload(b"", size=26 * 10**6)), "at most 25 MB"),
        (portraits.character(service, caller(ANA), unfetched, other), "not yours"),
        (portraits.npc(service, caller(ANA), "Enemies", unfetched), "Only a GM"),
        (map_files.new(service, caller(ANA), 5, 5, unfetched), "Only a GM"),
    ):
        with pytest.raises(Refusal, match=why):
            await attempt


async def test_a_card_shows_its_actor_but_never_one_who_is_hidden(service):
    await service.change(caller(), npcs.spawn, "Spy", stats="STR 5", hidden=True)
    told = await portraits.npc(service, caller(), "Spy", upload(picture("blue")))
    assert told.private
    await portraits.character(service, caller(ANA), upload(picture("red")))
    name = (await service.table(caller(ANA))).character().name
    assert colour((await checks.check(service, caller(ANA), "STR")).portrait) == "red"
    both = await checks.check(service, caller(), "STR", actor=f"Spy, {name}")
    assert (both.private, colour(both.portrait)) == (False, "red")
    assert await face_of(service, GM, "Spy") == "blue"
    with pytest.raises(Refusal):
        await face_of(service, ANA, "Spy")
    (faces,) = (await privacy.export(service, caller(ANA))).more
    assert len(zipfile.ZipFile(io.BytesIO(faces.file.data)).namelist()) == 1


async def test_a_stat_blocks_portrait_is_on_those_here_and_those_to_come(service):
    await service.change(caller(), npcs.spawn, "Commoner", 2, team="Mob")
    await portraits.npc(service, caller(), "commoner", upload(picture("green")))
    await service.change(caller(), npcs.spawn, "Commoner", team="Mob")
    mob = (await service.table(caller())).group("Mob")
    assert [await face_of(service, ANA, sheet.name) for sheet in mob] == ["green"] * 3
    await portraits.npc(service, caller(), "Commoner")
    assert await face_of(service, ANA, mob[0].name) is None
    assert not (await service.table(caller())).world.shelf("bestiary")


async def test_an_export_is_a_zip_that_imports_again(service):
    await portraits.character(service, caller(ANA), upload(picture("red")))
    await map_files.new(service, caller(), 12, 8, upload(picture("blue")))
    file = (await exports.campaign(service, caller())).file
    before = (await service.table(caller())).play
    await service.store.delete_campaign(await service.store.campaign_of(10))
    service.gallery = gallery.Gallery(service.store)
    await imports.campaign(service, caller(GM, 11), upload(file.data, file.name))
    after = (await service.table(caller(GM, 11))).play
    assert (after.grid, await stored(service)) == (before.grid, 2)
    assert await face_of(service, ANA, channel=11) == "red"

    bare = archives.unpacked(file.data)
    told = await imports.campaign(service, caller(GM, 12), upload(bare.data, bare.name))
    assert "Left out: 2 pictures" in str(told.aside)
    assert await face_of(service, ANA, channel=12) is None


async def test_an_export_too_large_for_one_zip_is_several(service, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 70_000)
    for user in (ANA, BEN):
        await portraits.character(service, caller(user), upload(noise(user)))
    monkeypatch.setattr(exports.parts, "batches", lambda pieces: [list(pieces)])
    first = await exports.campaign(service, caller())
    assert first.more
    for page in (first, *first.more):
        await imports.campaign(service, caller(GM, 11), upload(page.file.data, page.file.name))
    assert await stored(service) == 4


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def test_a_zip_that_was_unpacked_and_packed_again_still_reads():
    key = archives.key_of(b"face")
    files = {"saga/": "", "saga/a.yaml": "a", f"saga/pictures/{key}.webp": "face"}
    files |= {"__MACOSX/saga/._a.yaml": "", "saga/.DS_Store": ""}
    assert archives.unpacked(zipped(files)) == ("saga/a.yaml", b"a", {key: b"face"})


def test_a_bad_zip_is_refused_with_its_cause():
    name, size = f"pictures/{'0' * 32}.webp", (50_000).to_bytes(4, "little")
    lying = zipped({"a.yaml": bytes(50_000)}).replace(size, (5).to_bytes(4, "little"))
    for data, why in (
        (zipped({"a.yaml": bytes(9_000_000)}), "unpacks to more"),
        (zipped({"a.yaml": "", name: bytes(11_000_000)}), "unpacks to more"),
        (lying, "damaged"),
        (zipped({"a.yaml": "a"})[:-9], "damaged"),
        (zipped({"a.yaml": "a"}, zipfile.ZIP_BZIP2), "Unpack it"),
        (zipped({"a.yaml": "", "b.yaml": ""}), "Unpack it"),
        (zipped({"a.yaml": "", "me.png": ""}), "me.png” is no part"),
        (zipped({"a.yaml": "", name: "other"}), "has been changed"),
    ):
        with pytest.raises(Refusal, match=why):
            archives.unpacked(data)


async def test_the_commands(chat):
    chat.write("face.png", picture())
    chat.write("torn.png", noise(1)[:999])
    await chat.ok(FIGHT)
    assert "damaged" in await chat.refused("ana: /character portrait image:torn.png")
    assert "Rook has no portrait. Attach" in await chat.refused("ana: /character portrait")
    assert "Rook has a new portrait" in await chat.ok("ana: /character portrait image:face.png")
    assert not public(await chat.ok('gm: /npc portrait name:"Commoner 2" image:face.png'))
    assert "Use /character portrait" in await chat.refused("gm: /npc portrait name:Rook")
    assert "its own shape is 8 down" in await chat.ok(
        "gm: /map new width:12 height:12 image:face.png"
    )
    assert "1 KB of 8 MB" in await chat.ok("gm: /campaign show")
    assert "of 8 MB" not in await chat.ok("ana: /campaign show")
    assert "Left out: portraits" in await chat.ok("ana: /character export format:csv")
    assert "rook.zip" in await chat.ok("ana: /character export")
    chat.write("rook.zip", chat.files["rook.zip"])
    await chat.ok("channel: other\ngm: /campaign start system:wasteland name:Other")
    assert "rook.zip" in await chat.ok(
        "ana: /character import file:rook.zip\nana: /character export"
    )


async def test_a_map_commands_words_go_out_before_its_picture_is_drawn(chat, monkeypatch):
    chat.write("ground.png", picture())
    await chat.ok("gm: /campaign start system:wasteland")
    draw, said = boards.picture, []

    async def watched(service, view):
        said.extend(transcript.text_of(chat.server, m) for m in chat.server.messages(chat.channel))
        return await draw(service, view)

    monkeypatch.setattr(boards, "picture", watched)
    assert "map.jpg" in public(await chat.ok("gm: /map new width:6 height:4 image:ground.png"))
    assert any("A map of 6 by 4" in text for text in said)


@pytest.mark.parametrize("system", shipped())
@pytest.mark.some_games
async def test_the_demo_has_faces_and_rings_that_keep_numbers_secret(chat, system, games):
    game = games[system]
    await chat.ok("\n".join(running.illustrated(game, chat.folder)))
    table = await chat.service.table(caller(channel=chat.channel.id))
    play = table.play
    assert bool(play.grid and play.grid.picture) == bool(game.book.game.demo.map)
    foe = next(sheet for sheet in play.sheets.values() if sheet.npc)
    await chat.ok(f"""
        gm: /map new width:12 height:8
        ana: /character edit stats:notes=Tall
        gm: /npc edit name:"{foe.name}" stats:notes=Short
        gm: /npc save name:"{foe.name}" as:Twin
        gm: /npc spawn name:Twin
    """)
    rings = {}
    for _ in range(3):
        play = (await chat.service.table(caller(channel=chat.channel.id))).play
        shown = {token.name: token for token in tokens.view(play, PUBLIC).tokens}
        assert all(token.portrait for token in shown.values())
        ring = shown[foe.name].health
        assert rings.setdefault(game.state(play[foe.id]), ring) == ring
        await chat(f'gm: /damage target:"{foe.name}" amount:1 modifiers:raw')
    assert next(iter(rings.values())) == 1


async def test_a_portrait_outlasts_a_new_version_of_the_game(chat):
    chat.write("face.png", picture())
    await chat.ok("""
        gm: /campaign start system:cairn
        ana: /character create name:Rook stats:random
        ana: /character portrait image:face.png
        gm: /game export
    """)
    chat.write("next.yaml", mutations.retuned(chat.files["cairn.game.yaml"].decode()))
    await chat.ok("gm: /game upload file:next.yaml\ngm: [Apply]")
    assert "rook.zip" in await chat.ok("ana: /character export")
