"""How much a sheet, a player and a campaign may store. Only growth is ever refused."""

from collections.abc import Iterable, Mapping

from bot.engine.campaign import (
    MAX_CAMPAIGN_BYTES,
    MAX_CHARACTERS,
    MAX_PLAYER_BYTES,
    MAX_PLAYER_CHARACTERS,
    MAX_RESTORED_BYTES,
    MAX_SHEET_BYTES,
    SPARE_BYTES,
)
from bot.engine.model import Model, Refusal
from bot.engine.sheet import Sheet
from bot.service.core.world import (
    BESTIARY,
    CHARACTERS,
    ENCOUNTERS,
    GMS,
    HOMEBREW,
    MAPS,
    NOTES,
    NPCS,
    REQUESTS,
    Changes,
    Place,
    World,
)

MAX_HOMEBREW_BYTES = 2_000_000  # so that it is one piece of an export, and quick to hand a worker

_WRITINGS = (NOTES, REQUESTS)
_MARKS_OF_PLAY = 1_000  # bytes that one command's harm, spent uses and turn may add to a sheet
_MAKE_ROOM = "Make room with /npc remove, /npc delete, /encounter delete or /character delete."


class TooLarge(Refusal):
    """A sheet is past the limit on its size."""


def written(size: int) -> str:
    return f"{size / 10**6:.3g} MB" if size >= 10**6 else f"{-(-size // 1000)} KB"


def _bulk(sheet: Sheet) -> int:
    return len(sheet.but(conditions=()).model_dump_json(exclude_defaults=True).encode())


def _wordage(texts: Iterable[str]) -> int:
    return sum(map(len, texts))


def _adds(old: Model | None, new: Model | None, growth: int) -> bool:
    """Tell whether something was put in, as opposed to a sheet being marked by play."""
    if growth <= 0 or old is None or not (isinstance(old, Sheet) and isinstance(new, Sheet)):
        return growth > 0
    if len(new.items) > len(old.items) or len(new.notes) > len(old.notes):
        return True
    if new.does is not old.does and _wordage(new.does.values()) > _wordage(old.does.values()):
        return True
    if new.fields and _wordage(new.fields.values()) > _wordage(old.fields.values()):
        return True
    swapped = new.items is not old.items
    if swapped and _wordage(i.does for i in new.items) > _wordage(i.does for i in old.items):
        return True
    return growth > _MARKS_OF_PLAY and _bulk(new) - _bulk(old) > _MARKS_OF_PLAY


