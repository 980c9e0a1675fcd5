"""Ordinary play in every game, recorded through the service so that `load` can send it again.

The dice depend only on a campaign's name and revision, so every copy of a fight goes the same way.
"""

import asyncio
import random
import tempfile
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from pathlib import Path

from bot import pictures
from bot.demo import art, grounds
from bot.engine import prompts, turns
from bot.engine.map.grid import Grid, square_name
from bot.engine.model import Refusal
from bot.service.core import scenes
from bot.service.play import actions, checks, combat, maps, rolls
from bot.service.prep import abilities, campaigns, characters, npcs
from bot.service.show import sheets
from cogs.ui import fights
from tests.support.serving import caller, open_service
from tests.wire.launch import fixed_dice

SEATS = 6  # the GM's, which is 0, and the players'
GM = 0
_FIGHTS_A_GAME = 5  # of which the first has a map
LONG_ID = 7 * 10**17  # so long that nothing else in a document reads the same
_MOST_PLAYED, _LAST_ROUND = 24, 10
_MEND = "Second Wind"
_KITS = (
    {_MEND: "action, self: heal 1", "Life Drain": "on hit, self: heal 1"},
    {_MEND: "action, self: heal 1", "Thorns": "when hit, attacker: 1 damage"},
    {_MEND: "action, self: heal 1", "Regeneration": "start of turn: heal 1"},
)
_CASES = {
    "attack": actions.attack,
    "act": actions.act,
    "react": actions.react,
    "move": maps.move,
    "combat next": combat.next_turn,
    "combat start": combat.start,
    "combat end": combat.end,
    "npc spawn": npcs.spawn,
    "npc remove": npcs.remove,
    "character create": characters.create,
}


@dataclass
class Step:
    """One interaction. `button` is how the id of a button that does the same starts and ends."""

    seat: int
    command: str
    options: dict
    focused: str = ""  # the option being typed, if this is autocomplete
    button: tuple[str, str] | None = None
    card: str | None = None  # the turn card's words afterwards, if there is a fight
    tracker: str | None = None
    map: bool = False  # whether the turn card has one afterwards

    @property
    def kind(self):
        return "autocomplete" if self.focused else f"/{self.command}"


@dataclass
class Tape:
    """A campaign as it was stored, and what its table does next. It begins with a plain roll."""

    channel: int
    rows: dict = field(default_factory=dict)
    fight: str = ""
    steps: list = field(default_factory=list)

    def user(self, seat):
        return self.channel + 1 + seat


@cache
def _ground(rows):
    return pictures.backdrop(grounds.landscape(rows, "load"), len(rows[0]), len(rows))


@cache
def _portrait(npc):
    return pictures.portrait(art.portrait("Rook", npc, 0))


def _illustrate(table, grid):
    maps.lay_out(table, grid.but(picture=table.keep(_ground(tuple(grid.rows)))))
    for sheet in list(table.play.sheets.values()):
        table.play.change(sheet, portrait=table.keep(_portrait(sheet.npc)))


def _towards(play, mover, goal):
    """The squares on the way to someone, from the farthest that might be reached."""
    tokens = play.grid.tokens if play.grid else {}
    if mover.id in tokens and goal.id in tokens:
        (x, y), (to_x, to_y) = tokens[mover.id], tokens[goal.id]
        far = max(abs(to_x - x), abs(to_y - y))
        for n in range(min(far - 1, 6), 0, -1):
            yield square_name((x + round((to_x - x) * n / far), y + round((to_y - y) * n / far)))


