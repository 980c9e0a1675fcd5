"""A `wasteland` fight that never ends, in which every attack is legal and lands."""

from itertools import cycle

from bot.engine import turns
from bot.service.play import actions, combat
from bot.service.prep import abilities, campaigns, characters, npcs
from tests.support.serving import caller

_STURDY = "health 9999, defend=never"
HEROES = ("Rook", "Wren", "Moss", "Brick")


class Arena:
    """Four characters against Commoners. `attacks` gives each actor and target in turn."""

    def __init__(self, service, guild, channel, user):
        self.service, self.table = service, (guild, channel, user)

    def caller(self):
        guild, channel, user = self.table
        return caller(user, channel, guild)

    async def found(self):
        await campaigns.start(self.service, self.caller(), "wasteland")
        return self

    async def fill(self, combatants=20, kits=()):
        """Each of `kits` is abilities by name. They are dealt out in turn."""
        change = self.service.change
        for name in HEROES:
            await change(self.caller(), characters.create, name, _STURDY)
        await change(self.caller(), npcs.spawn, "Commoner", combatants - len(HEROES), stats=_STURDY)
        sheets = (await self.service.table(self.caller())).play.sheets.values()
        for sheet, kit in zip(sheets, cycle(kits)):
            for name, does in kit.items():
                await change(self.caller(), abilities.add, name, does, sheet.name)
        await change(self.caller(), combat.start, ", ".join(HEROES))
        play = (await self.service.table(self.caller())).play
        order = [sheet for slot in play.fight.slots for sheet in turns.members(play, slot)]
        # A Commoner's club costs one of its two action points; a punch ends a turn.
        self.attacks = cycle(
            (sheet.name, HEROES[n % 4] if sheet.npc else f"Commoner {n % 4 + 1}")
            for n, sheet in enumerate(order)
            for _ in range(1 + sheet.npc)
        )
        return self

    async def read(self):
        await self.service.table(self.caller())

    async def attack(self):
        actor, target = next(self.attacks)
        outcome = await self.service.change(self.caller(), actions.attack, target, actor=actor)
        assert " hits " in outcome.events[0].text


async def arena(service, number, combatants=20):
    return await (await Arena(service, number, number, number).found()).fill(combatants)
