"""Takes a script's steps on the simulated server, as its users would."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from discord import AppCommandOptionType as Kind
from simcord import InteractionResult, MemberActor, SetupError

from bot.demo import script, transcript
from bot.demo.script import FaultyScript, Step
from bot.demo.server import Server
from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.value_types import Flag

FIRST_CHANNEL = "table"


class Player:
    """`folder` is where files are looked for, and `out` where attachments are saved."""

    def __init__(self, server: Server, folder: Path, out: Path | None = None) -> None:
        self.server, self.folder = server, folder
        self.transcript = transcript.Transcript(server, out)
        self.channel = self._parent = server.channel(FIRST_CHANNEL)
        self.result: InteractionResult | None = None  # of the last step
        self._forms: dict[int, InteractionResult] = {}
        self._selected: dict[tuple[int, int, str], set[str]] = {}  # by user, message and menu

    async def play(self, steps: dict[int, Step], say: Callable[[str], None]) -> None:
        for number, step in steps.items():
            say(f"> {step.text}")
            try:
                if shown := await self.take(step):
                    say(shown)
            except FaultyScript as fault:
                raise FaultyScript(f"Line {number}: {fault}") from None

    async def do(self, line: str) -> str:
        return await self.take(script.step(line))

    async def take(self, step: Step) -> str:
        """Returns what it showed."""
        server, shown, self.result = self.server, list[str](), None
        try:
            result = await self._act(step) if step.user else await self._direct(step, shown)
        except SetupError as error:
            raise FaultyScript(str(error)) from None
        except Refusal as blocked:
            return transcript.private(step.user, f"⚠️ {blocked}")
        self.result = result
        if misfit := server.dice.misfit:
            server.dice.misfit = ""
            raise FaultyScript(f"{misfit}.")
        if result and result.modal:
            self._forms[server.member(step.user).id] = result
            shown.append(transcript.form_text(step.user, result.modal))
        if result and not result.acknowledged:
            server.faults.append(f"The bot did not answer: {step.text}")
        shown += self.transcript.news()
        if result and result.response and step.kind == "slash" and step.words == ("sheet",):
            shown += await self._other_tabs(step.user, result.response.id)
        return "\n".join(shown)

    async def _other_tabs(self, user: str, sheet: int) -> list[str]:
        """Read a sheet whole, as a script expects to: press each tab, and then the first again."""
        server, read = self.server, []
        message = next(m for m in reversed(server.messages(self.channel)) if m.id == sheet)
        tabs = [
            c["custom_id"] for c in transcript.controls(message) if c["custom_id"][:4] == "tab:"
        ]
        for tab in (*tabs[1:], *tabs[:1]):
            await server.member(user).click(server.handle(message), custom_id=tab)
            text = transcript.body_of(server, message)
            read.append(transcript.private(user, text) if message.is_ephemeral else text)
            list(self.transcript.news())
        return read[:-1]

    async def _direct(self, step: Step, shown: list[str]) -> InteractionResult | None:
        server = self.server
        if step.kind == "restart":
            await server.restart()
        elif step.kind == "wait":
            async for _ in server.wait(int(step.words[0])):
                shown += self.transcript.news()
        elif step.kind == "dice":
            server.dice.load(map(int, step.words))
        elif step.kind == "always":
            server.dice.load(always=int(step.words[0]))
        elif step.kind == "thread":
            self.channel = server.channel(step.words[0], self._parent)
        else:
            self.channel = self._parent = server.channel(step.words[0])
        return None

    async def _act(self, step: Step) -> InteractionResult | None:
        user = self.server.member(step.user)
        if step.kind == "slash":
            options = self._options(step)
            return await user.slash(self.channel, " ".join(step.words), **options)
        if step.kind == "say":
            await user.send(self.channel, step.words[0])
            return None
        if step.kind == "form":
            return await self._submit(user, step)
        if step.kind == "menu":
            if (newest := next(self._visible(user), None)) is None:
                raise FaultyScript("there is no message to use that on. Post one with say.")
            return await user.context_menu(self.channel, step.words[0], self.server.handle(newest))
        return await self._press(user, step)

    def _visible(self, user: MemberActor) -> Iterator[Any]:
        return (m for m in reversed(self.server.messages(self.channel)) if m.visible_to(user.id))

    async def _press(self, user: MemberActor, step: Step) -> InteractionResult | None:
        key, wanted = "label" if step.kind == "press" else "placeholder", names.fold(step.words[0])
        for message in self._visible(user):
            for control in transcript.controls(message):
                if names.fold(control.get(key, "")) != wanted:
                    continue
                if step.kind == "pick":
                    return await self._pick(user, message, control, step.words[1])
                return await user.click(self.server.handle(message), custom_id=control["custom_id"])
        what = "button" if step.kind == "press" else "menu"
        raise FaultyScript(
            f"{step.user} can see no {what} called “{step.words[0]}” in this channel."
        )

    async def _pick(
        self, user: MemberActor, message: Any, menu: dict[str, Any], typed: str
    ) -> InteractionResult | None:
        """Like Discord's own app, send nothing for what is selected already."""
        values, which = _picked(menu, typed), menu["custom_id"]
        marked = {option["value"] for option in menu["options"] if option.get("default")}
        if set(values) == self._selected.get((user.id, message.id, which), marked):
            return None
        self._selected[user.id, message.id, which] = set(values)
        return await user.select(self.server.handle(message), values, custom_id=which)

    async def _submit(self, user: MemberActor, step: Step) -> InteractionResult:
        shown = self._forms.pop(user.id, None)
        if shown is None or shown.modal is None:
            raise FaultyScript(f"{step.user} has no form open.")
        fields = transcript.form_fields(shown.modal)
        values: dict[str, Any] = {
            field["custom_id"]: [o["value"] for o in field["options"] if o.get("default")]
            if "options" in field
            else field.get("value") or ""
            for field in fields.values()
        }
        for label, text in step.options.items():
            field = _find(label, fields, "field")
            values[field["custom_id"]] = _picked(field, text) if "options" in field else text
        return await user.submit_modal(shown, values)

    def _options(self, step: Step) -> dict[str, Any]:
        spec = self.server.declared(step.words[0]) if step.words else None
        for word in step.words[1:]:
            inner = spec.get("options", ()) if spec else ()
            spec = next((o for o in inner if o["name"] == word and o["type"] == 1), None)
        if spec is None:
            raise FaultyScript(f"there is no command /{' '.join(step.words)}.")
        known = {option["name"]: option for option in spec.get("options") or ()}
        if any(option["type"] == 1 for option in known.values()):
            raise FaultyScript(f"/{step.words[0]} needs one of {names.either(known, 20)}.")
        if unknown := step.options.keys() - known.keys():
            raise FaultyScript(f"there is no option {min(unknown)}. Use {names.either(known, 20)}.")
        return {key: self._value(known[key], text) for key, text in step.options.items()}

    def _value(self, option: dict[str, Any], text: str) -> Any:
        """A value that Discord's own app would not let through is refused, as it is there."""
        kind, name = Kind(option["type"]), option["name"]
        try:
            if kind is Kind.user:
                return self.server.member(text.lstrip("@"))
            if kind is Kind.attachment:
                return Path(text).name, (self.folder / text).read_bytes()
            if kind is Kind.boolean:
                return Flag().read(text)
            if kind is Kind.integer:
                if not option["min_value"] <= int(text) <= option["max_value"]:
                    raise Refusal(
                        f"{name} is from {option['min_value']:,} to {option['max_value']:,}."
                    )
                return int(text)
        except ValueError:
            raise FaultyScript(
                f"{name} is of type {kind.name}, so it cannot be “{text}”."
            ) from None
        except OSError as error:
            raise FaultyScript(f"cannot read {text}: {error.strerror}.") from None
        if choices := option.get("choices"):
            return names.find(text, {choice["name"]: choice["value"] for choice in choices}, name)
        if len(text) > option["max_length"]:
            raise Refusal(f"{name} takes at most {option['max_length']:,} characters. Shorten it.")
        return text


def _find(typed: str, things: dict[str, Any], what: str) -> Any:
    try:
        return names.find(typed, things, what)
    except Refusal as refusal:
        raise FaultyScript(str(refusal)) from None


def _picked(menu: dict[str, Any], typed: str) -> list[str]:
    offered = {option["label"]: option["value"] for option in menu["options"]}
    if not typed and menu.get("min_values") == 0:
        return []
    wanted = [typed] if menu.get("max_values", 1) == 1 else typed.split("|")
    return [_find(label.strip(), offered, "option") for label in wanted]
