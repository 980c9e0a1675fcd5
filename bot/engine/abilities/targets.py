"""Whom a sentence's steps are for: one chosen, an area, the other party, or the bearer."""

from collections.abc import Sequence

from bot.engine.abilities import amounts, sense
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import Held
from bot.engine.abilities.scope import Scope
from bot.engine.abilities.sentences import Sentence
from bot.engine.map import aim, areas
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.play import Play, S

_WHO: dict[str, areas.Who] = {"allies": "allies", "foes": "foes"}


def _distance(play: Play[S], bearer: S, amount: str) -> int:
    """Work out a distance; 0 for none given. A formula gives at least 1, so a limit stays one."""
    return max(1, amounts.whole(amount, Scope(play.game, bearer))) if amount else 0


def area_of(play: Play[S], bearer: S, sentence: Sentence) -> areas.Area:
    size = _distance(play, bearer, sentence.size or sentence.within)
    who = _WHO.get(sentence.who, "everyone")
    if sentence.shape == "cone" or sentence.shape == "line":
        return areas.Area(size, sentence.shape, who=who)
    return areas.Area(size, centre="target" if sentence.shape else "self", who=who)


def reach_of(play: Play[S], bearer: S, sentence: Sentence) -> aim.Reach:
    return aim.Reach(_distance(play, bearer, sentence.range), ranged=not sentence.reach)


def _less_bearer(sentence: Sentence, bearer: S, found: Sequence[S]) -> list[S]:
    return [sheet for sheet in found if not (sentence.others and sheet.id == bearer.id)]


def in_area(play: Play[S], bearer: S, sentence: Sentence, towards: S | None = None) -> list[S]:
    """Those in a sentence's area. With no map, a shape takes only whom it is aimed at."""
    if sentence.shape and towards and not (play.body(bearer) and play.body(towards)):
        return [towards]
    area = area_of(play, bearer, sentence)
    return _less_bearer(sentence, bearer, areas.inside(play, bearer, area, towards))


def chosen(play: Play[S], actor: S, held: Held, named: Sequence[S], modifiers: Values) -> list[S]:
    """The targets of an action. Refuses any that its words do not fit, or that are too far."""
    sentence, name, forced = held.sentence, held.label, modifiers.get("force")
    if sentence.shape and not named and (sentence.shape == "burst" or not play.body(actor)):
        whom = "where it lands" if play.body(actor) else "whom it catches, as there is no map"
        raise Refusal(f"{name} is a {sentence.shape}. Name {whom}, in the target option.")
    for target in named if not forced else ():
        ours = target.team == actor.team
        centre = sentence.shape and len(named) == 1 and play.body(target)
        if not centre and sentence.who in (("foe", "foes") if ours else ("ally", "allies")):
            whose = "on its own side" if ours else "on another side"
            raise Refusal(f"{name} is for {sentence.who}, and {target.name} is {whose}.")
    if sentence.shape == "burst" or not sentence.area:
        reach = reach_of(play, actor, sentence)
        for target in named[:1]:
            if target.id != actor.id:
                aim.take(play, actor, target, name, modifiers, reach)
    if not sentence.area:
        return list(named) or [actor]
    found = areas.caught(play, actor, name, area_of(play, actor, sentence), named, modifiers)
    if sentence.who in _WHO and not forced:
        found = [
            sheet for sheet in found if (sheet.team == actor.team) == (sentence.who == "allies")
        ]
    if not (found := _less_bearer(sentence, actor, found)):
        raise Refusal(f"{name} would catch nobody. Move closer, or name its targets.")
    return found


def triggered(play: Play[S], bearer: S, sentence: Sentence, other: S | None) -> list[S]:
    """The targets of a trigger; none if it has nobody to work on."""
    if sentence.range and other and sentence.trigger not in (s.ENTERS, s.LEAVES):
        line = play.line(bearer, other)
        if line and not line.adjacent and line.distance > _distance(play, bearer, sentence.range):
            return []
    if sentence.area:
        aimed = sentence.shape in ("cone", "line")
        return [] if aimed and not other else in_area(play, bearer, sentence, other)
    if sense.on_bearer(sentence):
        return [bearer]
    if other is None or (sentence.who == "foe" and other.team == bearer.team):
        return []
    return [other]
