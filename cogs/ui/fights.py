"""The messages that show a fight: the turn card, the pinned tracker, and the list of everyone."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import names
from bot.service.core.views import BoardView, Everyone, Offer, TurnView
from cogs.ui import controls, order, text
from cogs.ui.controls import Control
from cogs.ui.post import MAX_BODY, Post, Role, Tone

_CARD_LINES = 22  # of the order, so that the map and the buttons fit on a phone with it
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
    """While a reaction is waited for it has no map, so that the reaction stays on the screen."""
    up = names.listed(view.up_folded or view.up, most=6)
    above = [text.small(f"Up: {up}")] * (up not in ("", view.label))
    above += [f"🏁 {text.bold('Only one side is left standing.')}"] * view.decided
    heading, foot = text.large(_title(view)), text.escape(view.hint)
    above += [f"⏸️ {_STOPS[view.stop]}"] if view.stop else []
    foot = " ".join(filter(None, (due(view.deadline), foot)))
    room = MAX_BODY - _NOTES - text.size("".join([heading, foot, *above]))
    room -= text.size(text.mentions(view.users[:50]))
    lines, whole = (
        order.excerpt(view.board, room, _CARD_LINES, brief=True) if view.board else ("", True)
    )
    up_now = bool(view.up)
    playing = ["attack", "act"] * up_now + ["move"] * (view.has_map and bool(view.up or view.hint))
    passing = ["end-turn"] * up_now + ["next-turn"]
    if up_now and not view.has_map:  # a phone has room for three in a row
        playing.append(passing.pop(0))
    return Post(
        "\n".join(filter(None, (*above, lines))),
        heading=heading,
        foot=foot,
        controls=[
            *_row(
                [Offer("end-fight", (view.id,))] * view.decided
                + [Offer("carry-on", (view.id,))] * bool(view.stop)
            ),
            *_row([Offer(name, (view.id,)) for name in playing]),
            *_row([*(Offer(name, (view.id,)) for name in passing), Offer("panel")]),
            *_row([Offer("everyone")] * (not whole)),
        ],
        pings=view.users,
        tone=Tone.TURN,
        map=view.board.map if view.board and not view.board.waiting else None,
        role=Role.TURN_CARD,
    )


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
    return text.subtext(card.heading.removeprefix("### "))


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
