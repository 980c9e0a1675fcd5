"""Running a fight."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.engine import names, reordering, trackers, turns
from bot.engine.events import AUTHOR, PUBLIC, Note
from bot.engine.map import fog, placing
from bot.engine.model import Refusal
from bot.engine.scene import Slot
from bot.engine.sheet import PARTY, Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import clocks, scenes
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Offer, Page, Row, Status
from bot.service.play import actions, awards, looting, orders


def start(table: Table, who: str | None = None, modifiers: str | None = None) -> None:
    """Start a fight.

    Naming only characters still brings in the scene's NPCs; they need someone to fight.
    """
    table.require_gm("start a fight")
    play = table.play
    if play.scene.fight:
        raise Refusal("A fight is on here already. See /combat status, or use /combat end.")
    values = table.game.initiative_options.read(modifiers)
    called = [s for s in play.sheets.values() if s.npc or s.active]
    living = [s for s in called if not (s.npc and table.game.dead(s))]  # the last fight's stay out
    called = living if any(not s.hidden for s in living) else called
    watching = [sheet for sheet in called if sheet.bystander]
    called = [sheet for sheet in called if not sheet.bystander]
    if who is not None:
        named = table.group(who, whole_scene=True)
        one_side = not any(s.npc for s in named)
        called = named + [s for s in called if s.npc and one_side]
    sheets = [sheet for sheet in called if not sheet.fighting]
    if not any(not sheet.hidden for sheet in sheets):
        raise Refusal("There is nobody here to fight. Use /npc spawn or /character create first.")
    play.lead(table.game.battle_cry)
    if busy := [sheet.name for sheet in called if sheet.fighting]:
        play.note(f"Fighting in another channel, and left out: {names.listed(busy)}.")
    if watching := [s for s in watching if not s.hidden and s not in sheets]:
        play.note(f"Looking on: {names.listed(sheet.name for sheet in watching)}.")
    turns.start(play, [s if s.npc else play.change(s, team=PARTY) for s in sheets], values)
    play.events.insert(1, Note(_order(table)))
    _tell_of_fog(table)
    table.offers += [Offer("join", (play.fight.id,)), Offer("sit-out", (play.fight.id,))]


def _tell_of_fog(table: Table) -> None:
    """Tell the GM who will miss their turns, once the party has squares to see from."""
    play = table.play
    if not (fogged := [sheet for sheet in play.fighters() if sheet.fogged and sheet.hidden]):
        return
    placing.set_out(play, (s for s in play.sheets.values() if s.scene == play.channel))
    seen = {sheet.id for sheet in fog.showing(play, fogged)}
    if unseen := names.listed(sheet.name for sheet in fogged if sheet.id not in seen):
        how = "To bring one out, press Move on its /sheet, which also opens doors."
        text = f"Under fog, and with no turns until seen, even on auto: {unseen}. {how}"
        play.events.append(Note(text, False, AUTHOR))


def _require_fight(table: Table, fight_id: str) -> None:
    if table.play.scene.fight is None or table.play.fight.id != fight_id:
        raise OutOfDate(": that fight is over")


@playing
def join(
    table: Table, actor: str | None = None, team: str | None = None, rolled: str | None = None
) -> None:
    fight = table.play.fight
    sheets = [table.character()] if actor is None else table.group(actor, whole_scene=True)
    table.require_control(sheets)
    if away := next((s for s in sheets if s.fighting and not table.play.in_fight(s)), None):
        table.in_private()
        table.play.lead(f"{away.name} is in a fight in another channel. Move them to this one?")
        table.offers += [Offer("move-here", (fight.id, away.id)), Offer("cancel")]
        return
    table.take_dice(sheets, rolled)
    _join(table, sheets, None if team is None else table.team(team))


def _join(table: Table, sheets: list[Sheet], team: str | None) -> None:
    play = table.play
    new = [s for s in sheets if not play.in_fight(s) or team not in (None, s.team)]
    if not new:
        raise Refusal(f"{sheets[0].name} is in this fight already. See /combat status.")
    for sheet in new:
        slot = play.fight.slot_of(sheet.id)
        if slot is None and not sheet.npc:
            sheet = play.change(sheet, team=PARTY)  # whatever side it took in another fight
        elif (
            slot and team not in (None, sheet.team) and (sheet.done or slot.key in play.fight.past)
        ):
            table.require_gm(f"change {sheet.name}'s side now, since it could mean a second turn")
        play.lead(f"{sheet.name} joins the fight ({team or sheet.team}).", sheet)
    turns.join(play, [play[sheet.id] for sheet in new], team)


def press_join(table: Table, fight_id: str) -> None:
    _require_fight(table, fight_id)
    join(table)


def press_sit_out(table: Table, fight_id: str) -> None:
    _require_fight(table, fight_id)
    leave(table)


@playing
def move_here(table: Table, fight_id: str, sheet_id: str) -> None:
    """Take a character out of another channel's fight, which carries on without them."""
    _require_fight(table, fight_id)
    (sheet,) = actions.by_ids(table, table.play.fight.turn, sheet_id)
    table.require_control([sheet])
    if sheet.scene not in (None, table.play.channel):
        _withdraw(table, sheet)
    _join(table, [table.play[sheet.id]], None)


