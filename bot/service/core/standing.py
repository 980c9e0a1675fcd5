"""Standing orders, which the stat `defend` holds, as a reaction's card offers and words them."""

from collections.abc import Sequence

from bot.engine.play import Play
from bot.engine.scene import Prompt
from bot.engine.sheet import Sheet
from bot.service.core.views import Choice, Offer

_AUTO, _NEVER = "auto", "never"


def on_offer(play: Play[Sheet], prompt: Prompt, choices: Sequence[str]) -> list[Choice]:
    """List the orders that would answer a prompt, each with what it means for other prompts."""
    named = [
        Choice(choice, f"Always {choice}", "Where that is not on offer, the bot chooses")
        for choice in choices[:-1]
        if choice in play.game.reactions
    ]
    if prompt.kind == play.game.referee.offer.name:
        auto = Choice(_AUTO, f"Always {choices[0]}", "And the bot chooses every other reaction")
    else:
        auto = Choice(_AUTO, "Always the best", "The bot chooses, and uses abilities")
    return [*named, auto, Choice(_NEVER, f"Always {choices[-1]}", "Never react, to anything")]


def describe(sheet: Sheet) -> str:
    if sheet.defend == _AUTO:
        return f"The bot chooses {sheet.name}'s reactions."
    if sheet.defend == _NEVER:
        return f"{sheet.name} never reacts."
    return f"{sheet.name} always chooses {sheet.defend}."


def clearing(sheet: Sheet, named: bool = False) -> Offer:
    return Offer("ask-again", (sheet.id,), label=f"Ask me for {sheet.name}" * named)
