"""What the net does, one step at a time, and the demo script that does the same."""

import shlex
from dataclasses import dataclass, field

PLACES = {"table": None, "cellar": None, "side": "table"}  # each with its parent, if a thread


@dataclass(frozen=True)
class Step:
    """`kind` is slash, press, form, menu, wait or restart.

    A press or a form answers the reply to the step whose number is `origin`. `face` is what every
    die shows, so that a hidden NPC's rolls move nobody else's. The twin skips an `unseen` step.
    """

    kind: str
    user: str = ""
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    label: str = ""
    picks: tuple[str, ...] = ()
    origin: int = 0
    place: str = "table"
    face: int = 3
    unseen: bool = False
    number: int = 0

    def __str__(self):
        options = [f"{_quoted(key)}:{_quoted(text)}" for key, text in self.options.items()]
        match self.kind:
            case "slash":
                return " ".join([f"{self.user}: /{self.name}", *options])
            case "wait":
                return f"wait: {self.name}"
            case "form":
                return " ".join([f"{self.user}: form", *options])
            case "menu":
                text = self.options["text"].replace("\n", "\\n")
                return f'{self.user}: say {text}\n{self.user}: menu "{self.name}"'
            case "press" if self.picks:
                return f"{self.user}: [{self.label} > {' | '.join(self.picks)}]"
            case "press":
                return f"{self.user}: [{self.label}]"
        return "restart"


def _quoted(text):
    return shlex.quote(text.replace("\n", "\\n"))


def script(steps):
    """For `roundkeeper demo --script`, which presses the newest button with a label."""
    lines, place, face = [], "table", None
    numbered = {step.number: step for step in steps}
    for before, step in zip([None, *steps], steps, strict=False):
        if step.place != place:
            parent = PLACES[step.place]
            lines += [f"channel: {parent or step.place}"] * (place != parent)
            lines += [f"thread: {step.place}"] * bool(parent)
        if step.face != face:
            lines.append(f"dice: always {step.face}")
        if step.unseen:
            lines.append("# Not in the twin:")
        if step.origin in numbered and step.origin != before.number:
            lines.append(f"# On the reply to `{str(numbered[step.origin]).splitlines()[-1]}`:")
        lines.append(str(step))
        place, face = step.place, step.face
    return "\n".join(lines)
