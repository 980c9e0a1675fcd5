"""The bot's tactics against random targeting: `python -m benchmarks.mirror [ID…]`.

Both sides have the same sheets, on the demo's map: first the demo's party, and then its foes. Every
seed is played four ways, with each side as the party and at each edge. `--seeds=20` plays
fewer. Tune with `--first=0`, so that the usual seeds stay a fair test.
"""

import sys
from contextlib import suppress

from benchmarks.balance import demo_sheets
from benchmarks.report import report
from bot.analysis import fights
from bot.analysis.estimates import Share
from bot.analysis.tactics import abilities
from bot.analysis.tactics.field import Field
from bot.analysis.tactics.footwork import close_in, go, steps_left
from bot.content import games
from bot.dice import DiceError, RandomDice
from bot.engine import actions
from bot.engine.model import Refusal
from bot.engine.sheet import ENEMIES, PARTY

SEEDS = 125
FIRST = 1_000_000


class AtRandom:
    """Picks a foe at random and keeps at it until it falls, as the first release did.

    It walks, or runs, until its default weapon reaches, and knows where everyone is. It has the
    bot's choice of abilities, healing and the game's own tactics, but only against its one foe.
    """

    def __init__(self, team, lore):
        self.team, self.lore, self.marks = team, lore, {}

    def __call__(self, play, actor):
        if actor.team != self.team:
            return False
        up = actor.id in play.fight.slot.members
        if not (play.game.hindrance(actor) or self._act(play, actor, up)) and up:
            play.change(actor, done=True)
        return True

    def _act(self, play, actor, up):
        game, target = play.game, play.sheets.get(self.marks.get(actor.id))
        if target is None or game.down(target):
            if not (foes := [foe for foe in play.foes(actor) if not game.down(foe)]):
                return False
            target = foes[play.source.roll(len(foes)) - 1]
            self.marks[actor.id] = target.id
        field, weapons = Field(play, play.grid, actor), game.weapons(actor)
        reach, steps = game.reach(actor, weapons[0]), steps_left(play, actor)
        if up and abilities.aid(play, actor, self.lore, field, fighting=True):
            return True
        if steps and not field.reached([target], reach):
            goals = field.within(target, reach) & field.free
            places = goals & field.range(steps)
            to = field.best(places) if places else close_in(field, target, reach, steps)
            if go(field, to):
                return True
        if not up:
            return False
        if abilities.harm(play, actor, target, [target], self.lore, field):
            return True
        for weapon in (None, *weapons):
            with suppress(Refusal, DiceError), play.attempt():
                if weapon:
                    actions.attack(play, actor, [target], weapon, {})
                if weapon or game.tactics(play, actor, target):
                    return True
        if field.reached([target], reach) or game.spent(actor):
            return False
        return go(field, close_in(field, target, reach, steps_left(play, actor, {})))


def matches(game, npcs, seeds, first=FIRST):
    """The bot's wins. A fight that nobody wins counts against it."""
    cast = [sheet for sheet in demo_sheets(game).values() if sheet.npc == npcs]
    sheets = fights.lined_up(
        [s.but(id=f"{team} {s.id}", team=team) for team in (PARTY, ENEMIES) for s in cast]
    )
    plan = game.book.game.demo.map or games.shipped_game("generic").book.game.demo.map
    grid = fights.laid_out(game, sheets, plan.grid())
    places = list(map(grid.tokens.get, sheets))
    swapped = dict(zip(sheets, places[len(cast) :] + places[: len(cast)], strict=True))
    wins = 0
    for seed in range(first, first + seeds):
        for ground in (grid, grid.but(tokens=swapped)):
            for theirs in (PARTY, ENEMIES):
                baseline = AtRandom(theirs, sheets.lore)
                ending = fights.fight(game, sheets, {}, RandomDice(seed), ground, baseline)
                standing = {sheets[key].team for key in sheets.keys() - ending.fallen}
                wins += len(standing) == 1 and theirs not in standing
    return Share(wins, 4 * seeds)


def against_random(ids=(), seeds=SEEDS, first=FIRST):
    for game in games.shipped().values():
        if game.id in ids or not ids:
            party, foes = (matches(game, npcs, seeds, first) for npcs in (False, True))
            both = Share(party.count + foes.count, party.runs + foes.runs)
            sides = f"{game.id} (party {party.chance:.0%}, foes {foes.chance:.0%})"
            report(f"{sides}, of {both.runs:,} fights", 100 * both.chance, "%", least=65)


if __name__ == "__main__":
    words = sys.argv[1:]
    seeds = next((int(word[8:]) for word in words if word.startswith("--seeds=")), SEEDS)
    first = next((int(word[8:]) for word in words if word.startswith("--first=")), FIRST)
    against_random([word for word in words if not word.startswith("--")], seeds, first)
