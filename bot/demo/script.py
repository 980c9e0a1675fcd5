"""The script language: each line as a step to take."""

import re
import shlex
from dataclasses import dataclass, field

from bot.engine import durations
from bot.engine.model import Refusal

_DIRECTIVES = ("dice", "channel", "thread")
_LONGEST_WAIT = 366 * 86_400
_OPTION = re.compile(r"([^\s:]+|[\w ]+):(.*)", re.DOTALL)
_CURLY = re.compile(r"(?<=:)[“„]([^“”\"]*)[”“](?=\s|$)")
_FORMS = "/command, [Button], [Menu > Option], form, menu or say"


class FaultyScript(Exception):
    """Something that no user of Discord could do."""


@dataclass(frozen=True, slots=True)
class Step:
    """`kind` is slash, press, pick, form, menu, say, restart, always, or a directive's word."""

    text: str
    kind: str
    user: str = ""
    words: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)


def steps(script: str) -> dict[int, Step]:
    """By line number."""
    found = {}
    for number, line in enumerate(re.split("\r\n?|\n", script), 1):
        try:
            if line.strip() and not line.lstrip().startswith("#"):
                found[number] = step(line)
        except FaultyScript as fault:
            raise FaultyScript(f"Line {number}: {fault}") from None
    return found


def step(line: str) -> Step:
    line = line.strip()
    if line.lower() == "restart":
        return Step(line, "restart")
    user, _, rest = (part.strip() for part in line.partition(":"))
    if not user or not rest or user.startswith(("/", "[")):
        raise FaultyScript(f"a line is a name, a colon, and then {_FORMS}.")
    if rest.startswith("/"):
        return Step(line, "slash", user, *_words_and_options(rest[1:]))
    if rest.startswith("[") and rest.endswith("]"):
        menu, arrow, option = rest[1:-1].partition(">")
        return Step(line, "pick" if arrow else "press", user, (menu.strip(), option.strip()))
    verb, after = [*rest.split(None, 1), ""][:2]
    if user.lower() in _DIRECTIVES:
        return _directive(line, user.lower(), rest)
    if user.lower() == "wait" and verb.lower() not in ("say", "menu", "form"):  # else it is a name
        return _wait(line, rest)
    if verb.lower() == "say":
        return Step(line, "say", user, (after.replace("\\n", "\n"),))
    if verb.lower() == "menu":
        return Step(line, "menu", user, (" ".join(_split(after)),))
    if verb.lower() == "form":
        words, fields = _words_and_options(after)
        if words:
            raise FaultyScript(f'a form takes Field:"text", not “{words[0]}”.')
        return Step(line, "form", user, (), {k: v.replace("\\n", "\n") for k, v in fields.items()})
    raise FaultyScript(f"after the name comes {_FORMS}.")


def _wait(line: str, typed: str) -> Step:
    try:
        seconds = durations.read(typed)
    except Refusal as refusal:
        raise FaultyScript(str(refusal)) from None
    if seconds > _LONGEST_WAIT:
        raise FaultyScript(f"a wait is at most {durations.written(_LONGEST_WAIT)}.")
    return Step(line, "wait", words=(str(seconds),))


def _directive(line: str, kind: str, rest: str) -> Step:
    if kind != "dice":
        return Step(line, kind, words=(rest.lstrip("#"),))
    words = rest.lower().replace(",", " ").split()
    always = words[:1] == ["always"]
    faces = tuple(words[always:])
    if not all(re.fullmatch(r"[1-9][0-9]{0,6}", face) for face in faces) or (
        always and len(faces) != 1
    ):
        raise FaultyScript("dice takes faces, such as 6 5, or always and one face.")
    return Step(line, "always" if always else "dice", words=faces)


def _split(text: str) -> list[str]:
    try:
        return shlex.split(_CURLY.sub(r'"\1"', text).replace("\xa0", " "))
    except ValueError:
        raise FaultyScript(
            'a quotation is not closed. Put "double quotes" round an apostrophe.'
        ) from None


def _words_and_options(text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    words: list[str] = []
    options: dict[str, str] = {}
    for word in _split(text):
        found, last = _OPTION.fullmatch(word), next(reversed(options), "")
        if last and not options[last] and not found:  # `name: Rook`, as Discord shows it
            options[last] = word
        elif found and found[1].lower() not in options:
            options[found[1].lower()] = found[2]
        elif found:
            raise FaultyScript(f"{found[1]} is given twice.")
        elif options:
            raise FaultyScript(
                f'“{word}” belongs to no option. Quote a value with spaces: {last}:"…".'
            )
        else:
            words.append(word.lower())
    return tuple(words), options
