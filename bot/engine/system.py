"""The protocol between the engine and a game. A game overrides what its rules need.

The engine has already checked rights, turns and conditions, and resolved names, when it calls.
A sheet passed in is current at that moment; after any change, read `play[sheet.id]` again.
"""

from __future__ import annotations

import pickle
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from bot.dice import DiceSource
from bot.engine import actions, edits, holdings, names, orders, uses, validation
from bot.engine.abilities import lasting, noticing, tallies
from bot.engine.abilities.bearing import EVERY_KIND, Held
from bot.engine.abilities.language import Language
from bot.engine.abilities.referee import Referee
from bot.engine.abilities.sentences import Cannot
from bot.engine.abilities.vocabulary import Known
from bot.engine.book import Book, Homebrew
from bot.engine.conditions import put_on
from bot.engine.facts import Verdict
from bot.engine.formulas import Dice
from bot.engine.map import aim
from bot.engine.memo import keep
from bot.engine.model import MAX_NUMBER, MAX_TEXT, Refusal
from bot.engine.options import FORCE, RAW, Option, Options, Values
from bot.engine.play import Play, S
from bot.engine.results import Action, ConditionRule, Doing, Odds, Proposal, Reading, Unread
from bot.engine.resuming import PromptKind, unpack
from bot.engine.saves import Save, as_check
from bot.engine.scene import Prompt, Slot
from bot.engine.sheet import Condition, Item
from bot.engine.trackers import Tracker
from bot.engine.value_types import OneOf, Text, Whole
from bot.engine.widgets import Meter, Section, Stat

T = TypeVar("T")

_CONDITIONS = {
    "stunned": ConditionRule("Takes no actions or reactions", blocks=("acting", "reacting")),
    "grappled": ConditionRule("Cannot move", blocks=("moving",), held=True),
    "fleeing": ConditionRule("Cannot attack", blocks=("attacking",)),
}


_BESTIARY = Option(
    "bestiary",
    OneOf(["open", "gm"]),
    "Whether players can look up the stat blocks that ship with the game: open, or gm",
    default="open",
)
_EDITS = Option(
    "edits",
    OneOf(["free", "gm"]),
    "Whether a player's own changes to numbers, gear or abilities are free, or wait for a gm",
    default="free",
)


_MOST_VARIANTS = 200


def _over(shipped: Mapping[str, T], own: Mapping[str, T]) -> dict[str, T]:
    hidden = set(map(names.fold, own))
    return {name: each for name, each in shipped.items() if names.fold(name) not in hidden} | {
        **own
    }


