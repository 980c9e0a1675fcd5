"""Which commands must not head a public reply, where anyone can open them and read the options."""

from typing import Any

import discord
from discord import AppCommandOptionType as Kind

from bot.engine.model import Refusal
from bot.service.core import discretion
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.store import StoreError

# Any option that is not listed here counts as one that may hold a secret.
_OPEN_COMMANDS = (
    "roll",
    "odds roll",
    "table roll",
    "campaign",
    "character",
    "map new",
)
_OPEN_OPTIONS = {"visibility", "rest kind", "rest count"}
_ON_THE_CARD = ("actor", "target")  # of an attack, which brings its maker out of hiding


async def may_leak(service: Service, caller: Caller, interaction: discord.Interaction) -> bool:
    """Tell whether a command was given an option that may hold a secret."""
    if interaction.type is not discord.InteractionType.application_command:
        return False
    command, options = _typed(interaction.data)
    if any(
        option["type"] == Kind.attachment.value
        or (option["name"] == "visibility" and option["value"] != "public")
        for option in options
    ):
        return True
    if command in _OPEN_COMMANDS or command.partition(" ")[0] in _OPEN_COMMANDS:
        return False
    typed = [
        str(option["value"])
        for option in options
        if _OPEN_OPTIONS.isdisjoint((option["name"], f"{command} {option['name']}"))
    ]
    shown = command == "attack" and all(option["name"] in _ON_THE_CARD for option in options)
    try:
        return bool(typed) and await discretion.may_be_secret(service, caller, typed, shown)
    except (StoreError, Refusal):  # the card of a command that was saved must still go out
        return True


def _typed(data: Any) -> tuple[str, list[Any]]:
    """Give a command's whole name, and the options that it was given."""
    name, options = data["name"], data.get("options") or []
    while options and "value" not in options[0]:
        name, options = f"{name} {options[0]['name']}", options[0].get("options") or []
    return name, options
