"""The one class that plays every game file. `building` makes one from a definition."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any

from bot.custom import (
    attacks,
    checks,
    damage,
    display,
    editing,
    keys,
    kinds,
    layouts,
    standing,
    turns,
)
from bot.custom.definition import Case, Definition, Turns
from bot.custom.running import NONE, RuleScope
from bot.custom.sheet import Filed, Gear
from bot.custom.standing import Standing
from bot.custom.trials import Test
from bot.engine import inventory, names
from bot.engine.abilities.sentences import Sentence
from bot.engine.book import Book
from bot.engine.derived import derived_from
from bot.engine.facts import Verdict
from bot.engine.formulas import Dice
from bot.engine.map import aim
from bot.engine.model import Refusal
from bot.engine.options import Option, Options, Values
from bot.engine.play import Play
from bot.engine.results import ConditionRule, Odds, Reading, Unread
from bot.engine.saves import Save
from bot.engine.scene import Slot
from bot.engine.system import System
from bot.engine.value_types import Flag, Kind, Text
from bot.engine.widgets import Meter, Section

_LUCK = "Luck"  # the one trait of a game that has no other
_SAVING = " save"

# What is made of closures over one game, or depends on its house rules.
_OWN = (
    "stats", "item_stats", "modifiers", "damage_modifiers", "stat_options", "item_options",
    "supplied", "standings", "latest_standings", "builds",
    "_roll_options", "condition_options", "damage_options", "tests", "attack_test", "turns",
)  # fmt: skip


def _unarmed(defined: Definition) -> Gear:
    damage, _, last = defined.attack.unarmed.rpartition(" ")
    kind = names.lookup(last, {kind: kind for kind in defined.damage.types}) if damage else None
    if kind:
        return Gear(name="Unarmed", stats={attacks.DAMAGE: damage, "type": kind})
    return Gear(name="Unarmed", stats={attacks.DAMAGE: defined.attack.unarmed})


@derived_from("items", "attacks")
def _weapons(sheet: Filed, unarmed: str) -> list[str]:
    carried = inventory.with_use(sheet.items, "weapon")
    held = [item for item in carried if item.equipped]
    found = [weapon.name for weapon in (*held, *sheet.attacks, *carried)]
    return list(sheet.stowed_last(dict.fromkeys((*found, unarmed))))


class FileGame(System[Filed]):
    """Plays a game by its file.

    `steps` has the file's rules as sentences, and `regular` its abilities as they are stored.
    Both go by the text in the file, as `reads` and `totals` go by the name of a check.
    """

    sheet_type = Filed
    item_type = Gear
    prompt_kinds = (attacks.BLOW,)
    damage_bonuses = {"": attacks.DAMAGE}
    passing_reads = 0  # of what is no part of a build, by any standing: see `builds`

    def __init__(self, book: Book, definition: Definition, source: str) -> None:
        self.definition, self.source = definition, source
        self.steps: dict[str, Sentence] = {}
        self.regular: dict[str, str] = {}
        self.reads: dict[str | None, set[str]] = {}  # an attack's is under None
        self.totals: dict[str | None, set[str]] = {}
        self.damage_reads: set[str] = set()
        self._declare()
        super().__init__(book)

    def _declare(self) -> None:
        defined, check = self.definition, self.definition.check
        self.id, self.open_sheets = defined.game.id, defined.open
        self.reads_any_stat = defined.open
        self.unit, self.square = defined.map.unit, defined.map.square
        self.damage_types = defined.damage.types
        self.reactions = tuple(defined.attack.reactions)
        self.difficulties = check.difficulties
        self.rests = {
            kind: rest.help or "; ".join(rest.does) or "Refills meters"
            for kind, rest in defined.rests.items()
        }
        self.conditions = {
            name.lower(): ConditionRule(rule.help or "Has no rules", held=rule.held)
            for name, rule in defined.conditions.items()
            if rule.help or not rule.does
        } | {
            name.lower(): ConditionRule("", held=rule.held, does=rule.does)
            for name, rule in defined.conditions.items()
            if rule.does and not rule.help
        }
        valued = {**defined.stats, **defined.modifiers, **defined.house_rules}
        self.kinds: dict[str, Kind] = {k: kinds.kind_of(v, self.unit) for k, v in valued.items()}
        self.defaults = {key: kinds.default_of(v, self.kinds[key]) for key, v in valued.items()}
        stated = ((key, kinds.stored(self.defaults[key])) for key in defined.stats)
        self.blank_stats = {key: value for key, value in stated if value != ""}
        settings = {key: rule for key, rule in defined.house_rules.items() if rule.readable}
        groups: dict[str, Mapping[str, Any]] = {
            "house rule": settings,
            "skill": defined.skills.names,
            "meter": defined.meters,
            "derived": defined.derived,
            "stat": defined.stats,
        }
        self.declared = {
            names.fold(spelling): (what, key)
            for what, group in groups.items()
            for key, rule in group.items()
            for spelling in (key, *getattr(rule, "aliases", ()))
        }
        self.values = [
            *(
                key
                for _, key in self.declared.values()
                if not isinstance(self.kinds.get(key), Text)
            ),
            "npc",
            "in fight",
        ]
        self.declared_traits = self._traits()
        self.sinks = tuple(sink.but(meter=self.key(sink.meter)) for sink in defined.damage.into)
        self.action_meter = self.key(defined.turns.points)
        self.unarmed = _unarmed(defined)
        self.passing_meters = [key for key, rule in defined.meters.items() if rule.when]
        self.lesser_actions = [key for key, rule in defined.meters.items() if rule.action]
        self.common = {name: rule.help for name, rule in defined.everyone.items() if rule.help}
        self.unsimulated = {name for name, rule in defined.everyone.items() if not rule.simulated}
        first = next(iter(self.declared_traits.values()))
        self.attack_trait = defined.attack.trait or (Case(use=first),)
        self.blow_names = [
            *map(names.fold, (*defined.attack.let, *defined.attack.rolls)),
            "critical",
        ]
        self.hit_values = [*map(names.fold, check.let), *self.blow_names]
        if any(names.fold(trait).endswith(_SAVING) for trait in self.declared_traits):
            self.kinds_of_check = ("ability", "saving")

    def key(self, spelling: str) -> str:
        """The name that a stat, a meter or the like is declared under."""
        return self.declared.get(names.fold(spelling), ("", spelling))[1]

    def _traits(self) -> dict[str, str]:
        defined = self.definition
        numbers = (
            k for k, v in defined.stats.items() if not (v.text or v.choices or kinds.is_flag(v))
        )
        listed = numbers if defined.check.traits is None else map(self.key, defined.check.traits)
        found = {trait: trait for trait in (*listed, *defined.skills.names, *defined.checks)}
        rules: dict[str, Any] = {**defined.stats, **defined.derived, **defined.meters}
        aliases = {a: key for key, rule in rules.items() if key in found for a in rule.aliases}
        aliases |= {a: key for key, rule in defined.checks.items() for a in rule.aliases}
        rolled = [self.key(rule.trait) for rule in defined.checks.values()]
        aliases |= {  # a number that only one check rolls stands for that check
            number: key
            for key, number in zip(defined.checks, rolled, strict=True)
            if number in rules and number not in found and rolled.count(number) == 1
        }
        return found | aliases or {_LUCK: _LUCK}

    _remade = (*System._remade, *_OWN)

    def _take_homebrew(self) -> None:
        super()._take_homebrew()
        self.turn_order = turns.ORDERS[self.turns.by]
        self.counts_actions = self.turns.by != "none"
        self.rerolls_order = self.turns.again == "round"
        rolled = self.turns.by != "none" and (self.turns.roll or self.turns.check)
        self.battle_cry = System.battle_cry if rolled else "The fight is on!"
        criticals = [band.name for band in self.attack_test.bands if band.success and band.crit]
        self.critical = f"a roll that is {names.either(criticals)}" if criticals else ""
        under = self.tests[""].under
        self.difficulty_help = f"It is the number to {'roll at or under' if under else 'reach'}"

    def furnish(self, book: Book, gear: dict[str, Gear]) -> None:
        """Take the gear and the sentences that have been checked."""
        self.book, self._shipped_gear, self._fixed_words = book, dict(gear), {}
        self._take_homebrew()

    def __reduce__(self) -> tuple[Any, ...]:
        from bot.custom.building import rebuilt

        return rebuilt, (self.definition, self.source, self.book.homebrew)

    # The file, under the campaign's house rules

    def _setting(self, key: str) -> Any:
        """The value of the house rule that sets a key of the file, if one does."""
        rules = self.definition.house_rules.items()
        return next((self.rules[name] for name, rule in rules if rule.sets == key), None)

    def _roll(self, section: str, usual: Sequence[Case]) -> tuple[Case, ...]:
        """A roll's cases, with any house rule in place of the last, which is the ordinary one."""
        setting = self._setting(f"{section}.roll")
        return (*usual[:-1], Case(use=setting)) if setting else tuple(usual)

    def usual_roll(self, section: str) -> str:
        defined = self.definition
        own = defined.attack if section == "attack" else defined.check
        cases = defined.turns.roll if section == "turns" else Test.of(own, defined.check).roll
        return cases[-1].use if cases else "0"

    def require_roll(self, section: str, typed: str) -> str:
        """Check a roll that is typed for a house rule."""
        from bot.custom.checking import require_roll

        return require_roll(self, section, typed)

    def _test(self, name: str | None, own: Any) -> Test:
        usual = self.definition.check
        under = self._setting("check.under")
        check = usual.but(roll=self._roll("check", usual.roll))
        check = check if under is None else check.but(under=bool(under))
        test = Test.of(check if own is usual else own, check)
        if name is None:
            test.roll = self._roll("attack", test.roll)
        test.reads = self.reads.setdefault(name, set())
        test.totals = self.totals.setdefault(name, set())
        return test

    @cached_property
    def tests(self) -> dict[str, Test]:
        """Each named check's rules, and under no name those of any other."""
        rules = {"": self.definition.check, **self.definition.checks}
        return {name: self._test(name, own) for name, own in rules.items()}

    @cached_property
    def attack_test(self) -> Test:
        return self._test(None, self.definition.attack)

    @cached_property
    def turns(self) -> Turns:
        usual = self.definition.turns
        by, again = (
            self._setting(f"turns.{key}") or getattr(usual, key) for key in ("by", "again")
        )
        return usual.but(by=by, again=again, roll=self._roll("turns", usual.roll))

    # Keys

    @cached_property
    def stats(self) -> Sequence[Option]:  # type: ignore[override]
        return tuple(keys.of_sheets(self))

    @cached_property
    def item_stats(self) -> Sequence[Option]:  # type: ignore[override]
        return tuple(keys.of_items(self))

    @cached_property
    def modifiers(self) -> Sequence[Option]:  # type: ignore[override]
        return tuple(keys.of_rolls(self))

    @cached_property
    def damage_modifiers(self) -> Sequence[Option]:  # type: ignore[override]
        return tuple(keys.of_damage(self))

    @cached_property
    def house_rules(self) -> Sequence[Option]:  # type: ignore[override]
        return tuple(keys.of_house_rules(self))

    @cached_property
    def stat_options(self) -> Options:
        return keys.SheetKeys(self, super().stat_options)

    # Sheets

    @cached_property
    def latest_standings(self) -> dict[str, tuple[Filed, Standing]]:
        """By id, the version of each sheet that was last asked about."""
        return {}

    @cached_property
    def standings(self) -> dict[tuple[object, ...], Standing]:
        """The standings worked out lately. They are the game's own, so they go when it does."""
        return {}

    @cached_property
    def builds(self) -> dict[tuple[object, ...], tuple[Filed, dict[tuple[str, str], int]]]:
        """The numbers that no harm or condition changes, which standings share."""
        return {}

    def standing(self, sheet: Filed) -> Standing:
        return standing.of(self, sheet)

    def load(self, entry: Mapping[str, Any], npc: bool) -> Filed:
        return editing.load(self, entry, npc)

    def create(self, name: str, npc: bool, values: Values) -> Filed:
        return editing.edit(self, self.load({"name": name}, npc), values, new=True)

    def edit(self, sheet: Filed, values: Values) -> Filed:
        return editing.edit(self, sheet, values)

    def checked_item(self, item: Gear) -> Gear:
        return editing.checked_item(self, item)

    def edit_item(self, item: Any, values: Values) -> Gear:
        return editing.edit_item(item, values)

    def read_block(self, text: str) -> Reading[Filed] | None:
        match self.read_blocks(text, npc=True):
            case []:
                return None
            case [Unread(_, why)]:
                raise Refusal(why)
            case [Reading() as reading]:
                return reading
        raise Refusal("That is several stat blocks. Give one here.")

    def read_blocks(self, text: str, npc: bool) -> Sequence[Reading[Filed] | Unread]:
        return layouts.read(self, text, npc)

    def review(self, sheet: Filed) -> list[str]:
        return display.review(self, sheet)

    def roll_stats(self, play: Play[Filed]) -> Values:
        return editing.rolled(self, play)

    def starter_stats(self, npc: bool) -> str:
        return display.starter(self, npc)

    def describe(self, sheet: Filed) -> list[Section]:
        return display.describe(self, sheet)

    def describe_item(self, item: Any) -> str:
        return display.item(self, item)

    def meters(self, sheet: Filed) -> list[Meter]:
        return list(standing.of(self, sheet).meters.values())

    def set_meter(self, play: Play[Filed], sheet: Filed, name: str, value: int) -> None:
        after = standing.of(self, play[sheet.id]).at(name, value)
        play.change(sheet, lost=after.lost, counts=after.counts)

    def gain(self, play: Play[Filed], sheet: Filed, meter: Meter, amount: int) -> None:
        stacks = amount < 0 or self.standing(sheet).gauges[meter.name].stacks
        super().gain(play, sheet, meter, amount if stacks else max(0, amount - meter.value))

    def state(self, sheet: Filed) -> str:
        return standing.of(self, sheet).state.say

    def vigour(self, sheet: Filed) -> float:
        """How well a sheet looks, by its state's place among those in which it still stands."""
        upright = (s.say for s in self.definition.states if not (s.fallen or s.dying or s.dead))
        words, state = list(dict.fromkeys(upright)), self.state(sheet)
        return (words.index(state) + 1) / len(words) if state in words else super().vigour(sheet)

    def fallen(self, sheet: Filed) -> bool:
        return standing.of(self, sheet).fallen

    def dead(self, sheet: Filed) -> str:
        state = standing.of(self, sheet).state
        return state.say if state.dead else ""

    def dying(self, sheet: Filed) -> bool:
        return standing.of(self, sheet).state.dying

    def harm(self, sheet: Filed) -> int:
        return standing.of(self, sheet).harm

    def innate(self, sheet: Filed) -> tuple[tuple[str, str], ...]:
        return standing.of(self, sheet).innate if self.regular else ()

    def looked_up(self, sheet: Filed, name: str, aspect: str) -> int | Dice | None:
        return standing.of(self, sheet).number(name, aspect)

    # Checks

    def traits(self, sheet: Filed) -> Mapping[str, str]:
        return standing.of(self, sheet).traits if self.open_sheets else self.declared_traits

    def trait(self, sheet: Filed, typed: str) -> str:
        """Find a trait, also by a name under `renamed`, which a macro may still have."""
        now = names.lookup(typed, self.definition.renamed)
        stale = now and not names.lookup(typed, self.traits(sheet))
        return super().trait(sheet, now if now and stale else typed)

    def variable(self, sheet: Filed, trait: str) -> str:
        return display.variable(self, sheet, trait)

    def save_named(self, sheet: Filed, named: str) -> str:
        """The trait that a rule names. One that a sheet lacks is worth 0."""
        return names.lookup(named, self.traits(sheet)) or named

    def save_trait(self, sheet: Filed, named: str) -> str:
        trait = self.save_named(sheet, named) if self.open_sheets else self.trait(sheet, named)
        return names.lookup(trait + _SAVING, self.declared_traits) or trait

    def involved(self, sheet: Filed, trait: str) -> Collection[str]:
        defined = self.definition
        named = defined.checks.get(trait)
        base = named.trait if named else defined.skills.names.get(trait, NONE)
        kind = "saving" if names.fold(trait).endswith(_SAVING) else "ability"
        return [*super().involved(sheet, trait), names.fold(self.key(base)), kind]

    def check(
        self,
        play: Play[Filed],
        sheet: Filed,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[Filed, str] | None,
    ) -> Verdict:
        return checks.check(play, sheet, trait, difficulty, modifiers, against)

    def save(
        self, play: Play[Filed], sheet: Filed, save: Save, source: Filed, modifiers: Values
    ) -> Verdict:
        return checks.save(play, sheet, save.trait, save.difficulty, modifiers, source)

    def odds(
        self,
        play: Play[Filed],
        sheet: Filed,
        trait: str,
        difficulty: int | None,
        modifiers: Values,
        against: tuple[Filed, str] | None,
    ) -> Odds:
        return checks.odds(play, sheet, trait, difficulty, modifiers, against)

    # Attacks and harm

    def attack_stat(self, damage: str, to_hit: str) -> tuple[str, str] | None:
        aimed = to_hit and self.item_options.named("hit")
        return "attack.", f"{damage}, hit {to_hit.removeprefix('+')}" if aimed else damage

    def weapons(self, sheet: Filed) -> Sequence[str]:
        return _weapons(sheet, self.unarmed.name)

    def weapon(self, sheet: Filed, name: str) -> Gear | None:
        for weapon in (*sheet.items, *sheet.attacks, self.unarmed):
            if weapon.name == name and attacks.DAMAGE in weapon.stats:
                return weapon
        return None

    def reach(self, sheet: Filed, weapon: str) -> aim.Reach:
        stats = (self.weapon(sheet, weapon) or self.unarmed).stats
        if "range" not in stats:
            return aim.Reach(int(stats.get("reach", 0)))
        most = RuleScope(self, sheet, weapon=weapon).number(self.definition.attack.range)
        return aim.Reach(most, ranged=True)

    def melee_reach(self, sheet: Filed, weapon: str) -> aim.Reach | None:
        stats = (self.weapon(sheet, weapon) or self.unarmed).stats
        shoots = "range" in stats and "reach" not in stats
        return None if shoots else aim.Reach(int(stats.get("reach", 0)))

    def points_for(self, sheet: Filed, weapon: str) -> int:
        return RuleScope(self, sheet, weapon=weapon).number(self.definition.attack.cost)

    def spent(self, sheet: Filed) -> bool:
        if not sheet.acted or sheet.spare or self.action_meter:
            return False
        return sheet.acted >= self.standing(sheet).work(self.turns.actions)

    def shuns(self, sheet: Filed) -> bool:
        formula = self.definition.attack.shun
        return bool(formula and self.standing(sheet).work(formula))

    def hold_reach(self, sheet: Filed) -> int:
        return max((int(each.stats.get("reach", 0)) for each in sheet.attacks), default=0)

    def rider(self, sheet: Filed, weapon: str, given: Mapping[str, int]) -> tuple[str, bool]:
        if not self.definition.attack.doubles:
            return "", False
        stats = (self.weapon(sheet, weapon) or self.unarmed).stats
        return str(stats.get("type", "")), bool(given.get("critical"))

    def spares(self, play: Play[Filed], sheet: Filed) -> bool:
        if self.definition.attack.per_action == "1":
            return False
        if play.in_fight(sheet):
            play.change(sheet, spare=sheet.spare + 1, done=False)
            play.note(f"{sheet.name} has an attack left, for another target.", sheet)
        return True

    def unmetered(self, sheet: Filed, meter: str) -> int:
        """How much of a lesser action is free, as all of it is outside a fight."""
        if sheet.fighting or self.key(meter) not in self.lesser_actions:
            return 0
        return self.standing(sheet).maximum(self.key(meter)) or 0

    def attack(
        self,
        play: Play[Filed],
        actor: Filed,
        targets: Sequence[Filed],
        weapon: str,
        modifiers: Values,
    ) -> None:
        attacks.attack(play, actor, targets, weapon, modifiers)

    def quick_modifiers(self, play: Play[Filed], sheet: Filed) -> Sequence[str]:
        """The flags that bear on an attack, each choice but the default, and a plain bonus."""
        rules, reads = self.definition.modifiers, self.attack_test.reads
        flags = [
            key
            for key, rule in rules.items()
            if isinstance(self.kinds[key], Flag)
            and (rule.bonus or rule.costs or names.fold(key) in reads)
        ]
        choices = (
            f"{k}={c}" for k, rule in rules.items() for c in rule.choices if c != rule.default
        )
        steps = ("+1D", "-1D") if self.definition.check.pool else ("+1", "+2", "-1", "-2")
        attack = self.definition.attack
        rolled = not attack.automatic and bool(RuleScope(self, sheet).pick(self.attack_test.roll))
        ground = ["cover"] * bool(attack.cover and not play.grid)
        return [*flags, *choices, *ground, *steps * rolled]

    def damage(
        self, play: Play[Filed], target: Filed, amount: int, kind: str, modifiers: Values
    ) -> None:
        damage.deal(play, target, amount, kind, modifiers)

    def rest(self, play: Play[Filed], sheet: Filed, kind: str, count: int) -> None:
        turns.rest(play, sheet, kind, count)

    # Turns and the map

    def initiative(
        self, play: Play[Filed], members: Sequence[Filed], modifiers: Values
    ) -> tuple[int, ...]:
        return turns.initiative(play, members)

    def new_round(self, play: Play[Filed]) -> list[Slot] | None:
        for sheet in play.fighters():
            turns.refill(play, sheet, "round")
        fighters = play.fighters()
        return self.order(play, fighters, {}) if self.rerolls_order and fighters else None

    def fresh(self, sheet: Filed) -> Filed:
        sheet = turns.refilled(self.definition, sheet, turns.REFILLS)
        return sheet.but(acted=0, spare=0) if sheet.acted or sheet.spare else sheet

    def begin_slot(self, play: Play[Filed], members: Sequence[Filed]) -> None:
        for sheet in members:
            turns.begin(play, sheet)

    def end_slot(self, play: Play[Filed], members: Sequence[Filed]) -> None:
        for sheet in members:
            turns.end(play, sheet)

    def pay_action(
        self, play: Play[Filed], sheet: Filed, points: int | None, modifiers: Values
    ) -> None:
        turns.spend(play, sheet, 1 if points is None else points, modifiers)

    def span(self, sheet: Filed) -> int:
        return 1 if self.definition.map.span == "1" else standing.of(self, sheet).span

    def allowance(self, play: Play[Filed], sheet: Filed, modifiers: Values) -> int:
        """How far a sheet can still move. With no turn order, each move is a whole one."""
        usual = self.standing(sheet).work(self.definition.map.speed or str(6 * self.square))
        return max(0, self.paced(sheet, usual) - sheet.moved * (self.turns.by != "none"))
