"""Why the tracker cannot be posted or pinned in a channel, and what would cure it."""

import discord

from bot.engine import names
from cogs.ui import membership, rights

_PINS_FULL, _LOCKED = 30003, 160005
_PINNING = ("pin_messages", "read_message_history")
_TITLES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "pin_messages": "Pin Messages",
    "read_message_history": "Read Message History",
}
NO_PICTURE = "The tracker has no map here. Give me Attach Files. Play goes on in words."


def _cannot_post(cure: str) -> str:
    return (
        f"I cannot post the tracker here. {cure} "
        "Play goes on without it: /combat status shows the same."
    )


def _cannot_pin(cure: str) -> str:
    return f"I cannot pin the tracker. {cure} It still updates where it is."


def _give(wanted: tuple[str, ...]) -> str:
    return f"Give me {names.listed(_TITLES[right] for right in wanted)}."


def before_posting(interaction: discord.Interaction, picture: bool) -> str | None:
    """Give the hint for a tracker that is sure to be refused, or None if it may be tried."""
    return _cannot_post(cure) if (cure := to_post(interaction, picture)) else None


def to_post(interaction: discord.Interaction, picture: bool) -> str:
    """Say what someone must do before the bot can post here by itself, if anything."""
    if membership.lacks_bot(interaction):
        link = membership.invite(interaction.client)
        return f"The bot is not in this server. Invite it with <{link}>."
    wanted = rights.for_posting(interaction.channel, picture)
    lacking = rights.lacking(interaction.app_permissions, wanted)
    return _give(lacking) if lacking else ""


def not_posted(interaction: discord.Interaction | None, error: discord.Forbidden) -> str:
    channel = interaction.channel if interaction else None
    if error.code == _LOCKED:
        return _cannot_post("This thread is locked. Unlock it.")
    if isinstance(channel, discord.Thread) and channel.is_private():
        return _cannot_post("This thread is private. Mention me in it, which adds me.")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return _cannot_post("Give me Connect, which a voice channel's chat needs.")
    return _cannot_post(_give(rights.for_posting(channel)))


def before_pinning(channel: object) -> str | None:
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return _cannot_pin("A voice channel's chat has no pins. For one, play in a text channel.")
    return None


def not_pinned(interaction: discord.Interaction | None, error: BaseException) -> str:
    if isinstance(error, discord.HTTPException) and error.code == _PINS_FULL:
        return _cannot_pin("This channel's pins are full. Unpin something, and pin it by hand.")
    if isinstance(error, discord.Forbidden):
        lacking = rights.lacking(interaction.app_permissions, _PINNING) if interaction else ()
        return _cannot_pin(_give(lacking or _PINNING))
    return _cannot_pin("Discord did not take the pin. Pin it by hand.")
