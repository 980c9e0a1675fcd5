"""The chances of a roll, a check or an attack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from bot import dice as notation
from bot import pictures
from bot.analysis import estimates, trials
from bot.analysis import rolls as chances
from bot.analysis.estimates import Share, percent
from bot.analysis.worker import TooHeavy
from bot.dice import hints
from bot.dice.tree import Expression, Number
from bot.engine import actions as engine_actions
from bot.engine import names
from bot.engine.abilities import tallies
from bot.engine.model import Refusal
from bot.engine.scene import Scene
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core.caller import Caller
from bot.service.core.service import Service
from bot.service.core.table import Table
from bot.service.core.views import Attachment, Page
from bot.service.play import actions, checks, rolls

EXACT_SECONDS = 3
_MOST_ROLLS = 5
_SAMPLING_SECONDS = 1.5


async def _page(
    service: Service,
    public: bool,
    title: str,
    facts: Mapping[str, str],
    notes: Sequence[str],
    *chart: object,
) -> Page:
    picture = await service.worker.run(pictures.distribution, *chart)
    entries = [Entry(name, text) for name, text in facts.items()]
    sections = [Section("", entries), Section("", [Entry("", note) for note in notes])]
    return Page(
        title, sections, not public, file=Attachment("odds.png", picture, f"Chart: {title}")
    )


def _average(totals: Mapping[int, float]) -> str:
    return f"{sum(total * chance for total, chance in totals.items()):,.1f}"


async def roll(
    service: Service, caller: Caller, dice: str, target: int | None = None, public: bool = False
) -> Page:
    """A page for each different roll. A repeated one has the odds of any one of its repeats."""
    dice, _ = await rolls.expanded(service, caller, dice, "")
    table = await service.table_if_any(caller)
    expressions = notation.parse_several(dice, partial(rolls.variable, table))
    public = public and not rolls.reads_a_secret(table, dice)
    if len(set(expressions)) > _MOST_ROLLS:
        raise Refusal(f"Odds are for at most {_MOST_ROLLS} different rolls at once.")
    pages = [await _odds_of(service, each, target, public) for each in dict.fromkeys(expressions)]
    return replace(pages[0], more=pages[1:])


async def _odds_of(
    service: Service, expression: Expression, target: int | None, public: bool
) -> Page:
    hint = next(hints.hints(expression), "")
    if target is not None:
        if expression.target:
            raise Refusal("Those dice have a test in them already. Leave out target.")
        expression = replace(expression, comparison=">=", target=Number(target))
    try:
        found = await service.worker.run(chances.exact, expression, seconds=EXACT_SECONDS)
    except (chances.NotExact, TooHeavy):
        found = await service.worker.run(
            chances.sampled, expression, service.seed(), _SAMPLING_SECONDS
        )
    facts, notes = {}, []
    if found.success is not None:
        share = Share(round(found.success * found.samples), found.samples)
        facts["Success"] = str(share) if found.samples else percent(found.success)
    facts["Average"] = _average(found.totals)
    if found.samples:
        notes.append(f"Too heavy to be exact: sampled from {found.samples:,} rolls.")
    elif found.explosions:
        notes.append(f"Exact, with each die cut off after {found.explosions} explosions.")
    else:
        facts["Range"] = f"{min(found.totals):,} to {max(found.totals):,}"
    notes += [hint] * bool(hint)
    chart = found.totals, "Total", expression.comparison, found.target
    return await _page(service, public, f"Odds of {expression}", facts, notes, *chart)


def _require_readable(table: Table, public: bool, *sheets: Sheet) -> None:
    for sheet in sheets:
        if not table.viewer.reads(sheet):
            raise Refusal(
                f"Odds against {sheet.name} would give its numbers away. "
                "Ask a GM, who can look them up or use /npc reveal."
            )
        if public and sheet.secret:
            raise Refusal(f"Those odds would give {sheet.name}'s numbers away. Ask in private.")


def _snapshot(table: Table, scene: Scene, *changed: Sheet) -> trials.Snapshot:
    """Copy the scene for a worker.

    A player's copy has no hidden NPC in it, so no figure can depend on one.
    """
    play, viewer = table.play, table.viewer
    sheets = {key: sheet for key, sheet in play.sheets.items() if viewer.sees(sheet)}
    sheets |= {sheet.id: sheet for sheet in changed}
    return trials.Snapshot(table.game, sheets, scene, play.grid, play.rules, play.channel)


async def check(
    service: Service,
    caller: Caller,
    trait: str,
    difficulty: str | None = None,
    against: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    public: bool = False,
) -> Page:
    table = await service.table(caller)
    sheet = table.actor(actor)
    terms = checks.terms(table, sheet, trait, difficulty, against, modifiers)
    opposed = terms[3]
    _require_readable(table, public, sheet, *(opposed or ())[:1])
    snapshot = _snapshot(table, table.play.scene)
    found = await service.worker.run(
        trials.check, snapshot, sheet, *terms, seconds=2 * EXACT_SECONDS
    )
    facts = {} if found.success is None else {"Success": percent(found.success)}
    facts |= {names.capitalised(name): percent(p) for name, p in found.others.items()}
    title = f"Odds of {sheet.name}'s {terms[0]} check"
    title += f" against {opposed[0].name}" if opposed else ""
    chart = found.totals, found.axis, "<=" if found.roll_under else ">=", found.target
    return await _page(service, public, title, facts, found.notes, *chart)


async def attack(
    service: Service,
    caller: Caller,
    target: str,
    weapon: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    public: bool = False,
) -> Page:
    """Show an attack's odds. One who cannot act now is taken as at the start of a turn."""
    table = await service.table(caller)
    game, attacker, mark = table.game, table.actor(actor), table.find(target)
    _require_readable(table, public, attacker, mark)
    carried = game.weapons(attacker)
    harmful = (a.name for a in game.referee.actions(table.play, attacker) if a.hostile)
    weapon = carried[0] if weapon is None else names.pick(weapon, (*carried, *harmful), "weapon")
    values = table.modifiers(game.roll_options(attacker), modifiers)
    actions.require_no_wall(table, attacker, [mark], values)
    scene = table.play.scene.but(prompts=(), queue=())
    if (
        (fight := scene.fight)
        and table.play.in_fight(attacker)
        and engine_actions.obstacle(table.play, attacker)
    ):
        slot = fight.slot_of(attacker.id) or fight.slot
        scene = scene.but(fight=fight.but(current=slot.key))
        attacker = tallies.restored(game.fresh(attacker).but(done=False), ["round"])
    snapshot, notes = _snapshot(table, scene, attacker), []
    terms = attacker.id, mark.id, weapon, values, service.seed(), _SAMPLING_SECONDS
    try:
        found = await service.worker.run(trials.attack, snapshot, *terms)
    except Refusal:
        if snapshot.grid is None:
            raise
        found = await service.worker.run(trials.attack, replace(snapshot, grid=None), *terms)
        notes.append("The map does not allow this attack now, so these odds leave the map out.")
    harm, margin = estimates.mean(found.harms)
    facts = {
        "Hits": str(Share(found.hits, found.runs)),
        "Expected harm": f"{harm:.1f} ± {margin:.1f}",
        "Drops the target": str(Share(found.drops, found.runs)),
    }
    facts |= {
        f"Leaves it {name}": str(Share(n, found.runs)) for name, n in found.conditions.items()
    }
    note = (
        f"From {found.runs:,} plays of the real attack, reactions included. "
        "The margins hold 19 times in 20."
    )
    spread = {amount: seen / found.runs for amount, seen in found.harms.items()}
    title = f"Odds of {attacker.name}'s {weapon} against {mark.name}"
    return await _page(service, public, title, facts, [*notes, note], spread, "Harm", "", None)
