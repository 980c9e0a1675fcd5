"""One command being worked out: rules replace frozen sheets here, and say what happened."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bot import dice as notation
from bot.dice import DiceError, DiceSource, Face
from bot.engine import changes
from bot.engine.abilities import lasting
from bot.engine.abilities.bearing import EVERY_KIND, Kinds
from bot.engine.abilities.lasting import Rolling
from bot.engine.abilities.sentences import Guard, Modifier
from bot.engine.cues import STOPPED, Cue, Mood, Stopper
from bot.engine.entered_dice import Hand
from bot.engine.events import EVERYONE, GMS, Event, Note, Part, Rolled, audience_of, both, sum_of
from bot.engine.facts import Attacked, Fact, Harmed
from bot.engine.map.grid import Body, Grid, Line
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.scene import Fight, Scene
from bot.engine.sheet import Sheet

if TYPE_CHECKING:
    from bot.engine.map.areas import Area
    from bot.engine.system import System

S = TypeVar("S", bound=Sheet)

_PLAINLY = nullcontext()


def _go_on() -> None:
    pass


class Play(Generic[S]):
    """Holds the campaign's characters and one scene's NPCs. Throw it away to change nothing.

    New ids start with `stamp`, which the caller never repeats.
    """

    # Past thirty attributes, Python is slow to find any that has no slot.
    __slots__ = (
        "__dict__", "_ids", "_unhindered", "_unreported", "changed", "channel", "depth", "facts",
        "game", "grid", "hands", "kinds", "narrating", "rolling", "rules", "scene", "sheets",
        "source", "stances", "touched", "triggering", "worked_out",
    )  # fmt: skip

    def __init__(
        self,
        game: System[S],
        source: DiceSource,
        sheets: Mapping[str, S] | None = None,
        scene: Scene | None = None,
        *,
        grid: Grid | None = None,
        house_rules: Values | None = None,
        channel: int = 0,
        stamp: str = "",
    ) -> None:
        self.game = game.under(house_rules) if house_rules else game
        self.source = source
        self.sheets = dict(sheets or {})
        self.scene = scene or Scene()
        self.grid = grid
        self.rules = dict(self.game.rules)
        self.channel = channel
        self.events: list[Event] = []
        self.touched: set[str] = set()
        self.hits: set[str] = set()
        self.facts: list[Fact] = []
        self.cues: list[Cue] = []
        self.hands: dict[str, Hand] = {}
        self.swept: Area | None = None  # the last area whose catch was worked out, for previews
        self.narrating = True  # simulations turn this off, and get no events
        self.veil = EVERYONE  # the widest audience that any event may have
        self.stamp = stamp
        self.pause: Callable[[], None] = _go_on  # where long work may let other commands run
        self._ids = 0
        self._unreported: dict[str, S] = {}
        self._unhindered: tuple[S | None, System[S]] = None, self.game
        self.worked_out: dict[object, tuple[Sheet, System[S], object]] = {}  # `while_unchanged`
        self.stances: dict[str, tuple[Sheet, System[S], int, bool]] = {}  # `placing.upright`

        # What abilities keep track of
        self.kinds: Kinds = EVERY_KIND  # to look for; a simulation keeps to those that are borne
        self.rolling: Rolling | None = None
        self.changed: dict[str, S] = {}  # each sheet as it was when they last looked
        self.heeded = 0  # how many facts they have seen
        self.heeded_grid, self.heeded_game = grid, self.game
        self.triggering = False
        self.depth = 0  # in a chain of them
        self.given: list[
            Mapping[str, Any]
        ] = []  # the names of each game file's rule that is running
        self.effort = 0  # steps and dice so far
        self.used: set[tuple[str, str]] = set()  # each bearer's id, and the name of what ran
        self.balked: set[str] = set()  # those who have lost the action that they were taking
        self.faults: dict[tuple[str, str], str] = {}  # by bearer's id and ability, each cause

    # State

    def __getitem__(self, sheet_id: str) -> S:
        return self.sheets[sheet_id]

    def put(self, sheet: S) -> S:
        """Store a sheet. Any copy of it taken earlier is now out of date."""
        key, sheets, kinds = sheet.id, self.sheets, self.kinds
        if self.narrating:
            self.pause()
            if key in sheets:
                self._unreported.setdefault(key, sheets[key])
        if kinds is not EVERY_KIND and not (borne := self.game.language.of(sheet).kinds) <= kinds:
            kinds = self.kinds = kinds | borne
        if kinds and key not in self.changed:
            self.changed[key] = sheets.get(key) or sheet.but(fighting=False)
        sheets[key] = sheet
        self.touched.add(key)
        return sheet

    def change(self, sheet: S, **fields: Any) -> S:
        """Replace fields on the present version of a sheet, however old the one given."""
        return self.put(self.sheets[sheet.id].but(**fields))

    def drop(self, sheet: S) -> None:
        self.changed.setdefault(sheet.id, self.sheets.pop(sheet.id))
        self._unreported.pop(sheet.id, None)
        self.touched.add(sheet.id)

    def new_id(self) -> str:
        self._ids += 1
        return f"{self.stamp}-{str(self._ids).zfill(3)}"

    @property
    def fight(self) -> Fight:
        if (fight := self.scene.fight) is None:
            raise Refusal("There is no fight in this channel. A GM starts one with /combat start.")
        return fight

    def change_fight(self, **fields: Any) -> None:
        scene = self.scene
        self.scene = scene.but(fight=(scene.fight or self.fight).but(**fields))

    def hindrance(self, sheet: S) -> str:
        """The game's `hindrance`, which is asked of whoever is up several times in a row."""
        known, game = self._unhindered
        if sheet is known and game is self.game:
            return ""
        if not (found := self.game.hindrance(sheet)):
            self._unhindered = sheet, self.game
        return found

    def in_fight(self, sheet: S) -> bool:
        return sheet.fighting and sheet.scene == self.channel

    def fighters(self) -> list[S]:
        here = self.channel
        return [sheet for sheet in self.sheets.values() if sheet.fighting and sheet.scene == here]

    def foes(self, sheet: S) -> list[S]:
        """Those standing against a sheet that the table can see: in its fight, else the scene."""
        team, fallen = sheet.team, self.game.fallen
        return [
            other
            for other in self._around(sheet)
            if other.team != team and not other.hidden and not fallen(other)
        ]

    def allies(self, sheet: S) -> list[S]:
        """As `foes`, those standing on its own team, itself among them."""
        return [
            other
            for other in self._around(sheet)
            if other.team == sheet.team
            and (other.id == sheet.id or not other.hidden)
            and not self.game.fallen(other)
        ]

    def _around(self, sheet: S) -> list[S]:
        if self.in_fight(sheet):
            return self.fighters()
        return [s for s in self.present() if s.team == sheet.team or not s.bystander]

    def stands_by(self, sheet: S, other: S) -> bool:
        """Whether another is among a sheet's `foes` or `allies`."""
        if (other.hidden and other.id != sheet.id) or self.game.fallen(other):
            return False
        if self.in_fight(sheet):
            return self.in_fight(other)
        here = other.scene == self.channel or (other.active and not other.fighting)
        return here and (other.team == sheet.team or not other.bystander)

    def present(self) -> list[S]:
        """The scene's NPCs, its fighters, and the active characters who are not busy elsewhere."""
        return [
            sheet
            for sheet in self.sheets.values()
            if sheet.scene == self.channel or (sheet.active and not sheet.fighting)
        ]

    def body(self, sheet: S) -> Body | None:
        at = self.grid.tokens.get(sheet.id) if self.grid else None
        return None if at is None else Body(at, self.game.span(sheet))

    def line(self, attacker: S, target: S) -> Line | None:
        """What the map says lies between two sheets; None unless both are on one."""
        if self.grid and (ours := self.body(attacker)) and (theirs := self.body(target)):
            self.pause()
            return self.grid.line(ours, theirs, self.game.square)
        return None

    # Dice

    def dice(self, sheet: S | None) -> DiceSource:
        """The dice that a sheet rolls: its player's real ones first, if any were entered."""
        return self.hands.get(sheet.id, self.source) if sheet else self.source

    def parts(self, sheet: S, modifiers: Values, key: str, unit: str = "") -> list[Part]:
        """Each source of one numeric modifier: what was typed, then what lasts on the sheet."""
        parts = [Part("modifier", modifiers[key], unit)] if modifiers.get(key) else []
        if sheet.conditions or Modifier in self.kinds:
            for name, amounts in self.lasting(sheet):
                if amounts.get(key):
                    parts.append(Part(name, amounts[key], unit))
        return parts

    def lasting(self, sheet: S) -> list[tuple[str, dict[str, int]]]:
        """The modifiers that conditions and abilities put on what a sheet is rolling, by name."""
        found = lasting.modifiers(self, sheet) if Modifier in self.kinds else []
        return (
            [(c.name, c.modifiers) for c in sheet.conditions] + found if sheet.conditions else found
        )

    def checking(
        self, sheet: S, trait: str = "", weapon: str = "", target: str = ""
    ) -> AbstractContextManager[None]:
        """Say what a sheet rolls for inside: a check of a trait, or an attack with a weapon."""
        return Rolling(self, sheet.id, trait, weapon, target) if self.kinds else _PLAINLY

    def withstood(self, sheet: S, amount: int, kind: str) -> int:
        """Damage of one type, after the resistances that abilities give a sheet."""
        if Guard not in self.kinds:
            return amount
        return lasting.withstood(self, self.game.as_it_stands(sheet), amount, kind)

    def roll(self, sheet: S | None, dice: str, title: str, parts: Sequence[Part] = ()) -> int:
        """Roll notation, add the parts, report it, and return the total.

        Dice on a sheet that cannot be rolled count as 0, so that they never hold a fight up.
        """
        try:
            if not self.narrating:
                return notation.total(dice, self.dice(sheet)) + sum_of(parts)
            result = notation.roll(dice, self.dice(sheet))
        except DiceError as error:
            about = [sheet] if sheet else []
            self.note(f"{title} cannot be rolled, and counts as 0. Mend its dice.", *about)
            self.working(f"{dice}: {str(error).splitlines()[0]}", *about)
            return 0
        total = result.total + sum_of(parts)
        faces = [face for pool in result.pools for face in pool]
        self.rolled(sheet, title, dice, faces, parts, total)
        return total

    # Events

    def rolled(
        self,
        sheet: S | None,
        title: str,
        dice: str,
        faces: list[Face],
        parts: Iterable[Part],
        total: int | str,
        *,
        target: str = "",
        verdict: str = "",
        against: S | None = None,
    ) -> None:
        """Report a roll, as every die drawn must be. `against` is whose numbers set `target`."""
        if not self.narrating:
            return
        self.pause()
        hand = self.hands.get(sheet.id) if sheet else None
        self.events.append(
            Rolled(
                sheet.name if sheet else "",
                title,
                dice,
                faces,
                tuple(part for part in parts if part.amount),
                str(total),
                target,
                verdict,
                bool(hand and hand.used),
                both(self.veil, audience_of(sheet) if sheet else EVERYONE),
                audience_of(against) if against else EVERYONE,
            )
        )
        if hand:
            hand.used = False

    def landed(
        self,
        target: S,
        attacker: S | None = None,
        weapon: str = "",
        *,
        melee: bool = True,
        kind: str = "",
        critical: bool = False,
        given: Mapping[str, int] | None = None,
    ) -> None:
        """Count a hit that was not avoided, whether or not it does harm."""
        self.hits.add(target.id)
        by = attacker.id if attacker else ""
        self.facts.append(Attacked(by, target.id, weapon, True, melee, kind, critical, given))
        if self.narrating:
            self.cue("critical" if critical else "hit", target, attacker or target)

    def missed(self, target: S, attacker: S, weapon: str, *, melee: bool = True) -> None:
        """Count an attack that missed, or was dodged."""
        self.facts.append(Attacked(attacker.id, target.id, weapon, False, melee))
        if self.narrating:
            self.cue("miss", target, attacker)

    def stopped(self, target: S, by: Stopper) -> None:
        """Say why a blow does nothing, in words that give no number away."""
        if self.narrating:
            self.note(STOPPED[by].format(target.name), target)

    def cue(self, mood: Mood, *about: S) -> None:
        """Colour the card of those who may know of these sheets."""
        self.cues.append(Cue(len(self.events), self.audience(*about), mood))

    def harmed(self, before: S, source: S | None, kind: str) -> None:
        """Count whatever harm a sheet has taken since it was `before`, and who dealt it."""
        after = self.sheets[before.id]
        if after is not before and (amount := self.game.harm(after) - self.game.harm(before)) > 0:
            self.facts.append(Harmed(source.id if source else "", before.id, amount, kind))

    def lead(self, text: str, *about: S) -> None:
        """State an outcome, with no NPC's numbers in it. `about` is everyone that it names."""
        if self.narrating:
            audience = self.audience(*about)
            self.events.append(Note(text, True, audience))
            self.cues.append(Cue(len(self.events), audience, who=about[0].id if about else ""))

    def note(self, text: str, *about: S) -> None:
        """Add a detail, with no NPC's numbers in it. `about` is everyone that it names."""
        if self.narrating:
            self.events.append(Note(text, False, self.audience(*about)))

    def lead_with_numbers(self, text: str, sheet: S) -> None:
        """State an outcome that holds a sheet's numbers, for those who may read them."""
        self.events.append(Note(text, True, both(self.veil, audience_of(sheet))))

    def working(self, text: str, *about: S) -> None:
        """Add a detail that holds these sheets' numbers, for those who may read them all."""
        if self.narrating:
            audience = self._narrowest([sheet for sheet in about if sheet.secret])
            self.events.append(Note(text, False, audience, working=True))

    def fault(self, bearer: S, name: str, error: Exception) -> None:
        """Say, once, that an ability could not be run. Its cause is for whoever can mend it."""
        if self.narrating and (bearer.id, name) not in self.faults:
            what = (
                f"One of {bearer.name}'s abilities" if bearer.secret else f"{bearer.name}'s {name}"
            )
            self.note(f"{what} cannot be run, and is skipped.", bearer)
            cause = self.faults[bearer.id, name] = f"{name}: {str(error).splitlines()[0]}"
            self.events.append(Note(cause, False, both(self.veil, bearer.id)))

    def audience(self, *about: S) -> str:
        """Who may know of something that names these sheets."""
        for sheet in about:
            if sheet.hidden:
                return self._narrowest([sheet for sheet in about if sheet.hidden])
        return self.veil

    def _narrowest(self, private: list[S]) -> str:
        ids = {sheet.id for sheet in private}
        return both(self.veil, GMS if len(ids) > 1 else next(iter(ids), EVERYONE))

    def concerning(self, *sheets: S) -> AbstractContextManager[None]:
        """Keep all that happens inside from the table, if any of these sheets is hidden."""
        hidden = self.narrating and [sheet for sheet in sheets if sheet.hidden]
        return self._veiled(hidden) if hidden else _PLAINLY

    @contextmanager
    def _veiled(self, sheets: Sequence[S]) -> Iterator[None]:
        veil, self.veil = self.veil, self.audience(*sheets)
        # Earlier changes wait, since reporting them early would show that something came between.
        waiting: dict[str, tuple[S, S]] = {}
        if self.veil != veil:
            waiting = {key: (old, self.sheets[key]) for key, old in self._unreported.items()}
            self._unreported.clear()
        start = len(self.events)
        try:
            yield
            if self.veil != veil:
                self.report()
        finally:
            self.veil = veil
            for key, (old, then) in waiting.items():
                if self.sheets.get(key) == then:
                    self._unreported[key] = old
                else:
                    due = list(changes.between(self.game, old, then, veil))
                    self.events[start:start] = due
                    start += len(due)

    def attempt(self) -> AbstractContextManager[None]:
        """Take back all that was done inside, if it ends in a refusal, which is then raised."""
        return _Attempt(self)

    def told(self, sheet: S) -> None:
        """Leave a sheet's changes so far out of the next report: they have been put in words."""
        self._unreported.pop(sheet.id, None)

    def report(self) -> None:
        """Add events for the meters, states and conditions changed since the last report."""
        if not self._unreported:
            return
        for sheet_id, before in self._unreported.items():
            if (after := self.sheets[sheet_id]) is not before:
                self.pause()
                self.events += changes.between(self.game, before, after, self.veil)
                if self.game.down(after) and not self.game.down(before):
                    self.cue("fall", after)
        self._unreported.clear()


class _Attempt:
    """Puts a play back as it was, after a refusal.

    It is a class, since a simulation makes one for each attack, and a generator is slower.
    """

    __slots__ = ("_copies", "_counts", "_places", "_play")

    def __init__(self, play: Play[Any]) -> None:
        self._play = play

    def __enter__(self) -> None:
        play = self._play
        self._places = play.scene, play.grid
        self._counts = len(play.events), len(play.facts)
        self._copies = (
            play.sheets.copy(), play.hits.copy(), play.touched.copy(), play.changed.copy(),
            play.cues.copy(), play._unreported.copy(),
        )  # fmt: skip

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error and isinstance(error, Refusal | DiceError):
            play, (events, facts) = self._play, self._counts
            play.sheets, play.hits, play.touched, play.changed, play.cues, play._unreported = (
                self._copies
            )
            play.scene, play.grid = self._places
            play.heeded = min(play.heeded, facts)
            del play.events[events:], play.facts[facts:]
