"""The pieces that any game's sheet is shown as. All text is plain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Style = Literal["number", "bar", "boxes", "double boxes"]
Tab = Literal["stats", "gear", "abilities", "notes"]

OURS = "(ours)"  # after whatever is Roundkeeper's, and not the game's author's
GM_APPLIES = "(GM applies)"  # after words that the bot keeps, and does not run

_BAR, _SHORT_BAR = 10, 5
_FEW_BOXES = 6


@dataclass(frozen=True, slots=True)
class Stat:
    """A number that stays as it is in play. Reads `Name value`."""

    name: str
    value: str | int


@dataclass(frozen=True, slots=True)
class Entry:
    """A named paragraph on a line of its own: a trait, an action, an item."""

    name: str
    text: str = ""
    users: tuple[int, ...] = ()  # people to name after the text
    small: bool = False


@dataclass(slots=True)  # never changed, but a frozen one is slow to make
class Meter:
    """A number that changes in play. Reads `Name 3/7`, or `Name 3` with no maximum.

    `statuses` hang on values. `harm` means that healing lowers it. `pinned` puts it on the
    pinned tracker. Changes to a `quiet` one (action points) are not listed on cards.
    """

    name: str
    value: int
    maximum: int | None = None
    style: Style = "number"
    statuses: Mapping[int, str] = field(default_factory=dict)
    harm: bool = False
    pinned: bool = True
    quiet: bool = False

    @property
    def reached(self) -> list[str]:
        if not self.statuses:
            return []
        return [status for at, status in sorted(self.statuses.items()) if self.value >= at]

    @property
    def whole(self) -> bool:
        """Whether it has nothing to heal."""
        return (
            not self.value if self.harm else self.maximum is not None and self.value >= self.maximum
        )

    @property
    def reading(self) -> str:
        return f"{self.name} {self.value}" + ("" if self.maximum is None else f"/{self.maximum}")

    @property
    def bar(self) -> str:
        """A short bar, whatever its style. With no maximum it has none."""
        return self.bar_of(_SHORT_BAR)

    def bar_of(self, cells: int) -> str:
        most = self.maximum or 0
        return _bar(max(0, min(self.value, most)), most, cells) if most > 0 else ""

    @property
    def short_drawing(self) -> str:
        """Its boxes, if a phone has room for them beside its numbers, and else a short bar."""
        boxes = self.drawing if "boxes" in self.style else ""
        return boxes if 0 < len(boxes) <= _FEW_BOXES else self.bar

    @property
    def drawing(self) -> str:
        most = self.maximum or 0
        value = max(0, min(self.value, most))
        if self.style == "bar" and most:
            return _bar(value, most, _BAR)
        if self.style == "boxes":
            return "■" * value + "□" * (most - value)
        if self.style == "double boxes":
            boxes = most // 2
            filled, crossed = max(0, value - boxes), min(value, boxes)
            return "■" * filled + "▣" * (crossed - filled) + "□" * (boxes - crossed)
        return ""


def _bar(value: int, most: int, cells: int) -> str:
    """Draw a bar. It is empty only at nothing, and full only at the most."""
    full = min(-(-value * cells // most), cells - (value < most))
    return "▰" * full + "▱" * (cells - full)


Widget = Stat | Entry | Meter


@dataclass(frozen=True, slots=True)
class Section:
    """A titled group of widgets, on one `tab` of a sheet.

    Neighbouring stats and plain meters share a line. An empty section is not shown.
    """

    title: str
    widgets: Sequence[Widget]
    tab: Tab = "stats"
