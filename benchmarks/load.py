"""Ordinary play over the wire: `python -m benchmarks.load [--rate 200] [--postgres] [--search]`."""

import argparse
import asyncio
import math
import random
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks import staging, tapes
from benchmarks.processes import children, cpu_seconds, megabytes, total
from benchmarks.report import percentile, report
from bot.demo import transcript
from bot.store import connect
from cogs.ui.post import Role
from tests.wire.fake import DEADLINE

RATE, CHANNELS, SECONDS = 100, 500, 60
MOST_P99, MOST_MEGABYTES, MOST_LAG = 250, 350, 1.5
_WARMING_RATE = 50
_QUIET, _LONGEST_DRAIN = 3, 120  # seconds
_FASTEST, _STEP = 400, 10  # rates that the search considers
_CARDS = (Role.TURN_CARD, Role.REPEAT)


class Shown(NamedTuple):
    """A message as it was posted or edited."""

    at: float
    components: list
    uploaded: bool

    def is_a(self, roles):
        return any(part.get("id") in roles for part in self.components)

    @property
    def text(self):
        return "\n".join(part.get("content", "") for part in transcript.parts(self.components))


class Screens:
    """All that each channel has shown, and how long that took to catch up with each command."""

    def __init__(self, fake):
        self.shown, self.latest = defaultdict(list), 0.0
        fake.watch = self._note

    def _note(self, message, uploaded):
        self.latest = time.monotonic()
        seen = Shown(self.latest, message["components"], uploaded)
        self.shown[int(message["channel_id"])].append(seen)

    async def settled(self):
        limit = time.monotonic() + _LONGEST_DRAIN
        while time.monotonic() < min(self.latest + _QUIET, limit):
            await asyncio.sleep(0.1)

    @property
    def refusals(self):
        return [s.text for shown in self.shown.values() for s in shown if "⚠️" in s.text]

    def lags(self, copy, roles, words_of, pictures=False):
        """For each command that changed the words, the seconds until they or later ones showed.

        With `pictures`, until a map was uploaded with them. It is infinite if that never happened,
        unless the fight had ended or the card had no map by then.
        """
        shown = [(s, s.text) for s in self.shown[copy.channel] if s.is_a(roles)]
        steps = [step for step, _ in copy.sent]
        for n, (step, sent) in enumerate(copy.sent[1:], 1):
            if words_of(step) in (None, words_of(steps[n - 1])) or (pictures and not step.map):
                continue
            later = [(words_of(each) or "\0").split("\n") for each in steps[n:]]
            fresh = (
                seen.at - sent.at
                for seen, text in shown
                if seen.at > sent.at and (seen.uploaded or not pictures)
                if any(all(line in text for line in lines) for lines in later)
            )
            lag = next(fresh, math.inf)
            moot = any(each.card is None or (pictures and not each.map) for each in steps[n:])
            if lag < math.inf or not moot:
                yield lag


async def drive(fake, copies, rate, count):
    """Channels take turns, at random moments, whether or not earlier commands are answered."""
    chance, due = random.Random(1), time.monotonic()
    for n in range(count):
        due += chance.expovariate(rate)
        await asyncio.sleep(max(0, due - time.monotonic()))
        await copies[n % len(copies)].advance(fake)
    if waiting := [sent.answered for sent in fake.waiting.values()]:
        await asyncio.wait(waiting, timeout=DEADLINE + 1)


async def warm(fake, copies, screens):
    """A roll in each channel loads its campaign, and gives it a turn card."""
    await drive(fake, copies, min(_WARMING_RATE, len(copies) / 2), len(copies))
    await screens.settled()


def steps_for(rate, seconds, channels):
    return math.ceil(rate * seconds / channels)


@dataclass
class Run:
    kinds: Counter
    rate: float  # as sent, which is less than was asked for if the fake could not keep up
    missed: int
    deferred: int
    throttled: int
    faults: list
    replies: list  # milliseconds
    lags: dict
    memory: tuple  # megabytes at the peak: the bots', and theirs with the workers'
    cpu: dict  # milliseconds for an interaction, by who spent them

    @property
    def p99(self):
        return percentile(self.replies, 0.99)

    def holds(self, rate, processes):
        return (
            not (self.missed or self.throttled or self.faults)
            and self.rate >= 0.95 * rate
            and self.p99 <= MOST_P99
            and self.memory[1] <= MOST_MEGABYTES * processes
            and statistics.median(self.lags["turn card's text"]) <= MOST_LAG
        )


async def _database_pids(url):
    if not url.startswith("postgresql"):
        return []
    database = await connect(url)
    try:
        return [pid for (pid,) in await database.fetch("SELECT pid FROM pg_stat_activity")]
    finally:
        await database.close()


async def _cpu(host, pids):
    return {
        "the bot": total(cpu_seconds, pids),
        "its workers": total(cpu_seconds, [child for pid in pids for child in children(pid)]),
        "PostgreSQL": total(cpu_seconds, await _database_pids(host.database)),
        "the fake": time.process_time(),
    }


async def _weigh(pids, sizes):
    while True:
        bots = total(megabytes, pids)
        sizes.append((bots, bots + total(megabytes, [c for pid in pids for c in children(pid)])))
        await asyncio.sleep(0.5)


