"""Turns what has happened into a queue of the sentences that it sets off."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from bot.engine.abilities import amounts, auras, boosts, lasting
from bot.engine.abilities import sentences as s
from bot.engine.abilities.bearing import NOTHING, ON_CHANGES, ON_FACTS, Held
from bot.engine.abilities.scope import Scope
from bot.engine.facts import Attacked, Checked, Fact, Harmed, Moved
from bot.engine.map.grid import Body, Grid, Square
from bot.engine.model import Refusal
from bot.engine.play import Play, S
from bot.engine.scene import MAX_QUEUE, Pending
from bot.engine.widgets import Meter

_MOST_PASSES = 4  # since a changed stat can change what changes stats
_HITS = (s.ON_HIT, s.ON_CRITICAL, s.WHEN_HIT)


def waiting_for(play: Play[S], sheet: S | None, trigger: str) -> list[Held]:
    """A sheet's sentences with this trigger."""
    if trigger not in play.kinds or sheet is None or play.game.language.of(sheet) is NOTHING:
        return []
    return play.game.language.of(play.game.as_it_stands(sheet)).on.get(trigger, [])


def enqueue(play: Play[S], sheet: S, found: Iterable[Held], **about: Any) -> None:
    """Add a sheet's sentences to the scene's queue. `about` is fields of each `Pending`."""
    new = tuple(
        Pending(
            who=sheet.id,
            name=held.name,
            holder=held.holder,
            index=held.index,
            does=held.text,
            depth=play.depth + 1,
            stamp=play.stamp,
            **about,
        )
        for held in found
    )
    if len(play.scene.queue) + len(new) > MAX_QUEUE:
        play.fault(sheet, new[0].name, Refusal(f"{MAX_QUEUE:,} abilities are waiting already."))
    elif new:
        play.scene = play.scene.but(queue=(*play.scene.queue, *new))


def fits(play: Play[S], held: Held, melee: bool, kind: str) -> bool:
    """Tell whether a sentence's `melee`, `ranged` and damage type clauses fit a blow."""
    sentence, group = held.sentence, play.game.damage_groups.get(kind)
    reach = sentence.reach in ("", "melee" if melee else "ranged")
    return reach and (not sentence.kinds or kind in sentence.kinds or group in sentence.kinds)


def collect(play: Play[S]) -> None:
    """Queue the sentences that facts and changed sheets have set off since the last call."""
    facts, play.heeded = play.facts[play.heeded :], len(play.facts)
    if facts and not play.kinds.isdisjoint(ON_FACTS):
        _heed_facts(play, facts)
    if play.kinds.isdisjoint(ON_CHANGES):
        play.changed.clear()
    elif play.changed or play.grid is not play.heeded_grid or play.game is not play.heeded_game:
        _heed_changes(play, {f.target: f.source for f in facts if isinstance(f, Harmed)})


def _heed_facts(play: Play[S], facts: list[Fact]) -> None:
    watching = None  # found once, however many have moved
    for fact in facts:
        if isinstance(fact, Attacked):
            _attacked(play, fact)
        elif isinstance(fact, Harmed):
            _harmed(play, fact)
        elif isinstance(fact, Moved):
            watching = _watching(play) if watching is None else watching
            _moved(play, fact, watching)
        elif isinstance(fact, Checked) and not fact.verdict:
            sheet = play.sheets.get(fact.who)
            if sheet and (found := waiting_for(play, sheet, s.ON_FAILURE)):
                enqueue(play, sheet, found, margin=abs(fact.verdict.margin))


def _heed_changes(play: Play[S], harmers: dict[str, str]) -> None:
    for _ in range(_MOST_PASSES):
        changed, play.changed = play.changed, {}
        stale = play.grid is not play.heeded_grid or play.game is not play.heeded_game
        for key, before in changed.items():
            play.pause()
            after = play.sheets.get(key)
            fell = after is not None and _changed(play, before, after, harmers.get(key, ""))
            stale = stale or auras.outdated(play, before, after, fell)
        if stale:
            play.heeded_grid, play.heeded_game = play.grid, play.game
            auras.refresh(play, changed)
        if not play.changed:
            break


def _attacked(play: Play[S], fact: Attacked) -> None:
    attacker, target = play.sheets.get(fact.attacker), play.sheets.get(fact.target)
    for trigger in (s.ON_HIT, *[s.ON_CRITICAL] * fact.critical) if fact.hit else (s.ON_MISS,):
        found = waiting_for(play, attacker, trigger)
        if play.scene.spent:
            found = list(dict.fromkeys((*found, *_of_spent(play, fact, trigger))))
        if attacker and found:
            found = [
                held for held in found if lasting.is_for(play.game, attacker, held, fact.weapon)
            ]
            fitting = (held for held in found if fits(play, held, fact.melee, fact.kind))
            given = dict(fact.given or ())
            enqueue(play, attacker, fitting, other=fact.target, weapon=fact.weapon, given=given)
    if fact.hit and target and (found := waiting_for(play, target, s.WHEN_HIT)):
        fitting = (held for held in found if fits(play, held, fact.melee, fact.kind))
        enqueue(play, target, fitting, other=fact.attacker)


