"""Takes the scripts' lines on the simulator, under the meter."""

import shlex

from simcord import SetupError

from benchmarks.stalls import stages
from bot.demo import script, transcript
from bot.demo.player import FIRST_CHANNEL, Player
from bot.demo.server import GM
from bot.engine.model import Refusal
from cogs import manual
from tests.custom import mutations

AUTOCOMPLETE = "autocomplete"


def name_of(line):
    """The command, control or menu that a line uses; empty for one that sets the scene."""
    user, _, rest = line.removeprefix("!").partition(": ")
    if not rest or user in ("channel", "up", "wait") or rest.startswith("say "):
        return ""
    if rest.startswith("/"):
        return " ".join(rest.partition(":")[0].split()[: -1 if ":" in rest else None])
    return shlex.split(rest)[rest.startswith("menu ")]


def commands():
    for first, found in manual.commands().items():
        yield from ((" ".join(dict.fromkeys([first, each.name])), each) for each in found)


class Timer(Player):
    """Takes lines on the simulator, and keeps the longest step of each command in `worst`."""

    def __init__(self, server, folder, meter, worst):
        super().__init__(server, folder)
        self.meter, self.worst, self.service = meter, worst, server.bot.service
        self.words, self.strays = {}, []

    def _keep(self, name, line):
        found = self.meter.longest, self.meter.collecting, self.words["game"], line
        self.worst[name] = max(self.worst.get(name, found), found)
        self.meter.explain(f"{self.words['game']}, {line[:100]}")

    def _stray(self, line, why):
        self.strays.append(f"{line[:100]} — {why}")
        print(f"  NOT AS WRITTEN, in {self.words['game']}: {self.strays[-1]}", flush=True)

    def _empty_cache(self):
        for campaign in list(self.service.ledger._worlds):
            self.service.ledger.forget(campaign)

    async def run(self, lines):
        """Play a paragraph. `strays` gets each line that did not go as it is written."""
        self.channel = self.server.channel(FIRST_CHANNEL)
        for line in lines:
            if line == "cold":
                self._empty_cache()
                continue
            logged = len(self.server.faults)
            try:
                said = await self._take(line.removeprefix("!").format_map(self.words), line)
            except (script.FaultyScript, SetupError, Refusal) as fault:
                self._stray(line, fault)
                continue
            if faults := self.server.faults[logged:]:
                self._stray(line, faults[0][-600:])
            elif ("⚠️" in said) != line.startswith("!"):
                self._stray(line, said[said.find("⚠️") :][:200] if "⚠️" in said else "not refused")
        backend = self.server.env.backend  # whose records would slow it, and the collector, down
        backend.http_requests.clear()
        backend.transcript.clear()
        for kept in backend.messages.values():
            for message in [m for m in kept.values() if m.is_ephemeral]:
                del kept[message.id]

    async def _take(self, text, line):
        user, _, rest = text.partition(": ")
        if user == "channel":
            self.channel = self.server.channel(rest)
            return ""
        if text == "apart":
            await self.service.change(stages.caller(), stages.tell_apart)
            return ""
        if user == "wait":
            self.meter.reset()
            await self.take(script.step(text))
            self._keep("a deadline", line)
            return ""
        if user == "up":
            await self.service.change(stages.caller(), stages.pass_to, rest)
            return await self._take("gm: /combat status", "gm: /combat status")
        if rest.startswith(("/", "say ", "menu ")):
            step = script.step(text)
            await self._make(step.options.get("file") or step.options.get("image"))
            acting = self._act(step)
        else:
            name, *given = shlex.split(rest)
            use = self._fill if name.startswith("form-") else self._use
            acting = use(self.server.member(user), name, given)
        self.meter.reset()
        result = await acting
        if name := name_of(line):
            self._keep(name, line)
        if result and not result.acknowledged:
            raise script.FaultyScript("it got no answer")
        if result and result.modal:
            self._forms[self.server.member(user).id] = result
        ids = {m.id for m in (result.response, *result.followups) if m} if result else ()
        replies = [m for m in self.server.messages(self.channel) if m.id in ids]
        for file in (file for message in replies for file in message.attachments):
            self._save(file["filename"], self.server.attached(file), name)
        return "\n".join(transcript.markdown_of(message) for message in replies)

    async def _make(self, name):
        if name in stages.FILES:
            table = await self.service.table(stages.caller(channel=self.channel.name))
            (self.folder / name).write_bytes(stages.FILES[name](table.game))

    def _save(self, name, data, command):
        if command.endswith("export"):
            (self.folder / name).write_bytes(data)
            self.words["exported"] = name.replace("-2.", "-1.")
        if command == "/game export":
            (self.folder / "next.yaml").write_text(mutations.retuned(data.decode()))

    def _use(self, user, name, given):
        for message in self._visible(user):
            for control in transcript.controls(message):
                if (which := control["custom_id"]).partition(":")[0].partition("~")[0] != name:
                    continue
                handle = self.server.handle(message)
                if name == "tab" and given not in ([], [control["label"]]):
                    continue
                if "options" not in control:
                    return user.click(handle, custom_id=which)
                offered = (o for o in control["options"] if o["label"].startswith(" ".join(given)))
                if choice := next(offered, None):
                    return user.select(handle, [choice["value"]], custom_id=which)
        last = transcript.markdown_of(next(self._visible(user)))
        raise script.FaultyScript(f"it is not on the screen, which ends {last[:200]!r}")

    def _fill(self, user, name, given):
        """What is given goes in its text fields. A menu has all that it can take picked."""
        if (shown := self._forms.pop(user.id, None)) is None:
            raise script.FaultyScript("no form is open")
        values, texts = {}, [text.replace("\\n", "\n") for text in given]
        for field in transcript.form_fields(shown.modal).values():
            if "options" in field:
                picked = field["options"][: field.get("max_values", 1)]
                values[field["custom_id"]] = [option["value"] for option in picked]
            else:
                values[field["custom_id"]] = (texts and texts.pop(0)) or field.get("value") or ""
        return user.submit_modal(shown, values)

    async def complete(self, everywhere):
        """Type into each option that autocompletes: nothing, a letter, and a long mistake."""
        self.channel, seen = self.server.channel(FIRST_CHANNEL), set()
        for name, command in commands():
            for option in (each for each in command.parameters if each.autocomplete):
                kind = command._params[option.name]._annotation
                if kind in seen and not everywhere:
                    continue
                seen.add(kind)
                for user, typed in ((GM, ""), ("ana", "e"), (GM, self.words["typo"][:80])):
                    await self.type(user, name, option.display_name, typed)

    async def type(self, user, command, option, typed):
        member = self.server.member(user)
        self.meter.reset()
        await member.autocomplete(self.channel, command, option, typed)
        self._keep(AUTOCOMPLETE, f"{user}: /{command} {option}:{typed[:12]}")
