"""Checks: one sheet's, an opposed one, or a whole group's at the GM's asking."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.engine import actions, names
from bot.engine.campaign import Call
from bot.engine.events import AUTHOR, EVERYONE, GMS, PUBLIC, Note, PromptChanged, Rolled
from bot.engine.model import Refusal
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import outcomes
from bot.service.core.caller import Caller, OutOfDate
from bot.service.core.service import Service
from bot.service.core.table import Table, playing
from bot.service.core.views import Offer, Outcome, Page, RollVisibility
from bot.service.core.world import CALLS
from bot.service.play import narration, rolls

_CALLS_KEPT = 50

Terms = tuple[str, int | None, dict[str, Any], tuple[Sheet, str] | None]


def terms(
    table: Table,
    sheet: Sheet,
    trait: str,
    difficulty: str | None,
    against: str | None,
    modifiers: str | None,
) -> Terms:
    """A check's typed options, as the game takes them."""
    game = table.game
    trait = game.trait(sheet, trait)
    opposed = None
    if against is not None:
        other, their_trait = _opponent(table, against)
        opposed = other, _their_trait(table, sheet, other, their_trait or trait)
    values = table.modifiers(game.roll_options(sheet), modifiers)
    return trait, game.read_difficulty(difficulty), values, opposed


def _opponent(table: Table, against: str) -> tuple[Sheet, str]:
    """Find who is named, and any trait after a colon."""
    if ":" not in against or names.lookup(against, table.visible()) is not None:
        return table.find(against), ""
    name, _, trait = against.rpartition(":")
    return table.find(name), trait.strip()


def _their_trait(table: Table, sheet: Sheet, other: Sheet, typed: str) -> str:
    """A secret NPC's own skills are among its secrets, so only the checker's can be named."""
    game = table.game
    if table.viewer.reads(other):
        return game.trait(other, typed)
    known = game.trait(sheet, typed)
    try:
        return game.trait(other, known)
    except Refusal:
        raise Refusal(f"{other.name} has no {known}. Name its trait: {other.name}: …") from None


def _roll(table: Table, sheet: Sheet, asked: Terms) -> bool:
    return bool(actions.check(table.play, sheet, *asked))


def _living(table: Table, sheets: Sequence[Sheet], modifiers: str | None) -> Sequence[Sheet]:
    """Those of a group who can make a check. One alone is left for the check itself to refuse."""
    if len(sheets) == 1:
        return sheets
    values = table.modifiers(table.game.roll_options(sheets[0]), modifiers)
    return actions.living(table.play, sheets, values, "The dead make no checks.")


@playing
def make(
    table: Table,
    trait: str,
    difficulty: str | None = None,
    against: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    rolled: str | None = None,
    say: str | None = None,
) -> None:
    sheets = _living(table, table.actors(actor), modifiers)
    table.take_dice(sheets, rolled)
    opponents = [] if against is None or say is None else [_opponent(table, against)[0]]
    with narration.told(table, say, *sheets, *opponents):
        for sheet in sheets:
            _roll(table, sheet, terms(table, sheet, trait, difficulty, against, modifiers))


def from_sheet(table: Table, key: str, code: str) -> None:
    """Make the plain check that a sheet's button stands for."""
    sheet = next((sheet for sheet in table.visible().values() if sheet.id == key), None)
    if sheet is None:
        raise OutOfDate
    table.require_control([sheet])
    trait = next((t for t in table.game.traits(sheet).values() if names.code(t) == code), None)
    if trait is None:
        raise OutOfDate
    _roll(table, sheet, terms(table, sheet, trait, None, None, None))


def _make_blind(table: Table, *options: Any) -> None:
    """Tell the GMs alone how a check goes, and change nothing: a sheet would show the result."""
    trial = table.afresh()
    make(trial, *options)
    outcomes.settle(trial)
    notice = "A blind check changes nothing. Any cost or consequence is the GMs' to apply."
    table.play.events.append(Note(notice, audience=EVERYONE if table.play.events else AUTHOR))
    for event in trial.play.events:
        if isinstance(event, PromptChanged) and not event.choice:
            table.play.events.append(Note(f"Not asked: {event.text}", audience=GMS))
        else:
            table.play.events.append(replace(event, audience=GMS))
    if trial.changes():
        table.play.events.append(Note("None of these changes has been made.", audience=GMS))