class Scales:
    """Weighs one commit as its documents are written out, to refuse a heavy one early.

    What is `restored`, from a file or by a GM's undo, has been stored before and is let back in.
    """

    def __init__(self, world: World, changes: Changes, author: int | None, restored: bool) -> None:
        self.world, self.changes, self.author, self.restored = world, changes, author, restored
        self.sizes: dict[Place, int] = {}
        self.added: list[Place] = []
        self.total = world.size - sum(world.sizes.get(place, 0) for place in changes)

    def add(self, place: Place, size: int) -> None:
        self.sizes[place] = size
        self.total += size
        shelf, world = place[0], self.world
        if shelf in _WRITINGS and size > world.sizes.get(place, 0):
            self._require_within(MAX_RESTORED_BYTES if self.restored else MAX_CAMPAIGN_BYTES)
            if not self.restored and str(self.author) not in world.shelf(GMS):
                self._require_few_writings(place, size)
        if not shelf.startswith((CHARACTERS, NPCS, BESTIARY, ENCOUNTERS, MAPS, HOMEBREW[0])):
            return
        old, new = world.get(place), self.changes[place]
        if (shelf == MAPS and old) or not _adds(old, new, size - world.sizes.get(place, 0)):
            return
        self.added.append(place)
        if self.restored:
            self._require_within(MAX_RESTORED_BYTES)
            return
        # A new NPC is a copy of a block that is stored already.
        copied = old is None and shelf.startswith(NPCS)
        if size > MAX_SHEET_BYTES and isinstance(new, Sheet) and not copied:
            raise TooLarge(
                f"{new.name} would take {written(size)}, and a sheet can take "
                f"{written(MAX_SHEET_BYTES)}. Shorten its notes, or drop some items or abilities."
            )
        if place == HOMEBREW and size > MAX_HOMEBREW_BYTES:
            raise Refusal(
                f"A campaign's own abilities, conditions, gear and tables can take "
                f"{written(MAX_HOMEBREW_BYTES)}. Make room with /ability remove or /table delete."
            )
        if shelf in (BESTIARY, ENCOUNTERS, HOMEBREW[0]) or size > MAX_SHEET_BYTES:
            self._require_within(MAX_CAMPAIGN_BYTES)

    def finish(self) -> None:
        if self.added and not self.restored and self._past(MAX_CAMPAIGN_BYTES):
            at_table = (
                size
                for (shelf, _), size in (self.world.sizes | self.sizes).items()
                if shelf.startswith((CHARACTERS, NPCS, MAPS)) and size <= MAX_SHEET_BYTES
            )
            if sum(at_table) > SPARE_BYTES:
                self._require_within(MAX_CAMPAIGN_BYTES)
        if not self.restored and str(self.author) not in self.world.shelf(GMS):
            self._require_fair_shares()

    def _require_few_writings(self, place: Place, size: int) -> None:
        """Hold a player's notes and waiting changes to a share of their own."""
        for shelf in _WRITINGS:
            for key, each in self.world.shelf(shelf).items():
                if each.owner == self.author and (shelf, key) != place:
                    size += self.world.sizes[shelf, key]
        if size > MAX_PLAYER_BYTES:
            raise Refusal(
                f"One player's notes and waiting changes can take {written(MAX_PLAYER_BYTES)}. "
                "Make room with /note delete or /campaign requests."
            )

    def _past(self, most: int) -> bool:
        return self.total > max(most, self.world.size)

    def _require_within(self, most: int) -> None:
        if self._past(most):
            raise Refusal(f"A campaign holds {written(most)}, and that would pass it. {_MAKE_ROOM}")

    def _require_fair_shares(self) -> None:
        for place, new in self.changes.items():
            if place[0] != CHARACTERS or not isinstance(new, Sheet) or new.owner is None:
                continue
            old = self.world.get(place)
            gained = old is None or old.owner != new.owner
            if gained or place in self.added:
                self._require_share(new.owner, gained)
            if old and gained and new.owner != self.author and self._half_full():
                raise Refusal("This campaign is over half full, so ask a GM to hand them on.")

    def _half_full(self) -> bool:
        """Tell whether characters take half the room.

        Past this, a player who gave their characters away could fill the rest.
        """
        characters = self.world.shelf(CHARACTERS)
        size = sum(self.world.sizes[CHARACTERS, key] for key in characters)
        return 2 * len(characters) > MAX_CHARACTERS or 2 * size > MAX_CAMPAIGN_BYTES

    def _require_share(self, owner: int, gained: bool) -> None:
        stored = {(CHARACTERS, key): sheet for key, sheet in self.world.shelf(CHARACTERS).items()}
        sheets: Mapping[Place, Model | None] = {**stored, **self.changes}
        theirs = [
            self.sizes.get(place) or self.world.sizes[place]
            for place, sheet in sheets.items()
            if place[0] == CHARACTERS and isinstance(sheet, Sheet) and sheet.owner == owner
        ]
        if gained and len(theirs) > MAX_PLAYER_CHARACTERS:
            raise Refusal(
                f"A player has at most {MAX_PLAYER_CHARACTERS} characters in a campaign. "
                "Use /character delete first, or ask a GM."
            )
        if sum(theirs) > MAX_PLAYER_BYTES:
            raise Refusal(
                f"One player's characters can take {written(MAX_PLAYER_BYTES)} in all. "
                "Shorten their notes, use /character delete, or ask a GM."
            )
