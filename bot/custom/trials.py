"""One roll against a difficulty, as a check and an attack both make it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

from bot.custom import definition, kinds, throws
from bot.custom.definition import Band, Case
from bot.custom.running import Given, RuleScope, game_of
from bot.custom.sheet import Filed
from bot.custom.throws import Throw
from bot.engine import conditions, formulas, names
from bot.engine.abilities import costs
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.sentences import RESTS, Sentence
from bot.engine.events import Part
from bot.engine.facts import Verdict
from bot.engine.model import Refusal
from bot.engine.options import BONUS, BONUS_DICE, Values
from bot.engine.play import Play
from bot.engine.value_types import Flag

ANY = "any"
HIT = Band(name="hit", success=True)


@dataclass(slots=True)
class Test:
    """A check's or an attack's rules, with all that it leaves to `check` filled in.

    `reads` has the folded names that its formulas and steps read, and `totals` those that its
    bands do.
    """

    let: Mapping[str, str]
    roll: Sequence[Case]
    against: str
    under: bool
    bands: Sequence[Band]
    says: Mapping[str, Sequence[Case]]
    results: Mapping[str, Sequence[Case]]
    reads: set[str] = field(default_factory=set)
    totals: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, own: definition.Roll, usual: definition.Check) -> Test:
        attack = isinstance(own, definition.Attack)
        under = bool(usual.under if own.under is None else own.under)
        good, bad = ("hit", "miss") if attack else ("success", "failure")
        test = f"total {'<=' if under else '>='} difficulty"
        plain = (Band(name=good, when=test, success=True), Band(name=bad))
        same = not (attack or own.bands)  # so the words and steps of `check` still fit
        return cls(
            {**usual.let, **own.let},
            own.roll or usual.roll or (Case(use="1d20" if under else "1d20 + {trait}"),),
            own.against or usual.against or ("trait" if under else "10"),
            under,
            (HIT,) if getattr(own, "automatic", False) else own.bands or usual.bands or plain,
            {**(usual.says if same else {}), **own.says},
            {**(usual.results if same else {}), **own.results},
        )

    @property
    def has_difficulty(self) -> bool:
        return not self.totals.isdisjoint(("difficulty", "margin")) or "difficulty" in self.reads

    def band(self, scope: RuleScope) -> Band:
        return next(
            (b for b in self.bands[:-1] if not b.when or scope.number(b.when)), self.bands[-1]
        )

    def words(self, band: Band, scope: RuleScope) -> str:
        cases = names.lookup(band.name, self.says) or names.lookup(ANY, self.says) or ()
        return throws.worded(scope.pick(cases), scope)

    def steps(self, band: Band) -> Sequence[Case]:
        return names.lookup(band.name, self.results) or names.lookup(ANY, self.results) or ()


@dataclass(slots=True)
class Trial:
    """A roll that is ready to be made. `given` is what its formulas read besides the sheets.

    `spends` has the conditions that end once it is made.
    """

    test: Test
    sheet: Filed
    title: str
    given: Given
    scope: RuleScope
    throw: Throw
    difficulty: int
    notes: list[str]
    spends: Sequence[str] = ()

    def fall(self, play: Play[Filed]) -> throws.Fall:
        for name in self.spends:
            conditions.remove(play, self.sheet, name)
        return self.throw.roll(play.dice(self.sheet))

    def judged(self, natural: int, total: int, tallies: Mapping[str, int]) -> Band:
        """The band of one way to fall, whose names are then among those `given`."""
        margin = self.difficulty - total if self.test.under else total - self.difficulty
        self.given.update(tallies, natural=natural, total=total, margin=margin)
        self.given["difficulty"] = self.difficulty
        band = self.test.band(self.scope)
        self.given.update(success=band.success, critical=band.success and band.crit)
        return band

    def verdict(self, band: Band) -> Verdict:
        margin = self.given["margin"] if self.test.has_difficulty else 0
        return Verdict(band.success, margin if isinstance(margin, int) else 0, band.crit, band.name)

    def roll(self, play: Play[Filed], against: Filed | None = None, judged: bool = True) -> Band:
        """Roll it, and report it with its band if `judged`. `against` is who set the difficulty."""
        fall = self.fall(play)
        band = self.judged(fall.natural, fall.total, fall.tallies)
        if play.narrating and (self.throw.dice or self.throw.parts):
            stated = "difficulty" in self.test.totals or "margin" in self.test.totals
            target = f"{self.difficulty}{' or under' * self.test.under}" * (stated and judged)
            play.rolled(
                self.sheet, self.title, self.throw.notation, fall.faces, self.throw.parts,
                fall.total, target=target, verdict=band.name * judged, against=against,
            )  # fmt: skip
        return band


def modified(
    play: Play[Filed], sheet: Filed, test: Test, typed: Values, given: Given
) -> tuple[list[Part], list[str]]:
    """Give each modifier its name. Returns the parts of the bonus, and a note on any idle one."""
    game, lasting = game_of(play), play.lasting(sheet)
    plain, unit = (BONUS_DICE, "D") if game.definition.check.pool else (BONUS, "")
    sources = [("modifier", typed), *lasting]
    parts = [Part(name, amounts[plain], unit) for name, amounts in sources if amounts.get(plain)]
    notes = []
    for key, rule in game.definition.modifiers.items():
        chosen = typed.get(key, game.defaults[key])
        for other in rule.excludes if typed.get(key) else ():
            if names.lookup(other, typed):
                raise Refusal(f"A roll can have {key} or {other}, but not both. Leave one out.")
        borne = [name for name, amounts in lasting if amounts.get(key)]
        number = kinds.number_of(chosen, rule.choices)
        number += sum(amounts.get(key, 0) for _, amounts in lasting)
        number = int(bool(number)) if isinstance(game.kinds[key], Flag) else number
        given[names.fold(key)] = number
        if number and rule.bonus:
            parts.append(Part(names.listed(borne) or key, number * rule.bonus, unit))
        elif names.fold(key) not in test.reads:
            if rule.costs and typed.get(key):
                raise Refusal(
                    f"{key.capitalize()} has a cost, and does nothing here. Leave it out."
                )
            notes += [f"{key.capitalize()} counts for nothing in this roll."] * (key in typed)
        elif borne:
            play.working(f"{key.capitalize()}, from {names.listed(borne)}.", sheet)
        elif key in typed and rule.choices:
            notes.append(f"{key.capitalize()}: {chosen}.")
    return parts, notes


def pay(play: Play[Filed], sheet: Filed, typed: Values) -> None:
    """Take what the typed modifiers cost."""
    for key, rule in game_of(play).definition.modifiers.items():
        if rule.costs and (times := 1 if rule.choices and key in typed else int(typed.get(key, 0))):
            pays = tuple((str(amount * abs(times)), meter) for meter, amount in rule.costs.items())
            costs.pay(play, sheet, Held(key, "sheet", 0, Sentence(RESTS, pays=pays)), typed)


def prepare(
    play: Play[Filed],
    test: Test,
    scope: RuleScope,
    given: Given,
    trait: str,
    difficulty: int | None,
    typed: Values,
    ground: Sequence[Part] = (),
) -> Trial:
    """Make a roll ready. `scope` reads `given`, and a bonus that no formula reads is added."""
    game = game_of(play)
    sheet = cast("Filed", scope.bearer)
    standing = game.standing(sheet)
    parts, notes = modified(play, sheet, test, typed, given)
    parts += ground
    bonus = given["bonus"] = sum(part.amount for part in parts)
    given["trait"] = standing.worth(trait) if trait else 0
    given["score"] = standing.score(trait) if trait else 0
    for name, formula in test.let.items():
        given[names.fold(name)] = formulas.read(formula).value(scope)
    if difficulty is not None and not test.has_difficulty:
        notes.append("A difficulty counts for nothing in this roll.")
    target = scope.number(test.against) if difficulty is None else difficulty
    added = "bonus" not in test.reads
    target += bonus * (added and test.under)
    given["difficulty"] = target
    named = game.definition.checks.get(trait)
    template = "" if test.bands[0] is HIT else scope.pick(test.roll)
    label = named.trait if named else trait
    throw = Throw.of(template, scope, label) if template else Throw([], [])
    if not template:
        idle = added and not typed.keys().isdisjoint((BONUS, BONUS_DICE))
        notes += ["A bonus counts for nothing, as no roll is made."] * idle
    elif added and not test.under:
        throw.parts += parts
    elif parts:
        play.working(f"{trait or 'Roll'}: {', '.join(map(str, parts))}.", sheet)
    spends = _spent(play, sheet) if template and sheet.conditions else ()
    return Trial(test, sheet, trait, given, scope, throw, target, notes, spends)


def _spent(play: Play[Filed], sheet: Filed) -> list[str]:
    """A sheet's conditions that are good for one roll, and modify this one."""
    once = {names.fold(k) for k, rule in game_of(play).definition.conditions.items() if rule.once}
    borne = {names.fold(name) for name, amounts in play.lasting(sheet) if amounts} if once else once
    return [each.name for each in sheet.conditions if names.fold(each.name) in once & borne]
