"""Takes steps in a world and in its twin, and holds them to the invariants.

The twin is given every step but those that bring in or handle lurkers: the hidden NPCs that it
never has. Nor has it what a GM builds under fog. Players must not be able to tell which of the
two they are in.
"""

import tempfile
import traceback
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path

from bot.engine.abilities.sentences import MOVEMENT
from bot.engine.map import building, fog, placing
from bot.service.core.world import MAPS, NPCS
from tests.service.net import invariants, watching
from tests.service.net.client import USERS, Client, channel_id, new_service, user_id
from tests.service.net.invariants import Broken, require_equal
from tests.service.net.repertoire import VAULT
from tests.service.net.steps import PLACES

EXPORTS = ("the export does not import", "the export imports as something else")
LEAK = "a player can tell that something is hidden"


class Run:
    """`twin` is None once a GM has shown a lurker to the table, or in a run that has none."""

    def __init__(self, real, twin, abroad):
        self.real, self.twin, self._abroad = real, twin, abroad
        self.steps = []
        self.changing = set()  # the numbers of the steps that changed something
        self.thorough = True  # else it skips the two slow checks: the export, and looking round
        self.players = list(USERS[1:])  # who have never been a GM

    @classmethod
    @asynccontextmanager
    async def open(cls, games, twin=True, exports=True):
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            clients = [Client(folder / name, games) for name in ["real.db", "twin.db"][: 1 + twin]]
            for client in clients:
                await client.open()
                stack.push_async_callback(client.close)
            if abroad := exports and await new_service(folder / "abroad.db", games):
                stack.push_async_callback(abroad.close)
            yield cls(clients[0], clients[1] if twin else None, abroad)

    async def take(self, step):
        step = replace(step, number=step.number or len(self.steps) + 1)
        self.steps.append(step)
        try:
            return await self._take(step)
        except Broken:
            raise
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            rule = f"{type(error).__name__} in {where.name}"
            raise Broken(rule, "".join(traceback.format_exception(error, limit=-6))) from error

    async def _take(self, step):
        real = self.real
        before = await invariants.state(real)
        answer = await real.take(step)
        after = await invariants.state(real)
        if before != after:
            self.changing.add(step.number)
        if answer.refused:
            require_equal("a refusal changed something", before, after)
        if step.options.get("visibility") == "blind" and not answer.refused:
            invariants.a_blind_roll_tells_nothing(real, before, after)
        if step.kind == "restart":
            require_equal("a restart changed something", before, after)
        for world in await real.worlds():
            self.players = [user for user in self.players if user_id(user) not in world.gms]
            if before["held"].get(world.id) != after["held"][world.id]:
                invariants.fighters_have_slots(world)
                invariants.the_alarm_has_every_agenda(real, world)
                invariants.prompts_have_a_way_out(world, real.dice)
                invariants.abilities_wait_only_for_prompts(world)
                if self._abroad and self.thorough:
                    here = channel_id(step.place)
                    await invariants.export_imports_again(
                        world, here, self._abroad, self.real.service
                    )
        if self.twin:
            await self._compare(step, answer, before, after)
        return answer

    async def _compare(self, step, answer, before, after):
        real, twin, by_player = self.real, self.twin, step.user in self.players
        lurkers = await self.lurkers()
        # What a GM is refused, or takes back of their own work on lurkers, never happened there.
        theirs = not by_player and (answer.refused or self._turns_back_unseen(before, after))
        echo = None if step.unseen or theirs or step.kind == "restart" else await twin.take(step)
        if (
            await self._sprung()
            or await self._found(before)
            or (not by_player and await self._parted(step))
        ):
            self.twin = None
            return
        require_equal(LEAK, watching.shown(answer, by_player), watching.shown(echo, by_player))
        if self.thorough and self.players and (before != after or step.kind == "restart"):
            user = self.players[step.number % len(self.players)]
            for place in PLACES:
                if place == step.place or step.number % 5 == 0:
                    names = {s.name for s in (*lurkers, *await self.sheets(real, place))}
                    views = [
                        await watching.view(c, user, place, sorted(names)) for c in (real, twin)
                    ]
                    require_equal(LEAK, *views)

    def _turns_back_unseen(self, before, after):
        was = {row[0]: row[2] for row in before["journal"]}
        turned = {row[0] for row in after["journal"] if was.get(row[0], row[2]) != row[2]}
        if before["images"] == after["images"]:  # speech is undone, and has no image
            return False
        sql = "SELECT interaction FROM journal JOIN images USING (campaign, revision)"
        return turned and turned.isdisjoint(row[0] for row in self.twin.rows(sql))

    async def _sprung(self):
        """Whether a lurker has come out to strike at someone who moved."""
        shared = await _npcs(self.twin)
        games = {world.id: world.game for world in await self.real.worlds()}
        return any(
            key not in shared
            and not sheet.hidden
            and not games[key[0]].language.of(sheet).on.keys().isdisjoint(MOVEMENT)
            for key, sheet in (await _npcs(self.real)).items()
        )

    async def _found(self, before):
        """Whether the twin's players can see a square where the two worlds differ."""
        shared = await _npcs(self.twin)
        for place in PLACES:
            ours, theirs = [
                await c.service.table_if_any(c.caller(USERS[0], place))
                for c in (self.real, self.twin)
            ]
            if not (ours and theirs and (grid := ours.play.grid) and (other := theirs.play.grid)):
                continue
            was = before["held"].get(ours.world.id, {}).get(f"{NPCS}{channel_id(place)}", {})
            lurkers = (
                sheet
                for sheet in ours.play.sheets.values()
                if sheet.npc and not any(key[2] == sheet.id for key in shared)
                if not sheet.hidden and (sheet.id not in was or was[sheet.id].hidden)
                if grid.fog or (sheet.id in was and was[sheet.id].fogged)
            )
            squares = placing.squares_of(ours.play, lurkers)
            if (grid.width, grid.height) == (other.width, other.height) == (10, 8):
                spots = building.spots(grid, f"{VAULT}, I2 east")
                squares |= {spot.at for spot in spots if spot.sign(grid) != spot.sign(other)}
            if squares and fog.sees(theirs.play, squares):
                return True
        return False

    async def _parted(self, step):
        """Whether a GM has acted on what only they know, so that the worlds rightly differ.

        They have revealed a lurker, or spawned a group that was measured against one, or they
        know a hidden NPC by another letter, or on another square.
        """
        if step.name == "spawn":
            proposals = (watching.shown(c.answers.get(step.origin)) for c in (self.real, self.twin))
            if next(proposals) != next(proposals):
                return True
        ours, theirs = await _npcs(self.real), await _npcs(self.twin)
        here, there = await _squares(self.real), await _squares(self.twin)
        if any(
            s.hidden and not s.owner and here.get(s.id) != there.get(s.id) for s in theirs.values()
        ):
            return True
        table = await self.real.service.table_if_any(self.real.caller(USERS[0], step.place))
        foggy = table and table.play.grid and table.play.grid.fog  # where `_found` is the judge
        revealed = (step.name == "npc reveal" and not foggy) or step.name in _ATTACKS
        return any(
            sheet.hidden and sheet.name != theirs[key].name
            if key in theirs
            else revealed and not sheet.hidden
            for key, sheet in ours.items()
        )

    async def lurkers(self, place=None):
        shared = await _npcs(self.twin) if self.twin else {}
        found = (s for key, s in (await _npcs(self.real)).items() if s.hidden and key not in shared)
        return [s for s in found if place is None or s.scene == channel_id(place)]

    async def sheets(self, client, place):
        table = await client.service.table_if_any(client.caller(USERS[0], place))
        return list(table.play.sheets.values()) if table else []


