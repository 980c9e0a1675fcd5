"""Queueing a move or an action for a later turn, and cancelling it. `queued` runs them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.engine import actions as engine_actions
from bot.engine import intents, names, turns
from bot.engine.entered_dice import read_faces
from bot.engine.events import AUTHOR, Note
from bot.engine.map.grid import square_name
from bot.engine.model import Refusal
from bot.engine.scene import ACT, ATTACK, END, MAX_INTENTS, MOVE, Intent
from bot.engine.sheet import Sheet
from bot.service.core import scenes
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Offer
from bot.service.play import actions, items, maps, narration, orders, picks, rehearsal

MAX_STEPS = 6  # that one combatant has queued

Typed = Mapping[str, str]  # the options that /attack, /act or /move was given, by name

_NOW: dict[str, Callable[..., None]] = {ATTACK: actions.attack, ACT: actions.act, MOVE: maps.move}
_MOST_WARNINGS = 3


class OutOfTurn(Refusal):
    """Refuses what could be queued in this `fight` instead, as it was `typed`."""

    def __init__(self, why: str, fight: str, typed: Typed) -> None:
        super().__init__(why)
        self.fight, self.typed = fight, typed


def do(table: Table, kind: str, typed: Typed, later: bool = False) -> None:
    """Make an attack, take an action or move: now, or in the actor's next turn."""
    if later:
        queue(table, kind, typed)
        return
    try:
        _NOW[kind](table, **typed)
    except Refusal as refusal:
        fresh = table.afresh()
        if offered := _queueable(fresh, kind, typed):
            raise OutOfTurn(str(refusal), fresh.play.fight.id, offered) from None
        raise


def _queueable(table: Table, kind: str, typed: Typed) -> Typed | None:
    """Give the options with their actor named, if that one is not up and they can be queued."""
    with suppress(Refusal):
        actors = table.actors(typed.get("actor"))
        able = [sheet for sheet in actors if not table.game.hindrance(sheet)]
        if able and all(engine_actions.obstacle(table.play, sheet) for sheet in able):
            _drafts(table, kind, typed := {"actor": actors[0].name, **typed})
            return typed
    return None


def accept_offer(table: Table, kind: str, fight: str, typed: Typed) -> None:
    if not table.play.scene.fight or table.play.fight.id != fight:
        raise OutOfDate(": that fight is over")
    queue(table, kind, typed)


@playing
def queue(table: Table, kind: str, typed: Typed) -> None:
    """Queue a step for each actor. Each has one move and one action, so a second replaces it."""
    drafts, replaced = _drafts(table, kind, typed), []
    for draft in drafts:
        alike = [i for i in orders.of(table, draft.who) if _part(i) == _part(draft)][-1:]
        replaced += alike
        _put(table, draft, *alike)
    _announce(table, drafts, f"Queued for {_whose(table, drafts)} next turn.")
    if len(drafts) == 1 and replaced and drafts[0].kind != END:
        _tell(table, f"It replaces: {orders.worded(table, replaced[0])}")
        steps = orders.of(table, drafts[0].who)
        if rehearsal.leaves(table, [*steps[: steps.index(drafts[0])], *replaced]) != "done":
            table.offers.insert(0, Offer("queue-both", (table.caller.interaction,)))
            table.offer_data = [drafts[0].id, replaced[0].model_dump(mode="json")]
    elif replaced and drafts[0].kind != END:
        _tell(table, f"It replaces what {len(replaced)} of them had queued.")


@playing
def keep_both(table: Table, data: Any) -> None:
    """Put back, before its replacement, what was replaced. Some games' turns hold both."""
    play, old = table.play, Intent.model_validate(data[1])
    steps = list(play.scene.intents)
    if (new := next((i for i in orders.of(table, old.who) if i.id == data[0]), None)) is None:
        raise OutOfDate(": that is no longer queued")
    table.require_control([play[old.who]])
    steps.insert(steps.index(new), old.but(round=new.round, had=new.had))
    _store(table, steps, old.who)
    _announce(table, [old], f"Both are queued for {_whose(table, [old])} next turn.")


