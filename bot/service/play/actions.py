"""Attacking, acting and reacting."""

from collections.abc import Sequence
from typing import Any

from bot.engine import actions, names, prompts
from bot.engine.map import aim
from bot.engine.map.grid import is_square
from bot.engine.model import Refusal
from bot.engine.options import Values
from bot.engine.results import Action
from bot.engine.scene import Prompt
from bot.engine.sheet import Sheet
from bot.service.core import standing
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Offer
from bot.service.play import items, narration, trials


@playing
def attack(
    table: Table,
    target: str,
    weapon: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    rolled: str | None = None,
    say: str | None = None,
) -> None:
    """Several attackers share the targets out, and stop when none is left standing."""
    actors, targets = table.actors(actor), table.group(target)
    table.take_dice(actors, rolled)
    with narration.told(table, say, *actors, *targets):
        if len(actors) == 1:
            strike(table, actors[0], targets, weapon, modifiers)
        else:
            _share_out(table, actors, targets, weapon, modifiers)


def _share_out(
    table: Table,
    actors: Sequence[Sheet],
    targets: Sequence[Sheet],
    weapon: str | None,
    modifiers: str | None,
) -> None:
    play = table.play
    for turn, attacker in enumerate(_able(table, actors, modifiers)):
        upright = [t for t in targets if not table.game.fallen(play[t.id])]
        if turn and not upright:
            play.note(f"{attacker.name} has nobody left to attack.", attacker)
            continue
        mark = (upright or targets)[turn % len(upright or targets)]
        _strike(table, play[attacker.id], [mark], weapon, modifiers)


def strike(
    table: Table, actor: Sheet, targets: Sequence[Sheet], weapon: str | None, modifiers: str | None
) -> None:
    """One attacker's attack, with an Again button if it could attack once more."""
    play = table.play
    weapon = _strike(table, actor, targets, weapon, modifiers)
    upright = all(not table.game.fallen(play[target.id]) for target in targets)

    def once_more(copy: Table) -> None:
        then = copy.play
        then.sheets, then.scene, then.grid = dict(play.sheets), play.scene, play.grid
        _strike(copy, play[actor.id], [play[t.id] for t in targets], weapon, modifiers)

    able = upright and not actions.obstacle(play, play[actor.id])
    if able and (play.scene.prompts or not trials.objection(table, once_more)):
        table.offers.append(Offer("again", (table.caller.interaction,)))
        table.offer_data = [turn_id(table), actor.id, [t.id for t in targets], weapon, modifiers]


@playing
def again(table: Table, data: Any) -> None:
    turn, actor, targets, weapon, modifiers = data
    attacker, *marks = by_ids(table, turn, actor, *targets)
    table.require_control([attacker])
    strike(table, attacker, marks, weapon, modifiers)


def _strike(
    table: Table, actor: Sheet, targets: Sequence[Sheet], weapon: str | None, modifiers: str | None
) -> str:
    items.require_weapon(table.game, actor, weapon)
    carried = table.game.weapons(actor)
    chosen = carried[0] if weapon is None else names.pick(weapon, carried, "weapon")
    values = table.modifiers(table.game.roll_options(actor), modifiers)
    require_no_wall(table, actor, targets, values)
    if table.play.scene.fight and not actor.hidden and chosen != last_weapon(table, actor):
        table.play.change_fight(wielded=table.play.fight.wielded | {actor.id: chosen})
    actions.attack(table.play, actor, targets, chosen, values)
    return chosen


def last_weapon(table: Table, actor: Sheet) -> str:
    """Name what it last attacked with in this fight, if it still has that, or else its first."""
    fight, carried = table.play.scene.fight, table.game.weapons(actor)
    last = fight.wielded.get(actor.id, "") if fight else ""
    return last if last in carried else carried[0]


def require_no_wall(table: Table, actor: Sheet, targets: Sequence[Sheet], values: Values) -> None:
    """A typed cover stands in for a wall only when a GM types it."""
    for target in targets if "cover" in values and not table.gm else ():
        aim.require_sight(table.play, actor, target, {})


@playing
def act(
    table: Table,
    action: str,
    target: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    rolled: str | None = None,
    say: str | None = None,
) -> None:
    actors, targets = table.actors(actor), [] if target is None else _targets(table, target)
    table.take_dice(actors, rolled)
    with narration.told(table, say, *actors, *targets):
        for sheet in actors if len(actors) == 1 else _able(table, actors, modifiers):
            perform(table, table.play[sheet.id], action, targets, modifiers)