class _Recorder:
    def __init__(self, service, game, number):
        self.service, self.game, self.number = service, game, number
        self.chance, self.tape = random.Random(number), Tape(LONG_ID + 100 * number)
        self.heroes = dict(enumerate(list(game.demo_party)[: SEATS - 1], 1))
        self.asked_alone = False  # the last change raised the only open prompt

    def caller(self, seat=GM):
        return caller(self.tape.user(seat), self.tape.channel, self.tape.channel)

    async def set_up(self):
        change, which = self.service.change, self.number % _FIGHTS_A_GAME
        await campaigns.start(self.service, self.caller(), self.game.id, f"Table {self.number}")
        if self.game.full_rules and which % 2 == 0:
            await change(self.caller(), campaigns.play_in_full)
        for (seat, name), kit in zip(self.heroes.items(), cycle(_KITS)):
            await change(self.caller(seat), characters.create, ready=name)
            for ability, does in kit.items():
                await change(self.caller(seat), abilities.add, ability, does)
        demo = self.game.book.game.demo
        for npc in demo.npcs:
            await change(self.caller(), npcs.spawn, npc.name, npc.count)
        if which == 0:
            grid = demo.map.grid() if demo.map else Grid(rows=["." * 12] * 8)
            await change(self.caller(), _illustrate, grid)
        await change(self.caller(), combat.start)

    async def record(self, count):
        await self.set_up()
        for _ in range(self.chance.randrange(_MOST_PLAYED)):  # so that fights are at every stage
            await self.play()
        tape, table = self.tape, await self.service.table(self.caller())
        tape.rows, tape.steps = await stored(self.service, table.world.id), []
        tape.fight, self.asked_alone = table.play.fight.id, False
        await self.do(1, "roll", dice="1d20")
        while len(tape.steps) <= count:
            await (self.play() if self.chance.random() < 0.62 else self.aside())
        return tape

    async def do(self, seat, command, button=None, focused="", **options):
        """Record a command, unless it is refused."""
        service, who = self.service, self.caller(seat)
        waited = (await service.table(who)).play.scene.prompts
        try:
            if focused:
                pass
            elif command == "roll":
                await rolls.roll(service, who, **options)
            elif command == "check":
                await checks.check(service, who, **options)
            elif command == "sheet":
                await service.read(who, sheets.show, None, "private")
            else:
                await service.change(who, _CASES[command], **options)
        except Refusal:
            return False
        step, table = Step(seat, command, options, focused, button), await service.table(who)
        if (now := table.play.scene.prompts) != waited:
            self.asked_alone = len(now) == 1 and not waited
        if view := scenes.turn(table):
            card = fights.turn_card(view)
            step.card, step.map = card.words, card.map is not None
            step.tracker = fights.tracker(view.board).words
        self.tape.steps.append(step)
        return True

    def seat_of(self, sheet):
        return GM if sheet.owner is None else sheet.owner - self.tape.user(GM)

    async def aside(self):
        """Something that is no move in the fight."""
        chance, play = self.chance, (await self.service.table(self.caller())).play
        seat, someone = chance.choice(list(self.heroes)), chance.choice(list(play.sheets.values()))
        match chance.choices(("typing", "sheet", "check", "roll"), (10, 4, 3, 3))[0]:
            case "typing":
                typed = someone.name[: chance.randrange(4)]
                await self.do(seat, "attack", focused="target", target=typed)
            case "sheet":
                await self.do(seat, "sheet")
            case "check" if traits := sorted(set(self.game.traits(someone).values())):
                await self.do(seat, "check", trait=chance.choice(traits))
            case _:
                await self.do(seat, "roll", dice=chance.choice(("1d20+5", "2d6+1", "4d6kh3")))

    async def play(self):
        """One move by someone who is up. What a game refuses is left off the tape."""
        chance, play = self.chance, (await self.service.table(self.caller())).play
        if waiting := prompts.waiting(play):
            choice = chance.choice(prompts.choices(play, waiting[0]))
            button = ("answer:", f":{choice}") if self.asked_alone else None
            assert await self.do(self.seat_of(play[waiting[0].who]), "react", button, choice=choice)
            return
        if scenes.decided(play) or play.fight.round > _LAST_ROUND:
            await self.start_again(play)
            return
        standing, up = [s for s in play.fighters() if not self.game.fallen(s)], turns.up(play)
        for actor in chance.sample(up, len(up)):
            seat, named = self.seat_of(actor), {"actor": actor.name} if actor.npc else {}
            foe = chance.choice([s for s in standing if s.team != actor.team])
            if (
                not actor.npc
                and chance.random() < 0.15
                and await self.do(seat, "act", action=_MEND)
            ):
                return
            if await self.do(seat, "attack", target=foe.name, **named):
                return
            for square in _towards(play, actor, foe):
                if await self.do(seat, "move", to=square, **named):
                    return
        assert await self.do(GM, "combat next", ("next-turn:", ""))

    async def start_again(self, play):
        """End the fight, replace the foes and the fallen, and start another."""
        await self.do(GM, "combat end")
        await self.do(GM, "npc remove", name="Enemies")
        for seat, ready in self.heroes.items():
            if all(self.game.fallen(s) for s in play.sheets.values() if self.seat_of(s) == seat):
                name = f"{ready} {self.chance.randrange(10**4)}"
                await self.do(seat, "character create", name=name, ready=ready)
        for npc in self.game.book.game.demo.npcs:
            await self.do(GM, "npc spawn", name=npc.name, count=npc.count)
        assert await self.do(GM, "combat start")


async def stored(service, campaign):
    """The rows that a copy of a campaign needs."""
    queries = {
        "documents": "SELECT shelf, key, revision, version, owner, body FROM documents",
        "pictures": "SELECT key, revision, data FROM pictures",
        "revision": "SELECT max(revision) FROM journal",
    }
    fetch = service.store.database.fetch
    return {
        name: await fetch(f"{sql} WHERE campaign = $1", campaign) for name, sql in queries.items()
    }


async def record(steps):
    """Five fights in each game, each with at least this many steps after its first."""
    with tempfile.TemporaryDirectory() as folder, fixed_dice():
        service = await open_service(Path(folder) / "tapes.db")
        try:
            games = [game for game in service.games.values() for _ in range(_FIGHTS_A_GAME)]
            recorders = [_Recorder(service, game, n) for n, game in enumerate(games)]
            return await asyncio.gather(*(recorder.record(steps) for recorder in recorders))
        finally:
            await service.close()