def then_end(table: Table, who: str) -> None:
    """Queue the end of the turn, after the steps that someone has."""
    if not (mine := orders.of(table, who)):
        raise OutOfDate(": that is no longer queued")
    table.at_play = True
    (draft,) = _drafts(table, ACT, {"actor": table.play[who].name, "action": END})
    draft = draft.but(round=mine[-1].round, had=mine[-1].had)
    _put(table, draft, *(each for each in mine if each.kind == END))
    _announce(table, [draft], f"Queued for {_whose(table, [draft])} next turn.")


@playing
def cancel(table: Table, key: str) -> None:
    """Drop what was queued.

    `key` is an intent's id, or `orders.ALL` for all of the caller's own.
    """
    known = orders.of(table)
    mine = [each for each in known if each.owner == table.caller.user]
    gone = mine if key == orders.ALL else [each for each in known if each.id == key]
    if not gone:
        raise OutOfDate(": that is no longer queued")
    intents.drop(table.play, gone)
    only = f"Cancelled: {orders.worded(table, gone[0])}"
    _tell(table, only if len(gone) == 1 else "All is cancelled.", True)
    table.page = orders.page(table) if orders.of(table) else None


def _part(intent: Intent) -> str:
    """Say which part of a turn a step takes: the move, the action or the end."""
    return ACT if intent.kind == ATTACK else intent.kind


def _put(table: Table, new: Intent, old: Intent | None = None) -> None:
    """Put a step in its place in the queue.

    Ending the turn comes last, and a move before an action that needs it or ends the turn.
    """
    steps = [new if each is old else each for each in table.play.scene.intents] + [new] * (not old)
    theirs = sorted((each for each in steps if each.who == new.who), key=lambda i: i.kind == END)
    moves = [each for each in theirs if each.kind == MOVE]
    if moves and theirs[0].kind != MOVE and rehearsal.leaves(table, theirs[:1]) != "up":
        theirs.sort(key=lambda each: each.kind != MOVE)
    _store(table, [*(each for each in steps if each.who != new.who), *theirs], new.who)


def _store(table: Table, steps: Sequence[Intent], who: str) -> None:
    if sum(each.who == who for each in steps) > MAX_STEPS:
        raise Refusal(f"One turn holds {MAX_STEPS} queued steps. Cancel one from /recap first.")
    if len(steps) > MAX_INTENTS:
        raise Refusal(f"A fight holds {MAX_INTENTS} queued steps. /combat auto plays a crowd.")
    table.play.scene = table.play.scene.but(intents=tuple(steps))


def _tell(table: Table, text: str, lead: bool = False) -> None:
    table.play.events.append(Note(text, lead, AUTHOR, "queued"))


def _whose(table: Table, drafts: Sequence[Intent]) -> str:
    return names.listed(scenes.folded([table.play[each.who] for each in drafts]), most=4) + "'s"


def _announce(table: Table, drafts: Sequence[Intent], heading: str) -> None:
    """List in private what is now queued, warn of what would fail, and offer what could follow."""
    play, ids = table.play, {draft.who for draft in drafts}
    steps = [each for each in orders.of(table) if each.who in ids]
    _tell(table, heading, True)
    for line in orders.lines(table, steps):
        _tell(table, line)
    for draft in drafts[:_MOST_WARNINGS]:
        if why := rehearsal.doubt(table, [each for each in steps if each.who == draft.who]):
            _tell(table, f"❗ As things stand, it would be refused: {why}")
    if any(sheet.id in ids for sheet in turns.up(play)) and not intents.due(play, turns.up(play)):
        _tell(table, "This turn is still to be played. Leave later out to act in it.")
    if len(drafts) == 1 and (approach := _approach(table, steps)):
        table.offers.append(approach)
    elif len(drafts) == 1 and steps[-1].kind != END and rehearsal.leaves(table, steps) != "done":
        table.offers.append(Offer("queue-end", (drafts[0].who,)))
    table.offers += orders.cancelling(table, steps)


def _approach(table: Table, steps: Sequence[Intent]) -> Offer | None:
    """Offer Close in, where only the map keeps a queued deed from its one target."""
    deed = steps[0]
    if table.play.grid is None or len(deed.targets) != 1 or any(s.kind == MOVE for s in steps):
        return None
    move = deed.but(kind=MOVE, what="", modifiers="", say="")
    too_far = rehearsal.doubt(table, [deed]) and not rehearsal.doubt(table, [deed], mapped=False)
    if not too_far or rehearsal.doubt(table, [move]):
        return None
    later = picks.Picks(picks.MOVE.upper(), table.play.fight.id, deed.who)
    return later.button("close-in", names.code(deed.targets[0]))


