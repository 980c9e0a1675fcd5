"""The state of play as the table is shown it: the turn, the open prompts, the tracker."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.content import missing
from bot.engine import conditions, groups, intents, names, prompts, turns
from bot.engine.campaign import Campaign
from bot.engine.events import PUBLIC, Event, Viewer
from bot.engine.pace import Pace
from bot.engine.play import Play
from bot.engine.scene import Prompt
from bot.engine.sheet import Condition, Sheet
from bot.engine.trackers import Tracker
from bot.engine.widgets import Meter
from bot.service.core import standing, tokens
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table
from bot.service.core.views import BoardView, Everyone, Group, PromptView, Row, TurnView
from bot.service.core.world import CAMPAIGN

A_CROWD = 4  # NPCs of one kind, from which they are shown as one


def players(table: Table, sheets: Sequence[Sheet]) -> tuple[int, ...]:
    gms = table.world.gms or (table.caller.user,) * table.gm
    return tuple(dict.fromkeys(u for s in sheets for u in (gms if s.owner is None else (s.owner,))))


def turn(table: Table, events: Sequence[Event] = ()) -> TurnView | None:
    play = table.play
    if (fight := play.scene.fight) is None or missing.unplayable(table.game):
        return None
    up, why = turns.up(play), stop(table)
    queued = {intent.who for intent in intents.due(play, free(play))}
    when = "second" if play.game.slots_are_time else "turn"
    return TurnView(
        fight.turn,
        fight.round,
        turns.turn_label(play),
        [sheet.name for sheet in up],
        players(table, up if why else [s for s in up if not (s.autoplay or s.id in queued)]),
        decided(play),
        play.grid is not None,
        events,
        board(play),
        folded(up),
        f"Everyone may move in every {when}." * play.game.moves_off_turn,
        table.world.id,
        deadline(table, fight.turn),
        why,
        pace(table) is not None,
        play.grid is not None and play.grid.fog is not None,
    )


def pace(table: Table) -> Pace | None:
    """Give the campaign's pace, as this command leaves it."""
    head = table.writes.get(CAMPAIGN) or table.world.campaign
    return head.pace if isinstance(head, Campaign) else None


def deadline(table: Table, key: str) -> int | None:
    agenda = table.agenda
    return agenda.deadlines[key].ends if agenda and key in agenda.deadlines else None


def stop(table: Table) -> str:
    """Say why the bot is holding back, if it is."""
    if (agenda := table.agenda) is None:
        return ""
    waiting = not agenda.urged and any(sheet.autoplay for sheet in free(table.play))
    return agenda.stop or "decided" * (waiting and decided(table.play))


def free(play: Play[Sheet]) -> list[Sheet]:
    """List those who are up, unless a reaction is holding the turn."""
    return turns.up(play) if play.scene.fight and not prompts.waiting(play) else []


def decided(play: Play[Sheet]) -> bool:
    """Tell whether, of all whom the table can see, at most one side is left standing."""
    sides, upright = set(), set()
    for sheet in play.sheets.values():
        if sheet.team not in upright and not sheet.hidden and play.in_fight(sheet):
            sides.add(sheet.team)
            if not play.game.fallen(sheet):
                upright.add(sheet.team)
                if len(upright) == 2:
                    return False
    return len(upright) < min(2, len(sides)) or not sides


def _kind(sheet: Sheet) -> str:
    """Name what an NPC may be folded under. Whoever a player plays stands alone."""
    return next(iter(groups.kinds([sheet]))) if sheet.npc and sheet.owner is None else ""


def folded(sheets: Sequence[Sheet]) -> list[str]:
    """Name each, but a crowd of one kind only once: `Raider ×12`."""
    kinds = list(map(_kind, sheets))
    crowds = {kind: count for kind, count in Counter(kinds).items() if kind and count >= A_CROWD}
    named = zip(sheets, kinds, strict=True)
    return list(dict.fromkeys(f"{k} ×{crowds[k]}" if k in crowds else s.name for s, k in named))


