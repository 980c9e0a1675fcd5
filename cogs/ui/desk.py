"""The one way in for commands, buttons, menus and forms, and the error boundary around them."""

import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.analysis.queueing import ASKER, Asker
from bot.dice import DiceError
from bot.engine.model import Refusal
from bot.service.core import faults
from bot.service.core.caller import Caller, Repeat
from bot.service.core.service import Service
from bot.service.core.views import Form, Outcome, Page, Redirect, Speech, Unfinished
from bot.service.play.rolls import Rolls
from bot.service.show import boards
from bot.store import StoreError
from cogs.ui import controls, drafts, header, present
from cogs.ui.post import Post, warning
from cogs.ui.recent import remember
from cogs.ui.reply import RECEIPT, Reply
from cogs.ui.rights import may_attach
from cogs.ui.upkeep import marks
from cogs.ui.upkeep.pinned import ANSWERING, Boards
from cogs.ui.voices import Voices

log = logging.getLogger(__name__)

RATE_SECONDS = 10
RATE_LIMIT = 40  # commands and clicks from one user in that time
_REMEMBERED = 2_000


@dataclass(frozen=True, slots=True)
class Request:
    """One interaction being answered: who asks, the service, and the way back."""

    service: Service
    caller: Caller
    reply: Reply


Answer = present.Result | Form | None
Work = Callable[[Request], Awaitable[Answer]]
# Takes the request, the arguments in a control's id, and then whatever was picked or typed.
Press = Callable[..., Awaitable[Answer]]


def caller_of(interaction: discord.Interaction) -> Caller:
    channel = interaction.channel
    return Caller(
        interaction.id,
        interaction.user.id,
        interaction.channel_id or 0,
        interaction.guild_id,
        channel.parent_id if isinstance(channel, discord.Thread) else None,
        interaction.user.display_name,
        interaction.permissions.manage_guild or interaction.permissions.administrator,
    )


def report_fault(error: Exception, interaction: discord.Interaction) -> None:
    """Log a bug under its interaction's id, which the user is asked to quote."""
    faults.report(log, f"Fault {interaction.id}", error)


async def _refuse(reply: Reply, why: str, draft: Unfinished | None = None) -> None:
    """Warn the caller, and hand back their draft, or whatever they typed into a form."""
    post, interaction = warning(why), reply.interaction
    if draft:
        post = drafts.kept(post, draft.form, draft.typed, bool(draft.undefined))
    elif interaction.type is discord.InteractionType.modal_submit:
        form = ":".join(controls.pressed(interaction.data)).removeprefix("form-")
        post = drafts.kept(post, form, controls.submitted(interaction.data))
    await reply.send(post)