def _drafts(table: Table, kind: str, typed: Typed) -> list[Intent]:
    """Find whom and what the words mean, so that no name is guessed at in the user's absence."""
    play, say, rolled = table.play, typed.get("say"), typed.get("rolled")
    if (fight := play.scene.fight) is None:
        raise Refusal("There is no fight here, so there is no turn to wait for. Leave later out.")
    actors = _actors(table, typed.get("actor"))
    if rolled is not None and read_faces(rolled) and len(actors) > 1:
        raise Refusal("Dice of your own are queued for one actor at a time.")
    words = "" if say is None else narration.words(say, narration.MAX_NARRATION)
    drafts = [
        Intent(
            id=play.new_id(),
            who=actor.id,
            owner=table.caller.user,
            by=table.caller.name,
            text=kind,
            round=fight.round,
            had=intents.had(fight, actor.id),
            modifiers=typed.get("modifiers", ""),
            rolled=rolled or "",
            say=words * (actor is actors[0]),
            shared=len(actors) > 1,
            **fields,
        )
        for actor, fields in zip(actors, _READERS[kind](table, actors, typed), strict=True)
    ]
    return [draft.but(text=orders.worded(table, draft)) for draft in drafts]


def is_down(table: Table, sheet: Sheet) -> bool:
    """Tell whether someone has no turn to queue for. One who is only stunned has."""
    game = table.game
    return bool(game.dead(sheet) or (game.fallen(sheet) and game.hindrance(sheet)))


def _actors(table: Table, typed: str | None) -> list[Sheet]:
    play = table.play
    own = [sheet for sheet in table.own() if sheet.active and play.in_fight(sheet)]
    actors = own if own and typed is None else table.actors(typed)
    actors = [sheet for sheet in actors if not is_down(table, sheet)] or actors
    for actor in actors:
        if is_down(table, actor) or not play.in_fight(actor):
            raise Refusal(engine_actions.obstacle(play, actor, off_turn=True))
        if actor.hidden:
            raise Refusal(f"{actor.name} is hidden, and so acts at any time. Leave later out.")
    return actors


def _aimed(table: Table, actor: Sheet, typed: Typed, targets: Sequence[Sheet]) -> dict[str, Any]:
    table.modifiers(table.game.roll_options(actor), typed.get("modifiers"))
    return {
        "targets": tuple(target.id for target in targets),
        "standing": tuple(target.id for target in targets if not table.game.fallen(target)),
    }


def _attacks(table: Table, actors: Sequence[Sheet], typed: Typed) -> Iterator[dict[str, Any]]:
    """Yield each attack to queue.

    Several attackers each take the next target, or the first after it who still stands.
    """
    targets, weapon = table.group(typed["target"]), typed.get("weapon")
    for turn, actor in enumerate(actors):
        items.require_weapon(table.game, actor, weapon)
        chosen = "" if weapon is None else names.pick(weapon, table.game.weapons(actor), "weapon")
        marks = [*targets[turn % len(targets) :], *targets[: turn % len(targets)]]
        yield {"kind": ATTACK, "what": chosen, **_aimed(table, actor, typed, marks)}


def _acts(table: Table, actors: Sequence[Sheet], typed: Typed) -> Iterator[dict[str, Any]]:
    targets = table.group(typed["target"]) if "target" in typed else []
    for actor in actors:
        table.play.pause()
        action = names.find(typed["action"], engine_actions.actions(table.play, actor), "action")
        engine_actions.check_targets(action, targets)
        kind = END if action is engine_actions.PASS else ACT
        yield {"kind": kind, "what": action.name, **_aimed(table, actor, typed, targets)}


def _moves(table: Table, actors: Sequence[Sheet], typed: Typed) -> Iterator[dict[str, Any]]:
    goal = maps.destination(table, typed["to"], actors)
    table.modifiers(table.game.move_options, typed.get("modifiers"))
    where = {"targets": (goal.id,)} if isinstance(goal, Sheet) else {"what": square_name(goal)}
    return ({"kind": MOVE, **where} for _ in actors)


_READERS = {ATTACK: _attacks, ACT: _acts, MOVE: _moves}
