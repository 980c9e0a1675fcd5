"""Fills in what a sentence leaves unsaid, and refuses one that could never do what it says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.engine import formulas
from bot.engine.abilities import amounts, scope
from bot.engine.abilities import sentences as s
from bot.engine.abilities.cursor import Cursor
from bot.engine.abilities.sentences import Sentence, Step
from bot.engine.abilities.vocabulary import Vocabulary

_COUNTED = (s.Harm, s.Change, s.Modifier, s.Boost)
_FIGHTING = ("on attacks", "on damage", "against it")


def lasts(sentence: Sentence) -> bool:
    """Whether its steps are all lasting effects with no end."""
    return all(
        isinstance(step, s.If) or (isinstance(step, s.Lasting) and not step.duration)
        for step in s.flattened(sentence.steps)
    )


def checked(cursor: Cursor, found: Sequence[tuple[Sentence, int, int]]) -> tuple[Sentence, ...]:
    """Fill in each sentence, and refuse one that makes no sense.

    Each comes with where it starts and ends in the text.
    """
    whole = [filled(sentence) for sentence, _, _ in found]
    for index, (_, start, end) in enumerate(found if not cursor.words.lenient else ()):
        cure = fault(cursor.words, whole[index])
        if whole[index].trigger == s.ACTION and any(e.trigger == s.ACTION for e in whole[:index]):
            cure = "An ability has one action. Make this another ability."
        if cure:
            raise cursor.mistake(start, cure, end)
    return tuple(whole)


def fault(words: Vocabulary, sentence: Sentence) -> str:
    """Why a sentence could never do what it says; empty if it could."""
    return next(_faults(words, filled(sentence)), "")


def filled(sentence: Sentence) -> Sentence:
    """Fill in the trigger, the target and the costs that a sentence leaves unsaid."""
    steps = list(s.flattened(sentence.steps))
    avoids = any(isinstance(step, s.Avoid) for step in steps)
    trigger = sentence.trigger or (
        s.WHEN_HIT if avoids else s.ALWAYS if lasts(sentence) and not sentence.costs else s.ACTION
    )
    who = sentence.who
    outward = all(isinstance(step, s.Attack | s.Shove | s.If | s.SaveOr) for step in steps)
    outward = outward and all(step.steps for step in steps if isinstance(step, s.SaveOr))
    if not (who or sentence.shape) and outward and trigger in (*s.STRUCK, s.ALLY_FALLS, s.ON_MISS):
        who = "target" if trigger == s.ON_MISS else "attacker"
    return replace(
        sentence,
        trigger=trigger,
        who=who,
        free=sentence.free and trigger == s.ACTION,
        reaction=sentence.reaction or avoids,
    )


def on_bearer(sentence: Sentence) -> bool:
    """Whether its steps are for the bearer alone."""
    aimed = sentence.trigger in (s.ACTION, s.ON_HIT, s.ON_CRITICAL, *s.MOVEMENT)
    return sentence.who == "self" or not (sentence.who or sentence.shape or aimed)


def conditions_named(sentence: Sentence) -> Iterator[str]:
    """Give each condition that a sentence brings, ends, guards against or asks about."""
    for step in s.flattened(sentence.steps):
        if isinstance(step, s.Afflict | s.Cure):
            yield step.condition
        elif isinstance(step, s.Lasting):
            yield from (e.what for e in step.effects if isinstance(e, s.Guard) and e.condition)
    for formula in formulas_of(sentence):
        yield from (name for _, name in formula.conditions)


def formulas_of(sentence: Sentence) -> Iterator[formulas.Formula]:
    yield from map(formulas.read, sentence.provisos)
    for step in s.flattened(sentence.steps):
        if isinstance(step, s.If):
            yield formulas.read(step.formula)
    yield from amounts.formulas_in(str(replace(sentence, steps=())))
    for step in s.flattened(sentence.steps):
        if not isinstance(step, s.Say | s.If | s.SaveOr | s.ToSelf):
            yield from amounts.formulas_in(str(step))
        elif isinstance(step, s.SaveOr):
            yield from amounts.formulas_in(step.save.difficulty)


def _faults(words: Vocabulary, sentence: Sentence) -> Iterator[str]:
    steps = list(s.flattened(sentence.steps))
    if sentence.trigger == s.ALWAYS:
        yield from _of_always(sentence, steps)
    else:
        yield from _of_trigger(words, sentence, steps)
        yield from _of_who(sentence, steps)
    for step in steps:
        for each in step.effects if isinstance(step, s.Lasting) else (step,):
            if isinstance(each, _COUNTED) and each.amount.lstrip("+-") == "0":
                yield f"“{each}” does nothing. Give a number from 1."
    if sentence.others and sentence.who == "foes":
        yield "Foes never include the bearer. Leave out “other”."
    pointed = words.game.action_meter in [meter for _, meter in sentence.pays]
    if sentence.free and (sentence.reaction or pointed):
        yield "It is free, or it has that cost. Keep one."
    if sentence.off_turn and sentence.trigger != s.ACTION:
        yield "Only an action waits for its bearer's turn. Leave out “off turn”."
    if sentence.consumed and words.holder == "sheet":
        yield "Only an item or a condition is consumed. Write 1/day, or use /item define."


def _of_always(sentence: Sentence, steps: list[Step]) -> Iterator[str]:
    if not lasts(sentence):
        yield "What holds always is a lasting effect, with no end. For this, try “start of turn”."
    if sentence.costs:
        yield "What holds always has no cost. Make it an action that lasts “for 3 rounds”."
    if sentence.shape or sentence.range or sentence.who not in ("", "self", *s.GROUPS):
        yield "What holds always is for its bearer, or for “allies within 3” and the like."
    effects = [effect for step in steps if isinstance(step, s.Lasting) for effect in step.effects]
    fighting = all(isinstance(e, s.Modifier) and e.scope in _FIGHTING for e in effects)
    if sentence.kinds:
        yield "A damage type narrows only “on hit”, “when hit” and “when harmed”."
    if (sentence.reach or sentence.weapon) and not fighting:
        yield "That narrows only modifiers “on attacks”, “on damage” or “against it”."
    if sentence.weapon and (
        sentence.area or any(e.scope == "against it" for e in effects if isinstance(e, s.Modifier))
    ):
        yield "“with” is for the bearer's own attacks."
    for formula in formulas_of(sentence):
        if names := scope.of_the_moment(formula):
            yield f"What holds always cannot read “{names[0]}”."
        if scope.about_others(formula) and (sentence.area or not fighting):
            yield "Only its bearer's modifier on attacks, on damage or against it has a target."


def _of_trigger(words: Vocabulary, sentence: Sentence, steps: list[Step]) -> Iterator[str]:
    trigger, game = sentence.trigger, words.game
    for step in steps:
        if isinstance(step, s.Lasting) and not step.duration:
            yield f"Say how long “{step}” lasts, as in “for 3 rounds”. Or begin with “always”."
        if isinstance(step, s.Avoid) and not any(kind.blow for kind in game.prompt_kinds):
            yield "This game asks nothing of a target before a hit, so none can be avoided."
        if isinstance(step, s.Avoid) and (trigger != s.WHEN_HIT or not on_bearer(sentence)):
            yield f"Only its bearer avoids a hit: when hit, reaction: {step}"
    if trigger == s.FALLS:
        yield from _of_the_fallen(sentence, steps)
    if trigger == s.ON_CRITICAL and not game.critical:
        yield "This game has no critical hits. Write “on hit”."
    attack = trigger in (*s.ATTACKING, s.WHEN_HIT)
    close = sentence.reach == "melee" and trigger in (s.ACTION, s.ENTERS, s.LEAVES)
    if sentence.reach and not (attack or close):
        yield f"“{sentence.reach}” narrows only “on hit”, “on miss” and “when hit”. Try “range 3”."
    if sentence.weapon and trigger not in s.ATTACKING:
        yield "“with” narrows only “on hit” and “on miss”. To attack: attack with WEAPON"
    if sentence.kinds and trigger not in (s.ON_HIT, s.ON_CRITICAL, s.WHEN_HIT, s.HARMED):
        yield "A damage type here narrows only “on hit”, “when hit” and “when harmed”."
    for formula in formulas_of(sentence):
        named = scope.of_the_moment(formula)
        if "dealt" in named and trigger not in (s.ON_HIT, s.ON_CRITICAL, s.WHEN_HIT, s.HARMED):
            yield "“dealt” is the harm of a hit, so it needs “on hit”, “when hit” or “when harmed”."
        if "margin" in named and trigger != s.ON_FAILURE and not words.ruling:
            yield "“margin” is how far a check fell short, so it needs “on failed check”."
        if scope.about_others(formula) and on_bearer(sentence) and trigger not in s.WITH_ANOTHER:
            yield "This sentence has no target or attacker for its formula to read."


def _of_the_fallen(sentence: Sentence, steps: list[Step]) -> Iterator[str]:
    if sentence.reaction:
        yield "One who has fallen has no reaction to spend. Leave out “reaction”."
    kinds = set(map(type, steps))
    if s.Attack in kinds and s.Change not in kinds:  # unless it is healed first
        yield "One who has fallen makes no attack. Try “when it falls, attacker: 1d6 damage”."


def _of_who(sentence: Sentence, steps: list[Step]) -> Iterator[str]:
    trigger, who = sentence.trigger, sentence.who
    paired = trigger in (s.ACTION, *s.WITH_ANOTHER)
    if who == "attacker" and trigger not in (*s.STRUCK, s.ALLY_FALLS):
        yield "There is an attacker only “when hit”, “when harmed” or when someone falls."
    if who in ("ally", "foe", "target") and not paired:
        group = "allies" if who == "ally" else "foes"
        yield f"Nobody chooses a target at that moment. Write “{group} within 3”."
    if who == "ally" and trigger not in (s.ACTION, s.ALLY_FALLS):
        yield "No one ally takes part at that moment. Write “allies within 3”."
    if sentence.shape in ("cone", "line") and not paired:
        yield f"Nobody aims a {sentence.shape} at that moment. Write “foes within 3”."
    if sentence.shape and (sentence.within or who not in ("", *s.GROUPS)):
        yield f"A {sentence.shape} catches everyone in it, or only “foes” or “allies”."
    if sentence.range and (sentence.within or not paired or sentence.shape in ("cone", "line")):
        yield "“range” is how far off one target can be. This sentence has none."
    if sentence.range and trigger == s.ACTION and not sentence.shape and who in ("self", *s.GROUPS):
        yield "“range” is how far off one target can be. For a group, write “foes within 3”."
    if on_bearer(sentence) and any(isinstance(step, s.Attack | s.Shove) for step in steps):
        yield "That would be aimed at its own bearer. Add whom: “attacker”, or “foes within 1”."