def _targets(table: Table, typed: str) -> list[Sheet]:
    try:
        return table.group(typed)
    except names.Unknown as unknown:
        if table.play.grid and is_square(typed):
            raise Refusal(f"{unknown} An area is aimed at someone, and not at a square.") from None
        raise


def perform(
    table: Table, actor: Sheet, action: str, targets: Sequence[Sheet], modifiers: str | None
) -> None:
    chosen = names.find(action, actions.actions(table.play, actor), "action")
    take(table, actor, chosen, targets, modifiers)


def take(
    table: Table, actor: Sheet, chosen: Action, targets: Sequence[Sheet], modifiers: str | None
) -> None:
    values = table.modifiers(table.game.roll_options(actor), modifiers)
    require_no_wall(table, actor, targets, values)
    actions.act(table.play, actor, chosen, targets, values)


def _able(table: Table, actors: Sequence[Sheet], modifiers: str | None) -> list[Sheet]:
    """Those of a group who can act. If none can, the first, whose refusal says why."""
    forced = table.modifiers(table.game.roll_options(actors[0]), modifiers).get("force")
    able = [
        sheet
        for sheet in actors
        if not (table.game.fallen(sheet) if forced else actions.obstacle(table.play, sheet))
    ]
    return able or [actors[0]]


@playing
def react(table: Table, choice: str, actor: str | None = None, rolled: str | None = None) -> None:
    play = table.play
    named = None if actor is None else table.actor(actor).id
    mine = [
        p for p in prompts.waiting(play) if table.controls(play[p.who]) and named in (None, p.who)
    ]
    if not mine:
        raise Refusal("No reaction is waiting for you here. /combat status shows who has one.")
    table.take_dice([play[mine[0].who]], rolled)
    _answer(table, mine[0], choice)


@playing
def answer(table: Table, prompt_id: str, choice: str) -> None:
    _answer(table, _asked(table, prompt_id), choice)


@playing
def answer_always(table: Table, prompt_id: str, order: str) -> None:
    """Leave a standing order, which answers this prompt and the sheet's others."""
    play, option = table.play, table.game.stat_options.by_key["defend"]
    sheet = play.change(play[_asked(table, prompt_id).who], defend=option.read(order))
    prompts.settle(play)
    play.working(f"From now on: {standing.describe(sheet)}", sheet)
    table.offers += [standing.clearing(sheet)] * (not sheet.hidden)


@playing
def ask_again(table: Table, sheet_id: str) -> None:
    """Clear a standing order."""
    play = table.play
    if (sheet := play.sheets.get(sheet_id)) is None or not table.viewer.sees(sheet):
        raise OutOfDate
    table.require_control([sheet])
    if sheet.defend in (None, "ask"):
        raise Refusal(f"{sheet.name} has no standing order.")
    play.change(sheet, defend="ask" if sheet.npc and sheet.owner is None else None)
    table.in_private()
    play.lead(f"{sheet.name} has no standing order now.", sheet)
    if sheet.autoplay:
        play.note("The bot still answers for them, until /combat auto with off:True.", sheet)


def _asked(table: Table, prompt_id: str) -> Prompt:
    prompt = next((p for p in prompts.waiting(table.play) if p.id == prompt_id), None)
    if prompt is None:
        raise OutOfDate(": that attack has been answered or taken back")
    table.require_control([table.play[prompt.who]])
    return prompt


def _answer(table: Table, prompt: Prompt, typed: str) -> None:
    legal = prompts.choices(table.play, prompt)
    hint = f"{table.play[prompt.who].name} can choose {names.either(legal)}."
    prompts.answer(table.play, prompt, names.pick(typed, legal, "reaction", hint))


def turn_id(table: Table) -> str:
    return table.play.scene.fight.turn if table.play.scene.fight else ""


def by_ids(table: Table, turn: str, *ids: str) -> list[Sheet]:
    """The sheets that a button names, if its turn is still on and the caller can see them."""
    sheets = [table.play.sheets.get(key) for key in ids]
    if turn != turn_id(table):
        raise OutOfDate(": that turn is over")
    if not all(sheet and table.viewer.sees(sheet) for sheet in sheets):
        raise OutOfDate
    return [sheet for sheet in sheets if sheet]
