"""Preparing fights, and the odds."""

import asyncio
import math
import re
import textwrap

import pytest

from bot.analysis import fights
from bot.analysis import worker as workers
from bot.analysis.rolls import exact
from bot.analysis.tactics import lore as tactics
from bot.analysis.worker import TooHeavy
from bot.content import games
from bot.service.planning import forecasts, odds, simulations
from tests.support.chat import FIGHT, public

PARTY = "gm: /campaign start system:wasteland\nana: /character create ready:Brick\n"


def percent(shown, name):
    return float(re.search(rf"{name}:? ([\d.]+)%", shown)[1])


async def test_a_simulation_shows_progress_and_changes_nothing(chat):
    await chat(FIGHT)
    before = await chat.documents()
    shown = await chat("gm: /encounter simulate runs:40")
    assert not public(shown)
    for part in ("40 simulated fights", "Party wins", "Rounds", "[Ro] Rook", "forecast.png"):
        assert part in shown
    assert "Simulating: 0 of 40" in str(chat.requests("PATCH", "@original")[0].json)
    assert await chat.documents() == before


async def test_a_simulation_stops_when_its_time_is_up(chat, monkeypatch):
    monkeypatch.setattr(simulations, "MAX_SECONDS", -1)
    monkeypatch.setattr(simulations, "_BATCH_SECONDS", 0)
    shown = await chat(FIGHT + "gm: /encounter simulate runs:30")
    assert "1 simulated fight" in shown
    assert "Stopped after" in shown


async def test_a_seed_gives_the_same_fights_on_any_cores_and_in_any_batches(chat, monkeypatch):
    endings, used, won = [], [], forecasts.won

    async def here(process, job, arguments, seconds):
        if job is not fights.next_batch:
            return b"chart"
        used[-1].add(process)
        await asyncio.sleep(0)
        return job(*arguments)

    monkeypatch.setattr(workers._Process, "run", here)
    monkeypatch.setattr(forecasts, "won", lambda played: endings.append(played) or won(played))
    await chat.ok(
        FIGHT + 'gm: /ability add name:Zap does:"action: 1d6 bludgeoning damage" target:Rook'
    )
    for processes, seconds in ((1, 600), (3, 0)):
        monkeypatch.setattr(simulations, "_BATCH_SECONDS", seconds)
        chat.service.worker = workers.Worker(processes=processes)
        chat.service.chance.seed(1)
        used.append(set())
        await chat.ok("gm: /encounter simulate runs:61")
    assert list(map(len, used)) == [1, 3]
    assert len(endings[0]) == 61
    assert endings[0] == endings[1]


async def test_an_abilitys_worth_is_found_once_for_all_batches(chat, worker, monkeypatch):
    run, tried, batches, trials = worker.run, tactics._tried, [], []

    async def here(job, *arguments, **_):
        if job is not fights.next_batch:
            return await run(job, *arguments)
        batches.append(job(*arguments))
        return batches[-1]

    monkeypatch.setattr(worker, "run", here)
    monkeypatch.setattr(tactics, "_tried", lambda *move: trials.append(move) or tried(*move))
    monkeypatch.setattr(simulations, "_BATCH_SECONDS", 0)
    await chat.ok(
        PARTY
        + """
        gm: /npc spawn name:Wall stats:"health 20"
        ana: /ability add name:Zap does:"action: 1d6 bludgeoning damage"
        gm: /encounter simulate runs:3
    """
    )
    assert len(batches) == 3
    assert len(trials) == 2  # Zap, and the plain attack that it is set against


async def test_a_budget_rates_no_more_once_its_time_is_up(chat, monkeypatch):
    monkeypatch.setattr(simulations, "MAX_SECONDS", -1)
    assert "not rated, as time ran out" in await chat(PARTY + "gm: /encounter budget")


async def test_a_crowd_fights_with_no_map_and_says_so(chat, monkeypatch):
    """On the map, the wall would keep the two sides apart for ever."""
    walled = """
        gm: /npc spawn name:commoner
        gm: /map new width:9 height:3
        gm: /map terrain area:E1:E3 kind:wall
        gm: /map place name:Brick at:A1
        gm: /map place name:commoner at:I1
    """
    await chat(PARTY + textwrap.dedent(walled))
    shown = await chat("gm: /encounter simulate runs:1")
    assert "Never ended" in shown
    assert "left out" not in shown
    monkeypatch.setattr(simulations, "MAX_MAPPED", 1)
    shown = await chat("gm: /encounter simulate runs:1")
    assert "Never ended" not in shown
    assert "the map was left out" in shown


async def test_one_fight_stops_when_its_own_time_is_up(chat, worker, monkeypatch):
    async def here(job, *arguments, **_):
        return job(*arguments)

    monkeypatch.setattr(worker, "run", here)
    monkeypatch.setattr(fights, "MAX_FIGHT_SECONDS", -1)
    shown = await chat(FIGHT + "gm: /encounter simulate runs:1")
    assert "1 fight ran past" in shown
    assert percent(shown, "Never ended") == 100


