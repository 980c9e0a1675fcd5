"""Refuses a commit that would leave what an import refuses.

It looks only at what the command touched, and only for faults that the command brought in, so
a campaign that was stored unsound can still be played.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.content import missing, soundness, uploaded
from bot.engine import names
from bot.engine.campaign import MAX_BESTIARY, MAX_CHARACTERS, MAX_NOTES, GameFile
from bot.engine.model import Refusal
from bot.engine.scene import MAX_COMBATANTS, Scene
from bot.engine.sheet import Sheet
from bot.service.core import breath
from bot.service.core.world import (
    BESTIARY,
    CAMPAIGN,
    CHARACTERS,
    GAME,
    GMS,
    MAPS,
    NOTES,
    NPCS,
    SCENES,
    STASH,
    Changes,
    Place,
    World,
)

_NO_SCENE = Scene()


def require_sound(world: World, changes: Changes, undoing: bool) -> None:
    why = GAME not in changes and missing.unplayable(world.game)
    if why and any(shelf != GMS for shelf, _ in changes):
        raise Refusal(why)
    if fault := next(_Change(world, changes).faults(undoing), None):
        cannot = "That cannot be undone" if undoing else "That cannot be done"
        raise Refusal(f"{cannot}: {fault} Nothing was changed.")


def _called(sheet: Sheet) -> str:
    return "someone" if sheet.hidden else sheet.name


def _checked(sheet: Sheet) -> tuple[object, ...]:
    """The fields that `soundness.of_sheet` reads."""
    return sheet.name, sheet.owner, sheet.hidden, sheet.defend, sheet.conditions


class _Change:
    def __init__(self, world: World, changes: Changes) -> None:
        self.world, self.changes = world, changes
        new = changes.get(GAME)
        self.game = uploaded.stored(new.source) if isinstance(new, GameFile) else world.game

    def get(self, place: Place) -> Any:
        return self.changes[place] if place in self.changes else self.world.get(place)

    def shelf(self, name: str) -> Mapping[str, Any]:
        changed = {key: new for (shelf, key), new in self.changes.items() if shelf == name}
        return {key: new for key, new in {**self.world.shelf(name), **changed}.items() if new}

    def scene(self, channel: object) -> Scene:
        return self.get((SCENES, str(channel))) or _NO_SCENE

    def sheets(self, channel: object) -> dict[str, Sheet]:
        return {**self.shelf(CHARACTERS), **self.shelf(f"{NPCS}{channel}")}

    def faults(self, undoing: bool) -> Iterator[str]:
        named: dict[str, list[Sheet]] = {}  # by shelf, those that are new or renamed
        for place, new in breath.paced(self.changes.items()):
            old = self.world.get(place)
            if isinstance(new, Sheet) and place != STASH:
                yield from self._of_sheet(old, new)
                if old is None or old.name != new.name:
                    named.setdefault(place[0], []).append(new)
            elif place[0] == SCENES:
                yield from self._of_order(int(place[1]), old or _NO_SCENE)
        for shelf, sheets in named.items():
            yield from self._of_shelf(shelf, sheets)
        if any(shelf == NOTES for shelf, _ in self.changes) and len(self.shelf(NOTES)) > MAX_NOTES:
            yield f"there is room for {MAX_NOTES:,} notes."
        if undoing:
            yield from self._of_prompts()

    def _of_sheet(self, old: Sheet | None, new: Sheet) -> Iterator[str]:
        game = self.game
        if old is None or _checked(old) != _checked(new):
            for fault in soundness.of_sheet(game, new):
                if old is None or fault not in soundness.of_sheet(game, old):
                    yield f"for {_called(new)}, {fault}"
        if new.fighting and not (old and old.fighting and old.scene == new.scene):
            fight = self.scene(new.scene).fight
            if not (fight and fight.slot_of(new.id)):
                yield f"{_called(new)} would be in a fight that has ended, or moved on."

    def _of_order(self, channel: int, old: Scene) -> Iterator[str]:
        fight = self.scene(channel).fight
        if old.fight is None or (fight and fight.slots is old.fight.slots):
            return
        seated = {member for slot in fight.slots for member in slot.members} if fight else set()
        for key in {member for slot in old.fight.slots for member in slot.members} - seated:
            sheet = self.get((CHARACTERS, key)) or self.get((f"{NPCS}{channel}", key))
            if sheet and sheet.fighting and sheet.scene == channel:
                yield f"{_called(sheet)} would be left fighting, with no place in the order."

    def _of_shelf(self, shelf: str, named: list[Sheet]) -> Iterator[str]:
        held = self.shelf(shelf)
        most = {CHARACTERS: MAX_CHARACTERS, BESTIARY: MAX_BESTIARY}.get(shelf, MAX_COMBATANTS)
        if len(held) > max(most, len(self.world.shelf(shelf))):
            yield f"it would make {len(held):,} sheets, where there is room for {most:,}."
        if shelf == BESTIARY:  # which is keyed by name
            return
        beside = {CHARACTERS, shelf}
        if shelf == CHARACTERS:
            beside |= {name for name in self.world.shelves if name.startswith(NPCS)}
        wanted = {names.fold(sheet.name): sheet for sheet in named}
        for name in beside:
            for other in self.shelf(name).values():
                if wanted.get(names.fold(other.name), other) is not other:
                    yield "two sheets would have one name. Rename the newer one first."

    def _of_prompts(self) -> Iterator[str]:
        """Find reactions that cannot be answered.

        Rules ask only what they can resume, but an undo may bring back half of an attack.
        """
        rules = self.get(CAMPAIGN).rules
        for (shelf, channel), scene in self.changes.items():
            if shelf == SCENES and isinstance(scene, Scene) and scene.prompts:
                old = self.world.scene(int(channel)).prompts
                back = scene.but(prompts=tuple(p for p in scene.prompts if p not in old))
                grid, sheets = self.get((MAPS, channel)), self.sheets(channel)
                if soundness.stuck(self.world.game, back, sheets, grid, rules, int(channel)):
                    yield "it would bring back a reaction that can no longer be answered."
