"""Random commands, buttons and menus. The fixture fails on any fault, or limit passed."""

import os
import random
import shlex

import pytest

from bot.content import games
from bot.demo import running, transcript
from cogs import manual

STEPS = int(os.environ.get("MONKEY_STEPS", 60))
JUNK = [
    "0",
    "-1",
    "2d6",
    "+1",
    "C4",
    "A1:B9",
    "force",
    "Party",
    "狼 😀",
    "*_@x",
    "a, b",
    "9" * 30,
    "3 rounds",
]
SLOW = {
    "encounter budget",
    "encounter build",
    "encounter simulate",
    "odds attack",
    "campaign delete",
}
COMMANDS = {
    " ".join(dict.fromkeys([first, command.name])): command
    for first, commands in manual.commands().items()
    for command in commands
}


async def a_command(chat, chance, user):
    name = chance.choice(sorted(COMMANDS.keys() - SLOW) + ["attack", "act", "move", "undo"] * 4)
    options = {}
    for option in COMMANDS[name].parameters:
        kind, key = option.type.name, option.display_name
        if kind == "attachment" and option.required:
            return "/help"
        if kind == "attachment" or not (option.required or chance.random() < 0.3):
            continue
        texts = {k: v for k, v in options.items() if k in ("actor", "target", "name")}
        offered = await chat.suggest(user, name, key, **texts) if option.autocomplete else []
        fixed = {"integer": ["1", "2", "12"], "boolean": ["True", "False"], "user": ["ana", "zed"]}
        values = [choice.name for choice in option.choices] or fixed.get(kind) or offered or JUNK
        options[key] = chance.choice(JUNK if offered and chance.random() < 0.1 else values)
    return " ".join([f"/{name}", *(f"{key}:{shlex.quote(text)}" for key, text in options.items())])


async def a_press(chat, chance, user):
    member = chat.server.member(user)
    recent = [
        m
        for m in chat.server.messages(chat.channel)
        if transcript.controls(m) and m.visible_to(member.id)
    ]
    if not recent:
        return
    message = chance.choice(recent[-chance.choice([1, 1, 3, 30]) :])
    control, handle = chance.choice(transcript.controls(message)), chat.server.handle(message)
    if "options" in control:
        picked = [chance.choice(control["options"])["value"]]
        result = await member.select(handle, picked, custom_id=control["custom_id"])
    else:
        result = await member.click(handle, custom_id=control["custom_id"])
    assert result.acknowledged


@pytest.mark.parametrize("system", games.shipped())
@pytest.mark.one_file_game
@pytest.mark.some_games
async def test_nothing_breaks(chat, system, games):
    chance = random.Random(f"{system} {STEPS}")
    await chat.ok("\n".join(running.opening(games[system])))
    for _ in range(STEPS):
        user = chance.choice(["gm", "gm", "gm", "ana", "ben", "zed"])
        if chance.random() < 0.05:
            await chat(chance.choice(["channel: table", "channel: table", "thread: side"]))
        if chance.random() < 0.4:
            await a_press(chat, chance, user)
        else:
            line = f"{user}: {await a_command(chat, chance, user)}"
            await chat(line)
            assert not chat.server.faults, line