async def check(
    service: Service,
    caller: Caller,
    trait: str,
    difficulty: str | None = None,
    against: str | None = None,
    modifiers: str | None = None,
    actor: str | None = None,
    visibility: RollVisibility = "public",
    rolled: str | None = None,
    who: str | None = None,
    say: str | None = None,
) -> Outcome:
    """Roll a check, or with `who`, ask them to roll it."""
    if who is not None:
        if actor or rolled or visibility != "public":
            raise Refusal("ask posts a public card, so leave out actor, rolled and visibility.")
        return await service.change(caller, ask, who, trait, difficulty, against, modifiers, say)
    if visibility == "blind" and rolled:
        raise Refusal("A blind check's dice are not yours to see, so leave out rolled.")

    async def run(table: Table) -> Outcome:
        # A notice that a hidden NPC has made a check would give it away.
        secret = visibility in ("gm", "blind")
        stub = secret and not all(sheet.hidden for sheet in table.actors(actor))
        if stub:
            rolls.behind_the_screen(table, "makes a check")
        elif visibility != "public":
            table.in_private()
        if visibility == "blind":
            _make_blind(table, trait, difficulty, against, modifiers, actor, None, say)
        else:
            make(table, trait, difficulty, against, modifiers, actor, rolled, say)
        if (
            visibility == "private"
            and against is not None
            and not table.viewer.reads(_opponent(table, against)[0])
        ):
            table.play.note("It was against an NPC's secret number, so the GMs have it in /log.")
        elif visibility == "private" and not table.changes():
            outcomes.settle(table)
            return outcomes.outcome(table)  # nobody else's business, so not journalled
        outcome = await service.commit(table)
        if stub:
            rolls.show_only_the_stub(outcome)
        return outcome

    return await service.locked(caller, run)


def ask(
    table: Table,
    who: str,
    trait: str,
    difficulty: str | None = None,
    against: str | None = None,
    modifiers: str | None = None,
    say: str | None = None,
) -> None:
    table.require_gm("ask others for a check")
    sheets = actions.living(table.play, table.group(who), {}, "The dead make no checks.")
    for sheet in sheets:
        name, _, _, opposed = terms(table, sheet, trait, difficulty, against, modifiers)
        if sheet.hidden or (opposed and opposed[0].hidden):
            raise Refusal("That card would show a hidden NPC. Roll for it with actor instead.")
    results = dict.fromkeys(sheet.id for sheet in sheets)
    call = Call(
        trait=name, difficulty=difficulty, against=against, modifiers=modifiers, results=results
    )
    key = table.play.new_id()
    for old in list(table.world.shelf(CALLS))[: -_CALLS_KEPT + 1]:
        table.writes[CALLS, old] = None
    _post(table, key, call)
    table.pings = tuple(dict.fromkeys(s.owner for s in sheets if s.owner is not None))
    with narration.told(table, say):
        table.play.lead(f"The GM asks {names.listed(s.name for s in sheets)} for a {name} check.")


@playing
def answer_call(table: Table, key: str) -> None:
    """Roll an asked check for the presser's own; for a GM with none, for all who are left."""
    play = table.play
    call: Call | None = table.world.get((CALLS, key))
    if call is None:
        raise OutOfDate
    left = [play[k] for k, done in call.results.items() if done is None and k in play.sheets]
    left = [sheet for sheet in left if not table.game.dead(sheet)]
    mine = [s for s in left if s.owner == table.caller.user] or (left if table.gm else [])
    if not mine:
        raise Refusal("You have nobody left to roll for on this card. Use /check for another roll.")
    results, lines = dict(call.results), list(call.lines)
    for sheet in mine:
        first = len(play.events)
        asked = terms(table, sheet, call.trait, call.difficulty, call.against, call.modifiers)
        results[sheet.id] = won = _roll(table, sheet, asked)
        seen = (e for e in PUBLIC.filter(play.events[first:]) if isinstance(e, Rolled))
        roll = next((event for event in seen if event.who == sheet.name), None)
        verdict = (roll and roll.verdict) or ("success" if won else "failure")
        lines.append(f"{sheet.name}: {verdict}" + (f", {roll.summary()}" if roll else ""))
    _post(table, key, call.but(results=results, lines=tuple(lines)))


def _post(table: Table, key: str, call: Call) -> None:
    table.writes[CALLS, key] = call
    sheets = table.play.sheets
    left = [sheets[k].name for k, done in call.results.items() if done is None and k in sheets]
    passed = sum(bool(won) for won in call.results.values())
    closing = (
        f"Still to roll: {names.listed(left)}."
        if left
        else f"{passed} of {len(call.lines)} succeed."
    )
    entries = [Entry("", line) for line in (*call.lines, closing)]
    offers = [Offer("answer-call", (key,))] * bool(left)
    table.page = Page(f"{call.trait} check", [Section("", entries)], False, offers)
