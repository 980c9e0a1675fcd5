"""A sheet's trackers, the statuses that hang on their boxes, and what those statuses do."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from bot.sdk import MINUS_SIGNS, Book, Model, Name, Part, Play, Tracker, Values
from bot.systems.yadn.settings import BRUTISH_WOUNDS
from bot.systems.yadn.sheet import MOST_STRESS, MOST_TORMENT, MOST_WOUNDS, Creature, Stat

if TYPE_CHECKING:
    from bot.systems.yadn.game import Yadn

WOUNDS = Tracker(name="Wounds", maximum=MOST_WOUNDS, style="double boxes", spill="Stress")
STRESS = Tracker(name="Stress", maximum=MOST_STRESS, style="double boxes", spill="Torment")
TORMENT = Tracker(name="Torment", maximum=MOST_TORMENT, style="boxes")
CASCADE = (WOUNDS, STRESS, TORMENT)

RUINED, BURNT_OUT = "Ruined", "Burnt-Out"

_Boxed = Literal["Wounds", "Stress", "Torment", "Deaths"]
Statuses = dict[_Boxed, dict[int, Name]]
Bonus = Stat | Literal["harm"]

_OF_A_WRAITH = ("Wounds", "Stress", "Torment", "Deaths")

# A status does what it says: `+1 Malice die`, `-2 Gloom dice`, `+1D Dread`, `+1 harm`.
_EFFECT = re.compile(r"([-+]\d{1,2})(?:d6?)?\s*(malice|gloom|dread|harm)\b")


class StatusBook(Model):
    """`statuses.yaml`: what hangs on every wraith's boxes, and what playbooks and switches add."""

    wraith: Statuses
    playbooks: dict[Name, Statuses]
    switches: dict[Name, Statuses] = {}
    in_force: tuple[Statuses, ...] = ()  # what a campaign's house rules hang; see `under`


class YadnBook(Book):
    statuses: StatusBook


class Status(NamedTuple):
    """Words that hang on one box of a tracker.

    One that is `own` was hung by the table. One that is `ours` is not the author's.
    """

    tracker: str
    at: int
    text: str
    own: bool = False
    ours: bool = False

    @property
    def box(self) -> str:
        return f"{self.tracker} {self.at}"


def under(book: YadnBook, rules: Values) -> YadnBook:
    """The book with its statuses where these house rules hang them."""
    printed = book.statuses
    stress = {at: s for at, s in printed.wraith["Stress"].items() if s != BURNT_OUT}
    brutish = printed.playbooks["Brutish"]
    wounds = {at: s for at, s in brutish["Wounds"].items() if at != BRUTISH_WOUNDS}
    wounds[rules["brutish-wounds"]] = f"+{rules['brutish-harm']} harm"
    switched = [page for key, page in printed.switches.items() if rules[key]]
    return book.but(
        statuses=printed.but(
            wraith=printed.wraith | {"Stress": stress},
            playbooks=printed.playbooks | {"Brutish": brutish | {"Wounds": wounds}},
            in_force=(*switched, {"Stress": {rules["burnt-out"]: BURNT_OUT}}),
        )
    )


def book_of(play: Play[Creature]) -> YadnBook:
    return cast("Yadn", play.game).effects.book


def _on(book: YadnBook, sheet: Creature, name: str) -> Iterator[Status]:
    """One tracker's statuses: every wraith's, the playbook's, the house rules' and the table's."""
    own, printed = getattr(sheet, f"{name.lower()}_statuses"), book.statuses
    if not sheet.npc:
        playbook = printed.playbooks.get(sheet.playbook or "", {})
        for page in (printed.wraith, playbook, *printed.in_force):
            for at, text in page.get(cast("_Boxed", name), {}).items():
                if name != "Deaths" or at not in own:
                    yield Status(name, at, text, False, page is not printed.wraith)
    for at, text in own.items():
        yield Status(name, at, text, True)


def labels(book: YadnBook, sheet: Creature, name: str) -> dict[int, str]:
    """What is written beside each of one tracker's boxes, which statuses can share."""
    found: dict[int, str] = {}
    for status in _on(book, sheet, name):
        shared = found.get(status.at)
        found[status.at] = f"{shared}, {status.text}" if shared else status.text
    return found


def trackers(book: YadnBook, sheet: Creature) -> list[Tracker]:
    """Give a wraith's three trackers.

    House rule: a foe or a minion has one track, which spills nowhere.
    """
    blank = [WOUNDS.but(maximum=sheet.track, style="boxes", spill="")] if sheet.npc else CASCADE
    return [
        t.but(value=getattr(sheet, t.name.lower()), statuses=labels(book, sheet, t.name))
        for t in blank
    ]


def hung(book: YadnBook, sheet: Creature) -> Iterator[Status]:
    """All of a sheet's statuses, reached or not. The table's own trackers count too."""
    for name in ("Wounds",) if sheet.npc else _OF_A_WRAITH:
        yield from sorted(_on(book, sheet, name), key=lambda status: status.at)
    for tracker in sheet.trackers:
        yield from (Status(tracker.name, *each, True) for each in sorted(tracker.statuses.items()))


def reached(book: YadnBook, sheet: Creature) -> Iterator[Status]:
    """Those of `hung` that are in force."""
    if sheet.npc and not sheet.has_own_statuses:
        return
    for name, value, crossed in (
        ("Wounds", sheet.wounds, 0 if sheet.npc else MOST_WOUNDS // 2),
        ("Stress", sheet.stress, MOST_STRESS // 2),
        ("Torment", sheet.torment, 0),
        ("Deaths", sheet.deaths, 0),
    )[: 1 if sheet.npc else None]:
        if value > crossed:
            yield from (status for status in _on(book, sheet, name) if value >= status.at)
    for tracker in sheet.trackers:
        for at, text in sorted(tracker.statuses.items()):
            if tracker.value >= at:
                yield Status(tracker.name, at, text, True)


@lru_cache(maxsize=1024)
def adds(status: str) -> list[tuple[str, int]]:
    """The dice and harm that a status names, each after what it adds to."""
    return [(on, int(by)) for by, on in _EFFECT.findall(status.translate(MINUS_SIGNS).lower())]


def bonuses(book: YadnBook, sheet: Creature, to: Bonus) -> list[Part]:
    """What its statuses add to one pool, or to its harm."""
    return added_by(reached(book, sheet), to)


def added_by(statuses: Iterable[Status], to: Bonus) -> list[Part]:
    return [
        Part(status.tracker, amount, "" if to == "harm" else "D")
        for status in statuses
        for on, amount in adds(status.text)
        if on == to
    ]
