"""Runs the queue of sentences that have been set off, each by itself and within limits."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.dice import DiceError
from bot.engine import actions, prompts
from bot.engine.abilities import costs, noticing, targets
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.steps import MAX_DEPTH, Firing, Spent
from bot.engine.entered_dice import WrongFace
from bot.engine.map import placing
from bot.engine.model import Refusal
from bot.engine.play import Play, S
from bot.engine.scene import Pending, Prompt

OFFER = "ability"  # the kind of prompt that offers a reaction

# What a sheet's own abilities still answer once it has fallen.
_LAST_WORDS = (*s.STRUCK, s.REACHES, s.ON_HIT, s.ON_CRITICAL, s.RESTS)


def run(play: Play[S]) -> None:
    """Fire all that has been set off, but what waits on an open prompt."""
    if play.triggering or not play.kinds:
        return
    noticing.collect(play)
    if not play.scene.queue:
        return
    play.triggering, depth = True, play.depth
    try:
        while play.scene.queue and (due := _next(play)):
            play.scene = play.scene.but(queue=tuple(p for p in play.scene.queue if p is not due))
            play.depth = due.depth
            play.pause()
            _fire(play, due)
            noticing.collect(play)
    finally:
        play.triggering, play.depth = False, depth


def _next(play: Play[S]) -> Pending | None:
    open_prompts = prompts.waiting(play)
    ready = (p for p in play.scene.queue if not any(_waits(p, each) for each in open_prompts))
    return next(ready, None)


def _waits(pending: Pending, prompt: Prompt) -> bool:
    """Whether the prompt is one that the same blow opened."""
    pair = {pending.who, pending.other or pending.who}
    return (
        prompt.kind != OFFER and prompt.id >= pending.stamp and pair == {prompt.who, prompt.source}
    )


def _held_of(play: Play[S], pending: Pending) -> Held | None:
    sentences = play.game.language.stored(pending.does)
    return Held(pending.name, pending.holder, pending.index, sentences[0]) if sentences else None


@contextmanager
def guarded(play: Play[S], bearer: S, label: str) -> Iterator[None]:
    """Take back a faulty sentence alone, and say so."""
    _report(play, bearer)
    try:
        with play.attempt():
            yield
    except WrongFace:
        raise
    except (Refusal, DiceError) as error:
        play.fault(bearer, label, error)
        if isinstance(error, Spent):
            play.scene = play.scene.but(queue=())


@contextmanager
def _as_it_passed(play: Play[S], pending: Pending) -> Iterator[None]:
    """Put a mover back where it set the sentence off. It goes on after, unless it was shifted."""
    mover = play.sheets.get(pending.other)
    now = play.body(mover) if mover and pending.at else None
    if mover and now and pending.at and placing.grid_of(play).holds(pending.at):
        placing.place(play, mover, pending.at)
    try:
        yield
    finally:
        if mover and now and placing.grid_of(play).tokens.get(mover.id) == pending.at:
            placing.place(play, mover, now.at)


def prepared(play: Play[S], pending: Pending) -> tuple[Firing[S], list[S]] | None:
    """The firing and its targets, if the sentence still can and would do anything."""
    bearer, held, game = play.sheets.get(pending.who), _held_of(play, pending), play.game
    if bearer is None or held is None:
        return None
    sentence, other = held.sentence, play.sheets.get(pending.other)
    if sentence.trigger not in _LAST_WORDS and (
        game.dead(bearer) if held.holder == "condition" else game.fallen(bearer)
    ):
        return None
    if sentence.costs and costs.lack(play, bearer, held):
        return None
    moment = {"dealt": pending.dealt, "margin": pending.margin}
    firing = Firing(play, held, bearer, other, pending.weapon, moment, given=pending.given or None)
    if pending.given:
        firing.kind, firing.twice = game.rider(bearer, pending.weapon, pending.given)
    with _as_it_passed(play, pending):
        found = targets.triggered(play, bearer, sentence, other)
        if bearer.hidden and sentence.trigger not in s.MOVEMENT:
            found = [sheet for sheet in found if sheet.hidden]
        found = firing.in_reach(firing.fitting(found))
    if sentence.costs and sentence.trigger not in (s.FALLS, s.ALLY_FALLS):
        found = [sheet for sheet in found if not game.dead(sheet)]
    return (firing, found) if found else None


def _fire(play: Play[S], pending: Pending) -> None:
    """Run one queued sentence, or offer it as a prompt if it is a reaction."""
    if (bearer := play.sheets.get(pending.who)) is None:
        return
    with guarded(play, bearer, pending.name):
        if (ready := prepared(play, pending)) is None:
            return
        firing, found = ready
        if pending.depth > MAX_DEPTH:
            stops = f"The chain of abilities stops here, {MAX_DEPTH} deep."
            play.note(stops, bearer, *found)
        elif firing.held.sentence.reaction:
            other = firing.other or bearer
            whom = f" on {other.name}" * (other in found and other is not bearer)
            what = "react" if bearer.secret else f"use {firing.held.label}{whom}"
            prompts.ask(play, bearer, other, f"{bearer.name} can {what}.", pending)
        else:
            carry_out(play, pending, firing, found)


def carry_out(play: Play[S], pending: Pending, firing: Firing[S], found: list[S]) -> None:
    """Pay for a sentence and run it. A hidden NPC that strikes at a passer-by is seen."""
    held, bearer = firing.held, firing.bearer
    if bearer.hidden and not all(sheet.hidden for sheet in found):
        firing.bearer = bearer = actions.come_out(play, bearer)
    with play.concerning(bearer):
        costs.pay(play, bearer, held, {})
        play.given.append(pending.given)
        try:
            with _as_it_passed(play, pending):
                firing.run(found)
        finally:
            play.given.pop()
        costs.wear(play, bearer, held, {})
    _report(play, bearer)


def _report(play: Play[S], bearer: S) -> None:
    """Report the changes so far, unless the bearer is hidden.

    Then they wait, since their place on the card would betray it.
    """
    if not bearer.hidden:
        play.report()