def _of_spent(play: Play[S], fact: Attacked, trigger: str) -> Iterator[Held]:
    """The sentences of a weapon that its own attack used up."""
    for item in play.scene.spent:
        if (item.who, item.name) == (fact.attacker, fact.weapon):
            for index, sentence in enumerate(play.game.language.stored(item.does)):
                if sentence.trigger == trigger:
                    yield Held(item.name, "item", index, sentence)


def _harmed(play: Play[S], fact: Harmed) -> None:
    """Queue `when harmed`, and add the harm to the `dealt` of sentences that already wait.

    Harm that comes in parts, with a prompt between them, counts as one blow.
    """
    if not (play.scene.queue or s.HARMED in play.kinds):
        return
    target, source = play.sheets.get(fact.target), fact.source * (fact.source != fact.target)
    queue, counted = list(play.scene.queue), set()
    for index, pending in enumerate(queue):
        trigger = pending.does.partition(":")[0].partition(",")[0]
        pair = (source, fact.target) if trigger in s.ATTACKING else (fact.target, source)
        same = (pending.who, pending.other) == pair and pending.depth == play.depth + 1
        if same and trigger in (*_HITS, s.HARMED):
            queue[index] = pending.but(dealt=pending.dealt + fact.amount)
            counted.add((pending.who, pending.name, pending.index))
    if counted:
        play.scene = play.scene.but(queue=tuple(queue))
    if target and (found := waiting_for(play, target, s.HARMED)):
        new = [held for held in found if (target.id, held.name, held.index) not in counted]
        fitting = (held for held in new if fits(play, held, True, fact.kind))
        enqueue(play, target, fitting, other=source, dealt=fact.amount)


def _changed(play: Play[S], before: S, after: S, harmer: str) -> bool:
    """Queue what a change to one sheet sets off, and tell whether it fell or got up."""
    game = play.game
    if after.boosts or game.language.of(after) is not NOTHING:
        if (boosted := boosts.brought_up_to_date(game, after)) is not after:
            play.put(boosted)
        if found := waiting_for(play, after, s.REACHES):
            enqueue(play, after, (held for held in found if _reached(play, before, after, held)))
    if game.harm(after) == game.harm(before) or (down := game.down(after)) == game.down(before):
        return False
    if down:
        enqueue(play, after, waiting_for(play, after, s.FALLS), other=harmer * (harmer != after.id))
        for ally in play.allies(after) if not after.hidden else ():
            for held in waiting_for(play, ally, s.ALLY_FALLS) if ally.id != after.id else ():
                other = harmer if held.sentence.who in ("attacker", "foe") else after.id
                enqueue(play, ally, [held], other=other)
    return True


def _reached(play: Play[S], before: S, after: S, held: Held) -> bool:
    """Tell whether a meter has just reached a sentence's level.

    It counts in the way that the meter worsens: harm rises, and health falls.
    """

    def meter(sheet: S) -> Meter | None:
        return play.game.meter_named(sheet, held.sentence.watches)

    old, new = meter(before), meter(after)
    if old is None or new is None or old.value == new.value:
        return False
    try:
        level = amounts.whole(held.sentence.level, Scope(play.game, after))
    except Refusal as refusal:
        play.fault(after, held.label, refusal)
        return False
    if level <= 0 or (not new.harm and level < (new.maximum or 0)):
        return old.value > level >= new.value
    return old.value < level <= new.value


def _watching(play: Play[S]) -> list[tuple[S, Held]]:
    """The sentences on the map that wait for someone to move, with their bearers."""
    if play.kinds.isdisjoint(s.MOVEMENT):
        return []
    return [
        (watcher, held)
        for watcher in map(play.sheets.get, play.grid.tokens if play.grid else ())
        if watcher and not watcher.bystander
        for trigger in s.MOVEMENT
        for held in waiting_for(play, watcher, trigger)
    ]


def _moved(play: Play[S], fact: Moved, watching: list[tuple[S, Held]]) -> None:
    mover, grid = play.sheets.get(fact.who), play.grid
    if mover is None or mover.hidden or grid is None:
        return
    for watcher, held in watching:
        if watcher.team != mover.team:
            with suppress(Refusal):  # a faulty range is reported when it is next read
                if at := _crossing(play, grid, watcher, held, mover, fact.path):
                    enqueue(play, watcher, [held], other=mover.id, at=at)


def _crossing(
    play: Play[S], grid: Grid, watcher: S, held: Held, mover: S, path: tuple[Square, ...]
) -> Square | None:
    """The first square of a path at which the mover sets a sentence off."""
    game, sentence, span = play.game, held.sentence, play.game.span(mover)
    ours = Body(grid.tokens[watcher.id], game.span(watcher))
    reaches = (game.reach(watcher, weapon) for weapon in game.weapons(watcher))
    reach = max([game.square, *(each.most for each in reaches if not each.ranged)])
    if sentence.range:
        reach = max(game.square, amounts.whole(sentence.range, Scope(game, watcher)))

    def exposed(square: Square) -> bool:
        theirs = Body(square, span)
        limited = sentence.range or sentence.trigger != s.BREAKS_COVER
        if limited and ours.gap(theirs) * game.square > reach:
            return False
        line = grid.line(ours, theirs, game.square)
        return line.clear and not (line.cover and sentence.trigger == s.BREAKS_COVER)

    for (here, was), (there, now) in pairwise((square, exposed(square)) for square in path):
        if was != now and now != (sentence.trigger == s.LEAVES):
            return there if now else here
    return None
