"""Stores a fight of each game, and notes what its buttons and menus then do."""

import json
import shlex
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.content import games
from bot.demo import running, transcript
from bot.demo.player import Player
from bot.demo.server import Server

FACE = {"new-standard": 3}  # on which an attack hits; 5 in the other games
OTHERS = ("Details", "Roll again", "Attack", "Act", "Move", "Target", "End my turn", "Next turn")


def restore(dump, database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(dump.read_text("utf-8"))


async def press(player, control):
    """Use a control, as the GM, on a message that an earlier run posted. A menu picks its first."""
    server, which = player.server, control["custom_id"]
    await server.bot.get_channel(player.channel.id).send("An earlier card")
    message = server.messages(player.channel)[-1]
    message.components = [{"type": 1, "components": [control]}]
    list(player.transcript.news())
    gm, handle = server.member("gm"), server.handle(message)
    if "options" in control:
        await gm.select(handle, [control["options"][0]["value"]], custom_id=which)
    else:
        await gm.click(handle, custom_id=which)
    return "\n".join(player.transcript.news())


@asynccontextmanager
async def _player(database):
    async with Server.running(str(database), games.shipped()) as server:
        yield Player(server, Path.cwd())
    assert not server.faults, server.faults


async def _fight(player, game, channel, *more):
    """Stop the demo fight at an NPC's attack. Returns the newest control of each label."""
    victim, foe = next(iter(game.ready)), game.book.game.demo.npcs[0]
    actor = foe.name + " 1" * (foe.count > 1)
    for line in (
        f"channel: {channel}",
        f"dice: always {FACE.get(game.id, 5)}",
        *running.opening(game),
        *["gm: /combat next"] * (game.id == "wasteland"),  # where none reacts on their own turn
        "gm: /roll dice:2d6",
        "gm: [Attack]",
        f"gm: /attack target:{shlex.quote(victim)} actor:{shlex.quote(actor)} modifiers:force",
        *more,
    ):
        await player.do(line)
    shown = (c for m in player.server.messages(player.channel) for c in transcript.controls(m))
    return {c.get("label") or c["placeholder"]: c for c in shown}


async def record(folder, scratch):
    shipped, cases = games.shipped(), {}
    fights = {system: (game,) for system, game in shipped.items()}
    fights["blackout-hit"] = (shipped["blackout"], "ana: [Take it]")
    async with _player(scratch / "bot.db") as player:
        for channel, (game, *more) in fights.items():
            controls = await _fight(player, game, channel, *more)
            answers = [c for c in controls.values() if c["custom_id"].startswith("answer:")]
            others = [controls[label] for label in OTHERS if label in controls and not more]
            for control in (*answers, *others):
                name = f"{channel}: {control.get('label') or control['placeholder']}"
                cases[name] = {"face": FACE.get(game.id, 5), "control": control}
    with closing(sqlite3.connect(scratch / "bot.db")) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (program,) = connection.execute("PRAGMA application_id").fetchone()
        marks = [f"PRAGMA user_version = {version};", f"PRAGMA application_id = {program};"]
        (folder / "fights.sql").write_text("\n".join([*connection.iterdump(), *marks, ""]), "utf-8")
    for number, (name, case) in enumerate(cases.items()):
        restore(folder / "fights.sql", scratch / f"{number}.db")
        async with _player(scratch / f"{number}.db") as player:
            case["shown"] = await play(player, name, case)
    rows = (f"{json.dumps(name)}: {json.dumps(case)}" for name, case in cases.items())
    (folder / "buttons.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


async def play(player, name, case):
    await player.do(f"channel: {name.partition(':')[0]}")
    await player.do(f"dice: always {case['face']}")
    await player.server.env.settle()
    return await press(player, case["control"])
