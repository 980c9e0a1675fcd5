"""Checks a game file's formulas and sentences against its own names, and keeps what it has read."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from bot import dice
from bot.custom import bands, chances, definition, naming, throws, turns
from bot.custom.attacks import USUAL_HIT
from bot.custom.definition import Case
from bot.custom.naming import Finding, Path
from bot.custom.running import NONE
from bot.custom.sheet import Filed
from bot.custom.standing import MAX_CHAIN
from bot.custom.trials import ANY, Test
from bot.engine import formulas, names
from bot.engine.abilities import grammar, scope, sense
from bot.engine.abilities import sentences as s
from bot.engine.abilities.vocabulary import Holder, Vocabulary
from bot.engine.model import Refusal
from bot.engine.value_types import Roll

if TYPE_CHECKING:
    from bot.custom.game import FileGame

_BRACKETED = re.compile(r"\((\{[^{}]*\})\)")
_BY_COMMAND = re.compile(r"define it first: /condition define .*")
_UNDECLARED = re.compile(r"There is no (stat|item stat) called “([^”]*)” here\.")
_DECLARE = {
    "stat": "Put it under stats, at the top of the file.",
    "item stat": "Put it under stats with worn: true, if it adds to its bearer's, or item_stats.",
}
_REACTION = re.compile(r"[^:]*\breaction\b[^:]*:", re.IGNORECASE)


def require_roll(game: FileGame, section: str, typed: str) -> str:
    """Refuse a house rule's roll that the file itself could not have had."""
    checker, attack = Checker(game), section == "attack"
    given = (
        () if section == "turns" else checker.before(game.attack_test if attack else game.tests[""])
    )
    checker.template((), typed, [*given, *naming.IN_AN_ATTACK * attack], attack)
    if "bonus" in checker.read:
        checker.found.append(((), "A bonus is added to it already. Leave {bonus} out."))
    if checker.found:
        raise Refusal(checker.found[0][1])
    return typed