@playing
def leave(table: Table, actor: str | None = None) -> None:
    play = table.play
    sheets = [table.character()] if actor is None else table.actors(actor)
    for sheet in sheets:
        if not sheet.fighting:
            raise Refusal(f"{sheet.name} is in no fight. /combat status shows who is.")
        where = "" if play.in_fight(sheet) else " in another channel"
        _withdraw(table, sheet)
        play.lead(f"{sheet.name} leaves the fight{where}.", sheet)


def _withdraw(table: Table, sheet: Sheet) -> None:
    """Take someone out of their fight from any channel, since its own may be gone or locked."""
    channel = sheet.scene or table.play.channel
    if any(prompt.who == sheet.id for prompt in table.world.scene(channel).prompts):
        table.require_gm(f"take {sheet.name} out while an attack waits for their answer")
    if channel == table.play.channel:
        turns.leave(table.play, sheet)
        return
    with table.elsewhere(channel) as there:
        turns.leave(there.play, there.play[sheet.id])
        turns.settle(there.play)


def next_turn(table: Table, turn: str | None = None) -> None:
    if turn is not None:
        actions.by_ids(table, turn)
    table.require_gm("end everyone's turn; End my turn ends your own")
    table.play.note(f"The GM moves on from {turns.turn_label(table.play)}.")
    table.turn_starts = 0
    turns.advance(table.play)


def order(
    table: Table, name: str, position: int, hold: bool = False, second: bool | None = None
) -> None:
    """Move a turn. `second` gives or moves a second turn instead, and false takes it away."""
    table.require_gm("change the order")
    play, fight, sheets = table.play, table.play.fight, table.group(name)
    slots = {}
    for sheet in sheets:
        if (slot := fight.slot_of(sheet.id)) is None or not play.in_fight(sheet):
            raise Refusal(f"{sheet.name} is not in this fight. /combat join brings them in.")
        slots[slot.key] = slot
    if second is not None and len(sheets) > 1:
        raise Refusal("A second turn is one combatant's. Name just one.")
    if second is False:
        reordering.remove_turn(play, sheet)
        play.lead(f"{sheet.name} has no second turn any more.", sheet)
    if second:
        reordering.add_turn(play, sheet, position)
        play.lead(f"{sheet.name} has a second turn in every round.", sheet)
        play.note(_order(table), sheet)
    elif table.game.slots_are_time:
        for sheet in sheets:
            moved = reordering.move_in_time(play, sheet, position)
            reordering.hold(play, sheet.id, position if hold else None)
            play.lead(f"{sheet.name} now acts in {moved.label}.", sheet)
    else:
        _move_slots(table, list(slots.values()), sheets, position, hold)
    if hold and not second:
        play.note("That holds in every round, until it is moved again.", *sheets)
    elif not second and table.game.rerolls_order:
        play.note("The order is rolled again next round. Add hold:True to keep this.", *sheets)


