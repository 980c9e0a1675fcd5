"""Breaking free of a condition that takes an action and a check to escape."""

from collections.abc import Sequence

from bot.engine import conditions, names, saves
from bot.engine.abilities.sentences import ESCAPE
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.results import Action
from bot.engine.sheet import Ending, Sheet


def _first(sheet: Sheet) -> tuple[Ending, list[str]] | None:
    """The check to escape the oldest such condition, and all that it would end."""
    ending = next((c.save for c in sheet.conditions if c.save and c.save.action), None)
    held = [c.name for c in sheet.conditions if c.save == ending]
    return (ending, held) if ending else None


def available(sheet: Sheet) -> list[Action]:
    if (found := _first(sheet)) is None:
        return []
    return [Action(ESCAPE, f"A check to be no longer {names.listed(found[1])}", run=_escape)]


def _escape(play: Play[S], actor: S, named: Sequence[S], modifiers: Values) -> None:
    if (found := _first(actor)) is None:
        return
    (ending, held), game = found, play.game
    game.pay_action(play, actor, None, modifiers)
    source = play.sheets.get(ending.by, actor)
    check = saves.Save(ESCAPE, game.trait(actor, ending.trait), ending.difficulty)
    typed = saves.applicable(play, modifiers)
    free = saves.roll(play, actor, check, actor if source.hidden else source, typed)
    play.lead(f"{actor.name} {'breaks' if free else 'fails to break'} free.", actor)
    for name in held if free else ():
        conditions.remove(play, actor, name)
