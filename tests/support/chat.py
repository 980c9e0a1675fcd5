"""Tests through the real cogs are written as scripts, and read as a transcript."""

import json
from contextlib import suppress
from itertools import pairwise

import discord

from bot.demo import script, transcript
from bot.demo.player import Player
from bot.service.core.world import NPCS

FIGHT = """
    gm: /campaign start system:wasteland
    ana: /character create name:Rook stats:"STR 10, AGI 8, PER 12"
    ben: /character create name:Wren stats:"AGI 10"
    gm: /npc spawn name:commoner count:3
    dice: always 3
    gm: /combat start
"""


RECEIPT = "Posted for the table."


class Chat(Player):
    async def take(self, step):
        """Also fails on a secret in a public reply's header, and on a menu that is not reset."""
        shown = await super().take(step)
        reply = self.result and self.result.response
        if step.kind == "slash" and reply and not reply.ephemeral and step.options:
            assert not await self._holds_secret(step), f"anyone can read `{step.text}`"
        if step.kind == "pick" and self.result and self.result.acknowledged:
            _, picked, which = next(reversed(self._selected))
            message = next(m for m in self.server.messages(self.channel) if m.id == picked)
            menus = [control["custom_id"] for control in transcript.controls(message)]
            assert which not in menus, f"the menu is not reset after `{step.text}`"
        return shown

    async def _holds_secret(self, step):
        options = step.options
        if step.words[0] in ("npc", "encounter") or options.get("visibility", "public") != "public":
            return True
        if "file" in options or "ask" in options:
            return True
        rows = await self.documents()
        npcs = []
        for _, shelf, _, body in rows:
            with suppress(ValueError):  # some tests store unreadable documents
                npcs += [json.loads(body)] if shelf == f"{NPCS}{self.channel.id}" else []
        named = {part.strip().lower() for text in options.values() for part in text.split(",")}
        changed = step.words[0] in ("item", "tracker", "condition") and step.user == "gm"
        plain_attack = step.words == ("attack",) and options.keys() <= {"actor", "target"}
        actor = None if plain_attack else options.get("actor")
        return step.words != ("roll",) and any(
            npc["name"].lower() in named
            and (npc.get("hidden") or changed or npc["name"] == actor)
            and (npc.get("hidden") or npc.get("revealed") != "stats")
            for npc in npcs
        )

    async def __call__(self, lines):
        """Returns what the last line showed. No earlier line may be refused."""
        shown = ""
        for step in script.steps(lines).values():
            assert "⚠️" not in shown, f"refused before `{step.text}`:\n{shown}"
            shown = await self.take(step)
        return shown

    async def ok(self, lines):
        shown = await self(lines)
        assert "⚠️" not in shown, shown
        return shown

    async def throughout(self, lines):
        """As `ok`, but returns what all the lines showed."""
        return "\n".join([await self.ok(line) for line in lines.strip().split("\n")])

    async def walk_through(self, text):
        """Play a script, in which `# shows:` names text in the reply to the line above it."""
        shown = ""
        for line, following in pairwise(text.split("\n")):
            if line.startswith("# shows:"):
                assert line.partition(":")[2].strip() in shown
            elif line and not line.startswith("#"):
                assert not (line.startswith("dice:") and self.server.dice.faces), "dice were left"
                shown = await self(line)
                assert "⚠️" not in shown or following.startswith("# shows:"), shown
                self.save_files()

    def save_files(self):
        """Keep all that the bot has attached, to attach in turn."""
        for name, data in self.files.items():
            self.write(name, data)

    async def refused(self, lines):
        """The last line gets one private warning, and changes nothing."""
        *before, last = lines.strip().split("\n")
        await self.ok("\n".join(before))
        documents = await self.documents()
        shown, user = await self(last), last.strip().partition(":")[0]
        assert shown.startswith(f"(only {user}) ⚠️"), shown
        assert not public(shown)
        assert await self.documents() == documents
        return shown

    async def documents(self):
        sql = "SELECT campaign, shelf, key, body FROM documents ORDER BY 1, 2, 3"
        return await self.service.store.database.fetch(sql)

    @property
    def service(self):
        return self.server.bot.service

    @property
    def env(self):
        return self.server.env

    @property
    def pinned(self):
        return [message for message in self.server.messages(self.channel) if message.pinned]

    @property
    def tracker(self):
        (message,) = self.pinned
        return transcript.text_of(self.server, message)

    @property
    def files(self):
        return self.transcript.files

    def write(self, name, data):
        (self.folder / name).write_bytes(data.encode() if isinstance(data, str) else data)

    def button(self, label):
        """The newest message with this button, to press later with `press`."""
        for message in reversed(self.server.messages(self.channel)):
            for control in transcript.controls(message):
                if control.get("label") == label:
                    return message, list(message.components), control["custom_id"]
        raise AssertionError(f"no button called {label}")

    async def press(self, user, button):
        """Press a button as it was, as someone whose screen has not caught up can."""
        message, components, which = button
        message.components = components
        list(self.transcript.news())
        await self.server.member(user).click(self.server.handle(message), custom_id=which)
        return "\n".join(self.transcript.news())

    async def suggest(self, user, command, option, typed="", **filled):
        member = self.server.member(user)
        found = await member.autocomplete(self.channel, command, option, typed, **filled)
        return [choice["value"] for choice in found]

    def markdown(self, message=None):
        """What a message says, by default the newest, with its markup and signature."""
        wanted = message.id if message else self.server.messages(self.channel)[-1].id
        found = next(m for m in self.server.messages() if m.id == wanted)
        return "\n".join(p["content"] for p in transcript.parts(found.components) if "content" in p)

    def requests(self, method, part=""):
        return [r for r in self.env.http_requests if r.method == method and part in r.path]

    def pings(self, since=0):
        """Everyone that the requests after the first `since` allowed to be pinged."""
        bodies = (r.json for r in self.env.http_requests[since:] if isinstance(r.json, dict))
        allowed = ((body.get("data") or body).get("allowed_mentions", {}) for body in bodies)
        return {self.server.name_of(int(user)) for a in allowed for user in a.get("users", ())}


def duel(game):
    """Set Rook and a Foe two squares apart on a map, in any game."""
    return f"""
        gm: /campaign start system:{game.id}
        ana: /character create ready:"{next(iter(game.ready))}" name:Rook
        gm: /npc spawn name:"{game.book.game.demo.npcs[0].name}" stats:name=Foe
        gm: /map new width:8 height:8
        gm: /map place name:Rook at:A1
        gm: /map place name:Foe at:C1
    """


def withhold(chat, **rights):
    for role in chat.env.backend.get_guild(chat.server.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(**rights).value


def public(shown):
    return "\n".join(line for line in shown.split("\n") if not line.startswith("(only "))
