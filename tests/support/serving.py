"""The service on a real database, with no Discord."""

from itertools import count

from bot.content import games
from bot.dice import RandomDice
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.play import combat
from bot.service.prep import campaigns, characters, npcs
from bot.store import Store, connect

GM = 1
interactions = count(2**60)


def caller(user=GM, channel=10, guild=5):
    return Caller(next(interactions), user, channel, guild, name=f"user {user}")


async def open_service(url, dice=None):
    return Service(Store(await connect(str(url))), games.shipped(), dice or RandomDice(1))


async def demo_fight(service, system="wasteland", channel=10):
    """The ready characters belong to users 2, 3 and so on."""
    game = service.games[system]
    await campaigns.start(service, caller(GM, channel), system)
    for user, name in enumerate(game.ready, 2):
        await service.change(caller(user, channel), characters.create, ready=name)
    for npc in game.book.game.demo.npcs:
        await service.change(caller(GM, channel), npcs.spawn, npc.name, npc.count)
    await service.change(caller(GM, channel), combat.start)


async def documents(service):
    sql = "SELECT shelf, key, body FROM documents"
    return sorted(await service.store.database.fetch(sql))
