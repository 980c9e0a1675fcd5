"""Who is in a scene, and what they are called.

Visible NPCs of one kind are numbered. Hidden ones are lettered instead, and give up any name that
a visible sheet wants, so that no gap in the numbers and no refusal betrays them.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import Any

from bot.engine import conditions, names, prompts
from bot.engine.map.grid import column_name
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.play import Play, S
from bot.engine.scene import MAX_COMBATANTS, Slot
from bot.engine.sheet import ENEMIES, PARTY, SEAT, Sheet

_STEM = MAX_NAME - 8  # leaves room for a number


def stat_block(sheet: S) -> S:
    """A sheet cut loose from its table."""
    return sheet.but(**_no_seat(type(sheet)))


@cache
def _no_seat(sheet_type: type[Sheet]) -> dict[str, Any]:
    return {field: sheet_type.model_fields[field].default for field in SEAT}


def spawn(
    play: Play[S],
    block: S,
    number: int,
    team: str,
    hidden: bool = False,
    owner: int | None = None,
    *,
    numbered: bool = False,
) -> list[S]:
    """Copy a stat block into the scene. Joining a fight is up to the caller.

    A lone one keeps the bare name, unless it is to be `numbered`. Where there is fog, a GM's NPC
    starts under it, until it has a square that is in sight.
    """
    if sum(sheet.npc for sheet in play.sheets.values()) + number > MAX_COMBATANTS:
        raise Refusal(f"A scene holds at most {MAX_COMBATANTS} NPCs. Remove some with /npc remove.")
    stem = block.name[:_STEM].strip()
    if names.lookup(stem, {PARTY: PARTY, ENEMIES: ENEMIES}):
        raise Refusal(f"{stem} is the name of a team. Choose another.")
    fogged = bool(play.grid and play.grid.fog) and owner is None and not hidden
    hidden = hidden or fogged
    seated = block.but(npc=True, stem=stem, team=team, owner=owner, scene=play.channel)
    seated = seated.but(hidden=hidden, fogged=fogged)
    fresh = _hidden_names if hidden else _public_names
    spawned = []
    for name in fresh(play, stem, number, numbered):
        if not hidden:
            free_name(play, name)
        spawned.append(play.put(seated.but(id=play.new_id(), name=name)))
    return spawned


def remove(play: Play[S], sheet: S) -> None:
    """Take an NPC out of the scene, with its prompts, its holds and its token."""
    prompts.cancel(play, sheet)
    conditions.let_go(play, sheet)
    play.drop(sheet)
    if sheet.id in play.scene.sat_out:
        sat_out = tuple(key for key in play.scene.sat_out if key != sheet.id)
        play.scene = play.scene.but(sat_out=sat_out)
    if play.grid and sheet.id in play.grid.tokens:
        tokens = {key: at for key, at in play.grid.tokens.items() if key != sheet.id}
        play.grid = play.grid.but(tokens=tokens)
    if sheet.stem in play.scene.numbers and not _kin(play, sheet.stem, hidden=False):
        numbers = {stem: last for stem, last in play.scene.numbers.items() if stem != sheet.stem}
        play.scene = play.scene.but(numbers=numbers)


def unhide(play: Play[S], sheet: S) -> S:
    """Show an NPC. One that was lettered takes the next public number."""
    return unhide_all(play, [sheet])[0]


def unhide_all(play: Play[S], sheets: Sequence[S]) -> list[S]:
    """As `unhide`, for several at once."""
    lettered: dict[str, list[S]] = {}
    for sheet in sheets:
        suffix = sheet.name.removeprefix(sheet.stem)
        if sheet.stem and suffix != sheet.name and suffix[1:].isalpha():
            lettered.setdefault(sheet.stem, []).append(sheet)
        else:
            play.change(sheet, hidden=False, fogged=False)
    for stem, kin in lettered.items():
        fresh = _public_names(play, stem, len(kin))
        held = {names.fold(sheet.name) for sheet in play.sheets.values()}
        for sheet, name in zip(kin, fresh, strict=True):
            play.change(sheet, hidden=False, fogged=False, name=name)
            if names.fold(name) in held:
                free_name(play, name, keeping=sheet.id)
    if (fight := play.scene.fight) and any(slot.unseen for slot in fight.slots):
        for sheet in sheets:
            if (slot := play.fight.slot_of(sheet.id)) and slot.unseen:
                play.change_fight(slots=_now_seen(play.fight.slots, slot))
    return [play[sheet.id] for sheet in sheets]


def _now_seen(slots: Sequence[Slot], slot: Slot) -> tuple[Slot, ...]:
    """The order, with a team ahead of its equals that are still unseen."""
    index, others = slots.index(slot), [each for each in slots if each is not slot]
    while index and others[index - 1].unseen and others[index - 1].rank == slot.rank:
        index -= 1
    return (*others[:index], slot.but(unseen=False), *others[index:])


def free_name(play: Play[S], name: str, keeping: str = "") -> None:
    """Clear the way for a visible sheet to take a name, or refuse if one has it."""
    wanted = names.fold(name)
    for other in list(play.sheets.values()):
        if other.id != keeping and names.fold(other.name) == wanted:
            if not other.hidden:
                raise Refusal(f"There is already someone called {other.name}. Choose another name.")
            stem = other.stem or other.name[:_STEM]
            play.change(other, stem=stem, name=next(_lettered(play, stem)))


def _kin(play: Play[S], stem: str, hidden: bool) -> bool:
    return any(sheet.stem == stem and sheet.hidden == hidden for sheet in play.sheets.values())


def _public_names(play: Play[S], stem: str, number: int, numbered: bool = False) -> list[str]:
    taken = {names.fold(sheet.name) for sheet in play.sheets.values() if not sheet.hidden}
    bare_taken = names.fold(stem) in taken
    if number == 1 and not numbered and not bare_taken and not _kin(play, stem, hidden=False):
        return [stem]
    last = play.scene.numbers.get(stem, int(bare_taken))
    free = (n for n in count(last + 1) if names.fold(f"{stem} {n}") not in taken)
    numbers = [next(free) for _ in range(number)]
    play.scene = play.scene.but(numbers={**play.scene.numbers, stem: numbers[-1]})
    return [f"{stem} {n}" for n in numbers]


def _hidden_names(play: Play[S], stem: str, number: int, numbered: bool = False) -> list[str]:
    wanted = names.fold(stem)
    if (
        number == 1
        and not numbered
        and all(
            wanted not in (names.fold(s.name), names.fold(s.stem)) for s in play.sheets.values()
        )
    ):
        return [stem]
    letters = _lettered(play, stem)
    return [next(letters) for _ in range(number)]


def _lettered(play: Play[S], stem: str) -> Iterator[str]:
    taken = {names.fold(sheet.name) for sheet in play.sheets.values()}
    for index in count():
        if names.fold(name := f"{stem} {column_name(index)}") not in taken:
            yield name
