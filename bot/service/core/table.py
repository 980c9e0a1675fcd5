"""One caller at one channel's table: what they may do, and what their words refer to."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, cast

from bot.content import archives
from bot.dice import DiceSource
from bot.engine import actions, groups, names, turns
from bot.engine.book import Homebrew
from bot.engine.campaign import Campaign
from bot.engine.entered_dice import Hand, read_faces
from bot.engine.events import AUTHOR, Viewer
from bot.engine.model import Model, Refusal
from bot.engine.options import Options
from bot.engine.pace import Agenda
from bot.engine.play import Play
from bot.engine.scene import Scene
from bot.engine.sheet import ENEMIES, PARTY, Sheet
from bot.pictures.artwork import Artwork
from bot.service.core import breath
from bot.service.core.caller import Caller
from bot.service.core.views import Choice, Offer, Page, Redirect
from bot.service.core.world import (
    AGENDAS,
    CHARACTERS,
    GMS,
    HOMEBREW,
    MAPS,
    NPCS,
    SCENES,
    Place,
    World,
)

_NO_SCENE = Scene()
_PICKED = "\0picked"  # which is no name
_ONESELF = ("me", "myself", "self")

_P = ParamSpec("_P")


class Table:
    """One command's view of a channel.

    A use case changes `play` and `writes`, and leaves anything else it has to say here.
    """

    def __init__(
        self, world: World, caller: Caller, dice: DiceSource, new: Campaign | None = None
    ) -> None:
        """Seat a caller. `new` is the campaign being started, which the world does not hold yet."""
        self.world, self.caller = world, caller
        self.gm = str(caller.user) in world.shelf(GMS)
        self.play: Play[Sheet] = Play(
            world.game,
            dice,
            world.sheets(caller.channel),
            world.scene(caller.channel),
            grid=world.get((MAPS, str(caller.channel))),
            house_rules=(new or world.campaign).rules,
            channel=caller.channel,
            stamp=f"{caller.interaction:016x}",
        )
        self.game, self.play.pause = self.play.game, breath.pause
        self.writes: dict[Place, Model | None] = {}
        self.offers: list[Offer] = []
        self.offer_data: Any = None  # kept in the journal for this card's button
        self.page: Page | None = None
        self.people: tuple[int, ...] = ()
        self.pings: tuple[int, ...] = ()  # the users whom the card pings
        self.others: dict[int, Table] = {}  # by channel, once changed by this command
        self.at_play = False  # see `playing`
        self.turn_starts: int | None = None  # the first event that belongs to the new turn
        self.pictures: dict[str, bytes] = {}  # by key, to be stored if the changes name them
        self.faces: list[Sheet] = []  # whose portrait the card may show
        self._picked: Sequence[Sheet] = ()

    def afresh(self, dice: DiceSource | None = None) -> "Table":
        """Seat the caller again at what the world holds, without this table's changes."""
        return Table(self.world, self.caller, dice or self.play.source)

    def keep(self, picture: Artwork | None) -> str:
        """Store a picture with this command, and return its key, which is empty for none."""
        if picture is None:
            return ""
        self.pictures[key := archives.key_of(picture.data)] = picture.data
        return key

    def define(self, homebrew: Homebrew) -> None:
        """Replace the campaign's own definitions. The rest of this command plays by them."""
        self.writes[HOMEBREW] = None if homebrew == Homebrew() else homebrew
        if (game := self.game.extended(homebrew)) is not self.game:
            weakref.finalize(self, game.forget)  # the world makes its own at the commit
        self.game = self.play.game = game

    @property
    def agenda(self) -> Agenda | None:
        place = AGENDAS, str(self.caller.channel)
        held = self.writes.get(place, self.world.get(place))
        return held if isinstance(held, Agenda) else None

    def changes(self) -> dict[Place, Model | None]:
        """Collect the documents that differ from the world's."""
        play, world, channel = self.play, self.world, str(self.caller.channel)
        wanted: dict[Place, Model | None] = {}
        for key in sorted(play.touched):
            sheet = play.sheets.get(key)
            npc = sheet.npc if sheet else key not in world.shelf(CHARACTERS)
            wanted[NPCS + channel if npc else CHARACTERS, key] = sheet
        if play.scene is not world.scene(self.caller.channel):
            wanted[SCENES, channel] = None if play.scene == _NO_SCENE else play.scene
        wanted[MAPS, channel] = play.grid
        wanted |= self.writes
        return {
            p: new for p, new in wanted.items() if (old := world.get(p)) is not new and old != new
        }

    @contextmanager
    def elsewhere(self, channel: int) -> Iterator["Table"]:
        """Open another channel's table. What is changed there is committed with this command."""
        there = Table(self.world, replace(self.caller, channel=channel), self.play.source)
        npcs = {key: sheet for key, sheet in there.play.sheets.items() if sheet.npc}
        npcs |= {
            k: s
            for (shelf, k), s in self.writes.items()
            if shelf == f"{NPCS}{channel}" and isinstance(s, Sheet)
        }
        there.play.sheets = {k: s for k, s in self.play.sheets.items() if not s.npc} | npcs
        there.game = there.play.game = self.game
        there.play.new_id = self.play.new_id  # type: ignore[method-assign]
        if earlier := self.others.get(channel):
            there.play.scene, there.play.grid = earlier.play.scene, earlier.play.grid
            there.play.events = earlier.play.events
        self.others[channel] = there
        yield there
        self.writes |= {p: d for p, d in there.changes().items() if p[0] != CHARACTERS}
        for key in there.play.touched:
            if (sheet := there.play.sheets.get(key)) and not sheet.npc:
                self.play.put(sheet)
                self.play.told(sheet)

    # Rights

    @property
    def viewer(self) -> Viewer:
        return Viewer(True) if self.gm else Viewer(False, frozenset(s.id for s in self.own()))

    def own(self) -> list[Sheet]:
        user = self.caller.user
        return [sheet for sheet in self.play.sheets.values() if sheet.owner == user]

    def controls(self, sheet: Sheet) -> bool:
        return self.gm or sheet.owner == self.caller.user

    def require_gm(self, doing: str) -> None:
        if not self.gm:
            raise Refusal(f"Only a GM can {doing}. Ask one; /campaign show lists them.")

    def warn_anew(self, before: Sheet) -> None:
        """Pass on those of the game's warnings about a sheet that did not hold of it before."""
        known = self.game.review(before)
        for warning in self.game.review(self.play[before.id]):
            if warning not in known:
                self.play.working(warning, before)

    def require_control(self, sheets: Iterable[Sheet]) -> None:
        for sheet in sheets:
            if not self.controls(sheet):
                who = "a GM" if sheet.owner is None else "their player or a GM"
                raise Refusal(f"{sheet.name} is not yours. Ask {who} to do that.")

    def require_side(self, sheets: Iterable[Sheet]) -> None:
        """Refuse to help any who are neither the caller's, nor on a team with one who is."""
        teams = {sheet.team for sheet in self.own()}
        self.require_control(sheet for sheet in sheets if sheet.team not in teams)

    def in_private(self) -> None:
        """Keep all that follows between the caller and the GMs."""
        self.play.veil = AUTHOR

    # Names

    def visible(self) -> dict[str, Sheet]:
        return {s.name: s for s in self.play.sheets.values() if not s.hidden or self.controls(s)}

    def find(self, typed: str) -> Sheet:
        visible = self.visible()
        found = names.lookup(typed, visible) or self._oneself(typed)
        return found or names.find(typed, visible, "character or NPC", self._nobody_hint())

    def _oneself(self, typed: str) -> Sheet | None:
        """Take `me` for the caller's character, and not for the start of Mercy."""
        meant = self.own() if names.fold(typed) in _ONESELF else ()
        return next((sheet for sheet in meant if sheet.active), None)

    def pick(self, sheets: Sequence[Sheet]) -> str:
        """Give a word by which `group` finds just these, for a menu that has chosen them."""
        self._picked = sheets
        return _PICKED

    def group(self, typed: str, whole_scene: bool = False) -> list[Sheet]:
        """Find names with commas between. Each may be a team, `all Raider` or `Raider 2-4`.

        A team is its visible members in the fight; with `whole_scene`, all who are present. So is
        `all` of a kind, unless it has none there.
        """
        if typed == _PICKED and self._picked:
            return list(self._picked)
        for each in self.play.sheets.values():
            if each.name == typed and not each.hidden:
                return [each]
        visible = self.visible()
        if sheet := names.lookup(typed, visible):
            return [sheet]
        fighting = self.play.scene.fight and not whole_scene
        members = [
            sheet
            for sheet in (self.play.fighters() if fighting else self.play.present())
            if not sheet.hidden or (whole_scene and self.controls(sheet))
        ]
        teams: dict[str, list[Sheet]] = {}
        for sheet in members:
            teams.setdefault(sheet.team, []).append(sheet)
        known = teams | {name: [sheet] for name, sheet in visible.items()}

        def begun(part: str) -> bool:
            return any(names.fold(name).startswith(names.fold(part)) for name in known)

        def several(part: str) -> list[Sheet]:
            if exact := names.lookup(part, known):
                return exact
            if own := self._oneself(part):
                return [own]
            if not begun(part):
                if kind := groups.after_all(part):
                    kinds = teams | groups.kinds(visible.values()) | groups.kinds(members)
                    return groups.find_kind(kind, kinds, "kind of NPC or team")
                if ranged := groups.ranged(part, visible.values()):
                    return ranged
                if kin := groups.in_plural(
                    part, groups.kinds(visible.values()) | groups.kinds(members)
                ):
                    return kin
            try:
                return names.find(part, known, "character, NPC or team", self._nobody_hint())
            except Refusal as refusal:
                raise type(refusal)(f"{refusal}{groups.offer(part, visible.values())}") from None

        def halves(part: str) -> list[str]:
            if begun(part) or names.lookup(part, known) is not None or self._oneself(part):
                return []
            return groups.joined(part, [*teams, *groups.kinds(visible.values())])

        parts = [part.strip() for part in typed.replace("，", ",").split(",") if part.strip()]
        waiting, last, named = parts[::-1] or [typed], "", {}
        while waiting:
            part = waiting.pop()
            if both := halves(part := part if begun(part) else groups.continued(part, last)):
                waiting += reversed(both)
                continue
            for sheet in several(part):
                named[sheet.id], last = sheet, sheet.name
        return sorted(named.values(), key=lambda s: s.hidden)  # so they break up no public lines

    def _nobody_hint(self) -> str:
        if any(not sheet.hidden for sheet in self.play.sheets.values()):
            return ""
        return "Add someone with /character create or /npc spawn."

    def team(self, typed: str) -> str:
        """Give a team as it is already spelled here, or else a new one."""
        known = {
            team: team for team in (PARTY, ENEMIES, *(s.team for s in self.visible().values()))
        }
        return (
            names.shortened(typed, known)
            or names.lookup(typed, {"enemy": ENEMIES})
            or names.tidy(typed)
        )

    def character(self) -> Sheet:
        """Find the caller's active character."""
        own = self.own()
        if active := next((sheet for sheet in own if sheet.active), None):
            return active
        if any(not sheet.npc for sheet in own):
            raise Refusal("You have no active character. Choose one with /character use.")
        if self.gm:
            raise Refusal("Name someone, since you have no character.")
        raise self.no_character()

    def ready_menu(self) -> Offer:
        """Offer the ready characters whom nobody plays yet. There may be none."""
        taken = {sheet.name for sheet in self.play.sheets.values() if not sheet.npc}
        free = (sheet for sheet in self.game.ready.values() if sheet.name not in taken)
        return Offer("ready", (), [Choice(sheet.name, sheet.name, sheet.notes) for sheet in free])

    def no_character(self) -> Refusal:
        menus = [menu] if (menu := self.ready_menu()).choices else []
        why = f"You have no character here. {'Pick or make' if menus else 'Make'} one below."
        return Redirect(why, [*menus, Offer("new-character")])

    def actors(self, typed: str | None) -> list[Sheet]:
        """Find whom the caller is acting for."""
        if typed is None:
            sheets = [self._default_actor()]
        else:
            self.require_control(sheets := self.group(typed))
        self.faces = self.faces or sheets
        return sheets

    def actor(self, typed: str | None) -> Sheet:
        sheet = self._default_actor() if typed is None else self.find(typed)
        self.require_control([sheet])
        self.faces = self.faces or [sheet]
        return sheet

    def holder(self, typed: str | None) -> Sheet:
        """Find whose sheet or inventory is meant: the one named, else the caller's character."""
        return self.character() if typed is None else self.actor(typed)

    def _default_actor(self) -> Sheet:
        play, own = self.play, self.own()
        active = [sheet for sheet in own if sheet.active]
        if active and not actions.obstacle(play, active[0]):
            return active[0]
        up = turns.up(play) if play.scene.fight else []
        candidates = [s for s in up if s.owner == self.caller.user or (self.gm and s.npc)] + active
        if not candidates:
            npcs = [s for s in play.sheets.values() if s.npc and self.controls(s)]
            candidates = sorted(npcs, key=lambda s: (self.game.fallen(s), s.hidden))
        return candidates[0] if candidates else self.character()

    # Typed lists

    def modifiers(self, options: Options, typed: str | None) -> dict[str, Any]:
        values = options.read(typed)
        if values.get("force"):
            self.require_gm("use force")
        return values

    def take_dice(self, sheets: Iterable[Sheet], rolled: str | None) -> None:
        if rolled is not None:
            hand = Hand(read_faces(rolled), self.play.source)
            self.play.hands |= {sheet.id: hand for sheet in sheets}


def playing(case: Callable[Concatenate[Table, _P], None]) -> Callable[Concatenate[Table, _P], None]:
    """Mark a use case as play by the rules. Under `edits=gm`, all the others wait for a GM."""

    @wraps(case)
    def marked(table: Table, *args: _P.args, **kwargs: _P.kwargs) -> None:
        table.at_play = True
        case(table, *args, **kwargs)

    return cast("Callable[Concatenate[Table, _P], None]", marked)
