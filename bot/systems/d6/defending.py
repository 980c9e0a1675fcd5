"""The rest of an attack: the reaction, the roll to hit, the location and the damage."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from bot.sdk import Incoming, Model, Play, Prompt, PromptKind, lasting, while_unchanged
from bot.systems.d6 import chances, effort, pools, simultaneous, skills, wounds
from bot.systems.d6.abilities import LOCATIONS
from bot.systems.d6.pools import Pool
from bot.systems.d6.sheet import Creature
from bot.systems.d6.tables import book_of, place
from bot.systems.d6.terms import DamageType

DODGE, PARRY, TAKE_IT = "Dodge", "Parry", "Take it"
_VERBS = {DODGE: "dodges", PARRY: "parries"}


class Blow(Model):
    """An attack that is declared and not yet rolled: by a house rule, the target chooses first."""

    weapon: str
    to_hit: Pool
    difficulty: int
    melee: bool
    damage: Pool
    type: DamageType
    location: Annotated[int, Field(ge=1, le=LOCATIONS)] | None
    bare: bool


@while_unchanged
def _pool(play: Play[Creature], sheet: Creature, reaction: str) -> Pool:
    sheet = simultaneous.as_it_was(sheet)
    rating = skills.rating(book_of(play), sheet, reaction)
    if play.kinds and (cause := lasting.failing(play.game, sheet, reaction)):
        return Pool(rating.code, barred=cause)
    with play.checking(sheet, reaction):
        return skills.pool(play, sheet, rating, {}, effort.counted(sheet, {}) + 1)


def _reactions(play: Play[Creature], target: Creature, melee: bool) -> dict[str, Pool]:
    """Give the pool of each reaction that is open to a target.

    House rule: only a melee attack can be parried. A reaction with no dice is not offered.
    """
    hindered = target.dead or play.game.unready(simultaneous.as_it_was(target))
    if hindered or not effort.left(play, target):
        return {}
    possible = {name: _pool(play, target, name) for name in ((DODGE, PARRY) if melee else (DODGE,))}
    return {name: pool for name, pool in possible.items() if not pool.failing}


def terms(play: Play[Creature], target: Creature, blow: Blow) -> str:
    """What each answer would set against the attack, to follow the prompt's first sentence."""
    offered = [f"{name} {pool.code}" for name, pool in _reactions(play, target, blow.melee).items()]
    return f" {' or '.join(offered)} replaces difficulty {blow.difficulty}." if offered else ""


def _choices(play: Play[Creature], prompt: Prompt, blow: Blow) -> list[str]:
    return [*_reactions(play, play[prompt.who], blow.melee), TAKE_IT]


def _best(play: Play[Creature], prompt: Prompt, blow: Blow, choices: Sequence[str]) -> str:
    """Pick the answer that leaves the attack least likely to hit. A tie saves the action."""
    target = play[prompt.who]

    def chance_to_hit(choice: str) -> float:
        against = blow.difficulty if choice == TAKE_IT else _pool(play, target, choice).code
        return round(chances.to_meet(blow.to_hit.code, against, play.rules["wild-die"]), 6)

    return min(reversed(choices), key=chance_to_hit)


def _answer(play: Play[Creature], prompt: Prompt, blow: Blow, choice: str) -> None:
    target, attacker, title = play[prompt.who], play[prompt.source], f"{blow.weapon} attack"

    # Attack: the skill against the difficulty.
    attack = pools.throw(play, attacker, blow.to_hit)

    # Reaction: its roll replaces the difficulty, even when it is lower.
    reaction = None if choice == TAKE_IT else pools.throw(play, target, _pool(play, target, choice))
    hit = attack.beats(reaction) if reaction else attack.meets(blow.difficulty)
    outcome = "hit" if hit else "miss"
    if reaction:
        effort.react(play, target)
        number = f"{choice.lower()} {reaction.total}"
        pools.report(play, attacker, title, attack, outcome, number, target)
        pools.report(play, target, choice, reaction)
    else:
        pools.report(play, attacker, title, attack, outcome, f"difficulty {blow.difficulty}")

    if hit:
        land(play, attacker, target, blow, attack.faces[0].value == 6)
        return
    play.missed(target, attacker, blow.weapon, melee=blow.melee)
    if reaction:
        avoided = f"{_VERBS[choice]} {attacker.name}'s {blow.weapon}"
        play.lead(f"{target.name} {avoided}.", target, attacker)
    else:
        play.lead(f"{attacker.name} misses {target.name} with {blow.weapon}.", attacker, target)


def land(
    play: Play[Creature], attacker: Creature, target: Creature, blow: Blow, wild: bool
) -> None:
    """Damage: roll the location, then damage against Endurance."""
    play.landed(target, attacker, blow.weapon, melee=blow.melee, kind=blow.type, critical=wild)
    number = blow.location or play.roll(attacker, f"1d{LOCATIONS}", "Location")
    location = book_of(play).locations[number - 1]
    hit = f"{attacker.name} hits {target.name} with {blow.weapon}: {place(location)}."
    play.lead(hit, attacker, target)
    damage = pools.amount(play, attacker, blow.damage)
    pools.report(play, attacker, f"{blow.type.title()} damage", damage)
    injury = None if blow.location and play.rules["risky-aim"] else location
    wounds.resist(play, target, damage.total, blow.type, injury, attacker, blow.bare)
    play.harmed(target, attacker, blow.type)


ATTACK = PromptKind(
    "attack", Blow, _choices, _answer, _best, lambda b: Incoming(b.weapon, b.melee, b.type)
)
