"""The bot as a member of a server. A server can add the commands alone, and then it is none."""

import discord

from bot.service.retention import KEPT_DAYS

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
    manage_webhooks=True,
)


def invite(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def lacks_bot(interaction: discord.Interaction) -> bool:
    guild = interaction.guild_id
    return guild is not None and interaction.client.get_guild(guild) is None


def warning(client: discord.Client) -> str:
    return (
        "ℹ️ This server added my commands without the bot. Play works, but I cannot post or pin "
        "the tracker, announce a turn in another channel, or mark a card as undone or settled once "
        f"it is 15 minutes old, and campaigns are deleted after {KEPT_DAYS} days with no command. "
        f"Someone with Manage Server can invite the bot: <{invite(client)}>"
    )
