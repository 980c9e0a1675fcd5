"""Which messages each of the service's results becomes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine import names
from bot.engine.events import TurnChanged
from bot.service.core.views import Everyone, Offer, Outcome, Page, PromptView, Status, TurnView
from bot.service.play.rolls import Rolls
from bot.service.show.journal import Details, Log
from cogs.ui import cards, controls, fights, logs
from cogs.ui.controls import Control
from cogs.ui.post import Line, Post, Tone
from cogs.ui.text import bold, escape, mentions, plain, small

Result = Outcome | Page | Status | Rolls | Details | Log | Everyone | Post

_MOST_PROMPTS = 10  # messages for one command
_TONES = {
    "": Tone.PLAIN,
    "fall": Tone.FALL,
    "critical": Tone.CRITICAL,
    "hit": Tone.HIT,
    "miss": Tone.MISS,
    "success": Tone.SUCCESS,
    "failure": Tone.MISS,
}


def posts(result: Result) -> list[Post]:
    match result:
        case Outcome():
            return _outcome(result)
        case Page():
            return [_page(result), *map(_page, result.more)]
        case Rolls():
            again = _offered([Offer("roll-again", (result.id,))])
            roller = small(f"{result.roller} rolls again.") * bool(result.roller)
            body = cards.lines(cards.rolls(result.label, result.results), roller)
            return [Post(body, private=result.private, controls=again)]
        case Details():
            return [Post(cards.events(result.events), private=True, tone=Tone.SECRET)]
        case Everyone():
            return [fights.everyone(result)]
        case Post():
            return [result]
        case Log():
            return [logs.post(result)]
    repeated = [*_prompts(result.prompts), *([turn(result.turn)] if result.turn else [])]
    return [*(replace(post, pings=()) for post in repeated), _page(result.page)]


def _offered(offers: Sequence[Offer]) -> list[Control]:
    return [controls.of(offer) for offer in offers]


def _page(page: Page) -> Post:
    return Post(
        cards.page("", page.sections),
        private=page.private,
        controls=_offered([offer for offer in page.offers if not offer.beside]),
        lines=[Line(small(o.beside), controls.of(o)) for o in page.offers if o.beside],
        file=page.file,
        heading=cards.lines(cards.heading(page.title), small(page.subtitle)),
        portrait=page.portrait,
        map=page.map,
    )


def _card(outcome: Outcome) -> Post:
    heading, body = cards.card(outcome.events, outcome.retold)
    if outcome.mood == "critical" and "critical" not in heading.lower():  # not by colour alone
        told = "One hit is critical." if " misses " in heading else "A critical hit."
        heading = cards.lines(heading, bold(told))
    return Post(
        cards.lines(body, mentions(outcome.people)),
        private=outcome.private,
        controls=_offered(outcome.offers),
        tone=Tone.SECRET if outcome.private else _TONES[outcome.mood],
        card=outcome.id,
        heading=heading,
        portrait=outcome.portrait,
    )


def _outcome(outcome: Outcome) -> list[Post]:
    card, others = _card(outcome), _prompts(outcome.prompts)
    if card.words and len(others) == 1 and others[0].private == card.private:
        asking = others.pop()
        card.foot, asking.foot = asking.foot, ""
        if plain(asking.words).replace("\n", " ") not in plain(card.words).replace("\n", " "):
            card.body = cards.lines(card.body, asking.words)
        card.controls, card.pings = [*asking.controls, *card.controls], asking.pings
        card.tone = asking.tone
    if outcome.page:
        page = _page(outcome.page)
        if page.private == card.private or not card.words:
            if card.words:
                shown = cards.page(outcome.page.title, outcome.page.sections)
                card.body = "\n\n".join(filter(None, (card.body, shown)))
            else:
                card.heading, card.body = page.heading, page.body
            card.controls, card.lines = [*card.controls, *page.controls], page.lines
            card.private, card.file, card.map = page.private, page.file, page.map
        else:
            others.append(page)
        others += map(_page, outcome.page.more)
    if not card.private:
        card.pings = tuple(dict.fromkeys((*card.pings, *outcome.pings)))
    if outcome.turn:
        begun = turn_posts(outcome.turn)
        if not card.words and len(begun) > 1:
            begun[0].controls, begun[0].card = card.controls, outcome.id
        public = max((n + 1 for n, post in enumerate(others) if not post.private), default=0)
        others[public:public] = begun
    if outcome.aside:
        others.append(Post(cards.events(outcome.aside), private=True, tone=Tone.SECRET))
    return [card, *others] if card.words else others or [Post(content="Done.", private=True)]


def _prompts(prompts: Sequence[PromptView]) -> list[Post]:
    shown = [
        Post(
            terms,
            heading=heading,
            private=prompt.private,
            controls=[
                controls.answer(prompt.id, choice, first=place < len(prompt.choices))
                for place, choice in enumerate(prompt.choices, 1)
            ]
            + controls.always(prompt.id, prompt.always),
            pings=() if prompt.private else prompt.users,
            tone=Tone.WAITING,
            foot=fights.due(prompt.deadline),
        )
        for prompt in prompts[:_MOST_PROMPTS]
        for heading, terms in [cards.question(prompt.text, prompt.who)]
    ]
    if waiting := [prompt.who for prompt in prompts[_MOST_PROMPTS:] if not prompt.private]:
        who = names.listed(dict.fromkeys(waiting))
        more = f"Also to react: {who}. Use /react, or /combat status later."
        shown.append(Post(escape(more), tone=Tone.WAITING))
    return shown


def turn(view: TurnView) -> Post:
    return fights.turn_card(view)


def turn_posts(view: TurnView) -> list[Post]:
    """Give a new turn's messages.

    What happened as the turn began has a message of its own, since the turn card will shrink.
    """
    happened = [event for event in view.events if not isinstance(event, TurnChanged)]
    return [*[Post(cards.events(happened))] * bool(happened), turn(view)]