class Desk:
    """Runs each interaction's work, and sends its result.

    `trackers` looks after the pinned tracker and all else that is not a reply.
    """

    def __init__(self, service: Service, trackers: Boards, rate_limit: int | None) -> None:
        self.service = service
        self.trackers = trackers
        self.busy = 0
        self._voices = Voices(service, trackers.budget)
        self._rate_limit = rate_limit
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._window = 0
        self._counts: Counter[int] = Counter()

    async def answer(self, interaction: discord.Interaction, work: Work, spends: str = "") -> None:
        """Do an interaction's work once, and send its result or its refusal.

        `spends` is how the ids start of the pressed message's buttons that this uses up.
        """
        if interaction.id in self._seen:
            return
        remember(self._seen, interaction.id, None, _REMEMBERED)
        caller = caller_of(interaction)
        may_leak = partial(header.may_leak, self.service, caller, interaction)
        reply = Reply(interaction, may_leak, self.trackers.courier)
        ANSWERING.set(reply)
        ASKER.set(Asker(caller.interaction, caller.user, caller.guild or caller.user))
        self.busy += 1
        try:
            self._count(interaction.user.id)
            try:
                result = await work(Request(self.service, caller, reply))
            except Refusal:
                await self.trackers.leftovers.refused(caller, reply)
                raise
            await self._deliver(reply, result, spends)
        except Repeat:
            await reply.ready()
        except Unfinished as refusal:
            await _refuse(reply, str(refusal), refusal)
        except Redirect as refusal:
            offered = [controls.of(offer) for offer in refusal.offers]
            await reply.send(replace(warning(str(refusal)), controls=offered))
        except (Refusal, DiceError) as refusal:
            await _refuse(reply, str(refusal))
        except StoreError as error:
            log.warning("The database failed on interaction %s: %s", interaction.id, error)
            await _refuse(
                reply,
                f"The bot's database is not working ({error}). Check /log to see whether that "
                "went through, try again, and tell whoever hosts the bot if it lasts.",
            )
        except Exception as error:
            report_fault(error, interaction)
            await _refuse(
                reply,
                "Something went wrong in the bot. /log shows whether that went through. "
                f"Tell whoever hosts it, and quote fault {interaction.id}.",
            )
        finally:
            self.busy -= 1
            reply.done()

    def _count(self, user: int) -> None:
        """Count a user's command, and refuse it if that is over the rate limit."""
        if (window := int(time.monotonic() // RATE_SECONDS)) != self._window:
            self._window, self._counts = window, Counter()
        self._counts[user] += 1
        if self._rate_limit and self._counts[user] > self._rate_limit:
            raise Refusal(
                f"That is over {self._rate_limit} commands in {RATE_SECONDS} seconds. "
                "Wait a moment, and try again."
            )

    async def _deliver(self, reply: Reply, result: Answer, spends: str) -> None:
        """Send a result's messages, with the turn card last, and note them for later edits."""
        if result is None:
            return
        if isinstance(result, Form):
            await reply.open(result)
            return
        if isinstance(result, Outcome) and result.speech:
            await self._speak(reply, result, result.speech)
            return
        leftovers, caller = self.trackers.leftovers, caller_of(reply.interaction)
        if isinstance(result, Outcome):
            leftovers.forget(caller.channel, result.undone_card)
            await leftovers.hand_on(caller, result)
        posts, pressed = present.posts(result), reply.interaction.message
        if isinstance(result, Rolls) and result.roller:
            reply.signature = ""
        if spends and pressed:
            leftovers.forget(caller.channel, pressed.id)
            await self._spend(reply, pressed, spends, posts, result)
        elif pressed and (mark := marks.used(pressed, "", result)):
            await reply.revise(mark)
        outcome = next((post for post in posts if not (post.private or post.role)), None)
        last = next((post for post in reversed(posts) if not post.private), None)
        for post in posts:
            if post.role:
                await self.trackers.foot.follow(reply, caller, outcome, post)
                continue
            signature, message = reply.signature, await reply.send(post)
            if message and post.private:
                self.trackers.easel.hang(reply.interaction, message, post)
            elif message:
                if post.card:
                    await self.service.store.note_card(post.card, message)
                await marks.note(self.service, caller, post, message)
                face = post.portrait if may_attach(reply.interaction) else None
                by = "" if reply.signature else signature
                leftovers.note(caller.channel, message, replace(post, portrait=face, by=by))
                if post is last:
                    await self.trackers.foot.follow(reply, caller, outcome)
        if isinstance(result, Outcome):
            await self._follow_up(reply, caller, result)

    async def _follow_up(self, reply: Reply, caller: Caller, result: Outcome) -> None:
        """After a change's cards: take spent buttons off, grey what it undid, and show any map."""
        self.trackers.leftovers.sweep(caller)
        if result.undone_card:
            undone = result.undone_card, result.undone_events
            if not await self._voices.undone(reply.interaction, *undone):
                await self.trackers.marker.undone(caller.channel, *undone)
        if result.map:
            with suppress(Refusal, StoreError):  # the change is saved, with or without its picture
                picture = await boards.picture(self.service, result.map)
                await reply.send(Post("The map", file=picture, private=result.private))

    async def _speak(self, reply: Reply, outcome: Outcome, said: Speech) -> None:
        """Post speech, and then anything else that its command set off, or else the turn card."""
        caller = caller_of(reply.interaction)
        if message := await self._voices.speak(reply, caller, said):
            await self.service.store.note_card(outcome.id, message)
        rest = replace(outcome, id=0, events=outcome.events[1:], speech=None, portrait=None)
        if rest.events or rest.prompts or rest.turn:
            await self._deliver(reply, rest, "")
        else:
            await self.trackers.foot.follow(reply, caller, None)

    async def _spend(
        self, reply: Reply, pressed: discord.Message, spends: str, posts: list[Post], result: Answer
    ) -> None:
        """Edit the pressed message.

        A private message is replaced by what it led to. A public one loses the used buttons.
        """
        if posts[0].portrait and not may_attach(reply.interaction):
            posts[0].portrait = None
        if pressed.flags.ephemeral:
            after = posts.pop(0) if posts[0].private else RECEIPT
            after = self.trackers.easel.instead(pressed.id, after)
            await reply.revise(after.fields(editing=True))
            self.trackers.easel.hang(reply.interaction, pressed.id, after)
        elif isinstance(result, Outcome) and spends.startswith("answer-call") and result.page:
            await reply.revise(present.posts(result.page)[0].fields(editing=True))
            del posts[0]
        elif spends == "tab:":
            await reply.revise(posts.pop(0).fields(editing=True))
        elif not isinstance(result, Page):
            await reply.revise(marks.used(pressed, spends, result))