def everyone(table: Table, page: int = 0) -> Everyone:
    if (shown := board(table.play)) is None:
        raise OutOfDate(": that fight is over")
    return Everyone(shown, page)


def prompt(table: Table, waiting: Prompt) -> PromptView:
    who, source = table.play[waiting.who], table.play[waiting.source]
    choices = prompts.choices(table.play, waiting)
    private = who.hidden or source.hidden
    users, ends = players(table, [who]), deadline(table, waiting.id)
    always = standing.on_offer(table.play, waiting, choices)
    return PromptView(waiting.id, who.name, waiting.text, choices, users, private, ends, always)


def open_prompts(table: Table, besides: Sequence[Prompt] = ()) -> list[PromptView]:
    """List the reactions that are waited for. Those that involve a hidden NPC are only for a GM."""
    old = {waiting.id for waiting in besides}
    views = (prompt(table, p) for p in prompts.waiting(table.play) if p.id not in old)
    return [view for view in views if table.gm or not view.private]


def readable_meters(play: Play[Sheet], sheet: Sheet, viewer: Viewer) -> list[Meter]:
    if viewer.reads(sheet):
        return play.game.all_meters(sheet)
    return play.game.meters(sheet)[:1] if sheet.revealed == "health" else []


def known_conditions(sheet: Sheet, viewer: Viewer) -> Sequence[Condition]:
    """List the conditions that a viewer may know of.

    An aura on an NPC is as secret as its numbers, since it names an ability.
    """
    held = sheet.conditions
    return held if not held or viewer.reads(sheet) else [each for each in held if not each.aura]


def row(play: Play[Sheet], sheet: Sheet, viewer: Viewer, up: bool = False, mark: str = "") -> Row:
    game = play.game
    meters = [meter for meter in readable_meters(play, sheet, viewer) if meter.pinned]
    fallen = game.fallen(sheet)
    state = game.state(sheet)
    words = [state] * (sheet.npc or fallen) + ["hidden"] * sheet.hidden
    sort = sheet.team, _kind(sheet), state
    if fallen:
        return Row(sheet.name, up, True, meters[:1], words, mark, *sort)
    words += ["on auto"] * (sheet.autoplay and sheet.owner is not None)
    words += [status for meter in meters for status in meter.reached] + game.marks(sheet)
    words += [conditions.describe(play, condition) for condition in known_conditions(sheet, viewer)]
    return Row(sheet.name, up, False, meters, list(dict.fromkeys(words)), mark, *sort)


def board(play: Play[Sheet], clocks: Sequence[Tracker] = ()) -> BoardView | None:
    """Lay out the fight as the whole table sees it. `clocks` are the campaign's."""
    if (fight := play.scene.fight) is None:
        return None
    up = {sheet.id for sheet in turns.up(play)}
    marks = tokens.marks(tokens.seen(play, PUBLIC)) if play.grid else {}
    asked = [p for p in prompts.waiting(play) if not play.audience(play[p.who], play[p.source])]
    reacting = {key for p in asked for key in (p.who, p.source)}

    def line(sheet: Sheet) -> Row:
        play.pause()
        plain = row(play, sheet, PUBLIC, sheet.id in up, marks.get(sheet.id, ""))
        return replace(plain, reacting=True) if sheet.id in reacting else plain

    slots = [
        Group(
            "" if slot.key in play.sheets else slot.label,
            slot.key == fight.current,
            [line(s) for s in turns.members(play, slot) if not s.hidden],
        )
        for slot in fight.slots
        if turns.shown(play, slot)
    ]
    waiting = [f"{play[p.who].name}: {names.either(prompts.choices(play, p))}" for p in asked]
    meters = [each.meter() for each in (*play.scene.trackers, *clocks) if not each.hidden]
    grid = replace(tokens.view(play, PUBLIC), cropped=True) if play.grid else None
    return BoardView(fight.id, fight.round, turns.turn_label(play), slots, meters, waiting, grid)
