"""Writes the bot's own bugs to its log, without anything that a user typed."""

import logging
import traceback


def report(log: logging.Logger, what: str, error: Exception) -> None:
    """Log an error's type and where it happened. Its message is left out, as it may quote text."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)