class Checker:
    """Checks one game's rules.

    `found` has each mistake with its place, and `read` each name read since it was emptied.
    """

    def __init__(self, game: FileGame) -> None:
        self.game, self.defined = game, game.definition
        self.found: list[Finding] = []
        self.read: set[str] = set()

    @cached_property
    def words(self) -> Vocabulary:
        blocks = (*self.defined.bestiary.values(), *self.defined.characters.values())
        attacks = (name for block in blocks for name in block.attacks)
        words = self.game.language.words().plus("meter", self.defined.meters)
        return words.plus("weapon", (*self.defined.gear, *attacks))

    @cached_property
    def _stats(self) -> list[str]:
        return [option.key for option in (*self.game.stat_options, *self.game.item_options)]

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Note any refusal inside as a mistake at this place, and go on."""
        try:
            yield
        except (Refusal, dice.DiceError) as refusal:
            told = _BY_COMMAND.sub("put it under conditions.", str(refusal))
            if (stat := _UNDECLARED.match(told)) and not names.resembling(stat[2], self._stats, 1):
                told = f"{stat[0]} {_DECLARE[stat[1]]}"
            self.found.append((path, " ".join(told.splitlines())))

    # Pieces

    def formula(
        self, path: Path, text: str, given: Collection[str] = (), aimed: bool = False
    ) -> None:
        """Check a formula. Only one that is `aimed` has a target and a weapon."""
        if not text:
            return
        with self.at(*path):
            if "{" in text:
                raise Refusal("This is a formula already, so leave the braces out.")
            formula = formulas.read(text)
            self.read.update(names.fold(name[0]) for name in formula.names if len(name) == 1)
            for name in formula.names:
                first = names.fold(name[0])
                if len(name) > 1 and first in ("weapon", *scope.OTHERS) and not aimed:
                    raise Refusal(f"There is no {first} here. Only an attack has one.")
                if len(name) == 1 and first in ("round", "dealt", "margin", "distance"):
                    self.one_of(first, given, "name that this formula can read")
                condition = len(name) == 1 and first in self.words.known["condition"]
                if condition and first not in self._reading(given, text).known["value"]:
                    raise Refusal(f'{name[0]} is a condition. Write has("{first}").')
            for who, stat in formula.conditions:
                if who == ("weapon",) and aimed:
                    self.one_of(stat, self.game.item_options.by_key, "item stat")
            asked = tuple(
                each for each in formula.conditions if each[0] != ("weapon",) or not aimed
            )
            scope.require_known(self._reading(given, text), replace(formula, conditions=asked))

    def _reading(self, given: Iterable[str], text: str) -> Vocabulary:
        """The names that a formula can read. In an open game that is any, which may be 0."""
        anything = re.findall(r"[^\W\d]\w*", text) if self.defined.open else ()
        return self.words.plus("value", (*given, *anything))

    def one_of(self, name: str, known: Collection[str], what: str) -> None:
        """Raise a refusal unless a name is one of these."""
        if names.fold(name) not in map(names.fold, known):
            near = names.nearest(name, known, 3)
            cure = (
                f"Did you mean {names.either(near)}?" if near else f"Use {names.either(known, 12)}."
            )
            raise Refusal(f"There is no {what} called “{name}”. {cure * bool(known)}".strip())

    def name(self, path: Path, name: str, known: Collection[str], what: str) -> None:
        with self.at(*path):
            self.one_of(name, known, what)

    def trait(self, path: Path, name: str) -> None:
        if name and not self.defined.open:
            self.name(path, name, [*self.game.declared_traits, NONE], "trait")

    def template(
        self, path: Path, text: str, given: Collection[str] = (), aimed: bool = False
    ) -> None:
        with self.at(*path):
            throws.require_shape(text)
            for each in throws.formulas_in(text):
                self.formula(path, each or "{", given, aimed)
                if aimed and scope.pries(formulas.read(each)):
                    raise Refusal("A roll shows its numbers, so put the target's in against.")

    def _cases(
        self, path: Path, cases: Sequence[Case], given: Collection[str] = (), aimed: bool = False
    ) -> Iterator[tuple[Path, str]]:
        """Check each `when`, and give each `use` that is not none, with its place."""
        for index, case in enumerate(cases):
            self.formula((*path, index, "when"), case.when, given, aimed)
            self._in_order((*path, index), case.when, index == len(cases) - 1, needs_a_last=False)
            if case.use.lower() != NONE:
                yield (*path, index, "use"), case.use

    def _in_order(self, path: Path, when: str, last: bool, needs_a_last: bool = True) -> None:
        if not when and not last:
            self.found.append((path, "Nothing after this could be reached. Give it a when."))
        elif when and last and needs_a_last:
            self.found.append((path, "The last one is for all that is left. Add one with no when."))

    def steps(self, path: Path, text: str, given: Collection[str] = (), hit: bool = False) -> None:
        """Read one of the file's rules. Those of a reaction answer a `hit`."""
        if not text:
            return
        with self.at(*path):
            plain = _BRACKETED.sub(r"\1", text)
            words = self._reading((n for n in given if n not in ("margin", "distance")), text)
            if hit:
                plain = f"when hit{', ' if re.match(r'[^;{]*:', plain) else ': '}{plain}"
            sentence, *others = grammar.read(plain, replace(words, ruling=True))
            if others or sentence.trigger != (s.WHEN_HIT if hit else s.ACTION):
                raise Refusal(
                    "Give only steps here, with any costs. Put a sentence that has a trigger, "
                    "or that holds always, among everyone or conditions."
                )
            self.read.update(names.fold(n[0]) for f in sense.formulas_of(sentence) for n in f.names)
            reaction = bool(_REACTION.match(text))
            self.game.steps[text] = replace(sentence, trigger=s.RESTS, reaction=reaction)

    def ability(self, path: Path, text: str, holder: Holder = "sheet", *sheets: Filed) -> str:
        """The form of an ability that is stored; empty if it has a mistake."""
        with self.at(*path):
            words = replace(self.words.with_sheets(sheets), holder=holder)
            return text and self.game.language.regular(text, words)
        return ""

    # Sections

    def everything(self) -> None:
        self.sheet()
        self.test(("check",), "", self.defined.check)
        for name, rule in self.defined.checks.items():
            if names.fold(rule.trait) not in self.game.declared:
                self.trait(("checks", name, "trait"), rule.trait)
            if rule.like:
                earlier = takewhile(name.__ne__, self.defined.checks)
                self.name(("checks", name, "like"), rule.like, list(earlier), "earlier check")
            self.test(("checks", name), name, rule)
        self.attack()
        self.damage()
        self.time()
        read = set[str]().union(*self.game.reads.values())
        for key, modifier in self.defined.modifiers.items():
            if not modifier.bonus and names.fold(key) not in read:
                cure = "Read it in a roll's formula, or give it a bonus."
                self.found.append((("modifiers", key), f"Nothing reads {key}. {cure}"))
            for meter in modifier.costs:
                self.name(("modifiers", key, "costs"), meter, self.defined.meters, "meter")
            for other in modifier.excludes:
                self.name(("modifiers", key, "excludes"), other, self.defined.modifiers, "modifier")
        for key, setting in self.defined.house_rules.items():
            if setting.sets and setting.default:
                with self.at("house_rules", key, "default"):
                    next(o for o in self.game.house_rules if o.key == key).read(setting.default)

    def sheet(self) -> None:
        defined, needs = self.defined, dict[str, tuple[Path, set[str]]]()
        starts = ((key, defined.skills.start(key)) for key in defined.skills.names)
        worked: list[tuple[Path, str, str]] = [
            *((("derived", key), key, rule.formula) for key, rule in defined.derived.items()),
            *((("meters", key, "max"), key, rule.maximum) for key, rule in defined.meters.items()),
            *((("skills", "list", key), key, start) for key, start in starts if start),
        ]
        for path, key, text in worked:
            summed = path[0] == "derived" and defined.derived[key].per_item
            self.formula(path, text, ("count", *defined.item_stats) if summed else ())
            needs[names.fold(key)] = path, self._names_in(text)
        self._cycles(needs)
        rests = [*turns.REFILLS, *defined.rests]
        for index, (key, meter) in enumerate(defined.meters.items()):
            self.formula(("meters", key, "when"), meter.when)
            if meter.refill:
                self.name(("meters", key, "refill"), meter.refill, rests, "moment or rest")
            if not index and (meter.empty or not (meter.maximum or meter.harm)):
                cure = "Give it a max, and no empty."
                self.found.append((("meters", key), f"The first meter is health. {cure}"))
        for section in ("stats", "meters"):
            for key, rule in getattr(defined, section).items():
                if rule.roll:
                    self.template((section, key, "roll"), rule.roll)
        numbers = [key for what, key in self.game.declared.values() if what != "house rule"]
        for index, trait in enumerate(defined.check.traits or ()):
            self.name(("check", "traits", index), trait, numbers, "stat or meter")
        bases = [*defined.stats, *defined.derived, *defined.meters, NONE]
        for skill, stat in defined.skills.names.items():
            if not defined.skills.start(skill):
                self.name(("skills", "list", skill), stat, bases, "stat")
        self.formula(("skills", "worth"), defined.skills.worth, naming.IN_A_SKILL)
        self.formula(("check", "mod"), defined.check.mod, ["score"])
        for index, state in enumerate(defined.states):
            self.formula(("states", index, "when"), state.when)
            self._in_order(("states", index), state.when, index == len(defined.states) - 1)
            self.trait(("states", index, "check"), state.check)
            self.innate(("states", index, "does"), state.does)
            if re.search(r"\d", state.say):
                self.found.append((("states", index), "Players read a state, so give no numbers."))
        if defined.states and not any(e.fallen or e.dying or e.dead for e in defined.states):
            self.found.append((("states",), "Nobody could ever fall. Give one state fallen: true."))
        for name, innate in defined.everyone.items():
            self.formula(("everyone", name, "when"), innate.when)
            self.innate(("everyone", name, "does"), innate.does)
        self.formula(("map", "speed"), defined.map.speed)
        self.formula(("map", "span"), defined.map.span)

    def innate(self, path: Path, text: str) -> None:
        if regular := self.ability(path, text):
            self.game.regular[text] = regular

    def _names_in(self, text: str) -> set[str]:
        try:
            found = formulas.read(text).names if text else ()
        except Refusal:
            return set()
        return {names.fold(self.game.key(word)) for name in found for word in name[:2]}

    def _cycles(self, needs: dict[str, tuple[Path, set[str]]]) -> None:
        """Report numbers that depend on themselves, by taking away all that need no other."""
        for _ in range(MAX_CHAIN - 2):
            needs = {key: each for key, each in needs.items() if not each[1].isdisjoint(needs)}
        for key, (path, wanted) in needs.items():
            if any(key in others for _, others in needs.values()):
                through = names.listed(self.game.key(name) for name in sorted(wanted & set(needs)))
                cure = (
                    f"depends on itself, or on a chain of over {MAX_CHAIN - 2}, through {through}"
                )
                self.found.append((path, f"{self.game.key(key)} {cure}. Break the chain."))

    def before(self, test: Test) -> list[str]:
        """The names that a roll can read before its dice fall."""
        return [*naming.BEFORE_A_ROLL, *self.defined.modifiers, *test.let, "difficulty"]

    def test(self, path: Path, name: str | None, own: definition.Roll) -> list[str]:
        """Check a roll's rules, with those that it has from `check`. Gives its names."""
        test = self.game.attack_test if name is None else self.game.tests[name]
        aimed, self.read = name is None, set()
        given = [*naming.BEFORE_A_ROLL, *self.defined.modifiers, *naming.IN_AN_ATTACK * aimed]

        def place(key: str) -> Path:
            return (*path, key) if getattr(own, key) else ("check", key)

        for key, text in test.let.items():
            at = (*(path if key in own.let else ("check",)), "let", key)
            self.formula(at, text, given, aimed)
            taken = names.fold(key) in (*self.game.declared, *map(names.fold, given))
            if fault := naming.fault_in_name(key, True) or f"“{key}” is taken. Rename it." * taken:
                self.found.append((at, fault))
            given.append(key)
        rolled = not getattr(own, "automatic", False)
        self.formula(place("against"), test.against * rolled, given, aimed)
        given.append("difficulty")
        rolls = list(self._cases(place("roll"), test.roll if rolled else (), given, aimed))
        for at, text in rolls:
            self.template(at, text, given, aimed)
        if test.roll[-1].when:
            self._in_order(place("roll"), test.roll[-1].when, last=True)
        given += naming.AFTER_A_ROLL
        before, self.read = self.read, set()
        for index, band in enumerate(test.bands):
            self.formula((*place("bands"), index, "when"), band.when, given, aimed)
            self._in_order((*place("bands"), index), band.when, index == len(test.bands) - 1)
        self.found += (((*path, "bands", *at), text) for at, text in bands.findings(own))
        test.totals.update(self.read)
        if not self.read.isdisjoint(throws.TALLIES):
            for at, text in rolls:
                with self.at(*at):
                    self._require_pool(text)
        given += [*naming.AFTER_A_BAND, *getattr(own, "rolls", ())]
        named = [*(band.name for band in test.bands), ANY]
        for key in ("says", "results"):
            for band_name in getattr(own, key):
                self.name((*path, key, band_name), band_name, named, "band")
        for band_name, cases in test.says.items():
            at = (*(path if band_name in own.says else ("check",)), "says", band_name)
            for place_of_use, text in self._cases(at, cases, given, aimed):
                for each in throws.formulas_in(text):
                    self.formula(place_of_use, each or "{", given, aimed)
        before_the_answer, given = given, [*given, *naming.AFTER_A_REACTION * aimed]
        for band_name, cases in test.results.items():
            at = (*(path if band_name in own.results else ("check",)), "results", band_name)
            for place_of_use, text in self._cases(at, cases, before_the_answer, aimed):
                self.steps(place_of_use, text, given)
        test.reads.update(before, self.read)
        return given

    def _require_pool(self, template: str) -> None:
        first = re.split(r"[-+]", re.sub(r"\{[^{}]*\}", "2", template))[0]
        if not chances.countable(first):
            raise Refusal(
                f"For bands to read {names.either(throws.TALLIES)}, the roll must start with one "
                "pool of dice that neither explode nor are rolled again."
            )

    def attack(self) -> None:
        rules = self.defined.attack
        given = self.test(("attack",), None, rules)
        self.steps(("attack",), USUAL_HIT, given)
        for key in ("trait", "defence"):
            for at, trait in self._cases(
                ("attack", key), getattr(rules, key), naming.IN_AN_ATTACK, True
            ):
                self.trait(at, trait)
        self.formula(("attack", "shun"), self.defined.attack.shun)
        for key in ("range", "targets", "cost", "per_action"):
            self.formula(("attack", key), getattr(rules, key), (), aimed=True)
        for name, text in rules.rolls.items():
            self.template(("attack", "rolls", name), text, given[: given.index(name)], aimed=True)
        for name, text in rules.reactions.items():
            self.steps(("attack", "reactions", name), text, given, hit=True)
            if names.fold(name) in ("take it", "ask", "auto", "never"):
                self.found.append((("attack", "reactions", name), "Choose another name."))
        with self.at("attack", "unarmed"):
            throws.require_shape(str(self.game.unarmed.stats["damage"]))
            if "{" in rules.unarmed:
                raise Refusal(f"Give {Roll.range}. Add a stat to it in results.")
        idle = [key for key in ("roll", "against", "bands", "defence") if getattr(rules, key)]
        if rules.automatic and idle:
            cure = f"An automatic attack has no {idle[0]}. Leave one of them out."
            self.found.append((("attack", idle[0]), cure))
        if rules.doubles and not self.game.critical:
            cure = "For dice that are alike, give a band when: matched == 2."
            said = f"This doubles a critical hit's dice, and no band is critical. {cure}"
            self.found.append((("attack", "doubles"), said))
        self.game.attack_test.reads.update(self.read)

    def damage(self) -> None:
        rules, self.read = self.defined.damage, set()
        given = [*naming.IN_DAMAGE, *self.game.blow_names, *rules.types]
        for index, step in enumerate(rules.steps):
            self.formula(("damage", "steps", index), step, given)
        after = [*given, *naming.AFTER_DAMAGE, *naming.OF_ITS_SIDE]
        for index, sink in enumerate(rules.into):
            self.name(
                ("damage", "into", index), self.game.key(sink.meter), self.defined.meters, "meter"
            )
            self.formula(("damage", "into", index, "when"), sink.when, given)
            for at, text in self._cases(("damage", "into", index, "does"), sink.does, after):
                self.steps(at, text, after)
        for index, sequel in enumerate(rules.then):
            self.steps(("damage", "then", index), sequel.does, after)
        self.game.damage_reads.update(self.read)

    def time(self) -> None:
        rules = self.defined.turns
        for at, text in self._cases(("turns", "roll"), rules.roll):
            self.template(at, text)
        for at, trait in self._cases(("turns", "check"), rules.check):
            self.trait(at, trait)
        self.formula(("turns", "rank"), rules.rank, ("total", "success"))
        self.formula(("turns", "actions"), rules.actions)
        self.formula(("turns", "ends"), rules.ends, naming.AT_THE_END)
        if rules.points:
            self.name(("turns", "points"), self.game.action_meter, self.defined.meters, "meter")
        for key in ("start", "end"):
            self.steps(("turns", key), getattr(rules, key))
        for kind, rest in self.defined.rests.items():
            for index, text in enumerate(rest.does):
                self.steps(("rests", kind, "does", index), text)
