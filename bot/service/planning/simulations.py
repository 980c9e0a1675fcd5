"""Runs simulated fights over the cores, in short batches that others' work can come between."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from bot.analysis import fights
from bot.analysis.estimates import Share
from bot.analysis.fights import Ending
from bot.analysis.tactics import Worths
from bot.analysis.worker import MAX_PROCESSES
from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.sheet import ENEMIES, PARTY, Sheet
from bot.service.core.service import Service
from bot.service.core.table import Table

Progress = Callable[[str], Awaitable[None]]

MAX_SECONDS = 60
MAX_MAPPED = 40  # combatants: more than this fight with no map
_BATCH_SECONDS = 0.5
_PROGRESS_SECONDS = 2
_LEAST_STRAND = 20  # fights, since each strand finds out for itself what abilities are worth


class Simulator:
    """One request's fights, against the party as it stands."""

    def __init__(self, service: Service, table: Table, progress: Progress) -> None:
        present = table.play.fighters() if table.play.scene.fight else table.play.present()
        able = [sheet for sheet in present if not (table.game.fallen(sheet) or sheet.bystander)]
        self.party = [sheet for sheet in able if sheet.team == PARTY]
        self.enemies = [sheet for sheet in able if sheet.team != PARTY]
        if not self.party:
            raise Refusal("There is no party to measure against. Use /character create first.")
        self._service, self._table, self._progress = service, table, progress
        self._worths: Worths = {}  # finding them out takes longer than a fight does
        self._started = time.monotonic()
        self._reported = self._started - _PROGRESS_SECONDS

    @property
    def sides(self) -> str:
        """Name the sides, as in `Party (Rook and Wren) against Enemies (Raider)`."""
        teams: dict[str, list[str]] = {}
        for sheet in (*self.party, *self.enemies):
            teams.setdefault(sheet.team, []).append(sheet.name)
        ours, *others = (f"{team} ({names.listed(who, most=4)})" for team, who in teams.items())
        return f"{ours} against {names.listed(others)}" + ", who also fight each other" * (
            len(others) > 1
        )

    @property
    def crowded(self) -> bool:
        """Whether the scene has a map, and too many fighters to play on it."""
        return bool(self._table.play.grid) and len(self.party) + len(self.enemies) > MAX_MAPPED

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() - self._started > MAX_SECONDS

    async def play(
        self, enemies: Sequence[Sheet], runs: int, doing: str = "", mapped: bool = True
    ) -> list[Ending]:
        """Play `runs` fights, or fewer if the request's time runs out, but never none.

        They are dealt into strands that run side by side. How many depends on `runs` alone, so a
        seed gives the same fights on any number of cores.
        """
        count = max(1, min(MAX_PROCESSES, runs // _LEAST_STRAND))
        strands: list[list[Ending]] = [[] for _ in range(count)]
        sheets, table = [*self.party, *enemies], self._table
        grid = table.play.grid if mapped and not self.crowded else None

        async def report() -> None:
            if time.monotonic() - self._reported >= _PROGRESS_SECONDS:
                self._reported, played = time.monotonic(), sum(map(len, strands))
                await self._progress(doing or f"Simulating: {played:,} of {runs:,} fights…")

        async def fill(endings: list[Ending], share: int, seed: int) -> Worths:
            worths = self._worths
            while not any(strands) or (len(endings) < share and not self.out_of_time):
                setting = table.game, sheets, table.play.rules, grid, seed + len(endings)
                more, worths = await self._service.worker.run(
                    fights.next_batch,
                    *setting,
                    share - len(endings),
                    _BATCH_SECONDS,
                    worths,
                    spread=True,
                )
                endings += more
                await report()
            return worths

        await report()
        filling = [
            asyncio.create_task(fill(strand, len(range(n, runs, count)), self._service.seed()))
            for n, strand in enumerate(strands)
        ]
        try:
            for worths in await asyncio.gather(*filling):
                self._worths = worths | self._worths
        finally:
            for task in filling:
                task.cancel()
        return [ending for strand in strands for ending in strand]

    async def wins(self, blocks: Sequence[Sheet], runs: int) -> Share:
        """How often the party beats one NPC for each of these stat blocks, with no map."""
        # Worths go by stem, and one in the scene may have been edited since it was spawned.
        group = [
            block.but(id=f"foe-{n}", stem=f"any {block.name}", npc=True, team=ENEMIES)
            for n, block in enumerate(blocks)
        ]
        return won(await self.play(group, runs, "Trying groups against the party…", mapped=False))


def won(endings: Sequence[Ending]) -> Share:
    return Share(sum(ending.won for ending in endings), len(endings))
