"""A GM's changes to the turn order: moving a slot, making that hold, and a second turn."""

from bot.engine import names
from bot.engine.model import Refusal
from bot.engine.play import Play, S
from bot.engine.scene import EXTRA, Slot


def members(play: Play[S], slot: Slot) -> list[S]:
    """Those of a slot who are still in the fight."""
    found = []
    for key in slot.members:
        if (sheet := play.sheets.get(key)) and sheet.fighting and sheet.scene == play.channel:
            found.append(sheet)
    return found


def shown(play: Play[S], slot: Slot) -> bool:
    """Tell whether the table can see anyone in a slot."""
    return any(not sheet.hidden for sheet in members(play, slot))


def reorder(play: Play[S], slot: Slot, position: int) -> None:
    """Put a slot at a place among those shown. Nobody loses a turn by it, or gains one."""
    places = _places(play, slot)
    if not 1 <= position <= len(places):
        raise Refusal(f"The order has {names.counted(len(places), 'place')}. Choose one of them.")
    seen = [each.key for each in play.fight.slots if shown(play, each)]
    # One that is there already does not pass a hidden one: an undo would give that away.
    if play.game.slots_are_time or seen[position - 1 : position] != [slot.key]:
        _insert(play, slot, places[position - 1])


def _places(play: Play[S], slot: Slot) -> list[int]:
    """Where among the other slots each place is. Where slots are time, it follows that one."""
    others = [s for s in play.fight.slots if s.key != slot.key]
    if play.game.slots_are_time:
        return [index for index, s in enumerate(others, 1) if not s.extra]
    return [index for index, s in enumerate(others) if shown(play, s)] + [len(others)]


def _insert(play: Play[S], slot: Slot, index: int) -> None:
    others = [s for s in play.fight.slots if s.key != slot.key]
    play.change_fight(slots=(*others[:index], slot, *others[index:]))


def move_in_time(play: Play[S], sheet: S, position: int) -> Slot:
    """Where slots are time, move a combatant into another, and return that."""
    times = [slot for slot in play.fight.slots if not slot.extra]
    if position > len(times):
        raise Refusal(f"The order has {len(times)} places. Choose one of them.")

    def seated(slot: Slot) -> Slot:
        others = tuple(member for member in slot.members if member != sheet.id)
        return slot.but(members=(*others, sheet.id) if slot is times[position - 1] else others)

    play.change_fight(slots=tuple(s if s.extra else seated(s) for s in play.fight.slots))
    return times[position - 1]


def hold(play: Play[S], key: str, position: int | None) -> None:
    """Keep a slot, or where slots are time a combatant, at one place in every round; or not."""
    held = {other: place for other, place in play.fight.held.items() if other != key}
    play.change_fight(held=held | ({key: position} if position else {}))


def add_turn(play: Play[S], sheet: S, position: int) -> None:
    """Give a combatant a second turn in every round, or move the one that it has.

    At a place that this round has passed, it starts in the next.
    """
    slot = _second_turn(play, sheet.id)
    new = all(other.key != slot.key for other in play.fight.slots)
    reorder(play, slot, position)
    hold(play, slot.key, position)
    keys = [other.key for other in play.fight.slots]
    if new and keys.index(slot.key) < keys.index(play.fight.current):
        play.change_fight(past=(*play.fight.past, slot.key))


def remove_turn(play: Play[S], sheet: S) -> None:
    """Take a second turn away. Its slot stays, empty, in case it is the present one."""
    key = EXTRA + sheet.id
    if key not in play.fight.held:
        raise Refusal(f"{sheet.name} has no second turn. Leave out second.")
    hold(play, key, None)
    play.change_fight(
        slots=tuple(s.but(members=()) if s.key == key else s for s in play.fight.slots)
    )


def _second_turn(play: Play[S], sheet_id: str) -> Slot:
    own = play.fight.slot_of(sheet_id)
    rank = own.rank if own else ()
    return Slot(key=EXTRA + sheet_id, label="Second turn", members=(sheet_id,), rank=rank)


def restore_held(play: Play[S]) -> None:
    """Put what is held back in its place, in an order that has been rolled again."""
    slots, moved = {slot.key: slot for slot in play.fight.slots}, []
    for key, position in sorted(play.fight.held.items(), key=lambda held: held[1]):
        sheet = play.sheets.get(key.removeprefix(EXTRA))
        here = sheet is not None and play.in_fight(sheet)
        if key in slots:
            moved.append((slots[key], position))
        elif here and key.startswith(EXTRA):
            moved.append((_second_turn(play, key.removeprefix(EXTRA)), position))
        elif sheet and here and play.game.slots_are_time and position <= len(slots):
            move_in_time(play, sheet, position)
    keys = {slot.key for slot, _ in moved}
    play.change_fight(slots=tuple(slot for slot in play.fight.slots if slot.key not in keys))
    for slot, position in moved:
        places = _places(play, slot)
        _insert(play, slot, places[max(0, min(position, len(places)) - 1)])
