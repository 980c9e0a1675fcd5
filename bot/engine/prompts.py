"""Reactions. An attack stops at a prompt, which is saved, and carries on when it is answered."""

from collections.abc import Sequence
from typing import Any

from bot.dice import DiceError
from bot.engine.entered_dice import Hand, WrongFace
from bot.engine.events import PromptChanged, Unasked
from bot.engine.model import Model, Refusal
from bot.engine.play import Play, S
from bot.engine.resuming import Unsaved
from bot.engine.scene import MAX_PROMPTS, Prompt

_UNSAVED = Unsaved(id="", who="", source="", text="")  # a copy is validated only if it is saved


def ask(play: Play[S], who: S, source: S, text: str, resume: Model | dict[str, Any]) -> None:
    """Have `who` choose among the game's `choices`: at once by standing orders, or later.

    `text` is public. `resume` is the data of one of the game's `prompt_kinds`, or else a dict that
    survives JSON unchanged.
    """
    game, key, depth = play.game, play.new_id(), play.depth
    if isinstance(resume, dict):
        prompt = Prompt(id=key, who=who.id, source=source.id, text=text, depth=depth, resume=resume)
    else:
        kind = _kind_of(play, resume)
        prompt = _UNSAVED.but(
            id=key, who=who.id, source=source.id, text=text, depth=depth, kind=kind, data=resume
        )
    choice = _standing_order(play, prompt)
    if choice:
        game.referee.answer(play, prompt, choice)
        return
    if len(play.scene.prompts) >= MAX_PROMPTS:
        raise Refusal(f"{MAX_PROMPTS} reactions are waiting. Answer some with /react first.")
    if isinstance(prompt, Unsaved):
        prompt = prompt.saved()
    if hand := play.hands.get(source.id):
        prompt, hand.faces = prompt.but(faces=tuple(hand.faces)), []
    play.scene = play.scene.but(prompts=(*play.scene.prompts, prompt))
    play.events.append(PromptChanged(who.name, text, "", play.audience(who, source)))


def _kind_of(play: Play[S], data: Model) -> str:
    for kind in play.game.prompt_kinds:
        if kind.data is type(data):
            return kind.name
    if (offer := play.game.referee.offer).data is type(data):
        return offer.name
    raise TypeError(f"No kind among prompt_kinds has {type(data).__name__} as its data")


def choices(play: Play[S], prompt: Prompt) -> Sequence[str]:
    """The answers that are legal now: the game's and any ability's, with doing nothing last."""
    play.pause()
    return play.game.referee.choices(play, prompt)


def best_choice(play: Play[S], prompt: Prompt, offered: Sequence[str]) -> str:
    """The answer that `defend=auto` gives."""
    try:
        return play.game.referee.best_choice(play, prompt, offered)
    except DiceError:  # stored dice that have no average
        return offered[-1]


def waiting(play: Play[S]) -> list[Prompt]:
    """The open prompts, oldest first, less any whose attacker or target no longer exists."""
    return [p for p in play.scene.prompts if p.who in play.sheets and p.source in play.sheets]


def answer(play: Play[S], prompt: Prompt, choice: str, unasked: Unasked = "") -> None:
    """Close a prompt with a choice, and carry on with whatever it had stopped."""
    who, source = play[prompt.who], play[prompt.source]
    play.scene = play.scene.but(prompts=tuple(p for p in play.scene.prompts if p.id != prompt.id))
    play.events.append(
        PromptChanged(
            who.name,
            prompt.text,
            choice,
            play.audience(who, source),
            unasked=unasked,
            prompt=prompt.id,
        )
    )
    if prompt.faces:
        play.hands[prompt.source] = _Leftovers(prompt.faces, play.source)
    depth, play.depth = play.depth, prompt.depth
    with play.concerning(who, source):
        try:
            with play.attempt():
                play.game.referee.answer(play, prompt, choice)
        except (Refusal, DiceError) as error:
            # Doing nothing is always a way out.
            if isinstance(error, WrongFace) or choice != choices(play, prompt)[-1]:
                raise
            play.lead(f"“{prompt.text}” cannot be worked out, so nothing comes of it.", who, source)
            play.working(str(error), who, source)
    play.game.referee.run(play)
    play.depth = depth


def cancel(play: Play[S], sheet: S) -> None:
    """Drop the prompts that a sheet is on either end of."""
    left = tuple(p for p in play.scene.prompts if sheet.id not in (p.who, p.source))
    if left != play.scene.prompts:
        play.scene = play.scene.but(prompts=left)


def settle(play: Play[S]) -> None:
    """Resolve the prompts that have only one choice left, or standing orders."""
    if not play.scene.prompts:
        return
    play.scene = play.scene.but(prompts=tuple(waiting(play)))
    while due := next(
        ((p, c) for p in play.scene.prompts if (c := _standing_order(play, p))), None
    ):
        forced = len(choices(play, due[0])) == 1
        answer(play, *due, "no choice" if forced else "orders")
        play.report()


def _standing_order(play: Play[S], prompt: Prompt) -> str | None:
    """Give the answer that needs no asking: the only one, or the sheet's standing order."""
    if len(offered := play.game.referee.choices(play, prompt)) == 1:
        return offered[0]
    sheet = play[prompt.who]
    order = sheet.defend or ("auto" if sheet.npc and sheet.owner is None else "ask")
    if order == "never":
        return offered[-1]
    if order == "ask" and not sheet.autoplay:
        return None
    return order if order in offered else best_choice(play, prompt, offered)


class _Leftovers(Hand):
    """An attacker's remaining real dice. One that does not fit must not block the defender."""

    def roll(self, sides: int) -> int:
        if self.faces and self.faces[0] > sides:
            return self._rest.roll(sides)
        return super().roll(sides)
