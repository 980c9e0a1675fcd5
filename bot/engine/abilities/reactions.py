"""Abilities as answers to prompts: a reaction that is offered, and a way to avoid a hit."""

from collections.abc import Sequence
from typing import Any

from bot.engine.abilities import costs, noticing, triggers
from bot.engine.abilities.bearing import AVOIDING, Held
from bot.engine.abilities.steps import MAX_DEPTH, Firing
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.play import Play, S
from bot.engine.resuming import Incoming, PromptKind, Unsaved, unpack
from bot.engine.scene import Pending, Prompt

_REACT, _DECLINE = "React", "Let it pass"


def _label(sheet: S, held: Held, taken: Sequence[str]) -> str:
    """Word an ability as a choice. That is public, so it names no ability of a secret NPC."""
    label = _REACT if sheet.secret else held.label[: MAX_NAME - 6]
    numbered = (label, *(f"{label} ({number})" for number in range(2, len(taken) + 2)))
    return next(each for each in numbered if each.lower() not in map(str.lower, taken))


def _offered(play: Play[S], prompt: Prompt, pending: Pending) -> list[str]:
    try:
        ready = triggers.prepared(play, pending)
    except Refusal:
        return [_DECLINE]
    return [_label(ready[0].bearer, ready[0].held, [_DECLINE]), _DECLINE] if ready else [_DECLINE]


def _take_up(play: Play[S], prompt: Prompt, pending: Pending, choice: str) -> None:
    if choice != _DECLINE:
        with triggers.guarded(play, play[prompt.who], pending.name):
            if ready := triggers.prepared(play, pending):
                triggers.carry_out(play, pending, *ready)


OFFER: PromptKind[Any, Pending] = PromptKind(triggers.OFFER, Pending, _offered, _take_up)


def _pending(prompt: Prompt) -> Pending:
    data = prompt.data if isinstance(prompt, Unsaved) else prompt.resume
    return Pending.model_validate(data)


def _avoiding(
    play: Play[S], prompt: Prompt, taken: Sequence[str]
) -> dict[str, tuple[Firing[S], Incoming]]:
    """The ways that the one asked has to avoid this blow, by the choice that takes each."""
    sheet = play[prompt.who]
    ways = noticing.waiting_for(play, sheet, AVOIDING)
    if not (ways and play.game.prompt_kinds) or max(play.depth, prompt.depth) >= MAX_DEPTH:
        return {}
    kind, data = unpack(play, prompt)
    blow, found = kind.blow(data) if kind.blow else None, dict[str, tuple[Firing[S], Incoming]]()
    for held in ways if blow else ():
        firing = Firing(play, held, sheet, play[prompt.source])
        try:
            able = not costs.lack(play, sheet, held) and firing.fitting([sheet])
        except Refusal:
            continue
        if blow and able and noticing.fits(play, held, blow.melee, blow.kind):
            found[_label(sheet, held, [*taken, *found])] = firing, blow
    return found


def choices(play: Play[S], prompt: Prompt) -> Sequence[str]:
    """List the answers to a prompt: the game's own, and any ability that avoids the hit."""
    if prompt.kind == OFFER.name:
        return _offered(play, prompt, _pending(prompt))
    own = play.game.choices(play, prompt)
    ways = AVOIDING in play.kinds and _avoiding(play, prompt, own)
    return [*own[:-1], *ways, own[-1]] if ways else own


def best(play: Play[S], prompt: Prompt, offered: Sequence[str]) -> str:
    """Pick the answer for `defend=auto`. An ability is used whenever it can be."""
    if prompt.kind == OFFER.name:
        return offered[0]
    if AVOIDING in play.kinds and noticing.waiting_for(play, play[prompt.who], AVOIDING):
        own = play.game.choices(play, prompt)
        if way := next((choice for choice in offered if choice not in own), None):
            return way
    return play.game.best_choice(play, prompt, offered)


def answer(play: Play[S], prompt: Prompt, choice: str) -> None:
    """Carry out an answer. A hit that an ability fails to avoid is then simply taken."""
    if prompt.kind == OFFER.name:
        _take_up(play, prompt, _pending(prompt), choice)
        return
    if AVOIDING in play.kinds and noticing.waiting_for(play, play[prompt.who], AVOIDING):
        own = play.game.choices(play, prompt)
        if way := _avoiding(play, prompt, own).get(choice):
            if _avoids(play, prompt, *way):
                return
            choice = own[-1]
    play.game.answer(play, prompt, choice)


def _avoids(play: Play[S], prompt: Prompt, firing: Firing[S], blow: Incoming) -> bool:
    target, attacker, avoided = play[prompt.who], play[prompt.source], False
    play.depth += 1
    try:
        with triggers.guarded(play, target, firing.held.label):
            costs.pay(play, target, firing.held, {})
            firing.run([target])
            costs.wear(play, target, firing.held, {})
            avoided = firing.avoided
    finally:
        play.depth -= 1
    if avoided:
        play.lead(f"{target.name} avoids {attacker.name}'s {blow.weapon}.", target, attacker)
        play.missed(target, attacker, blow.weapon, melee=blow.melee)
    return avoided
