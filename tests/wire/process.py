"""The bot as a process of its own."""

import asyncio
import os
import sys
from pathlib import Path

from tests.wire import clock
from tests.wire.fake import TOKEN, until

ROOT = Path(__file__).parents[2]


class Host:
    """Starts bots against one fake and one database, and kills whatever is left at the end."""

    def __init__(self, fake, folder, database=None, **settings):
        self.settings, self.ahead = settings, 0
        self.fake, self.folder, self.started = fake, folder, []
        self.database = str(database or folder / "bot.db")

    async def launch(self, *arguments, module="tests.wire.launch", **settings):
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(ROOT),
            "PYTHONUTF8": "1",
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": self.database,
            "HEALTH_FILE": str(self.folder / "health"),
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(self.fake.port), *arguments),
            cwd=self.folder,
            env=environment | self.settings | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.started.append(Running(process))
        return self.started[-1]

    async def start(self, *arguments, **settings):
        bot = await self.launch("run", *arguments, **settings)
        await until(lambda: "Ready." in bot.log or bot.process.returncode is not None)
        assert bot.process.returncode is None, bot.log
        return bot

    async def command(self, *arguments, **settings):
        """Returns the exit status and the output."""
        running = await self.launch(*arguments, **settings)
        return await running.ended(), running.log

    def skip(self, seconds):
        """Move on the clock of every bot that has started, and of those that are yet to."""
        self.ahead += seconds
        (self.folder / clock.FILE).write_text(str(self.ahead))
        for bot in self.started:
            if bot.process.returncode is None:
                bot.process.send_signal(clock.SIGNAL)

    async def close(self):
        for bot in self.started:
            await bot.kill()


class Running:
    def __init__(self, process):
        self.process, self.log = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()

    async def ended(self):
        await asyncio.wait_for(self._reading, 90)
        return await self.process.wait()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.ended()

    async def stop(self):
        self.process.terminate()
        return await self.ended()
