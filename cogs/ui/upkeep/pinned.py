"""Keeps each fight's pinned tracker up to date, off the reply's path and within a budget."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass

import discord

from bot.engine.model import Refusal
from bot.pictures.tokens import MapView
from bot.service.core import faults
from bot.service.core.service import Service
from bot.service.core.views import BoardView, Settled, TurnView
from bot.service.show import boards
from bot.store import StoreError
from bot.store.records import Board
from cogs.ui import fights, present
from cogs.ui.budget import Budget
from cogs.ui.courier import Courier
from cogs.ui.delivery import UNDELIVERED, failure
from cogs.ui.post import Post, Tone
from cogs.ui.recent import remember
from cogs.ui.reply import Reply
from cogs.ui.rights import may_attach, seems_to_have
from cogs.ui.upkeep import hints, marks
from cogs.ui.upkeep.easel import Easel
from cogs.ui.upkeep.foot import Foot
from cogs.ui.upkeep.leftovers import Leftovers

log = logging.getLogger(__name__)

REQUESTS_A_SECOND = 30  # of the 50 that Discord allows a bot

# The reply to the command being run: the one way to reach a channel that the bot may not post in.
ANSWERING: ContextVar[Reply | None] = ContextVar("answering", default=None)

_EDIT_CAP, _ARCHIVED = 30046, 50083
_TRIES = 4
_PICTURES_REMEMBERED = 2_000

Place = tuple[int, int]  # a campaign and a channel


@dataclass(frozen=True, slots=True)
class Pace:
    """How fast trackers are drawn.

    `delay` is the seconds for which changes gather; `rate` is this process's requests.
    """

    delay: float = 1.0
    rate: float = REQUESTS_A_SECOND


class Boards:
    """Redraws pinned trackers, and runs the errands of all that answers no command."""

    def __init__(self, client: discord.Client, service: Service, pace: Pace) -> None:
        self._client, self._service, self._pace = client, service, pace
        self._wanted: dict[Place, Reply | None] = {}
        self._tasks: dict[Place, asyncio.Task[None]] = {}
        self._errands: set[asyncio.Task[None]] = set()
        self._pictures: OrderedDict[int, int] = OrderedDict()  # by message: its map's hash
        self._drawing = asyncio.Lock()  # so that turn cards' maps wait behind one tracker's at most
        self.budget = Budget(pace.rate)
        self.courier = Courier(client, self.budget)
        self.marker = marks.Marker(self.courier)
        self.foot = Foot(service, self.courier, self._run_errand, pace.delay)
        self.easel = Easel(service, self._run_errand)
        self.leftovers = Leftovers(service, self.courier, self._run_errand)

    def outdated(self, campaign: int, channel: int) -> None:
        """Note that a channel's fight has changed, and redraw its tracker in a moment."""
        place, reply = (campaign, channel), ANSWERING.get()
        self._wanted[place] = reply if reply and reply.interaction.channel_id == channel else None
        self.foot.outdated(campaign, channel, reply)
        if place not in self._tasks:
            self._tasks[place] = asyncio.create_task(self._keep_up(place))

    async def close(self) -> None:
        """Finish or cancel the work in hand.

        Whatever is not drawn in a moment is drawn at the next start.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(3 * self._pace.delay + 1):
                while tasks := self._unfinished():  # one may start another
                    await asyncio.wait(tasks)
        while tasks := self._unfinished():
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _unfinished(self) -> list[asyncio.Task[None]]:
        return [task for task in (*self._tasks.values(), *self._errands) if not task.done()]

    def abandon(self, channel: int, message: int) -> None:
        """Retire the tracker of a campaign that was deleted."""
        self._run_errand(self._retire(channel, message))
        self.foot.retire(channel)

    def settle(self, settled: Sequence[Settled]) -> None:
        """Mark the messages that show reactions which are no longer waited for."""
        reply = ANSWERING.get()
        pressed = reply.interaction.message if reply else None
        # A pressed message is marked by the reply to the press.
        others = [each for each in settled if not pressed or each.message != pressed.id]
        self._run_errand(self.marker.settle(others))

    def announce(self, channel: int, turn: TurnView) -> None:
        """Post a turn that no command in its channel began."""
        arrived = self.foot.expect(turn.campaign, channel)

        async def post() -> None:
            try:
                *happened, card = present.turn_posts(turn)
                for each in happened:
                    await self.post(channel, each)
                await self.foot.post(turn.campaign, channel, card, self.may_attach(channel))
            finally:
                arrived()

        self._run_errand(post())

    async def post(self, channel: int, post: Post) -> int | None:
        """Post what answers no command, within the budget. Gives its id, if Discord took it."""
        post = post if self.may_attach(channel) else post.in_words()
        return await self.courier.post(channel, post)

    def may_attach(self, channel: int) -> bool:
        """Tell whether the bot may attach files in a channel, as far as it knows."""
        return seems_to_have(self._client.get_channel(channel), "attach_files")

    def _run_errand(self, work: Coroutine[None, None, None]) -> None:
        self._errands.add(task := asyncio.create_task(work))
        task.add_done_callback(self._errands.discard)

    async def _retire(self, channel: int, message: int) -> None:
        """Blank a tracker whose fight is over, and unpin it."""
        old = self._client.get_partial_messageable(channel).get_partial_message(message)
        over = Post("The fight is over.", tone=Tone.SECRET).fields(editing=True)
        for request in (lambda: old.edit(**over), old.unpin):
            await self.budget.spend(channel)
            with suppress(*UNDELIVERED):
                await request()

    async def _keep_up(self, place: Place) -> None:
        """Redraw one tracker until it is current, waiting longer after each failure."""
        ANSWERING.set(None)
        delay, failures = self._pace.delay, 0
        try:
            while place in self._wanted and failures < _TRIES:
                await asyncio.sleep(delay)
                await self.budget.spend(place[1], patient=True)
                reply = self._wanted.pop(place)
                try:
                    await self._redraw(place, reply)
                    failures = 0
                except (*UNDELIVERED, StoreError) as error:
                    log.warning("The tracker in %s is behind: %s", place[1], failure(error))
                    self._wanted.setdefault(place, reply)
                    failures += 1
                delay = self._pace.delay * 2 ** (failures + 1)
        except Exception as error:
            faults.report(log, f"The tracker in {place[1]} could not be drawn", error)
        finally:
            self._wanted.pop(place, None)
            del self._tasks[place]

    async def _redraw(self, place: Place, reply: Reply | None) -> None:
        store = self._service.store
        if (current := await boards.current(self._service, place[0], place[1])) is None:
            return
        revision, view = current
        before = board = await store.board(*place)
        if board.fight != (view.fight if view else ""):
            if board.message:
                await self._retire(place[1], board.message)
                if view:
                    await self.budget.spend(place[1])
            board = Board(fight=view.fight if view else "")
        if view and not (board.message and await self._edit(place[1], board.message, view)):
            board = await self._post(place, board, view, reply)
        if board == before:
            await self.foot.told(*place)  # a tracker that is behind marks a step that may be untold
            await store.note_shown(*place, revision)
        else:
            await store.save_board(*place, board._replace(shown=revision))
        buried = board.message not in (None, before.message)
        attaches = may_attach(reply.interaction) if reply else self.may_attach(place[1])
        await self.foot.refresh(*place, buried, attaches)

    async def _drawn(self, channel: int, view: BoardView, picture: MapView | None) -> Post:
        """Make the tracker's post, with its map.

        If it has to wait for the painter, it takes a new place in the budget's line.
        """
        post = fights.tracker(view)
        post.file = boards.drawn(self._service, picture) if picture else None
        if picture and not post.file:
            async with self._drawing:
                with suppress(Refusal):  # the tracker matters more than its picture
                    post.file = await boards.picture(self._service, picture)
            await self.budget.spend(channel)
        return post

    def _remember(self, message: int, view: BoardView) -> None:
        remember(self._pictures, message, hash(view.map), _PICTURES_REMEMBERED)

    async def _edit(self, channel: int, message: int, view: BoardView) -> bool:
        """Redraw a tracker where it is. False if it has to be posted afresh."""
        old = self._client.get_partial_messageable(channel).get_partial_message(message)
        same_map = view.map is not None and self._pictures.get(message) == hash(view.map)
        drawing = not same_map and self.may_attach(channel)
        post = await self._drawn(channel, view, view.map if drawing else None)
        if same_map and view.map:
            post.file, post.kept = boards.unchanged(view.map), True
        fields = post.fields(editing=True, overflow=False)
        try:
            await old.edit(**fields)
        except (discord.HTTPException, discord.RateLimited) as error:
            # The cap on editing old messages is a 429, and its code is lost if the wait is long.
            if isinstance(error, discord.RateLimited) or error.code in (_EDIT_CAP, _ARCHIVED):
                await self.budget.spend(channel)
                with suppress(*UNDELIVERED):
                    await old.delete()
            elif error.status not in (403, 404):
                raise
            await self.budget.spend(channel)
            return False
        if post.file or not view.map:
            self._remember(message, view)
        else:
            self._pictures.pop(message, None)
        return True

    async def _post(
        self, place: Place, board: Board, view: BoardView, reply: Reply | None
    ) -> Board:
        """Post a new tracker and pin it. What stands in the way is said once, as a hint."""
        interaction = reply.interaction if reply else None
        if interaction and (cure := hints.before_posting(interaction, picture=False)):
            return await self._hint(board, reply, cure)
        attaches = may_attach(interaction) if interaction else self.may_attach(place[1])
        post = await self._drawn(place[1], view, view.map if attaches else None)
        try:
            channel = self._client.get_partial_messageable(place[1])
            message = await channel.send(**post.fields(overflow=False))
        except discord.NotFound:
            return board._replace(message=None, pinned=0)
        except discord.Forbidden as error:
            return await self._hint(board, reply, hints.not_posted(interaction, error))
        if post.file:
            self._remember(message.id, view)
        board = board._replace(message=message.id, pinned=0)
        await self._service.store.save_board(*place, board)
        if cure := hints.before_pinning(self._client.get_channel(place[1])):
            return await self._hint(board, reply, cure)
        await self.budget.spend(place[1])
        try:
            await message.pin()
        except UNDELIVERED as error:
            return await self._hint(board, reply, hints.not_pinned(interaction, error))
        board = board._replace(pinned=1)
        return (
            await self._hint(board, reply, hints.NO_PICTURE) if view.map and not attaches else board
        )

    async def _hint(self, board: Board, reply: Reply | None, hint: str) -> Board:
        if board.hinted or reply is None:
            return board
        await reply.send(Post(content=f"ℹ️ {hint}"))
        return board._replace(hinted=1)
