"""The real cogs, service and store with no Discord round them, which makes a step quick."""

import random
import sqlite3
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import discord

from bot import pictures
from bot.analysis import fights
from bot.demo.dice import LoadedDice
from bot.demo.server import GM, id_of
from bot.dice import DiceError
from bot.engine import durations
from bot.engine.model import Refusal
from bot.service.core.service import Service
from bot.service.core.views import Form, Redirect, Unfinished
from bot.service.play import unasked
from bot.store import Store, connect
from cogs.manual import COGS
from cogs.npc import Npc
from cogs.presses import Presses
from cogs.ui import controls, drafts, present
from cogs.ui.desk import Request, caller_of
from cogs.ui.post import warning
from cogs.ui.upkeep import crier
from tests.custom import mutations
from tests.service.net.steps import PLACES, Step
from tests.support import vtt_files
from tests.support.pictures import picture

USERS = (GM, "dee", "ana", "ben", "zed")
GUILD = id_of("server", "")
NOW = 1_800_000_000
_FIRST_ID = 2**60
_MOST_UNASKED = 400


def user_id(name):
    return id_of("user", name)


def channel_id(place):
    return id_of("channel", place)


def interaction_id(number):
    return _FIRST_ID + number


_UPLOADS = (pictures.portrait, pictures.backdrop, pictures.require_stored)


class _Bench:
    """Stands in for a worker process. A picture is the words for what it would show."""

    async def run(self, job, *arguments, **_):
        if job.__module__ == pictures.__name__ and job not in _UPLOADS:
            return repr(arguments).encode()
        if job is fights.next_batch:
            *setting, runs, patience, worths = arguments
            endings, worths = job(*setting, 1, patience, worths)
            return endings * runs, worths
        return job(*arguments)

    async def close(self):
        pass


async def new_service(path, games, dice=None, clock=lambda: NOW):
    service = Service(Store(await connect(str(path))), games, dice, clock=clock)
    service.worker = service.painter = _Bench()
    return service


@dataclass
class Answer:
    """What one step showed. `elsewhere` is what it posted in other channels."""

    step: Step
    posts: list = field(default_factory=list)
    elsewhere: list = field(default_factory=list)
    form: Form | None = None
    refused: bool = False

    def controls(self, user=None):
        """Those that a user can see, or all of them."""
        seen = (p for p in self.posts if not p.private or user in (None, self.step.user))
        return [control for post in seen for control in post.every_control]


def name_of(control):
    return control.id.partition(":")[0]


def commands_of(cog):
    return cog.app_command.commands if cog.app_command else cog.get_app_commands()


_BROUGHT = {
    "inn.uvtt": vtt_files.inn(),
    "bare.csv": b"Rat,3,grey\nBat,2,brown",
    "named.csv": b"Name;Gewicht\nRatte;0,5",
}


PICTURES = {"red.png": picture("red"), "blue.jpg": picture("blue", kind="JPEG"), "torn.png": b"?"}


def _attached(name, data):
    async def read():
        return data

    return SimpleNamespace(filename=name, size=len(data), read=read)


