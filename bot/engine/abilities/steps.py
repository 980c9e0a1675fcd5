"""Carries out a sentence's steps, through the game's own rules, with a line for each effect."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic

from bot.engine import actions, conditions, formulas, meters, names, random_tables, saves, uses
from bot.engine.abilities import amounts, scope
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.step_grammar import MAX_ATTACKS
from bot.engine.events import Note, Part
from bot.engine.map import aim, movement
from bot.engine.model import MAX_NAME, MAX_NUMBER, Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.sheet import MAX_ROUNDS, Condition, Ending, Item
from bot.engine.widgets import Meter

MAX_DEPTH = 4  # of abilities that set one another off
BUDGET = 3_000  # steps and dice, for one command
RIDER = "same blow"  # a modifier, which nobody can type, of damage that follows a blow's first

_HITS = (s.ON_HIT, s.ON_CRITICAL)


class Spent(Refusal):
    """The command has used up its budget."""


def fixed(effects: Sequence[s.Effect], lookup: Scope) -> str:
    """Lasting effects as a sentence for someone else to bear, with their formulas worked out."""

    def worked(effect: s.Effect) -> s.Effect:
        if not isinstance(effect, s.Modifier | s.Boost | s.Speed) or "{" not in effect.amount:
            return effect
        number = max(-99, min(amounts.whole(effect.amount, lookup), 99))
        signed = effect.amount[0] in "+-"
        return replace(effect, amount=f"{number:+}" if signed else str(max(0, number)))

    return str(s.Sentence(s.ALWAYS, steps=(s.Lasting(tuple(map(worked, effects))),)))


@dataclass
class Firing(Generic[S]):
    """One sentence at work. `other` is the other party to what set it off."""

    play: Play[S]
    held: Held
    bearer: S
    other: S | None = None
    weapon: str = ""
    moment: Mapping[str, int] = field(default_factory=dict)
    modifiers: Values = field(default_factory=dict)
    given: Mapping[str, int | formulas.Dice] | None = None  # names that a game's own rule adds
    kind: str = ""  # of any damage that names none
    bonus: Sequence[Part] = ()  # to its first damage
    twice: bool = False  # its damage is a critical hit's, whose dice are rolled twice
    avoided: bool = False
    _harmed: set[str] = field(default_factory=set)  # whom it has dealt damage
    _attacked: set[str] = field(default_factory=set)  # whom it attacked while they stood
    _rolled: dict[int, int] = field(default_factory=dict)  # by step, what all targets share
    _saved: Note | None = None  # the line for the present subject's last save

    def scope(self, subject: S | None = None) -> Scope:
        play, sentence = self.play, self.held.sentence
        bearer, other = play[self.bearer.id], self.other and play[self.other.id]
        ours = subject is None or (subject.id == bearer.id and not sentence.area)
        target = other if ours or subject is None else play[subject.id]
        line = play.line(bearer, target) if target and play.grid else None
        moment = {
            "round": play.scene.fight.round if play.scene.fight else 0,
            "distance": line.distance if line else 0,
            **self.moment,
        }
        weapon = self.weapon or self.held.name * (self.held.name in play.game.weapons(bearer))
        return Scope(play.game, bearer, target, other, weapon, moment, self.given)

    def fitting(self, subjects: Sequence[S]) -> list[S]:
        """Those for whom every `if` clause holds."""
        provisos = [formulas.read(text) for text in self.held.sentence.provisos]
        return [s for s in subjects if all(f.number(self.scope(s)) for f in provisos)]

    def run(self, subjects: Sequence[S]) -> None:
        """Take the sentence's steps for each subject in turn."""
        self.play.used.add((self.bearer.id, self.held.name))
        for subject in subjects:
            self._saved = None
            with self.play.concerning(self.bearer, subject):
                self._all(self.held.sentence.steps, subject)
                self.play.report()

    def _all(self, steps: Sequence[s.Step], subject: S) -> None:
        self.play.pause()
        for step in steps:
            self._spend(1)
            self._do(step, self.play[subject.id])

    def _spend(self, amount: int) -> None:
        self.play.effort += amount
        if self.play.effort > BUDGET:
            raise Spent(f"One command runs at most {BUDGET:,} steps and dice. Take fewer at once.")

    def _first_time(self, step: s.Step) -> bool:
        first, self._rolled[id(step)] = id(step) not in self._rolled, 0
        return first

    def _do(self, step: s.Step, subject: S) -> None:
        play, sentence = self.play, self.held.sentence
        match step:
            case s.If(formula, steps):
                if formulas.read(formula).number(self.scope(subject)):
                    self._all(steps, subject)
            case s.ToSelf(inner):
                if self._first_time(step):
                    self._do(inner, play[self.bearer.id])
            case s.Say(text):
                if self._first_time(step):
                    self._tell(f"“{text}”")
            case s.RollOn(table):
                if self._first_time(step):
                    self._tell(random_tables.roll(play, table))
            case s.Attack() if subject.id in self._attacked:
                self._attack(step, subject)
            case _ if play.game.dead(subject) and not (
                isinstance(step, s.Change) and sentence.trigger in (s.FALLS, s.ALLY_FALLS)
            ):
                pass
            case s.Harm():
                self._harm(step, subject)
            case s.Change():
                self._change(step, subject)
            case s.Afflict(condition, duration):
                self._afflict(step, subject, Condition(name=condition), duration)
            case s.Lasting(effects, duration):
                others = (o for o in s.flattened(sentence.steps) if isinstance(o, s.Lasting))
                number = next(i for i, other in enumerate(others, 1) if other is step)
                name = self.held.name[: MAX_NAME - 10] + " effect" * (
                    self.held.holder == "condition"
                )
                name += f" ({number})" * (number > 1)
                borne = Condition(name=name, does=fixed(effects, self.scope(subject)))
                self._afflict(step, subject, borne, duration)
            case s.Cure(condition):
                self._cure(condition, subject)
            case s.Try(check, steps):
                if self._passes(check):
                    self._all(steps, subject)
            case s.SaveOr():
                self._save_or(step, subject)
            case s.Avoid(save):
                self.avoided = self._saves(save, subject)
            case s.Shove():
                self._shove(step, subject)
            case s.Attack():
                self._attack(step, subject)
            case s.LoseTurn():
                self._lose_turn(subject)

    def _tell(self, text: str, *about: S) -> None:
        """Add a line to the card. What comes straight after a save shares that save's line."""
        events = self.play.events
        if events and events[-1] is self._saved:
            events[-1] = replace(self._saved, text=f"{self._saved.text} {text}")
        else:
            self.play.note(f"{self.held.label}: {text}", self.bearer, *about)

    def _aside(self, text: str, subject: S) -> None:
        """Say that nothing came of it, without giving away an ability that has not been seen."""
        seen = self.held.sentence.trigger == s.ACTION or self.held.holder == "condition"
        tell = self.play.note if seen else self.play.working
        tell(f"{self.held.label}: {text}", self.bearer, subject)

    def _secret(self, amount: str, subject: S) -> S | None:
        """Whose secret an amount is: its bearer's, or that of someone whose numbers it reads."""
        if any(map(scope.pries, amounts.formulas_in(amount))):
            read = (sheet for sheet in (subject, self.other) if sheet and sheet.secret)
            return next(read, self.bearer if self.bearer.secret else None)
        return self.bearer if self.bearer.secret else None

    def _amount(self, step: s.Step, amount: str, subject: S) -> int:
        """Roll a step's amount: once for all its targets, unless it depends on which."""
        if id(step) in self._rolled and not any(
            map(scope.about_others, amounts.formulas_in(amount))
        ):
            return self._rolled[id(step)]
        notation = amounts.filled(amount, self.scope(subject))
        if "{" in amount:
            notation = amounts.tidied(notation)
        if self.twice and isinstance(step, s.Harm) and not step.half:
            notation = amounts.doubled(notation)
        if notation.lstrip("-").isdigit():
            total = int(notation)
        elif (dice := amounts.dice_in(notation)) > amounts.MOST_DICE:
            raise Refusal(f"{amount} is {dice:,} dice, and the most is {amounts.MOST_DICE}.")
        else:
            self._spend(dice)
            roller = self._secret(amount, subject) or self.bearer
            total = self.play.roll(self.play[roller.id], notation, self.held.label)
        self._rolled[id(step)] = total = max(0, min(total, MAX_NUMBER))
        return total

    def _shown(self, number: int, amount: str, subject: S) -> str:
        return "" if self._secret(amount, subject) else f"{number} "

    def _difficulty(self, save: s.Save, subject: S | None = None) -> int | None:
        """Work out a save's number. None leaves it to the game."""
        if not save.difficulty:
            return None
        return max(1, amounts.whole(save.difficulty, self.scope(subject)))

    def _saves(self, save: s.Save, subject: S) -> bool:
        """Have a subject make a save, and tell whether it passed."""
        play, number = self.play, self._difficulty(save, subject)
        typed = saves.applicable(play, self.modifiers)
        trait = play.game.save_trait(subject, save.trait)
        source = self._secret(save.difficulty, subject) or self.bearer
        passed = saves.roll(
            play, subject, saves.Save(self.held.label, trait, number), source, typed
        )
        self._tell(
            f"{subject.name} {'makes' if passed else 'fails'} the {save.trait} save.", subject
        )
        last = play.events[-1] if play.narrating else None
        self._saved = last if isinstance(last, Note) else None
        return bool(passed)

    def _passes(self, check: s.Save) -> bool:
        """Have the bearer make a check."""
        play, bearer = self.play, self.play[self.bearer.id]
        number = self._difficulty(check)
        typed = saves.applicable(play, self.modifiers)
        tried = saves.Save(self.held.label, play.game.trait(bearer, check.trait), number)
        passed = bool(saves.roll(play, bearer, tried, bearer, typed))
        self._tell(f"{bearer.name} {'passes' if passed else 'fails'} the {check.trait} check.")
        return passed

    def _save_or(self, step: s.SaveOr, subject: S) -> None:
        """Roll a save, and take the steps for failing it.

        Damage that a save decides is no part of a critical hit.
        """
        twice, self.twice = self.twice, False
        if not self._saves(step.save, subject):
            self._all(step.steps, subject)
        elif step.half:
            for harm in step.steps:
                if isinstance(harm, s.Harm) and not self.play.game.dead(self.play[subject.id]):
                    self._harm(harm, self.play[subject.id], halved=True)
        self.twice = twice

    def _harm(self, step: s.Harm, subject: S, halved: bool = False) -> None:
        play, total = self.play, self._amount(step, step.amount, subject)
        if self.bonus:
            play.working(f"{total} {' '.join(map(str, self.bonus))}", self.bearer)
            total, self.bonus = max(0, total + sum(part.amount for part in self.bonus)), ()
        if halved or (step.half and self._saves(step.half, subject)):
            total //= 2
        kind = step.kind or self.kind or play.game.damage_types[0]
        words = " ".join(filter(None, ("raw" * step.raw, step.kind or self.kind, "damage")))
        self._tell(
            f"{subject.name} is dealt {self._shown(total, step.amount, subject)}{words}.", subject
        )
        line = len(play.events) - 1
        if self._secret(step.amount, subject) and play.narrating and step.amount.isdigit():
            play.working(f"{self.held.label} deals {total}.", self.bearer)
        source = None if self.bearer.id == subject.id else play[self.bearer.id]
        rider = subject.id in self._harmed or self.held.sentence.trigger in _HITS
        self._harmed.add(subject.id)
        flags = {key: True for key, on in (("raw", step.raw), (RIDER, rider)) if on}
        actions.damage(play, subject, total, kind, flags, source)
        if play.narrating and self.held.sentence.trigger == s.FALLS:
            self._lead_if_felled(subject, line)

    def _lead_if_felled(self, before: S, line: int) -> None:
        """Move the line that felled someone to the top of the card, where the fall goes."""
        play, cause = self.play, self.play.events[line]
        felled = play.game.down(play[before.id]) and not play.game.down(before)
        if felled and isinstance(cause, Note):
            play.events[line] = replace(cause, lead=True)

    def _change(self, step: s.Change, subject: S) -> None:
        play, game = self.play, self.play.game
        meter = game.meter_named(subject, step.meter) if step.meter else game.meters(subject)[0]
        if meter is None:
            play.working(
                f"{self.held.label}: {subject.name} has no {step.meter}.", self.bearer, subject
            )
        elif step.verb == "heal":
            self._heal(step, subject, meter)
        else:
            total = self._amount(step, step.amount, subject)
            meters.gain(play, subject, meter, total if step.verb == "gain" else -total)
            after = next(
                (m for m in game.all_meters(play[subject.id]) if m.name == meter.name), meter
            )
            shown = self._shown(total, step.amount, subject)
            if after.value == meter.value:
                self._aside(f"{subject.name}'s {meter.name} stays as it is.", subject)
            else:
                self._tell(f"{subject.name} {step.verb}s {shown}{meter.name}.", subject)

    def _heal(self, step: s.Change, subject: S, meter: Meter) -> None:
        """Heal a meter. An NPC's answer to a fall can raise the fallen, as a GM's healing can."""
        play, trigger = self.play, self.held.sentence.trigger
        raises = trigger in (s.FALLS, s.ALLY_FALLS) and self.bearer.npc
        if refusal := play.game.past_healing(subject, meter.name, raises):
            self._aside(refusal, subject)
        elif meter.whole and (trigger == s.ACTION or self.held.sentence.costs):
            self._aside(f"{subject.name} has nothing to heal.", subject)
        elif not meter.whole:
            total = self._amount(step, step.amount, subject)
            meters.heal(play, subject, meter, total, raises)
            shown = self._shown(total, step.amount, subject)
            self._tell(
                f"{subject.name} is healed{f' for {shown}'.rstrip() * bool(shown)}.", subject
            )

    def _afflict(self, step: s.Step, subject: S, condition: Condition, lasts: s.Duration) -> None:
        play, until = self.play, lasts.until
        if lasts.rounds:
            rounds = min(self._amount(step, lasts.rounds, subject), MAX_ROUNDS)
            if not rounds:
                return
            condition = condition.but(until=conditions.for_rounds(play, rounds))
        elif until == "start" or until == "end":
            condition = condition.but(until=conditions.until_next(play, until, subject))
        elif until == "source":
            condition = condition.but(until=conditions.until_next(play, "end", self.bearer))
        elif until == "rest" or until == "fight":
            condition = condition.but(ends=until)
        if save := lasts.save:
            number = self._difficulty(save, subject)
            ending = Ending(trait=save.trait, difficulty=number, by=self.bearer.id)
            condition = condition.but(save=ending.but(action=lasts.escape))
        by = conditions.holder(play, subject, condition.name, self.bearer)
        if lasts.escape and not by:  # what one escape ends, one hold keeps up
            by = next((c.by for c in subject.conditions if c.save == condition.save), "")
        if conditions.repelled(play, subject, condition.name):
            self._tell(f"{subject.name} cannot be made {condition.name}.", subject)
            return
        play.report()
        play.game.afflict(play, subject, condition.but(by=by))
        play.told(subject)
        described = conditions.describe(play, condition)
        if isinstance(step, s.Lasting):
            lasting = described.removeprefix(condition.name)
            effects = condition.does.removeprefix(f"{s.ALWAYS}: ")
            self._tell(f"{subject.name} gains: {effects}{lasting}.", subject)
        else:
            self._tell(f"{subject.name} is {described}.", subject)

    def _cure(self, name: str, subject: S) -> None:
        play = self.play
        if held := names.lookup(name, {c.name: c.name for c in subject.conditions}):
            play.report()
            play.told(conditions.remove(play, subject, held))
            self._tell(f"{subject.name} is no longer {held}.", subject)
        elif self.held.sentence.trigger == s.ACTION:
            self._tell(f"{subject.name} is not {name}.", subject)

    def _shove(self, step: s.Shove, subject: S) -> None:
        play, bearer = self.play, self.play[self.bearer.id]
        if subject.id != bearer.id:
            wanted = max(0, amounts.whole(step.distance, self.scope(subject)))
            went = movement.push(play, bearer, subject, wanted if step.verb == "push" else -wanted)
            far = f"{wanted if went is None else went} {play.game.unit}"
            moved = (
                f"cannot be {step.verb}ed any farther" if went == 0 else f"is {step.verb}ed {far}"
            )
            self._tell(f"{subject.name} {moved}.", subject)

    def _attack(self, step: s.Attack, subject: S) -> None:
        play = self.play
        times = min(amounts.whole(step.times, self.scope(subject)), MAX_ATTACKS)
        for _ in range(times if subject.id != self.bearer.id else 0):
            bearer, target = play[self.bearer.id], play[subject.id]
            felled = target.id in self._attacked and play.game.fallen(target)
            if felled and self.held.sentence.trigger == s.ACTION and play.game.spares(play, bearer):
                continue
            if not self._can_attack(step, target):
                return
            if not play.game.fallen(target):
                self._attacked.add(target.id)
            self._spend(10)
            weapon = self._weapon(step, bearer, target)
            self._tell(f"{bearer.name} attacks {target.name}.", target)
            actions.attack(play, bearer, [target], weapon, {**self.modifiers, uses.PAID: True})

    def _can_attack(self, step: s.Attack, target: S) -> bool:
        """Tell whether to make an attack step.

        A trigger passes over a target that is out of reach. An action goes on, and is refused.
        """
        play, game, trigger = self.play, self.play.game, self.held.sentence.trigger
        bearer = play[self.bearer.id]
        if game.dead(target) or (game.hindrance(bearer) and not self.modifiers.get("force")):
            return False
        if trigger == s.ACTION:
            return True
        reach = game.reach(bearer, self._weapon(step, bearer, target))
        return not game.blocked(bearer, "attacking") and aim.within(play, bearer, target, reach)

    def in_reach(self, subjects: Sequence[S]) -> list[S]:
        """Those on whom it would do anything, if all that it does is attack."""
        steps = self.held.sentence.steps
        attacks = [step for step in steps if isinstance(step, s.Attack)]
        if len(attacks) < len(steps):
            return list(subjects)
        return [each for each in subjects if any(self._can_attack(a, each) for a in attacks)]

    def _weapon(self, step: s.Attack, bearer: S, target: S) -> str:
        """What a step attacks with. A stat block may print an attack for its abilities alone."""
        game, sentence = self.play.game, self.held.sentence
        carried = game.weapons(bearer)
        if sentence.reach and sentence.trigger in s.MOVEMENT and not step.weapon:
            close = ((name, game.melee_reach(bearer, name)) for name in carried)
            fit = (
                name for name, far in close if far and aim.within(self.play, bearer, target, far)
            )
            return next(fit, carried[0])
        printed = game.weapon(bearer, step.weapon) if step.weapon else None
        if printed is not None and not isinstance(printed, Item):
            return step.weapon
        named = step.weapon or self.held.name * (self.held.name in carried)
        return names.pick(named, carried, "weapon") if named else carried[0]

    def _lose_turn(self, subject: S) -> None:
        """End a subject's turn, or have it lose the next if it is not up."""
        play = self.play
        if not play.in_fight(subject) or (
            subject.id in play.fight.slot.members and not subject.done
        ):
            play.change(subject, done=play.in_fight(subject))
            play.balked.add(subject.id)
        else:
            lost = Condition(name="losing a turn", does="start of turn, consumed: lose turn")
            conditions.put_on(play, subject, lost.but(ends="fight"))
        self._tell(f"{subject.name} loses the turn.", subject)