async def test_a_fight_that_never_ends_is_capped(chat):
    shown = await chat("""
        gm: /campaign start system:wasteland
        ana: /character create name:Rock stats:"health 9999"
        gm: /npc spawn name:Wall stats:"health 9999"
        gm: /encounter simulate runs:3
    """)
    assert percent(shown, "Never ended") == 100
    assert percent(shown, "Party wins") == 0


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.one_file_game
async def test_a_proposal_is_spawned_once(chat, system, monkeypatch):
    monkeypatch.setattr(forecasts, "_STAGES", ((3, 0),))
    monkeypatch.setattr(forecasts, "_MEASURING_RUNS", 3)
    await chat.ok(
        f"gm: /campaign start system:{system}\nana: /character create name:A stats:random"
    )
    assert not public(await chat.ok("gm: /encounter build difficulty:deadly"))
    button = chat.button("Spawn")
    assert "appear" in public(await chat.press("gm", button))
    assert "out of date" in await chat.press("gm", button)


async def test_a_budget_and_a_proposal_by_simulation(chat):
    shown = await chat(PARTY + "gm: /npc spawn name:warlord count:3\ngm: /encounter budget")
    assert "This scene: hopeless" in shown
    assert "Warlord: not even one" in shown
    await chat("gm: /encounter build difficulty:challenging")
    assert abs(percent(await chat("gm: [Reroll]"), "it wins") - 70) < 20


async def test_blackout_has_a_budget_of_its_own_and_reinforcements(chat):
    players = "".join(f'{p}: /character create name:{p} stats:"xp 750"\n' for p in "abcd")
    await chat(f"gm: /campaign start system:blackout\n{players}")
    await chat("gm: /npc spawn name:Ally team:Party stats:rank=regular")
    shown = await chat("gm: /encounter budget difficulty:challenging")
    assert "Budget 28" in shown
    assert "Reinforcements 8" in shown
    shown = await chat("gm: /encounter build difficulty:challenging\ngm: [Reroll]\ngm: [Spawn]")
    assert "(only gm) In reserve" in shown
    assert "appear" in public(await chat("gm: /combat start\nrestart\ngm: [Reinforcements]"))


async def test_a_saved_encounter_keeps_its_map_places_and_secrets(chat):
    await chat.ok(
        PARTY
        + """
        gm: /npc spawn name:raider count:2
        gm: /npc spawn name:deadeye hidden:True
        gm: /map new width:9 height:9
        gm: /map place name:"Raider 2" at:E5
        gm: /encounter save name:Ambush
        thread: later
    """
    )
    assert "replace:True" in await chat.refused("gm: /encounter save name:ambush")
    shown = await chat("gm: /encounter load name:amb")
    assert "Raider 1 and Raider 2 appear" in public(shown)
    assert "Deadeye" not in public(shown)
    assert "Raider 2, E5" in await chat("ana: /map show")
    assert "Raider 3 and Raider 4 appear" in await chat("gm: /encounter load name:amb")


async def test_odds_of_a_check_follow_the_sheet(chat):
    await chat(FIGHT)
    assert percent(await chat("ana: /odds check trait:END"), "Success") == 41.7
    await chat("ana: /condition add target:Rook name:Shaken modifiers:banes=1")
    assert percent(await chat("ana: /odds check trait:END"), "Success") == 19.4


async def test_odds_of_an_attack_play_the_real_one_even_out_of_turn(chat, monkeypatch):
    monkeypatch.setattr(odds, "_SAMPLING_SECONDS", math.inf)
    await chat(FIGHT + 'ana: /character edit stats:"defend=never, health 4"')
    before = await chat.documents()
    shown = await chat('gm: /odds attack target:Rook actor:"Commoner 1"')
    assert percent(shown, "Hits") == 100
    assert abs(percent(shown, "Drops the target") - 25) < 4  # a 4 on the club's d4
    assert re.search(r"Expected harm: 2\.[456] ±", shown)
    assert await chat.documents() == before


async def test_odds_say_when_they_are_cut_off_or_sampled(chat, worker, monkeypatch):
    assert "cut off after 9 explosions" in await chat("ana: /odds roll dice:2d6! target:10")
    run = worker.run

    async def overrunning(job, *arguments, seconds=None):
        if job is exact:
            assert seconds == odds.EXACT_SECONDS
            raise TooHeavy("Out of time.")
        return await run(job, *arguments)

    monkeypatch.setattr(worker, "run", overrunning)
    assert "sampled from 50 rolls" in await chat("ana: /odds roll dice:100d100kh50")
    assert "at most 5" in await chat.refused('ana: /odds roll dice:"d2; d3; d4; d6; d8; d10"')


async def test_a_loaded_scene_keeps_its_names_and_adds_its_trackers(chat):
    shown = await chat(
        PARTY
        + """
        gm: /npc spawn name:raider count:3
        gm: /npc remove name:"Raider 1"
        gm: /tracker add name:Alarm max:4
        gm: /encounter save name:Gate
        thread: later
        gm: /tracker add name:Clock max:4
        gm: /encounter load name:Gate
    """
    )
    assert "Raider 2 and Raider 3 appear" in shown
    assert "Clock 0/4 · Alarm 0/4" in await chat("gm: /combat status")
    assert "Raider 4 appears" in await chat("gm: /npc spawn name:raider")
