"""The turn orders that a game can pick from. The game's `initiative` ranks each slot."""

from collections.abc import Sequence
from typing import Protocol

from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.scene import Slot


class TurnOrder(Protocol):
    def slots(self, play: Play[S], sheets: Sequence[S], modifiers: Values) -> list[Slot]:
        """The slots of all who start a fight, or a round."""
        ...

    def seat(self, play: Play[S], sheet: S) -> Slot:
        """The slot of one who joins late."""
        ...


class _BySheet:
    def slots(self, play: Play[S], sheets: Sequence[S], modifiers: Values) -> list[Slot]:
        return [own_slot(s, play.game.initiative(play, [s], modifiers)) for s in sheets]

    def seat(self, play: Play[S], sheet: S) -> Slot:
        held = play.scene.fight and play.scene.fight.slot_of(sheet.id)
        return held or self.slots(play, [sheet], {})[0]


class _ByTeam:
    def slots(self, play: Play[S], sheets: Sequence[S], modifiers: Values) -> list[Slot]:
        """Make a slot for each team.

        Hidden members have no say in its place: among equals, those seen come first.
        """
        seen = {sheet.team for sheet in sheets if not sheet.hidden}
        teams: dict[str, list[S]] = {s.team: [] for s in sorted(sheets, key=lambda s: s.hidden)}
        for sheet in sheets:
            teams[sheet.team].append(sheet)
        return [
            Slot(
                key=f"team:{team}",
                label=team,
                members=tuple(sheet.id for sheet in members),
                rank=play.game.initiative(play, members, modifiers),
                unseen=team not in seen,
            )
            for team, members in teams.items()
        ]

    def seat(self, play: Play[S], sheet: S) -> Slot:
        slots = play.scene.fight.slots if play.scene.fight else ()
        held = next((slot for slot in slots if slot.key == f"team:{sheet.team}"), None)
        if held and held.unseen and not sheet.hidden:
            held = None  # to the table, this team is new
        team = [other for other in play.fighters() if other.team == sheet.team]
        return held or self.slots(play, team or [sheet], {})[0]


BY_SHEET: TurnOrder = _BySheet()  # everyone has a turn of their own
BY_TEAM: TurnOrder = _ByTeam()  # a team shares a turn, and its members act in any order


def own_slot(sheet: S, rank: tuple[int, ...]) -> Slot:
    return Slot(key=sheet.id, label=sheet.name, members=(sheet.id,), rank=rank)
