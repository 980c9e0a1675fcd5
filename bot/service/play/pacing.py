"""Setting a campaign's pace, and handing combatants to the bot."""

import re

from bot.engine import durations, names
from bot.engine.model import Refusal
from bot.engine.pace import LONGEST_LIMIT, SHORTEST_LIMIT, Late, Pace
from bot.engine.sheet import Sheet
from bot.engine.widgets import Entry, Section
from bot.service.core import agendas, scenes
from bot.service.core.caller import OutOfDate
from bot.service.core.table import Table, playing
from bot.service.core.views import Offer, Page
from bot.service.core.world import CAMPAIGN
from bot.service.play import actions

_OFF = ("off", "none", "never", "no", "0")
_BEFORE = re.compile(r"(?i)\s(?:before(?: the (?:end|deadline))?|left|early)\s*$")
_REMINDER_SHARE = 4  # of the limit that is left at the reminder, unless the GM says otherwise
_LATE = {
    "wait": "When time is up, the table waits.",
    "pass": "When time is up, a turn passes, and the bot answers a reaction.",
    "auto": "When time is up, the bot plays the turn, or answers the reaction.",
}
OWN, _NPCS = "own", "npcs"
_AUTO_LABELS = {
    _NPCS: ("Bot plays the NPCs", "Take the NPCs back"),
    OWN: ("Bot plays for me", "I am back"),
}
_HOW = 'A GM sets it like so: /campaign pace limit:"24 hours" remind:"6 hours" late:pass'


def describe(pace: Pace | None) -> list[str]:
    if pace is None:
        return ["Turns and reactions have no deadline."]
    reminder = f"One reminder comes {durations.written(pace.remind)} before the end."
    return [
        f"Each turn and reaction has {durations.written(pace.limit)}.",
        reminder if pace.remind else "There is no reminder.",
        _LATE[pace.late],
    ]


def show(table: Table) -> Page:
    lines = [*describe(table.world.campaign.pace), _HOW]
    return Page("Pace", [Section("", [Entry("", line) for line in lines])])


def set_pace(
    table: Table,
    limit: str | None = None,
    remind: str | None = None,
    late: Late | None = None,
    cure: str = "",
) -> None:
    """Change what is given, and keep the rest. A `cure` says why the bot cannot post here."""
    table.require_gm("set the pace")
    head = table.world.campaign
    pace = _changed(head.pace, limit, remind, late)
    if pace and cure:
        raise Refusal(f"Deadlines need me to post unasked, and here I cannot. {cure}")
    table.writes[CAMPAIGN] = head.but(pace=pace)
    first, *rest = describe(pace)
    table.play.lead(first)
    for line in rest:
        table.play.note(line)
    if pace and pace != head.pace and table.play.scene.fight:
        table.play.note("The clocks start now.")


def _is_off(typed: str) -> bool:
    return typed.strip().lower() in _OFF


def _changed(
    old: Pace | None, limit: str | None, remind: str | None, late: Late | None
) -> Pace | None:
    if limit is None:
        seconds = old.limit if old else None
    else:
        seconds = None if _is_off(limit) else durations.read(limit)
    if seconds is None:
        if late or (remind and not _is_off(remind)):
            raise Refusal('remind and late need a limit. Add one, such as limit:"24 hours".')
        return None
    if not SHORTEST_LIMIT <= seconds <= LONGEST_LIMIT:
        shortest, longest = map(durations.written, (SHORTEST_LIMIT, LONGEST_LIMIT))
        raise Refusal(f"The limit is from {shortest} to {longest}, or off.")
    if remind is not None:
        before = 0 if _is_off(remind) else durations.read(_BEFORE.sub("", remind))
    elif old and old.remind < seconds and old.remind != old.limit // _REMINDER_SHARE:
        before = old.remind
    else:
        before = seconds // _REMINDER_SHARE
    if before >= seconds:
        raise Refusal(
            f"remind is how long before the end, so it must be under {durations.written(seconds)}."
        )
    return Pace(limit=seconds, remind=before, late=late or (old.late if old else "wait"))


def _cast(table: Table, kind: str) -> list[Sheet]:
    """List the NPCs that a GM runs here, or whom the caller plays."""
    if kind == _NPCS:
        return [s for s in table.play.present() if table.gm and s.npc and s.owner is None]
    return [s for s in table.play.present() if s.owner == table.caller.user]


def auto_offers(table: Table, kind: str) -> list[Offer]:
    """Offer to hand the NPCs or the caller's own to the bot, and to take back any that it has."""
    return [
        Offer("autoplay", (kind, "off" if off else "on"), label=_AUTO_LABELS[kind][off])
        for off in sorted({sheet.autoplay for sheet in _cast(table, kind)})
    ]


def show_auto(table: Table) -> Page:
    played = [s for s in table.play.present() if s.autoplay and table.viewer.sees(s)]
    named = names.listed(scenes.folded(played), most=30) or "nobody here"
    offers = [offer for kind in _AUTO_LABELS for offer in auto_offers(table, kind)]
    lines = [f"The bot plays {named}.", "To choose by name or team, use /combat auto who:…"]
    return Page("Auto", [Section("", [Entry("", line) for line in lines])], offers=offers)


@playing
def press_auto(table: Table, kind: str, mode: str) -> None:
    if not (sheets := _cast(table, kind)):
        raise OutOfDate
    _hand_over(table, sheets, mode == "off")


@playing
def auto(table: Table, who: str | None, off: bool = False) -> None:
    """Have the bot play these, or hand them back. It lasts from one fight to the next."""
    if who is not None:
        sheets = table.group(who, whole_scene=True)
    elif not (sheets := [s for k in _AUTO_LABELS for s in _cast(table, k) if s.autoplay]):
        raise Refusal("The bot plays none of yours here. For anyone else, name them in who.")
    _hand_over(table, sheets, off)


def _hand_over(table: Table, sheets: list[Sheet], off: bool) -> None:
    play = table.play
    table.require_control(sheets)
    for sheet in sheets:
        play.change(sheet, autoplay=not off)
    for hidden in (False, True):
        if some := [sheet for sheet in sheets if sheet.hidden == hidden]:
            named = names.listed(scenes.folded(some), most=8)
            if off:
                play.lead(f"The bot no longer plays {named}.", *some)
            else:
                play.lead(f"The bot plays {named}{', once in sight' * hidden}.", *some)
    if not off and {sheet.id for sheet in sheets} & {sheet.id for sheet in scenes.free(play)}:
        _resume(table)


@playing
def carry_on(table: Table, turn: str) -> None:
    """Let the bot go on after a pause, which anyone in the fight may, or after an undo."""
    actions.by_ids(table, turn)
    play, why = table.play, scenes.stop(table)
    if not why:
        raise OutOfDate(": the bot is not waiting")
    mine = [sheet for sheet in table.own() if play.in_fight(sheet)]
    up = scenes.free(play)
    held = [sheet for sheet in up if sheet.autoplay or agendas.has_orders(table, sheet)] or up
    if not (mine and (why in ("idle", "unheard") or all(map(table.controls, held)))):
        table.require_gm("have the bot carry on")
    play.lead("The fight carries on.")
    _resume(table)


def _resume(table: Table) -> None:
    """Let the bot go on. A pause comes as a round begins, so nobody has acted in that one yet."""
    paused, now = scenes.stop(table) in ("idle", "decided"), table.play.fight.round
    agendas.note(table, stop="", urged=scenes.decided(table.play), attended=now - paused)
