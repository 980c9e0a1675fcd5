"""`python -m tests.wire.launch PORT ARGUMENTS…`: the real command line, aimed at the fake."""

import os
import sys
import zlib


def only_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise RuntimeError(f"a test tried to reach {host}")


def aim_at(port):
    import discord
    import yarl

    async def no_wait(*_, **__):
        pass

    sys.addaudithook(only_loopback)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Client.before_identify_hook = no_wait


def ready_after(seconds, client):
    """discord.py waits two seconds for more servers, though the fake sends them all at once."""
    start = client.__init__

    def init(bot, *arguments, **options):
        start(bot, *arguments, **options)
        bot._connection.guild_ready_timeout = seconds

    client.__init__ = init


def fixed_dice():
    """A patch under which a table's dice depend only on its campaign's name and revision."""
    from unittest import mock

    from bot.dice import RandomDice
    from bot.service.core.table import Table

    lay = Table.__init__

    def seeded(table, world, caller, _, *more, **named):
        name = world.campaign.name if world.revision else ""
        dice = RandomDice(zlib.crc32(f"{name} {world.revision}".encode()))
        lay(table, world, caller, dice, *more, **named)

    return mock.patch.object(Table, "__init__", seeded)


if __name__ == "__main__":
    aim_at(sys.argv.pop(1))

    from bot import cli, client
    from bot.content import games
    from cogs.ui.upkeep.pinned import ANSWERING, Boards
    from tests.wire import clock

    if played := os.environ.get("WIRE_GAME"):  # the only one to be read at the start
        games.shipped = lambda: games.on_demand()[played]
    client.HEARTBEAT_SECONDS = float(os.environ.get("WIRE_HEARTBEAT", client.HEARTBEAT_SECONDS))
    if os.environ.get("WIRE_NO_REDRAWS"):  # of the pinned tracker
        Boards.outdated = lambda boards, *place: boards.foot.outdated(*place, ANSWERING.get())
    if os.environ.get("WIRE_FIXED_DICE"):
        fixed_dice().start()
    if seconds := os.environ.get("WIRE_READY"):
        ready_after(float(seconds), client.Roundkeeper)
    clock.install(client.Roundkeeper)
    cli.app()
