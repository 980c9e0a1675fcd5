"""Abilities as things to do with `/act`."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.engine import names, saves
from bot.engine.abilities import costs, escaping, noticing, targets, triggers
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import NOTHING, Held
from bot.engine.abilities.sentences import Sentence
from bot.engine.abilities.steps import Firing
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.results import Action

_HARMFUL = (s.Harm, s.Attack, s.Shove, s.SaveOr, s.LoseTurn)
_SPOKEN = {
    r"\btarget\.(?!has\()": "the target's ",
    " == ": " is ",
    " != ": " is not ",
    " <= ": " is at most ",
    " >= ": " is at least ",
    " < ": " is under ",
    " > ": " is over ",
}


def _aloud(formula: str) -> str:
    """Word a formula for a player: `target.HP == 0` is `the target's HP is 0`."""
    for written, spoken in _SPOKEN.items():
        formula = re.sub(written, spoken, formula)
    return formula


def hostile(sentence: Sentence) -> bool:
    """Tell whether a sentence is an attack on someone else."""
    if sentence.who in ("self", "ally", "allies"):
        return False
    own = [step.step for step in s.flattened(sentence.steps) if isinstance(step, s.ToSelf)]
    harmful = (step for step in s.flattened(sentence.steps) if type(step) in _HARMFUL)
    return sentence.who in ("foe", "foes") or any(step not in own for step in harmful)


def usable(play: Play[S], sheet: S) -> dict[str, Held]:
    """Its actions by name. With no map to show a foe's move, its movement triggers are too."""
    borne, found = play.game.language.of(sheet), dict[str, Held]()
    if borne is not NOTHING:
        for trigger in (s.ACTION, *(() if play.body(sheet) else s.MOVEMENT)):
            for held in borne.on.get(trigger, ()):
                again = (
                    f" ({held.holder if trigger == s.ACTION else trigger.partition(' foe ')[2]})"
                )
                found[held.name + again * (held.name in found)] = held
    return found


def available(play: Play[S], sheet: S) -> list[Action]:
    own = [declared(play, sheet, name, held) for name, held in usable(play, sheet).items()]
    return [*escaping.available(sheet), *own] if sheet.conditions else own


def declared(play: Play[S], sheet: S, name: str, held: Held) -> Action:
    """Make the `/act` action for a sentence."""
    sentence, harms = held.sentence, hostile(held.sentence)
    aim: Literal["none", "one", "optional", "area"] = "optional"
    if sentence.area or sentence.who == "self":
        aim = "area" if sentence.area else "none"
    elif harms or sentence.trigger != s.ACTION:
        aim = "one"
    words = play.game.common.get(held.name) if held.name not in sheet.does else None
    words = words or held.text.removeprefix(s.ACTION).lstrip(",: ")
    help_text = " · ".join(filter(None, (costs.left(sheet, held), words)))
    off_turn = sentence.off_turn or sentence.reaction or sentence.trigger != s.ACTION
    return Action(name, help_text, aim, off_turn, harms, partial(use, held))


def use(held: Held, play: Play[S], actor: S, named: Sequence[S], modifiers: Values) -> None:
    """Take an ability as an action: find its targets, pay for it, and run it."""
    forced, sentence = modifiers.get("force"), held.sentence
    if not forced and (reason := costs.lack(play, actor, held)):
        raise Refusal(reason)
    found = targets.chosen(play, actor, held, named, modifiers)
    firing = Firing(play, held, actor, named[0] if named else None, modifiers=modifiers)
    if not forced and not (found := firing.fitting(found)):
        raise Refusal(f"{held.label} works only if {names.listed(map(_aloud, sentence.provisos))}.")
    costs.pay(play, actor, held, modifiers)
    others = [sheet for sheet in found if sheet.id != actor.id]
    whom = f" on {names.listed((sheet.name for sheet in others), most=6)}" * bool(others)
    play.lead(f"{actor.name} uses {held.label}{whom}.", actor, *others)
    rolls = any(isinstance(step, s.Attack | s.Try) for step in s.flattened(sentence.steps))
    unused = saves.applicable(play, modifiers)
    if unused and not rolls and " save " not in f" {sentence} ":
        play.note(f"{held.label} has no save or attack for {names.listed(unused)}.", actor)
    firing.run(found)
    costs.wear(play, actor, held, modifiers)


def before_acting(play: Play[S], actor: S) -> bool:
    """Run `before acting`, and say whether the action still goes ahead."""
    if not (found := noticing.waiting_for(play, actor, s.ACTING)):
        return True
    play.balked.discard(actor.id)
    noticing.enqueue(play, actor, found)
    triggers.run(play)
    if actor.id not in play.balked and not play.game.hindrance(play[actor.id]):
        return True
    play.lead(f"{actor.name} fails to act.", actor)
    return False