class System(ABC, Generic[S]):
    # Declarations

    """A game. A subclass declares what it has, and overrides the rules that differ."""

    id: str
    sheet_type: type[S]
    item_type: type[Item] = Item
    book_type: ClassVar[type[Book]] = Book  # extend it to add data files

    stats: Sequence[Option] = ()
    item_stats: Sequence[Option] = ()
    modifiers: Sequence[Option] = ()  # of /check, /attack and /act
    damage_modifiers: Sequence[Option] = ()
    initiative_modifiers: Sequence[Option] = ()
    move_modifiers: Sequence[Option] = ()
    house_rules: Sequence[Option] = ()  # each with a `default`

    prompt_kinds: Sequence[PromptKind[S, Any]] = ()
    reactions: Sequence[str] = ()  # names that `defend` accepts
    conditions: Mapping[str, ConditionRule] = {}  # besides stunned, grappled and fleeing
    damage_types: Sequence[str]  # the default first
    damage_aliases: Mapping[str, str] = {}  # other words for them
    damage_groups: Mapping[str, str] = {}  # for a type, a wider one that it also counts as
    rests: Mapping[str, str]  # kind: what it does
    difficulties: Mapping[str, int] = {}  # names that `difficulty` accepts
    difficulty_help = "It is the number to reach"  # what a check's `difficulty` means here
    usual_difficulties: Sequence[int] = ()  # the numbers that autocomplete offers for it
    grave_states: Collection[str] = ("badly hurt",)  # those of `state` that are close to falling
    turn_order: orders.TurnOrder = orders.BY_SHEET
    battle_cry = "Roll for initiative!"
    rerolls_order = False  # true if `new_round` gives a new order
    counts_actions = True  # false if acting never ends a turn
    slots_are_time = False  # true if /combat order moves a combatant between slots, not a slot

    reads_any_stat = False  # true if `read_blocks` would take any other game's block for its own

    unit = "m"
    square = 1  # units to a square
    speed = 6  # squares in a turn, unless `allowance` says otherwise
    moves_off_turn = False

    # What the language of abilities can say here

    action_meter = ""  # the meter of action points, if there is one
    critical = ""  # what makes a hit critical, in words; empty if nothing does
    damage_bonuses: Mapping[str, str] = {}  # by unit, "" or "D", the key of a modifier `on damage`
    kinds_of_check: Sequence[str] = ()  # words besides traits that `involved` can give
    values: Sequence[str] = ()  # names besides stats and meters that `looked_up` answers
    hit_values: Sequence[str] = ()  # names that `on hit` can read, which `Play.landed` is given
    passing_meters: Sequence[str] = ()  # meters that a sheet has only at times
    lesser_actions: Sequence[str] = ()  # meters whose paying takes the place of an action
    common: Mapping[str, str] = {}  # words for innate abilities that sheets only name
    unsimulated: Collection[str] = ()  # innate actions that a simulated fight never takes
    innate_from: Sequence[str] | None = None  # all the fields that `innate` reads; None if any
    open_sheets = False  # true if each sheet has traits of its own, and any can be saved with

    referee = Referee()
    rules: Values = {}  # the house rules in force
    _remade: ClassVar[tuple[str, ...]] = ("language",)  # the cached properties that `forget` drops

    def __init__(self, book: Book) -> None:
        """Build the game's gear, stat blocks and ready characters from its data."""
        self.book = book
        self._fixed_words: Known = {}  # which `Language` fills, and copies of the game share
        self.gear = {item.name: item for item in map(self.item_type.model_validate, book.gear)}
        self.bestiary = {s.name: s for s in (self.load(e, npc=True) for e in book.bestiary)}
        self.ready = {s.name: s for s in (self.load(e, npc=False) for e in book.characters)}
        self.default_rules = {rule.key: rule.default for rule in self.rule_options}
        self.rules = self.default_rules
        self._shipped_gear = self.gear
        self._take_homebrew()

    def _take_homebrew(self) -> None:
        """Lay the campaign's own definitions over the game's."""
        self.forget()
        book, own = self.book, self.book.homebrew
        # A copy has most of its original's entries, and reading hundreds again is slow.
        read = {id(entry): item for entry, item in vars(self).get("_own_gear", ())}
        self._own_gear = [
            (entry, read.get(id(entry)) or self.item_type.model_validate(entry))
            for entry in own.gear
        ]
        gear = {item.name: item for _, item in self._own_gear}
        self.gear = _over(self._shipped_gear, gear)
        self.known_abilities = _over(book.abilities, own.abilities)
        self.known_tables = _over(book.tables, own.tables)
        self.known_conditions = {**_CONDITIONS, **self.conditions}
        for name, does in (*book.conditions.items(), *own.conditions.items()):
            rule = self.known_conditions.get(name)
            told = f"{rule.help}; {does}" if rule and not rule.does else does
            self.known_conditions[name] = replace(rule or ConditionRule(""), help=told, does=does)

    @cached_property
    def language(self) -> Language:
        """What reads this game's sentences, and says which of them a sheet bears."""
        return Language(self, self._fixed_words)

    def forget(self) -> None:
        """Drop what is made again when it is next needed.

        Those parts refer back to the game. Without them it is freed as soon as it is let go, and
        does not wait for the collector.
        """
        for name in self._remade:
            vars(self).pop(name, None)
        self.reported: dict[str, tuple[Any, tuple[list[Meter], str]]] = {}  # for `changes`
        self._variants: dict[tuple[tuple[str, Any], ...], Self] = {}

    def _copy(self, **changes: Any) -> Self:
        """The game with some fields replaced, and its stat blocks shared."""
        game = object.__new__(type(self))
        vars(game).update(vars(self), **changes)
        if game.rules.get(holdings.CURRENCY.key) != self.rules.get(holdings.CURRENCY.key):
            for name in ("supplied", "stat_options"):
                vars(game).pop(name, None)
        if game.rules != self.rules:
            game._fixed_words = {}
        game._take_homebrew()
        return game

    def renewed(self) -> Self:
        """The same game, without what it has remembered of the sheets that it has seen."""
        return self._copy()

    def extended(self, homebrew: Homebrew) -> Self:
        """The game with a campaign's own abilities, conditions and gear, and no other's."""
        same = homebrew == self.book.homebrew
        return self if same else self._copy(book=self.book.but(homebrew=homebrew))

    def under(self, house_rules: Values) -> Self:
        """The game with these house rules, and the defaults of the rest, as its `rules`."""
        rules = {**self.default_rules, **house_rules}
        if rules == self.rules:
            return self
        if (key := tuple(rules.items())) not in self._variants:
            return keep(self._variants, key, self._copy(rules=rules), _MOST_VARIANTS)
        return self._variants[key]

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a game as its book, from which a worker process builds its own."""
        return _rebuilt, (pickle.dumps((type(self), self.book)),)

    # Making sheets

    def load(self, entry: Mapping[str, Any], npc: bool) -> S:
        """A sheet from a file. An item there may be just a name from the game's gear."""
        return self.sheet_type.model_validate(
            validation.with_gear({**entry, "npc": npc}, self.gear)
        )

    def create(self, name: str, npc: bool, values: Values) -> S:
        """A new sheet from `stats`. What is left out takes its default or is derived."""
        return self.edit(self.load({"name": name}, npc), values)

    def edit(self, sheet: S, values: Values) -> S:
        """Apply `stats` to a sheet. Override this for keys that do more than set their field."""
        return validation.apply(sheet, self.stat_options, values)

    def review(self, sheet: S) -> list[str]:
        """Advice and warnings about a sheet that was made, edited or given something."""
        return []

    def roll_stats(self, play: Play[S]) -> Values:
        """Roll the stats of a random character. By default each number is any in its range."""
        return {
            key: play.roll(None, f"1d{kind.high - kind.low + 1}{kind.low - 1:+}", key.title())
            for key, kind in self._numbers.items()
        }

    def starter_stats(self, npc: bool) -> str:
        """What the form for a new sheet is prefilled with. By default, a blank sheet's numbers."""
        stated = self._stated(self.load({"name": "Blank"}, npc))
        return ", ".join(f"{key} {value}" for key, value in stated.items())

    @cached_property
    def _numbers(self) -> dict[str, Whole]:
        """The declared stats that are plain whole numbers on the sheet."""
        plain = (o for o in self.stats if o.attribute in self.sheet_type.model_fields)
        return {o.key: o.kind for o in plain if isinstance(o.kind, Whole) and not o.derived}

    def _stated(self, sheet: S) -> dict[str, int]:
        """A sheet's value for each of `_numbers`."""
        return {k: getattr(sheet, self.stat_options.by_key[k].attribute) for k in self._numbers}

    def most_companions(self, sheet: S) -> int | None:
        """How many NPCs a character may keep. Passing it warns."""
        return None

    def variants(self, block: S) -> Sequence[str]:
        """The names of the variants that a stat block can be spawned as."""
        return ()

    def vary(self, play: Play[S], npc: S, block: S, variant: str | None) -> None:
        """Make a spawned NPC one of its block's variants; None means roll for it."""
        raise NotImplementedError

    def read_block(self, text: str) -> Reading[S] | None:
        """A stat block in the layout that the game's author prints; None if it is not one."""
        return None

    def read_blocks(self, text: str, npc: bool) -> Sequence[Reading[S] | Unread]:
        """Every printed block in a text, in order. By default, the one that `read_block` finds.

        `npc` is false for /character import, which takes only sheets that are not NPCs.
        """
        return [reading] if (reading := self.read_block(text)) else []

    # Showing sheets

    def describe(self, sheet: S) -> list[Section]:
        """The sheet, but for its name, inventory, conditions, own trackers and notes."""
        numbers = [Stat(key.title(), value) for key, value in self._stated(sheet).items()]
        return [Section("", [*numbers, *self.meters(sheet)])]

    def describe_item(self, item: Any) -> str:
        """An item's numbers, as shown after its name."""
        return ""

    @abstractmethod
    def meters(self, sheet: S) -> list[Meter]:
        """The numbers that change in play, the one that measures health first."""

    @abstractmethod
    def set_meter(self, play: Play[S], sheet: S, name: str, value: int) -> None:
        """Set one of `meters`. `value` is at least 0, and may be past the maximum."""

    def state(self, sheet: S) -> str:
        """Health in words, with no numbers, to follow "is": `unhurt`, `dead`."""
        return "down" if self.fallen(sheet) else "hurt" if self.harm(sheet) else "unhurt"

    def vigour(self, sheet: S) -> float:
        """How much of a token's ring its `state` fills, from 0 to 1. It tells no more than that."""
        state = self.state(sheet)
        return 1 if state == "unhurt" else 1 / 3 if state in self.grave_states else 2 / 3

    def marks(self, sheet: S) -> list[str]:
        """Short words for the pinned tracker that anyone may see, such as `holding`."""
        return []

    def fallen(self, sheet: S) -> bool:
        """Whether it is out of the fight. By default, once its first meter has run its course."""
        health = self.meters(sheet)[0]
        return health.value >= (health.maximum or MAX_NUMBER) if health.harm else not health.value

    def dead(self, sheet: S) -> str:
        """The word for it, to follow "is", if it is past being attacked or making a check."""
        return ""

    def down(self, sheet: S) -> bool:
        """Whether it has fallen, or will as soon as harm that is held back takes effect."""
        return self.fallen(sheet)

    def dying(self, sheet: S) -> bool:
        """Whether it needs help when the fight ends."""
        return False

    def harm(self, sheet: S) -> int:
        """All the harm that it has taken, as one number that rises. Odds and tactics use it."""
        health = self.meters(sheet)[0]
        return health.value if health.harm else (health.maximum or 0) - health.value

    # Checks

    @abstractmethod
    def traits(self, sheet: S) -> Mapping[str, str]:
        """What can be checked: each spelling, mapped to the trait's one name."""

    def trait(self, sheet: S, typed: str) -> str:
        """The one name of the trait that was typed."""
        return names.find(typed, self.traits(sheet), "trait")

    @abstractmethod
    def variable(self, sheet: S, trait: str) -> str:
        """What `@trait` stands for in `/roll`, as dice notation."""

    def modifiers_of(self, sheet: S) -> Sequence[Option]:
        """Modifiers that only this sheet has, such as a relic by name."""
        return ()

    @abstractmethod
    def check(
        self,
        play: Play[S],
        sheet: S,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[S, str] | None,
    ) -> Verdict | bool:
        """Roll a check, lead with its outcome, and return how it went."""

    def save(
        self, play: Play[S], sheet: S, save: Save, source: S, modifiers: Values
    ) -> Verdict | bool:
        """Roll a check that `source` forces on a sheet. By default it is an ordinary one."""
        return as_check(play, sheet, save, source, modifiers)

    def afflict(self, play: Play[S], sheet: S, condition: Condition) -> None:
        """Put on a condition that a failed save brings. By default it takes hold at once."""
        put_on(play, sheet, condition)

    @abstractmethod
    def odds(
        self,
        play: Play[S],
        sheet: S,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[S, str] | None,
    ) -> Odds:
        """The exact chances of `check`. Rolls nothing."""

    # Attacks and actions. In a fight they pay their costs, and set `done` on a spent actor;
    # with `force` among the modifiers, they cost nothing.

    def after_edit(self, before: S, after: S) -> S:
        """The last word on one typed list of stats, which `edit` may be given in several parts."""
        return after

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        """The family and the value that give a sheet an attack, for a spreadsheet's columns.

        `damage` may end with its type, and `to_hit` may be empty.
        """
        return None

    def attack_with(self, value: str, key: str, text: str) -> str:
        """A value from `attack_stat` with one more of a spreadsheet's cells, such as its range."""
        return f"{value}, {key} {text}"

    def weapons(self, sheet: S) -> Sequence[str]:
        """What it can attack with, the default first. Never empty."""
        return ["Unarmed"]

    def weapon(self, sheet: S, name: str) -> object:
        """What holds the numbers of one of `weapons`, for `{weapon.damage}`, or else None."""
        return next((item for item in sheet.items if item.name == name), None)

    def reach(self, sheet: S, weapon: str) -> aim.Reach:
        """How far a weapon works. By default, as far as the next square."""
        return aim.MELEE

    def attack(
        self, play: Play[S], actor: S, targets: Sequence[S], weapon: str, modifiers: Values
    ) -> None:
        """Aim at one target by the weapon's `reach`, spend the turn, and `strike`.

        Override this for other costs or several targets, and aim with `aim.take`.
        """
        if len(targets) > 1:
            raise Refusal(f"{weapon} attacks one target at a time. Name one.")
        aim.take(play, actor, targets[0], weapon, modifiers, self.reach(actor, weapon))
        self.strike(play, uses.end_turn(play, actor, modifiers), targets[0], weapon, modifiers)

    def strike(self, play: Play[S], actor: S, target: S, weapon: str, modifiers: Values) -> None:
        """Roll an attack that is aimed and paid for, asking for any reaction with `prompts.ask`.

        By default a check of the attacker's first trait deals 1 damage.
        """
        trait, kind = next(iter(self.traits(actor).values())), self.damage_types[0]
        if actions.check(play, actor, trait, None, modifiers, None):
            play.lead(f"{actor.name} hits {target.name}.", actor, target)
            play.landed(target, actor, weapon, kind=kind)
            actions.damage(play, target, 1, kind, {}, actor)
        else:
            play.missed(target, actor, weapon)

    def quick_modifiers(self, play: Play[S], sheet: S) -> Sequence[str]:
        """Modifiers that the turn's menus offer, as they would be typed."""
        return ()

    def actions(self, sheet: S) -> Sequence[Action]:
        """What it can do with `/act`, besides `pass`."""
        return ()

    def act(
        self, play: Play[S], actor: S, action: str, targets: Sequence[S], modifiers: Values
    ) -> None:
        """Take one of `actions`. A game that lists any must override this."""
        raise NotImplementedError

    def tactics(self, play: Play[S], actor: S, target: S) -> bool:
        """When the bot plays it, take any action that beats a plain attack; true if one was.

        On a map the target may be out of reach. A refusal takes back all that this did. Read the
        numbers only of those whom the actor `knows`.
        """
        return False

    def bide(self, play: Play[S], sheet: S) -> bool:
        """For one whose foes are just out of reach, put its turn off; true if the rules let it."""
        return False

    def points_for(self, sheet: S, weapon: str) -> int | None:
        """What an attack costs, for `pay_action`. The bot keeps that much back when it moves."""
        return None

    def free_move(self, play: Play[S], sheet: S) -> int:
        """How much of its `allowance` it can move without that being its action."""
        return self.allowance(play, sheet, {})

    def sweep(self, sheet: S) -> int:
        """The radius of any attack all round it that `tactics` would use on two or more foes."""
        return 0

    def spent(self, sheet: S) -> bool:
        """Whether it has no action left, though its turn goes on. The bot then tries none."""
        return False

    def remedies(self, sheet: S) -> Mapping[str, aim.Reach]:
        """Those of `actions` that heal, and how far each works, for the bot to use."""
        return {}

    def shuns(self, sheet: S) -> bool:
        """Whether an attack on it would now be largely wasted, so that the bot prefers another.

        Go only by what the table can see.
        """
        return False

    # Reactions. Each goes to its kind among `prompt_kinds`.

    def choices(self, play: Play[S], prompt: Prompt) -> Sequence[str]:
        """The answers that are legal now, with doing nothing last. Never empty."""
        kind, data = unpack(play, prompt)
        return kind.choices(play, prompt, data)

    def best_choice(self, play: Play[S], prompt: Prompt, choices: Sequence[str]) -> str:
        """The answer with the least expected harm, for `defend=auto`. Rolls nothing."""
        if not self.prompt_kinds:
            return choices[0]
        kind, data = unpack(play, prompt)
        return kind.best(play, prompt, data, choices) if kind.best else choices[0]

    def answer(self, play: Play[S], prompt: Prompt, choice: str) -> None:
        """Carry on from a prompt, against the sheets as they are now. May ask again."""
        kind, data = unpack(play, prompt)
        kind.answer(play, prompt, data, choice)

    # Harm and recovery

    def damage(self, play: Play[S], target: S, amount: int, kind: str, modifiers: Values) -> None:
        """Put damage through the game's rules. By default it all goes to the first meter."""
        health = self.meters(target)[0]
        amount = amount if modifiers.get("raw") else play.withstood(target, amount, kind)
        value = health.value + amount if health.harm else health.value - amount
        self.set_meter(play, target, health.name, max(0, min(value, health.maximum or value)))

    def immune(self, sheet: S, condition: str) -> bool:
        """Whether a condition cannot be put on it."""
        return False

    def past_healing(self, sheet: S, meter: str, by_gm: bool) -> str:
        """The refusal, if that meter cannot be healed now. By default only a GM heals the dead."""
        dead = not by_gm and self.dead(sheet)
        return f"{sheet.name} is {dead}. Only a GM's /heal can change that." if dead else ""

    def heal(self, play: Play[S], target: S, amount: int, meter: Meter, by_gm: bool) -> None:
        """Restore a meter by that much, and no further than whole."""
        if refusal := self.past_healing(target, meter.name, by_gm):
            raise Refusal(refusal)
        value = meter.value - amount if meter.harm else meter.value + amount
        if not meter.harm and meter.maximum is not None:
            value = min(value, max(meter.maximum, meter.value))
        self.set_meter(play, target, meter.name, max(0, value))

    def rest(self, play: Play[S], sheet: S, kind: str, count: int) -> None:
        """Take `count` rests of one of `rests`. By default any rest makes the living whole."""
        if not self.dead(sheet):
            self.heal(play, sheet, self.harm(sheet), self.meters(sheet)[0], by_gm=True)

    @property
    def daily_rest(self) -> str:
        """The kind of rest that brings daily uses back. By default, the last of `rests`."""
        return list(self.rests)[-1]

    # Turn order

    def initiative(self, play: Play[S], members: Sequence[S], modifiers: Values) -> tuple[int, ...]:
        """Rank one slot of the `turn_order`; higher goes first. By default, characters do."""
        return (int(any(not sheet.npc for sheet in members)),)

    def order(self, play: Play[S], sheets: Sequence[S], modifiers: Values) -> list[Slot]:
        """Roll initiative. The engine sorts the slots by rank, and keeps ties in this order."""
        return self.turn_order.slots(play, sheets, modifiers)

    def seat(self, play: Play[S], sheet: S) -> Slot:
        """The slot for a late joiner. If its key is in the order already, the joiner is added."""
        return self.turn_order.seat(play, sheet)

    def new_round(self, play: Play[S]) -> list[Slot] | None:
        """Start a round after the first. Return a new order, or None to keep the old one."""
        return None

    def fresh(self, sheet: S) -> S:
        """The sheet with its fight-only state reset, on entering a fight and when one ends."""
        return sheet

    def begin_slot(self, play: Play[S], members: Sequence[S]) -> None:
        """Start a slot, even one that is passed over. `members` includes the fallen."""

    def end_slot(self, play: Play[S], members: Sequence[S]) -> None:
        """Finish a slot, even one that was passed over. `members` includes the fallen."""

    def time_taken(self, rounds: int) -> str:
        """A sentence for a fight's summary, on how long it lasted in the story."""
        return ""

    def hindrance(self, sheet: S) -> str:
        """Why it can take no action or reaction, to follow "is"; empty if it can."""
        if self.fallen(sheet):
            return self.state(sheet)
        return self.blocked(sheet, "acting")

    def blocked(self, sheet: S, doing: Doing) -> str:
        """The name of a condition of its that blocks acting, reacting, moving or attacking."""
        for condition in sheet.conditions:
            if (rule := self.known_conditions.get(condition.name)) and doing in rule.blocks:
                return condition.name
        held_back = Cannot in self.language.of(sheet).effects
        return lasting.blocked(self, sheet, doing) if held_back else ""

    def unready(self, sheet: S) -> str:
        """Why it can make no reaction, to follow "is"; empty if it can."""
        return self.hindrance(sheet) or self.blocked(sheet, "reacting")

    # The map

    def span(self, sheet: S) -> int:
        """Squares along each side of its token."""
        return 1

    def allowance(self, play: Play[S], sheet: S, modifiers: Values) -> int:
        """How far it can still move in this fight's present turn, in the game's unit."""
        return max(0, self.paced(sheet, self.speed * self.square) - sheet.moved)

    def pay_for_move(self, play: Play[S], sheet: S, distance: int, modifiers: Values) -> None:
        """Charge a move in a fight. It is within the allowance, so this never refuses."""
        play.change(sheet, moved=sheet.moved + distance)

    def passes(self, sheet: S, modifiers: Values) -> Collection[str]:
        """What does not hinder a move: any of `difficult`, `wall` and `foes`."""
        return ("difficult", "foes") if lasting.flies(self, sheet) else ()

    def paced(self, sheet: S, usual: int) -> int:
        """A sheet's usual speed, after `half speed` and `speed 2`. `allowance` should go by it."""
        return lasting.paced(self, sheet, usual)

    # Abilities

    def innate(self, sheet: S) -> tuple[tuple[str, str], ...]:
        """Abilities that the game's rules give a sheet, as names with their sentences."""
        return ()

    def set_off(self, play: Play[S], sheet: S, name: str, does: str, dealt: int = 0) -> None:
        """Queue sentences of the game's own rules for a sheet that does not bear them."""
        play.kinds = EVERY_KIND
        held = (Held(name, "sheet", *each) for each in enumerate(self.language.stored(does)))
        noticing.enqueue(play, sheet, held, other=sheet.id, dealt=dealt)

    def as_it_stands(self, sheet: S) -> S:
        """The sheet without whatever has befallen it, but has yet to take effect."""
        return sheet

    def involved(self, sheet: S, trait: str) -> Collection[str]:
        """The folded names that a check of one trait counts as, for `on AGI checks`."""
        return [names.fold(s) for s, one in self.traits(sheet).items() if one == trait] + [
            names.fold(trait)
        ]

    def as_number(self, value: Any) -> int | Dice | None:
        """A stat's value in a formula; None if it is no number. Of several, it is the first."""
        value = value[0] if isinstance(value, tuple) and value else value
        return int(value) if isinstance(value, int) else None

    def looked_up(self, sheet: S, name: str, aspect: str) -> int | Dice | None:
        """A folded name in a formula, with any `max` or `mod`. None leaves it to the engine."""
        return None

    def edit_item(self, item: Any, values: Values) -> Item:
        """Apply `stats` to an item."""
        edited: Item = validation.apply(item, self.item_options, values)
        return edited

    def checked_item(self, item: Any) -> Item:
        """An item from a file, with its values as they would be if they had been typed."""
        read: Item = item
        return read

    def save_trait(self, sheet: S, named: str) -> str:
        """The trait that a save rolls. A sheet that lacks the one named is left to `save`."""
        try:
            return self.trait(sheet, named)
        except names.Unknown:
            return self.trait(cast("S", self.language.blanks[0]), named)

    def rider(self, sheet: S, weapon: str, given: Mapping[str, int]) -> tuple[str, bool]:
        """For `on hit` damage: the type of any that names none, and whether its dice double."""
        return "", False

    def melee_reach(self, sheet: S, weapon: str) -> aim.Reach | None:
        """How far a weapon works in melee; None if it does not."""
        reach = self.reach(sheet, weapon)
        return None if reach.ranged else reach

    def hold_reach(self, sheet: S) -> int:
        """How far past the next square it can keep hold of someone."""
        return 0

    def spares(self, play: Play[S], sheet: S) -> bool:
        """Keep one of an action's attacks for another target, its own having fallen; or say no."""
        return False

    def pay_action(self, play: Play[S], sheet: S, points: int | None, modifiers: Values) -> None:
        """Charge an ability's `points` of `action_meter`, or else one ordinary action."""
        uses.end_turn(play, sheet, modifiers)

    def no_reaction(self, play: Play[S], sheet: S) -> str:
        """Why it cannot spend a reaction now, to follow its name. By default it has one a round."""
        if hindrance := self.unready(sheet):
            return f"is {hindrance}"
        return "has reacted this round" * (tallies.REACTION in sheet.tally)

    def pay_reaction(self, play: Play[S], sheet: S) -> None:
        """Spend a reaction that `no_reaction` allows."""
        if play.in_fight(sheet):
            play.change(sheet, tally={**play[sheet.id].tally, tallies.REACTION: 1})

    def unmetered(self, sheet: S, meter: str) -> int:
        """How much of a meter that it lacks a sheet counts as paying, at each use of an ability."""
        return 0

    def gain(self, play: Play[S], sheet: S, meter: Meter, amount: int) -> None:
        """Add to one of `meters`, or take from it. Only action points pass their maximum."""
        capped = not meter.harm and meter.maximum is not None and meter.name != self.action_meter
        most = max(meter.maximum or 0, meter.value) if capped else MAX_NUMBER
        self.set_meter(play, sheet, meter.name, max(0, min(meter.value + amount, most)))

    # Encounters. A game with no budget of its own is balanced by simulation.

    def budget(
        self, party: Sequence[S], enemies: Sequence[S], difficulty: str, adjustment: int
    ) -> list[Section] | None:
        """Weigh a fight by the game's own points. `party` includes allied NPCs, and `difficulty`
        is common, challenging or deadly."""
        return None

    def propose(
        self,
        dice: DiceSource,
        party: Sequence[S],
        bestiary: Sequence[S],
        difficulty: str,
        adjustment: int,
    ) -> Proposal[S] | None:
        """Pick a group of enemies for the party, by the game's own points."""
        return None

    # What follows from the declarations

    def all_meters(self, sheet: S) -> list[Meter]:
        """The game's meters, the trackers that the table added, and then money and experience."""
        found = [*self.meters(sheet), *map(Tracker.meter, sheet.trackers)]
        return found + holdings.meters(self, sheet, found)

    def meter_named(self, sheet: S, name: str) -> Meter | None:
        """The one of `all_meters` with just that name. `Money` finds money, whatever its name."""
        found = names.lookup(name, {meter.name: meter for meter in self.all_meters(sheet)})
        holding = None if found else holdings.called(self, name)
        return holdings.meter(self, sheet, holding) if holding else found

    @cached_property
    def supplied(self) -> Mapping[holdings.Holding, tuple[str, ...]]:
        """Which of money and experience the engine keeps for this game, with their spellings."""
        return holdings.supplied(self)

    @cached_property
    def rule_options(self) -> Sequence[Option]:
        """What /campaign rule can set: the game's own house rules, and those of every game."""
        return (*self.house_rules, _BESTIARY, _EDITS, holdings.CURRENCY)

    @property
    def demo_party(self) -> Sequence[str]:
        """The ready characters who are in the demo's fight."""
        return self.book.game.demo.party or list(self.ready)

    @cached_property
    def full_rules(self) -> Values:
        """The house rules that turn on all that we have added to the game."""
        return {rule.key: rule.in_full for rule in self.house_rules if rule.in_full is not None}

    @cached_property
    def stat_options(self) -> Options:
        """The keys of a sheet's `stats`."""
        orders = OneOf(["ask", "auto", "never", *self.reactions])
        shared = (
            Option("name", Text(), "A new name"),
            Option("defend", orders, "How its reactions are answered"),
            Option("notes", Text(MAX_TEXT), "Free text; quote it if it has commas", ("note",)),
        )
        loot = [edits.LOOT] * all(option.key != edits.LOOT.key for option in self.stats)
        held = holdings.options(self)
        return Options("stat", (*self.stats, *held, *loot, edits.DOES, edits.FIELD, *shared))

    @cached_property
    def item_options(self) -> Options:
        """The keys of an item's `stats`."""
        note = Option("note", Text(500), "Free text; quote it if it has commas", ("notes",))
        does = (
            "What an item does is not one of its stats. Put it in the does option, as in "
            "does:action, foe: 1d6 damage."
        )
        return Options("item stat", (*self.item_stats, note), {"does": does})

    def roll_options(self, sheet: S | None = None) -> Options:
        """The modifiers of a check, an attack or an action; with a sheet, its own too."""
        own = self.modifiers_of(sheet) if sheet else ()
        return Options("modifier", (*own, *self._roll_options)) if own else self._roll_options

    @cached_property
    def _roll_options(self) -> Options:
        """The modifiers that every sheet has."""
        return Options("modifier", (*self.modifiers, FORCE))

    @cached_property
    def condition_options(self) -> Options:
        """The modifiers that can be hung on a condition."""
        return Options("lasting modifier", (option for option in self.modifiers if option.lasting))

    @cached_property
    def damage_options(self) -> Options:
        """The modifiers of `/damage`."""
        return Options("modifier", (*self.damage_modifiers, RAW))

    @cached_property
    def initiative_options(self) -> Options:
        """The modifiers of `/combat start`."""
        return Options("initiative modifier", self.initiative_modifiers)

    @cached_property
    def move_options(self) -> Options:
        """The modifiers of `/move`."""
        return Options("modifier", (*self.move_modifiers, FORCE))

    def read_difficulty(self, typed: str | None) -> int | None:
        """A typed difficulty as a number: one of `difficulties`, or the number itself."""
        if typed is None:
            return None
        if self.difficulties and not any(character.isdigit() for character in typed):
            return names.find(typed, self.difficulties, "difficulty")
        try:
            return validation.DIFFICULTY.read(typed)
        except ValueError:
            meaning = self.difficulty_help
            raise Refusal(f"difficulty takes {validation.DIFFICULTY.range}. {meaning}.") from None


@lru_cache(maxsize=4)
def _rebuilt(pickled: bytes) -> System[Any]:
    """Build a pickled game.

    It is kept, with all that it has worked out, for the next batch of a simulation.
    """
    game_type, book = pickle.loads(pickled)
    game: System[Any] = game_type(book)
    return game
