"""Keeps Discord's list of commands the same as the bot's."""

import hashlib
import json
import logging
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bot.store import Store

log = logging.getLogger(__name__)

_DAILY_CAP = 30034


class SyncRefused(Exception):
    """Discord has no commands, and will not take any. The message is for whoever hosts the bot."""


async def sync(tree: app_commands.CommandTree[Any], store: Store) -> None:
    """Send the commands if either list has changed. If they are refused, the old ones serve."""
    held: Sequence[app_commands.AppCommand] = ()
    try:
        held = await tree.fetch_commands()
        if await store.setting("commands") == _digest(tree, held):
            return
        held = await tree.sync()
    except (discord.HTTPException, discord.RateLimited) as error:
        why = f"Discord refused the list of commands. {_cause(error)}"
        if not held:
            raise SyncRefused(why) from None
        log.error("%s The commands that it has stay in use.", why)
        return
    await store.save_setting("commands", _digest(tree, held))
    log.info("Sent Discord the list of commands")


def _digest(tree: app_commands.CommandTree[Any], held: Sequence[app_commands.AppCommand]) -> str:
    """Hash the bot's list of commands together with Discord's.

    Discord's is in its own form, so each can only be compared with its earlier self.
    """
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    theirs = [command.to_dict() for command in sorted(held, key=lambda command: command.id)]
    return hashlib.sha256(json.dumps([ours, theirs], sort_keys=True).encode()).hexdigest()


def _cause(error: discord.HTTPException | discord.RateLimited) -> str:
    if isinstance(error, discord.RateLimited) or error.status == 429 or error.code == _DAILY_CAP:
        wait = (
            f"in {error.retry_after / 60:.0f} minutes"
            if isinstance(error, discord.RateLimited)
            else "later"
        )
        return f"It limits how often they are sent, and allows 200 new ones a day. Try {wait}."
    said = f"It said: {error.text} (HTTP {error.status}, code {error.code})."
    if error.status >= 500:
        return f"{said} That is a fault of its own, so try later."
    return (
        f"{said} Check that Guild Install and User Install are both ticked on the "
        "Installation page of the Developer Portal."
    )
