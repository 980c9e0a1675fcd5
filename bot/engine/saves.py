"""Checks that something forces on its targets, and the conditions that failing them brings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.engine import conditions
from bot.engine.abilities import lasting
from bot.engine.events import EVERYONE, Note, Rolled, audience_of, both
from bot.engine.facts import Checked, Verdict
from bot.engine.options import Values
from bot.engine.play import Play, S
from bot.engine.sheet import Condition


@dataclass(frozen=True, slots=True)
class Save:
    """A check of `trait` against whatever is called `name`. No `difficulty` is the game's own."""

    name: str
    trait: str
    difficulty: int | None = None


def applicable(play: Play[S], modifiers: Values) -> Values:
    """Pick out those of an action's typed modifiers that count for a check which it brings."""
    known = play.game.condition_options.by_key
    return {key: value for key, value in modifiers.items() if key in known}


def roll(play: Play[S], sheet: S, save: Save, source: S, modifiers: Values) -> Verdict:
    """Have a sheet save at once, by its game's own check. `source` is who set the difficulty."""
    sheet = play[sheet.id]
    if cause := lasting.failing(play.game, play.game.as_it_stands(sheet), save.trait):
        play.note(f"{cause}: {sheet.name} fails unrolled.", sheet)
        verdict = Verdict(False)
    else:
        with play.checking(sheet, save.trait):
            verdict = Verdict.of(play.game.save(play, sheet, save, source, modifiers))
    play.facts.append(Checked(sheet.id, save.trait, verdict))
    return verdict


def as_check(play: Play[S], sheet: S, save: Save, source: S, modifiers: Values) -> Verdict | bool:
    """Roll an ordinary check, less its headline. A secret source's number stays its own."""
    start = len(play.events)
    result = play.game.check(play, sheet, save.trait, save.difficulty, modifiers, None)
    secret = audience_of(source) if save.difficulty is not None else EVERYONE
    told, play.events[start:] = play.events[start:], []
    for event in told:
        if isinstance(event, Rolled):
            play.events.append(replace(event, target_audience=both(event.target_audience, secret)))
        elif not isinstance(event, Note):
            play.events.append(event)
        elif not event.lead:
            play.events.append(replace(event, audience=both(event.audience, secret)))
    return result


def inflict(
    play: Play[S],
    sheet: S,
    source: S,
    name: str,
    rounds: int | None = None,
    modifiers: Mapping[str, int] | None = None,
) -> None:
    """Put a condition on one who failed to resist `source`, for so many rounds or until removed."""
    condition = Condition(
        name=name,
        until=conditions.for_rounds(play, rounds) if rounds else None,
        modifiers=dict(modifiers or {}),
        by=conditions.holder(play, sheet, name, source),
    )
    play.game.afflict(play, play[sheet.id], condition)
