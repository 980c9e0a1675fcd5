"""/help: the guides, and each command as it is declared."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, cast

from discord import Interaction, app_commands

from bot.content import games
from bot.engine import names
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.views import Choice, Offer, Page
from bot.service.show import examples
from cogs.base import Cog, anywhere
from cogs.catalogue import LISTED
from cogs.ui import options
from cogs.ui.desk import Desk, Request
from cogs.ui.options import Looked

Command = app_commands.Command[Any, ..., Any]

GUIDES = {
    "player": (
        "Playing",
        {
            "1. Get a character": (
                "/character list has a menu of ready ones. /character create makes your own."
            ),
            "2. Wait for your ping": "The GM starts the fight. The turn card shows who is up.",
            "3. Attack": "Press Attack on the turn card and pick a target, or type /attack.",
            "4. React": "When you are attacked, press one of the buttons on the card.",
            "In character": "/say speaks as your character. say: on /attack or /act narrates it.",
            "Any time": (
                "/sheet shows your sheet, /check rolls from it, /roll rolls any dice, "
                "/undo takes back a slip, and /recap tells you what you missed."
            ),
        },
    ),
    "gm": (
        "Running a fight",
        {
            "1. Start": "/campaign start, with your game. Players pick characters from its menu.",
            "2. Add foes": "Pick from the same message, or use /npc spawn or /encounter build.",
            "3. Fight": (
                "/combat start rolls initiative. Press Attack for your NPCs, "
                "and Next turn to move on."
            ),
            "4. Finish": "/combat end posts a summary, with Loot. /award gives XP, money or gear.",
            "You rule": (
                "/undo takes back anything. modifiers:force acts out of turn. "
                "/damage, /heal and /condition add do the rest. /ability add teaches the bot more."
            ),
            "A map": "/map new or /map import, then /map place. /map fog hides what nobody sees.",
            "Your tables": "/table add or /table import, then /table roll. loot=NAME on an NPC.",
        },
    ),
    "post": (
        "Play by post",
        {
            "Deadlines": '/campaign pace limit:"24 hours" late:pass. late:auto plays the turn.',
            "Ahead": "later:True on /attack, /act or /move queues it. /recap shows or cancels it.",
            "Reactions": "Pick from Always do this… on the card. /recap has Ask me again.",
            "Away": "/combat auto who:me has the bot play you, until you add off:True.",
            "NPCs": "/combat auto who:Enemies. /undo takes a turn back, to play by hand.",
        },
    ),
    "abilities": (
        "Abilities",
        {
            "Write": "when, a colon, then what happens. Or give /ability add only a name.",
            "When": "action, always, on hit, when hit, start of turn, when it falls",
            "Who": "self, ally, foe, attacker, foes within 3, cone 4",
            "Cost": "free, reaction, 2/day, recharge 5",
            "Also": "/condition define, /item define",
        },
    ),
    "games": (
        "Your own game",
        {
            "1. Write it": (
                "One YAML file, from fifteen lines. /game export in a cairn, d20, moves or pool "
                "campaign gives you one to copy."
            ),
            "2. Play it": "Attach it to /campaign start. Any mistakes come back with their lines.",
            "3. Change it": "/game export, edit, /game upload. /game revert goes back.",
            "No file": "/campaign start system:generic takes any stats: Might 3, HP 10/10.",
        },
    ),
    "party": (
        "Money and loot",
        {
            "Earn": "/award what:xp 100, money 50, Bandages 2 gives it to each, unless split.",
            "Spend": "/pay. A GM names the money with /campaign rule name:currency.",
            "Stash": "/item give and /pay take Stash as a name. /sheet name:Stash shows it.",
            "Loot": "Press Loot on a fight's summary, and share it out from the menu.",
        },
    ),
    "pictures": (
        "Pictures",
        {
            "Your face": "/character portrait, with an image. It shows on cards, sheet and map.",
            "NPCs": "/npc portrait. A stat block's goes on all that are spawned from it.",
            "The map": "/map new with an image, which is stretched over the squares that you give.",
            "Take one off": "Give the portrait command no image.",
            "Files": "PNG, JPEG, WebP or GIF. An export with pictures is a zip: import it whole.",
        },
    ),
    "notes": (
        "Notes, clocks and approvals",
        {
            "Notes": "/note add keeps one. With visibility:gm it is secret until /note show.",
            "Clocks": "/tracker add takes target:campaign and hidden:True. See /tracker list.",
            "Counters": "/tracker add name:Luck max:3 start:3 reset:fight. Roll with @Luck.",
            "Approval": "/campaign rule name:edits value:gm has players' edits wait for a GM.",
        },
    ),
    "files": (
        "Spreadsheets",
        {
            "Start": "/npc export gives a template while your bestiary is empty.",
            "Fill in": "One row each, under name and your game's stats. Empty is the default.",
            "Abilities": "Put Name: sentences in the column does, one to a line.",
            "Other columns": "They are kept as free fields, like field.Background=Medic in stats.",
            "Bring in": "/npc import, /character import, /item import: CSV, TSV, XLSX or ODS",
            "Take out": "Each has an export, with format:csv or format:xlsx.",
        },
    ),
    "dice": (
        "Dice",
        {
            "2d6+1": "Add, subtract, multiply and divide. 3D+1 is 3d6+1.",
            "4d6kh3, 1d20 adv": "Keep the highest (kh) or lowest (kl), or drop them (dh, dl).",
            "{1d8!, 1d6!}kh1": "The best of unlike dice. ceil(1d6/2) and (1d4)d6 work too.",
            "3d6!, 4d6ro1": "Explode, or reroll once.",
            "8d6t5": "Count the dice that show 5 or more.",
            "2d6+1 >= 8": "Test the total.",
            "6x 4d6kh3, 1d20; 2d6": "Repeat, or roll several.",
            "2d6 + @STR": "Use a number from your sheet.",
        },
    ),
}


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


def usage(first: str, command: Command) -> str:
    words = [p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters]
    return " ".join([f"/{first}", *[command.name] * (command.name != first), *words])


def describe(first: str) -> Iterator[Section]:
    for command in commands()[first]:
        taken = [Entry("", f"• {p.display_name}: {p.description}") for p in command.parameters]
        yield Section("", [Entry(usage(first, command), command.description), *taken])


def _topics() -> list[str]:
    return [*GUIDES, "commands", *commands()]


async def suggest(service: Service, caller: Caller, typed: str) -> list[str]:
    return names.suggest(typed.lstrip("/"), _topics())


async def page(service: Service, caller: Caller, topic: str | None = None) -> Page:
    """With no topic, a player gets the player's guide and anyone else the GM's."""
    if topic is None:
        table = await service.table_if_any(caller)
        topic = "dice" if caller.guild is None else "player" if table and not table.gm else "gm"
    topic = names.pick(next(iter(topic.lstrip("/").split()), ""), _topics(), "help topic")
    choices = [Choice(key, title) for key, (title, _) in GUIDES.items()]
    menu = [Offer("help", (), [*choices, Choice("commands", "All commands")])]
    if topic in GUIDES:
        title, steps = GUIDES[topic]
        parts = [Section("", [Entry(*step) for step in steps.items()])]
        if topic == "abilities":
            table = await service.table_if_any(caller)
            if table is None:
                await games.fetch(service.games)
            game = table.game if table else next(iter(service.games.values()))
            whole = list(examples.sentences(game).values())[:3]
            parts.append(Section("Examples", [Entry("", f"• {example}") for example in whole]))
        return Page(title, parts, offers=menu)
    if topic in commands():
        return Page("", list(describe(topic)), offers=menu)
    entries = [
        Entry(
            f"/{first}",
            own[0].description if own[0].name == first else ", ".join(c.name for c in own),
        )
        for first, own in commands().items()
    ]
    more = Section("", [Entry("", "/help topic:attack shows what one takes.")])
    return Page("All commands", [Section("", entries), more], offers=menu)


HelpTopic = Annotated[str, Looked("player, gm, abilities, games, dice, or any command", suggest)]


class Help(Cog):
    @anywhere
    @options.command("help")
    async def explain(self, interaction: Interaction, topic: HelpTopic | None = None) -> None:
        """Learn how to play, how to run a fight, or what a command takes."""

        async def work(request: Request) -> Page:
            return await page(request.service, request.caller, topic)

        await self.desk.answer(interaction, work)


COGS: tuple[type[Cog], ...] = (*LISTED, Help)
