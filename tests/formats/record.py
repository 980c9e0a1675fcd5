"""Stores a campaign of each game, and of a game file, with something of every kind in it."""

import json
import shlex
import sqlite3
import time
from contextlib import closing
from io import BytesIO

from PIL import Image

from bot.content import games, uploaded
from bot.demo import running
from bot.demo.server import Server
from tests.formats import test_defaults
from tests.support.chat import Chat

PLAYED_AT = 4_102_444_800  # the year 2100, so that no deadline falls due until a test says so
FACE = {"new-standard": 3}  # on which an attack hits; 5 in the other games
OWN_GAME = """\
game: Lantern
stats:
  Brawn: {from: 0, to: 4, default: 1}
meters:
  HP: 20 + 2 * Brawn
check:
  roll: "2d6 + {trait}"
  against: 8
gear:
  Sword: damage 1d6
characters:
  Rook: {Brawn: 2, items: Sword}
  Wren: {Brawn: 1, items: Sword}
bestiary:
  Ghoul: {Brawn: 1, attacks: {Claws: 1d4}}
"""
OWN_OPENING = (
    "gm: /campaign start file:lantern.yaml",
    "ana: /character create ready:Rook",
    "ben: /character create ready:Wren",
    "gm: /npc spawn name:Ghoul count:2",
    "gm: /combat start",
)
BEFORE_THE_FIGHT = """
    gm: /npc create name:"Old Guard 狼" base:{block}
    gm: /npc spawn name:"Old Guard 狼" hidden:True
    gm: /map new width:12 height:8 image:ground.png
    gm: /map terrain kind:wall area:"F7:F8 east"
    gm: /map terrain kind:door area:"F8 east"
    gm: /encounter save name:Later
    ana: /character portrait image:face.png
    gm: /ability add name:Mending target:{hero} does:"start of turn: heal 1"
    gm: /condition define name:Singed does:"start of turn: 1 damage"
    gm: /item define name:"Brass Key"
    ana: /item add name:"Brass Key"
    gm: /table add name:Weather rows:"Rain; Fog; Hail"
    gm: /note add title:Rumour text:"The mill is haunted." visibility:public
    gm: /tracker add name:Doom max:8 target:campaign
    ana: /macro save name:Stab dice:7
    gm: /campaign pace limit:"24 hours" remind:"6 hours" late:wait
"""
IN_THE_FIGHT = """
    gm: /condition add target:{hero} name:Marked duration:"9 rounds"
    gm: /tracker add name:Oil max:6 start:2 target:{hero}
    gm: /tracker add name:Alarm max:4 start:0
    gm: /damage target:{other} amount:2 modifiers:raw
    ana: /say text:"Hold the line."
    ben: /act action:other say:"A shout for help." later:True
    gm: /attack target:{hero} actor:{foe} modifiers:force
"""


def _picture(path, colour):
    with BytesIO() as file:
        Image.new("RGB", (96, 64), colour).save(file, "PNG")
        path.write_bytes(file.getvalue())


def _script(game, opening):
    *setup, start = (line for line in opening if "/map " not in line)
    hero, other, *_ = game.demo_party
    npc = game.book.game.demo.npcs[0]
    block, foe = npc.name, npc.name + " 1" * (npc.count > 1)
    names = {"hero": hero, "other": other, "block": block, "foe": foe}
    quoted = {key: shlex.quote(name) for key, name in names.items()}
    lines = [
        f"channel: {game.id}",
        f"dice: always {FACE.get(game.id, 5)}",
        *setup,
        BEFORE_THE_FIGHT.format(**quoted),
        start,
        *["gm: /combat next"] * (game.id == "wasteland"),  # where none reacts on their own turn
        IN_THE_FIGHT.format(**quoted),
        "gm: /campaign export",
    ]
    return "\n".join(lines)


async def record(folder, scratch):
    (scratch / "lantern.yaml").write_text(OWN_GAME, "utf-8")
    _picture(scratch / "ground.png", "olive")
    _picture(scratch / "face.png", "teal")
    shipped = games.shipped()
    openings = [(game, running.opening(game)) for game in shipped.values()]
    async with Server.running(str(scratch / "bot.db"), shipped) as server:
        server.skipped = PLAYED_AT - time.time()
        chat = Chat(server, scratch)
        for game, opening in [*openings, (uploaded.stored(OWN_GAME), OWN_OPENING)]:
            await chat.ok(_script(game, opening))
            *_, exported = (data for name, data in chat.files.items() if name.endswith(".zip"))
            (folder / f"{game.id}.zip").write_bytes(exported)
            chat.files.clear()
    assert not server.faults, server.faults
    with closing(sqlite3.connect(scratch / "bot.db")) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        lines = [*connection.iterdump(), f"PRAGMA user_version = {version};", ""]
    (folder / "database.sql").write_text("\n".join(lines), "utf-8")


def add_defaults():
    """Add the fields that are new. Those that are there stay as they are."""
    models, known = test_defaults.present(), test_defaults.RELEASED
    merged = {
        name: {**known.get(name, {}), **test_defaults.defaults(model), **known.get(name, {})}
        for name, model in sorted(models.items())
    }
    rows = (f" {json.dumps(name)}: {json.dumps(row)}" for name, row in merged.items() if row)
    test_defaults.FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
