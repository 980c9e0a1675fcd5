"""The turn order: fixed for NPCs, and rolled each round by characters."""

from collections import Counter
from collections.abc import Sequence

from bot.sdk import BONUS, PARTY, Part, Play, Slot, Values, orders
from bot.systems.blackout.sheet import Combatant

# Who goes first in a tie. A hidden NPC stands apart, so that no gap in the alternation betrays it.
_CHARACTER, _NPC, _HIDDEN = 2, 1, 0
_LAST = (-1_000_000, 0, 0)

Tied = Counter[tuple[int, bool]]  # the NPCs seated so far, by initiative and whether an enemy


def order(play: Play[Combatant], sheets: Sequence[Combatant], modifiers: Values) -> list[Slot]:
    tied: Tied = Counter()
    return [_slot(play, sheet, modifiers, tied) for sheet in sheets]


def new_round(play: Play[Combatant]) -> list[Slot]:
    return order(play, play.fighters(), {})


def seat(play: Play[Combatant], sheet: Combatant) -> Slot:
    """Find a late joiner's slot. One that changes sides keeps its place until the next round."""
    if held := play.fight.slot_of(sheet.id):
        return held
    ranks = (slot.rank for slot in play.fight.slots if not slot.extra)
    tied = Counter((score, bool(place % 2)) for score, who, place in ranks if who == _NPC)
    return _slot(play, sheet, {}, tied)


def _slot(play: Play[Combatant], sheet: Combatant, modifiers: Values, tied: Tied) -> Slot:
    rank = _LAST if sheet.fallen else _rank(play, sheet, modifiers, tied)
    return orders.own_slot(sheet, rank)


def _rank(
    play: Play[Combatant], sheet: Combatant, modifiers: Values, tied: Tied
) -> tuple[int, int, int]:
    """Rank one combatant by its initiative.

    Characters win ties, and tied allies and enemies alternate. House rule: an ally starts.
    """
    score = sheet.fixed_initiative
    if score is None:
        parts = [Part(label, amount) for label, amount in sheet.initiative_bonuses.items()]
        # A rolled initiative is no number on the sheet, so what raises it goes on the roll.
        parts += [Part("abilities", b.wanted) for b in sheet.boosts if b.stat == "initiative"]
        score = play.roll(sheet, "2d6", "Initiative", parts + play.parts(sheet, modifiers, BONUS))
    if play.rules["initiative-order"] == "low":
        score = -score
    if not sheet.npc or sheet.hidden:
        return score, _HIDDEN if sheet.npc else _CHARACTER, 0
    enemy = sheet.team != PARTY
    place = 2 * tied[score, enemy] + enemy
    tied[score, enemy] += 1
    return score, _NPC, -place
