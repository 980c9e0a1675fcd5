"""What a hand-edited file can get wrong that no single field shows."""

import re
from collections.abc import Container, Iterator, Mapping

from pydantic import ValidationError

from bot.content.bundle import Bundle
from bot.content.games import Game
from bot.dice import RandomDice
from bot.engine import names, prompts
from bot.engine.abilities import scope, sentences, tallies
from bot.engine.campaign import Encounter
from bot.engine.map.grid import Grid
from bot.engine.model import MAX_NAME, Refusal
from bot.engine.options import Values
from bot.engine.play import Play
from bot.engine.scene import MAX_QUEUE, Pending, Prompt, Scene
from bot.engine.sheet import Sheet

_ID = re.compile(r"[0-9a-z-]{0,22}")  # ids travel in buttons, which have little room
_PERIODS = (*tallies.FIGHTS, "rest", "day", tallies.USAGE)
_MOST_DEALT = 10**12


def of_sheet(game: Game, sheet: Sheet) -> Iterator[str]:
    if not names.fold(sheet.name):
        yield "its name is blank."
    if not _ID.fullmatch(sheet.id):
        yield "its id is up to 22 small letters, digits and dashes."
    if sheet.owner is not None and not 0 < sheet.owner < 2**63:
        yield "its owner is not a Discord user's id."
    if sheet.hidden and not sheet.npc:
        yield "only an NPC can be hidden."
    try:
        if sheet.defend and game.stat_options.by_key["defend"].read(sheet.defend) != sheet.defend:
            yield f"defend takes {game.stat_options.by_key['defend'].kind.range}."
        for condition in sheet.conditions:
            for key, amount in condition.modifiers.items():
                if key not in game.condition_options.by_key:
                    yield f"{condition.name} has the unknown modifier {key}."
                else:
                    game.condition_options.by_key[key].read(str(amount))
    except Refusal as refusal:
        yield str(refusal)


def of_marks(game: Game, sheet: Sheet) -> Iterator[str]:
    """What is wrong with the uses, boosts and auras that abilities have left on a sheet."""
    for key in (*sheet.tally, *(key for item in sheet.items for key in item.tally)):
        if not key.startswith(tuple(f"{period}:" for period in _PERIODS)):
            yield f"nothing brings back the tally “{key[:MAX_NAME]}”. Remove it."
    for boost in sheet.boosts:
        option = game.stat_options.by_key.get(boost.stat)
        if option is None or "." in boost.stat or not scope.is_number(game, boost.stat):
            yield f"a boost is to {boost.stat}, which is no stat with a number. Remove it."
        elif not min(0, boost.wanted) <= boost.given <= max(0, boost.wanted):
            yield f"the boost to {boost.stat} gives what was not wanted. Remove it."
        elif boost.derived and not option.derived:
            yield f"the boost to {boost.stat} says that it is derived, and it is not. Remove it."
    for tracker in sheet.trackers:
        if tracker.hidden:
            yield f"{tracker.name} is on a sheet, so it cannot be hidden."
    for condition in sheet.conditions:
        if condition.aura and not condition.does:
            yield f"the aura {condition.name} does nothing. Remove it."


def runnable(game: Game, pending: Pending, ids: Container[str]) -> bool:
    """Whether it is one sentence that a trigger could have set off, for one of these sheets."""
    found = game.language.stored(pending.does)
    triggered = len(found) == 1 and found[0].trigger not in (sentences.ACTION, sentences.ALWAYS)
    sized = all(0 <= number <= _MOST_DEALT for number in (pending.dealt, pending.margin))
    return triggered and sized and pending.who in ids


def _offers_soundly(game: Game, prompt: Prompt) -> bool:
    try:
        return runnable(game, Pending.model_validate(prompt.resume), [prompt.who])
    except ValidationError:
        return False


def of_scene(game: Game, saved: Encounter[Sheet], bundle: Bundle, live: bool) -> Iterator[str]:
    """Yield what is wrong with a scene.

    A `live` one is set out as it is. The NPCs of any other are renamed if they need it.
    """
    fight, everyone = saved.scene.fight, [*bundle.characters, *saved.npcs]
    ids = [sheet.id for sheet in everyone if sheet.id]
    if len(set(ids)) < len(ids) or not all(sheet.id for sheet in saved.npcs):
        yield "each NPC needs an id that no other sheet has."
        return
    characters = {names.fold(sheet.name) for sheet in bundle.characters}
    if live and (shared := [s.name for s in saved.npcs if names.fold(s.name) in characters]):
        yield f"{shared[0]} is the name of both an NPC and a character."
    fighting = {*saved.fighters, *(sheet.id for sheet in saved.npcs if sheet.fighting)}
    if not all(fight and fight.slot_of(key) for key in fighting):
        yield "someone is fighting who has no slot in the fight."
        return
    if len(saved.scene.queue) > MAX_QUEUE:
        yield f"queue can have at most {MAX_QUEUE:,} entries."
        return
    for pending in saved.scene.queue:
        if not runnable(game, pending, ids):
            yield f"{pending.name} is waiting, and cannot be run. Remove it from queue."
    for prompt in stuck_in(game, saved, bundle):
        yield f"the reaction “{prompt.text[:80]}” cannot be resumed. Remove it from prompts."
    if not all(prompt.id and _ID.fullmatch(prompt.id) for prompt in saved.scene.prompts):
        yield "a prompt's id is up to 22 small letters, digits and dashes."


def stuck_in(game: Game, saved: Encounter[Sheet], bundle: Bundle) -> list[Prompt]:
    """As `stuck`, for a scene in a file."""
    fighting = {*saved.fighters, *(sheet.id for sheet in saved.npcs if sheet.fighting)}
    everyone = (*bundle.characters, *saved.npcs)
    sheets = {s.id: s.but(fighting=s.id in fighting, scene=0) for s in everyone}
    return stuck(game, saved.scene, sheets, saved.map, bundle.house_rules)


def stuck(
    game: Game,
    scene: Scene,
    sheets: Mapping[str, Sheet],
    grid: Grid | None,
    house_rules: Values,
    channel: int = 0,
) -> list[Prompt]:
    """The open prompts that doing nothing does not answer."""
    found = []
    for prompt in prompts.waiting(Play(game, RandomDice(0), sheets, scene)):
        play = Play(
            game, RandomDice(0), sheets, scene, grid=grid, house_rules=house_rules, channel=channel
        )
        if prompt.kind == game.referee.offer.name and not _offers_soundly(game, prompt):
            found.append(prompt)
            continue
        try:
            prompts.answer(play, prompt, prompts.choices(play, prompt)[-1])
        except Exception:  # `resume` is the game's own, so trying it is the only check there is
            found.append(prompt)
    return found


def seated(saved: Encounter[Sheet]) -> Encounter[Sheet]:
    """Leave out of a scene's fighters any character that was exported with no slot in its fight."""
    fight = saved.scene.fight
    return saved.but(fighters=tuple(k for k in saved.fighters if fight and fight.slot_of(k)))