_ATTACKS = ("attack", "act")  # a GM who names no actor may be given a hidden one


async def _npcs(client):
    return {
        (world.id, name, key): sheet
        for world in await client.worlds()
        for name, shelf in world.shelves.items()
        if name.startswith(NPCS)
        for key, sheet in shelf.items()
    }


async def _squares(client):
    grids = (grid for world in await client.worlds() for grid in world.shelf(MAPS).values())
    return {key: square for grid in grids for key, square in grid.tokens.items()}


async def replay(games, steps, **checks):
    """The first invariant that the steps break, and the run up to it. Else None."""
    async with Run.open(games, **checks) as run:
        try:
            for step in steps:
                run.thorough = step is steps[-1]
                await run.take(step)
        except Broken as broken:
            return broken, run
    return None


async def shrink(games, broken, run):
    """Drop steps for as long as the same invariant breaks, first those that changed nothing."""
    steps = run.steps
    checks = {"twin": broken.rule == LEAK, "exports": broken.rule in EXPORTS}

    async def keep_if_broken(fewer):
        nonlocal broken, steps
        found = await replay(games, fewer, **checks)
        if found and found[0].rule == broken.rule:
            broken, steps = found[0], found[1].steps

    needed = run.changing | {steps[-1].number}
    for step in reversed(steps):
        if step.number in needed:
            needed.add(step.origin)
    await keep_if_broken([step for step in steps if step.number in needed])
    size = len(steps) // 4 + 1
    while True:
        length = len(steps)
        for start in reversed(range(1, length - 1, size)):
            if start < len(steps) - 1:
                await keep_if_broken([*steps[:start], *steps[start + size : -1], steps[-1]])
        if size == 1 and len(steps) == length:
            return broken, steps
        size = (size + 1) // 2
