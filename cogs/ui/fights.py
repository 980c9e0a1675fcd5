"""The messages that show a fight: the turn card, the pinned tracker, and the list of everyone."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import names
from bot.service.core.views import BoardView, Everyone, Group, Offer, TurnView
from cogs.ui import controls, order, text
from cogs.ui.controls import Control
from cogs.ui.post import MAX_BODY, Line, Post, Role, Tone

_CARD_LINES = 22  # of the order, so that the map and the buttons fit on a phone with it
_REACTION_LINES = 8
_NAMED = 4  # of those who are up
_RECAP = 90  # characters, which even if all are escaped fit in what `MAX_BODY` leaves
_TRACKER_LINES = 60
_NOTES = 100  # characters kept for saying what an excerpt leaves out
_STOPS = {
    "undone": "After an undo the bot waits. Play this turn by hand, or press Carry on.",
    "idle": "Paused, until someone acts or presses Carry on.",
    "unheard": "Paused, since the bot could not post here.",
    "fault": "The bot could not play this turn.",
    "decided": "The bot has nobody left to fight.",
}


def due(deadline: int | None) -> str:
    """Show a deadline as Discord's timestamps, which count down in each reader's own time."""
    return f"⏰ Due <t:{deadline}:R> (<t:{deadline}:f>)." if deadline else ""


def _title(view: TurnView | BoardView) -> str:
    return f"Round {view.round}: {view.label}"


def _row(offers: Sequence[Offer]) -> list[Control]:
    return [replace(controls.of(offer), starts_row=not n) for n, offer in enumerate(offers)]


def turn_card(view: TurnView) -> Post:
    """Make the card that a turn is played from.

    Its one row is what a turn is played with. Every other button is beside what it acts on.
    """

    def of_turn(name: str) -> Control:
        return controls.of(Offer(name, (view.id,)))

    heading = f"### {text.escape(' '.join(_title(view).split()))}"  # leaves room for its button
    reacting = bool(view.board and view.board.waiting)  # by buttons above, which must stay in sight
    foot = "" if reacting else text.escape(view.hint)
    lines = []
    if view.paced:
        when = text.subtext(due(view.deadline) or "Been away?")
        lines.append(Line(when, controls.of(Offer("recap")), low=True))
    if view.decided:
        decided = f"Only one side is {'standing in sight' if view.fog else 'left standing'}."
        lines.append(Line(f"🏁 {text.bold(decided)}", of_turn("end-fight"), low=True))
    if view.stop:
        lines.append(Line(f"⏸️ {_STOPS[view.stop]}", of_turn("carry-on"), low=True))
    if view.up:
        up = names.listed(view.up_folded or view.up, most=_NAMED)
        who = f"Up: {text.bold(up)}" if len(view.up) == 1 else text.small(f"Up: {up}")
        lines.append(Line(who, of_turn("end-turn"), low=True))
    said = (heading, foot, text.mentions(view.users[:50]), *(line.text for line in lines))
    body, left_out = _order(view.board, MAX_BODY - _NOTES - text.size("".join(said)))
    if left_out:
        lines.insert(0, Line(text.small(left_out), controls.of(Offer("everyone"))))
    playing = ["attack", "act"] * bool(view.up or view.paced)  # which queue, out of turn
    playing += ["move"] * (view.has_map and bool(playing or view.hint))
    return Post(
        body,
        heading=heading,
        corner=of_turn("next-turn"),
        lines=lines,
        foot=foot,
        controls=[*map(of_turn, playing), controls.of(Offer("panel"))],
        pings=view.users,
        tone=Tone.TURN,
        map=view.board.map if view.board and not reacting else None,
        role=Role.TURN_CARD,
    )


def _order(board: BoardView | None, room: int) -> tuple[str, str]:
    """Give the order, and a note if that is not everyone.

    It keeps to those in a reaction that is waited for.
    """
    if board is None:
        return "", ""
    rows = [row for group in board.groups for row in group.rows]
    most = _CARD_LINES
    if board.waiting:
        involved = [row for row in rows if row.reacting]
        board, most = replace(board, groups=[Group("", False, involved)]), _REACTION_LINES
    lines, whole = order.excerpt(board, room, most, brief=True)
    whole = whole and len(rows) == sum(len(group.rows) for group in board.groups)
    return lines, "" if whole else f"{len(rows)} in the fight"


def repeated(view: TurnView) -> Post:
    """Make a turn's card again. It names those who are up, and pings nobody."""
    named = text.mentions(view.users[:50])
    return replace(turn_card(view), content=named, pings=(), role=Role.REPEAT)


def under(card: Post, newest: Post | None) -> Post:
    """Have a turn card repeat the outcome above it, which on a phone it pushes out of sight."""
    lines = text.plain(newest.heading).split("\n") if newest and newest.tone != Tone.WAITING else []
    told = text.clip(" ".join(line.lstrip("# ") for line in lines), _RECAP)
    return replace(card, recap=f"⬆️ {text.bold(told)}") if told else card


def line_of(card: Post) -> str:
    """Give the one line that a turn card shrinks to."""
    return text.subtext(card.heading)


def tracker(board: BoardView) -> Post:
    heading = text.large(_title(board))
    lines, whole = order.excerpt(board, MAX_BODY - _NOTES - text.size(heading), _TRACKER_LINES)
    offers = _row([Offer("everyone")] * (not whole))
    return Post(lines, heading=heading, controls=offers, tone=Tone.TURN, role=Role.TRACKER)


def everyone(view: Everyone) -> Post:
    heading = text.large(_title(view.board))
    pages = order.pages(view.board, MAX_BODY - _NOTES - text.size(heading))
    page = min(view.page, len(pages) - 1)
    offers = [Offer("everyone-back", (page - 1,))] * (page > 0)
    offers += [Offer("everyone-on", (page + 1,))] * (page + 1 < len(pages))
    foot = f"Page {page + 1} of {len(pages)}" * (len(pages) > 1)
    return Post(pages[page], heading=heading, foot=foot, controls=_row(offers), private=True)
