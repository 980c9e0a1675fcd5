"""A clock for the bot's own process, which `Host.skip` moves on."""

import asyncio
import signal
import time
from pathlib import Path

FILE, SIGNAL = Path("ahead"), signal.SIGUSR1  # the file holds seconds, and the signal says so


def install(client):
    start = client.__init__

    def init(bot, service, **options):
        def read():
            ahead = float(FILE.read_text()) if FILE.exists() else 0
            service.clock = lambda: time.time() + ahead
            bot.alarm.ring()

        start(bot, service, **options)
        asyncio.get_running_loop().add_signal_handler(SIGNAL, read)
        read()

    client.__init__ = init