async def measure(recorded, rate, seconds, channels, on_postgres=False, processes=1):
    async with staging.hosted(on_postgres, WIRE_FIXED_DICE="1") as (fake, host):
        copies, screens = await staging.stage(fake, host, recorded, channels), Screens(fake)
        bots = await staging.start(host, processes)
        pids, sizes = [bot.process.pid for bot in bots], []
        await warm(fake, copies, screens)
        before, weighing = await _cpu(host, pids), asyncio.create_task(_weigh(pids, sizes))
        await drive(fake, copies, rate, rate * seconds)
        await screens.settled()
        after = await _cpu(host, pids)
        weighing.cancel()
    taken = [each for copy in copies for each in copy.sent[1:]]
    times = [sent.at for _, sent in taken]
    answered = [sent for _, sent in taken if sent.answered.done()]
    errors = [line for bot in bots for line in bot.log.split("\n") if "ERROR" in line]
    kinds = {
        "turn card's text": (_CARDS, lambda step: step.card),
        "turn card's map": (_CARDS, lambda step: step.card, True),
        "pinned tracker": ((Role.TRACKER,), lambda step: step.tracker),
    }
    return Run(
        Counter(step.kind for step, _ in taken),
        len(taken) / (max(times) - min(times)),
        len(taken) - sum(sent.seconds < DEADLINE for sent in answered),
        sum(sent.answered.result()["type"] == 5 for sent in answered),
        fake.throttled,
        [*errors, *screens.refusals],
        [1000 * sent.seconds for sent in answered] + [math.inf] * (len(taken) - len(answered)),
        {
            what: [lag for c in copies for lag in screens.lags(c, *how)]
            for what, how in kinds.items()
        },
        tuple(map(max, zip(*sizes, strict=True))),
        {who: 1000 * (after[who] - before[who]) / len(taken) for who in after if after[who]},
    )


def _report(run, processes):
    count = run.kinds.total()
    print("  mix: " + ", ".join(f"{k} {n / count:.0%}" for k, n in run.kinds.most_common()))
    report(f"{count:,} interactions, at", run.rate, " a second")
    report("missed deadlines", run.missed, most=0)
    report("deferred replies", run.deferred)
    report("429s", run.throttled, most=0)
    report("refusals and errors", len(run.faults), most=0)
    for fault, times in Counter(run.faults).most_common(3):
        print(f"    {times} × {fault.strip()[:160]}")
    report("median reply", statistics.median(run.replies), " ms")
    report("p99 reply", run.p99, " ms", most=MOST_P99)
    for what, lags in run.lags.items():
        if lags:
            goal = MOST_LAG if what == "turn card's text" else None
            report(f"{what}, median lag", statistics.median(lags), " s", most=goal)
            report(f"{what}, p99 lag", percentile(lags, 0.99), " s")
            report(f"{what}, never shown, of {len(lags):,}", lags.count(math.inf), most=0)
    report("peak memory of the bot", run.memory[0], " MB")
    report("the same with its workers", run.memory[1], " MB", most=MOST_MEGABYTES * processes)
    for who, spent in run.cpu.items():
        report(f"CPU of {who}, for an interaction", spent, " ms")


async def load(rate=RATE, seconds=SECONDS, channels=CHANNELS, postgres=False, processes=1):
    recorded = await tapes.record(steps_for(rate, seconds, channels))
    _report(await measure(recorded, rate, seconds, channels, postgres, processes), processes)


async def search(rate=RATE, seconds=SECONDS, channels=CHANNELS, postgres=False, processes=1):
    """Double the rate while it holds, and then halve the gap. Each try is a fresh start."""
    recorded = await tapes.record(steps_for(_FASTEST, seconds, channels))
    held, best, failed = 0, None, None
    while held < rate < (failed or _FASTEST + 1):
        run = await measure(recorded, rate, seconds, channels, postgres, processes)
        if holds := run.holds(rate, processes):
            held, best = rate, run
        else:
            failed = rate
        print(
            f"  {rate} a second {'holds' if holds else 'fails'}: {run.rate:.0f} sent, "
            f"p99 {run.p99:.0f} ms, {run.missed} missed, {run.throttled} 429s, "
            f"{len(run.faults)} refusals and errors, {run.memory[1]:.0f} MB",
            flush=True,
        )
        rate = (held + failed) // (2 * _STEP) * _STEP if failed else min(2 * rate, _FASTEST)
    report("the highest rate that holds", held, " a second", least=RATE)
    if best:
        _report(best, processes)


def main():
    parser = argparse.ArgumentParser(description="Ordinary play against the fake Discord.")
    parser.add_argument("--rate", type=int, default=RATE, help="interactions a second")
    parser.add_argument("--seconds", type=int, default=SECONDS)
    parser.add_argument("--channels", type=int, default=CHANNELS)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--search", action="store_true", help="for the highest rate that holds")
    chosen = vars(parser.parse_args())
    if min(chosen[name] for name in ("rate", "seconds", "channels", "processes")) < 1:
        parser.error("each number must be at least 1")
    if chosen["processes"] > 1 and not chosen["postgres"]:
        parser.error("several processes need --postgres")
    asyncio.run((search if chosen.pop("search") else load)(**chosen))


if __name__ == "__main__":
    main()
