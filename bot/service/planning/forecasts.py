"""How a fight will go, and what a party can face. For GMs, in private."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bot import pictures
from bot.analysis import estimates, fights
from bot.analysis.estimates import Share
from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.results import Proposal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import tokens
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, Outcome, Page
from bot.service.planning.simulations import MAX_MAPPED, MAX_SECONDS, Progress, Simulator, won
from bot.service.prep import encounters
from bot.service.show import sheets

Difficulty = Literal["common", "challenging", "deadly"]

MAX_RUNS = 2_000
WIN_RATES = {"common": 0.9, "challenging": 0.7, "deadly": 0.4}
_NEAR = 0.08  # a proposal this close to its win rate will do
# A group is tried in stages: the fights in all by then, and the gap from the aim that ends it.
_STAGES = ((6, 0.39), (16, 0.25), (60, 2 * _NEAR), (150, 0.0))
_SURE_WINS = 60  # a group that loses this many in a row is too weak for any aim
_MEASURING_RUNS = 200
_LARGEST_GROUP = 24
_BLOCKS_RATED = 6
_MOST_CHARTED = 12


async def _open(service: Service, caller: Caller, progress: Progress) -> tuple[Table, Simulator]:
    table = await service.table(caller)
    table.require_gm("prepare encounters")
    return table, Simulator(service, table, progress)


async def simulate(service: Service, caller: Caller, progress: Progress, runs: int) -> Page:
    table, simulator = await _open(service, caller, progress)
    if not simulator.enemies:
        raise Refusal("The party has nobody to fight here. Use /npc spawn or /encounter build.")
    endings = await simulator.play(simulator.enemies, runs)
    played, rounds = len(endings), Counter(ending.rounds for ending in endings)
    average, margin = estimates.mean(rounds)
    facts = [
        Entry("Sides", simulator.sides),
        Entry("Party wins", str(won(endings))),
        Entry("Rounds", f"{average:.1f} ± {margin:.1f}"),
    ]
    if capped := sum(ending.capped for ending in endings):
        facts.append(Entry("Never ended", str(Share(capped, played))))
    if idle := fights.unused(table.game, [*simulator.party, *simulator.enemies], endings):
        facts.append(Entry("Abilities not used", names.listed(idle, most=30)))
    marks, lines, bars = tokens.marks(simulator.party), [], []
    for sheet in simulator.party:
        falls = Share(sum(sheet.id in ending.fallen for ending in endings), played)
        lines.append(Entry(f"[{marks[sheet.id]}] {sheet.name}", str(falls)))
        bars.append((marks[sheet.id], falls.chance, *falls.interval))
    notes = [f"Stopped after {MAX_SECONDS} seconds."] * (played < runs)
    notes += _caveats(simulator, endings)
    method = Entry("", f"The intervals hold 19 times in 20. {fights.TACTICS}", small=True)
    spread = {taken: seen / played for taken, seen in rounds.items()}
    chart = await service.worker.run(pictures.forecast, spread, bars[:_MOST_CHARTED])
    return Page(
        names.counted(played, "simulated fight"),
        [
            Section("", facts),
            Section("Chance to fall", lines),
            Section("", [*(Entry("", note) for note in notes), method]),
        ],
        file=Attachment("forecast.png", chart, "Rounds taken, and each character's chance to fall"),
    )


def _caveats(simulator: Simulator, endings: Sequence[fights.Ending]) -> list[str]:
    notes = [f"With over {MAX_MAPPED} combatants, the map was left out."] * simulator.crowded
    if cut := sum(ending.cut_short for ending in endings):
        notes.append(
            f"{names.counted(cut, 'fight')} ran past {fights.MAX_FIGHT_SECONDS} seconds, and "
            "counted as never ending. Try fewer combatants."
        )
    return notes


def _require_no_points(adjustment: int) -> None:
    if adjustment:
        raise Refusal("This game is balanced by simulation, not points. Leave out adjustment.")


def _aim(difficulty: str) -> Entry:
    return Entry("Aim", f"the party wins {WIN_RATES[difficulty]:.0%} of {difficulty} fights")


def _candidates(table: Table) -> list[Sheet]:
    return list(sheets.bestiary(table).values())


async def budget(
    service: Service, caller: Caller, progress: Progress, difficulty: str, adjustment: int = 0
) -> Page:
    table, simulator = await _open(service, caller, progress)
    title = f"Budget for a {difficulty} fight"
    if own := table.game.budget(simulator.party, simulator.enemies, difficulty, adjustment):
        return Page(title, own)
    _require_no_points(adjustment)
    facts = [_aim(difficulty)]
    if simulator.enemies:
        share = won(endings := await simulator.play(simulator.enemies, _MEASURING_RUNS))
        rating = min(WIN_RATES, key=lambda name: abs(WIN_RATES[name] - share.chance))
        rating = "easy" if share.chance > 0.97 else "hopeless" if share.chance < 0.15 else rating
        facts.append(Entry("This scene", f"{rating}: the party wins {share}"))
        facts.append(Entry("Sides", simulator.sides))
        facts += (Entry("", note) for note in _caveats(simulator, endings))
    blocks, here = _candidates(table), {sheet.stem for sheet in simulator.enemies}
    blocks.sort(key=lambda block: (block.name not in here, block.name in table.game.bestiary))
    counts = [
        Entry(block.name, await _how_many(simulator, block, WIN_RATES[difficulty]))
        for block in blocks[:_BLOCKS_RATED]
    ]
    note = Entry("", "Each count is a whole fight of that kind, estimated from short simulations.")
    return Page(title, [Section("", facts), Section("The party can face", [*counts, note])])


async def _how_many(simulator: Simulator, block: Sheet, aim: float) -> str:
    """Say how many of a stat block the party can take on.

    It is a binary search, starting near the party's own number.
    """
    low, high, count = 0, _LARGEST_GROUP, min(len(simulator.party), _LARGEST_GROUP)
    while low < high:
        if simulator.out_of_time:
            return f"{f'at least {low}' if low else 'not rated'}, as time ran out"
        if (await _rate(simulator, [block] * count, aim, _STAGES[:-1])).chance >= aim - _NEAR:
            low = count
        else:
            high = count - 1
        count = min((low + high + 1) // 2, 2 * count)
    return (
        "not even one" if not low else f"{low} or more" if low == _LARGEST_GROUP else f"about {low}"
    )


async def _rate(
    simulator: Simulator, group: Sequence[Sheet], aim: float, stages: Sequence[tuple[int, float]]
) -> Share:
    """Measure how often the party beats a group.

    A few fights settle one that is far from the aim, and a near one gets more.
    """
    share = Share(0, 0)
    for runs, far in stages:
        more = await simulator.wins(group, runs - share.runs)
        share = Share(share.count + more.count, share.runs + more.runs)
        settled = abs(share.chance - aim) > far or share.count == share.runs >= _SURE_WINS
        if settled or simulator.out_of_time:
            break
    return share


async def build(
    service: Service, caller: Caller, progress: Progress, difficulty: str, adjustment: int = 0
) -> Outcome:
    table, simulator = await _open(service, caller, progress)
    blocks = _candidates(table)
    proposal = table.game.propose(service.dice, simulator.party, blocks, difficulty, adjustment)
    if proposal is None:
        _require_no_points(adjustment)
        proposal = await _search(service, simulator, blocks, difficulty)
    return await service.change(caller, encounters.offer, proposal, difficulty, adjustment)


async def _search(
    service: Service, simulator: Simulator, blocks: Sequence[Sheet], difficulty: str
) -> Proposal[Sheet]:
    """Add foes at random while the party wins too often. A kind that overshoots is dropped.

    They come several at a time until the party first loses a fight.
    """
    aim, chance = WIN_RATES[difficulty], random.Random(service.seed())
    waiting = chance.sample(blocks, min(len(blocks), 24))
    group: list[Sheet] = []
    tried: list[tuple[float, list[Sheet], Share]] = []
    unbeaten = True
    while waiting and len(group) < _LARGEST_GROUP and not (tried and simulator.out_of_time):
        stride = min(max(1, unbeaten * len(group) // 2), _LARGEST_GROUP - len(group))
        added = chance.choices(waiting[:3], k=stride)
        share = await _rate(simulator, [*group, *added], aim, _STAGES)
        gap, unbeaten = share.chance - aim, unbeaten and share.count == share.runs
        tried.append((abs(gap), [*group, *added], share))
        if abs(gap) <= _NEAR * (0.6 if difficulty == "common" else 1):
            break
        if gap > 0:
            group += added
        elif stride == 1:
            waiting.remove(added[0])
    _, best, share = min(reversed(tried), key=lambda trial: trial[0])
    if not simulator.out_of_time:
        fresh = await simulator.wins(best, _MEASURING_RUNS)
        share = fresh if fresh.runs >= share.runs else share
    facts = [_aim(difficulty), Entry("Measured", f"it wins {share}, in {share.runs} fights")]
    if abs(share.chance - aim) > 2 * _NEAR:
        facts.append(Entry("", "That is the nearest that was found. Reroll to try others."))
    return Proposal(best, (), [Section("", facts)])