def _move_slots(
    table: Table, slots: list[Slot], named: list[Sheet], position: int, hold: bool
) -> None:
    play = table.play
    if all(sheet.hidden for sheet in named) and turns.shown(play, slots[0]):
        shared = turns.label(play, slots[0])
        raise Refusal(f"{named[0].name} shares the turn of {shared}. Name that team to move it.")
    for place, slot in enumerate(slots, position):
        reordering.reorder(play, slot, place)
        reordering.hold(play, slot.key, place if hold else None)
    play.lead(_order(table), *named)


def _order(table: Table) -> str:
    play = table.play
    shown = []
    for slot in play.fight.slots:
        if seen := [sheet.name for sheet in turns.members(play, slot) if not sheet.hidden]:
            who = f" ({names.listed(seen, most=4)})" * (
                table.game.slots_are_time and not slot.extra
            )
            shown.append(turns.label(play, slot) + who)
    return f"Order: {names.listed(shown, 'then', most=20)}."


def status(table: Table) -> Status:
    """The turn's buttons and open prompts for all; the numbers as the caller may read them."""
    play, viewer = table.play, table.viewer
    turn, waiting = scenes.turn(table), scenes.open_prompts(table)
    here = play.fighters() if turn else play.present()
    teams: dict[str, list[Entry]] = {}
    for sheet in filter(viewer.sees, here):
        row = scenes.row(play, sheet, viewer)
        text = ", ".join([*(meter.reading for meter in row.meters), *row.words])
        teams.setdefault(sheet.team, []).append(Entry(sheet.name, text))
    sections = [Section(team, entries) for team, entries in teams.items()]
    sections += clocks.sections(table, viewer)
    if not turn:
        sections.append(Section("", [Entry("", "A GM starts one with /combat start.")]))
    title, ahead = f"Round {turn.round}" if turn else "No fight here", orders.page(table)
    return Status(turn, waiting, Page(title, [*ahead.sections, *sections], offers=ahead.offers))


def _summary(rows: Sequence[Row]) -> Iterator[str]:
    """Give each row its line. A crowd with no numbers to show has one, at its first row."""
    for row in rows:
        alike = [r for r in rows if (r.team, r.kind) == (row.team, row.kind) and not r.meters]
        if row.meters or not row.kind or len(alike) < scenes.A_CROWD:
            yield f"{row.name}: {', '.join([*(m.reading for m in row.meters), *row.words])}"
        elif row is alike[0]:
            states = Counter(" and ".join(r.words) for r in alike)
            tally = ", ".join(f"{count} {state}" for state, count in states.items())
            yield f"{row.kind} ×{len(alike)}: {tally}"
        else:
            yield ""


def end(table: Table, turn: str | None = None) -> None:
    if turn is not None:
        actions.by_ids(table, turn)
    table.require_gm("end a fight")
    play, game, rounds = table.play, table.game, table.play.fight.round
    fighters = [sheet for sheet in play.fighters() if not sheet.hidden]
    standing = turns.standing_teams(play)
    won = (
        f" Last standing: {standing[0]}."
        if len(standing) == 1 and len({s.team for s in fighters}) > 1
        else ""
    )
    play.lead(f"The fight ends after {names.counted(rounds, 'round')}.{won}")
    if cancelled := len(play.scene.prompts):
        play.note(f"{names.counted(cancelled, 'unanswered attack')} cancelled.")
    turns.end(play)
    lines = _summary([scenes.row(play, play[sheet.id], PUBLIC) for sheet in fighters])
    for sheet, line in zip(fighters, lines, strict=True):
        if line:
            play.note(line)
        for was, now in zip(sheet.trackers, play[sheet.id].trackers, strict=False):
            if was.value != now.value:
                play.working(f"{sheet.name}: back to {now.meter().reading}", sheet)
        play.told(sheet)
    clocks.reset(table, trackers.FIGHT)
    if dying := [sheet.name for sheet in fighters if game.dying(play[sheet.id])]:
        play.lead(f"In danger of dying, and in need of help: {names.listed(dying)}.")
    if story := game.time_taken(rounds):
        play.note(story)
    awards.suggest(table, fighters)
    looting.offer(table)
    if any(s.npc and s.owner is None and (s.team != PARTY or game.fallen(s)) for s in fighters):
        table.offers.append(Offer("clear-npcs", (table.caller.interaction,)))
