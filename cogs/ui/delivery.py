"""What it looks like when a request does not reach Discord, or is not taken."""

import aiohttp
import discord

UNDELIVERED = (
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
    TimeoutError,
)


def failure(error: BaseException) -> str:
    """Word an error for the log.

    It has no URL, since a reply's has a token in it, and nothing that was being sent.
    """
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
