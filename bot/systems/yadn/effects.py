"""The abilities that a sheet has from its statuses and its Conditions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.sdk import Part, Refusal, System, keep, names
from bot.systems.yadn import boxes
from bot.systems.yadn.boxes import Status, YadnBook
from bot.systems.yadn.sheet import STATS, Creature

_Abilities = tuple[tuple[str, str], ...]

_MOST_REMEMBERED = 2_048
_MOST_COMPULSION = 3  # successes
_COMPULSION = "start of fight: save Gloom {} or -1D on attacks for 2 rounds"
_INDULGE = ("Indulge", "action, 1/day, self: lose 2 Stress; gain 1 Anguish")
_BONUSES: tuple[boxes.Bonus, ...] = (*STATS, "harm")


class _InForce(NamedTuple):
    """What the statuses that a sheet has reached come to."""

    abilities: _Abilities
    bonuses: Mapping[boxes.Bonus, Sequence[Part]]


_NONE = _InForce((), dict.fromkeys(_BONUSES, ()))


class Effects:
    """Works out what statuses do, in one campaign's game.

    `book` has the statuses as its house rules hang them.
    """

    def __init__(self, game: System[Creature], book: YadnBook) -> None:
        self._game = game
        self.book = book
        self._meanings: dict[str, str] = {}
        self._printed: dict[tuple[object, ...], _InForce] = {}

    def meaning(self, status: str) -> str:
        """The sentences that a status stands for; empty for a label, or for plain dice or harm."""
        if (found := self._meanings.get(status)) is None:
            found = keep(self._meanings, status, self._named(status) or self._written(status))
        return found

    def _named(self, status: str) -> str:
        game = self._game
        if status in (boxes.RUINED, boxes.BURNT_OUT) and not game.rules["wound-effects"]:
            return ""
        condition = names.lookup(status, game.known_conditions)
        return names.lookup(status, game.known_abilities) or (condition.does if condition else "")

    def _written(self, status: str) -> str:
        """Read a status as sentences, if it is written as some.

        Words such as `prone` read as an action, but on a box they are only a label.
        """
        language = self._game.language
        if boxes.adds(status) and not any(mark in status for mark in ":;"):
            return ""
        try:
            text = language.regular(status, language.words(prying=False))
        except Refusal:
            return ""
        return text if ":" in status or text.startswith("always") else ""

    def bonuses(self, sheet: Creature, to: boxes.Bonus) -> Sequence[Part]:
        return self._in_force(sheet).bonuses[to]

    def idle(self, status: Status) -> bool:
        """Whether it is the table's own, and is left to the GM."""
        return status.own and not (boxes.adds(status.text) or self.meaning(status.text))

    def innate(self, sheet: Creature) -> _Abilities:
        found = self._in_force(sheet).abilities
        return found + self.of_quirks(sheet) if sheet.conditions else found

    def _in_force(self, sheet: Creature) -> _InForce:
        if sheet.has_own_statuses:
            return self._of_statuses(sheet)
        if sheet.npc:
            return _NONE
        key = (sheet.playbook, sheet.wounds, sheet.stress, sheet.torment, sheet.deaths)
        if (found := self._printed.get(key)) is None:
            found = keep(self._printed, key, self._of_statuses(sheet), _MOST_REMEMBERED)
        return found

    def _of_statuses(self, sheet: Creature) -> _InForce:
        reached = list(boxes.reached(self.book, sheet))
        meant = ((status, self.meaning(status.text)) for status in reached)
        plain = [status for status in reached if not self.meaning(status.text)]
        return _InForce(
            tuple((s.text if self._named(s.text) else s.box, does) for s, does in meant if does),
            {to: boxes.added_by(plain, to) for to in _BONUSES},
        )

    def of_quirks(self, sheet: Creature) -> _Abilities:
        """Give the abilities that a wraith's Conditions bring.

        A Condition is any condition that has no end and no rules of its own.
        """
        if sheet.npc or not self._game.rules["quirks"]:
            return ()
        count = sum(
            not (c.until or c.ends or c.save or c.does or c.modifiers)
            and names.lookup(c.name, self._game.known_conditions) is None
            for c in sheet.conditions
        )
        compulsion = ("Compulsion", _COMPULSION.format(min(count, _MOST_COMPULSION)))
        return (compulsion, _INDULGE) if count else ()
