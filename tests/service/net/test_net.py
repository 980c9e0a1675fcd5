"""Seeded random play in every game, held to the invariants after each step.

NET_SEEDS is how many seeds each game gets, or a range such as 40-41. NET_STEPS is their length.
"""

import os

import pytest

from bot.content import games
from bot.engine.abilities import sentences
from cogs import presses
from tests.service.net import abilities
from tests.service.net.choosing import Chooser
from tests.service.net.client import USERS
from tests.service.net.invariants import Broken
from tests.service.net.repertoire import COMMANDS, CONTROLS, MENUS, PLOTS
from tests.service.net.run import Run, shrink
from tests.service.net.steps import PLACES, script
from tests.support import declared

SEEDS = range(*map(int, os.environ.get("NET_SEEDS", "1").split("-")))
STEPS = int(os.environ.get("NET_STEPS", 80))
_TRIES = 12
_ALONE = (
    *(sentences.ACTION, sentences.ALWAYS, sentences.ACTING, sentences.ON_FAILURE),
    *(sentences.REACHES, sentences.RESTS),
    *(sentences.TURN_STARTS, sentences.TURN_ENDS, sentences.FIGHT_STARTS),
)


# The games that are files share their code, so they share the seeds out too.
RUNS = [
    (game.id, seed)
    for index, game in enumerate(games.shipped().values())
    for seed in SEEDS
    if not declared.is_file(game) or len(SEEDS) == 1 or (seed + index) % 2
]


@pytest.mark.parametrize(("system", "seed"), RUNS)
async def test_the_invariants_hold(games, system, seed):
    await _play(games, system, seed)


@pytest.mark.parametrize(("system", "seed"), RUNS if "NET_SEEDS" in os.environ else RUNS[::4])
async def test_the_invariants_hold_under_fog(games, system, seed):
    await _play(games, system, seed, foggy=True)


async def _play(games, system, seed, foggy=False):
    async with Run.open(games) as run:
        try:
            await Chooser(run, games[system], f"{system} {seed}").play(STEPS, foggy)
            return
        except Broken as broken:
            found = broken
    found, steps = await shrink(games, found, run)
    again = f"NET_SEEDS={seed}-{seed + 1} NET_STEPS={STEPS} pytest tests/service/net -k {system}"
    pytest.fail(
        f"Seed {seed} of {system}, at step {len(run.steps)}: {found}\n\n{again}\n"
        f"Or as a script for roundkeeper demo:\n\n{script(steps)}",
        pytrace=False,
    )


async def test_the_repertoire_lists_every_command_and_control(games):
    async with Run.open(games, twin=False, exports=False) as run:
        assert COMMANDS.keys() == run.real.commands.keys()
        assert MENUS.keys() == run.real.menus.keys()
    assert CONTROLS.keys() == presses._LASTING.keys() | presses._SPENT.keys()
    assert all((COMMANDS | MENUS).values())


def test_the_nets_sentences_are_accepted_and_have_every_trigger():
    triggers = set()
    for game in games.shipped().values():
        words = game.language.words(list(game.ready.values()), holder="item")
        for each in (*abilities.SOUND, *abilities.FAULTY, *abilities.LOOPING):
            if game.critical or not each.startswith(sentences.ON_CRITICAL):
                text = game.language.regular(abilities.worded(game, each), words)
                triggers |= {sentence.trigger for sentence in game.language.stored(text)}
    assert triggers == {*sentences.WITH_ANOTHER, *_ALONE}


async def test_everyone_plays_everywhere_with_undo_and_restarts(games):
    for seed in range(_TRIES):  # a run may draw no restart
        async with Run.open(games, twin=False, exports=False) as run:
            await Chooser(run, games["wasteland"], f"everyone {seed}").play(400)
        if any(step.kind == "restart" for step in run.steps):
            break
    assert {step.user for step in run.steps} >= set(USERS)
    assert {step.place for step in run.steps} == PLACES.keys()
    assert {step.kind for step in run.steps} >= {"slash", "press", "restart"}
    assert any(a.step.name == "undo" and not a.refused for a in run.real.answers.values())


@pytest.mark.parametrize("name", CONTROLS)
@pytest.mark.long
async def test_the_net_can_reach_a_control(games, name):
    for seed in range(_TRIES):
        for game in games.values():
            async with Run.open(games, twin=False, exports=False) as run:
                chooser = Chooser(run, game, f"{name} {seed}")
                await chooser.begin()
                for _ in range(4):
                    answer = await chooser.reach(name)
                    if answer and answer.step.name == name and not answer.refused:
                        return
    pytest.fail(f"The steps in CONTROLS never led to a {name} that worked.")


async def test_the_net_gets_every_command_accepted(games):
    """One that is always refused would test nothing: give it values in TYPED, or a plot."""
    left = dict.fromkeys(COMMANDS | MENUS)
    for seed in range(_TRIES):
        for game in games.values():
            async with Run.open(games, twin=False, exports=False) as run:
                chooser = Chooser(run, game, f"every {seed}")
                await chooser.begin()
                for _ in range(4):
                    await chooser.provoke()
                for plot in PLOTS:
                    if any(f"/{name}" in plot for name in left):
                        await chooser.follow(plot)
                for name in chooser.chance.sample(list(left), len(left)):
                    await chooser.command(name)
                for answer in run.real.answers.values():
                    if (answer.posts or answer.form) and not answer.refused:
                        left.pop(answer.step.kind != "press" and answer.step.name, None)
            if not left:
                return
    pytest.fail(f"Never accepted: {', '.join(left)}")
