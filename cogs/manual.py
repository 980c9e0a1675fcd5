"""/help: the guides, and each command as it is declared."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Annotated, Any, cast

from discord import Interaction, app_commands

from bot.content import games
from bot.engine import names
from bot.engine.model import MAX_NAME
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Attachment, Choice, Offer, Page
from bot.service.show import examples
from cogs.base import Cog, anywhere
from cogs.catalogue import LISTED
from cogs.guides import ALSO_CALLED, GUIDES
from cogs.ui import options
from cogs.ui.desk import Desk, Request
from cogs.ui.options import Looked

Command = app_commands.Command[Any, ..., Any]

_INDEX = "commands"
_STARTER = resources.files("data") / "starter.yaml"
_MOST_FOUND = 6  # steps of the guides, and as many commands
_FILLER = re.compile(r"\b(?:how|what|do|does|can|is|to|an|the|my|of|in|use)\b")


@cache
def commands() -> dict[str, list[Command]]:
    """Every command that can be run, under its first word."""
    found: dict[str, list[Command]] = {}
    for cog_type in COGS:
        cog = cog_type(cast("Desk", None))  # it is only read, never run
        for command in cog.walk_app_commands():
            if isinstance(command, app_commands.Command):
                found.setdefault((cog.app_command or command).name, []).append(command)
    return found


def _name(first: str, command: Command) -> str:
    return first if command.name == first else f"{first} {command.name}"


@cache
def _by_name() -> dict[str, tuple[str, Command]]:
    return {_name(first, each): (first, each) for first, own in commands().items() for each in own}


def usage(first: str, command: Command) -> str:
    words = [p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters]
    return " ".join([f"/{_name(first, command)}", *words])


def _in_full(first: str, command: Command) -> Section:
    taken = [Entry("", f"• {p.display_name}: {p.description}") for p in command.parameters]
    return Section("", [Entry(usage(first, command), command.description), *taken])


def describe(first: str) -> Iterator[Section]:
    return (_in_full(first, command) for command in commands()[first])


@cache
def _topics() -> dict[str, str]:
    """Each topic by its name, and the guides by their titles and other names too."""
    titles = {title: key for key, (title, _) in GUIDES.items()} | {"All commands": _INDEX}
    titles |= {word: key for key, words in ALSO_CALLED.items() for word in words}
    return {key: key for key in (*GUIDES, _INDEX, *commands(), *_by_name())} | titles


async def suggest(service: Service, caller: Caller, typed: str) -> list[str]:
    return names.suggest(typed.lstrip("/"), dict.fromkeys(_topics().values()))


def _named(typed: str) -> str | None:
    """The topic that it names, starts with or is the start of."""
    words = names.fold(typed).split()
    for length in (len(words), 2, 1):
        if topic := names.lookup(" ".join(words[:length]), _topics()):
            return topic
    start = " ".join(words)
    starting = [key for key in (*GUIDES, _INDEX, *commands()) if key.startswith(start)] or [
        key for key, (title, _) in GUIDES.items() if names.fold(title).startswith(start)
    ]
    return starting[0] if len(starting) == 1 else None


def _mentions(typed: str) -> list[Section]:
    """The steps and commands that have all of its words, in the singular or the plural."""
    words = re.findall(r"\w{2,}", _FILLER.sub("", names.fold(typed)))
    stems = [re.compile(rf"\b{word.removesuffix('s')}", re.IGNORECASE) for word in words]

    def has(*texts: str) -> bool:
        return bool(stems) and all(stem.search(" ".join(texts)) for stem in stems)

    steps = [
        Entry(title, text)
        for title, guide in GUIDES.values()
        for step, text in guide.items()
        if has(step, text)
    ]
    said, in_options = [], []
    for name, (_, command) in _by_name().items():
        if has(name, command.description):
            said.append(Entry(f"/{name}", command.description))
        elif taken := [p for p in command.parameters if has(p.display_name, p.description)]:
            in_options.append(Entry(f"/{name} {taken[0].display_name}", taken[0].description))
    found = {"In the guides": steps, "Commands": said or in_options}
    return [Section(title, entries[:_MOST_FOUND]) for title, entries in found.items() if entries]


async def _guide(service: Service, caller: Caller, topic: str, menu: list[Offer]) -> Page:
    title, steps = GUIDES[topic]
    parts = [Section("", [Entry(*step) for step in steps.items()])]
    if topic == "abilities":
        table = await service.table_if_any(caller)
        if table is None:
            await games.fetch(service.games)
        game = table.game if table else next(iter(service.games.values()))
        whole = list(examples.sentences(game).values())[:3]
        parts.append(Section("Examples", [Entry("", f"• {example}") for example in whole]))
    file = Attachment("lantern.yaml", _STARTER.read_bytes()) if topic == "games" else None
    return Page(title, parts, offers=menu, file=file)


def _index(menu: list[Offer]) -> Page:
    entries = [
        Entry(
            f"/{first}",
            own[0].description if own[0].name == first else ", ".join(c.name for c in own),
        )
        for first, own in commands().items()
    ]
    more = Section("", [Entry("", "/help topic:attack shows what one takes.")])
    return Page("All commands", [Section("", entries), more], offers=menu)


async def page(service: Service, caller: Caller, topic: str | None = None) -> Page:
    """With no topic, a player gets the player's guide and anyone else the GM's."""
    if topic is None:
        table = await service.table_if_any(caller)
        topic = "dice" if caller.guild is None else "player" if table and not table.gm else "gm"
    choices = [Choice(key, title) for key, (title, _) in GUIDES.items()]
    menu = [Offer("help", (), [*choices, Choice(_INDEX, "All commands")])]
    typed = topic.strip().lstrip("/")[:MAX_NAME]
    topic = _named(typed)
    if topic is None and (found := _mentions(typed)):
        return Page(f"Help on “{typed}”", found, offers=menu)
    topic = topic or names.pick(
        typed,
        [*GUIDES, _INDEX, *commands()],
        "help topic",
        "/help alone has a menu of guides, and /rules has the game's rules.",
    )
    if topic in GUIDES:
        return await _guide(service, caller, topic, menu)
    if topic in commands():
        return Page("", list(describe(topic)), offers=menu)
    if topic in _by_name():
        return Page("", [_in_full(*_by_name()[topic])], offers=menu)
    return _index(menu)


HelpTopic = Annotated[str, Looked("A guide, a command, or a word to look for", suggest)]


class Help(Cog):
    @anywhere
    @options.command("help")
    async def explain(self, interaction: Interaction, topic: HelpTopic | None = None) -> None:
        """Learn how to play, how to run a fight, or what a command takes."""

        async def work(request: Request) -> Page:
            return await page(request.service, request.caller, topic)

        await self.desk.answer(interaction, work)


COGS: tuple[type[Cog], ...] = (*LISTED, Help)
