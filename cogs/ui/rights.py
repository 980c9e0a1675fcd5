"""What Discord lets the bot do in a channel. It is asked first, since refusals lead to a ban."""

from collections.abc import Iterable

import discord

from cogs.ui import membership


def for_posting(channel: object, uploads: bool = False) -> tuple[str, ...]:
    """Name the permissions that a card needs. Embed Links is not one, since a card is no embed."""
    sends = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    return ("view_channel", sends, *["attach_files"] * uploads)


def lacking(held: discord.Permissions, wanted: Iterable[str]) -> tuple[str, ...]:
    return () if held.administrator else tuple(name for name in wanted if not getattr(held, name))


def has(interaction: discord.Interaction, *wanted: str) -> bool:
    """Tell whether the bot has these permissions where an interaction came from."""
    return not lacking(interaction.app_permissions, wanted)


def may_attach(interaction: discord.Interaction) -> bool:
    return has(interaction, "attach_files")


def may_post(interaction: discord.Interaction, uploads: bool = False) -> bool:
    """Tell whether the bot can post a card of its own where an interaction came from."""
    wanted = for_posting(interaction.channel, uploads)
    return not membership.lacks_bot(interaction) and has(interaction, *wanted)


def seems_to_have(channel: object, *wanted: str) -> bool:
    """Tell from discord.py's cache whether the bot has these permissions in a channel.

    It is taken to have them in one that is not cached, such as an archived thread.
    """
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(home, discord.abc.GuildChannel) or home.guild.me is None:
        return True
    return not lacking(home.permissions_for(home.guild.me), wanted)