class Client:
    """It is also the cogs' desk. Anything raised but a refusal is left to end the run."""

    def __init__(self, path, games):
        self.path, self.games, self.dice = path, games, LoadedDice()
        self.answers = {}  # by step
        self.now = NOW
        self.trackers = SimpleNamespace(outdated=lambda *_: None)
        self.files = dict(_BROUGHT)  # and each export that is downloaded
        cogs = [cog(self) for cog in COGS]
        self.commands = {c.qualified_name: c for cog in cogs for c in commands_of(cog)}
        self.menus = {m.name: m for m in (c.message_menu() for c in cogs if isinstance(c, Npc))}
        self._presses = Presses(self)

    async def open(self):
        self.service = await new_service(self.path, self.games, self.dice, lambda: self.now)
        self.service.on_turn = lambda _, turn: self._answer.elsewhere.append(present.turn(turn))
        self._reader = sqlite3.connect(self.path)

    async def close(self):
        self._reader.close()
        await self.service.close()

    def rows(self, sql):
        return self._reader.execute(sql).fetchall()

    async def worlds(self):
        ids = self.rows("SELECT id FROM campaigns ORDER BY id")
        return [await self.service.ledger.peek(campaign) for (campaign,) in ids]

    def interaction(self, step, **more):
        channel = None
        if parent := PLACES[step.place]:
            channel = discord.Thread.__new__(discord.Thread)
            channel.parent_id = channel_id(parent)
        return SimpleNamespace(
            id=interaction_id(step.number),
            user=SimpleNamespace(id=user_id(step.user), display_name=step.user),
            channel=channel,
            channel_id=channel_id(step.place),
            guild_id=GUILD,
            client=SimpleNamespace(get_guild=discord.Object, http=self),
            permissions=discord.Permissions(manage_guild=step.user == GM),
            app_permissions=discord.Permissions.all(),
            **more,
        )

    def caller(self, user, place):
        return caller_of(self.interaction(Step("slash", user, place=place)))

    async def answer(self, interaction, work, *_, **__):
        async def progress(line):
            pass

        async def send(post):
            answer.posts.append(post)

        answer = self._answer
        reply = SimpleNamespace(progress=progress, send=send, interaction=interaction)
        try:
            result = await work(Request(self.service, caller_of(interaction), reply))
        except (Refusal, DiceError) as refusal:
            post = warning(str(refusal))
            if isinstance(refusal, Unfinished):
                post = drafts.kept(post, refusal.form, refusal.typed, bool(refusal.undefined))
            elif isinstance(refusal, Redirect):
                post = replace(post, controls=[controls.of(offer) for offer in refusal.offers])
            elif answer.step.kind == "form":
                post = drafts.kept(post, *interaction.typed)
            answer.refused = not answer.posts  # else a part of it was done, and has been shown
            answer.posts.append(post)
            return
        if isinstance(result, Form):
            answer.form = result
        elif result is not None:
            answer.posts = present.posts(result)

    async def take(self, step):
        """A step whose button, form or file is not there does nothing."""
        self.dice.load(always=step.face)
        self.service.chance = random.Random(step.number)
        self.answers[step.number] = answer = await self.ask(step)
        await self._catch_up(step, answer)
        for post in answer.posts:
            if post.file and post.file.name.endswith((".yaml", ".csv", ".xlsx", ".zip")):
                self.files[post.file.name] = post.file.data
                if step.name == "game export":
                    self.files["next.yaml"] = mutations.retuned(post.file.data.decode()).encode()
        return answer

    async def ask(self, step):
        """Take a step, and keep nothing of its answer."""
        self._answer = answer = Answer(step)
        await getattr(self, f"_{step.kind}")(step)
        return answer

    async def _catch_up(self, step, answer):
        """Do all that is due, as the alarm would."""
        self.service.chance = random.Random(-0.5 - step.number)
        for _ in range(_MOST_UNASKED):
            if not (due := sorted(await self.service.store.deadlines(self.now))):
                return
            done = await unasked.step(self.service, *due[0][1:3])
            assert not (done.turn and done.turn.stop == "fault"), "the bot failed: see the log"
            answer.elsewhere += crier.posts(done)
        raise AssertionError("the bot never stops")

    async def _wait(self, step):
        self.now += durations.read(step.name)

    async def _restart(self, step):
        await self.close()
        await self.open()

    async def _slash(self, step):
        command = self.commands[step.name]
        known = {option.display_name: option for option in command.parameters}
        values = {known[key].name: self._value(known[key], v) for key, v in step.options.items()}
        if None not in values.values():
            await command.callback(command.binding, self.interaction(step), **values)

    def _value(self, option, text):
        match option.type.name:
            case "integer":
                return int(text)
            case "boolean":
                return text == "True"
            case "user":
                return SimpleNamespace(id=user_id(text), bot=False, display_name=text)
            case "attachment" if text in PICTURES:
                return _attached(text, PICTURES[text])
            case "attachment" if text in self.files:
                return _attached(text, self.files[text])
            case "attachment":
                return None
        return text.strip()

    async def _menu(self, step):
        message = SimpleNamespace(
            content=step.options["text"],
            attachments=[],
            embeds=[],
            components=[],
            message_snapshots=[],
        )
        await self.menus[step.name].callback(self.interaction(step), message)

    async def _press(self, step):
        posts = self.answers[step.origin].posts if step.origin in self.answers else []
        for post, control in ((p, c) for p in posts for c in p.every_control):
            values = {choice.label: choice.value for choice in control.choices}
            if (name_of(control), control.label) == (step.name, step.label):
                if values.keys() >= set(step.picks):
                    data = {"custom_id": control.id, "values": [values[p] for p in step.picks]}
                    message = SimpleNamespace(
                        content="",
                        components=[self._file(post.file)] if post.file else [],
                        embeds=[discord.Embed(description=post.body)],
                        flags=discord.MessageFlags(ephemeral=post.private),
                        attachments=[],
                    )
                    await self._presses.on_interaction(
                        self.interaction(step, data=data, message=message)
                    )
                return

    def _file(self, file):
        self._carried = file.data
        part = {"file": {"url": file.name}, "name": file.name, "size": len(file.data)}
        return discord.FileComponent({"type": 13, **part}, None)

    async def get_from_cdn(self, url):
        return self._carried

    async def _form(self, step):
        if form := step.origin in self.answers and self.answers[step.origin].form:
            typed = [step.options.get(label, start) for label, start in form.fields.items()]
            fields = [{"component": {"value": text}} for text in typed]
            data = {"custom_id": f"form-{form.name}", "components": fields}
            await self._presses.on_interaction(
                self.interaction(step, data=data, typed=(form.name, typed))
            )

    async def suggest(self, step, key, typed=""):
        """What autocomplete offers for one more option of a command."""
        command = self.commands[step.name]
        name = next(o.name for o in command.parameters if o.display_name == key)
        asking = self.interaction(step, command=command, namespace=list(step.options.items()))
        return [choice.value for choice in await command._params[name].autocomplete(asking, typed)]
